//! Every colour of the town, in sRGB.

use glam::Vec3;
use ivyholm_world::Colour;

use crate::mesh::Material;

/// The colours that go with one floor.
#[derive(Clone, Copy, Debug)]
pub struct Scheme {
    /// Its walls.
    pub wall: Vec3,
    /// Its roof, when it is the top floor.
    pub roof: Vec3,
    /// Its doors and shutters.
    pub trim: Vec3,
    pub(crate) material: Material,
}

pub(crate) const fn rgb(hex: u32) -> Vec3 {
    Vec3::new((hex >> 16) as f32 / 255.0, (hex >> 8 & 0xff) as f32 / 255.0, (hex & 0xff) as f32 / 255.0)
}

pub(crate) const STONE: Vec3 = rgb(0xd3c8b5);
pub(crate) const PALE_STONE: Vec3 = rgb(0xeee3cd);
pub(crate) const WOOD: Vec3 = rgb(0xd3ab80);
pub(crate) const DARK_WOOD: Vec3 = rgb(0x9a755b);
pub(crate) const IRON: Vec3 = rgb(0x5d5870);
pub(crate) const BRASS: Vec3 = rgb(0xf0c566);
pub(crate) const TERRACOTTA: Vec3 = rgb(0xd98a63);
pub(crate) const BLOSSOMS: [Vec3; 5] = [rgb(0xf2727a), rgb(0xfff6e6), rgb(0xfbd55e), rgb(0xc39be6), rgb(0xf9a7bf)];

/// The scheme with this number.
pub fn scheme(colour: Colour) -> Scheme {
    use Material::{Brick, Planks};
    const SCHEMES: [(u32, u32, u32, Material); Colour::COUNT as usize] = [
        (0xe87f6c, 0xe59c6e, 0x4f8a86, Brick),
        (0xf6b780, 0xc66e55, 0x5f8f74, Brick),
        (0xf7d683, 0xd8845c, 0x5a86a6, Brick),
        (0xdfda96, 0xc77c52, 0x9a5a48, Planks),
        (0xb3ca92, 0xd47f58, 0xa8604c, Brick),
        (0x7fb08c, 0xb86c55, 0xe9c777, Planks),
        (0xa5d6bb, 0xdf8f68, 0x4d7f86, Brick),
        (0x6fb4b2, 0xd4765a, 0xf0dcae, Planks),
        (0xa5cbe0, 0xde9c76, 0xc96a56, Brick),
        (0x8fa9d6, 0xc98270, 0xf1d489, Planks),
        (0xb9a4d2, 0xa07f92, 0x5f7f7a, Brick),
        (0xf0adb2, 0xbf7a78, 0x6b8f8b, Brick),
        (0xbf6252, 0x94808a, 0x3f6b64, Planks),
        (0xd6b995, 0xad7254, 0x5c7f62, Brick),
        (0xfaf1dc, 0xd97a5e, 0x4e8aa0, Brick),
        (0x9aa1ad, 0x757e96, 0xd98a5f, Brick),
    ];
    let (wall, roof, trim, material) = SCHEMES[usize::from(colour.number())];
    Scheme { wall: rgb(wall), roof: rgb(roof), trim: rgb(trim), material }
}
