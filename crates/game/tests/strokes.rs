//! Shaping the land by finger, mouse and keyboard.

mod common;

use common::*;
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_grid::Cell;
use ivyholm_scene::{BASE, FLOOR};

const ACROSS: [Vec2; 2] = [Vec2::new(90.0, 340.0), Vec2::new(270.0, 300.0)];

fn holding(tool: Tool) -> Player {
    let mut player = Player::new();
    player.send(Command::Tool(tool));
    player
}

fn shaped(player: &Player) -> Vec<Cell> {
    let island = player.game.sea().island();
    island.grid().cells().filter(|&cell| island.shape(cell).since().is_some()).collect()
}

#[test]
fn a_quick_stroke_is_joined_edge_to_edge_leaves_the_camera_alone_and_is_one_step() {
    for button in [Button::Finger, Button::Main] {
        let mut player = holding(Tool::Pave);
        let view = player.game.view();
        player.stroke(button, &ACROSS);
        player.wait(1.0);
        let (cells, grid) = (shaped(&player), player.game.sea().island().grid().clone());
        let mut reached = vec![cells[0]];
        while let Some(&next) =
            cells.iter().find(|cell| !reached.contains(cell) && grid.beside(**cell).any(|near| reached.contains(&near)))
        {
            reached.push(next);
        }
        assert!(cells.len() >= 3 && reached.len() == cells.len() && player.game.view() == view);
        player.send(Command::Undo);
        assert_eq!(shaped(&player), []);
        player.send(Command::Redo);
        assert_eq!(shaped(&player), cells);
    }
}

#[test]
fn a_stroke_that_goes_back_and_forth_raises_each_cell_once() {
    let mut player = holding(Tool::Raise);
    let before = player.game.sea().island().clone();
    player.stroke(Button::Finger, &ACROSS.repeat(3));
    let rise = |&cell: &Cell| player.game.sea().island().shape(cell).level() - before.shape(cell).level();
    assert!(shaped(&player).len() >= 3 && shaped(&player).iter().all(|cell| rise(cell) == 1));
}

#[test]
fn a_second_finger_escape_or_a_lost_pointer_cancels_a_stroke() {
    let interruptions: [fn(&mut Player); 3] = [
        |player| {
            player.pointer(Phase::Down, 2, Button::Finger, MIDDLE);
            player.pointer(Phase::Up, 2, Button::Finger, MIDDLE);
        },
        |player| player.send(Command::Back),
        |player| player.pointer(Phase::Leave, 1, Button::Finger, ACROSS[1]),
    ];
    for interrupt in interruptions {
        let mut player = holding(Tool::Dig);
        let before = (player.game.sea().clone(), player.game.revision());
        player.pointer(Phase::Down, 1, Button::Finger, ACROSS[0]);
        player.pointer(Phase::Move, 1, Button::Finger, ACROSS[1]);
        assert!(shown(&player) != *before.0.island(), "it shows as it is drawn");
        interrupt(&mut player);
        player.pointer(Phase::Up, 1, Button::Finger, ACROSS[1]);
        assert!(shown(&player) == *before.0.island());
        assert!((player.game.sea().clone(), player.game.revision()) == before);
    }
}

#[test]
fn two_fingers_and_the_other_button_still_move_the_camera() {
    let mut player = holding(Tool::Raise);
    let first = player.game.view();
    player.stroke(Button::Other, &ACROSS);
    player.wait(2.0);
    let second = player.game.view();
    for (phase, shift) in [(Phase::Down, 0.0), (Phase::Move, 40.0), (Phase::Move, 80.0), (Phase::Up, 80.0)] {
        for (id, at) in (1..).zip(ACROSS) {
            player.pointer(phase, id, Button::Finger, at + Vec2::Y * shift);
        }
    }
    player.wait(2.0);
    assert!(first != second && second != player.game.view() && shaped(&player).is_empty());
}

#[test]
fn raising_bare_water_says_to_pave_first() {
    let mut player = holding(Tool::Raise);
    let island = player.game.sea().island().clone();
    let is_open_sea = |&cell: &Cell| island.grid().within(cell, 6).all(|near| island.is_bare_water(near));
    let cell = island.grid().cells().find(is_open_sea).unwrap();
    player.fly_to(cell);
    player.tap(player.on_screen(cell));
    assert_eq!(player.notices(), ["Water cannot be raised. Pave it first, to make a quay."]);
    assert!(*player.game.sea().island() == island);
}

#[test]
fn erase_takes_the_floor_under_the_finger_and_build_on_its_supports_fills_the_gap() {
    let mut player = Player::new();
    player.send(Command::Cursor([0.0, 1.0]));
    for tool in [Tool::Raise, Tool::Build, Tool::Build, Tool::Build] {
        player.send(Command::Press(Some(tool)));
    }
    player.wait(3.0);
    let cell = shaped(&player)[0];
    let gaps = |player: &Player| player.game.sea().island().plot(cell).storeys().iter().map(Option::is_none).collect();
    // The wall that faces the camera is nearer than the cell's middle, and so lower on the screen.
    let on_wall = player.above(cell, BASE + 2.2 * FLOOR);
    for (tool, after) in
        [(Tool::Erase, vec![false, true, false]), (Tool::Build, vec![false; 3]), (Tool::Build, vec![false; 4])]
    {
        player.send(Command::Tool(tool));
        player.tap(on_wall);
        let found: Vec<bool> = gaps(&player);
        assert_eq!(found, after);
    }
}

#[test]
fn the_keyboard_reaches_every_floor_and_a_screen_reader_hears_levels_paving_and_gaps() {
    let mut player = Player::new();
    let mut heard = |command| {
        player.send(command);
        let said = player.game.take_events().into_iter().filter_map(|event| match event {
            Event::Said(words) => Some(words),
            _ => None,
        });
        said.collect::<String>()
    };
    heard(Command::Cursor([0.0, 1.0]));
    for (command, words) in [
        (Command::Press(Some(Tool::Dig)), "A canal"),
        (Command::Press(Some(Tool::Raise)), ""),
        (Command::Press(Some(Tool::Pave)), "A street"),
        (Command::Press(Some(Tool::Raise)), "one level above the shore"),
        (Command::Press(Some(Tool::Build)), ""),
        (Command::Press(Some(Tool::Build)), ""),
        (Command::Climb(-1), "Floor 1 of 2."),
        (Command::Press(Some(Tool::Erase)), "Floor 1 of 2 is a gap."),
        (Command::Climb(1), "arcade"),
    ] {
        let said = heard(command);
        assert!(said.contains(words), "{said:?} lacks {words:?}");
    }
}

#[test]
fn each_shaping_tool_shows_the_cells_and_says_what_it_makes_until_it_has_made_some() {
    assert_eq!(holding(Tool::Build).game.marks().grid_around, None);
    for (tool, word) in [(Tool::Pave, "street"), (Tool::Raise, "lift"), (Tool::Dig, "canal")] {
        let mut player = holding(tool);
        assert!(player.panel().hint.unwrap().contains(word) && player.game.marks().grid_around.is_some());
        player.stroke(Button::Finger, &ACROSS);
        assert_eq!(player.panel().hint, None);
    }
}
