//! Files that are cut, zeroed, flipped or edited. Nothing is lost, nothing unreadable is destroyed, and the player is told.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::home::{Home, START, THEN, frozen};

const TOMORROW: &str = "2027-03-02T09:00:00+01:00";
const HARMS: [fn(&mut Vec<u8>); 5] = [
    |bytes| bytes.clear(),
    |bytes| bytes.truncate(bytes.len() / 2),
    |bytes| bytes.fill(0),
    |bytes| bytes[100..164].fill(0),
    |bytes| *bytes.iter_mut().nth_back(40).unwrap() ^= 4,
];

fn small_home() -> Home {
    static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
        let home = Home::empty();
        home.json(START, "new --seed 5 --sandbank --neighbours 1");
        let home = home.furnished();
        let inside = |(path, bytes): (PathBuf, _)| (path.strip_prefix(home.path("")).unwrap().to_owned(), bytes);
        home.files("home").into_iter().map(inside).collect()
    });
    let home = Home::empty();
    for (file, bytes) in &*FILES {
        let path = home.path("").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    home
}

fn files_of_the_sea(home: &Home) -> Vec<PathBuf> {
    let files = home.files("home").into_keys().filter(|path| !path.ends_with("lock"));
    files.map(|path| path.strip_prefix(home.path("")).unwrap().to_owned()).collect()
}

fn spoil(home: &Home, file: &str, harm: fn(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(home.path(file)).unwrap();
    harm(&mut bytes);
    fs::write(home.path(file), &bytes).unwrap();
    bytes
}

fn holds(home: &Home, bytes: &[u8]) -> bool {
    home.files("home").values().any(|kept| kept == bytes)
}

#[test]
fn harm_to_any_one_file_loses_nothing() {
    let (whole, files) = (small_home(), files_of_the_sea(&small_home()));
    whole.json(TOMORROW, "build 901:2");
    assert_eq!(files.len(), 5, "the save and its twin, a page of each, and a daily backup");
    for (file, harm) in files.iter().flat_map(|file| HARMS.map(|harm| (file.to_str().unwrap(), harm))) {
        let home = small_home();
        let spoilt = spoil(&home, file, harm);
        let outcome = home.run(TOMORROW, "build 901:2");
        assert!(outcome.status == 0 && home.save() == whole.save(), "{file}: {}", outcome.error);
        let place = if file.contains("daily") { "home/backups" } else { "home/damaged" };
        assert!(home.files(place).values().any(|kept| *kept == spoilt), "{file} was destroyed");
        assert!(file.contains("daily") || outcome.error.contains("damaged"), "{file}: nobody was told");
        assert_eq!(home.run(TOMORROW, "show").error, "", "{file} was not mended");
    }
}

#[test]
fn harm_to_any_one_file_before_a_migration_loses_nothing() {
    let with_twin = || {
        let home = Home::of_version_1();
        home.put_frozen("home", "home/backups/latest.save");
        home
    };
    let (whole, copy) = (with_twin(), fs::read(frozen("exported.save")).unwrap());
    let files = files_of_the_sea(&whole);
    whole.json(THEN, "shape pave 1100");
    assert_eq!(files.len(), 6, "the save and its twin, and two pages of each");
    for (file, &harm) in files.iter().map(|file| file.to_str().unwrap()).zip(HARMS.iter().cycle()) {
        let home = with_twin();
        let spoilt = spoil(&home, file, harm);
        let outcome = home.run(THEN, "shape pave 1100");
        assert!(outcome.status == 0 && home.save() == whole.save(), "{file}: {}", outcome.error);
        assert!(home.old_copies() == [copy.clone()], "{file}: there is no way back");
        assert!(home.files("home/damaged").values().any(|kept| *kept == spoilt), "{file} was destroyed");
        assert!(outcome.error.contains("damaged"), "{file}: nobody was told");
    }
}

#[test]
fn a_damaged_backup_is_not_cleared_out_with_the_old_ones() {
    let home = small_home();
    let spoilt = spoil(&home, "home/backups/00001-daily-day-0.save", HARMS[1]);
    let said: String = (2..=9).map(|day| home.run(&format!("2027-03-0{day}T09:00:00Z"), "sea").error).collect();
    assert!(holds(&home, &spoilt) && said.contains("00001-daily-day-0.save"), "{said}");
}

#[test]
fn when_both_copies_are_damaged_a_daily_backup_opens() {
    let home = small_home();
    home.json(TOMORROW, "build 901:2");
    let hash = home.json(TOMORROW, "show")["hash"].clone();
    let spoilt = [spoil(&home, "home/sea.save", HARMS[1]), spoil(&home, "home/backups/latest.save", HARMS[4])];
    let outcome = home.run(TOMORROW, "show --json");
    assert!(outcome.json()["hash"] == hash && outcome.error.contains("backup was opened"));
    assert!(spoilt.iter().all(|bytes| holds(&home, bytes)));
}

#[test]
fn when_all_is_damaged_all_is_kept_and_the_way_on_is_named() {
    let home = small_home();
    home.json(START, "export-sea sea.txt");
    let whole = home.save();
    let spoilt: Vec<_> =
        files_of_the_sea(&home).iter().map(|file| spoil(&home, file.to_str().unwrap(), HARMS[1])).collect();
    home.run(START, "show").assert_refused("Go on with `import-sea` or `new`");
    home.json(START, "import-sea sea.txt");
    assert!(home.save() == whole && spoilt.iter().all(|bytes| holds(&home, bytes)));
}

#[test]
fn a_newer_save_stops_every_command_and_no_file_moves() {
    for newer in ["home/sea.save", "home/backups/latest.save"] {
        let home = small_home();
        spoil(&home, "home/sea.save", HARMS[1]);
        fs::write(home.path(newer), "ivyholm-save 99 whatever").unwrap();
        let before = home.files("home");
        for line in ["show", "build 5", "new", "import-sea home/backups/00001-daily-day-0.save --replace"] {
            home.run(START, line).assert_refused("newer Ivyholm");
        }
        assert!(home.files("home") == before, "{newer}");
    }
}

#[test]
fn a_version_that_is_newer_only_by_a_flipped_bit_has_a_way_out() {
    let home = small_home();
    let whole = home.save();
    spoil(&home, "home/sea.save", |bytes| bytes["ivyholm-save ".len()] ^= 4);
    home.run(START, "show").assert_refused("move it out of its folder");
    fs::rename(home.path("home/sea.save"), home.path("elsewhere")).unwrap();
    assert!(home.run(START, "show").error.contains("backup was opened") && home.save() == whole);
}

#[test]
fn an_export_imports_after_an_editor_has_saved_it() {
    let old = small_home();
    old.json(START, "rename Ærø🌿島");
    old.json(START, "export-sea sea.txt");
    let text = fs::read_to_string(old.path("sea.txt")).unwrap();
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for (form, bytes) in [
        ("a mark and CR LF", windows.clone().into_bytes()),
        ("CR", text.replace('\n', "\r").into_bytes()),
        ("two marks", format!("\u{feff}{windows}").into_bytes()),
        ("UTF-16", utf16(&windows, u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&windows, u16::to_be_bytes)),
        ("UTF-16 without a mark", utf16(&text, u16::to_le_bytes)),
    ] {
        let new = Home::empty();
        fs::write(new.path("sea.txt"), bytes).unwrap();
        let outcome = new.run(START, "import-sea sea.txt");
        assert!(outcome.status == 0 && new.save() == old.save(), "{form}: {}", outcome.error);
    }
}

#[test]
fn a_bad_import_leaves_the_sea_alone() {
    let home = small_home();
    home.json(START, "export-sea cut.txt");
    spoil(&home, "cut.txt", HARMS[1]);
    // A sparse file of a tebibyte: reading it all would never end.
    fs::File::create(home.path("huge.txt")).unwrap().set_len(if cfg!(unix) { 1 << 40 } else { 1 << 31 }).unwrap();
    let before = home.files("home");
    for (file, cause) in
        [("cut.txt", "damaged"), ("huge.txt", "larger than 1024 MiB"), ("none.txt", "cannot read none.txt")]
    {
        home.run(START, &format!("import-sea {file} --replace")).assert_refused(cause);
    }
    assert!(home.files("home") == before);
}
