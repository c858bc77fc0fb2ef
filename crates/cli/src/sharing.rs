//! `share` and `open`.

use std::path::Path;

use anyhow::{anyhow, bail};
use ivyholm_code::{CodeError, LONGEST_TEXT};
use ivyholm_townscaper::{LONGEST_FILE, Town, TownError};
use ivyholm_world::{FoundingError, Island, Keeper, Kinship, Moment, News};
use serde_json::json;

use crate::arguments::{Open, Options};
use crate::input::Source;
use crate::reports::{self, Report};
use crate::session::Session;
use crate::townscaper;

pub(crate) fn share(session: &Session, town: bool) -> Report {
    let island = &session.sea.to_share(session.island);
    let code = if town { ivyholm_code::of_town(island) } else { ivyholm_code::of_island(island, session.now()) };
    let link = ivyholm_code::link(&code, ivyholm_code::web_address());
    Report { text: format!("{code}\n{link}"), json: json!({ "code": code, "link": link }) }
}

pub(crate) fn open(options: &Options, request: &Open) -> anyhow::Result<Report> {
    let text = text(request)?;
    // The slow part comes before the home is locked.
    let mut fitting = request.townscaper.then(|| townscaper::fit(&text, request.centre)).transpose()?;
    let session = (request.adopt || request.update).then(|| Session::open(options)).transpose()?;
    let now = session.as_ref().map_or(Moment::default(), Session::now);
    let fitted = fitting.as_mut().map(|fitting| fitting.finish(now));
    let guest = fitted.as_ref().map_or_else(|| read_code(&text, now), |fitted| Ok(fitted.island.clone()))?;
    let mut report = match session {
        Some(session) if request.update => update(session, guest, request.force)?,
        Some(session) => adopt(session, guest, request.neighbour)?,
        None => reports::island(&guest, now, options.reading()),
    };
    if let Some(fitted) = &fitted {
        townscaper::tell_of(fitted, &mut report);
    }
    Ok(report)
}

fn read_code(text: &str, now: Moment) -> anyhow::Result<Island> {
    ivyholm_code::read(text, now).map_err(|error| match Town::read(text) {
        Ok(_) => anyhow!("there is no island code in this text, but a town from Townscaper. Open it with --townscaper"),
        Err(_) => error.into(),
    })
}

fn adopt(mut session: Session, guest: Island, is_neighbour: bool) -> anyhow::Result<Report> {
    let kin = session.sea.kin_of(&guest).filter(|&(_, kinship)| is_neighbour && kinship != Kinship::Own);
    let advice =
        kin.map(|(known, _)| format!(" To bring {} up to date instead, open the code with --update.", known.name));
    session.island = session.sea.adopt(guest, if is_neighbour { Keeper::Wild } else { Keeper::Player })?;
    session.save()?;
    let mut report = reports::island(session.island(), session.now(), session.reading);
    let whose = if is_neighbour { "a neighbour" } else { "one of your own" };
    report.text +=
        &format!("\n{} has joined your sea, as {whose}.{}", session.island().name, advice.unwrap_or_default());
    Ok(report)
}

fn update(mut session: Session, guest: Island, is_forced: bool) -> anyhow::Result<Report> {
    let (known, kinship) = session.sea.kin_of(&guest).ok_or(FoundingError::NoSuchNeighbour)?;
    let (name, news) = (&known.name, News::between(known, &guest));
    match kinship {
        Kinship::Own => bail!("this code was made from {name} on your own sea, which no code replaces"),
        Kinship::Older if !is_forced => {
            bail!("{name} came from a newer code than this one. To replace it all the same, add --force")
        }
        Kinship::Namesake if !is_forced => bail!(
            "{name} has this island's name, but there is no telling whether it is the same island, or which is newer. \
             To replace it, add --force"
        ),
        _ => {}
    }
    let is_current = kinship == Kinship::Same && !is_forced;
    let news = if is_current { News::default() } else { news };
    session.island = match session.sea.index_of(known.id).filter(|_| is_current) {
        Some(index) => index,
        None => session.sea.bring_up_to_date(guest)?,
    };
    session.save()?;
    let mut report = reports::island(session.island(), session.now(), session.reading);
    let [built, altered, razed, shaped] = [&news.built, &news.altered, &news.razed, &news.shaped]
        .map(|cells| cells.iter().map(|cell| cell.index()).collect::<Vec<_>>());
    report.text += &format!(
        "\n{} is up to date. Houses new: {}, changed: {}, gone: {}. Cells shaped: {}. New people: {}.",
        session.island().name,
        built.len(),
        altered.len(),
        razed.len(),
        shaped.len(),
        news.newcomers.len()
    );
    let newcomers: Vec<String> = news.newcomers.iter().map(|name| name.person()).collect();
    report.json["changes"] =
        json!({ "built": built, "altered": altered, "razed": razed, "shaped": shaped, "newcomers": newcomers });
    Ok(report)
}

/// Codes, strings and tags are ASCII, so it does not matter in which encoding the words around them are.
fn text(request: &Open) -> anyhow::Result<String> {
    let longest = if request.townscaper { LONGEST_FILE } else { LONGEST_TEXT };
    let path = Path::new(&request.text);
    let is_scape = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("scape"));
    let source = match request.text.as_encoded_bytes() {
        b"-" => Source::StandardInput,
        _ if request.townscaper && is_scape => Source::File(path),
        text => Source::Argument(text),
    };
    match source.bytes(longest)? {
        Some(bytes) => Ok(bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()),
        None if request.townscaper => Err(TownError::FileTooLarge.into()),
        None => Err(CodeError::TooLong.into()),
    }
}
