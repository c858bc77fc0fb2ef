//! Runs the benchmarks, alone or beside those of another commit.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

use crate::ratios::{medians, with_ratios};
use crate::setup;
use crate::shell::{cargo, output, root, run, target_folder, tool};

const STUDIO: &str = "ivyholm-studio";
const BUILD_STUDIO: [&str; 5] = ["build", "--release", "--locked", "--package", STUDIO];
/// The parts whose figures depend on the machine.
const TIMED_PARTS: [&str; 8] = ["memory", "start", "taps", "frames", "tiers", "people", "turns", "saves"];

/// The arguments are the studio's, and perhaps `--against COMMIT` and with it `--rounds COUNT`.
pub(crate) fn measure(arguments: &[String]) -> anyhow::Result<()> {
    let mut arguments = arguments.to_vec();
    let commit = take_option(&mut arguments, "--against")?.as_deref().map(commit_called).transpose()?;
    let rounds = take_option(&mut arguments, "--rounds")?;
    ensure!(commit.is_some() || rounds.is_none(), "`--rounds` goes with `--against`");
    let rounds: NonZeroUsize = rounds.as_deref().unwrap_or("1").parse().context("`--rounds` needs a count")?;
    setup::packages(&[setup::DRAWING])?;
    let theirs = commit.as_deref().map(studio_of).transpose()?;
    run(&mut cargo(&BUILD_STUDIO))?;
    let ours = program_in(&target_folder());
    let Some(theirs) = theirs else { return run(Command::new(ours).arg("bench").args(arguments)) };

    let (parts, options) = arguments.split_at(arguments.iter().take_while(|word| !word.starts_with('-')).count());
    let parts = if parts.is_empty() { TIMED_PARTS.map(String::from).to_vec() } else { parts.to_vec() };
    // The two take turns part by part, so that the machine's own changes of pace touch both alike.
    for part in parts {
        let report =
            |studio: &Path, errors| Command::new(studio).args(["bench", &part]).args(options).stderr(errors).output();
        let (mut own_reports, mut other_reports) = (Vec::new(), Vec::new());
        for round in 0..rounds.get() {
            let (own, other) = (report(&ours, Stdio::inherit())?, report(&theirs, Stdio::piped())?);
            ensure!(own.status.success(), "the part `{part}` ended with {}", own.status);
            if !other.status.success() && round == 0 {
                let cause = String::from_utf8_lossy(&other.stderr);
                println!("That commit cannot measure `{part}`: {}", cause.lines().next().unwrap_or_default());
            }
            own_reports.push(String::from_utf8(own.stdout)?);
            other_reports.push(String::from_utf8(other.stdout)?);
        }
        print!("{}", with_ratios(&medians(&own_reports), &medians(&other_reports)));
    }
    Ok(())
}

/// The first start and an idle minute of the optimised app, on a desktop of its own.
pub(crate) fn measure_window() -> anyhow::Result<()> {
    ensure!(cfg!(target_os = "linux"), "the window is measured on Linux only");
    setup::app(&[setup::DRAWING, setup::TESTING])?;
    // With the command line, the dependencies have the features that packaging gives them, and are compiled once.
    run(&mut cargo(&["build", "--release", "--locked", "--package", "ivyholm", "--package", "ivyholm-cli"]))?;
    let mut node = tool("dbus-run-session", &["--", "node", "tests/window.bench.js"]);
    run(node.env("IVYHOLM_PROGRAMS", target_folder().join("release")))
}

fn take_option(arguments: &mut Vec<String>, option: &str) -> anyhow::Result<Option<String>> {
    let Some(place) = arguments.iter().position(|word| word.split('=').next() == Some(option)) else {
        return Ok(None);
    };
    let joined = arguments.remove(place).split_once('=').map(|(_, value)| value.to_owned());
    let value = joined.or_else(|| (place < arguments.len()).then(|| arguments.remove(place)));
    value.map(Some).with_context(|| format!("`{option}` needs a value"))
}

fn commit_called(name: &str) -> anyhow::Result<String> {
    let commit = output("git", &["rev-parse", "--verify", "--end-of-options", &format!("{name}^{{commit}}")]);
    commit.with_context(|| format!("there is no commit `{name}` in this clone"))
}

/// Builds a commit's studio, once. A patch in `against/` adds the measures that a release lacks.
fn studio_of(commit: &str) -> anyhow::Result<PathBuf> {
    let folder = target_folder().join("against");
    let (kept, source) = (folder.join(format!("{commit}{}", std::env::consts::EXE_SUFFIX)), folder.join("source"));
    if kept.exists() {
        return Ok(kept);
    }
    // Cargo goes by file dates, so each commit needs a fresh checkout.
    let _ = std::fs::remove_dir_all(&source);
    run(tool("git", &["clone", "--quiet", "--shared", "--no-checkout", "."]).arg(&source))?;
    run(tool("git", &["checkout", "--quiet", "--detach", commit]).current_dir(&source))?;
    let patch = root().join(format!("crates/xtask/against/{commit}.patch"));
    if patch.exists() {
        run(tool("git", &["apply"]).arg(patch).current_dir(&source))?;
    }
    run(cargo(&BUILD_STUDIO).current_dir(&source).env("CARGO_TARGET_DIR", &folder))?;
    std::fs::copy(program_in(&folder), &kept)?;
    Ok(kept)
}

fn program_in(target: &Path) -> PathBuf {
    target.join(format!("release/{STUDIO}{}", std::env::consts::EXE_SUFFIX))
}
