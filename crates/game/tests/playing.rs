//! The game as hands and a clock meet it.

mod common;

use common::*;
use glam::{Vec2, Vec3};
use ivyholm_game::*;
use ivyholm_world::Age;

#[test]
fn the_first_view_has_cells_wide_enough_for_a_finger() {
    let player = Player::new();
    let (view, island) = (player.game.view(), player.game.sea().island());
    for cell in island.grid().within(island.clearing(), 1) {
        let across = island.grid().outline(cell).map(|corner| view.project(Vec2::from(corner).extend(0.2), PHONE).x);
        assert!(across.into_iter().fold(f32::MIN, f32::max) - across.into_iter().fold(f32::MAX, f32::min) >= 44.0);
        assert!(across.iter().all(|x| (0.0..PHONE.x).contains(x)));
    }
}

#[test]
fn the_cell_shown_is_the_cell_built_on() {
    let mut player = Player::new();
    player.pointer(Phase::Move, 1, Button::Main, MIDDLE);
    let shown = player.game.marks().pointer.unwrap().cell;
    player.stroke(Button::Main, &[MIDDLE, MIDDLE + 5.0]);
    assert_eq!(player.game.sea().island().houses().collect::<Vec<_>>(), [shown]);
    player.pointer(Phase::Leave, 1, Button::Main, MIDDLE);
    assert_eq!(player.game.marks().pointer, None);
}

#[test]
fn undoing_an_edit_from_another_day_says_how_old_it_was() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.tap(MIDDLE);
    }
    player.send(Command::Undo);
    assert_eq!(player.notices(), [""; 0]);
    player.clock_reads(START.after(ivyholm_world::Age::days(3)));
    player.wait(3.0);
    player.send(Command::Undo);
    assert_eq!(player.notices(), ["An edit from 3 days ago is undone. Redo brings it back."]);
}

#[test]
fn the_tools_build_paint_erase_and_undo() {
    let mut player = Player::new();
    player.choose(3, false);
    for _ in 0..3 {
        player.tap(MIDDLE);
    }
    player.choose(9, false);
    player.send(Command::Tool(Tool::Paint));
    player.tap(MIDDLE);
    assert_eq!(player.floors(), [9, 3, 3]);
    player.choose(5, true);
    player.tap(MIDDLE);
    player.stroke(Button::Other, &[MIDDLE]);
    assert_eq!(player.floors(), [5, 5]);
    player.send(Command::Tool(Tool::Erase));
    player.tap(MIDDLE);
    assert_eq!(player.notices(), ["There is no floor there to take out."]);
    let cell = player.game.sea().island().houses().next().unwrap();
    player.tap(player.above(cell, 2.9));
    assert_eq!(player.floors(), [5]);
    for _ in 0..3 {
        player.send(Command::Undo);
    }
    assert_eq!((player.floors(), player.panel().can_redo), (vec![9, 3, 3], true));
    player.send(Command::Redo);
    assert_eq!(player.floors(), [5, 5, 5]);
}

#[test]
fn a_ninth_floor_and_the_margin_are_gently_refused() {
    let mut player = Player::new();
    for _ in 0..9 {
        player.tap(MIDDLE);
    }
    assert_eq!(
        player.notices(),
        [
            "Discovered: A clock tower. The highest tower, of five floors or more, tells the time.",
            "Eight floors is as high as a house can go."
        ]
    );
    let grid = player.game.sea().island().grid().clone();
    let margin = grid.cells().find(|&cell| grid.in_margin(cell)).unwrap();
    player.fly_to(margin);
    player.tap(player.game.view().project(Vec2::from(grid.centre(margin)).extend(0.0), PHONE));
    assert!(player.notices()[0].starts_with("The edge of the sea"));
    assert_eq!(player.floors().len(), 8);
}

#[test]
fn a_drag_turns_or_moves_the_view_coasts_and_never_builds() {
    let mut player = Player::new();
    let start = player.game.view();
    player.stroke(Button::Finger, &[MIDDLE, MIDDLE + Vec2::X * 30.0, MIDDLE + Vec2::X * 60.0]);
    player.wait(3.0);
    assert!(
        player.game.view().yaw < start.yaw - 0.5
            && player.game.view().target == start.target
            && !player.game.is_moving()
    );
    player.stroke(Button::Other, &[MIDDLE, MIDDLE + 40.0]);
    player.wait(3.0);
    assert!(player.game.view().target.distance(start.target) > 0.5);
    // Out and back to the same spot, lifted far away unannounced, and taken by the system.
    player.stroke(Button::Main, &[MIDDLE, MIDDLE + 9.0, MIDDLE]);
    for (phase, at) in [(Phase::Up, MIDDLE + 50.0), (Phase::Leave, MIDDLE)] {
        player.pointer(Phase::Down, 1, Button::Finger, MIDDLE);
        player.pointer(phase, 1, Button::Finger, at);
    }
    assert!(player.floors().is_empty());
}

#[test]
fn two_fingers_zoom_and_twist_and_never_build() {
    let mut player = Player::new();
    let start = player.game.view();
    for (second_ends_at, zoom, twist) in
        [(Vec2::X * 50.0, 1.0, 0.0), (Vec2::Y * 100.0, 2.0, std::f32::consts::FRAC_PI_2)]
    {
        player.pointer(Phase::Down, 1, Button::Finger, MIDDLE);
        player.pointer(Phase::Down, 2, Button::Finger, MIDDLE + Vec2::X * 50.0);
        player.pointer(Phase::Up, 2, Button::Finger, MIDDLE + second_ends_at);
        player.wait(1.0);
        player.pointer(Phase::Up, 1, Button::Finger, MIDDLE);
        let view = player.game.view();
        assert!((start.span / view.span - zoom).abs() < 1e-3 && (view.yaw - start.yaw - twist).abs() < 1e-3);
    }
    assert_eq!((player.floors().len(), player.card().as_str()), (0, ""));
}

#[test]
fn keys_and_scrolling_move_the_view_within_bounds() {
    let mut player = Player::new();
    let start = player.game.view();
    player.send(Command::Steer(Steering::Right, true));
    player.send(Command::Steer(Steering::Right, false));
    player.wait(1.0);
    assert!((player.game.view().target - start.target).dot(start.right().extend(0.0)) > 0.2);
    player.send(Command::Scroll(Scroll { at: MIDDLE.into(), by: [0.0, -200.0], pans: false }));
    player.wait(1.0);
    assert!(player.game.view().span < start.span * 0.8);

    player.send(Command::Overview);
    player.wait(2.0);
    player.send(Command::Pinch(f32::NAN));
    for key in [Steering::Forward, Steering::ZoomIn, Steering::TiltDown] {
        player.send(Command::Steer(key, true));
    }
    player.wait(60.0);
    let view = player.game.view();
    assert!(view.eye().z > 0.5 && view.target.distance(Vec3::ZERO) < 27.0 && view.span > 2.0, "{view:?}");
}

#[test]
fn a_long_press_inspects_and_does_not_build() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.clock_reads(START.after(Age::minutes(5)));
    player.pointer(Phase::Down, 1, Button::Finger, MIDDLE);
    player.wait(1.0);
    player.pointer(Phase::Up, 1, Button::Finger, MIDDLE);
    assert_eq!(player.card(), "A cottage | Its first brick was laid 5 minutes ago. | The ivy has yet to find it.");
    assert_eq!(player.floors().len(), 1);
}

#[test]
fn starting_and_resuming_greet_the_player_alike() {
    let mut resumed = Player::new();
    resumed.tap(MIDDLE);
    let later = START.after(Age::days(3));
    let mut restarted = Player::at(resumed.game.sea().clone(), later);
    resumed.send(Command::Visible(false));
    for days in 1..=3 {
        resumed.clock_reads(START.after(Age::days(days)));
    }
    assert_eq!(resumed.card(), "");
    resumed.send(Command::Visible(true));
    resumed.game.read_clock(later);
    resumed.game.play_days(|| true);
    resumed.wait(0.1);
    assert!(resumed.game.is_moving() && resumed.game.is_regrowing());
    resumed.wait(3.0);

    let card = restarted.card();
    assert!(
        card.starts_with("While you were away | You were gone for 3 days.")
            && card.contains("| Ivy climbed high on one house."),
        "{card}"
    );
    assert!(card.contains("wild trees now stand"), "{card}");
    assert_eq!((resumed.card(), resumed.game.sea()), (card, restarted.game.sea()));
}

#[test]
fn a_long_jump_offers_a_backup_and_shows_progress() {
    let mut player = Player::new();
    player.clock_reads(START.after(Age::days(30)));
    assert!(player.game.take_backups().is_empty());
    let before = player.game.sea().clone();
    player.game.read_clock(START.after(Age::days(130)));
    assert_eq!(ivyholm_save::decode(&player.game.take_backups()[0].1.encode()).unwrap(), before);
    for _ in 0..25 {
        player.game.play_days(|| false);
    }
    assert_eq!(player.panel().progress, Some(0.25));
    player.game.play_days(|| true);
    assert_eq!((player.panel().progress, player.panel().day.as_str()), (None, "Day 131"));
}

#[test]
fn a_reloaded_interface_is_told_everything() {
    let mut player = Player::new();
    player.panel();
    assert_eq!(player.game.take_events(), []);
    player.send(Command::Hello);
    let events = player.game.take_events();
    assert!(
        matches!(&events[..], [Event::Labels(labels), Event::Palette(palette), Event::Panel(_), Event::Page(None)] if labels["undo"] == "Undo" && palette.len() == 16)
    );
}

#[test]
fn a_press_that_has_rested_can_still_drag() {
    for (button, opens_a_card) in [(Button::Finger, true), (Button::Other, false)] {
        let mut player = Player::new();
        let start = player.game.view();
        player.pointer(Phase::Down, 1, button, MIDDLE);
        player.wait(1.0);
        player.pointer(Phase::Move, 1, button, MIDDLE + 60.0);
        player.pointer(Phase::Up, 1, button, MIDDLE + 60.0);
        player.wait(1.0);
        assert!(player.game.view() != start && player.floors().is_empty());
        assert_eq!(player.panel().card.is_some(), opens_a_card);
    }
}

#[test]
fn a_tap_on_the_way_in_to_a_town_only_lands_and_leaves_word_of_a_recovery_to_be_read() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.game = Game::new(player.game.sea().clone());
    player.game.tell_of(Recovery { from_backup: true, set_aside_in: None });
    player.send(Command::Resize(PHONE.into()));
    player.clock_reads(START.after(Age::hours(5)));
    player.tap(MIDDLE);
    assert_eq!((player.floors().len(), player.game.is_moving()), (1, false));
    assert!(player.card().contains("backup was opened"));
    player.wait(1.0);
    player.tap(MIDDLE);
    assert_eq!(player.floors().len(), 1);
    assert_eq!(player.card(), "");
}

#[test]
fn two_new_seas_in_a_row_keep_both_that_they_replaced() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    for sandbank in [true, false] {
        player.send(Command::StartOver(sandbank));
    }
    let seas: Vec<_> =
        player.game.take_backups().iter().map(|(_, kept)| ivyholm_save::decode(&kept.encode()).unwrap()).collect();
    assert_eq!(seas.iter().map(|sea| sea.island().houses().count()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_town_is_fifteen_floors_of_the_players_own() {
    let mut player = Player::new();
    player.clock_reads(START.after(Age::days(800)));
    assert!(player.floors().len() >= 15 && !player.panel().has_town, "the island's cottages do not count");

    let mut player = Player::new();
    for spot in (0..15).map(|tap| MIDDLE + Vec2::new((tap % 3 - 1) as f32 * 90.0, 0.0)) {
        assert!(!player.panel().has_town);
        player.tap(spot);
    }
    assert_eq!((player.floors().len(), player.panel().has_town), (15, true));
}
