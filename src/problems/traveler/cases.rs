//! Inputs for the traveler. Far edges show on small fields, so most fields are small.

use itertools::{iproduct, repeat_n};

use super::format::{MOST_MOVES, STATED_SIDE};
use super::rules::{Event, Traveler, World};
use crate::engine::{Case, Cases, Random, Situation};
use crate::grid::Heading::{self, East, North, South, West};
use crate::grid::Pos;
use crate::problems::shared::sequences;
use crate::text::Text;

type S = Situation<Traveler>;

impl Cases for Traveler {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::after("a move is ignored", "이동이 무시됨", |_, e| e == Event::Ignored),
        S::after("a move is made", "정상적으로 이동함", |_, e| e == Event::Moved),
        S::before("the move is L", "이동 명령이 L임", |_, h| h == West),
        S::before("the move is R", "이동 명령이 R임", |_, h| h == East),
        S::before("the move is U", "이동 명령이 U임", |_, h| h == North),
        S::before("the move is D", "이동 명령이 D임", |_, h| h == South),
        S::before("the move is along a row", "좌우로 움직임", |_, h| matches!(h, East | West)),
        S::before("the move is along a column", "상하로 움직임", |_, h| matches!(h, North | South)),
        S::before("a move would cross the top edge", "위쪽 경계를 넘게 됨", |w, h| reach(w, h, North) > 0),
        S::before("a move would cross the right edge", "오른쪽 경계를 넘게 됨", |w, h| reach(w, h, East) > 0),
        S::before("a move would cross the bottom edge", "아래쪽 경계를 넘게 됨", |w, h| reach(w, h, South) > 0),
        S::before("a move would cross the left edge", "왼쪽 경계를 넘게 됨", |w, h| reach(w, h, West) > 0),
        S::before("a move ends in row 1", "1행에 도착함", |w, h| reach(w, h, North) == 0),
        S::before("a move ends in column N", "N열에 도착함", |w, h| reach(w, h, East) == 0),
        S::before("a move ends in row N", "N행에 도착함", |w, h| reach(w, h, South) == 0),
        S::before("a move ends in column 1", "1열에 도착함", |w, h| reach(w, h, West) == 0),
        S::before("the traveler is in a corner", "여행가가 구석에 있음", |w, _| w.field().sides_touched(w.traveler) >= 2),
        S::input("N is 1", "N이 1임", |case| case.world.side == 1),
        S::input("N is 10 or more", "N이 10 이상임", |case| case.world.side >= 10),
        S::input("N is 100, the most", "N이 최대인 100임", |case| case.world.side == STATED_SIDE),
        S::input("the plan has more than N moves", "이동 횟수가 N보다 많음", |case| case.commands.len() > case.world.side as usize),
        S::input("the plan has 100 moves, the most", "이동이 최대인 100번임", |case| case.commands.len() == MOST_MOVES as usize),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let side =
            if random.chance(60) { random.between(1..=8) } else { random.size(1..=STATED_SIDE) };
        let outward = [East, East, South, South, North, West];
        let moves: &[Heading] = if random.chance(60) { &outward } else { &Heading::ALL };
        let length = random.size(1..=MOST_MOVES);
        Case::new(World::with_side(side), random.streaks(moves, length))
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let straight =
            |(side, heading)| Case::new(World::with_side(side), [heading; MOST_MOVES as usize]);
        let sides = [STATED_SIDE, STATED_SIDE - 1, 50, 11];
        let mut cases: Vec<_> = iproduct!(sides, [East, South]).map(straight).collect();
        for side in [1, STATED_SIDE] {
            cases
                .push(Case::new(World::with_side(side), random.streaks(&Heading::ALL, MOST_MOVES)));
        }
        cases
    }

    /// Every plan of up to five moves, on fields of up to five cells a side.
    fn small() -> Vec<Case<Self>> {
        iproduct!(sequences(&Heading::ALL, 5), 1..=5)
            .map(|(plan, side)| Case::new(World::with_side(side), plan))
            .collect()
    }

    /// The shortest way to each cell, then each move.
    fn probes() -> Vec<Case<Self>> {
        let worlds = [1, 2, 3, 4, 5, 6, 7, 12].map(World::with_side);
        let starts =
            worlds.into_iter().flat_map(|world| world.field().cells().map(move |p| (world, p)));
        let probe = |((world, pos), last): ((World, Pos), Heading)| {
            let way = repeat_n(South, pos.row as usize).chain(repeat_n(East, pos.col as usize));
            Case::new(world, way.chain([last]))
        };
        iproduct!(starts, Heading::ALL).map(probe).collect()
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        let side = case.world.side;
        let smaller =
            [1, 2, 3, side / 2, side - 1].map(|side| case.with_world(World::with_side(side)));
        // A fault at a far edge survives only if the plan shortens with the field.
        let nearer = [&[East][..], &[South], &[East, South]].map(|dropped| {
            let mut shorter = case.with_world(World::with_side(side - 1));
            for heading in dropped {
                if let Some(at) = shorter.commands.iter().position(|other| other == heading) {
                    shorter.commands.remove(at);
                }
            }
            shorter
        });
        smaller.into_iter().chain(nearer).collect()
    }

    fn complexity(Case { world, .. }: &Case<Self>) -> usize {
        world.side as usize
    }

    fn spots(world: &World) -> Vec<(Text, Pos)> {
        vec![(Text::new("the traveler", "여행가"), world.traveler)]
    }
}

/// How far past this side the move would end: 0 is the last cell.
fn reach(world: &World, heading: Heading, side: Heading) -> i32 {
    world.field().overshoot(side, world.traveler + heading.offset())
}
