//! Settings as they are stored, in the app's file and in a browser's storage alike.
//!
//! They are one JSON object. A field never changes its meaning, so those of any version can be read, and what this
//! version does not know is kept for the one that does. A new field needs nothing here. A field that is replaced needs a
//! step.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use crate::Settings;

type Fields = BTreeMap<String, Box<RawValue>>;

/// The step from each version to the next, from version 1.
const STEPS: &[fn(&mut Fields)] = &[];
/// The first settings did not name theirs.
const VERSION: &str = "version";

/// Stored settings.
pub struct SettingsFile(Fields);

fn parse<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    serde_json::from_slice(json).ok()
}

fn json(fields: &Fields) -> Vec<u8> {
    serde_json::to_vec(fields).expect("the keys are strings")
}

impl SettingsFile {
    /// Nothing in settings is precious, so what is not an object counts as an empty one.
    pub fn read(bytes: &[u8]) -> Self {
        Self::read_with(STEPS, bytes)
    }

    fn read_with(steps: &[fn(&mut Fields)], bytes: &[u8]) -> Self {
        let mut fields: Fields = parse(&ivyholm_save::as_utf8(bytes)).unwrap_or_default();
        let found = fields.get(VERSION).and_then(|version| version.get().parse().ok()).unwrap_or(1_usize);
        for step in steps.iter().skip(found.saturating_sub(1)) {
            step(&mut fields);
        }
        fields.insert(VERSION.into(), to_raw_value(&found.max(steps.len() + 1)).expect("it is a number"));
        Self(fields)
    }

    /// Each field is tried alone, so that one bad value does not cost the others.
    pub fn settings(&self) -> Settings {
        let mut good = Fields::new();
        for (name, value) in &self.0 {
            good.insert(name.clone(), value.clone());
            if parse::<Settings>(&json(&good)).is_none() {
                good.remove(name);
            }
        }
        parse(&json(&good)).unwrap_or_default()
    }

    /// What to store for these settings.
    pub fn with(&mut self, settings: Settings) -> Vec<u8> {
        let fields = serde_json::to_vec(&settings).expect("settings are plain values");
        self.0.extend(parse::<Fields>(&fields).unwrap_or_default());
        json(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn written_back(mut file: SettingsFile) -> Value {
        serde_json::from_slice(&file.with(file.settings())).unwrap()
    }

    #[test]
    fn a_bad_value_costs_only_itself() {
        let text = "\u{feff}{\r\n\"colour\": \"red\", \"muted\": true, \"quality\": \"ultra\", \"volume\": 7}\r\n";
        let wanted = Settings { muted: true, volume: 7, ..Settings::default() };
        assert_eq!(SettingsFile::read(text.as_bytes()).settings(), wanted);
        for nonsense in ["", "[1]", "{\"muted\": true", "null"] {
            assert_eq!(SettingsFile::read(nonsense.as_bytes()).settings(), Settings::default());
        }
    }

    #[test]
    fn what_a_later_version_stored_is_kept() {
        let stored = written_back(SettingsFile::read(br#"{"version": 9, "volume": 7, "walk": {"pace": 2}}"#));
        assert_eq!(
            [&stored["version"], &stored["volume"], &stored["walk"]],
            [&json!(9), &json!(7), &json!({"pace": 2})]
        );
    }

    #[test]
    fn each_step_is_taken_once_from_the_version_that_was_stored() {
        let steps: [fn(&mut Fields); 2] = [
            |fields| drop(fields.insert("volume".into(), fields["loudness"].clone())),
            |fields| drop(fields.insert("muted".into(), to_raw_value(&true).unwrap())),
        ];
        let read = |text: &str| {
            let stored = written_back(SettingsFile::read_with(&steps, text.as_bytes()));
            json!([stored["version"], stored["volume"], stored["muted"]])
        };
        assert_eq!(read(r#"{"loudness": 5}"#), json!([3, 5, true]));
        assert_eq!(read(r#"{"version": 2, "loudness": 5, "volume": 6}"#), json!([3, 6, true]));
        assert_eq!(read(r#"{"version": 3, "loudness": 5, "volume": 6}"#), json!([3, 6, false]));
    }
}
