//! Where a player should begin.

use std::cmp::Reverse;

use ivyholm_grid::Cell;

use crate::{Ground, Island};

impl Island {
    /// The best place to begin: low, open ground a step from the southern shore, with woods to come at its edge and a
    /// hill behind it.
    pub fn clearing(&self) -> Cell {
        let appeal = |&cell: &Cell| -> i32 {
            let worth = |(near, distance): (Cell, usize)| {
                let plot = self.plot(near);
                let is_meadow = plot.ground == Ground::Meadow;
                let is_clear = self.is_free(near) && self.shape(near).level() == 0;
                let is_open = is_clear && (plot.ground == Ground::Sand || is_meadow && !self.is_wooded(near));
                match distance {
                    0 | 1 if is_open => 8 + 3 * i32::from(is_meadow),
                    0 | 1 if !is_clear || !plot.ground.is_land() => -200,
                    2 if is_open => 2 + i32::from(is_meadow),
                    3 | 4 if is_meadow && self.is_wooded(near) => 1,
                    _ => 0,
                }
            };
            let rings: Vec<_> = self.grid().rings(cell, 4).collect();
            // The first view is from the sea, and from the south the afternoon sun is on the walls.
            let is_south = |near| self.grid().centre(near)[1] < self.grid().centre(cell)[1] - 1.0;
            let is_foreground = |near| !self.ground(near).is_land() && is_south(near);
            let water = rings.iter().filter(|&&(near, distance)| distance <= 3 && is_foreground(near)).count();
            let is_behind = |near| {
                let ([x, y], [own_x, own_y]) = (self.grid().centre(near), self.grid().centre(cell));
                (x - own_x).abs() < y - own_y
            };
            let has_hill = self.grid().within(cell, 6).any(|near| self.shape(near).level() >= 3 && is_behind(near));
            rings.into_iter().map(worth).sum::<i32>() + 6 * water.min(9) as i32 + 150 * i32::from(has_hill)
        };
        let land = self.grid().cells().filter(|&cell| self.ground(cell).is_land());
        land.filter(|&cell| self.grid().within(cell, 2).any(|near| self.is_coast(near)))
            .max_by_key(|cell| (appeal(cell), Reverse(*cell)))
            .or(self.grid().cell(0))
            .expect("a grid has cells")
    }
}
