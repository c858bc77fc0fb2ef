//! Which kind of top a column has.

use crate::site::Site;

const SLATE: u8 = 15;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Crown {
    Pitched,
    /// A tower that stands alone.
    Spire,
    /// One that rises from other houses.
    Turret,
    Battlements,
    /// It leans on the wall over this side.
    LeanTo(usize),
    /// Its door is in the wall over this side.
    Terrace(usize),
}

impl Crown {
    /// It looks two rings out.
    pub(super) fn of(site: Site) -> Self {
        let stands_out = site.beside().all(|other| other.top() + 2 <= site.top());
        let is_alone = site.beside().all(|other| other.height() == 0);
        match stands_out {
            _ if site.is_castle() => [Self::Battlements, Self::Turret][usize::from(stands_out)],
            true if site.height() >= 3 && !is_alone => Self::Turret,
            true if site.island.height(site.cell) >= 3 => Self::Spire,
            _ => Self::annex(site).unwrap_or(Self::Pitched),
        }
    }

    /// Only a roof that joins no other gives way to one.
    fn annex(site: Site) -> Option<Self> {
        let side =
            site.choose_side("annex", |side| site.across(side).is_some_and(|other| other.has_floor(site.top())))?;
        let kind = site.luck("annex", 4).pick(&[
            Self::LeanTo(side),
            Self::LeanTo(side),
            Self::Terrace(side),
            Self::Terrace(side),
            Self::Pitched,
            Self::Pitched,
            Self::Pitched,
        ]);
        (!site.beside().any(|other| site.is_as_tall_as(other))).then_some(kind)
    }

    pub(super) fn is_pointed(self) -> bool {
        matches!(self, Self::Spire | Self::Turret)
    }
}

impl Site<'_> {
    pub(crate) fn has_slate_top(self) -> bool {
        self.island.plot(self.cell).floors().last().is_some_and(|colour| colour.number() == SLATE)
    }

    /// Whether it is one of three or more Slate tops in a row.
    pub(crate) fn is_castle(self) -> bool {
        let fellows = |site: Self| site.beside().filter(|other| other.has_slate_top());
        self.has_slate_top() && (fellows(self).count() >= 2 || fellows(self).any(|next| fellows(next).count() >= 2))
    }

    /// Whether the other has a column whose top is level with its own.
    pub(crate) fn is_as_tall_as(self, other: Self) -> bool {
        other.height() > 0 && other.top() == self.top()
    }
}
