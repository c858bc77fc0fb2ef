//! A hundred thousand random commands, with resizes and clock jumps among them. `IVYHOLM_SOAK_SEED` gives others.
//!
//! Chance alone would seldom stay in a mode, so each is also visited in turn. A new command fails the test until
//! it is sent.

#[macro_use]
mod commands;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use commands::*;
use glam::UVec2;
use ivyholm_game::*;
use ivyholm_grid::Dice;
use ivyholm_render::{Canvas, Gpu, PixelOrder};
use ivyholm_runtime::{Clock, Runtime};
use ivyholm_save::{Snapshot, Storage, decode};
use ivyholm_world::{Author, Founding, Reading, Sea, Step};
use serde_json::{Value, json};

#[global_allocator]
static HEAP: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, usize::MAX);

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };

/// The steady seconds, and how far the clock has been set from them.
#[derive(Clone, Default)]
struct Device(Rc<Cell<(f64, i64)>>);

impl Clock for Device {
    fn reading(&self) -> Reading {
        Reading { unix: START.unix + self.0.get().0 as i64 + self.0.get().1, offset: 0 }
    }

    fn seconds(&self) -> f64 {
        self.0.get().0
    }
}

impl Storage for Device {
    fn save(&mut self, _: Snapshot) {}

    fn keep_backup(&mut self, _: ivyholm_save::Occasion, snapshot: Snapshot) {
        decode(&snapshot.encode()).unwrap();
    }

    fn outcome(&mut self) -> Option<ivyholm_save::Outcome> {
        None
    }

    fn flush(&mut self) {}
}

/// What the commands have been seen to bring about.
#[derive(Default)]
struct Tally {
    sent: usize,
    commands: BTreeSet<String>,
    /// How many commands were sent in each mode, of those that came just after the game had said which it was in.
    in_mode: BTreeMap<String, usize>,
    feats: BTreeMap<&'static str, usize>,
}

struct Trial {
    runtime: Runtime<Device>,
    gpu: Gpu,
    device: Device,
    dice: Dice,
    /// The mode that the game last spoke of, and whether no command has been sent since.
    mode: (ModeName, bool),
    is_fitting: bool,
    tally: Tally,
}

impl Trial {
    fn send(&mut self, command: Command) {
        let jumps = [3600, 86_400, 86_400, 40 * 86_400, -7200, -9 * 86_400];
        let jump = if self.dice.below(500) == 0 { pick(&mut self.dice, &jumps) } else { 0 };
        let (seconds, shift) = self.device.0.get();
        self.device.0.set((seconds + 0.02, shift + jump));

        self.tally.sent += 1;
        self.tally.commands.extend(match json!(command) {
            Value::Object(fields) => fields.keys().next().cloned(),
            name => name.as_str().map(str::to_owned),
        });
        if std::mem::take(&mut self.mode.1) {
            *self.tally.in_mode.entry(format!("{:?}", self.mode.0)).or_default() += 1;
        }
        self.runtime.command(command);
    }

    fn listen(&mut self) {
        let mut note = |feat, is_seen: bool| *self.tally.feats.entry(feat).or_default() += usize::from(is_seen);
        for event in self.runtime.tick() {
            note("an edit", matches!(event, Event::Cue(Cue::Build(_) | Cue::Erase)));
            note("a prompt", matches!(event, Event::Prompt(_)));
            note("a small picture", matches!(event, Event::Drawn(_)));
            note("a check of the device", matches!(event, Event::Checked(_)));
            match event {
                Event::Panel(panel) => {
                    note("a walk", panel.street.as_ref().is_some_and(|street| street.is_walking));
                    note("a photo in the street", panel.photo.is_some() && self.mode.0 == ModeName::Walking);
                    note("a town from Townscaper", panel.is_visiting && panel.card.is_some() && self.is_fitting);
                    self.mode.0 = panel.mode;
                }
                Event::Page(page) => {
                    self.is_fitting = matches!(page, Some(Page::Town(town)) if town.progress.is_some())
                }
                _ => {}
            }
        }
        note("a file", self.runtime.take_file().is_some());
        let (sea, island) = (self.runtime.game().sea(), self.runtime.game().sea().island());
        let post = sea.logbook().find(island.id, sea.todays_round());
        note("a turn of Claude's", post.is_some_and(|post| post.by == Author::Routine));
        if let Some(Step { before: (_, before), after: (_, after), joins, .. }) = island.history.done.last() {
            note("a stroke of paving", *joins && after.is_paved() && !before.is_paved());
            note("a stroke that raises", *joins && after.level() > before.level());
            note("a stroke that digs", *joins && after.level() < before.level());
        }
        self.mode.1 = true;
    }

    fn draw(&mut self) {
        let size = UVec2::new(self.dice.below(40) as u32, self.dice.below(40) as u32);
        let canvas = Canvas::new(&self.gpu, size, PixelOrder::Rgba);
        self.runtime.frame(canvas.view(), canvas.size());
        self.gpu.finish().unwrap();
        assert!(self.runtime.game().view().eye().is_finite());
    }

    /// Sends any commands at all, until so many have been sent.
    fn wander_until(&mut self, sent: usize) {
        while self.tally.sent < sent {
            let command = any_command(&mut self.dice, self.runtime.game());
            self.send(command);
            if self.tally.sent.is_multiple_of(10) {
                self.listen();
            }
            if self.tally.sent.is_multiple_of(1400) {
                self.draw();
            }
        }
    }

    /// Stays in a mode for a while, and goes back to it whenever a command leads away.
    fn dwell_in(&mut self, mode: ModeName) {
        for command in [Command::Resize([650.0; 2]), Command::Clear(None), Command::HoldTaps(false)] {
            self.send(command);
        }
        for deed in 0..60 {
            // A change can be placed only while a turn is open.
            if mode == ModeName::Placing && !self.runtime.game().sea().parts().is_open {
                self.device.0.update(|(seconds, shift)| (seconds, shift + 86_400));
            }
            self.listen();
            let (dice, game) = (&mut self.dice, self.runtime.game());
            let commands = match dice.below(5) {
                _ if self.mode.0 != mode => way_into(mode, dice, game),
                0 => vec![any_command(dice, game)],
                _ => deed_in(mode, dice, game),
            };
            for command in commands {
                self.listen();
                self.send(command);
            }
            // Only a frame moves someone on foot, or a town's fitting.
            let frames_apart = match mode {
                ModeName::Walking => 6,
                ModeName::Importing if self.is_fitting && deed < 30 => 1,
                _ => 60,
            };
            if deed % frames_apart == frames_apart / 2 {
                self.draw();
            }
        }
    }

    /// Waits for the device, so that what comes next does not depend on its speed.
    fn see_through(&mut self, command: Command) {
        for command in [Command::Visible(true), Command::GoHome, command] {
            self.send(command);
        }
        for _ in 0..4 {
            self.listen();
            self.gpu.finish().unwrap();
            self.device.0.update(|(seconds, shift)| (seconds + 1.0, shift));
        }
    }
}

#[test]
fn nothing_panics_and_memory_does_not_grow() {
    const ROUND: usize = 10_000;
    let (gpu, device) = (pollster::block_on(Gpu::open()).unwrap(), Device::default());
    let sea = Sea::found(&Founding::default(), START).unwrap();
    let fresh = Snapshot::of(&sea).encode();
    let runtime =
        Runtime::new(gpu.clone(), PixelOrder::Rgba.format(), Game::new(sea), Box::new(device.clone()), device.clone());
    let seed = std::env::var("IVYHOLM_SOAK_SEED").map_or(9, |seed| seed.parse().unwrap());
    let (dice, mode, mut held) = (Dice::new(seed), (ModeName::Building, false), Vec::new());
    let mut trial = Trial { runtime, gpu, device, dice, mode, is_fitting: false, tally: Tally::default() };
    for round in 0..10 {
        let dear = dear_command(&mut trial.dice, round);
        trial.see_through(dear);
        for (&mode, visited) in MODES.iter().zip(1..) {
            trial.dwell_in(mode);
            trial.wander_until(round * ROUND + visited * ROUND / MODES.len());
        }
        // A sea grows as it is played, so memory is compared with the same sea put back.
        trial.device.0.update(|(seconds, _)| (seconds, -seconds as i64));
        trial.runtime.import(Ok(decode(&fresh).unwrap()));
        trial.runtime.command(Command::Open(Some(PageName::Sea)));
        trial.listen();
        trial.draw();
        held.push(HEAP.allocated());
    }
    let Tally { sent, commands, in_mode, feats } = trial.tally;
    println!("{sent} commands, {in_mode:?}, {feats:?}");
    let unsent: Vec<_> = names_of!(Command).into_iter().filter(|name| !commands.contains(name)).collect();
    assert!(unsent.is_empty(), "never sent: {unsent:?}");
    assert!(in_mode.len() == MODES.len() && in_mode.values().all(|&count| count > 300), "{in_mode:?}");
    assert!(feats["an edit"] > 300 && feats.values().all(|&count| count > 0), "{feats:?}");
    // A leak grows in every round. The shaders for rain and for the street are built when first needed, in a few.
    let mut growth: Vec<usize> = held.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    growth.sort();
    assert!(growth[growth.len() / 2] < 50_000 && held[9] < held[1] + 3_000_000, "{held:?}");
}
