//! The player's own names for people and animals.

use crate::{FoundingError, Island, Name};

/// A person or an animal. The two count their names apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dweller {
    /// An inhabitant.
    Person(Name),
    /// An animal.
    Animal(Name),
}

impl Dweller {
    /// What they are called on an island. One that was deleted has taken the player's names with it.
    pub fn called(self, island: Option<&Island>) -> String {
        match (island.and_then(|island| island.town.nicknames.iter().find(|(who, _)| *who == self)), self) {
            (Some((_, nickname)), _) => nickname.clone(),
            (None, Self::Person(name)) => name.person(),
            (None, Self::Animal(name)) => name.animal(),
        }
    }
}

impl Island {
    /// What a person is called here. This may be a player's text.
    #[doc(hidden)]
    pub fn person_called(&self, name: Name) -> String {
        Dweller::Person(name).called(Some(self))
    }

    /// The same for an animal.
    #[doc(hidden)]
    pub fn animal_called(&self, name: Name) -> String {
        Dweller::Animal(name).called(Some(self))
    }

    /// Gives someone the player's own name, which is held to the rules for an island's. An empty one gives theirs back.
    #[doc(hidden)]
    pub fn nickname(&mut self, who: Dweller, name: &str) -> Result<(), FoundingError> {
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        if name.is_some_and(|name| !Self::is_good_name(name)) {
            return Err(FoundingError::BadName);
        }
        let is_here = match who {
            Dweller::Person(name) => self.life.inhabitants.iter().any(|one| one.name == name),
            Dweller::Animal(name) => self.life.animals.iter().any(|one| one.name == name),
        };
        if is_here {
            self.town.nicknames.retain(|(other, _)| *other != who);
            self.town.nicknames.extend(name.map(|name| (who, name.to_owned())));
        }
        Ok(())
    }
}
