//! What `gridstep stress` is asked to do.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command, ValueHint, value_parser};

use super::folder::Folder;
use crate::cli::Failure;
use crate::cli::arguments::Help;
use crate::cli::judging::{self, Options};
use crate::runner::{Target, quote};
use crate::text::{Lang, shown, text};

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
        help.path("reference", "PATH", "A program known to be right", "정답 코드")
            .required_unless_present("problem"),
        help.path(
            "generator",
            "PATH",
            "A program that prints an input, given a seed as its argument",
            "시드를 인자로 받아 입력 하나를 출력하는 코드",
        )
        .required_unless_present("problem"),
        help.path(
            "validator",
            "PATH",
            "A program that exits with 0 on a valid input, so that inputs can be cut",
            "올바른 입력이면 0으로 끝나는 코드. 반례를 더 줄이는 데 씁니다",
        ),
        help.path(
            "problem",
            "DIR",
            "Take all these from a folder in testcase.ac's layout",
            "testcase.ac 형식의 문제 폴더에서 이 코드들과 테스트를 가져옵니다",
        ),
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
    /// These three take the place of the folder's.
    reference: Option<PathBuf>,
    generator: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    problem: Option<PathBuf>,
    /// Empty where no problem is given.
    pub folder: Folder,
    pub tolerance: Option<f64>,
    pub options: Options,
}

impl Arguments {
    pub fn parse(matches: &ArgMatches) -> Result<Self, Failure> {
        let file = |name| {
            let existing = |path: &PathBuf| {
                path.metadata()
                    .map(|_| path.clone())
                    .map_err(|error| Failure::unreadable(path, &error))
            };
            matches.get_one::<PathBuf>(name).map(existing).transpose()
        };
        let problem = file("problem")?;
        let mut arguments = Self {
            program: file("PATH")?.ok_or(Failure::Bug)?,
            reference: file("reference")?,
            generator: file("generator")?,
            validator: file("validator")?,
            folder: problem.as_deref().map(Folder::read).transpose()?.unwrap_or_default(),
            problem,
            tolerance: matches.get_one("tolerance").copied(),
            options: Options::parse(matches),
        };
        if let Some(problem) = &arguments.problem {
            arguments.require_enough(problem)?;
            let source =
                Target::File(arguments.program.clone()).source(None).map_err(Failure::Refused)?;
            let (seconds, mib) = arguments.folder.metadata.limits(source.language);
            arguments.options.seconds.get_or_insert(seconds);
            arguments.options.mib.get_or_insert(mib);
        }
        Ok(arguments)
    }

    fn require_enough(&self, problem: &Path) -> Result<(), Failure> {
        let (Folder { fixed, checker, metadata, .. }, name) = (&self.folder, shown(problem));
        let why = if self.reference().is_none() && fixed.iter().all(|test| test.answer.is_none()) {
            text!(
                "{name} has no reference (correct_*) in a language that gridstep runs. Give one with --reference",
                "gridstep이 실행할 수 있는 정답 코드(correct_*)가 없습니다: {name}. --reference 옵션으로 지정하세요"
            )
        } else if self.generators().is_empty() && fixed.is_empty() && !metadata.is_output_only {
            text!(
                "{name} has no generator (generator_*) and no stored input. Give one with --generator",
                "생성기(generator_*)도 저장된 입력도 없습니다: {name}. --generator 옵션으로 지정하세요"
            )
        } else if metadata.is_special && checker.is_none() && self.tolerance.is_none() {
            text!(
                "{name} allows several answers but has no checker, so a right program could be called wrong. If they differ only by rounding, add --tolerance",
                "답이 여러 개일 수 있는 문제인데 체커가 없어서 맞는 코드도 틀렸다고 나올 수 있습니다: {name}. 오차만 허용하는 문제라면 --tolerance 옵션을 붙이세요"
            )
        } else {
            return Ok(());
        };
        Err(Failure::Refused(why))
    }

    pub fn reference(&self) -> Option<&Path> {
        self.reference.as_deref().or(self.folder.reference.as_deref())
    }

    /// Without a reference, nothing could answer their inputs.
    pub fn generators(&self) -> &[PathBuf] {
        match &self.generator {
            _ if self.reference().is_none() => &[],
            Some(own) => std::slice::from_ref(own),
            None => &self.folder.generators,
        }
    }

    pub fn validator(&self) -> Option<&Path> {
        self.validator.as_deref().or(self.folder.validator.as_deref())
    }

    pub fn files(&self) -> Vec<&PathBuf> {
        let given = [&self.reference, &self.generator, &self.validator].into_iter().flatten();
        given.chain(&self.folder.files).chain([&self.program]).collect()
    }

    /// The command that runs one seed again, under the same limits.
    pub fn repeat(&self, seed: u64) -> String {
        let word = |path: &PathBuf| quote(&path.to_string_lossy());
        let paths = [
            ("problem", &self.problem),
            ("reference", &self.reference),
            ("generator", &self.generator),
            ("validator", &self.validator),
        ];
        let paths =
            paths.map(|(flag, path)| path.as_ref().map(|path| format!(" --{flag} {}", word(path))));
        let limits = [
            self.options.seconds.map(|seconds| format!(" --tle {seconds}")),
            self.options.mib.map(|mib| format!(" --mle {mib}")),
            self.tolerance.map(|tolerance| format!(" --tolerance {tolerance}")),
        ];
        let paths: String = paths.into_iter().flatten().collect();
        let limits: String = limits.into_iter().flatten().collect();
        format!("gridstep stress {}{paths} --seed {seed} --cases 1{limits}", word(&self.program))
    }
}
