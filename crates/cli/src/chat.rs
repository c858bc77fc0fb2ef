//! `plan --prompt`, `answer` and `standing-wish`: Claude's choice by way of any chat.

use anyhow::{Context, anyhow, ensure};
use ivyholm_game::{text, words};
use ivyholm_keeper::chat;
use serde_json::json;

use crate::arguments::Options;
use crate::input::standard_text;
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
    let chat::Answer { orders, is_cut } =
        chat::read(sea, index, &reply).map_err(|why| anyhow!("{why} {}", text::plain("answer-still-open")))?;
    let post = sea.take_turn(index, &orders).map_err(|error| anyhow!(words::refusal(sea, &error)))?;
    session.save()?;
    if is_cut {
        eprintln!("ivyholm-cli: {}", words::answer_cut());
    }
    Ok(posts::report(&session.sea, &post))
}

fn standard_input() -> anyhow::Result<String> {
    standard_text(chat::LONGEST_REPLY * BYTES_TO_A_CHARACTER)?
        .with_context(|| text::with("answer-too-long", [("most", chat::LONGEST_REPLY.into())]))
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
