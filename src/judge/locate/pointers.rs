//! Which lines a report points at, and what it may claim of each.

use std::rc::Rc;

use itertools::Itertools;

use super::budgets::POINTERS;
use super::fixing::Fixes;
use super::{Claim, Comparison, Pointer};
use crate::judge::{Finding, Verdict};
use crate::source::{Source, Span};

/// The lines that lead to each run's wrong step, the likeliest of each run first.
pub(super) fn suspects(runs: &[Rc<Comparison>]) -> Vec<(usize, Span)> {
    let ranked = runs.iter().flat_map(|run| run.parting_lines().into_iter().enumerate());
    ranked.sorted_by_key(|&(rank, _)| rank).collect()
}

pub(super) fn pointers(
    source: &Source,
    findings: &[Finding],
    runs: &[Rc<Comparison>],
    fixes: Option<&Fixes>,
) -> Vec<Pointer> {
    let claiming = |claim| move |span| Pointer { span, claim };
    let stops = findings.iter().flat_map(|finding| {
        let claim =
            if finding.verdict == Verdict::CompileError { Claim::Compile } else { Claim::Crash };
        finding.lines.iter().copied().map(claiming(claim)).enumerate()
    });
    let (innermost, callers): (Vec<_>, Vec<_>) = stops.partition(|&(depth, _)| depth == 0);
    let (partings, sources): (Vec<_>, Vec<_>) =
        suspects(runs).into_iter().partition(|&(rank, _)| rank == 0);
    let [partings, sources] = [partings, sources].map(|ranked| {
        ranked.into_iter().map(|(_, span)| claiming(Claim::Diverges)(span)).collect_vec()
    });
    let [innermost, callers] =
        [innermost, callers].map(|stops| stops.into_iter().map(|(_, stop)| stop).collect_vec());

    let line = |pointer: &Pointer| source.line_of(pointer.span);
    let mut all = Vec::new();
    if let Some(Fixes { best, is_one_edit, others, is_sole }) = fixes {
        // The edit is one kind of evidence, and what the run did is another.
        let is_seen =
            |span| innermost.iter().chain(&partings).any(|seen| line(seen) == source.line_of(span));
        let is_certain =
            *is_one_edit && *is_sole && matches!(best.spans[..], [span] if is_seen(span));
        all.extend(best.spans.iter().copied().map(claiming(if is_certain {
            Claim::Fault
        } else {
            Claim::Fixes
        })));
        all.extend(others.iter().copied().map(claiming(Claim::Fixes)));
    }
    all = itertools::chain!(all, innermost, partings).unique_by(line).collect();
    let room = if fixes.is_some() { 0 } else { POINTERS.max(all.len()) };
    let kept = all.len().max(room);
    all.into_iter()
        .chain(sources)
        .unique_by(line)
        .take(kept)
        .chain(callers)
        .unique_by(line)
        .collect()
}
