//! What people get wrong about the knight.

use super::rules::{AXES, BOARD, Knight, LEAPS, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, WrongEdges, WrongVector, finish};
use crate::grid::{Offset, Pos};
use crate::text::{Text, text};

#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    ConstantAnswer(usize),
    SameCoordinateTwice { row_for_both: bool, only_in_test: bool },
    WrongEdge(WrongEdges),
    MissingLeap(Offset),
    WrongVector(WrongVector),
}

impl Mistakes for Knight {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        let mut flaws: Vec<_> = (0..=8).map(Flaw::ConstantAnswer).collect();
        for (only_in_test, row_for_both) in itertools::iproduct!([false, true], [false, true]) {
            flaws.push(Flaw::SameCoordinateTwice { row_for_both, only_in_test });
        }
        flaws.extend(WrongEdges::all().map(Flaw::WrongEdge));
        flaws.extend(LEAPS.map(Flaw::MissingLeap));
        flaws.extend(WrongVector::typos(&LEAPS, 2).map(Flaw::WrongVector));
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        let (mistake, detail) = match flaw {
            Flaw::ConstantAnswer(n) => {
                (&CONSTANT_ANSWER, text!("It is always {n}.", "항상 {n}입니다."))
            }
            Flaw::SameCoordinateTwice { row_for_both: true, .. } => (
                &SAME_COORDINATE_TWICE,
                text!("The row stands in for the column.", "열 자리에도 행을 씁니다."),
            ),
            Flaw::SameCoordinateTwice { .. } => (
                &SAME_COORDINATE_TWICE,
                text!("The column stands in for the row.", "행 자리에도 열을 씁니다."),
            ),
            Flaw::WrongEdge(edges) => (&WRONG_EDGE, edges.describe(&EDGES)),
            Flaw::MissingLeap(leap) => (
                &WRONG_VECTOR,
                text!(
                    "The leap ({way}) is missing.",
                    "({way}) 이동이 빠졌습니다.",
                    way = AXES.describe(leap)
                ),
            ),
            Flaw::WrongVector(slip) => (&WRONG_VECTOR, slip.describe(AXES, &[])),
        };
        (mistake, Some(detail))
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let (mut edges, mut missing, mut vector) = (WrongEdges::default(), None, None);
        let (mut from, mut tested) = (case.world.knight, None);
        let twice = |pos: Pos, row_for_both| match row_for_both {
            true => Pos::new(pos.row, pos.row),
            false => Pos::new(pos.col, pos.col),
        };
        for &flaw in flaws {
            match flaw {
                Flaw::ConstantAnswer(count) => return Prediction::Prints(format!("{count}\n")),
                Flaw::SameCoordinateTwice { row_for_both, only_in_test } => match only_in_test {
                    true => tested = Some(row_for_both),
                    false => from = twice(from, row_for_both),
                },
                Flaw::WrongEdge(wrong) => edges = wrong,
                Flaw::MissingLeap(leap) => missing = Some(leap),
                Flaw::WrongVector(slip) => vector = Some(slip),
            }
        }
        let mut world = World { knight: from, tried: 0, landings: Vec::with_capacity(8) };
        watch(&world);
        for leap in LEAPS {
            let target = from + WrongVector::apply(vector, leap);
            let looked_at = tested.map_or(target, |row_for_both| twice(target, row_for_both));
            if missing != Some(leap) && edges.contains(BOARD, looked_at) {
                world.landings.push(target);
            }
            watch(&world);
        }
        Prediction::Prints(finish::<Self>(&world, String::new()))
    }
}

const EDGES: [Text; 4] = [
    Text::new("row 1", "1행"),
    Text::new("column h", "h열"),
    Text::new("row 8", "8행"),
    Text::new("column a", "a열"),
];

const STAYS_ON_BOARD: Text = Text::new(
    "A leap counts if it lands in columns a to h and rows 1 to 8.",
    "도착한 칸이 a~h열, 1~8행 안에 있을 때만 셉니다.",
);

static WRONG_EDGE: Mistake = WrongEdges::mistake(STAYS_ON_BOARD);

static WRONG_VECTOR: Mistake = WrongVector::mistake(Text::new(
    "There are eight different leaps: two squares along one axis and one along the other.",
    "한쪽 축으로 두 칸, 다른 축으로 한 칸 가는 서로 다른 이동이 여덟 가지 있습니다.",
));

static SAME_COORDINATE_TWICE: Mistake = Mistake {
    id: "same-coordinate-twice",
    title: Text::new("One coordinate is used for both", "한 좌표를 행과 열에 모두 씁니다"),
    rule: Text::new(
        "The letter is the column and the digit is the row.",
        "알파벳은 열, 숫자는 행입니다.",
    ),
    hint: Text::new(
        "Look for a copied line in which a variable was not renamed: where you read the square, \
         add the leap, or test the range.",
        "줄을 복사한 뒤 변수 이름을 바꾸지 않은 곳이 있는지 보세요. 위치를 읽는 곳, 이동량을 더하는 곳, \
         범위를 검사하는 곳이 후보입니다.",
    ),
};

static CONSTANT_ANSWER: Mistake = Mistake {
    id: "constant-answer",
    title: Text::new("The answer never changes", "어느 칸에서나 답이 같습니다"),
    rule: STAYS_ON_BOARD,
    hint: Text::new(
        "Print the row and the column that you read: are both small numbers? Is the position added \
         to each leap? Are the range tests joined with and, not or? Does the count grow by +=, not =+?",
        "읽은 행과 열을 출력해서 숫자로 제대로 바뀌었는지 보세요. 이동량에 나이트의 위치를 더하고 있나요? \
         범위 조건을 or가 아니라 and로 이었나요? +=를 =+로 쓰지는 않았나요?",
    ),
};
