//! What sets one island's nature apart from another's: its rock and its woods.

use glam::Vec3;
use ivyholm_world::Island;

use crate::luck::Luck;
use crate::palette::rgb;

/// Variation that is the same all over one island.
pub(super) fn luck_of(island: &Island, topic: &str) -> Luck {
    Luck::new(topic, (island.seed() >> 40) as usize)
}

/// The rock that an island floats on, and that its cliffs show.
#[derive(Clone, Copy)]
pub(crate) struct Bedrock {
    /// Its pale beds and its dark ones.
    beds: [Vec3; 2],
    /// How far down it reaches, against the usual.
    pub depth: f32,
    /// Under 1 it is a bowl, and over 1 it narrows to a spike.
    pub taper: f32,
    /// The colour of the open sea that lies on it.
    pub sea: Vec3,
}

impl Bedrock {
    pub(crate) fn of(island: &Island) -> Self {
        const SANDSTONE: [u32; 2] = [0xc4ac8c, 0xa08470];
        const CHALK: [u32; 2] = [0xdad6ca, 0xb4b0ac];
        const GRANITE: [u32; 2] = [0xaaa8a8, 0x868896];
        const REDSTONE: [u32; 2] = [0xbc8c74, 0x98685e];
        const BASALT: [u32; 2] = [0x868a9c, 0x666a84];
        let mut luck = luck_of(island, "bedrock");
        let kinds =
            [(SANDSTONE, 0x388c8c), (CHALK, 0x3c96a0), (GRANITE, 0x3a7ca0), (REDSTONE, 0x388882), (BASALT, 0x3c6c90)];
        let (beds, sea) = luck.pick(&kinds);
        Self { beds: beds.map(rgb), depth: luck.range(0.85, 1.3), taper: luck.range(0.45, 1.4), sea: rgb(sea) }
    }

    /// Its colour, from the palest at 0 to the darkest at 1.
    pub(crate) fn bed(self, darkness: f32) -> Vec3 {
        self.beds[0].lerp(self.beds[1], darkness)
    }
}
