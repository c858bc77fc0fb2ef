//! Named levels of quality, in place of scattered checks.

use glam::UVec2;

/// How far off a frugal tier finds a town, and so how plainly it may draw it. To the other tiers it is always near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remoteness {
    Near,
    /// A sprig of ivy is under nine pixels wide, and a window is one dark mark.
    Middle,
    /// No brick or tile can be made out.
    Afar,
}

impl Remoteness {
    /// Each begins where a pixel is so many cells wide.
    pub(crate) const MIDDLE: f32 = 0.027;
    const AFAR: f32 = 0.04;
}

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

    /// Details that cover fewer pixels than this are left out.
    pub(crate) fn speck(self) -> f32 {
        [5.0, 0.4, 0.4, 0.3][self as usize]
    }

    /// Whether it goes without the tilt-shift, cloud shadows and the finest touches of the shaders.
    pub(crate) fn is_frugal(self) -> bool {
        self == Self::Lowest
    }

    /// `pixel` is in cell widths, at the camera's target.
    pub(crate) fn remoteness(self, pixel: f32) -> Remoteness {
        match pixel {
            _ if !self.is_frugal() => Remoteness::Near,
            Remoteness::AFAR.. => Remoteness::Afar,
            Remoteness::MIDDLE.. => Remoteness::Middle,
            _ => Remoteness::Near,
        }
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
            [1, 1, 3, 4][self as usize],
            self.has_reflections(),
            self.samples() > 1,
            self.is_frugal(),
            self >= Self::Medium
        )
    }
}
