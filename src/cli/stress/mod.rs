//! `gridstep stress`: `check` for a problem that is not built in.

mod arguments;
mod helper;
mod progress;
mod rounds;

use clap::ArgMatches;

use arguments::Arguments;
pub(super) use arguments::command;
use progress::RoundBar;
use rounds::Rounds;

use super::judging::Judging;
use super::{Console, Failure, Status};
use crate::judge::{Note, Report, Suite, Usage, Verdict};
use crate::render::{Group, Judged};
use crate::runner::{Target, catch_interrupts};
use crate::text::shown;

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let arguments = Arguments::parse(matches)?;
    let judging = Judging::new(&arguments.options, console, &arguments.files())?;
    catch_interrupts();
    let helpers = format!("{}, {}", shown(&arguments.generator), shown(&arguments.reference));
    let bar = RoundBar::new(helpers, console.lang);
    let mut rounds = Rounds::new(&arguments, &bar)?;
    let target = Target::File(arguments.program.clone());
    let judge = |essential| {
        let (seed, tolerance) = (arguments.options.seed, arguments.tolerance);
        bar.clear();
        judging.judge(
            &target,
            &Suite { seed, essential, tolerance, is_fixed: true, ..Suite::default() },
        )
    };

    let mut judged = judge(rounds.next()?)?;
    let may_yet_fail =
        |judged: &Judged| judged.report.as_ref().is_ok_and(|r| !r.verdict().is_failure());
    while may_yet_fail(&judged) && !rounds.is_over() {
        let tests = rounds.next()?;
        if !tests.is_empty() {
            let later = judge(tests)?;
            judged.report = judged.report.and_then(|earlier| Ok(combine(earlier, later.report?)));
        }
    }
    if let Ok(report) = &mut judged.report {
        confirm(report, &mut rounds, &arguments)?;
    }
    judging.tell(&judged)?;
    judging.conclude(&Group::of(&[judged]))
}

/// The worse of two rounds' reports, counting the inputs of both.
fn combine(earlier: Report, later: Report) -> Report {
    let cases_run = earlier.cases_run + later.cases_run;
    let peak = [earlier.peak, later.peak].into_iter().flatten();
    let peak = peak.reduce(Usage::max);
    Report { cases_run, peak, ..if later.verdict() > earlier.verdict() { later } else { earlier } }
}

/// Checks each counterexample with the reference, and says how to get it again.
fn confirm(report: &mut Report, rounds: &mut Rounds, arguments: &Arguments) -> Result<(), Failure> {
    for finding in
        report.findings.iter_mut().filter(|finding| finding.verdict != Verdict::CompileError)
    {
        let seed = finding.origin.take().unwrap_or_default();
        let is_seeded = rounds.confirm(&finding.input, &finding.expected, &seed)?;
        report.notes.push(Note::NotShrunk { repeat: is_seeded.then(|| arguments.repeat(&seed)) });
        finding.origin = Some(format!("--seed {seed}"));
    }
    Ok(())
}
