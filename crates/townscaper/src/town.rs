//! A town as Townscaper has it.

use glam::Vec2;
use ivyholm_grid::sort_by_number;
use ivyholm_world::{Colour, MAX_FLOORS, Shape};

use crate::TownError;

/// The x and y of a column, as Townscaper counts them. Its axes are 60° apart.
pub type Place = [i32; 2];

/// The highest block that a cell can hold: all its levels, and then all its floors.
pub(crate) const HIGHEST: usize = Shape::HIGHEST as usize + MAX_FLOORS;
/// Townscaper's colours are below this. In a file it stands for the quay.
pub(crate) const COLOURS: u8 = 15;
/// No real town is near this far from the middle. Within it, an `f32` tells every place from the next.
const FURTHEST: i64 = 1 << 20;
/// A full patch of Townscaper's has a column to about 68 square units, and ours a cell to 1.
const UNITS_TO_A_CELL: f32 = 8.25;
/// The scheme for each of its colours. The last three are tan, a warm grey and white.
const SCHEMES: [u8; COLOURS as usize] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 14];

/// One column. Its size is fixed, so a town's memory is bounded by the length of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    pub place: Place,
    pub has_quay: bool,
    /// For each height from 1, one more than its colour, or 0 for air.
    blocks: [u8; HIGHEST],
    /// How many blocks there were above those.
    pub too_high: u8,
}

impl Stack {
    /// `None` if there is no such place.
    pub(crate) fn at(x: i64, y: i64) -> Option<Self> {
        let place = [x, y].iter().all(|axis| (-FURTHEST..=FURTHEST).contains(axis)).then_some([x as i32, y as i32])?;
        Some(Self { place, has_quay: false, blocks: [0; HIGHEST], too_high: 0 })
    }

    /// Heights are from 1, and each is given at most once.
    pub(crate) fn add(&mut self, height: u8, colour: u8) {
        match self.blocks.get_mut(usize::from(height) - 1) {
            Some(block) => *block = colour + 1,
            None => self.too_high += 1,
        }
    }

    /// A scheme or a gap for each height from 1, up to the highest block that is kept.
    pub(crate) fn storeys(&self) -> Vec<Option<Colour>> {
        let top = self.blocks.iter().rposition(|&block| block > 0).map_or(0, |top| top + 1);
        let scheme = |&block: &u8| Colour::new(SCHEMES[usize::from(block.checked_sub(1)?)]);
        self.blocks[..top].iter().map(scheme).collect()
    }

    pub(crate) fn is_house(&self) -> bool {
        self.blocks != [0; HIGHEST]
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.has_quay && !self.is_house() && self.too_high == 0
    }

    pub(crate) fn position(&self) -> Vec2 {
        position(self.place.map(|axis| axis as f32))
    }
}

/// Where a place lies, in cells, with y down the page.
pub(crate) fn position([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new(x + y / 2.0, -y * 3f32.sqrt() / 2.0) / UNITS_TO_A_CELL
}

/// At least one column, and no two in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    /// In the order of their places, so that a string and a file of one town give the same.
    pub(crate) stacks: Vec<Stack>,
}

impl Town {
    /// Of two columns in one place, the first stands.
    pub(crate) fn of(mut stacks: Vec<Stack>) -> Result<Self, TownError> {
        stacks.retain(|stack| !stack.is_empty());
        sort_by_number(&mut stacks, |stack| (i64::from(stack.place[0]) << 32) + i64::from(stack.place[1]));
        stacks.dedup_by_key(|stack| stack.place);
        if stacks.is_empty() { Err(TownError::Empty) } else { Ok(Self { stacks }) }
    }

    /// How many columns it has, bare quays included.
    pub fn column_count(&self) -> usize {
        self.stacks.len()
    }

    /// Where each column lies, in cells, with the scheme of its top floor if it has one.
    pub fn plan(&self) -> impl Iterator<Item = (Vec2, Option<Colour>)> {
        self.stacks.iter().map(|stack| (stack.position(), stack.storeys().pop().flatten()))
    }

    /// The top left and the bottom right of that plan.
    pub fn bounds(&self) -> [Vec2; 2] {
        let grown = |[least, most]: [Vec2; 2], at: Vec2| [least.min(at), most.max(at)];
        self.stacks.iter().map(Stack::position).fold([Vec2::MAX, Vec2::MIN], grown)
    }
}
