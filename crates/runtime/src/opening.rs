//! From a folder on disk to a game, with words for all that can go wrong on the way.

use std::hash::{BuildHasher, RandomState};

use ivyholm_game::{Game, Recovery};
use ivyholm_save::{Home, HomeError, Opened};
use ivyholm_world::{Founding, Reading, Sea};

/// A seed that no other sea is likely to have.
pub fn fresh_seed() -> u64 {
    // Short enough to type, and exact in any reader of JSON.
    RandomState::new().hash_one(()) >> 32
}

/// Opens the sea in a home, or founds one from `seed` if there is none.
pub fn open_home(home: &mut Home, seed: u64, reading: Reading) -> Result<Game, HomeError> {
    let opened = home.open_lazily()?;
    let recovery = recovery_of(&opened);
    let found =
        || Sea::found(&Founding { seed, ..Founding::default() }, reading).expect("the default founding is valid");
    let mut game = Game::new(opened.sea.unwrap_or_else(found));
    if let Some(recovery) = recovery {
        game.tell_of(recovery);
    }
    Ok(game)
}

/// What to tell the player, if the save itself could not be opened.
pub fn recovery_of(opened: &Opened) -> Option<Recovery> {
    let set_aside_in = opened.set_aside_in.as_ref().map(|folder| folder.to_string_lossy().into_owned());
    (opened.from_backup || set_aside_in.is_some()).then_some(Recovery { from_backup: opened.from_backup, set_aside_in })
}
