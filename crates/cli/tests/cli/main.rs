//! The real program, as a script would use it.

mod commands;
mod damage;
mod frozen;
#[cfg(unix)]
mod hardship;
mod home;
#[cfg(unix)]
mod killing;
mod routine;
mod routine_meanwhile;
mod sharing;
mod stand_in;
