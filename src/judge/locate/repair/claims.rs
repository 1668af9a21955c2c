//! The tests that an edit must pass. One that passes every input can still be a hack, which hides a
//! fault that is elsewhere.

use std::collections::HashSet;

use crate::judge::Rate;
use crate::judge::claim::{Claim, Doubt, log, require};
use crate::judge::locate::budgets::{
    CURED_ANSWERS, CURED_RUNS, CURED_SHARE, FURTHER_SHARE, TAKEN_BEFORE,
};
use crate::judge::locate::fault::describe;
use crate::source::edits::{Hacks, Mutant};

/// On how many inputs a test that an edit changes was ever false, and on how many ever true.
pub(super) struct Branch {
    pub before: [usize; 2],
    pub after: [usize; 2],
}

/// How the runs change under an edit that does not pass them all.
#[derive(Debug, Default)]
pub(super) struct Progress {
    pub tried: usize,
    /// An input that passed now fails.
    pub spoils: bool,
    /// Of the runs that it changes, those that it makes pass or takes further along the true path.
    pub further: Rate,
    /// Of the runs that fail as the counterexample does, those that no longer do.
    pub ended: Rate,
    /// How many go further along that path.
    pub paths: usize,
    /// The right answers of those that it makes pass.
    pub answers: HashSet<String>,
}

/// An edit is false if it has the form of one of the [`Hacks`].
impl Claim<Hacks<'_>> for Mutant<'_> {
    fn describe(&self) -> String {
        describe(&self.edits)
    }

    fn test(&self, hacks: &Hacks) -> Result<(), Doubt> {
        hacks.find(&self.edits).map_or(Ok(()), Err)
    }
}

/// An edit of a test is false if the test then always goes one way. The fault is somewhere else.
impl Claim<Branch> for &Mutant<'_> {
    fn describe(&self) -> String {
        describe(&self.edits)
    }

    fn test(&self, branch: &Branch) -> Result<(), Doubt> {
        let is_kept = |way: usize| branch.after[way] > 0 || branch.before[way] < TAKEN_BEFORE;
        require(is_kept(0) && is_kept(1), "it makes a test constant")
    }
}

/// "This edit cures one fault" is false if it spoils an input, or unless it takes most runs with that
/// fault further and hardly any less far. One answer that is often right by chance does not count as many.
impl Claim<Progress> for &Mutant<'_> {
    fn describe(&self) -> String {
        describe(&self.edits)
    }

    fn test(&self, progress: &Progress) -> Result<(), Doubt> {
        let Progress { further, paths, answers, .. } = progress;
        log!(trace, "{progress:?}");
        require(!progress.spoils, "it spoils an input")?;
        require(further.reaches(FURTHER_SHARE), "it harms many runs")?;
        require(progress.ended.reaches(CURED_SHARE), "many runs still fail in that way")?;
        require(further.hits >= CURED_RUNS, "it helps few runs")?;
        require(*paths >= CURED_RUNS || answers.len() >= CURED_ANSWERS, "it may be right by chance")
    }
}
