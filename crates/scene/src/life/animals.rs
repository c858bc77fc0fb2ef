//! The nine species, and how they wander. They face along y.

use glam::{Quat, Vec2, Vec3, vec3};
use ivyholm_world::{Ground, Species};

use super::Pose;
use crate::builder::{Builder, Paint};
use crate::luck::Luck;
use crate::nature::outcrop_top;
use crate::palette::rgb;
use crate::shading_map::ShadingMap;
use crate::site::{Site, smoothstep};

const CREAM: Vec3 = rgb(0xfdf7ea);
const DARK: Vec3 = rgb(0x574c5c);

/// A four-legged body, and where its head is.
fn beast(colours: [Vec3; 3], body: Vec3, legs: f32, head: Vec3, out: &mut Builder) -> Vec3 {
    let [coat, face, feet] = colours;
    let middle = Vec3::Z * (legs + body.z * 0.6);
    out.egg(coat, middle, body);
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        out.leg(feet, vec3(x * body.x * 0.5, y * body.y * 0.55, middle.z), 0.016, x * y * 0.03);
    }
    let at = vec3(0.0, body.y + head.y * 0.25, middle.z + body.z * 0.4 + legs * 0.45);
    out.rod(Paint::plain(coat), middle + Vec3::Y * body.y * 0.6, at, head.x * 0.9);
    out.egg(face, at, head);
    at
}

/// A pair of ears or horns, from the head out to `tip` and its mirror image.
fn pair(colour: Vec3, head: Vec3, tip: Vec3, width: f32, out: &mut Builder) {
    for tip in [tip, tip * vec3(-1.0, 1.0, 1.0)] {
        out.tilted_egg(
            colour,
            head + tip * 0.7,
            vec3(width, width, tip.length() * 0.5),
            Quat::from_rotation_arc(Vec3::Z, tip.normalize()),
        );
    }
}

fn tail(colour: Vec3, from: Vec3, reach: Vec3, width: f32, out: &mut Builder) {
    out.tilted_egg(
        colour,
        from + reach / 2.0,
        vec3(width, width, reach.length() / 2.0),
        Quat::from_rotation_arc(Vec3::Z, reach.normalize()),
    );
}

pub(super) fn build(species: Species, luck: &mut Luck, out: &mut Builder) {
    match species {
        Species::Sheep => {
            let head = beast([CREAM, DARK, DARK], vec3(0.1, 0.135, 0.092), 0.055, vec3(0.042, 0.055, 0.045), out);
            pair(DARK, head, vec3(0.075, -0.02, 0.01), 0.015, out);
            out.egg(CREAM, head + vec3(0.0, -0.02, 0.035), Vec3::splat(0.036));
        }
        Species::Rabbit => {
            let fur = rgb(luck.pick(&[0xc9a888, 0xf3ece2]));
            let head =
                beast([fur; 3], vec3(0.052, 0.068, 0.052), 0.012, vec3(0.036, 0.042, 0.036), out) + Vec3::Z * 0.015;
            pair(fur, head, vec3(0.025, -0.02, 0.11), 0.015, out);
            out.egg(CREAM, vec3(0.0, -0.072, 0.055), Vec3::splat(0.026));
        }
        Species::Goat => {
            let head = beast(
                [rgb(0xe4d8c4), rgb(0xa98468), DARK],
                vec3(0.06, 0.115, 0.062),
                0.1,
                vec3(0.034, 0.056, 0.036),
                out,
            );
            pair(DARK, head, vec3(0.03, -0.07, 0.09), 0.012, out);
            tail(CREAM, head + vec3(0.0, 0.03, -0.02), Vec3::NEG_Z * 0.06, 0.013, out);
        }
        Species::Fox => {
            let fur = rgb(0xee8440);
            let head = beast([fur, fur, DARK], vec3(0.046, 0.11, 0.046), 0.06, vec3(0.04, 0.052, 0.036), out);
            pair(DARK, head, vec3(0.035, -0.01, 0.06), 0.016, out);
            out.egg(CREAM, head + vec3(0.0, 0.045, -0.012), vec3(0.02, 0.03, 0.018));
            tail(fur, vec3(0.0, -0.08, 0.09), vec3(0.0, -0.17, 0.01), 0.038, out);
            out.egg(CREAM, vec3(0.0, -0.24, 0.1), vec3(0.026, 0.039, 0.026));
        }
        Species::Deer => {
            let fur = rgb(0xc98d5c);
            let head = beast([fur, fur, rgb(0x9a6a48)], vec3(0.06, 0.135, 0.066), 0.18, vec3(0.034, 0.06, 0.036), out)
                + Vec3::Z * 0.015;
            pair(CREAM, head, vec3(0.075, -0.03, 0.15), 0.01, out);
            pair(CREAM, head + Vec3::Z * 0.07, vec3(0.075, 0.06, 0.06), 0.009, out);
            out.egg(CREAM, vec3(0.0, -0.13, 0.25), Vec3::splat(0.028));
        }
        Species::Cat => {
            let fur = rgb(luck.pick(&[0x5a5262, 0xe8a560, 0xb3b0ba]));
            let head = beast([fur, fur, CREAM], vec3(0.038, 0.078, 0.04), 0.045, vec3(0.042, 0.038, 0.037), out);
            pair(fur, head, vec3(0.033, 0.0, 0.055), 0.015, out);
            tail(fur, vec3(0.0, -0.07, 0.07), vec3(0.0, -0.035, 0.15), 0.014, out);
        }
        Species::Dog => {
            let fur = rgb(luck.pick(&[0xdbb070, 0xf3ece2]));
            let head = beast([fur; 3], vec3(0.052, 0.1, 0.052), 0.07, vec3(0.044, 0.05, 0.042), out);
            pair(rgb(0x8a6048), head + Vec3::Z * 0.035, vec3(0.06, -0.01, -0.055), 0.02, out);
            out.egg(rgb(0x8a6048), head + vec3(0.0, 0.05, -0.01), vec3(0.024, 0.032, 0.022));
            tail(fur, vec3(0.0, -0.085, 0.11), vec3(0.0, -0.06, 0.08), 0.015, out);
        }
        Species::Crab => {
            let shell = rgb(0xea6a4e);
            // It is built side on, since that is how it walks.
            out.egg(shell, Vec3::Z * 0.04, vec3(0.05, 0.07, 0.028));
            for y in [-1.0, 1.0] {
                out.egg(shell * 1.08, vec3(0.075, y * 0.065, 0.065), vec3(0.036, 0.024, 0.024));
                out.egg(DARK, vec3(0.04, y * 0.018, 0.075), Vec3::splat(0.011));
                for x in [-0.04, -0.01, 0.02] {
                    out.rod(Paint::plain(shell), vec3(x * 0.6, y * 0.05, 0.04), vec3(x, y * 0.115, 0.0), 0.008);
                }
            }
        }
        Species::Gull => gull(out),
    }
}

fn gull(out: &mut Builder) {
    out.egg(CREAM, Vec3::ZERO, vec3(0.036, 0.1, 0.034));
    out.egg(CREAM, vec3(0.0, 0.09, 0.015), Vec3::splat(0.03));
    out.egg(rgb(0xf5b840), vec3(0.0, 0.13, 0.012), vec3(0.01, 0.026, 0.01));
    // Each rib of a wing: how far out, its front and back edges, its height, and how far it flaps.
    let ribs = [
        (0.02, 0.05, -0.04, 0.01, 0.0),
        (0.13, 0.065, -0.02, 0.05, 0.04),
        (0.21, 0.02, -0.035, 0.035, 0.08),
        (0.27, -0.04, -0.045, 0.02, 0.11),
    ];
    for (span, colour) in ribs.windows(2).zip([CREAM, rgb(0xd5dae4), DARK]) {
        for (side, order) in [-1.0, 1.0].into_iter().flat_map(|side| [(side, [0, 1, 2, 3]), (side, [3, 2, 1, 0])]) {
            let corner = |index: usize| {
                let (x, front, back, z, flap) = span[index / 2];
                (vec3(x * side, if index.is_multiple_of(3) { front } else { back }, z), Vec2::Y * flap)
            };
            out.face(Paint::plain(colour), order.map(|index| corner(index).0), 0)
                .uv(order.map(|index| corner(index).1));
        }
    }
}

pub(super) fn pose(site: Site, species: Species, ground: &ShadingMap, seconds: f64) -> Pose {
    const SPELL: f64 = 9.0;
    if species == Species::Gull {
        let arm = Vec2::from_angle((seconds * 0.45).rem_euclid(std::f64::consts::TAU) as f32);
        let at = (site.centre() + arm * 1.1).extend(site.lift() + 2.1 + (seconds * 0.3).sin() as f32 * 0.3);
        return Pose {
            stride: (seconds * 7.0).sin() as f32 * smoothstep(0.0, 0.6, (seconds * 0.8).sin() as f32),
            roll: 0.3,
            ..Pose::standing(at, arm.perp())
        };
    }
    // Each spell it turns, walks to a new spot, and rests there.
    let (spell, time) = ((seconds / SPELL) as usize % 200, (seconds / SPELL).fract() as f32);
    let spot = |spell: usize| {
        let mut luck = site.luck("wander", spell % 200);
        site.safe_point(Vec2::new(luck.range(0.1, 0.9), luck.range(0.1, 0.9)))
    };
    let (before, from, to) = (spot(spell + 199), spot(spell), spot(spell + 1));
    let (was, will) = ((from - before).normalize_or(Vec2::Y), (to - from).normalize_or(Vec2::Y));
    let heading = was.rotate(Vec2::from_angle(was.angle_to(will) * smoothstep(0.0, 0.1, time)));
    if site.island.ground(site.cell) == Ground::Rock {
        return Pose::standing(outcrop_top(site) + Vec3::Z * site.lift(), heading);
    }
    let walked = smoothstep(0.08, 0.45, time);
    let stride = (walked * from.distance(to) * 45.0).sin() * smoothstep(0.45, 0.4, time);
    let hop = if species == Species::Rabbit { stride.abs() * 0.05 } else { 0.0 };
    Pose { stride, ..Pose::standing(site.footing(ground, from.lerp(to, walked)) + Vec3::Z * hop, heading) }
}
