//! The daily plan: what can be done today, and what everything else waits for.

use ivyholm_grid::{Cell, mix, sort_by_number};
use ivyholm_world::{Change, Choice, Effect, Mandatory, Plan, Sea, StructureKind, TurnError};

use super::drafts::{Drafts, occasion};
use super::{cards, town};
use crate::counsel::{Counsel, todays_post};
use crate::text::{plain, with};
use crate::{Command, InHand, Line, Motif, Named, Offer, Page, PlanPage, Turn, words};

/// So many changes are offered as pictures.
const PICTURED: usize = 3;

fn named(change: Change) -> Named {
    Named { name: change.name().into(), label: plain(&format!("change-{}", change.name())) }
}

/// Where a legal change is first shown.
pub(crate) fn offered_place(sea: &Sea, plan: &Plan, change: Change) -> Option<Cell> {
    let suggested = plan.suggestion.filter(|choice| choice.change == change).map(|choice| choice.cell);
    let best = || sea.island().best_place(change, sea.coming_day(sea.current()));
    suggested.or_else(best).or_else(|| change.rule().cells(sea.island()).first().copied())
}

/// The changes to picture: the suggestion, any that has lore waiting, and then what is rare or alive before mere ground.
/// Among equals they take turns from day to day.
fn pictured(sea: &Sea, plan: &Plan, drafts: &Drafts) -> Vec<Change> {
    use Change::*;
    let (island, day) = (sea.island(), sea.coming_day(sea.current()));
    let rank = |&change: &Change| match change {
        _ if plan.suggestion.is_some_and(|choice| choice.change == change) => 0,
        _ if drafts.lore(island.id, change).is_some() => 1,
        _ if island.best_place(change, day).is_none() => 5,
        Harbour | Lighthouse | Library | Windmill | Market => 2,
        Land | Meadow | Rock | Path => 4,
        _ => 3,
    };
    let lot = |change: Change| (mix(day.round.into(), change as u64) % 1000) as i64;
    let mut ranked: Vec<_> =
        plan.changes.iter().map(|(change, _)| (rank(change) * 1000 + lot(*change), *change)).collect();
    sort_by_number(&mut ranked, |&(rank, _)| rank);
    ranked.into_iter().take(PICTURED).map(|(_, change)| change).collect()
}

fn status(sea: &Sea, plan: &Plan) -> Vec<Line> {
    let may = sea.may_take_turn(sea.current());
    let text = match &may {
        Ok(()) => plain(if plan.suggestion.is_some() { "plan-open" } else { "plan-quiet" }),
        Err(error) => words::refusal_in_days(sea, error),
    };
    let way_on = match may {
        Ok(()) => None,
        Err(TurnError::OutOfOrder(first)) => {
            Some(Line::doing(with("turn-go-first", [("island", sea.name_of(first).into())]), Command::GoToTurn))
        }
        Err(_) => cards::open_turn(sea),
    };
    // With the turn taken, they are what is left to do today.
    let wishes = sea.island().open_wishes().filter(|_| may.is_err()).map(|wish| town::wish_line(sea.island(), wish));
    let onward = way_on.into_iter().chain(wishes).chain(cards::grown(sea.island()));
    [Line::plain(text)].into_iter().chain(todays_post(sea)).chain(onward).collect()
}

fn offers(sea: &Sea, plan: &Plan, drafts: &Drafts, pictured: &[Change]) -> Vec<Offer> {
    let island = sea.island();
    let picture = |change: Change| {
        let left = drafts.choice(island.id, change).filter(|left| change.rule().check(island, left.cell, None).is_ok());
        let cell = left.map(|left| left.cell).or_else(|| offered_place(sea, plan, change))?;
        Some(Motif { change: Some(change.name().into()), ..Motif::of_cell(sea, occasion(sea).1, cell) })
    };
    let rest = plan.changes.iter().map(|&(change, _)| change).filter(|change| !pictured.contains(change));
    let offer = |change: Change| Offer {
        change: named(change),
        about: plain(&format!("does-{}", change.name())),
        is_suggested: plan.suggestion.is_some_and(|choice| choice.change == change),
        has_lore: drafts.lore(island.id, change).is_some(),
        picture: Some(change).filter(|change| pictured.contains(change)).and_then(picture),
    };
    pictured.iter().copied().chain(rest).map(offer).collect()
}

fn held(sea: &Sea, choice: Choice, counsel: Option<&Counsel>) -> InHand {
    let (island, cells) = (sea.island(), choice.change.rule().cells(sea.island()));
    let fitting =
        choice.change.varieties().into_iter().filter(|kind| cells.iter().any(|&cell| kind.fits(island, cell)));
    InHand {
        change: named(choice.change),
        varieties: fitting.map(|kind| Named { name: kind.name().into(), label: words::noun(kind.name()) }).collect(),
        variety: choice.variety.map(|variety| variety.name().into()),
        title: counsel.map(|counsel| counsel.title.clone()),
    }
}

/// `in_hand` is the change that is being placed, and `counsel` is given if that is Claude's.
pub(crate) fn plan(sea: &Sea, drafts: &Drafts, in_hand: Option<Choice>, counsel: Option<&Counsel>) -> Page {
    let (island, plan, is_open) = (sea.island(), sea.plan(sea.current()), sea.may_take_turn(sea.current()).is_ok());
    let pictured = if is_open && in_hand.is_none() { pictured(sea, &plan, drafts) } else { Vec::new() };
    let effects = |effects: &[Effect]| {
        effects.iter().map(|&effect| Named { name: effect.name().into(), label: words::effect(effect) }).collect()
    };
    let has_boat = island.structures(StructureKind::Boat).next().is_some();
    let ports = sea.islands().iter().filter(|other| has_boat && other.id != island.id);
    let turn = drafts.turn(sea, in_hand.map(|choice| choice.change));
    Page::Plan(Box::new(PlanPage {
        occasion: occasion(sea),
        status: status(sea, &plan),
        turn: Turn { lore: counsel.map_or(turn.lore, |counsel| counsel.lore.clone()), ..turn },
        is_open,
        offers: offers(sea, &plan, drafts, &pictured),
        waiting: plan.waiting.iter().map(|(change, waiting)| words::waiting(*change, waiting)).collect(),
        in_hand: in_hand.map(|choice| held(sea, choice, counsel)),
        actions: Mandatory::ALL
            .iter()
            .map(|action| Named { name: action.name().into(), label: plain(&format!("step-{}", action.name())) })
            .collect(),
        lists: island.lists.held.iter().map(|list| (list.name().to_owned(), effects(list.effects()))).collect(),
        effects: effects(if island.lists.rewrite_wait(occasion(sea).1) == 0 { Effect::ALL } else { &[] }),
        ports: ports.map(|other| (other.id.0, other.name.clone())).collect(),
        standing_wish: island.town.standing_wish.clone().unwrap_or_default(),
        counsel: drafts.counsel(island.id).map(|counsel| counsel.lines(sea)).unwrap_or_default(),
        bad_answer: drafts.bad_answer.clone().filter(|(then, _)| *then == occasion(sea)).map(|(_, why)| why),
    }))
}
