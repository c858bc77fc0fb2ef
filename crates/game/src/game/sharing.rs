//! Sharing an island, and visiting someone else's.

use ivyholm_code::{CodeError, Qr};
use ivyholm_world::{Keeper, Sea};

use super::Game;
use crate::text::{plain, with};
use crate::{Card, Keepsake, SharePage};

impl Game {
    /// The sea whose current island is on show: the player's, or during a visit one that holds only the guest.
    pub fn shown_sea(&self) -> &Sea {
        self.guest.as_ref().unwrap_or(&self.sea)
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
                self.open(None);
                (self.guest, self.cursor) = (Some(self.sea.of_guest(island)), None);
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
}
