//! Games of piles. On most random boards nothing ever happens, so those that end are preferred.

use itertools::{Itertools, iproduct, repeat_n};

use super::format::{COLOURS, LEAST, MOST_PIECES, STATED_SIDE};
use super::long_games::LONG_GAMES;
use super::rules::{Colour, Event, LAST_ROUND, Stacks, WINNING_HEIGHT, World};
use crate::engine::{Case, Cases, Random, Rules, Situation};
use crate::grid::{Bounds, Grid, Heading, Offset, Pos};
use crate::problems::shared;

type S = Situation<Stacks>;

impl Cases for Stacks {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::after("a pile jumps past four", "말이 4개를 건너뛰어 5개 이상 쌓임", |_, e| matches!(e, Event::Moved { height, .. } if height > WINNING_HEIGHT)),
        S::after("a pile reaches exactly four", "말이 정확히 4개 쌓임", |_, e| matches!(e, Event::Moved { height: WINNING_HEIGHT, .. })),
        S::after("a piece is boxed in on both sides", "말의 앞뒤가 모두 막힘", |_, e| e == Event::BoxedIn),
        S::after("a piece bounces", "말이 튕겨서 반대로 감", |_, e| matches!(e, Event::Moved { bounced: true, .. })),
        S::after("a piece carries others", "다른 말을 업고 움직임", |_, e| matches!(e, Event::Moved { group: 2.., .. })),
        S::after("a group lands on red", "여러 말이 함께 빨간 칸에 도착함", |_, e| matches!(e, Event::Moved { group: 2.., is_red: true, .. })),
        S::after("a group bounces onto red", "여러 말이 튕겨서 빨간 칸에 도착함", |_, e| matches!(e, Event::Moved { group: 2.., is_red: true, bounced: true, .. })),
        S::after("a piece lands on others on red", "빨간 칸에서 다른 말 위에 쌓임", |_, e| matches!(e, Event::Moved { group, height, is_red: true, .. } if height > group)),
        S::before("a piece acts from above the bottom of a pile", "맨 아래가 아닌 말이 움직임", |w, ()| w.pieces[(w.acted + 1) % w.pieces.len()].level > 0),
        S::after("the game ends in the middle of a round", "턴 도중에 게임이 끝남", |w, _| w.is_won && !w.is_round_complete()),
        S::after("the game ends in round 1", "1턴에 게임이 끝남", |w, _| w.is_won && w.round == 1),
        S::after("the game ends in round 1000", "정확히 1000턴에 게임이 끝남", |w, _| w.is_won && w.round == LAST_ROUND),
        S::after("the game never ends", "게임이 끝나지 않음", |w, _| !w.is_won && Stacks::own_command(w).is_none()),
        S::input("a piece starts on blue", "파란 칸에서 시작하는 말이 있음", |case| case.world.pieces.iter().any(|piece| case.world.board[piece.pos] == Colour::Blue)),
        S::input("N is 12, the most", "N이 최대인 12임", |case| case.world.board.rows() == STATED_SIDE),
        S::input("there are 10 pieces, the most", "말이 최대인 10개임", |case| case.world.pieces.len() == MOST_PIECES as usize),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let side = random.size(LEAST..=STATED_SIDE + 3).max(LEAST + 2) - random.between(0..=2);
        let count = random.size(LEAST..=MOST_PIECES);
        let tries = if random.chance(3) { 1 } else { 40 };
        Case::of(lively(random, side.min(STATED_SIDE), count, tries))
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let largest = [40, 1].map(|tries| lively(random, STATED_SIDE, MOST_PIECES, tries));
        let long = LONG_GAMES.iter().flat_map(|input| shared::read::<Self>(input.as_bytes()));
        let images =
            long.flat_map(|case| [0, 1, 2, 3].map(|quarters| turned(&case.world, quarters)));
        largest.into_iter().chain(images).map(Case::of).collect()
    }

    /// Four pieces in the top row of a 4 x 4 board: any order, each heading left or right, and any
    /// colours in the two middle cells.
    fn small() -> Vec<Case<Self>> {
        let headings = repeat_n([Heading::East, Heading::West], 4).multi_cartesian_product();
        let world = |(left, right, cols, headings): (Colour, Colour, Vec<i32>, Vec<Heading>)| {
            let board = Grid::from_fn(LEAST, LEAST, |_| Colour::White)
                .with(Pos::new(0, 1), left)
                .with(Pos::new(0, 2), right);
            World::new(board, cols.into_iter().map(|col| Pos::new(0, col)).zip(headings))
        };
        iproduct!(COLOURS, COLOURS, (0..LEAST).permutations(4), headings)
            .map(world)
            .map(Case::of)
            .collect()
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        let World { board, pieces, .. } = &case.world;
        let pieces = pieces.iter().map(|piece| (piece.pos, piece.heading)).collect_vec();
        let mut worlds = pieces
            .iter()
            .copied()
            .combinations(pieces.len() - 1)
            .map(|fewer| World::new(board.clone(), fewer))
            .collect_vec();
        for corner in iproduct!([0, 1], [0, 1]).map(|(row, col)| Offset::new(row, col)) {
            let smaller =
                Grid::from_fn(board.rows() - 1, board.cols() - 1, |pos| board[pos + corner]);
            worlds.push(World::new(
                smaller,
                pieces.iter().map(|&(pos, heading)| (pos - corner, heading)),
            ));
        }
        let coloured = board.bounds().cells().filter(|&pos| board[pos] != Colour::White);
        worlds
            .extend(coloured.map(|pos| World::new(board.with(pos, Colour::White), pieces.clone())));
        worlds.into_iter().map(Case::of).collect()
    }

    fn complexity(case: &Case<Self>) -> usize {
        case.world.board.cells().iter().filter(|&&colour| colour != Colour::White).count()
    }
}

/// The first of some random games that ends within a few dozen rounds, or else the last of them.
fn lively(random: &mut Random, side: i32, count: i32, tries: usize) -> World {
    let ends_soon = |world: &World| {
        let mut world = world.clone();
        (0..40 * count).any(|_| {
            matches!(Stacks::step(&mut world, ()), Event::Moved { height: WINNING_HEIGHT.., .. })
        })
    };
    let mut world = scatter(random, side, count);
    for _ in 1..tries {
        if ends_soon(&world) {
            break;
        }
        world = scatter(random, side, count);
    }
    world
}

fn scatter(random: &mut Random, side: i32, count: i32) -> World {
    let (red, blue) = (random.pick(&[15, 40, 70]), random.pick(&[0, 15, 30]));
    let colour = |_| {
        if random.chance(blue) {
            Colour::Blue
        } else if random.chance(red) {
            Colour::Red
        } else {
            Colour::White
        }
    };
    let board = Grid::from_fn(side, side, colour);
    let (centre, spread) = (random.cell(board.bounds()), random.pick(&[LEAST, side]));
    let cells = random
        .sample(Bounds::sized(side, side).window(centre, spread, spread).cells(), count as usize);
    World::new(board, cells.into_iter().map(|pos| (pos, random.pick(&Heading::ALL))))
}

/// The same game, turned clockwise. It ends in the same round.
fn turned(world: &World, quarters: usize) -> World {
    let last = world.board.rows() - 1;
    let turn = |pos: Pos, quarters: usize| {
        (0..quarters).fold(pos, |pos, _| Pos::new(pos.col, last - pos.row))
    };
    let board = Grid::from_fn(last + 1, last + 1, |pos| world.board[turn(pos, 4 - quarters)]);
    World::new(
        board,
        world
            .pieces
            .iter()
            .map(|piece| (turn(piece.pos, quarters), piece.heading.turned(quarters))),
    )
}
