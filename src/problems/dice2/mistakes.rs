//! What people get wrong about the self-steering die.

use std::cmp::Ordering;

use super::imitation::Behaviour;
use super::rules::{Dice2, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::grid::Heading;
use crate::text::Text;

type Row = engine::Row<Behaviour>;

const STEERING: Text = Text::new(
    "If the bottom face is larger than the cell's digit, turn clockwise; if smaller, anticlockwise; if equal, do not turn.",
    "아랫면이 칸의 수보다 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 돌지 않습니다.",
);

const SCORING: Text = Text::new(
    "Every landing scores the digit times the size of its whole region, the landing cell included.",
    "도착할 때마다 칸의 수에 영역 전체의 칸 수를 곱한 점수를 얻습니다. 도착한 칸도 영역에 들어갑니다.",
);

impl Mistakes for Dice2 {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        vec![
            Row::new("bounce-forgotten", Text::new(
        "At an edge the heading reverses, and stays reversed.",
        "경계에서는 이동 방향이 반대로 바뀌고, 바뀐 방향이 유지됩니다.",
    )).title("After a bounce the old heading is kept", "튕긴 뒤에도 원래 방향을 그대로 씁니다").hint("Is the reversed heading stored, or only used for this one move, perhaps in a local variable?", "뒤집은 방향을 저장하나요? 지역 변수처럼 이번 이동에만 쓰고 있지 않은지 보세요.").flaw(|b| b.forgets_bounce = true),
            Row::new("compares-score", STEERING).title("The bottom face is compared with the score", "아랫면을 칸의 수가 아니라 점수와 비교합니다").hint("What is on the other side of your comparison? Have the scores overwritten the board?", "아랫면과 비교하는 값이 무엇인가요? 판의 수를 점수로 덮어쓰지 않았는지도 보세요.").flaw(|b| b.compares_score = true),
            Row::new("compares-top", STEERING).title("The top face steers the die", "아랫면이 아니라 윗면을 비교합니다")
                .hint(
                    "Print the face that you compare. It should be 6 at the start, and 3 after one roll east.",
                    "비교하는 면의 값을 출력해 보세요. 처음에는 6, 동쪽으로 한 번 구른 뒤에는 3이어야 합니다.",
                )
                .flaw(|b| b.compares_top = true),
            Row::new("turns-swapped", STEERING).title("Clockwise and anticlockwise are exchanged", "시계 방향과 반시계 방향이 바뀌었습니다")
                .hint(
                    "Clockwise is east, south, west, north. Do your turns go that way? Is the \
                     comparison the right way round?",
                    "시계 방향은 동, 남, 서, 북 순서입니다. 코드도 그 순서로 도나요? 부등호의 방향도 확인하세요.",
                )
                .flaw(|b| b.swaps_turns = true),
            Row::new("never-turns-left", STEERING)
                .title("It never turns anticlockwise", "반시계 방향으로는 돌지 않습니다")
                .hint(
                    "Can the case of a smaller bottom face be reached? Does it change the heading?",
                    "아랫면이 더 작은 경우의 코드가 실행될 수 있나요? 거기서 방향이 실제로 바뀌나요?",
                )
                .flaw(|b| b.ignores = Some(Ordering::Less)),
            Row::new("never-turns-right", STEERING)
                .title("It never turns clockwise", "시계 방향으로는 돌지 않습니다")
                .hint(
                    "Can the case of a larger bottom face be reached? Does it change the heading?",
                    "아랫면이 더 큰 경우의 코드가 실행될 수 있나요? 거기서 방향이 실제로 바뀌나요?",
                )
                .flaw(|b| b.ignores = Some(Ordering::Greater)),
            Row::new("landing-cell-omitted", SCORING).title("Every region is one cell short", "영역을 한 칸 적게 셉니다").hint("Does your search count the cell that it starts from?", "탐색을 시작하는 칸도 세고 있나요?").flaw(|b| b.omits_landing_cell = true),
            Row::new("turns-on-equal", STEERING).title("It turns when the numbers are equal", "두 수가 같을 때도 회전합니다").hint("There are three cases. Look for a plain else, a >= or a <=.", "경우는 세 가지입니다. 조건 없는 else나 >=, <=가 있는지 보세요.")
                .flaw_where("It turns clockwise.", "시계 방향으로 돕니다.", |b| b.equal_as = Some(Ordering::Greater))
                .flaw_where("It turns anticlockwise.", "반시계 방향으로 돕니다.", |b| b.equal_as = Some(Ordering::Less)),
            Row::new("mirror-die", Text::new(
        "At the start 1 is on top, 2 to the north and 3 to the east. Opposite faces add up to 7.",
        "처음에는 윗면이 1, 북쪽 면이 2, 동쪽 면이 3입니다. 마주 보는 면의 합은 7입니다.",
    )).title("The die starts as its mirror image", "주사위의 처음 배치가 거울상입니다").hint("From the start, one roll east must bring 3 to the bottom, and one roll south 5. Check the first values and both rolls.", "처음 상태에서 동쪽으로 구르면 아랫면이 3, 남쪽으로 구르면 5여야 합니다. 처음 값과 굴리는 코드를 확인해 보세요.")
                .flaw_where("2 and 5 are exchanged.", "2와 5가 바뀌었습니다.", |b| b.mirrored_side = Some(Heading::North))
                .flaw_where("3 and 4 are exchanged.", "3과 4가 바뀌었습니다.", |b| b.mirrored_side = Some(Heading::East)),
            Row::new("marks-kept", SCORING).title("A region scores in full only once", "같은 영역에서 두 번째부터는 점수를 덜 얻습니다")
                .hint(
                    "Does each search start afresh, or does it still see the marks of the one before?",
                    "탐색할 때마다 새로 시작하나요? 앞선 탐색의 방문 표시가 남아 있지 않은지 보세요.",
                )
                .flaws([1, 0], |_| None, |b, size| b.size_if_marked = Some(size)),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(&case.world, watch)
    }
}
