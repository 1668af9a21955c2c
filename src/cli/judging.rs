//! What `check` and `stress` share: limits, running one program, and telling the result.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgMatches};

use super::arguments::Help;
use super::progress::Bar;
use super::test_files::Pair;
use super::{Console, Failure, Status};
use crate::judge::{CheckOptions, Halt, Report, Suite, Verdict, check};
use crate::render::{Judged, html, json, terminal};
use crate::runner::{Limits, ProcessRuntime, Settings, Target};
use crate::text::{shown, text};

pub(super) fn arguments(help: Help) -> [Arg; 10] {
    [
        help.switch(
            "show-fix",
            "Also show the edit that makes every input pass",
            "모든 입력을 통과하게 만드는 수정도 보여 줍니다",
        ),
        help.switch(
            "no-lines",
            "Do not follow the program's run or look for the line",
            "코드의 실행을 따라가거나 틀린 줄을 찾지 않습니다",
        ),
        help.seed(),
        help.option(
            "tle",
            "SECONDS",
            "CPU time for one input [default: 2]",
            "입력 하나의 CPU 시간 제한(초) [기본값: 2]",
        )
        .short('t')
        .value_parser(help.number(0.01, 3600.0)),
        help.option(
            "mle",
            "MIB",
            "Memory for one input [default: 512]",
            "입력 하나의 메모리 제한(MiB) [기본값: 512]",
        )
        .value_parser(help.number(16, 1_048_576u64)),
        help.option(
            "jobs",
            "N",
            "Runs at a time [default: all cores]",
            "동시에 실행할 개수 [기본값: 코어 수]",
        )
        .short('j')
        .value_parser(help.number(1, 256usize)),
        help.switch(
            "fresh",
            "Start a new process for every input",
            "입력마다 프로세스를 새로 시작합니다",
        ),
        help.path(
            "save",
            "DIR",
            "Save counterexamples as NAME.in and NAME.out",
            "반례를 NAME.in과 NAME.out으로 저장합니다",
        ),
        help.switch(
            "json",
            "Print one line of JSON for each program",
            "코드마다 JSON 한 줄을 출력합니다",
        ),
        help.path(
            "html",
            "FILE",
            "Also write the report as a page",
            "결과를 HTML 파일로도 저장합니다",
        ),
    ]
}

pub(super) fn cases(help: Help, en: &'static str, ko: &'static str) -> Arg {
    help.option("cases", "N", en, ko).value_parser(help.number(1, 1_000_000usize))
}

pub(super) fn settings(matches: &ArgMatches) -> Settings {
    let cpu = Duration::from_secs_f64(matches.get_one("tle").copied().unwrap_or(2.0));
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    Settings {
        limits: Limits::new(cpu, matches.get_one("mle").copied().unwrap_or(512)),
        jobs: matches.get_one("jobs").copied().unwrap_or_else(cores),
        may_reuse: !matches.get_flag("fresh"),
    }
}

/// Only an interruption is an error: whatever else goes wrong belongs to this one program.
pub(super) fn judge(
    target: &Target,
    suite: &Suite,
    matches: &ArgMatches,
    console: &Console,
) -> Result<Judged, Failure> {
    let file = target.name();
    let bar = Bar::new(&file, console.lang);
    let runtime = ProcessRuntime::new(target, settings(matches), &bar);
    let options = CheckOptions {
        hints: matches.try_get_one("no-hints").ok().flatten() != Some(&true),
        lines: !matches.get_flag("no-lines"),
        preview: &|report| bar.preview(&file, report),
    };
    let source = target.source(matches.try_get_one("cell").ok().flatten().copied());
    let checked =
        source.map_err(Halt::Broken).and_then(|source| check(&source, suite, &runtime, options));
    let report = match checked {
        Ok(report) => Ok(report),
        Err(Halt::Broken(why)) => Err(why),
        Err(Halt::Interrupted) => return Err(Failure::Interrupted),
    };
    let shows_fix = matches.get_flag("show-fix");
    Ok(Judged { file, problem: suite.problem, seed: suite.seed, shows_fix, report })
}

/// One program's full report. A program that could not be judged is then the command's failure.
pub(super) fn tell(
    judged: &Judged,
    matches: &ArgMatches,
    console: &Console,
) -> Result<(), Failure> {
    judged.report.as_ref().map_err(|why| Failure::Refused(why.clone()))?;
    print(
        console,
        &match matches.get_flag("json") {
            true => json::report(judged, console.lang),
            false => terminal::report(judged, terminal::Detail::Brief, console.lang),
        },
    )
}

/// A reader that has gone away must not cost the files or the exit status.
pub(super) fn print(console: &Console, painted: &str) -> Result<(), Failure> {
    match console.print(painted) {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}

/// Writes the files that were asked for, and gives the exit status.
pub(super) fn conclude(
    programs: &[Judged],
    matches: &ArgMatches,
    console: &Console,
) -> Result<Status, Failure> {
    if let Some(folder) = matches.get_one::<PathBuf>("save") {
        for program in programs {
            let findings = program.report.iter().flat_map(|report| &report.findings);
            for finding in findings.filter(|finding| finding.verdict != Verdict::CompileError) {
                let stem = program.problem.map_or("stress", |problem| problem.info().id);
                let path = shown(
                    &Pair { input: &finding.input, expected: &finding.expected }
                        .add(folder, stem)?,
                );
                console.remark(&text!("Saved {path}", "반례를 저장했습니다: {path}"));
            }
        }
    }
    if let Some(path) = matches.get_one::<PathBuf>("html") {
        console.save(path, |file| {
            Ok(file.write_all(html::report_page(programs, console.lang).as_bytes())?)
        })?;
    }
    let status = |program: &Judged| match program.report.as_ref().map(Report::verdict) {
        Ok(Verdict::Accepted) => Status::Done,
        Ok(_) => Status::NotAccepted,
        Err(_) => Status::Refused,
    };
    Ok(programs.iter().map(status).max().unwrap_or(Status::Done))
}
