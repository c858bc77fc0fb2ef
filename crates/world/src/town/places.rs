//! The player's places, and their names. A place keeps its name as it grows, and has it again if it is put back.

use ivyholm_grid::{Cell, mix};

use super::survey::{Found, survey};
use super::{FRESH_AFTER, Happening};
use crate::{Colour, Day, FoundingError, Island};

/// Of those that are gone, so many are kept besides all that the player has named.
const MOST_GONE: usize = 32;

named_enum! {
    /// What kind of place it is.
    pub enum PlaceKind {
        Tower = "tower", Square = "square", Lane = "lane", Bridge = "bridge", Canal = "canal", Quay = "quay", Gate = "gate",
        Courtyard = "courtyard", Hilltop = "hilltop",
    }
}

/// What tells a place from others of its kind: a colour, or one of the islanders' words with or without "New" before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epithet(pub u8);

impl Epithet {
    /// How many words there are.
    pub const WORDS: u8 = 40;
    /// How many epithets there are. No island has more places of one kind.
    pub const COUNT: u8 = Colour::COUNT + 2 * Self::WORDS;

    /// The colour, if it is one.
    pub fn colour(self) -> Option<Colour> {
        Colour::new(self.0)
    }

    /// The number of the word, and whether it is the second place to have it.
    pub fn word(self) -> (u8, bool) {
        let number = self.0.saturating_sub(Colour::COUNT);
        (number % Self::WORDS, number >= Self::WORDS)
    }
}

/// How a post speaks of a place. A name that the player gives it later is looked up by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedPlace {
    /// Tells it from every other that its island has had.
    pub id: u32,
    /// What it is.
    pub kind: PlaceKind,
    /// What the islanders call it.
    pub epithet: Epithet,
}

/// Something that the player has built, and the island has noticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Which it is.
    pub named: NamedPlace,
    /// The player's name for it. This is their text, to be shown as text only.
    pub own_name: Option<String>,
    /// A cell of it, near its middle.
    pub cell: Cell,
    /// How many cells it has. It has none if it is gone.
    pub size: usize,
    /// The Round in which it was made, and then the one whose post told of it.
    pub round: u32,
    /// Whether a post has.
    pub is_told: bool,
}

impl Island {
    /// The places that stand.
    #[doc(hidden)]
    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.town.places.iter().filter(|place| place.size > 0)
    }

    /// Those that a cell is part of.
    #[doc(hidden)]
    pub fn places_on(&self, cell: Cell) -> Vec<&Place> {
        let here: Vec<Found> = survey(self).into_iter().filter(|found| found.cells.contains(&cell)).collect();
        let is_here = |place: &&Place| {
            here.iter().any(|found| found.kind == place.named.kind && found.cells.contains(&place.cell))
        };
        self.places().filter(is_here).collect()
    }

    /// Gives a place the player's own name, which is held to the rules for an island's. An empty one gives it back the
    /// islanders'.
    #[doc(hidden)]
    pub fn rename_place(&mut self, id: u32, name: &str) -> Result<(), FoundingError> {
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        if name.is_some_and(|name| !Self::is_good_name(name)) {
            return Err(FoundingError::BadName);
        }
        if let Some(place) = self.town.places.iter_mut().find(|place| place.named.id == id) {
            place.own_name = name.map(str::to_owned);
        }
        Ok(())
    }

    /// Brings the places into step with what stands, and returns those that are new.
    pub(super) fn name_places(&mut self, round: u32) -> Vec<Happening> {
        let mut found = survey(self);
        let mut places = std::mem::take(&mut self.town.places);
        let had_stood: Vec<bool> = places.iter_mut().map(|place| std::mem::take(&mut place.size) > 0).collect();
        // The oldest has first claim to what lies on its own cell. Then one that lost that cell looks for the rest of itself.
        for reach in [0, 1] {
            for (place, _) in
                places.iter_mut().zip(&had_stood).filter(|(place, stood)| place.size == 0 && (reach == 0 || **stood))
            {
                let near = self.grid().near(place.cell, reach);
                let is_it = |found: &Found| {
                    found.kind == place.named.kind && near.iter().any(|cell| found.cells.contains(cell))
                };
                if let Some(Found { cells, .. }) = found.iter().position(is_it).map(|index| found.remove(index)) {
                    (place.cell, place.size) = (self.middle_of(&cells), cells.len());
                }
            }
        }
        let mut gone = places.iter().filter(|place| place.size == 0 && place.own_name.is_none()).count();
        places.retain(|place| {
            let is_forgotten = place.size == 0 && place.own_name.is_none() && (!place.is_told || gone > MOST_GONE);
            gone -= usize::from(is_forgotten);
            !is_forgotten
        });
        self.town.places = places;

        // A tower is called by its colour only while it has it.
        for index in 0..self.town.places.len() {
            let Place { named, cell, size, .. } = self.town.places[index];
            if size > 0 && named.epithet.colour().is_some_and(|colour| Some(colour) != self.main_colour(cell)) {
                self.town.places[index].named.epithet = self.free_epithet(named.kind, cell).unwrap_or(named.epithet);
            }
        }
        let mut news = Vec::new();
        for Found { kind, cells } in found {
            let cell = self.middle_of(&cells);
            let Some(epithet) = self.free_epithet(kind, cell) else { continue };
            let named = NamedPlace { id: self.town.places_named, kind, epithet };
            self.town.places_named += 1;
            self.town.places.push(Place { named, own_name: None, cell, size: cells.len(), round, is_told: false });
            news.push(Happening::Place { place: named, wording: None });
        }
        news
    }

    /// The places that no post has told of.
    pub(super) fn tell_of_places(&mut self, round: u32) -> Vec<Happening> {
        let mut news = Vec::new();
        for index in 0..self.town.places.len() {
            let Place { named, size: 1.., is_told: false, .. } = self.town.places[index] else { continue };
            let told = self.town.places.iter().filter(|other| other.is_told && other.named.kind == named.kind);
            let lately = told.clone().filter(|other| other.round + FRESH_AFTER >= round).count();
            let wordings = usize::from(Happening::WORDINGS);
            let wording = (lately < wordings).then(|| (told.count() % wordings) as u8);
            news.push(Happening::Place { place: named, wording });
            (self.town.places[index].is_told, self.town.places[index].round) = (true, round);
        }
        news
    }

    /// Each kind of place has its day of the week. The two halves of its wordings take turns, in any order within each, so
    /// that none is heard again for five weeks.
    pub(super) fn scene_at_a_place(&self, day: Day) -> Option<Happening> {
        const HALF: u32 = Happening::WORDINGS_OF_SCENES as u32 / 2;
        let places: Vec<_> =
            self.places().filter(|place| (day.round + place.named.kind as u32 * 3).is_multiple_of(7)).collect();
        let place = places.get(day.dice(self, "scene").below(places.len()))?.named;
        let week = (day.round + place.kind as u32 * 3) / 7;
        let first = mix(self.seed(), (week / HALF).into()) as u32 % HALF;
        Some(Happening::Scene { place, wording: (week / HALF % 2 * HALF + (first + week) % HALF) as u8 })
    }

    fn middle_of(&self, cells: &[Cell]) -> Cell {
        let place = |cell| self.grid().centre(cell).map(|axis| (axis * 16.0) as i64);
        let mean = [0, 1].map(|axis| cells.iter().map(|&cell| place(cell)[axis]).sum::<i64>() / cells.len() as i64);
        let off_centre = |&cell: &Cell| ((place(cell)[0] - mean[0]).pow(2) + (place(cell)[1] - mean[1]).pow(2), cell);
        cells.iter().copied().min_by_key(off_centre).expect("a place has cells")
    }

    /// The colour of more than half of a column's floors.
    fn main_colour(&self, cell: Cell) -> Option<Colour> {
        let floors = self.plot(cell).floors();
        floors.iter().copied().find(|colour| floors.iter().filter(|other| *other == colour).count() * 2 > floors.len())
    }

    fn free_epithet(&self, kind: PlaceKind, cell: Cell) -> Option<Epithet> {
        let colour = self.main_colour(cell).filter(|_| matches!(kind, PlaceKind::Tower | PlaceKind::Gate));
        let first = (mix(self.seed(), (cell.index() * 16 + kind as usize) as u64) % u64::from(Epithet::WORDS)) as u8;
        let word = |turn: u8| Colour::COUNT + (first + turn) % Epithet::WORDS + turn / Epithet::WORDS * Epithet::WORDS;
        let is_free = |epithet: &Epithet| {
            !self.town.places.iter().any(|other| (other.named.kind, other.named.epithet) == (kind, *epithet))
        };
        colour.map(Colour::number).into_iter().chain((0..2 * Epithet::WORDS).map(word)).map(Epithet).find(is_free)
    }
}
