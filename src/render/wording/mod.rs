//! The sentences of a report, the same in a terminal, in JSON and on a page.

mod habits;
pub(crate) mod lines;
mod notes;

use itertools::Itertools;

pub(crate) use notes::note;

use super::Judged;
use crate::engine::{Mistake, TooLarge};
use crate::judge::{Basis, FailureMap, Finding, Named, Panel, Picture, Report, Scope, Verdict};
use crate::text::{Lang, Text, printable_line, text};

pub(super) const INPUT: Text = Text::new("Input", "입력");
pub(super) const EXPECTED: Text = Text::new("Expected", "정답");
pub(super) const YOURS: Text = Text::new("Yours", "내 출력");
pub(super) const NOTHING: Text = Text::new("(nothing)", "(출력 없음)");
const HINT: Text = Text::new("Hint", "힌트");
pub(super) const NOTE: Text = Text::new("Note", "참고");
pub(super) const BY_MISTAKE: Text = Text::new("By mistake", "실수별로 보기");
pub(super) const NOT_JUDGED: Text = Text::new("not judged", "채점 못 함");

pub(crate) fn headline(file: &str, report: &Report) -> Text {
    let (file, runs) = (printable_line(file), report.cases_run);
    let inputs = Text::count(runs, "input", "입력");
    match (report.verdict(), report.findings.len()) {
        (Verdict::Accepted, _) if report.coverage.as_ref().is_some_and(|c| c.is_every_input) => {
            text!(
                "{file} is right on all {runs} inputs",
                "{file}: 가능한 입력 {runs}개 모두 맞았습니다"
            )
        }
        (Verdict::Accepted, _) => text!(
            "{file}: no counterexample in {inputs}",
            "{file}: {inputs}에서 반례를 찾지 못했습니다",
            inputs = inputs,
        ),
        (Verdict::Presentation, _) => text!(
            "{file} has the right answer on {inputs}, but a judge would reject its output",
            "{file}: {inputs}에서 답은 맞았지만, 이 출력은 채점기에서 틀린 것으로 처리됩니다",
            inputs = inputs,
        ),
        (Verdict::CompileError, _) => {
            text!("{file} cannot be built", "{file}: 컴파일할 수 없습니다")
        }
        (_, 1) => text!("{file} has a fault", "{file}: 틀린 곳을 찾았습니다"),
        (_, count) if report.is_explained && may_share_a_cause(&report.findings) => text!(
            "{file} fails in {count} ways, which may share a cause",
            "{file}: {count}가지 방식으로 틀립니다. 원인은 같을 수도 있습니다",
        ),
        (_, count) if report.is_explained => {
            text!("{file} has {count} separate faults", "{file}: 틀린 곳을 {count}군데 찾았습니다")
        }
        (_, count) => {
            text!("{file} fails on these {count} inputs", "{file}: 반례를 {count}개 찾았습니다")
        }
    }
}

/// One unknown fault can give a wrong answer on one input, and crash or hang on another.
fn may_share_a_cause(findings: &[Finding]) -> bool {
    let is_of_one_kind =
        findings.iter().map(|finding| (finding.verdict, &finding.crash)).all_equal();
    findings.iter().any(|finding| {
        finding.named.as_ref().map_or(!is_of_one_kind, |named| named.common_cause.is_some())
    })
}

/// The compiler's messages, or a crash's with the learner's lines of its trace.
pub(super) fn log(finding: &Finding, report: &Report, lang: Lang) -> String {
    let source = report.source.iter().filter(|_| finding.verdict != Verdict::CompileError);
    let quoted = source
        .cartesian_product(&finding.lines)
        .map(|(source, &span)| format!("  {}", lines::quoted(source, span).get(lang)));
    Some(finding.log.clone()).filter(|log| !log.is_empty()).into_iter().chain(quoted).join("\n")
}

/// A right answer's input is no counterexample.
pub(super) fn input_title(finding: &Finding) -> Text {
    if finding.verdict.is_failure() { Text::new("Input", "반례 입력") } else { INPUT }
}

/// What a pass does and does not mean.
pub(super) fn coverage(report: &Report) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some(coverage) = &report.coverage {
        if coverage.is_every_input {
            return vec![Text::new(
                "The problem has no other inputs.",
                "이 문제에는 이 밖의 입력이 없습니다.",
            )];
        }
        let (covered, all) =
            (coverage.covered.len(), coverage.covered.len() + coverage.missed.len());
        // The list would push what there is to fix off the screen.
        let list = match report.findings.is_empty() {
            true => text!(": {list}", ": {list}", list = Text::join(&coverage.covered, "; ")),
            false => Text::default(),
        };
        lines.push(text!(
            "They cover {covered} of {all} situations{list}.",
            "상황 {all}가지 중 {covered}가지를 확인했습니다{list}.",
            list = list,
        ));
        if !coverage.missed.is_empty() {
            lines.push(text!(
                "Not covered: {list}.",
                "확인하지 못한 상황: {list}.",
                list = Text::join(&coverage.missed, "; ")
            ));
        }
        lines.extend(coverage.small_family.map(|count| {
            text!(
                "They include all {count} small inputs.",
                "작은 입력 {count}개는 빠짐없이 실행했습니다."
            )
        }));
    }
    lines.push(Text::new(
        "This is a test, not a proof.",
        "테스트를 통과했다는 뜻이지, 증명은 아닙니다.",
    ));
    lines
}

/// One line for a table of programs.
pub(super) fn gist(report: &Report) -> Text {
    let name = |finding: &Finding| {
        finding.named.as_ref().map_or_else(|| finding.title(), |n| Text::same(n.mistake.id))
    };
    let mut parts = report.findings.iter().map(name).collect_vec();
    if parts.is_empty() {
        parts.push(Text::count(report.cases_run, "input", "입력"));
    }
    let gist = Text::join(&parts, "; ");
    match report.notes.iter().map(|note| note.kind()).unique().join(", ") {
        kinds if kinds.is_empty() => gist,
        kinds => text!("{gist} [{kinds}]", "{gist} [{kinds}]", gist = gist),
    }
}

pub(super) fn tally(programs: &[Judged]) -> Text {
    let verdicts = programs.iter().map(|program| program.report.as_ref().ok().map(Report::verdict));
    let counts =
        verdicts.counts().into_iter().sorted_by_key(|&(verdict, _)| (verdict.is_none(), verdict));
    let part = |(verdict, count): (Option<Verdict>, usize)| {
        text!("{count} {what}", "{what} {count}개", what = verdict.map_or(NOT_JUDGED, Text::same))
    };
    text!(
        "{all}: {parts}",
        "{all}: {parts}",
        all = Text::count(programs.len(), "program", "코드"),
        parts = Text::join(&counts.map(part).collect_vec(), ", "),
    )
}

/// Each named mistake with the programs that have it, by their places, commonest first.
pub(super) fn by_mistake(programs: &[Judged]) -> Vec<(&'static Mistake, Vec<usize>)> {
    let named = programs.iter().enumerate().flat_map(|(at, program)| {
        let findings = program.report.iter().flat_map(|report| &report.findings);
        findings.filter_map(move |finding| Some((finding.named.as_ref()?.mistake, at)))
    });
    let groups = named.into_group_map_by(|(mistake, _)| mistake.id).into_values();
    let groups = groups.map(|group| (group[0].0, group.iter().map(|&(_, at)| at).collect_vec()));
    groups
        .sorted_by_key(|(mistake, programs)| (std::cmp::Reverse(programs.len()), mistake.id))
        .collect()
}

/// What is known of a fault, as labelled paragraphs.
pub(super) fn explanation(finding: &Finding, report: &Report) -> Vec<(Text, Text)> {
    let mut rows = Vec::new();
    if let Some(symptom) = finding.symptom {
        rows.push((HINT, symptom.hint()));
        rows.extend(finding.guess.iter().map(|named| (Text::new("Or", "또는"), guess(named))));
        return rows;
    }
    if let Some(Named { mistake, common_cause, .. }) = &finding.named {
        rows.push((Text::new("Rule", "규칙"), mistake.rule.clone()));
        rows.push((HINT, common_cause.as_ref().unwrap_or(&mistake.hint).clone()));
    }
    rows.extend(finding.scope.iter().flat_map(scope));
    let basis = match &finding.named {
        Some(named) => Some(evidence(named, finding.verdict)),
        None if report.is_explained && finding.verdict == Verdict::WrongAnswer => Some(Text::new(
            "No known mistake fits. Follow the input through your code by hand.",
            "알려진 실수와는 맞지 않습니다. 위 입력을 코드에 넣고 한 줄씩 따라가 보세요.",
        )),
        None => None,
    };
    rows.extend(basis.map(|basis| (Text::new("Basis", "근거"), basis)));
    rows
}

fn guess(Named { mistake, .. }: &Named) -> Text {
    text!(
        "The known mistake {id} would give the same outputs. {hint}",
        "알려진 실수({id})를 했을 때도 출력이 똑같습니다. {hint}",
        id = Text::same(mistake.id),
        hint = mistake.hint,
    )
}

fn evidence(Named { evidence, lookalikes, .. }: &Named, verdict: Verdict) -> Text {
    let inputs = Text::count(*evidence, "failing input", "틀린 입력");
    let basis = match verdict {
        Verdict::WrongAnswer => text!(
            "This mistake predicts exactly what your program did on {inputs}.",
            "{inputs}에서 코드의 실행 결과가 이 실수를 했을 때와 정확히 같았습니다.",
            inputs = inputs
        ),
        _ => text!(
            "This mistake fails in the same way on {inputs}. With no answer to compare, another fault could look the same.",
            "{inputs}에서 이 실수를 했을 때와 같은 방식으로 실패했습니다. 비교할 답이 없으므로 다른 원인일 수도 있습니다.",
            inputs = inputs
        ),
    };
    match lookalikes.as_slice() {
        [] => basis,
        others => text!(
            "{basis} Outputs alone cannot tell it from: {others}",
            "{basis} 출력만으로는 다음과 구별할 수 없습니다: {others}",
            basis = basis,
            others = Text::join(others, " / "),
        ),
    }
}

fn scope(scope: &Scope) -> Vec<(Text, Text)> {
    let Scope { when, tried, failed, passes, others } = scope;
    let (fails_label, passes_label) =
        (Text::new("Fails", "틀릴 때"), Text::new("Passes", "맞을 때"));
    if when.is_empty() {
        let count = match failed == tried {
            true => text!("On all {tried} inputs tried.", "실행한 입력 {tried}개 모두."),
            false => text!(
                "On {failed} of the {tried} inputs tried.",
                "실행한 입력 {tried}개 중 {failed}개."
            ),
        };
        return vec![(fails_label, count)];
    }
    let elsewhere = match others {
        0 => Text::default(),
        _ => text!(
            " It showed on none of the {others} other inputs.",
            " 그 밖의 입력 {others}개에서는 이 문제가 나타나지 않았습니다."
        ),
    };
    let mut rows = vec![(
        fails_label,
        text!(
            "When {when}: {failed} of {tried} tried.{elsewhere}",
            "{when} ({tried}개 중 {failed}개).{elsewhere}",
            elsewhere = elsewhere,
            when = Text::all_of(when),
        ),
    )];
    rows.extend(passes.iter().map(|(when, count)| {
        let sentence = text!(
            "When {when}: all {count} tried.",
            "{when} ({count}개 모두).",
            when = Text::all_of(when)
        );
        (passes_label.clone(), sentence)
    }));
    rows
}

pub(super) fn read_as(answer: &str) -> Text {
    let answer = printable_line(&answer[..answer.floor_char_boundary(200)]);
    text!("Taken as the answer: {answer}", "답으로 읽은 부분: {answer}")
}

pub(super) fn picture_caption(picture: &Picture) -> Text {
    let Some((basis, step, narration)) = &picture.step else {
        return Text::new("The right run on this input:", "이 입력의 올바른 진행:");
    };
    let lead = match (basis, step) {
        (Basis::Seen, _) => {
            text!("The first wrong step is step {step}.", "처음 틀리는 곳은 {step}단계입니다.")
        }
        (Basis::FirstWrongOutput, _) => text!(
            "Your output first goes wrong at step {step}; the cause may lie earlier.",
            "출력이 처음 틀리는 곳은 {step}단계입니다. 원인은 그보다 앞에 있을 수도 있습니다.",
        ),
        (Basis::Inferred, 0) => Text::new(
            "Inferred, not seen in your output: this mistake shows from the start.",
            "이 실수를 하면 시작 상태부터 달라집니다(출력에서 본 것이 아니라 추정입니다).",
        ),
        (Basis::Inferred, _) => text!(
            "Inferred, not seen in your output: this mistake first shows at step {step}.",
            "이 실수는 {step}단계에서 처음 드러납니다(출력에서 본 것이 아니라 추정입니다).",
        ),
    };
    text!(
        "{lead}\nExpected: {narration}.",
        "{lead}\n올바른 동작: {narration}.",
        lead = lead,
        narration = narration
    )
}

pub(super) fn panel_title(panel: Panel, picture: &Picture) -> Text {
    let is_inferred = matches!(picture.step, Some((Basis::Inferred, ..)));
    let (en, ko) = match panel {
        Panel::Start => ("start", "시작"),
        Panel::Before => ("before", "직전"),
        Panel::Expected => ("expected", "정답"),
        Panel::Yours if is_inferred => ("yours (inferred)", "내 코드(추정)"),
        Panel::Yours => ("yours", "내 코드"),
        Panel::End => ("end", "끝"),
    };
    Text::new(en, ko)
}

pub(super) fn map_caption(map: &FailureMap) -> Text {
    let caption = match map.given.as_slice() {
        [] => text!("By where {piece} stands", "{piece}의 위치별 결과", piece = map.piece),
        given => text!(
            "By where {piece} stands, when {given}",
            "{piece}의 위치별 결과 ({given})",
            piece = map.piece,
            given = Text::all_of(given),
        ),
    };
    let (rows, cols) = (map.board.rows(), map.board.cols());
    match map.is_one_of_many {
        true => text!(
            "{caption}, on a {rows} x {cols} board",
            "{rows} x {cols} 판에서 {caption}",
            caption = caption
        ),
        false => caption,
    }
}

/// Failed, passed, both, and not tried.
pub(super) const MAP_KEY: [Text; 4] = [
    Text::new("failed", "틀림"),
    Text::new("passed", "맞음"),
    Text::new("some failed", "일부 틀림"),
    Text::new("not tried", "실행 안 함"),
];

pub(crate) fn too_large(why: TooLarge) -> Text {
    match why {
        TooLarge::Steps { most } => text!(
            "this run is too long to draw. Choose at most {most} steps, for example with --steps 1..{most}",
            "단계가 너무 많아 그릴 수 없습니다. --steps 1..{most}처럼 {most}단계 이하로 고르세요",
        ),
        TooLarge::Area { side } => text!(
            "this run covers more than {side} x {side} cells. Choose a part, for example with --steps 1..100",
            "움직인 범위가 {side} x {side}칸보다 넓어 그릴 수 없습니다. --steps 1..100처럼 일부만 고르세요",
        ),
        TooLarge::Start { steps } => text!(
            "--steps begins after the last step, which is step {steps}",
            "--steps 범위가 마지막 단계({steps}단계)보다 뒤에서 시작합니다",
        ),
    }
}
