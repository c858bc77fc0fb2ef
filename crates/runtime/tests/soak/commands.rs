//! Random commands: of any kind, into a mode, and within one.
//!
//! A new mode does not compile until it has its arms here. Tools and pages are taken up by themselves.

use std::sync::LazyLock;

use ivyholm_game::*;
use ivyholm_grid::Dice;
use ivyholm_scene::Discovery;
use ivyholm_world::Change;
use ivyholm_world::town::Exhibit;
use serde_json::json;

pub(crate) fn pick<T: Clone>(dice: &mut Dice, items: &[T]) -> T {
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

/// The name of each variant of one of the protocol's enums. Serde lists them when it is given one that there is not.
macro_rules! names_of {
    ($kind:ty) => {{
        let complaint = serde_json::from_value::<$kind>(json!("?")).unwrap_err().to_string();
        let names: Vec<String> = complaint.split('`').skip(3).step_by(2).map(str::to_owned).collect();
        assert!(names.len() > 1, "{complaint}");
        names
    }};
}

/// Every value of one whose variants hold nothing.
macro_rules! all_of {
    ($kind:ty) => {
        serde_json::from_value::<Vec<$kind>>(json!(names_of!($kind))).unwrap()
    };
}

static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| all_of!(Tool));
static PAGES: LazyLock<Vec<PageName>> = LazyLock::new(|| all_of!(PageName));
pub(crate) static MODES: LazyLock<Vec<ModeName>> = LazyLock::new(|| all_of!(ModeName));
static STEERINGS: LazyLock<Vec<Steering>> = LazyLock::new(|| all_of!(Steering));

fn words(dice: &mut Dice) -> String {
    pick(dice, &["", "fern", "島 <b>", "\0", "baker", "Land+1", "ivy1abc"]).to_owned()
}

fn point(dice: &mut Dice) -> [f32; 2] {
    [number(dice), number(dice)]
}

fn pointer(phase: Phase, at: [f32; 2]) -> Command {
    Command::Pointer(Pointer { phase, id: 0, at, button: Button::Main, time: 0.0 })
}

/// A press near the middle of the window that moves so many times. With a tool that shapes the land, it is a stroke.
fn drag(dice: &mut Dice, moves: usize) -> Vec<Command> {
    let way: Vec<_> = (0..=moves).map(|_| [(); 2].map(|()| 200.0 + dice.below(250) as f32)).collect();
    let middle = way[1..].iter().map(|&at| pointer(Phase::Move, at));
    [pointer(Phase::Down, way[0])].into_iter().chain(middle).chain([pointer(Phase::Up, way[moves])]).collect()
}

/// A `.scape` file of a row of columns. A long one does not fit on an island, and has to be framed.
fn scape(dice: &mut Dice, columns: usize) -> String {
    let corner = |index| format!("<C><x>{}</x><y>0</y><count>2</count></C>", index * 9);
    let stack = |_| format!("<V><t>15</t><h>0</h></V><V><t>{}</t><h>{}</h></V>", dice.below(15), 1 + dice.below(12));
    let (corners, voxels): (String, String) = ((0..columns).map(corner).collect(), (0..columns).map(stack).collect());
    format!("<SaveData><corners>{corners}</corners><voxels>{voxels}</voxels></SaveData>")
}

/// Mostly a legal choice for the coming turn, and now and then for another day, island or cell.
fn proposal(dice: &mut Dice, game: &Game) -> Proposal {
    let (sea, is_odd) = (game.sea(), [(); 3].map(|()| dice.below(6) == 0));
    let (day, change) = (sea.coming_day(sea.current()), pick(dice, &[Change::Tree, Change::Land, Change::Animal]));
    let cell = sea.island().best_place(change, day).filter(|_| !is_odd[0]);
    Proposal {
        occasion: (sea.island().id.0 + u32::from(is_odd[1]), day.round - u32::from(is_odd[2])),
        change: change.name().into(),
        cell: cell.map_or(number(dice) as u16, |cell| cell.index() as u16),
        variety: (dice.below(9) == 0).then(|| words(dice)),
        title: words(dice),
        lore: words(dice),
        takes_turn: dice.below(2) == 0,
    }
}

pub(crate) fn any_command(dice: &mut Dice, game: &Game) -> Command {
    let (at, flag, tool) = (point(dice), dice.below(2) == 0, pick(dice, &TOOLS));
    match dice.below(1000) {
        0..500 => Command::Pointer(Pointer {
            phase: pick(dice, &[Phase::Down, Phase::Down, Phase::Move, Phase::Up, Phase::Up, Phase::Leave]),
            id: i32::from(dice.below(9) == 0),
            at: if flag { at } else { [300.0, 300.0] },
            button: pick(dice, &[Button::Main, Button::Finger, Button::Finger, Button::Other, Button::Middle]),
            time: number(dice).into(),
        }),
        500..590 => Command::Cursor(at.map(|axis| axis - 350.0)),
        590..680 => Command::Press(flag.then_some(tool)),
        680..700 => Command::Scroll(Scroll { at, by: point(dice).map(|axis| axis - 350.0), pans: flag }),
        700..710 => Command::Resize(at),
        710..720 => Command::Steer(pick(dice, &STEERINGS), flag),
        720..830 => of_the_view(dice),
        830..890 => of_the_town(dice, game),
        890..960 => of_the_turn(dice, game),
        960..985 => Command::Open((dice.below(9) > 0).then(|| pick(dice, &PAGES))),
        985..999 => of_the_sea(dice),
        _ => match dice.below(7) {
            0 => Command::StartOver(flag),
            1 => Command::Share(flag),
            _ => Command::OpenCode(game.link(flag)),
        },
    }
}

fn of_the_view(dice: &mut Dice) -> Command {
    let (at, flag, is_rare) = (point(dice), dice.below(2) == 0, dice.below(7) == 0);
    let settings = Settings {
        colour: Some(at[0] as u8 / 12),
        paint_whole_column: is_rare,
        hour: flag.then_some(at[1]),
        quality: Quality::Lowest,
        ..Settings::default()
    };
    let commands = [
        Command::Undo,
        Command::Redo,
        Command::Back,
        Command::Back,
        Command::GoHome,
        Command::Overview,
        Command::Tool(pick(dice, &TOOLS)),
        Command::Enter(if is_rare { pick(dice, &MODES) } else { ModeName::Building }),
        Command::Settings(settings),
        Command::Pinch(at[0] / 300.0),
        Command::FlyTo(at[0] as u16),
        Command::Climb((at[0] / 100.0 - 3.0) as i8),
        Command::Rewind(at[0] / 600.0),
        Command::Visible(!is_rare),
        Command::ReducedMotion(flag),
        Command::Sticks(Sticks { go: at.map(|axis| axis / 350.0 - 1.0), look: [0.3, 0.0], zoom: 0.0 }),
        Command::Sticks(Sticks::default()),
        Command::Clear(flag.then_some([[0.0, at[1] / 4.0], at])),
        Command::HoldTaps(is_rare),
        Command::RealHour,
        Command::Lens(Lens { season: flag.then_some(at[0] as u8 / 40), blur: at[1] / 200.0 }),
        Command::LowAngle(flag),
        Command::MoveFrame(at.map(|axis| axis / 600.0)),
        Command::BringTown,
    ];
    pick(dice, &commands)
}

fn of_the_town(dice: &mut Dice, game: &Game) -> Command {
    let (island, id, flag) = (game.shown_sea().island(), dice.below(7) as u32, dice.below(2) == 0);
    let person = island.life().inhabitants.get(id as usize).map(|person| person.name.0);
    let animal = island.life().animals.get(id as usize).map_or(id, |animal| animal.name.0);
    let wish = island.open_wishes().nth(id as usize / 3).map_or(id, |wish| wish.id);
    let place = island.places().nth(id as usize / 2).map_or(id, |place| place.named.id);
    let named = pick(dice, &[Nameable::Person(person.unwrap_or(id)), Nameable::Animal(animal), Nameable::Place(place)]);
    let commands = [
        Command::Meet(person.unwrap_or(id)),
        Command::Follow(person),
        Command::Name(named, words(dice)),
        Command::ShowIsland,
        Command::ShowWish(wish),
        Command::LightWish(wish),
        Command::TurnDown(if id == 0 { wish } else { u32::MAX }),
        Command::ShowPlace(place),
        Command::ShowGuest,
        Command::See(if id == 0 { words(dice) } else { pick(dice, Discovery::ALL).name().into() }),
        Command::Cottages(flag),
        Command::ShowPost(number(dice) as u32),
        Command::ShowNews,
    ];
    pick(dice, &commands)
}

fn of_the_turn(dice: &mut Dice, game: &Game) -> Command {
    let (id, flag, words) = (dice.below(7), dice.below(2) == 0, words(dice));
    let turn = Turn {
        auto: flag,
        lore: words.clone(),
        list: (id == 0).then_some(3),
        sail: (id == 1).then(|| (2, "tree".into())),
        rewrite: (id == 2).then(|| ("Land+0".into(), words.clone())),
        ..Turn::default()
    };
    match dice.below(11) {
        0 | 1 => Command::TakeTurn(turn),
        2 => Command::Prepare(turn),
        3 => Command::Choose((id > 0).then(|| pick(dice, Change::ALL).name().into())),
        4 => Command::ChooseVariety(flag.then_some(words)),
        5 => Command::GoToTurn,
        6 => Command::StandingWish(words),
        7 if id == 0 => Command::WritePrompt,
        8 => {
            let Proposal { change, cell, lore, .. } = proposal(dice, game);
            Command::Answer(json!({ "change": change, "cell": cell, "lore": lore.repeat(id * 30) }).to_string())
        }
        9 => Command::Propose(proposal(dice, game)),
        _ => Command::TryProposal(flag),
    }
}

fn of_the_sea(dice: &mut Dice) -> Command {
    let (id, flag, words) = (dice.below(7) as u32, dice.below(2) == 0, words(dice));
    let commands = [
        Command::Hello,
        Command::Languages(vec![words.clone(), "en".into()]),
        Command::Visit(id),
        Command::Found(words.clone(), flag),
        Command::Rename(id, words.clone()),
        Command::Remove(id),
        Command::BringBack(id),
        Command::Delete(id / 2 + 3),
        Command::TimeZone(words.clone()),
        Command::Search(Search { query: words.clone(), all_islands: flag, page: number(dice) as u32 / 300 }),
        Command::OpenFile(flag.then(|| words.clone())),
        Command::OpenCode(words),
        Command::Adopt(flag),
        Command::Compare,
        Command::BringUpToDate,
    ];
    pick(dice, &commands)
}

/// Each of these keeps the device busy for a long while, so a round has only one.
pub(crate) fn dear_command(dice: &mut Dice, round: usize) -> Command {
    let (cell, change) = (number(dice) as u16, Some(pick(dice, Change::ALL).name().into()));
    let exhibit = Some((Exhibit::Discovery.name().into(), pick(dice, Discovery::ALL).name().into()));
    match round {
        0 => Command::CheckDevice,
        1 => Command::Make(FileOrder::Postcard(Postcard { length: 0, caption_width: 3, caption: vec![9; 7] })),
        2 => Command::Make(FileOrder::Model),
        3 | 4 => Command::Make(FileOrder::Sea),
        5 => Command::Draw(Motif { exhibit, ..Motif::default() }),
        6 => Command::Draw(Motif { cell, change, ..Motif::default() }),
        _ => Command::Draw(Motif { cell, ..Motif::default() }),
    }
}

/// Commands that most often lead to a mode, whatever came before.
pub(crate) fn way_into(mode: ModeName, dice: &mut Dice, game: &Game) -> Vec<Command> {
    let home = [Command::Visible(true), Command::Enter(ModeName::Building), Command::GoHome];
    let onward = match mode {
        ModeName::Building => vec![],
        ModeName::Placing if dice.below(2) == 0 => {
            vec![Command::GoToTurn, Command::Choose(Some(pick(dice, Change::ALL).name().into()))]
        }
        ModeName::Placing => {
            let proposal = Proposal { takes_turn: false, ..proposal(dice, game) };
            vec![Command::Propose(proposal), Command::GoToTurn, Command::TryProposal(true)]
        }
        ModeName::Photo if dice.below(2) == 0 => vec![Command::Enter(ModeName::Walking), Command::Enter(mode)],
        ModeName::GreatSea | ModeName::Timelapse | ModeName::Photo | ModeName::Walking => vec![Command::Enter(mode)],
        ModeName::Importing => vec![match dice.below(4) {
            0 => Command::OpenCode("FC5ADI3TQN".into()),
            1 => Command::OpenFile(Some(scape(dice, 9))),
            _ => Command::OpenFile(Some(scape(dice, 70))),
        }],
    };
    home.into_iter().chain(onward).collect()
}

/// One of the things that a mode is for.
pub(crate) fn deed_in(mode: ModeName, dice: &mut Dice, game: &Game) -> Vec<Command> {
    let (at, moves) = (point(dice), dice.below(4));
    let command = match (mode, dice.below(4)) {
        (ModeName::Building, 0) => pick(dice, &[Command::Undo, Command::Redo, Command::Back, Command::GoHome]),
        (ModeName::Building, _) => return [vec![Command::Tool(pick(dice, &TOOLS))], drag(dice, moves)].concat(),
        (_, 0) => return drag(dice, moves),
        (ModeName::Placing | ModeName::Walking, 1) => Command::Cursor(at.map(|axis| axis - 350.0)),
        (ModeName::Placing, _) => of_the_turn(dice, game),
        (ModeName::GreatSea, _) => of_the_sea(dice),
        (ModeName::Timelapse, _) => Command::Rewind(at[0] / 600.0),
        (ModeName::Photo, 1) => Command::LowAngle(moves < 2),
        (ModeName::Photo, _) => Command::Lens(Lens { season: Some(at[0] as u8 / 40), blur: at[1] / 200.0 }),
        (ModeName::Walking, 2) => {
            Command::Sticks(Sticks { go: at.map(|axis| axis / 350.0 - 1.0), ..Sticks::default() })
        }
        (ModeName::Walking, _) => {
            let person = game.sea().island().life().inhabitants.get(moves).map(|person| person.name.0);
            pick(dice, &[Command::Press(None), Command::Follow(person), Command::FlyTo(at[0] as u16)])
        }
        (ModeName::Importing, 1) if moves == 0 => Command::BringTown,
        (ModeName::Importing, _) => Command::MoveFrame([at[0] / 600.0, 0.5]),
    };
    vec![command]
}
