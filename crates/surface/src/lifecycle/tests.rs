use Change::*;
use Step::*;

use super::*;

const UPRIGHT: UVec2 = UVec2::new(1080, 2400);
const SIDEWAYS: UVec2 = UVec2::new(2400, 1080);

impl Lifecycle {
    /// The steps that follow some changes.
    fn after(&mut self, now: f64, changes: impl IntoIterator<Item = Change>) -> Vec<Step> {
        for change in changes {
            self.hear(change, now);
        }
        std::iter::from_fn(|| self.next_step(now)).collect()
    }

    fn frame_size(&self) -> Option<UVec2> {
        self.next_frame().map(|(_, size)| size)
    }
}

fn drawing() -> Lifecycle {
    let mut life = Lifecycle::default();
    assert_eq!(life.after(0.0, [Wanted(true), Created]), []);
    assert_eq!(life.after(0.0, [Resized(UPRIGHT)]), [OpenDevice]);
    assert_eq!(life.after(0.0, [Drawn]), []);
    life
}

fn device_lost() -> Change {
    DeviceLost("reset".into())
}

#[test]
fn a_rotation_keeps_the_surface_and_owes_a_frame() {
    let mut life = drawing();
    assert_eq!(life.after(1.0, [Resized(UPRIGHT)]), []);
    assert!(!life.needs_redraw());
    assert_eq!(life.after(1.0, [Resized(SIDEWAYS)]), []);
    assert_eq!((life.frame_size(), life.needs_redraw()), (Some(SIDEWAYS), true));
    life.hear(Drawn, 1.0);
    assert!(!life.needs_redraw());
}

#[test]
fn a_minimised_window_is_not_drawn_and_not_given_up() {
    let mut life = drawing();
    assert_eq!(life.after(1.0, [Resized(UVec2::new(800, 0))]), []);
    assert_eq!((life.frame_size(), life.next_step_at()), (None, None));
    assert_eq!(life.after(9000.0, [Resized(UPRIGHT)]), []);
    assert_eq!((life.frame_size(), life.needs_redraw()), (Some(UPRIGHT), true));
}

#[test]
fn android_leaves_and_returns_with_the_same_device() {
    let mut life = drawing();
    assert_eq!(life.after(1.0, [Destroyed]), [DropSurface]);
    assert_eq!(life.after(1.0, [Suspended]), [Pause]);
    assert_eq!(life.after(9000.0, []), []);
    assert_eq!(life.after(9000.0, [Resumed]), [Resume]);
    assert_eq!(life.after(9000.1, [Created, Resized(SIDEWAYS)]), [MakeSurface]);
    assert!(life.needs_redraw());
}

#[test]
fn ios_leaves_and_returns_with_the_same_surface() {
    let mut life = drawing();
    assert_eq!(life.after(1.0, [Suspended, Suspended]), [Pause]);
    assert_eq!(life.frame_size(), None);
    assert_eq!(life.after(2.0, [Resumed, Resumed]), [Resume]);
    assert_eq!((life.frame_size(), life.needs_redraw()), (Some(UPRIGHT), true));
}

#[test]
fn a_device_lost_in_the_background_is_replaced_only_on_return() {
    let mut life = drawing();
    assert_eq!(life.after(1.0, [device_lost(), Suspended]), [DropSurface, DropDevice, Pause]);
    assert_eq!(life.after(5.0, [Resumed]), [Resume, OpenDevice]);
}

#[test]
fn a_lost_surface_is_remade_and_then_its_device() {
    let mut life = drawing();
    assert_eq!(life.after(1.0, [SurfaceLost("lost".into())]), [DropSurface, MakeSurface]);
    assert_eq!(life.after(1.0, [SurfaceLost("lost".into())]), [DropSurface, DropDevice]);
    assert_eq!(life.next_step_at(), Some(2.0));
    assert_eq!(life.after(2.0, []), [OpenDevice]);
}

#[test]
fn a_run_of_failures_ends_the_attempt_until_it_is_wanted_again() {
    let mut life = drawing();
    for now in [10.0, 20.0, 30.0] {
        life.after(now, [Drawn, device_lost()]);
        life.after(now + 2.0, []);
        assert_eq!(life.frame_size(), Some(UPRIGHT));
    }
    assert_eq!(life.after(40.0, [device_lost()]), [DropSurface, DropDevice, GiveUp("reset".into())]);
    assert_eq!(life.after(99.0, [Created, Resized(SIDEWAYS)]), []);
    assert_eq!(life.after(99.0, [Wanted(true)]), [OpenDevice]);
}

#[test]
fn rare_failures_are_mended_for_ever() {
    let mut life = drawing();
    for hour in 1..50 {
        assert_eq!(life.after(f64::from(hour) * 3600.0, [device_lost()]), [DropSurface, DropDevice, OpenDevice]);
    }
}

#[test]
fn what_never_worked_is_given_up_without_a_wait() {
    let mut life = Lifecycle::default();
    assert_eq!(life.after(0.0, [Wanted(true), Created, Resized(UPRIGHT)]), [OpenDevice]);
    assert_eq!(life.after(0.0, [device_lost()]), [DropSurface, DropDevice, OpenDevice]);
    assert_eq!(life.after(0.0, [device_lost()]), [DropSurface, DropDevice, GiveUp("reset".into())]);

    let mut life = Lifecycle::default();
    assert_eq!(life.after(0.0, [Unusable("no view".into())]), []);
    assert_eq!(life.after(0.0, [Wanted(true)]), [GiveUp("no view".into())]);
}

#[test]
fn a_layer_that_never_comes_is_given_up_but_time_in_the_background_does_not_count() {
    let mut life = Lifecycle::default();
    assert_eq!(life.after(0.0, [Wanted(true)]), []);
    assert_eq!(life.after(9.0, [Suspended]), [Pause]);
    assert_eq!(life.after(500.0, [Resumed]), [Resume]);
    assert_eq!(life.next_step_at(), Some(510.0));
    assert!(matches!(life.after(510.0, [])[..], [GiveUp(_)]));
}

#[test]
fn a_covered_window_is_tried_again_slowly_and_is_no_failure() {
    let mut life = drawing();
    for now in (0..100).map(f64::from) {
        assert_eq!(life.after(now, [Covered]), []);
        assert_eq!((life.next_frame(), life.needs_redraw()), (Some((now + 0.25, UPRIGHT)), true));
    }
}

/// What exists, going by the steps alone.
#[derive(Clone, Copy, Default)]
struct World {
    has_layer: bool,
    is_suspended: bool,
    has_device: bool,
    has_surface: bool,
    is_paused: bool,
}

impl World {
    fn take(&mut self, step: &Step) {
        let may_work = self.has_layer && !self.is_suspended && !self.has_surface;
        match step {
            DropSurface => assert!(std::mem::take(&mut self.has_surface)),
            DropDevice => assert!(!self.has_surface && std::mem::take(&mut self.has_device)),
            Pause | Resume => assert_ne!(std::mem::replace(&mut self.is_paused, *step == Pause), *step == Pause),
            OpenDevice | MakeSurface => {
                assert!(may_work && self.has_device == (*step == MakeSurface));
                self.has_device = true;
                self.has_surface = true;
            }
            GiveUp(_) => {}
        }
    }
}

fn explore(life: &Lifecycle, world: World, history: &mut Vec<Change>) {
    let now = history.len() as f64 * 0.7;
    let sizes = [Resized(UPRIGHT), Resized(UVec2::ZERO)];
    let failures = [SurfaceLost(String::new()), DeviceLost(String::new())];
    let others = [Wanted(true), Wanted(false), Created, Destroyed, Suspended, Resumed, Drawn];
    for change in sizes.into_iter().chain(failures).chain(others) {
        let (mut life, mut world) = (life.clone(), world);
        match change {
            Created | Destroyed => world.has_layer = change == Created,
            Suspended | Resumed => world.is_suspended = change == Suspended,
            _ => {}
        }
        history.push(change.clone());
        for step in life.after(now, [change]).iter() {
            world.take(step);
        }

        assert!(world.has_layer || !world.has_surface, "a surface outlived its layer: {history:?}");
        assert_eq!(world.is_paused, world.is_suspended, "{history:?}");
        if let Some(size) = life.frame_size() {
            assert!(world.has_surface && !world.is_suspended && size.min_element() > 0, "{history:?}");
        }
        let is_hidden = world.is_suspended || world.has_layer && life.size == UVec2::ZERO;
        let has_prospects = life.next_frame().is_some() || life.next_step_at().is_some_and(|then| then > now);
        assert!(!life.is_wanted || is_hidden || has_prospects, "the screen stays black: {history:?}");
        if history.len() < 6 {
            explore(&life, world, history);
        }
        history.pop();
    }
}

#[test]
fn no_six_changes_in_any_order_misuse_the_device_or_leave_the_screen_black() {
    explore(&Lifecycle::default(), World::default(), &mut Vec::new());
    let world = World { has_layer: true, has_device: true, has_surface: true, ..World::default() };
    explore(&drawing(), world, &mut Vec::new());
}
