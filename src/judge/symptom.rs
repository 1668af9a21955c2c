//! Failures that show in the output itself. A picture of the movement would mislead.

use itertools::Itertools;

use super::lab::{Lab, Result, Run};
use super::reading::{same_letters, same_tokens};
use super::{Cause, Crash, Ending, Finding, Verdict};
use crate::engine::AnyProblem;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    Silent,
    Constant,
    LetterCase,
    Spacing,
    Form,
    ExitStatus,
    Endless,
    HiddenError,
}

/// Puts each finding's symptom, if it has one, in the place of its explanation.
pub(super) fn recognise(
    lab: &mut Lab,
    problem: Option<&dyn AnyProblem>,
    findings: &mut Vec<Finding>,
) -> Result<()> {
    let of_all = Symptom::of_all(lab);
    let is_constant = matches!(of_all, Some(Symptom::Silent | Symptom::Constant))
        && !problem.zip(findings.first()).is_some_and(|(p, first)| names_constancy(lab, p, first));
    if is_constant {
        findings.truncate(1);
    }
    for finding in findings.iter_mut().filter(|finding| is_constant || finding.named.is_none()) {
        let Some(run) = lab.known(&finding.input) else { continue };
        let error = match run.verdict {
            Verdict::WrongAnswer => lab.program.hidden_error(&finding.input)?,
            _ => None,
        };
        // An exception that was caught and printed may have nothing to do with the answer.
        let is_cause =
            |error: &Crash| error.cause == Cause::UndefinedBehaviour || run.answer.is_empty();
        if let Some(error) = error.filter(is_cause) {
            finding.drop_hints();
            finding.symptom = Some(Symptom::HiddenError);
            (finding.log, finding.lines) = (error.message, error.lines);
        } else if let Some(symptom) = Symptom::of(&run).or(of_all) {
            let guess = finding.named.take();
            finding.drop_hints();
            (finding.symptom, finding.guess) = (Some(symptom), guess);
        }
    }
    Ok(())
}

/// A mistake that is just "the same answer every time" is no guess at its cause.
fn names_constancy(lab: &Lab, problem: &dyn AnyProblem, finding: &Finding) -> bool {
    let cases = || lab.runs().iter().filter_map(|run| run.test.case.as_ref());
    finding.named.as_ref().is_some_and(|named| {
        let flaws = problem.flaws().into_iter();
        flaws
            .filter(|&flaw| problem.explain(flaw).0.id == named.mistake.id)
            .all(|flaw| cases().map(|case| case.imitate(&[flaw])).all_equal())
    })
}

/// For each token, whether it is a number.
fn form(output: &str) -> Vec<bool> {
    output.split_whitespace().map(|token| token.parse::<f64>().is_ok()).collect()
}

impl Symptom {
    fn of(run: &Run) -> Option<Self> {
        let (output, expected) = (run.outcome.stdout.as_str(), run.test.expected.as_str());
        let tokens = |text: &str| text.split_whitespace().count();
        match &run.outcome.ending {
            Ending::Crashed(crash) if crash.cause == Cause::ExitStatus => {
                (tokens(output) > 0 || tokens(expected) == 0).then_some(Self::ExitStatus)
            }
            _ if run.verdict != Verdict::WrongAnswer || !same_letters(output, expected) => None,
            _ if tokens(output) != tokens(expected) => Some(Self::Spacing),
            _ => same_tokens(&output.to_lowercase(), &expected.to_lowercase())
                .then_some(Self::LetterCase),
        }
    }

    fn of_all(lab: &Lab) -> Option<Self> {
        let always = |holds: fn(&Run) -> bool| lab.runs().iter().all(|run| holds(run));
        let is_misshapen =
            |run: &Run| run.has_finished() && form(&run.answer) != form(&run.test.expected);
        if lab.is_constant() {
            Some(if always(|run| run.outcome.stdout.trim().is_empty()) {
                Self::Silent
            } else {
                Self::Constant
            })
        } else if always(|run| run.verdict == Verdict::TimeLimit) {
            Some(Self::Endless)
        } else {
            (lab.is_exact() && always(is_misshapen)).then_some(Self::Form)
        }
    }

    pub fn title(self) -> Text {
        let (en, ko) = match self {
            Self::Silent => ("It never prints anything", "아무것도 출력하지 않습니다"),
            Self::Constant => ("The answer never changes", "어떤 입력에서나 답이 같습니다"),
            Self::LetterCase => ("Only upper and lower case differ", "대소문자만 정답과 다릅니다"),
            Self::Spacing => ("The spaces are in other places", "띄어쓰기가 정답과 다릅니다"),
            Self::Form => {
                ("The output never has the form of an answer", "출력의 형식이 정답과 다릅니다")
            }
            Self::Endless => {
                ("It ended on no input that was tried", "실행한 입력에서 한 번도 끝나지 않았습니다")
            }
            Self::HiddenError => (
                "An error happens, though the program does not crash",
                "비정상 종료는 아니지만 실행 중에 오류가 납니다",
            ),
            Self::ExitStatus => (
                "It answers, but its exit status is not 0",
                "답은 출력하지만 종료 코드가 0이 아닙니다",
            ),
        };
        Text::new(en, ko)
    }

    pub fn hint(self) -> Text {
        let (en, ko) = match self {
            Self::Silent => (
                "Is the line that prints ever reached? A buffered writer, such as Java's \
                 BufferedWriter, prints nothing until flush() or close().",
                "출력하는 줄이 실행되기는 하나요? Java의 BufferedWriter처럼 버퍼를 쓰면 flush()나 \
                 close()를 호출해야 출력됩니다.",
            ),
            Self::Constant => (
                "Print what you read, and your variables after each step. Look for a test that is \
                 never true (text against a number, upper against lower case, == on Java strings), \
                 an empty line read after a number (nextLine after nextInt, getline after cin), or \
                 a function that changes only its own copy of a variable.",
                "읽은 값과 단계마다의 변수 값을 출력해 보세요. 절대 참이 되지 않는 비교(문자열과 숫자, \
                 대문자와 소문자, Java 문자열의 ==), 수를 읽은 뒤에 빈 줄을 읽는 코드(nextInt 뒤의 \
                 nextLine, cin 뒤의 getline), 지역 변수만 바꾸는 함수가 흔한 원인입니다.",
            ),
            Self::LetterCase => (
                "A judge tells a from A. Compare what you print with the expected output.",
                "채점기는 대문자와 소문자를 구별합니다. 출력하는 부분을 정답과 비교해 보세요.",
            ),
            Self::Spacing => (
                "A judge compares word by word. In Python, print(a, b) puts a space between the two.",
                "채점기는 공백으로 나눈 단어를 하나씩 비교합니다. Python의 print(a, b)는 두 값 사이에 \
                 공백을 넣습니다.",
            ),
            Self::Form => (
                "Compare the two outputs: how many values, and which are letters. In Java and C++, \
                 a character plus a number is a number.",
                "값이 몇 개인지, 어디가 문자이고 어디가 숫자인지 정답과 비교해 보세요. Java와 C++에서는 \
                 문자에 수를 더하면 수가 됩니다.",
            ),
            Self::Endless => (
                "Find each loop's way out. One that reads must stop at the end of the input, where \
                 scanf returns EOF (-1), not 0.",
                "반복문마다 빠져나오는 조건을 확인해 보세요. 입력을 읽는 반복문은 입력이 끝나면 멈춰야 \
                 합니다. 그때 scanf는 0이 아니라 EOF(-1)를 반환합니다.",
            ),
            Self::HiddenError => (
                "Fix the error above first. An exception in a thread ends only that thread, and in C \
                 and C++ going past an array's end silently spoils other variables.",
                "위 오류부터 고치세요. 스레드 안의 예외는 그 스레드만 끝내고, C와 C++에서 배열 범위를 \
                 넘으면 아무 경고 없이 다른 변수가 망가집니다.",
            ),
            Self::ExitStatus => (
                "A judge counts that as a runtime error. In C and C++, main must be int and return \
                 0. To end early in any language, exit with 0.",
                "채점기는 이것을 런타임 에러로 처리합니다. C와 C++의 main은 int로 선언하고 0을 반환해야 \
                 합니다. 중간에 끝낼 때도 exit(0)처럼 0으로 종료하세요.",
            ),
        };
        Text::new(en, ko)
    }
}
