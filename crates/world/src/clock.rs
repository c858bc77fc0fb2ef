//! Turns the readings of a clock that cannot be trusted into ages and days that only go forward.

use crate::{Age, Moment, Reading};

/// 2020 began here. An earlier reading comes from a flat battery.
const EARLIEST_BELIEVABLE: i64 = 1_577_836_800;
/// A clock that falls further behind than this was fast and has been corrected.
const LONGEST_WAIT: Age = Age::hours(48);
const LONG_JUMP: Age = Age::days(30);
const MOST_DAYS_AT_ONCE: i64 = 3660;

/// A sea's sense of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The present. All ages are measured against it.
    pub now: Moment,
    /// When the next day to be played begins. It moves on by whole days, whatever the time zone does, so that a turn
    /// has the same time however late it is computed.
    pub next_dawn: Moment,
    /// How many days have been played since the founding.
    pub day: u32,
    /// Days that have dawned and wait to be played.
    pub days_due: u32,
    /// The newest local date that has dawned, in days since 1970.
    pub date: i64,
    /// The last believable reading in Unix seconds, or `None` if there has never been one.
    pub last_reading: Option<i64>,
    /// The furthest reading since the clock was last corrected, so that small steps back add up.
    pub furthest_reading: i64,
}

/// What one reading did to a [`Clock`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// The age that it added.
    pub age: Age,
    /// The days that dawned.
    pub days: u32,
}

impl Clock {
    /// A clock whose sea is founded at this reading.
    pub fn starting(reading: Reading) -> Self {
        let mut clock = Self { date: reading.date(), ..Self::default() };
        clock.find_dawn(reading);
        clock.read(reading);
        clock
    }

    /// Whether this reading is so far ahead that a backup should be kept before it is believed.
    pub fn would_jump(&self, reading: Reading) -> bool {
        self.last_reading.is_some_and(|last| reading.unix - last > LONG_JUMP.0)
    }

    /// Whether this reading is so far back that the clock must have been fast, and its date will be taken as today's.
    pub fn would_correct(&self, reading: Reading) -> bool {
        self.last_reading.is_some()
            && reading.unix >= EARLIEST_BELIEVABLE
            && self.furthest_reading - reading.unix > LONGEST_WAIT.0
    }

    /// Takes in a reading. Ages follow at once; new days are added to [`Clock::days_due`].
    pub fn read(&mut self, reading: Reading) -> Passage {
        if reading.unix < EARLIEST_BELIEVABLE {
            return Passage::default();
        }
        let is_corrected = self.would_correct(reading);
        let Some(last) = self.last_reading.replace(reading.unix).filter(|_| !is_corrected) else {
            self.date = reading.date();
            self.furthest_reading = reading.unix;
            self.find_dawn(reading);
            return Passage::default();
        };
        let age = Age((reading.unix - last).clamp(0, Age::days(MOST_DAYS_AT_ONCE).0));
        let days = (reading.date() - self.date).clamp(0, MOST_DAYS_AT_ONCE) as u32;
        self.now = self.now.after(age);
        self.days_due += days;
        self.date = self.date.max(reading.date());
        self.furthest_reading = self.furthest_reading.max(reading.unix);
        if age.0 != reading.unix - last {
            self.find_dawn(reading);
        }
        Passage { age, days }
    }

    /// When the day being played began. A turn reads and stamps ages at this moment.
    pub fn dawn(&self) -> Moment {
        self.next_dawn.after(Age::days(-1))
    }

    /// The date of the day being played, in days since 1970.
    pub fn today(&self) -> i64 {
        self.date - i64::from(self.days_due)
    }

    pub(crate) fn begin_next_day(&mut self) {
        self.days_due -= 1;
        self.day += 1;
        self.next_dawn = self.next_dawn.after(Age::days(1));
    }

    /// Ties midnight to the sea's time anew, after the two have come apart.
    fn find_dawn(&mut self, reading: Reading) {
        self.next_dawn = self.now.after(Age(Age::days(self.today() + 1).0 - reading.unix - i64::from(reading.offset)));
    }
}
