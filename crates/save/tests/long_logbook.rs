//! A long logbook's older pages are left where they are until somebody asks for them, and outlast damage.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use ivyholm_save::internal::{PageStore, Unsealed};
use ivyholm_save::*;
use ivyholm_world::{Age, Edit, Founding, IslandId, Reading, Sea};

const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };
const DAYS: i64 = 1400;
const FOLDERS: [&str; 3] = ["logbook", "backups/logbook", "backups/older-pages"];

/// Its logbook has 13 pages, of which 9 are older ones.
static SEA: LazyLock<Sea> = LazyLock::new(|| {
    let mut sea = Sea::found(&Founding::default(), START).unwrap();
    sea.catch_up(START.after(Age::days(DAYS)));
    sea
});

fn saved() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    Home::lock(folder.path()).unwrap().save(&Snapshot::of(&SEA)).unwrap();
    folder
}

/// Opens a home as a command does, changes the sea and saves it.
fn play(folder: &Path, change: impl FnOnce(&mut Sea)) -> Vec<Mishap> {
    let mut home = Home::lock(folder).unwrap();
    let opened = home.open_lazily().unwrap();
    assert!(!opened.from_backup);
    let mut sea = opened.sea.unwrap();
    change(&mut sea);
    home.save(&Snapshot::of(&sea)).unwrap()
}

fn next_days(folder: &Path, days: std::ops::RangeInclusive<i64>) -> Vec<Mishap> {
    days.flat_map(|day| play(folder, |sea| sea.catch_up(START.after(Age::days(DAYS + day))))).collect()
}

/// The file of a page in each folder.
fn copies(folder: &Path, index: usize) -> [PathBuf; 3] {
    let name = &Packer::default().pack(&Snapshot::of(&SEA)).pages[index].0;
    FOLDERS.map(|pages| folder.join(pages).join(format!("{name}.json")))
}

/// A store that notes what it is asked for.
struct Watched {
    pages: BTreeMap<String, Vec<u8>>,
    asked: Mutex<Vec<String>>,
}

impl PageStore for Watched {
    fn page(&self, key: &str) -> Option<Vec<u8>> {
        self.asked.lock().unwrap().push(key.to_owned());
        self.pages.get(key).cloned()
    }
}

#[test]
fn opening_playing_and_saving_read_only_the_newest_pages() {
    let parcel = Packer::default().pack(&Snapshot::of(&SEA));
    let pages = parcel.pages.into_iter().map(|(name, page)| (name, page.unwrap())).collect();
    let store = Arc::new(Watched { pages, asked: Mutex::default() });
    let asked = || std::mem::take(&mut *store.asked.lock().unwrap()).len();
    let mut sea = Unsealed::of(parcel.save.into()).unwrap().open(store.clone()).unwrap();
    assert_eq!((store.pages.len(), asked()), (13, 4));

    sea.catch_up(START.after(Age::days(DAYS + 3)));
    assert!(sea.may_take_turn(1).is_err() && sea.logbook().posts_from(SEA.logbook().len()).count() > 0);
    let snapshot = Snapshot::of(&sea);
    let parcel = Packer::default().pack_for_own_store(&snapshot);
    assert_eq!((parcel.pages.len(), snapshot.stored_pages().len(), asked()), (4, 9, 0));

    for _ in 0..2 {
        assert_eq!(sea.logbook().get(600), SEA.logbook().get(600));
    }
    assert_eq!(asked(), 1, "a page is read once");
}

#[test]
fn a_logbook_that_is_left_on_disk_reads_as_one_in_memory() {
    let folder = saved();
    let opened = || Home::peek_lazily(folder.path()).unwrap().sea.unwrap();
    let (sea, whole) = (opened(), SEA.logbook());
    for (_, post) in whole.posts() {
        assert_eq!(sea.logbook().find(post.island, post.round), Some(post));
    }
    assert_eq!([sea.logbook().find(IslandId(0), 0), sea.logbook().find(IslandId(9), 700)], [None, None]);
    assert!(opened().logbook().posts().rev().eq(whole.posts().rev()));
    assert!(opened().logbook().posts_from(1025).eq(whole.posts().skip(1025)));
    assert!(opened().logbook().pages() == whole.pages());
    assert!(Snapshot::of(&opened()).encode() == Snapshot::of(&SEA).encode());

    let parcel = Packer::default().pack(&Snapshot::of(&opened()));
    let page = |name: &str| parcel.pages.iter().find(|(other, _)| other == name)?.1.clone();
    assert!(unpack(&parcel.save, page).unwrap() == *SEA);
}

#[test]
fn a_tap_in_a_home_looks_at_no_older_page() {
    let folder = saved();
    let older: Vec<_> = (0..9).flat_map(|index| copies(folder.path(), index)).collect();
    for file in &older {
        fs::write(file, "would be set aside, if it were read").unwrap();
    }
    let mishaps = play(folder.path(), |sea| {
        let (now, island) = (sea.clock.now, sea.island_mut());
        let house = island.houses().next().unwrap();
        island.edit(house, Edit::Erase, now).unwrap();
    });
    assert!(mishaps.is_empty() && older.iter().all(|file| file.exists()) && !folder.path().join("damaged").exists());
}

#[test]
fn an_older_page_is_read_from_its_last_good_copy_and_mended_within_days() {
    let folder = saved();
    let [first, twin, shared] = copies(folder.path(), 5);
    fs::write(&first, "garbage").unwrap();
    fs::remove_file(&twin).unwrap();
    assert!(Home::peek_lazily(folder.path()).unwrap().sea.unwrap() == *SEA);

    let mishaps = next_days(folder.path(), 1..=3);
    assert!(matches!(&mishaps[..], [Mishap::SetAside(file)] if fs::read(file).unwrap() == b"garbage"), "{mishaps:?}");
    assert!([first, twin].iter().all(|copy| fs::read(copy).unwrap() == fs::read(&shared).unwrap()));
}

#[test]
fn a_page_that_is_lost_everywhere_costs_only_its_posts() {
    let folder = saved();
    for copy in copies(folder.path(), 4) {
        fs::remove_file(copy).unwrap();
    }
    assert_eq!(play(folder.path(), |_| {}), [Mishap::LostPosts(512)]);

    let sea = Home::peek_lazily(folder.path()).unwrap().sea.unwrap();
    let kept = || SEA.logbook().posts().filter(|(number, _)| number / 512 != 4);
    assert!(sea.islands() == SEA.islands() && sea.logbook().posts().eq(kept()));
    assert!(kept().all(|(_, post)| sea.logbook().find(post.island, post.round) == Some(post)));
    next_days(folder.path(), 1..=1);
    let backup = import(&Home::backups(folder.path())[0].path).unwrap();
    assert!(backup.logbook().posts().take(kept().count()).eq(kept()), "a backup that names it can be gone back to");
    let export = Snapshot::of(&sea).export().unwrap();
    let imported = decode(&export.bytes).unwrap();
    assert!(
        export.lost_posts == 512 && imported.logbook().posts().map(|(_, post)| post).eq(kept().map(|(_, post)| post))
    );
}

#[test]
fn daily_backups_share_their_older_pages_and_open_when_all_else_is_gone() {
    let folder = saved();
    let daily = &Home::backups(folder.path())[0].path;
    assert_eq!(fs::read_to_string(daily).unwrap().lines().count(), 2 + 4);
    for pages in &FOLDERS[..2] {
        fs::remove_dir_all(folder.path().join(pages)).unwrap();
    }
    let mut home = Home::lock(folder.path()).unwrap();
    let opened = home.open_lazily().unwrap();
    assert!(opened.from_backup && opened.sea.as_ref() == Some(&*SEA));
    assert_eq!(home.save(&Snapshot::of(&opened.sea.unwrap())).unwrap(), []);
    fs::remove_dir_all(folder.path().join("backups")).unwrap();
    assert!(import(&folder.path().join("sea.save")).unwrap() == *SEA);
}

#[test]
fn shared_pages_stay_for_as_long_as_a_backup_names_them() {
    let folder = saved();
    let shared = || fs::read_dir(folder.path().join(FOLDERS[2])).unwrap().count();
    let mut home = Home::lock(folder.path()).unwrap();
    let old = home.open_lazily().unwrap().sea.unwrap();
    home.keep_backup(Occasion::Replaced, &Snapshot::of(&old)).unwrap();
    home.save(&Snapshot::of(&Sea::found(&Founding::default(), START.after(Age::days(DAYS))).unwrap())).unwrap();
    drop(home);
    next_days(folder.path(), 1..=5);
    assert!(shared() == 9 && import(&Home::backups(folder.path()).pop().unwrap().path).unwrap() == *SEA);
    next_days(folder.path(), 6..=6);
    let replaced = Home::backups(folder.path()).pop().unwrap();
    assert_eq!((shared(), replaced.occasion), (0, Occasion::Replaced));
    assert!(decode(&fs::read(replaced.path).unwrap()).unwrap() == *SEA, "a replaced sea stands alone");
}

#[test]
fn when_no_save_can_be_read_every_page_is_set_aside() {
    let folder = saved();
    for save in ["sea.save", "backups/latest.save", &format!("backups/00001-daily-day-{DAYS}.save")] {
        fs::write(folder.path().join(save), "").unwrap();
    }
    assert!(Home::lock(folder.path()).unwrap().open().unwrap().sea.is_none());
    assert_eq!(fs::read_dir(folder.path().join("damaged/1-older-pages")).unwrap().count(), 9);
}

#[test]
fn an_export_that_is_cut_between_two_pages_is_damaged() {
    let export = String::from_utf8(Snapshot::of(&SEA).encode()).unwrap();
    for lines in [2, 3, 14] {
        let cut: String = export.split_inclusive('\n').take(lines).collect();
        assert!(matches!(decode(cut.as_bytes()), Err(ReadError::Damaged(_))), "{lines}");
    }
}

#[test]
fn a_sea_that_a_program_has_opened_does_not_need_its_folder() {
    let folder = saved();
    let opened = [Home::lock(folder.path()).unwrap().open().unwrap(), Home::peek(folder.path()).unwrap()];
    let imported = import(&Home::backups(folder.path())[0].path).unwrap();
    drop(folder);
    for sea in opened.into_iter().filter_map(|opened| opened.sea).chain([imported]) {
        assert!(sea == *SEA && Snapshot::of(&sea).encode() == Snapshot::of(&SEA).encode());
    }
}

#[test]
fn a_daily_backup_that_is_copied_without_its_older_pages_says_so() {
    let (folder, elsewhere) = (saved(), tempfile::tempdir().unwrap());
    fs::copy(&Home::backups(folder.path())[0].path, elsewhere.path().join("copy")).unwrap();
    assert!(import(&elsewhere.path().join("copy")).unwrap_err().to_string().contains("`older-pages`"));
}

/// A link to itself cannot be opened, even by root.
#[test]
#[cfg(unix)]
fn an_older_page_that_the_system_will_not_hand_over_is_not_set_aside() {
    let folder = saved();
    for copy in copies(folder.path(), 5) {
        fs::remove_file(&copy).unwrap();
        std::os::unix::fs::symlink(&copy, &copy).unwrap();
    }
    assert_eq!(next_days(folder.path(), 1..=3), [Mishap::LostPosts(512)]);
    assert!(copies(folder.path(), 5).iter().all(|copy| copy.is_symlink()));
}

#[test]
fn a_logbook_folder_that_is_removed_during_play_is_written_again() {
    let folder = saved();
    let mut home = Home::lock(folder.path()).unwrap();
    let snapshot = Snapshot::of(&home.open_lazily().unwrap().sea.unwrap());
    home.save(&snapshot).unwrap();
    fs::remove_dir_all(folder.path().join(FOLDERS[0])).unwrap();
    assert_eq!(home.save(&snapshot).unwrap(), []);
    assert_eq!(fs::read_dir(folder.path().join(FOLDERS[0])).unwrap().count(), 13);
}
