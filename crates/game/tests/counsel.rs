//! Claude's choice, and all that can happen while it is being made.

mod common;

use common::*;
use ivyholm_game::*;
use ivyholm_world::{Age, Author, Post};

/// A tree at the place on offer, for the open turn.
fn proposal(player: &Player, takes_turn: bool) -> Proposal {
    let sea = player.game.sea();
    let plan = sea.plan(sea.current());
    let (change, cells) = plan.changes.iter().find(|(change, _)| change.name() == "tree").unwrap();
    Proposal {
        occasion: (sea.island().id.0, sea.todays_round()),
        change: change.name().into(),
        cell: cells[0].index() as u16,
        variety: None,
        title: "<b>A tree</b>".into(),
        lore: "It came.".into(),
        takes_turn,
    }
}

fn todays_post(player: &Player) -> Option<Post> {
    let sea = player.game.sea();
    sea.logbook().find(sea.island().id, sea.todays_round()).cloned()
}

fn counsel(player: &mut Player) -> String {
    player.plan().counsel.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}

fn on_the_plan() -> Player {
    let mut player = Player::new();
    player.send(Command::Open(Some(PageName::Plan)));
    player
}

fn confirm(player: &mut Player) -> Post {
    let turn = player.plan().turn;
    player.send(Command::TakeTurn(turn));
    todays_post(player).unwrap()
}

#[test]
fn a_choice_is_a_preview_that_can_be_moved_and_taken() {
    let mut player = on_the_plan();
    let proposed = proposal(&player, false);
    player.send(Command::Propose(proposed.clone()));
    assert_eq!((player.panel().mode, todays_post(&player)), (ModeName::Placing, None));
    assert_eq!(player.plan().in_hand.unwrap().title, Some(proposed.title.clone()));
    for direction in [[1.0, 0.0], [0.0, 1.0], [0.0, -1.0]] {
        player.send(Command::Cursor(direction));
    }
    let moved = player.game.marks().chosen.unwrap();
    assert_ne!(moved.index(), usize::from(proposed.cell));
    player.send(Command::Choose(None));
    player.send(Command::TryProposal(true));

    let post = confirm(&mut player);
    assert_eq!((post.by, post.change.unwrap().cell), (Author::Routine, moved));
    assert_eq!((post.own_title, post.own_lore), (Some(proposed.title), Some(proposed.lore)));
    player.send(Command::Open(Some(PageName::Plan)));
    assert_eq!(counsel(&mut player), "");
}

#[test]
fn a_dropped_choice_leaves_the_day_open_and_the_players_own_line_alone() {
    let mut player = on_the_plan();
    player.send(Command::Choose(Some("tree".into())));
    player.send(Command::Prepare(Turn { lore: "Mine.".into(), ..Turn::default() }));
    player.send(Command::Propose(proposal(&player, true)));
    assert_eq!((player.plan().turn.lore.as_str(), todays_post(&player)), ("Mine.", None));
    player.send(Command::TryProposal(true));
    assert_eq!(player.plan().turn.lore, "It came.");
    player.send(Command::TryProposal(false));
    assert!(player.plan().is_open && counsel(&mut player).is_empty());

    player.send(Command::Choose(Some("tree".into())));
    let post = confirm(&mut player);
    assert_eq!((post.by, post.own_title, post.own_lore.as_deref()), (Author::Player, None, Some("Mine.")));
}

#[test]
fn a_keepers_choice_takes_the_turn_and_leaves_the_camera() {
    let mut player = Player::new();
    let view = player.game.view();
    player.send(Command::Propose(proposal(&player, true)));
    player.wait(2.0);
    assert_eq!((todays_post(&player).unwrap().by, player.game.view()), (Author::Routine, view));
    assert!(player.card().contains("<b>A tree</b>"));
}

#[test]
fn a_choice_that_is_overtaken_says_so_and_keeps_its_words() {
    type Meanwhile = fn(&mut Player, &Proposal);
    let build: Meanwhile = |player, proposed| {
        let cell = player.game.sea().island().grid().cell(proposed.cell.into()).unwrap();
        player.fly_to(cell);
        player.tap(player.on_screen(cell));
        assert_eq!(player.game.sea().island().height(cell), 1);
    };
    let midnight: Meanwhile = |player, _| player.clock_reads(START.after(Age::days(1)));
    for (meanwhile, said) in [(build, "Claude’s place has changed"), (midnight, "Midnight came")] {
        let mut player = Player::new();
        let proposed = proposal(&player, true);
        meanwhile(&mut player, &proposed);
        player.send(Command::Propose(proposed));
        assert!(todays_post(&player).is_none() && player.notices().concat().contains("waits on Today"), "{said}");
        player.send(Command::Open(Some(PageName::Plan)));
        assert!(counsel(&mut player).contains(said), "{}", counsel(&mut player));
        player.send(Command::TryProposal(true));
        assert_eq!(confirm(&mut player).own_lore.as_deref(), Some("It came."));
    }

    let mut player = on_the_plan();
    let proposed = proposal(&player, true);
    let post = confirm(&mut player);
    player.send(Command::Propose(proposed));
    player.send(Command::Open(Some(PageName::Plan)));
    assert!(counsel(&mut player).contains("taken without Claude’s choice") && todays_post(&player) == Some(post));
}

#[test]
fn a_standing_wish_is_one_line_of_a_limited_length() {
    let mut player = on_the_plan();
    player.send(Command::StandingWish(" more\nwoods ".into()));
    player.send(Command::StandingWish("x".repeat(301)));
    assert!(player.notices().concat().contains("at most 300"));
    assert_eq!(player.plan().standing_wish, "more woods");
    player.send(Command::StandingWish(" ".into()));
    assert_eq!(player.game.sea().island().town.standing_wish, None);
}

#[test]
fn a_choice_waits_for_a_catch_up_and_for_the_one_in_hand() {
    let mut player = on_the_plan();
    let first = proposal(&player, false);
    player.send(Command::Propose(first.clone()));
    player.send(Command::Prepare(Turn { lore: "Edited.".into(), ..Turn::default() }));
    player.send(Command::Propose(Proposal { lore: "Another.".into(), ..first.clone() }));
    player.clock_reads(START);
    assert_eq!(confirm(&mut player).own_lore.as_deref(), Some("Edited."));

    let mut player = on_the_plan();
    player.game.read_clock(START.after(Age::days(1)));
    player.send(Command::Propose(first));
    player.clock_reads(START.after(Age::days(1)));
    player.send(Command::Open(Some(PageName::Plan)));
    assert!(counsel(&mut player).contains("Midnight came"));
}
