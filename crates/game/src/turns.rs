//! Taking the day's turn.

use ivyholm_grid::Cell;
use ivyholm_world::{Author, Change, Choice, Effect, IslandId, Mandatory, Optional, Orders, Sea, TurnError};

use crate::counsel::Counsel;
use crate::pages::Topic;
use crate::play::Play;
use crate::replay::Replay;
use crate::{Cue, Turn, errand, words};

/// A turn that has been taken, and is still to be shown.
pub(crate) struct Taken {
    pub post: usize,
    change: Option<Cell>,
    /// Land that rose besides.
    pub risen: Option<Cell>,
}

/// Takes the current island's turn, or tells the player why not. `counsel` is Claude's, if the change in hand came from it.
pub(crate) fn take(play: &mut Play, turn: Turn, in_hand: Option<Choice>, counsel: Option<&Counsel>) -> Option<Taken> {
    let counsel = counsel.filter(|_| !turn.auto);
    let orders = orders(play.sea(), turn, in_hand);
    let orders = orders.map(|orders| counsel.iter().fold(orders, |orders, counsel| counsel.signed(orders)));
    let taken = orders.and_then(|orders| take_on(play, play.sea().current(), &orders));
    let taken = taken.map_err(|error| play.outbox.refuse(words::refusal_in_days(play.document.sea(), &error))).ok()?;
    let island = play.sea().island().id;
    match in_hand {
        _ if counsel.is_some() => play.pages.drafts.drop_counsel(island),
        Some(choice) => play.pages.drafts.forget(island, choice.change),
        None => {}
    }
    Some(taken)
}

/// Takes any island's turn.
pub(crate) fn take_on(play: &mut Play, index: usize, orders: &Orders) -> Result<Taken, TurnError> {
    let (before, number) = (play.sea().islands().to_vec(), play.sea().logbook().len());
    let post = play.document.try_change(|sea| sea.take_turn(index, orders))?;
    let (island, change) = (&play.sea().islands()[index], post.change.map(|choice| choice.cell));
    let has_risen = |cell| island.ground(cell).is_land() && !before[index].ground(cell).is_land();
    let risen = island.grid().cells().find(|&cell| has_risen(cell) && Some(cell) != change);
    play.replay = (play.sea().logbook().len() > number + 1).then(|| Replay { before, next: number + 1 });
    Ok(Taken { post: number, change, risen })
}

impl Taken {
    pub(crate) fn show(self, play: &mut Play) {
        play.pages.show_page(None);
        play.pages.show_card(Topic::Turn { post: self.post, risen: self.risen });
        play.outbox.cue(Cue::Chime);
        if let Some(cell) = self.change.or(self.risen) {
            errand::begin(play);
            play.fly_to(cell);
        }
    }
}

fn orders(sea: &Sea, turn: Turn, in_hand: Option<Choice>) -> Result<Orders, TurnError> {
    // The island's own choice is spelled out too, so that what the player watches being made is new.
    let choice = in_hand.filter(|_| !turn.auto).or_else(|| sea.plan(sea.current()).suggestion);
    let by = if turn.auto { Author::Auto } else { Author::Player };
    let list = turn.list.map(usize::from);
    let mut orders = Orders { choice, by, lore: Some(turn.lore), list, ..Orders::default() };
    if !turn.order.is_empty() {
        let actions = turn.order.iter().map(|name| Mandatory::from_name(name));
        orders.order = actions.collect::<Option<_>>().ok_or(TurnError::BadOrder)?;
    }
    if let Some((old, new)) = turn.rewrite {
        let (old, new) = Effect::from_name(&old).zip(Effect::from_name(&new)).ok_or(TurnError::NoSuchEffect)?;
        orders.optional.push(Optional::Rewrite { list: list.unwrap_or(0), old, new });
    }
    if let Some((to, gift)) = turn.sail {
        let gift = Change::from_name(&gift).ok_or(TurnError::BadVoyage)?;
        orders.optional.push(Optional::Sail { to: IslandId(to), gift });
    }
    Ok(orders)
}
