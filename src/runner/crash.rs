//! From an exit status and a long trace to a cause, and the learner's own lines.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::listing::Listing;
use super::os::Exit;
use crate::judge::{Cause, Crash, Ending};

const MOST_LINES: usize = 6;
const LONGEST_LINE: usize = 200;

const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];
const RECURSION: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack",
    "overflowed its stack",
    "stack-overflow",
];
const END_OF_INPUT: [&str; 2] = ["EOFError", "java.util.Scanner.throwFor"];
const UNDEFINED: [&str; 3] = ["runtime error:", "Assertion '", "AddressSanitizer"];

/// The line that says what went wrong, with the exception's name as its group.
static EXCEPTION: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r#"^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)*(\w*(?:Error|Exception|Iteration))(?::|$| \[)"#).ok()
});

pub(super) fn ending(exit: &Exit, stderr: &str, listing: Option<&Listing>) -> Ending {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    let status = match exit {
        Exit::Code(0) => return Ending::Finished,
        _ if mentions(&OUT_OF_MEMORY) => return Ending::OutOfMemory,
        Exit::Code(code) => format!("exit status {code}"),
        Exit::Trap => "trap".into(),
        Exit::StackOverflow => "stack overflow".into(),
        Exit::Fault(name) => name.clone(),
    };
    let cause = if *exit == Exit::StackOverflow || mentions(&RECURSION) {
        Cause::Recursion
    } else if *exit == Exit::Trap || mentions(&UNDEFINED) {
        Cause::UndefinedBehaviour
    } else if mentions(&END_OF_INPUT) && !stderr.contains("InputMismatch") {
        Cause::EndOfInput
    } else if matches!(exit, Exit::Code(_)) && stderr.trim().is_empty() {
        Cause::ExitStatus
    } else {
        Cause::Other
    };
    let exception = stderr.lines().rev().find_map(|line| {
        let could_be = ["Error", "Exception", "Iteration"].iter().any(|word| line.contains(word));
        Some((line, EXCEPTION.as_ref().filter(|_| could_be)?.captures(line)?.get(1)?.as_str()))
    });
    let kind = match exception {
        Some((_, name)) => name.to_owned(),
        None if stderr.contains("panicked at") => "panic".into(),
        None => status,
    };
    let headline = exception.map(|(line, _)| {
        line.rsplit("\" ").next().filter(|_| line.starts_with("Exception in")).unwrap_or(line)
    });
    let mut lines = listing.map(|listing| listing.mentioned(stderr)).unwrap_or_default();
    lines.truncate(MOST_LINES);
    let headline = headline.or_else(|| native_headline(stderr));
    let message = match headline {
        _ if !lines.is_empty() => headline.unwrap_or_default().to_owned(),
        Some(headline) if listing.is_some() => headline.to_owned(),
        _ => last_lines(stderr, listing),
    };
    let message =
        message.lines().map(|line| &line[..line.floor_char_boundary(LONGEST_LINE)]).join("\n");
    Ending::Crashed(Crash { kind, cause, message, lines })
}

/// The error that stderr tells of, if it points to a line of the learner's.
pub(super) fn told(stderr: &str, listing: &Listing) -> Option<Crash> {
    listing.mentioned(stderr).first()?;
    match ending(&Exit::Code(1), stderr, Some(listing)) {
        Ending::Crashed(crash) => Some(crash),
        _ => None,
    }
}

/// What a sanitizer, the C++ library or a Rust panic has to say.
fn native_headline(stderr: &str) -> Option<&str> {
    let from = |sign: &str| stderr.lines().find_map(|line| Some(&line[line.find(sign)?..]));
    let sanitizer = || from("AddressSanitizer: ")?.split(" on ").next();
    let panic = || stderr.lines().skip_while(|line| !line.contains("panicked at")).nth(1);
    ["runtime error: ", "Assertion ", "what(): "]
        .into_iter()
        .find_map(from)
        .or_else(sanitizer)
        .or_else(panic)
}

fn last_lines(stderr: &str, listing: Option<&Listing>) -> String {
    let renamed = listing.map_or_else(|| stderr.to_owned(), |listing| listing.rename(stderr));
    renamed.lines().filter(|line| !line.trim().is_empty()).tail(MOST_LINES).join("\n")
}
