//! When the loop saves, and when it draws.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::UVec2;
use ivyholm_game::{Button, Command, Event, FileOrder, Page, Phase, Pointer, Postcard};
use ivyholm_render::{Canvas, Gpu, PixelOrder};
use ivyholm_runtime::{Clock, Runtime, open_home};
use ivyholm_save::{Home, Mishap, Occasion, Outcome, Snapshot, Storage, decode};
use ivyholm_world::{Age, Colour, Edit, Moment, Reading, Sea};

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

#[derive(Clone, Default)]
struct Fake {
    seconds: Rc<Cell<f64>>,
    is_full: Rc<Cell<bool>>,
    outcome: Rc<RefCell<Option<Outcome>>>,
    mishaps: Rc<RefCell<Vec<Mishap>>>,
    written: Rc<RefCell<Vec<(&'static str, Sea)>>>,
}

impl Clock for Fake {
    fn reading(&self) -> Reading {
        START.after(Age(self.seconds.get() as i64))
    }

    fn seconds(&self) -> f64 {
        self.seconds.get()
    }
}

impl Storage for Fake {
    fn save(&mut self, snapshot: Snapshot) {
        self.outcome.replace(Some(if self.is_full.get() {
            Err("the disk is full".into())
        } else {
            Ok(self.mishaps.borrow().clone())
        }));
        if !self.is_full.get() {
            self.written.borrow_mut().push(("save", decode(&snapshot.encode()).unwrap()));
        }
    }

    fn keep_backup(&mut self, _: Occasion, snapshot: Snapshot) {
        self.written.borrow_mut().push(("backup", decode(&snapshot.encode()).unwrap()));
    }

    fn outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    fn flush(&mut self) {}
}

impl Fake {
    /// Wakes the loop whenever it asks, for so many seconds.
    fn run(&self, runtime: &mut Runtime<Fake>, seconds: f64) -> Vec<Event> {
        let end = self.seconds() + seconds;
        let mut events = runtime.tick();
        while self.seconds() + runtime.next_tick_in() <= end {
            self.seconds.set(self.seconds() + runtime.next_tick_in());
            events.extend(runtime.tick());
        }
        events
    }

    fn take_written(&self) -> Vec<(&'static str, usize)> {
        self.written.take().iter().map(|(kind, sea)| (*kind, sea.island().houses().count())).collect()
    }
}

fn start() -> (Runtime<Fake>, Fake, Gpu) {
    let folder = tempfile::tempdir().unwrap();
    let game = open_home(&mut Home::lock(folder.path()).unwrap(), 1, START).unwrap();
    let (fake, gpu) = (Fake::default(), pollster::block_on(Gpu::open()).unwrap());
    let mut runtime = Runtime::new(gpu.clone(), PixelOrder::Rgba.format(), game, Box::new(fake.clone()), fake.clone());
    runtime.tick();
    assert_eq!(fake.take_written(), [("save", 0)]);
    (runtime, fake, gpu)
}

fn tap(runtime: &mut Runtime<Fake>) {
    for phase in [Phase::Down, Phase::Up] {
        runtime.command(Command::Pointer(Pointer {
            phase,
            id: 0,
            at: [640.0, 400.0],
            button: Button::Finger,
            time: 0.0,
        }));
    }
}

fn last_warning(events: Vec<Event>) -> Option<String> {
    events
        .into_iter()
        .rev()
        .find_map(|event| if let Event::Panel(panel) = event { Some(panel.warning) } else { None })
        .unwrap()
}

#[test]
fn a_change_is_saved_within_a_second_and_on_leaving() {
    let (mut runtime, fake, _) = start();
    tap(&mut runtime);
    fake.run(&mut runtime, 0.9);
    assert_eq!(fake.take_written(), [("save", 1)]);
    fake.run(&mut runtime, 20.0);
    assert_eq!(fake.take_written(), []);
    runtime.command(Command::Undo);
    runtime.command(Command::Visible(false));
    assert_eq!(fake.take_written(), [("save", 0)]);
}

#[test]
fn a_failed_save_is_shown_and_tried_again() {
    let (mut runtime, fake, _) = start();
    fake.is_full.set(true);
    tap(&mut runtime);
    assert!(last_warning(fake.run(&mut runtime, 1.0)).unwrap().contains("the disk is full"));
    fake.is_full.set(false);
    assert_eq!(last_warning(fake.run(&mut runtime, 6.0)), None);
    assert_eq!(fake.take_written(), [("save", 1)]);
}

#[test]
fn the_player_hears_once_of_a_file_set_aside_and_of_a_backup_that_fails() {
    let (mut runtime, fake, _) = start();
    fake.mishaps.replace(vec![Mishap::SetAside("damaged/1-sea.save".into()), Mishap::NoBackup("no room".into())]);
    let mut remarks_after_a_tap = || {
        tap(&mut runtime);
        let events = fake.run(&mut runtime, 1.0).into_iter();
        events.filter_map(|event| if let Event::Notice(text) = event { Some(text) } else { None }).collect::<String>()
    };
    let first = remarks_after_a_tap();
    assert!(first.contains("damaged/1-sea.save") && first.contains("no room"), "{first}");
    assert_eq!(remarks_after_a_tap(), "");
}

#[test]
fn an_import_keeps_the_old_sea_and_a_bad_one_changes_nothing() {
    let (mut runtime, fake, _) = start();
    runtime.command(Command::Make(FileOrder::Sea));
    runtime.tick();
    let exported = runtime.take_file().unwrap().bytes;
    tap(&mut runtime);
    runtime.import(Err("it is missing".into()));
    assert!(
        runtime
            .tick()
            .iter()
            .any(|event| matches!(event, Event::Notice(text) if text.starts_with("Nothing was imported")))
    );
    runtime.import(Ok(decode(&exported).unwrap()));
    assert_eq!(fake.take_written(), [("backup", 1), ("save", 0)]);
}

#[test]
fn moving_a_preview_saves_nothing() {
    let (mut runtime, fake, _) = start();
    runtime.command(Command::Open(Some(ivyholm_game::PageName::Plan)));
    runtime.command(Command::Choose(Some("tree".into())));
    let first = runtime.game().marks().chosen;
    runtime.command(Command::Cursor([1.0, 0.0]));
    fake.run(&mut runtime, 5.0);
    assert!(first.is_some() && runtime.game().marks().chosen != first);
    assert_eq!(fake.take_written(), []);
    runtime.command(Command::TakeTurn(Default::default()));
    fake.run(&mut runtime, 0.9);
    assert_eq!(fake.take_written(), [("save", 0)]);
}

#[test]
fn frames_come_at_once_for_a_change_slowly_at_rest_and_not_while_hidden() {
    let (mut runtime, fake, gpu) = start();
    let canvas = Canvas::new(&gpu, UVec2::splat(32), PixelOrder::Rgba);
    let draw_until_rest = |runtime: &mut Runtime<Fake>| {
        let mut frames = 0;
        while runtime.next_frame_in() == Some(0.0) && frames < 100 {
            fake.seconds.set(fake.seconds() + 0.2);
            runtime.frame(canvas.view(), canvas.size());
            runtime.frame_done();
            frames += 1;
        }
        frames
    };
    assert!((10..20).contains(&draw_until_rest(&mut runtime)));
    assert!((runtime.next_frame_in().unwrap() - 1.0 / 30.0).abs() < 1e-6);
    tap(&mut runtime);
    assert!((3..10).contains(&draw_until_rest(&mut runtime)));
    runtime.command(Command::Visible(false));
    assert_eq!(runtime.next_frame_in(), None);
    gpu.finish().unwrap();
}

#[test]
fn frames_come_thirty_a_second_at_rest_then_fewer_and_not_at_all_when_still() {
    let (mut runtime, fake, gpu) = start();
    let canvas = Canvas::new(&gpu, UVec2::splat(8), PixelOrder::Rgba);
    // Frames drawn in so many seconds, on a screen that could show 120 a second.
    let frames_in = |runtime: &mut Runtime<Fake>, seconds: usize| {
        let mut is_drawn = |_: &usize| {
            fake.seconds.set(fake.seconds() + 1.0001 / 120.0);
            runtime.tick();
            let is_due = runtime.next_frame_in() == Some(0.0);
            if is_due {
                runtime.frame(canvas.view(), canvas.size());
                runtime.frame_done();
            }
            is_due
        };
        (0..seconds * 120).filter(&mut is_drawn).count()
    };
    runtime.command(Command::ReducedMotion(true));
    assert!(frames_in(&mut runtime, 1) < 5, "the opening flight is skipped");
    assert_eq!(frames_in(&mut runtime, 5), 0);
    for command in [Command::Resize([300.0, 500.0]), Command::Cursor([0.0, 1.0])] {
        runtime.command(command);
        assert!(frames_in(&mut runtime, 1) > 0);
        assert_eq!(frames_in(&mut runtime, 2), 0);
    }
    runtime.command(Command::ReducedMotion(false));
    assert_eq!(frames_in(&mut runtime, 1), 30);
    frames_in(&mut runtime, 24);
    assert_eq!(frames_in(&mut runtime, 1), 15);
    frames_in(&mut runtime, 24);
    assert_eq!(frames_in(&mut runtime, 5), 20, "left alone, it slows to four a second");
    runtime.command(Command::ReducedMotion(false));
    assert_eq!(frames_in(&mut runtime, 1), 30, "any touch wakes it");
    runtime.command(Command::Settings(ivyholm_game::Settings { still_picture: true, ..Default::default() }));
    assert_eq!(frames_in(&mut runtime, 2), 1);
}

/// A clock on which every look takes five milliseconds, so that a catch-up is long.
#[derive(Clone, Default)]
struct Slow(Rc<Cell<f64>>);

impl Clock for Slow {
    fn reading(&self) -> Reading {
        START.after(Age::days(1000))
    }

    fn seconds(&self) -> f64 {
        self.0.replace(self.0.get() + 0.005)
    }
}

#[test]
fn frames_go_on_during_a_long_catch_up_and_then_show_what_it_made() {
    let (sea, gpu) = (Sea::found(&Default::default(), START).unwrap(), pollster::block_on(Gpu::open()).unwrap());
    let (game, storage) = (ivyholm_game::Game::new(sea), Box::new(Fake::default()));
    let mut runtime = Runtime::new(gpu.clone(), PixelOrder::Rgba.format(), game, storage, Slow::default());
    runtime.command(Command::ReducedMotion(false));
    let canvas = Canvas::new(&gpu, UVec2::splat(48), PixelOrder::Rgba);
    let mut pictures = Vec::new();
    let mut draw = |runtime: &mut Runtime<Slow>| {
        runtime.frame(canvas.view(), canvas.size());
        runtime.frame_done();
        pictures.push(Vec::new());
        canvas.read(pictures.last_mut().unwrap()).unwrap();
    };
    runtime.tick();
    assert!(runtime.next_frame_in().unwrap() > 0.1, "a short one is waited for");
    while runtime.game().sea().clock.days_due > 0 {
        if runtime.next_frame_in() == Some(0.0) {
            draw(&mut runtime);
        }
        runtime.tick();
    }
    assert_eq!(runtime.next_frame_in(), Some(0.0));
    draw(&mut runtime);
    let change = |pair: &[Vec<u8>]| pair[0].iter().zip(&pair[1]).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>();
    let changes: Vec<_> = pictures.windows(2).map(change).collect();
    let [.., before_last, last] = changes[..] else { panic!("only {} frames", pictures.len()) };
    assert!(changes.len() > 50 && before_last > 0 && last > before_last * 4, "{changes:?}");
}

#[test]
fn the_player_hears_when_a_chats_words_are_cut_short() {
    for (length, is_cut) in [(500, false), (501, true)] {
        let (mut runtime, ..) = start();
        runtime.command(Command::Open(Some(ivyholm_game::PageName::Plan)));
        let sea = runtime.game().sea();
        let cell = sea.island().best_place(ivyholm_world::Change::Tree, sea.coming_day(sea.current())).unwrap();
        let lore = "x".repeat(length);
        runtime
            .command(Command::Answer(format!(r#"{{"change": "tree", "cell": {}, "lore": "{lore}"}}"#, cell.index())));
        let told =
            runtime.tick().iter().any(|event| matches!(event, Event::Notice(text) if text.contains("cut short")));
        assert_eq!((told, runtime.game().marks().chosen), (is_cut, Some(cell)));
    }
}

#[test]
fn a_postcard_in_4k_carries_its_caption_and_a_link_that_a_camera_reads() {
    let (mut runtime, _, gpu) = start();
    let order = Postcard { length: 99_999, caption_width: 100, caption: vec![255; 5000] };
    runtime.command(Command::Make(FileOrder::Postcard(order)));
    runtime.tick();
    gpu.finish().unwrap();
    runtime.tick();
    let mut reader = png::Decoder::new(std::io::Cursor::new(runtime.take_file().unwrap().bytes)).read_info().unwrap();
    let mut pixels = vec![0; 3840 * 2160 * 3];
    assert_eq!(reader.next_frame(&mut pixels).map(|frame| (frame.width, frame.height)).unwrap(), (3840, 2160));
    let red = |x: usize, y: usize| pixels[(y * 3840 + x) * 3];
    assert!(red(170, 2010) < 100 && red(300, 2010) > 240);
    let mut corner = rqrr::PreparedImage::prepare_from_greyscale(700, 700, |x, y| red(3140 + x, 1460 + y));
    assert_eq!(corner.detect_grids()[0].decode().unwrap().1, runtime.game().link(false));
}

#[test]
fn a_link_that_starts_the_game_is_not_aged_by_the_visitors_own_absence() {
    let (mut runtime, fake, _) = start();
    let link = runtime.game().link(false);
    fake.seconds.set(Age::days(90).0 as f64);
    runtime.command(Command::OpenCode(link));
    runtime.tick();
    let guest = runtime.game().shown_sea();
    assert_eq!(guest.island().stage(guest.island().clearing(), guest.clock.now).0, 0.0);
}

#[test]
fn a_postcard_lies_as_the_window_does_and_says_what_it_lacks() {
    let (mut runtime, _, gpu) = start();
    runtime.command(Command::Resize([390.0, 844.0]));
    let mut island = runtime.game().sea().island().clone();
    for cell in island.grid().clone().buildable() {
        for floor in 0..8 {
            let colour = Colour::new((ivyholm_grid::mix(cell.index() as u64, floor) % 16) as u8).unwrap();
            let _ = island.edit(cell, Edit::Build(colour), Moment(0));
        }
    }
    runtime.command(Command::OpenCode(ivyholm_code::of_town(&island)));
    runtime.command(Command::Make(FileOrder::Postcard(Postcard { length: 0, caption_width: 0, caption: vec![] })));
    runtime.tick();
    gpu.finish().unwrap();
    runtime.tick();
    let reader = png::Decoder::new(std::io::Cursor::new(runtime.take_file().unwrap().bytes)).read_info().unwrap();
    assert_eq!(reader.info().size(), (720, 1280));
    runtime.file_kept(Ok("card.png".into()));
    let told = |event: &Event| {
        let parts = ["too large for a QR code", "no caption", "card.png"];
        matches!(event, Event::Notice(text) if parts.iter().all(|part| text.contains(part)))
    };
    assert!(runtime.tick().iter().any(told));
}

#[test]
fn an_export_does_not_wait_for_a_film_and_each_has_a_name_of_its_own() {
    let (mut runtime, fake, gpu) = start();
    runtime.command(Command::Make(FileOrder::Timelapse));
    let names = [(); 2].map(|()| {
        fake.seconds.set(fake.seconds() + 2.0);
        runtime.command(Command::Make(FileOrder::Sea));
        runtime.tick();
        runtime.take_file().unwrap().name
    });
    let island = &runtime.game().sea().island().name;
    assert_eq!(names, [2, 4].map(|second| format!("ivyholm-{island}-2027-01-15-08000{second}.save")));
    gpu.finish().unwrap();
}

#[test]
fn the_plans_pictures_are_drawn_and_differ() {
    let (mut runtime, _, gpu) = start();
    runtime.command(Command::Open(Some(ivyholm_game::PageName::Plan)));
    let plan = |event| if let Event::Page(Some(Page::Plan(plan))) = event { Some(plan) } else { None };
    let motifs: Vec<_> =
        runtime.tick().into_iter().find_map(plan).unwrap().offers.into_iter().flat_map(|offer| offer.picture).collect();
    let mut pictures = Vec::new();
    for motif in &motifs {
        runtime.command(Command::Draw(motif.clone()));
        runtime.tick();
        gpu.finish().unwrap();
        let drawn = |event| if let Event::Drawn(drawn) = event { Some(drawn) } else { None };
        let (of, png) = runtime.tick().into_iter().find_map(drawn).unwrap();
        assert!(of == *motif && png.len() > 20_000 && !pictures.contains(&png));
        pictures.push(png);
    }
    assert_eq!(pictures.len(), 3);
}
