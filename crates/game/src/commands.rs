//! What each command does in any mode. The mode is asked first, and may do otherwise.

use glam::Vec2;
use ivyholm_world::town::Happening;
use ivyholm_world::{IslandId, Name};

use crate::gestures::Gesture;
use crate::input::Press;
use crate::modes::{Mode, ModeName, Next, Placing};
use crate::pages::{SidePage, Topic};
use crate::play::Play;
use crate::viewport::Viewport;
use crate::{
    Button, Command, Event, PageName, Pointer, Scroll, Search, counsel, errand, guests, islands, noticing, text, tools,
    turns, words,
};

/// Whether a command changes the sea, or leads to a change.
pub(crate) fn changes_the_sea(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Undo | Redo
            | Choose(_)
            | ChooseVariety(_)
            | TakeTurn(_)
            | Adopt(_)
            | BringUpToDate
            | Found(..)
            | Rename(..)
            | Remove(_)
            | BringBack(_)
            | Delete(_)
            | StartOver(_)
            | TurnDown(_)
            | Name(..)
            | Cottages(_)
            | StandingWish(_)
            | TryProposal(_)
    )
}

pub(crate) fn carry_out(command: Command, mode: &mut Mode, play: &mut Play) {
    let camera = &mut play.viewport.camera;
    match command {
        Command::Hello => hello(play),
        Command::Languages(wanted) => {
            if text::choose_language(&wanted) {
                play.pages.forget_words();
                hello(play);
            }
        }
        Command::Resize(size) => {
            play.look(|viewport, island| viewport.resize(size.into(), island));
            mode.get_mut().resized(play);
        }
        Command::Clear(corners) => {
            play.look(|viewport, island| viewport.set_clear(corners.map(|corners| corners.map(Vec2::from)), island));
        }
        Command::HoldTaps(holds) => play.input.holds_taps = holds,
        Command::TimeZone(name) => play.document.sky.set_time_zone(&name),
        Command::Visible(_) => camera.release_keys(),
        Command::ReducedMotion(is_asked) => play.viewport.has_reduced_motion = is_asked,
        Command::Settings(settings) => play.document.settings = settings,
        Command::RealHour => (play.document.settings.hour, play.document.sky.wants_real_hour) = (None, true),
        Command::Make(order) => play.outbox.order_file(order),
        Command::Draw(motif) => play.outbox.order_picture(motif),

        Command::Pointer(pointer) => follow_pointer(pointer, mode, play),
        Command::Scroll(Scroll { at, by: [x, y], pans }) => match pans {
            true => camera.pan(-Vec2::new(x, y)),
            false if x.abs() > y.abs() => camera.orbit(Vec2::new(-x * 0.5, 0.0)),
            false => camera.zoom((-y * 0.0018).exp(), at.into()),
        },
        Command::Pinch(factor) => camera.zoom(factor, play.input.gestures.hover().unwrap_or(camera.size / 2.0)),
        Command::Steer(steering, is_held) => camera.steer(steering, is_held),
        Command::Sticks(sticks) => camera.hold(sticks),
        Command::Overview => {
            // On a phone a page would hide all that this is asked to show.
            if mode.name() == ModeName::Building && play.is_covered() {
                play.pages.show_page(None);
                play.errand = None;
            }
            play.look(Viewport::toggle_overview);
        }
        Command::FlyTo(number) => {
            leave_the_sea(mode, play);
            if let Some(cell) = play.island().grid().cell(number.into()) {
                errand::stay(play);
                play.fly_to(cell);
            }
        }

        Command::Tool(tool) => play.tool = tool,
        Command::Enter(name) => mode.go(Next::Enter(name), play),
        Command::Back => {
            let next = mode.get_mut().back(play);
            mode.go(next, play);
        }
        Command::Open(Some(PageName::Plan | PageName::Logbook | PageName::Sea))
        | Command::Search(_)
        | Command::GoToTurn
        | Command::TakeTurn(_)
        | Command::ShowNews
            if play.is_visiting() =>
        {
            play.outbox.refuse(text::plain("not-on-a-visit"));
        }
        Command::Open(page) => open_by_name(page, mode, play),
        Command::Search(search) => open(Some(SidePage::Logbook(search)), mode, play),
        Command::Share(is_town) => {
            play.pages.sharing.is_town = is_town;
            open(Some(SidePage::Share), mode, play);
        }
        Command::Meet(name) => play.pages.show_card(Topic::Person(Name(name))),
        Command::ShowIsland
        | Command::ShowWish(_)
        | Command::LightWish(_)
        | Command::TurnDown(_)
        | Command::ShowPlace(_)
        | Command::ShowGuest
        | Command::See(_)
        | Command::Cottages(_) => {
            mode.go(Next::Enter(ModeName::Building), play);
            noticing::carry_out(command, play);
        }
        Command::Name(..) => drop(noticing::carry_out(command, play)),
        Command::Follow(number) => {
            mode.go(Next::Enter(ModeName::Walking), play);
            if let Mode::Walking(walking) = mode {
                walking.follow(play, number.map(Name));
            }
        }
        Command::ShowPost(number) => show_post(number as usize, mode, play),
        Command::ShowNews => {
            open(None, mode, play);
            play.go_home();
            play.pages.show_news();
        }
        Command::GoToTurn => {
            if let Some(index) = play.document.waiting_island().filter(|&index| index != play.sea().current()) {
                go_to_island(index, mode, play);
            }
            open(Some(SidePage::Plan), mode, play);
        }
        Command::Prepare(turn) => play.pages.drafts.keep(play.document.sea(), turn, None),
        Command::TakeTurn(turn) => {
            if let Some(taken) = turns::take(play, turn, None, None) {
                mode.go(Next::Enter(ModeName::Building), play);
                taken.show(play);
            }
        }
        Command::StandingWish(wish) if play.is_at_home() => {
            if !play.document.change().island_mut().set_standing_wish(&wish) {
                play.outbox.refuse(words::long_standing_wish());
            }
        }
        Command::Propose(proposal) => drop(counsel::receive(proposal, mode, play)),
        Command::TryProposal(true) => {
            let next = Placing::take_up_counsel(play);
            mode.go(next, play);
        }
        Command::TryProposal(false) => {
            mode.go(Next::Enter(ModeName::Building), play);
            play.pages.drafts.drop_counsel(play.document.sea().island().id);
            play.pages.work_out_again();
        }

        Command::Visit(id) => match play.sea().index_of(IslandId(id)) {
            Some(index) => go_to_island(index, mode, play),
            None => play.outbox.refuse(text::plain("post-island-gone")),
        },
        Command::OpenCode(text) => guests::open_text(&text, mode, play),
        Command::OpenFile(text) => guests::open_file(text.as_deref(), mode, play),
        Command::Compare => {
            open(None, mode, play);
            guests::compare(play);
        }
        Command::BringUpToDate => {
            if islands::bring_up_to_date(play) {
                open(None, mode, play);
            }
        }
        Command::GoHome if !play.is_at_home() => {
            open(None, mode, play);
            play.go_home();
        }
        Command::Adopt(is_wild) => {
            if islands::adopt(play, is_wild) {
                open(None, mode, play);
            }
        }
        Command::Found(name, is_wild) => islands::found(at_sea(mode, play), &name, is_wild),
        Command::Rename(id, name) => islands::rename(at_sea(mode, play), IslandId(id), &name),
        Command::Remove(id) => islands::remove(at_sea(mode, play), IslandId(id)),
        Command::BringBack(id) => islands::bring_back(at_sea(mode, play), IslandId(id)),
        Command::Delete(id) => islands::delete(at_sea(mode, play), IslandId(id)),
        Command::StartOver(sandbank) => {
            if let Some(sea) = islands::new_sea(play, sandbank) {
                play.replace_sea(sea);
                *mode = Mode::default();
            }
        }

        // The loop has the device, and writes and reads a chat's messages.
        Command::CheckDevice | Command::WritePrompt | Command::Answer(_) => {}
        // These mean something only to the modes that take them.
        Command::Undo
        | Command::Redo
        | Command::Cursor(_)
        | Command::Lens(_)
        | Command::LowAngle(_)
        | Command::Climb(_)
        | Command::Press(_) => {}
        Command::GoHome | Command::Choose(_) | Command::ChooseVariety(_) | Command::Rewind(_) => {}
        Command::MoveFrame(_) | Command::BringTown | Command::StandingWish(_) => {}
    }
}

fn hello(play: &mut Play) {
    play.outbox.send(Event::Labels(text::labels()));
    play.outbox.send(Event::Palette(tools::swatches()));
    play.outbox.forget_what_was_shown();
    play.input.gestures = Default::default();
}

fn follow_pointer(pointer: Pointer, mode: &mut Mode, play: &mut Play) {
    play.input.cursor = None;
    for gesture in play.input.gestures.pointer(pointer, play.viewport.seconds) {
        match gesture {
            Gesture::Press(at) => {
                // From high above, a first tap would land far from the clearing. Whoever has a town is only cutting the
                // flight short, and must not add to it unseen.
                let only_lands = play.viewport.cut_arrival_short() && play.island().houses().next().is_some();
                let only_lands = play.regrowth.take().is_some() || only_lands;
                let mut press = match only_lands || play.input.repeats_dismissal(at, pointer.time) {
                    true => Press::spent(at),
                    false => play.input.press_at(at, play.shown_sea(), &play.viewport.camera),
                };
                (press.time, press.was_covered) = (pointer.time, play.is_covered());
                play.input.press = press;
            }
            Gesture::Tap(Button::Middle) => {}
            Gesture::Tap(_) if play.input.press.is_spent => {}
            Gesture::Tap(button) => {
                let next = mode.get_mut().tap(play, play.input.press, button);
                mode.go(next, play);
            }
            Gesture::Drag(drag) => mode.get_mut().drag(play, drag),
            Gesture::Pinch(pinch) => play.viewport.camera.follow_pinch(pinch),
        }
    }
}

fn open_by_name(page: Option<PageName>, mode: &mut Mode, play: &mut Play) {
    let page = match page {
        Some(PageName::Sea) => return mode.go(Next::Enter(ModeName::GreatSea), play),
        Some(PageName::Timelapse) => return mode.go(Next::Enter(ModeName::Timelapse), play),
        // Its field keeps its own state, which starting afresh would belie.
        Some(PageName::Logbook) if matches!(play.pages.open(), Some(SidePage::Logbook(_))) => return,
        Some(PageName::Logbook) => Some(SidePage::Logbook(Search::default())),
        Some(PageName::Plan) => Some(SidePage::Plan),
        Some(PageName::Rulebook) => Some(SidePage::Rulebook),
        Some(PageName::Share) => Some(SidePage::Share),
        Some(PageName::Album) => {
            play.pages.has_counted = false;
            noticing::count_what_stands(play);
            Some(SidePage::Album)
        }
        None => None,
    };
    open(page, mode, play);
}

/// These pages lie beside an island that is being built on.
fn open(page: Option<SidePage>, mode: &mut Mode, play: &mut Play) {
    mode.go(Next::Enter(ModeName::Building), play);
    // A neighbour has no plan to show.
    if matches!(page, Some(SidePage::Plan)) {
        play.go_home();
    }
    play.pages.show_page(page);
}

fn go_to_island(index: usize, mode: &mut Mode, play: &mut Play) {
    open(None, mode, play);
    play.errand = None;
    play.go_to_island(index);
}

fn at_sea<'a>(mode: &mut Mode, play: &'a mut Play) -> &'a mut Play {
    mode.go(Next::Enter(ModeName::GreatSea), play);
    play
}

fn leave_the_sea(mode: &mut Mode, play: &mut Play) {
    if mode.name() == ModeName::GreatSea {
        open(None, mode, play);
    }
}

/// Flies to where a post's change was made, or on a quiet day to the house of the person whom it is about.
fn show_post(number: usize, mode: &mut Mode, play: &mut Play) {
    let Some(post) = play.sea().logbook().get(number).cloned() else { return };
    let Some(index) = play.sea().index_of(post.island) else {
        return play.outbox.refuse(text::plain("post-island-gone"));
    };
    let headline = words::headline(play.sea(), &post);
    let is_of_guest = matches!(headline, Some(Happening::Visit { .. } | Happening::Festival { .. }));
    // A guest who has gone leaves nothing to look at, so a card's line leads to the story.
    if is_of_guest && post.round < play.sea().todays_round() && play.pages.open().is_none() && !play.is_visiting() {
        let search = Search { query: words::title(play.sea(), &post), all_islands: false, page: 0 };
        return open(Some(SidePage::Logbook(search)), mode, play);
    }
    mode.go(Next::Enter(ModeName::Building), play);
    if play.is_visiting() || index != play.sea().current() {
        // The Great Sea's own post has no page to close, and there the player means to go.
        if play.pages.open().is_some() {
            errand::begin(play);
        }
        play.go_to_island(index);
    }
    errand::stay(play);
    let person = play.island().life().inhabitants.iter().find(|person| Some(person.name) == post.story.who);
    let setting = match headline {
        Some(Happening::Visit { at: Some(named), .. })
        | Some(Happening::Place { place: named, .. } | Happening::Scene { place: named, .. }) => {
            play.island().places().find(|place| place.named.id == named.id).map(|place| place.cell)
        }
        _ => None,
    };
    play.pages.spotlight = setting.or(post.change.map(|choice| choice.cell)).or(person.map(|person| person.cell));
    if let Some(cell) = play.pages.spotlight {
        play.fly_to(cell);
    }
}
