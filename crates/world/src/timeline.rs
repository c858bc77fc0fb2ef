//! An island's past, worked out from the ages of what stands on it now and from the record of what edits did away with.

use ivyholm_grid::{Cell, sort_by_number};

use crate::town::Town;
use crate::{Age, Column, Ground, Island, Life, Moment, Plot, Sea, Shape};

/// About so long after it rises, inland sand is meadow.
const GREENING: Age = Age::days(crate::turn::OVERGROWTH_ROUNDS as i64);
/// When the island lifted a cell is not kept. It is shown as taking at most so long for each level.
const LIFTING: Age = Age::days(20);

/// What a cell holds. A natural shape stands for the hill as it was at the time.
type Held = (Plot, Shape);

/// The steps by which an island came to be. Each is one thing coming or going, so an afternoon's building takes as many as
/// a month of slow growth.
pub struct Timeline {
    present: Island,
    now: Moment,
    beginnings: Vec<Beginning>,
    /// Each step's moment, and what a cell holds from then on, unless it is only land rising or time passing.
    steps: Vec<(Moment, Option<(Cell, Held)>)>,
}

/// A cell before anything was put on it.
struct Beginning {
    bare: Plot,
    /// When it rose from the sea.
    risen: Moment,
    /// The level to which the island lifted it, and by when.
    hill: (i8, Moment),
}

impl Beginning {
    fn hill_at(&self, then: Moment) -> Shape {
        let ((level, reached), start) = (self.hill, self.risen.after(GREENING));
        let each = (reached.since(start).0 / i64::from(level.max(1))).clamp(1, LIFTING.0);
        let lifts = if then >= reached { level.into() } else { then.since(start).0 / each };
        Shape::natural(lifts.min(level.into()) as i8).unwrap_or_default()
    }
}

/// The steps from what a cell holds at `from` to the most that it will hold before `until`: first what goes, and then
/// each thing that comes, at its own time.
fn changes(held: &Held, (plot, shape): &Held, from: Moment, until: Moment) -> Vec<(Moment, Held)> {
    enum Coming {
        Shape,
        Structure,
        Storeys(usize),
    }
    let is_same_house = held.0.column.as_ref().map(Column::laid) == plot.column.as_ref().map(Column::laid);
    let kept = Plot {
        column: plot.column.clone().filter(|_| is_same_house),
        structure: plot.structure.filter(|_| held.0.structure == plot.structure),
        ..*plot
    };
    let shaped = shape.since().filter(|&since| since > from);
    let mut comings = Vec::from_iter(shaped.map(|since| (since, Coming::Shape)));
    comings.extend(plot.structure.filter(|_| kept.structure.is_none()).map(|new| (new.since, Coming::Structure)));
    let storeys = plot.storeys();
    let floors = (0..storeys.len()).filter(|&storey| storeys[storey].is_some() && !is_same_house);
    comings.extend(floors.map(|storey| (plot.growing_since(), Coming::Storeys(storey + 1))));
    sort_by_number(&mut comings, |(moment, _)| moment.0);

    let mut now = (kept, if shaped.is_some() { held.1 } else { *shape });
    let mut steps = vec![(from, now.clone())];
    for (moment, coming) in comings {
        match coming {
            Coming::Shape => now.1 = *shape,
            Coming::Structure => now.0.structure = plot.structure,
            Coming::Storeys(count) => {
                now.0.column = plot.column.as_ref().and_then(|all| all.rebuilt(&storeys[..count]))
            }
        }
        steps.push((moment.min(until).max(from), now.clone()));
    }
    steps
}

impl Timeline {
    /// The past of one of a sea's islands.
    pub fn of(sea: &Sea, index: usize) -> Self {
        let (island, now) = (&sea.islands()[index], sea.clock.now);
        let today = sea.todays_round();
        // A copy of someone else's land has no Round. It was there before all that stands on it.
        let land = island.plots().filter(|(_, plot)| plot.ground.is_land());
        let oldest =
            land.flat_map(|(cell, plot)| island.shape(cell).since().into_iter().chain([plot.growing_since()])).min();
        let rose = |plot: &Plot| match plot.raised {
            0 => oldest.unwrap_or(now).after(Age(-GREENING.0)),
            round => sea.clock.dawn().after(Age::days(-i64::from(today.saturating_sub(round)))).min(now),
        };
        let mut pasts: Vec<Vec<(Held, Moment)>> = island.plots().map(|_| Vec::new()).collect();
        for former in &island.history.former {
            pasts[former.cell.index()].push((former.held.clone(), former.until.min(now)));
        }

        let (mut beginnings, mut steps) = (Vec::new(), Vec::new());
        for ((cell, plot), mut past) in island.plots().zip(pasts) {
            past.push(((plot.clone(), island.shape(cell)), now));
            steps.extend(plot.ground.is_land().then(|| (rose(plot), None)).filter(|_| plot.raised > 0));
            let bare = Plot { column: None, structure: None, ..past[0].0.0 };
            let (mut held, mut from, mut hill) = ((bare.clone(), Shape::default()), Moment(i64::MIN), (0, now));
            for (later, until) in past {
                if later.1.since().is_none() && later.1.level() > hill.0 {
                    // The island lifts nothing that the player has built on.
                    let built = later.0.column.as_ref().filter(|column| column.round.is_none()).map(Column::laid);
                    hill = (later.1.level(), built.unwrap_or(until).min(until));
                }
                for (moment, next) in changes(&held, &later, from, until) {
                    steps.extend((moment.0 > i64::MIN).then(|| (moment, Some((cell, next.clone())))));
                    held = next;
                }
                from = from.max(until);
            }
            beginnings.push(Beginning { bare, risen: rose(plot), hill });
        }
        // Within one moment the ground comes before what stands on it.
        sort_by_number(&mut steps, |(_, held)| held.is_some().into());
        sort_by_number(&mut steps, |(moment, _)| moment.0);
        // Ivy and woods need steps of their own to be seen growing after the last thing came.
        let last = steps.last().map_or(now, |&(moment, _)| moment);
        let (rest, count) = (now.since(last).0, steps.len() as i64 / 8 + 1);
        steps
            .extend((1..=count).map(|step| (last.after(Age(rest / count * step / count * step / count * step)), None)));
        Self { present: island.clone(), now, beginnings, steps }
    }

    /// The island and the moment, `share` of the way from its beginning at 0 to the present at 1.
    pub fn at(&self, share: f32) -> (Island, Moment) {
        if share >= 1.0 {
            return (self.present.clone(), self.now);
        }
        let taken = &self.steps[..(self.steps.len() as f32 * share) as usize];
        let then = taken.last().unwrap_or(&self.steps[0]).0;
        let (mut island, grid) = (self.present.clone(), self.present.grid());
        let mut latest: Vec<Option<&Held>> = vec![None; grid.cell_count()];
        for (cell, held) in taken.iter().filter_map(|(_, change)| change.as_ref()) {
            latest[cell.index()] = Some(held);
        }
        let is_land = |cell: Cell| self.present.ground(cell).is_land() && self.beginnings[cell.index()].risen <= then;

        island.town = Town::default();
        let life = std::mem::take(&mut island.life);
        for ((cell, beginning), latest) in grid.cells().zip(&self.beginnings).zip(latest) {
            let plot = latest.map_or(&beginning.bare, |(plot, _)| plot);
            // Land may have risen where something once stood in the water.
            let last_ground = if plot.ground.is_land() { plot.ground } else { self.present.ground(cell) };
            let ground = match last_ground {
                _ if !is_land(cell) => Ground::Water,
                ground if plot.cleared <= then || ground == Ground::Sand => ground,
                _ if then.since(beginning.risen) < GREENING || !grid.beside(cell).all(is_land) => Ground::Sand,
                // The first island's ground counts its age from the player's arrival.
                ground if plot.cleared == Moment::default() => ground,
                _ => Ground::Meadow,
            };
            let structure = plot.structure.filter(|_| is_land(cell) == plot.ground.is_land());
            let cleared = if ground.is_land() { plot.cleared } else { Moment::default() };
            let raised = self.present.plot(cell).raised * u32::from(ground.is_land());
            let worked = latest.map(|&(_, shape)| shape).filter(|shape| shape.since().is_some());
            let plot = Plot { ground, column: plot.column.clone(), structure, cleared, raised };
            island.put(cell, plot, worked.unwrap_or_else(|| beginning.hill_at(then)));
        }
        let Life { mut inhabitants, mut animals, .. } = life;
        inhabitants.retain(|person| person.since <= then && island.height(person.cell) > 0);
        animals.retain(|animal| animal.since <= then && is_land(animal.cell) && island.is_free(animal.cell));
        island
            .set_life(Life { inhabitants, animals, ..Life::default() })
            .expect("those who are left have their places");
        (island, then)
    }
}
