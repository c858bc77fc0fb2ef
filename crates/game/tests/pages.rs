//! The plan, the logbook, the Great Sea, and the words in them.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::*;
use glam::Vec2;
use ivyholm_game::*;
use ivyholm_scene::Who;
use ivyholm_world::story::{Aside, Place, Story};
use ivyholm_world::*;

fn sea_page(player: &mut Player) -> SeaPage {
    let Some(Page::Sea(page)) = player.page() else { panic!("the sea is not open") };
    page
}

#[test]
fn the_turn_is_offered_after_ten_taps_and_the_sea_on_the_second_day() {
    let mut player = Player::new();
    for tap in 0..10 {
        assert_eq!(player.panel().turn_waits, None);
        player.tap(MIDDLE + Vec2::X * 70.0 * (tap % 2) as f32);
    }
    assert_eq!((player.panel().turn_waits, player.panel().offers_sea), (Some(true), false));
    player.send(Command::Open(Some(PageName::Plan)));
    player.tap(MIDDLE);
    assert_eq!(player.floors().len(), 11, "an open plan does not stop building");
    player.clock_reads(START.after(Age::days(1)));
    assert!(player.panel().offers_sea);
}

#[test]
fn a_change_is_previewed_moved_and_only_then_made() {
    let mut player = Player::new();
    let before = player.game.sea().clone();
    player.send(Command::Open(Some(PageName::Plan)));
    let page = player.plan();
    assert!(page.is_open && page.offers[0].is_suggested && page.offers.len() + page.waiting.len() == 20);
    player.send(Command::Choose(Some("library".into())));
    assert_eq!(player.notices(), ["The library waits for 3 more houses."]);

    player.send(Command::Choose(Some("tree".into())));
    player.wait(2.0);
    let (marks, grid) = (player.game.marks(), before.island().grid());
    assert_eq!(marks.offered, Change::Tree.rule().cells(before.island()));
    let other = grid.within(marks.chosen.unwrap(), 2).skip(1).find(|cell| marks.offered.contains(cell)).unwrap();
    player.tap(player.on_screen(other));
    let sand = grid.cells().find(|&cell| before.island().ground(cell) == Ground::Sand).unwrap();
    player.fly_to(sand);
    player.tap(player.on_screen(sand));
    assert_eq!(player.notices(), ["A tree can come only if the ground is meadow."]);
    assert!(matches!(player.game.sight(), Sight::Island(shown) if shown.structure(other) == Some(StructureKind::Tree)));
    assert!(*player.game.sea() == before);

    player.send(Command::TakeTurn(Turn { lore: "هنا <i>".into(), ..Turn::default() }));
    assert!(player.card().starts_with("A tree takes root | هنا <i>"));
    assert_eq!(
        (player.game.sea().island().structure(other), player.panel().turn_waits, player.page()),
        (Some(StructureKind::Tree), Some(false), None)
    );
    let taken = player.game.sea().clone();
    player.send(Command::TakeTurn(Turn { auto: true, ..Turn::default() }));
    assert!(player.notices()[0].contains("has been taken") && *player.game.sea() == taken);
}

#[test]
fn zooming_out_leads_to_the_sea_where_the_neighbours_take_their_turns() {
    let goes_first = |player: &Player| player.game.sea().islands().iter().all(|island| island.timer.is_some());
    let mut player = (0..)
        .map(|seed| Sea::found(&Founding { seed, sandbank: true, ..Founding::default() }, START).unwrap())
        .map(|sea| Player::at(sea, START.after(Age::days(1))))
        .find(goes_first)
        .unwrap();
    let (played, lands): (_, Vec<_>) =
        (player.game.sea().logbook().len(), player.game.sea().islands().iter().map(Island::land).collect());
    player.send(Command::TakeTurn(Turn { auto: true, ..Turn::default() }));
    player.wait(2.0);
    player.send(Command::Scroll(Scroll { at: MIDDLE.into(), by: [0.0, 5000.0], pans: false }));
    player.wait(0.1);

    let posts: Vec<Post> = player.game.sea().logbook().posts().skip(played).map(|(_, post)| post.clone()).collect();
    for (watched, post) in posts.iter().enumerate().skip(1) {
        let page = sea_page(&mut player);
        let row = page.islands.iter().find(|row| row.has_turn).unwrap();
        assert_eq!(
            (row.id, row.timer, row.land, page.latest.unwrap().number),
            (post.island.0, Some(post.timer), lands[post.island.0 as usize] as _, (played + watched) as u32 - 1)
        );
        assert_eq!(page.islands.iter().filter(|row| row.timer.is_none()).count(), watched);
        player.wait(3.05);
    }
    assert!(sea_page(&mut player).status.starts_with("Round 4, your Day 3, begins at midnight"));

    player.tap(player.game.view().project(ivyholm_scene::Panorama::berth(2), PHONE));
    assert_eq!((player.game.sea().current(), player.page()), (2, None));
}

#[test]
fn a_player_with_two_islands_is_led_through_them_in_order() {
    let mut player = Player::new();
    player.send(Command::Found(" ".into(), false));
    player.send(Command::Rename(4, player.game.sea().island().name.clone()));
    let notices = player.notices();
    assert!(notices[0].contains("has joined the sea") && notices[1].starts_with("There is already an island"));
    player.clock_reads(START.after(Age::days(1)));
    let mut visited = BTreeSet::new();
    while player.panel().turn_waits == Some(true) {
        player.send(Command::GoToTurn);
        assert!(player.plan().is_open && visited.insert(player.game.sea().current()));
        player.send(Command::TakeTurn(Turn::default()));
    }
    assert_eq!(visited, [0, 4].into());
}

#[test]
fn a_year_away_is_told_and_can_be_searched_and_visited() {
    let mut player = Player::after_a_year();
    let card = player.card();
    assert!(card.contains("362 more days are in the logbook") && card.contains("yours to choose"), "{card}");
    let newest = player.search("", false, 0);
    assert!(
        newest.has_more
            && newest.entries.iter().all(|entry| entry.by == "the island’s choice")
            && newest.entries[0].when.starts_with("Day 365 · ")
    );
    let oldest = player.search("", false, 13);
    assert_eq!((oldest.entries.len(), oldest.has_more), (545 - 13 * 40, false));
    assert_eq!(
        player
            .search("light IS lit the", true, 0)
            .entries
            .iter()
            .filter(|entry| entry.title == "The light is lit")
            .count(),
        4
    );
    assert!(player.search("'s house", true, 0).has_more && player.search("zebra", true, 0).entries.is_empty());

    player.search("zebra", true, 9);
    for page in [None, Some(PageName::Logbook)] {
        player.send(Command::Open(page));
    }
    assert_eq!(player.page(), Some(Page::Logbook(newest)));

    let entry = player.search("harbour opens", false, 0).entries.remove(0);
    player.send(Command::Clear(Some([[0.0, 125.0], [360.0, 345.0]])));
    player.send(Command::ShowPost(entry.number));
    player.wait(2.0);
    let harbour = player.game.sea().island().structures(StructureKind::Harbour).next().unwrap();
    assert!(player.on_screen(harbour).distance(Vec2::new(180.0, 220.0)) < 70.0);
    player.send(Command::Tool(Tool::Inspect));
    player.tap(player.above(harbour, 1.0));
    assert!(player.card().contains(&entry.lore), "{}", player.card());
}

#[test]
fn someone_out_walking_can_be_inspected() {
    let mut player = Player::after_a_year();
    let sea = player.game.sea().clone();
    let post = sea
        .logbook()
        .posts()
        .map(|(_, post)| post)
        .find(|post| {
            post.island == IslandId(0) && post.change.is_some_and(|choice| choice.change == Change::Inhabitant)
        })
        .unwrap();
    let person = sea.island().life().inhabitants.iter().find(|person| Some(person.name) == post.story.who).unwrap();
    let card = player.meet(Who::Person(person.name, person.kind));
    assert!(
        card.starts_with(&format!("{} the {} | Came to the island", person.name.person(), person.kind.name()))
            && card.contains(&words::lore(&sea, post)),
        "{card}"
    );
}

#[test]
fn no_line_repeats_within_a_year_even_for_a_player_who_always_chooses_land() {
    let mut sea = Sea::found(&Founding { seed: 2, ..Founding::default() }, START).unwrap();
    for day in 1..=2500 {
        let choice = Change::Land.rule().cells(sea.island()).first().map(|&cell| Choice::new(Change::Land, cell));
        sea.take_turn(0, &Orders { choice: choice.filter(|_| day < 400), ..Orders::default() }).unwrap();
        sea.catch_up(START.after(Age::days(day)));
    }
    let mut last_told = BTreeMap::new();
    for (_, post) in sea.logbook().posts() {
        let earlier = last_told.insert((post.island.0, words::lore(&sea, post)), post.round);
        assert!(earlier.is_none_or(|round| post.round - round > 365), "{}", words::lore(&sea, post));
        assert!(!words::title(&sea, post).is_empty() && words::deeds(&sea, post).contains("Next: "));
    }
}

#[test]
fn every_wording_exists_differs_and_uses_all_its_parts() {
    let sea = Player::new().game.sea().clone();
    let (sample, name) = (sea.logbook().get(0).unwrap().clone(), Name(96));
    let story = Story { opening: 0, place: Place::HouseOf(Name(1)), who: None, aside: Aside::Weather, wording: 0 };
    let mut lines = BTreeSet::new();
    for (change, who) in Change::ALL
        .iter()
        .map(|&change| (Some(change), !change.varieties().is_empty()))
        .chain([(None, true), (None, false)])
    {
        for opening in 0..Story::openings(change, who) {
            let choice = change.map(|change| Choice {
                change,
                cell: sea.island().clearing(),
                variety: change.varieties().pop(),
            });
            let line = words::lore(
                &sea,
                &Post { change: choice, story: Story { opening, who: who.then_some(name), ..story }, ..sample.clone() },
            );
            assert!(
                line.contains("Tobin’s house")
                    && who == (line.contains(&name.person()) || line.contains(&name.animal()))
                    && lines.insert(line.clone()),
                "{line}"
            );
        }
    }
    let asides =
        [(Aside::Marvel, String::new()), (Aside::Weather, String::new()), (Aside::Remark(name), name.person())]
            .into_iter();
    let asides = asides.chain(Trade::ALL.iter().map(|&trade| (Aside::Work(name, trade), name.person())));
    let asides = asides.chain(Species::ALL.iter().map(|&species| (Aside::Creature(name, species), name.animal())));
    let asides = asides.chain(Change::ALL.iter().map(|&change| (Aside::Recall(change, 77), "77".into())));
    lines.clear();
    for (aside, part) in asides.chain(Change::LANDMARKS.map(|change| (Aside::Omen(change), String::new()))) {
        for wording in 0..aside.wordings() {
            let line =
                words::lore(&sea, &Post { change: None, story: Story { aside, wording, ..story }, ..sample.clone() });
            assert!(line.contains(&part) && lines.insert(line.clone()), "{line}");
        }
    }
}

#[test]
fn the_rulebook_has_every_rule_and_marks_the_mandatory_ones() {
    let book = words::rulebook();
    let marked: Vec<_> = book.iter().filter_map(|section| section.title.strip_suffix(" [Mandatory]")).collect();
    assert_eq!(marked, ["Daily change", "Lists", "Overgrowth", "Settlers"]);
    let garden = book.iter().find(|section| section.title == "Garden").unwrap();
    assert!(garden.lines[0].text.ends_with("the ground is meadow, the cell is a free one inside the margin and a house that has no garden stands beside it."));
    let island = Player::new().game.sea().island().clone();
    for &change in Change::ALL {
        for condition in change.rule().conditions.iter().filter(|condition| condition.lack(&island).is_some()) {
            assert!(!words::waiting(change, &Waiting::More(condition.key, 1)).contains("waits-"));
        }
    }
}

#[test]
fn cards_say_the_same_when_the_older_pages_are_left_in_their_store() {
    struct Store(ivyholm_save::Parcel);
    impl ivyholm_save::internal::PageStore for Store {
        fn page(&self, key: &str) -> Option<Vec<u8>> {
            self.0.pages.iter().find(|(name, _)| name == key)?.1.clone()
        }
    }
    let later = START.after(Age::days(1000));
    let whole = Player::at(Player::new().game.sea().clone(), later).game.sea().clone();
    let parcel = ivyholm_save::Packer::default().pack(&ivyholm_save::Snapshot::of(&whole));
    let save = ivyholm_save::internal::Unsealed::of(parcel.save.clone().into()).unwrap();
    let lazy = save.open(std::sync::Arc::new(Store(parcel))).unwrap();
    let [lazy, whole] = [lazy, whole].map(|sea| {
        let mut player = Player::at(sea, later);
        player.send(Command::Tool(Tool::Inspect));
        player.send(Command::Overview);
        player.wait(3.0);
        let mut card_at = |spot: usize| {
            player.tap(Vec2::new((spot % 30) as f32 * 12.0, 200.0 + (spot / 30) as f32 * 8.0));
            player.card()
        };
        (0..600).map(&mut card_at).collect::<BTreeSet<_>>()
    });
    assert!(whole.len() > 70 && whole.iter().any(|card| card.starts_with("Meadow")), "{}", whole.len());
    assert_eq!(lazy.symmetric_difference(&whole).collect::<Vec<_>>(), [""; 0]);
}
