//! Sharing, visiting, looking back, discovering, and building by keyboard.

mod common;

use common::{MIDDLE, Player, START, shown};
use ivyholm_game::*;
use ivyholm_world::{Age, Keeper};

fn share_page(player: &mut Player, is_town: bool) -> SharePage {
    player.send(Command::Share(is_town));
    let Some(Page::Share(page)) = player.page() else { panic!("the page is not open") };
    page
}

fn friends_link() -> String {
    let mut friend = Player::new();
    for _ in 0..3 {
        friend.tap(MIDDLE);
    }
    share_page(&mut friend, false).link
}

#[test]
fn a_visit_changes_nothing_whatever_the_visitor_does() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    let before = player.game.sea().clone();
    player.send(Command::OpenCode(friends_link()));
    player.wait(4.0);
    assert!(player.panel().is_visiting);
    player.tap(MIDDLE);
    assert!(player.card().contains("floors"), "a tap only looks");
    player.stroke(Button::Other, &[MIDDLE]);
    for command in [Command::Undo, Command::Press(None), Command::Press(Some(Tool::Erase))] {
        player.send(command);
    }
    assert_eq!(shown(&player).plots().map(|(_, plot)| plot.floors().len()).sum::<usize>(), 3);
    player.send(Command::GoHome);
    assert!(!player.panel().is_visiting && *player.game.sea() == before && shown(&player) == *before.island());
}

#[test]
fn a_copy_joins_the_sea_under_a_free_name_and_takes_its_turns() {
    let (mut player, link) = (Player::new(), friends_link());
    let name = player.panel().island;
    for is_wild in [true, false] {
        player.send(Command::OpenCode(link.clone()));
        player.send(Command::Adopt(is_wild));
    }
    player.wait(4.0);
    player.tap(MIDDLE);
    assert_eq!((player.panel().island, player.floors().len()), (format!("{name} 3"), 4));
    player.clock_reads(START.after(Age::days(3)));
    let sea = player.game.sea();
    assert_eq!([4, 5].map(|index| sea.islands()[index].keeper), [Keeper::Wild, Keeper::Player]);
    assert!(sea.islands()[4..].iter().all(|copy| sea.logbook().posts().any(|(_, post)| post.island == copy.id)));

    for _ in 0..14 {
        player.send(Command::OpenCode(link.clone()));
        player.send(Command::Adopt(true));
    }
    assert!(player.notices().last().unwrap().contains("at most 19") && player.panel().is_visiting);
}

#[test]
fn each_bad_code_has_its_own_words() {
    let (mut player, link) = (Player::new(), friends_link());
    for (text, words) in
        [("hello".into(), "no island code"), (link[..40].into(), "cut short"), (link.repeat(2000), "64 KiB")]
    {
        player.send(Command::OpenCode(text));
        assert!(player.card().contains(words) && !player.panel().is_visiting);
    }
    player.game.set_web_address("https://example.org/".into());
    assert!(
        link.starts_with("ivyholm://i/ivy")
            && share_page(&mut player, true).link.starts_with("https://example.org/#ivy")
    );
}

#[test]
fn the_timelapse_runs_from_a_sandbank_to_today_and_saves_nothing() {
    let mut player = Player::new();
    for _ in 0..3 {
        player.tap(MIDDLE);
    }
    player.clock_reads(START.after(Age::days(200)));
    player.send(Command::Open(Some(PageName::Timelapse)));
    let (revision, mut sizes) = (player.game.revision(), Vec::new());
    for step in 0..=40 {
        player.send(Command::Rewind(step as f32 / 40.0));
        player.tap(MIDDLE);
        let island = shown(&player);
        sizes.push([island.land(), island.houses().count(), island.life().inhabitants.len()]);
    }
    assert!(
        matches!(sizes[0], [5..=10, 0, 0])
            && sizes.windows(2).all(|pair| (0..3).all(|what| pair[0][what] <= pair[1][what])),
        "{sizes:?}"
    );
    assert!(shown(&player) == *player.game.sea().island() && player.game.revision() == revision);
}

#[test]
fn the_cursor_builds_what_it_is_on_and_a_discovery_is_told_once() {
    let mut player = Player::new();
    player.send(Command::Cursor([0.0, 1.0]));
    for _ in 0..4 {
        player.send(Command::Press(None));
    }
    assert_eq!((player.floors().len(), player.notices()), (4, vec![]));
    player.send(Command::Press(None));
    assert_eq!(
        player.notices(),
        ["Discovered: A clock tower. The highest tower, of five floors or more, tells the time."]
    );
    player.send(Command::Press(Some(Tool::Erase)));
    player.send(Command::Press(None));
    assert_eq!(player.notices(), [""; 0]);

    player.send(Command::Open(Some(PageName::Album)));
    let Some(Page::Album(shelves)) = player.page() else { panic!("the page is not open") };
    assert_eq!(
        (shelves[3].title.as_str(), shelves[3].found[0].title.as_str()),
        ("Discoveries: 1 of 17", "A clock tower")
    );

    let tower = player.game.marks().pointer.unwrap().cell;
    player.send(Command::Cursor([1.0, 0.0]));
    let (next, island) = (player.game.marks().pointer.unwrap().cell, player.game.sea().island());
    let across = |cell| glam::Vec2::from(island.grid().centre(cell)).dot(player.game.view().right());
    assert!(island.grid().beside(tower).any(|cell| cell == next) && across(next) > across(tower));
}
