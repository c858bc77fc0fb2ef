//! Words for a game that cannot go on.

use std::fmt::Display;

use ivyholm_game::{Card, text};

/// Says why the game cannot go on. `title` and `comfort` are message keys.
pub fn stopped_card(title: &str, cause: &dyn Display, comfort: &str) -> Card {
    Card::of_text(
        text::plain(title),
        [text::with("stopped-cause", [("cause", cause.to_string().into())]), text::plain(comfort)],
    )
}
