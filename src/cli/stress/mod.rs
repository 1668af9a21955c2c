//! `gridstep stress`: `check` for a problem that is not built in.

mod arguments;
mod checker;
mod folder;
mod helper;
mod kit;
mod progress;
mod rounds;
mod search;
mod shrink;

use clap::ArgMatches;

use arguments::Arguments;
pub(super) use arguments::command;
use checker::Checker;
use kit::{Kit, Origin};
use progress::RoundBar;
use search::Search;

use super::judging::Judging;
use super::{Console, Failure, Status};
use crate::judge::{Amend, Amending, Note, Outcome, Remembering, Report, Verdict};
use crate::render::{Group, Judged};
use crate::runner::{ProcessRuntime, Target, catch_interrupts};
use crate::text::{shown, text};

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let arguments = Arguments::parse(matches)?;
    let (options, target) = (&arguments.options, Target::File(arguments.program.clone()));
    let judging = Judging::new(options, console, &arguments.files())?;
    let source = target.source(None).map_err(Failure::Refused)?;
    for path in arguments.folder.skipped.iter().map(|path| shown(path)) {
        console.remark(&text!(
            "Skipped {path}: gridstep does not run its language",
            "지원하지 않는 언어여서 건너뜁니다: {path}"
        ));
    }
    catch_interrupts();
    let bar = RoundBar::new(target.name(), console.lang);
    let checker = kit::checker(&arguments, &bar)?;
    let mut kit = Kit::build(&arguments, checker.as_ref(), console, &bar)?;
    let by_checker = checker.as_ref().map(|checker| {
        |input: &str, outcome: &mut Outcome, purpose| checker.amend(input, outcome, purpose)
    });
    let amend = by_checker.as_ref().map(|amend| amend as Amend);
    let processes = ProcessRuntime::new(&target, options.settings(), &bar);
    let built_once = Remembering::new(&processes);
    let runtime = Amending { runtime: &built_once, amend };

    let mut search = Search::new(&mut kit, &runtime)?;
    let mut report = search.run(&source)?;
    if report.verdict().is_failure()
        && let Some(suite) = search.look_closer(&report)?
    {
        bar.clear();
        let closer =
            judging.judge_amended(&target, &suite, amend)?.report.map_err(Failure::Refused)?;
        // A failure that does not come again is still told.
        if closer.verdict().is_failure() {
            report = Report { cases_run: report.cases_run, ..closer };
        }
    }
    annotate(&mut report, &mut search, checker.as_ref())?;
    bar.clear();
    let (file, seed, shows_fix) = (target.name(), options.seed, options.show_fix);
    let judged = Judged { file, problem: None, seed, shows_fix, report: Ok(report) };
    judging.tell(&judged)?;
    judging.conclude(&Group::of(&[judged]))
}

/// Checks each counterexample with the reference or the checker, and says how to get it again.
fn annotate(
    report: &mut Report,
    search: &mut Search,
    checker: Option<&Checker>,
) -> Result<(), Failure> {
    for (at, finding) in report.findings.iter_mut().enumerate() {
        let Some(input) = search.inputs.get(&finding.input) else { continue };
        search.kit.confirm(input, &finding.expected)?;
        if let Some(checker) = checker.filter(|_| finding.verdict == Verdict::WrongAnswer) {
            let said = checker.explain(&finding.input, &finding.actual, &finding.expected)?;
            report.notes.extend(said.map(Note::Checker));
        }
        let shrunk = search.shrunk.as_ref().filter(|(text, _)| *text == finding.input);
        let repeat = match input.origin {
            Origin::Seed(seed) => {
                let again = search.kit.generate(&[seed, seed])?;
                let is_seeded = again.windows(2).all(|pair| pair[0].text == pair[1].text);
                let is_its = again.iter().all(|made| made.text == finding.input);
                // Some other input that was met while shrinking is no seed's.
                if is_seeded && !is_its && shrunk.is_none() {
                    finding.origin = None;
                    continue;
                }
                is_seeded.then(|| search.kit.arguments.repeat(seed))
            }
            Origin::File(_) if shrunk.is_none() => continue,
            Origin::File(_) => None,
        };
        match shrunk {
            Some(&(_, from)) => {
                finding.origin = None;
                report.notes.push(Note::Shrunk { from, to: finding.input.len(), repeat });
            }
            None if at == 0 => report.notes.push(Note::NotShrunk { repeat }),
            None => {}
        }
    }
    report
        .notes
        .splice(0..0, search.rounding.map(|tolerance| Note::Rounding(format!("{tolerance:e}"))));
    report.notes.append(&mut search.rounds.notes);
    Ok(())
}
