//! Any bytes, as a whole file and as the body under a true checksum.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = ivyholm_save::decode(bytes);
    let body = bytes.iter().position(|&byte| byte == b'\n').map_or(bytes, |end| &bytes[end..]);
    ivyholm_fuzz::read_body(body);
});
