//! The bits of a Townscaper string.

use crate::town::{COLOURS, Stack};
use crate::{Town, TownError};

/// Each is six bits, lowest first. `w` really does come after `z`.
pub(crate) const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvxyzw0123456789_-";
/// Noise seldom gets through so many columns, so a fault after them is in a real string.
const TELLING_COLUMNS: usize = 3;

/// A string that reads to its end.
pub(crate) struct Reading {
    pub town: Town,
    /// Whether it is just as Townscaper would write that town. There is no checksum, and this is the nearest thing to one.
    pub is_exact: bool,
}

struct Bits {
    digits: Vec<u8>,
    read: usize,
}

impl Bits {
    fn number(&mut self, width: u32) -> Result<i64, TownError> {
        (0..width).try_fold(0, |number, place| {
            let digit = self.digits.get(self.read / 6).ok_or(TownError::CutShort)?;
            let bit = digit >> (self.read % 6) & 1;
            self.read += 1;
            Ok(number | i64::from(bit) << place)
        })
    }

    /// Zeros after this are padding.
    fn end(&self) -> usize {
        let last = self.digits.iter().rposition(|&digit| digit > 0);
        last.map_or(0, |last| last * 6 + width_of(self.digits[last].into()) as usize)
    }
}

pub(crate) fn width_of(number: i64) -> u32 {
    i64::BITS - number.leading_zeros()
}

/// Letters outside the alphabet are passed over.
pub(crate) fn read(letters: &[u8]) -> Result<Reading, TownError> {
    let digit = |letter: &u8| ALPHABET.iter().position(|other| other == letter).map(|digit| digit as u8);
    let mut stacks = Vec::new();
    match columns(&mut Bits { digits: letters.iter().filter_map(digit).collect(), read: 0 }, &mut stacks) {
        Ok(is_exact) => {
            let count = stacks.len();
            let town = Town::of(stacks).map_err(|_| TownError::NoTown)?;
            if town.column_count() == count { Ok(Reading { town, is_exact }) } else { Err(TownError::Damaged) }
        }
        Err(TownError::Damaged) if stacks.len() < TELLING_COLUMNS => Err(TownError::NoTown),
        Err(error) => Err(error),
    }
}

/// Says whether the string is exact.
fn columns(bits: &mut Bits, stacks: &mut Vec<Stack>) -> Result<bool, TownError> {
    let mut width = || bits.number(5).map(|width| width as u32);
    let (origin_width, x_width, y_width) = (width()?, width()?, width()?);
    let mut origin = || Ok(bits.number(origin_width)? - (1 << origin_width >> 1));
    let (mut x, least_y) = (origin()?, origin()?);
    Stack::at(x, least_y).ok_or(TownError::Damaged)?;
    let (mut colours, mut unused) = (Vec::new(), 0_u16);
    for _ in 0..bits.number(4)? {
        let colour = bits.number(4)? as u8;
        if colour >= COLOURS || colours.contains(&colour) {
            return Err(TownError::Damaged);
        }
        colours.push(colour);
        unused |= 1 << colour;
    }

    let (symbol_width, end) = (width_of(colours.len() as i64 + 1), bits.end());
    let (mut longest_step, mut offsets, mut is_in_order) = (0, [i64::MAX, 0], colours.is_sorted());
    while bits.read < end || stacks.is_empty() {
        let step = if !stacks.is_empty() && bits.number(1)? == 1 { bits.number(x_width)? } else { 0 };
        let offset = bits.number(y_width)?;
        x += step;
        let mut stack = Stack::at(x, least_y + offset).ok_or(TownError::Damaged)?;
        stack.has_quay = bits.number(1)? == 1;
        let mut ends_in_air = false;
        for height in 1..=u8::MAX {
            let symbol = bits.number(symbol_width)? as usize;
            if symbol == (1 << symbol_width) - 1 {
                break;
            }
            ends_in_air = symbol == 0;
            if !ends_in_air {
                let colour = *colours.get(symbol - 1).ok_or(TownError::Damaged)?;
                stack.add(height, colour);
                unused &= !(1 << colour);
            }
        }
        if stack.is_empty() {
            return Err(TownError::Damaged);
        }
        is_in_order &= !ends_in_air && stacks.last().is_none_or(|last| last.place < stack.place);
        (longest_step, offsets) = (longest_step.max(step), [offsets[0].min(offset), offsets[1].max(offset)]);
        stacks.push(stack);
    }
    let is_tight =
        offsets[0] == 0 && width_of(offsets[1]).max(1) >= y_width && width_of(longest_step).max(1) >= x_width;
    Ok(is_in_order && is_tight && unused == 0 && bits.digits.len() == bits.read.div_ceil(6))
}
