//! Findings that the outputs kept apart, and that the runs show to be one fault.

use itertools::Itertools;

use crate::judge::{Explanation, Finding, Verdict};

pub(super) fn merge(findings: &mut Vec<Finding>) {
    // Whatever one edit cures is one fault.
    keep_first_of_each(findings, |finding| {
        finding.located.fix.as_ref().filter(|fix| fix.is_one_edit).map(|fix| fix.edits.clone())
    });
    // A loop that prints as it spins runs out of time on one input, and of room on another.
    keep_first_of_each(findings, |finding| {
        let is_open = finding.located.fix.is_none() && finding.named().is_none();
        finding.located.hang.as_ref().filter(|_| is_open).map(|hang| hang.span)
    });
    while let Some([first, second]) = with_the_same_wrong_cell(findings) {
        findings.remove(second);
        // The other had no name, so this is not the name of what their boards show.
        if let Explanation::Logic(logic) = &mut findings[first].explanation {
            logic.rename(None);
        }
    }
}

fn keep_first_of_each<K: PartialEq>(
    findings: &mut Vec<Finding>,
    key: impl Fn(&Finding) -> Option<K>,
) {
    let mut seen = Vec::new();
    findings.retain(|finding| {
        let key = key(finding);
        let is_new = key.is_none() || !seen.contains(&key);
        seen.push(key);
        is_new
    });
}

/// Two findings whose tables first go wrong in just the same way, of which the second has no name.
fn with_the_same_wrong_cell(findings: &[Finding]) -> Option<[usize; 2]> {
    let cell = |finding: &Finding| {
        let wrong = finding.located.run.as_ref()?.table.as_ref()?.wrong?;
        let is_open = finding.located.fix.is_none() && finding.verdict == Verdict::WrongAnswer;
        is_open.then_some((wrong.pos, wrong.expected, wrong.actual?, wrong.turn))
    };
    (0..findings.len()).array_combinations().find(|&[a, b]| {
        findings[b].named().is_none()
            && cell(&findings[a]).is_some_and(|it| Some(it) == cell(&findings[b]))
    })
}
