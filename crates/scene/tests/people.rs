//! People keep the hour, keep their distance, and keep to the ground.

mod common;

use common::{drawn, lay};
use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{Doing, Marks, Ray, Reach, Scene, TimeOfDay, View, Whereabouts, Who, pick};
use ivyholm_world::{Age, Edit, Founding, Ground, Island, Life, Moment, Name, Reading, Resident, Sea, Trade};

const NOW: Moment = Moment(0);

fn settle(island: &mut Island, count: usize, trade: impl Fn(usize) -> Trade) {
    let houses: Vec<Cell> = island.houses().collect();
    let person = |number: usize| Resident {
        name: Name(number as u32),
        kind: trade(number),
        cell: houses[number * houses.len() / count],
        since: NOW,
        round: 0,
    };
    island.set_life(Life { inhabitants: (0..count).map(person).collect(), ..island.life().clone() }).unwrap();
}

/// Thirty people round a square by the sea.
fn town() -> (Island, impl Fn(usize, usize) -> Cell) {
    let rows = ["2.3.2.3", ".......", "3.....2", "2.....3", "3.....2", ".......", "32.23.2"];
    let (mut island, at) = drawn(Ground::Water, &[]);
    for (y, row) in rows.iter().enumerate() {
        for (x, floors) in row.chars().enumerate() {
            let word =
                floors.to_digit(10).map_or(".p".to_owned(), |floors| format!(".{}", "H".repeat(floors as usize)));
            lay(&mut island, at(x, y), &word);
        }
    }
    settle(&mut island, 30, |number| Trade::ALL[1 + number % 15]);
    (island, at)
}

fn at_hour(scene: &mut Scene, island: &Island, hour: f64) -> Vec<Whereabouts> {
    scene.keep_hour(island, TimeOfDay { seconds: (hour + 24.0 * 20_000.0) * 3600.0, held_hour: None });
    scene.people().collect()
}

/// Runs a scene at ten frames a second from the time that it was last given.
fn watch(scene: &mut Scene, island: &Island, frames: std::ops::Range<usize>, mut look: impl FnMut(&Scene)) {
    for frame in frames {
        scene.rebuild_queued(island, || true);
        scene.animate(island, &Marks::default(), frame as f64 / 10.0);
        look(scene);
    }
}

#[test]
fn they_work_then_meet_then_sit_and_then_sleep() {
    let (island, _) = town();
    let mut scene = Scene::new(&island, NOW);
    let mut count = |hour, doings: &[Doing]| {
        at_hour(&mut scene, &island, hour).iter().filter(|one| doings.contains(&one.doing)).count()
    };
    assert!(
        count(9.0, &[Doing::Working, Doing::Pottering, Doing::Fishing]) >= 12 && count(9.0, &[Doing::InSquare]) == 0
    );
    assert!(count(12.5, &[Doing::InSquare]) >= 20);
    assert!(
        count(19.0, &[Doing::Sitting]) >= 2
            && count(19.0, &[Doing::OnBalcony]) >= 2
            && count(19.0, &[Doing::Working]) == 0
    );
    assert_eq!(count(2.0, &[Doing::Asleep]), 30);
    assert_eq!(scene.figures().filter(|(who, _)| matches!(who, Who::Person(..))).count(), 0);
}

#[test]
fn where_someone_is_follows_from_the_island_and_the_time_alone() {
    let (mut island, at) = town();
    let mut watched = Scene::new(&island, NOW);
    at_hour(&mut watched, &island, 11.25);
    watch(&mut watched, &island, 0..600, |_| {});
    island.edit(at(3, 3), Edit::Build(Default::default()), NOW).unwrap();
    watched.follow(&island, NOW, 60.0);
    watch(&mut watched, &island, 600..9001, |_| {});
    assert_eq!(watched.people().collect::<Vec<_>>(), at_hour(&mut Scene::new(&island, NOW), &island, 11.5));
}

#[test]
fn nobody_jumps_stands_on_another_or_leaves_the_ground() {
    let (island, _) = town();
    let mut scene = Scene::new(&island, NOW);
    for hour in [6.4, 9.0, 11.4, 17.4] {
        let (mut before, mut brushes, mut walking) = (at_hour(&mut scene, &island, hour), 0, 0);
        watch(&mut scene, &island, 1..3000, |scene| {
            let now: Vec<_> = scene.people().collect();
            for (index, (one, was)) in now.iter().zip(&before).enumerate() {
                if !one.is_on_foot {
                    continue;
                }
                let site = island.shape(one.stance.cell);
                assert!(
                    site.is_paved() && island.height(one.stance.cell) == 0 && (one.stance.at.z - 0.23).abs() < 0.01,
                    "{one:?}"
                );
                assert!(!was.is_on_foot || was.stance.at.distance(one.stance.at) < 0.3, "{was:?} to {one:?}");
                walking += usize::from(one.is_on_the_way);
                for other in now[..index].iter().filter(|other| other.is_on_foot) {
                    let apart = one.stance.at.distance(other.stance.at);
                    assert!(one.is_on_the_way || other.is_on_the_way || apart > 0.25, "{one:?} and {other:?}");
                    brushes += usize::from(apart < 0.1);
                }
            }
            before = now;
        });
        assert!(walking > 300 && brushes * 50 < walking, "at {hour}, {brushes} of {walking} steps are through someone");
    }
}

#[test]
fn people_go_round_a_new_house_or_go_home() {
    let (mut island, at) = town();
    let mut scene = Scene::new(&island, NOW);
    at_hour(&mut scene, &island, 12.5);
    let crowded = scene.people().find(|one| one.doing == Doing::InSquare && !one.is_on_the_way).unwrap().stance.cell;
    let built = [crowded, at(1, 1), at(2, 1), at(3, 1), at(4, 1)];
    for cell in built {
        island.edit(cell, Edit::Build(Default::default()), NOW).unwrap();
    }
    scene.follow(&island, NOW, 0.0);
    let mut walking = 0;
    watch(&mut scene, &island, 0..2000, |scene| {
        assert!(scene.people().all(|one| !one.is_on_foot || island.height(one.stance.cell) == 0));
        walking += scene.people().filter(|one| one.is_on_the_way).count();
    });
    assert!(walking > 300);
}

#[test]
fn a_fisher_is_on_the_water_only_in_a_boat() {
    let (mut island, _) = town();
    settle(&mut island, 4, |_| Trade::Fisher);
    let mut scene = Scene::new(&island, NOW);
    at_hour(&mut scene, &island, 9.0);
    let mut afloat = 0;
    watch(&mut scene, &island, 1..6000, |scene| {
        for one in scene.people().filter(|one| island.is_bare_water(one.stance.cell) && one.stance.at.z <= 0.0) {
            let boat = scene.figures().find(|&(who, _)| who == Who::Skiff(one.name)).unwrap().1;
            assert!(boat.truncate().distance(one.stance.point()) < 0.01);
            afloat += 1;
        }
    });
    assert!(afloat > 6000);
}

#[test]
fn ten_of_a_town_of_forty_are_in_a_close_view_by_day() {
    const PHONE: Vec2 = Vec2::new(390.0, 844.0);
    for seed in 1..=4 {
        let sea = Sea::found(&Founding { seed, neighbours: 0, ..Founding::default() }, Reading { unix: 0, offset: 0 })
            .unwrap();
        let mut island = sea.island().clone();
        let (grid, middle) = (island.grid().clone(), island.clearing());
        for cell in grid.within(middle, 4).filter(|cell| cell.index() % 5 < 2).take(26) {
            for _ in 0..=cell.index() % 2 {
                let _ = island.edit(cell, Edit::Build(Default::default()), NOW);
            }
        }
        settle(&mut island, 40, |number| Trade::ALL[number % 16]);
        let now = Moment(Age::days(30).0);
        let (mut scene, view) =
            (Scene::new(&island, now), View { span: 8.0, pitch: 0.72, ..View::of_cell(&island, middle) });
        for hour in [8.0, 10.0, 12.5, 15.0, 17.0] {
            let is_in_sight = |one: &&Whereabouts| {
                let head = one.stance.at + Vec3::Z * 0.3;
                let (at, skyward) =
                    (view.project(head, PHONE), Ray { origin: head, direction: (view.eye() - head).normalize() });
                let is_hidden = pick(&island, skyward, Reach::PastNature).is_some();
                (one.is_on_the_way || !one.doing.is_indoors())
                    && at.cmpge(Vec2::ZERO).all()
                    && at.cmple(PHONE).all()
                    && !is_hidden
            };
            let seen = at_hour(&mut scene, &island, hour).iter().filter(is_in_sight).count();
            assert!(seen >= 10, "seed {seed} at {hour}: {seen}");
        }
    }
}
