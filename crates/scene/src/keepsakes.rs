//! What is put out by a house: tokens for good, and a festival's dressing for a day.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::Island;
use ivyholm_world::growth::Stage;
use ivyholm_world::town::{Festival, Token};

use crate::builder::{Builder, Paint};
use crate::edge::Edge;
use crate::mesh::Motion;
use crate::models::{self, festive, tokens};
use crate::palette::WOOD;
use crate::shading_map::ShadingMap;
use crate::site::Site;
use crate::town::roof_top;

/// The height of the staging on which a thing stands by a house in the water.
const STAGING: f32 = 0.16;
/// The share of the player's houses that dress for a festival.
const DRESSED: f32 = 0.75;

/// All of an island's that [`build`] depends on, to tell when it has changed.
#[derive(Default, PartialEq)]
pub(crate) struct Keepsakes {
    tokens: Vec<(Cell, Token)>,
    festival: Option<Festival>,
}

impl Keepsakes {
    pub(crate) fn of(island: &Island) -> Self {
        let tokens = island.town.granted.iter().map(|granted| (granted.wish.home, granted.wish.kind.token()));
        Self { tokens: tokens.collect(), festival: island.town.festival.map(|(festival, _)| festival) }
    }

    /// The houses that look different with the other.
    pub(crate) fn differences(&self, other: &Self, island: &Island) -> Vec<Cell> {
        let kept = self.tokens.iter().zip(&other.tokens).take_while(|(one, other)| one == other).count();
        let moved = self.tokens[kept..].iter().chain(&other.tokens[kept..]).map(|&(cell, _)| cell);
        moved.chain(island.houses().filter(|_| self.festival != other.festival)).collect()
    }
}

/// Where things can stand by a house, at its own level: each with the way that it faces, and whether it is over water.
/// Dry ground comes first, and the sunny side, and a house with no open side has only its roof.
pub(crate) fn stands(site: Site, ground: &ShadingMap) -> Vec<(Vec3, Vec2, bool)> {
    let mut stands = Vec::new();
    for (side, x) in (0..4).flat_map(|side| [(side, 0.3), (side, -0.3)]) {
        let Some(outside) = site.across(side).filter(|other| other.height() == 0 && other.base() <= site.base()) else {
            continue;
        };
        let wall = site.edge(side);
        let (at, is_dry) =
            (wall.at(x * wall.length, 0.19, STAGING), outside.has_footing() && outside.base() == site.base());
        let z = if is_dry { outside.footing(ground, at.truncate()).z - site.lift() } else { STAGING };
        stands.push((at.with_z(z), wall.out, !is_dry));
    }
    ivyholm_grid::sort_by_number(&mut stands, |&(_, out, is_wet)| i64::from(is_wet) * 1000 + (out.y * 100.0) as i64);
    stands.push((roof_top(site), Vec2::NEG_Y, false));
    stands
}

pub(crate) fn build(site: Site, ground: &ShadingMap, out: &mut Builder) {
    let town = &site.island.town;
    let Some(column) = &site.island.plot(site.cell).column else { return };
    let mut things: Vec<models::Model> = Vec::new();
    let mut tokens: Vec<Token> = Vec::new();
    for token in town.granted.iter().filter(|met| met.wish.home == site.cell).map(|met| met.wish.kind.token()) {
        if !tokens.contains(&token) {
            tokens.push(token);
            things.push(tokens::model(token));
        }
    }
    let out = &mut out.with(Motion::Still, Stage(0.0));
    let festival = town.festival.filter(|_| column.round.is_none() && site.luck("dressed", 0).chance(DRESSED));
    let mut glows = false;
    if let Some((festival, _)) = festival {
        glows = matches!(festival, Festival::Bonfire | Festival::Lanterns);
        things.extend(match festival {
            Festival::Snowmen => Some(festive::SNOWMAN),
            Festival::Maypole => Some(festive::FLOWER_TUB),
            Festival::Bonfire => Some(festive::TORCH),
            Festival::Harvest => Some(festive::PUMPKINS),
            Festival::Lanterns => Some(festive::DOOR_LANTERN),
            Festival::Kites => None,
            Festival::Regatta | Festival::Anniversary => {
                models::build(festive::FLAG, models::placed(roof_top(site), Vec2::NEG_Y, 1.2), out);
                None
            }
        });
    }
    if things.is_empty() {
        return;
    }
    for (index, (model, (at, facing, is_wet))) in things.into_iter().zip(stands(site, ground)).enumerate() {
        if is_wet {
            let frame = Edge::centred(at.truncate(), facing);
            out.block(Paint::plain(WOOD), frame.rectangle([-0.18, 0.18], [-0.19, 0.13], at.z - 0.04), 0.04);
        }
        models::build(model, models::placed(at, facing, 1.0), out);
        if glows && index == tokens.len() {
            out.glow(at + Vec3::Z * 0.44, 0.4);
        }
    }
}
