//! Words for what the world yields: posts, refusals, what a change waits for, and the rulebook.

use ivyholm_world::rules::Unmet;
use ivyholm_world::story::{Aside, Place};
use ivyholm_world::{Change, Mandatory, Optional, Orders, Post, Sea, TurnError, Variety, Waiting, calendar_date};

use crate::Card;
use crate::text::{plain, with};

/// The name of a change, a trade or a species as it stands inside a sentence.
pub(crate) fn noun(name: &str) -> String {
    plain(&format!("noun-{name}"))
}

fn subject(change: Change) -> String {
    plain(&format!("subject-{}", change.name()))
}

fn conditions<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    let mut clauses = keys.into_iter().map(|key| plain(&format!("condition-{key}"))).peekable();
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
        Waiting::Place(keys) => with("waits-place", [subject, ("conditions", conditions(keys.iter().copied()).into())]),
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
        Unmet::Condition(key) => with("illegal-condition", [subject, ("condition", conditions([key]).into())]),
        Unmet::Variety(variety) => needs(variety),
        Unmet::WrongVariety(variety) => with("illegal-variety", [subject, ("kind", noun(variety.name()).into())]),
    }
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
fn who(post: &Post) -> String {
    let is_animal = post.change.is_some_and(|choice| choice.change == Change::Animal);
    post.story.who.map(|name| if is_animal { name.animal() } else { name.person() }).unwrap_or_default()
}

fn variety(post: &Post) -> String {
    post.change.and_then(|choice| choice.variety).map(|variety| noun(variety.name())).unwrap_or_default()
}

/// A post's title.
pub fn title(post: &Post) -> String {
    if let Some(own) = &post.own_title {
        return own.clone();
    }
    let quiet = if post.story.aside == Aside::Marvel { "marvel" } else { "quiet" };
    let kind = post.change.map_or(quiet, |choice| choice.change.name());
    with(&format!("title-{kind}"), [("who", who(post).into()), ("kind", variety(post).into())])
}

/// A post's line of lore.
pub fn lore(post: &Post) -> String {
    if let Some(own) = &post.own_lore {
        return own.clone();
    }
    let story = &post.story;
    let word = |kind: &str, name: &str| plain(&format!("{kind}-{name}")).into();
    let place = match story.place {
        Place::Country(compass, feature) => with(
            "place-country",
            [("compass", word("compass", compass.name())), ("feature", word("feature", feature.name()))],
        ),
        Place::HouseOf(name) => with("place-house", [("name", name.person().into())]),
        Place::Structure(kind) => with("place-structure", [("kind", noun(kind.name()).into())]),
    };
    let kind = post.change.map_or(if story.who.is_some() { "quiet" } else { "empty" }, |choice| choice.change.name());
    let forms = [("trade", "lore-trade"), ("species", "lore-species"), ("Species", "lore-species-first")];
    let forms = forms.into_iter().filter(|_| post.change.is_some_and(|choice| choice.variety.is_some()));
    let forms = forms.map(|(argument, key)| (argument, with(key, [("kind", variety(post).into())]).into()));
    let opening = with(
        &format!("opening-{kind}-{}", story.opening),
        [("place", place.into()), ("who", who(post).into())].into_iter().chain(forms),
    );

    let (kind, arguments) = match story.aside {
        Aside::Weather => ("weather".to_owned(), vec![]),
        Aside::Marvel => ("marvel".to_owned(), vec![]),
        Aside::Remark(name) => ("remark".to_owned(), vec![("name", name.person().into())]),
        Aside::Work(name, trade) => (trade.name().to_owned(), vec![("name", name.person().into())]),
        Aside::Creature(name, species) => (species.name().to_owned(), vec![("name", name.animal().into())]),
        Aside::Recall(change, days) => {
            ("recall".to_owned(), vec![("days", days.into()), ("event", word("event", change.name()))])
        }
        Aside::Omen(change) => (format!("omen-{}", change.name()), vec![]),
    };
    with(
        "lore-line",
        [("opening", opening.into()), ("aside", with(&format!("aside-{kind}-{}", story.wording), arguments).into())],
    )
}

/// A post's Round and date.
pub fn when(post: &Post) -> String {
    let (year, month, day) = calendar_date(post.date);
    with(
        "post-when",
        [("round", post.round.into()), ("year", year.into()), ("month", month.into()), ("day", day.into())],
    )
}

/// All else that a turn did, and who goes next.
pub fn deeds(sea: &Sea, post: &Post) -> String {
    let drew = match (post.placed, post.drew.changes().1) {
        (placed, wanted) if placed >= wanted => "post-drew",
        (0, _) => "post-drew-nothing",
        _ => "post-drew-part",
    };
    let mut sentences = vec![with(drew, [("effect", post.drew.name().into())])];
    let counts = [
        ("post-meadow", post.overgrown[0]),
        ("post-trees", post.overgrown[1]),
        ("post-settlers", post.settled[0].into()),
        ("post-paths", post.settled[1].into()),
    ];
    sentences.extend(
        counts.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| with(key, [("count", count.into())])),
    );
    sentences.extend(post.optional.iter().map(|action| match *action {
        Optional::Rewrite { old, new, .. } => {
            with("post-rewrite", [("old", old.name().into()), ("new", new.name().into())])
        }
        Optional::Sail { to, gift } => {
            with("post-sail", [("island", sea.name_of(to).into()), ("gift", gift.name().into())])
        }
    }));
    sentences.push(with("post-next", [("island", sea.name_of(post.next).into())]));
    sentences.join(" ")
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
        let legal = conditions(change.rule().conditions.iter().map(|condition| condition.key));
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
