//! Finding a problem by what someone typed.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{RETOLD, all};
use crate::engine::AnyProblem;

/// Each plain name with its problem. Retellings come last, and so take their names over.
static BY_NAME: LazyLock<HashMap<String, &'static dyn AnyProblem>> = LazyLock::new(|| {
    let own = all().flat_map(|problem| names(problem).map(move |name| (name, problem)));
    let retold = RETOLD
        .iter()
        .map(Box::as_ref)
        .flat_map(|problem| problem.info().other_names.iter().map(move |&name| (name, problem)));
    own.chain(retold).map(|(name, problem)| (plain(name), problem)).collect()
});

/// The problem that answers to `name`, whatever its case and spaces, in that name's own words.
pub(crate) fn find(name: &str) -> Option<&'static dyn AnyProblem> {
    BY_NAME.get(&plain(name)).copied()
}

/// The known name that `name` is most likely a typo or a part of. Digits are never corrected:
/// 17780 is another problem than 17837, and so is 새로운 게임 than 새로운 게임 2.
pub(crate) fn suggest(name: &str) -> Option<&'static str> {
    let name = plain(name);
    let digits = |name: &str| name.matches(char::is_numeric).collect::<String>();
    let likeness = |known: &str| match plain(known) {
        known if digits(&known) != digits(&name) => 0.0,
        known if name.chars().count() > 1 && known.contains(&name) => 1.0,
        known => strsim::jaro_winkler(&known, &name),
    };
    let best = all().flat_map(names).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 0.7).then_some(best)
}

/// The problem that a file or a folder is named after: `BOJ_3190_뱀`, `주사위 굴리기 2`, `snake`.
/// An id must be the whole name, as `king` may be a person's.
pub(crate) fn named_in(name: &str) -> Option<&'static dyn AnyProblem> {
    let kind = |c: &char| (c.is_numeric(), c.is_alphabetic(), c.is_ascii());
    let runs = name.nfkc().chunk_by(kind);
    let words = runs.into_iter().filter(|((is_digit, is_letter, _), _)| *is_digit || *is_letter);
    let words = words.map(|(_, word)| word.collect::<String>()).collect_vec();
    let phrases = (1..=3).rev().flat_map(|length| words.windows(length)).map(<[_]>::concat);
    let is_title_or_number =
        |phrase: &String| !phrase.starts_with(|c: char| c.is_ascii_alphabetic());
    // A number says most: `14499 주사위 굴리기 2번째` is 14499.
    let numbers = words.iter().filter(|word| word.starts_with(char::is_numeric)).cloned();
    numbers
        .chain(phrases.filter(is_title_or_number))
        .find_map(|phrase| find(&phrase))
        .or_else(|| find(name))
}

pub(crate) fn names(problem: &dyn AnyProblem) -> impl Iterator<Item = &'static str> + use<> {
    let info = problem.info();
    std::iter::once(info.id).chain(info.other_names.iter().copied())
}

/// macOS gives Hangul decomposed into its letters.
fn plain(name: &str) -> String {
    name.nfc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}
