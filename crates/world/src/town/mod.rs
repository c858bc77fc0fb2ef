//! What an island makes of its player's town: it names places, wishes for things, and draws visitors.
//!
//! All of it follows from the sea's seed, the day and the player's edits. Nothing expires, and nothing is lost by staying
//! away. The twenty rules take no notice of any of it.

mod album;
mod almanac;
mod draft;
mod festivals;
mod nicknames;
mod perches;
mod places;
mod spot;
mod survey;
mod tidings;
mod visitors;
mod wish_kinds;
mod wishes;

pub use album::{Album, Exhibit};
pub(crate) use almanac::Almanac;
pub use almanac::Season;
pub use festivals::Festival;
use ivyholm_grid::Cell;
pub use nicknames::Dweller;
pub use perches::Perch;
pub use places::{Epithet, NamedPlace, Place, PlaceKind};
pub use tidings::{Happening, Tidings};
pub use visitors::{LastVisit, Visitor};
pub use wish_kinds::{Token, WishKind};
pub use wishes::{Granted, Way, Wish};

use crate::plain_text::{has_at_most, one_line};
use crate::{Day, Island, Keeper, Sea};

/// No wording of the logbook is heard again within so many days.
pub(crate) const FRESH_AFTER: u32 = 30;

/// What is kept of all that, for one island.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Town {
    /// Whether the player has told the director to build no more cottages.
    pub bans_cottages: bool,
    /// The Round whose anniversary it keeps.
    pub founded: Option<u32>,
    /// Its places, with some that are gone and may come back.
    pub places: Vec<Place>,
    /// How many it has ever had.
    pub places_named: u32,
    /// The open wishes, oldest first.
    pub wishes: Vec<Wish>,
    /// Those that were met, oldest first.
    pub granted: Vec<Granted>,
    /// How many have ever been made.
    pub wishes_made: u32,
    /// The Round in which each kind was last made or met.
    pub last_wished: Vec<(WishKind, u32)>,
    /// Today's visitor, and where it is.
    pub visit: Option<(Visitor, Cell)>,
    /// Each visitor that has been.
    pub last_visits: Vec<LastVisit>,
    /// Today's festival, and where it is held.
    pub festival: Option<(Festival, Cell)>,
    /// The last Round that began with a visitor, a wish or a festival.
    pub last_lively: u32,
    /// What the next post will tell of, besides new places.
    pub untold: Vec<Happening>,
    /// What the player calls some of those who live there.
    pub nicknames: Vec<(Dweller, String)>,
    /// What the player wishes Claude to make of it, in their own words. No code carries it.
    pub standing_wish: Option<String>,
}

impl Town {
    /// The most characters in a standing wish.
    pub const LONGEST_STANDING_WISH: usize = 300;
}

impl Island {
    /// Sets the standing wish, or with an empty one takes it away. One that is too long is refused.
    #[doc(hidden)]
    #[must_use]
    pub fn set_standing_wish(&mut self, wish: &str) -> bool {
        let fits = has_at_most(Town::LONGEST_STANDING_WISH, wish.trim());
        if fits {
            self.town.standing_wish = one_line(wish);
        }
        fits
    }
}

impl Sea {
    /// Call it after editing an island: it names new places and meets wishes, and says which. The island does the same
    /// by itself at dawn and at its turn.
    #[doc(hidden)]
    pub fn take_notice(&mut self, index: usize) -> Vec<Happening> {
        let (date, round) = (self.clock.today(), self.todays_round());
        let news = self.parts.islands[index].take_notice(date, round);
        self.parts.logbook.album.record_all(&news, date);
        news
    }

    /// The album, to add a discovery to.
    #[doc(hidden)]
    pub fn album_mut(&mut self) -> &mut Album {
        &mut self.parts.logbook.album
    }

    /// The dawn of a day, on every island that has a turn in it.
    pub(crate) fn wake_towns(&mut self) {
        let almanac = self.almanac();
        let arrival = self.parts.round.saturating_sub(self.clock.day);
        // Nobody has come yet, while a new sea's history is played.
        for index in (0..self.parts.islands.len()).filter(|_| almanac.month.is_some()) {
            let (day, island) = (self.coming_day(index), &mut self.parts.islands[index]);
            if island.timer.is_some() {
                island.wake(day, almanac, arrival);
                self.parts.logbook.album.record_all(&island.town.untold, almanac.date);
            }
        }
    }
}

impl Island {
    pub(crate) fn take_notice(&mut self, date: i64, round: u32) -> Vec<Happening> {
        if self.keeper == Keeper::Wild {
            return Vec::new();
        }
        let mut news = self.name_places(round);
        let met = self.grant_wishes(date, round);
        self.town.untold.extend(&met);
        news.extend(met);
        self.reseat_guests();
        news
    }

    /// `arrival` is the Round in which the player came to the sea.
    fn wake(&mut self, day: Day, almanac: Almanac, arrival: u32) {
        // Coming of age has few wordings, which take turns.
        let spacing = FRESH_AFTER / u32::from(Happening::WORDINGS_OF_GROWING_UP) + 1;
        if let Some(person) = day.round.is_multiple_of(spacing).then(|| self.let_a_child_grow_up(day)).flatten() {
            let wording = (day.round / spacing % u32::from(Happening::WORDINGS_OF_GROWING_UP)) as u8;
            self.town.untold.push(Happening::GrewUp { who: person.name, trade: person.kind, wording });
        }
        (self.town.visit, self.town.festival) = (None, None);
        if self.keeper == Keeper::Wild {
            return;
        }
        let founded = self.town.founded.unwrap_or_else(|| {
            let first_land = self.plots().filter(|(_, plot)| plot.ground.is_land()).map(|(_, plot)| plot.raised).min();
            first_land.unwrap_or(day.round).max(arrival)
        });
        self.town.founded = Some(founded);
        self.take_notice(almanac.date, day.round);
        self.drop_impossible_wishes();
        let news = self.hold_festival(day, almanac, founded).or_else(|| self.maybe_wish(day));
        if let Some(news) = news.or_else(|| self.receive_visitor(day, almanac)) {
            self.town.untold.push(news);
            self.town.last_lively = day.round;
        }
    }

    /// All that a turn's post has to tell. The first wish comes with the first people.
    pub(crate) fn take_happenings(&mut self, day: Day) -> Vec<Happening> {
        let first_wish = (self.keeper == Keeper::Player && self.town.wishes_made == 0).then(|| self.wish(day));
        self.town.untold.extend(first_wish.flatten());
        let mut happenings = self.tell_of_places(day.round);
        happenings.append(&mut self.town.untold);
        happenings.extend(happenings.is_empty().then(|| self.scene_at_a_place(day)).flatten());
        happenings
    }

    /// A visitor or a festival that has been built over moves aside, or ends if there is no room.
    fn reseat_guests(&mut self) {
        self.town.visit = self.town.visit.and_then(|(who, cell)| Some((who, who.perch().nearest(self, cell)?)));
        self.town.festival =
            self.town.festival.and_then(|(what, cell)| Some((what, what.perch().nearest(self, cell)?)));
    }
}
