//! Whether a quad may show in any view near a given one.

use glam::{Vec2, Vec3, Vec4};
use ivyholm_scene::View;

use crate::outline::Shapes;

/// How far the eye may move before a culling is stale, against its distance from its target.
const SLACK: f32 = 0.1;

/// Details that cover fewer pixels than this are left out, near by and from afar.
const SPECKS: [f32; 2] = [0.4, 3.5];

/// In cell areas. Larger quads may be the facets of a boulder, which is no speck however small they are.
const LARGEST_SPECK: f32 = 0.016;

/// What a culling is for.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    pub view: View,
    /// Of the scene, in pixels.
    pub size: Vec2,
    /// Whether larger specks are left out, and two sprigs of ivy in three.
    pub is_afar: bool,
    /// The width of a cell.
    pub scale: f32,
}

impl Viewpoint {
    fn slack(&self) -> f32 {
        self.view.distance() * SLACK
    }

    pub(crate) fn holds_for(&self, other: &Self) -> bool {
        let shift = self.view.target.distance(other.view.target);
        let swing = (self.view.eye() - self.view.target).distance(other.view.eye() - other.view.target);
        // Seen from high above, the picture can turn further than the eye moves.
        let turn = self.view.right().distance(other.view.right());
        (self.size, self.is_afar, self.view.is_on_foot) == (other.size, other.is_afar, other.view.is_on_foot)
            && shift + swing <= self.slack()
            && turn <= SLACK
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
}

impl VisibilityTest {
    pub(crate) fn of(viewpoint: &Viewpoint) -> Self {
        let view = &viewpoint.view;
        let (right, ahead) = (view.right().extend(0.0), (view.target - view.eye()).normalize());
        let pixel = view.span / viewpoint.size.min_element() / view.distance();
        Self {
            eye: view.eye(),
            axes: [right, right.cross(ahead), ahead],
            distance: view.distance(),
            half_picture: viewpoint.size / 2.0 * pixel,
            speck: (SPECKS[usize::from(viewpoint.is_afar)] * pixel.powi(2))
                .min(LARGEST_SPECK * (viewpoint.scale / view.distance()).powi(2)),
            slack: viewpoint.slack(),
        }
    }

    /// One bit for each of the four. Only a detail can be too small to show.
    #[inline]
    pub(crate) fn may_show(&self, shapes: &Shapes, are_details: bool) -> u32 {
        let from_eye = [0, 1, 2].map(|axis| shapes.centre[axis] - self.eye[axis]);
        let along = |[x, y, z]: [Vec4; 3]| x * from_eye[0] + y * from_eye[1] + z * from_eye[2];
        let on_axis = |axis: usize| along(self.axes[axis].to_array().map(Vec4::splat));
        let depth = on_axis(2);
        let has_no_front = shapes.normal.iter().map(|axis| axis.abs()).sum::<Vec4>().cmpeq(Vec4::ZERO);
        let facing = Vec4::select(has_no_front, depth, -along(shapes.normal));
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
        (is_plain_to_see & is_within(x, self.half_picture.x) & is_within(y, self.half_picture.y)).bitmask()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: View = View { target: Vec3::ZERO, yaw: 0.0, pitch: 0.6, span: 20.0, is_on_foot: false };

    fn viewpoint(view: View) -> Viewpoint {
        Viewpoint { view, size: Vec2::new(640.0, 360.0), is_afar: false, scale: 1.0 }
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
    fn a_jump_leads_nowhere() {
        let far = View { yaw: 2.0, ..START };
        assert_eq!(viewpoint(far).led_on_from(&START).view, far);
    }
}
