//! Turns message keys and their arguments into words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use ivyholm_world::Age;

const INTERFACE: &str = include_str!("../locales/en/interface.ftl");
const GAME: &str = include_str!("../locales/en/game.ftl");
const RULES: &str = include_str!("../locales/en/rules.ftl");
const LORE: &str = include_str!("../locales/en/lore.ftl");
const SHELL: &str = include_str!("../locales/en/shell.ftl");

fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.to_owned()).expect("the built-in texts parse")
}

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language tag")]);
    // Isolation marks would show in a terminal. The interface isolates a player's text by itself.
    bundle.set_use_isolating(false);
    for source in [INTERFACE, GAME, RULES, LORE, SHELL] {
        bundle.add_resource(parse(source)).expect("no built-in key is used twice");
    }
    bundle
});

/// The text of a message without arguments.
pub fn plain(key: &str) -> String {
    with(key, [])
}

/// The text of a message. A missing key or argument is a bug: tests fail on it, and a player sees the key.
pub fn with<'a>(key: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
    let pattern = BUNDLE.get_message(key).and_then(|message| message.value());
    let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
    text.unwrap_or_else(|| key.to_owned())
}

/// Every label of the interface, by key.
pub fn labels() -> BTreeMap<String, String> {
    let resource = parse(INTERFACE);
    let keys = resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None });
    keys.map(|key| (key.to_owned(), plain(key))).collect()
}

/// A length of time in its largest fitting unit, such as "3 days".
pub fn duration(age: Age) -> String {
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
