//! What is true in Ivyholm: a sea of islands, what stands and lives on them, and how time passes there.
//!
//! Nothing here does I/O or reads a clock, and all that is stored is whole numbers, so the same calls give the same
//! state everywhere. It yields message keys and their arguments, never words.

#[macro_use]
mod named;

mod building;
mod cell_flags;
mod change;
mod clearing;
mod clock;
mod director;
mod founding;
pub mod growth;
mod hills;
mod history;
mod identity;
mod island;
mod landscape;
mod letters;
mod life;
mod lists;
mod logbook;
mod names;
mod naming;
mod news;
mod plain_text;
mod plan;
mod plot;
mod relief;
pub mod rules;
mod sea;
mod shape;
mod shaping;
pub mod story;
mod time;
mod timeline;
// What an island makes of its player's town. It is exported to be saved, worded and drawn, and may change in any release.
#[doc(hidden)]
pub mod town;
mod turn;

pub use building::{Edit, Refusal, Work};
pub use change::{Change, Choice, Day, Variety};
pub use clock::{Clock, Passage};
pub use founding::{Founding, FoundingError};
pub use history::Travel;
pub use identity::{Kinship, Origin};
pub use island::{Island, IslandId, Keeper};
pub use life::{Animal, Displaced, Inhabitant, Life, Resident, Species, Trade};
pub use lists::{Effect, List, ListError, Lists};
pub use logbook::{Author, Logbook, Post};
pub use names::Name;
pub use news::News;
pub use plain_text::steers;
pub use plan::{Plan, Waiting};
pub use plot::{Colour, Column, Ground, MAX_FLOORS, Plot, Structure, StructureKind};
pub use sea::{Sea, SeaParts};
pub use shape::Shape;
pub use shaping::{Shaping, Stroke};
pub use time::{Age, Moment, Reading, ReadingError, calendar_date};
pub use timeline::Timeline;
pub use turn::{Mandatory, Optional, Orders, TurnError};
// These are exported so that they can be saved, and may change in any release.
#[doc(hidden)]
pub use {
    director::Memory, director::Remembered, history::Former, history::History, history::Step, identity::Identity,
    logbook::Archive, logbook::Page as LogPage,
};
// So may these, by which the game matches what is typed.
#[doc(hidden)]
pub use plain_text::{folded, folded_loosely};
// And this, by which the gallery finds an island of each form.
#[doc(hidden)]
pub use relief::Form;
