//! A tap does only what the player saw and meant, and what they had chosen or typed is not lost.

mod common;

use common::*;
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_world::growth::Wild;
use ivyholm_world::*;

fn with_a_step_to_redo() -> Player {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.tap(MIDDLE);
    player.send(Command::Undo);
    player
}

#[test]
fn a_tap_or_a_double_tap_that_dismisses_a_card_builds_nothing() {
    let mut player = with_a_step_to_redo();
    player.long_press(MIDDLE);
    assert_eq!(player.game.marks().pointer, None);
    for _ in 0..2 {
        player.tap(MIDDLE - 80.0);
        assert_eq!((player.card().as_str(), player.floors().len(), player.panel().can_redo), ("", 1, true));
    }
    player.wait(1.0);
    player.tap(MIDDLE - 80.0);
    assert_eq!(player.floors().len(), 2);
}

#[test]
fn a_tap_while_the_tools_are_hidden_only_asks_for_them() {
    let mut player = with_a_step_to_redo();
    player.send(Command::HoldTaps(true));
    player.tap(MIDDLE);
    assert!(player.game.take_events().contains(&Event::TappedAway));
    assert_eq!((player.floors().len(), player.game.sea().island().history.undone.len()), (1, 1));
}

#[test]
fn a_tap_that_was_meant_to_place_a_change_builds_nothing_after_midnight() {
    for is_already_down in [false, true] {
        let mut player = Player::at(Player::new().game.sea().clone(), at_hour(1, 0).after(Age(-5)));
        player.take_up("tree");
        if is_already_down {
            player.pointer(Phase::Down, 1, Button::Finger, MIDDLE);
        }
        player.clock_reads(at_hour(1, 0));
        assert!(player.card().starts_with("Midnight came first"));
        let after_midnight = player.game.sea().island().clone();
        match is_already_down {
            true => player.pointer(Phase::Up, 1, Button::Finger, MIDDLE),
            false => player.tap(MIDDLE),
        }
        assert!(*player.game.sea().island() == after_midnight);
    }
}

#[test]
fn a_neighbour_is_only_looked_at_and_closing_the_logbook_comes_home() {
    let mut player = Player::new();
    let name = player.panel().island;
    let entry = player.search("", true, 0).entries.into_iter().find(|entry| entry.island != name).unwrap();
    player.send(Command::ShowPost(entry.number));
    assert_eq!((player.panel().island, player.panel().is_at_home), (entry.island, false));
    player.send(Command::Open(None));
    assert_eq!((player.panel().island, player.panel().is_at_home), (name, true));

    player.send(Command::Visit(1));
    player.wait(3.0);
    let before = player.game.sea().clone();
    for tool in [Tool::Erase, Tool::Build, Tool::Paint] {
        player.send(Command::Tool(tool));
        for across in 0..12 {
            player.wait(0.6);
            player.tap(MIDDLE.with_x(across as f32 * 30.0));
        }
    }
    assert!(*player.game.sea() == before);
}

#[test]
fn a_tap_on_a_landmarks_roof_never_builds_behind_it() {
    let mut player = Player::after_a_year();
    player.send(Command::Back);
    let harbour = player.game.sea().island().structures(StructureKind::Harbour).next().unwrap();
    player.fly_to(harbour);
    let floors = player.floors();
    player.tap(player.above(harbour, 0.9));
    assert!(player.notices()[0].starts_with("Something the island built") && player.floors() == floors);
}

#[test]
fn erase_clears_a_sapling_and_says_why_a_boulder_stays() {
    let mut player = Player::at(Player::new().game.sea().clone(), START.after(Age::hours(13)));
    player.send(Command::Back);
    player.send(Command::Tool(Tool::Erase));
    let (island, now) = (player.game.sea().island().clone(), player.game.sea().clock.now);
    let is_treeless = |near| island.structure(near).is_none() && island.ground(near) != Ground::Forest;
    let is_in_the_open = |cell| island.grid().within(cell, 2).all(is_treeless);
    let cells = || island.grid().cells().filter(|&cell| is_in_the_open(cell));

    let rock = cells().find(|&cell| island.ground(cell) == Ground::Rock).unwrap();
    player.fly_to(rock);
    player.tap(player.above(rock, 0.45));
    let said = player.notices();
    assert!(said[0].starts_with("Rock is the island’s own ground"), "{said:?}");

    let sapling = cells().find(|&cell| island.wild(cell, now) == Some(Wild::Sapling)).unwrap();
    player.fly_to(sapling);
    player.tap(player.above(sapling, 0.6));
    assert_eq!(player.game.sea().island().wild(sapling, now), None);
    assert!(player.game.take_events().contains(&Event::Retract), "the refusal does not outlast a tap that worked");
    player.send(Command::Undo);
    assert_eq!(player.game.sea().island().wild(sapling, now), Some(Wild::Sapling));
}

#[test]
fn lore_stays_with_its_change_through_the_logbook_back_and_midnight() {
    let mut player = Player::new();
    player.take_up("tree");
    player.send(Command::Cursor([1.0, 0.0]));
    let place = player.game.marks().chosen;
    player.send(Command::Prepare(Turn { lore: "For Ada".into(), ..Turn::default() }));
    player.search("", false, 0);
    player.take_up("tree");
    assert_eq!((player.plan().turn.lore.as_str(), player.game.marks().chosen), ("For Ada", place));

    player.send(Command::Back);
    assert!(player.plan().offers.iter().all(|offer| offer.has_lore == (offer.change.name == "tree")));
    player.take_up("land");
    assert_eq!(player.plan().turn.lore, "");

    player.take_up("tree");
    player.clock_reads(START.after(Age::days(1)).after(Age(-START.unix % 86_400)));
    player.take_up("tree");
    let turn = player.plan().turn;
    player.send(Command::TakeTurn(turn));
    assert!(player.card().starts_with("A tree takes root | For Ada"), "{}", player.card());
}

#[test]
fn a_goat_is_still_a_goat_after_crossing_the_shore() {
    let mut player = Player::new();
    player.take_up("animal");
    player.send(Command::ChooseVariety(Some("goat".into())));
    player.wait(2.0);
    let (island, home) = (player.game.sea().island().clone(), player.game.marks().chosen.unwrap());
    let grid = island.grid();
    for cell in grid.within(home, 3).chain([home]) {
        player.tap(player.on_screen(cell).clamp(Vec2::ZERO, PHONE));
        assert_eq!(player.plan().in_hand.unwrap().variety.as_deref(), Some("goat"));
    }
    assert!(grid.within(home, 3).any(|cell| !player.game.marks().offered.contains(&cell)));
}
