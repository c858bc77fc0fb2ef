//! The Great Sea: islands that share one clock and take turns, one Round a day.

use ivyholm_grid::sort_by_number;

use crate::cell_flags::BOAT;
use crate::director::Brief;
use crate::plain_text::has_at_most;
use crate::town::Tidings;
use crate::{
    Change, Choice, Clock, Day, Effect, Island, IslandId, Keeper, Logbook, Mandatory, Moment, Optional, Orders, Plan,
    Post, Reading, TurnError,
};

/// Everything that is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Sea {
    /// The time.
    pub clock: Clock,
    /// When the player last had the game in front of them.
    pub last_seen: Moment,
    /// How many posts there were then.
    pub posts_seen: usize,
    /// Whether its lore, visitors and festivals keep the seasons of the southern hemisphere.
    pub is_southern: bool,
    pub(crate) parts: SeaParts,
}

/// The part of a [`Sea`] that only its own methods may change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeaParts {
    /// The number from which every random draw follows.
    pub seed: u64,
    /// The Round whose timers are set.
    pub round: u32,
    /// Whether that Round is today's. If not, its turns wait for tomorrow.
    pub is_open: bool,
    /// The islands. At least one is the player's, and at least one has a timer.
    pub islands: Vec<Island>,
    /// Islands that were removed, and can be brought back.
    pub removed: Vec<Island>,
    /// Which of the islands the player is on.
    pub current: usize,
    /// Every post.
    pub logbook: Logbook,
}

impl Sea {
    /// The most islands that a sea holds.
    pub const MOST_ISLANDS: usize = 19;
    /// The most that it ever has, those that were removed included.
    pub const MOST_ISLANDS_EVER: usize = 2000;

    /// A sea from what was stored of it, if that makes sense.
    pub fn from_parts(clock: Clock, parts: SeaParts) -> Result<Self, &'static str> {
        let sea = Self { last_seen: clock.now, posts_seen: parts.logbook.len(), is_southern: false, clock, parts };
        let SeaParts { islands, removed, current, logbook, .. } = &sea.parts;
        let named = islands.iter().chain(removed).map(|island| (island.id, &island.name));
        let named = named.chain(logbook.deleted_islands().iter().map(|(id, name)| (*id, name)));
        let mut ids: Vec<u32> = named.clone().map(|(id, _)| id.0).collect();
        sort_by_number(&mut ids, |&id| id.into());
        let is_known = |id: IslandId| (id.0 as usize) < ids.len();
        let faults = [
            (islands.len() > Self::MOST_ISLANDS, "it holds too many islands"),
            (
                *current >= islands.len() || !islands.iter().any(|island| island.keeper == Keeper::Player),
                "the player's island is missing",
            ),
            (!named.clone().all(|(_, name)| Island::may_keep_name(name)), "an island has a bad name"),
            (islands.iter().all(|island| island.timer.is_none()), "it is no island's turn"),
            (!ids.iter().copied().eq(0..ids.len() as u32), "its islands are misnumbered"),
            (islands.iter().chain(removed).any(|island| island.lists.held.is_empty()), "an island has no List"),
            (
                !logbook.recent_posts().all(|(_, post)| is_known(post.island) && is_known(post.next)),
                "a post names no island",
            ),
        ];
        match faults.into_iter().find(|&(holds, _)| holds) {
            Some((_, fault)) => Err(fault),
            None => Ok(sea),
        }
    }

    /// The seed, the Round, the islands and the logbook.
    pub fn parts(&self) -> &SeaParts {
        &self.parts
    }

    /// Every island.
    pub fn islands(&self) -> &[Island] {
        &self.parts.islands
    }

    /// Every island, to build on.
    pub fn islands_mut(&mut self) -> &mut [Island] {
        &mut self.parts.islands
    }

    /// Which of the islands the player is on.
    pub fn current(&self) -> usize {
        self.parts.current
    }

    /// The island that the player is on.
    pub fn island(&self) -> &Island {
        &self.parts.islands[self.parts.current]
    }

    /// The island that the player is on, to build on.
    pub fn island_mut(&mut self) -> &mut Island {
        &mut self.parts.islands[self.parts.current]
    }

    /// Every post.
    pub fn logbook(&self) -> &Logbook {
        &self.parts.logbook
    }

    /// [`Logbook::let_go_before`].
    #[doc(hidden)]
    pub fn let_go_of_posts_before(&mut self, number: usize) {
        self.parts.logbook.let_go_before(number);
    }

    /// Which of the islands has the turn: the lowest timer, with ties drawn at random.
    pub fn turn(&self) -> usize {
        let day = Day { seed: self.parts.seed, round: self.parts.round, ..Day::default() };
        let waiting =
            self.islands().iter().zip(0..).filter_map(|(island, index)| Some((island.timer?, day.lot(island), index)));
        waiting.min().expect("time is generated whenever every timer is spent").2
    }

    /// The Round that is being played today, or that has been.
    pub fn todays_round(&self) -> u32 {
        self.parts.round - u32::from(!self.parts.is_open)
    }

    /// Whether an island could take its turn now, and if not, why.
    pub fn may_take_turn(&self, index: usize) -> Result<(), TurnError> {
        let island = &self.parts.islands[index];
        match island.timer {
            Some(_) if self.parts.is_open && self.turn() == index => Ok(()),
            Some(_) if self.parts.is_open => Err(TurnError::OutOfOrder(self.parts.islands[self.turn()].id)),
            _ if self.logbook().find(island.id, self.todays_round()).is_some() => Err(TurnError::Taken),
            _ => Err(TurnError::NotYetRolled(self.coming_day(index).round)),
        }
    }

    /// The day of an island's coming turn.
    pub fn coming_day(&self, index: usize) -> Day {
        let has_timer = self.parts.islands[index].timer.is_some();
        let dawn = if has_timer && self.parts.is_open { self.clock.dawn() } else { self.clock.next_dawn };
        Day { seed: self.parts.seed, round: self.parts.round + u32::from(!has_timer), dawn }
    }

    /// The plan for an island's coming turn.
    pub fn plan(&self, index: usize) -> Plan {
        self.parts.islands[index].plan(self.coming_day(index))
    }

    /// Takes an island's turn, all or nothing. The wild islands that follow it take theirs at once.
    pub fn take_turn(&mut self, index: usize, orders: &Orders) -> Result<Post, TurnError> {
        self.may_take_turn(index)?;
        if orders.title.as_ref().is_some_and(|title| !has_at_most(Orders::LONGEST_TITLE, title)) {
            return Err(TurnError::LongTitle);
        }
        if orders.lore.as_ref().is_some_and(|lore| !has_at_most(Orders::LONGEST_LORE, lore)) {
            return Err(TurnError::LongLore);
        }
        if orders.order.len() != Mandatory::ALL.len()
            || !Mandatory::ALL.iter().all(|action| orders.order.contains(action))
        {
            return Err(TurnError::BadOrder);
        }
        let (before, day, almanac) = (self.parts.islands.clone(), self.coming_day(index), self.almanac());
        let mut attempt = || {
            let (mut post, tidings) =
                self.parts.islands[index].act(orders, (day, almanac), self.clock.now, Brief::Whole)?;
            orders.optional.iter().try_for_each(|&action| self.take_optional(index, action, day, true, &mut post))?;
            Ok((post, tidings))
        };
        let (post, tidings) = attempt().inspect_err(|_: &TurnError| self.parts.islands = before)?;
        let post = self.post(post, tidings).clone();
        self.play_wild_turns();
        Ok(post)
    }

    /// Plays up to `most` of the days that are due, so that a long catch-up can stop to show progress.
    pub fn play_days(&mut self, most: u32) {
        for _ in 0..most.min(self.clock.days_due) {
            self.play_day(Brief::Whole);
        }
    }

    /// Takes in a reading and plays every day that is due.
    pub fn catch_up(&mut self, reading: Reading) {
        self.clock.read(reading);
        self.play_days(u32::MAX);
    }

    /// Ends today, with the director taking every turn that is left, and begins tomorrow.
    pub(crate) fn play_day(&mut self, players_brief: Brief) {
        while self.parts.is_open {
            self.direct_turn(players_brief);
        }
        self.clock.begin_next_day();
        self.parts.is_open = true;
        self.wake_towns();
        self.play_wild_turns();
    }

    pub(crate) fn play_wild_turns(&mut self) {
        while self.parts.is_open && self.parts.islands[self.turn()].keeper == Keeper::Wild {
            self.direct_turn(Brief::Whole);
        }
    }

    /// If every timer is spent: each island rolls, and the next Round waits for its day.
    pub(crate) fn generate_time(&mut self) {
        if self.parts.islands.iter().all(|island| island.timer.is_none()) {
            self.parts.round += 1;
            self.parts.is_open = false;
            for index in 0..self.parts.islands.len() {
                self.roll_timer(index);
            }
        }
    }

    pub(crate) fn roll_timer(&mut self, index: usize) {
        let day = Day { seed: self.parts.seed, round: self.parts.round, ..Day::default() };
        let island = &mut self.parts.islands[index];
        island.timer = Some(1 + day.dice(island, "timer").below(100) as u8);
    }

    fn direct_turn(&mut self, players_brief: Brief) {
        let index = self.turn();
        let (day, is_wild) = (self.coming_day(index), self.parts.islands[index].keeper == Keeper::Wild);
        let brief = if is_wild { Brief::Whole } else { players_brief };
        let almanac = self.almanac();
        let (mut post, tidings) = self.parts.islands[index]
            .act(&Orders::default(), (day, almanac), day.dawn, brief)
            .expect("the director's own turn is legal");
        if let Some(action) = is_wild.then(|| self.whim(index, day)).flatten() {
            // A whim that the rules refuse is simply not acted on.
            let _ = self.take_optional(index, action, day, false, &mut post);
        }
        self.post(post, tidings);
    }

    /// The Optional Action that a wild island feels like today. It rewrites only one effect, so its land keeps rising.
    fn whim(&self, index: usize, day: Day) -> Option<Optional> {
        let (island, islands) = (&self.parts.islands[index], &self.parts.islands);
        let mut dice = day.dice(island, "whim");
        match dice.below(60) {
            0 => {
                let old = island.lists.held[0].effects()[0];
                let new = [Effect::Land0, Effect::Meadow, Effect::Rock, Effect::Tree, Effect::Animal][dice.below(5)];
                // A grown island has all the rock and trees that it wants.
                let new = if island.land() < crate::director::MOST_LAND * 2 / 3 { new } else { Effect::Land0 };
                Some(Optional::Rewrite { list: 0, old, new })
            }
            1 | 2 => {
                // Gifts wait until the other island has people to receive them.
                let to =
                    Some(&islands[dice.below(islands.len())]).filter(|other| !other.life().inhabitants.is_empty())?;
                Some(Optional::Sail { to: to.id, gift: [Change::Tree, Change::Animal][dice.below(2)] })
            }
            _ => None,
        }
    }

    /// With `insists`, a gift goes wherever its rule allows, even if the other island's director would rather not.
    fn take_optional(
        &mut self,
        index: usize,
        action: Optional,
        day: Day,
        insists: bool,
        post: &mut Post,
    ) -> Result<(), TurnError> {
        match action {
            Optional::Rewrite { list, old, new } => self.parts.islands[index].rewrite(list, old, new, day.round)?,
            Optional::Sail { to, gift } => {
                if self.parts.islands[index].count(BOAT) == 0
                    || post.optional.iter().any(|taken| matches!(taken, Optional::Sail { .. }))
                {
                    return Err(TurnError::NoBoat);
                }
                let is_voyage = to != post.island && matches!(gift, Change::Tree | Change::Animal);
                let other = self
                    .parts
                    .islands
                    .iter_mut()
                    .find(|other| is_voyage && other.id == to)
                    .ok_or(TurnError::BadVoyage)?;
                let cell = other.best_place(gift, day).or_else(|| gift.rule().cells(other).pop().filter(|_| insists));
                cell.and_then(|cell| other.make(Choice::new(gift, cell), day).ok())
                    .ok_or(TurnError::NoRoomForGift(gift))?;
            }
        }
        post.optional.push(action);
        Ok(())
    }

    fn post(&mut self, post: Post, tidings: Tidings) -> &Post {
        self.generate_time();
        let next = self.parts.islands[self.turn()].id;
        self.parts.logbook.album.record_all(&tidings.happenings, self.clock.today());
        self.parts.logbook.push_with(Post { date: self.clock.today(), next, ..post }, tidings);
        self.logbook().get(self.logbook().len() - 1).expect("a post was just added")
    }
}
