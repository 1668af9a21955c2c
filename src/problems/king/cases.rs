//! Inputs for the king, and the situations that they should cover.

use itertools::iproduct;

use super::format::MOST_COMMANDS;
use super::rules::{BOARD, Command, Event, King, World};
use crate::engine::{Case, Cases, Random, Situation};
use crate::grid::Heading::{self, East, North, South, West};
use crate::grid::Pos;
use crate::text::Text;

type S = Situation<King>;

impl Cases for King {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::after("a push is blocked by the edge", "돌이 경계에 막혀 밀리지 않음", |_, e| e == Event::StoneAtEdge),
        S::after("the king is stopped by the edge", "킹이 경계에 막힘", |_, e| e == Event::KingAtEdge),
        S::after("the king pushes the stone", "킹이 돌을 밀어냄", |_, e| e == Event::Pushed),
        S::after("the king just walks", "킹이 돌을 건드리지 않고 이동함", |_, e| e == Event::Walked),
        S::before("the stone is in a corner", "돌이 구석에 있음", |w, _| BOARD.sides_touched(w.stone) == 2),
        S::before("the stone is on an edge but not in a corner", "돌이 구석이 아닌 가장자리에 있음", |w, _| BOARD.sides_touched(w.stone) == 1),
        S::before("the stone is away from the edges", "돌이 판 안쪽에 있음", |w, _| BOARD.sides_touched(w.stone) == 0),
        S::before("the king is in a corner", "킹이 구석에 있음", |w, _| BOARD.sides_touched(w.king) == 2),
        S::before("the king is on an edge but not in a corner", "킹이 구석이 아닌 가장자리에 있음", |w, _| BOARD.sides_touched(w.king) == 1),
        S::before("the king is away from the edges", "킹이 판 안쪽에 있음", |w, _| BOARD.sides_touched(w.king) == 0),
        S::before("the move ends in the stone's column", "킹이 가려는 칸이 돌과 같은 열임", |w, c| target(w, c).col == w.stone.col),
        S::before("the move ends in the stone's row", "킹이 가려는 칸이 돌과 같은 행임", |w, c| target(w, c).row == w.stone.row),
        S::before("a piece would cross the top edge", "말이 위쪽 경계를 넘게 됨", |w, c| reach(w, c, North) > 0),
        S::before("a piece would cross the right edge", "말이 오른쪽 경계를 넘게 됨", |w, c| reach(w, c, East) > 0),
        S::before("a piece would cross the bottom edge", "말이 아래쪽 경계를 넘게 됨", |w, c| reach(w, c, South) > 0),
        S::before("a piece would cross the left edge", "말이 왼쪽 경계를 넘게 됨", |w, c| reach(w, c, West) > 0),
        S::before("a piece lands in row 8", "말이 8행에 도착함", |w, c| reach(w, c, North) == 0),
        S::before("a piece lands in column H", "말이 H열에 도착함", |w, c| reach(w, c, East) == 0),
        S::before("a piece lands in row 1", "말이 1행에 도착함", |w, c| reach(w, c, South) == 0),
        S::before("a piece lands in column A", "말이 A열에 도착함", |w, c| reach(w, c, West) == 0),
        S::before("the move is diagonal", "대각선으로 움직임", |_, c| c.offset().row * c.offset().col != 0),
        S::before("the move is straight", "상하좌우로 움직임", |_, c| c.offset().row * c.offset().col == 0),
        S::before("the command is R", "명령이 R임", |_, c| c == Command::Right),
        S::before("the command is L", "명령이 L임", |_, c| c == Command::Left),
        S::before("the command is T", "명령이 T임", |_, c| c == Command::Top),
        S::before("the command is B", "명령이 B임", |_, c| c == Command::Bottom),
        S::before("the command is RT", "명령이 RT임", |_, c| c == Command::RightTop),
        S::before("the command is LT", "명령이 LT임", |_, c| c == Command::LeftTop),
        S::before("the command is RB", "명령이 RB임", |_, c| c == Command::RightBottom),
        S::before("the command is LB", "명령이 LB임", |_, c| c == Command::LeftBottom),
        S::input("there are several commands", "명령이 여러 개임", |case| case.commands.len() > 1),
        S::input("there are 10 commands or more", "명령이 10개 이상임", |case| case.commands.len() >= 10),
        S::input("there are 50 commands, the most", "명령이 최대인 50개임", |case| case.commands.len() == MOST_COMMANDS as usize),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let length = random.size(1..=MOST_COMMANDS);
        chase(random, length)
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let across = World { king: Pos::new(7, 0), stone: Pos::new(6, 1) };
        let into_the_corner = Case::new(across, [Command::RightTop; MOST_COMMANDS as usize]);
        vec![chase(random, MOST_COMMANDS), chase(random, MOST_COMMANDS), into_the_corner]
    }

    /// All 32,256 inputs of one command.
    fn small() -> Vec<Case<Self>> {
        iproduct!(BOARD.cells(), BOARD.cells(), Command::ALL)
            .filter_map(|(king, stone, c)| Some(Case::new(World::new(king, stone).ok()?, [c])))
            .collect()
    }

    fn probes() -> Vec<Case<Self>> {
        Self::small()
    }

    fn restart(world: &World) -> Option<World> {
        Some(*world)
    }

    fn spots(world: &World) -> Vec<(Text, Pos)> {
        vec![(Text::new("the stone", "돌"), world.stone), (Text::new("the king", "킹"), world.king)]
    }
}

fn target(world: &World, command: Command) -> Pos {
    world.king + command.offset()
}

/// How far past this side the command would take a piece: 0 is the last square.
fn reach(world: &World, command: Command, side: Heading) -> i32 {
    let king = target(world, command);
    let leader = if king == world.stone { king + command.offset() } else { king };
    BOARD.overshoot(side, king).max(BOARD.overshoot(side, leader))
}

/// A king that often heads for the stone: at random the two would hardly meet.
fn chase(random: &mut Random, length: i32) -> Case<King> {
    let king = random.cell(BOARD);
    let nearby = BOARD.window(king, 3, 3);
    let area = if random.chance(50) { nearby } else { BOARD };
    let stone = std::iter::repeat_with(|| random.cell(area)).find(|&stone| stone != king);
    let start = World { king, stone: stone.unwrap_or(king) };
    let (mut world, eagerness) = (start, random.pick(&[0, 30, 60]));
    let next = |_| {
        let distance = |&command: &Command| {
            let gap = world.stone - target(&world, command);
            gap.row.abs() + gap.col.abs()
        };
        let nearest = Command::ALL.into_iter().min_by_key(distance);
        let any = random.pick(&Command::ALL);
        let command = nearest.filter(|_| random.chance(eagerness)).unwrap_or(any);
        super::step(&mut world, command);
        command
    };
    Case::new(start, (0..length).map(next))
}
