//! Claude as an island's keeper. The page says what is wanted, the game's thread shows it the sea, and all that waits
//! for a network, a keychain or a disk runs on tokio.

mod asking;
mod key;
mod keychain;
mod ledger;
mod status;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ivyholm_game::{Proposal, text, words};
use ivyholm_keeper::{Address, Key, Tries, first_request};
use ivyholm_world::{IslandId, Sea};
use ledger::{Ledger, Occasion};
use status::{KeyPlace, Trouble};
pub(crate) use status::{Query, Status, Wanted};
use tauri::async_runtime::{JoinHandle, spawn, spawn_blocking};
use tauri::ipc::Channel;

use crate::jobs::{Job, Jobs};

/// What the game's thread is to pass on.
pub(crate) enum News {
    Proposal(Proposal),
    Remark(String),
}

struct Question {
    turn: Occasion,
    /// Whether nobody asked, and so nobody is looking at Today.
    is_unasked: bool,
    task: JoinHandle<()>,
    answer: Option<Result<Proposal, Trouble>>,
}

#[derive(Default)]
struct State {
    ledger: Ledger,
    /// Once it has been entered or fetched.
    key: Option<Key>,
    /// Of the sea that was last seen.
    seed: Option<u64>,
    /// The player has asked about this turn, and the sea has yet to be seen.
    wanted: Option<(u32, u32)>,
    request_wanted: Option<u32>,
    request: Option<String>,
    question: Option<Question>,
    /// The turn that was last tried since the game was opened, though nothing may have been sent.
    tried: Option<Occasion>,
    trouble: Option<(Occasion, Trouble)>,
    /// Whether the latest answer's words were too long, until the player has been told.
    is_cut: bool,
    page: Option<Channel<Status>>,
}

struct Shared {
    home: PathBuf,
    jobs: Jobs,
    state: Mutex<State>,
    /// Held while the ledger is written, so that an older one never lands on a newer.
    writing: Mutex<()>,
}

#[derive(Clone)]
pub(crate) struct Keeper(Arc<Shared>);

impl Keeper {
    pub(crate) fn new(home: PathBuf, jobs: Jobs) -> Self {
        let mut ledger = Ledger::read(&home);
        let trouble = ledger.awaited.take().map(|turn| (turn, Trouble::new("keeper-interrupted", "")));
        Self(Arc::new(Shared {
            home,
            jobs,
            state: Mutex::new(State { ledger, trouble, ..State::default() }),
            writing: Mutex::default(),
        }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and tells the page and the game's thread.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        let outcome = change(&mut state);
        state.tell_page();
        self.0.jobs.pass(Job::MindKeeper);
        outcome
    }

    fn write_ledger(&self) -> Result<(), String> {
        let _writing = self.0.writing.lock();
        let ledger = self.state().ledger.clone();
        let written = ledger.write(&self.0.home).map_err(|cause| cause.to_string());
        written.inspect_err(|cause| log::warn!("what Claude was asked was not noted: {cause}"))
    }

    pub(crate) fn connect(&self, page: Channel<Status>) {
        self.change(|state| state.page = Some(page));
    }

    /// A phone opens the game again without starting it again.
    pub(crate) fn reopen(&self) {
        self.state().tried = None;
    }

    /// The error is for the player.
    pub(crate) async fn hear(&self, wanted: Wanted) -> Result<(), String> {
        match wanted {
            Wanted::About(query) => {
                self.0.jobs.pass(Job::QueryKeeper(query));
                return Ok(());
            }
            Wanted::Stop => self.change(State::stop),
            Wanted::Keep(island, is_kept) => self.change(|state| {
                let island = state.seed.map(|seed| (seed, island));
                state.ledger.kept.retain(|&other| Some(other) != island);
                state.ledger.kept.extend(island.filter(|_| is_kept));
            }),
            Wanted::Agree(key) => {
                self.take_key(&key).await?;
                self.change(|state| state.ledger.has_agreed = true);
            }
            Wanted::ForgetKey => {
                self.change(State::stop);
                self.forget_key().await?;
            }
        }
        let _ = self.write_ledger();
        Ok(())
    }

    /// The game's thread calls this in its turn, so that the sea then holds all that the player did before.
    pub(crate) fn queue(&self, query: Query) {
        self.change(|state| match query {
            Query::Ask(turn) => state.wanted = Some(turn).filter(|_| state.question.is_none()),
            Query::ShowRequest(island) => (state.request_wanted, state.request) = (Some(island), None),
        });
    }

    /// Looks at the sea as it is now: begins a question that is due, and hands over an answer that has come. It never waits.
    pub(crate) fn mind(&self, sea: &Sea) -> Option<News> {
        if sea.clock.days_due > 0 {
            return None;
        }
        let (state, open) = (&mut *self.state(), Occasion::open(sea));
        let is_open = |turn: Occasion| open.is_some_and(|(_, open)| open == turn);
        let is_first_look = state.seed.is_none();
        let mut has_changed = state.seed.replace(sea.parts().seed) != Some(sea.parts().seed);
        has_changed |= state.ledger.turn_to(sea.clock.date);
        has_changed |= state.trouble.take_if(|(turn, _)| !is_open(*turn)).is_some();
        let mut news =
            (is_first_look && state.trouble.is_some()).then(|| News::Remark(text::plain("keeper-interrupted")));

        if let Some(index) = state.request_wanted.take().and_then(|island| sea.index_of(IslandId(island))) {
            let (keeper, sea) = (self.clone(), sea.clone());
            spawn_blocking(move || {
                let request = format!("{:#}", first_request(&sea, index, &asking::model()));
                keeper.change(|state| state.request = Some(request));
            });
        }
        let answered = state.question.take_if(|question| question.answer.is_some());
        let is_unasked = answered.as_ref().is_some_and(|question| question.is_unasked);
        let from_before = state.ledger.answer.as_ref().filter(|(turn, _)| is_first_look && is_open(*turn));
        let answered = answered.and_then(|question| Some((question.turn, question.answer?)));
        if let Some((turn, answer)) = answered.or(from_before.map(|(turn, proposal)| (*turn, Ok(proposal.clone())))) {
            news = self.hand_over(state, (turn, answer), open.map(|(_, open)| open), is_unasked);
            has_changed = true;
            // The next question is about the sea that this answer leaves.
            self.0.jobs.pass(Job::MindKeeper);
        } else if state.question.is_none() {
            news = news.or(std::mem::take(&mut state.is_cut).then(|| News::Remark(words::answer_cut())));
            has_changed |= self.begin_if_due(state, sea, open);
            if state.question.as_ref().is_some_and(|question| question.is_unasked) {
                news = Some(News::Remark(text::plain("keeper-asking")));
            }
        }
        if has_changed {
            state.tell_page();
        }
        news
    }

    /// What the game is to hear of an answer about a turn, now that `open` is the turn that can be taken.
    fn hand_over(
        &self,
        state: &mut State,
        (turn, answer): (Occasion, Result<Proposal, Trouble>),
        open: Option<Occasion>,
        is_unasked: bool,
    ) -> Option<News> {
        match answer {
            _ if Some(turn.seed) != state.seed => None,
            Ok(proposal) => {
                // The player may now drop it, so at a later start it is only offered.
                state.ledger.answer = Some((turn, Proposal { takes_turn: false, ..proposal.clone() }));
                let keeper = self.clone();
                spawn_blocking(move || keeper.write_ledger());
                let takes_turn = proposal.takes_turn && state.ledger.kept.contains(&(turn.seed, turn.island));
                Some(News::Proposal(Proposal { takes_turn, ..proposal }))
            }
            Err(trouble) => {
                state.trouble = open.filter(|open| open.island == turn.island).map(|open| (open, trouble));
                (is_unasked && state.trouble.is_some()).then(|| News::Remark(text::plain("keeper-failed")))
            }
        }
    }

    /// Says whether the page has something to be told.
    fn begin_if_due(&self, state: &mut State, sea: &Sea, open: Option<(usize, Occasion)>) -> bool {
        // A game in the webview is seen through its saves, which may be a moment behind.
        let is_reached = |&mut (_, round): &mut (u32, u32)| round <= sea.todays_round();
        let wanted = state.wanted.take_if(is_reached);
        let Some((index, turn)) = open.filter(|_| state.ledger.has_agreed) else { return wanted.is_some() };
        let is_unasked = wanted != Some((turn.island, turn.round));
        let is_due = state.ledger.kept.contains(&(turn.seed, turn.island))
            && !state.ledger.was_asked(turn)
            && state.tried != Some(turn);
        if is_unasked && !is_due {
            return wanted.is_some();
        }
        let (keeper, sea) = (self.clone(), sea.clone());
        let task = spawn(async move {
            let answer = keeper.ask(sea, index, if is_unasked { Tries::One } else { Tries::Several }).await;
            let answer = answer.map(|proposal| Proposal { takes_turn: is_unasked, ..proposal });
            keeper.change(|state| {
                if let Some(question) = state.question.as_mut().filter(|question| question.turn == turn) {
                    state.ledger.answer =
                        answer.clone().ok().map(|proposal| (turn, proposal)).or(state.ledger.answer.take());
                    (question.answer, state.ledger.awaited) = (Some(answer), None);
                }
            });
            let _ = keeper.write_ledger();
        });
        (state.question, state.tried, state.trouble) =
            (Some(Question { turn, is_unasked, task, answer: None }), Some(turn), None);
        true
    }
}

impl State {
    fn stop(&mut self) {
        if let Some(Question { turn, task, .. }) = self.question.take() {
            task.abort();
            self.trouble = Some((turn, Trouble::new("keeper-stopped", "")));
        }
        (self.wanted, self.ledger.awaited) = (None, None);
    }

    fn tell_page(&self) {
        let Some(page) = &self.page else { return };
        let host = Address::from_environment().map(|address| address.host().to_owned()).unwrap_or_default();
        let in_keychain = self.ledger.is_key_in_keychain.then_some(KeyPlace::Kept);
        let _ = page.send(Status {
            labels: text::app_labels(),
            has_agreed: self.ledger.has_agreed,
            key: in_keychain.or(self.key.as_ref().map(|_| KeyPlace::ThisRun)),
            kept: self
                .ledger
                .kept
                .iter()
                .filter(|(seed, _)| Some(*seed) == self.seed)
                .map(|&(_, island)| island)
                .collect(),
            is_asking: self.question.is_some() || self.wanted.is_some(),
            trouble: self.trouble.as_ref().map(|(_, trouble)| trouble.clone()),
            recipient: text::with("keeper-recipient", [("host", host.into()), ("model", asking::model().into())]),
            count: text::with("keeper-count", [("count", self.ledger.requests.into())]),
            request: self.request.clone(),
        });
    }
}
