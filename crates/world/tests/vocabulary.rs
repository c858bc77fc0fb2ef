//! Saves and codes hold these names, or their places in these lists. A list may grow at its end, and only with a new
//! version of the save format, since an older game would take an unknown name for damage.

use ivyholm_world::story::{Compass, Feature};
use ivyholm_world::*;

#[test]
fn the_saved_names_are_those_of_format_1() {
    macro_rules! lines {
        ($($kind:ident),+) => { [$($kind::ALL.iter().map(|value| value.name()).collect::<Vec<_>>().join(" ")),+] };
    }
    let kinds = lines!(Change, StructureKind, Trade, Species, Effect, Author, Keeper, Compass, Feature);
    let [people, animals] = [(97 + 23, Name::person as fn(_) -> _), (53 + 7, Name::animal)]
        .map(|(count, spell)| (0..count).map(Name).map(spell).collect::<Vec<_>>().join(", "));
    let found: Vec<_> = kinds.into_iter().chain([people, animals]).collect();
    assert_eq!(found, include_str!("../../../tests/frozen/names.txt").lines().collect::<Vec<_>>());
}
