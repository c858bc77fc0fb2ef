//! What a post tells of a player's town.

use super::{Festival, NamedPlace, Visitor, WishKind};
use crate::{Name, Trade};

/// It is kept beside its [`Post`](crate::Post), whose fields are promised.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tidings {
    /// What happened since the island's last post.
    pub happenings: Vec<Happening>,
    /// The place where the story is set, if that is one of the player's.
    pub setting: Option<NamedPlace>,
}

/// Something that happened in a town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Happening {
    /// Someone wished for something.
    Wish { kind: WishKind, who: Name },
    /// The player built it.
    WishMet { kind: WishKind, who: Name },
    /// A visitor came, to a named place if it is of those that one draws.
    Visit { visitor: Visitor, at: Option<NamedPlace>, wording: u8 },
    /// A festival was held, so many years after the island's founding.
    Festival { festival: Festival, years: u16 },
    /// A place got its name. It has no wording if all have been heard lately, and is then only listed.
    Place { place: NamedPlace, wording: Option<u8> },
    /// Life went on at a place, on a day with no other news.
    Scene { place: NamedPlace, wording: u8 },
    /// A child took a trade.
    GrewUp { who: Name, trade: Trade, wording: u8 },
}

impl Happening {
    /// How many ways there are to tell of each visitor, and of each kind of place.
    pub const WORDINGS: u8 = 3;
    /// And of life at each kind of place.
    pub const WORDINGS_OF_SCENES: u8 = 8;
    /// And of a child's taking a trade.
    pub const WORDINGS_OF_GROWING_UP: u8 = 5;
}
