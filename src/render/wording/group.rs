//! Words for sorting a group's files by problem.

use crate::engine::AnyProblem;
use crate::render::legend::problem_name;
use crate::render::{Aside, Judged};
use crate::text::{Text, printable_line, text};

pub(crate) const TITLE: Text = Text::new("Study group", "스터디 채점 결과");
pub(crate) const BY_PERSON: Text = Text::new("By person", "사람별로 보기");
pub(crate) const SET_ASIDE: Text = Text::new("Not judged", "채점하지 않은 파일");

pub(crate) fn aside(aside: &Aside) -> Text {
    match aside {
        Aside::Other(problem) => text!(
            "for another problem: {name}",
            "다른 문제의 풀이: {name}",
            name = problem_name(*problem)
        ),
        Aside::Foreign(name) => text!(
            "not recognised: named after {name}, which is not built in",
            "알아보지 못함: 이름에 적힌 문제({name})는 내장되어 있지 않습니다"
        ),
        Aside::Unknown(Some(problem)) => text!(
            "not recognised: named like {name}, but does not answer like it",
            "알아보지 못함: 이름은 {name} 문제 같지만 출력이 그 문제의 답과 다릅니다",
            name = problem_name(*problem)
        ),
        Aside::Unknown(None) => Text::new(
            "not recognised: it answers like no built-in problem",
            "알아보지 못함: 출력이 어느 내장 문제의 답과도 맞지 않습니다",
        ),
        Aside::Unbuilt => Text::new(
            "not recognised: it does not build, and its name tells no problem",
            "알아보지 못함: 컴파일되지 않고, 이름으로도 문제를 알 수 없습니다",
        ),
    }
}

fn how_to_judge(file: &str) -> Text {
    text!(
        "To judge it anyway, name the problem: gridstep check PROBLEM {file}\nFor a problem that is not in `gridstep list`, use `gridstep stress`.",
        "그래도 채점하려면 문제 이름을 적으세요: gridstep check 문제 {file}\n`gridstep list`에 없는 문제는 `gridstep stress`로 확인합니다."
    )
}

/// For the one file that was given.
pub(crate) fn not_judged(judged: &Judged) -> Text {
    let file = printable_line(&judged.file);
    let word = super::replay::quoted(&judged.file).unwrap_or_else(|| "FILE".into());
    text!(
        "{file}: {why}\n{advice}",
        "{file}: {why}\n{advice}",
        why = judged.report.as_ref().err().cloned().unwrap_or_default(),
        advice = how_to_judge(&printable_line(&word)),
    )
}

/// How many files were set aside, and for those of no problem what can be done.
pub(crate) fn aside_tally(aside: &[Judged]) -> Vec<Text> {
    let others = aside.iter().filter(|file| file.problem.is_some()).count();
    let unknown = aside.len() - others;
    let files = |count| Text::count(count, "file", "파일");
    let lines = [
        (
            others,
            text!(
                "For other problems: {files}",
                "다른 문제의 풀이: {files}",
                files = files(others)
            ),
        ),
        (
            unknown,
            text!(
                "Not recognised: {files}",
                "문제를 알아보지 못함: {files}",
                files = files(unknown)
            ),
        ),
        (
            unknown,
            Text::new(
                "To judge one anyway: gridstep check PROBLEM FILE",
                "그래도 채점하려면: gridstep check 문제 파일",
            ),
        ),
    ];
    lines.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line).collect()
}

pub(crate) fn misnamed(file: &str, named: &dyn AnyProblem, asked: &dyn AnyProblem) -> Text {
    let (file, named, asked) = (printable_line(file), named.name(), asked.name());
    text!(
        "{file} is named after {named}, but is judged as {asked}",
        "{file}: 이름은 {named} 문제 같지만 {asked} 문제로 채점합니다",
    )
}

pub(crate) fn heading(problem: &dyn AnyProblem) -> Text {
    text!("Problem: {name}", "문제: {name}", name = problem_name(problem))
}

pub(super) fn recognised(problem: &str, right: usize, inputs: usize) -> Text {
    text!(
        "It was judged as {problem} because it gives that problem's answer on {right} of {inputs} small inputs. \
         If it was written for a similar problem, this report does not apply.",
        "작은 입력 {inputs}개 중 {right}개에서 답이 같아 {problem} 문제의 풀이로 보고 채점했습니다. \
         비슷한 다른 문제를 푼 코드라면 이 결과는 무시하세요."
    )
}
