//! Who an island is to other players, and bringing a friend's island up to date from a newer copy of it.

use ivyholm_grid::mix;

use crate::plain_text::look_alike;
use crate::{FoundingError, History, Island, Keeper, Plot, Sea};

/// What a code says of the island that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// It stays the same however the island is changed or renamed. A copy that a player builds on has one of its own.
    pub who: u32,
    /// It goes up with every edit and every turn.
    pub edition: u32,
}

/// What a sea keeps of an island's identity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// Tells the island from that of another player who chose the same seed.
    pub birthmark: u32,
    /// How often it has been edited or renamed, with each undo and redo.
    pub changes: u32,
}

/// How an island from a code stands to one that a sea has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kinship {
    /// The code was made on this very sea, from that island.
    Own,
    /// That neighbour came from an earlier code of the same island.
    Newer,
    /// It came from this code, or from one made with nothing changed in between.
    Same,
    /// It came from a later one.
    Older,
    /// It came from a code of an island of this name, and one of the two codes does not say who it is.
    Namesake,
}

impl Identity {
    pub(crate) fn note_change(&mut self) {
        self.changes = self.changes.saturating_add(1);
    }
}

impl Sea {
    /// A copy of an island to make a code of, with its [`Origin`]. A friend's island is passed on as theirs.
    pub fn to_share(&self, index: usize) -> Island {
        let mut island = self.islands()[index].clone();
        let edition = island.identity.changes.saturating_add(self.logbook().len() as u32);
        if !self.is_a_friends(&island) {
            island.origin = Some(Origin { who: self.who_is(&island), edition });
        }
        island
    }

    /// The island, on the sea or removed from it, that one from a code is another edition of.
    pub fn kin_of(&self, guest: &Island) -> Option<(&Island, Kinship)> {
        let islands = || self.parts.islands.iter().chain(&self.parts.removed);
        let by_origin = |island| {
            let (new, island): (Origin, &Island) = (guest.origin?, island);
            match island.origin {
                None => (self.who_is(island) == new.who).then_some((island, Kinship::Own)),
                Some(old) if old.who != new.who => None,
                Some(old) if old.edition == new.edition => Some((island, Kinship::Same)),
                Some(old) => Some((island, if old.edition < new.edition { Kinship::Newer } else { Kinship::Older })),
            }
        };
        let may_be_it =
            |island: &&Island| self.is_a_friends(island) && (island.origin.is_none() || guest.origin.is_none());
        // A name that was taken got a number.
        let is_numbered = |island: &Island| {
            let numbered = island.name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
            numbered.is_some_and(|(stem, _)| look_alike(stem, &guest.name))
        };
        let likeness = |island: &&Island| {
            let is_namesake = look_alike(&island.name, &guest.name);
            (is_namesake || is_numbered(island)).then_some((island.seed() == guest.seed(), is_namesake))
        };
        let namesake = || islands().filter(may_be_it).max_by_key(likeness).filter(|island| likeness(island).is_some());
        islands().find_map(by_origin).or_else(|| Some((namesake()?, Kinship::Namesake)))
    }

    /// Gives the neighbour that is a guest's [kin](Sea::kin_of) all that stands and lives on the guest, whichever is newer,
    /// and returns its index. It keeps its posts, its Lists and its timer. One that was removed is brought back.
    pub fn bring_up_to_date(&mut self, mut guest: Island) -> Result<usize, FoundingError> {
        let kin = self.kin_of(&guest).filter(|&(_, kinship)| kinship != Kinship::Own);
        let id = kin.ok_or(FoundingError::NoSuchNeighbour)?.0.id;
        let index = match self.parts.removed.iter().position(|island| island.id == id) {
            Some(removed) => self.bring_back(removed)?,
            None => self.index_of(id).ok_or(FoundingError::NoSuchNeighbour)?,
        };
        let old = &self.parts.islands[index];
        // A code's ages are rough, and must not make the ivy of a house that has not changed shrink back.
        for cell in old.houses() {
            let plot = guest.plot(cell).clone();
            let (was, is) = (old.plot(cell).column.clone(), plot.column.as_ref());
            if was.as_ref().zip(is).is_some_and(|(was, is)| was.storeys() == is.storeys() && was.laid() < is.laid()) {
                guest.set_plot(cell, Plot { column: was, ..plot });
            }
        }
        // It follows its friend's name if it can, unless this player has given it one.
        let name = self.checked_name(&guest.name, id).ok().filter(|_| old.identity.changes == 0);
        guest.name = name.unwrap_or_else(|| old.name.clone());
        guest.origin = guest.origin.or(old.origin.map(|origin| Origin { edition: 0, ..origin }));
        (guest.id, guest.keeper, guest.timer, guest.identity) = (id, old.keeper, old.timer, old.identity);
        (guest.lists, guest.memory, guest.history) = (old.lists.clone(), old.memory.clone(), History::default());
        self.parts.islands[index] = guest;
        Ok(index)
    }

    pub(crate) fn newborn(&self, name: &str) -> Identity {
        let hour = mix(self.clock.today() as u64, self.clock.next_dawn.0 as u64);
        Identity { birthmark: name.bytes().fold(hour, |mark, byte| mix(mark, byte.into())) as u32, changes: 0 }
    }

    /// A wild island that this sea made is nobody's friend, whatever it is called.
    fn is_a_friends(&self, island: &Island) -> bool {
        let is_native = island.seed() == mix(self.parts.seed, island.id.0.into());
        island.origin.is_some() || island.keeper == Keeper::Wild && !is_native
    }

    fn who_is(&self, island: &Island) -> u32 {
        mix(mix(self.parts.seed, island.id.0.into()), island.identity.birthmark.into()) as u32
    }
}
