//! Words for what the world yields: posts, refusals, what a change waits for, and the rulebook.

mod dates;
mod deeds;
mod people;
mod town;

use ivyholm_world::rules::Unmet;
use ivyholm_world::story::{Aside, Place, Story};
use ivyholm_world::town::{Dweller, Happening};
use ivyholm_world::{Author, Change, Ground, Mandatory, Orders, Post, Refusal, Sea, TurnError, Variety, Waiting};

pub use self::dates::when;
pub(crate) use self::dates::{date, day_and_date, day_of, days_ago};
pub use self::deeds::deeds;
pub(crate) use self::deeds::{effect, notation, optional_deeds, plain_deeds};
pub use self::people::doing;
pub use self::town::{events, exhibit, happenings, place_name, way_to_meet, wish};
pub(crate) use self::town::{festivals_riddle, heading, sentence, token_left, visitors_riddle};
use crate::Card;
use crate::text::{plain, with};

/// The name of a change, a trade or a species as it stands inside a sentence.
pub(crate) fn noun(name: &str) -> String {
    plain(&format!("noun-{name}"))
}

fn subject(change: Change) -> String {
    plain(&format!("subject-{}", change.name()))
}

fn conditions<'a>(change: Change, keys: impl IntoIterator<Item = &'a str>) -> String {
    listed(keys.into_iter().map(|key| with(&format!("condition-{key}"), [("change", change.name().into())])))
}

/// Such as "one, two and three".
pub(crate) fn listed(items: impl Iterator<Item = String>) -> String {
    let mut clauses = items.collect::<Vec<_>>().into_iter().peekable();
    let mut list = clauses.next().unwrap_or_default();
    while let Some(item) = clauses.next() {
        list = with(
            if clauses.peek().is_some() { "list-more" } else { "list-last" },
            [("list", list.into()), ("item", item.into())],
        );
    }
    list
}

/// What a change is waiting for, such as "The library waits for one more house."
pub fn waiting(change: Change, waiting: &Waiting) -> String {
    let subject = ("subject", subject(change).into());
    match waiting {
        Waiting::More(key, count) => with(&format!("waits-{key}"), [subject, ("count", (*count).into())]),
        Waiting::Place(keys) => {
            with("waits-place", [subject, ("conditions", conditions(change, keys.iter().copied()).into())])
        }
    }
}

fn needs(variety: Variety) -> String {
    with(
        "variety-needs",
        [("kind", noun(variety.name()).into()), ("need", plain(&format!("needs-{}", variety.name())).into())],
    )
}

/// Why a change is not legal.
pub fn illegal(change: Change, unmet: Unmet) -> String {
    let subject = ("subject", subject(change).into());
    match unmet {
        Unmet::Condition(key) => with("illegal-condition", [subject, ("condition", conditions(change, [key]).into())]),
        Unmet::Variety(variety) => needs(variety),
        Unmet::WrongVariety(variety) => with("illegal-variety", [subject, ("kind", noun(variety.name()).into())]),
    }
}

/// Why an edit on this ground was refused.
pub fn refused_edit(ground: Ground, refusal: Refusal) -> String {
    with(refusal.key(), [("ground", ground.name().into())])
}

/// [`refusal`], for a player who counts in days and not in Rounds.
pub(crate) fn refusal_in_days(sea: &Sea, error: &TurnError) -> String {
    match *error {
        TurnError::NotYetRolled(round) => with("turn-first-in", [("count", (round - sea.todays_round()).into())]),
        _ => refusal(sea, error),
    }
}

/// Why a standing wish was refused.
pub fn long_standing_wish() -> String {
    with("standing-wish-too-long", [("most", ivyholm_world::town::Town::LONGEST_STANDING_WISH.into())])
}

/// That a reply's title or lore was too long to be kept whole.
pub fn answer_cut() -> String {
    with("answer-cut", [("title", Orders::LONGEST_TITLE.into()), ("lore", Orders::LONGEST_LORE.into())])
}

/// Why a turn was refused.
pub fn refusal(sea: &Sea, error: &TurnError) -> String {
    match *error {
        TurnError::Taken => plain("turn-taken"),
        TurnError::NotYetRolled(round) => with("turn-not-rolled", [("round", round.into())]),
        TurnError::SameEffect => plain("turn-same-effect"),
        TurnError::OutOfOrder(first) => with("turn-out-of-order", [("island", sea.name_of(first).into())]),
        TurnError::Illegal(change, unmet) => illegal(change, unmet),
        TurnError::LongTitle => with("turn-long-title", [("most", Orders::LONGEST_TITLE.into())]),
        TurnError::LongLore => with("turn-long-lore", [("most", Orders::LONGEST_LORE.into())]),
        TurnError::BadOrder => plain("turn-bad-order"),
        TurnError::NoSuchEffect => plain("turn-no-such-effect"),
        TurnError::RewriteTooSoon(rounds) => with("turn-rewrite-too-soon", [("rounds", rounds.into())]),
        TurnError::NoBoat => plain("turn-no-boat"),
        TurnError::BadVoyage => plain("turn-bad-voyage"),
        TurnError::NoRoomForGift(gift) => with("turn-no-room", [("subject", subject(gift).into())]),
        _ => plain("turn-refused"),
    }
}

/// The name of the newcomer, or of the person whom a quiet day is about.
fn who(sea: &Sea, post: &Post) -> String {
    let is_animal = post.change.is_some_and(|choice| choice.change == Change::Animal);
    let dweller = post.story.who.map(if is_animal { Dweller::Animal } else { Dweller::Person });
    dweller.map(|dweller| dweller.called(town::island_of(sea, post))).unwrap_or_default()
}

fn variety(post: &Post) -> String {
    post.change.and_then(|choice| choice.variety).map(|variety| noun(variety.name())).unwrap_or_default()
}

/// Whether the town's news comes before the day's change. What someone chose comes first, and so does anything rare.
fn news_leads(post: &Post, news: Happening) -> bool {
    let is_rare = |change: Change| change.is_notable() && change != Change::Animal;
    let is_slight = matches!(news, Happening::Scene { .. });
    post.change.is_none_or(|choice| post.by == Author::Auto && !is_rare(choice.change) && !is_slight)
}

/// The happening that a post is named for, if it is not named for its change.
pub(crate) fn headline(sea: &Sea, post: &Post) -> Option<Happening> {
    happenings(sea, post).first().copied().filter(|&first| news_leads(post, first))
}

/// A post's title.
pub fn title(sea: &Sea, post: &Post) -> String {
    if let Some(own) = &post.own_title {
        return own.clone();
    }
    if let Some(first) = headline(sea, post) {
        return town::title_of(sea, post, first);
    }
    let quiet = if post.story.aside == Aside::Marvel { "marvel" } else { "quiet" };
    let kind = post.change.map_or(quiet, |choice| choice.change.name());
    with(&format!("title-{kind}"), [("who", who(sea, post).into()), ("kind", variety(post).into())])
}

/// A post's line of lore.
pub fn lore(sea: &Sea, post: &Post) -> String {
    if let Some(own) = &post.own_lore {
        return own.clone();
    }
    let story = &post.story;
    let word = |kind: &str, name: &str| plain(&format!("{kind}-{name}")).into();
    let place = match (sea.logbook().tidings(post).and_then(|tidings| tidings.setting), story.place) {
        (Some(named), _) => town::place_in(sea, post, named),
        (_, Place::Country(compass, feature)) => with(
            "place-country",
            [("compass", word("compass", compass.name())), ("feature", word("feature", feature.name()))],
        ),
        (_, Place::HouseOf(name)) => with("place-house", [("name", town::person_in(sea, post, name).into())]),
        (_, Place::Structure(kind)) => with("place-structure", [("kind", noun(kind.name()).into())]),
    };
    let kind = post.change.map_or(if story.who.is_some() { "quiet" } else { "empty" }, |choice| choice.change.name());
    let forms = [("trade", "lore-trade"), ("species", "lore-species"), ("Species", "lore-species-first")];
    let forms = forms.into_iter().filter(|_| post.change.is_some_and(|choice| choice.variety.is_some()));
    let forms = forms.map(|(argument, key)| (argument, with(key, [("kind", variety(post).into())]).into()));
    let mut parts: Vec<_> =
        [("place", place.into()), ("who", who(sea, post).into())].into_iter().chain(forms).collect();
    let key = match post.change.and_then(|choice| story.opening.checked_sub(Story::own_openings(choice.change))) {
        Some(shared) => {
            parts.push(("thing", with(&format!("thing-{kind}"), parts.clone()).into()));
            format!("opening-any-{shared}")
        }
        None => format!("opening-{kind}-{}", story.opening),
    };
    let opening = with(&key, parts);

    let (kind, arguments) = match story.aside {
        Aside::Weather => ("weather".to_owned(), vec![]),
        Aside::Marvel => ("marvel".to_owned(), vec![]),
        Aside::Remark(name) => ("remark".to_owned(), vec![("name", town::person_in(sea, post, name).into())]),
        Aside::Work(name, trade) => (trade.name().to_owned(), vec![("name", town::person_in(sea, post, name).into())]),
        Aside::Creature(name, species) => {
            (species.name().to_owned(), vec![("name", Dweller::Animal(name).called(town::island_of(sea, post)).into())])
        }
        Aside::Recall(change, days) => {
            ("recall".to_owned(), vec![("days", days.into()), ("event", word("event", change.name()))])
        }
        Aside::Omen(change) => (format!("omen-{}", change.name()), vec![]),
    };
    let aside = with(&format!("aside-{kind}-{}", story.wording), arguments);
    let [mut sentences, _] = town::sentences(sea, post);
    // With news to tell, a quiet day has no need of small talk.
    let is_small_talk =
        post.change.is_none() && story.who.is_some() && !matches!(story.aside, Aside::Omen(_) | Aside::Marvel);
    let line = match is_small_talk && !sentences.is_empty() {
        true => opening,
        false => with("lore-line", [("opening", opening.into()), ("aside", aside.into())]),
    };
    let leads = happenings(sea, post).first().is_some_and(|&first| news_leads(post, first));
    sentences.insert(if leads { sentences.len() } else { 0 }, line);
    sentences.join(" ")
}

/// That the clock was fast, and has gone back so many days.
pub fn clock_corrected(days: i64) -> String {
    with("clock-corrected", [("count", days.into())])
}

/// That so many posts are missing from what was shown, saved or exported.
pub fn lost_posts(count: usize) -> String {
    with("logbook-lost", [("count", count.into())])
}

/// The rulebook, made from the rules themselves.
pub fn rulebook() -> Vec<Card> {
    let section = |title: String, key: &str| Card::of_text(title, [plain(&format!("{key}-text"))]);
    let action = |tag: &str, name: &str| {
        let key = format!("action-{name}");
        section(with(tag, [("name", plain(&key).into())]), &key)
    };
    let rule = |&change: &Change| {
        let legal = conditions(change, change.rule().conditions.iter().map(|condition| condition.key));
        let text = with(
            "rulebook-rule",
            [("does", plain(&format!("does-{}", change.name())).into()), ("conditions", legal.into())],
        );
        Card::of_text(
            plain(&format!("change-{}", change.name())),
            [text].into_iter().chain(change.varieties().into_iter().map(needs)),
        )
    };
    let mut book: Vec<Card> = ["rulebook-turns", "rulebook-words"].map(|key| section(plain(key), key)).into();
    book.extend(Mandatory::ALL.iter().map(|mandatory| action("rulebook-mandatory", mandatory.name())));
    book.extend(["rewrite", "sail"].map(|name| action("rulebook-optional", name)));
    book.extend(Change::ALL.iter().map(rule));
    book
}
