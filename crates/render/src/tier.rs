//! Named levels of quality, in place of scattered checks.

use glam::UVec2;

/// A frugal tier draws more plainly once a pixel is this many cells wide, when no brick or tile can be made out.
pub(crate) const AFAR: f32 = 0.04;

/// How much work a frame may take. Every tier draws the same things in the same colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// For software rendering: few pixels while the picture moves.
    Lowest,
    /// More pixels and finer shadows.
    Low,
    /// Adds reflections and soft shadows.
    Medium,
    /// Adds multisampling.
    High,
}

impl Tier {
    /// Every tier, from the lowest.
    pub const ALL: [Self; 4] = [Self::Lowest, Self::Low, Self::Medium, Self::High];

    /// The size at which the scene is drawn before it is scaled to a target of `size`.
    pub fn scene_size(self, size: UVec2, moving: bool) -> UVec2 {
        let megapixels: f32 = match (self, moving) {
            (Self::Lowest, true) => 0.2304,
            (Self::Lowest, false) | (Self::Low, true) => 1.1,
            (Self::Low, false) | (Self::Medium, _) => 2.2,
            (Self::High, _) => return size,
        };
        let scale = (megapixels * 1e6 / size.as_vec2().element_product()).sqrt().min(1.0);
        (size.as_vec2() * scale).as_uvec2().max(UVec2::ONE)
    }

    pub(crate) fn samples(self) -> u32 {
        if self == Self::High { 4 } else { 1 }
    }

    pub(crate) fn culls(self) -> bool {
        self <= Self::Medium
    }

    /// Whether it goes without the tilt-shift, cloud shadows and the finest touches of the shaders.
    pub(crate) fn is_frugal(self) -> bool {
        self == Self::Lowest
    }

    pub(crate) fn has_reflections(self) -> bool {
        self >= Self::Medium
    }

    pub(crate) fn shadow_size(self) -> u32 {
        [1024, 2048, 2048, 3072][self as usize]
    }

    /// The constants that the shaders are built with.
    pub(crate) fn shader_constants(self) -> String {
        format!(
            "const SHADOW_TAPS = {};\nconst REFLECTIONS = {};\nconst MULTISAMPLED = {};\nconst FRUGAL = {};\nconst UPPER_TIER = {};\n",
            [1, 1, 3, 6][self as usize],
            self.has_reflections(),
            self.samples() > 1,
            self.is_frugal(),
            self >= Self::Medium
        )
    }
}
