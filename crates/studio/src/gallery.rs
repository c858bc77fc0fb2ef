//! A fixed set of scenes, to be opened and judged by eye.

use std::path::Path;

use anyhow::Context;
use glam::{UVec2, Vec2, Vec3};
use ivyholm_game::words;
use ivyholm_render::{Gpu, Tier};
use ivyholm_runtime::{Picture, Shot};
use ivyholm_scene::{Discovery, Light, Outdoors, Panorama, View};
use ivyholm_world::{Age, Founding, Island, Moment, Sea, StructureKind};

use crate::islands;
use crate::samples::{colour_chart, row_of_houses, showing};

const SIZE: UVec2 = UVec2::new(1440, 900);

/// Small towns that show each piece: whether they stand in the water, and the heights of their rows from front to back.
const PIECES: [(&str, bool, &[&[usize]]); 6] = [
    ("door-window-chimney", false, &[&[1, 0, 2]]),
    ("arch-dock", true, &[&[1, 1, 2]]),
    ("ridge", false, &[&[0, 2, 0], &[2, 2, 2], &[2, 0, 0]]),
    ("block", false, &[&[2, 2, 2], &[2, 2, 2], &[2, 2, 2]]),
    ("bridge-spire-balcony", true, &[&[3, 3, 0, 4]]),
    ("stair", false, &[&[1, 2, 3, 1]]),
];

struct Exhibit {
    name: String,
    island: Island,
    age: Age,
    shot: Shot,
}

pub(crate) fn render(gpu: &Gpu, towns: Vec<Island>, folder: &Path, only: &[String]) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let is_wanted = |exhibit: &Exhibit| only.is_empty() || only.iter().any(|start| exhibit.name.starts_with(start));
    for Exhibit { name, island, age, shot } in exhibits(towns).into_iter().filter(is_wanted) {
        keep(&Picture::take(gpu, &island, Moment(age.0), shot)?, &folder.join(name + ".png"))?;
    }
    for (name, neighbours, days) in [("sea-new", 3, 0), ("sea-full", 18, 1000)] {
        if only.is_empty() || only.iter().any(|start| name.starts_with(start)) {
            keep(&sea_picture(gpu, neighbours, days)?, &folder.join(format!("{name}.png")))?;
        }
    }
    std::fs::write(folder.join("logbook.txt"), sample_lore(&islands::left_alone(1, 1300)))
        .context("cannot write the sample logbook")
}

/// A sea's logbook, to be read as a player would.
fn sample_lore(sea: &Sea) -> String {
    let line =
        |(_, post): (usize, _)| format!("{}. {}: {}\n", words::when(post), words::title(post), words::lore(post));
    sea.logbook().posts().map(line).collect()
}

fn keep(picture: &Picture, path: &Path) -> anyhow::Result<()> {
    println!("{}: {} draw calls, {} triangles", path.display(), picture.stats.draw_calls, picture.stats.triangles);
    std::fs::write(path, picture.to_png()).with_context(|| format!("cannot write {}", path.display()))
}

/// The view of a whole sea, so many days after the player arrived.
pub(crate) fn sea_picture(gpu: &Gpu, neighbours: usize, days: i64) -> anyhow::Result<Picture> {
    let mut sea = Sea::found(&Founding { seed: 1, neighbours, ..Founding::default() }, islands::START)?;
    sea.catch_up(islands::START.after(Age::days(days)));
    let mut panorama = Panorama::default();
    panorama.follow(&sea.islands().iter().collect::<Vec<_>>(), sea.turn(), sea.clock.now);
    let view = Panorama::view(sea.islands().len(), 0.0, SIZE.as_vec2());
    Ok(Picture::of(
        gpu,
        &mut panorama,
        Shot { view, outdoors: Outdoors::fair(Light::USUAL_HOUR), size: SIZE, tier: Tier::High },
    )?)
}

fn exhibits(towns: Vec<Island>) -> Vec<Exhibit> {
    let mut all = Vec::new();
    let mut add = |name: &str, island: &Island, age, shot| {
        all.push(Exhibit { name: name.to_owned(), island: island.clone(), age, shot });
    };
    let shot = |view| Shot { view, outdoors: Outdoors::fair(Light::USUAL_HOUR), size: SIZE, tier: Tier::High };
    let town_view = |island: &Island| View::framing(island, island.houses(), 0.3, SIZE.as_vec2());

    for seed in 1..=3 {
        let island = islands::village(seed, 10, 2);
        add(
            &format!("ten-taps-{seed}"),
            &island,
            Age(0),
            shot(View::from_the_sea(&island, islands::bare(seed).clearing(), SIZE.as_vec2())),
        );
    }

    let village = islands::village(5, 75, 4);
    let view = town_view(&village);
    for (name, age) in [
        ("hour", Age::hours(1)),
        ("day", Age::days(1)),
        ("three-days", Age::days(3)),
        ("week", Age::days(7)),
        ("year", Age::days(365)),
    ] {
        add(&format!("after-{name}"), &village, age, shot(view));
    }
    let month = Age::days(30);
    for (name, hour) in [("dawn", 6.5), ("noon", 12.0), ("dusk", 18.9), ("night", 23.0)] {
        add(&format!("light-{name}"), &village, month, Shot { outdoors: Outdoors::fair(hour), ..shot(view) });
    }
    let fair = Outdoors::fair(Light::USUAL_HOUR);
    for (name, outdoors) in [
        ("season-spring", Outdoors { season: 0.25, ..fair }),
        ("season-autumn", Outdoors { season: 0.77, ..fair }),
        ("season-winter", Outdoors { season: 0.0, ..fair }),
        ("weather-mist", Outdoors { mist: 1.0, hour: 7.5, ..fair }),
        ("weather-rain", Outdoors { rain: 1.0, ..fair }),
        ("weather-snow", Outdoors { rain: 1.0, season: 0.0, hour: 20.0, ..fair }),
    ] {
        add(name, &village, month, Shot { outdoors, ..shot(view) });
    }
    for &discovery in Discovery::ALL {
        let (island, cell) = showing(discovery);
        let close = View::of_cell(&island, cell);
        let top = island.grid().within(cell, 1).map(|near| island.height(near)).max().unwrap_or(0) as f32;
        let view = View {
            yaw: 0.5,
            pitch: if island.height(cell) == 0 { 0.85 } else { 0.5 },
            span: 2.6 + top * 0.8,
            target: close.target + Vec3::Z * 0.5,
        };
        add(
            &format!("discovery-{}", discovery.name()),
            &island,
            Age::hours(5),
            Shot { size: UVec2::splat(600), ..shot(view) },
        );
    }
    add("tier-lowest", &village, month, Shot { tier: Tier::Lowest, size: UVec2::new(1280, 800), ..shot(view) });
    add("phone", &village, month, Shot { size: UVec2::new(720, 1440), ..shot(View { span: 7.0, ..view }) });
    add("whole-sea", &village, month, shot(View { target: Vec3::NEG_Z * 8.0, pitch: 0.42, span: 46.0, ..view }));

    for (name, on_water, heights) in PIECES {
        let (island, cell) = row_of_houses(on_water, heights);
        let yaw = (Vec2::from(island.grid().outline(cell)[1]) - Vec2::from(island.grid().outline(cell)[0])).to_angle();
        let view = View::framing(&island, island.houses(), yaw + 0.3, SIZE.as_vec2());
        add(&format!("piece-{name}"), &island, Age::days(1), shot(View { span: view.span * 0.8, ..view }));
    }
    let colours = colour_chart();
    add("colours", &colours, Age(0), shot(town_view(&colours)));

    for (seed, days) in [1, 2, 3].into_iter().flat_map(|seed| [30, 365, 1000].map(|days| (seed, days))) {
        let sea = islands::left_alone(seed, days);
        let land = sea.island().plots().filter(|(_, plot)| plot.ground.is_land()).map(|(cell, _)| cell);
        let view = View::framing(sea.island(), land, 0.1, SIZE.as_vec2());
        add(&format!("director-{days}-{seed}"), sea.island(), Age::days(days), shot(view));
    }
    let sea = islands::left_alone(1, 700);
    for &kind in StructureKind::ALL {
        for cell in sea.island().structures(kind).take(1) {
            add(
                &format!("structure-{}", kind.name()),
                sea.island(),
                Age::days(700),
                shot(View { span: 4.5, pitch: 0.8, ..View::of_cell(sea.island(), cell) }),
            );
        }
    }

    for cell in sea.island().structures(StructureKind::Lighthouse) {
        let night = |view| Shot { outdoors: Outdoors::fair(23.0), ..shot(view) };
        add(
            "night-lighthouse",
            sea.island(),
            Age::days(700),
            night(View { span: 12.0, pitch: 0.4, ..View::of_cell(sea.island(), cell) }),
        );
        add(
            "night-whole-sea",
            sea.island(),
            Age::days(700),
            night(View { target: Vec3::NEG_Z * 8.0, pitch: 0.42, span: 46.0, yaw: 0.2 }),
        );
    }
    let (parade, view) = islands::parade();
    add("life", &parade, Age(0), shot(view));

    for town in &towns {
        let view = town_view(town);
        add(&format!("town-{}", town.name), town, Age::days(3), shot(view));
        add(&format!("town-{}-close", town.name), town, Age::days(3), shot(View { span: 13.0, ..view }));
    }
    all
}
