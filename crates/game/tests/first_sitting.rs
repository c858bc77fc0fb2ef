//! What a newcomer meets, at whatever hour and in whatever month they come.

mod common;

use common::*;
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_scene::Outdoors;
use ivyholm_world::{Age, Founding, Reading, Sea};

fn arriving(seed: u64, reading: Reading) -> Player {
    Player::at(Sea::found(&Founding { seed, ..Founding::default() }, reading).unwrap(), reading)
}

#[test]
fn it_is_in_daylight_and_in_leaf_and_the_real_ones_ease_in() {
    for (day, hour) in [(0, 2), (0, 23), (280, 19), (340, 12)] {
        let start = at_hour(day, hour);
        let mut player = arriving(1, start);
        let mut last = player.game.outdoors();
        for minutes in 1..=13 * 60 {
            player.clock_reads(start.after(Age::minutes(minutes)));
            let now = player.game.outdoors();
            let is_fair = (9.0..17.5).contains(&now.hour) && (0.3..0.62).contains(&now.season) && now.rain == 0.0;
            assert!(is_fair || minutes > 45, "{now:?} after {minutes} minutes");
            let step = |from: f32, to: f32, round: f32| (to - from).abs().min(round - (to - from).abs());
            assert!(step(last.hour, now.hour, 24.0) < 0.2 && step(last.season, now.season, 1.0) < 0.004);
            last = now;
        }
        assert_eq!(last, Outdoors::at(start.after(Age::hours(13)), false));
    }
}

#[test]
fn the_real_hour_need_not_be_waited_for() {
    let mut player = arriving(1, at_hour(0, 2));
    assert!(!player.panel().is_real_hour);
    player.send(Command::RealHour);
    assert_eq!((player.panel().is_real_hour, player.panel().hour), (true, 2.0));
}

#[test]
fn the_hemisphere_is_guessed_from_the_time_zone_until_the_player_chooses() {
    let mut player = Player::after_a_year();
    let southern = ["Australia/Sydney", "America/Argentina/Buenos_Aires", "Africa/Johannesburg", "Pacific/Auckland"];
    for zone in ["Europe/Oslo", "America/Bahia_Banderas", "UTC", ""].into_iter().chain(southern) {
        player.send(Command::TimeZone(zone.into()));
        let is_summer = (0.3..0.7).contains(&player.game.outdoors().season);
        assert_eq!([player.panel().is_southern, is_summer], [southern.contains(&zone); 2], "{zone} in January");
    }
    player.send(Command::Settings(Settings { guesses_hemisphere: false, ..Settings::default() }));
    assert!(!player.panel().is_southern);
}

#[test]
fn the_first_reward_is_a_picture_and_a_person() {
    for seed in 0..8 {
        let mut player = arriving(seed, START);
        for tap in 0..10 {
            player.tap(MIDDLE + Vec2::X * 70.0 * (tap % 3 - 1) as f32);
        }
        player.send(Command::TakeTurn(Turn { auto: true, ..Turn::default() }));
        let (card, person) = (player.panel().card.unwrap(), &player.game.sea().island().life().inhabitants[0]);
        let picture = card.picture.unwrap();
        assert_eq!((picture.person, &card.lines[1].action), (Some(person.name.0), &Some(Command::Meet(person.name.0))));
        assert!(["Drew", "Land+", "Round", "Next"].iter().all(|ledger| !player.card().contains(ledger)));
        player.send(Command::Draw(picture));
        assert!(player.game.take_sitter().unwrap().who.is_some());
    }
}

#[test]
fn the_first_hint_survives_midnight() {
    let mut player = arriving(1, at_hour(1, 0).after(Age(-30)));
    let first = player.panel().hint.unwrap();
    player.clock_reads(at_hour(1, 0).after(Age(30)));
    assert_eq!((player.panel().day.as_str(), player.panel().hint), ("Day 2", Some(first)));
}

#[test]
fn pinching_out_opens_the_great_sea_only_from_the_second_day() {
    for (day, mode) in [(0, ModeName::Building), (1, ModeName::GreatSea)] {
        let mut player = Player::new();
        player.clock_reads(START.after(Age::days(day)));
        player.send(Command::Back);
        player.wait(3.0);
        player.send(Command::Pinch(0.001));
        player.wait(2.0);
        assert_eq!(player.panel().mode, mode);
    }
}

#[test]
fn today_pictures_three_changes_with_the_suggestion_first_and_speaks_plainly() {
    let mut player = Player::after_a_year();
    player.send(Command::GoToTurn);
    let plan = player.plan();
    let pictured: Vec<_> = plan.offers.iter().map_while(|offer| offer.picture.clone()).collect();
    assert!(pictured.len() == 3 && plan.offers[0].is_suggested && plan.offers.len() > 8);
    for motif in pictured {
        player.send(Command::Draw(motif));
        assert!(player.game.take_sitter().unwrap().island != *player.game.sea().island(), "it shows the change made");
    }
    let effects = plan.effects.iter().chain(&plan.lists[0].1).map(|effect| effect.label.clone());
    let entries = player.search("", false, 0).entries.into_iter().flat_map(|entry| [entry.when, entry.deeds]);
    for words in effects.chain(entries).chain(plan.status.into_iter().map(|line| line.text)) {
        assert!(!words.contains('+') && !words.contains("Round"), "{words}");
    }

    player.send(Command::Enter(ModeName::GreatSea));
    let Some(Page::Sea(sea)) = player.page() else { panic!("the sea is not open") };
    assert!(sea.status.starts_with("Round 547 of the Great Sea is your Day 366"), "{}", sea.status);
    assert!(sea.islands[0].lists[0].contains("Land+2"));
}
