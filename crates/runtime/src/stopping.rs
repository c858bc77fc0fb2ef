//! Words for a game that cannot go on.

use std::fmt::Display;

use ivyholm_game::{Card, text};

/// Says why the game cannot go on. `title` and `comfort` are message keys.
pub fn stopped_card(title: &str, cause: &dyn Display, comfort: &str) -> Card {
    let cause = Some(cause.to_string()).filter(|cause| !cause.is_empty());
    let cause = cause.map(|cause| text::with("stopped-cause", [("cause", cause.into())]));
    Card::of_text(text::plain(title), cause.into_iter().chain([text::plain(comfort)]))
}
