//! `B7 A7 1`, then one command a line. The answer is the two squares.

use std::io::Read;

use super::rules::{AXES, BOARD, Command, King, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::grid::Pos;
use crate::input::{Alphabet, InputError, Reader, Result};
use crate::problems::shared;
use crate::text::Text;

pub(super) const MOST_COMMANDS: i32 = 50;

/// In the order of [`Command::ALL`].
static COMMANDS: Alphabet = Alphabet::new(
    &["R", "L", "T", "B", "RT", "LT", "RB", "LB"],
    Text::new("a command (R, L, T, B, RT, LT, RB or LB)", "명령(R, L, T, B, RT, LT, RB, LB)"),
    Some(Text::new(
        "up is T and down is B, a diagonal starts with R or L, and commands need a space between",
        "위는 T, 아래는 B이고, 대각선은 R 또는 L부터 씁니다. 명령과 명령 사이는 띄어야 합니다",
    )),
);

impl Command {
    /// `ALL[code]`, in a form that the compiler sees needs no table.
    fn numbered(code: usize) -> Self {
        match code % 8 {
            0 => Self::Right,
            1 => Self::Left,
            2 => Self::Top,
            3 => Self::Bottom,
            4 => Self::RightTop,
            5 => Self::LeftTop,
            6 => Self::RightBottom,
            _ => Self::LeftBottom,
        }
    }
}

pub(super) fn name(command: Command) -> &'static str {
    COMMANDS.word(command as usize)
}

/// Reads an input, in any form that `gridstep solve` accepts.
pub fn read(source: impl Read) -> std::result::Result<(World, Vec<Command>), InputError> {
    shared::read::<King>(source).map(|case| (case.world, case.commands))
}

impl Format for King {
    type Progress = u64;
    const ANSWER: AnswerShape = AnswerShape::Squares(2);

    fn read_world(reader: &mut Reader) -> Result<(World, u64)> {
        let king = square(reader, Text::new("the king's square (A1 to H8)", "킹의 위치(A1~H8)"))?;
        let stone = square(reader, Text::new("the stone's square (A1 to H8)", "돌의 위치(A1~H8)"))?;
        let world = World::new(king, stone).map_err(|error| reader.broken(error.text()))?;
        let what = Text::new("the number of commands N", "명령의 개수 N");
        Ok((world, reader.count(&what, 1..=MOST_COMMANDS.into())?))
    }

    fn read_commands(reader: &mut Reader, left: &mut u64, batch: &mut Vec<Command>) -> Result<()> {
        reader.counted(&COMMANDS, left, batch, Command::numbered)
    }

    fn write(case: &Case<Self>) -> String {
        let (king, stone) = (AXES.name(case.world.king), AXES.name(case.world.stone));
        let mut input = format!("{king} {stone} {}\n", case.commands.len());
        case.commands.iter().for_each(|&command| input.extend([name(command), "\n"]));
        input
    }

    fn print_end(world: &World, output: &mut String) {
        for pos in [world.king, world.stone] {
            AXES.write_name(pos, output);
            output.push('\n');
        }
    }
}

fn square(reader: &mut Reader, what: Text) -> Result<Pos> {
    reader
        .word(&what, |word| AXES.square(word).filter(|&pos| word.len() == 2 && BOARD.contains(pos)))
}
