//! Choosing a wording: one that is true, and has not been heard lately.

use ivyholm_grid::Dice;

use super::Aside;
use super::truth::{self, Facts};
use crate::director::draw;
use crate::town::FRESH_AFTER;
use crate::{Change, Memory};

/// The wordings that say one thing in different ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
    Opening(Change),
    /// Openings that suit any change, for when its own are used up.
    AnyChange,
    Quiet,
    /// A quiet day on an island without people.
    Empty,
    Aside(Aside),
}

impl Family {
    pub(super) fn count(self) -> u8 {
        use Change::*;
        match self {
            Self::Opening(Harbour | Lighthouse | Library | Windmill | Market | Ruin | Jetty | Boat | Well) => 3,
            Self::Opening(Inhabitant) => 24,
            Self::Opening(_) => 16,
            Self::AnyChange | Self::Empty => 31,
            Self::Quiet => 128,
            Self::Aside(aside) => aside.wordings(),
        }
    }

    /// What a [`Memory`] holds of one wording. These are saved.
    pub(super) fn key(self, wording: u8) -> u16 {
        let family = match self {
            Self::AnyChange => 0,
            Self::Quiet => 1,
            Self::Empty => 2,
            Self::Aside(Aside::Weather) => 3,
            Self::Aside(Aside::Remark(_)) => 4,
            Self::Aside(Aside::Recall(..)) => 5,
            Self::Aside(Aside::Marvel) => 6,
            Self::Opening(change) => 32 + change as u16,
            Self::Aside(Aside::Omen(change)) => 64 + change as u16,
            Self::Aside(Aside::Work(_, trade)) => 96 + trade as u16,
            Self::Aside(Aside::Creature(_, species)) => 128 + species as u16,
        };
        family << 8 | u16::from(wording)
    }

    /// A true wording that is fresh. The longer one has not been heard the likelier it is, and one that is in season for
    /// only a while is likelier too.
    pub(super) fn fresh(self, memory: &Memory, facts: Facts, dice: &mut Dice) -> Option<u8> {
        let (family, is_aside) = (self.key(0) >> 8, matches!(self, Self::Aside(_)));
        let mut ages = vec![memory.heard.len().max(2 * FRESH_AFTER as usize) + 1; self.count().into()];
        for (day, heard) in memory.heard.iter().enumerate() {
            let key = heard[usize::from(is_aside)];
            if let Some(age) = ages.get_mut(usize::from(key & 0xff)).filter(|_| key >> 8 == family) {
                *age = memory.heard.len() - day;
            }
        }
        let mut weights: Vec<usize> =
            ages.iter().map(|&age| usize::from(age > FRESH_AFTER as usize) * age * age / 16).collect();
        for &(needs, wordings) in truth::needs(self) {
            for &wording in wordings {
                weights[usize::from(wording)] *= if facts.allow(needs) { needs.rarity() } else { 0 };
            }
        }
        draw(weights.iter().copied(), dice).map(|wording| wording as u8)
    }

    /// The same, or else any true one.
    pub(super) fn any(self, memory: &Memory, facts: Facts, dice: &mut Dice) -> u8 {
        self.fresh(memory, facts, dice).or_else(|| self.fresh(&Memory::default(), facts, dice)).unwrap_or(0)
    }
}
