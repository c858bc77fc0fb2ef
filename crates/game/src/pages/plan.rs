//! The daily plan: what can be done today, and what everything else waits for.

use ivyholm_grid::Cell;
use ivyholm_world::{Change, Choice, Effect, Mandatory, Sea, StructureKind};

use super::cards;
use crate::text::{plain, with};
use crate::{Card, InHand, Named, Offer, Page, PlanPage, words};

fn named(change: Change) -> Named {
    Named { name: change.name().into(), label: plain(&format!("change-{}", change.name())) }
}

/// `in_hand` is the change that is being placed.
pub(crate) fn plan(sea: &Sea, in_hand: Option<Choice>) -> Page {
    let island = sea.island();
    let (plan, round, may) =
        (sea.plan(sea.current()), sea.coming_day(sea.current()).round, sea.may_take_turn(sea.current()));
    let status = match &may {
        Ok(()) => plain(if plan.suggestion.is_some() { "plan-open" } else { "plan-quiet" }),
        Err(error) => words::refusal(sea, error),
    };
    let mut heading = Card::of_text(with("plan-round", [("round", round.into())]), [status]);
    heading.lines.extend(cards::grown(island));
    let offer = |(change, cells): &(Change, Vec<Cell>)| Offer {
        change: named(*change),
        about: with(
            "plan-offer",
            [("does", plain(&format!("does-{}", change.name())).into()), ("count", cells.len().into())],
        ),
        is_suggested: plan.suggestion.is_some_and(|choice| choice.change == *change),
    };
    let in_hand = in_hand.map(|choice| {
        let fitting = choice.change.varieties().into_iter().filter(|variety| variety.fits(island, choice.cell));
        InHand {
            change: named(choice.change),
            varieties: fitting
                .map(|variety| Named { name: variety.name().into(), label: words::noun(variety.name()) })
                .collect(),
            variety: choice.variety.map(|variety| variety.name().into()),
        }
    });
    let names = |effects: &[Effect]| effects.iter().map(|effect| effect.name().to_owned()).collect();
    let has_boat = island.structures(StructureKind::Boat).next().is_some();
    Page::Plan(Box::new(PlanPage {
        heading,
        is_open: may.is_ok(),
        offers: plan.changes.iter().map(offer).collect(),
        waiting: plan.waiting.iter().map(|(change, waiting)| words::waiting(*change, waiting)).collect(),
        in_hand,
        actions: Mandatory::ALL
            .iter()
            .map(|action| Named { name: action.name().into(), label: plain(&format!("action-{}", action.name())) })
            .collect(),
        lists: island.lists.held.iter().map(|list| (list.name().to_owned(), names(list.effects()))).collect(),
        effects: names(if island.lists.rewrite_wait(round) == 0 { Effect::ALL } else { &[] }),
        ports: sea
            .islands()
            .iter()
            .filter(|other| has_boat && other.id != island.id)
            .map(|other| (other.id.0, other.name.clone()))
            .collect(),
    }))
}
