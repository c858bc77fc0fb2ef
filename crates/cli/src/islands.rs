//! `sea`, and the commands that change which islands it holds.

use anyhow::{Context, ensure};
use ivyholm_world::{Island, Keeper, Sea};
use serde_json::json;

use crate::arguments::Options;
use crate::reports::Report;
use crate::session::{Session, find};

fn lists(island: &Island) -> Vec<String> {
    island.lists.held.iter().map(ToString::to_string).collect()
}

fn removed(sea: &Sea) -> Vec<&str> {
    sea.parts().removed.iter().map(|island| island.name.as_str()).collect()
}

pub(crate) fn table(sea: &Sea) -> Report {
    let (round, turn) = (sea.parts().round, &sea.islands()[sea.turn()].name);
    let when = if sea.parts().is_open { "" } else { ", after midnight" };
    let mut lines = vec![format!("Round {round}. The turn is {turn}'s{when}."), "Timer  Land  Island".to_owned()];
    for island in sea.islands() {
        let timer = island.timer.map_or("-".into(), |timer| timer.to_string());
        lines.push(format!(
            "{timer:>5} {:>5}  {} ({})  {}",
            island.land(),
            island.name,
            island.keeper.name(),
            lists(island).join("; ")
        ));
    }
    lines.extend(
        Some(removed(sea).join(", ")).filter(|names| !names.is_empty()).map(|names| format!("Removed: {names}")),
    );
    let row = |island: &Island| json!({ "name": island.name, "keeper": island.keeper.name(), "timer": island.timer, "land": island.land(), "lists": lists(island) });
    let islands: Vec<_> = sea.islands().iter().map(row).collect();
    Report {
        text: lines.join("\n"),
        json: json!({ "round": round, "turn": turn, "open": sea.parts().is_open, "islands": islands, "removed": removed(sea) }),
    }
}

/// Changes the sea, given the index of the island to act on, and reports it as it then is.
pub(crate) fn change(
    options: &Options,
    change: impl FnOnce(&mut Sea, usize) -> anyhow::Result<()>,
) -> anyhow::Result<Report> {
    let mut session = Session::open(options)?;
    change(&mut session.sea, session.island)?;
    session.save()?;
    Ok(table(&session.sea))
}

/// Commands act on the player's own island unless told otherwise, so a wild one cannot be the current one here.
pub(crate) fn visit(sea: &mut Sea, name: &str) -> anyhow::Result<()> {
    let index = find(sea, name)?;
    ensure!(sea.islands()[index].keeper == Keeper::Player, "{name:?} is a wild island. Look at it with --island");
    sea.visit(index);
    Ok(())
}

fn find_removed(sea: &Sea, name: &str) -> anyhow::Result<usize> {
    sea.find_removed(name).with_context(|| format!("no removed island is called {name:?}. Removed: {:?}", removed(sea)))
}

pub(crate) fn restore(sea: &mut Sea, name: &str) -> anyhow::Result<()> {
    Ok(sea.bring_back(find_removed(sea, name)?).map(drop)?)
}

pub(crate) fn delete(sea: &mut Sea, name: &str) -> anyhow::Result<()> {
    let is_afloat = sea.find(name).is_some() && sea.find_removed(name).is_none();
    ensure!(!is_afloat, "{name:?} is on the sea. Only an island that has been removed can be deleted");
    sea.delete(find_removed(sea, name)?);
    Ok(())
}
