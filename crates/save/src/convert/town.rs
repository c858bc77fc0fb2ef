//! What an island makes of its town, to its saved form and back.

use ivyholm_grid::{Cell, Grid};
use ivyholm_world::town::{self, Dweller, Epithet, Festival, Granted, LastVisit, PlaceKind, Visitor, WishKind};
use ivyholm_world::{Island, Name, Trade};

use super::{Fault, buildable, count, date, each, named, plain};
use crate::format::current::{Happening, NamedPlace, Tidings, Town, TownPlace, Wish};

/// No island has more, since no two of a kind have one epithet.
const MOST_PLACES: usize = PlaceKind::ALL.len() * Epithet::COUNT as usize;

fn cell(number: u32) -> Result<Cell, Fault> {
    Grid::organic().cell(number as usize).ok_or("a cell lies outside the island")
}

fn place_of(place: town::NamedPlace) -> NamedPlace {
    (place.kind.name().into(), place.id, place.epithet.0.into())
}

fn restore_place((kind, id, epithet): NamedPlace) -> Result<town::NamedPlace, Fault> {
    let epithet =
        u8::try_from(epithet).ok().filter(|&epithet| epithet < Epithet::COUNT).ok_or("a place's name is unknown")?;
    Ok(town::NamedPlace { id, kind: named(&kind, PlaceKind::from_name)?, epithet: Epithet(epithet) })
}

fn happening_of(happening: &town::Happening) -> Happening {
    use town::Happening::*;
    let (kind, what, number, wording, place) = match *happening {
        Wish { kind, who } => ("wish", kind.name(), who.0, None, None),
        WishMet { kind, who } => ("wish-met", kind.name(), who.0, None, None),
        Visit { visitor, at, wording } => ("visitor", visitor.name(), 0, Some(wording), at),
        Festival { festival, years } => ("festival", festival.name(), years.into(), None, None),
        Place { place, wording } => ("place", "", 0, wording, Some(place)),
        Scene { place, wording } => ("scene", "", 0, Some(wording), Some(place)),
        GrewUp { who, trade, wording } => ("grew-up", trade.name(), who.0, Some(wording), None),
    };
    (kind.into(), what.into(), number, wording.map(u32::from), place.map(place_of))
}

fn restore_happening((kind, what, number, wording, place): Happening) -> Result<town::Happening, Fault> {
    use town::Happening as Live;
    const UNKNOWN: Fault = "a post has a wording that is unknown";
    let wordings = match kind.as_str() {
        "grew-up" => Live::WORDINGS_OF_GROWING_UP,
        "scene" => Live::WORDINGS_OF_SCENES,
        _ => Live::WORDINGS,
    };
    let wording =
        wording.map(|wording| (wording < wordings.into()).then_some(wording as u8).ok_or(UNKNOWN)).transpose()?;
    let (who, place) = (Name(number), place.map(restore_place).transpose()?);
    Ok(match kind.as_str() {
        "wish" => Live::Wish { kind: named(&what, WishKind::from_name)?, who },
        "wish-met" => Live::WishMet { kind: named(&what, WishKind::from_name)?, who },
        "visitor" => {
            let visitor = named(&what, Visitor::from_name)?;
            if visitor.haunt() != place.map(|place| place.kind) {
                return Err("a visitor is at the wrong kind of place");
            }
            Live::Visit { visitor, at: place, wording: wording.ok_or(UNKNOWN)? }
        }
        "festival" => Live::Festival { festival: named(&what, Festival::from_name)?, years: number as u16 },
        "place" => Live::Place { place: place.ok_or("a place's name is unknown")?, wording },
        "scene" => Live::Scene { place: place.ok_or("a place's name is unknown")?, wording: wording.ok_or(UNKNOWN)? },
        "grew-up" => Live::GrewUp { who, trade: named(&what, Trade::from_name)?, wording: wording.ok_or(UNKNOWN)? },
        _ => return Err("it names something unknown"),
    })
}

pub(super) fn tidings_of((place, tidings): &(usize, town::Tidings)) -> Tidings {
    (*place, tidings.happenings.iter().map(happening_of).collect(), tidings.setting.map(place_of))
}

pub(super) fn restore_tidings((place, happenings, setting): Tidings) -> Result<(usize, town::Tidings), Fault> {
    let setting = setting.map(restore_place).transpose()?;
    Ok((place, town::Tidings { happenings: each(happenings, restore_happening)?, setting }))
}

impl Wish {
    fn of(&town::Wish { id, kind, who, home, round }: &town::Wish, met: Option<(u32, i64)>) -> Self {
        Self { id, kind: kind.name().into(), who: who.0, home: home.index(), round, met }
    }
}

impl Town {
    pub(super) fn of(town: &town::Town) -> Self {
        let place = |place: &town::Place| TownPlace {
            named: place_of(place.named),
            own_name: place.own_name.clone(),
            cell: place.cell.index(),
            size: place.size,
            round: place.round,
            is_told: place.is_told,
        };
        let granted = town.granted.iter().map(|met| Wish::of(&met.wish, Some((met.by.index() as u32, met.date))));
        Self {
            bans_cottages: town.bans_cottages,
            standing_wish: town.standing_wish.clone(),
            founded: town.founded,
            places: town.places.iter().map(place).collect(),
            places_named: town.places_named,
            wishes: granted.chain(town.wishes.iter().map(|wish| Wish::of(wish, None))).collect(),
            wishes_made: town.wishes_made,
            last_wished: town.last_wished.iter().map(|&(kind, round)| (kind.name().into(), round)).collect(),
            visit: town.visit.map(|(visitor, cell)| (visitor.name().into(), cell.index() as u32)),
            festival: town.festival.map(|(festival, cell)| (festival.name().into(), cell.index() as u32)),
            last_visits: town
                .last_visits
                .iter()
                .map(|last| (last.visitor.name().into(), last.round, last.times))
                .collect(),
            last_lively: town.last_lively,
            untold: town.untold.iter().map(happening_of).collect(),
            nicknames: town
                .nicknames
                .iter()
                .map(|(who @ (Dweller::Person(name) | Dweller::Animal(name)), called)| {
                    (matches!(who, Dweller::Animal(_)), name.0, called.clone())
                })
                .collect(),
        }
    }

    pub(super) fn restore(self) -> Result<town::Town, Fault> {
        if self.places.len() > MOST_PLACES {
            return Err("an island has too many places");
        }
        let place = |saved: TownPlace| {
            Ok(town::Place {
                named: restore_place(saved.named)?,
                own_name: saved.own_name.map(plain).filter(|name| Island::is_good_name(name)),
                cell: cell(saved.cell.try_into().unwrap_or(u32::MAX))?,
                size: saved.size,
                round: count(saved.round)?,
                is_told: saved.is_told,
            })
        };
        let last_visit = |(name, round, times): (String, u32, u32)| {
            Ok(LastVisit { visitor: named(&name, Visitor::from_name)?, round, times: count(times)? })
        };
        let mut town = town::Town {
            bans_cottages: self.bans_cottages,
            standing_wish: self.standing_wish.map(plain),
            founded: self.founded,
            places: each(self.places, place)?,
            places_named: count(self.places_named)?,
            wishes_made: count(self.wishes_made)?,
            last_wished: each(self.last_wished, |(kind, round)| {
                Ok((named(&kind, WishKind::from_name)?, count(round)?))
            })?,
            last_visits: each(self.last_visits, last_visit)?,
            last_lively: self.last_lively,
            untold: each(self.untold, restore_happening)?,
            ..town::Town::default()
        };
        for (is_animal, number, called) in self.nicknames {
            let who = if is_animal { Dweller::Animal(Name(number)) } else { Dweller::Person(Name(number)) };
            town.nicknames.extend(Some((who, plain(called))).filter(|(_, called)| Island::is_good_name(called)));
        }
        if let Some((name, at)) = self.visit {
            town.visit = Some((named(&name, Visitor::from_name)?, cell(at)?));
        }
        if let Some((name, at)) = self.festival {
            town.festival = Some((named(&name, Festival::from_name)?, cell(at)?));
        }
        for Wish { id, kind, who, home, round, met } in self.wishes {
            let wish = town::Wish {
                id,
                kind: named(&kind, WishKind::from_name)?,
                who: Name(who),
                home: buildable(home)?,
                round,
            };
            match met {
                Some((by, day)) => town.granted.push(Granted { wish, by: cell(by)?, date: date(day)? }),
                None => town.wishes.push(wish),
            }
        }
        Ok(town)
    }
}
