//! `plan`, `apply`, `auto` and `rules`.

use anyhow::{Context, anyhow, bail};
use ivyholm_game::words;
use ivyholm_world::{Author, Change, Choice, Optional, Orders, TurnError, folded};
use serde_json::json;

use crate::arguments::{Options, Turn, Usage};
use crate::posts::{self, choice_json};
use crate::reports::Report;
use crate::session::{Session, find};

/// The text names so many cells of each change. The JSON names all.
const CELLS_SHOWN: usize = 8;

pub(crate) fn plan(session: &Session) -> Report {
    let (sea, index) = (&session.sea, session.island);
    let (plan, round, may) = (sea.plan(index), sea.coming_day(index).round, sea.may_take_turn(index));
    let mut lines = vec![format!("{}, Round {round}.", session.island().name)];
    lines.extend(may.as_ref().err().map(|error| words::refusal(sea, error)));
    lines.push(plan.suggestion.map_or("The director would have a quiet day.".into(), |choice| {
        format!("The director suggests: {} {}", choice.change.name(), choice.cell)
    }));
    for (change, cells) in &plan.changes {
        let shown: Vec<_> = cells.iter().take(CELLS_SHOWN).map(ToString::to_string).collect();
        let rest =
            if cells.len() > CELLS_SHOWN { format!(" and {} more", cells.len() - CELLS_SHOWN) } else { String::new() };
        lines.push(format!("  {:<11}{}{rest}", change.name(), shown.join(" ")));
    }
    lines.extend(plan.waiting.iter().map(|(change, waiting)| words::waiting(*change, waiting)));

    let changes = plan.changes.iter().map(|(change, cells)| json!({ "change": change.name(), "cells": cells.iter().map(|cell| cell.index()).collect::<Vec<_>>() }));
    let waiting = plan
        .waiting
        .iter()
        .map(|(change, waiting)| json!({ "change": change.name(), "reason": words::waiting(*change, waiting) }));
    let json = json!({
        "round": round,
        "open": may.is_ok(),
        "changes": changes.collect::<Vec<_>>(),
        "waiting": waiting.collect::<Vec<_>>(),
        "suggestion": choice_json(plan.suggestion),
    });
    Report { text: lines.join("\n"), json }
}

pub(crate) fn take(options: &Options, choice: Option<Choice>, by: Author, turn: Turn) -> anyhow::Result<Report> {
    let mut session = Session::open(options)?;
    let coming = session.sea.coming_day(session.island).round;
    if let Some(round) = turn.round.filter(|&round| round != coming) {
        let why = if round < coming { "has passed" } else { "has not begun" };
        bail!(
            "Round {round} {why}: this island's next turn is in Round {coming}. Nothing was changed. Run `plan` again"
        );
    }
    let lists = &session.island().lists.held;
    let list_called = |name: &String| {
        lists
            .iter()
            .position(|list| folded(list.name()) == folded(name))
            .with_context(|| format!("the island has no List called {name:?}"))
    };
    let list = turn.list.as_ref().map(list_called).transpose()?;
    let mut orders = Orders { choice, by, title: turn.title, lore: turn.lore, list, ..Orders::default() };
    if !turn.order.is_empty() {
        orders.order = turn.order;
    }
    if let [old, new] = turn.rewrite[..] {
        orders.optional.push(Optional::Rewrite { list: orders.list.unwrap_or(0), old, new });
    }
    if let [island, gift] = &turn.sail[..] {
        let gift = Change::from_name(gift)
            .filter(|gift| matches!(gift, Change::Tree | Change::Animal))
            .ok_or_else(|| Usage(format!("a voyage brings a tree or an animal, not {gift:?}")))?;
        orders.optional.push(Optional::Sail { to: session.sea.islands()[find(&session.sea, island)?].id, gift });
    }
    let post = session.sea.take_turn(session.island, &orders).map_err(|error| match error {
        TurnError::BadOrder => Usage(words::refusal(&session.sea, &error)).into(),
        _ => anyhow!(words::refusal(&session.sea, &error)),
    })?;
    session.save()?;
    Ok(posts::report(&session.sea, &post))
}

pub(crate) fn rules() -> Report {
    let sections: Vec<(String, Vec<String>)> = words::rulebook()
        .into_iter()
        .map(|card| (card.title, card.lines.into_iter().map(|line| line.text).collect()))
        .collect();
    Report {
        text: sections
            .iter()
            .map(|(title, lines)| format!("{title}\n  {}", lines.join("\n  ")))
            .collect::<Vec<_>>()
            .join("\n\n"),
        json: sections.iter().map(|(title, lines)| json!({ "title": title, "lines": lines })).collect(),
    }
}
