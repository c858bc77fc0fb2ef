//! JSON as text. A tree of values would cost the web page several kilobytes.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// An object whose values have yet to be read.
pub(crate) type Fields = BTreeMap<String, Box<RawValue>>;

pub(crate) fn text(text: &str) -> String {
    serde_json::to_string(text).expect("any text can be written")
}

pub(crate) fn text_or_null(maybe: Option<&str>) -> String {
    maybe.map_or("null".into(), text)
}

/// Each item is JSON already.
pub(crate) fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

/// So is each value.
pub(crate) fn object(fields: &[(&str, String)]) -> String {
    let fields: Vec<_> = fields.iter().map(|(name, value)| format!("{}:{value}", text(name))).collect();
    format!("{{{}}}", fields.join(","))
}
