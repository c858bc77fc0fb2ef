//! Any text.

#![no_main]

use ivyholm_code::{CodeError, read};
use ivyholm_world::Moment;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = read(text, Moment(0)) {
        assert!(error != CodeError::TooLong || text.len() > ivyholm_code::LONGEST_TEXT);
    }
});
