//! The course of a path through its cell.

use glam::Vec2;
use ivyholm_world::StructureKind;

use crate::edge::Edge;
use crate::site::Site;

/// Straight pieces from edge to edge. Each arm ends at the middle of a side, where the next cell's begins.
pub(crate) fn course(site: Site) -> Vec<Edge> {
    use StructureKind::*;
    let leads_on = |other: Site| {
        let has_door = other.height() > 0
            || matches!(other.structure(), Some(Well | Jetty | Harbour | Lighthouse | Library | Windmill | Market));
        let climb = other.base().abs_diff(site.base());
        has_door && climb == 0 || other.is_way() && climb <= 1
    };
    let ends: Vec<Vec2> = (0..4)
        .filter(|&side| site.across(side).is_some_and(leads_on))
        .map(|side| site.edge(side).at(0.0, 0.0, 0.0).truncate())
        .collect();
    let centre = site.centre();
    match ends[..] {
        [] => vec![Edge::new(centre - 0.1, centre + 0.1)],
        [from, to] => {
            let bend = |step: usize| {
                let t = step as f32 / 4.0;
                from.lerp(centre, t).lerp(centre.lerp(to, t), t)
            };
            (0..4).map(|step| Edge::new(bend(step), bend(step + 1))).collect()
        }
        _ => ends.into_iter().map(|end| Edge::new(centre, end)).collect(),
    }
}
