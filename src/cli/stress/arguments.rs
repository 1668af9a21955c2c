//! What `gridstep stress` is asked to do.

use std::path::PathBuf;

use clap::{ArgMatches, Command, ValueHint, value_parser};

use crate::cli::Failure;
use crate::cli::arguments::Help;
use crate::cli::judging::{self, Options};
use crate::runner::quote;
use crate::text::Lang;

pub(in crate::cli) fn command(lang: Lang) -> Command {
    let help = Help(lang);
    help.command(
        "stress",
        "Compare a program with a right one, for any problem",
        "어떤 문제든 정답 코드와 비교해 반례를 찾습니다",
    )
    .args([
        help.positional("PATH", "The program to test", "확인할 코드")
            .required(true)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
        help.path("reference", "PATH", "A program known to be right", "정답 코드").required(true),
        help.path(
            "generator",
            "PATH",
            "A program that prints an input, given a seed as its argument",
            "시드를 인자로 받아 입력 하나를 출력하는 코드",
        )
        .required(true),
        judging::cases(
            help,
            "The most seeds to try [default: 300]",
            "시도할 시드의 최대 개수 [기본값: 300]",
        ),
        help.option(
            "tolerance",
            "E",
            "Let numbers differ by E, absolutely or relatively",
            "절대 오차나 상대 오차가 E 이하인 수는 맞은 것으로 봅니다",
        )
        .value_parser(help.number(0.0, 1.0)),
    ])
    .args(judging::arguments(help))
}

pub(super) struct Arguments {
    pub program: PathBuf,
    pub reference: PathBuf,
    pub generator: PathBuf,
    pub tolerance: Option<f64>,
    pub options: Options,
}

impl Arguments {
    pub fn parse(matches: &ArgMatches) -> Result<Self, Failure> {
        let file = |name| {
            let path = matches.get_one::<PathBuf>(name).ok_or(Failure::Bug)?;
            path.metadata().map(|_| path.clone()).map_err(|error| Failure::unreadable(path, &error))
        };
        Ok(Self {
            program: file("PATH")?,
            reference: file("reference")?,
            generator: file("generator")?,
            tolerance: matches.get_one("tolerance").copied(),
            options: Options::parse(matches),
        })
    }

    pub fn files(&self) -> [&PathBuf; 3] {
        [&self.program, &self.reference, &self.generator]
    }

    /// The command that runs one seed again, under the same limits.
    pub fn repeat(&self, seed: &str) -> String {
        let [program, reference, generator] =
            self.files().map(|path| quote(&path.to_string_lossy()));
        let limits = [
            self.options.seconds.map(|seconds| format!(" --tle {seconds}")),
            self.options.mib.map(|mib| format!(" --mle {mib}")),
            self.tolerance.map(|tolerance| format!(" --tolerance {tolerance}")),
        ];
        let limits: String = limits.into_iter().flatten().collect();
        format!(
            "gridstep stress {program} --reference {reference} --generator {generator} --seed {seed} --cases 1{limits}"
        )
    }
}
