//! An island's past, worked out from the ages of what stands on it now. What has been erased has left no trace.

use ivyholm_grid::{Cell, sort_by_number};

use crate::{Age, Column, Ground, Island, Life, Moment, Plot, Sea};

/// About so long after it rises, inland sand is meadow.
const GREENING: Age = Age::days(crate::turn::OVERGROWTH_ROUNDS as i64);

/// The steps by which an island came to be. Each is one thing coming, so an afternoon's building takes as many as a
/// month of slow growth.
pub struct Timeline {
    present: Island,
    now: Moment,
    /// When each cell rose from the sea.
    risen: Vec<Moment>,
    /// Each step's moment, with the cell and floor if it is a floor being built.
    steps: Vec<(Moment, Option<(Cell, usize)>)>,
}

impl Timeline {
    /// The past of one of a sea's islands.
    pub fn of(sea: &Sea, index: usize) -> Self {
        let (island, now) = (&sea.islands()[index], sea.clock.now);
        let today = sea.todays_round();
        // A copy of someone else's land has no Round. It was there before all that stands on it.
        let oldest =
            island.plots().filter(|(_, plot)| plot.ground.is_land()).map(|(_, plot)| plot.growing_since()).min();
        let rose = |plot: &Plot| match plot.raised {
            0 => oldest.unwrap_or(now).after(Age(-GREENING.0)),
            round => sea.clock.dawn().after(Age::days(-i64::from(today.saturating_sub(round)))).min(now),
        };
        let mut steps = Vec::new();
        for (cell, plot) in island.plots() {
            steps.extend(plot.ground.is_land().then(|| (rose(plot), None)).filter(|_| plot.raised > 0));
            steps.extend(plot.structure.map(|structure| (structure.since.min(now), None)));
            steps.extend((0..plot.floors().len()).map(|floor| (plot.growing_since().min(now), Some((cell, floor)))));
        }
        // Within one moment the ground and the structures come before the floors.
        sort_by_number(&mut steps, |(_, floor)| floor.is_some().into());
        sort_by_number(&mut steps, |(moment, _)| moment.0);
        // Ivy and woods need steps of their own to be seen growing after the last thing came.
        let last = steps.last().map_or(now, |&(moment, _)| moment);
        let (rest, count) = (now.since(last).0, steps.len() as i64 / 8 + 1);
        steps
            .extend((1..=count).map(|step| (last.after(Age(rest / count * step / count * step / count * step)), None)));
        Self { present: island.clone(), now, risen: island.plots().map(|(_, plot)| rose(plot)).collect(), steps }
    }

    /// The island and the moment, `share` of the way from its beginning at 0 to the present at 1.
    pub fn at(&self, share: f32) -> (Island, Moment) {
        if share >= 1.0 {
            return (self.present.clone(), self.now);
        }
        let taken = &self.steps[..(self.steps.len() as f32 * share) as usize];
        let then = taken.last().unwrap_or(&self.steps[0]).0;
        let (mut island, grid) = (self.present.clone(), self.present.grid());
        let mut heights = vec![0; grid.cell_count()];
        for (cell, floor) in taken.iter().filter_map(|&(_, floor)| floor) {
            heights[cell.index()] = floor + 1;
        }
        let is_land = |cell: Cell| self.present.ground(cell).is_land() && self.risen[cell.index()] <= then;

        let life = std::mem::take(&mut island.life);
        for (cell, plot) in self.present.plots() {
            let risen = self.risen[cell.index()];
            let ground = match plot.ground {
                _ if !is_land(cell) => Ground::Water,
                ground if plot.cleared <= then || ground == Ground::Sand => ground,
                _ if then.since(risen) < GREENING || !grid.beside(cell).all(is_land) => Ground::Sand,
                // The first island's ground counts its age from the player's arrival.
                ground if plot.cleared == Moment::default() => ground,
                _ => Ground::Meadow,
            };
            let column = plot.column.clone().filter(|_| heights[cell.index()] > 0).map(|mut column: Column| {
                column.floors.truncate(heights[cell.index()]);
                column
            });
            let structure =
                plot.structure.filter(|structure| structure.since <= then && is_land(cell) == plot.ground.is_land());
            let cleared = if ground.is_land() { plot.cleared } else { Moment::default() };
            island.set_plot(
                cell,
                Plot { ground, column, structure, cleared, raised: plot.raised * u32::from(ground.is_land()) },
            );
        }
        let Life { mut inhabitants, mut animals, .. } = life;
        inhabitants.retain(|person| person.since <= then && heights[person.cell.index()] > 0);
        animals.retain(|animal| animal.since <= then && is_land(animal.cell));
        island
            .set_life(Life { inhabitants, animals, ..Life::default() })
            .expect("those who are left have their places");
        (island, then)
    }
}
