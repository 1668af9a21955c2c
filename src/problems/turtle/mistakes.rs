//! What people get wrong about the turtle.

use itertools::{Itertools, iproduct};

use super::imitation::{Behaviour, Carried};
use super::rules::{Turtle, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::text::{Text, text};

type Row = engine::Row<Behaviour>;

const SIDES: Text = Text::new(
    "The width is the largest x minus the smallest x over all points visited, the start included. The height is the same for y.",
    "가로는 시작점을 포함해 지나간 모든 점의 x 최댓값에서 최솟값을 뺀 것입니다. 세로는 y로 똑같이 구합니다.",
);

impl Mistakes for Turtle {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        let carried = iproduct!([false, true], [false, true], [false, true])
            .map(|(heading, extremes, position)| Carried { position, heading, extremes })
            // A heading alone only turns the whole path, which no area shows.
            .filter(|carried| carried.extremes || carried.position);
        vec![
            Row::new("counts-points", SIDES).title("Each side is one too long", "가로와 세로가 1씩 깁니다")
                .hint(
                    "The turtle stands on points, not in cells: one step makes a side of 1. Do you \
                     add 1, or count points?",
                    "거북이는 칸이 아니라 점 위에 있어서, 한 번 움직이면 길이가 1입니다. 1을 더하거나 점의 \
                     개수를 세고 있지 않나요?",
                )
                .flaw(|b| b.counts_points = true),
            Row::new("back-turns-round", Text::new(
        "B moves one unit backwards. The heading does not change.",
        "B는 방향을 그대로 둔 채 한 눈금 뒤로 갑니다.",
    )).title("B turns the turtle round", "B에서 거북이가 뒤로 돌아섭니다").hint("Does your code for B assign to the heading?", "B를 처리하는 코드에서 방향 변수를 바꾸고 있지 않나요?").flaw(|b| b.back_turns_round = true),
            Row::new("one-sided-extent", SIDES).title("Each side is measured from the start only", "시작점에서 가장 먼 거리만 잽니다").hint("A path can extend both ways. Do you keep the smallest coordinate, or only an absolute value?", "길은 양쪽으로 뻗을 수 있습니다. 최솟값도 기록하나요, 절댓값만 보고 있나요?").flaw(|b| b.one_sided = true),
            Row::new("start-left-out", SIDES).title("The start is left out of the rectangle", "시작점을 직사각형에 넣지 않습니다")
                .hint(
                    "Is (0, 0) among the points that you measure, even if the turtle leaves it at once?",
                    "거북이가 곧바로 떠나더라도 (0, 0)을 지나간 점에 넣고 있나요?",
                )
                .flaw(|b| (b.ignores_start, b.ignores_turns) = (true, true))
                .flaw(|b| b.ignores_start = true),
            Row::new("back-steps-left-out", SIDES)
                .title("Points reached by B are left out of the rectangle", "B로 간 점을 직사각형에 넣지 않습니다")
                .hint(
                    "Is the new point recorded after B, just as it is after F?",
                    "F로 움직였을 때처럼 B로 움직인 뒤에도 새 위치를 기록하나요?",
                )
                .flaw(|b| (b.ignores_back_steps, b.ignores_turns) = (true, true)),
            Row::new("state-carried-over", Text::new(
        "Every case starts afresh at (0, 0), heading north.",
        "케이스마다 (0, 0)에서 북쪽을 보고 새로 시작합니다.",
    )).title("One case affects the next", "앞 케이스의 상태가 다음 케이스에 남습니다").hint("Which variables get their first value outside the loop over the cases?", "케이스를 도는 반복문 바깥에서 초기화하는 변수가 있는지 보세요.").flaws(carried, what_survives, |b, carried| b.carried = carried),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(case, watch)
    }
}

fn what_survives(Carried { position, heading, extremes }: Carried) -> Text {
    let parts = [
        (position, Text::new("the position", "위치")),
        (heading, Text::new("the heading", "방향")),
        (extremes, Text::new("the smallest and largest coordinates", "좌표의 최솟값과 최댓값")),
    ];
    let parts = parts.into_iter().filter_map(|(is_carried, part)| is_carried.then_some(part));
    text!(
        "What survives: {parts}.",
        "남아 있는 것: {parts}.",
        parts = Text::join(&parts.collect_vec(), ", ")
    )
}
