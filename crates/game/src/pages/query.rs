//! What a search of the logbook asks for.

use ivyholm_world::{calendar_date, folded_loosely};

use crate::text::{plain, with};

/// A post must match every one of these.
pub(super) enum Term {
    /// Letters, anywhere in a word.
    Part(String),
    /// It begins a word and is followed by no digit, so that 7 is not found in 2027.
    Number(String),
    /// A month, a day of it, and perhaps the year.
    Date(i8, i8, Option<i16>),
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The month that a word names, or begins to.
fn month(word: &str) -> Option<i8> {
    let name = |month: i8| folded_loosely(&with("month", [("month", month.into())]));
    (1..=12).find(|&month| word.len() >= 3 && name(month).starts_with(word))
}

/// It may have letters after it, as "7th" has.
fn day_of_month(word: &str) -> Option<i8> {
    word.trim_end_matches(char::is_alphabetic).parse().ok().filter(|day| (1..=31).contains(day))
}

fn iso_date(word: &str) -> Option<Term> {
    let [year, month, day] = word.split('-').collect::<Vec<_>>()[..] else { return None };
    Some(Term::Date(month.parse().ok()?, day.parse().ok()?, Some(year.parse().ok()?)))
}

pub(super) fn terms(query: &str) -> Vec<Term> {
    let (query, counters) = (folded_loosely(query), folded_loosely(&plain("search-counters")));
    let words = query.split(' ').map(|word| word.trim_matches([',', '.', '"', '·'])).filter(|word| !word.is_empty());
    let (mut words, mut terms) = (words.peekable(), Vec::new());
    while let Some(word) = words.next() {
        let pair = words.peek().and_then(|&next| {
            let date = |day, name| Some(Term::Date(month(name)?, day_of_month(day)?, None));
            let is_counted = is_number(next) && counters.split(' ').any(|counter| counter == word);
            date(word, next).or_else(|| date(next, word)).or(is_counted.then(|| Term::Number(format!("{word} {next}"))))
        });
        if pair.is_some() {
            words.next();
        }
        let alone = || if is_number(word) { Term::Number(word.into()) } else { Term::Part(word.into()) };
        terms.push(pair.or_else(|| iso_date(word)).unwrap_or_else(alone));
    }
    terms
}

impl Term {
    /// `text` has been through [`folded_loosely`], and `date` is in days since 1970.
    pub(super) fn is_in(&self, text: &str, date: i64) -> bool {
        match self {
            Self::Part(part) => text.contains(part),
            Self::Number(number) => text.match_indices(number).any(|(at, _)| {
                !text[..at].ends_with(char::is_alphanumeric) && !text[at + number.len()..].starts_with(char::is_numeric)
            }),
            &Self::Date(month, day, year) => {
                let found = calendar_date(date);
                (found.1, found.2) == (month, day) && year.is_none_or(|year| year == found.0)
            }
        }
    }
}
