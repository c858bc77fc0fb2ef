//! The island's answers to the player: discoveries, wishes and named places.

use ivyholm_grid::Cell;
use ivyholm_scene::Discovery;
use ivyholm_world::town::{Dweller, Exhibit, Happening};
use ivyholm_world::{Island, Name};

use crate::pages::{Topic, guest};
use crate::play::Play;
use crate::text::{plain, with};
use crate::{Command, Cue, Nameable, album, errand, guide, words};

/// Adds all that stands to the album without a word. Call it before an edit, so that what stood is not taken for new.
pub(crate) fn count_what_stands(play: &mut Play) {
    if !std::mem::replace(&mut play.pages.has_counted, true) {
        let new = album::new_anywhere(play.sea());
        if !new.is_empty() {
            album::add(play.document.change(), &new);
        }
    }
}

/// Call it after cells of the player's island have changed.
pub(crate) fn after_edit(play: &mut Play, changed: &[Cell]) {
    let index = play.sea().current();
    let new = album::new_near(play.sea(), index, changed);
    let sea = play.document.change();
    album::add(sea, &new);
    let met = sea.take_notice(index).iter().filter(|news| matches!(news, Happening::WishMet { .. })).count();
    if let Some(&(first, cell)) = new.first() {
        let names = new.iter().map(|(discovery, _)| words::exhibit(Exhibit::Discovery, discovery.name()));
        let about = plain(&format!("discovery-{}-about", first.name()));
        let told = [("discoveries", names.collect::<Vec<_>>().join(" · ").into()), ("about", about.into())];
        play.outbox.remark(with(if new.len() > 1 { "discovered" } else { "discovered-one" }, told));
        play.pages.spotlight = Some(cell);
    }
    if met > 0 {
        play.pages.show_card(Topic::Granted(met));
    }
    if met > 0 || !new.is_empty() {
        play.outbox.cue(Cue::Chime);
    }
}

/// Flies to a cell, to stay there, and points it out beside a card.
fn go_to(play: &mut Play, cell: Cell, topic: Topic) {
    play.pages.show_page(None);
    errand::stay(play);
    play.fly_to(cell);
    play.pages.show_card(topic);
    play.pages.spotlight = Some(cell);
}

/// Carries out a command about the island on show.
pub(crate) fn carry_out(command: Command, play: &mut Play) -> Option<()> {
    let wish = |play: &Play, id| play.island().open_wishes().find(|wish| wish.id == id).copied();
    match command {
        Command::ShowIsland => {
            // A town from an older save, or from a code, has had no notice taken of it.
            if play.is_at_home() && !play.document.is_catching_up() {
                let index = play.sea().current();
                play.document.change().take_notice(index);
            }
            play.pages.show_page(None);
            play.pages.show_card(Topic::Island { is_own: play.is_at_home() });
        }
        Command::ShowWish(id) => go_to(play, wish(play, id)?.home, Topic::Wish(id)),
        Command::ShowGuest => go_to(play, guest(play.island())?.2, Topic::Guest),
        Command::ShowPlace(id) => {
            let cell = play.island().places().find(|place| place.named.id == id)?.cell;
            go_to(play, cell, Topic::Place(id));
        }
        Command::LightWish(id) => guide::begin(play, wish(play, id)?),
        Command::See(name) => {
            let discovery = *Discovery::ALL.iter().find(|discovery| discovery.name() == name)?;
            let (cell, now) = (album::place_of(discovery, play.island())?, play.sea().clock.now);
            errand::stay(play);
            play.look(|viewport, island| viewport.fly_to_see(island, cell, discovery, now));
            play.pages.spotlight = Some(cell);
        }
        _ if !play.is_at_home() => {}
        Command::TurnDown(id) => {
            let who = play.island().person_called(wish(play, id)?.who);
            play.document.change().island_mut().turn_down(id);
            play.outbox.remark(with("wish-turned-down", [("who", who.into())]));
        }
        Command::Name(nameable, name) => {
            let rename = |island: &mut Island| match nameable {
                Nameable::Place(id) => island.rename_place(id, &name),
                Nameable::Person(number) => island.nickname(Dweller::Person(Name(number)), &name),
                Nameable::Animal(number) => island.nickname(Dweller::Animal(Name(number)), &name),
            };
            match play.document.try_change(|sea| rename(sea.island_mut())) {
                Ok(()) => play.pages.forget_words(),
                Err(_) => play.outbox.refuse(plain("place-bad-name")),
            }
        }
        Command::Cottages(are_built) => play.document.change().island_mut().town.bans_cottages = !are_built,
        _ => {}
    }
    Some(())
}
