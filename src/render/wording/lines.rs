//! Words for places in the learner's code, and for what their run did there.

use itertools::Itertools;

use crate::grid::Pos;

use crate::judge::comparison::{Comparison, Difference, Miscount, Move};
use crate::judge::located::{Located, Pointer, Reach, Reason};
use crate::source::{Location, Source, Span};
use crate::text::{Text, printable_line, text};

/// `my.py:8:5`, which editors can follow, or the cell and the line of a notebook.
pub(crate) fn place(source: &Source, span: Span) -> Text {
    let (source, span) = source.as_written(span);
    let name = printable_line(&source.path);
    match source.locate(span) {
        Location { cell: None, line } => {
            Text::same(format!("{name}:{line}:{}", source.column_of(span)))
        }
        Location { cell: Some(cell), line } => {
            text!("{name}, cell {cell}, line {line}", "{name} {cell}번째 셀 {line}번째 줄")
        }
    }
}

/// A place with the code that is there, cut short if it is long.
pub(crate) fn quoted(source: &Source, span: Span) -> Text {
    const LONGEST: usize = 180;
    let (source, span) = source.as_written(span);
    let code = source.text(span);
    let code = &code[..code.floor_char_boundary(LONGEST)];
    text!("{place}: {code}", "{place}: {code}", place = place(source, span))
}

/// Why a line is pointed at.
pub(crate) fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Fault(inputs) => text!(
            "the fault is on this line: changing it makes all {inputs} inputs pass",
            "틀린 곳은 이 줄입니다. 고치면 입력 {inputs}개가 모두 맞습니다"
        ),
        Reason::Edit { reach: Reach::Trap, .. } | Reason::Suspect(_) => {
            Text::new("this line is a known trap", "흔히 빠지는 함정입니다")
        }
        Reason::Edit { reach, lines, only_adds, is_in_copy } => {
            let change = match (lines, only_adds) {
                (1, true) => Text::new("adding to the code here", "여기에 빠진 코드를 넣으면"),
                (1, false) => Text::new("changing this line", "이 줄을 고치면"),
                _ => text!(
                    "changing these {count} lines",
                    "이 {count} 곳을 함께 고치면",
                    count = Text::spelled(lines)
                ),
            };
            let effect = match reach {
                Reach::All(inputs) => {
                    text!("makes all {inputs} inputs pass", "입력 {inputs}개가 모두 맞습니다")
                }
                Reach::Build => Text::new("ends this error", "이 에러가 없어집니다"),
                Reach::Crash => Text::new("ends this crash", "이 런타임 에러가 없어집니다"),
                Reach::Step => Text::new("makes this step right", "이 단계는 맞게 움직입니다"),
                _ => Text::new("makes this input pass", "이 반례는 맞습니다"),
            };
            let given = Text::new("after the other repairs, ", "다른 곳을 고친 뒤에 ");
            let given =
                if is_in_copy && matches!(reach, Reach::All(_)) { given } else { Text::default() };
            text!(
                "{given}{change} {effect}",
                "{given}{change} {effect}",
                given = given,
                change = change,
                effect = effect
            )
        }
        Reason::OtherEdit => {
            Text::new("a change to this line alone would do too", "이 줄 하나만 고쳐도 통과합니다")
        }
        Reason::Crash => Text::new("it stops here", "여기서 멈춥니다"),
        Reason::Caller => {
            Text::new("it stops inside this call", "여기서 호출한 함수 안에서 멈춥니다")
        }
        Reason::Compile => Text::new("it does not build here", "여기서 컴파일 에러가 납니다"),
        Reason::Form => {
            Text::new("a judge would refuse this line", "이 줄 때문에 채점기에서 통과하지 못합니다")
        }
        Reason::Diverges => Text::new(
            "your run leaves the right one after this line",
            "이 줄을 지난 뒤부터 올바른 진행과 달라집니다",
        ),
        Reason::Overwrites => Text::new(
            "the place was right, until this line changed it again",
            "위치가 맞았다가 이 줄에서 다시 바뀝니다",
        ),
        Reason::Answer => Text::new(
            "this is the last line that works on the answer",
            "답을 마지막으로 계산하는 줄입니다",
        ),
        Reason::Chooses => {
            Text::new("the wrong goal is chosen by this", "이 기준으로 엉뚱한 목적지를 고릅니다")
        }
        Reason::Decides => Text::new(
            "had this test gone the other way, the step would be right: it lacks a case, or gets a wrong value",
            "이 조건의 결과가 반대였다면 이 단계는 맞았습니다. 빠진 경우가 있거나, 조건에 쓰인 값이 틀렸습니다",
        ),
        Reason::Unguarded => Text::new(
            "a test is missing or wrong: nothing keeps this line from making the move",
            "검사가 빠졌거나 틀렸습니다. 움직이면 안 되는데도 이 줄이 실행됩니다",
        ),
        Reason::Absent(_) => Text::new("something is missing here", "여기에 빠진 것이 있습니다"),
        Reason::Origin => Text::new(
            "the list that is too short is made here",
            "길이가 모자란 배열은 여기서 만듭니다",
        ),
        Reason::Hang => Text::new("this never ends", "여기서 끝나지 않고 계속 돕니다"),
        Reason::Slow { sides: [small, large], visits: [few, many] } => text!(
            "the work grows here: {few} rounds at {small} x {small}, {many} at {large} x {large}",
            "여기서 일이 불어납니다. {small} x {small}에서 {few}번, {large} x {large}에서 {many}번 실행됩니다"
        ),
    }
}

/// Where the program's run parts from the true one, or that it never does.
pub(crate) fn parting(run: &Comparison) -> Option<Text> {
    let Some(path) = &run.path else { return super::tables::difference(run) };
    let Some(Difference { step, name, from, expected, actual, miscount, .. }) = &path.difference
    else {
        let right = Text::new(
            "Your path is right from start to end.",
            "움직인 경로는 처음부터 끝까지 맞습니다.",
        );
        return run.agreement.map(|_| right);
    };
    if let Some(Miscount { name, holder, expected, actual, .. }) = miscount {
        let holder = printable_line(holder);
        return Some(text!(
            "Step {step}: the path is right so far, but \"{name}\" should be {expected}, and your {holder} is {actual}.",
            "{step}단계: 여기까지 경로는 맞지만 {name} 값이 다릅니다. 정답은 {expected}, 내 코드에서는 {holder} = {actual}.",
            name = name,
        ));
    }
    let cell = |pos: Pos| Text::same(path.axes.name(pos));
    if let (0, Move::To(right), Move::To(own)) = (step, expected, actual) {
        return Some(text!(
            "At the start, {name} should be at {right}. Yours is at {own}.",
            "{name}의 시작 위치는 {right}인데, 내 코드에서는 {own}입니다.",
            name = name,
            right = cell(*right),
            own = cell(*own),
        ));
    }
    let way = |to: Pos| match (to.row - from.pos.row).abs().max((to.col - from.pos.col).abs()) {
        1 if !path.is_routed => text!(
            "{way} to {cell}",
            "{way}의 {cell} 칸으로",
            way = (to - from.pos).compass(),
            cell = cell(to)
        ),
        _ => text!("to {cell}", "{cell} 칸으로", cell = cell(to)),
    };
    let should = match *expected {
        Move::To(to) => text!("go {way}", "{way} 가야", way = way(to)),
        Move::Stays => Text::new("stay", "그대로 있어야"),
        Move::Stops => Text::new("go no further", "더 가지 않아야"),
    };
    let did = match *actual {
        Move::To(to) => text!("went {way}", "{way} 갔습니다", way = way(to)),
        Move::Stays => Text::new("stayed", "움직이지 않았습니다"),
        Move::Stops => Text::new("went no further", "더 가지 않았습니다"),
    };
    let place = match from.heading {
        Some(heading) => text!(
            "{cell}, facing {way}",
            "{cell}, 방향은 {way}",
            cell = cell(from.pos),
            way = heading.name()
        ),
        None => text!("{cell}", "{cell}", cell = cell(from.pos)),
    };
    Some(text!(
        "Step {step}: from {place}, {name} should {should}. Yours {did}.",
        "{step}단계: {name}의 위치는 {place}입니다. {should} 하는데 내 코드는 {did}.",
        place = place,
        name = name,
        should = should,
        did = did,
    ))
}

/// The line that had just run when the runs parted, with the values that it saw.
pub(crate) fn values(run: &Comparison, source: &Source) -> Option<Text> {
    const LONGEST: usize = 26;
    const MOST: usize = 4;
    let (span, seen) = run.seen.as_ref()?;
    let line = source.locate(*span).line;
    let short = seen.iter().filter(|(_, value)| value.len() <= LONGEST).take(MOST);
    let each = short.map(|(name, value)| {
        let (name, value) = (printable_line(name), printable_line(value));
        text!("{name} was {value}", "{name}={value}")
    });
    let each = each.collect_vec();
    let (last, others) = each.split_last()?;
    let values = match others {
        [] => last.clone(),
        _ => text!(
            "{others} and {last}",
            "{others}, {last}",
            others = Text::join(others, ", "),
            last = last
        ),
    };
    Some(text!(
        "When line {line} ran, {values}.",
        "{line}번째 줄을 실행할 때의 값: {values}",
        values = values
    ))
}

/// What the traps on a line really do.
pub(crate) fn lessons(located: &Located, pointer: Pointer) -> Vec<Text> {
    let fix = located.fix.iter().filter(|_| pointer.reason.is_edit());
    let traps = fix.flat_map(|fix| fix.traps.clone()).chain(pointer.reason.trap());
    traps.map(|trap| trap.lesson.clone()).collect()
}

pub(crate) fn no_fix(located: &Located) -> Text {
    match located.edits_left_out {
        0 => Text::new(
            "No small edit was found that cures this.",
            "몇 글자만 바꿔서 고치는 방법은 찾지 못했습니다.",
        ),
        count => text!(
            "No cure was found. To save time, {count} less likely edits were not tried.",
            "고치는 방법은 찾지 못했습니다. 시간을 아끼려고 수정안 {count}개는 건너뛰었습니다."
        ),
    }
}

/// The title of the program's own board, with the variables that it is drawn from if they are short.
pub(crate) fn yours(names: &str) -> Text {
    const LONGEST: usize = 10;
    let names = Some(printable_line(names)).filter(|names| names.len() <= LONGEST);
    let names = names.map(|names| format!(" ({names})")).unwrap_or_default();
    text!("yours{names}", "내 코드{names}")
}
