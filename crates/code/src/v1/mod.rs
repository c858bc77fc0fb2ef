//! Version 1 of codes. It is released, so nothing here may change what it computes.

mod island;
mod predictor;
mod town;

use ivyholm_world::{Island, Moment};

use self::island::IslandMaps;
use self::town::Town;
use crate::coder::{Coder, Decoder, Encoder};
use crate::{Contents, Format};

pub(crate) const FORMAT: Format = Format { write, read };

fn write(island: &Island, contents: Contents) -> Option<Vec<u8>> {
    let maps = match contents {
        Contents::Town => None,
        Contents::Island(now) => Some(IslandMaps::of(island, now)?),
    };
    let digits = |mut town: Town| {
        let mut coder = Encoder::default();
        coder.flag(maps.is_some());
        match maps.clone() {
            Some(mut maps) => maps.code(&mut coder, &mut town),
            None => town.code(&mut coder, None),
        }
        coder.finish()
    };
    // A town's footprint can be written in two ways, and only trying tells which is shorter.
    let town = Town::of(island);
    town.as_hamlet().map(digits).into_iter().chain([digits(town)]).min_by_key(Vec::len)
}

fn read(payload: Vec<u8>, now: Moment) -> Option<Island> {
    let (mut coder, mut town) = (Decoder::new(payload), Town::empty());
    if coder.flag(false) {
        let mut maps = IslandMaps::empty();
        maps.code(&mut coder, &mut town);
        maps.into_island(&town, now)
    } else {
        town.code(&mut coder, None);
        Some(town.on_plain_island(now))
    }
}
