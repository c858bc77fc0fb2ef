//! Lists: named bags of effects, from which each turn draws one.

use std::fmt;
use std::str::FromStr;

use crate::{Change, Island};

const LONGEST_NAME: usize = 24;
const MOST_EFFECTS: usize = 24;

named_enum! {
    /// Something that a List can hold.
    pub enum Effect {
        Land0 = "Land+0", Land1 = "Land+1", Land2 = "Land+2", Meadow = "Meadow+1", Rock = "Rock+1", Tree = "Tree+1",
        Animal = "Animal+1",
    }
}

impl Effect {
    /// The change that it makes, and how many times.
    pub fn changes(self) -> (Change, u8) {
        match self {
            Self::Land0 => (Change::Land, 0),
            Self::Land1 => (Change::Land, 1),
            Self::Land2 => (Change::Land, 2),
            Self::Meadow => (Change::Meadow, 1),
            Self::Rock => (Change::Rock, 1),
            Self::Tree => (Change::Tree, 1),
            Self::Animal => (Change::Animal, 1),
        }
    }
}

impl FromStr for Effect {
    type Err = ListError;

    fn from_str(text: &str) -> Result<Self, ListError> {
        Self::from_name(&text.split_whitespace().collect::<String>())
            .ok_or_else(|| ListError::Effect(text.trim().to_owned()))
    }
}

/// Why a List was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The colon or a brace is missing.
    #[error("a List is written like `Brown: {{Land+0, Land+1}}`")]
    Shape,
    /// The name is not one word.
    #[error("a List's name is one word of at most {LONGEST_NAME} letters or digits")]
    Name,
    /// This is not an effect.
    #[error("{0:?} is not an effect. They are Land+0, Land+1, Land+2, Meadow+1, Rock+1, Tree+1 and Animal+1")]
    Effect(String),
    /// There are no effects, or too many.
    #[error("a List holds 1 to {MOST_EFFECTS} effects")]
    Length,
    /// The island already holds this many, which is its limit.
    #[error("the island already holds as many Lists as it may ({0})")]
    Limit(usize),
    /// The island has a List of that name.
    #[error("the island already has a List called {0}")]
    Taken(String),
}

/// A name and at least one effect. It is written `Name: {effect, effect, …}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    name: String,
    pub(crate) effects: Vec<Effect>,
}

impl List {
    /// Its name, with a capital first letter and no other.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its effects.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }
}

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {{{}}}",
            self.name,
            self.effects.iter().map(|effect| effect.name()).collect::<Vec<_>>().join(", ")
        )
    }
}

impl FromStr for List {
    type Err = ListError;

    /// Spacing and letter case do not matter.
    fn from_str(text: &str) -> Result<Self, ListError> {
        let (name, rest) = text.split_once(':').ok_or(ListError::Shape)?;
        let inside = rest.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).ok_or(ListError::Shape)?;
        // Each letter maps to one letter, so that a name reads the same however often it is written and read.
        let recased = |(index, letter): (usize, char)| {
            let lower = letter.to_lowercase().next().unwrap_or(letter);
            if index == 0 && lower.to_uppercase().len() == 1 {
                lower.to_uppercase().next().unwrap_or(lower)
            } else {
                lower
            }
        };
        let name: String = name.trim().chars().enumerate().map(recased).collect();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || !name.chars().all(char::is_alphanumeric) {
            return Err(ListError::Name);
        }
        if inside.trim().is_empty() || inside.split(',').count() > MOST_EFFECTS {
            return Err(ListError::Length);
        }
        Ok(Self { name, effects: inside.split(',').map(str::parse).collect::<Result<_, _>>()? })
    }
}

/// The Lists that an island holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lists {
    /// The Lists. There is always at least one.
    pub held: Vec<List>,
    /// How many it may hold.
    pub limit: usize,
    /// The Round of its last Rewrite.
    pub rewritten: Option<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        use Effect::*;
        Self {
            held: vec![List { name: "Brown".into(), effects: vec![Land0, Land1, Land1, Land1, Land2] }],
            limit: 1,
            rewritten: None,
        }
    }
}

impl Lists {
    /// An island may Rewrite once in so many Rounds.
    pub(crate) const REWRITE_EVERY: u32 = 7;

    /// How many Rounds after `round` the next Rewrite is allowed.
    pub fn rewrite_wait(&self, round: u32) -> u32 {
        self.rewritten.map_or(0, |last| (last + Self::REWRITE_EVERY).saturating_sub(round))
    }
}

impl Island {
    /// Gives the island another List.
    pub fn add_list(&mut self, list: List) -> Result<(), ListError> {
        if self.lists.held.len() >= self.lists.limit {
            return Err(ListError::Limit(self.lists.limit));
        }
        if self.lists.held.iter().any(|held| held.name == list.name) {
            return Err(ListError::Taken(list.name));
        }
        self.lists.held.push(list);
        Ok(())
    }
}
