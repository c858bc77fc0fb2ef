//! What 300 people add to the processor's part of a frame.

use std::time::Instant;

use ivyholm_grid::Dice;
use ivyholm_scene::{Marks, Scene, TimeOfDay};
use ivyholm_world::{Edit, Island, Work};

use super::{A_YEAR_ON as NOW, milliseconds, percentile};
use crate::islands;

const PEOPLE: usize = 300;
const FRAMES: usize = 5400;
/// While building, a tap comes every so many frames.
const TAP_EVERY: usize = 60;

pub(super) fn run() {
    println!(
        "Milliseconds that {PEOPLE} people add to moving a scene on by a frame, over {FRAMES} frames of a morning.\n"
    );
    println!(
        "| Island | Out of doors | Walking | Watching: mean / 99th percentile | While building |\n|---|---|---|---|---|"
    );
    for (name, empty) in [("full island", islands::full()), ("full of streets", islands::full_of_streets())] {
        let peopled = islands::peopled(empty.clone(), PEOPLE);
        let [(watching, [out, walking]), (building, _)] = [false, true].map(|taps| added([&empty, &peopled], taps));
        println!("| {name} | {out} | {walking} | {watching} | {building} |");
    }
}

/// The two scenes take turns, frame by frame. It also gives how many are out, and how many walk, in the last.
fn added(islands: [&Island; 2], has_taps: bool) -> (String, [usize; 2]) {
    let mut pairs = islands.map(|island| (island.clone(), Scene::new(island, NOW)));
    for (island, scene) in &mut pairs {
        scene.keep_hour(island, TimeOfDay::held_at(10.0));
    }
    let (cells, mut dice): (Vec<_>, _) = (islands[0].grid().buildable().collect(), Dice::new(0));
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        let (seconds, cell) = (frame as f64 / 30.0, cells[dice.below(cells.len())]);
        let [without, with] = pairs.each_mut().map(|(island, scene)| {
            if has_taps
                && frame % TAP_EVERY == 0
                && island.work(cell, Work::Edit(Edit::Build(island.natural_colour(cell))), NOW).is_ok()
            {
                scene.follow(island, NOW, seconds);
                scene.rebuild_queued(island, || true);
            }
            let start = Instant::now();
            scene.animate(island, &Marks::default(), seconds);
            milliseconds(start)
        });
        times.push(with - without);
    }
    let people = || pairs[1].1.people();
    let counts = [
        people().filter(|one| one.is_on_the_way || !one.doing.is_indoors()).count(),
        people().filter(|one| one.is_on_the_way).count(),
    ];
    (format!("{:.2} / {:.2}", times.iter().sum::<f64>() / FRAMES as f64, percentile(&mut times, 99)), counts)
}
