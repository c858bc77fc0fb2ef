//! Each mode minds its own business, and what is shown follows from what is so.

mod common;

use common::*;
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_world::Age;

fn with_a_house() -> Player {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player
}

fn visit(player: &mut Player) {
    player.send(Command::OpenCode(with_a_house().game.link(false)));
    player.wait(4.0);
}

#[test]
fn back_from_photo_mode_does_not_end_a_visit() {
    for (name, page) in [(ModeName::Photo, None), (ModeName::Timelapse, Some(()))] {
        let mut player = Player::new();
        visit(&mut player);
        player.send(Command::Enter(name));
        assert_eq!((player.panel().mode, player.page().map(drop)), (name, page));
        player.send(Command::Back);
        assert_eq!((player.panel().mode, player.panel().is_visiting), (ModeName::Building, true));
        player.send(Command::Back);
        assert!(!player.panel().is_visiting);
    }
}

#[test]
fn back_puts_away_one_thing_at_a_time() {
    let mut player = with_a_house();
    player.take_up("tree");
    player.long_press(MIDDLE);
    let mut seen = Vec::new();
    for _ in 0..4 {
        seen.push((player.panel().card.is_some(), player.panel().mode, player.page().is_some()));
        player.send(Command::Back);
    }
    let (placing, building) = (ModeName::Placing, ModeName::Building);
    assert_eq!(
        seen,
        [(true, placing, true), (false, placing, true), (false, building, true), (false, building, false)]
    );
}

#[test]
fn back_leaves_photo_mode_though_a_hidden_card_waits() {
    let mut player = Player::new();
    player.game.tell_of(Recovery { from_backup: true, set_aside_in: None });
    player.send(Command::Enter(ModeName::Photo));
    player.send(Command::Back);
    assert!(player.panel().mode == ModeName::Building && player.card().contains("backup was opened"));
}

#[test]
fn nothing_of_the_present_is_touched_in_the_timelapse_or_in_photo_mode() {
    for name in [ModeName::Timelapse, ModeName::Photo] {
        let mut player = with_a_house();
        let before = player.game.sea().clone();
        player.send(Command::Enter(name));
        player.send(Command::Rewind(0.0));
        player.wait(2.0);
        player.long_press(MIDDLE);
        player.tap(MIDDLE);
        player.send(Command::Tool(Tool::Inspect));
        for command in [Command::Cursor([0.0, 1.0]), Command::Press(None), Command::Undo] {
            player.send(command);
        }
        let events = player.game.take_events();
        assert!(!events.iter().any(|event| matches!(event, Event::Said(_) | Event::Cue(Cue::Inspect))), "{name:?}");
        player.send(Command::Hello);
        assert_eq!((player.card().as_str(), player.panel().mode), ("", name));
        assert!(*player.game.sea() == before && player.game.marks() == Default::default());
    }
}

#[test]
fn a_card_follows_undo_and_closes_when_its_thing_is_gone() {
    let mut player = with_a_house();
    player.tap(MIDDLE);
    player.long_press(MIDDLE);
    assert!(player.card().starts_with("A house of 2 floors"), "{}", player.card());
    player.send(Command::Undo);
    assert!(player.card().starts_with("A cottage"), "{}", player.card());
    player.send(Command::Undo);
    player.send(Command::Redo);
    assert_eq!((player.card().as_str(), player.floors().len()), ("", 1));
}

#[test]
fn the_card_of_bare_ground_closes_when_redo_builds_there() {
    let mut player = with_a_house();
    player.send(Command::Undo);
    player.long_press(MIDDLE);
    assert_ne!(player.card(), "");
    player.send(Command::Redo);
    assert_eq!(player.card(), "");
}

#[test]
fn a_card_does_not_follow_the_player_to_another_island() {
    let mut player = with_a_house();
    player.send(Command::Open(Some(PageName::Logbook)));
    player.long_press(MIDDLE);
    let logbook = player.game.sea().logbook();
    let (elsewhere, _) = logbook.posts().find(|(_, post)| post.island != player.game.sea().island().id).unwrap();
    assert_ne!(player.card(), "");
    player.send(Command::ShowPost(elsewhere as u32));
    assert_eq!((player.card().as_str(), player.page().is_some()), ("", true));
}

#[test]
fn a_turns_card_no_longer_offers_what_midnight_has_taken() {
    let goes_first = |player: &Player| player.game.sea().islands().iter().all(|island| island.timer.is_some());
    let evening = at_hour(2, 0).after(Age(-60));
    let found = |seed| ivyholm_world::Founding { seed, sandbank: true, ..Default::default() };
    let players = (0..).map(|seed| Player::at(ivyholm_world::Sea::found(&found(seed), START).unwrap(), evening));
    let mut player = players.into_iter().find(goes_first).unwrap();
    player.send(Command::TakeTurn(Turn { auto: true, ..Turn::default() }));
    let offers_watching = |player: &mut Player| {
        player.panel().card.unwrap().lines.iter().any(|line| line.action == Some(Command::Open(Some(PageName::Sea))))
    };
    assert!(offers_watching(&mut player));
    player.clock_reads(evening.after(Age::minutes(2)));
    assert!(!offers_watching(&mut player));
}

#[test]
fn only_a_change_to_the_sea_calls_for_a_save() {
    let mut player = with_a_house();
    let saved = player.game.revision();
    player.take_up("tree");
    let (first, drawn) = (player.game.marks().chosen, player.game.sight_revision());
    player.send(Command::Cursor([1.0, 0.0]));
    assert!(player.game.marks().chosen != first && player.game.sight_revision() > drawn);

    player.send(Command::Enter(ModeName::GreatSea));
    player.send(Command::Rename(0, String::new()));
    player.send(Command::Back);
    visit(&mut player);
    player.send(Command::GoHome);
    assert_eq!(player.game.revision(), saved);

    player.send(Command::Visit(1));
    assert!(player.game.revision() > saved, "which island the player is on is saved");
}

#[test]
fn a_flight_ends_in_the_part_that_the_interface_says_is_clear() {
    let lands_at = |has_reduced_motion: bool, delay: f64| {
        let mut player = Player::new();
        player.send(Command::ReducedMotion(has_reduced_motion));
        let cell = player.game.sea().island().grid().cell(0).unwrap();
        player.send(Command::FlyTo(0));
        player.wait(delay);
        player.send(Command::Clear(Some([[0.0, 100.0], [360.0, 300.0]])));
        player.wait(3.0);
        player.game.view().project(ivyholm_scene::View::of_cell(player.game.sea().island(), cell).target, PHONE)
    };
    for has_reduced_motion in [false, true] {
        let at = lands_at(has_reduced_motion, 0.1);
        assert!(at.distance(Vec2::new(180.0, 200.0)) < 25.0, "{at}");
        let kept = lands_at(has_reduced_motion, 2.0);
        assert!((at.y..300.0).contains(&kept.y), "a camera at rest moves only as far as it must: {kept}");
    }
}

#[test]
fn the_cursor_outlasts_a_look_at_the_sea() {
    let mut player = Player::new();
    player.send(Command::Cursor([0.0, 1.0]));
    let before = player.game.marks().pointer;
    player.send(Command::Enter(ModeName::GreatSea));
    player.send(Command::Back);
    assert!(before.is_some() && player.game.marks().pointer == before);
}

#[test]
fn photo_mode_lends_a_season_a_blur_and_a_low_angle_and_takes_the_first_two_back() {
    let mut player = Player::new();
    let before = (player.game.outdoors(), player.game.blur());
    player.send(Command::Lens(Lens { season: Some(3), blur: 2.0 }));
    assert_eq!((player.game.outdoors(), player.game.blur()), before, "only in photo mode");
    player.send(Command::Enter(ModeName::Photo));
    player.send(Command::Lens(Lens { season: Some(3), blur: 9.0 }));
    player.send(Command::LowAngle(true));
    player.wait(2.0);
    let photo = player.panel().photo.unwrap();
    assert!(photo.is_low && player.game.view().pitch < 0.25 && player.game.outdoors().seasons()[1] > 0.9);
    assert_eq!((player.game.blur(), photo.frame[0].max(photo.frame[1])), (3.0, 1.0));
    player.send(Command::Back);
    assert_eq!((player.game.outdoors().season, player.game.blur(), player.panel().photo), (before.0.season, 1.0, None));
}
