//! Version 1 of codes. It is released, so nothing here may change what it computes.

pub(crate) mod island;
pub(crate) mod predictor;
pub(crate) mod town;

use ivyholm_world::{Island, Moment};

use self::island::IslandMaps;
use self::town::Town;
use crate::coder::{Coder, Decoder, Encoder};
use crate::{Contents, Format};

const NAMES: Names = Names { longest_bytes: 160, allows: Island::was_good_name };

pub(crate) const FORMAT: Format = Format {
    // A program can give an island any name. One that no version would read is cut short here, as it always was.
    write: |island, contents| {
        let needs_room = !Island::was_good_name(&island.name) && Island::is_good_name(&island.name);
        let is_held = match contents {
            Contents::Town => crate::v2::is_plain_town(island),
            Contents::Island(_) => !needs_room && island.origin.is_none() && crate::v2::is_plain_island(island),
        };
        if is_held { write(&NAMES, island, contents, &|_| {}) } else { None }
    },
    read: |payload, now| read(&NAMES, &mut Decoder::new(payload), now).map(|(island, _)| island),
};

/// The names that a version holds.
pub(crate) struct Names {
    pub longest_bytes: usize,
    pub allows: fn(&str) -> bool,
}

/// `more` adds what a later version holds besides.
pub(crate) fn write(
    names: &'static Names,
    island: &Island,
    contents: Contents,
    more: &dyn Fn(&mut dyn Coder),
) -> Option<Vec<u8>> {
    let maps = match contents {
        Contents::Town => None,
        Contents::Island(now) => Some(IslandMaps::of(names, island, now)?),
    };
    let digits = |mut town: Town| {
        let mut coder = Encoder::default();
        coder.flag(maps.is_some());
        match maps.clone() {
            Some(mut maps) => maps.code(&mut coder, &mut town),
            None => town.code(&mut coder, None),
        }
        more(&mut coder);
        coder.finish()
    };
    // A town's footprint can be written in two ways, and only trying tells which is shorter.
    let town = Town::of(island);
    town.as_hamlet().map(digits).into_iter().chain([digits(town)]).min_by_key(Vec::len)
}

pub(crate) fn read(names: &'static Names, coder: &mut Decoder, now: Moment) -> Option<(Island, Contents)> {
    let mut town = Town::empty();
    if coder.flag(false) {
        let mut maps = IslandMaps::empty(names);
        maps.code(coder, &mut town);
        Some((maps.into_island(&town, now)?, Contents::Island(now)))
    } else {
        town.code(coder, None);
        Some((town.on_plain_island(now), Contents::Town))
    }
}
