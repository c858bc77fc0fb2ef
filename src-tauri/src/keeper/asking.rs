//! One question to Claude, on tokio.

use std::time::Duration;

use ivyholm_game::Proposal;
use ivyholm_keeper::chat::Answer;
use ivyholm_keeper::{Address, Cause, Service, Tries, USUAL_MODEL, USUAL_TIMEOUT, check, consult, proposal};
use ivyholm_world::Sea;

use super::Keeper;
use super::ledger::Occasion;
use super::status::Trouble;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

pub(super) fn model() -> String {
    variable("IVYHOLM_MODEL").unwrap_or(USUAL_MODEL.into())
}

/// `None` if the variable holds something else than a number of seconds within bounds.
fn timeout() -> Option<Duration> {
    let seconds = variable("IVYHOLM_TIMEOUT").map_or(Some(USUAL_TIMEOUT), |seconds| seconds.parse().ok())?;
    (0.1..=3600.0).contains(&seconds).then(|| Duration::from_secs_f32(seconds))
}

impl Keeper {
    /// `sea` is a copy. The choice is legal on it, and the game checks it again on the sea as that has become.
    pub(super) async fn ask(&self, sea: Sea, index: usize, tries: Tries) -> Result<Proposal, Trouble> {
        let (turn, counter) = (Occasion::coming(&sea, index), self.clone());
        let tally = Box::new(move |more| {
            counter.change(|state| state.ledger.requests = state.ledger.requests.saturating_add_signed(more));
            let _ = counter.write_ledger();
        });
        let address = Address::from_environment().ok_or_else(|| Trouble::new("keeper-bad-address", ""))?;
        let timeout = timeout().ok_or_else(|| Trouble::new("keeper-bad-timeout", ""))?;
        let service = Service { address, key: self.key().await?, model: model(), timeout, tries, tally };

        // It is on the disk before anything is sent, so that no way of closing the app leads to asking twice.
        let was_asked = self.state().ledger.was_asked(turn);
        self.change(|state| state.ledger.note_asking(turn));
        self.write_ledger().map_err(|cause| Trouble::new("keeper-unrecorded", &cause))?;

        let take = |Answer { orders, is_cut }| {
            check(&sea.islands()[index], &orders)?;
            self.state().is_cut = is_cut;
            Ok(proposal(&sea, index, orders).expect("it has a choice"))
        };
        consult(&service, &sea, index, take).await.map_err(|failure| {
            log::info!("Claude did not choose: {:?}", failure.cause);
            if failure.cause == Cause::Offline && !was_asked {
                self.change(|state| state.ledger.forget_asking(turn));
            }
            Trouble::of(&failure)
        })
    }
}
