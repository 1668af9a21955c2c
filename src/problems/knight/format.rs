//! One square, such as `c2`. The answer is a count.

use std::io::Read;

use super::rules::{AXES, Knight, World};
use crate::engine::{AnswerShape, Case, Format};
use crate::input::{InputError, Reader, Result};
use crate::problems::shared;
use crate::text::Text;

/// Reads an input, in any form that `gridstep solve` accepts.
pub fn read(source: impl Read) -> std::result::Result<World, InputError> {
    shared::read::<Knight>(source).map(|case| case.world)
}

impl Format for Knight {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::Numbers(1);

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        let what = Text::new("a square (a1 to h8)", "나이트의 위치(a1~h8)");
        let parse = |word: &str| World::new(AXES.square(word).filter(|_| word.len() == 2)?).ok();
        let world = reader.word(&what, parse).map_err(|error| {
            error.fix(Text::new(
                "write the column letter, then the row digit, with no space: c2",
                "열(알파벳)과 행(숫자)을 순서대로 붙여서 쓰세요. 예: c2",
            ))
        })?;
        Ok((world, ()))
    }

    fn write(case: &Case<Self>) -> String {
        AXES.name(case.world.knight) + "\n"
    }

    fn print_end(world: &World, output: &mut String) {
        shared::print_line(world.reached(), output);
    }
}
