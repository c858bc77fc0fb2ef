//! A cell as wishes, places and visitors see it.

use ivyholm_grid::Cell;

use crate::cell_flags::*;
use crate::{Colour, Column, Island};

const SLATE: u8 = 15;

#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub island: &'a Island,
    pub cell: Cell,
}

impl<'a> Spot<'a> {
    pub(super) fn at(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    pub(super) fn is(self, flags: CellFlags) -> bool {
        self.island.is(self.cell, flags)
    }

    pub(super) fn beside(self) -> impl Iterator<Item = Self> {
        self.island.grid().beside(self.cell).map(move |cell| self.at(cell))
    }

    /// Whether every cell beside it passes a test.
    pub(super) fn all_beside(self, test: &dyn Fn(Self) -> bool) -> bool {
        self.beside().all(test)
    }

    pub(super) fn any_beside(self, test: &dyn Fn(Self) -> bool) -> bool {
        !self.all_beside(&|other| !test(other))
    }

    /// Whether every other cell within so many rings does.
    pub(super) fn all_near(self, rings: usize, test: &dyn Fn(Self) -> bool) -> bool {
        self.island.grid().near(self.cell, rings)[1..].iter().all(|&cell| test(self.at(cell)))
    }

    pub(super) fn across(self, side: usize) -> Option<Self> {
        self.island.grid().across(self.cell, side % 4).map(|cell| self.at(cell))
    }

    /// The cell so many steps straight on over a side.
    pub(super) fn along(self, side: usize, steps: usize) -> Option<Self> {
        let onward = |(from, side): (Self, usize), _| {
            let next = from.across(side)?;
            Some((next, self.island.grid().side_toward(next.cell, from.cell)? + 2))
        };
        (0..steps).try_fold((self, side), onward).map(|(spot, _)| spot)
    }

    /// Whether the cells over two opposite sides pass a test, which is given one of those sides too.
    pub(super) fn lies_between(self, test: &dyn Fn(Self, Self, usize) -> bool) -> bool {
        (0..2).any(|side| self.across(side).zip(self.across(side + 2)).is_some_and(|(a, b)| test(a, b, side)))
    }

    /// It and all that join it by their sides, for as far as they pass a test, and up to `most`.
    pub(super) fn run(self, most: usize, is_member: &dyn Fn(Self) -> bool) -> Vec<Cell> {
        let (mut run, mut next) = (Vec::from_iter(is_member(self).then_some(self.cell)), 0);
        while let Some(&from) = run.get(next).filter(|_| run.len() < most) {
            for other in self.at(from).beside() {
                if is_member(other) && !run.contains(&other.cell) {
                    run.push(other.cell);
                }
            }
            next += 1;
        }
        run
    }

    pub(super) fn is_players(self) -> bool {
        self.is(PLAYERS_HOUSE)
    }

    pub(super) fn floors(self) -> &'a [Colour] {
        self.island.plot(self.cell).floors()
    }

    /// Whether any floor has one of the schemes with these numbers.
    pub(super) fn has_colour(self, numbers: &[u8]) -> bool {
        self.floors().iter().any(|colour| numbers.contains(&colour.number()))
    }

    /// How many storeys its column has, gaps included.
    pub(super) fn height(self) -> usize {
        self.island.storey_count(self.cell)
    }

    pub(super) fn level(self) -> usize {
        self.island.shape(self.cell).base()
    }

    pub(super) fn top(self) -> usize {
        self.level() + self.height()
    }

    /// `storey` is counted from the sea.
    pub(super) fn colour_on(self, storey: usize) -> Option<Colour> {
        self.island.plot(self.cell).column.as_ref()?.floor(storey.checked_sub(self.level())?)
    }

    pub(super) fn has_ground_floor(self) -> bool {
        self.island.plot(self.cell).column.as_ref().map_or(0, Column::filled) & 1 == 1
    }

    /// Whether it has a column with nothing on the ground.
    pub(super) fn is_on_legs(self) -> bool {
        self.is(HOUSE) && !self.has_ground_floor()
    }

    pub(super) fn stands_alone(self) -> bool {
        !self.island.is_beside(self.cell, HOUSE)
    }

    pub(super) fn has_slate_top(self) -> bool {
        self.floors().last().is_some_and(|colour| colour.number() == SLATE)
    }

    /// Whether it is one of three or more Slate tops in a row.
    pub(super) fn is_castle(self) -> bool {
        self.run(3, &Self::has_slate_top).len() >= 3
    }

    pub(super) fn is_striped(self) -> bool {
        let floors = self.floors();
        floors.len() >= 4 && floors[0] != floors[1] && floors.windows(3).all(|three| three[0] == three[2])
    }

    pub(super) fn is_canal(self) -> bool {
        self.island.shape(self.cell).is_canal()
    }

    /// Whether it is sea or canal, whatever is over it.
    pub(super) fn is_wet(self) -> bool {
        self.is(WATER) || self.is_canal()
    }

    /// Whether it is sea or canal with nothing over it.
    pub(super) fn is_open_water(self) -> bool {
        self.is(OPEN_WATER) || self.is_canal() && !self.is(PAVED | HOUSE)
    }

    pub(super) fn is_by_water(self) -> bool {
        self.any_beside(&Self::is_open_water)
    }

    /// Whether it is paving that can be walked on.
    pub(super) fn is_street(self) -> bool {
        self.is(PAVED) && !self.has_ground_floor()
    }

    pub(super) fn is_in_square(self) -> bool {
        let grid = self.island.grid();
        let continues = |&cell: &Cell| self.at(cell).is_street() && self.at(cell).level() == self.level();
        self.is_street()
            && grid.corners(self.cell).into_iter().any(|corner| grid.cells_at(corner).iter().all(continues))
    }

    /// Whether it is paving over water, with footing at both ends and none on either hand.
    pub(super) fn is_span(self) -> bool {
        let bears = |side| {
            self.across(side).is_some_and(|other| !other.is_wet() || other.is(PAVED) || other.has_ground_floor())
        };
        self.is(PAVED)
            && self.is_wet()
            && !self.is(HOUSE)
            && (0..2).any(|side| bears(side) && bears(side + 2) && !bears(side + 1) && !bears(side + 3))
    }

    /// Whether an arched bridge crosses it, between two tall houses.
    pub(super) fn is_under_bridge(self) -> bool {
        !self.is(HOUSE)
            && self.lies_between(&|a, b, _| {
                let storeys = a.top().min(b.top());
                let bears = |end: Self| end.colour_on(storeys - 1).and(end.colour_on(storeys - 2)).is_some();
                storeys >= self.level() + 3 && bears(a) && bears(b) && (a.is_players() || b.is_players())
            })
    }

    /// The cells of the yard that it lies in: level, unpaved and walled in, and at most three across.
    pub(super) fn yard(self) -> Option<Vec<Cell>> {
        const LARGEST: usize = 9;
        if self.is(HOUSE) || !self.island.is_beside(self.cell, PLAYERS_HOUSE) {
            return None;
        }
        let yard = self.run(LARGEST + 1, &|other| !other.is(HOUSE));
        let fits = |&cell: &Cell| {
            let is_close = |other| self.island.grid().near(cell, 2).contains(other);
            !self.at(cell).is(PAVED) && self.at(cell).level() == self.level() && yard.iter().all(is_close)
        };
        (yard.len() <= LARGEST && yard.iter().all(fits)).then_some(yard)
    }
}
