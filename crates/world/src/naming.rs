//! What islands are called, and finding one by its name.

use crate::plain_text::{BYTES_TO_A_LETTER, first_letters, folded, has_at_most, look_alike, shows, steers};
use crate::{FoundingError, Island, IslandId, Sea, names};

/// In letters, as a person counts them.
pub(crate) const LONGEST_NAME: usize = 40;

fn is_one_trimmed_line(name: &str) -> bool {
    !name.contains(steers) && name == name.trim()
}

impl Island {
    /// No name takes more.
    #[doc(hidden)]
    pub const LONGEST_NAME_BYTES: usize = LONGEST_NAME * BYTES_TO_A_LETTER;

    /// Whether an island can be called this.
    pub fn is_good_name(name: &str) -> bool {
        has_at_most(LONGEST_NAME, name) && is_one_trimmed_line(name) && name.contains(shows)
    }

    /// Whether version 0.1.0 allowed this name. It counted code points, and knew fewer that are invisible.
    #[doc(hidden)]
    pub fn was_good_name(name: &str) -> bool {
        let is_blank = |letter: char| {
            letter.is_whitespace()
                || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
        };
        name.chars().count() <= LONGEST_NAME && is_one_trimmed_line(name) && !name.chars().all(is_blank)
    }

    /// Whether an island that is already called this may keep the name.
    #[doc(hidden)]
    pub fn may_keep_name(name: &str) -> bool {
        Self::was_good_name(name) || Self::is_good_name(name)
    }

    /// A name for an island that has none.
    pub fn name_from(seed: u64) -> String {
        names::for_islands(seed).swap_remove(0)
    }
}

/// The closest match wins, since an older sea may hold names that now count as the same.
fn called(islands: &[Island], name: &str) -> Option<usize> {
    let tests: [fn(&str, &str) -> bool; 4] =
        [|a, b| a == b, |a, b| a.to_lowercase() == b.to_lowercase(), |a, b| folded(a) == folded(b), look_alike];
    tests.into_iter().find_map(|is_same| islands.iter().position(|island| is_same(&island.name, name.trim())))
}

impl Sea {
    /// Which of the islands has this name, however it is typed.
    pub fn find(&self, name: &str) -> Option<usize> {
        called(&self.parts.islands, name)
    }

    /// Which of the removed islands has this name.
    pub fn find_removed(&self, name: &str) -> Option<usize> {
        called(&self.parts.removed, name)
    }

    /// The present name of an island, or the last one of an island that was deleted.
    pub fn name_of(&self, id: IslandId) -> &str {
        let island = self.parts.islands.iter().chain(&self.parts.removed).find(|island| island.id == id);
        let deleted = || self.logbook().deleted_islands().iter().find(|(other, _)| *other == id).map(|(_, name)| name);
        island.map(|island| &island.name).or_else(deleted).map_or("", String::as_str)
    }

    /// Renames an island. Its old posts take the new name too.
    pub fn rename(&mut self, index: usize, name: &str) -> Result<(), FoundingError> {
        self.parts.islands[index].name = self.checked_name(name, self.parts.islands[index].id)?;
        self.parts.islands[index].identity.note_change();
        Ok(())
    }

    pub(crate) fn checked_name(&self, name: &str, owner: IslandId) -> Result<String, FoundingError> {
        let name = name.trim();
        if !Island::is_good_name(name) {
            return Err(FoundingError::BadName);
        }
        match self.namesake(name, owner) {
            Some(other) => Err(FoundingError::NameTaken(other.name.clone())),
            None => Ok(name.to_owned()),
        }
    }

    /// The first of these names that is free, or else the very first with a number.
    pub(crate) fn free_name(&self, wanted: &[String], owner: IslandId) -> String {
        let stem = first_letters(LONGEST_NAME - 5, &wanted[0]);
        let numbered = (2..).map(|number| format!("{stem} {number}").trim_start().to_owned());
        let mut names = wanted.iter().cloned().chain(numbered);
        names.find(|name| self.namesake(name, owner).is_none()).expect("numbers do not run out")
    }

    fn namesake(&self, name: &str, owner: IslandId) -> Option<&Island> {
        let mut islands = self.parts.islands.iter().chain(&self.parts.removed);
        islands.find(|island| island.id != owner && look_alike(&island.name, name))
    }
}
