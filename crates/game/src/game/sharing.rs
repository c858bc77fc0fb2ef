//! Sharing an island, visiting someone else's, and looking back through an island's history.

use ivyholm_code::{CodeError, Qr};
use ivyholm_world::{Age, Island, Keeper, Moment, Sea, Timeline};

use super::Game;
use crate::text::{duration, plain, with};
use crate::{Card, Keepsake, PageName, SharePage, TimelapsePage};

/// The island as it was.
pub(super) struct Rewound {
    timeline: Timeline,
    pub island: Island,
    pub moment: Moment,
}

impl Game {
    /// The sea whose current island is on show: the player's, or during a visit one that holds only the guest.
    pub fn shown_sea(&self) -> &Sea {
        self.guest.as_ref().unwrap_or(&self.sea)
    }

    /// The moment at which the island is shown.
    pub fn shown_moment(&self) -> Moment {
        self.rewound.as_ref().map_or(self.sea.clock.now, |rewound| rewound.moment)
    }

    /// Names the web address at which links open, in place of the build's own.
    pub fn set_web_address(&mut self, address: String) {
        self.web_address = Some(address);
    }

    /// A link to the island on show, or to its town alone.
    pub fn link(&self, is_town: bool) -> String {
        ivyholm_code::link(&self.code(is_town), self.web_address.as_deref())
    }

    /// The file that the player has asked for, once.
    pub fn take_keepsake(&mut self) -> Option<Keepsake> {
        self.keepsake.take()
    }

    /// Shows how far a file has come, or with `None` that none is being made.
    pub fn show_making(&mut self, progress: Option<f32>) {
        self.making = progress;
    }

    fn code(&self, is_town: bool) -> String {
        let island = self.shown_sea().island();
        if is_town { ivyholm_code::of_town(island) } else { ivyholm_code::of_island(island, self.sea.clock.now) }
    }

    pub(super) fn share_page(&self) -> SharePage {
        let code = self.code(self.shares_town);
        let link = ivyholm_code::link(&code, self.web_address.as_deref());
        let qr = Qr::of(&link).map(|qr| qr.dark.chunks(qr.side).map(<[bool]>::to_vec).collect());
        SharePage { is_town: self.shares_town, code, link, qr }
    }

    pub(super) fn open_code(&mut self, text: &str) {
        match ivyholm_code::read(text, self.sea.clock.now) {
            Ok(island) => {
                // Word of a recovered save must not be lost to a link that started the game.
                let card = self.card.take().filter(|_| self.is_arriving);
                self.open(None);
                (self.guest, self.card, self.cursor) = (Some(self.sea.of_guest(island)), card, None);
                (self.is_arriving, self.revision) = (true, self.revision + 1);
                self.begin_arrival();
            }
            Err(error) => {
                let key = match error {
                    CodeError::NoCode => "code-none",
                    CodeError::Newer => "code-newer",
                    CodeError::TooLong => "code-too-long",
                    _ => "code-damaged",
                };
                self.card = Some(Card::of_text(plain("code-refused"), [plain(key)]));
            }
        }
    }

    pub(super) fn go_home(&mut self) {
        if self.guest.take().is_some() {
            self.open(None);
            (self.cursor, self.is_arriving) = (None, false);
            self.descend();
        }
    }

    pub(super) fn adopt(&mut self, is_wild: bool) {
        let Some(guest) = &self.guest else { return };
        let keeper = if is_wild { Keeper::Wild } else { Keeper::Player };
        match self.sea.adopt(guest.island().clone(), keeper) {
            Ok(index) => {
                self.open(None);
                self.sea.visit(index);
                (self.guest, self.replay, self.revision) = (None, None, self.revision + 1);
                self.count_discoveries();
                let key = if is_wild { "adopted-wild" } else { "adopted-own" };
                self.remark(with(key, [("island", self.sea.island().name.as_str().into())]));
            }
            Err(error) => self.refuse_founding(error),
        }
    }

    pub(super) fn rewind(&mut self, share: f32) {
        if self.page == Some(PageName::Timelapse) {
            let sea = self.guest.as_ref().unwrap_or(&self.sea);
            let timeline =
                self.rewound.take().map_or_else(|| Timeline::of(sea, sea.current()), |rewound| rewound.timeline);
            let (island, moment) = timeline.at(share.clamp(0.0, 1.0));
            (self.rewound, self.heard.page) = (Some(Rewound { timeline, island, moment }), None);
            self.rewinds += 1;
        }
    }

    pub(super) fn timelapse_page(&self) -> TimelapsePage {
        let when = match self.sea.clock.now.since(self.shown_moment()) {
            age if age < Age::minutes(1) => plain("timelapse-now"),
            age => with("timelapse-ago", [("age", duration(age).into())]),
        };
        TimelapsePage { when }
    }
}
