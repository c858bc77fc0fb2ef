//! Time passing, and the greeting for a player who has been away.

use ivyholm_save::{Occasion, Snapshot};
use ivyholm_world::{Age, Reading};

use super::Game;
use crate::{Command, cards, text};

/// A shorter absence gets no card.
const AWAY: Age = Age::minutes(10);

impl Game {
    /// Takes in the clock's reading. Starting, resuming and plain play all pass through here.
    pub fn read_clock(&mut self, reading: Reading) {
        if self.sea.clock.would_jump(reading) {
            self.backups.push((Occasion::Jump, Snapshot::of(&self.sea)));
        }
        self.reading = Some(reading);
        let passage = self.sea.clock.read(reading);
        if passage.days > 0 || passage.age >= AWAY {
            self.days_to_catch_up = self.sea.clock.days_due;
            self.revision += 1;
        }
    }

    /// Plays the days that are due for as long as `has_time` says so, and greets a player who has been away.
    pub fn play_days(&mut self, mut has_time: impl FnMut() -> bool) {
        while self.sea.clock.days_due > 0 {
            if self.in_hand.take().is_some() {
                self.remark(text::plain("turn-overtaken"));
            }
            self.replay = None;
            self.sea.play_days(1);
            self.revision += 1;
            if !has_time() {
                return;
            }
        }
        if let Some(guest) = &mut self.guest {
            guest.clock = self.sea.clock.clone();
        }
        // The news waits until the player is home to see it.
        if !self.is_visible || self.guest.is_some() {
            return;
        }
        let (now, posts) = (self.sea.clock.now, self.sea.logbook().len());
        let (left, posts_seen) =
            (std::mem::replace(&mut self.sea.last_seen, now), std::mem::replace(&mut self.sea.posts_seen, posts));
        if now.since(left) < AWAY {
            return;
        }
        // Word of a recovered save matters more than news.
        if self.recovery.is_none() && (self.card.is_none() || !self.is_arriving) {
            self.card = cards::away(&self.sea, left, posts_seen);
        }
        let place = self.card.iter().flat_map(|card| &card.lines).find_map(|line| match line.action {
            Some(Command::FlyTo(number)) => self.sea.island().grid().cell(number.into()),
            Some(Command::ShowPost(number)) => Some(self.sea.logbook().get(number as usize)?.change?.cell),
            _ => None,
        });
        if self.is_arriving {
            // The opening flight ends over the town, which may have come while the player was away.
            self.begin_arrival();
            place.into_iter().for_each(|cell| self.bring_into_sight(cell));
        } else if let Some(cell) = place.filter(|_| self.page.is_none()) {
            self.fly_to(cell);
        }
    }
}
