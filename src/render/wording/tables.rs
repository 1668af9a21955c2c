//! Words for a learner's table beside the true one.

use crate::judge::locate::{TableKind, TableRun, WrongCell};
use crate::text::{Text, printable_line, text};

/// The first wrong cell, or that there is none.
pub(super) fn difference(table: &TableRun) -> Option<Text> {
    let name = printable_line(&table.name);
    let Some(WrongCell { pos, expected, actual, turn, .. }) = table.wrong else {
        return table.is_whole.then(|| match table.kind {
            TableKind::Marks => text!(
                "The marks in your {name} are right, so look at how distances are counted and the answer is given.",
                "{name}의 방문 표시는 맞습니다. 거리를 세거나 답을 내는 부분을 살펴보세요."
            ),
            TableKind::Regions => text!(
                "Your {name} is marked region by region, as it should be, so look at what is counted and printed.",
                "{name}에 표시한 영역은 모두 맞습니다. 개수를 세거나 출력하는 부분을 살펴보세요."
            ),
            _ => text!(
                "No cell of your {name} is wrong, so look at how the answer is taken from it.",
                "{name}에는 틀린 칸이 없습니다. 이 표에서 답을 꺼내는 부분을 살펴보세요."
            ),
        });
    };
    let cell = table.axes.name(pos);
    Some(match (table.kind, expected, actual) {
        (TableKind::Amounts, Some(right), own) => {
            let (turn, own) = (turn.unwrap_or(0), own.map_or("?".into(), |own| own.to_string()));
            text!(
                "After turn {turn}, {cell} should hold {right}. Your {name} has {own}.",
                "{turn}번째 차례가 끝났을 때 {cell} 칸의 올바른 값은 {right}인데, 내 {name}에서는 {own}입니다."
            )
        }
        (_, None, _) => text!(
            "No way leads to {cell}, but your {name} has reached it.",
            "{cell} 칸에는 갈 수 없는데, 내 {name}에는 도착한 것으로 되어 있습니다."
        ),
        (_, _, None) => text!(
            "{cell} should be reached, but your {name} never has it.",
            "{cell} 칸에도 가야 하는데, 내 {name}에는 끝까지 표시되지 않습니다."
        ),
        (TableKind::Regions, ..) => text!(
            "In your {name}, {cell} is grouped with the wrong cells. Each number is one search.",
            "{name}에서 {cell} 칸이 제 영역과 다르게 묶입니다. 같은 번호는 한 번의 탐색으로 표시된 칸입니다."
        ),
        (_, Some(right), Some(own)) => text!(
            "{cell} should hold {right}. Your {name} has {own}.",
            "{cell} 칸의 올바른 값은 {right}인데, 내 {name}에서는 {own}입니다."
        ),
    })
}
