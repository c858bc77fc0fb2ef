//! All that the interface can say and hear. A test keeps `ui/src/protocol.ts` the same as this.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Declares types that cross to the interface, and the list from which their TypeScript is written.
macro_rules! protocol {
    ($($(#[$meta:meta])* pub $kind:ident $name:ident $body:tt)+) => {
        $(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub $kind $name $body
        )+

        #[cfg(test)]
        fn declarations() -> Vec<String> {
            vec![$(<$name as ts_rs::TS>::decl(&ts_rs::Config::default())),+]
        }
    };
}

protocol! {
    /// Something that the player did. Places and sizes are in CSS pixels.
    #[serde(tag = "type", content = "with")]
    #[non_exhaustive]
    pub enum Command {
        /// The interface has started, and needs to be told everything.
        Hello,
        /// The scene's width and height.
        Resize([f32; 2]),
        /// Whether the game can be seen.
        Visible(bool),
        /// A mouse, pen or finger.
        Pointer(Pointer),
        /// A wheel, or two fingers on a trackpad.
        Scroll(Scroll),
        /// Two fingers on a trackpad have spread by this factor.
        Pinch(f32),
        /// A camera key went down or came up.
        Steer(Steering, bool),
        /// Takes up a tool.
        Tool(Tool),
        /// Replaces the settings.
        Settings(Settings),
        /// Takes back an edit.
        Undo,
        /// Makes it again.
        Redo,
        /// Flies to a cell.
        FlyTo(u16),
        /// Flies out to the whole island, or back from there to the town.
        Overview,
        /// Puts the card away.
        CloseCard,
    }

    /// One report from a pointing device.
    #[derive(Copy)]
    pub struct Pointer {
        /// What it did.
        pub phase: Phase,
        /// Tells fingers apart.
        pub id: i32,
        /// Where it is.
        pub at: [f32; 2],
        /// What went down.
        pub button: Button,
        /// When, in seconds on the interface's own clock.
        pub time: f64,
    }

    /// What a pointer did.
    #[derive(Copy, Eq)]
    pub enum Phase {
        /// It went down.
        Down,
        /// It moved, down or not.
        Move,
        /// It came up.
        Up,
        /// It left the scene, or the system took it.
        Leave,
    }

    /// What presses.
    #[derive(Copy, Eq)]
    pub enum Button {
        /// The main button: a click uses the tool, and a drag orbits.
        Main,
        /// The other button: a click erases, and a drag pans.
        Other,
        /// The middle button, or the main one with Shift: a drag pans.
        Middle,
        /// A finger, which is like the main button but does not hover.
        Finger,
    }

    /// One step of scrolling.
    #[derive(Copy)]
    pub struct Scroll {
        /// Where the pointer is.
        pub at: [f32; 2],
        /// How far right and down.
        pub by: [f32; 2],
        /// Whether it pans. Otherwise down zooms out and sideways orbits.
        pub pans: bool,
    }

    /// A way for a key to move the camera.
    #[derive(Copy, Eq)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Steering { Left, Right, Forward, Back, TurnLeft, TurnRight, TiltUp, TiltDown, ZoomIn, ZoomOut }

    /// What a tap does.
    #[derive(Copy, Eq, Default)]
    pub enum Tool {
        /// Adds a floor.
        #[default]
        Build,
        /// Takes off a floor, or removes a structure.
        Erase,
        /// Recolours.
        Paint,
        /// Opens a card.
        Inspect,
    }

    /// The player's choices that are not part of the sea. A field that is missing takes its default.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Settings {
        /// The colour scheme in hand. Without one, each house takes a colour of its own.
        pub colour: Option<u8>,
        /// Whether Paint recolours every floor at once.
        pub paint_whole_column: bool,
        /// How fine the picture is.
        pub quality: Quality,
    }

    /// How fine the picture is.
    #[derive(Copy, Eq, Default)]
    #[allow(missing_docs, reason = "all but the first name the renderer's tiers")]
    pub enum Quality {
        /// The finest that holds the frame rate.
        #[default]
        Auto,
        Lowest,
        Low,
        Medium,
        High,
    }

    /// Something that the interface should show. Every string is plain text.
    #[serde(tag = "type", content = "with")]
    #[non_exhaustive]
    pub enum Event {
        /// The interface's own words, by key.
        Labels(BTreeMap<String, String>),
        /// The colour schemes.
        Palette(Vec<Swatch>),
        /// All that the controls show.
        Panel(Panel),
        /// A passing remark.
        Notice(String),
        /// The game cannot go on.
        Stopped(Card),
    }

    /// One colour scheme.
    pub struct Swatch {
        /// What it is called.
        pub name: String,
        /// Its wall, as a CSS colour.
        pub wall: String,
        /// Its roof, as a CSS colour.
        pub roof: String,
    }

    /// The state of the controls.
    pub struct Panel {
        /// The island's name.
        pub island: String,
        /// The day, in words.
        pub day: String,
        /// The tool in hand.
        pub tool: Tool,
        /// The settings.
        pub settings: Settings,
        /// Whether there is a step to undo.
        pub can_undo: bool,
        /// Whether there is a step to redo.
        pub can_redo: bool,
        /// What a newcomer might try next.
        pub hint: Option<String>,
        /// The open card.
        pub card: Option<Card>,
        /// How far a long catch-up has come, from 0 to 1.
        pub progress: Option<f32>,
        /// A problem with the save.
        pub warning: Option<String>,
    }

    /// A few lines under a title.
    pub struct Card {
        /// The title.
        pub title: String,
        /// The lines.
        pub lines: Vec<Line>,
    }

    /// A line of a card.
    pub struct Line {
        /// What it says.
        pub text: String,
        /// The cell that it speaks of, for [`Command::FlyTo`].
        pub place: Option<u16>,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_typescript_is_up_to_date() {
        let path = std::path::Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../ui/src/protocol.ts");
        let types: String =
            super::declarations().iter().map(|declaration| format!("\nexport {declaration}\n")).collect();
        let wanted =
            format!("// Written from crates/game/src/protocol.rs by `cargo xtask types`. Do not edit.\n{types}");
        if std::env::var_os("IVYHOLM_WRITE_TYPES").is_some() {
            std::fs::write(&path, &wanted).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == wanted, "run `cargo xtask types`");
    }
}
