//! Failures that show in the output itself. A picture of the movement would mislead.

use itertools::Itertools;

use super::lab::{Lab, Run};
use super::reading::{same_letters, same_tokens};
use super::{Cause, Ending, Finding, Verdict};
use crate::engine::AnyProblem;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    Silent,
    Constant,
    LetterCase,
    Spacing,
    ExitStatus,
}

/// Puts each finding's symptom, if it has one, in the place of its explanation.
pub(super) fn recognise(lab: &Lab, problem: Option<&dyn AnyProblem>, findings: &mut Vec<Finding>) {
    let is_constant = lab.is_constant()
        && !problem.zip(findings.first()).is_some_and(|(p, first)| names_constancy(lab, p, first));
    if is_constant {
        findings.truncate(1);
    }
    for finding in findings {
        let symptom = lab.known(&finding.input).and_then(|run| match is_constant {
            true if run.outcome.stdout.trim().is_empty() => Some(Symptom::Silent),
            true => Some(Symptom::Constant),
            false => Symptom::of(&run).filter(|_| finding.named.is_none()),
        });
        if symptom.is_some() {
            let guess = finding.named.take();
            finding.drop_hints();
            (finding.symptom, finding.guess) = (symptom, guess);
        }
    }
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

    pub fn title(self) -> Text {
        let (en, ko) = match self {
            Self::Silent => ("It never prints anything", "아무것도 출력하지 않습니다"),
            Self::Constant => ("The answer never changes", "어떤 입력에서나 답이 같습니다"),
            Self::LetterCase => ("Only upper and lower case differ", "대소문자만 정답과 다릅니다"),
            Self::Spacing => ("The spaces are in other places", "띄어쓰기가 정답과 다릅니다"),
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
                 an empty line read by nextLine() after nextInt(), or a function that changes only \
                 its own copy of a variable.",
                "읽은 값과 단계마다의 변수 값을 출력해 보세요. 절대 참이 되지 않는 비교(문자열과 숫자, \
                 대문자와 소문자, Java 문자열의 ==), nextInt() 뒤에서 빈 줄을 읽는 nextLine(), 지역 \
                 변수만 바꾸는 함수가 흔한 원인입니다.",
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
