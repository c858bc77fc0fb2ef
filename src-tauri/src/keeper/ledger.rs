//! What this device remembers of asking Claude. It is apart from the sea, so that no import or backup can switch
//! requests on, or bring back a turn to be asked about twice. The key is not in it.

use std::path::Path;

use ivyholm_game::Proposal;
use ivyholm_save::HomeError;
use ivyholm_world::{Sea, calendar_date};
use serde::{Deserialize, Serialize};

const FILE: &str = "claude.json";

/// One turn of one island on one sea.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Occasion {
    pub seed: u64,
    pub island: u32,
    pub round: u32,
}

impl Occasion {
    pub(super) fn coming(sea: &Sea, index: usize) -> Self {
        Self { seed: sea.parts().seed, island: sea.islands()[index].id.0, round: sea.coming_day(index).round }
    }

    /// The island whose turn can be taken now, by its index.
    pub(super) fn open(sea: &Sea) -> Option<(usize, Self)> {
        sea.may_take_turn(sea.turn()).ok().map(|()| (sea.turn(), Self::coming(sea, sea.turn())))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    /// Whether the player has seen what is sent, and agreed.
    pub has_agreed: bool,
    /// Without this the keychain is left alone, since it may ask for a password.
    pub is_key_in_keychain: bool,
    /// The islands that Claude keeps, each as its sea's seed and its id.
    pub kept: Vec<(u64, u32)>,
    /// The latest turn of each island that Claude was asked about.
    asked: Vec<Occasion>,
    /// The one whose answer has yet to come.
    pub awaited: Option<Occasion>,
    /// The latest answer, which is offered again at each start for as long as its turn is open.
    pub answer: Option<(Occasion, Proposal)>,
    /// The year and the month that `requests` counts.
    month: (i16, i8),
    pub requests: u32,
}

impl Ledger {
    /// One that cannot be read has everything switched off.
    pub(super) fn read(home: &Path) -> Self {
        serde_json::from_slice(&ivyholm_save::as_utf8(&std::fs::read(home.join(FILE)).unwrap_or_default()))
            .unwrap_or_default()
    }

    pub(super) fn write(&self, home: &Path) -> Result<(), HomeError> {
        ivyholm_save::write_file(&home.join(FILE), &serde_json::to_vec_pretty(self).expect("it is plain data"))
    }

    /// Starts the count again in a new month, and says whether it did. `date` is in days since 1970.
    pub(super) fn turn_to(&mut self, date: i64) -> bool {
        let (year, month, _) = calendar_date(date);
        let is_new = std::mem::replace(&mut self.month, (year, month)) != (year, month);
        if is_new {
            self.requests = 0;
        }
        is_new
    }

    pub(super) fn was_asked(&self, turn: Occasion) -> bool {
        self.asked.contains(&turn)
    }

    pub(super) fn note_asking(&mut self, turn: Occasion) {
        self.asked.retain(|other| (other.seed, other.island) != (turn.seed, turn.island));
        self.asked.push(turn);
        self.awaited = Some(turn);
    }

    /// For a request that never left the device.
    pub(super) fn forget_asking(&mut self, turn: Occasion) {
        self.asked.retain(|other| *other != turn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_starts_again_each_month_and_a_damaged_ledger_is_off() {
        let (home, mut ledger) = (tempfile::tempdir().unwrap(), Ledger { has_agreed: true, ..Ledger::default() });
        let turn = Occasion { seed: u64::MAX, island: 1, round: 9 };
        ledger.turn_to(0);
        ledger.note_asking(turn);
        ledger.requests = 4;
        ledger.write(home.path()).unwrap();
        let mut ledger = Ledger::read(home.path());
        assert!(ledger.was_asked(turn) && !ledger.was_asked(Occasion { round: 10, ..turn }));
        assert_eq!([30, 31].map(|date| (ledger.turn_to(date), ledger.requests)), [(false, 4), (true, 0)]);

        std::fs::write(home.path().join(FILE), "{\"has_agreed\": tr").unwrap();
        assert!(!Ledger::read(home.path()).has_agreed);
    }
}
