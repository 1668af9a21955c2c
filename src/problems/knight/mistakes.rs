//! What people get wrong about the knight.

use super::imitation::Behaviour;
use super::rules::{AXES, Knight, LEAPS, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::problems::shared::mistakes::{
    Twice, WrongEdges, WrongVector, same_coordinate_twice, wrong_edge, wrong_vector,
};
use crate::source::Language::Python;
use crate::text::{Text, text};

type Row = engine::Row<Behaviour>;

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

impl Mistakes for Knight {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        vec![
            Row::new("constant-answer", STAYS_ON_BOARD).title("The answer never changes", "어느 칸에서나 답이 같습니다")
                .hint(
                    "Print the row and the column that you read: are both small numbers? Is the \
                     position added to each leap? Are the range tests joined with &&, not ||?",
                    "읽은 행과 열을 출력해서 숫자로 제대로 바뀌었는지 보세요. 이동량에 나이트의 위치를 \
                     더하나요? 범위 조건을 ||가 아니라 &&로 이었나요?",
                )
                .hint_in(
                    &[Python],
                    "Print the row and the column that you read: are both small numbers? Is the \
                     position added to each leap? Is there an or for an and, or =+ for +=?",
                    "읽은 행과 열을 출력해서 숫자로 제대로 바뀌었는지 보세요. 이동량에 나이트의 위치를 \
                     더하나요? and를 or로, +=를 =+로 쓰지는 않았나요?",
                )
                .flaws(0..=8, |n| text!("It is always {n}.", "항상 {n}입니다."), |b, n| b.constant = Some(n)),
            same_coordinate_twice::<Behaviour>(Text::new(
        "The letter is the column and the digit is the row.",
        "알파벳은 열, 숫자는 행입니다.",
    ))
                .flaws(Twice::BOTH, Twice::describe, |b, twice| b.reads_twice = Some(twice))
                .flaws(Twice::BOTH, Twice::describe, |b, twice| b.tests_twice = Some(twice)),
            wrong_edge::<Behaviour>(STAYS_ON_BOARD)
                .flaws(WrongEdges::all(), |edges| edges.describe(&EDGES), |b, edges| b.edges = edges),
            wrong_vector::<Behaviour>(Text::new(
    "There are eight different leaps: two squares along one axis and one along the other.",
    "한쪽 축으로 두 칸, 다른 축으로 한 칸 가는 서로 다른 이동이 여덟 가지 있습니다.",
))
                .flaws(
                    LEAPS,
                    |leap| text!("The leap ({way}) is missing.", "({way}) 이동이 빠졌습니다.", way = AXES.describe(leap)),
                    |b, leap| b.missing = Some(leap),
                )
                .flaws(WrongVector::typos(&LEAPS, 2), |wrong| wrong.describe(AXES, &[]), |b, wrong| b.vector = Some(wrong)),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(&case.world, watch)
    }
}
