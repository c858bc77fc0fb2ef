//! `share` and `open`.

use std::ffi::OsStr;
use std::io::Read;

use anyhow::{Context, ensure};
use ivyholm_code::{CodeError, LONGEST_TEXT};
use ivyholm_world::{Keeper, Moment};
use serde_json::json;

use crate::arguments::{Open, Options};
use crate::reports::{self, Report};
use crate::session::Session;

pub(crate) fn share(session: &Session, town: bool) -> Report {
    let island = session.island();
    let code = if town { ivyholm_code::of_town(island) } else { ivyholm_code::of_island(island, session.now()) };
    let link = ivyholm_code::link(&code, ivyholm_code::web_address());
    Report { text: format!("{code}\n{link}"), json: json!({ "code": code, "link": link }) }
}

pub(crate) fn open(options: &Options, request: &Open) -> anyhow::Result<Report> {
    let text = text(&request.text)?;
    if !request.adopt {
        let now = Moment::default();
        return Ok(reports::island(&ivyholm_code::read(&text, now)?, now));
    }
    let mut session = Session::open(options)?;
    let keeper = if request.neighbour { Keeper::Wild } else { Keeper::Player };
    session.island = session.sea.adopt(ivyholm_code::read(&text, session.now())?, keeper)?;
    session.save()?;
    let mut report = reports::island(session.island(), session.now());
    let whose = if request.neighbour { "a neighbour" } else { "one of your own" };
    report.text += &format!("\n{} has joined your sea, as {whose}.", session.island().name);
    Ok(report)
}

/// A code is ASCII, so it does not matter in which encoding the words around it are.
fn text(argument: &OsStr) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    if argument == "-" {
        let mut input = std::io::stdin().take(LONGEST_TEXT as u64 + 1);
        input.read_to_end(&mut bytes).context("cannot read standard input")?;
    } else {
        bytes.extend(argument.as_encoded_bytes());
    }
    ensure!(bytes.len() <= LONGEST_TEXT, CodeError::TooLong);
    Ok(ivyholm_save::as_utf8(&bytes).utf8_chunks().map(|chunk| chunk.valid()).collect())
}
