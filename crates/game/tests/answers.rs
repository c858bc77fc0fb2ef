//! The island's answers, as the player meets them: wishes, places, the album, the replay of growth, and the logbook.

mod common;

use std::collections::BTreeMap;

use common::*;
use ivyholm_game::*;
use ivyholm_scene::{Discovery, Showing, Who};
use ivyholm_world::town::{Exhibit, Happening, Visitor, WishKind};
use ivyholm_world::*;

fn action(player: &mut Player, words: &str) -> Command {
    let card = player.panel().card.unwrap();
    card.lines
        .iter()
        .find(|line| line.text.contains(words))
        .and_then(|line| line.action.clone())
        .unwrap_or_else(|| panic!("{card:?}"))
}

fn press(player: &mut Player, words: &str) {
    let command = action(player, words);
    player.send(command);
    player.wait(3.0);
}

/// A town of 40 houses whose player meets a wish every ninth day.
fn years_of_a_town(seed: u64, is_southern: bool, days: i64) -> Sea {
    let mut sea = Sea::found(&Founding { seed, neighbours: 1, ..Founding::default() }, START).unwrap();
    sea.is_southern = is_southern;
    let island = sea.island().clone();
    let lots = island.grid().within(island.clearing(), 5).filter(|&cell| island.is_free(cell) && cell.index() % 5 < 3);
    let mut steps: Vec<_> =
        lots.take(40).map(|cell| (cell, Work::Edit(Edit::Build(island.natural_colour(cell))))).collect();
    for day in 1..=days {
        let now = sea.clock.now;
        for (cell, work) in steps.drain(..) {
            sea.island_mut().work(cell, work, now).unwrap();
        }
        sea.take_notice(0);
        sea.catch_up(START.after(Age::days(day)));
        if let Some(wish) = sea.island().town.wishes.first().filter(|_| day % 9 == 0) {
            steps = sea.island().ways_to_meet(wish).swap_remove(0).steps;
        }
    }
    sea
}

#[test]
fn the_first_turn_brings_a_wish_that_is_shown_and_met_by_tapping() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.send(Command::TakeTurn(Turn::default()));
    press(&mut player, "has a wish");
    let wish = *player.game.sea().island().open_wishes().next().unwrap();
    assert!(player.card().contains(&words::wish(wish.kind)) && player.panel().card.unwrap().picture.is_some());
    player.send(Command::Tool(Tool::Pave));
    press(&mut player, "Show me");
    assert_eq!((player.card().as_str(), player.panel().hint), ("", Some(words::way_to_meet(wish.kind))));

    let way = player.game.sea().island().ways_to_meet(&wish).swap_remove(0);
    assert!(player.game.marks().offered.contains(&way.cell));
    for (cell, work) in way.steps {
        let island = player.game.sea().island();
        let height = 0.2 + 0.8 * (island.shape(cell).base() + island.height(cell)) as f32;
        assert_eq!(
            player.panel().tool,
            if matches!(work, Work::Edit(Edit::Build(_))) { Tool::Build } else { Tool::Paint }
        );
        player.fly_to(cell);
        player.tap(player.above(cell, height));
    }
    assert!(
        player.card().starts_with("A wish comes true") && player.card().contains("now stands by"),
        "{}",
        player.card()
    );
    assert!(player.game.marks().offered.is_empty());
    assert!(player.game.sea().logbook().album.date(Exhibit::Token, wish.kind.token().name()).is_some());
}

#[test]
fn showing_a_wish_about_colour_hands_over_each_colour_in_turn() {
    let wishing = |kind| {
        let mut player = Player::new();
        player.tap(MIDDLE);
        player.send(Command::TakeTurn(Turn::default()));
        let mut sea = player.game.sea().clone();
        sea.island_mut().town.wishes[0].kind = kind;
        let (wish, mut player) = (sea.island().town.wishes[0], Player::at(sea, START));
        player.choose(9, false);
        player.send(Command::LightWish(wish.id));
        player.wait(3.0);
        (player, wish.home)
    };
    let (mut player, home) = wishing(WishKind::Timbers);
    assert_eq!((player.game.settings().colour, player.game.marks().offered), (Some(14), vec![home]));
    player.tap(player.above(home, 1.0));
    assert!(player.card().starts_with("A wish comes true"), "{}", player.card());

    let (mut player, _) = wishing(WishKind::Kite);
    let cell = player.game.marks().offered[0];
    let ground = 0.8 * player.game.sea().island().shape(cell).base() as f32;
    for (floor, next) in ["Apricot", "Ochre", "Sage", "Sky"].into_iter().enumerate() {
        player.fly_to(cell);
        player.tap(player.above(cell, ground + 0.15 + 0.8 * floor as f32));
        assert!(player.notices().contains(&format!("Next: {next}. It is in your hand.")), "{next}");
        assert_eq!(player.game.marks().offered, [cell]);
    }
    player.wait(2.0);
    player.tap(player.above(cell, ground + 3.3));
    assert!(player.card().starts_with("A wish comes true"), "{}", player.card());

    assert_eq!(wishing(WishKind::Lookout).0.game.settings().colour, Some(9));
}

#[test]
fn a_tap_on_a_bubble_opens_its_wish_and_builds_nothing_and_it_can_be_turned_down() {
    let mut player = Player::new();
    player.tap(MIDDLE);
    player.send(Command::TakeTurn(Turn::default()));
    player.send(Command::Back);
    player.wait(3.0);
    let (view, floors) = (player.game.view(), player.floors());
    player.game.see_figures([(Who::Wish(0), view.target.lerp(view.eye(), 0.5))].into_iter());
    player.tap(MIDDLE);
    assert!(player.card().contains("has a wish") && player.floors() == floors);
    press(&mut player, "Not this one");
    assert_eq!((player.card().as_str(), player.game.sea().island().open_wishes().count()), ("", 0));
}

#[test]
fn a_place_is_renamed_on_its_card_and_old_posts_take_the_name() {
    let mut player = Player::new();
    player.choose(14, false);
    player.send(Command::Cursor([0.0; 2]));
    for _ in 0..4 {
        player.send(Command::Press(None));
    }
    player.send(Command::TakeTurn(Turn::default()));
    assert!(player.card().contains("the Cream Tower"), "{}", player.card());
    player.send(Command::ShowIsland);
    press(&mut player, "Let the island build cottages");
    assert!(player.game.sea().island().town.bans_cottages);
    press(&mut player, "The Cream Tower");
    let (id, _) = player.panel().card.unwrap().renames.unwrap();
    player.send(Command::Name(id, "x".repeat(41)));
    assert!(player.notices()[0].contains("at most 40") && player.card().starts_with("The Cream Tower"));
    player.send(Command::Name(id, "{ $who } & <b>".into()));
    assert!(player.search("", false, 0).entries[0].lore.contains("{ $who } & <b>"));
}

#[test]
fn the_album_outlasts_a_discovery_and_a_restart_and_tells_of_one_that_redo_makes() {
    let mut sea = Player::new().game.sea().clone();
    let cell = sea.island().clearing();
    for colour in [0, 1, 2, 3, 4] {
        sea.island_mut().edit(cell, Edit::Build(Colour::new(colour).unwrap()), Moment(0)).unwrap();
    }
    sea.island_mut().undo();
    let mut player = Player::at(sea, START);
    player.send(Command::Redo);
    assert_eq!(player.notices(), ["Discovered: A clock tower · A kite"]);
    assert_eq!(player.game.marks().chosen, Some(cell));
    player.send(Command::Undo);

    let saved = ivyholm_save::decode(&ivyholm_save::Snapshot::of(player.game.sea()).encode()).unwrap();
    let mut player = Player::at(saved, START);
    player.send(Command::Open(Some(PageName::Album)));
    let Some(Page::Album(shelves)) = player.page() else { panic!("the album is not open") };
    assert_eq!((shelves[3].title.as_str(), shelves[3].riddles.len()), ("Discoveries: 2 of 17", 15));
    assert!(
        shelves[3].found[0].picture.is_some()
            && shelves[3].found[0].lines[1].text == "First recorded on 15 January 2027."
    );
    assert!(
        shelves[0]
            .riddles
            .iter()
            .any(|riddle| riddle.ends_with("It comes in summer and autumn. It comes out at dusk."))
    );
}

#[test]
fn all_in_the_album_has_a_name_and_a_picture_and_a_riddle_gives_its_count() {
    for (kind, name, date) in album::contents(Player::new().game.sea()) {
        assert!(date.is_none() && !words::exhibit(kind, name).is_empty());
        let Showing { view, .. } = Showing::of(kind, name).unwrap();
        assert!(view.target.is_finite() && (0.5..9.0).contains(&view.span), "{name}: {view:?}");
    }
    let numbers = [
        (3, "three"),
        (4, "four"),
        (5, "five"),
        (6, "six"),
        (8, "eight"),
        (10, "ten"),
        (12, "twelve"),
        (20, "twenty"),
        (25, "twenty-five"),
        (30, "thirty"),
    ];
    for visitor in Visitor::ALL.iter().filter(|visitor| visitor.least() > 1) {
        let riddle = text::plain(&format!("visitor-{}-riddle", visitor.name())).to_lowercase();
        assert!(riddle.contains(BTreeMap::from(numbers)[&visitor.least()]), "{riddle}");
    }
}

#[test]
fn see_it_looks_at_the_side_that_a_discovery_is_on() {
    let (island, cell) = ivyholm_scene::town_with(Discovery::Buttress);
    let view = ivyholm_scene::View::of_discovery(&island, cell, Discovery::Buttress, Moment(0));
    let middle = glam::Vec2::from(island.grid().centre(cell));
    let outward = (view.target.truncate() - middle).normalize();
    assert!((view.eye().truncate() - middle).normalize().dot(outward) > 0.8);
    assert_eq!(island.grid().cell_at((middle + outward).into()).map(|outside| island.height(outside)), Some(0));
}

#[test]
fn a_return_tells_of_new_cottages_and_every_new_wish_and_a_past_guest_leads_to_its_story() {
    let before = years_of_a_town(3, false, 9);
    let mut player = Player::at(before.clone(), START.after(Age::days(9)));
    player.clock_reads(START.after(Age::days(90)));
    let (sea, card) = (player.game.sea().clone(), player.card());
    let built = sea.island().houses().count() - before.island().houses().count();
    assert!(built > 1 && card.contains(&format!("The islanders built {built} cottages.")), "{built}: {card}");
    let is_new = |wish: &&town::Wish| before.island().open_wishes().all(|old| old.id != wish.id);
    let wishes = sea.island().open_wishes().filter(is_new).count();
    assert!(wishes > 0 && card.matches("has a wish").count() == wishes, "{wishes}: {card}");

    let is_of_visitor = |post: &Post| {
        let title = words::title(&sea, post);
        Visitor::ALL.iter().any(|visitor| words::exhibit(Exhibit::Visitor, visitor.name()) == title)
    };
    let (number, post) = sea.logbook().posts().find(|(_, post)| is_of_visitor(post)).unwrap();
    player.send(Command::ShowPost(number as u32));
    let Some(Page::Logbook(page)) = player.page() else { panic!("the logbook is not open") };
    assert_eq!(page.search.query, words::title(&sea, post));
    assert!(page.entries.iter().any(|entry| entry.number == number as u32));
}

#[test]
fn growth_plays_again_before_the_card_unless_a_tap_or_reduced_motion_skips_it() {
    let back = |has_reduced_motion| {
        let mut player = Player::new();
        player.tap(MIDDLE);
        player.send(Command::ReducedMotion(has_reduced_motion));
        player.game.read_clock(START.after(Age::days(7)));
        player.game.play_days(|| true);
        player
    };
    let (mut player, mut moments) = (back(false), Vec::new());
    while player.card().is_empty() {
        moments.push(player.game.shown_moment());
        player.wait(0.1);
    }
    assert!(
        (29..=32).contains(&moments.len()) && moments[0] == Moment(0) && moments.is_sorted_by(|a, b| a < b),
        "{moments:?}"
    );
    assert_eq!(player.game.shown_moment(), player.game.sea().clock.now);

    let (mut player, floors) = (back(false), player.floors());
    player.tap(MIDDLE);
    assert!(player.card().starts_with("While you were away") && player.floors() == floors);
    assert!(back(true).card().starts_with("While you were away"));
}

#[test]
fn lore_is_true_of_the_season_and_no_wording_comes_back_within_thirty_days() {
    let (winter, green) = (&[12, 1, 2][..], &[3, 4, 5, 6, 7, 8, 9, 10, 11][..]);
    let seasonal = [
        ("cuckoo", &[3, 4, 5][..]),
        ("the snow", winter),
        ("frost", winter),
        ("icicle", winter),
        ("blossom", &[3, 4, 5]),
        ("butterfl", green),
        ("berries", &[6, 7, 8, 9, 10, 11]),
        ("Swallows", &[3, 4, 5, 6, 7, 8]),
        ("bees", green),
        ("daisies", &[3, 4, 5]),
        ("rained", green),
        ("wade in", &[6, 7, 8]),
    ];
    for (seed, is_southern) in [(1, false), (2, true)] {
        let sea = years_of_a_town(seed, is_southern, 1460);
        let (mut last_heard, mut birthdays) = (BTreeMap::new(), BTreeMap::new());
        for (_, post) in sea.logbook().posts() {
            let (lore, (_, month, day)) = (words::lore(&sea, post), calendar_date(post.date));
            let northern = if is_southern { (month + 5) % 12 + 1 } else { month };
            assert!(
                seasonal.iter().all(|(word, months)| !lore.contains(word) || months.contains(&northern)),
                "{month}: {lore}"
            );
            if lore.contains("had a birthday") {
                assert_eq!(
                    *birthdays.entry((post.island.0, post.story.who.unwrap().0)).or_insert((month, day)),
                    (month, day)
                );
            }
            // Each wording as its kind and its number, without its people and places.
            let change = post.change.map(|choice| choice.change);
            let shared = change.and_then(|change| post.story.opening.checked_sub(story::Story::own_openings(change)));
            let opening = shared
                .map_or(format!("{change:?} {} {}", post.story.who.is_some(), post.story.opening), |number| {
                    format!("any {number}")
                });
            let aside = match post.story.aside {
                story::Aside::Work(_, trade) => trade.name(),
                story::Aside::Creature(_, species) => species.name(),
                story::Aside::Omen(change) => change.name(),
                story::Aside::Remark(_) => "remark",
                story::Aside::Recall(..) => "recall",
                story::Aside::Marvel => "marvel",
                story::Aside::Weather => "weather",
            };
            let news = words::happenings(&sea, post).into_iter().filter_map(|happening| match happening {
                Happening::Wish { kind, .. } => Some(format!("{kind:?}")),
                Happening::WishMet { kind, .. } => Some(format!("{kind:?} met")),
                Happening::Visit { visitor, wording, .. } => Some(format!("{visitor:?} {wording}")),
                Happening::Festival { festival, .. } => Some(format!("{festival:?}")),
                Happening::Place { place, wording } => Some(format!("{:?} {}", place.kind, wording?)),
                Happening::Scene { place, wording } => Some(format!("{:?} scene {wording}", place.kind)),
                Happening::GrewUp { wording, .. } => Some(format!("grew up {wording}")),
            });
            for wording in [opening, format!("{aside} {}", post.story.wording)].into_iter().chain(news) {
                let before = last_heard.insert((post.island.0, wording.clone()), post.round);
                assert!(before.is_none_or(|round| post.round - round > 30), "{wording}: {before:?} and {}", post.round);
            }
            let deeds = words::deeds(&sea, post);
            assert!(
                !deeds.contains("which found no place")
                    || deeds.ends_with("which found no place.)") && !deeds.starts_with('(')
            );
        }
        assert!(
            !birthdays.is_empty()
                && ivyholm_save::decode(&ivyholm_save::Snapshot::of(&sea).encode()).unwrap().logbook() == sea.logbook()
        );
    }
}
