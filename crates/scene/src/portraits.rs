//! Views for small pictures, in which one thing or one person must be plain to see.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_world::growth::Wild;
use ivyholm_world::{Ground, Island, Moment, StructureKind};

use crate::site::{INLAND, Site, level};
use crate::structures::stature;
use crate::town::stair_side;
use crate::{Discovery, View};

/// The side from which the sun shines at [`Light::USUAL_HOUR`](crate::Light::USUAL_HOUR).
const SUNNY_YAW: f32 = -0.45;
const SIDES: usize = 12;
/// Someone may step so many cells from home to have their picture taken.
const STROLL: usize = 4;

/// How high whatever is on a cell stands.
fn bulk(island: &Island, cell: Cell, now: Moment) -> f32 {
    match (island.storey_count(cell), island.structure(cell), island.ground(cell), island.wild(cell, now)) {
        (floors @ 1.., ..) => level(floors) + 0.6,
        (_, Some(kind), ..) => stature(kind).unwrap_or(0.0),
        _ if !island.is_free(cell) => 0.0,
        (.., Ground::Forest, _) | (.., Some(Wild::Tree)) => 1.9,
        (.., Ground::Rock, _) | (.., Some(Wild::Sapling)) => 0.9,
        _ => 0.0,
    }
}

/// Whether it has steps or a railing, which would cross a portrait.
fn has_rails(site: Site) -> bool {
    let has_stair = |side| site.facing(side).is_some_and(|(house, back)| stair_side(house) == Some(back));
    site.flight_into().is_some() || site.is_paved() && site.is_on_a_brink() || (0..4).any(has_stair)
}

/// How much stands between the eye and the target, besides what is on its own cell.
fn obstruction(island: &Island, own: Cell, view: View, now: Moment) -> f32 {
    let (toward_eye, right) = ((view.eye() - view.target).normalize(), view.right().extend(0.0));
    let points =
        (1..12).flat_map(|step| [-0.3, 0.0, 0.3].map(|x| view.target + toward_eye * 0.35 * step as f32 + right * x));
    let is_hidden = |point: &Vec3| {
        let cell = island.grid().cell_at(point.truncate().into());
        cell.is_some_and(|cell| cell != own && Site { island, cell }.lift() + bulk(island, cell, now) > point.z)
    };
    points.filter(is_hidden).count() as f32
}

/// The view turned to each side, with how poor a picture it would give from there.
fn from_each_side(island: &Island, own: Cell, view: View, now: Moment) -> impl Iterator<Item = (f32, View)> {
    (0..SIDES).map(move |side| {
        let turn = side as f32 / SIDES as f32 * std::f32::consts::TAU;
        let view = View { yaw: SUNNY_YAW + turn, ..view };
        (obstruction(island, own, view, now) * 2.0 + 1.0 - turn.cos(), view)
    })
}

fn best(views: impl Iterator<Item = (f32, View)>) -> Option<View> {
    views.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, view)| view)
}

impl View {
    /// A close view of what is on a cell, from a side and a height from which little hides it.
    pub fn of_subject(island: &Island, cell: Cell, now: Moment) -> Self {
        let (site, height) = (Site { island, cell }, bulk(island, cell, now));
        let view = Self {
            target: site.centre().extend(site.lift() + height * 0.5),
            yaw: 0.0,
            pitch: 0.0,
            span: if island.structure(cell).is_some() { 1.7 + height } else { 2.6 + height * 0.9 },
            is_on_foot: false,
        };
        // A tower is known by its top, but a low thing such as a market must be seen down to the ground.
        let foot = if height > 1.0 { view.target } else { view.target.with_z(site.lift() + INLAND) };
        let at_pitch = |pitch: f32| {
            from_each_side(island, cell, Self { pitch, target: foot, ..view }, now)
                .map(move |(flaws, turned)| (flaws + pitch * 6.0, Self { target: view.target, ..turned }))
        };
        best([0.55, 0.85, 1.15].into_iter().flat_map(at_pitch)).unwrap_or(view)
    }

    /// A close view of a discovery, from a side on which it shows and from which little hides it.
    pub fn of_discovery(island: &Island, cell: Cell, discovery: Discovery, now: Moment) -> Self {
        let site = Site { island, cell };
        let (height, span, facing) = site.aspect_of(discovery);
        let target = (site.centre() + facing.unwrap_or_default() * 0.55).extend(site.lift() + height);
        let view = Self { target, yaw: 0.0, pitch: 0.0, span, is_on_foot: false };
        let lies_flat = matches!(discovery, Discovery::Courtyard | Discovery::Pond | Discovery::Terrace);
        let at_pitch = |pitch: f32| {
            from_each_side(island, cell, Self { pitch, ..view }, now).map(move |(flaws, view)| {
                let turned_away = facing.map_or(0.0, |facing| (facing.dot(view.right().perp()) + 0.85).max(0.0));
                (flaws + turned_away * 30.0 + (pitch - if lies_flat { 0.9 } else { 0.4 }).abs() * 6.0, view)
            })
        };
        best([0.4, 0.65, 0.9, 1.2].into_iter().flat_map(at_pitch)).unwrap_or(view)
    }

    /// The same view, turned and tilted no more than it takes to see past what stands round a cell at its target.
    pub fn clear_of_neighbours(self, island: &Island, cell: Cell) -> Self {
        let turned = |pitch: f32, side: usize| {
            let turn = side as f32 / SIDES as f32 * std::f32::consts::TAU;
            let view = Self { yaw: self.yaw + turn, pitch, ..self };
            // At the sea's first moment nothing wild has grown, and a crown or two is no reason to turn.
            let hidden = obstruction(island, cell, view, Moment::default());
            (hidden * 2.0 + 1.0 - turn.cos() + (pitch - self.pitch) * 3.0, view)
        };
        let pitches = [self.pitch, self.pitch.max(1.1)].into_iter();
        best(pitches.flat_map(|pitch| (0..SIDES).map(move |side| turned(pitch, side)))).unwrap_or(self)
    }

    /// Whether a house or a hill stands between the eye and a cell.
    pub fn hides(self, island: &Island, cell: Cell) -> bool {
        let target = Self::of_cell(island, cell).target;
        let toward_eye = (self.eye() - target).normalize();
        let view =
            Self { target, yaw: Vec2::NEG_Y.angle_to(toward_eye.truncate()), pitch: toward_eye.z.asin(), ..self };
        obstruction(island, cell, view, Moment::default()) > 2.0
    }

    /// A view of someone who would stand at its target: in the open and in the sun, with their home behind them.
    pub(crate) fn of_sitter(island: &Island, home: Cell, now: Moment) -> Option<Self> {
        let centre = |cell| Site { island, cell }.centre();
        let is_open = |&cell: &Cell| {
            let is_trodden = island.structure(cell).is_none_or(|kind| kind == StructureKind::Path);
            let site = Site { island, cell };
            site.has_footing() && is_trodden && !site.has_fountain() && bulk(island, cell, now) == 0.0
        };
        let from_cell = |cell| {
            let view = Self {
                target: centre(cell).extend(Site { island, cell }.lift() + INLAND + 0.2),
                yaw: SUNNY_YAW,
                pitch: 0.3,
                span: 0.95,
                is_on_foot: false,
            };
            let shade = obstruction(island, cell, Self { pitch: 0.75, ..view }, now).min(4.0);
            let homeward: Vec2 = centre(home) - centre(cell);
            from_each_side(island, cell, view, now).map(move |(flaws, view)| {
                let backdrop = 1.0 - homeward.normalize_or_zero().dot(view.right().perp());
                let foreground = island.grid().cell_at((centre(cell) - view.ahead() * 0.8).into());
                let rails =
                    foreground.into_iter().chain([cell]).filter(|&cell| has_rails(Site { island, cell })).count();
                (flaws + rails as f32 * 6.0 + shade + backdrop + (homeward.length() - 1.8).abs() * 0.7, view)
            })
        };
        best(island.grid().within(home, STROLL).filter(is_open).flat_map(from_cell))
    }
}
