//! Words for what goes amiss with files while play goes on.

use ivyholm_game::{text, words};
use ivyholm_save::Mishap;

/// Remembers the last save's mishaps, since a backup that fails once fails with every tap.
#[derive(Default)]
pub struct Mishaps(Vec<Mishap>);

impl Mishaps {
    /// What to tell the player about a save's mishaps, unless they have just heard it.
    pub fn remark_on(&mut self, mishaps: Vec<Mishap>) -> Option<String> {
        let told = std::mem::replace(&mut self.0, mishaps);
        let sentences: Vec<_> = self.0.iter().filter(|mishap| !told.contains(mishap)).filter_map(sentence).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

/// What to tell a player whose file was not imported.
pub fn import_failed(cause: &str) -> String {
    text::with("import-failed", [("cause", cause.into())])
}

fn sentence(mishap: &Mishap) -> Option<String> {
    match mishap {
        Mishap::SetAside(file) => Some(text::with("save-set-aside", [("file", file.to_string_lossy().into())])),
        Mishap::NoBackup(cause) => Some(text::with("save-no-backup", [("cause", cause.as_str().into())])),
        Mishap::LostPosts(count) => Some(words::lost_posts(*count)),
        _ => None,
    }
}
