//! Plays Ivyholm without a window. `docs/command-line.md` is its manual.

mod arguments;
mod beginning;
mod cell_lists;
mod chat;
mod editing;
mod exports;
mod input;
mod islands;
mod posts;
mod reports;
mod routine;
mod session;
mod sharing;
mod town;
mod townscaper;
mod turns;
mod values;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use arguments::{Arguments, Task};
use clap::Parser;
use ivyholm_world::{Author, Choice, Keeper};
use session::Session;

fn main() -> ExitCode {
    let Arguments { options, task } = Arguments::parse();
    match run(task, &options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<arguments::Usage>() => fail(&error, 2),
        Err(error) => fail(&error, 1),
    }
}

fn fail(error: &anyhow::Error, status: u8) -> ExitCode {
    eprintln!("ivyholm-cli: {error:#}");
    ExitCode::from(status)
}

/// Gives `write` standard output, and ends its last line.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| writeln!(out)).and_then(|()| out.flush()) {
        // A reader such as `head` may stop early, and the work is done all the same.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("the work is done, but its report cannot be printed"))
        }
        _ => Ok(()),
    }
}

fn log(options: &arguments::Options, all: bool) -> anyhow::Result<()> {
    let (sea, index) = Session::look(options)?.let_go();
    let (only, mut lost) = ((!all).then_some(sea.islands()[index].id), 0);
    print(|out| posts::log(sea, only, options.json, out).map(|count| lost = count))?;
    session::tell_of_lost_posts(lost);
    Ok(())
}

fn run(task: Task, options: &arguments::Options) -> anyhow::Result<()> {
    let report = match task {
        Task::Grid => Ok(reports::grid()),
        Task::New(founding) => beginning::found(options, founding),
        Task::Build { taps } => editing::build(options, &taps),
        Task::Erase { cells } => editing::erase(options, &cells),
        Task::Paint { cells } => editing::paint(options, &cells),
        Task::Shape { tool, cells } => editing::shape(options, tool, &cells),
        Task::Show => {
            Session::look(options).map(|session| reports::island(session.island(), session.now(), session.reading))
        }
        Task::Render(request) => exports::render(options, &request),
        Task::Plan { prompt: false } => Session::look(options).map(|session| turns::plan(&session)),
        Task::Plan { prompt: true } => Session::look(options).map(|session| chat::prompt(&session)),
        Task::Answer { text } => chat::answer(options, text),
        Task::StandingWish { text } => chat::standing_wish(options, text),
        Task::Apply { change, cell, variety, routine, turn } => {
            let by = if routine { Author::Routine } else { Author::Player };
            turns::take(options, Some(Choice { change, cell: arguments::cell(cell)?, variety }), by, turn)
        }
        Task::Auto(turn) => turns::take(options, None, Author::Auto, turn),
        Task::Routine(routine) => routine::run(options, &routine),
        Task::Log { all } => return log(options, all),
        Task::Wishes => Session::look(options).map(|session| town::wishes(session.island())),
        Task::TurnDown { id } => town::turn_down(options, id),
        Task::Album => town::album(options),
        Task::Nickname { who, name } => town::nickname(options, &who, &name),
        Task::NamePlace { place, name } => town::name_place(options, &place, &name),
        Task::Cottages { switch } => town::cottages(options, switch),
        Task::Rules => Ok(turns::rules()),
        Task::Sea => Session::look(options).map(|session| islands::table(&session.sea)),
        Task::Found { name, wild } => islands::change(options, |sea, _| {
            Ok(sea.found_island(name.as_deref(), if wild { Keeper::Wild } else { Keeper::Player }).map(drop)?)
        }),
        Task::Visit { name } => islands::change(options, |sea, _| islands::visit(sea, &name)),
        Task::Rename { name } => islands::change(options, |sea, index| Ok(sea.rename(index, &name)?)),
        Task::Remove { name } => islands::change(options, |sea, _| Ok(sea.remove(session::find(sea, &name)?)?)),
        Task::Restore { name } => islands::change(options, |sea, _| islands::restore(sea, &name)),
        Task::Delete { name } => islands::change(options, |sea, _| islands::delete(sea, &name)),
        Task::Share { town } => Session::look(options).map(|session| sharing::share(&session, town)),
        Task::Open(request) => sharing::open(options, &request),
        Task::Export { out } => exports::model(options, &out),
        Task::Timelapse { out } => exports::timelapse(options, &out),
        Task::ExportSea { file } => exports::sea(options, &file),
        Task::ImportSea { file, replace } => beginning::import(options, &file, replace),
    }?;
    print(|out| if options.json { write!(out, "{}", report.json) } else { write!(out, "{}", report.text) })
}
