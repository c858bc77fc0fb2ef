//! The values that every shader reads, for each of the three eyes that see the scene.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::camera::rh;
use glam::{FloatExt, Mat4, Vec2, Vec3, Vec4};
use ivyholm_scene::Drawing;

use crate::Frame;

/// Every rate in the shaders is a whole number of cycles in this many seconds, so their clock can wrap unseen.
const ANIMATION_PERIOD: f64 = 1000.0;

/// A walker who is nowhere near anything.
const NOBODY: Vec4 = Vec4::new(0.0, 0.0, 1e4, 0.0);

/// Mirrors `Globals` in `common.wgsl`, which says what the spare lanes hold.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Globals {
    clip_from_world: Mat4,
    pub shadow_from_world: Mat4,
    eye: Vec4,
    right: Vec4,
    up: Vec4,
    toward_sun: Vec4,
    lit: Vec4,
    shade: Vec4,
    sky_high: Vec4,
    sky_low: Vec4,
    screen: Vec4,
    season: Vec4,
    weather: Vec4,
    haze: Vec4,
    mist: Vec4,
    walker: Vec4,
}

impl Globals {
    /// For the camera, the sun, and the camera's image in the water.
    pub(crate) fn for_eyes(frame: &Frame, size: Vec2, scene: &Drawing, shadow_size: u32) -> [Self; 3] {
        let (view, light) = (&frame.view, &frame.light);
        let (shadow_from_world, shadow_width) = shadow_projection(light.toward_sun, scene.bounds());
        let right = view.right().extend(0.0);
        let up = right.cross((view.target - view.eye()).normalize());
        let seconds = frame.seconds.rem_euclid(ANIMATION_PERIOD) as f32;
        let closeness = 1.0 - (view.distance() / scene.scale()).smoothstep(68.0, 84.0);
        // Clouds come in spells. The clock starts in a clear one, which is when still pictures are taken.
        let cloudiness = 0.5 - 0.5 * (TAU * seconds * 0.004).cos();
        let haze = (light.sky_high * Vec3::new(0.8, 0.93, 0.88)).lerp(light.sky_low, 0.5 - 0.45 * closeness);
        let mist = light.sky_low.lerp(Vec3::splat(light.lit.y), 0.65) + Vec3::new(0.0, 0.02, 0.06);
        // From the street most walls are in shade, and light that has bounced between them warms it.
        let shade = light.shade.lerp(light.lit, if view.is_on_foot { 0.3 } else { 0.0 });
        let camera = Self {
            clip_from_world: view.clip_from_world(frame.size.as_vec2()),
            shadow_from_world,
            eye: view.eye().extend(seconds),
            right: right.extend(view.span / size.min_element()),
            up: up.extend(view.distance()),
            toward_sun: light.toward_sun.extend(shadow_width / shadow_size as f32),
            lit: light.lit.extend(light.lamps),
            shade: shade.extend(1.0 / shadow_width),
            sky_high: light.sky_high.extend(if view.is_on_foot && frame.blur <= 1.0 { 0.0 } else { frame.blur }),
            sky_low: light.sky_low.extend(scene.scale()),
            screen: Vec4::new(size.x, size.y, size.x.recip(), size.y.recip()),
            season: Vec3::from(light.outdoors.seasons()).extend(light.outdoors.hour),
            weather: Vec4::new(light.outdoors.mist, light.outdoors.rain, light.stars, view.yaw),
            haze: haze.extend(closeness),
            mist: mist.extend(cloudiness),
            walker: if view.is_on_foot { view.eye().extend(0.62) } else { NOBODY },
        };
        let sun_right = Vec3::Z.cross(light.toward_sun).normalize();
        let sun = Self {
            clip_from_world: shadow_from_world,
            // The shadow map is kept from frame to frame, so what casts shadows stands still.
            eye: (light.toward_sun * 1e4).extend(0.0),
            right: sun_right.extend(0.0),
            up: light.toward_sun.cross(sun_right).extend(0.0),
            haze: Vec4::W,
            walker: NOBODY,
            ..camera
        };
        let flip = Vec4::new(1.0, 1.0, -1.0, 1.0);
        let mirror = Self {
            clip_from_world: camera.clip_from_world * Mat4::from_diagonal(flip),
            eye: camera.eye * flip,
            up: camera.up * -flip,
            ..camera
        };
        [camera, sun, mirror]
    }
}

/// The sun's view of a box, and the width that it covers.
fn shadow_projection(toward_sun: Vec3, (low, high): (Vec3, Vec3)) -> (Mat4, f32) {
    let sun_from_world = rh::view::look_to_mat4(Vec3::ZERO, -toward_sun, Vec3::Z);
    let corners = (0..8).map(|i| Vec3::select(glam::BVec3::new(i & 1 > 0, i & 2 > 0, i & 4 > 0), high, low));
    let seen = corners.map(|corner| sun_from_world.transform_point3(corner));
    let (low, high) = seen.fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let (middle, width) = (low.midpoint(high), (high - low).truncate().max_element());
    let (low_edge, high_edge) = (middle - width / 2.0, middle + width / 2.0);
    // The far plane lies well beyond the box, for the long shadows that fall on the sea.
    let projection =
        rh::proj::directx::orthographic(low_edge.x, high_edge.x, low_edge.y, high_edge.y, -high.z, 40.0 - low.z);
    (projection * sun_from_world, width)
}
