//! Checks that a program written against a release still builds.

use anyhow::ensure;

use crate::setup::cargo_tool;
use crate::shell::{output, run, tool};

const SEMVER_CHECKS: &str = "0.51.0";
/// The commit of each release.
const RELEASES: &[&str] = &["6c24782844ebb66636ddaf7324db21f6da053f1b"];
const PROMISED: [&str; 4] = ["ivyholm-grid", "ivyholm-world", "ivyholm-code", "ivyholm-save"];

pub(crate) fn check() -> anyhow::Result<()> {
    let program = cargo_tool("cargo-semver-checks", SEMVER_CHECKS, &[], "0")?;
    for release in RELEASES {
        ensure!(
            output("git", &["cat-file", "-e", release]).is_some(),
            "the released commit {release} is not in this clone. Fetch it with `git fetch --unshallow`"
        );
        // Before 1.0 the tool would let a new minor version break anything, and the promise does not.
        let mut check = tool(&program.to_string_lossy(), &["semver-checks", "--release-type", "minor"]);
        check.args(["--baseline-rev", release, "--default-features"]);
        run(check.args(PROMISED.iter().flat_map(|package| ["--package", package])))?;
    }
    Ok(())
}
