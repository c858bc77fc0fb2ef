//! Photo mode: nothing is marked, no tap acts, and no page opens.

use super::{Behaviour, ModeName, Next};
use crate::Command;
use crate::play::Play;

pub(crate) struct Photo;

impl Behaviour for Photo {
    fn enter(_: &mut Play) -> Option<Self> {
        Some(Self)
    }

    /// Cards are hidden here, so none is closed.
    fn back(&mut self, _: &mut Play) -> Next {
        Next::Enter(ModeName::Building)
    }

    fn command(&mut self, _: &mut Play, command: &Command) -> Option<Next> {
        matches!(command, Command::Open(_)).then_some(Next::Stay)
    }
}
