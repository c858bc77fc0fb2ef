//! Any text, as a Townscaper string and as the inside of a file. What reads must fit, with no column unaccounted for.

#![no_main]

use ivyholm_townscaper::{Fitting, Frame, Town};
use ivyholm_world::Moment;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const TAGS: [&str; 9] = ["corners", "voxels", "C", "V", "x", "y", "count", "t", "h"];
    let piece = |&byte: &u8| match usize::from(byte) {
        tag @ 0..9 => format!("<{}>", TAGS[tag]),
        tag @ 9..18 => format!("</{}>", TAGS[tag - 9]),
        _ => char::from(byte).into(),
    };
    let file = format!("<SaveData>{}</SaveData>", bytes.iter().map(piece).collect::<String>());
    for town in [Town::read(&String::from_utf8_lossy(bytes)), Town::read(&file)].into_iter().flatten() {
        let frame = Frame::best_for(&town);
        assert!(frame.count(&town) > 0);
        // Fitting takes a thousand times as long as reading.
        if crc32fast::hash(bytes).is_multiple_of(256) {
            let fitted = Fitting::new(&town, frame).finish(Moment(0));
            assert_eq!(fitted.sources.len() + fitted.left_out.columns, town.column_count());
        }
    }
});
