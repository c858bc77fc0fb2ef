//! How someone's day goes. It is cut into short spells, and in each they go to one of their haunts and stay there.

use ivyholm_world::{Reading, Trade};

use crate::luck::Luck;

/// In seconds. The longest walk between two haunts fits into one.
pub(super) const SPELL: f64 = 90.0;

/// The time that people go by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeOfDay {
    /// Seconds since 1970 on the local clock.
    pub seconds: f64,
    /// The hour at which the sun is held, if it is. People keep that hour, and still come and go.
    pub held_hour: Option<f32>,
}

impl TimeOfDay {
    /// As a clock has it.
    pub fn at(reading: Reading) -> Self {
        Self { seconds: reading.unix.saturating_add(reading.offset.into()) as f64, held_hour: None }
    }

    /// One instant of an hour, for a picture.
    pub fn held_at(hour: f32) -> Self {
        Self { seconds: 0.0, held_hour: Some(hour) }
    }
}

/// The places that each person has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Haunt {
    Home,
    Work,
    Errand,
    Meeting,
    Evening,
}

/// One person's place in their day.
pub(super) struct Spell {
    /// Where they were in the spell before, and where they go in this.
    pub haunts: [Haunt; 2],
    /// Seconds since it began.
    pub elapsed: f32,
    pub hour: f32,
}

impl Spell {
    /// `own` is a number from 0 to 1 that is the person's for good, so that no two set out together.
    pub(super) fn at(time: TimeOfDay, trade: Trade, own: f32) -> Self {
        let shift = (f64::from(own) * 61.0).fract() * SPELL;
        let number = ((time.seconds + shift) / SPELL).floor();
        let hour_of =
            |number: f64| time.held_hour.unwrap_or(((number * SPELL - shift) / 3600.0).rem_euclid(24.0) as f32);
        let haunt_in = |number: f64| {
            let mut luck = Luck::new("spell", (number as i64 as u32 ^ own.to_bits().rotate_left(13)) as usize);
            haunt(trade, hour_of(number) + (own - 0.5) * 0.7, luck.unit())
        };
        let elapsed = (time.seconds + shift - number * SPELL) as f32;
        Self { haunts: [haunt_in(number - 1.0), haunt_in(number)], elapsed, hour: hour_of(number) }
    }
}

fn haunt(trade: Trade, hour: f32, lot: f32) -> Haunt {
    let bedtime = if trade == Trade::Child { 20.0 } else { 21.5 };
    let mostly = |usual: Haunt, share: f32| if lot < share { usual } else { Haunt::Errand };
    match hour {
        // The light must be tended.
        _ if trade == Trade::Keeper && !(6.0..20.0).contains(&hour) => Haunt::Work,
        _ if !(6.5..bedtime).contains(&hour) => Haunt::Home,
        11.5..13.5 => mostly(Haunt::Meeting, 0.85),
        17.5.. => mostly(Haunt::Evening, 0.8),
        _ if lot > 0.96 => Haunt::Home,
        _ => mostly(Haunt::Work, if trade == Trade::Fisher { 0.85 } else { 0.58 }),
    }
}
