//! `routine`: Claude chooses the day's change, with the director as its safety net. `docs/routine.md` is its manual.

use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use ivyholm_game::words;
use ivyholm_keeper::chat::Answer;
use ivyholm_keeper::{Address, Cause, Failure, Key, Service, Tries, consult};
use ivyholm_world::{IslandId, Keeper, Orders, Post, Sea, TurnError};
use serde_json::json;

use crate::arguments::{Options, Routine, Usage};
use crate::posts;
use crate::reports::Report;
use crate::session::Session;

/// Another command holds the home for only a moment, and nobody is there to run a scheduled one again.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) fn run(options: &Options, routine: &Routine) -> anyhow::Result<Report> {
    let clash = || Usage("--all takes the turns of all your islands, so it cannot go with --island".into());
    ensure!(!routine.all || options.island.is_none(), clash());
    let (mut sea, island) = Session::open_within(options, PATIENCE)?.let_go();
    if !routine.all {
        return take_turn(options, routine, sea, island).map(|(report, _)| report);
    }
    let round = sea.todays_round();
    let is_theirs = |post: &&Post| sea.index_of(post.island).is_some_and(|index| is_players(&sea, index));
    let todays = sea.logbook().recent_posts().map(|(_, post)| post).filter(|post| post.round == round);
    let mut reports: Vec<_> = todays.filter(is_theirs).map(|post| report(&sea, post, Ending::TakenBefore)).collect();
    while sea.parts().is_open && sea.parts().round == round {
        let index = sea.turn();
        let (report, after) = take_turn(options, routine, sea, index)?;
        reports.push(report);
        sea = after;
    }
    let (texts, posts): (Vec<_>, Vec<_>) = reports.into_iter().map(|report| (report.text, report.json)).unzip();
    Ok(Report { text: texts.join("\n\n"), json: posts.into() })
}

fn is_players(sea: &Sea, index: usize) -> bool {
    sea.islands()[index].keeper == Keeper::Player
}

/// How a turn came to be taken.
enum Ending {
    /// By Claude, whose words may have been too long.
    Chosen {
        is_cut: bool,
    },
    /// By the director, for this reason.
    Fallback(String),
    TakenBefore,
}

fn report(sea: &Sea, post: &Post, ending: Ending) -> Report {
    let (island, Report { text, mut json }) = (sea.name_of(post.island), posts::report(sea, post));
    json["fallback"] = json!(null);
    json["taken_before"] = json!(false);
    match ending {
        Ending::Chosen { is_cut: false } => {}
        Ending::Chosen { is_cut: true } => eprintln!("ivyholm-cli: {}", words::answer_cut()),
        Ending::Fallback(reason) => {
            eprintln!("ivyholm-cli: the director chose for {island}, because {reason}");
            json["fallback"] = reason.into();
        }
        Ending::TakenBefore => {
            eprintln!("ivyholm-cli: {island} has already had its turn in Round {}, so nothing was done", post.round);
            json["taken_before"] = true.into();
        }
    }
    Report { text, json }
}

/// Takes one island's turn. `sea` is a copy, and the home is free whenever Claude is being waited for. Returns the sea
/// as the turn left it.
fn take_turn(options: &Options, routine: &Routine, sea: Sea, index: usize) -> anyhow::Result<(Report, Sea)> {
    let island = &sea.islands()[index];
    ensure!(is_players(&sea, index), "{} is a wild island, and the director takes its turns", island.name);
    let turn = Turn { options, seed: sea.parts().seed, island: island.id, round: sea.todays_round() };
    if let Some(post) = sea.logbook().find(turn.island, turn.round) {
        return Ok((report(&sea, post, Ending::TakenBefore), sea));
    }
    sea.may_take_turn(index).map_err(|error| refusal(&sea, &error))?;

    let service = service(routine)?;
    let commit = |Answer { orders, is_cut }| {
        let outcome = turn.commit(&orders, Ending::Chosen { is_cut });
        outcome.map_or_else(|error| Ok(Err(error)), |taken| taken.map(Ok))
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(consult(&service, &sea, index, commit));
    // A name that is still being looked up must not hold the command.
    runtime.shutdown_background();
    let Failure { cause, detail } = match outcome {
        Ok(taken) => return taken,
        Err(failure) => failure,
    };
    let wrong_setting = match cause {
        Cause::Illegal => return turn.leave_to_director(format!("Claude's second choice was refused too: {detail}")),
        Cause::Useless | Cause::RateLimit | Cause::Outage | Cause::Timeout | Cause::Offline => {
            return turn.leave_to_director(detail);
        }
        Cause::Key => "the key in ANTHROPIC_API_KEY was rejected".into(),
        Cause::Payment => "the key's account cannot pay for the request".into(),
        Cause::Model => format!("the model {:?} was not found. Check --model and ANTHROPIC_BASE_URL", routine.model),
        Cause::Redirect => "the service points elsewhere, and the key is not sent on. Check ANTHROPIC_BASE_URL".into(),
        Cause::Request => "the service refused the request".into(),
    };
    bail!("{wrong_setting} ({detail}). Today's turn is still open")
}

fn service(routine: &Routine) -> anyhow::Result<Service> {
    let key = std::env::var_os("ANTHROPIC_API_KEY").unwrap_or_default().to_string_lossy().into_owned();
    ensure!(!key.trim().is_empty(), "ANTHROPIC_API_KEY is not set. Set it, or use `auto`. Today's turn is still open");
    Ok(Service {
        key: Key::new(&key)
            .context("ANTHROPIC_API_KEY holds a character that no key has. Today's turn is still open")?,
        address: Address::from_environment()
            .context("ANTHROPIC_BASE_URL is not an address that starts with https:// or http://")?,
        model: routine.model.clone(),
        timeout: Duration::from_secs_f32(routine.timeout),
        tries: Tries::Several,
        tally: Box::new(drop),
    })
}

fn refusal(sea: &Sea, error: &TurnError) -> anyhow::Error {
    let hint = if matches!(error, TurnError::OutOfOrder(_)) { " `routine --all` takes each in its order." } else { "" };
    anyhow!("{}{hint}", words::refusal(sea, error))
}

/// The turn that Claude was asked about. Anything may have happened to the sea by the time that it answers.
struct Turn<'a> {
    options: &'a Options,
    seed: u64,
    island: IslandId,
    round: u32,
}

impl Turn<'_> {
    /// Takes the turn on the sea as it is now. The inner error is the rule's objection to the choice.
    fn commit(&self, orders: &Orders, ending: Ending) -> anyhow::Result<Result<(Report, Sea), String>> {
        let mut session = Session::open_within(self.options, PATIENCE)?;
        let sea = &mut session.sea;
        let index = sea.index_of(self.island).filter(|_| sea.parts().seed == self.seed);
        if let Some(post) = index.and(sea.logbook().find(self.island, self.round)) {
            return Ok(Ok((report(sea, post, Ending::TakenBefore), session.sea)));
        }
        let Some(index) = index.filter(|_| sea.todays_round() == self.round) else {
            bail!("the island was removed or its sea replaced while Claude was choosing, so nothing was done");
        };
        let post = match sea.take_turn(index, orders) {
            Ok(post) => post,
            Err(TurnError::Illegal(change, unmet)) => return Ok(Err(words::illegal(change, unmet))),
            Err(error) => return Err(refusal(sea, &error)),
        };
        session.save()?;
        Ok(Ok((report(&session.sea, &post, ending), session.sea)))
    }

    fn leave_to_director(&self, reason: String) -> anyhow::Result<(Report, Sea)> {
        self.commit(&Orders::default(), Ending::Fallback(reason))?.map_err(|objection| anyhow!(objection))
    }
}
