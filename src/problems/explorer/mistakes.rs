//! What people get wrong about the explorer.

use itertools::iproduct;

use super::imitation::{AfterTurning, Flaw, Swapped, Touched, imitate, misread_heading};
use super::rules::{AXES, Explorer, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, Story, WrongVector};
use crate::grid::Heading;
use crate::text::{Text, text};

impl Mistakes for Explorer {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        use Flaw::{
            BacksForward, BacksThroughSea, CountsBackSteps, ExtraTurn, FixedScanOrder, FixedSize,
            FloodFill, LooksAheadFirst, NeverBacksUp, NeverMarks, StartBecomesSea, StartNotMarked,
            SwappedSizes, SwappedStart, TurnsRight, TurnsRound, WrongStartHeading,
        };
        let mut flaws = vec![NeverBacksUp, TurnsRight, LooksAheadFirst, ExtraTurn, StartBecomesSea];
        flaws.extend([NeverMarks, BacksThroughSea, SwappedStart, FixedScanOrder, FloodFill]);
        let readings = iproduct!([false, true], 0..4).skip(1);
        flaws.extend(readings.map(|(mirrored, quarters)| WrongStartHeading { mirrored, quarters }));
        for count_from in [1, 0] {
            flaws.extend([StartNotMarked { count_from }, CountsBackSteps { count_from }]);
        }
        let axes = [(true, true), (true, false), (false, true)];
        flaws.extend(axes.map(|(rows, cols)| BacksForward { rows, cols }));
        flaws.extend(
            [AfterTurning::BacksUp, AfterTurning::Stays, AfterTurning::Walks].map(TurnsRound),
        );
        flaws.extend([Swapped::RowsRead, Swapped::Reshaped, Swapped::BoundsTest].map(SwappedSizes));
        for touched in [Touched::Read, Touched::LookedAt, Touched::Entered] {
            flaws.push(SwappedSizes(Swapped::Array(touched)));
            flaws.extend([4, 5].map(|side| FixedSize { side, touched }));
        }
        let moves = Heading::ALL.map(Heading::offset);
        let shared = [WrongVector::RowForBoth, WrongVector::ColumnForBoth];
        flaws
            .extend(shared.into_iter().chain(WrongVector::typos(&moves, 1)).map(Flaw::WrongVector));
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        let starts_at = |n| Some(text!("The count starts at {n}.", "개수는 {n}부터 셉니다."));
        match flaw {
            Flaw::NeverBacksUp => (&NEVER_BACKS_UP, None),
            Flaw::TurnsRight => (&TURNS_RIGHT, None),
            Flaw::WrongStartHeading { mirrored, quarters } => {
                let read =
                    Heading::ALL.map(|code| misread_heading(code, mirrored, quarters).name());
                let ways = Text::join(&read, ", ");
                let how = text!(
                    "It takes 0, 1, 2, 3 to mean {ways}.",
                    "0, 1, 2, 3을 차례로 {ways}으로 읽습니다.",
                    ways = ways,
                );
                (&WRONG_START_HEADING, Some(how))
            }
            Flaw::LooksAheadFirst => (&LOOKS_AHEAD_FIRST, None),
            Flaw::StartNotMarked { count_from } => (&START_NOT_MARKED, starts_at(count_from)),
            Flaw::CountsBackSteps { count_from } => (&COUNTS_BACK_STEPS, starts_at(count_from)),
            Flaw::ExtraTurn => (&EXTRA_TURN, None),
            Flaw::BacksForward { rows, cols } => {
                let only = match rows {
                    true => text!("Only the row has the wrong sign.", "행의 부호만 반대입니다."),
                    false => {
                        text!("Only the column has the wrong sign.", "열의 부호만 반대입니다.")
                    }
                };
                (&BACKS_FORWARD, (rows != cols).then_some(only))
            }
            Flaw::TurnsRound(_) => (&TURNS_ROUND, None),
            Flaw::StartBecomesSea => (&START_BECOMES_SEA, None),
            Flaw::NeverMarks => (&NEVER_MARKS, None),
            Flaw::BacksThroughSea => (&BACKS_THROUGH_SEA, None),
            Flaw::WrongVector(slip) => (&WRONG_VECTOR, Some(slip.describe(AXES, &Self::legend()))),
            Flaw::SwappedSizes(swapped) => {
                let place = match swapped {
                    Swapped::RowsRead | Swapped::Reshaped => {
                        text!("M rows are read, not N.", "N줄이 아니라 M줄을 읽습니다.")
                    }
                    Swapped::BoundsTest => {
                        text!("It shows in a range test.", "범위 검사에서 바뀌었습니다.")
                    }
                    Swapped::Array(_) => {
                        text!("An array is M x N.", "배열을 M x N 크기로 만들었습니다.")
                    }
                };
                (&SWAPPED_SIZES, Some(place))
            }
            Flaw::SwappedStart => (&SWAPPED_START, None),
            Flaw::FixedSize { side, .. } => (
                &FIXED_SIZE,
                Some(text!(
                    "It holds {side} x {side} cells.",
                    "배열의 크기가 {side} x {side}입니다."
                )),
            ),
            Flaw::FixedScanOrder => (&FIXED_SCAN_ORDER, None),
            Flaw::FloodFill => (&FLOOD_FILL, None),
        }
    }

    fn common_cause(flaw: Flaw, all: &[Flaw]) -> Option<Text> {
        let is_reflected = |flaw: &Flaw| {
            matches!(flaw, Flaw::TurnsRight | Flaw::WrongStartHeading { mirrored: true, .. })
        };
        (is_reflected(&flaw) && all.iter().copied().filter(is_reflected).count() == 2)
            .then_some(MIRRORED_TABLE)
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], watch: impl FnMut(&World)) -> Prediction {
        imitate(&case.world, flaws, watch)
    }
}

const MIRRORED_TABLE: Text = Text::new(
    "A mirrored direction table (dx and dy exchanged, or the signs of one reversed) makes left \
     turns go right, and also misreads d. Check the table before you change the turn.",
    "방향 배열이 뒤집혀 있으면(dx와 dy가 서로 바뀌었거나 한쪽의 부호가 반대) 회전도 반대가 되고 d도 \
     잘못 읽게 됩니다. 회전 코드를 고치기 전에 방향 배열부터 확인하세요.",
);

const LEFT_FIRST: Text = Text::new(
    "Turn left first (north, west, south, east), and then look at the cell ahead.",
    "먼저 왼쪽으로 돌고(북, 서, 남, 동 순서) 그다음에 앞 칸을 봅니다.",
);

const BACK_UP: Text = Text::new(
    "After four turns without a step, move one cell back without turning. Only sea behind ends the walk.",
    "네 번 돌아도 갈 곳이 없으면 방향을 유지한 채 한 칸 후진합니다. 뒤가 바다일 때만 멈춥니다.",
);

const EACH_CELL_ONCE: Text = Text::new(
    "Every visited cell counts once, the start included, and is never entered as new again.",
    "방문한 칸은 시작 칸을 포함해 한 번씩만 세고, 그 칸으로는 다시 전진하지 않습니다.",
);

const SIZES: Text = Text::new(
    "The map has N rows and M columns, each from 3 to 50.",
    "지도는 N행 M열이고, N과 M은 각각 3 이상 50 이하입니다.",
);

static NEVER_BACKS_UP: Mistake = Mistake {
    id: "never-backs-up",
    title: Text::new(
        "The walk ends at the first dead end",
        "처음 막힌 곳에서 후진하지 않고 끝납니다",
    ),
    rule: BACK_UP,
    hint: Text::new(
        "Do you mark visited cells with 1, the same as sea? Then the cell behind always looks like sea.",
        "방문한 칸을 바다와 같은 1로 표시하고 있나요? 그러면 뒤 칸이 항상 바다처럼 보입니다.",
    ),
};

static TURNS_RIGHT: Mistake = Mistake {
    id: "turns-right",
    title: Text::new("The character turns right", "왼쪽이 아니라 오른쪽으로 돕니다"),
    rule: LEFT_FIRST,
    hint: Text::new(
        "Start from north and follow one turn through your code and your direction table. Do you \
         arrive at west?",
        "북쪽에서 한 번 회전하는 과정을 코드와 방향 배열로 따라가 보세요. 서쪽이 나오나요?",
    ),
};

static WRONG_START_HEADING: Mistake = Mistake {
    id: "wrong-start-heading",
    title: Text::new("The heading d is misread", "방향 d를 다른 방향으로 읽습니다"),
    rule: Text::new(
        "d is 0 for north, 1 for east, 2 for south and 3 for west.",
        "d는 0이 북, 1이 동, 2가 남, 3이 서입니다.",
    ),
    hint: Text::new(
        "Is your direction table in the order of the codes? North is row -1, and east is column +1.",
        "방향 배열의 순서가 d의 번호와 같은지 보세요. 북쪽은 행 -1, 동쪽은 열 +1입니다.",
    ),
};

static LOOKS_AHEAD_FIRST: Mistake = Mistake {
    id: "looks-ahead-first",
    title: Text::new("It looks ahead before it turns", "돌기 전에 앞 칸부터 봅니다"),
    rule: LEFT_FIRST,
    hint: Text::new(
        "In your loop, which comes first: the turn, or working out the next cell?",
        "반복문 안에서 회전과 다음 칸 계산 중 어느 쪽이 먼저인지 보세요.",
    ),
};

static START_NOT_MARKED: Mistake = Mistake {
    id: "start-not-marked",
    title: Text::new("The start is not marked as visited", "시작 칸을 방문 처리하지 않습니다"),
    rule: EACH_CELL_ONCE,
    hint: Text::new(
        "Look at what happens before your loop. Is the start both marked and counted?",
        "반복문이 시작되기 전을 보세요. 시작 칸을 방문 표시하고 개수에도 넣었나요?",
    ),
};

static COUNTS_BACK_STEPS: Mistake = Mistake {
    id: "counts-back-steps",
    title: Text::new("Steps back are counted", "후진한 칸도 셉니다"),
    rule: EACH_CELL_ONCE,
    hint: Text::new(
        "Find every line that adds to the count. Can one of them run for a cell already visited?",
        "개수를 늘리는 줄을 모두 찾아보세요. 이미 방문한 칸에서도 실행되는 줄이 있나요?",
    ),
};

static EXTRA_TURN: Mistake = Mistake {
    id: "extra-turn",
    title: Text::new("It turns a fifth time before stepping back", "후진하기 전에 한 번 더 돕니다"),
    rule: BACK_UP,
    hint: Text::new(
        "Count the turns between the last step and the step back. Is the counter tested before or \
         after the next turn?",
        "마지막 이동부터 후진까지 몇 번 도는지 세어 보세요. 회전 횟수를 다음 회전 전에 검사하나요, 후에 \
         검사하나요?",
    ),
};

static BACKS_FORWARD: Mistake = Mistake {
    id: "backs-forward",
    title: Text::new("The step back goes forward", "후진해야 할 때 앞으로 갑니다"),
    rule: BACK_UP,
    hint: Text::new(
        "Check the signs where you work out the cell behind, for the row and for the column.",
        "뒤 칸을 계산하는 곳에서 행과 열의 부호를 각각 확인해 보세요.",
    ),
};

static TURNS_ROUND: Mistake = Mistake {
    id: "turns-round",
    title: Text::new("It turns round at a dead end", "막힌 곳에서 뒤로 돌아섭니다"),
    rule: BACK_UP,
    hint: Text::new(
        "Does your code for stepping back assign to the heading?",
        "후진하는 코드에서 방향 변수를 바꾸고 있지 않나요?",
    ),
};

static START_BECOMES_SEA: Mistake = Mistake {
    id: "start-becomes-sea",
    title: Text::new("The start is turned into sea", "시작 칸을 바다로 만듭니다"),
    rule: BACK_UP,
    hint: Text::new(
        "Compare how you mark the start with how you mark other cells: the same array, the same value?",
        "시작 칸과 다른 칸의 방문 표시를 비교해 보세요. 같은 배열에 같은 값을 넣고 있나요?",
    ),
};

static NEVER_MARKS: Mistake = Mistake {
    id: "never-marks",
    title: Text::new("Once it moves, the walk never ends", "한 번 움직이면 끝나지 않습니다"),
    rule: Text::new(
        "No cell is entered as new twice, and every four turns without a step bring a step back.",
        "방문한 칸으로는 다시 전진하지 않고, 네 번 돌아도 갈 곳이 없을 때마다 후진합니다.",
    ),
    hint: Text::new(
        "Three slips look like this. Is each entered cell marked, with = and not ==, in the array \
         that you test? Is the turn counter reset after a step back? Does a step back change the \
         position?",
        "원인은 보통 셋 중 하나입니다. 들어간 칸을, 검사하는 그 배열에 ==가 아니라 =로 방문 표시하나요? \
         후진한 뒤에 회전 횟수를 0으로 되돌리나요? 후진할 때 위치가 실제로 바뀌나요?",
    ),
};

static BACKS_THROUGH_SEA: Mistake = Mistake {
    id: "backs-through-sea",
    title: Text::new("It steps back over the sea", "바다 위로 후진합니다"),
    rule: BACK_UP,
    hint: Text::new(
        "Before a step back, do you look at what the cell holds, or only at whether it is on the map?",
        "후진하기 전에 그 칸이 바다인지 보나요, 지도 안인지만 보나요?",
    ),
};

static WRONG_VECTOR: Mistake = WrongVector::mistake(Text::new(
    "North is row -1, east is column +1, south is row +1 and west is column -1.",
    "북쪽은 행 -1, 동쪽은 열 +1, 남쪽은 행 +1, 서쪽은 열 -1입니다.",
));

static SWAPPED_SIZES: Mistake = Mistake {
    id: "swapped-sizes",
    title: Text::new("N and M are confused", "N과 M을 바꿔 씁니다"),
    rule: SIZES,
    hint: Text::new(
        "Find each use of N and M. N goes with the first index, and with the number of lines read.",
        "N과 M을 쓰는 곳을 모두 찾아보세요. 첫 번째 인덱스와 읽을 줄의 수에는 N을 씁니다.",
    ),
};

static SWAPPED_START: Mistake = Mistake {
    id: "swapped-start",
    title: Text::new(
        "The start's row and column are exchanged",
        "시작 위치의 행과 열이 바뀌었습니다",
    ),
    rule: Text::new("A is the row and B the column.", "A가 행, B가 열입니다."),
    hint: Text::new(
        "Is the first number of line 2 used as the first index of your map?",
        "둘째 줄의 첫 번째 수를 지도의 첫 번째 인덱스로 쓰고 있나요?",
    ),
};

static FIXED_SIZE: Mistake = Mistake {
    id: "fixed-size",
    title: Text::new("An array only fits the example", "배열이 예제 크기로 고정되어 있습니다"),
    rule: SIZES,
    hint: Text::new(
        "Look for a number where you create the map or the visited array.",
        "지도나 방문 배열을 만드는 곳에 숫자를 그대로 적었는지 찾아보세요.",
    ),
};

static FIXED_SCAN_ORDER: Mistake = Mistake {
    id: "fixed-scan-order",
    title: Text::new(
        "It always tries north, east, south, west",
        "방향과 상관없이 북, 동, 남, 서 순서로 봅니다",
    ),
    rule: LEFT_FIRST,
    hint: Text::new(
        "Is your direction table indexed by the loop counter, where it should be by the heading?",
        "방향 배열의 인덱스로 현재 방향이 아니라 반복 변수를 쓰고 있지 않나요?",
    ),
};

static FLOOD_FILL: Mistake = Mistake {
    id: "flood-fill",
    title: Text::new("The whole island is counted", "섬 전체를 셉니다"),
    rule: Text::new(
        "The character follows one path, and may stop while land is still unvisited.",
        "캐릭터는 한 경로만 따라가며, 가 보지 않은 육지가 남아 있어도 멈출 수 있습니다.",
    ),
    hint: Text::new(
        "This is no search (DFS or BFS). If you use recursion, does the loop go on after the call returns?",
        "탐색(DFS, BFS) 문제가 아닙니다. 재귀를 쓴다면 호출이 끝난 뒤에도 반복문이 계속 도는지 보세요.",
    ),
};
