//! Enums whose variants have names outside the program.

macro_rules! named_enum {
    ($(#[$about:meta])* pub enum $kind:ident { $($(#[$doc:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $kind { $($(#[$doc])* $variant),+ }

        impl $kind {
            /// Every one, in their order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in JSON and in message keys.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}
