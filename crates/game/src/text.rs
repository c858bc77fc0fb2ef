//! Turns message keys and their arguments into words.

use std::collections::BTreeMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use ivyholm_world::Age;

/// Each folder of `locales/`: its language tag, and all its files as one.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// The language that has every message. A translation falls back on it.
const COMPLETE: &str = "en";
const INTERFACE: &str = include_str!("../locales/en/interface.ftl");

type Bundle = FluentBundle<FluentResource>;

static BUNDLE: LazyLock<RwLock<Bundle>> = LazyLock::new(|| RwLock::new(bundle(LOCALES, COMPLETE)));

fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.to_owned()).expect("the built-in texts parse")
}

fn bundle(locales: &[(&str, &str)], language: &str) -> Bundle {
    let mut bundle =
        FluentBundle::new_concurrent(vec![language.parse().expect("each folder is named by a language tag")]);
    // Isolation marks would show in a terminal. No player's text can override a direction: see `ivyholm_world::steers`.
    bundle.set_use_isolating(false);
    for (_, source) in locales.iter().filter(|(tag, _)| *tag == COMPLETE) {
        bundle.add_resource(parse(source)).expect("no built-in key is used twice");
    }
    for (_, source) in locales.iter().filter(|(tag, _)| *tag == language && *tag != COMPLETE) {
        bundle.add_resource_overriding(parse(source));
    }
    bundle
}

/// The first of the wanted languages that there is a folder for, with or without its region.
fn best_language<'a>(locales: &[(&'a str, &str)], wanted: &[String]) -> &'a str {
    let mut tags = wanted.iter().flat_map(|tag| [tag.as_str(), tag.split('-').next().unwrap_or_default()]);
    tags.find_map(|tag| locales.iter().find(|(other, _)| other.eq_ignore_ascii_case(tag)))
        .map_or(COMPLETE, |&(tag, _)| tag)
}

/// Goes over to the best of these languages, and returns whether that is a change.
pub(crate) fn choose_language(wanted: &[String]) -> bool {
    let language = best_language(LOCALES, wanted);
    let is_new = language != self::language();
    if is_new {
        *BUNDLE.write().unwrap_or_else(PoisonError::into_inner) = bundle(LOCALES, language);
    }
    is_new
}

fn language() -> String {
    BUNDLE.read().unwrap_or_else(PoisonError::into_inner).locales[0].to_string()
}

/// The text of a message without arguments.
pub fn plain(key: &str) -> String {
    with(key, [])
}

/// The text of a message. A missing key or argument is a bug: tests fail on it, and a player sees the key.
pub fn with<'a>(key: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
    let arguments = FluentArgs::from_iter(arguments);
    format(&BUNDLE.read().unwrap_or_else(PoisonError::into_inner), key, &arguments)
}

fn format(bundle: &Bundle, key: &str, arguments: &FluentArgs) -> String {
    let (pattern, mut errors) = (bundle.get_message(key).and_then(|message| message.value()), Vec::new());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
    arguments.iter().fold(text.unwrap_or_else(|| key.to_owned()), |text, (_, value)| without_second_stop(text, value))
}

/// A name or a cause may end a sentence by itself, and the message's own full stop then goes.
fn without_second_stop(text: String, argument: &FluentValue) -> String {
    match argument {
        FluentValue::String(words) if words.ends_with(['.', '!', '?', '…', '。']) => {
            text.replace(&format!("{words}."), words)
        }
        _ => text,
    }
}

/// Every label of the interface, by key.
pub fn labels() -> BTreeMap<String, String> {
    let mut labels = labels_in(INTERFACE);
    labels.extend([("language".to_owned(), language())]);
    labels
}

/// The labels that only the app has.
#[cfg(not(target_family = "wasm"))]
pub fn app_labels() -> BTreeMap<String, String> {
    labels_in(include_str!("../locales/en/app-interface.ftl"))
}

fn labels_in(source: &str) -> BTreeMap<String, String> {
    let resource = parse(source);
    let keys = resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None });
    let mut labels = BTreeMap::new();
    labels.extend(keys.map(|key| (key.to_owned(), plain(key))));
    labels
}

/// A length of time in its largest fitting unit, such as "3 days".
pub(crate) fn duration(age: Age) -> String {
    let units = [
        (Age::days(600), Age::days(365), "years"),
        (Age::days(400), Age::days(30), "months"),
        (Age::days(350), Age::days(365), "years"),
        (Age::days(60), Age::days(30), "months"),
        (Age::days(14), Age::days(7), "weeks"),
        (Age::hours(23), Age::days(1), "days"),
        (Age::hours(1), Age::hours(1), "hours"),
    ];
    let (_, unit, name) =
        units.into_iter().find(|&(from, ..)| age >= from).unwrap_or((Age(0), Age::minutes(1), "minutes"));
    with(&format!("duration-{name}"), [("count", ((age.0 + unit.0 / 2) / unit.0).into())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_is_chosen_by_its_folder_and_falls_back_on_english() {
        let polish = "undo = Cofnij\nduration-days = { $count ->\n [few] kilka dni\n *[other] wiele dni\n }";
        let locales = [LOCALES, &[("pl", polish)]].concat();
        let best = |tags: [&str; 2]| best_language(&locales, &tags.map(String::from));
        assert_eq!([best(["xx", "PL-pl"]), best(["en-GB", "pl"]), best(["", "xx"])], ["pl", "en", "en"]);

        let (bundle, three) = (bundle(&locales, "pl"), FluentArgs::from_iter([("count", 3)]));
        assert_eq!(
            ["undo", "duration-days", "redo"].map(|key| format(&bundle, key, &three)),
            ["Cofnij", "kilka dni", "Redo"]
        );
    }

    #[test]
    fn every_label_that_the_interface_names_is_there() {
        let (labels, mut count) = (BTreeMap::from_iter(labels().into_iter().chain(app_labels())), 0);
        let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src")];
        while let Some(path) = paths.pop() {
            paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            for rest in std::fs::read_to_string(&path).unwrap_or_default().split("label(\"").skip(1) {
                let key = rest.split('"').next().unwrap();
                assert!(labels.contains_key(key), "{key} in {}", path.display());
                count += 1;
            }
        }
        assert!(count > 50);
    }

    #[test]
    fn a_sentence_ends_once() {
        let failed = |cause: &str| with("file-failed", [("cause", cause.into())]);
        assert_eq!([failed("No room."), failed("No room")], ["The file was not saved: No room."; 2]);
        assert_eq!(with("post-next", [("island", "Westward Ho!".into())]), "Next: Westward Ho!");
    }

    #[test]
    fn every_folder_parses() {
        assert!(LOCALES.iter().all(|(tag, _)| bundle(LOCALES, tag).has_message("opening-land-0")));
    }
}
