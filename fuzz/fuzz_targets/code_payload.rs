//! Any payload of any version, under a true checksum.

#![no_main]

use ivyholm_code::{of_island, read, seal_for_fuzzing};
use ivyholm_world::Moment;

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    if let Ok(island) = read(&seal_for_fuzzing(payload), Moment(0)) {
        let again = read(&of_island(&island, Moment(0)), Moment(0)).expect("what was opened can be shared");
        assert!(island.plots().eq(again.plots()) && island.life() == again.life());
        assert!(island.grid().cells().all(|cell| island.shape(cell) == again.shape(cell)));
        // Playing takes longer than all the rest, and most islands that open are much alike.
        if payload.len().is_multiple_of(8) {
            ivyholm_fuzz::adopt(island);
        }
    }
});
