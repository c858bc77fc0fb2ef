//! From the world's types to the saved ones of the current format, and back with every value checked.

mod island;
mod post;
mod town;

use ivyholm_grid::{Cell, Grid};
use ivyholm_world as world;
use ivyholm_world::Moment;

use crate::format::current::{Body, Clock, Island, Sea};

/// No true time is further from zero, and no true count is higher. Holding to these keeps the world's sums from overflowing.
const TIME_LIMIT: i64 = 1 << 48;
const DATE_LIMIT: i64 = 1 << 28;
const COUNT_LIMIT: i64 = 1 << 29;
/// Days are played as soon as they dawn, so few are ever due. Holding to this keeps a catch-up from lasting for ever.
const MOST_DAYS_DUE: i64 = 2 * 3660;

/// What is wrong with a save that parsed.
pub(crate) type Fault = &'static str;

/// A value a little past its limit is drawn back to it. Otherwise one just inside would be read, grow in play, and make
/// a save that is refused.
fn within(limit: i64, value: i64) -> Option<i64> {
    (-2 * limit..2 * limit).contains(&value).then(|| value.clamp(-limit, limit))
}

fn time(value: i64) -> Result<i64, Fault> {
    within(TIME_LIMIT, value).ok_or("a time is out of range")
}

fn date(value: i64) -> Result<i64, Fault> {
    within(DATE_LIMIT, value).ok_or("the date is out of range")
}

fn moment(value: i64) -> Result<Moment, Fault> {
    time(value).map(Moment)
}

fn count(value: u32) -> Result<u32, Fault> {
    within(COUNT_LIMIT, value.into()).map(|value| value as u32).ok_or("a count is out of range")
}

/// The game stores no control characters, but an imported file may come from anyone, and its text reaches a terminal.
fn plain(text: String) -> String {
    text.replace(world::steers, " ")
}

fn buildable(number: usize) -> Result<Cell, Fault> {
    let grid = Grid::organic();
    grid.cell(number).filter(|&cell| !grid.in_margin(cell)).ok_or("a cell lies outside the island")
}

fn named<T>(name: &str, from_name: fn(&str) -> Option<T>) -> Result<T, Fault> {
    from_name(name).ok_or("it names something unknown")
}

fn each<Saved, Live, All: FromIterator<Live>>(
    saved: Vec<Saved>,
    restore: impl Fn(Saved) -> Result<Live, Fault>,
) -> Result<All, Fault> {
    saved.into_iter().map(restore).collect()
}

impl Body {
    pub(crate) fn restore(self, mut logbook: world::Logbook) -> Result<world::Sea, Fault> {
        // An island takes far more room in memory than in a file, so the count is checked before any is made.
        if self.sea.islands.len() + self.sea.removed.len() + self.deleted.len() > world::Sea::MOST_ISLANDS_EVER {
            return Err("it holds too many islands");
        }
        for (id, name) in self.deleted {
            logbook.note_deleted(world::IslandId(id), name);
        }
        let exhibit = |(kind, name, day): (String, String, i64)| {
            Ok((named(&kind, world::town::Exhibit::from_name)?, name, date(day)?))
        };
        logbook.album.0 = each(self.album, exhibit)?;
        self.sea.restore(logbook)
    }
}

impl Sea {
    pub(crate) fn of(sea: &world::Sea) -> Self {
        let world::Clock { now, next_dawn, day, days_due, date, last_reading, furthest_reading } = sea.clock;
        let parts = sea.parts();
        // Jumps of the clock can come faster than their days are played, and what is written must be read again.
        let days_due = days_due.min(MOST_DAYS_DUE as u32);
        Self {
            seed: parts.seed,
            clock: Clock { now: now.0, next_dawn: next_dawn.0, day, days_due, date, last_reading, furthest_reading },
            last_seen: sea.last_seen.0,
            posts_seen: sea.posts_seen,
            round: parts.round,
            is_open: parts.is_open,
            current: parts.current,
            islands: parts.islands.iter().map(Island::of).collect(),
            removed: parts.removed.iter().map(Island::of).collect(),
            is_southern: sea.is_southern,
        }
    }

    fn restore(self, logbook: world::Logbook) -> Result<world::Sea, Fault> {
        let Clock { now, next_dawn, day, days_due, date, last_reading, furthest_reading } = self.clock;
        let clock = world::Clock {
            now: moment(now)?,
            next_dawn: moment(next_dawn)?,
            day: count(day)?,
            days_due: within(MOST_DAYS_DUE, days_due.into()).ok_or("too many days are due")? as u32,
            date: self::date(date)?,
            last_reading: last_reading.map(time).transpose()?,
            furthest_reading: time(furthest_reading)?,
        };
        let parts = world::SeaParts {
            seed: self.seed,
            round: count(self.round)?.max(2),
            is_open: self.is_open,
            current: self.current,
            islands: each(self.islands, Island::restore)?,
            removed: each(self.removed, Island::restore)?,
            logbook,
        };
        let mut sea = world::Sea::from_parts(clock, parts)?;
        sea.is_southern = self.is_southern;
        sea.last_seen = moment(self.last_seen)?;
        sea.posts_seen = self.posts_seen.min(sea.logbook().len());
        Ok(sea)
    }
}
