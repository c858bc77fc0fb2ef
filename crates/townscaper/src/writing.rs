//! For tests and benchmarks: it makes towns up, writes them as Townscaper would, and measures their fit.

use std::fmt::Write;

use ivyholm_grid::Dice;

use crate::string::{ALPHABET, width_of};
use crate::town::position;
use crate::{Fitted, Place};

/// A column to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Where it stands.
    pub place: Place,
    /// Whether it has a quay.
    pub has_quay: bool,
    /// One of Townscaper's colours, or air, for each height from 1.
    pub blocks: Vec<Option<u8>>,
}

/// The string of these columns. There is at least one.
pub fn string(columns: &[Sample]) -> String {
    let mut columns = columns.to_vec();
    columns.sort_by_key(|column| column.place);
    let [xs, ys] = [0, 1].map(|axis| columns.iter().map(|column| i64::from(column.place[axis])).collect::<Vec<_>>());
    let least_y = ys.iter().copied().min().unwrap_or(0);
    let widest = |numbers: &mut dyn Iterator<Item = i64>| numbers.map(width_of).max().unwrap_or(0);
    let origin_width = widest(&mut [xs[0], least_y].into_iter().map(|axis| axis.abs() * 2));
    let x_width = widest(&mut xs.windows(2).map(|pair| pair[1] - pair[0]));
    let y_width = widest(&mut ys.iter().map(|y| y - least_y));
    let colours: Vec<u8> =
        (0..15).filter(|&colour| columns.iter().any(|column| column.blocks.contains(&Some(colour)))).collect();
    let symbol_width = width_of(colours.len() as i64 + 1);

    let mut fields: Vec<(i64, u32)> = [origin_width, x_width, y_width].map(|width| (width.into(), 5)).into();
    fields.extend([xs[0], least_y].map(|axis| (axis + (1 << origin_width >> 1), origin_width)));
    fields.push((colours.len() as i64, 4));
    fields.extend(colours.iter().map(|&colour| (colour.into(), 4)));
    for (index, column) in columns.iter().enumerate() {
        match index.checked_sub(1).map(|last| xs[index] - xs[last]) {
            Some(0) => fields.push((0, 1)),
            Some(step) => fields.extend([(1, 1), (step, x_width)]),
            None => {}
        }
        fields.extend([(ys[index] - least_y, y_width), (column.has_quay.into(), 1)]);
        let symbol =
            |block: &Option<u8>| colours.iter().position(|colour| Some(*colour) == *block).map_or(0, |place| place + 1);
        fields.extend(column.blocks.iter().map(|block| (symbol(block) as i64, symbol_width)));
        fields.extend((column.blocks.len() < 255).then_some(((1 << symbol_width) - 1, symbol_width)));
    }
    let bits: Vec<usize> =
        fields.iter().flat_map(|&(number, width)| (0..width).map(move |bit| (number >> bit & 1) as usize)).collect();
    bits.chunks(6).map(|six| char::from(ALPHABET[six.iter().rev().fold(0, |digit, bit| digit * 2 + bit)])).collect()
}

/// The `.scape` file of these columns.
pub fn file(columns: &[Sample]) -> String {
    let (mut corners, mut voxels) = (String::new(), String::new());
    for Sample { place: [x, y], has_quay, blocks } in columns {
        let blocks = [has_quay.then_some(15)].into_iter().chain(blocks.iter().copied());
        let blocks: Vec<(u8, usize)> = blocks.zip(0..).filter_map(|(colour, height)| Some((colour?, height))).collect();
        let _ = writeln!(corners, "  <C><x>{x}</x><y>{y}</y><count>{}</count></C>", blocks.len());
        for (colour, height) in blocks {
            let _ = writeln!(voxels, "  <V><t>{colour}</t><h>{height}</h></V>");
        }
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SaveData>\n<corners>\n{corners}</corners>\n<voxels>\n{voxels}</voxels>\n</SaveData>\n"
    )
}

/// A town of blocks, streets and canals, so many columns to a side, on a bent grid as dense as Townscaper's.
pub fn made_up(side: usize, seed: u64) -> Vec<Sample> {
    let mut dice = Dice::new(seed);
    let mut columns = Vec::new();
    for (across, down) in (0..side).flat_map(|across| (0..side).map(move |down| (across, down))) {
        let (is_street, is_canal) = (across % 5 == 0 || down % 4 == 0, across % 15 == 7 || across % 15 == 8);
        let (u, v) = (across as f32 - side as f32 / 2.0, down as f32 - side as f32 / 2.0);
        let (x, y) = ((u + libm::sinf(v / 4.0)) * 8.25, (v + libm::sinf(u / 5.0)) * 8.25 * 2.0 / 3f32.sqrt());
        let colour = (across / 5 * 7 + down / 4 * 3 + seed as usize) % 15;
        let floors = if is_street { 0 } else { 1 + dice.below(3) + 4 * usize::from(dice.below(40) == 0) };
        if !is_canal || down % 8 == 0 {
            let place = [(x - y / 2.0).round() as i32, y.round() as i32];
            columns.push(Sample { place, has_quay: true, blocks: vec![Some(colour as u8); floors] });
        }
    }
    columns
}

/// How far apart two places are.
pub fn cells_between(one: Place, other: Place) -> f32 {
    position([0, 1].map(|axis| (one[axis] - other[axis]) as f32)).length()
}

/// Of the pairs of columns that were under 1.2 cells apart, the share that still touch.
pub fn neighbours_kept(Fitted { island, sources, .. }: &Fitted) -> f32 {
    let pairs =
        sources.iter().enumerate().flat_map(|(index, one)| sources[..index].iter().map(move |other| (one, other)));
    let near: Vec<_> = pairs.filter(|(one, other)| cells_between(one.1, other.1) < 1.2).collect();
    let kept = near.iter().filter(|(one, other)| island.grid().around(one.0).contains(&other.0)).count();
    if near.is_empty() { 1.0 } else { kept as f32 / near.len() as f32 }
}
