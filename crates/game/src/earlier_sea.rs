//! How a sea that was replaced is shown in the menu.

use std::collections::BTreeMap;

use glam::Vec2;
use ivyholm_scene::palette::scheme;
use ivyholm_world::{Ground, Keeper, Plot, Sea, Shape, StructureKind};

use crate::tools::css;
use crate::{EarlierSea, text};

/// Units of the map to a cell's width.
const SCALE: f32 = 8.0;

fn colour_from_above(plot: &Plot, shape: Shape) -> Option<String> {
    let colour = match (plot.floors().last(), plot.structure.map(|structure| structure.kind), plot.ground) {
        (Some(&top), ..) => return Some(css(scheme(top).roof * 0.9)),
        _ if shape.is_paved() => "#bdb5ab",
        _ if shape.is_canal() => return None,
        (_, Some(StructureKind::Tree), _) | (_, None, Ground::Forest) => "#5f9c5e",
        (_, Some(StructureKind::Field | StructureKind::Garden), _) => "#dcc36e",
        (_, Some(_), _) => "#f6efe0",
        (_, None, Ground::Meadow) => "#a9cb78",
        (_, None, Ground::Sand) => "#f0deb0",
        (_, None, Ground::Rock) => "#bfbcb4",
        (_, None, Ground::Water) => return None,
    };
    Some(colour.into())
}

impl EarlierSea {
    /// It needs no logbook.
    pub fn of(sea: &Sea) -> Self {
        let (island, mut map) = (&sea.islands()[sea.home()], BTreeMap::<String, String>::new());
        let (mut low, mut high) = (Vec2::splat(-2.0 * SCALE), Vec2::splat(2.0 * SCALE));
        for (cell, colour) in
            island.plots().filter_map(|(cell, plot)| Some((cell, colour_from_above(plot, island.shape(cell))?)))
        {
            let path = map.entry(colour).or_default();
            for (pen, [x, y]) in ['M', 'L', 'L', 'L'].into_iter().zip(island.grid().outline(cell)) {
                let corner = (Vec2::new(x, -y) * SCALE).round();
                (low, high) = (low.min(corner), high.max(corner));
                *path += &format!("{pen}{} {}", corner.x as i32, corner.y as i32);
            }
            path.push('z');
        }
        let [left, top] = (low - SCALE).to_array().map(|length| length as i32);
        let [width, height] = (high - low + 2.0 * SCALE).to_array().map(|length| length as i32);
        let own = || sea.islands().iter().filter(|island| island.keeper == Keeper::Player);
        let houses: usize = own().map(|island| island.houses().count()).sum();
        Self {
            names: own().map(|island| island.name.clone()).collect(),
            about: text::with("earlier-sea", [("day", (sea.clock.day + 1).into()), ("count", houses.into())]),
            left: sea.clock.last_reading.map(|unix| unix as f64),
            map: map.into_iter().collect(),
            view_box: format!("{left} {top} {width} {height}"),
        }
    }
}
