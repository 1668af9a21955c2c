//! What people get wrong about the snake.

use super::rules::{Snake, Turn, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, WrongEdges, finish};
use crate::grid::{Heading, Offset};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    TailLeavesFirst,
    AppleStays,
    TurnsEarly,
    TimeAsDuration,
    DMeansDown,
    SwappedApples,
    ZeroBasedApples,
    StopsAfterLastTurn,
    LastSecondNotCounted,
    WrongEdge(WrongEdges),
}

impl Mistakes for Snake {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        use Flaw::*;
        let mut flaws = vec![TailLeavesFirst, AppleStays, TurnsEarly, TimeAsDuration, DMeansDown];
        flaws.extend([SwappedApples, ZeroBasedApples, StopsAfterLastTurn, LastSecondNotCounted]);
        flaws.extend(WrongEdges::all().filter(|edges| edges.checks_every_edge()).map(WrongEdge));
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        let mistake = match flaw {
            Flaw::TailLeavesFirst => &TAIL_LEAVES_FIRST,
            Flaw::AppleStays => &APPLE_STAYS,
            Flaw::TurnsEarly => &TURNS_EARLY,
            Flaw::TimeAsDuration => &TIME_AS_DURATION,
            Flaw::DMeansDown => &D_MEANS_DOWN,
            Flaw::SwappedApples => &SWAPPED_APPLES,
            Flaw::ZeroBasedApples => &ZERO_BASED_APPLES,
            Flaw::StopsAfterLastTurn => &STOPS_AFTER_LAST_TURN,
            Flaw::LastSecondNotCounted => &LAST_SECOND_NOT_COUNTED,
            Flaw::WrongEdge(edges) => {
                return (&WRONG_EDGE, Some(edges.describe(&WrongEdges::SQUARE_FROM_ONE)));
            }
        };
        (mistake, None)
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let edges = flaws
            .iter()
            .find_map(|flaw| if let Flaw::WrongEdge(edges) = flaw { Some(*edges) } else { None });
        let mut world = misread(&case.world, has);
        let turn_if_due = |world: &mut World| {
            world.heading = match world.turns.pop_front_if(|turn| turn.second == world.second) {
                Some(turn) if has(Flaw::DMeansDown) => {
                    if turn.is_clockwise {
                        Heading::South
                    } else {
                        Heading::West
                    }
                }
                Some(turn) => turn.from(world.heading),
                None => world.heading,
            };
        };
        watch(&world);
        while !(world.crashed || has(Flaw::StopsAfterLastTurn) && world.turns.is_empty()) {
            world.second += 1;
            if has(Flaw::TurnsEarly) {
                turn_if_due(&mut world);
            }
            let ahead = world.ahead();
            let finds_apple = world.apples.contains(&ahead);
            let tail_has_left =
                has(Flaw::TailLeavesFirst) && !finds_apple && world.body.back() == Some(&ahead);
            let hits_body = world.body_cells.contains(&ahead) && !tail_has_left;
            world.crashed = hits_body || !edges.unwrap_or_default().contains(world.board(), ahead);
            if !world.crashed {
                if !has(Flaw::AppleStays) {
                    world.apples.remove(&ahead);
                }
                world.crawl(finds_apple);
                turn_if_due(&mut world);
            }
            watch(&world);
        }
        world.second -= i32::from(has(Flaw::LastSecondNotCounted));
        let is_off_array = has(Flaw::ZeroBasedApples)
            && world.apples.iter().any(|&apple| !world.board().contains(apple));
        let output = finish::<Self>(&world, String::new());
        // An apple in row or column N is then outside an N x N array, but not outside a set.
        if is_off_array { Prediction::PrintsOrCrashes(output) } else { Prediction::Prints(output) }
    }
}

/// The world as a program reads it.
fn misread(truth: &World, has: impl Fn(Flaw) -> bool) -> World {
    let apples = truth
        .apples
        .iter()
        .map(|&apple| if has(Flaw::SwappedApples) { apple.transposed() } else { apple });
    let shift = i32::from(has(Flaw::ZeroBasedApples));
    let turns = truth.turns.iter().scan(0, |elapsed, &turn| {
        *elapsed = turn.second + if has(Flaw::TimeAsDuration) { *elapsed } else { 0 };
        Some(Turn { second: *elapsed, ..turn })
    });
    World::new(truth.side, apples.map(|apple| apple + Offset::new(shift, shift)), turns)
}

const TURN_TIME: Text = Text::new(
    "X counts from the start of the game, and the turn comes after the move of second X.",
    "X는 게임 시작부터 센 시각이고, X초의 이동이 끝난 뒤에 회전합니다.",
);

const APPLE_CELL: Text = Text::new(
    "An apple is given as its row, then its column, both counted from 1.",
    "사과의 위치는 행, 열 순서이고 둘 다 1부터 셉니다.",
);

static TAIL_LEAVES_FIRST: Mistake = Mistake {
    id: "tail-leaves-first",
    title: Text::new(
        "The tail leaves before the head arrives",
        "머리가 가기 전에 꼬리부터 치웁니다",
    ),
    rule: Text::new(
        "The head moves first. The tail is still in its cell then, and hitting it ends the game.",
        "머리가 먼저 움직입니다. 그때 꼬리는 아직 제자리에 있으므로 꼬리에 부딪혀도 게임이 끝납니다.",
    ),
    hint: Text::new(
        "Which comes first in your loop: removing the tail, or the test for a collision?",
        "반복문 안에서 꼬리 제거와 충돌 검사 중 어느 쪽이 먼저인지 보세요.",
    ),
};

static APPLE_STAYS: Mistake = Mistake {
    id: "apple-stays",
    title: Text::new("An eaten apple stays on the board", "먹은 사과가 없어지지 않습니다"),
    rule: Text::new("An apple is eaten once, and is then gone.", "사과는 한 번 먹으면 없어집니다."),
    hint: Text::new(
        "Where the snake grows, is the apple removed too?",
        "뱀이 길어지는 곳에서 사과도 지우고 있나요?",
    ),
};

static TURNS_EARLY: Mistake = Mistake {
    id: "turns-early",
    title: Text::new("It turns one second early", "1초 일찍 회전합니다"),
    rule: TURN_TIME,
    hint: Text::new(
        "Look at the order of three things in your loop: counting the second, moving, and turning.",
        "반복문 안에서 시간 증가, 이동, 회전의 순서를 확인해 보세요.",
    ),
};

static TIME_AS_DURATION: Mistake = Mistake {
    id: "time-as-duration",
    title: Text::new(
        "X is taken as the time since the last turn",
        "X를 앞 회전부터의 간격으로 읽습니다",
    ),
    rule: TURN_TIME,
    hint: Text::new(
        "Do you move X times for each turn, or start your clock again after one?",
        "회전마다 X번씩 움직이거나, 회전한 뒤 시간을 0으로 되돌리고 있지 않나요?",
    ),
};

static D_MEANS_DOWN: Mistake = Mistake {
    id: "d-means-down",
    title: Text::new("D is taken as down, and L as left", "D를 아래쪽, L을 왼쪽 방향으로 읽습니다"),
    rule: Text::new(
        "L and D are quarter turns from the present heading: L anticlockwise, D clockwise.",
        "L과 D는 지금 방향에서 90도 도는 것입니다. L은 반시계 방향, D는 시계 방향입니다.",
    ),
    hint: Text::new(
        "Does your new heading depend on the old one?",
        "새 방향을 정할 때 지금 방향을 쓰고 있나요?",
    ),
};

static SWAPPED_APPLES: Mistake = Mistake {
    id: "swapped-apples",
    title: Text::new("An apple's row and column are exchanged", "사과의 행과 열이 바뀌었습니다"),
    rule: APPLE_CELL,
    hint: Text::new(
        "Compare the order of the indexes where you place an apple and where you look for one.",
        "사과를 놓는 곳과 찾는 곳에서 인덱스의 순서가 같은지 비교해 보세요.",
    ),
};

static ZERO_BASED_APPLES: Mistake = Mistake {
    id: "zero-based-apples",
    title: Text::new(
        "Apples lie one row and one column too far",
        "사과가 한 행, 한 열씩 밀려 있습니다",
    ),
    rule: APPLE_CELL,
    hint: Text::new(
        "If your snake starts at (0, 0), are the apples converted to count from 0 too?",
        "뱀이 (0, 0)에서 시작한다면 사과의 좌표도 0부터 세도록 바꿨나요?",
    ),
};

static STOPS_AFTER_LAST_TURN: Mistake = Mistake {
    id: "stops-after-last-turn",
    title: Text::new("The game ends when the turns run out", "회전이 끝나면 게임도 끝냅니다"),
    rule: Text::new(
        "After its last turn the snake goes straight on until it crashes.",
        "마지막 회전 뒤에도 뱀은 부딪힐 때까지 곧장 나아갑니다.",
    ),
    hint: Text::new(
        "What ends your outer loop: a crash, or the list of turns?",
        "바깥 반복문이 충돌할 때 끝나나요, 회전 목록이 끝날 때 끝나나요?",
    ),
};

static LAST_SECOND_NOT_COUNTED: Mistake = Mistake {
    id: "last-second-not-counted",
    title: Text::new(
        "The second of the crash is not counted",
        "부딪히는 마지막 1초를 세지 않습니다",
    ),
    rule: Text::new(
        "The answer is the second in which the head crashes.",
        "답은 머리가 부딪히는 그 시각입니다.",
    ),
    hint: Text::new(
        "Do you leave the loop before or after counting the second?",
        "시간을 늘리기 전에 반복문을 빠져나오고 있지 않나요?",
    ),
};

static WRONG_EDGE: Mistake = WrongEdges::mistake(Text::new(
    "The walls lie outside the board: rows and columns 1 to N can all be used.",
    "벽은 보드 바깥에 있습니다. 1행부터 N행, 1열부터 N열까지 모두 갈 수 있습니다.",
));
