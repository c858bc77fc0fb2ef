//! The page that hands an island over.

use ivyholm_code::Qr;
use ivyholm_world::Sea;

use crate::SharePage;

#[derive(Default)]
pub(crate) struct Sharing {
    /// Whether the page shows the code of the town alone.
    pub is_town: bool,
    /// Where links open, if not at the build's own address.
    pub web_address: Option<String>,
}

impl Sharing {
    /// The code of a sea's current island, or of its town alone, and a link that opens it. A guest is passed on as it came.
    pub(crate) fn code_and_link(&self, sea: &Sea, is_guest: bool, is_town: bool) -> (String, String) {
        let island = &if is_guest { sea.island().clone() } else { sea.to_share(sea.current()) };
        let code = if is_town { ivyholm_code::of_town(island) } else { ivyholm_code::of_island(island, sea.clock.now) };
        let link = ivyholm_code::link(&code, self.web_address.as_deref().or(ivyholm_code::web_address()));
        (code, link)
    }

    pub(super) fn page(&self, sea: &Sea, is_guest: bool) -> SharePage {
        let (code, link) = self.code_and_link(sea, is_guest, self.is_town);
        let qr = Qr::of(&link).map(|qr| qr.dark.chunks(qr.side).map(<[bool]>::to_vec).collect());
        SharePage { is_town: self.is_town, code, link, qr }
    }
}
