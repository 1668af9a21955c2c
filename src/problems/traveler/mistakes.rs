//! What people get wrong about the traveler.

use super::imitation::Behaviour;
use super::rules::{AXES, Traveler, World};
use crate::engine::{self, Case, Mistakes, Prediction, Story};
use crate::grid::Heading::{self, East, North, South, West};
use crate::problems::shared::mistakes::{
    Wraps, WrongEdges, WrongVector, moves_when_refused, stops_when_blocked, wraps_around,
    wrong_edge, wrong_vector,
};
use crate::source::Language::{JavaScript, Python};
use crate::text::{Text, text};

type Row = engine::Row<Behaviour>;

const IGNORED: Text = Text::new(
    "A move that would leave the field is ignored, and the plan goes on.",
    "공간을 벗어나는 이동만 무시하고, 남은 계획은 계속 따릅니다.",
);

const FIELD: Text =
    Text::new("Rows and columns both run from 1 to N.", "행과 열은 모두 1부터 N까지입니다.");

/// Sides that people write in place of N, the example's first.
const SIDES: [i32; 10] = [5, 2, 3, 4, 6, 7, 8, 9, 10, 100];

const WRAPS: [Wraps; 7] = [
    Wraps::EVERYWHERE,
    Wraps(&[North, West]),
    Wraps(&[South, East]),
    Wraps(&[North]),
    Wraps(&[East]),
    Wraps(&[South]),
    Wraps(&[West]),
];

impl Mistakes for Traveler {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        let moves = Heading::ALL.map(Heading::offset);
        let name_edges = |edges: WrongEdges| edges.describe(&WrongEdges::SQUARE_FROM_ONE);
        vec![
            Row::new("swapped-output", Text::new(
        "Print the row, then the column. In (X, Y), X is the row: U and D change it.",
        "행, 열 순서로 출력합니다. (X, Y)의 X가 행이고, U와 D가 X를 바꿉니다.",
    )).title("The row and the column are exchanged", "행과 열이 서로 바뀌었습니다").hint("Which variable does R change, and is that the one that you print second?", "R이 어느 변수를 바꾸는지 보세요. 그 변수를 두 번째로 출력하고 있나요?").flaw(|b| b.swaps_output = true),
            stops_when_blocked::<Behaviour>(IGNORED).flaw(|b| b.stops = true),
            wraps_around::<Behaviour>(IGNORED).flaws(WRAPS, Wraps::describe, |b, wraps| b.wraps = wraps),
            Row::new("fixed-size", FIELD)
                .title("The field's size does not follow N", "공간의 크기가 N과 상관없이 정해져 있습니다")
                .hint(
                    "Where do the far edges come from? Look for a number, or another variable, that \
                     stands where N should.",
                    "오른쪽과 아래쪽 경계를 무엇으로 정하나요? N이 들어갈 자리에 숫자나 다른 변수를 \
                     썼는지 찾아보세요.",
                )
                .flaws(
                    SIDES,
                    |n| text!("It acts as if N were {n}.", "N이 항상 {n}인 것처럼 움직입니다."),
                    |b, n| (b.fixed_rows, b.fixed_cols) = (Some(n), Some(n)),
                )
                .flaws(
                    SIDES,
                    |n| text!("The last row is always row {n}.", "마지막 행이 항상 {n}행입니다."),
                    |b, n| b.fixed_rows = Some(n),
                )
                .flaws(
                    SIDES,
                    |n| text!("The last column is always column {n}.", "마지막 열이 항상 {n}열입니다."),
                    |b, n| b.fixed_cols = Some(n),
                ),
            wrong_edge::<Behaviour>(FIELD).flaws(WrongEdges::all().filter(|edges| !edges.ignores_n()), name_edges, |b, edges| b.edges = edges),
            wrong_edge::<Behaviour>(FIELD)
                .hint(
                    "Is each coordinate compared with N at all, and does N hold the number that was read?",
                    "좌표를 N과 비교하고 있나요? N에 입력받은 수가 제대로 들어 있는지도 보세요.",
                )
                .hint_in(
                    &[Python, JavaScript],
                    "Is each coordinate compared with N at all? Is N still text? A number is never \
                     the same as a string.",
                    "좌표를 N과 비교하고 있나요? N을 문자열인 채로 두지 않았는지도 보세요. 숫자와 \
                     문자열은 같은 값이 아닙니다.",
                )
                .flaws(WrongEdges::all().filter(|edges| edges.ignores_n()), name_edges, |b, edges| b.edges = edges),
            wrong_edge::<Behaviour>(FIELD)
                .hint(
                    "Is the new coordinate tested for being equal to N, where it should be for being \
                     larger?",
                    "새 좌표가 N보다 큰지 봐야 할 곳에서 N과 같은지를 보고 있지 않나요?",
                )
                .flaw_where(
                    "It refuses row N and column N themselves, and nothing beyond them.",
                    "N행과 N열은 막고, 그 너머는 막지 않습니다.",
                    |b| b.stops_only_on_n = true,
                ),
            wrong_vector::<Behaviour>(Text::new(
    "L and R change the column by -1 and +1. U and D change the row by -1 and +1.",
    "L은 열 -1, R은 열 +1, U는 행 -1, D는 행 +1입니다.",
)).flaws(
                WrongVector::exchanges(&moves).chain(WrongVector::typos(&moves, 1)),
                |wrong| wrong.describe(AXES, &Self::legend()),
                |b, wrong| b.vector = Some(wrong),
            ),
            moves_when_refused::<Behaviour>(IGNORED).flaw(|b| b.moves_when_refused = true),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(case, watch)
    }
}
