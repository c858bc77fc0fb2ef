//! Checks the GitHub workflows.

use crate::setup::is_on_path;
use crate::shell::{run, target_folder, tool};

/// Runs actionlint, from conda-forge if need be. Debian has none, so where there is neither it only says so.
pub(crate) fn lint() -> anyhow::Result<()> {
    if is_on_path("actionlint") {
        return run(&mut tool("actionlint", &[]));
    }
    let prefix = target_folder().join("actionlint");
    let program = prefix.join("bin/actionlint");
    if !program.exists() {
        if !is_on_path("micromamba") {
            eprintln!("The workflows were not checked, because actionlint is not installed.");
            return Ok(());
        }
        run(tool("micromamba", &["create", "-y", "-q", "-c", "conda-forge", "actionlint", "-p"]).arg(&prefix))?;
    }
    run(&mut tool(&program.to_string_lossy(), &[]))
}
