//! Which island is shown.

use ivyholm_world::Sea;

use crate::document::Document;

pub(crate) enum Subject {
    /// The current island of the player's sea: one of their own, or a neighbour.
    OnTheSea,
    /// An island from a code, alone on a sea that is never saved.
    Visit(Box<Sea>),
}

impl Subject {
    /// The sea whose current island it is.
    pub(crate) fn sea<'a>(&'a self, document: &'a Document) -> &'a Sea {
        match self {
            Self::OnTheSea => document.sea(),
            Self::Visit(guest) => guest,
        }
    }

    pub(crate) fn is_visit(&self) -> bool {
        matches!(self, Self::Visit(_))
    }

    /// A visited island ages as the player's own do.
    pub(crate) fn keep_time(&mut self, document: &Document) {
        if let Self::Visit(guest) = self {
            guest.clock = document.sea().clock.clone();
        }
    }
}
