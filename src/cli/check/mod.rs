//! `gridstep check`.

mod arguments;
mod targets;
mod watch;

use clap::ArgMatches;

use arguments::Arguments;
pub(super) use arguments::command;
use targets::Targets;

use super::judging::Judging;
use super::{Console, Failure, Status, test_files};
use crate::judge::{Note, Size, Suite};
use crate::render::{Judged, terminal};
use crate::runner::{Target, catch_interrupts};
use crate::text::printable_line;

/// The widest that a table's column of names grows.
const NAME_WIDTH: usize = 48;

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let arguments = Arguments::parse(matches)?;
    let Arguments { problem, exhaustive, ref options, .. } = arguments;
    let targets = Targets::find(&arguments)?;
    let mut reads = targets.files();
    reads.extend(arguments.tests.as_deref().map(test_files::list).transpose()?.unwrap_or_default());
    let judging = Judging::new(options, console, &reads)?;

    let mut suite = Suite::new(problem, options.seed, Size { cases: options.cases, exhaustive });
    let mut test_notes = Vec::new();
    if let Some(folder) = &arguments.tests {
        (suite.given, test_notes) = test_files::load(problem, folder)?;
    }
    catch_interrupts();
    targets.remarks.iter().for_each(|remark| console.remark(remark));
    let check = Check { judging, suite, test_notes };
    if arguments.watch {
        return watch::run(&check, &arguments);
    }
    let programs = match targets.make_a_table {
        true => check.table(&targets.programs)?,
        false => check.each(&targets.programs)?,
    };
    check.judging.conclude(&programs)
}

struct Check<'a> {
    judging: Judging<'a>,
    suite: Suite,
    /// What is wrong with the user's own tests.
    test_notes: Vec<Note>,
}

impl Check<'_> {
    fn judge(&self, target: &Target, suite: &Suite) -> Result<Judged, Failure> {
        let mut judged = self.judging.judge(target, suite)?;
        if let Ok(report) = &mut judged.report {
            report.notes.extend_from_slice(&self.test_notes);
        }
        Ok(judged)
    }

    fn each(&self, targets: &[Target]) -> Result<Vec<Judged>, Failure> {
        let told = |target| {
            let judged = self.judge(target, &self.suite)?;
            self.judging.tell(&judged).map(|()| judged)
        };
        targets.iter().map(told).collect()
    }

    /// One row a program, each as soon as it is known.
    fn table(&self, targets: &[Target]) -> Result<Vec<Judged>, Failure> {
        let (judging, lang) = (&self.judging, self.judging.console.lang);
        let widths = targets.iter().map(|target| terminal::width(&printable_line(&target.name())));
        let width = widths.max().unwrap_or(0).min(NAME_WIDTH);
        let mut programs = Vec::new();
        for target in targets {
            let judged = self.judge(target, &self.suite)?;
            match judging.options.json {
                true => judging.print_json(&judged)?,
                false => judging.print(&terminal::row(&judged, width, lang))?,
            }
            programs.push(judged);
        }
        if !judging.options.json {
            judging.print(&terminal::summary(&programs, lang))?;
            judging.print(&terminal::notes(&self.test_notes, None, lang))?;
        }
        Ok(programs)
    }
}
