//! The real program, as a script would use it.

mod commands;
mod home;
mod routine;
mod routine_meanwhile;
mod stand_in;
