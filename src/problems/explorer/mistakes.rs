//! What people get wrong about the explorer.

use itertools::{Itertools, iproduct};

use super::imitation::{AfterTurning, Behaviour, Misreading, Signs, Swapped, Touched};
use super::rules::{AXES, Explorer, World};
use crate::engine::{self, Case, Mistakes, Prediction, Story};
use crate::grid::Heading;
use crate::problems::shared::mistakes::{
    Twice, WrongVector, same_coordinate_twice, swapped_sizes, swapped_start, wrong_vector,
};
use crate::source::Language::{JavaScript, Python};
use crate::text::{Text, text};

type Row = engine::Row<Behaviour>;

const MIRRORED_TABLE: Text = Text::new(
    "Mirrored directions (the row and column steps exchanged, or the signs of one reversed) make \
     left turns go right, and also misread d. Check them before you change the turn.",
    "방향이 뒤집혀 있으면(행과 열의 이동량이 서로 바뀌었거나 한쪽의 부호가 반대) 회전도 반대가 되고 d도 \
     잘못 읽게 됩니다. 회전 코드를 고치기 전에 방향별 이동량부터 확인하세요.",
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

const FOUR_LOOKS: Text = Text::new(
    "Step back only after four turns in a row without a step. The fourth look is straight ahead.",
    "움직이지 못한 채 연달아 네 번 돈 뒤에만 후진합니다. 네 번째로 보는 쪽은 처음에 보던 방향입니다.",
);

const HEADINGS: Text = Text::new(
    "d is 0 for north, 1 for east, 2 for south and 3 for west.",
    "d는 0이 북, 1이 동, 2가 남, 3이 서입니다.",
);

impl Mistakes for Explorer {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        [looking(), marking(), backing(), reading()].into_iter().flatten().collect()
    }

    fn common_cause(id: &str, behaviour: &Behaviour) -> Option<Text> {
        let is_mirrored = behaviour.turns_right && behaviour.start_heading.mirrored;
        (is_mirrored && matches!(id, "turns-right" | "wrong-start-heading"))
            .then_some(MIRRORED_TABLE)
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(&case.world, watch)
    }
}

fn looking() -> Vec<Row> {
    vec![
        Row::new("never-backs-up", BACK_UP).title("The walk ends at the first dead end", "처음 막힌 곳에서 후진하지 않고 끝납니다")
            .hint(
                "A visited cell must not stop a step back. Are visited cells marked with the value \
                 of sea? Does the step back ask for an unvisited cell? Is there a step back at all?",
                "방문한 칸으로도 후진할 수 있어야 합니다. 방문 표시가 바다와 같은 값인가요? 후진할 때 \
                 방문하지 않은 칸만 허용하나요? 후진하는 코드가 실행되기는 하나요?",
            )
            .flaw(|b| b.never_backs_up = true),
        Row::new("turns-right", LEFT_FIRST).title("The character turns right", "왼쪽이 아니라 오른쪽으로 돕니다")
            .hint(
                "Start from north and follow one turn through your code, as far as the cell that it \
                 looks at. Is that the cell to the west?",
                "북쪽에서 한 번 회전한 뒤 어느 칸을 보게 되는지 코드로 따라가 보세요. 서쪽 칸이 나오나요?",
            )
            .flaw(|b| b.turns_right = true),
        Row::new("looks-ahead-first", LEFT_FIRST).title("It looks ahead before it turns", "돌기 전에 앞 칸부터 봅니다").hint("In your loop, which comes first: the turn, or working out the next cell?", "반복문 안에서 회전과 다음 칸 계산 중 어느 쪽이 먼저인지 보세요.").flaw(|b| b.looks_ahead_first = true),
        Row::new("fixed-scan-order", LEFT_FIRST).title("It always tries north, east, south, west", "방향과 상관없이 북, 동, 남, 서 순서로 봅니다")
            .hint(
                "Does the way that you try depend on the heading, or only on how many you have tried?",
                "다음에 볼 방향을 현재 방향으로 정하나요, 몇 번째로 보는지만으로 정하나요?",
            )
            .flaw(|b| b.fixed_scan_order = true),
        Row::new("flood-fill", Text::new(
        "The character follows one path, and may stop while land is still unvisited.",
        "캐릭터는 한 경로만 따라가며, 가 보지 않은 육지가 남아 있어도 멈출 수 있습니다.",
    )).title("The whole island is counted", "섬 전체를 셉니다").hint("This is no search (DFS or BFS). If you use recursion, does the loop go on after the call returns?", "탐색(DFS, BFS) 문제가 아닙니다. 재귀를 쓴다면 호출이 끝난 뒤에도 반복문이 계속 도는지 보세요.").flaw(|b| b.flood_fill = true),
        Row::new("extra-turn", BACK_UP)
            .title("It steps back facing one turn too far", "한 번 더 돈 방향에서 후진합니다")
            .hint(
                "Which way does it face when it steps back? It should be as it arrived. One turn \
                 before the test for a dead end, or five, leaves it a quarter further.",
                "후진할 때는 그 칸에 왔을 때의 방향을 보고 있어야 합니다. 막혔는지 보기 전에 한 번이나 \
                 다섯 번 돌면 90도 어긋납니다.",
            )
            .flaw(|b| b.extra_turn = true),
        Row::new("three-looks", FOUR_LOOKS)
            .title("It tries only three directions", "세 방향만 살펴봅니다")
            .hint(
                "Count the cells that it looks at before giving up. Is the one straight ahead among them?",
                "포기하기 전에 몇 칸을 보는지 세어 보세요. 처음에 보던 방향의 칸도 보나요?",
            )
            .flaw(|b| (b.skipped_looks, b.undoes_turns) = (1, true))
            .flaw_where("It then steps back as it faces after three turns.", "그 뒤 세 번 돈 방향에서 후진합니다.", |b| b.skipped_looks = 1),
        Row::new("one-look", FOUR_LOOKS)
            .title("It steps back after a single look", "한 방향만 보고 바로 후진합니다")
            .hint(
                "When the cell to the left is no good, what comes next: another turn, or the step back?",
                "왼쪽 칸으로 갈 수 없을 때 다음에 하는 일이 회전인가요, 후진인가요?",
            )
            .flaw(|b| b.skipped_looks = 3),
        Row::new("turn-count-kept", FOUR_LOOKS)
            .title("Turns made on earlier cells count towards the four", "앞 칸에서 돈 횟수까지 합쳐서 네 번을 셉니다")
            .hint(
                "After a step forward, does the counting of turns start again from 0?",
                "한 칸 전진한 뒤에 회전 횟수를 0부터 다시 세나요?",
            )
            .flaw(|b| b.keeps_turn_count = true),
    ]
}

fn marking() -> Vec<Row> {
    vec![
        Row::new("start-becomes-sea", BACK_UP)
            .title("It cannot step back onto the start", "시작 칸으로는 후진하지 못합니다")
            .hint(
                "Compare how you mark the start with how you mark other cells. Does it get the \
                 value of sea?",
                "시작 칸과 다른 칸의 방문 표시를 비교해 보세요. 시작 칸에만 바다와 같은 값을 넣지 않았나요?",
            )
            .flaw(|b| b.start_becomes_sea = true),
        Row::new("never-marks", Text::new(
        "No cell is entered as new twice, and every four turns without a step bring a step back.",
        "방문한 칸으로는 다시 전진하지 않고, 네 번 돌아도 갈 곳이 없을 때마다 후진합니다.",
    )).title("Once it moves, the walk never ends", "한 번 움직이면 끝나지 않습니다")
            .hint(
                "Is each entered cell marked, in the place that you test? Does a step back change \
                 the position, keep the heading, and start the four turns afresh?",
                "들어간 칸을 나중에 검사하는 바로 그곳에 표시하나요? 후진할 때 위치는 바뀌고, 방향은 \
                 그대로이고, 회전 횟수는 처음부터 다시 세나요?",
            )
            .flaw(|b| b.never_marks = true),
        Row::new("start-not-marked", EACH_CELL_ONCE).hint("Look at what happens before your loop. Is the start both marked and counted?", "반복문이 시작되기 전을 보세요. 시작 칸을 방문 표시하고 개수에도 넣었나요?")
            .title("The start can be entered again as new", "시작 칸에 처음 가는 칸처럼 다시 들어갑니다")
            .flaw(|b| b.start_unmarked = true)
            .flaw_where("It is not counted at first either.", "처음에 개수에 넣지도 않습니다.", |b| (b.start_unmarked, b.start_uncounted) = (true, true)),
        Row::new("start-not-counted", EACH_CELL_ONCE)
            .title("The answer is always 1 too small", "답이 항상 1 작습니다")
            .hint(
                "Is the start counted? A character that cannot move has still visited one cell.",
                "시작 칸도 세고 있나요? 한 번도 움직이지 못해도 방문한 칸은 하나입니다.",
            )
            .flaw(|b| b.start_uncounted = true),
        Row::new("counts-back-steps", EACH_CELL_ONCE).title("Steps back are counted", "후진한 칸도 셉니다").hint("Find every line that adds to the count. Can one of them run for a cell already visited?", "개수를 늘리는 줄을 모두 찾아보세요. 이미 방문한 칸에서도 실행되는 줄이 있나요?")
            .flaw(|b| b.counts_back_steps = true)
            .flaw_where("The start is not.", "시작 칸은 세지 않습니다.", |b| (b.counts_back_steps, b.start_uncounted) = (true, true)),
        Row::new("shared-rows", EACH_CELL_ONCE)
            .title("Visiting a cell marks its whole column", "한 칸을 방문하면 그 열 전체가 표시됩니다")
            .hint(
                "Does each row have marks of its own, or are all the rows one and the same array?",
                "행마다 표시할 배열이 따로 있나요, 모든 행이 같은 배열 하나를 가리키나요?",
            )
            .hint_in(
                &[Python],
                "Are all the rows one and the same list? Multiplying a list of lists, as in \
                 [[0] * m] * n, repeats the row and does not copy it.",
                "모든 행이 같은 리스트 하나를 가리키지 않나요? [[0] * m] * n처럼 곱하면 행이 복사되지 \
                 않고 같은 행이 반복됩니다.",
            )
            .hint_in(
                &[JavaScript],
                "Are all the rows one and the same array? fill puts the very same row in every place.",
                "모든 행이 같은 배열 하나를 가리키지 않나요? fill은 모든 자리에 같은 행을 넣습니다.",
            )
            .flaw(|b| b.marks_column = true),
    ]
}

fn backing() -> Vec<Row> {
    let signs = [(true, true), (true, false), (false, true)].map(|(row, col)| Signs { row, col });
    let which = |signs: Signs| match (signs.row, signs.col) {
        (true, false) => Some(text!("Only the row has the wrong sign.", "행의 부호만 반대입니다.")),
        (false, true) => {
            Some(text!("Only the column has the wrong sign.", "열의 부호만 반대입니다."))
        }
        _ => None,
    };
    let after_right_test = |signs| {
        let test = text!("It does test the cell behind.", "검사는 뒤 칸을 제대로 합니다.");
        Text::join(&which(signs).into_iter().chain([test]).collect_vec(), " ")
    };
    vec![
        Row::new("backs-through-sea", BACK_UP).hint("Before a step back, do you look at what the cell holds, or only at whether it is on the map?", "후진하기 전에 그 칸이 바다인지 보나요, 지도 안인지만 보나요?")
            .title("It steps back into the sea", "뒤가 바다여도 후진합니다")
            .flaw(|b| b.backs_through_sea = true),
        Row::new("backs-forward", BACK_UP).title("The step back goes forward", "후진해야 할 때 앞으로 갑니다").hint("Check the signs where you work out the cell behind, for the row and for the column.", "뒤 칸을 계산하는 곳에서 행과 열의 부호를 각각 확인해 보세요.")
            .flaws(signs, which, |b, signs| (b.tested_signs, b.stepped_signs) = (signs, signs))
            .flaws(signs, after_right_test, |b, signs| b.stepped_signs = signs),
        Row::new("turns-round", BACK_UP).title("It turns round at a dead end", "막힌 곳에서 뒤로 돌아섭니다")
            .hint(
                "Is the heading after a step back the same as before it? Follow it through any \
                 assignment or call.",
                "후진한 뒤의 방향이 후진하기 전과 같나요? 방향에 대입하거나 함수에 넘기는 곳을 따라가 보세요.",
            )
            .flaws([AfterTurning::BacksUp, AfterTurning::Stays, AfterTurning::Walks], |_| None, |b, after| b.turns_round = Some(after)),
        same_coordinate_twice::<Behaviour>(BACK_UP).flaws(
            Twice::BOTH,
            |twice| text!(
                "{how} It is in the test for a step back.",
                "후진할 칸을 검사할 때 {how}",
                how = twice.describe(),
            ),
            |b, twice| b.tests_twice = Some(twice),
        ),
    ]
}

fn reading() -> Vec<Row> {
    let name_headings = |misreading: Misreading| {
        let ways = Heading::ALL.map(|code| misreading.apply(code).name());
        text!(
            "It takes 0, 1, 2, 3 to mean {ways}.",
            "0, 1, 2, 3을 차례로 {ways}으로 읽습니다.",
            ways = Text::join(&ways, ", "),
        )
    };
    let misread = || {
        Row::new("wrong-start-heading", HEADINGS).title(
            "It sets off as if d were another heading",
            "방향 d를 다른 방향으로 읽은 것처럼 출발합니다",
        )
    };
    let misreadings = iproduct!([false, true], 0..4)
        .map(|(mirrored, quarters)| Misreading { mirrored, quarters });
    let touches = [Touched::Read, Touched::LookedAt, Touched::Entered];
    let moves = Heading::ALL.map(Heading::offset);
    let vectors = [WrongVector::RowForBoth, WrongVector::ColumnForBoth]
        .into_iter()
        .chain(WrongVector::typos(&moves, 1))
        .collect_vec();
    let name_move = |wrong: WrongVector| wrong.describe(AXES, &Explorer::legend());
    vec![
        swapped_start::<Behaviour>(Text::new(
            "The start is given as its row, then its column.",
            "시작 위치는 행, 열 순서로 주어집니다.",
        ))
        .flaw(|b| b.swaps_start = true),
        misread()
            .hint(
                "With d = 0 the first cell tried must be to the west. Are the directions in the \
                 order of the codes? Or does it take the cell ahead for the one on its left?",
                "d가 0이면 서쪽 칸부터 봐야 합니다. 방향의 순서가 d의 번호와 같나요? 왼쪽 칸을 구하는 \
                 곳에서 앞 칸을 구하고 있지는 않나요?",
            )
            .flaws([Misreading { mirrored: false, quarters: 1 }], name_headings, |b, misreading| b.start_heading = misreading),
        misread()
            .hint(
                "With d = 0 the first cell tried must be to the west. Are the directions in the \
                 order of the codes? North is row -1, and east is column +1.",
                "d가 0이면 서쪽 칸부터 봐야 합니다. 방향의 순서가 d의 번호와 같나요? 북쪽은 행 -1, \
                 동쪽은 열 +1입니다.",
            )
            .flaws(misreadings.skip(2), name_headings, |b, misreading| b.start_heading = misreading),
        swapped_sizes::<Behaviour>(SIZES)
            .flaws(
                [Swapped::RowsRead, Swapped::Reshaped],
                |_| text!("M rows are read, not N.", "N줄이 아니라 M줄을 읽습니다."),
                |b, swapped| b.swapped_sizes = Some(swapped),
            )
            .flaws(
                iproduct!([true, false], [(true, true), (false, true), (true, false)]),
                |_| text!("Some of the map counts as outside it.", "지도의 일부를 범위 밖으로 취급합니다."),
                |b, (backwards, (rows, cols))| b.swapped_sizes = Some(Swapped::BoundsTest { rows, cols, backwards }),
            )
            .flaws(
                touches,
                |_| text!("It fails where an M x N array would.", "M x N 크기의 배열을 벗어나는 곳에서 실패합니다."),
                |b, when| b.swapped_sizes = Some(Swapped::Array(when)),
            ),
        Row::new("fixed-size", SIZES).hint("Look for a number where you create the map or the visited array.", "지도나 방문 배열을 만드는 곳에 숫자를 그대로 적었는지 찾아보세요.")
            .title("It fails on maps larger than the example", "예제보다 큰 지도에서 실패합니다")
            .flaws(
                iproduct!(touches, [4, 5]),
                |(_, side)| text!("It has room for {side} x {side} cells.", "{side} x {side}칸까지만 담을 수 있습니다."),
                |b, (when, side)| b.fixed_size = Some((side, when)),
            ),
        wrong_vector::<Behaviour>(Text::new(
    "North is row -1, east is column +1, south is row +1 and west is column -1.",
    "북쪽은 행 -1, 동쪽은 열 +1, 남쪽은 행 +1, 서쪽은 열 -1입니다.",
))
            .flaws(vectors.clone(), name_move, |b, wrong| (b.forward_vector, b.back_vector) = (Some(wrong), Some(wrong)))
            .flaws(
                vectors,
                |wrong| text!("{how} The step back is right.", "{how} 후진은 맞게 합니다.", how = name_move(wrong)),
                |b, wrong| b.forward_vector = Some(wrong),
            ),
    ]
}
