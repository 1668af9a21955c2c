//! Habits that are no fault of logic, told from how a program behaves.

use super::lab::{Lab, Result, Run};
use super::reading::same_tokens;
use super::{Cause, Ending, Finding, Note, Pace, Verdict};
use crate::text::{Text, text};

/// A program that does not read its input, or reads more than there is. Either fails everywhere,
/// and no rule of the problem is to blame.
pub(super) fn misuse_of_input(lab: &mut Lab) -> Result<Option<(Finding, Note)>> {
    let Some(smallest) = lab.failures().into_iter().next() else { return Ok(None) };
    let is_constant = lab.is_constant();
    if !is_constant && !lab.runs().iter().all(|run| run.crash().is_some()) {
        return Ok(None);
    }
    let run = lab.insist(&smallest)?;
    let note = if is_constant { unread_input(lab, &run)? } else { input_ran_out(lab, &run)? };
    Ok(note.map(|note| (lab.finding(&run), note)))
}

fn unread_input(lab: &mut Lab, run: &Run) -> Result<Option<Note>> {
    let finishes = |ending: Option<Ending>| ending == Some(Ending::Finished);
    if !run.outcome.left_input_unread || !finishes(ending_on(lab, "")?) {
        return Ok(None);
    }
    let mut text = match run.outcome.stdout.trim().is_empty() {
        true => Text::new(
            "It reads nothing and prints nothing. If the file only defines a function, add code that \
             reads standard input, calls the function and prints the result.",
            "아무것도 읽지 않고 아무것도 출력하지 않습니다. 함수만 정의했다면 표준 입력을 읽고, 함수를 \
             호출하고, 결과를 출력하는 코드를 덧붙이세요.",
        ),
        false => Text::new(
            "It never reads its input, so its answer is always the same. A judge gives many inputs: \
             read them from standard input instead of typing one into the code.",
            "입력을 읽지 않아서 답이 항상 같습니다. 채점기는 여러 입력을 넣어 보므로, 입력을 코드에 적지 \
             말고 표준 입력에서 읽어야 합니다.",
        ),
    };
    if let Some(example) = lab.program.stdin_example() {
        text = text!("{text} For example:\n{example}", "{text} 예:\n{example}", text = text);
    }
    Ok(Some(Note { kind: "ignores-input", text }))
}

fn input_ran_out(lab: &mut Lab, run: &Run) -> Result<Option<Note>> {
    // `readline()` gives no error of its own at the end, but more input then cures the crash.
    let says_so = run.crash().is_some_and(|crash| crash.cause == Cause::EndOfInput);
    if !says_so && ending_on(lab, &run.test.input.repeat(2))? != Some(Ending::Finished) {
        return Ok(None);
    }
    let runs = lab.runs();
    let total = runs.len();
    let right = runs.iter().filter(|run| same_tokens(&run.answer, &run.test.expected)).count();
    let two_programs = Text::new(
        "It prints an answer and then reads past the end of the input. If the file holds two \
         solutions, keep one. If its last line waits for Enter, remove that line.",
        "답을 출력한 뒤에 입력을 또 읽으려고 합니다. 한 파일에 풀이가 두 개 있다면 하나만 남기고, \
         끝에서 엔터를 기다리는 줄이 있다면 지우세요.",
    );
    let text = if runs.iter().all(|run| run.answer.is_empty()) {
        Text::new(
            "It reads past the end of the input before it answers. Compare what it reads with the \
             input's lines.",
            "답을 내기 전에 입력보다 더 많이 읽으려고 합니다. 코드가 읽는 순서와 입력의 각 줄을 비교해 보세요.",
        )
    } else if right == total {
        text!(
            "{advice} The first answer was right on all {total} inputs.",
            "{advice} 먼저 출력한 답은 입력 {total}개에서 모두 맞았습니다.",
            advice = two_programs,
        )
    } else {
        text!(
            "{advice} The first answer was wrong on {wrong} of {total} inputs.",
            "{advice} 먼저 출력한 답은 입력 {total}개 중 {wrong}개에서 틀렸습니다.",
            advice = two_programs,
            wrong = Text::same(total - right),
        )
    };
    Ok(Some(Note { kind: "reads-past-end", text }))
}

/// Runs something that is no valid input. The short limit bounds what a loop over it can cost.
fn ending_on(lab: &mut Lab, input: &str) -> Result<Option<Ending>> {
    Ok(lab.program.run(&[input], Pace::Fresh)?.pop().map(|outcome| outcome.ending))
}

pub(super) fn notes(lab: &Lab, findings: &[Finding]) -> Vec<Note> {
    let has_cause = |cause| {
        let runs = findings.iter().filter_map(|finding| lab.known(&finding.input));
        runs.into_iter().any(|run| run.crash().is_some_and(|crash| crash.cause == cause))
    };
    let is_untidy = findings.iter().any(|finding| finding.verdict == Verdict::Presentation);
    let notes = [
        (
            is_untidy || !lab.is_exact(),
            "extra-output",
            Text::new(
                "It prints more than the answer. A judge compares the whole output, so remove prompts, \
             labels, brackets and debug lines, or print them to standard error.",
                "답 말고 다른 내용도 출력합니다. 채점기는 출력 전체를 비교하므로 안내 문구, 설명, 괄호, 디버그 \
             출력을 지우거나 표준 오류(stderr)로 보내세요.",
            ),
        ),
        (
            has_cause(Cause::Recursion),
            "recursion-depth",
            Text::new(
                "Its calls nest too deeply. Either the recursion never ends, or a long run needs more \
             depth than the language allows; a loop has no such limit. In Python, \
             sys.setrecursionlimit raises it.",
                "재귀 호출이 너무 깊습니다. 재귀가 끝나지 않거나, 긴 입력에서 언어가 허용하는 깊이를 넘습니다. \
             반복문으로 바꾸면 깊이 제한이 없고, Python에서는 sys.setrecursionlimit으로 제한을 늘릴 수도 있습니다.",
            ),
        ),
        (
            has_cause(Cause::UndefinedBehaviour),
            "undefined-behaviour",
            Text::new(
                "It did something that C and C++ leave undefined, such as using an index outside an \
             array, or leaving a function without its return. gridstep stops there; \
             on a judge it may crash, or pass by luck.",
                "배열 범위를 벗어난 인덱스나 return이 빠진 함수처럼 C와 C++에서 정의되지 않은 동작을 했습니다. gridstep은 그 자리에서 \
             멈춥니다. 채점기에서는 런타임 에러가 날 수도, 운 좋게 통과할 수도 있습니다.",
            ),
        ),
    ];
    notes
        .into_iter()
        .filter(|(holds, ..)| *holds)
        .map(|(_, kind, text)| Note { kind, text })
        .collect()
}

pub(super) fn flaky() -> Note {
    let text = Text::new(
        "On the same input, another run did something else. Look for random numbers, the clock, the \
         order of a set, or a variable without a first value.",
        "같은 입력으로 다시 실행했더니 결과가 달랐습니다. 난수, 시간, set의 순서, 초기화하지 않은 변수에 \
         기대는 곳이 있는지 찾아보세요.",
    );
    Note { kind: "flaky", text }
}
