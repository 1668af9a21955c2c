//! A notebook that holds the solutions to several problems, a cell for each.

use itertools::Itertools;

use super::{BuildError, Cause, Ending, Halt, Outcome, Purpose, RunOptions, Runtime, Suite};
use crate::source::Source;

/// Enough to tell a solution to this problem from one to another.
const INPUTS: usize = 12;

/// The cell to judge by itself: one that solves this problem, where another reads an input of its
/// own. `None` where the cells make one program.
pub(super) fn solving_cell(
    source: &Source,
    suite: &Suite,
    runtime: &dyn Runtime,
) -> Result<Option<Source>, Halt> {
    let cells = source.cells();
    if cells.len() < 2 {
        return Ok(None);
    }
    let tests = suite.essential.iter().take(INPUTS).collect_vec();
    let inputs = tests.iter().map(|test| test.input.as_str()).collect_vec();
    let run = |source: &Source, inputs: &[&str]| match runtime.load(source, Purpose::Verdict) {
        Ok(mut program) => program.run(inputs, RunOptions::QUICK),
        Err(BuildError::Halt(halt)) => Err(halt),
        Err(_) => Ok(Vec::new()),
    };
    // One right answer could be a constant's luck.
    let right_answers = |outcomes: Vec<Outcome>| {
        let right = tests.iter().zip(outcomes).filter(|(test, outcome)| {
            let printed = outcome.stdout.split_whitespace().collect_vec();
            outcome.ending == Ending::Finished
                && printed.ends_with(&test.expected.split_whitespace().collect_vec())
        });
        Some(right.unique_by(|(test, _)| &test.expected).count()).filter(|&count| count > 1)
    };
    if right_answers(run(source, &inputs)?).is_some() {
        return Ok(None);
    }
    let mut readers = Vec::new();
    for cell in cells {
        let ending = run(&cell, &[""])?.pop().map(|outcome| outcome.ending);
        if matches!(ending, Some(Ending::Crashed(crash)) if crash.cause == Cause::EndOfInput) {
            readers.push((right_answers(run(&cell, &inputs)?), cell));
        }
    }
    let are_several = readers.len() > 1;
    let best = readers
        .into_iter()
        .filter(|(right, _)| right.is_some() && are_several)
        .max_by_key(|(right, _)| *right);
    Ok(best.map(|(_, cell)| cell))
}
