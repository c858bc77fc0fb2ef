//! Towns from Townscaper, and a friend's island come again.

mod common;

use common::{MIDDLE, Player, START, at_hour, shown};
use ivyholm_game::*;
use ivyholm_townscaper::writing::{file, made_up, string};
use ivyholm_world::{Founding, Keeper, Sea};

fn town_page(player: &mut Player) -> TownPage {
    player.send(Command::Hello);
    let Some(Page::Town(page)) = player.page() else { panic!("the page is not open") };
    page
}

fn friend() -> Player {
    let founding = Founding { seed: 77, name: Some("Alder".into()), ..Founding::default() };
    let mut friend = Player::at(Sea::found(&founding, START).unwrap(), START);
    friend.tap(MIDDLE);
    friend
}

fn press_line(player: &mut Player, words: &str) {
    let line = player.panel().card.unwrap().lines.into_iter().find(|line| line.text.contains(words));
    player.send(line.and_then(|line| line.action).unwrap_or_else(|| panic!("no line says {words}")));
}

#[test]
fn a_small_town_opens_as_a_visit_from_a_link_or_a_file() {
    let columns = made_up(10, 1);
    let link = format!("https://oskarstalberg.com/Townscaper/#{}", string(&columns));
    for command in [Command::OpenCode(link), Command::OpenFile(Some(file(&columns)))] {
        let mut player = Player::new();
        let before = player.game.sea().clone();
        player.send(command);
        let page = town_page(&mut player);
        assert!(page.frame.is_none() && page.progress == Some(0.0) && player.game.is_expectant());
        player.wait(4.0);
        assert!(player.card().contains(&format!("All {} columns came over", columns.len())));
        assert!(player.panel().is_visiting && *player.game.sea() == before);
        player.send(Command::Adopt(false));
        assert!(player.panel().is_at_home);
        assert_eq!(shown(&player).houses().count(), columns.iter().filter(|column| !column.blocks.is_empty()).count());
    }
}

#[test]
fn a_large_town_is_framed_first_and_tells_what_was_left_out() {
    let (mut player, columns) = (Player::new(), made_up(70, 1));
    player.send(Command::OpenCode(string(&columns)));
    player.send(Command::MoveFrame([0.5, 0.5]));
    player.wait(2.0);
    let inside = |page: TownPage| page.count.split(' ').next().unwrap().replace(',', "").parse::<usize>().unwrap();
    let in_the_middle = inside(town_page(&mut player));
    player.send(Command::MoveFrame([-3.0, 0.1]));
    let page = town_page(&mut player);
    assert!(page.frame.is_some_and(|[x, _]| x.abs() < 1e-3) && page.progress.is_none());
    let at_the_edge = inside(page);
    assert!(at_the_edge * 2 < in_the_middle);
    player.send(Command::BringTown);
    player.wait(4.0);
    let card = player.card().replace(',', "");
    assert!(
        card.contains(&format!("{at_the_edge} columns came"))
            && card.contains(&format!("{} lay outside", columns.len() - at_the_edge)),
        "{card}"
    );
}

#[test]
fn framing_can_be_given_up() {
    let mut player = Player::new();
    player.send(Command::OpenCode(string(&made_up(70, 1))));
    player.tap(MIDDLE);
    player.send(Command::Back);
    player.send(Command::BringTown);
    player.wait(2.0);
    assert!(player.panel().is_at_home && player.panel().mode == ModeName::Building && player.floors().is_empty());
}

#[test]
fn what_does_not_open_says_why() {
    let (mut player, whole, link) = (Player::new(), string(&made_up(12, 1)), friend().game.link(false));
    let cut = (100..).map(|length| &whole[..length]).find(|cut| ivyholm_townscaper::Town::read(cut).is_err()).unwrap();
    for (command, cause) in [
        (Command::OpenCode(cut.into()), "Townscaper string is cut short"),
        (Command::OpenCode(format!("{cut}ivy1{whole}")), "Townscaper string is"),
        (Command::OpenCode(link[..link.len() - 9].into()), "The code is cut short"),
        (Command::OpenCode("Look at my town".into()), "no island code"),
        (Command::OpenCode(whole.repeat(900)), "256 KiB"),
        (Command::OpenFile(None), "16 MiB"),
        (Command::OpenFile(Some("Dear diary ".repeat(50_000))), "not a Townscaper town"),
        (Command::OpenFile(Some(file(&made_up(3, 1)).replacen("<y>", "<y>?", 1))), "at line 4"),
    ] {
        player.send(command);
        assert!(player.card().contains(cause) && player.panel().is_at_home, "{cause}: {}", player.card());
    }
}

#[test]
fn a_newer_code_shows_what_changed_and_an_older_one_asks() {
    let (mut player, mut friend) = (Player::new(), friend());
    let first = friend.game.link(false);
    player.send(Command::OpenCode(first.clone()));
    assert_eq!((player.panel().is_newer, player.panel().card), (None, None));
    player.send(Command::Adopt(true));
    let (count, floors) = (player.game.sea().islands().len(), |player: &Player| player.floors().len());

    friend.tap(MIDDLE + glam::Vec2::new(90.0, 60.0));
    player.send(Command::OpenCode(friend.game.link(false)));
    assert!(player.card().contains("A new house") && player.panel().is_newer == Some(true));
    assert_eq!((player.game.marks().offered.len(), floors(&player)), (1, 1));
    player.send(Command::BringUpToDate);
    assert_eq!((player.game.sea().islands().len(), floors(&player), player.game.marks().offered.len()), (count, 2, 0));

    player.send(Command::OpenCode(first));
    assert!(player.card().contains("came from a newer code") && player.panel().is_newer == Some(false));
    assert_eq!(floors(&player), 2);
    player.send(Command::Back);
    player.send(Command::Compare);
    press_line(&mut player, "Replace Alder");
    assert_eq!((player.game.sea().islands().len(), floors(&player)), (count, 1));
}

#[test]
fn the_players_own_code_is_only_looked_at() {
    let mut player = Player::new();
    let link = player.game.link(false);
    player.tap(MIDDLE);
    let before = player.game.sea().clone();
    player.send(Command::OpenCode(link.clone()));
    assert!(player.card().contains("your own sea") && player.panel().is_newer.is_none());
    assert_eq!(player.game.link(false), link, "a guest is passed on as it came");
    player.send(Command::BringUpToDate);
    assert!(*player.game.sea() == before);
}

#[test]
fn the_tools_work_on_a_neighbour_only_as_a_copy() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    let wild = player.game.sea().islands()[1].clone();
    player.send(Command::Visit(wild.id.0));
    for command in [
        Command::Cursor([0.0, 0.0]),
        Command::Press(Some(Tool::Pave)),
        Command::Press(Some(Tool::Build)),
        Command::Adopt(true),
    ] {
        player.send(command);
    }
    assert_eq!(player.game.sea().islands().len(), 4);
    player.send(Command::Adopt(false));
    player.wait(4.0);
    player.send(Command::Tool(Tool::Build));
    player.tap(MIDDLE);
    let sea = player.game.sea();
    assert!(
        sea.island().keeper == Keeper::Player
            && sea.island().history.edits() == 1
            && sea.island().land() == wild.land()
    );
    assert!(sea.islands()[1].plots().eq(wild.plots()));
}

#[test]
fn after_a_restart_at_a_neighbours_home_is_where_the_player_last_built() {
    let mut player = Player::new();
    player.clock_reads(at_hour(0, 15));
    player.send(Command::OpenCode(string(&made_up(3, 1))));
    player.wait(2.0);
    player.send(Command::Adopt(false));
    let copy = player.game.sea().island().id;
    player.send(Command::OpenCode(friend().game.link(false)));
    player.send(Command::Adopt(true));
    assert!(player.panel().hint.unwrap().contains("take a copy"));
    let player = Player::at(player.game.sea().clone(), at_hour(0, 16));
    assert_eq!(player.game.sea().island().id, copy);
}
