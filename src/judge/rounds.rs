//! Supposes the first fault mended, and reads on.
//!
//! Take a file with a missing `;` and an inverted test. The first round finds only that it does not
//! build, and the repair that lets it. A copy with that repair is then checked as any program is,
//! and its findings join the report, marked as lying behind the first. The verdict stays that of
//! the untouched file.

use itertools::Itertools;

use super::claim::{Claim, Doubt, log, require, verify};
use super::finding::{Explanation, Finding, Named};
use super::located::{Fix, Located, Reach};
use super::note::Note;
use super::program::{Ending, Halt, Program, RunOptions};
use super::report::Report;
use super::tuning::SPOILING_INPUTS;
use super::verdict::Verdict;
use crate::source::{Edit, Source, Span};

/// One repair, and the report on the copy that has it.
pub(super) struct Sequel {
    /// The place of the finding whose fix the repair is.
    pub mended: usize,
    /// How many repairs came before it.
    pub depth: usize,
    pub copy: Source,
    pub report: Report,
}

/// "The repairs together pass every input" is false unless the copy that has them was accepted.
impl Claim<Report> for Fix {
    fn describe(&self) -> String {
        "the repairs pass together".into()
    }

    fn test(&self, copy: &Report) -> Result<(), Doubt> {
        require(!copy.verdict().is_failure() || copy.fix.is_some(), "the copy still fails")
    }
}

impl Sequel {
    /// Puts the copy's findings in the place of all but the mended one, since they are the same
    /// faults seen more clearly. `program` is the one that `report` is about, if it was built.
    pub fn join(
        self,
        report: &mut Report,
        mut program: Option<&mut (dyn Program + '_)>,
    ) -> Result<(), Halt> {
        let spoils = program.as_deref_mut().map_or(Ok(false), |it| self.spoils(report, it))?;
        let mended = &mut report.findings[self.mended];
        let is_outlived = self.still_has_name_of(mended);
        if spoils || is_outlived && mends_only_a_step(mended) {
            log!(debug, "the edit spoils an input or leaves the mistake, and is taken back");
            mended.located.fix = None;
            return Ok(());
        }
        let (verdict, mut earlier) = (report.verdict(), std::mem::take(&mut report.findings));
        let mut mended = earlier.remove(self.mended);
        mended.round.repair = Some(self.depth);
        self.conclude(&mut mended, report);
        let Self { depth, copy, report: sequel, .. } = self;

        let copy_passes = !sequel.verdict().is_failure();
        if is_outlived {
            log!(debug, "the name outlives the repair, and so belongs to another fault");
            (mended.explanation, mended.located.run) = (Explanation::None, None);
        }
        report.findings.push(mended);
        let is_noted = |later: &Finding| {
            let kind = later.form().map(|form| form.kind());
            report.notes.iter().any(|note| Some(note.kind()) == kind)
        };
        let later = sequel.findings.into_iter().filter(|later| !is_noted(later)).collect_vec();
        for mut later in later {
            later.round.copy.get_or_insert_with(|| copy.clone());
            later.round.behind = later.round.behind.max(depth + 1);
            if later.round.behind == depth + 1
                && let Some(program) = program.as_deref_mut()
                && shows_already(&mut later, program, report, &earlier)?
            {
                later.round.behind = depth;
            }
            report.findings.push(later);
        }

        // The first finding gives the verdict.
        let gives_it = |it: &Finding| it.verdict == verdict && it.round.behind <= depth;
        match report.findings.iter().position(gives_it) {
            Some(at) => report.findings[..=at].rotate_right(1),
            // The repair has cured that one too, as when debug output made it slow.
            None if copy_passes => {
                let cured = earlier.swap_remove(0);
                let Finding { located, round, .. } = report.findings.remove(0);
                let located = Located { fix: located.fix, ..cured.located.clone() };
                report.findings.insert(0, Finding { located, round, ..cured });
            }
            None => report.findings.insert(0, earlier.swap_remove(0)),
        }
        report.is_explained |= sequel.is_explained;
        report.hides_more = sequel.hides_more;
        Ok(())
    }

    fn still_has_name_of(&self, finding: &Finding) -> bool {
        let ids = |finding: &Finding| finding.named().map(Named::ids);
        ids(finding).is_some() && self.report.findings.iter().any(|it| ids(it) == ids(finding))
    }

    /// Whether an edit that only its effect speaks for fails an input that the program passes. The
    /// copy's whole check tries far more than the search for the edit could.
    fn spoils(&self, report: &Report, program: &mut dyn Program) -> Result<bool, Halt> {
        let is_guess = report.findings[self.mended].located.traps().is_empty();
        let failures = self
            .report
            .tested
            .failing
            .iter()
            .take(SPOILING_INPUTS)
            .filter(|_| is_guess)
            .collect_vec();
        let outcomes =
            program.run(&failures.iter().map(|it| &*it.input).collect_vec(), RunOptions::QUICK)?;
        Ok(failures
            .iter()
            .zip(&outcomes)
            .any(|(test, outcome)| report.tested.is_right(test, outcome)))
    }

    /// Where the copy passes, or has a fix that does, the report has one too.
    fn conclude(&self, mended: &mut Finding, report: &mut Report) {
        let Some(own) = mended.located.fix.as_deref() else { return };
        let (rest, reach) = match &self.report.fix {
            Some(fix) => (&fix.edits[..], fix.reach),
            None => (&[][..], Reach::All(self.report.cases_run)),
        };
        let whole = self.copy.edited(rest);
        let span = Span::new(0, report.source.as_ref().map_or(0, |it| it.code().len()));
        let edits = vec![Edit::new(span, whole.code())];
        report.fix = verify(Fix { edits, reach, ..own.clone() }, &self.report);
        if !self.report.verdict().is_failure() {
            mended.located.fix = verify(Fix { reach, ..own.clone() }, &self.report);
        }
    }
}

/// Whether all that speaks for a finding's edit is that one step comes right.
fn mends_only_a_step(finding: &Finding) -> bool {
    finding.verdict == Verdict::WrongAnswer
        && finding.located.traps().is_empty()
        && finding.located.fix.as_ref().is_some_and(|fix| fix.reach == Reach::Step)
}

/// Whether the program fails so without the repair too. The finding then gets the program's own output.
fn shows_already(
    later: &mut Finding,
    program: &mut dyn Program,
    report: &Report,
    earlier: &[Finding],
) -> Result<bool, Halt> {
    if later.scale().is_some() || !later.has_example() {
        return Ok(earlier.iter().any(|it| it.scale().is_some() && it.verdict == later.verdict));
    }
    let Some(outcome) = program.run(&[&later.input], RunOptions::FRESH)?.pop() else {
        return Ok(false);
    };
    let answer = later.read_as.clone().unwrap_or_else(|| later.actual.clone());
    let is_alike = match &outcome.ending {
        Ending::Finished => {
            later.verdict == Verdict::WrongAnswer && report.tested.answers(&outcome, &answer)
        }
        Ending::Crashed(crash) => {
            later.verdict == Verdict::RuntimeError && crash.message == later.log
        }
        ending => Verdict::of_ending(ending) == Some(later.verdict),
    };
    if is_alike && outcome.ending == Ending::Finished && outcome.stdout != later.actual {
        (later.read_as, later.actual) = (Some(answer.trim().into()), outcome.stdout);
    }
    Ok(is_alike)
}

/// A note on the limit of recursion would mislead where no limit is enough.
pub(super) fn drop_outdated_notes(report: &mut Report) {
    let is_settled =
        |finding: &Finding| finding.located.hang.as_ref().is_some_and(|hang| hang.is_recursion);
    if report.findings.iter().any(is_settled) {
        report.notes.retain(|note| *note != Note::RecursionDepth);
    }
}
