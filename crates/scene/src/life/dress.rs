//! People, each known by their clothes, their hat and what they carry. They face along y.

use glam::{Quat, Vec2, Vec3};
use ivyholm_world::Trade;

use crate::builder::{Builder, Paint};
use crate::luck::Luck;
use crate::palette::{DARK_WOOD, IRON, WOOD, rgb};
use crate::shapes::Profile;

const SIDES: usize = 9;

#[derive(Clone, Copy)]
enum Hat {
    None,
    Brimmed(u32),
    Cap(u32),
    Tall(u32),
    Pointed(u32),
}

#[derive(Clone, Copy)]
enum Load {
    /// A pole of this length, with a head of this colour and size.
    Staff(f32, u32, f32),
    Rod,
    /// Something round, held in front.
    Armful(u32),
    /// Something flat, held in front.
    Book(u32),
    Sack,
    Plank,
    Balloon,
}

fn dress(trade: Trade) -> (u32, Hat, Load) {
    match trade {
        Trade::Keeper => (0x45608f, Hat::Cap(0xfdf8ee), Load::Staff(0.26, 0xffe08a, 0.04)),
        Trade::Farmer => (0x6c93c4, Hat::Brimmed(0xf0cd6e), Load::Staff(0.46, 0x9a9aa8, 0.03)),
        Trade::Miller => (0xefe6d6, Hat::Cap(0xd9c7a4), Load::Sack),
        Trade::Fisher => (0xf6c845, Hat::Brimmed(0xf6c845), Load::Rod),
        Trade::Librarian => (0x8a6bb0, Hat::None, Load::Book(0xd9604f)),
        Trade::Merchant => (0xc2506e, Hat::Tall(0x5d5870), Load::Armful(0xf0b84f)),
        Trade::Boatbuilder => (0x3f8f94, Hat::Cap(0xd9604f), Load::Plank),
        Trade::Gardener => (0x6fae62, Hat::Brimmed(0xf7e7c4), Load::Armful(0xf58fa8)),
        Trade::Shepherd => (0xb08a66, Hat::Pointed(0x8a6a52), Load::Staff(0.5, 0xd3ab80, 0.028)),
        Trade::Forester => (0x3f7a5a, Hat::Pointed(0x3f7a5a), Load::Staff(0.34, 0xc9ccd6, 0.04)),
        Trade::Weaver => (0xe08fb8, Hat::Cap(0x7fc4c0), Load::Book(0x6c93c4)),
        Trade::Baker => (0xfdf8ee, Hat::Tall(0xfdf8ee), Load::Armful(0xd99a55)),
        Trade::Healer => (0xa9d8c4, Hat::Pointed(0xfdf8ee), Load::Armful(0x6fae62)),
        Trade::Carpenter => (0xd9824f, Hat::None, Load::Plank),
        Trade::Storyteller => (0x5a5aa8, Hat::Pointed(0x5a5aa8), Load::Staff(0.44, 0xf0c566, 0.03)),
        Trade::Child => (0xf07a6a, Hat::None, Load::Balloon),
    }
}

pub(super) fn build(trade: Trade, luck: &mut Luck, out: &mut Builder) {
    let (coat, hat, load) = dress(trade);
    let skin = rgb(luck.pick(&[0xf8d5b8, 0xeebf98, 0xd39f74, 0xa9744f, 0x845a40]));
    let hair = rgb(luck.pick(&[0x5a4038, 0x3d3545, 0xb8683f, 0xe3c078, 0xd9d4d0]));
    let tall = if trade == Trade::Child { 0.62 } else { 1.0 };
    let head = Vec3::Z * (0.27 * tall + 0.045);
    let coat = rgb(coat);
    for side in [-1.0, 1.0] {
        out.leg(IRON, Vec3::new(0.026 * side, 0.0, 0.1 * tall), 0.02, 0.04 * side);
        let (shoulder, wrist) =
            (Vec3::new(0.046 * side, 0.0, 0.243 * tall), Vec3::new(0.078 * side, 0.045, 0.165 * tall));
        let tilt = Quat::from_rotation_arc(Vec3::Z, (shoulder - wrist).normalize());
        out.ellipsoid(
            coat * 0.93,
            shoulder.midpoint(wrist),
            Vec3::new(0.02, 0.02, shoulder.distance(wrist) * 0.6),
            tilt,
            (4, 4),
        );
        out.egg(skin, wrist.lerp(shoulder, -0.1), Vec3::splat(0.017));
    }
    out.lathe(
        coat,
        Vec3::ZERO,
        SIDES,
        &[(0.074, 0.07 * tall), (0.055, 0.22 * tall), (0.042, 0.255 * tall), (0.0, 0.275 * tall)],
    );
    let scarf = rgb(luck.pick(&[0xfdf8ee, 0xd9604f, 0xf0c566, 0x7fc4c0]));
    out.lathe(scarf, Vec3::Z * 0.25 * tall, SIDES, &[(0.05, -0.008), (0.03, 0.026)]);
    face(head, skin, out);
    // Hair lies behind the face, and shows under any hat.
    out.egg(hair, head + Vec3::new(0.0, -0.014, 0.012), Vec3::new(0.058, 0.055, 0.054));
    let crown = head + Vec3::Z * 0.028;
    let mut wear = |colour: u32, profile: Profile| out.lathe(rgb(colour), crown, SIDES, profile);
    match hat {
        Hat::None => {}
        Hat::Brimmed(colour) => {
            wear(colour, &[(0.0, 0.006), (0.098, -0.002), (0.05, 0.018), (0.038, 0.05), (0.0, 0.058)])
        }
        Hat::Cap(colour) => wear(colour, &[(0.04, 0.0), (0.064, 0.0), (0.055, 0.035), (0.0, 0.048)]),
        Hat::Tall(colour) => wear(colour, &[(0.056, 0.0), (0.062, 0.09), (0.0, 0.105)]),
        Hat::Pointed(colour) => wear(colour, &[(0.0, 0.006), (0.078, -0.002), (0.046, 0.022), (0.0, 0.125)]),
    }
    let (hand, wood) = (Vec3::new(0.085, 0.05, 0.16 * tall), Paint::plain(DARK_WOOD));
    match load {
        Load::Staff(length, colour, size) => {
            out.rod(wood, hand.with_z(0.02), hand.with_z(length), 0.009);
            out.egg(rgb(colour), hand.with_z(length), Vec3::splat(size.min(0.039)));
        }
        Load::Rod => {
            // It leans outward, or in a portrait its line would hang before the face.
            let tip = hand + Vec3::new(0.17_f32.copysign(hand.x), 0.2, 0.3);
            out.rod(wood, hand, tip, 0.007);
            out.rod(Paint::plain(Vec3::ONE), tip, tip - Vec3::Z * 0.25, 0.004);
        }
        Load::Armful(colour) => out.egg(rgb(colour), Vec3::new(0.0, 0.085, 0.18), Vec3::new(0.06, 0.04, 0.04)),
        Load::Book(colour) => out.block(
            Paint::plain(rgb(colour)),
            crate::builder::SQUARE.map(|corner| (corner * Vec2::new(0.055, 0.035) + Vec2::Y * 0.085).extend(0.16)),
            0.04,
        ),
        Load::Sack => out.egg(rgb(0xe0c89c), Vec3::new(0.0, -0.085, 0.23), Vec3::new(0.06, 0.055, 0.075)),
        Load::Plank => out.rod(Paint::plain(WOOD), Vec3::new(0.075, -0.2, 0.25), Vec3::new(0.075, 0.2, 0.3), 0.024),
        Load::Balloon => {
            out.rod(Paint::plain(Vec3::ONE), hand, hand.with_z(0.4), 0.004);
            out.egg(rgb(luck.pick(&[0xf2727a, 0xfbd55e, 0x8fc4ea])), hand.with_z(0.44), Vec3::new(0.045, 0.045, 0.055));
        }
    }
}

/// A head, with eyes, cheeks and a smile painted on its front.
fn face(head: Vec3, skin: Vec3, out: &mut Builder) {
    const RADIUS: f32 = 0.054;
    out.ball(skin, head, RADIUS);
    let mut dab = |colour: Vec3, middle: Vec2, half: Vec2| {
        let on_head = |turn: usize| {
            let at = middle + Vec2::from_angle(turn as f32 * std::f32::consts::FRAC_PI_4) * half;
            head + Vec3::new(-at.x, (RADIUS * RADIUS - at.length_squared()).sqrt() + 0.0005, at.y)
        };
        for corners in [[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]] {
            out.face(Paint::plain(colour), corners.map(on_head), 0);
        }
    };
    for side in [-1.0, 1.0] {
        dab(IRON * 0.6, Vec2::new(0.019 * side, 0.002), Vec2::new(0.005, 0.0075));
        dab(skin * Vec3::new(1.0, 0.8, 0.8), Vec2::new(0.031 * side, -0.013), Vec2::new(0.009, 0.006));
    }
    dab(skin * Vec3::new(0.7, 0.42, 0.42), Vec2::new(0.0, -0.019), Vec2::new(0.008, 0.003));
}

impl Builder<'_> {
    /// A leg from the hip to the ground, whose foot swings so far forward with each stride.
    pub(super) fn leg(&mut self, colour: Vec3, hip: Vec3, radius: f32, swing: f32) {
        let arms = [Vec2::Y, Vec2::new(-0.87, -0.5), Vec2::new(0.87, -0.5)].map(|arm| (arm * radius).extend(0.0));
        for side in 0..3 {
            let (a, b) = (arms[side], arms[(side + 1) % 3]);
            let foot = hip.with_z(0.0);
            self.face(Paint::plain(colour), [foot + a, foot + b, hip + b, hip + a], 0).uv([
                Vec2::X * swing,
                Vec2::X * swing,
                Vec2::ZERO,
                Vec2::ZERO,
            ]);
        }
    }
}
