//! Telling a program that was written for SW Expert Academy.

use crate::judge::{Ending, Halt, Outcome};

/// Whether it reads a number of cases first and prints `#1` before an answer. `first` is what it
/// made of `input`.
pub(crate) fn numbers_its_cases(
    input: &str,
    first: &Outcome,
    run: impl FnOnce(&str) -> Result<Outcome, Halt>,
) -> Result<bool, Halt> {
    let is_numbered = |outcome: &Outcome| outcome.stdout.split_whitespace().next() == Some("#1");
    if first.ending == Ending::Finished && !is_numbered(first) {
        return Ok(false);
    }
    let outcome = run(&format!("1\n{input}"))?;
    Ok(outcome.ending == Ending::Finished && is_numbered(&outcome) && outcome.differs_from(first))
}
