//! `check --watch`: judge a file again whenever it is saved.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::{Check, targets};
use crate::cli::{Failure, Status, judging};
use crate::judge::{Finding, Report, Suite, Test};
use crate::render::Judged;
use crate::render::terminal::{DIM, GOOD, paint};
use crate::runner::{Target, is_interrupted};
use crate::text::{Text, printable_line, text};

/// Polling sees every kind of save, also an editor's rename and a change on a shared drive.
const POLL: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Watched {
    /// The contents at the last look, and at the last check.
    seen: Option<Vec<u8>>,
    checked: Option<Vec<u8>>,
    judged: Option<Judged>,
    /// The faults that are not known to be fixed. A syntax error on the way does not lose them.
    faults: Vec<Finding>,
}

pub(super) fn run(check: &Check) -> Result<Status, Failure> {
    let mut files: BTreeMap<PathBuf, Watched> = BTreeMap::new();
    while !is_interrupted() {
        let mut has_checked = false;
        // In the middle of a save there may be nothing to find.
        for target in targets::find(check.matches).map(|(targets, _)| targets).unwrap_or_default() {
            let Target::File(path) = &target else { continue };
            let contents = match std::fs::read(path) {
                Err(error) if !files.contains_key(path) => {
                    return Err(Failure::unreadable(path, &error));
                }
                contents => contents.ok(),
            };
            let file = files.entry(path.clone()).or_default();
            // A file is left alone until it has stopped changing.
            let is_settled = std::mem::replace(&mut file.seen, contents) == file.seen;
            if is_settled && file.seen.is_some() && file.seen != file.checked {
                file.checked.clone_from(&file.seen);
                check_again(check, &target, file)?;
                has_checked = true;
            }
        }
        if has_checked {
            let programs: Vec<_> = files.values().filter_map(|file| file.judged.clone()).collect();
            judging::conclude(&programs, check.matches, check.console)?;
            let waiting = Text::new(
                "Watching for changes. Ctrl-C stops.",
                "저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.",
            );
            check
                .say(&Text::same(format!("\n{}\n", paint(DIM, waiting.get(check.console.lang)))))?;
        }
        std::thread::sleep(POLL);
    }
    Err(Failure::Interrupted)
}

fn check_again(check: &Check, target: &Target, file: &mut Watched) -> Result<(), Failure> {
    let earlier =
        file.faults.iter().filter_map(|fault| Some(Rc::new(Test::of(fault.case.clone()?))));
    let given = earlier.chain(check.suite.given.iter().cloned()).collect();
    let judged = check.judge(target, &Suite { given, ..check.suite.clone() })?;
    if let Some(report) = judged.report.as_ref().ok().filter(|report| report.cases_run > 0) {
        for fault in file.faults.iter().filter(|fault| is_fixed(fault, report)) {
            let lang = check.console.lang;
            let (label, title) = (
                paint(GOOD, Text::new("Fixed", "고쳤습니다").get(lang)),
                printable_line(crate::render::wording::title(fault).get(lang)),
            );
            check.say(&text!("{label}: {title}", "{label}: {title}"))?;
        }
        file.faults.clone_from(&report.findings);
    }
    judging::tell(&judged, check.matches, check.console)?;
    file.judged = Some(judged);
    Ok(())
}

/// Its input now passes, and it has not just moved to another input.
fn is_fixed(fault: &Finding, report: &Report) -> bool {
    let passes = report
        .given_verdicts
        .get(&fault.input)
        .is_some_and(|&now| !now.is_failure() && now < fault.verdict);
    passes && report.findings.iter().all(|finding| !finding.is_like(fault))
}
