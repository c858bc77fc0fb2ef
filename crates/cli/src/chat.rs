//! `plan --prompt`, `answer` and `standing-wish`: Claude's choice by way of any chat.

use std::io::Read;

use anyhow::{Context, anyhow, ensure};
use ivyholm_game::{text, words};
use ivyholm_keeper::chat;
use serde_json::json;

use crate::arguments::Options;
use crate::posts;
use crate::reports::Report;
use crate::session::Session;

/// No encoding takes more for a character.
const BYTES_TO_A_CHARACTER: usize = 4;

pub(crate) fn prompt(session: &Session) -> Report {
    let prompt = chat::prompt(&session.sea, session.island);
    Report { json: json!({ "prompt": prompt }), text: prompt }
}

pub(crate) fn answer(options: &Options, reply: String) -> anyhow::Result<Report> {
    // It is read first, so that the home is free while someone pastes.
    let reply = if reply == "-" { standard_input()? } else { reply };
    let mut session = Session::open(options)?;
    let (sea, index) = (&mut session.sea, session.island);
    sea.may_take_turn(index).map_err(|error| anyhow!(words::refusal(sea, &error)))?;
    let orders =
        chat::answer(sea, index, &reply).map_err(|why| anyhow!("{why} {}", text::plain("answer-still-open")))?;
    let post = sea.take_turn(index, &orders).map_err(|error| anyhow!(words::refusal(sea, &error)))?;
    session.save()?;
    Ok(posts::report(&session.sea, &post))
}

fn standard_input() -> anyhow::Result<String> {
    let (mut bytes, most) = (Vec::new(), chat::LONGEST_REPLY * BYTES_TO_A_CHARACTER);
    std::io::stdin().take(most as u64 + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
    ensure!(bytes.len() <= most, text::with("answer-too-long", [("most", chat::LONGEST_REPLY.into())]));
    String::from_utf8(ivyholm_save::as_utf8(&bytes).into_owned()).context("standard input is not UTF-8 or UTF-16 text")
}

pub(crate) fn standing_wish(options: &Options, wish: Option<String>) -> anyhow::Result<Report> {
    let mut session = if wish.is_some() { Session::open(options)? } else { Session::look(options)? };
    if let Some(wish) = wish {
        ensure!(session.island_mut().set_standing_wish(&wish), words::long_standing_wish());
        session.save()?;
    }
    let wish = &session.island().town.standing_wish;
    Ok(Report {
        text: wish.clone().unwrap_or("There is no standing wish.".into()),
        json: json!({ "standing_wish": wish }),
    })
}
