//! Claude's choice, from when it comes until it is taken or dropped. Anything may have happened while it was made.

use ivyholm_world::{Author, Change, Choice, IslandId, Orders, Post, Sea, Variety};

use crate::modes::{Mode, ModeName};
use crate::pages::{SidePage, Topic};
use crate::play::Play;
use crate::text::{plain, with};
use crate::{Command, Cue, Line, Proposal, commands, turns, words};

/// It waits from day to day, for as long as the game runs.
#[derive(Clone)]
pub(crate) struct Counsel {
    pub island: IslandId,
    round: u32,
    pub choice: Choice,
    pub title: String,
    pub lore: String,
}

impl Counsel {
    fn of(sea: &Sea, proposal: Proposal) -> Option<Self> {
        let (change, cell) = (Change::from_name(&proposal.change)?, sea.island().grid().cell(proposal.cell.into())?);
        let choice = Choice { change, cell, variety: proposal.variety.as_deref().and_then(Variety::from_name) };
        let Proposal { occasion: (island, round), title, lore, .. } = proposal;
        Some(Self { island: IslandId(island), round, choice, title, lore })
    }

    /// Why it cannot be taken as it was meant.
    pub(crate) fn hindrance(&self, sea: &Sea) -> Option<String> {
        let (index, Choice { change, cell, variety }) = (sea.index_of(self.island)?, self.choice);
        if sea.coming_day(index).round != self.round {
            return Some(plain(if sea.todays_round() == self.round {
                "counsel-turn-taken"
            } else {
                "counsel-midnight"
            }));
        }
        let unmet = change.rule().check(&sea.islands()[index], cell, variety).err()?;
        Some(with("counsel-place-gone", [("why", words::illegal(change, unmet).into())]))
    }

    pub(crate) fn lines(&self, sea: &Sea) -> Vec<Line> {
        let change = plain(&format!("change-{}", self.choice.change.name()));
        let (key, is_open) = match sea.may_take_turn(sea.current()) {
            Ok(()) => ("counsel-waits", true),
            Err(_) => ("counsel-drop", false),
        };
        let way_on = Line::doing(with(key, [("change", change.into())]), Command::TryProposal(is_open));
        self.hindrance(sea).map(Line::plain).into_iter().chain([way_on]).collect()
    }

    /// The same orders, with its words and its mark.
    pub(crate) fn signed(&self, orders: Orders) -> Orders {
        Orders { by: Author::Routine, title: Some(self.title.clone()), ..orders }
    }
}

pub(crate) fn receive(proposal: Proposal, mode: &mut Mode, play: &mut Play) -> Option<()> {
    let (takes_turn, counsel) = (proposal.takes_turn, Counsel::of(play.sea(), proposal)?);
    let Some(index) = play.sea().index_of(counsel.island) else {
        play.outbox.remark(plain("post-island-gone"));
        return None;
    };
    let (hindrance, island) = (counsel.hindrance(play.sea()), play.sea().islands()[index].name.clone());
    let is_here = index == play.sea().current() && play.is_at_home() && mode.name() == ModeName::Building;
    // A player who is placing a change of their own is not overruled.
    if takes_turn && hindrance.is_none() && mode.name() != ModeName::Placing {
        let orders = Orders { choice: Some(counsel.choice), lore: Some(counsel.lore.clone()), ..Orders::default() };
        if let Ok(taken) = turns::take_on(play, index, &counsel.signed(orders)) {
            let title = words::title(play.sea(), play.sea().logbook().get(taken.post)?);
            let is_free = !play.pages.has_card() && matches!(play.pages.open(), None | Some(SidePage::Plan));
            if is_here && is_free && play.pages.open().is_some() {
                taken.show(play);
            } else if is_here && is_free {
                // The player may be building, so the camera stays where it is.
                play.pages.show_card(Topic::Turn { post: taken.post, risen: taken.risen });
                play.outbox.cue(Cue::Chime);
            } else {
                play.outbox.remark(with("counsel-kept", [("island", island.into()), ("title", title.into())]));
            }
            return Some(());
        }
    }
    play.pages.drafts.advise(counsel);
    play.pages.work_out_again();
    match (is_here && matches!(play.pages.open(), Some(SidePage::Plan)), hindrance) {
        (true, None) => commands::carry_out(Command::TryProposal(true), mode, play),
        (true, Some(_)) => {}
        (false, _) => play.outbox.remark(with("counsel-came", [("island", island.into())])),
    }
    Some(())
}

/// Today's post, if Claude's choice made it.
pub(crate) fn todays_post(sea: &Sea) -> Option<Line> {
    let is_it =
        |post: &Post| (post.island, post.round, post.by) == (sea.island().id, sea.todays_round(), Author::Routine);
    let (number, post) = sea.logbook().recent_posts().find(|(_, post)| is_it(post))?;
    let told = [("title", words::title(sea, post).into()), ("lore", words::lore(sea, post).into())];
    Some(Line::doing(with("counsel-taken", told), Command::ShowPost(number as u32)))
}
