//! A hundred thousand random commands, with resizes and clock jumps among them.

use std::cell::Cell;
use std::rc::Rc;

use glam::UVec2;
use ivyholm_game::*;
use ivyholm_grid::Dice;
use ivyholm_render::{Canvas, Gpu, PixelOrder};
use ivyholm_runtime::{Clock, Runtime};
use ivyholm_save::{Snapshot, Storage, decode};
use ivyholm_world::{Change, Founding, Reading, Sea};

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

fn pick<T: Clone>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.below(items.len())].clone()
}

/// Mostly sensible, and now and then as wild as JSON allows.
fn number(dice: &mut Dice) -> f32 {
    if dice.below(40) == 0 {
        pick(dice, &[0.0, -1.0, 1e-30, 3e38, -3e38, f32::INFINITY])
    } else {
        dice.below(700) as f32
    }
}

fn command(dice: &mut Dice, game: &Game) -> Command {
    use Command::*;
    let (at, flag, id) = ([number(dice), number(dice)], dice.below(2) == 0, dice.below(7) as u32);
    let tool = pick(
        dice,
        &[ivyholm_game::Tool::Build, ivyholm_game::Tool::Erase, ivyholm_game::Tool::Paint, ivyholm_game::Tool::Inspect],
    );
    let words = pick(dice, &["", "fern", "島 <b>", "\0", "baker", "Land+1", "ivy1abc"]).to_owned();
    let pages = [
        PageName::Plan,
        PageName::Plan,
        PageName::Logbook,
        PageName::Rulebook,
        PageName::Sea,
        PageName::Timelapse,
        PageName::Album,
    ];
    match dice.below(1000) {
        0..500 => Pointer(ivyholm_game::Pointer {
            phase: pick(dice, &[Phase::Down, Phase::Down, Phase::Move, Phase::Up, Phase::Up, Phase::Leave]),
            id: i32::from(dice.below(9) == 0),
            at: if flag { at } else { [300.0, 300.0] },
            button: pick(dice, &[Button::Main, Button::Finger, Button::Finger, Button::Other, Button::Middle]),
            time: number(dice).into(),
        }),
        500..600 => Cursor(at.map(|axis| axis - 350.0)),
        600..700 => Press(flag.then_some(tool)),
        700..720 => Scroll(ivyholm_game::Scroll { at, by: [number(dice) - 350.0, number(dice) - 350.0], pans: flag }),
        720..730 => Resize(at),
        730..740 => Steer(pick(dice, &[Steering::Left, Steering::TiltUp, Steering::ZoomIn, Steering::TurnLeft]), flag),
        740..950 => {
            let settings = ivyholm_game::Settings {
                colour: Some(at[0] as u8 / 12),
                hour: flag.then_some(at[1]),
                quality: Quality::Lowest,
                ..Default::default()
            };
            let change = Some(pick(dice, Change::ALL).name().to_owned());
            let suggested = game.sea().island().best_place(Change::Tree, game.sea().coming_day(game.sea().current()));
            let proposal = ivyholm_game::Proposal {
                occasion: (id / 5, game.sea().todays_round().saturating_sub(id % 2)),
                change: "tree".into(),
                cell: suggested.map_or(at[0] as u16, |cell| cell.index() as u16),
                variety: None,
                title: words.clone(),
                lore: words.clone(),
                takes_turn: flag,
            };
            pick(
                dice,
                &[
                    Undo,
                    Redo,
                    Back,
                    Back,
                    GoHome,
                    Overview,
                    Tool(tool),
                    Settings(settings),
                    Pinch(at[0] / 300.0),
                    FlyTo(at[0] as u16),
                    Choose(change),
                    ChooseVariety(Some(words.clone())),
                    Rewind(at[0] / 600.0),
                    Meet(id),
                    ShowPost(at[0] as u32),
                    Visible(id > 0),
                    ReducedMotion(flag),
                    Enter(ModeName::Walking),
                    Follow(game.sea().island().life().inhabitants.get(id as usize).map(|person| person.name.0)),
                    Sticks(ivyholm_game::Sticks { go: at.map(|axis| axis / 350.0 - 1.0), look: [0.3, 0.0], zoom: 0.0 }),
                    Sticks(Default::default()),
                    Name(Nameable::Person(id), words.clone()),
                    Enter(if id == 0 { ModeName::Photo } else { ModeName::Building }),
                    Clear(flag.then_some([[0.0, at[1] / 4.0], at])),
                    Adopt(flag),
                    HoldTaps(id == 0),
                    GoToTurn,
                    ShowNews,
                    RealHour,
                    StandingWish(words.clone()),
                    WritePrompt,
                    Answer(format!(r#"{{"change": "tree", "cell": {}, "lore": {words:?}}}"#, at[0] as u16)),
                    Propose(proposal),
                    TryProposal(flag),
                    Prepare(Turn { lore: "x".repeat(id as usize), ..Turn::default() }),
                ],
            )
        }
        950..975 => Open(Some(pick(dice, &pages))),
        975..985 => TakeTurn(Turn {
            auto: flag,
            lore: words,
            list: (id == 0).then_some(3),
            sail: (id == 1).then(|| (2, "tree".into())),
            ..Turn::default()
        }),
        985..999 => {
            let search = ivyholm_game::Search { query: words.clone(), all_islands: flag, page: at[0] as u32 / 300 };
            pick(
                dice,
                &[
                    Hello,
                    Visit(id),
                    Found(words.clone(), flag),
                    Rename(id, words.clone()),
                    Remove(id),
                    BringBack(id),
                    Delete(id / 2 + 3),
                    TimeZone(words.clone()),
                    Search(search),
                    OpenCode(words),
                ],
            )
        }
        _ => match id {
            0 => StartOver(flag),
            1 => Share(flag),
            _ => OpenCode(game.link(flag)),
        },
    }
}

#[test]
fn nothing_panics_and_memory_does_not_grow() {
    let (gpu, device) = (pollster::block_on(Gpu::open()).unwrap(), Device::default());
    let sea = Sea::found(&Founding::default(), START).unwrap();
    let fresh = Snapshot::of(&sea).encode();
    let mut runtime =
        Runtime::new(gpu.clone(), PixelOrder::Rgba.format(), Game::new(sea), Box::new(device.clone()), device.clone());
    let (mut dice, mut held, mut edits) = (Dice::new(9), Vec::new(), 0);
    let draw = |runtime: &mut Runtime<Device>, size: UVec2| {
        let canvas = Canvas::new(&gpu, size, PixelOrder::Rgba);
        runtime.frame(canvas.view(), canvas.size());
        gpu.finish().unwrap();
    };
    for _ in 0..10 {
        for step in 0..10_000 {
            let (seconds, shift) = device.0.get();
            let jump = if dice.below(500) == 0 {
                pick(&mut dice, &[3600, 86_400, 86_400, 40 * 86_400, -7200, -9 * 86_400])
            } else {
                0
            };
            device.0.set((seconds + 0.02, shift + jump));
            runtime.command(command(&mut dice, runtime.game()));
            if step % 10 == 0 {
                edits += runtime
                    .tick()
                    .iter()
                    .filter(|event| matches!(event, Event::Cue(Cue::Build(_) | Cue::Erase)))
                    .count();
            }
            if step % 700 == 0 {
                draw(&mut runtime, UVec2::new(dice.below(40) as u32, dice.below(40) as u32));
                assert!(runtime.game().view().eye().is_finite());
            }
        }
        // A sea grows as it is played, so memory is compared with the same sea put back.
        device.0.set((device.0.get().0, -device.0.get().0 as i64));
        runtime.import(Ok(decode(&fresh).unwrap()));
        runtime.command(Command::Open(Some(PageName::Sea)));
        runtime.tick();
        draw(&mut runtime, UVec2::ONE);
        held.push(HEAP.allocated());
    }
    assert!(edits > 300, "only {edits} edits were made");
    // A leak grows in every round. The shaders for rain and for the street are built when first needed, in a few.
    let mut growth: Vec<usize> = held.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    growth.sort();
    assert!(growth[growth.len() / 2] < 50_000 && held[9] < held[1] + 3_000_000, "{held:?}");
}
