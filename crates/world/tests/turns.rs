//! The turn engine of the Great Sea.

use std::collections::BTreeMap;

use ivyholm_world::rules::Unmet;
use ivyholm_world::*;

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

fn sea(seed: u64, neighbours: usize) -> Sea {
    Sea::found(&Founding { seed, name: None, sandbank: true, neighbours }, START).unwrap()
}

fn pass(sea: &mut Sea, days: u32) {
    sea.catch_up(START.after(Age::days((sea.clock.day + days).into())));
}

fn posts(sea: &Sea) -> Vec<&Post> {
    sea.logbook().posts().map(|(_, post)| post).collect()
}

fn turns_of(sea: &Sea, id: IslandId) -> Vec<u32> {
    posts(sea).iter().filter(|post| post.island == id).map(|post| post.round).collect()
}

#[test]
fn a_new_sea_generates_time_and_waits_for_its_player() {
    let sea = sea(3, 5);
    let timer = sea.island().timer.unwrap();
    assert_eq!((sea.parts().round, sea.turn(), sea.island().land()), (2, 0, 5));
    assert_eq!(sea.island().lists.held[0].to_string(), "Brown: {Land+0, Land+1, Land+1, Land+1, Land+2}");
    assert!(!posts(&sea).is_empty() && posts(&sea).iter().all(|post| post.timer <= timer));
    assert!(sea.islands().iter().all(|island| island.timer.is_none_or(|other| other >= timer)));
}

#[test]
fn every_round_is_one_day_with_one_turn_each_lowest_timer_first() {
    let mut sea = sea(1, 9);
    pass(&mut sea, 1000);
    let posts = posts(&sea);
    assert!(posts.windows(2).all(|pair| pair[0].next == pair[1].island));
    assert_eq!(posts[posts.len() - 1].next, sea.islands()[sea.turn()].id);

    let (mut rolls, mut ties) = ([0; 101], [0; 2]);
    for (day, round) in (0..).zip(posts[..10_000].chunks(10)) {
        let mut ids: Vec<_> = round.iter().map(|post| post.island.0).collect();
        ids.sort();
        assert!(ids.into_iter().eq(0..10) && round.is_sorted_by_key(|post| post.timer));
        assert!(round.iter().all(|post| post.round == day + 2 && post.date == START.date() + i64::from(day)));
        for post in round.iter() {
            rolls[usize::from(post.timer)] += 1;
        }
        for pair in round.windows(2).filter(|pair| pair[0].timer == pair[1].timer) {
            ties[usize::from(pair[0].island.0 < pair[1].island.0)] += 1;
        }
    }
    // Chi-squared with 99 degrees of freedom lies above 160 once in ten thousand times.
    assert!(rolls[0] == 0 && rolls[1..].iter().map(|&count: &i32| (count - 100).pow(2)).sum::<i32>() < 16_000);
    assert!(ties[0] > 170 && ties[1] > 170 && ties[0] < ties[1] * 5 / 4 && ties[1] < ties[0] * 5 / 4, "{ties:?}");

    let whims =
        |is: fn(&Optional) -> bool| posts.iter().flat_map(|post| &post.optional).filter(|action| is(action)).count();
    assert!((20..500).contains(&whims(|action| matches!(action, Optional::Rewrite { .. }))));
    assert!((20..500).contains(&whims(|action| matches!(action, Optional::Sail { .. }))));
    assert!(
        posts.iter().all(|post| post.by == Author::Auto && (post.island != IslandId(0) || post.optional.is_empty()))
    );
}

#[test]
fn brown_gives_one_three_one_and_says_when_there_is_no_place() {
    let mut sea = sea(2, 0);
    pass(&mut sea, 300);
    let daily =
        posts(&sea).iter().filter(|post| post.change.is_some_and(|choice| choice.change == Change::Land)).count();
    assert_eq!(
        sea.island().land(),
        5 + daily + posts(&sea).iter().map(|post| usize::from(post.drew.changes().1)).sum::<usize>()
    );
    pass(&mut sea, 3300);
    let mut draws = BTreeMap::<_, i32>::new();
    for post in posts(&sea).iter() {
        *draws.entry(post.drew).or_default() += 1;
    }
    assert!(draws.values().zip([720, 2160, 720]).all(|(count, expected)| (count - expected).abs() < 90), "{draws:?}");
    assert!(posts(&sea)[2000..].iter().all(|post| post.placed == 0));
}

#[test]
fn a_turn_is_all_or_nothing_and_is_taken_once() {
    let mut sea = sea(3, 3);
    let (before, cell) = (sea.clone(), sea.island().clearing());
    let rewrite = Optional::Rewrite { list: 0, old: Effect::Land0, new: Effect::Tree };
    let with = |optional: &[Optional]| Orders { optional: optional.to_vec(), ..Orders::default() };
    let late_change = vec![Mandatory::Lists, Mandatory::Settlers, Mandatory::Overgrowth, Mandatory::Change];
    for (orders, error) in [
        (
            Orders { choice: Some(Choice::new(Change::Tree, cell)), order: late_change, ..Orders::default() },
            TurnError::Illegal(Change::Tree, Unmet::Condition("meadow")),
        ),
        (with(&[rewrite, Optional::Sail { to: IslandId(1), gift: Change::Tree }]), TurnError::NoBoat),
        (with(&[rewrite, rewrite]), TurnError::RewriteTooSoon(7)),
        (with(&[Optional::Rewrite { list: 0, old: Effect::Rock, new: Effect::Tree }]), TurnError::NoSuchEffect),
        (with(&[Optional::Rewrite { list: 0, old: Effect::Land1, new: Effect::Land1 }]), TurnError::SameEffect),
        (Orders { list: Some(1), ..Orders::default() }, TurnError::NoSuchEffect),
        (Orders { order: vec![Mandatory::Change; 4], ..Orders::default() }, TurnError::BadOrder),
        (Orders { title: Some("é".repeat(81)), ..Orders::default() }, TurnError::LongTitle),
        (Orders { lore: Some("é".repeat(501)), ..Orders::default() }, TurnError::LongLore),
    ] {
        assert_eq!(sea.take_turn(0, &orders), Err(error));
        assert!(sea == before);
    }
    let suggestion = sea.plan(0).suggestion;
    let post = sea
        .take_turn(0, &Orders { choice: suggestion, lore: Some(" Ура!\n\u{1b}[2J ".into()), ..with(&[rewrite]) })
        .unwrap();
    assert_eq!((post.change, post.by, post.own_lore.as_deref()), (suggestion, Author::Player, Some("Ура! [2J")));
    assert_eq!((sea.logbook().len(), sea.parts().round, sea.parts().is_open), (4, 3, false));
    assert_eq!(sea.take_turn(0, &Orders::default()), Err(TurnError::Taken));

    let again = with(&[Optional::Rewrite { list: 0, old: Effect::Tree, new: Effect::Land2 }]);
    pass(&mut sea, 6);
    assert_eq!(sea.take_turn(0, &again), Err(TurnError::RewriteTooSoon(1)));
    pass(&mut sea, 1);
    sea.take_turn(0, &again).unwrap();
    assert_eq!(sea.island().lists.held[0].to_string(), "Brown: {Land+2, Land+1, Land+1, Land+1, Land+2}");
}

#[test]
fn the_order_of_the_mandatory_actions_matters() {
    let drawn_first = vec![Mandatory::Lists, Mandatory::Change, Mandatory::Overgrowth, Mandatory::Settlers];
    let mut sea = sea(1, 0);
    sea.island_mut().lists.held = vec!["Sure: {Land+1}".parse().unwrap()];
    let mut trial = sea.clone();
    let first =
        trial.take_turn(0, &Orders { order: drawn_first.clone(), ..Orders::default() }).unwrap().change.unwrap().cell;
    let risen = trial
        .island()
        .plots()
        .find(|&(cell, plot)| {
            cell != first
                && plot.ground != sea.island().ground(cell)
                && plot.raised == 2
                && !sea.island().ground(cell).is_land()
        })
        .unwrap()
        .0;
    let orders = Orders { choice: Some(Choice::new(Change::Land, risen)), ..Orders::default() };
    let mut spared = sea.clone();
    spared.take_turn(0, &Orders { order: drawn_first, ..orders.clone() }).unwrap();
    assert_eq!(spared.island().land(), 7, "a List that goes first finds another cell");
    assert_eq!(sea.take_turn(0, &orders).map(|_| sea.island().land()), Ok(7));
}

#[test]
fn inland_sand_greens_after_fourteen_days_under_a_house_too() {
    let mut sea = sea(1, 0);
    let middle = sea.island().grid().cell(0).unwrap();
    sea.island_mut().edit(middle, Edit::Build(Colour::default()), Moment(0)).unwrap();
    pass(&mut sea, 13);
    assert_eq!(sea.island().ground(middle), Ground::Sand);
    pass(&mut sea, 1);
    assert_eq!(sea.island().ground(middle), Ground::Meadow);
    assert_eq!(sea.island_mut().undo(), Travel { cell: Some(middle), skipped: 0 });
    assert_eq!((sea.island().ground(middle), sea.island().height(middle)), (Ground::Meadow, 0));
}

#[test]
fn an_island_with_a_boat_sails_a_gift_to_another() {
    let mut sea = sea(4, 1);
    pass(&mut sea, 300);
    let sail = |to, gift| Orders { optional: vec![Optional::Sail { to: IslandId(to), gift }], ..Orders::default() };
    for orders in [sail(0, Change::Tree), sail(9, Change::Tree), sail(1, Change::House)] {
        assert_eq!(sea.take_turn(0, &orders), Err(TurnError::BadVoyage));
    }
    sea.found_island(None, Keeper::Wild).unwrap();
    assert_eq!(sea.take_turn(0, &sail(2, Change::Tree)), Err(TurnError::NoRoomForGift(Change::Tree)));
    let animals = sea.islands()[1].life().animals.len();
    sea.take_turn(0, &sail(1, Change::Animal)).unwrap();
    assert!(sea.islands()[1].life().animals.len() > animals);
}

#[test]
fn islands_join_and_leave_in_mid_round() {
    let mut sea = sea(3, 3);
    let second = sea.found_island(Some("Second"), Keeper::Player).unwrap();
    assert_eq!((sea.islands()[second].timer, sea.may_take_turn(second)), (None, Err(TurnError::NotYetRolled(3))));
    pass(&mut sea, 1);
    let (first, waiting) = if sea.turn() == 0 { (0, second) } else { (second, 0) };
    let (leaving, staying) = (sea.islands()[first].id, sea.islands()[waiting].id);
    assert_eq!(sea.take_turn(waiting, &Orders::default()), Err(TurnError::OutOfOrder(leaving)));

    let kept = sea.islands()[first].clone();
    sea.remove(first).unwrap();
    assert_eq!((sea.islands()[sea.turn()].id, sea.island().id), (staying, staying));
    assert_eq!(sea.remove(sea.current()), Err(FoundingError::LastIsland));
    pass(&mut sea, 2);
    let back = sea.bring_back(0).unwrap();
    assert!(sea.islands()[back].plots().eq(kept.plots()), "it comes back as it left");
    pass(&mut sea, 3);
    assert!(
        turns_of(&sea, leaving).ends_with(&[5, 6, 7])
            && !turns_of(&sea, leaving).iter().any(|round| (3..5).contains(round))
    );
    assert!(turns_of(&sea, IslandId(1)).starts_with(&[2, 3, 4, 5, 6, 7]));
}

#[test]
fn when_the_last_timer_leaves_time_is_generated_and_no_round_is_lost() {
    for has_played in [false, true] {
        let mut sea = sea(3, 0);
        if has_played {
            sea.take_turn(0, &Orders::default()).unwrap();
        }
        sea.found_island(None, Keeper::Player).unwrap();
        sea.remove(0).unwrap();
        pass(&mut sea, 3);
        assert_eq!(turns_of(&sea, IslandId(1)), [3, 4]);
    }
}

#[test]
fn names_and_numbers_of_islands_are_checked() {
    let mut sea = sea(1, 17);
    sea.rename(0, " Île <b> ").unwrap();
    assert_eq!((sea.find("île <B>"), sea.rename(0, "ÎLE <b>")), (Some(0), Ok(())));
    assert_eq!(sea.rename(1, "île <b>"), Err(FoundingError::NameTaken("ÎLE <b>".into())));
    for name in [" ", "two\nlines", &"x".repeat(41)] {
        assert_eq!(sea.found_island(Some(name), Keeper::Wild), Err(FoundingError::BadName));
    }
    sea.remove(5).unwrap();
    for _ in 0..2 {
        assert!(sea.found_island(None, Keeper::Wild).is_ok());
    }
    assert_eq!(
        (sea.found_island(None, Keeper::Wild), sea.bring_back(0)),
        (Err(FoundingError::TooManyIslands), Err(FoundingError::TooManyIslands))
    );
    assert_eq!(
        Sea::found(&Founding { neighbours: 19, ..Founding::default() }, START).err(),
        Some(FoundingError::TooManyIslands)
    );
}

#[test]
fn lists_read_alike_however_typed_and_an_island_with_room_chooses_among_several() {
    let green: List = "Green: {Tree+1, Meadow+1}".parse().unwrap();
    assert_eq!("  gREEN :{ tree + 1,MEADOW+1\t}\n".parse(), Ok(green.clone()));
    for (text, error) in [
        ("Green {Tree+1}", ListError::Shape),
        ("Green: {Tree+1", ListError::Shape),
        ("Dark green: {Tree+1}", ListError::Name),
        (": {Tree+1}", ListError::Name),
        ("Green: { }", ListError::Length),
        ("Green: {Tree+1, Land+3}", ListError::Effect("Land+3".into())),
    ] {
        assert_eq!(text.parse::<List>(), Err(error));
    }

    let mut sea = sea(1, 0);
    assert_eq!(sea.island_mut().add_list(green.clone()), Err(ListError::Limit(1)));
    sea.island_mut().lists.limit = 3;
    sea.island_mut().add_list(green.clone()).unwrap();
    assert_eq!(sea.island_mut().add_list(green.clone()), Err(ListError::Taken("Green".into())));
    pass(&mut sea, 100);
    assert!((30..70).contains(&posts(&sea).iter().filter(|post| green.effects().contains(&post.drew)).count()));
    for _ in 0..10 {
        assert!(
            green.effects().contains(&sea.take_turn(0, &Orders { list: Some(1), ..Orders::default() }).unwrap().drew)
        );
        pass(&mut sea, 1);
    }
}

#[test]
fn a_turn_is_the_same_whenever_in_its_day_and_in_whatever_zone_it_is_computed() {
    let (mut prompt, mut late) = (sea(6, 3), sea(6, 3));
    for day in 0..60 {
        prompt.take_turn(0, &Orders::default()).unwrap();
        prompt.catch_up(Reading { offset: (day % 3) * 3600, ..START.after(Age::days(i64::from(day) + 1)) });
    }
    pass(&mut late, 60);
    assert!(prompt == late);
}

#[test]
fn a_copy_of_an_island_rolls_for_itself() {
    let mut sea = sea(1, 0);
    let copy = sea.adopt(sea.island().clone(), Keeper::Wild).unwrap();
    let mut same = 0;
    for _ in 0..30 {
        pass(&mut sea, 1);
        let timer =
            |index: usize| sea.logbook().find(sea.islands()[index].id, sea.todays_round() - 1).map(|post| post.timer);
        same += usize::from(timer(0) == timer(copy));
    }
    assert!(same < 5, "{same}");
}

#[test]
fn a_sea_takes_no_more_islands_than_a_save_can_hold() {
    let mut sea = sea(1, 0);
    for number in 1..Sea::MOST_ISLANDS_EVER {
        let index = sea.found_island(Some(&number.to_string()), Keeper::Wild).unwrap();
        sea.remove(index).unwrap();
    }
    assert_eq!(sea.found_island(None, Keeper::Wild), Err(FoundingError::NoMoreIslands));
    assert_eq!(sea.bring_back(0), Ok(1));
}

#[test]
fn an_island_that_is_removed_and_brought_back_at_once_loses_no_turn() {
    for (seed, turns_taken) in (0..6).flat_map(|seed| (0..3).map(move |turns| (seed, turns))) {
        let mut sea = sea(seed, 2);
        let index = sea.found_island(None, Keeper::Player).unwrap();
        let id = sea.islands()[index].id;
        pass(&mut sea, 2);
        let today = sea.parts().round;
        for _ in 0..turns_taken {
            sea.take_turn(sea.turn(), &Orders::default()).unwrap();
        }
        sea.remove(index).unwrap();
        sea.bring_back(0).unwrap();
        pass(&mut sea, 3);
        for island in [id, IslandId(0), IslandId(1)] {
            let played = turns_of(&sea, island);
            assert!(
                played.windows(3).any(|rounds| rounds == [today, today + 1, today + 2]),
                "seed {seed}, {turns_taken} taken"
            );
        }
    }
}

#[test]
fn whatever_comes_before_the_change_leaves_its_cell_alone() {
    let mut sea = Sea::found(&Founding::default(), START).unwrap();
    let order = vec![Mandatory::Lists, Mandatory::Overgrowth, Mandatory::Settlers, Mandatory::Change];
    let mut risen = 0;
    for _ in 0..30 {
        for (change, _) in sea.plan(0).changes {
            let Some(cell) = sea.island().best_place(change, sea.coming_day(0)) else { continue };
            let orders = Orders { choice: Some(Choice::new(change, cell)), order: order.clone(), ..Orders::default() };
            let post = sea.clone().take_turn(0, &orders).unwrap();
            assert_eq!(post.change.map(|choice| choice.cell), Some(cell));
            risen += u32::from(post.placed) * u32::from(change == Change::Land);
        }
        pass(&mut sea, 1);
    }
    assert!(risen > 20, "the List still finds places: {risen}");
}
