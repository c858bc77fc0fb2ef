//! Keeps the map of the ground up to date, as canals are dug and new land rises.

use ivyholm_world::Island;

use crate::Drawing;
use crate::shading_map::{Patch, ShadingMap};
use crate::site::{Site, smoothstep};
use crate::streets::Channel;

const RISING_SECONDS: f64 = 1.6;

pub(crate) struct Ground {
    /// As it is. The drawing's lags behind it while land is rising.
    pub map: ShadingMap,
    /// The same without its canals. It takes long to make, so they are carved into a copy, a few cells at a time.
    coast: ShadingMap,
    is_carved: Vec<bool>,
    /// The map that was shown when the coast last changed, and the time of that.
    rising: Option<(ShadingMap, f64)>,
}

impl Ground {
    /// Every cell has yet to be carved. `texels` are those of each cell.
    pub(crate) fn of(island: &Island, texels: &[Vec<u32>]) -> Self {
        let coast = ShadingMap::of_ground(island, texels);
        Self { map: coast.clone(), coast, is_carved: vec![false; texels.len()], rising: None }
    }

    /// The same, to rise from what is drawn at a time of the animation clock.
    pub(crate) fn rising_from(self, drawing: &Drawing, seconds: f64) -> Self {
        Self { rising: Some((drawing.ground.clone(), seconds)), ..self }
    }

    pub(crate) fn is_rising(&self) -> bool {
        self.rising.is_some()
    }

    /// Gives a cell's texels the canals that now pass by it.
    pub(crate) fn carve(&mut self, site: Site, texels: &[u32], drawing: &mut Drawing) {
        let channel = Channel::near(site);
        if !std::mem::replace(&mut self.is_carved[site.cell.index()], channel.is_some()) && channel.is_none() {
            return;
        }
        self.map.carve(&self.coast, channel.as_ref(), texels);
        if !self.is_rising()
            && let Some(patch) = drawing.ground.carve(&self.coast, channel.as_ref(), texels)
        {
            patch.add_to(&mut drawing.changes.ground);
        }
    }

    /// Brings the drawing's map on toward this one.
    pub(crate) fn rise(&mut self, drawing: &mut Drawing, seconds: f64) {
        if let Some((before, began)) = &self.rising {
            drawing.ground.blend(before, &self.map, smoothstep(0.0, 1.0, ((seconds - began) / RISING_SECONDS) as f32));
            drawing.changes.ground = Some(Patch::WHOLE);
            self.rising.take_if(|(_, began)| seconds - *began >= RISING_SECONDS);
        }
    }
}
