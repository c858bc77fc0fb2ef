//! Runs the real program in a folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_ivyholm-cli");
pub(crate) const START: &str = "2027-03-01T09:00:00+01:00";
/// When the frozen sea was last saved.
pub(crate) const THEN: &str = "2027-09-22T09:00:00+02:00";
/// A value of `WGPU_BACKEND` that leaves this system without a device, and what the program then says.
pub(crate) const ABSENT_BACKEND: &str = if cfg!(target_os = "macos") { "dx12" } else { "metal" };
pub(crate) const NO_DEVICE: &str = if cfg!(target_os = "linux") { "mesa-vulkan-drivers" } else { "graphics device" };

/// A folder to work in, whose path has spaces and letters of other scripts. The sea is in its `home`.
pub(crate) struct Home(tempfile::TempDir);

pub(crate) struct Outcome {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Outcome {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.error);
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert!(self.status == 1 && self.error.contains(cause), "{cause}: status {}, {}", self.status, self.error);
        assert_eq!(self.out, "");
    }
}

impl Home {
    pub(crate) fn empty() -> Self {
        Self(tempfile::Builder::new().prefix("мой дом 家 ").tempdir().unwrap())
    }

    pub(crate) fn founded() -> Self {
        let home = Self::empty();
        home.json(START, "new --seed 1 --name Fernholm");
        home
    }

    /// The frozen home, which has no backups.
    pub(crate) fn of_version_1() -> Self {
        let home = Self::empty();
        home.put_frozen("home", "home/sea.save");
        home
    }

    /// Writes the save of a frozen home at `save`, and its pages beside it.
    pub(crate) fn put_frozen(&self, home: &str, save: &str) {
        let pages = self.path(save).with_file_name("logbook");
        fs::create_dir_all(&pages).unwrap();
        fs::copy(frozen(home).join("sea.save"), self.path(save)).unwrap();
        for page in fs::read_dir(frozen(home).join("logbook")).unwrap().map(Result::unwrap) {
            fs::copy(page.path(), pages.join(page.file_name())).unwrap();
        }
    }

    /// Gives a new sea all the kinds of thing that only version 2 can hold. It takes the first day's turn.
    pub(crate) fn furnished(self) -> Self {
        let clearing = self.json(START, "show")["clearing"].clone();
        // Cream over another colour is a discovery, for the album.
        let build = format!("build {clearing}@0:3 {clearing}@1:14 {clearing}@3");
        for line in [&build, "shape pave 1100", "shape raise 1100", "standing-wish woods", "auto"] {
            self.json(START, line);
        }
        let text = String::from_utf8(self.files("home").into_values().flatten().collect()).unwrap();
        for field in ["level", "paved", "gaps", "former", "town", "album", "tidings", "standing_wish"] {
            assert!(text.contains(&format!("\"{field}\":")), "the sea has no {field}");
        }
        self
    }

    /// The copies that were made of the sea in an older format.
    pub(crate) fn old_copies(&self) -> Vec<Vec<u8>> {
        let backups = ivyholm_save::Home::backups(&self.path("home")).into_iter();
        let copies = backups.filter(|backup| backup.occasion == ivyholm_save::Occasion::Upgrade);
        copies.map(|copy| fs::read(copy.path).unwrap()).collect()
    }

    pub(crate) fn command(&self, now: &str, line: &str) -> Command {
        self.prepare(Command::new(PROGRAM), now, line)
    }

    /// No test may meet a real key, a real service or a proxy.
    pub(crate) fn prepare(&self, mut command: Command, now: &str, line: &str) -> Command {
        for (name, _) in std::env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if upper.starts_with("ANTHROPIC_") || upper.starts_with("IVYHOLM_") || upper.ends_with("_PROXY") {
                command.env_remove(name);
            }
        }
        command.env("IVYHOLM_HOME", self.path("home")).env("IVYHOLM_NOW", now);
        command.args(line.split(' ')).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, now: &str, line: &str) -> Outcome {
        finish(&mut self.command(now, line), "")
    }

    pub(crate) fn json(&self, now: &str, line: &str) -> Value {
        self.run(now, &format!("{line} --json")).json()
    }

    pub(crate) fn cell(&self, now: &str, number: usize) -> Value {
        self.json(now, "show")["cells"]
            .as_array()
            .unwrap()
            .iter()
            .find(|cell| cell["cell"] == number)
            .cloned()
            .unwrap_or_default()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Every file in a folder and below it, with its contents.
    pub(crate) fn files(&self, folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = fs::read_dir(self.0.path().join(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
        let read = |path: PathBuf| match path.metadata().unwrap() {
            found if found.is_dir() => self.files(path),
            // Windows lets nobody read a home's lock while it is held, though there is nothing in it.
            found if found.len() == 0 => [(path, Vec::new())].into(),
            _ => [(path.clone(), fs::read(path).unwrap())].into(),
        };
        paths.flat_map(read).collect()
    }

    pub(crate) fn save(&self) -> Vec<u8> {
        fs::read(self.path("home/sea.save")).unwrap()
    }
}

pub(crate) fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen").join(name)
}

pub(crate) fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The program need not read all that it is given.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), error: text(output.stderr) }
}
