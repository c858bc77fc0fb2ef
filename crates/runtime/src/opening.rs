//! From a folder on disk to a game, with words for all that can go wrong on the way.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use ivyholm_game::{Card, Game, text};
use ivyholm_save::{Home, HomeError, Opened};
use ivyholm_world::{Founding, Reading, Sea};

/// A seed that no other sea is likely to have.
pub fn fresh_seed() -> u64 {
    // Short enough to type, and exact in any reader of JSON.
    RandomState::new().hash_one(()) >> 32
}

/// Opens the sea in a home, or founds one from `seed` if there is none.
pub fn open_home(folder: &Path, seed: u64, reading: Reading) -> Result<(Game, Home), HomeError> {
    let mut home = Home::lock(folder)?;
    let opened = home.open()?;
    let card = recovery_card(&opened);
    let found =
        || Sea::found(&Founding { seed, ..Founding::default() }, reading).expect("the default founding is valid");
    let mut game = Game::new(opened.sea.unwrap_or_else(found));
    card.into_iter().for_each(|card| game.show(card));
    Ok((game, home))
}

/// What to tell the player if the save itself could not be opened.
pub fn recovery_card(opened: &Opened) -> Option<Card> {
    let set_aside = opened.set_aside_in.as_ref();
    let set_aside =
        set_aside.map(|folder| text::with("recovered-set-aside", [("folder", folder.to_string_lossy().into())]));
    let (title, what) = match (opened.from_backup, &set_aside) {
        (true, _) => ("recovered-title", "recovered-backup"),
        (false, Some(_)) => ("recovered-nothing-title", "recovered-nothing"),
        (false, None) => return None,
    };
    Some(Card::of_text(text::plain(title), [text::plain(what)].into_iter().chain(set_aside)))
}
