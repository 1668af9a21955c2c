//! `check --watch`: judge a file again whenever it is saved.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::{Arguments, Check, Targets};
use crate::cli::{Failure, Status};
use crate::judge::{Finding, Report, Suite, Test, Verdict};
use crate::render::terminal::{BAD, DIM, GOOD, paint};
use crate::render::{Judged, wording};
use crate::runner::{Target, is_interrupted};
use crate::text::{Text, printable_line};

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

pub(super) fn run(check: &Check, arguments: &Arguments) -> Result<Status, Failure> {
    let mut files: BTreeMap<PathBuf, Watched> = BTreeMap::new();
    while !is_interrupted() {
        let mut checked = Vec::new();
        // In the middle of a save there may be nothing to find.
        for target in Targets::find(arguments).unwrap_or_default().programs {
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
                checked.push(check_again(check, &target, file)?);
            }
        }
        if !checked.is_empty() {
            let programs: Vec<_> = files.values().filter_map(|file| file.judged.clone()).collect();
            check.judging.conclude(&programs)?;
            // A report can be taller than the window, so what was learned comes again after it.
            let waiting = Text::new(
                "Watching for changes. Ctrl-C stops.",
                "저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.",
            );
            let waiting = paint(DIM, waiting.get(check.judging.console.lang));
            say(check, &format!("\n{}{waiting}\n", checked.concat()))?;
        }
        std::thread::sleep(POLL);
    }
    Err(Failure::Interrupted)
}

/// Gives the report, and returns its gist: the faults that were fixed, and the verdict.
fn check_again(check: &Check, target: &Target, file: &mut Watched) -> Result<String, Failure> {
    let earlier =
        file.faults.iter().filter_map(|fault| Some(Rc::new(Test::of(fault.case.clone()?))));
    let given = earlier.chain(check.suite.given.iter().cloned()).collect();
    let judged = check.judge(target, &Suite { given, ..check.suite.clone() })?;
    check.judging.tell(&judged)?;
    let (mut gist, lang) = (String::new(), check.judging.console.lang);
    if let Ok(report) = &judged.report {
        if report.cases_run > 0 {
            for fault in file.faults.iter().filter(|fault| is_fixed(fault, report)) {
                let label = paint(GOOD, Text::new("Fixed", "고쳤습니다").get(lang));
                gist += &format!("{label}: {}\n", printable_line(wording::title(fault).get(lang)));
            }
            file.faults.clone_from(&report.findings);
        }
        let verdict = report.verdict();
        let verdict = paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, verdict);
        gist += &format!("{verdict}  {}\n", wording::headline(&judged.file, report).get(lang));
    }
    file.judged = Some(judged);
    Ok(gist)
}

/// Says something beside the reports, where it cannot get among lines of JSON.
fn say(check: &Check, painted: &str) -> Result<(), Failure> {
    let console = check.judging.console;
    if check.judging.options.json {
        console.remark(&Text::same(painted));
        return Ok(());
    }
    console.print(&format!("{painted}\n"))
}

/// Its input now passes, and it has not just moved to another input.
fn is_fixed(fault: &Finding, report: &Report) -> bool {
    let passes = report
        .given_verdicts
        .get(&fault.input)
        .is_some_and(|&now| !now.is_failure() && now < fault.verdict);
    passes && report.findings.iter().all(|finding| !finding.is_like(fault))
}
