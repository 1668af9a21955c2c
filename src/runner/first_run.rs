//! What a program's first run shows: whether it can do without its files, and which judge it was
//! written for.

use std::rc::Rc;

use super::inspect::FileHelp;
use super::lane::Feed;
use super::session::Needs;
use super::version::Version;
use crate::judge::{BuildError, Ending, Halt, Isolation, Limit, Outcome};

/// A version that is helped with files, if the untouched one, which did `first`, cannot do without.
pub(super) fn with_files<'a>(
    untouched: &Version<'a>,
    feed: Feed,
    first: &Outcome,
) -> Result<Option<Version<'a>>, Halt> {
    let Version { files, needs, .. } = untouched;
    // Opening /dev/stdin leaves no trace, so there only a failure says that it was not read.
    let is_unread =
        if files.names_stdin { first.ending != Ending::Finished } else { first.left_input_unread };
    let writes = needs.files.writes || files.may_write && first.stdout.is_empty();
    if files.may_read
        && is_unread
        && let Some(mut helped) = rebuilt(untouched, FileHelp { reads: true, writes })?
    {
        let with_input = run(&mut helped, Feed { file: Some(feed.stdin), ..feed }, Limit::Full)?;
        // A real file at an absolute path may hold this very input.
        if differ(&with_input, first)
            || differ(
                &with_input,
                &run(&mut helped, Feed { file: Some(""), ..feed }, Limit::Short)?,
            )
        {
            return Ok(Some(helped));
        }
    }
    match writes == needs.files.writes {
        true => Ok(None),
        false => rebuilt(untouched, FileHelp { reads: false, writes }),
    }
}

/// Whether it reads a number of cases first and prints `#1` before an answer, as SWEA wants.
pub(super) fn numbers_its_cases(
    version: &mut Version,
    feed: Feed,
    first: &Outcome,
) -> Result<bool, Halt> {
    let is_numbered = |outcome: &Outcome| outcome.stdout.split_whitespace().next() == Some("#1");
    if first.ending == Ending::Finished && !is_numbered(first) {
        return Ok(false);
    }
    let one_case = format!("1\n{}", feed.stdin);
    let outcome = run(version, version.feed(&one_case, feed.control), Limit::Short)?;
    Ok(outcome.ending == Ending::Finished && is_numbered(&outcome) && differ(&outcome, first))
}

/// `None` if our changes do not build.
fn rebuilt<'a>(version: &Version<'a>, files: FileHelp) -> Result<Option<Version<'a>>, Halt> {
    let needs = Needs { files, ..version.needs };
    match Version::with_needs(Rc::clone(&version.session), &version.source, version.style, needs) {
        Err(BuildError::Halt(halt)) => Err(halt),
        other => Ok(other.ok()),
    }
}

fn run(version: &mut Version, feed: Feed, limit: Limit) -> Result<Outcome, Halt> {
    version.run(&[feed], Isolation::Own, limit)?.pop().ok_or(Halt::Interrupted)
}

fn differ(one: &Outcome, other: &Outcome) -> bool {
    one.stdout != other.stdout || one.ending != other.ending
}
