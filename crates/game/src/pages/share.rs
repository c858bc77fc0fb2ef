//! The page that hands an island over.

use ivyholm_code::Qr;

use crate::SharePage;
use crate::play::Play;

/// The code of the island on show, or of its town alone, and a link that opens it.
pub(crate) fn code_and_link(play: &Play, is_town: bool) -> (String, String) {
    let island = play.island();
    let code =
        if is_town { ivyholm_code::of_town(island) } else { ivyholm_code::of_island(island, play.sea().clock.now) };
    let link = ivyholm_code::link(&code, play.pages.web_address.as_deref());
    (code, link)
}

pub(super) fn page(play: &Play) -> SharePage {
    let is_town = play.pages.shares_town;
    let (code, link) = code_and_link(play, is_town);
    let qr = Qr::of(&link).map(|qr| qr.dark.chunks(qr.side).map(<[bool]>::to_vec).collect());
    SharePage { is_town, code, link, qr }
}
