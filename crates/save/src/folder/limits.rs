//! Seas around [`LARGEST_SAVE`], which is only a few MiB in these tests.

use std::fs;

use ivyholm_world::{Founding, Logbook, Post, Reading, Sea, SeaParts};

use crate::{Home, HomeError, LARGEST_SAVE, Occasion, Snapshot, decode, import};

/// A sea of so many posts, each with so many bytes of lore.
fn sea_with(posts: usize, lore: usize) -> Sea {
    let sea = Sea::found(&Founding::default(), Reading { unix: 1_800_000_000, offset: 0 }).unwrap();
    let (sample, mut logbook) = (sea.logbook().get(0).unwrap(), Logbook::default());
    logbook.extend((0..posts as u32).map(|round| Post { round, own_lore: Some("a".repeat(lore)), ..sample.clone() }));
    Sea::from_parts(sea.clock.clone(), SeaParts { logbook, ..sea.parts().clone() }).unwrap()
}

#[test]
fn a_logbook_far_past_the_limit_is_saved_opened_exported_and_imported() {
    let (sea, folder) = (sea_with(20_000, 500), tempfile::tempdir().unwrap());
    let mut home = Home::lock(folder.path()).unwrap();
    assert_eq!(home.save(&Snapshot::of(&sea)).unwrap(), []);
    let opened = home.open().unwrap();
    assert!(!opened.from_backup && opened.set_aside_in.is_none());

    let snapshot = Snapshot::of(&opened.sea.unwrap());
    let (export, file) = (snapshot.export().unwrap().bytes, folder.path().join("export"));
    assert!(export.len() as u64 > 3 * LARGEST_SAVE);
    fs::write(&file, &export).unwrap();
    assert!(decode(&export).unwrap() == sea && import(&file).unwrap() == sea);
    home.keep_backup(Occasion::Replaced, &snapshot).unwrap();
    assert!(Home::backups(folder.path()).iter().all(|backup| import(&backup.path).unwrap() == sea));
}

#[test]
fn what_could_not_be_read_again_is_not_written() {
    let (small, folder) = (sea_with(1, 0), tempfile::tempdir().unwrap());
    let mut home = Home::lock(folder.path()).unwrap();
    home.save(&Snapshot::of(&small)).unwrap();
    let mut crowded = small.clone();
    crowded.island_mut().memory.days = vec![crowded.island().memory.days[0]; LARGEST_SAVE as usize / 16].into();
    for sea in [sea_with(1, LARGEST_SAVE as usize), crowded] {
        let snapshot = Snapshot::of(&sea);
        assert!(matches!(home.save(&snapshot), Err(HomeError::TooLarge(_))) && snapshot.export().is_err());
        assert!(matches!(home.keep_backup(Occasion::Replaced, &snapshot), Err(HomeError::TooLarge(_))));
        assert!(home.open().unwrap().sea.unwrap() == small);
    }
}

#[test]
fn days_that_pile_up_unplayed_still_make_a_save_that_opens() {
    let mut sea = sea_with(1, 0);
    for decade in 1..=6 {
        sea.clock.read(Reading { unix: 1_800_000_000 + decade * 3660 * 86_400, offset: 0 });
    }
    assert_eq!(decode(&Snapshot::of(&sea).encode()).unwrap().clock.days_due, 2 * 3660);
}
