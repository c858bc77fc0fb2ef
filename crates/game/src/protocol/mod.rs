//! All that the interface can say and hear. A test keeps `ui/src/protocol.ts` the same as this.

/// Declares types that cross to the interface, and the list from which their TypeScript is written.
macro_rules! protocol {
    ($($(#[$meta:meta])* pub $kind:ident $name:ident $body:tt)+) => {
        $(
            #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub $kind $name $body
        )+

        #[cfg(test)]
        pub(crate) fn declarations() -> Vec<String> {
            vec![$(<$name as ts_rs::TS>::decl(&ts_rs::Config::default())),+]
        }
    };
}

mod commands;
mod events;

pub use commands::*;
pub use events::*;

#[cfg(test)]
mod tests {
    #[test]
    fn the_typescript_is_up_to_date() {
        let path = std::path::Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../ui/src/protocol.ts");
        let types: String =
            [super::commands::declarations(), crate::modes::declarations(), super::events::declarations()]
                .concat()
                .iter()
                .map(|declaration| format!("\nexport {declaration}\n"))
                .collect();
        let wanted = format!("// Written from crates/game/src/protocol/ by `cargo xtask types`. Do not edit.\n{types}");
        if std::env::var_os("IVYHOLM_WRITE_TYPES").is_some() {
            std::fs::write(&path, &wanted).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == wanted, "run `cargo xtask types`");
    }
}
