//! Type-checks the app, and every crate of ours that it uses, for the platforms that this machine cannot run.

use crate::setup;
use crate::shell::run;
use crate::toolchain::Toolchain;

const TARGETS: [&str; 5] = [
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "aarch64-apple-ios",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
];

/// The `links` key of the version in `Cargo.lock`.
const RING: &str = "ring_core_0_17_14_";

/// Runs clippy for each target whose name holds one of `filters`, or for all of them.
pub(crate) fn check(filters: &[String]) -> anyhow::Result<()> {
    if let Some(filter) = filters.iter().find(|filter| !TARGETS.iter().any(|target| target.contains(*filter))) {
        anyhow::bail!("no target is called `{filter}`; there are {}", TARGETS.join(", "));
    }
    setup::app(&[setup::CHECKING_WINDOWS])?;
    let is_wanted = |target: &&str| filters.is_empty() || filters.iter().any(|filter| target.contains(filter));
    for target in TARGETS.into_iter().filter(is_wanted) {
        eprintln!("Checking for {target}.");
        let mut clippy = Toolchain::for_target(target)?.cargo("clippy");
        // With this, build scripts skip the Objective-C, Swift and Gradle steps, which need each platform's own tools.
        clippy.env("DOCS_RS", "1");
        // ring's build script needs each platform's C compiler, and is stood in for.
        clippy.args(["--config", &format!("target.{target}.{RING}.rustc-cfg=[]")]);
        run(clippy.args(["--package", "ivyholm", "--", "--deny", "warnings"]))?;
    }
    Ok(())
}
