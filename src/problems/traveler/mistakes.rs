//! What people get wrong about the traveler.

use super::rules::{AXES, Traveler, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, Story, WrongEdges, WrongVector, finish};
use crate::grid::{Heading, Pos};
use crate::text::{Text, text};

#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    SwappedOutput,
    StopsWhenBlocked,
    WrapsAround,
    FixedSize(i32),
    WrongEdge(WrongEdges),
    WrongVector(WrongVector),
}

impl Mistakes for Traveler {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        let moves = Heading::ALL.map(Heading::offset);
        let mut flaws = vec![Flaw::SwappedOutput, Flaw::StopsWhenBlocked, Flaw::WrapsAround];
        flaws.extend([5, 2, 3, 4, 6, 7, 8, 9, 10, 100].map(Flaw::FixedSize));
        flaws.extend(WrongEdges::all().map(Flaw::WrongEdge));
        let slips = WrongVector::exchanges(&moves).chain(WrongVector::typos(&moves, 1));
        flaws.extend(slips.map(Flaw::WrongVector));
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        match flaw {
            Flaw::SwappedOutput => (&SWAPPED_OUTPUT, None),
            Flaw::StopsWhenBlocked => (&STOPS_WHEN_BLOCKED, None),
            Flaw::WrapsAround => (&WRAPS_AROUND, None),
            Flaw::FixedSize(side) => (
                &FIXED_SIZE,
                Some(text!("It acts as if N were {side}.", "N이 항상 {side}인 것처럼 움직입니다.")),
            ),
            Flaw::WrongEdge(edges) => {
                (&WRONG_EDGE, Some(edges.describe(&WrongEdges::SQUARE_FROM_ONE)))
            }
            Flaw::WrongVector(slip) => (&WRONG_VECTOR, Some(slip.describe(AXES, &Self::legend()))),
        }
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let (mut believed, mut edges, mut vector) = (case.world, WrongEdges::default(), None);
        let (mut swaps, mut stops, mut wraps) = (false, false, false);
        for &flaw in flaws {
            match flaw {
                Flaw::SwappedOutput => swaps = true,
                Flaw::StopsWhenBlocked => stops = true,
                Flaw::WrapsAround => wraps = true,
                Flaw::FixedSize(side) => believed.side = side,
                Flaw::WrongEdge(wrong) => edges = wrong,
                Flaw::WrongVector(slip) => vector = Some(slip),
            }
        }
        let (mut world, side) = (case.world, believed.side);
        watch(&world);
        for heading in &case.commands {
            let target = world.traveler + WrongVector::apply(vector, heading.offset());
            if edges.contains(believed.field(), target) {
                world.traveler = target;
            } else if stops {
                break;
            } else if wraps {
                world.traveler = Pos::new(target.row.rem_euclid(side), target.col.rem_euclid(side));
            }
            watch(&world);
        }
        if swaps {
            world.traveler = world.traveler.transposed();
        }
        Prediction::Prints(finish::<Self>(&world, String::new()))
    }
}

const IGNORED: Text = Text::new(
    "A move that would leave the field is ignored, and the plan goes on.",
    "공간을 벗어나는 이동만 무시하고, 남은 계획은 계속 따릅니다.",
);

const FIELD: Text =
    Text::new("Rows and columns both run from 1 to N.", "행과 열은 모두 1부터 N까지입니다.");

static WRONG_EDGE: Mistake = WrongEdges::mistake(FIELD);

static WRONG_VECTOR: Mistake = WrongVector::mistake(Text::new(
    "L and R change the column by -1 and +1. U and D change the row by -1 and +1.",
    "L은 열 -1, R은 열 +1, U는 행 -1, D는 행 +1입니다.",
));

static FIXED_SIZE: Mistake = Mistake {
    id: "fixed-size",
    title: Text::new("The field always has the same size", "공간의 크기가 고정되어 있습니다"),
    rule: FIELD,
    hint: Text::new(
        "Look for a number in your range test that should be N.",
        "범위를 검사하는 조건문에 N 대신 숫자를 그대로 적었는지 찾아보세요.",
    ),
};

static SWAPPED_OUTPUT: Mistake = Mistake {
    id: "swapped-output",
    title: Text::new("The row and the column are exchanged", "행과 열이 서로 바뀌었습니다"),
    rule: Text::new(
        "Print the row, then the column. In (X, Y), X is the row: U and D change it.",
        "행, 열 순서로 출력합니다. (X, Y)의 X가 행이고, U와 D가 X를 바꿉니다.",
    ),
    hint: Text::new(
        "Which variable does R change, and is that the one that you print second?",
        "R이 어느 변수를 바꾸는지 보세요. 그 변수를 두 번째로 출력하고 있나요?",
    ),
};

static STOPS_WHEN_BLOCKED: Mistake = Mistake {
    id: "stops-when-blocked",
    title: Text::new("An ignored move ends the plan", "이동을 한 번 무시하면 거기서 끝납니다"),
    rule: IGNORED,
    hint: Text::new(
        "Look for a break or a return after your range test.",
        "범위 검사 뒤에 break나 return이 있는지 찾아보세요.",
    ),
};

static WRAPS_AROUND: Mistake = Mistake {
    id: "wraps-around",
    title: Text::new("Leaving one side enters the other", "한쪽으로 나가면 반대쪽으로 들어옵니다"),
    rule: IGNORED,
    hint: Text::new(
        "Look for a remainder (%) or a negative index where a range test should be.",
        "범위를 검사해야 할 곳에서 나머지 연산(%)이나 음수 인덱스를 쓰는지 찾아보세요.",
    ),
};
