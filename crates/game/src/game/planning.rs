//! The daily plan: choosing a change, seeing it in place, and taking the turn.

use ivyholm_grid::Cell;
use ivyholm_world::{
    Change, Choice, Effect, Island, IslandId, Mandatory, Optional, Orders, StructureKind, TurnError, Variety,
};

use super::Game;
use super::great_sea::Replay;
use crate::text::{plain, with};
use crate::{Card, Command, Cue, Event, InHand, Line, Named, Offer, PageName, PlanPage, Turn, cards, words};

/// A change that the player has taken up and not yet confirmed.
pub(super) struct Placing {
    pub choice: Choice,
    /// The variety that the player asked for, as against the one that the island would give.
    wanted: Option<Variety>,
    pub cells: Vec<Cell>,
    /// The island as it would be.
    pub preview: Island,
}

fn named(change: Change) -> Named {
    Named { name: change.name().into(), label: plain(&format!("change-{}", change.name())) }
}

impl Game {
    pub(super) fn choose(&mut self, name: Option<&str>) {
        self.revision += u64::from(self.in_hand.take().is_some());
        let index = self.sea.current();
        let Some(change) = name.and_then(Change::from_name).filter(|_| self.page == Some(PageName::Plan)) else {
            return;
        };
        if let Err(error) = self.sea.may_take_turn(index) {
            return self.remark(words::refusal(&self.sea, &error));
        }
        let (island, plan) = (self.sea.island(), self.sea.plan(index));
        if let Some((_, waiting)) = plan.waiting.iter().find(|(other, _)| *other == change) {
            return self.remark(words::waiting(change, waiting));
        }
        let suggested = plan.suggestion.filter(|choice| choice.change == change).map(|choice| choice.cell);
        let cell = suggested
            .or_else(|| island.best_place(change, self.sea.coming_day(index)))
            .or_else(|| change.rule().cells(island).first().copied());
        if let Some(cell) = cell {
            self.try_out(Choice::new(change, cell));
            self.fly_to(cell);
        }
    }

    pub(super) fn choose_variety(&mut self, name: Option<&str>) {
        if let Some(placing) = &self.in_hand {
            self.try_out(Choice { variety: name.and_then(Variety::from_name), ..placing.choice });
        }
    }

    /// Moves the change in hand to a cell.
    pub(super) fn place(&mut self, cell: Cell) {
        if let Some(placing) = &self.in_hand {
            let variety = placing.wanted.filter(|variety| variety.fits(self.sea.island(), cell));
            self.try_out(Choice { cell, variety, ..placing.choice });
        }
    }

    fn try_out(&mut self, wanted: Choice) {
        let mut preview = self.sea.island().clone();
        match preview.make(wanted, self.sea.coming_day(self.sea.current())) {
            Ok(choice) => {
                self.in_hand = Some(Placing {
                    choice,
                    wanted: wanted.variety,
                    cells: wanted.change.rule().cells(self.sea.island()),
                    preview,
                });
                (self.card, self.revision) = (None, self.revision + 1);
            }
            Err(unmet) => self.remark(words::illegal(wanted.change, unmet)),
        }
    }

    pub(super) fn take_turn(&mut self, turn: Turn) {
        self.go_home();
        let (index, before) = (self.sea.current(), self.sea.islands().to_vec());
        let first_post = self.sea.logbook().len();
        let post = match self.orders(turn).and_then(|orders| self.sea.take_turn(index, &orders)) {
            Ok(post) => post,
            Err(error) => return self.remark(words::refusal(&self.sea, &error)),
        };
        self.open(None);
        (self.replay, self.revision) = (None, self.revision + 1);
        let mut card = Card::of_text(words::title(&post), [words::lore(&post), words::deeds(&self.sea, &post)]);
        let island = self.sea.island();
        let risen = island
            .grid()
            .cells()
            .filter(|&cell| island.ground(cell).is_land() && !before[index].ground(cell).is_land());
        let risen = risen.into_iter().find(|&cell| post.change.is_none_or(|choice| choice.cell != cell));
        card.lines.extend(risen.map(|cell| Line::at(plain("turn-land-rose"), cell)));
        if self.sea.logbook().len() > first_post + 1 {
            card.lines.push(Line::doing(plain("turn-watch"), Command::Open(Some(PageName::Sea))));
            self.replay = Some(Replay::new(before, first_post + 1));
        }
        if let Some(next) = self.waiting_island() {
            card.lines.push(Line::doing(
                with("turn-next-island", [("island", self.sea.islands()[next].name.as_str().into())]),
                Command::Open(Some(PageName::Plan)),
            ));
        }
        self.card = Some(card);
        self.events.push(Event::Cue(Cue::Chime));
        post.change.map(|choice| choice.cell).or(risen).into_iter().for_each(|cell| self.fly_to(cell));
    }

    fn orders(&self, turn: Turn) -> Result<Orders, TurnError> {
        let in_hand = self.in_hand.as_ref().map(|placing| placing.choice);
        let choice = if turn.auto { None } else { in_hand.or_else(|| self.sea.plan(self.sea.current()).suggestion) };
        let list = turn.list.map(usize::from);
        let mut orders = Orders { choice, lore: Some(turn.lore), list, ..Orders::default() };
        if !turn.order.is_empty() {
            orders.order = turn
                .order
                .iter()
                .map(|name| Mandatory::from_name(name))
                .collect::<Option<_>>()
                .ok_or(TurnError::BadOrder)?;
        }
        if let Some((old, new)) = turn.rewrite {
            let (old, new) = Effect::from_name(&old).zip(Effect::from_name(&new)).ok_or(TurnError::NoSuchEffect)?;
            orders.optional.push(Optional::Rewrite { list: list.unwrap_or(0), old, new });
        }
        if let Some((to, gift)) = turn.sail {
            orders
                .optional
                .push(Optional::Sail { to: IslandId(to), gift: Change::from_name(&gift).ok_or(TurnError::BadVoyage)? });
        }
        Ok(orders)
    }

    pub(super) fn plan_page(&self) -> PlanPage {
        let (sea, island) = (&self.sea, self.sea.island());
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
        let in_hand = self.in_hand.as_ref().map(|Placing { choice, .. }| {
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
        PlanPage {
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
        }
    }
}
