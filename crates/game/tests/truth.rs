//! What cards and the logbook say is so, and there is always a way on.

mod common;

use common::*;
use ivyholm_game::*;
use ivyholm_scene::Who;
use ivyholm_world::growth::Wild;
use ivyholm_world::*;

fn friends_link() -> String {
    let mut friend = Player::at(Sea::found(&Founding { seed: 9, ..Founding::default() }, START).unwrap(), START);
    friend.tap(MIDDLE);
    friend.game.link(false)
}

fn action(player: &mut Player, words: &str) -> Command {
    let lines = player.panel().card.map_or_else(|| player.plan().status, |card| card.lines);
    lines.into_iter().find(|line| line.text.contains(words)).and_then(|line| line.action).unwrap()
}

#[test]
fn the_away_card_counts_truly_keeps_its_days_in_order_and_opens_again() {
    let mut player = Player::new();
    player.clock_reads(START.after(Age::days(40)));
    let (sea, card) = (player.game.sea().clone(), player.card());
    let cells = sea.island().grid().cells();
    let trees = cells.filter(|&cell| sea.island().wild(cell, sea.clock.now) == Some(Wild::Tree)).count();
    assert!(card.contains(&format!("| {trees} wild trees now stand")), "{trees}: {card}");
    let lines = player.panel().card.unwrap().lines.into_iter();
    let posts =
        lines.filter_map(|line| if let Some(Command::ShowPost(post)) = line.action { Some(post) } else { None });
    assert!(matches!(posts.collect::<Vec<_>>()[..], [a, b, c] if a < b && b < c));

    player.send(Command::Back);
    assert_eq!((player.card().as_str(), player.panel().has_news), ("", true));
    player.send(Command::ShowNews);
    assert_eq!(player.card(), card);
}

#[test]
fn nothing_flowers_under_snow() {
    for (southern, has_flowers) in [(false, false), (true, true)] {
        let mut player = Player::at(Player::new().game.sea().clone(), at_hour(1, 1));
        player.send(Command::Settings(Settings { southern, ..Settings::default() }));
        player.send(Command::Back);
        player.wait(3.0);
        player.tap(MIDDLE);
        player.clock_reads(at_hour(1, 6));
        assert_eq!(player.game.outdoors().is_snowy(), !has_flowers);
        assert!(player.card().contains("Ivy reached the windows") && player.card().contains("flower") == has_flowers);
    }
}

#[test]
fn a_copy_of_a_friends_island_is_home_and_has_its_first_turn() {
    // The link is the first that this player sees of the game.
    let mut player = Player::new();
    player.game = Game::new(Sea::found(&Founding::default(), START).unwrap());
    player.send(Command::OpenCode(friends_link()));
    player.clock_reads(START);
    let name = player.panel().island;
    player.send(Command::Adopt(false));
    player.send(Command::Open(Some(PageName::Plan)));
    assert!(player.plan().is_open && player.panel().island == name);
    player.send(Command::TakeTurn(Turn::default()));
    assert_eq!(player.panel().turn_waits, Some(false));

    let mut player = Player::at(player.game.sea().clone(), START.after(Age::days(1)));
    player.send(Command::Open(Some(PageName::Plan)));
    assert!(player.plan().is_open && player.panel().island == name);
}

#[test]
fn someone_with_an_island_of_their_own_keeps_it_and_today_stays_on_the_copy() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.send(Command::OpenCode(friends_link()));
    player.send(Command::Adopt(false));
    player.send(Command::Open(Some(PageName::Plan)));
    let sea = player.game.sea();
    assert_eq!((sea.current(), sea.islands()[0].keeper), (4, Keeper::Player));
    assert!(player.plan().is_open);
}

#[test]
fn with_two_islands_the_plan_leads_to_the_one_that_goes_first() {
    let mut player = Player::new();
    player.send(Command::Found("Second".into(), false));
    player.clock_reads(START.after(Age::days(1)));
    let first = player.game.sea().turn();
    player.send(Command::Visit(if first == 0 { 4 } else { 0 }));
    player.send(Command::Open(Some(PageName::Plan)));
    assert!(!player.plan().is_open);
    let way_on = action(&mut player, "take its turn");
    player.send(way_on);
    assert!(player.plan().is_open && player.game.sea().current() == first);
}

#[test]
fn a_gift_is_told_of_where_it_lands() {
    let mut player = Player::after_a_year();
    let sender = player.panel().island;
    let (port, _) = {
        player.send(Command::GoToTurn);
        player.plan().ports.remove(0)
    };
    player.send(Command::TakeTurn(Turn { sail: Some((port, "animal".into())), ..Turn::default() }));
    let round = player.game.sea().logbook().posts().last().unwrap().1.round;
    player.send(Command::Visit(port));
    player.wait(3.0);
    let told = player.search(&format!("boat from {sender} brought animal"), false, 0).entries;
    assert!(told[0].deeds.contains(&format!("A boat from {sender} brought an animal")), "{told:?}");
    let animals = player.game.sea().island().life().animals.clone();
    let mut cards =
        animals.iter().filter(|one| one.round == round).map(|one| player.meet(Who::Animal(one.name, one.kind)));
    assert!(cards.any(|card| card.contains(&format!("as a gift from {sender}")) && !card.contains("Drew")));
}

#[test]
fn a_settler_and_a_wild_tree_quote_no_post() {
    let mut player = Player::new();
    for across in 0..8 {
        player.tap(glam::Vec2::new(60.0 + (across % 4) as f32 * 80.0, 300.0 + (across / 4) as f32 * 120.0));
    }
    player.take_up("land");
    player.send(Command::TakeTurn(Turn::default()));
    let settler = player.game.sea().island().life().inhabitants[0].name;
    player.send(Command::Meet(settler.0));
    assert!(player.card().contains("Settled here on finding an empty house. | See their home"), "{}", player.card());

    player.clock_reads(START.after(Age::days(6)));
    let island = player.game.sea().island();
    let tree = island.structures(StructureKind::Tree).find(|&cell| island.is_self_sown(cell)).unwrap();
    player.fly_to(tree);
    player.long_press(player.above(tree, 1.0));
    assert!(player.card().contains("| It sowed itself on the meadow."), "{}", player.card());
}

#[test]
fn ages_are_told_as_a_person_counts_them() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.clock_reads(at_hour(1, 12));
    let person = player.game.sea().island().life().inhabitants[0].name;
    player.send(Command::Meet(person.0));
    assert!(player.card().contains("Came to the island yesterday."), "{}", player.card());

    player.clock_reads(at_hour(1, 15));
    player.take_up("house");
    let house = player.game.marks().chosen.unwrap();
    player.send(Command::TakeTurn(Turn::default()));
    player.fly_to(house);
    player.long_press(player.above(house, 0.6));
    assert!(player.card().contains("laid a moment ago. | The ivy has yet to find it."), "{}", player.card());
}

#[test]
fn a_search_finds_what_the_logbook_and_the_great_sea_say() {
    let mut player = Player::new();
    let (rewrite, lore) = (Some(("Land+0".into(), "Tree+1".into())), "Zoë’s STRASSE".into());
    player.send(Command::TakeTurn(Turn { rewrite, lore, ..Turn::default() }));
    player.clock_reads(START.after(Age::days(150)));
    let mut found = |query| player.search(query, false, 0).entries;
    for query in ["Rewrote", "zoe\u{308}'s straße", "Zoe", "Day 1", "Round 182"] {
        assert!(matches!(&found(query)[..], [entry] if entry.when.starts_with("Day 1 · ")), "{query}");
    }
    assert!(found("Land+2").len() > 20 && found("Land+2").iter().all(|entry| !entry.deeds.starts_with("A tree")));
    for query in ["7 May 2027", "May 7th, 2027", "2027-05-07"] {
        assert!(matches!(&found(query)[..], [entry] if entry.when.ends_with("· 7 May 2027")), "{query}");
    }
}

#[test]
fn a_clock_that_is_corrected_is_explained_at_once_and_in_the_logbook() {
    let mut player = Player::new();
    player.clock_reads(START.after(Age::days(5)));
    player.clock_reads(START);
    assert!(player.notices()[0].starts_with("The clock has gone back 5 days"));
    player.clock_reads(START.after(Age::days(4)));
    let entries = player.search("", false, 0).entries;
    let days: Vec<_> = entries[..9].iter().map(|entry| entry.when.split(" · ").next().unwrap()).collect();
    assert_eq!(days, (1..=9).rev().map(|day| format!("Day {day}")).collect::<Vec<_>>());
    assert_eq!(entries.iter().filter(|entry| entry.deeds.contains("The clock had run 5 days")).count(), 1);
}

#[test]
fn the_pages_of_home_do_not_end_a_visit() {
    let mut player = Player::new();
    player.send(Command::OpenCode(friends_link()));
    for page in [PageName::Logbook, PageName::Plan, PageName::Sea] {
        player.send(Command::Open(Some(page)));
        assert!(player.notices()[0].contains("Go home") && player.panel().is_visiting && player.page().is_none());
    }
}

#[test]
fn a_line_that_was_never_posted_is_recalled_next_day_and_the_first_snow_is_explained() {
    let mut player = Player::new();
    player.take_up("tree");
    player.send(Command::Prepare(Turn { lore: "For Ada".into(), ..Turn::default() }));
    player.send(Command::Open(None));
    let mut cards = (1..3).map(|day| {
        player.clock_reads(at_hour(day, 12));
        player.card()
    });
    let (first, second) = (cards.next().unwrap(), cards.next().unwrap());
    assert!(first.contains("“For Ada”") && first.contains("it is winter"), "{first}");
    assert!(second.starts_with("While you were away") && !second.contains("it is winter"), "{second}");
}

#[test]
fn the_sun_that_was_moved_for_a_photo_goes_back() {
    let mut player = Player::new();
    player.send(Command::Enter(ModeName::Photo));
    player.send(Command::Settings(Settings { hour: Some(23.0), ..Settings::default() }));
    assert_eq!(player.game.outdoors().hour, 23.0);
    player.send(Command::Back);
    assert_eq!(player.game.settings().hour, None);
}
