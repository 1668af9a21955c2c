//! Words for faults of the output. Hints speak the program's own language.

use crate::judge::Symptom;
use crate::source::Language::{C, Cpp, Java, Python};
use crate::source::{Language, Source, Syntax};
use crate::text::Text;

/// `None` where the verdict in words says it as well.
pub(super) fn title(symptom: Symptom) -> Option<Text> {
    let (en, ko) = match symptom {
        Symptom::Silent => ("It never prints anything", "아무것도 출력하지 않습니다"),
        Symptom::Constant => ("The answer never changes", "어떤 입력에서나 답이 같습니다"),
        Symptom::LetterCase => ("Only upper and lower case differ", "대소문자만 정답과 다릅니다"),
        Symptom::Spacing => ("The spaces are in other places", "띄어쓰기가 정답과 다릅니다"),
        Symptom::Form => {
            ("The output never has the form of an answer", "출력의 형식이 정답과 다릅니다")
        }
        Symptom::Endless => (
            "It ended normally on no input that was tried",
            "어떤 입력에서도 정상적으로 끝나지 않았습니다",
        ),
        Symptom::HiddenError => (
            "An error happens, though the program does not crash",
            "비정상 종료는 아니지만 실행 중에 오류가 납니다",
        ),
        Symptom::ExitStatus => {
            ("It answers, but its exit status is not 0", "답은 출력하지만 종료 코드가 0이 아닙니다")
        }
        Symptom::DebugFlood => {
            ("Its debug output passes the output limit", "디버그 출력이 출력 제한을 넘습니다")
        }
        Symptom::IgnoresInput => {
            ("Its output is the same for every input", "어떤 입력에서나 출력이 같습니다")
        }
        Symptom::ReadsPastEnd => {
            ("It reads past the end of the input", "입력이 끝난 뒤에도 더 읽으려고 합니다")
        }
        Symptom::StopsReading { .. } => return None,
    };
    Some(Text::new(en, ko))
}

/// `None` where a note says it.
pub(super) fn hint(symptom: Symptom, source: Option<&Source>) -> Option<Text> {
    let (en, ko) = match symptom {
        Symptom::Silent if source.is_some_and(ends_with_a_value) => (
            "A notebook shows the value of the last line, but a judge does not. Put it in print().",
            "노트북은 마지막 줄의 값을 보여 주지만 채점기는 그렇지 않습니다. print()로 출력하세요.",
        ),
        Symptom::Silent => {
            ("Is the line that prints ever reached?", "출력하는 줄이 실행되기는 하나요?")
        }
        Symptom::Constant => (
            "Print what you read, and your variables after each step. Look for a test that is never true.",
            "읽은 값과 단계마다의 변수 값을 출력해 보고, 절대 참이 되지 않는 조건을 찾아보세요.",
        ),
        Symptom::LetterCase => (
            "A judge tells a from A. Compare what you print with the expected output.",
            "채점기는 대문자와 소문자를 구별합니다. 출력하는 부분을 정답과 비교해 보세요.",
        ),
        Symptom::Spacing => {
            ("A judge compares word by word.", "채점기는 공백으로 나눈 단어를 하나씩 비교합니다.")
        }
        Symptom::Form => (
            "Compare the two outputs: how many values, and which are letters.",
            "값이 몇 개인지, 어디가 문자이고 어디가 숫자인지 정답과 비교해 보세요.",
        ),
        Symptom::Endless => {
            ("Find each loop's way out.", "반복문마다 빠져나오는 조건을 확인해 보세요.")
        }
        Symptom::HiddenError => ("Fix the error above first.", "위 오류부터 고치세요."),
        Symptom::ExitStatus => (
            "A judge counts that as a runtime error. To end early, exit with 0.",
            "채점기는 이것을 런타임 에러로 처리합니다. 중간에 끝낼 때도 종료 코드는 0이어야 합니다.",
        ),
        Symptom::DebugFlood => (
            "Its answers were right wherever it finished. Remove the debug prints.",
            "끝까지 실행된 입력에서는 답이 모두 맞았습니다. 디버그 출력을 지우세요.",
        ),
        Symptom::StopsReading { .. } => (
            "Compare what it reads with the input, line by line. Is a line skipped, or taken for another?",
            "코드가 읽는 순서와 입력을 한 줄씩 비교해 보세요. 읽지 않거나 다른 줄로 착각한 줄이 있나요?",
        ),
        Symptom::IgnoresInput | Symptom::ReadsPastEnd => return None,
    };
    let trap = source.and_then(|source| trap(symptom, source.language));
    Some(Text::join(&[Text::new(en, ko)].into_iter().chain(trap).collect::<Vec<_>>(), " "))
}

/// The usual cause of a symptom in one language.
fn trap(symptom: Symptom, language: Language) -> Option<Text> {
    let (en, ko) = match (symptom, language) {
        (Symptom::Silent, Java) => (
            "A BufferedWriter prints nothing until flush() or close().",
            "BufferedWriter는 flush()나 close()를 호출해야 출력됩니다.",
        ),
        (Symptom::Constant, Java) => (
            "Strings need equals(), not ==. nextLine() after nextInt() reads an empty line.",
            "문자열은 ==가 아니라 equals()로 비교합니다. nextInt() 바로 뒤의 nextLine()은 빈 줄을 읽습니다.",
        ),
        (Symptom::Constant, Cpp) => (
            "getline after cin >> reads an empty line.",
            "cin >> 바로 뒤의 getline은 빈 줄을 읽습니다.",
        ),
        (Symptom::Constant, C) => (
            "Strings need strcmp, not ==. %c also reads spaces and line breaks.",
            "문자열은 ==가 아니라 strcmp로 비교합니다. %c는 공백과 줄바꿈도 읽습니다.",
        ),
        (Symptom::Spacing, Python) => (
            "print(a, b) puts a space between the two.",
            "print(a, b)는 두 값 사이에 공백을 넣습니다.",
        ),
        (Symptom::Form, Java | Cpp) => {
            ("A character plus a number is a number.", "문자에 수를 더하면 수가 됩니다.")
        }
        (Symptom::Endless, C | Cpp) => (
            "At the end of the input, scanf returns EOF (-1), not 0.",
            "입력이 끝나면 scanf는 0이 아니라 EOF(-1)를 반환합니다.",
        ),
        (Symptom::HiddenError, C | Cpp) => (
            "Going past an array's end silently spoils other variables.",
            "배열 범위를 넘으면 아무 경고 없이 다른 변수가 망가집니다.",
        ),
        (Symptom::HiddenError, Python | Java) => (
            "An exception in a thread ends only that thread.",
            "스레드 안의 예외는 그 스레드만 끝냅니다.",
        ),
        (Symptom::ExitStatus, C | Cpp) => {
            ("main must be int, and return 0.", "main은 int로 선언하고 0을 반환해야 합니다.")
        }
        _ => return None,
    };
    Some(Text::new(en, ko))
}

/// Whether it is Python that ends with a bare value, and never calls print.
fn ends_with_a_value(source: &Source) -> bool {
    let Some(root) = source.root().filter(|_| source.language == Python) else { return false };
    let last = root.parts().pop().filter(|last| last.kind() == "expression_statement");
    let is_value = last
        .and_then(|last| last.parts().pop())
        .is_some_and(|value| !value.kind().ends_with("assignment"));
    is_value
        && root
            .descendants()
            .all(|node| node.kind() != "identifier" || source.text(node.span()) != "print")
}
