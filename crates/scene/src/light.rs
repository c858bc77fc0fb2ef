//! The light and the sky at each hour of the day.

use glam::{Vec2, Vec3};

use crate::Outdoors;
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
    /// How dark the sky is, from 0 to 1.
    pub stars: f32,
    /// The hour, the season and the weather that give this light.
    pub outdoors: Outdoors,
}

/// The sun rises and sets at these hours all year, so that nobody's evening is always night.
const DAY: (f32, f32) = (5.0, 20.2);

impl Light {
    /// The hour at which pictures are taken unless another is asked for.
    pub const USUAL_HOUR: f32 = 14.5;

    /// The light of a fine summer's day, at an hour from 0 to 24.
    pub fn at(hour: f32) -> Self {
        Self::of(Outdoors::fair(hour))
    }

    /// The light out of doors.
    pub fn of(outdoors: Outdoors) -> Self {
        // Moonlight is far brighter than life, since the night must be as good to build in as the day.
        const NIGHT: [u32; 4] = [0x8498d6, 0x525ea2, 0x121a44, 0x384480];
        const KEYS: [(f32, [u32; 4]); 10] = [
            (0.0, NIGHT),
            (4.4, NIGHT),
            (6.4, [0xffe4c8, 0xb0a8da, 0xa4b4e2, 0xffd0b8]),
            (9.5, [0xfffdf0, 0xa5abd8, 0x97cce4, 0xf2f0e0]),
            (15.5, [0xfff6de, 0xa0a4d6, 0x9ccbe0, 0xf9ebd6]),
            (17.6, [0xffe9c2, 0xa9a0d0, 0x9dbbdc, 0xfcdcb4]),
            (19.0, [0xffd8a6, 0xb29ed2, 0x8c8ccc, 0xffbe94]),
            (20.1, [0xc7a4bc, 0x7f78b4, 0x474c8c, 0xc88c9c]),
            (21.2, NIGHT),
            (24.0, NIGHT),
        ];
        let hour = outdoors.hour.rem_euclid(24.0);
        let next = KEYS.iter().position(|&(at, _)| hour < at).unwrap_or(KEYS.len() - 1).max(1);
        let ((from, early), (to, late)) = (KEYS[next - 1], KEYS[next]);
        let [lit, shade, sky_high, sky_low] =
            [0, 1, 2, 3].map(|i| rgb(early[i]).lerp(rgb(late[i]), smoothstep(from, to, hour)));

        // The sun crosses the south by day, and the moon takes the same road by night.
        let (rise, set) = DAY;
        let crossed = if (rise..set).contains(&hour) {
            (hour - rise) / (set - rise)
        } else {
            (hour - set).rem_euclid(24.0) / (24.0 - set + rise)
        };
        let angle = crossed * std::f32::consts::PI;
        let elevation = 0.28 + (0.44 - 0.1 * outdoors.seasons()[2]) * angle.sin();
        // It hurries past the south, where it would stand behind the usual camera and hide its own shadows.
        let level = Vec2::from_angle(-angle * 0.9 - 0.25 + (angle * 2.0).sin() * 0.3);
        // Shadows fade out as one hands over to the other, and under cloud.
        let handover = smoothstep(0.45, 0.0, (hour - rise).abs().min((hour - set).abs()));
        let overcast = (outdoors.rain * 0.7).max(outdoors.mist * 0.45);
        let even = shade.lerp(lit, 0.55);
        let grey = |sky: Vec3| sky.lerp(even * Vec3::new(0.9, 0.93, 0.95), overcast);
        Self {
            toward_sun: (level * elevation.cos()).extend(elevation.sin()),
            lit: (lit * 1.04).lerp(even, handover.max(overcast)),
            shade: shade.lerp(even, handover.max(overcast * 0.5)),
            sky_high: grey(sky_high),
            sky_low: grey(sky_low),
            lamps: (smoothstep(7.0, 5.5, hour) + smoothstep(17.8, 19.4, hour)).max(outdoors.rain * 0.6),
            stars: (smoothstep(5.6, 4.4, hour) + smoothstep(19.8, 21.2, hour)) * (1.0 - overcast / 0.7),
            outdoors,
        }
    }
}
