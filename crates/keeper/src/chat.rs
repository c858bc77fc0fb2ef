//! The way without a key: a message to paste into any chat, and the choice in whatever comes back.

use ivyholm_game::text::{plain, with};
use ivyholm_world::Sea;

pub use crate::choice::Answer;
use crate::json::Fields;
use crate::{briefing, choice};

/// The most characters in a reply. A whole conversation fits.
pub const LONGEST_REPLY: usize = 100_000;
/// An object is looked for at so many braces. Each look may read to the end.
const MOST_BRACES: usize = 1000;

/// It shows no example, which would count as a second choice when the message is copied back with its reply.
const HOW_TO_ANSWER: &str = "Answer with one JSON object that has these fields: change (the name of a legal change), \
cell (the number of one of its places), as (one of that place's trades or species, or null), title (at most 80 \
characters) and lore (at most 500).";

/// The message for an island's coming turn.
pub fn prompt(sea: &Sea, index: usize) -> String {
    format!("{}\n\n```json\n{}\n```", briefing::instructions(HOW_TO_ANSWER), briefing::of(sea, index, &sea.plan(index)))
}

/// The one legal choice in a reply. The error is for the player.
pub fn read(sea: &Sea, index: usize, reply: &str) -> Result<Answer, String> {
    if reply.chars().nth(LONGEST_REPLY).is_some() {
        return Err(with("answer-too-long", [("most", LONGEST_REPLY.into())]));
    }
    let text = unwrapped(reply);
    let mut found = choices_in(&text);
    // Straightening can touch the lore, so it counts only for choices that were not found without it.
    let choice_of = |answer: &Result<Answer, String>| answer.as_ref().ok().map(|answer| answer.orders.choice);
    let as_they_were = found.len();
    for answer in choices_in(&straightened(&text)) {
        if !found[..as_they_were].iter().any(|other| choice_of(other) == choice_of(&answer)) {
            found.push(answer);
        }
    }
    let refused = |why: String| with("answer-illegal", [("why", why.into())]);
    match &found[..] {
        [] if text.contains("legal_changes") => Err(plain("answer-is-the-plan")),
        [] if text.contains('{') => Err(plain("answer-broken")),
        [] => Err(plain("answer-missing")),
        [only] => {
            let Answer { mut orders, is_cut } = only.clone().map_err(refused)?;
            // Chats stress words with asterisks, and the logbook is plain text.
            for words in [&mut orders.title, &mut orders.lore].into_iter().flatten() {
                words.retain(|letter| letter != '*');
            }
            choice::check(&sea.islands()[index], &orders).map(|()| Answer { orders, is_cut }).map_err(refused)
        }
        several => Err(with("answer-several", [("count", several.len().into())])),
    }
}

/// The text as one line, without the marks of a quotation. A chat may have wrapped it anywhere, even inside a string.
fn unwrapped(reply: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}');
    let words = reply
        .split(['\n', '\r'])
        .flat_map(|line| line.trim_start_matches(|letter| letter == '>' || is_gap(letter)).split(is_gap));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Undoes what editors and chats do to JSON: curled quotation marks, a comma after the last field, and escapes that
/// belong to Markdown or to a string around it. Quotation marks inside the lore stay curled.
fn straightened(text: &str) -> String {
    const QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '\''];
    let is_in_a_string = text.contains("\\\"change\\\"");
    let mut straight = String::new();
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        let (before, after) = (straight.trim_end(), text[at + letter.len_utf8()..].trim_start());
        let ends_field = |rest: &str| {
            let next = rest.trim_start().trim_start_matches(QUOTES).trim_start_matches('"');
            next.starts_with('}')
                || ["change", "cell", "as", "title", "lore"].iter().any(|name| {
                    next.strip_prefix(name).is_some_and(|rest| rest.starts_with(QUOTES) || rest.starts_with('"'))
                })
        };
        let opens = before.ends_with('{') || before.ends_with("\":") || before.ends_with(',') && ends_field(after);
        let closes = after.starts_with([':', '}']) || after.strip_prefix(',').is_some_and(ends_field);
        match letter {
            _ if QUOTES.contains(&letter) && (opens || closes) => straight.push('"'),
            ',' if after.starts_with('}') => {}
            '\\' => match letters.next().map(|(_, escaped)| escaped) {
                Some('n') if is_in_a_string => straight.push(' '),
                Some(escaped) if is_in_a_string || !"\"\\nu".contains(escaped) => straight.push(escaped),
                escaped => straight.extend(Some('\\').into_iter().chain(escaped)),
            },
            _ => straight.push(letter),
        }
    }
    straight
}

/// Each different choice, however deep in other objects it lies. The plan holds some too, and is passed over.
fn choices_in(text: &str) -> Vec<Result<Answer, String>> {
    let (mut found, mut read_to) = (Vec::new(), 0);
    for (start, _) in text.match_indices('{').take(MOST_BRACES) {
        let mut objects = serde_json::Deserializer::from_slice(&text.as_bytes()[start..]).into_iter::<Fields>();
        let Some(Ok(fields)) = (start >= read_to).then(|| objects.next()).flatten() else { continue };
        // The plan's own objects are no choices even when it has been cut short.
        let is_choice = fields.contains_key("change")
            && (fields.contains_key("cell") || fields.contains_key("title"))
            && !fields.contains_key("days_ago")
            && !text[..start].ends_with("directors_suggestion\":");
        if is_choice || fields.contains_key("legal_changes") {
            read_to = start + objects.byte_offset();
        }
        let answer = is_choice.then(|| choice::read(&fields));
        found.extend(answer.filter(|answer| !found.contains(answer)));
    }
    found
}
