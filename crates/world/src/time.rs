//! The two kinds of time: what a device's clock reads, and how much has passed on the sea.

use std::str::FromStr;

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;

/// A point in a sea's own time, in seconds since its founding. It never runs backward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Moment {
    /// The time from `earlier` to this moment, or none if it is not earlier.
    pub fn since(self, earlier: Moment) -> Age {
        Age(self.0.saturating_sub(earlier.0).max(0))
    }

    /// The moment that lies `age` after this one.
    pub fn after(self, age: Age) -> Moment {
        Moment(self.0 + age.0)
    }
}

/// A length of time in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Age(pub i64);

impl Age {
    /// So many minutes.
    pub const fn minutes(count: i64) -> Self {
        Self(count * 60)
    }

    /// So many hours.
    pub const fn hours(count: i64) -> Self {
        Self::minutes(count * 60)
    }

    /// So many days of 24 hours.
    pub const fn days(count: i64) -> Self {
        Self::hours(count * 24)
    }
}

/// What a device's clock says. It may be wrong, and may go backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Seconds since 1970 began in UTC.
    pub unix: i64,
    /// Seconds by which the local time zone is ahead of UTC.
    pub offset: i32,
}

impl Reading {
    /// What a clock in `zone` reads at `instant`.
    pub fn in_zone(instant: Timestamp, zone: &TimeZone) -> Self {
        Self { unix: instant.as_second(), offset: zone.to_offset(instant).seconds() }
    }

    /// The local date, in days since 1970 began.
    pub fn date(self) -> i64 {
        (self.unix + i64::from(self.offset)).div_euclid(Age::days(1).0)
    }

    /// What the same clock reads `age` later.
    pub fn after(self, age: Age) -> Self {
        Self { unix: self.unix + age.0, ..self }
    }
}

/// A date in days since 1970, as year, month and day.
pub fn calendar_date(date: i64) -> (i16, i8, i8) {
    let instant = Timestamp::from_second(date.saturating_mul(Age::days(1).0)).unwrap_or(Timestamp::MAX);
    let date = TimeZone::UTC.to_datetime(instant).date();
    (date.year(), date.month(), date.day())
}

/// Text that is not an RFC 3339 time.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a time with an offset, such as 2027-03-14T09:30:00+01:00")]
pub struct ReadingError(String);

impl FromStr for Reading {
    type Err = ReadingError;

    /// Reads RFC 3339, whose offset is taken as the local time zone.
    fn from_str(text: &str) -> Result<Self, ReadingError> {
        let parse = || {
            let offset = Pieces::parse(text.trim()).ok()?.to_numeric_offset()?;
            Some(Self::in_zone(text.trim().parse().ok()?, &TimeZone::fixed(offset)))
        };
        parse().ok_or_else(|| ReadingError(text.to_owned()))
    }
}
