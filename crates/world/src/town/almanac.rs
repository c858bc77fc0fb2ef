//! The time of year on a sea.

use crate::{Moment, Sea, calendar_date};

named_enum! {
    /// Three whole months. In the north, winter is from December to February.
    pub enum Season { Winter = "winter", Spring = "spring", Summer = "summer", Autumn = "autumn" }
}

#[derive(Clone, Copy)]
pub(crate) struct Almanac {
    /// In days since 1970.
    pub date: i64,
    /// The northern month with this weather, from 1. There is none until the day after the player's arrival: their
    /// hemisphere is not known before, and their first sitting is in leaf whatever the date.
    pub month: Option<i8>,
    pub calendar_month: i8,
    pub day_of_month: i8,
}

impl Almanac {
    pub(crate) fn season(self) -> Option<Season> {
        self.month.map(|month| Season::ALL[month as usize % 12 / 3])
    }

    /// How many years it is to the day since a date, if it is a whole number. A leap day is kept on the day before.
    pub(crate) fn years_since(self, date: i64) -> Option<i16> {
        let [(then, day_then), (now, day_now)] =
            [date, self.date].map(calendar_date).map(|(year, month, day)| (year, (month, day)));
        let kept_on = if day_then == (2, 29) { (2, 28) } else { day_then };
        (day_now == kept_on && now > then).then(|| now - then)
    }
}

impl Sea {
    pub(crate) fn almanac(&self) -> Almanac {
        let date = self.clock.today();
        let (_, calendar_month, day_of_month) = calendar_date(date);
        let month = if self.is_southern { (calendar_month + 5) % 12 + 1 } else { calendar_month };
        Almanac { date, month: (self.clock.dawn() > Moment::default()).then_some(month), calendar_month, day_of_month }
    }
}
