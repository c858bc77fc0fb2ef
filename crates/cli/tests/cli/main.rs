//! The real program, as a script would use it.

mod chat;
mod commands;
mod damage;
mod facts;
mod frozen;
mod frozen_0_2;
mod guests;
#[cfg(unix)]
mod hardship;
mod home;
#[cfg(unix)]
mod killing;
mod routine;
mod routine_meanwhile;
mod shaping;
mod sharing;
mod slips;
mod stand_in;
mod town;
