//! `build`, `erase`, `paint` and `shape`.

use anyhow::{anyhow, bail};
use ivyholm_game::album;
use ivyholm_game::words::refused_edit;
use ivyholm_grid::Cell;
use ivyholm_world::{Colour, Edit, Island, MAX_FLOORS, Shaping, Work};
use serde_json::json;

use crate::arguments::{Options, Usage, cell};
use crate::cell_lists::words;
use crate::reports::Report;
use crate::session::Session;

/// `CELL[@FLOOR][:COLOUR]`.
struct Tap {
    cell: Cell,
    floor: Option<usize>,
    colour: Option<Colour>,
}

/// Which parts a command's taps may have.
#[derive(Clone, Copy)]
struct Parts {
    floor: bool,
    colour: bool,
}

fn parse(word: &str, parts: Parts) -> anyhow::Result<Tap> {
    fn split(text: &str, mark: char, is_allowed: bool) -> (&str, Option<&str>) {
        text.split_once(mark).filter(|_| is_allowed).map_or((text, None), |(head, tail)| (head, Some(tail)))
    }
    let (place, colour) = split(word, ':', parts.colour);
    let (number, floor) = split(place, '@', parts.floor);
    let out_of_range =
        |part: &str, last: usize| Usage(format!("the {part} in {word:?} is not a number from 0 to {last}"));
    let colour = colour.map(|text| {
        text.parse().ok().and_then(Colour::new).ok_or_else(|| out_of_range("colour", usize::from(Colour::COUNT) - 1))
    });
    let floor = floor.map(|text| {
        text.parse().ok().filter(|&floor| floor < MAX_FLOORS).ok_or_else(|| out_of_range("floor", MAX_FLOORS - 1))
    });
    let (colour, floor) = (colour.transpose()?, floor.transpose()?);
    Ok(Tap {
        cell: cell(number.parse().map_err(|_| Usage(format!("{number:?} is not a cell's number")))?)?,
        floor,
        colour,
    })
}

fn taps(arguments: &[String], parts: Parts) -> anyhow::Result<Vec<Tap>> {
    words(arguments)?.iter().map(|word| parse(word, parts)).collect()
}

pub(crate) fn build(options: &Options, arguments: &[String]) -> anyhow::Result<Report> {
    let count = apply(options, &taps(arguments, Parts { floor: true, colour: true })?, |island, tap| {
        let colour = tap.colour.unwrap_or(island.natural_colour(tap.cell));
        tap.floor.map_or(Work::Edit(Edit::Build(colour)), |floor| Work::BuildFloor(floor, colour))
    })?;
    Ok(Report { text: format!("Floors built: {count}."), json: json!({ "built": count }) })
}

pub(crate) fn erase(options: &Options, arguments: &[String]) -> anyhow::Result<Report> {
    let taps = taps(arguments, Parts { floor: true, colour: false })?;
    let count = apply(options, &taps, |_, tap| tap.floor.map_or(Work::Edit(Edit::Erase), Work::EraseFloor))?;
    Ok(Report { text: format!("Erased: {count}."), json: json!({ "erased": count }) })
}

pub(crate) fn paint(options: &Options, arguments: &[String]) -> anyhow::Result<Report> {
    let taps = taps(arguments, Parts { floor: true, colour: true })?;
    if let Some(Tap { cell, .. }) = taps.iter().find(|tap| tap.colour.is_none()) {
        bail!(Usage(format!("cell {cell} has no colour to be painted in. Write it as {cell}:COLOUR")));
    }
    let count = apply(options, &taps, |_, tap| {
        let colour = tap.colour.unwrap_or_default();
        Work::Edit(tap.floor.map_or(Edit::PaintColumn(colour), |floor| Edit::PaintFloor(floor, colour)))
    })?;
    Ok(Report { text: format!("Painted: {count}."), json: json!({ "painted": count }) })
}

pub(crate) fn shape(options: &Options, tool: Shaping, arguments: &[String]) -> anyhow::Result<Report> {
    let count = apply(options, &taps(arguments, Parts { floor: false, colour: false })?, |_, _| Work::Shape(tool))?;
    Ok(Report { text: format!("Shaped: {count}."), json: json!({ "shaped": count }) })
}

fn apply(options: &Options, taps: &[Tap], work: impl Fn(&Island, &Tap) -> Work) -> anyhow::Result<usize> {
    let mut session = Session::open(options)?;
    let now = session.now();
    for (position, tap) in (1..).zip(taps) {
        let (cell, work) = (tap.cell, work(session.island(), tap));
        session.island_mut().work(cell, work, now).map_err(|refusal| {
            anyhow!(
                "tap {position}, on cell {cell}: {} Nothing was changed.",
                refused_edit(session.island().ground(cell), refusal)
            )
        })?;
    }
    let (sea, cells) = (&mut session.sea, taps.iter().map(|tap| tap.cell).collect::<Vec<_>>());
    sea.take_notice(session.island);
    album::add(sea, &album::new_near(sea, session.island, &cells));
    session.save()?;
    Ok(taps.len())
}
