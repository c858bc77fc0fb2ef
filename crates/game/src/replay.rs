//! Wild islands take their turns at once. They are shown again one by one, when the player comes to look.

use ivyholm_world::Island;

pub(crate) struct Replay {
    /// The islands before the player's turn.
    pub before: Vec<Island>,
    /// The number of the next post to show.
    pub next: usize,
}
