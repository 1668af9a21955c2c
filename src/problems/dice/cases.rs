//! Boards and rolls for the die. A digit takes a few rolls to reach the top, so runs are not short.

use itertools::iproduct;

use super::format::{MOST_COMMANDS, STATED_SIDE};
use super::rules::{Dice, Event, World};
use crate::engine::{Case, Cases, Random, Situation};
use crate::grid::{Bounds, Grid, Heading};
use crate::problems::shared::{sequences, smaller_maps};

type S = Situation<Dice>;

impl Cases for Dice {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::after("a command is refused", "판을 벗어나는 명령이 있음", |_, e| e == Event::Refused),
        S::after("the die picks a digit up", "주사위가 칸의 수를 가져감", |_, e| matches!(e, Event::PickedUp { .. })),
        S::after("a digit is copied to a cell", "아랫면의 수가 칸에 복사됨", |w, e| matches!(e, Event::Copied { .. }) && w.die.bottom > 0),
        S::after("a digit on the die is overwritten", "아랫면의 수를 덮어씀", |_, e| matches!(e, Event::PickedUp { lost: 1.., .. })),
        S::after("a digit reaches the top", "0이 아닌 수가 윗면에 옴", |w, _| w.die.top > 0),
        S::before("the die rolls east", "동쪽으로 구름", |w, h| rolls(w, h, Heading::East)),
        S::before("the die rolls west", "서쪽으로 구름", |w, h| rolls(w, h, Heading::West)),
        S::before("the die rolls north", "북쪽으로 구름", |w, h| rolls(w, h, Heading::North)),
        S::before("the die rolls south", "남쪽으로 구름", |w, h| rolls(w, h, Heading::South)),
        S::input("the start's row and column differ", "시작 행과 열이 다름", |case| case.world.pos.row != case.world.pos.col),
        S::input("the board is 1 x 1, so nothing is printed", "판이 1 x 1이라 출력이 없음", |case| case.world.board.bounds().area() == 1),
        S::input("the board is wider than tall", "판이 가로로 긴 모양임", |case| case.world.board.cols() > case.world.board.rows()),
        S::input("the board is taller than wide", "판이 세로로 긴 모양임", |case| case.world.board.cols() < case.world.board.rows()),
        S::input("a side is 20, the most", "한 변이 최대인 20임", |case| case.world.board.cols().max(case.world.board.rows()) == STATED_SIDE),
        S::input("there are 1000 commands, the most", "명령이 최대인 1000개임", |case| case.commands.len() == MOST_COMMANDS as usize),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let [rows, cols] = [(); 2].map(|()| random.size(1..=STATED_SIDE));
        let length = random.size(1..=MOST_COMMANDS / 4) + random.between(0..=8);
        tumble(random, Bounds::sized(rows, cols), length)
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let most = STATED_SIDE;
        let sizes = [
            (most, most, MOST_COMMANDS),
            (1, 1, 4),
            (1, most, 200),
            (most, 1, 200),
            (3, 3, MOST_COMMANDS),
        ];
        sizes.map(|(rows, cols, length)| tumble(random, Bounds::sized(rows, cols), length)).into()
    }

    /// Up to five commands from each cell of a 2 x 3 board whose other cells all differ.
    fn small() -> Vec<Case<Self>> {
        let board = Grid::new(2, 3, (1..=6).collect());
        iproduct!(sequences(&Heading::ALL, 5), board.bounds().cells())
            .map(|(commands, start)| Case::new(World::new(board.with(start, 0), start), commands))
            .collect()
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        let World { board, pos, .. } = &case.world;
        let smaller =
            smaller_maps(board, *pos, 0).into_iter().map(|(board, pos)| World::new(board, pos));
        let digits =
            board.bounds().cells().filter(|&cell| board[cell] > 0 && board.bounds().area() <= 60);
        let emptier = digits.map(|cell| World::new(board.with(cell, 0), *pos));
        smaller.chain(emptier).map(|world| case.with_world(world)).collect()
    }

    /// An input cannot give the die any digits, but the fault may not need those.
    fn restart(world: &World) -> Option<World> {
        Some(World::new(world.board.with(world.pos, 0), world.pos))
    }

    fn complexity(Case { world, .. }: &Case<Self>) -> usize {
        world.board.cells().iter().filter(|&&digit| digit > 0).count()
    }
}

fn rolls(world: &World, command: Heading, way: Heading) -> bool {
    command == way && world.board.bounds().contains(world.pos + way.offset())
}

fn tumble(random: &mut Random, size: Bounds, length: i32) -> Case<Dice> {
    let filled = random.pick(&[30, 60, 100]);
    let board = Grid::from_fn(size.rows(), size.cols(), |_| {
        if random.chance(filled) { random.between(1..=9) as u8 } else { 0 }
    });
    let start = random.cell(size);
    Case::new(World::new(board.with(start, 0), start), random.streaks(&Heading::ALL, length))
}
