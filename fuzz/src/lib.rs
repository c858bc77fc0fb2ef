//! What must hold for whatever a reader accepts. `docs/saves.md` says how to run the targets.

use ivyholm_save::{Snapshot, decode};
use ivyholm_world::{Age, Edit, Founding, Island, Keeper, Orders, Reading, Sea, Shaping, Timeline};

pub const START: Reading = Reading { unix: 1_800_000_000, offset: 0 };
/// A damaged save may hold a later reading, but no device gives one.
const YEAR_9999: i64 = 253_370_764_800;

/// Reads a body under a true checksum as each version, and plays on the sea if it is one.
pub fn read_body(body: &[u8]) {
    for version in 1..=2 {
        let header = format!("ivyholm-save {version} {:08x}\n", crc32fast::hash(body.trim_ascii()));
        if let Ok(sea) = decode(&[header.as_bytes(), body].concat()) {
            play(sea);
        }
    }
}

/// Adopts an island that came out of a code, and plays on.
pub fn adopt(island: Island) {
    let mut sea = Sea::found(&Founding { sandbank: true, neighbours: 0, ..Founding::default() }, START).unwrap();
    let index = sea.adopt(island, Keeper::Player).expect("a code's island can be adopted");
    sea.visit(index);
    play(sea);
}

/// Nothing may panic, and what the game then saves it must be able to read.
fn play(mut sea: Sea) {
    Timeline::of(&sea, sea.current()).at(0.5);
    let (now, island) = (sea.clock.now, sea.island_mut());
    island.redo();
    island.undo();
    island.undo();
    let cell = island.houses().next().or(island.grid().cell(0)).unwrap();
    let _ = island.edit(cell, Edit::Erase, now);
    let around = island.grid().near(cell, 1).to_vec();
    for &shaping in Shaping::ALL {
        let _ = island.stroke(shaping, &around, now);
    }
    island.undo();

    // A long absence is slow, and takes no other path than a short one.
    sea.clock.days_due = sea.clock.days_due.min(2);
    sea.play_days(2);
    let last = Reading { unix: sea.clock.last_reading.unwrap_or(START.unix).min(YEAR_9999), offset: 0 };
    sea.clock.read(last.after(Age::days(2)));
    sea.clock.days_due = sea.clock.days_due.min(2);
    sea.play_days(2);
    let index = sea.turn();
    let _ = sea.take_turn(index, &Orders { choice: sea.plan(index).suggestion, ..Orders::default() });
    if !sea.parts().removed.is_empty() {
        let _ = sea.bring_back(0);
    }
    let _ = sea.remove(index);
    decode(&Snapshot::of(&sea).encode()).expect("the game reads what it wrote");
}
