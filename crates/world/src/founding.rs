//! How a sea begins, and how islands join it and leave it.

use ivyholm_grid::{Grid, mix};

use crate::director::Brief;
use crate::naming::LONGEST_NAME;
use crate::town::Town;
use crate::{Age, Clock, Ground, Island, IslandId, Keeper, Kinship, Moment, Plot, Reading, Sea, SeaParts, names};

/// Days that a new sea is played before the player arrives.
const HISTORY: u32 = 180;

/// How a new sea should begin.
#[derive(Clone, Debug)]
pub struct Founding {
    /// The same seed gives the same sea.
    pub seed: u64,
    /// The name of the player's island. Without one the sea picks.
    pub name: Option<String>,
    /// Whether to skip the sea's history, so that every island is five cells of sand.
    pub sandbank: bool,
    /// How many wild islands there are.
    pub neighbours: usize,
}

impl Default for Founding {
    fn default() -> Self {
        Self { seed: 0, name: None, sandbank: false, neighbours: 3 }
    }
}

/// Why an island cannot be founded, renamed, removed or brought back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FoundingError {
    /// The name is empty, invisible or too long, or holds characters that steer text.
    #[error("an island's name is one line of 1 to {LONGEST_NAME} characters, not all of them invisible")]
    BadName,
    /// Another island has the name, or one that looks like it.
    #[error("there is already an island called {0}, on the sea or among those removed")]
    NameTaken(String),
    /// There would be too many islands.
    #[error("a sea holds at most {} islands, the player's included", Sea::MOST_ISLANDS)]
    TooManyIslands,
    /// The sea has had [`Sea::MOST_ISLANDS_EVER`].
    #[error(
        "this sea has had {} islands, and can have no new ones. A removed one can be brought back",
        Sea::MOST_ISLANDS_EVER
    )]
    NoMoreIslands,
    /// The player would have no island left.
    #[error("this is your only island. Found another before you remove it")]
    LastIsland,
    /// No neighbour came from the island that the code was made from.
    #[error("no neighbour of yours came from this island, so there is none to bring up to date")]
    NoSuchNeighbour,
}

impl Sea {
    /// A new sea, on the day that the player arrives.
    pub fn found(founding: &Founding, reading: Reading) -> Result<Self, FoundingError> {
        if founding.neighbours >= Self::MOST_ISLANDS {
            return Err(FoundingError::TooManyIslands);
        }
        let history = if founding.sandbank { 0 } else { HISTORY };
        let mut clock = Clock::starting(reading);
        clock.days_due = history;
        clock.next_dawn = clock.next_dawn.after(Age::days(-i64::from(history)));
        let mut sea = Self {
            last_seen: clock.now,
            posts_seen: 0,
            is_southern: false,
            clock,
            parts: SeaParts { seed: founding.seed, round: 1, ..SeaParts::default() },
        };
        sea.found_island(founding.name.as_deref(), Keeper::Player)?;
        for _ in 0..founding.neighbours {
            sea.found_island(None, Keeper::Wild)?;
        }
        let (cleared, raised) = (sea.clock.dawn(), sea.parts.round);
        for island in sea.islands_mut().iter_mut().filter(|_| history > 0) {
            for cell in island.relief().islets.clone() {
                island.set_plot(cell, Plot { ground: Ground::Sand, cleared, raised, ..Plot::default() });
            }
        }
        sea.generate_time();
        sea.parts.is_open = true;
        sea.play_wild_turns();
        for _ in 0..history {
            sea.play_day(Brief::Unsettled);
        }
        for island in sea.islands_mut().iter_mut().filter(|_| history > 0) {
            island.weather();
        }

        // The player's wild growth starts now, so that they see the woods come.
        let island = sea.island_mut();
        for cell in island.grid().cells().filter(|&cell| island.ground(cell).is_land()).collect::<Vec<_>>() {
            island.set_plot(cell, Plot { cleared: Moment::default(), ..island.plot(cell).clone() });
        }
        sea.clock.day = 0;
        sea.posts_seen = sea.logbook().len();
        Ok(sea)
    }

    /// Adds an island of five cells of sand, and returns its index. It has no timer until time is next generated.
    pub fn found_island(&mut self, name: Option<&str>, keeper: Keeper) -> Result<usize, FoundingError> {
        let id = self.next_id()?;
        let name = name.map_or_else(
            || Ok(self.free_name(&names::for_islands(self.parts.seed), id)),
            |name| self.checked_name(name, id),
        )?;
        let grid = Grid::organic();
        let mut island = Island::empty(grid.clone(), name, mix(self.parts.seed, id.0.into()));
        island.id = id;
        island.keeper = keeper;
        island.identity = self.newborn(&island.name);
        let middle = grid.cell(0).expect("the grid has cells");
        for cell in grid.beside(middle).chain([middle]) {
            let (cleared, raised) = (self.clock.dawn(), self.parts.round);
            island.set_plot(cell, Plot { ground: Ground::Sand, cleared, raised, ..Plot::default() });
        }
        self.parts.islands.push(island);
        Ok(self.parts.islands.len() - 1)
    }

    /// Adds a copy of someone else's island, whose ages count on this sea's clock, and returns its index. It joins as a
    /// new one does. If its name is taken, it gets a number.
    pub fn adopt(&mut self, mut island: Island, keeper: Keeper) -> Result<usize, FoundingError> {
        island.id = self.next_id()?;
        if !Island::may_keep_name(island.name.trim()) {
            return Err(FoundingError::BadName);
        }
        island.name = self.free_name(&[island.name.trim().to_owned()], island.id);
        island.keeper = keeper;
        island.identity = self.newborn(&island.name);
        // A friend has one island on a sea. A second from the same code goes its own way, as a player's copy does.
        let is_first = matches!(self.kin_of(&island), None | Some((_, Kinship::Namesake)));
        island.origin = island.origin.filter(|_| keeper == Keeper::Wild && is_first);
        island.timer = None;
        island.town = Town { founded: Some(self.todays_round()), ..Town::default() };
        self.parts.islands.push(island);
        Ok(self.parts.islands.len() - 1)
    }

    /// A sea that holds only this island and keeps this sea's time, to look at an island that is not on it.
    pub fn of_guest(&self, mut island: Island) -> Self {
        island.id = IslandId(0);
        island.keeper = Keeper::Player;
        island.timer = Some(1);
        let parts = SeaParts { round: self.parts.round, islands: vec![island], ..SeaParts::default() };
        Self {
            clock: self.clock.clone(),
            last_seen: self.clock.now,
            posts_seen: 0,
            is_southern: self.is_southern,
            parts,
        }
    }

    /// The island that the player is on if it is theirs, or else their first.
    pub fn home(&self) -> usize {
        let is_theirs = |&index: &usize| self.parts.islands[index].keeper == Keeper::Player;
        [self.parts.current].into_iter().chain(0..self.parts.islands.len()).find(is_theirs).unwrap_or(0)
    }

    /// Which of the islands has this id.
    pub fn index_of(&self, id: IslandId) -> Option<usize> {
        self.parts.islands.iter().position(|island| island.id == id)
    }

    /// Goes to an island.
    pub fn visit(&mut self, index: usize) {
        self.parts.current = index.min(self.parts.islands.len() - 1);
    }

    /// Takes an island off the sea. It keeps all that it has, and can be brought back.
    pub fn remove(&mut self, index: usize) -> Result<(), FoundingError> {
        let (leaving, current) = (self.parts.islands[index].id, self.island().id);
        let is_home = |island: &Island| island.keeper == Keeper::Player && island.id != leaving;
        if !self.parts.islands.iter().any(is_home) {
            return Err(FoundingError::LastIsland);
        }
        let (was_open, round) = (self.parts.is_open, self.parts.round);
        let mut island = self.parts.islands.remove(index);
        island.timer = None;
        self.parts.removed.push(island);
        let islands = &self.parts.islands;
        self.parts.current =
            islands.iter().position(|island| island.id == current).or(islands.iter().position(is_home)).unwrap_or(0);
        if !was_open && islands.iter().all(|island| island.timer.is_none()) {
            // Only newcomers are left for tomorrow's Round. They roll for that one, so that no Round goes unplayed.
            self.parts.round = round - 1;
        }
        self.generate_time();
        self.play_wild_turns();
        Ok(())
    }

    /// Brings back one of the removed islands, and returns its index. It has today's turn, unless it has taken that.
    pub fn bring_back(&mut self, removed: usize) -> Result<usize, FoundingError> {
        self.check_room()?;
        self.parts.islands.push(self.parts.removed.remove(removed));
        let index = self.parts.islands.len() - 1;
        self.enter_todays_round(index);
        self.play_wild_turns();
        Ok(index)
    }

    /// Deletes one of the removed islands for good, which frees its name. Its posts stay in the logbook.
    pub fn delete(&mut self, removed: usize) {
        let Island { id, name, .. } = self.parts.removed.remove(removed);
        self.parts.logbook.note_deleted(id, name);
    }

    /// Lets an island that has just joined take a turn today, before any other that still has one.
    #[doc(hidden)]
    pub fn give_first_turn(&mut self, index: usize) {
        self.enter_todays_round(index);
        let others = self.parts.islands.iter().zip(0..).filter(|&(_, other)| other != index);
        if let Some(lowest) = others.filter_map(|(island, _)| island.timer).min() {
            self.parts.islands[index].timer = Some(lowest.saturating_sub(1));
        }
    }

    /// Gives an island without a timer the roll that it would have had.
    fn enter_todays_round(&mut self, index: usize) {
        let today = self.todays_round();
        let has_played = self.logbook().find(self.parts.islands[index].id, today).is_some();
        if has_played && self.parts.is_open {
            return;
        }
        if !has_played && !self.parts.is_open {
            // Tomorrow's rolls follow from the seed, so they come out the same when today has ended again.
            (self.parts.round, self.parts.is_open) = (today, true);
            for island in &mut self.parts.islands {
                island.timer = None;
            }
        }
        self.roll_timer(index);
    }

    fn next_id(&self) -> Result<IslandId, FoundingError> {
        self.check_room()?;
        let count = self.parts.islands.len() + self.parts.removed.len() + self.logbook().deleted_islands().len();
        if count < Self::MOST_ISLANDS_EVER { Ok(IslandId(count as u32)) } else { Err(FoundingError::NoMoreIslands) }
    }

    fn check_room(&self) -> Result<(), FoundingError> {
        if self.parts.islands.len() < Self::MOST_ISLANDS { Ok(()) } else { Err(FoundingError::TooManyIslands) }
    }
}
