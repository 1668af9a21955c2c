//! `gridstep stress`: `check` for a problem that is not built in.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::{ArgMatches, Command, ValueHint, value_parser};
use itertools::Itertools;

use super::arguments::{self, Help};
use super::console::keep_apart;
use super::progress::Bar;
use super::{Console, Failure, Status, judging};
use crate::judge::{
    BuildError, CompileError, Ending, Finding, Note, Outcome, Program, RunOptions, Suite, Test,
    Verdict,
};
use crate::render::wording;
use crate::runner::{Learner, ProcessRuntime, Progress, Settings, Target, catch_interrupts, quote};
use crate::source::Source;
use crate::text::{Lang, Text, printable, shown, text};

const DEFAULT_CASES: usize = 300;
const GENERATOR: Text = Text::new("the generator", "생성기");
const REFERENCE: Text = Text::new("the reference", "정답 코드");

pub(super) fn command(lang: Lang) -> Command {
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
            "How many seeds to try [default: 300]",
            "시도할 시드의 수 [기본값: 300]",
        ),
    ])
    .args(judging::arguments(help))
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let path = |name| matches.get_one::<PathBuf>(name).map(PathBuf::as_path).ok_or(Failure::Bug);
    let paths = [path("PATH")?, path("reference")?, path("generator")?];
    for path in paths {
        path.metadata().map_err(|error| Failure::unreadable(path, &error))?;
        matches.get_one::<PathBuf>("html").map_or(Ok(()), |page| keep_apart(page, path))?;
    }
    let (first, settings) = (arguments::seed(matches), judging::settings(matches));
    let seeds = (0..matches.get_one("cases").copied().unwrap_or(DEFAULT_CASES))
        .map(|at| first.wrapping_add(at as u64).to_string());
    catch_interrupts();

    let bar = Bar::new(&format!("{}, {}", shown(paths[2]), shown(paths[1])), console.lang);
    let mut generator = Helper::build(GENERATOR, paths[2], settings, &bar)?;
    let mut reference = Helper::build(REFERENCE, paths[1], settings, &bar)?;
    let tests = tests(&seeds.collect_vec(), &mut generator, &mut reference, &bar)?;
    bar.clear();

    let suite = Suite { seed: first, essential: tests, is_fixed: true, ..Suite::default() };
    let mut judged = judging::judge(&Target::File(paths[0].to_owned()), &suite, matches, console)?;
    if let Ok(report) = &mut judged.report {
        for finding in
            report.findings.iter_mut().filter(|finding| finding.verdict != Verdict::CompileError)
        {
            let seed = finding.origin.take().unwrap_or_default();
            reference.repeats(finding, &seed)?;
            let is_seeded =
                generator.generate(std::slice::from_ref(&seed))? == [finding.input.clone()];
            report.notes.push(Note::NotShrunk {
                repeat: is_seeded.then(|| repeat_command(paths, &seed, matches)),
            });
            finding.origin = Some(format!("--seed {seed}"));
        }
    }
    judging::tell(&judged, matches, console)?;
    judging::conclude(&[judged], matches, console)
}

/// The generator's different inputs with the reference's answers, shortest first.
fn tests(
    seeds: &[String],
    generator: &mut Helper,
    reference: &mut Helper,
    bar: &Bar,
) -> Result<Vec<Rc<Test>>, Failure> {
    bar.expect(2 * seeds.len());
    let inputs =
        generator.generate(seeds)?.into_iter().zip(seeds).unique_by(|(input, _)| input.clone());
    let inputs = inputs.sorted_by_key(|(input, _)| input.len()).collect_vec();
    if inputs.iter().all(|(input, _)| input.trim().is_empty()) {
        return Err(generator.blame(Text::new("prints nothing", "아무것도 출력하지 않습니다")));
    }
    if inputs.len() == 1 && seeds.len() > 1 {
        return Err(generator.blame(Text::new(
            "prints the same input for every seed. Seed its random numbers with its first argument",
            "시드가 달라도 항상 같은 입력을 출력합니다. 첫 번째 인자를 난수의 시드로 쓰세요",
        )));
    }
    let outcomes = reference
        .learner
        .run(&inputs.iter().map(|(input, _)| input.as_str()).collect_vec(), RunOptions::FULL)?;
    if outcomes.iter().all(|outcome| outcome.left_input_unread)
        && outcomes.iter().map(|o| &o.stdout).all_equal()
        && outcomes[0].ending == Ending::Finished
    {
        return Err(reference.blame(Text::new("never reads its input", "입력을 읽지 않습니다")));
    }
    let answers = reference.outputs(outcomes, inputs.iter().map(|&(_, seed)| seed))?;
    if answers.iter().all(|answer| answer.trim().is_empty()) {
        return Err(reference.blame(Text::new("prints nothing", "아무것도 출력하지 않습니다")));
    }
    let test = |((input, seed), expected): ((String, &String), String)| {
        Rc::new(Test { input, expected, case: None, origin: Some(seed.clone()) })
    };
    Ok(inputs.into_iter().zip(answers).map(test).collect())
}

/// The generator or the reference. What goes wrong in them is never the learner's fault.
struct Helper<'a> {
    role: Text,
    path: &'a Path,
    source: Source,
    learner: Learner<'a>,
}

impl<'a> Helper<'a> {
    fn build(
        role: Text,
        path: &'a Path,
        settings: Settings,
        bar: &'a Bar,
    ) -> Result<Self, Failure> {
        let target = Target::File(path.to_owned());
        let source = target.source(None).map_err(Failure::Refused)?;
        match ProcessRuntime::new(&target, Settings { may_reuse: false, ..settings }, bar)
            .build(&source)
        {
            Ok(learner) => Ok(Self { role, path, source, learner }),
            Err(BuildError::Compile(CompileError { log, habits, .. })) => {
                let details = [Text::same(printable(&log))].into_iter().chain(
                    habits
                        .into_iter()
                        .map(|habit| wording::note(&Note::Habit(habit), Some(&source))),
                );
                let details =
                    Text::join(&details.filter(|text| !text.en.is_empty()).collect_vec(), "\n");
                Err(blame(
                    &role,
                    path,
                    text!(
                        "cannot be built\n{details}",
                        "컴파일할 수 없습니다\n{details}",
                        details = details
                    ),
                ))
            }
            Err(BuildError::Refused(why)) => Err(Failure::Refused(why)),
            Err(BuildError::Halt(halt)) => Err(halt.into()),
        }
    }

    fn blame(&self, what: Text) -> Failure {
        blame(&self.role, self.path, what)
    }

    fn generate(&mut self, seeds: &[String]) -> Result<Vec<String>, Failure> {
        let outcomes = self.learner.run_with_arguments(seeds)?;
        self.outputs(outcomes, seeds.iter())
    }

    fn outputs<'s>(
        &self,
        outcomes: Vec<Outcome>,
        seeds: impl Iterator<Item = &'s String>,
    ) -> Result<Vec<String>, Failure> {
        let output = |(outcome, seed): (Outcome, &String)| {
            let Some(verdict) = Verdict::of_ending(&outcome.ending) else {
                return Ok(outcome.stdout.replace("\r\n", "\n"));
            };
            let trace = match &outcome.ending {
                Ending::Crashed(crash) => {
                    let lines = crash
                        .lines
                        .iter()
                        .map(|&span| wording::lines::quoted(&self.source, span).en);
                    printable(&format!(
                        " ({})\n{}\n  {}",
                        crash.kind,
                        crash.message,
                        lines.format("\n  ")
                    ))
                }
                _ => String::new(),
            };
            let trace = trace.trim_end();
            Err(self.blame(text!(
                "fails with seed {seed}: {verdict}{trace}",
                "시드 {seed}에서 실패했습니다: {verdict}{trace}"
            )))
        };
        outcomes.into_iter().zip(seeds).map(output).collect()
    }

    fn repeats(&mut self, finding: &Finding, seed: &str) -> Result<(), Failure> {
        let again = self.learner.run(&[finding.input.as_str(); 4], RunOptions::FULL)?;
        if again.iter().all(|outcome| {
            outcome.stdout.split_whitespace().eq(finding.expected.split_whitespace())
        }) {
            return Ok(());
        }
        Err(self.blame(text!(
            "gives different answers to the input of seed {seed}",
            "시드 {seed}의 입력에 실행할 때마다 다른 답을 냅니다"
        )))
    }
}

fn blame(role: &Text, path: &Path, what: Text) -> Failure {
    let path = shown(path);
    Failure::Refused(text!(
        "{role} {path} {what}",
        "{role}({path})의 문제입니다. {what}",
        role = role,
        what = what
    ))
}

fn repeat_command(paths: [&Path; 3], seed: &str, matches: &ArgMatches) -> String {
    let [program, reference, generator] = paths.map(|path| quote(&path.to_string_lossy()));
    let limit =
        |name| Some(format!(" --{name} {}", matches.get_raw(name)?.next()?.to_string_lossy()));
    let limits: String = ["tle", "mle"].into_iter().filter_map(limit).collect();
    format!(
        "gridstep stress {program} --reference {reference} --generator {generator} --seed {seed} --cases 1{limits}"
    )
}
