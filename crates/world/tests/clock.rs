//! What a sea does when the device's clock misbehaves.

use ivyholm_world::{Age, Founding, Moment, Reading, Sea};
use proptest::prelude::*;

fn at(text: &str) -> Reading {
    text.parse().unwrap()
}

fn sea_at(text: &str) -> Sea {
    Sea::found(&Founding { sandbank: true, neighbours: 0, ..Founding::default() }, at(text)).unwrap()
}

/// Days played and hours of age after a reading.
fn read(sea: &mut Sea, text: &str) -> (u32, i64) {
    sea.catch_up(at(text));
    (sea.clock.day, sea.clock.now.0 / 3600)
}

#[test]
fn a_day_ends_at_local_midnight() {
    let mut sea = sea_at("2027-01-01T20:00:00+09:00");
    assert_eq!(read(&mut sea, "2027-01-01T23:59:59+09:00"), (0, 3));
    assert_eq!(read(&mut sea, "2027-01-02T00:00:00+09:00"), (1, 4));
}

#[test]
fn daylight_saving_repeats_no_date_and_loses_none() {
    let mut spring = sea_at("2027-03-27T23:00:00+01:00");
    assert_eq!(read(&mut spring, "2027-03-29T00:00:00+02:00"), (2, 24));
    // In some zones the hour that is given back crosses midnight.
    let mut autumn = sea_at("2027-04-03T23:00:00-03:00");
    assert_eq!(read(&mut autumn, "2027-04-04T00:00:00-03:00"), (1, 1));
    assert_eq!(read(&mut autumn, "2027-04-03T23:30:00-04:00"), (1, 1));
    assert_eq!(read(&mut autumn, "2027-04-04T00:00:00-04:00"), (1, 2));
}

#[test]
fn a_flight_repeats_no_date_and_loses_none() {
    let mut sea = sea_at("2027-01-10T22:00:00-08:00");
    assert_eq!(read(&mut sea, "2027-01-12T09:00:00+13:00"), (2, 14));
    assert_eq!(read(&mut sea, "2027-01-11T23:00:00-08:00"), (2, 25));
    assert_eq!(read(&mut sea, "2027-01-12T01:00:00-08:00"), (2, 27));
    assert_eq!(read(&mut sea, "2027-01-13T01:00:00-08:00"), (3, 51));
}

#[test]
fn a_short_step_back_shrinks_nothing_and_days_wait() {
    let mut sea = sea_at("2027-01-10T12:00:00Z");
    assert_eq!(read(&mut sea, "2027-01-11T12:00:00Z"), (1, 24));
    assert_eq!(read(&mut sea, "2027-01-09T12:00:00Z"), (1, 24));
    assert_eq!(read(&mut sea, "2027-01-09T13:00:00Z"), (1, 25));
    assert_eq!(read(&mut sea, "2027-01-11T23:00:00Z"), (1, 83));
    assert_eq!(read(&mut sea, "2027-01-12T00:00:00Z"), (2, 84));
}

#[test]
fn a_long_step_back_becomes_today() {
    let mut sea = sea_at("2027-01-10T12:00:00Z");
    assert_eq!(read(&mut sea, "2027-01-20T12:00:00Z"), (10, 240));
    assert_eq!(read(&mut sea, "2027-01-18T11:00:00Z"), (10, 240));
    assert_eq!(read(&mut sea, "2027-01-19T00:00:00Z"), (11, 253));
}

#[test]
fn short_steps_back_add_up_to_a_long_one() {
    let mut sea = sea_at("2027-01-10T12:00:00Z");
    assert_eq!(read(&mut sea, "2027-01-09T00:00:00Z"), (0, 0));
    assert_eq!(read(&mut sea, "2027-01-07T12:00:00Z"), (0, 0));
    assert_eq!(read(&mut sea, "2027-01-08T12:00:00Z"), (1, 24));
}

#[test]
fn a_flat_battery_is_ignored() {
    let mut sea = sea_at("2027-01-10T12:00:00Z");
    let before = sea.clone();
    sea.catch_up(at("2019-12-31T23:59:59Z"));
    assert_eq!(sea, before);
    assert_eq!(read(&mut sea, "2027-01-12T12:00:00Z"), (2, 48));
}

#[test]
fn a_sea_founded_on_a_flat_battery_starts_when_the_clock_is_right() {
    let mut sea = sea_at("1970-01-01T00:00:00Z");
    assert!(!sea.clock.would_jump(at("2027-01-10T12:00:00Z")));
    assert_eq!(read(&mut sea, "2027-01-10T12:00:00Z"), (0, 0));
    assert_eq!(read(&mut sea, "2027-01-11T12:00:00Z"), (1, 24));
}

#[test]
fn a_jump_ahead_asks_for_a_backup_and_plays_at_most_ten_years() {
    let mut sea = sea_at("2027-01-01T12:00:00Z");
    assert!(!sea.clock.would_jump(at("2027-01-31T12:00:00Z")));
    assert!(sea.clock.would_jump(at("2027-01-31T12:00:01Z")));
    assert_eq!(read(&mut sea, "2099-01-01T12:00:00Z"), (3660, 3660 * 24));
    assert_eq!(read(&mut sea, "2099-01-02T12:00:00Z"), (3661, 3661 * 24));
}

#[test]
fn a_time_needs_a_date_an_hour_and_an_offset() {
    assert_eq!(at(" 1970-01-01t02:00:00.5+01:00 "), Reading { unix: 3600, offset: 3600 });
    for text in ["", "noon", "2027-01-01", "2027-01-01T12:00:00", "2027-02-30T12:00:00Z"] {
        assert!(text.parse::<Reading>().unwrap_err().to_string().contains(text));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn catching_up_at_once_equals_catching_up_by_steps(steps in prop::collection::vec(0..200_000i64, 1..60)) {
        let mut reading = at("2027-01-01T17:20:00-05:00");
        let mut stepped = sea_at("2027-01-01T17:20:00-05:00");
        let mut at_once = stepped.clone();
        for step in steps {
            reading = reading.after(Age(step));
            stepped.catch_up(reading);
        }
        at_once.catch_up(reading);
        prop_assert_eq!(stepped, at_once);
    }

    #[test]
    fn no_reading_turns_time_back(readings in prop::collection::vec((0..4_000_000_000i64, -50_000..50_000i32), 1..12)) {
        let mut sea = sea_at("2027-01-01T00:00:00Z");
        let mut before = (Moment(0), 0);
        for (unix, offset) in readings {
            sea.catch_up(Reading { unix, offset });
            prop_assert!(sea.clock.now >= before.0 && sea.clock.day >= before.1);
            before = (sea.clock.now, sea.clock.day);
        }
    }
}
