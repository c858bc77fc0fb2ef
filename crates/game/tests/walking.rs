//! Going down to the street: by touch, keys and sticks, behind a person, and with a screen reader.

mod common;

use common::stroller::{Stroller, new_sea};
use common::{MIDDLE, PHONE, Player, START};
use glam::{Vec2, Vec3};
use ivyholm_game::*;
use ivyholm_grid::Cell;
use ivyholm_scene::{View, Who};
use ivyholm_world::{Colour, Edit, Island, Life, Moment, Name, Resident, Sea, Shaping, Trade, Work};

/// Houses round a paved square, with twelve bakers in them.
fn square() -> Sea {
    let mut sea = new_sea(1);
    let (island, now) = (sea.island_mut(), Moment(0));
    let (grid, middle) = (island.grid().clone(), island.clearing());
    for (cell, ring) in grid.rings(middle, 3) {
        while island.shape(cell).level() > 0 && island.work(cell, Work::Shape(Shaping::Dig), now).is_ok() {}
        let work = if ring == 3 { Work::Edit(Edit::Build(Colour::default())) } else { Work::Shape(Shaping::Pave) };
        let _ = island.work(cell, work, now);
    }
    let houses: Vec<Cell> = island.houses().collect();
    let person = |number: usize| Resident {
        name: Name(number as u32),
        kind: Trade::Baker,
        cell: houses[number],
        since: now,
        round: 0,
    };
    island.set_life(Life { inhabitants: (0..12).map(person).collect(), people_named: 97, ..Life::default() }).unwrap();
    sea
}

fn in_the_square() -> Stroller {
    let mut stroller = Stroller::on(square());
    stroller.player.fly_to(new_sea(1).island().clearing());
    stroller.send(Command::Enter(ModeName::Walking));
    stroller
}

/// Among the bakers as they meet, after that many eighths of a turn to the right.
fn in_the_square_at_noon(turns: usize) -> Stroller {
    let mut stroller = in_the_square();
    stroller.send(Command::Settings(Settings { hour: Some(12.5), ..Settings::default() }));
    for _ in 0..turns {
        stroller.send(Command::Cursor([1.0, 0.0]));
        stroller.wait(1.0);
    }
    stroller
}

fn ground_ahead() -> Vec2 {
    MIDDLE + Vec2::Y * 110.0
}

#[test]
fn what_was_said_in_the_street_is_taken_down_on_leaving_it() {
    let mut stroller = in_the_square();
    stroller.player.game.take_events();
    stroller.player.game.command(Command::Back, 0.0);
    assert!(stroller.player.game.take_events().contains(&Event::Retract));
}

#[test]
fn a_tap_strolls_a_drag_looks_and_back_goes_up_without_a_change_to_the_sea() {
    let mut stroller = in_the_square();
    let (revision, first) = (stroller.player.game.revision(), stroller.view());
    assert!(first.is_on_foot && (first.eye().z - 0.23 - View::EYE_HEIGHT).abs() < 0.01);
    assert!(
        stroller.panel().street.as_ref().unwrap().caption.starts_with("A square") && stroller.panel().hint.is_some()
    );

    let aimed = first.ray(ground_ahead(), PHONE).on_plane(0.23).unwrap();
    stroller.player.game.see_figures(std::iter::empty());
    stroller.touch(&[ground_ahead()]);
    assert!(stroller.player.game.is_moving() && stroller.view().eye().distance(first.eye()) < 0.1);
    stroller.wait(6.0);
    assert!(!stroller.player.game.is_moving() && stroller.view().eye().truncate().distance(aimed) < 0.4);

    let before = stroller.view();
    stroller.touch(&[MIDDLE, MIDDLE + Vec2::X * 100.0]);
    assert!(
        stroller.view().eye().distance(before.eye()) < 1e-3 && before.ahead().angle_to(stroller.view().ahead()) > 0.3
    );

    stroller.send(Command::Back);
    stroller.wait(2.0);
    assert!(!stroller.view().is_on_foot && stroller.view().target.distance(before.eye()) < 0.1);
    assert_eq!((stroller.panel().mode, &stroller.panel().street), (ModeName::Building, &None));
    assert_eq!(stroller.player.game.revision(), revision);
}

#[test]
fn keys_and_sticks_walk_and_with_reduced_motion_they_step() {
    let forward = Sticks { go: [0.0, -1.0], ..Sticks::default() };
    for (press, release) in [
        (Command::Steer(Steering::Forward, true), Command::Steer(Steering::Forward, false)),
        (Command::Sticks(forward), Command::Sticks(Sticks::default())),
    ] {
        for is_reduced in [false, true] {
            let mut stroller = in_the_square();
            stroller.send(Command::ReducedMotion(is_reduced));
            let first = stroller.view();
            stroller.send(press.clone());
            let at_once = stroller.view().eye();
            stroller.wait(0.4);
            stroller.send(release.clone());
            assert!((stroller.view().eye() - first.eye()).truncate().dot(first.ahead()) > 0.25, "{press:?}");
            assert_eq!(at_once == stroller.view().eye(), is_reduced, "{press:?}");
        }
    }
}

#[test]
fn a_screen_reader_hears_the_place_the_ways_and_the_people() {
    let mut stroller = in_the_square_at_noon(0);
    stroller.wait(1.0);
    assert!(stroller.panel().street.as_ref().unwrap().voices >= 5);
    stroller.send(Command::Cursor([0.0, -1.0]));
    stroller.wait(4.0);
    let [_, .., said] = &stroller.said[..] else { panic!("{:?}", stroller.said) };
    assert!(said.starts_with("A square") && said.contains("The way goes on") && said.contains("behind you"), "{said}");
    assert!(said.contains("talking in the square"), "{said}");
    assert!(usize::from(stroller.panel().street.as_ref().unwrap().voices) >= said.matches("talking").count());
}

#[test]
fn frames_are_wanted_until_the_end_of_a_step_has_been_told() {
    let mut stroller = in_the_square();
    stroller.send(Command::ReducedMotion(true));
    let told = stroller.said.len();
    stroller.send(Command::Cursor([0.0, -1.0]));
    for _ in 0..100 {
        if stroller.player.game.is_moving() {
            stroller.frame();
        }
    }
    assert!(!stroller.player.game.is_moving() && !stroller.panel().street.as_ref().unwrap().is_walking);
    assert_eq!(stroller.said.len(), told + 1);
}

#[test]
fn a_greeting_ends_a_stroll_and_the_card_stays() {
    let met = (0..8).filter(|&turns| {
        let mut stroller = in_the_square_at_noon(turns);
        stroller.send(Command::Cursor([0.0, -1.0]));
        let is_strolling = stroller.panel().street.as_ref().unwrap().is_walking;
        stroller.send(Command::Press(None));
        stroller.wait(1.0);
        let is_nobody_ahead = stroller.notices.last() == Some(&text::plain("walk-nobody-ahead"));
        assert_ne!(stroller.panel().card.is_some(), is_nobody_ahead, "after {turns} turns");
        is_strolling && !is_nobody_ahead
    });
    assert!(met.count() > 0);
}

#[test]
fn a_meeting_halts_a_held_key_or_stick_until_it_is_let_go() {
    let key = |is_held| Command::Steer(Steering::Forward, is_held);
    let stick = |is_held| Command::Sticks(Sticks { go: [0.0, -f32::from(u8::from(is_held))], ..Sticks::default() });
    for (hold, is_by_tap) in [(key as fn(bool) -> Command, false), (stick, false), (key, true)] {
        let mut met = 0;
        for turns in 0..8 {
            let mut stroller = in_the_square_at_noon(turns);
            stroller.send(hold(true));
            if is_by_tap {
                let ahead = stroller.view().ray(MIDDLE, PHONE);
                stroller
                    .player
                    .game
                    .see_figures([(Who::Person(Name(0), Trade::Baker), ahead.origin + ahead.direction)].into_iter());
                stroller.touch(&[MIDDLE]);
            } else {
                stroller.send(Command::Press(None));
            }
            let is_nobody_ahead = stroller.notices.last() == Some(&text::plain("walk-nobody-ahead"));
            let there = stroller.view().eye();
            stroller.wait(0.5);
            assert_ne!(stroller.panel().card.is_some(), is_nobody_ahead, "after {turns} turns");
            assert_eq!(stroller.view().eye().distance(there) > 0.05, is_nobody_ahead, "after {turns} turns");
            met += usize::from(!is_nobody_ahead);
            stroller.send(hold(false));
            stroller.send(hold(true));
            assert!(stroller.panel().card.is_none(), "the walk goes on at the next push");
        }
        assert!(met > 0);
    }
}

#[test]
fn a_card_says_what_someone_does_and_they_can_be_renamed_and_followed() {
    let mut stroller = Stroller::on(square());
    stroller.send(Command::Settings(Settings { hour: Some(2.0), ..Settings::default() }));
    stroller.send(Command::Meet(3));
    assert_eq!(stroller.panel().card.as_ref().unwrap().lines[0].text, "Now asleep in bed.");
    stroller.send(Command::Settings(Settings { hour: Some(10.0), ..Settings::default() }));
    stroller.send(Command::Name(Nameable::Person(3), " <b>{ $name } ".into()));
    let card = stroller.panel().card.clone().unwrap();
    assert!(card.title.starts_with("<b>{ $name }") && card.picture.unwrap().person == Some(3), "{}", card.title);
    assert_ne!(card.lines[0].text, "Now asleep in bed.");

    stroller.send(card.lines[1].action.clone().unwrap());
    let (mut gone, mut before) = (0.0, stroller.view().eye());
    for _ in 0..15_000 {
        stroller.frame();
        let (leader, eye) = (stroller.scene.people().nth(3).unwrap(), stroller.view().eye());
        assert!(!leader.is_on_foot || leader.stance.at.distance(eye) < 2.6, "{leader:?} from {eye}");
        gone += eye.distance(std::mem::replace(&mut before, eye));
    }
    assert!(gone > 3.0 && stroller.panel().street.as_ref().unwrap().caption.starts_with("<b>{ $name } is "));
    stroller.send(Command::Back);
    assert!(!stroller.panel().street.as_ref().unwrap().is_following);

    stroller.send(Command::Name(Nameable::Person(3), "x".repeat(41)));
    assert!(stroller.notices.last().unwrap().contains("at most 40"));
    stroller.send(Command::Name(Nameable::Person(3), String::new()));
    assert_eq!(stroller.player.game.sea().island().person_called(Name(3)), Name(3).person());
}

#[test]
fn someone_who_is_met_is_seen_over_their_card_until_the_walk_goes_on() {
    let mut stroller = in_the_square_at_noon(0);
    stroller.send(Command::Clear(Some([[0.0, 60.0], [PHONE.x, 260.0]])));
    for _ in 0..8 {
        if stroller.panel().card.is_none() {
            stroller.send(Command::Cursor([1.0, 0.0]));
            stroller.wait(1.0);
            stroller.send(Command::Press(None));
        }
    }
    stroller.wait(2.0);
    let Some((Nameable::Person(name), _)) = stroller.panel().card.clone().unwrap().renames else { panic!() };
    let chest = stroller.scene.people().find(|one| one.name == Name(name)).unwrap().stance.at + Vec3::Z * 0.26;
    assert!(stroller.view().project(chest, PHONE).distance(Vec2::new(MIDDLE.x, 160.0)) < 40.0);
    stroller.send(Command::Steer(Steering::Back, true));
    assert_eq!(stroller.panel().card, None);
}

#[test]
fn photo_mode_keeps_to_the_street_and_any_page_leaves_it() {
    let mut stroller = in_the_square();
    let first = stroller.view();
    stroller.send(Command::Enter(ModeName::Photo));
    assert!(stroller.view() == first && stroller.panel().photo.is_some());
    stroller.touch(&[MIDDLE, MIDDLE + Vec2::X * 50.0]);
    stroller.send(Command::Back);
    assert!(
        stroller.panel().mode == ModeName::Walking
            && stroller.view().eye().distance(first.eye()) < 1e-3
            && stroller.view() != first
    );

    let ways_out = [
        Command::Open(Some(PageName::Logbook)),
        Command::Open(Some(PageName::Sea)),
        Command::ShowIsland,
        Command::Overview,
        Command::StartOver(true),
    ];
    for command in ways_out {
        let mut stroller = in_the_square();
        stroller.player.send(command.clone());
        stroller.player.wait(4.0);
        assert!(!stroller.view().is_on_foot && !stroller.player.game.is_moving(), "{command:?}");
    }
}

#[test]
fn a_friends_link_is_a_place_to_stroll_in_and_its_people_keep_their_names() {
    let mut player = Player::at(new_sea(2), START);
    let friend = Player::after_a_year();
    player.send(Command::OpenCode(friend.game.link(false)));
    let mut stroller = Stroller::of(player);
    let name = stroller.player.game.shown_sea().island().life().inhabitants[0].name;
    stroller.send(Command::Enter(ModeName::Walking));
    stroller.send(Command::Meet(name.0));
    let card = stroller.panel().card.clone().unwrap();
    assert!(stroller.view().is_on_foot && stroller.panel().is_visiting && card.renames.is_none());
    stroller.send(Command::Draw(card.picture.unwrap()));
    assert!(stroller.player.game.take_sitter().unwrap().who.is_some());
}

#[test]
fn an_island_with_nowhere_to_stand_says_so() {
    let mut sea = new_sea(1);
    *sea.island_mut() = Island::empty(sea.island().grid().clone(), "Wet".into(), 1);
    let mut stroller = Stroller::on(sea);
    stroller.send(Command::Enter(ModeName::Walking));
    assert!(
        stroller.panel().mode == ModeName::Building && stroller.notices.last().unwrap().contains("nowhere to stand")
    );
}

#[test]
fn there_are_words_for_all_that_anyone_does() {
    for (&trade, &doing) in
        Trade::ALL.iter().flat_map(|trade| ivyholm_scene::Doing::ALL.iter().map(move |doing| (trade, doing)))
    {
        for words in [false, true].map(|is_on_the_way| words::doing(trade, doing, is_on_the_way)) {
            assert!(!words.contains('-'), "{words} is only a key");
        }
    }
}
