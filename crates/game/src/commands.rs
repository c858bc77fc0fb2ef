//! What each command does in any mode. The mode is asked first, and may do otherwise.

use glam::Vec2;
use ivyholm_world::{IslandId, Name};

use crate::gestures::Gesture;
use crate::input::Press;
use crate::modes::{Mode, ModeName, Next};
use crate::pages::{SidePage, Topic};
use crate::play::Play;
use crate::viewport::Viewport;
use crate::{Button, Command, Event, PageName, Pointer, Scroll, Search, islands, text, tools, turns};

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
            | Found(..)
            | Rename(..)
            | Remove(_)
            | BringBack(_)
            | StartOver(_)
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
        Command::Visible(_) => camera.release_keys(),
        Command::ReducedMotion(is_asked) => play.viewport.has_reduced_motion = is_asked,
        Command::Settings(settings) => play.document.settings = settings,
        Command::Make(order) => play.outbox.file_order = Some(order),

        Command::Pointer(pointer) => follow_pointer(pointer, mode, play),
        Command::Scroll(Scroll { at, by: [x, y], pans }) => match pans {
            true => camera.pan(-Vec2::new(x, y)),
            false if x.abs() > y.abs() => camera.orbit(Vec2::new(-x * 0.5, 0.0)),
            false => camera.zoom((-y * 0.0018).exp(), at.into()),
        },
        Command::Pinch(factor) => camera.zoom(factor, play.input.gestures.hover().unwrap_or(camera.size / 2.0)),
        Command::Steer(steering, is_held) => camera.steer(steering, is_held),
        Command::Overview => play.look(Viewport::toggle_overview),
        Command::FlyTo(number) => {
            leave_the_sea(mode, play);
            if let Some(cell) = play.island().grid().cell(number.into()) {
                play.fly_to(cell);
            }
        }

        Command::Tool(tool) => play.tool = tool,
        Command::Enter(name) => mode.go(Next::Enter(name), play),
        Command::Back => {
            let next = mode.get_mut().back(play);
            mode.go(next, play);
        }
        Command::Open(page) => open_by_name(page, mode, play),
        Command::Search(search) => open(Some(SidePage::Logbook(search)), mode, play),
        Command::Share(is_town) => {
            play.pages.sharing.is_town = is_town;
            open(Some(SidePage::Share), mode, play);
        }
        Command::Meet(name) => play.pages.show_card(Topic::Person(Name(name))),
        Command::ShowPost(number) => show_post(number as usize, mode, play),
        Command::TakeTurn(turn) => {
            play.end_visit();
            if let Some(taken) = turns::take(play, turn, None) {
                open(None, mode, play);
                taken.show(play);
            }
        }

        Command::Visit(id) => {
            if let Some(index) = play.sea().index_of(IslandId(id)) {
                open(None, mode, play);
                play.go_to_island(index);
            }
        }
        Command::OpenCode(text) => match ivyholm_code::read(&text, play.sea().clock.now) {
            Ok(island) => {
                open(None, mode, play);
                play.begin_visit(island);
            }
            Err(error) => play.pages.show_card(Topic::BadCode(error)),
        },
        Command::GoHome if play.is_visiting() => {
            open(None, mode, play);
            play.end_visit();
        }
        Command::Adopt(is_wild) => {
            if islands::adopt(play, is_wild) {
                open(None, mode, play);
            }
        }
        Command::Found(..) | Command::Rename(..) | Command::Remove(_) | Command::BringBack(_) => {
            mode.go(Next::Enter(ModeName::GreatSea), play);
            islands::reshape(play, &command);
        }
        Command::StartOver(sandbank) => {
            if let Some(sea) = islands::new_sea(play, sandbank) {
                play.replace_sea(sea);
                *mode = Mode::default();
            }
        }

        // The loop has the device.
        Command::CheckDevice => {}
        // These mean something only to the modes that take them.
        Command::Undo | Command::Redo | Command::Cursor(_) | Command::Press(_) | Command::GoHome => {}
        Command::Choose(_) | Command::ChooseVariety(_) | Command::Rewind(_) => {}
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
                play.input.press = match only_lands {
                    true => Press::on_nothing(at),
                    false => play.input.press_at(at, play.island(), &play.viewport.camera),
                };
            }
            Gesture::Tap(Button::Middle) => {}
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
        Some(PageName::Discoveries) => Some(SidePage::Discoveries),
        None => None,
    };
    open(page, mode, play);
}

/// These pages lie beside an island that is being built on.
fn open(page: Option<SidePage>, mode: &mut Mode, play: &mut Play) {
    mode.go(Next::Enter(ModeName::Building), play);
    if matches!(page, Some(SidePage::Plan | SidePage::Logbook(_))) {
        play.end_visit();
    }
    // A player with several islands is led to the one whose turn it is.
    let waiting = play.document.waiting_island().unwrap_or(play.sea().home());
    if matches!(page, Some(SidePage::Plan)) && waiting != play.sea().current() {
        play.go_to_island(waiting);
    }
    play.pages.show_page(page);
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
        return play.outbox.remark(text::plain("post-island-gone"));
    };
    mode.go(Next::Enter(ModeName::Building), play);
    if play.is_visiting() || index != play.sea().current() {
        play.go_to_island(index);
    }
    let person = play.island().life().inhabitants.iter().find(|person| Some(person.name) == post.story.who);
    play.pages.spotlight = post.change.map(|choice| choice.cell).or(person.map(|person| person.cell));
    if let Some(cell) = play.pages.spotlight {
        play.fly_to(cell);
    }
}
