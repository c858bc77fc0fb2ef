//! Whether a quad may show in any view near a given one.

use glam::{Vec2, Vec3, Vec4};
use ivyholm_scene::View;

use crate::Tier;
use crate::outline::{SWAY, Shapes};
use crate::tier::Remoteness;

/// How far the eye may move before a culling is stale, against its distance from its target.
const SLACK: f32 = 0.1;

/// A face of fewer pixels across than this shows no pattern, nor any light but that at its corners.
const SLIVER: f32 = 6.0;

/// In cell areas. Larger quads may be the facets of a boulder, which is no speck however small they are.
const LARGEST_SPECK: f32 = 0.016;

/// No part of the sea's rim is nearer to its middle.
pub(crate) const RIM: f32 = 22.5;
/// Nothing below this shows through the shallows, or reaches up to the surface.
const DEEP: f32 = -0.6;
/// While the camera is nearer than this, what hangs from the far rim is drawn in to this share of its width.
/// `tucked_in` does so in the shaders.
const TUCKED: (f32, f32) = (76.0, 0.75);

/// What a culling is for.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    pub view: View,
    /// Of the scene, in pixels.
    pub size: Vec2,
    pub tier: Tier,
    /// The width of a cell.
    pub scale: f32,
}

impl Viewpoint {
    fn slack(&self) -> f32 {
        self.view.distance() * SLACK
    }

    /// The width of a pixel, one unit ahead of the eye.
    fn pixel(&self) -> f32 {
        self.view.span / self.size.min_element() / self.view.distance()
    }

    /// At this distance from the eye, a narrower face is a sliver.
    pub(crate) fn narrowest_pattern(&self, distance: f32) -> f32 {
        match (self.remoteness(), self.tier.is_frugal() && !self.view.is_on_foot) {
            (Remoteness::Afar, _) => f32::INFINITY,
            (_, true) => SLIVER * self.pixel() * distance,
            _ => 0.0,
        }
    }

    pub(crate) fn remoteness(&self) -> Remoteness {
        self.tier.remoteness(self.view.span / self.size.min_element())
    }

    pub(crate) fn holds_for(&self, other: &Self) -> bool {
        let shift = self.view.target.distance(other.view.target);
        let swing = (self.view.eye() - self.view.target).distance(other.view.eye() - other.view.target);
        // Seen from high above, the picture can turn further than the eye moves.
        let turn = self.view.right().distance(other.view.right());
        let kind = |of: &Self| (of.size, of.remoteness(), of.view.is_on_foot);
        kind(self) == kind(other) && shift + swing <= self.slack() && turn <= SLACK
    }

    /// A viewpoint that holds for this one, and lies further on the way that the camera has come from `earlier`.
    /// While the camera keeps going, its culling lasts nearly twice as long.
    pub(crate) fn led_on_from(self, earlier: &View) -> Self {
        // Which details are specks depends on the span, so it is not guessed.
        let earlier = View { span: self.view.span, ..*earlier };
        let led = |share: f32| Self { view: View::between(earlier, self.view, 1.0 + share), ..self };
        [0.75, 0.5].into_iter().map(led).find(|led| led.holds_for(&self)).unwrap_or(self)
    }
}

/// A [`Viewpoint`], worked out for testing many quads.
pub(crate) struct VisibilityTest {
    eye: Vec3,
    /// Right, up and ahead.
    axes: [Vec3; 3],
    distance: f32,
    /// Half the picture's width and height, one unit ahead of the eye.
    half_picture: Vec2,
    /// The area there of the smallest detail that is drawn.
    speck: f32,
    slack: f32,
    /// Whether there is one sea, about the origin.
    has_sea: bool,
    /// The share of its width at which the far rim is drawn.
    far_rim: f32,
}

impl VisibilityTest {
    pub(crate) fn of(viewpoint: &Viewpoint) -> Self {
        let view = &viewpoint.view;
        let (right, ahead) = (view.right().extend(0.0), (view.target - view.eye()).normalize());
        let pixel = viewpoint.pixel();
        Self {
            eye: view.eye(),
            axes: [right, right.cross(ahead), ahead],
            distance: view.distance(),
            half_picture: viewpoint.size / 2.0 * pixel,
            speck: (viewpoint.tier.speck() * pixel.powi(2))
                .min(LARGEST_SPECK * (viewpoint.scale / view.distance()).powi(2)),
            slack: viewpoint.slack(),
            has_sea: viewpoint.scale == 1.0,
            far_rim: if view.distance() + viewpoint.slack() < TUCKED.0 { TUCKED.1 } else { 1.0 },
        }
    }

    /// One bit for each of the four. Only a detail can be too small to show.
    #[inline]
    pub(crate) fn may_show(&self, shapes: &Shapes, are_details: bool) -> u32 {
        let from_eye = [0, 1, 2].map(|axis| shapes.centre[axis] - self.eye[axis]);
        let along = |[x, y, z]: [Vec4; 3]| x * from_eye[0] + y * from_eye[1] + z * from_eye[2];
        let on_axis = |axis: usize| along(self.axes[axis].to_array().map(Vec4::splat));
        let depth = on_axis(2);
        let facing = shapes.roundness * depth - along(shapes.normal);
        let speck = if are_details { self.speck } else { 0.0 };
        let is_large = (shapes.area * (facing + self.slack / 2.0).max(Vec4::ZERO)).cmpge(speck * depth * depth * depth);
        let is_plain_to_see = facing.cmpgt(Vec4::splat(-self.slack)) & is_large;
        if !is_plain_to_see.any() {
            return 0;
        }
        let (x, y) = (on_axis(0), on_axis(1));
        // As the camera circles, a point moves in the picture by more the further it is from the target.
        let reach = shapes.radius + self.slack + SLACK * (x.abs() + y.abs() + (depth - self.distance).abs());
        let is_within = |aside: Vec4, half: f32| (aside.abs() - reach).cmplt(half * (depth + reach));
        let is_in_picture = is_within(x, self.half_picture.x) & is_within(y, self.half_picture.y);
        (is_plain_to_see & is_in_picture).bitmask() & !self.behind_the_sea(shapes)
    }

    /// One bit for each that lies deep under the sea, where the line of sight to it crosses the surface well inside the rim.
    fn behind_the_sea(&self, shapes: &Shapes) -> u32 {
        let is_deep = shapes.centre[2].cmplt(Vec4::splat(DEEP));
        if !(self.has_sea && is_deep.any()) {
            return 0;
        }
        let [x, y, z] = shapes.centre;
        let from_middle = (x * x + y * y).sqrt();
        let toward_eye = (x * self.eye.x + y * self.eye.y) / from_middle - from_middle;
        let is_tucked = (toward_eye + self.slack + shapes.radius).cmplt(Vec4::splat(-2.0));
        let width = Vec4::select(is_tucked, Vec4::splat(self.far_rim), Vec4::ONE);
        let (x, y, z) = (x * width - self.eye.x, y * width - self.eye.y, z - self.eye.z);
        let share = -self.eye.z / z;
        let (east, north) = (x * share + self.eye.x, y * share + self.eye.y);
        let crossing = (east * east + north * north).sqrt();
        // The lower the eye, the further a small step moves the crossing.
        let stretch = (x * x + y * y + z * z).sqrt() / -z;
        let doubt = (shapes.radius - SWAY + (1.0 - share) * self.slack) * stretch;
        (is_deep & (crossing + doubt).cmplt(Vec4::splat(RIM))).bitmask()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: View = View { target: Vec3::ZERO, yaw: 0.0, pitch: 0.6, span: 20.0, is_on_foot: false };

    fn viewpoint(view: View) -> Viewpoint {
        Viewpoint { view, size: Vec2::new(640.0, 360.0), tier: Tier::Low, scale: 1.0 }
    }

    #[test]
    fn a_led_viewpoint_holds_for_the_present_view_and_lasts_longer_while_the_camera_keeps_going() {
        let moves: [fn(f32) -> View; 3] = [
            |frame| View { yaw: frame * 0.015, ..START },
            |frame| View { pitch: START.pitch + frame * 0.015, ..START },
            |frame| View { target: Vec3::X * frame * 0.63, ..START },
        ];
        for view_at in moves {
            let wanted = |frame: u8| viewpoint(view_at(frame.into()));
            let lasts =
                |held: Viewpoint, from: u8| (from..40).take_while(|&frame| held.holds_for(&wanted(frame))).count();
            assert_eq!(lasts(wanted(0), 0), 7);
            assert_eq!(lasts(wanted(7).led_on_from(&START), 7), 12);
        }
    }

    #[test]
    fn the_sea_hides_what_lies_deep_under_it_but_not_the_rock_below_its_near_rim() {
        let view = View { span: 60.0, ..START };
        let near = view.eye().with_z(0.0).normalize();
        let places = [near * -20.0 - Vec3::Z * 6.0, near * 24.0 - Vec3::Z * 6.0, Vec3::NEG_Z * 0.5, Vec3::Z];
        let centre = [0, 1, 2].map(|axis| Vec4::from(places.map(|place| place[axis])));
        let shapes = Shapes { centre, radius: Vec4::splat(SWAY + 0.5), roundness: Vec4::ONE, ..Default::default() };
        let shown = |scale| VisibilityTest::of(&Viewpoint { scale, ..viewpoint(view) }).may_show(&shapes, false);
        assert_eq!((shown(1.0), shown(0.2)), (0b1110, 0b1111), "miniatures float over no sea");
    }

    #[test]
    fn what_hangs_from_the_far_rim_is_hidden_only_while_it_is_tucked_in() {
        let shown = |span: f32| {
            let view = View { span, ..START };
            let [x, y, _] = (view.eye().with_z(0.0).normalize() * -24.5).to_array();
            let centre = [x, y, -0.7].map(Vec4::splat);
            let shapes = Shapes { centre, radius: Vec4::splat(SWAY + 0.4), roundness: Vec4::ONE, ..Default::default() };
            VisibilityTest::of(&viewpoint(view)).may_show(&shapes, false) != 0
        };
        assert_eq!([25.0, 45.0].map(shown), [false, true]);
    }

    #[test]
    fn a_jump_leads_nowhere() {
        let far = View { yaw: 2.0, ..START };
        assert_eq!(viewpoint(far).led_on_from(&START).view, far);
    }
}
