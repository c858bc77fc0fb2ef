//! The camera keeps things in the part of the screen that is clear, and comes back from where it is sent.

mod common;

use common::*;
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_grid::Cell;
use ivyholm_scene::{Panorama, Reach, View, pick};
use ivyholm_world::{Age, Colour, Edit, Moment};

const UNDER_THE_BAR: [[f32; 2]; 2] = [[0.0, 60.0], [360.0, 570.0]];
const OVER_A_CARD: [[f32; 2]; 2] = [[0.0, 60.0], [360.0, 280.0]];

fn is_held(player: &Player, cell: Cell, clear: [[f32; 2]; 2]) -> bool {
    let mut corners =
        View::box_around(player.game.sea().island(), cell).into_iter().map(|at| player.game.view().project(at, PHONE));
    corners.all(|at| at == at.clamp(Vec2::from(clear[0]) - 1.0, Vec2::from(clear[1]) + 1.0))
}

#[test]
fn a_tower_stays_on_the_screen_as_it_is_tapped() {
    let mut player = Player::new();
    player.send(Command::Clear(Some(UNDER_THE_BAR)));
    player.tap(Vec2::new(180.0, 230.0));
    let cell = player.game.sea().island().houses().next().unwrap();
    for floors in 2..=8 {
        player.tap(player.above(cell, 0.5));
        player.wait(2.0);
        assert!(player.floors().len() == floors && is_held(&player, cell, UNDER_THE_BAR), "{floors} floors");
    }
}

#[test]
fn each_place_on_the_away_card_is_shown_above_it() {
    let mut player = Player::new();
    for _ in 0..6 {
        player.tap(MIDDLE);
    }
    player.clock_reads(START.after(Age::days(5)));
    player.send(Command::Clear(Some(OVER_A_CARD)));
    player.wait(3.0);
    let tower = player.game.sea().island().houses().max_by_key(|&cell| player.game.sea().island().height(cell));
    assert!(is_held(&player, tower.unwrap(), OVER_A_CARD), "it flies to the first by itself");
    for line in player.panel().card.unwrap().lines {
        let Some(Command::FlyTo(number)) = line.action else { continue };
        let cell = player.game.sea().island().grid().cell(number.into()).unwrap();
        player.fly_to(cell);
        assert!(is_held(&player, cell, OVER_A_CARD), "{}", line.text);
    }
}

#[test]
fn after_a_year_the_greeting_shows_the_players_own_house_and_not_the_islands_cottages() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    let own = player.game.sea().island().houses().next().unwrap();
    player.clock_reads(START.after(Age::days(365)));
    player.send(Command::Clear(Some(OVER_A_CARD)));
    player.wait(3.0);
    assert!(player.card().contains("cottages") && is_held(&player, own, OVER_A_CARD));
    assert!((player.above(own, 0.5).x - MIDDLE.x).abs() < 20.0);
}

#[test]
fn the_great_sea_fills_the_room_over_its_page() {
    let mut player = Player::after_a_year();
    player.send(Command::Open(Some(PageName::Sea)));
    player.send(Command::Clear(Some(OVER_A_CARD)));
    player.wait(4.0);
    let placed = Panorama::outline(4).into_iter().map(|point| player.game.view().project(point, PHONE));
    let (low, high) = placed.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let [start, end] = OVER_A_CARD.map(Vec2::from);
    assert!(low.cmpge(start).all() && high.cmple(end).all() && ((high - low) / (end - start)).max_element() > 0.9);
}

#[test]
fn the_overview_puts_away_a_page_that_would_hide_it() {
    let mut player = Player::new();
    player.send(Command::Open(Some(PageName::Share)));
    player.send(Command::HoldTaps(true));
    player.send(Command::Overview);
    player.wait(3.0);
    assert!(player.page().is_none() && player.game.view().span > 40.0);
}

#[test]
fn news_of_the_meadow_alone_leaves_the_town_in_view() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    let house = player.game.sea().island().houses().next().unwrap();
    player.clock_reads(at_hour(400, 9));
    // A house that is built and erased leaves bare ground, on which flowers then come.
    let mut sea = player.game.sea().clone();
    let (now, island) = (sea.clock.now, sea.island_mut());
    let is_far_meadow = |&cell: &Cell| {
        island.ground(cell) == ivyholm_world::Ground::Meadow
            && island.plot(cell).is_free()
            && island.grid().within(house, 6).all(|near| near != cell)
    };
    let meadow = island.grid().buildable().find(is_far_meadow).unwrap();
    for edit in [Edit::Build(Colour::default()), Edit::Erase] {
        island.edit(meadow, edit, now).unwrap();
    }
    let mut player = Player::at(sea, at_hour(400, 9));
    player.fly_to(house);
    let town = player.game.view();
    player.clock_reads(at_hour(400, 15));
    player.wait(3.0);
    let lines = player.panel().card.unwrap().lines;
    assert!(lines.iter().any(|line| matches!(line.action, Some(Command::FlyTo(_)))), "{lines:?}");
    assert_eq!(player.game.view().target, town.target);
}

#[test]
fn the_camera_flies_home_after_today_whether_or_not_the_turn_is_taken() {
    for command in [Command::TakeTurn(Turn::default()), Command::Back] {
        let mut player = Player::new();
        player.tap(MIDDLE);
        let home = player.game.view();
        player.take_up("land");
        assert!(player.game.view().target.distance(home.target) > 1.0);
        player.send(command);
        player.wait(3.0);
        player.send(Command::Back);
        player.wait(3.0);
        assert!(
            player.game.view().target.distance(home.target) < 0.01
                && (player.game.view().span - home.span).abs() < 0.01
        );
    }
}

#[test]
fn a_return_in_photo_mode_leaves_the_view_alone() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.send(Command::Enter(ModeName::Photo));
    let view = player.game.view();
    player.clock_reads(START.after(Age::days(3)));
    player.wait(3.0);
    assert_eq!((player.game.view(), player.panel().mode), (view, ModeName::Photo));
}

#[test]
fn a_place_behind_a_tower_is_flown_to_from_a_side_that_shows_it() {
    let mut sea = Player::new().game.sea().clone();
    let (cell, grid) = (sea.island().clearing(), sea.island().grid().clone());
    let mut open = Player::at(sea.clone(), START);
    open.fly_to(cell);
    let toward_eye = (open.game.view().eye() - open.game.view().target).truncate().normalize();
    let in_front = grid.cell_at((Vec2::from(grid.centre(cell)) + toward_eye * 1.2).into()).unwrap();
    for _ in 0..6 {
        sea.island_mut().edit(in_front, Edit::Build(Colour::default()), Moment(0)).unwrap();
    }
    let seen = |player: &Player, view: View| {
        let at = view.project(Vec2::from(grid.centre(cell)).extend(0.2), PHONE);
        pick(player.game.sea().island(), view.ray(at, PHONE), Reach::PastNature).map(|hit| hit.cell)
    };
    let mut player = Player::at(sea, START);
    player.fly_to(cell);
    assert_eq!((seen(&player, open.game.view()), seen(&player, player.game.view())), (Some(in_front), Some(cell)));
}

#[test]
fn a_tap_on_the_overview_flies_down_and_builds_nothing() {
    let mut player = Player::new();
    player.send(Command::Overview);
    player.wait(3.0);
    player.tap(player.on_screen(player.game.sea().island().clearing()));
    player.wait(3.0);
    assert!(player.floors().is_empty() && player.game.view().span < 12.0);
}
