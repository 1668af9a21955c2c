//! `gridstep check`.

mod targets;
mod watch;

use std::path::PathBuf;

use clap::{ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::arguments::{self, Help};
use super::{Console, Failure, Status, judging, test_files};
use crate::judge::{Note, Size, Suite};
use crate::render::{Judged, json, terminal};
use crate::runner::{Target, catch_interrupts};
use crate::text::{Lang, Text, printable_line};

pub(super) fn command(lang: Lang) -> Command {
    let help = Help(lang);
    help.command(
        "check",
        "Judge a program, and explain its faults",
        "코드를 채점하고 틀린 이유를 설명합니다",
    )
    .args([
        help.problem(),
        help.positional("PATH", "Programs, or folders of them", "코드 파일 또는 코드가 든 폴더")
            .action(ArgAction::Append)
            .required_unless_present("command")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::AnyPath),
        help.option(
            "command",
            "CMD",
            "Run this command in place of a file",
            "파일 대신 이 명령을 실행합니다",
        )
        .short('c')
        .conflicts_with("PATH"),
        judging::cases(
            help,
            "How many inputs to run [default: 2000]",
            "실행할 입력의 수 [기본값: 2000]",
        ),
        help.switch(
            "exhaustive",
            "Also run every small input",
            "작은 입력을 빠짐없이 함께 실행합니다",
        ),
        help.path(
            "directory",
            "DIR",
            "First run the tests in this folder",
            "이 폴더의 테스트부터 실행합니다",
        )
        .short('d'),
        help.option(
            "cell",
            "N",
            "Judge only this code cell of a notebook",
            "노트북에서 이 코드 셀만 채점합니다",
        )
        .value_parser(help.number(1, 100_000usize))
        .conflicts_with("command"),
        help.switch("no-hints", "Show only the counterexamples", "힌트 없이 반례만 보여 줍니다"),
        help.switch(
            "watch",
            "Check again whenever a file is saved",
            "파일을 저장할 때마다 다시 채점합니다",
        )
        .short('w')
        .conflicts_with("command"),
    ])
    .args(judging::arguments(help))
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let problem = arguments::problem(matches)?;
    let (targets, is_many) = targets::find(matches)?;
    let size = Size {
        cases: matches.get_one("cases").copied(),
        exhaustive: matches.get_flag("exhaustive"),
    };
    let mut suite = Suite::new(problem, arguments::seed(matches), size);
    let mut test_notes = Vec::new();
    if let Some(folder) = matches.get_one::<PathBuf>("directory") {
        (suite.given, test_notes) = test_files::load(problem, folder)?;
    }
    catch_interrupts();
    let check = Check { matches, console, suite, test_notes };
    if matches.get_flag("watch") {
        return watch::run(&check);
    }
    let programs = if is_many { check.table(&targets)? } else { check.each(&targets)? };
    judging::conclude(&programs, matches, console)
}

struct Check<'a> {
    matches: &'a ArgMatches,
    console: &'a Console,
    suite: Suite,
    /// What is wrong with the user's own tests.
    test_notes: Vec<Note>,
}

impl Check<'_> {
    fn judge(&self, target: &Target, suite: &Suite) -> Result<Judged, Failure> {
        let mut judged = judging::judge(target, suite, self.matches, self.console)?;
        if let Ok(report) = &mut judged.report {
            report.notes.extend_from_slice(&self.test_notes);
        }
        Ok(judged)
    }

    fn each(&self, targets: &[Target]) -> Result<Vec<Judged>, Failure> {
        let told = |target| {
            let judged = self.judge(target, &self.suite)?;
            judging::tell(&judged, self.matches, self.console).map(|()| judged)
        };
        targets.iter().map(told).collect()
    }

    /// One row a program, each as soon as it is known.
    fn table(&self, targets: &[Target]) -> Result<Vec<Judged>, Failure> {
        let (console, is_json) = (self.console, self.matches.get_flag("json"));
        let widest =
            targets.iter().map(|target| terminal::width(&printable_line(&target.name()))).max();
        let mut programs = Vec::new();
        for target in targets {
            let judged = self.judge(target, &self.suite)?;
            judging::print(
                console,
                &match is_json {
                    true => json::report(&judged, console.lang),
                    false => terminal::row(&judged, widest.unwrap_or(0).min(48), console.lang),
                },
            )?;
            programs.push(judged);
        }
        if !is_json {
            judging::print(
                console,
                &(terminal::summary(&programs, console.lang)
                    + &terminal::notes(&self.test_notes, None, console.lang)),
            )?;
        }
        Ok(programs)
    }

    /// Says something beside the reports, where it cannot get among lines of JSON.
    fn say(&self, message: &Text) -> Result<(), Failure> {
        if self.matches.get_flag("json") {
            self.console.remark(message);
            return Ok(());
        }
        self.console.print(&format!("{}\n", message.get(self.console.lang)))
    }
}
