//! Brings a fresh machine to where the project builds: system packages, npm packages and the interface.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};

use crate::shell::{cargo, output, root, run, target_folder, tool};

/// How to tell, on a system without Debian's packages, whether something is there.
enum Probe {
    Program(&'static str),
    Library(&'static str),
    /// Any of several things would do, and the game says so itself if none is there.
    None,
}

/// A Debian package, and the sign of its like elsewhere.
pub(crate) struct Need(&'static str, Probe);

const BUILDING: &[Need] = &[
    Need("build-essential", Probe::Program("cc")),
    Need("pkg-config", Probe::Program("pkg-config")),
    Need("libwebkit2gtk-4.1-dev", Probe::Library("webkit2gtk-4.1")),
    Need("libgtk-3-dev", Probe::Library("gtk+-3.0")),
    Need("fonts-dejavu-core", Probe::None),
];

/// Tauri compiles the Windows program's icon even for a check.
pub(crate) const CHECKING_WINDOWS: &[Need] = &[Need("llvm", Probe::Program("llvm-rc"))];

pub(crate) const DRAWING: &[Need] = &[
    Need("mesa-vulkan-drivers", Probe::None),
    Need("libvulkan1", Probe::None),
    Need("libgl1-mesa-dri", Probe::None),
    Need("libegl1", Probe::None),
    Need("libgles2", Probe::None),
];

pub(crate) const CHECKING_SHADERS: &[Need] =
    &[Need("glslang-tools", Probe::Program("glslangValidator")), Need("spirv-tools", Probe::Program("spirv-val"))];

pub(crate) const VALIDATING: &[Need] = &[Need("vulkan-validationlayers", Probe::None)];

pub(crate) const EMULATING_ARM: &[Need] = &[
    Need("qemu-user", Probe::Program("qemu-aarch64")),
    Need("gcc-aarch64-linux-gnu", Probe::Program("aarch64-linux-gnu-gcc")),
    Need("libc6-dev-arm64-cross", Probe::None),
];

pub(crate) const FIREFOX: &[Need] = &[Need("firefox-esr", Probe::Program("firefox"))];

pub(crate) const WAYLAND: &[Need] = &[Need("weston", Probe::Program("weston"))];

pub(crate) const PACKING: &[Need] = &[Need("xz-utils", Probe::Program("xz"))];

pub(crate) const TESTING: &[Need] = &[
    Need("chromium", Probe::Program("chromium")),
    Need("xvfb", Probe::Program("Xvfb")),
    Need("openbox", Probe::Program("openbox")),
    Need("xdotool", Probe::Program("xdotool")),
    Need("imagemagick", Probe::Program("import")),
    Need("webkit2gtk-driver", Probe::Program("WebKitWebDriver")),
    Need("dbus-x11", Probe::Program("dbus-run-session")),
    Need("procps", Probe::Program("ps")),
    Need("gnome-keyring", Probe::Program("gnome-keyring-daemon")),
    Need("xclip", Probe::Program("xclip")),
];

/// All that building the app needs, and these needs besides.
pub(crate) fn app(besides: &[&[Need]]) -> anyhow::Result<()> {
    npm_packages()?;
    packages(&[&[BUILDING], besides].concat())?;
    if is_stale("ui/dist/index.html", &["ui/src", "ui/index.html", "package-lock.json"]) {
        run(&mut tool("npm", &["run", "--silent", "build"]))?;
    }
    Ok(())
}

pub(crate) fn npm_packages() -> anyhow::Result<()> {
    check_node()?;
    if is_stale("node_modules/.package-lock.json", &["package-lock.json"]) {
        eprintln!("Installing the interface's npm packages.");
        run(&mut tool("npm", &["ci", "--include=dev", "--no-audit", "--no-fund"]))?;
    }
    Ok(())
}

pub(crate) fn packages(needs: &[&[Need]]) -> anyhow::Result<()> {
    // macOS and Windows come with a webview and graphics drivers.
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let needs = needs.iter().copied().flatten();
    if !is_on_path("apt-get") || !is_on_path("dpkg-query") {
        let missing: Vec<_> = needs.filter_map(Need::lacking).collect();
        ensure!(
            missing.is_empty(),
            "install these with your system's package manager, then try again:\n{}",
            missing.join("\n")
        );
        return Ok(());
    }
    let missing: Vec<_> = needs.filter(|need| !need.is_installed_by_apt()).map(|need| need.0).collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Installing system packages with apt-get: {}", missing.join(" "));
    let is_root = output("id", &["-u"]).is_some_and(|id| id == "0");
    let apt = |arguments: &[&str]| {
        let line = [&["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "-qq"], arguments].concat();
        run(&mut if is_root { tool(line[0], &line[1..]) } else { tool("sudo", &line) })
    };
    // One broken source fails the update, and need not stop the install.
    if let Err(error) = apt(&["update"]) {
        eprintln!("xtask: {error:#}");
    }
    apt(&[&["install", "--no-install-recommends"], &missing[..]].concat())
        .with_context(|| format!("install these as root, then try again: {}", missing.join(" ")))
}

/// Builds a tool among the build output, once, and returns the program. Each runs so briefly that a quick build is worth
/// more than a quick program.
pub(crate) fn cargo_tool(name: &str, version: &str, arguments: &[&str], opt_level: &str) -> anyhow::Result<PathBuf> {
    let prefix = target_folder().join(format!("{name}-{version}"));
    let program = prefix.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    if !program.exists() {
        eprintln!("Building {name}.");
        let mut install = cargo(&["install", "--locked", name, "--version", version]);
        install.args(arguments).env("CARGO_PROFILE_RELEASE_OPT_LEVEL", opt_level);
        install.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_DEBUG", "false");
        run(install.env_remove("CARGO_TARGET_DIR").arg("--root").arg(&prefix))?;
    }
    Ok(program)
}

impl Need {
    fn is_installed_by_apt(&self) -> bool {
        let states = output("dpkg-query", &["--show", "--showformat=${db:Status-Status}\\n", self.0]);
        // Releases rename and split packages, so the thing itself counts as well as the name.
        states.is_some_and(|states| states.lines().any(|state| state == "installed"))
            || !matches!(self.1, Probe::None) && self.lacking().is_none()
    }

    fn lacking(&self) -> Option<String> {
        let what = match self.1 {
            Probe::Program(name) if !is_on_path(name) => format!("the program {name}"),
            Probe::Library(name) if output("pkg-config", &["--exists", name]).is_none() => {
                format!("the development files of {name}")
            }
            _ => return None,
        };
        Some(format!("  {what} (on Debian: {})", self.0))
    }
}

pub(crate) fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

fn check_node() -> anyhow::Result<()> {
    let found = output("node", &["--version"]).filter(|_| is_on_path("npm"));
    let numbers: Vec<u32> =
        found.iter().flat_map(|text| text.trim_start_matches('v').split('.')).flat_map(str::parse).collect();
    match numbers[..] {
        [20, (19..), ..] | [22, (13..), ..] | [(23..), ..] => Ok(()),
        _ => bail!(
            "the interface needs npm and Node 20.19, or 22.13 or later; found {}",
            found.as_deref().unwrap_or("none")
        ),
    }
}

/// Paths are from the workspace's root, unless they are whole.
pub(crate) fn is_stale(product: impl AsRef<Path>, sources: &[&str]) -> bool {
    let made = last_change(&root().join(product));
    sources.iter().any(|source| last_change(&root().join(source)) > made)
}

fn last_change(path: &Path) -> Option<SystemTime> {
    let inside = std::fs::read_dir(path).into_iter().flatten().flatten().filter_map(|entry| last_change(&entry.path()));
    inside.chain(path.metadata().and_then(|metadata| metadata.modified())).max()
}
