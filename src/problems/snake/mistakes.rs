//! What people get wrong about the snake.

use super::imitation::Behaviour;
use super::rules::{AXES, Snake, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::grid::{Heading, Offset};
use crate::problems::shared::mistakes::{WrongEdges, WrongVector, wrong_edge, wrong_vector};
use crate::source::Language::{C, Java, JavaScript, Python};
use crate::text::Text;

type Row = engine::Row<Behaviour>;

const TURN_TIME: Text = Text::new(
    "X counts from the start of the game, and the turn comes after the move of second X.",
    "X는 게임 시작부터 센 시각이고, X초의 이동이 끝난 뒤에 회전합니다.",
);

const APPLE_CELL: Text = Text::new(
    "An apple is given as its row, then its column, both counted from 1.",
    "사과의 위치는 행, 열 순서이고 둘 다 1부터 셉니다.",
);

const QUARTER_TURNS: Text = Text::new(
    "L and D are quarter turns from the present heading: L anticlockwise, D clockwise.",
    "L과 D는 지금 방향에서 90도 도는 것입니다. L은 반시계 방향, D는 시계 방향입니다.",
);

const OWN_BODY: Text = Text::new(
    "The game ends when the head meets any part of the snake, on the start cell too.",
    "머리가 몸의 어느 부분에 닿든 게임이 끝납니다. 시작 칸에 있는 몸도 마찬가지입니다.",
);

const AT_THE_START: Text = Text::new(
    "The snake starts as one cell at (1, 1), heading east.",
    "뱀은 (1, 1)에서 길이 1로, 동쪽을 보고 시작합니다.",
);

impl Mistakes for Snake {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        [growing(), turning(), ending()].into_iter().flatten().collect()
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(&case.world, watch)
    }
}

fn growing() -> Vec<Row> {
    vec![
        Row::new("tail-leaves-first", Text::new(
        "The head moves first. The tail is still in its cell then, and hitting it ends the game.",
        "머리가 먼저 움직입니다. 그때 꼬리는 아직 제자리에 있으므로 꼬리에 부딪혀도 게임이 끝납니다.",
    ))
            .title("The head can enter the tail's cell", "머리가 꼬리에 닿아도 부딪히지 않습니다")
            .hint(
                "Is the tail removed before the test for a collision, or left out of that test?",
                "충돌을 검사하기 전에 꼬리부터 지우거나, 검사에서 꼬리 칸을 빼놓지 않았나요?",
            )
            .flaw(|b| b.tail_leaves_first = true),
        Row::new("start-not-body", OWN_BODY)
            .title("The start cell does not count as body", "시작 칸을 몸으로 치지 않습니다")
            .hint(
                "Before the first move, is (1, 1) in the place where you look for the body?",
                "첫 이동 전에 (1, 1)도 몸으로 표시했나요? 충돌을 검사할 때 보는 곳에 들어 있어야 합니다.",
            )
            .flaw(|b| b.start_unmarked = true)
            .flaw(|b| (b.start_unmarked, b.wipes_tail_last) = (true, true)),
        Row::new("never-hits-body", OWN_BODY)
            .title("The snake passes through itself", "뱀이 자기 몸을 통과합니다")
            .hint(
                "Is there a test for the body, and can it ever be true? Does it look where the body \
                 is recorded?",
                "몸에 부딪히는지 검사하나요? 그 조건이 참이 될 수 있는지, 몸을 기록한 곳을 보고 있는지 \
                 확인하세요.",
            )
            .hint_in(
                &[Java],
                "Is there a test for the body, and can it ever be true? contains never finds a new \
                 array, nor an object whose class has no equals.",
                "몸에 부딪히는지 검사하나요? contains는 새로 만든 배열이나 equals가 없는 클래스의 객체를 \
                 찾지 못합니다.",
            )
            .hint_in(
                &[JavaScript],
                "Is there a test for the body, and can it ever be true? includes and has never find \
                 a new array, whatever it holds.",
                "몸에 부딪히는지 검사하나요? includes와 has는 값이 같아도 새로 만든 배열을 찾지 못합니다.",
            )
            .hint_in(
                &[Python],
                "Is there a test for the body, and can it ever be true? A list never equals a tuple.",
                "몸에 부딪히는지 검사하나요? 리스트와 튜플은 값이 같아도 서로 다르다는 점도 확인하세요.",
            )
            .flaw(|b| b.never_hits_body = true),
        Row::new("apple-stays", Text::new("An apple is eaten once, and is then gone.", "사과는 한 번 먹으면 없어집니다.")).title("An eaten apple stays on the board", "먹은 사과가 없어지지 않습니다").hint("Where the snake grows, is the apple removed too?", "뱀이 길어지는 곳에서 사과도 지우고 있나요?").flaw(|b| b.apple_stays = true),
        Row::new("always-grows", Text::new(
            "Without an apple, the tail's cell is freed.",
            "사과가 없으면 꼬리가 있던 칸을 비웁니다.",
        ))
            .title("Cells that the tail has left still count as body", "꼬리가 떠난 칸도 몸으로 남습니다")
            .hint(
                "When there is no apple, is the tail removed from the place where you look for the body?",
                "사과가 없을 때, 충돌을 검사하는 바로 그곳에서 꼬리를 지우고 있나요?",
            )
            .flaw(|b| b.always_grows = true),
        Row::new("swapped-apples", APPLE_CELL)
            .title("Apples are met with row and column exchanged", "사과의 행과 열이 바뀐 것처럼 움직입니다")
            .hint(
                "Are an apple's row and column stored in the order in which you look them up? Or \
                 are the row and column steps exchanged, so that the snake sets off downwards?",
                "사과를 놓을 때와 찾을 때 행과 열의 순서가 같나요? 행과 열의 이동량이 서로 바뀌어 뱀이 \
                 아래쪽으로 출발해도 결과가 같습니다.",
            )
            .flaw(|b| b.swaps_apples = true),
        Row::new("zero-based-apples", APPLE_CELL).title("Apples lie one row and one column too far", "사과가 한 행, 한 열씩 밀려 있습니다").hint("If your snake starts at (0, 0), are the apples converted to count from 0 too?", "뱀이 (0, 0)에서 시작한다면 사과의 좌표도 0부터 세도록 바꿨나요?").flaw(|b| b.zero_based_apples = true),
        Row::new("starts-two-long", AT_THE_START)
            .title("The snake starts two cells long", "뱀이 길이 2로 시작합니다")
            .hint(
                "Before the first second, which cells are in the snake, and where is its head?",
                "1초가 되기 전에 뱀이 어느 칸에 있고 머리는 어디인지 확인해 보세요.",
            )
            .flaw(|b| b.starts_two_long = true),
    ]
}

fn turning() -> Vec<Row> {
    let moves = Heading::ALL.map(Heading::offset);
    // Exchanging north and south is listed first, under a plainer description.
    let is_vertical = |a: Offset, b: Offset| a.col == 0 && b.col == 0;
    let exchanges = WrongVector::exchanges(&moves)
        .filter(|&wrong| !matches!(wrong, WrongVector::Exchanged(a, b) if is_vertical(a, b)));
    vec![
        Row::new("turns-early", TURN_TIME).title("It turns one second early", "1초 일찍 회전합니다").hint("Look at the order of three things in your loop: counting the second, moving, and turning.", "반복문 안에서 시간 증가, 이동, 회전의 순서를 확인해 보세요.").flaw(|b| b.turns_early = true),
        Row::new("time-as-duration", TURN_TIME).title("X is taken as the time since the last turn", "X를 앞 회전부터의 간격으로 읽습니다").hint("Do you move X times for each turn, or start your clock again after one?", "회전마다 X번씩 움직이거나, 회전한 뒤 시간을 0으로 되돌리고 있지 않나요?").flaw(|b| b.time_as_duration = true),
        Row::new("d-means-down", Text::new(
        "L and D are quarter turns from the present heading: L anticlockwise, D clockwise.",
        "L과 D는 지금 방향에서 90도 도는 것입니다. L은 반시계 방향, D는 시계 방향입니다.",
    )).title("D is taken as down, and L as left", "D를 아래쪽, L을 왼쪽 방향으로 읽습니다").hint("Does your new heading depend on the old one?", "새 방향을 정할 때 지금 방향을 쓰고 있나요?").flaw(|b| b.d_means_down = true),
        Row::new("never-turns", TURN_TIME)
            .title("The snake never turns", "뱀이 한 번도 회전하지 않습니다")
            .hint(
                "Can the test for a turn ever be true? Is the new heading stored?",
                "회전할 때인지 보는 조건이 참이 될 수 있나요? 바뀐 방향을 저장하나요?",
            )
            .hint_in(
                &[Python, JavaScript],
                "Can the test for a turn ever be true? A time left as text never matches the clock, \
                 nor a letter that still has its line ending. Is the new heading stored?",
                "회전 조건이 참이 될 수 있나요? 시각을 문자열로 두거나 글자에 줄바꿈이 붙어 있으면 \
                 같아지지 않습니다. 바뀐 방향을 저장하는지도 보세요.",
            )
            .hint_in(
                &[Java, C],
                "Can the test for a turn ever be true? == on strings does not compare their \
                 letters. Is the new heading stored?",
                "회전 조건이 참이 될 수 있나요? 문자열을 ==로 비교하면 글자를 비교하지 않습니다. 바뀐 \
                 방향을 저장하는지도 보세요.",
            )
            .flaw(|b| b.most_turns = Some(0)),
        Row::new("first-turn-only", TURN_TIME)
            .title("Turns after the first are ignored", "첫 회전만 하고 나머지는 무시합니다")
            .hint(
                "After a turn, what moves on to the next one? Are all the turns read and kept?",
                "한 번 회전한 뒤 다음 회전으로 넘어가나요? 회전을 모두 읽어서 보관하는지도 보세요.",
            )
            .flaw(|b| b.most_turns = Some(1)),
        Row::new("one-way-turns", QUARTER_TURNS)
            .title("L and D turn the same way", "L과 D에서 같은 쪽으로 돕니다")
            .hint(
                "Print the letter that you read, in quotes. Can your test of it be both true and false?",
                "읽은 글자를 따옴표로 감싸서 출력해 보세요. 그 글자를 검사하는 조건이 참도 거짓도 될 수 있나요?",
            )
            .hint_in(
                &[Java],
                "Can your test of the letter be both true and false? == on Strings does not compare \
                 their letters.",
                "글자를 검사하는 조건이 참도 거짓도 될 수 있나요? String을 ==로 비교하면 글자를 비교하지 않습니다.",
            )
            .flaw_where("Both turn anticlockwise.", "둘 다 반시계 방향입니다.", |b| b.always_clockwise = Some(false))
            .flaw_where("Both turn clockwise.", "둘 다 시계 방향입니다.", |b| b.always_clockwise = Some(true)),
        wrong_vector::<Behaviour>(QUARTER_TURNS)
            .flaw_where(
                "L and D are exchanged, or else up and down are.",
                "L과 D가 서로 바뀌었거나, 위아래가 서로 바뀌었습니다.",
                |b| b.vector = Some(WrongVector::UpsideDown),
            )
            .flaws(
                [WrongVector::Transposed].into_iter().chain(exchanges),
                |wrong| wrong.describe(AXES, &[]),
                |b, wrong| b.vector = Some(wrong),
            ),
        Row::new("wrong-start-heading", AT_THE_START)
            .title("The snake sets off downwards", "뱀이 아래쪽으로 출발합니다")
            .hint(
                "In the first second, which grows by 1: the row or the column?",
                "첫 1초에 1 커지는 것이 행인가요, 열인가요?",
            )
            .flaw(|b| b.starts_south = true),
    ]
}

fn ending() -> Vec<Row> {
    vec![
        Row::new("stops-after-last-turn", Text::new(
        "After its last turn the snake goes straight on until it crashes.",
        "마지막 회전 뒤에도 뱀은 부딪힐 때까지 곧장 나아갑니다.",
    )).title("The game ends when the turns run out", "회전이 끝나면 게임도 끝냅니다").hint("What ends your outer loop: a crash, or the list of turns?", "바깥 반복문이 충돌할 때 끝나나요, 회전 목록이 끝날 때 끝나나요?").flaw(|b| b.stops_after_last_turn = true),
        Row::new("last-second-not-counted", Text::new(
        "The answer is the second in which the head crashes.",
        "답은 머리가 부딪히는 그 시각입니다.",
    )).title("The second of the crash is not counted", "부딪히는 마지막 1초를 세지 않습니다").hint("Do you leave the loop before or after counting the second?", "시간을 늘리기 전에 반복문을 빠져나오고 있지 않나요?").flaw(|b| b.last_second_uncounted = true),
        Row::new("clock-capped", Text::new(
            "Only a crash ends the game. It can last 10000 seconds, and longer than the board has cells.",
            "게임은 부딪혀야만 끝납니다. 보드의 칸 수보다 오래, 길게는 10000초까지 이어질 수 있습니다.",
        ))
            .title("A long game is cut off", "긴 게임을 도중에 끝냅니다")
            .hint(
                "Does anything but a crash end your loop over the seconds?",
                "시간을 세는 반복문이 충돌 말고 다른 이유로 끝나지 않나요?",
            )
            .flaw_where("It stops at N * N - 1 seconds.", "N * N - 1초에서 멈춥니다.", |b| b.last_second = Some(|side| side * side - 1))
            .flaw_where("It stops at N * N seconds.", "N * N초에서 멈춥니다.", |b| b.last_second = Some(|side| side * side))
            .flaw_where("It stops at 100 seconds.", "100초에서 멈춥니다.", |b| b.last_second = Some(|_| 100))
            .flaw_where("It stops at 1000 seconds.", "1000초에서 멈춥니다.", |b| b.last_second = Some(|_| 1000)),
        wrong_edge::<Behaviour>(Text::new(
    "The walls lie outside the board: rows and columns 1 to N can all be used.",
    "벽은 보드 바깥에 있습니다. 1행부터 N행, 1열부터 N열까지 모두 갈 수 있습니다.",
)).flaws(
            WrongEdges::all().filter(|edges| edges.checks_every_edge()),
            |edges| edges.describe(&WrongEdges::SQUARE_FROM_ONE),
            |b, edges| b.edges = edges,
        ),
    ]
}
