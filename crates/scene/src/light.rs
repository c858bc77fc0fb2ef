//! The light and the sky at each hour of the day.

use glam::{Vec2, Vec3};

use crate::palette::rgb;
use crate::site::smoothstep;

/// Colours are in sRGB. `lit` and `shade` multiply a surface's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The direction of the sun or the moon.
    pub toward_sun: Vec3,
    /// The light where it shines.
    pub lit: Vec3,
    /// The light in its shadows.
    pub shade: Vec3,
    /// The top of the sky.
    pub sky_high: Vec3,
    /// The bottom of the sky, and the haze of distance.
    pub sky_low: Vec3,
    /// How brightly windows glow, from 0 to 1.
    pub lamps: f32,
}

impl Light {
    /// The hour at which the game is played, and pictures are taken unless another is asked for.
    pub const USUAL_HOUR: f32 = 14.5;

    /// The light out of doors.
    pub fn of(outdoors: crate::Outdoors) -> Self {
        Self::at(outdoors.hour)
    }

    /// The light at an hour from 0 to 24.
    pub fn at(hour: f32) -> Self {
        const NIGHT: [u32; 4] = [0x8496c8, 0x4f5890, 0x1d2750, 0x46528a];
        const KEYS: [(f32, [u32; 4]); 8] = [
            (0.0, NIGHT),
            (4.5, NIGHT),
            (6.5, [0xffe2cb, 0xaaa4d4, 0xa5b4dc, 0xfbd3bd]),
            (10.0, [0xfffdf2, 0xadb3dc, 0x9fd0e4, 0xf0f0e2]),
            (15.5, [0xfff8e6, 0xacaeda, 0xa3cfe0, 0xf9ebd6]),
            (18.7, [0xffd7ab, 0xab9ccc, 0x8f92c8, 0xfbbd96]),
            (21.0, NIGHT),
            (24.0, NIGHT),
        ];
        let hour = hour.rem_euclid(24.0);
        let next = KEYS.iter().position(|&(at, _)| hour < at).unwrap_or(KEYS.len() - 1).max(1);
        let ((from, early), (to, late)) = (KEYS[next - 1], KEYS[next]);
        let [lit, shade, sky_high, sky_low] =
            [0, 1, 2, 3].map(|i| rgb(early[i]).lerp(rgb(late[i]), smoothstep(from, to, hour)));

        // The sun crosses the south from 5 to 20, and the moon takes the same road by night.
        let crossed =
            if (5.0..20.0).contains(&hour) { (hour - 5.0) / 15.0 } else { (hour - 20.0).rem_euclid(24.0) / 9.0 };
        let angle = crossed * std::f32::consts::PI;
        let elevation = 0.2 + 0.62 * angle.sin();
        let level = Vec2::from_angle(-angle * 0.9 - 0.25);
        Self {
            toward_sun: (level * elevation.cos()).extend(elevation.sin()),
            lit: lit * 1.04,
            shade,
            sky_high,
            sky_low,
            lamps: smoothstep(7.0, 5.5, hour) + smoothstep(17.6, 18.9, hour),
        }
    }
}
