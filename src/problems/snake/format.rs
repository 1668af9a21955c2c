//! The side, the apples, then the turns. The answer is a second.

use std::collections::HashSet;

use super::rules::{AXES, START, Snake, Turn, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::input::{Alphabet, MAX_SIDE, Reader, Result};
use crate::problems::shared::{self, print_line};
use crate::text::{Text, text};

/// The statement's limit on the side, the apples and the turns alike.
pub(super) const STATED: i32 = 100;
pub(super) const LAST_SECOND: i32 = 10_000;
/// The hard limit on apples, turns and the time of a turn. It keeps a game to seconds of work.
const HARD_LIMIT: i32 = 10_000_000;

static TURNS: Alphabet = Alphabet::new(
    &["L", "D"],
    Text::new("a turn (L or D)", "회전 방향(L 또는 D)"),
    Some(Text::new("a right turn is D", "오른쪽 회전은 D입니다")),
);

pub(super) fn letter(turn: Turn) -> &'static str {
    TURNS.word(turn.is_clockwise.into())
}

impl Format for Snake {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::Numbers(1);

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        let side = reader.size(&Text::new("the side N", "보드의 크기 N"), 2..=STATED, MAX_SIDE)?;
        let (mut apples, mut taken) = (Vec::new(), HashSet::new());
        for _ in 0..reader.size(
            &Text::new("the number of apples K", "사과의 개수 K"),
            0..=STATED,
            HARD_LIMIT,
        )? {
            let apple = shared::read_cell(reader, side, Text::new("an apple's", "사과의"))?;
            reader.require(
                apple != START,
                Text::new("no apple may lie at (1, 1)", "(1, 1)에는 사과를 놓을 수 없습니다"),
            )?;
            reader.require(
                taken.insert(apple),
                Text::new(
                    "apples must lie on different cells",
                    "사과는 서로 다른 칸에 있어야 합니다",
                ),
            )?;
            apples.push(apple);
        }
        let mut turns: Vec<Turn> = Vec::new();
        for _ in 0..reader.size(
            &Text::new("the number of turns L", "방향 전환 횟수 L"),
            1..=STATED,
            HARD_LIMIT,
        )? {
            let second = reader.size(
                &Text::new("a turn's time X", "방향을 바꾸는 시각 X"),
                1..=LAST_SECOND,
                HARD_LIMIT,
            )?;
            if let Some(Turn { second: last, .. }) =
                turns.last().filter(|last| last.second >= second)
            {
                return Err(reader.broken(text!(
                    "times count from the start of the game, so this one must be later than {last}",
                    "시각은 게임 시작부터 세므로 앞의 시각({last})보다 커야 합니다",
                )));
            }
            turns.push(Turn { second, is_clockwise: reader.symbol(&TURNS)? == 1 });
        }
        Ok((World::new(side, apples, turns), ()))
    }

    fn write(case: &Case<Self>) -> String {
        let World { side, apples_given: apples, turns, .. } = &case.world;
        let mut input = format!("{side}\n{}\n", apples.len());
        for [row, col] in apples.iter().map(|&apple| AXES.numbers(apple)) {
            print_line(format_args!("{row} {col}"), &mut input);
        }
        print_line(turns.len(), &mut input);
        turns.iter().for_each(|&turn| {
            print_line(format_args!("{} {}", turn.second, letter(turn)), &mut input)
        });
        input
    }

    fn print_end(world: &World, output: &mut String) {
        print_line(world.second, output);
    }
}
