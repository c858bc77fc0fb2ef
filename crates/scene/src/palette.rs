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

pub(crate) const STONE: Vec3 = rgb(0xbdb3a8);
/// Plinths and quay walls, which are dark so that the houses stand out from them.
pub(crate) const FOOTING: Vec3 = rgb(0x8a7e7e);
pub(crate) const PALE_STONE: Vec3 = rgb(0xeee3cd);
pub(crate) const WOOD: Vec3 = rgb(0xd3ab80);
pub(crate) const DARK_WOOD: Vec3 = rgb(0x9a755b);
pub(crate) const IRON: Vec3 = rgb(0x403d5c);
pub(crate) const BRASS: Vec3 = rgb(0xf0c566);
pub(crate) const TERRACOTTA: Vec3 = rgb(0xd98a63);
pub(crate) const BLOSSOMS: [Vec3; 5] = [rgb(0xf2727a), rgb(0xfff6e6), rgb(0xfbd55e), rgb(0xc39be6), rgb(0xf9a7bf)];

/// The scheme with this number.
pub fn scheme(colour: Colour) -> Scheme {
    use Material::{Brick, Planks};
    const SCHEMES: [(u32, u32, u32, Material); Colour::COUNT as usize] = [
        (0xff987c, 0x6882a8, 0x3f7f80, Brick),
        (0xffdeb0, 0xee7c54, 0x4f8468, Brick),
        (0xfde286, 0xe68054, 0x4a7aa2, Brick),
        (0xe6e69a, 0xd07c54, 0x9a5044, Planks),
        (0xbcdc96, 0xd87050, 0xa85444, Brick),
        (0x58a07c, 0xfcb470, 0xe9c777, Planks),
        (0xa8e8ca, 0xe8805c, 0x3f7480, Brick),
        (0x42a0a8, 0xfcb274, 0xf0dcae, Planks),
        (0xb0dcf4, 0xe8845c, 0xc95a4c, Brick),
        (0x6c90d4, 0xfcb480, 0xf1d489, Planks),
        (0xa484cc, 0xfab68c, 0x4f7470, Brick),
        (0xfcc8c8, 0xdc705c, 0x578482, Brick),
        (0xb44a48, 0xc4bcc8, 0x35605c, Planks),
        (0xf2d8b2, 0xd47850, 0x4c7456, Brick),
        (0xfff8e8, 0xf08458, 0x3f7fa0, Brick),
        (0xbcc0c8, 0x6c7ca8, 0xd98a5f, Brick),
    ];
    let (wall, roof, trim, material) = SCHEMES[usize::from(colour.number())];
    Scheme { wall: rgb(wall), roof: rgb(roof), trim: rgb(trim), material }
}
