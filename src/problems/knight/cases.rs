//! The knight has only 64 inputs.

use super::rules::{BOARD, Event, Knight, World};
use crate::engine::{Case, Cases, Random, Situation};
use crate::grid::Heading::{self, East, North, South, West};
use crate::grid::Pos;
use crate::text::Text;

type S = Situation<Knight>;

impl Cases for Knight {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::input("the knight is in a corner", "나이트가 구석에 있음", |case| BOARD.sides_touched(case.world.knight) == 2),
        S::input("the knight is on an edge but not in a corner", "나이트가 구석이 아닌 가장자리에 있음", |case| BOARD.sides_touched(case.world.knight) == 1),
        S::after("all eight leaps land", "여덟 방향 모두 갈 수 있음", |w, _| w.reached() == 8),
        S::after("a leap crosses the top edge", "위쪽 경계를 벗어나는 이동이 있음", |_, e| reach(e, North) > 0),
        S::after("a leap crosses the right edge", "오른쪽 경계를 벗어나는 이동이 있음", |_, e| reach(e, East) > 0),
        S::after("a leap crosses the bottom edge", "아래쪽 경계를 벗어나는 이동이 있음", |_, e| reach(e, South) > 0),
        S::after("a leap crosses the left edge", "왼쪽 경계를 벗어나는 이동이 있음", |_, e| reach(e, West) > 0),
        S::after("a leap ends in row 1", "1행에 닿는 이동이 있음", |_, e| reach(e, North) == 0),
        S::after("a leap ends in column h", "h열에 닿는 이동이 있음", |_, e| reach(e, East) == 0),
        S::after("a leap ends in row 8", "8행에 닿는 이동이 있음", |_, e| reach(e, South) == 0),
        S::after("a leap ends in column a", "a열에 닿는 이동이 있음", |_, e| reach(e, West) == 0),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        Case::of(World { knight: random.cell(BOARD), tried: 0, landings: Vec::new() })
    }

    fn every_input() -> Option<Vec<Case<Self>>> {
        Some(BOARD.cells().flat_map(World::new).map(Case::of).collect())
    }

    fn spots(world: &World) -> Vec<(Text, Pos)> {
        vec![(Text::new("the knight", "나이트"), world.knight)]
    }
}

/// How far past this side the leap ends: 0 is the last square.
fn reach(event: Event, side: Heading) -> i32 {
    let (Event::Landed(target) | Event::OffBoard(target)) = event;
    BOARD.overshoot(side, target)
}
