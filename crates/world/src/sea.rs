//! The whole of a player's world: islands that share one clock.

use ivyholm_grid::mix;

use crate::{Clock, Island, Moment, Reading, founding};

const LONGEST_NAME: usize = 40;

/// How a new sea should begin.
#[derive(Clone, Debug, Default)]
pub struct Founding {
    /// The same seed gives the same islands.
    pub seed: u64,
    /// The name of the player's island. Without one the sea picks.
    pub name: Option<String>,
    /// Whether the player's island starts as five cells of sand.
    pub sandbank: bool,
    /// How many other islands there are.
    pub neighbours: usize,
}

/// Why a sea cannot be founded as asked.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FoundingError {
    /// The name is empty, too long, or holds control characters.
    #[error("an island's name is one line of 1 to {LONGEST_NAME} characters")]
    BadName,
    /// There would be too many islands.
    #[error("a sea holds at most {} islands, the player's included", Sea::MOST_ISLANDS)]
    TooManyIslands,
}

/// Everything that is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Sea {
    /// The number from which every random draw follows.
    pub seed: u64,
    /// The time.
    pub clock: Clock,
    /// When the player last had the game in front of them.
    pub last_seen: Moment,
    islands: Vec<Island>,
    current: usize,
}

impl Sea {
    /// The most islands that a sea holds.
    pub const MOST_ISLANDS: usize = 19;

    /// A new sea.
    pub fn found(founding: &Founding, reading: Reading) -> Result<Self, FoundingError> {
        if founding.neighbours >= Self::MOST_ISLANDS {
            return Err(FoundingError::TooManyIslands);
        }
        let mut names = founding::names(founding.seed);
        if let Some(name) = founding.name.as_deref().map(str::trim) {
            if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.chars().any(char::is_control) {
                return Err(FoundingError::BadName);
            }
            names.retain(|other| !same_name(other, name));
            names.insert(0, name.to_owned());
        }
        let clock = Clock::starting(reading);
        let islands = names.into_iter().take(1 + founding.neighbours).enumerate().map(|(index, name)| {
            let raise = if index == 0 && founding.sandbank { founding::sandbank } else { founding::grown };
            raise(name, mix(founding.seed, index as u64), clock.now)
        });
        Ok(Self { seed: founding.seed, islands: islands.collect(), current: 0, last_seen: clock.now, clock })
    }

    /// A sea from its stored parts, or `None` if `current` is not one of the islands or they are too many.
    pub fn from_parts(
        seed: u64,
        clock: Clock,
        last_seen: Moment,
        islands: Vec<Island>,
        current: usize,
    ) -> Option<Self> {
        (current < islands.len() && islands.len() <= Self::MOST_ISLANDS).then_some(Self {
            seed,
            clock,
            last_seen,
            islands,
            current,
        })
    }

    /// Every island.
    pub fn islands(&self) -> &[Island] {
        &self.islands
    }

    /// Every island, to change.
    pub fn islands_mut(&mut self) -> &mut [Island] {
        &mut self.islands
    }

    /// Which of the islands the player is on.
    pub fn current(&self) -> usize {
        self.current
    }

    /// The island that the player is on.
    pub fn island(&self) -> &Island {
        &self.islands[self.current]
    }

    /// The island that the player is on, to change.
    pub fn island_mut(&mut self) -> &mut Island {
        &mut self.islands[self.current]
    }

    /// Which of the islands has this name, whatever its letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.islands.iter().position(|island| same_name(&island.name, name.trim()))
    }

    /// Plays up to `most` of the days that are due, so that a long catch-up can stop to show progress.
    pub fn play_days(&mut self, most: u32) {
        let days = most.min(self.clock.days_due);
        self.clock.days_due -= days;
        self.clock.day += days;
    }

    /// Takes in a reading and plays every day that is due.
    pub fn catch_up(&mut self, reading: Reading) {
        self.clock.read(reading);
        self.play_days(u32::MAX);
    }
}

fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
