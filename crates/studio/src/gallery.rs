//! A fixed set of scenes, to be opened and judged by eye.

use std::path::Path;

use anyhow::Context;
use glam::{UVec2, Vec2, Vec3};
use ivyholm_game::{album, words};
use ivyholm_render::{Gpu, Tier};
use ivyholm_runtime::{Picture, Shot};
use ivyholm_scene::{Light, Outdoors, Panorama, Showing, View};
use ivyholm_world::{Age, Column, Form, Founding, Island, Moment, Sea, StructureKind};

use crate::samples::{colour_chart, row_of_houses};
use crate::{islands, shaped, streets};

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
    let is_wanted =
        |exhibit: &Exhibit| only.is_empty() || only.iter().any(|start| format!("{}.", exhibit.name).starts_with(start));
    for Exhibit { name, island, age, shot } in exhibits(towns).into_iter().filter(is_wanted) {
        keep(&Picture::take(gpu, &island, Moment(age.0), shot)?, &folder.join(name + ".png"))?;
    }
    for street in streets::ALL {
        let file = format!("street-{}.png", street.name);
        if only.is_empty() || only.iter().any(|start| file.starts_with(start)) {
            let (island, view) = street.staged();
            let shot = Shot { view, outdoors: Outdoors::fair(street.hour), size: SIZE, tier: Tier::High };
            keep(&Picture::take(gpu, &island, Moment(street.age.0), shot)?, &folder.join(file))?;
        }
    }
    for (kind, name, _) in album::contents(&islands::sandbank(0)) {
        let file = format!("{}-{name}.png", kind.name());
        if only.is_empty() || only.iter().any(|start| file.starts_with(start)) {
            let Showing { mut scene, view, outdoors } =
                Showing::of(kind, name).context("all in the album can be shown")?;
            let shot = Shot { view, outdoors, size: UVec2::splat(480), tier: Tier::High };
            keep(&Picture::of(gpu, &mut scene, shot)?, &folder.join(file))?;
        }
    }
    if only.is_empty() || only.iter().any(|start| "new-islands".starts_with(start)) {
        keep(&new_islands(gpu)?, &folder.join("new-islands.png"))?;
    }
    for (name, neighbours, days) in [("sea-new", 3, 0), ("sea-full", 18, 1000)] {
        if only.is_empty() || only.iter().any(|start| name.starts_with(start)) {
            keep(&sea_picture(gpu, neighbours, days)?, &folder.join(format!("{name}.png")))?;
        }
    }
    std::fs::write(folder.join("logbook.txt"), sample_lore(&islands::answered(1, 1300)))
        .context("cannot write the sample logbook")
}

/// A new player's island of each form, side by side, three days on so that its woods show.
fn new_islands(gpu: &Gpu) -> anyhow::Result<Picture> {
    const TILE: UVec2 = UVec2::new(720, 540);
    const ACROSS: usize = 3;
    let tile = |&form: &Form| {
        let island = islands::bare(shaped::seed_of(form));
        let view = View { target: Vec3::NEG_Z, yaw: 0.1, pitch: 0.62, span: 24.0, is_on_foot: false };
        let shot = Shot { view, outdoors: Outdoors::fair(Light::USUAL_HOUR), size: TILE, tier: Tier::High };
        Picture::take(gpu, &island, Moment(Age::days(3).0), shot)
    };
    let mut tiles = Form::ALL.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
    let row = tiles[0].pixels.len() / TILE.y as usize;
    let lines = tiles.chunks(ACROSS).flat_map(|band| (0..TILE.y as usize).map(move |y| (band, y)));
    let pixels =
        lines.flat_map(|(band, y)| band.iter().flat_map(move |tile| &tile.pixels[y * row..][..row])).copied().collect();
    let size = TILE * UVec2::new(ACROSS as u32, (tiles.len() / ACROSS) as u32);
    Ok(Picture { pixels, size, ..tiles.remove(0) })
}

/// A sea's logbook, to be read as a player would.
fn sample_lore(sea: &Sea) -> String {
    let line = |(_, post): (usize, _)| {
        format!("{}. {}: {}\n", words::when(post), words::title(sea, post), words::lore(sea, post))
    };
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

    let shaped_towns = [
        ("venice", shaped::venice(), 0.6, 0.78),
        ("hill-village", shaped::hill_village(), 0.5, 0.95),
        ("port", shaped::port(), 0.27, 1.08),
        ("castle", shaped::castle(), 0.42, 0.95),
        ("stilts", shaped::stilt_village(), 0.5, 0.85),
    ];
    for (name, town, pitch, reach) in shaped_towns {
        let island = town.island();
        let yaw = if name == "port" { 0.4 } else { 0.15 };
        let is_worked = |&cell: &_| island.height(cell) > 0 || island.shape(cell).is_paved();
        let view = View::framing(island, island.grid().cells().filter(is_worked), yaw, SIZE.as_vec2());
        let view = View { pitch, span: view.span * reach, ..view };
        add(&format!("shaped-{name}-new"), island, Age::hours(1), shot(view));
        add(&format!("shaped-{name}-day"), island, Age::days(1), shot(view));
        add(&format!("shaped-{name}-year"), town.a_year_on().island(), Age::days(365), shot(view));
    }

    let citadel = shaped::citadel();
    let view = View { target: Vec3::new(2.7, 1.0, 3.55), yaw: 0.52, pitch: 0.3, span: 12.8, is_on_foot: false };
    add("citadel", citadel.island(), Age::days(1), Shot { size: UVec2::new(1500, 844), ..shot(view) });

    let view = View { target: Vec3::new(0.6, -0.8, 2.2), yaw: 0.1, pitch: 0.52, span: 18.6, is_on_foot: false };
    add("hill-port", shaped::hill_port().island(), Age::days(1), Shot { size: UVec2::new(800, 400), ..shot(view) });

    let village = islands::village(5, 75, 4);
    let view = town_view(&village);
    for (name, age) in [
        ("hour", Age::hours(1)),
        ("day", Age::days(1)),
        ("three-days", Age::days(3)),
        ("week", Age::days(7)),
        ("month", Age::days(30)),
        ("season", Age::days(100)),
        ("year", Age::days(365)),
    ] {
        add(&format!("after-{name}"), &village, age, shot(view));
        add(&format!("close-{name}"), &village, age, shot(View { span: view.span * 0.45, pitch: 0.4, ..view }));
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

    for days in [60, 1100] {
        let sea = islands::answered(4, days);
        let (island, now) = (sea.island(), Age(sea.clock.now.0));
        let land = island.plots().filter(|(_, plot)| plot.ground.is_land()).map(|(cell, _)| cell);
        add(&format!("answered-{days}"), island, now, shot(View::framing(island, land, 0.2, SIZE.as_vec2())));
        let cottages =
            island.houses().filter(|&cell| island.plot(cell).column.as_ref().is_some_and(Column::is_thatched));
        if let Some(cottage) = cottages.last() {
            add("answered-hamlet", island, now, shot(View { span: 6.0, ..View::of_cell(island, cottage) }));
        }
    }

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
            night(View { target: Vec3::NEG_Z * 8.0, pitch: 0.42, span: 46.0, yaw: 0.2, is_on_foot: false }),
        );
    }
    let (parade, view) = islands::parade();
    add("life", &parade, Age(0), shot(view));

    for town in &towns {
        let view = town_view(town);
        add(&format!("town-{}", town.name), town, Age::days(3), shot(view));
        let close = shot(View { span: 13.0, ..view });
        add(&format!("town-{}-close", town.name), town, Age::days(3), close);
        for (name, shot) in [
            (
                "front",
                Shot {
                    size: UVec2::new(800, 400),
                    ..shot(View {
                        span: 14.0,
                        pitch: 0.55,
                        target: view.target + (view.eye() - view.target).with_z(0.0).normalize() * 9.0,
                        ..view
                    })
                },
            ),
            (
                "skyline",
                Shot {
                    size: UVec2::new(800, 400),
                    ..shot(View { span: 21.5, pitch: 0.33, target: view.target + Vec3::Z * 0.8, ..view })
                },
            ),
            ("street", shot(View { span: 6.5, pitch: 0.45, ..view })),
            ("dusk", Shot { outdoors: Outdoors::fair(18.9), ..close }),
            ("night", Shot { outdoors: Outdoors::fair(23.0), ..close }),
            ("winter", Shot { outdoors: Outdoors { season: 0.0, ..fair }, ..close }),
            ("lowest", Shot { tier: Tier::Lowest, ..close }),
            ("lowest-afar", Shot { tier: Tier::Lowest, ..shot(view) }),
        ] {
            add(&format!("town-{}-{name}", town.name), town, Age::days(3), shot);
        }
    }
    all
}
