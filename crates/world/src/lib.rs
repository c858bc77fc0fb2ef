//! What is true in Ivyholm: a sea of islands, what stands on them, and how time passes there.
//!
//! Nothing here does I/O or reads a clock, and all that is stored is whole numbers, so the same calls give the same
//! state everywhere.

mod building;
mod clock;
mod founding;
pub mod growth;
mod history;
mod island;
mod plot;
mod rules;
mod sea;
mod time;

pub use building::{Edit, Refusal};
pub use clock::{Clock, Passage};
pub use history::{History, Step, Travel};
pub use island::Island;
pub use plot::{Colour, Column, Ground, MAX_FLOORS, Plot, Structure, StructureKind};
pub use rules::Change;
pub use sea::{Founding, FoundingError, Sea};
pub use time::{Age, Moment, Reading, ReadingError};
