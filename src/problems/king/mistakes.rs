//! What people get wrong about the king.

use itertools::Itertools;

use super::imitation::{Behaviour, Follower, Swap};
use super::rules::{AXES, Command, King, World};
use crate::engine::{self, Case, Mistakes, Prediction, Story};
use crate::grid::Heading::{North, South, West};
use crate::problems::shared::mistakes::{
    Wraps, WrongEdges, WrongVector, stops_when_blocked, wraps_around, wrong_edge, wrong_vector,
};
use crate::source::Language::{C, Cpp, Java, JavaScript, Python};
use crate::text::{Text, text};

type Row = engine::Row<Behaviour>;

const EDGES: [Text; 4] = [
    Text::new("row 8", "8행"),
    Text::new("column H", "H열"),
    Text::new("row 1", "1행"),
    Text::new("column A", "A열"),
];

const NEITHER_MOVES: Text = Text::new(
    "If the stone would leave the board, neither piece moves.",
    "돌이 판 밖으로 나가게 되면 킹과 돌 모두 움직이지 않습니다.",
);

const ONLY_WHEN_PUSHED: Text = Text::new(
    "The stone matters only when the king lands on it.",
    "돌은 킹이 돌이 있는 칸으로 갈 때만 움직이고, 그때만 검사합니다.",
);

const SQUARES: Text = Text::new(
    "Both pieces may use every square from A1 to H8, and no other.",
    "킹과 돌은 A1부터 H8까지 모든 칸에 갈 수 있고, 그 밖으로는 나갈 수 없습니다.",
);

const MOVES: Text = Text::new(
    "R goes towards column H, L towards A, T towards row 8 and B towards row 1.",
    "R은 H열 쪽, L은 A열 쪽, T는 8행 쪽, B는 1행 쪽으로 한 칸 움직입니다.",
);

impl Mistakes for King {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        [pushing(), moving()].into_iter().flatten().collect()
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(case, watch)
    }
}

fn pushing() -> Vec<Row> {
    vec![
        Row::new("steps-onto-stone", NEITHER_MOVES).title("The king steps onto a stone that cannot move", "밀 수 없는 돌 위로 킹이 올라갑니다")
            .hint(
                "When the stone is stopped, what happens to the king? Is it moved before the stone \
                 is tested, or not put back afterwards?",
                "돌이 막혔을 때 킹은 어떻게 되나요? 돌을 검사하기 전에 킹부터 옮기거나, 옮긴 킹을 \
                 되돌리지 않았는지 보세요.",
            )
            .flaw(|b| b.steps_onto_stone = true),
        Row::new("corners-only", NEITHER_MOVES).title("The king steps onto a stone that cannot move, except in a corner", "구석이 아니면, 밀 수 없는 돌 위로 킹이 올라갑니다").hint("Corners are no special case: every edge stops the stone. Look for code that singles out \
         corners, and for a king that moves before the stone is checked.", "구석은 특별한 경우가 아닙니다. 돌은 어느 가장자리에서나 막힙니다. 구석만 따로 처리하는 코드가 \
         있는지, 돌을 검사하기 전에 킹부터 옮기는지 살펴보세요.").flaw(|b| b.steps_onto_edge_stone = true),
        Row::new("stone-falls-off", NEITHER_MOVES).title("The stone is pushed off the board", "돌이 판 밖으로 밀려납니다")
            .hint(
                "The king stays on the board. Is the stone's new square tested in the same way?",
                "킹은 판을 벗어나지 않습니다. 돌의 새 위치도 똑같이 검사하나요?",
            )
            .flaw(|b| b.stone_unchecked = true),
        Row::new("stone-always-checked", ONLY_WHEN_PUSHED).title("A stone that is not pushed stops the king", "밀지도 않는 돌 때문에 킹이 멈춥니다").hint("Find the range test for the stone. Does it also run when the king does not touch the stone?", "돌의 범위를 검사하는 곳을 찾아보세요. 킹이 돌에 닿지 않을 때도 그 검사를 하고 있지 않나요?").flaw(|b| b.stone_always_checked = true),
        Row::new("stone-follows", ONLY_WHEN_PUSHED).title("The stone moves without being pushed", "밀지 않았는데 돌이 움직입니다")
            .hint(
                "When does the stone move? Is that only after comparing the king's new square with \
                 the stone's, in row and in column?",
                "돌을 언제 옮기나요? 킹의 새 위치가 돌과 행, 열 모두 같을 때만 옮기는지 보세요.",
            )
            .flaws([Follower::BothStop, Follower::StoneWaits, Follower::EachAlone], |_| None, |b, follower| b.follower = Some(follower)),
        Row::new("never-pushes", Text::new(
            "A king that lands on the stone pushes it one square the same way.",
            "킹이 돌이 있는 칸으로 가면 돌도 같은 방향으로 한 칸 밀립니다.",
        ))
            .title("The stone is never pushed", "돌을 한 번도 밀지 않습니다")
            .hint(
                "Can the test that the king meets the stone ever be true? Is the stone's new square \
                 stored?",
                "킹과 돌이 만나는지 보는 조건이 참이 될 수 있나요? 돌의 새 위치를 저장하나요?",
            )
            .hint_in(
                &[Java, JavaScript],
                "Can the test that the king meets the stone ever be true? Two arrays or objects are \
                 not == for holding the same numbers. Is the stone's new square stored?",
                "킹과 돌이 만나는지 보는 조건이 참이 될 수 있나요? 배열이나 객체는 값이 같아도 ==로는 \
                 다릅니다. 돌의 새 위치를 저장하는지도 보세요.",
            )
            .hint_in(
                &[Python],
                "Can the test that the king meets the stone ever be true? A list never equals a \
                 tuple, nor text a number. Is the stone's new square stored?",
                "킹과 돌이 만나는지 보는 조건이 참이 될 수 있나요? 리스트와 튜플, 문자열과 숫자는 항상 \
                 다릅니다. 돌의 새 위치를 저장하는지도 보세요.",
            )
            .flaw(|b| b.never_pushes = true),
    ]
}

fn moving() -> Vec<Row> {
    let moves = Command::ALL.map(Command::offset);
    let name_move = |wrong: WrongVector| wrong.describe(AXES, &King::legend());
    let uniform = || WrongEdges::all().filter(|edges| edges.is_uniform());
    let only_for = |piece: Text| {
        move |edges: WrongEdges| {
            text!(
                "{edges} That is so only for the {piece}.",
                "{edges} {piece}에 대해서만 그렇습니다.",
                edges = edges.describe(&EDGES),
                piece = piece,
            )
        }
    };
    vec![
        stops_when_blocked::<Behaviour>(Text::new(
        "Only the blocked command is skipped. The next command follows.",
        "막힌 명령 하나만 건너뛰고, 다음 명령은 계속 실행합니다.",
    ))
            .flaw(|b| (b.stops_for_king, b.stops_for_stone) = (true, true))
            .flaw_where("Only when the king is blocked.", "킹이 막힐 때만 그렇습니다.", |b| b.stops_for_king = true)
            .flaw_where("Only when the stone is blocked.", "돌이 막힐 때만 그렇습니다.", |b| b.stops_for_stone = true),
        Row::new("swapped-output", Text::new(
        "Print the king's square, then the stone's, each as a column letter and a row digit.",
        "킹의 위치, 돌의 위치 순서로 출력합니다. 위치는 열(알파벳) 다음에 행(숫자)을 씁니다.",
    )).title("The answer is printed in the wrong order", "출력 순서가 바뀌었습니다").hint("Compare the lines that read the squares with the lines that print them.", "위치를 입력받는 줄과 출력하는 줄에서 변수의 순서가 같은지 비교해 보세요.")
            .flaw_where("The stone comes first.", "돌을 먼저 출력합니다.", |b| b.swap = Some(Swap::StoneFirst))
            .flaws(
                [Swap::AboutA1, Swap::AboutA8],
                |_| text!("Rows and columns change places.", "행과 열을 바꿔 출력합니다."),
                |b, swap| b.swap = Some(swap),
            ),
        wrong_edge::<Behaviour>(SQUARES)
            .flaws(WrongEdges::all(), |edges| edges.describe(&EDGES), |b, edges| (b.king_edges, b.stone_edges) = (edges, edges))
            .flaws(uniform(), only_for(Text::new("king", "킹")), |b, edges| b.king_edges = edges)
            .flaws(uniform(), only_for(Text::new("stone", "돌")), |b, edges| b.stone_edges = edges),
        wrong_vector::<Behaviour>(MOVES).flaws(
            [WrongVector::UpsideDown, WrongVector::Mirrored].into_iter().chain(WrongVector::typos(&moves, 1)).chain(WrongVector::exchanges(&moves)),
            name_move,
            |b, wrong| b.vector = Some(wrong),
        ),
        wrong_vector::<Behaviour>(MOVES)
            .hint(
                "The first test of the command seems to hold exactly when it should not. Is it the \
                 wrong way round?",
                "명령을 가르는 첫 조건이 거꾸로 동작하는 것 같습니다. 같을 때와 다를 때가 바뀌지 않았나요?",
            )
            .hint_in(
                &[C, Cpp],
                "Is the test of the command the wrong way round? strcmp and compare give 0, which \
                 is false, when the texts are the same.",
                "명령을 가르는 조건이 거꾸로 되어 있지 않나요? strcmp와 compare는 문자열이 같을 때 \
                 0(거짓)을 돌려줍니다.",
            )
            .flaws(
                moves[..4].iter().permutations(2).map(|pair| WrongVector::AllAlike { first: *pair[0], second: *pair[1] }),
                name_move,
                |b, wrong| b.vector = Some(wrong),
            ),
        wraps_around::<Behaviour>(SQUARES).flaws(
            [Wraps::EVERYWHERE, Wraps(&[North, West]), Wraps(&[South, West])],
            Wraps::describe,
            |b, wraps| b.wraps = wraps,
        ),
        Row::new("diagonal-in-two", Text::new(
            "RT, LT, RB and LB are each one move, which is made whole or not at all.",
            "RT, LT, RB, LB는 각각 한 번의 이동입니다. 절반만 움직이는 일은 없습니다.",
        ))
            .title("A diagonal is made as two straight moves", "대각선 이동을 두 번에 나눠서 합니다")
            .hint(
                "Is the king moved for each letter of a command, or once for the whole of it?",
                "킹을 명령의 글자마다 옮기나요, 명령 하나에 한 번만 옮기나요?",
            )
            .flaw(|b| b.splits_diagonals = true),
        Row::new("never-moves", MOVES)
            .title("No move is ever made", "한 번도 움직이지 않습니다")
            .hint(
                "Does any command match what was read, line ending and all? Can the range test ever \
                 pass? Is the new square stored in what you print?",
                "읽은 명령이 비교하는 문자열과 정말 같나요(줄바꿈 문자 포함)? 범위 검사를 통과할 수 \
                 있나요? 새 위치를 출력하는 변수에 저장하나요?",
            )
            .hint_in(
                &[Java, C],
                "Are commands compared with ==, which does not compare their letters? Can the range \
                 test ever pass? Is the new square stored in what you print?",
                "명령을 ==로 비교하면 글자를 비교하지 않습니다. 범위 검사를 통과할 수 있는지, 새 위치를 \
                 출력하는 변수에 저장하는지도 보세요.",
            )
            .flaw(|b| b.never_moves = true),
    ]
}
