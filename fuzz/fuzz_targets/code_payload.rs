//! Any payload under a true checksum.

#![no_main]

use ivyholm_code::{of_island, read, seal_for_fuzzing};
use ivyholm_world::Moment;

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    if let Ok(island) = read(&seal_for_fuzzing(payload), Moment(0)) {
        let again = read(&of_island(&island, Moment(0)), Moment(0)).expect("what was opened can be shared");
        assert!(island.plots().eq(again.plots()) && island.life() == again.life());
        ivyholm_fuzz::adopt(island);
    }
});
