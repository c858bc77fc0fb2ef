//! Opening what others hand over: a code, a Townscaper string or a file.

use ivyholm_code::CodeError;
use ivyholm_townscaper::{Town, TownError};
use ivyholm_world::{Island, Kinship, Moment, News};

use crate::Event;
use crate::modes::{Importing, Mode, ModeName, Next};
use crate::pages::{Topic, Unopened};
use crate::play::Play;

enum Guest {
    Island(Box<Island>),
    Town(Town),
}

/// A code has a checksum, so it is looked for first. A long string may well spell the start of a damaged one by chance.
fn read(text: &str, now: Moment) -> Result<Guest, Unopened> {
    match ivyholm_code::read(text, now) {
        Ok(island) => Ok(Guest::Island(Box::new(island))),
        Err(CodeError::Newer) => Err(Unopened::Code(CodeError::Newer)),
        Err(not_a_code) => Town::read(text).map(Guest::Town).map_err(|error| match error {
            TownError::NoTown | TownError::IvyholmCode => Unopened::Code(not_a_code),
            error => Unopened::Town(error),
        }),
    }
}

pub(crate) fn open_text(text: &str, mode: &mut Mode, play: &mut Play) {
    let is_too_long = text.len() > ivyholm_townscaper::LONGEST_STRING;
    let guest = if is_too_long { Err(Unopened::Code(CodeError::TooLong)) } else { read(text, play.sea().clock.now) };
    receive(guest, mode, play);
}

/// A file that is too large comes without its text.
pub(crate) fn open_file(text: Option<&str>, mode: &mut Mode, play: &mut Play) {
    let guest = text.map_or(Err(Unopened::Town(TownError::FileTooLarge)), |text| read(text, play.sea().clock.now));
    let guest = guest.map_err(|why| match why {
        Unopened::Code(CodeError::NoCode | CodeError::TooLong) | Unopened::Town(TownError::TooLong) => {
            Unopened::OtherFile
        }
        why => why,
    });
    receive(guest, mode, play);
}

fn receive(guest: Result<Guest, Unopened>, mode: &mut Mode, play: &mut Play) {
    // Photo mode shows no cards.
    if guest.is_ok() || mode.name() == ModeName::Photo {
        mode.go(Next::Enter(ModeName::Building), play);
        play.pages.show_page(None);
    }
    match guest {
        Ok(Guest::Island(island)) => {
            play.begin_visit(*island);
            compare(play);
        }
        Ok(Guest::Town(town)) => {
            let importing = Importing::of(town, play);
            mode.go(Next::Become(Box::new(Mode::Importing(importing))), play);
        }
        Err(why) => {
            play.pages.show_card(Topic::Unopened(why));
            play.outbox.send(Event::CodeRefused);
        }
    }
}

/// Shows how the visited island stands to the one of the player's sea that it is another edition of, if there is one.
pub(crate) fn compare(play: &mut Play) {
    let Some((known, kinship)) = play.kin() else { return };
    let is_news = matches!(kinship, Kinship::Newer | Kinship::Namesake);
    play.pages.changed = if is_news { News::between(known, play.island()).cells() } else { Vec::new() };
    play.pages.show_card(Topic::Kin);
}
