//! Word that the save itself could not be opened.

use crate::{Card, text};

/// How a sea was come by, when its save was unreadable.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recovery {
    /// Whether a backup was opened. If not, nothing could be read.
    pub from_backup: bool,
    /// The folder to which the unreadable files were moved.
    pub set_aside_in: Option<String>,
}

impl Recovery {
    /// What to tell the player, in the language of the moment.
    pub fn card(&self) -> Card {
        let (title, what) = match self.from_backup {
            true => ("recovered-title", "recovered-backup"),
            false => ("recovered-nothing-title", "recovered-nothing"),
        };
        let folder =
            self.set_aside_in.as_deref().map(|folder| text::with("recovered-set-aside", [("folder", folder.into())]));
        Card::of_text(text::plain(title), [text::plain(what)].into_iter().chain(folder))
    }
}
