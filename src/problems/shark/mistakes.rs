//! What people get wrong about the shark, and meals in which any of that can happen.

use std::collections::VecDeque;

use super::SHARK;
use super::rules::{Shark, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::grid::Pos;
use crate::problems::shared::mistakes::searching::Order;
use crate::problems::shared::waves::SIDES;
use crate::text::Text;

/// What a program does about a smaller fish that it cannot reach.
#[derive(Clone, Copy)]
enum Unreached {
    Hangs,
    /// It adds so much to the time, and stops.
    Costs(i64),
}

#[derive(Default)]
pub(crate) struct Behaviour {
    ignores_blocks: bool,
    unreached: Option<Unreached>,
    takes_first: Option<Order>,
    prefers_columns: bool,
    keeps_start: bool,
    equal_blocks: bool,
    eats_equal: bool,
    keeps_count: bool,
}

impl Behaviour {
    fn is_edible(&self, world: &World, pos: Pos) -> bool {
        (1..world.size + u32::from(self.eats_equal)).contains(&world.fish[pos].into())
    }

    /// The fish that it goes for, and its distance.
    fn nearest(&self, world: &World) -> Option<(u32, Pos)> {
        let is_open = |pos| {
            self.ignores_blocks
                || u32::from(world.fish[pos]) + u32::from(self.equal_blocks) <= world.size
        };
        let mut seen = world.fish.clone().map(|_| false).with(world.pos, true);
        let (mut queue, mut best) = (VecDeque::from([(0, world.pos)]), None::<(u32, Pos)>);
        while let Some((distance, pos)) =
            queue.pop_front().filter(|&(distance, _)| best.is_none_or(|best| distance <= best.0))
        {
            let rank = |pos: Pos| if self.prefers_columns { pos.transposed() } else { pos };
            if self.is_edible(world, pos)
                && best.is_none_or(|best| self.takes_first.is_none() && rank(pos) < rank(best.1))
            {
                best = Some((distance, pos)).filter(|_| distance > 0);
            }
            for next in self.takes_first.unwrap_or(Order::USUAL).of(&SIDES).map(|way| pos + way) {
                if seen.get(next) == Some(&false) && is_open(next) {
                    seen[next] = true;
                    queue.push_back((distance + 1, next));
                }
            }
        }
        best
    }
}

type Row = engine::Row<Behaviour>;

const PASSING: Text = Text::new(
    "The shark can pass a fish of its own size, and eat only a smaller one. A bigger one blocks it.",
    "상어는 크기가 같은 물고기를 지나갈 수만 있고, 더 작은 물고기만 먹습니다. 더 큰 물고기는 길을 막습니다.",
);
const TIES: Text = Text::new(
    "Of the nearest fish it eats the topmost, and of those the leftmost.",
    "가장 가까운 물고기가 여럿이면 가장 위쪽, 그중에서도 가장 왼쪽 물고기를 먹습니다.",
);

impl Mistakes for Shark {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        vec![
            Row::new("straight-line-distance", PASSING)
                .title("Big fish do not block its way", "큰 물고기를 뚫고 지나갑니다")
                .hint("Is a distance the difference of rows plus that of columns? Only a search finds the way round.", "거리를 행의 차와 열의 차의 합으로 구하나요? 돌아가는 길은 탐색으로만 알 수 있습니다.")
                .flaw(|b| b.ignores_blocks = true),
            Row::new("equal-blocks", PASSING)
                .title("A fish of its own size blocks the shark", "크기가 같은 물고기를 지나가지 못합니다")
                .hint("Passing and eating are two tests. Which of them has < and which <=?", "지나가는 조건과 먹는 조건은 다릅니다. 어느 쪽이 <이고 어느 쪽이 <=인가요?")
                .flaw(|b| b.equal_blocks = true),
            Row::new("eats-equal", PASSING)
                .title("It eats a fish of its own size", "크기가 같은 물고기까지 먹습니다")
                .hint("Passing and eating are two tests. Which of them has < and which <=?", "지나가는 조건과 먹는 조건은 다릅니다. 어느 쪽이 <이고 어느 쪽이 <=인가요?")
                .flaw(|b| b.eats_equal = true),
            Row::new("start-not-cleared", Text::new("The 9 only says where the shark starts. That cell is empty.", "9는 상어의 시작 위치일 뿐이고, 그 칸은 빈 칸입니다."))
                .title("The 9 stays on the board as a fish", "9가 물고기처럼 판에 남아 있습니다")
                .hint("Once you have found the shark, do you set its cell to 0?", "상어의 위치를 찾은 뒤에 그 칸을 0으로 바꾸나요?")
                .flaw(|b| b.keeps_start = true),
            Row::new("count-not-reset", Text::new("When the shark grows, its count of meals returns to 0.", "상어가 커지면 먹은 수는 다시 0부터 셉니다."))
                .title("The shark grows too fast", "상어가 너무 빨리 커집니다")
                .hint("What happens to the count of meals when the size goes up?", "크기가 커질 때 먹은 수는 어떻게 되나요?")
                .flaw(|b| b.keeps_count = true),
            Row::new("columns-before-rows", TIES)
                .title("Of equally near fish it takes the leftmost first", "거리가 같으면 위쪽보다 왼쪽을 먼저 고릅니다")
                .hint("In which order do you compare the distance, the row and the column?", "거리, 행, 열을 어떤 순서로 비교하나요?")
                .flaw(|b| b.prefers_columns = true),
            Row::new("first-found-fish", TIES)
                .title("It eats the first fish that its search meets", "탐색에서 처음 만난 물고기를 먹습니다")
                .hint("No order of directions settles every tie. Collect all fish at the least distance, and then choose.", "방향의 순서만으로는 우선순위를 맞출 수 없습니다. 가장 가까운 물고기를 모두 모은 뒤에 고르세요.")
                .flaws(Order::all(), |_| None, |b, order| b.takes_first = Some(order)),
            Row::new("unreachable-fish", Text::new("If it can reach no fish that it can eat, the shark stops at once.", "먹을 수 있는 물고기까지 갈 수 없으면 상어는 바로 멈춥니다."))
                .title("It goes after a fish that it cannot reach", "닿을 수 없는 물고기도 먹으러 갑니다")
                .hint("Does your loop end when the search finds nothing, or only when no smaller fish is left?", "탐색이 아무것도 못 찾으면 반복이 끝나나요? 작은 물고기가 다 없어져야만 끝나지는 않나요?")
                .flaws([Unreached::Costs(1), Unreached::Costs(-1), Unreached::Hangs], |_| None, |b, how| b.unreached = Some(how)),
        ]
    }

    fn imitate(
        case: &Case<Self>,
        behaviour: &Behaviour,
        mut watch: impl FnMut(&World),
    ) -> Prediction {
        let mut world = case.world.clone();
        world.fish[world.pos] = if behaviour.keeps_start { SHARK } else { 0 };
        watch(&world);
        while let Some((distance, pos)) = behaviour.nearest(&world) {
            (world.pos, world.fish[pos]) = (pos, 0);
            (world.time, world.meals) = (world.time + distance, world.meals + 1);
            if world.meals == world.size {
                (world.size, world.meals) =
                    (world.size + 1, if behaviour.keeps_count { world.meals } else { 0 });
            }
            watch(&world);
        }
        let is_one_left = world.fish.bounds().cells().any(|pos| behaviour.is_edible(&world, pos));
        match behaviour.unreached.filter(|_| is_one_left) {
            Some(Unreached::Hangs) => Prediction::NeverEnds,
            Some(Unreached::Costs(extra)) => {
                Prediction::Prints(format!("{}\n", i64::from(world.time) + extra))
            }
            None => Prediction::Prints(format!("{}\n", world.time)),
        }
    }
}
