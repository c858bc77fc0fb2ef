//! How a sea begins, and how islands join it and leave it.

use ivyholm_grid::{Grid, mix};

use crate::director::Brief;
use crate::plain_text::{shows, steers};
use crate::{Age, Clock, Ground, Island, IslandId, Keeper, Moment, Plot, Reading, Sea, SeaParts, names};

const LONGEST_NAME: usize = 40;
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
    /// The name is empty, too long, or holds characters that steer text.
    #[error("an island's name is one line of 1 to {LONGEST_NAME} characters")]
    BadName,
    /// Another island has the name, in some letter case.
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
}

fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.trim().to_lowercase()
}

impl Island {
    /// Whether an island can be called this.
    pub fn is_good_name(name: &str) -> bool {
        (1..=LONGEST_NAME).contains(&name.chars().count())
            && !name.contains(steers)
            && name.contains(shows)
            && name == name.trim()
    }

    /// A name for an island that has none.
    pub fn name_from(seed: u64) -> String {
        names::for_islands(seed).swap_remove(0)
    }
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
            clock,
            parts: SeaParts { seed: founding.seed, round: 1, ..SeaParts::default() },
        };
        sea.found_island(founding.name.as_deref(), Keeper::Player)?;
        for _ in 0..founding.neighbours {
            sea.found_island(None, Keeper::Wild)?;
        }
        sea.generate_time();
        sea.parts.is_open = true;
        sea.play_wild_turns();
        for _ in 0..history {
            sea.play_day(Brief::Unsettled);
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
        let name = name.map_or_else(|| Ok(self.unused_name()), |name| self.checked_name(name, id))?;
        let grid = Grid::organic();
        let mut island = Island::empty(grid.clone(), name, mix(self.parts.seed, id.0.into()));
        island.id = id;
        island.keeper = keeper;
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
        let stem: String = island.name.chars().take(LONGEST_NAME - 5).collect();
        let names = [island.name.clone()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        let name = names.into_iter().find(|name| self.owner_of(name).is_none()).expect("numbers do not run out");
        island.name = self.checked_name(&name, island.id)?;
        island.keeper = keeper;
        island.timer = None;
        self.parts.islands.push(island);
        Ok(self.parts.islands.len() - 1)
    }

    /// A sea that holds only this island and keeps this sea's time, to look at an island that is not on it.
    pub fn of_guest(&self, mut island: Island) -> Self {
        island.id = IslandId(0);
        island.keeper = Keeper::Player;
        island.timer = Some(1);
        let parts = SeaParts { round: self.parts.round, islands: vec![island], ..SeaParts::default() };
        Self { clock: self.clock.clone(), last_seen: self.clock.now, posts_seen: 0, parts }
    }

    /// Which of the islands has this name, whatever its letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.parts.islands.iter().position(|island| same_name(&island.name, name))
    }

    /// Which of the removed islands has this name.
    pub fn find_removed(&self, name: &str) -> Option<usize> {
        self.parts.removed.iter().position(|island| same_name(&island.name, name))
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

    /// Renames an island. Its old posts take the new name too.
    pub fn rename(&mut self, index: usize, name: &str) -> Result<(), FoundingError> {
        self.parts.islands[index].name = self.checked_name(name, self.parts.islands[index].id)?;
        Ok(())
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

    /// Brings back one of the removed islands, and returns its index. It joins as a new one does.
    pub fn bring_back(&mut self, removed: usize) -> Result<usize, FoundingError> {
        self.check_room()?;
        self.parts.islands.push(self.parts.removed.remove(removed));
        Ok(self.parts.islands.len() - 1)
    }

    fn next_id(&self) -> Result<IslandId, FoundingError> {
        self.check_room()?;
        let count = self.parts.islands.len() + self.parts.removed.len();
        if count < Self::MOST_ISLANDS_EVER { Ok(IslandId(count as u32)) } else { Err(FoundingError::NoMoreIslands) }
    }

    fn check_room(&self) -> Result<(), FoundingError> {
        if self.parts.islands.len() < Self::MOST_ISLANDS { Ok(()) } else { Err(FoundingError::TooManyIslands) }
    }

    fn owner_of(&self, name: &str) -> Option<IslandId> {
        self.parts
            .islands
            .iter()
            .chain(&self.parts.removed)
            .find(|island| same_name(&island.name, name))
            .map(|island| island.id)
    }

    fn checked_name(&self, name: &str, owner: IslandId) -> Result<String, FoundingError> {
        let name = name.trim();
        if !Island::is_good_name(name) {
            return Err(FoundingError::BadName);
        }
        match self.owner_of(name) {
            Some(other) if other != owner => Err(FoundingError::NameTaken(self.name_of(other).to_owned())),
            _ => Ok(name.to_owned()),
        }
    }

    fn unused_name(&self) -> String {
        let names = names::for_islands(self.parts.seed);
        let numbered = (2..).map(|number| format!("{} {number}", names[0]));
        names
            .iter()
            .cloned()
            .chain(numbered)
            .find(|name| self.owner_of(name).is_none())
            .expect("numbers do not run out")
    }
}
