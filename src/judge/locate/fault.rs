//! A finding while its lines are looked for, and the fixes that it may get.

use std::rc::Rc;

use itertools::Itertools;

use crate::judge::claim::{Claim, Doubt, Verified, require};
use crate::judge::located::{Fix, Located, Reach};
use crate::judge::{
    BuildError, Ending, Finding, Halt, Program, Purpose, RunOptions, Runtime, Test, Verdict,
    same_tokens,
};
use crate::source::edits::Mutant;
use crate::source::probes::Timeline;
use crate::source::{Edit, Source, Span};

pub(super) struct Fault {
    /// Its place among the findings.
    pub finding: usize,
    pub test: Rc<Test>,
    pub crash: Option<Span>,
    /// Of the run on `test`. Empty where that could not be followed.
    pub timeline: Timeline,
    pub located: Located,
}

pub(in crate::judge) enum Remedy {
    /// The findings' edits together pass every input.
    Whole(Verified<Fix>),
    /// These edits mend the finding at this place, and a copy that has them may show more.
    Step {
        finding: usize,
        edits: Vec<Edit>,
    },
    None,
}

/// What the edited source did when it was built and run.
pub(super) struct Retrial {
    /// It did what its reach says, on the counterexamples that it is to be shown under.
    pub cures: bool,
    /// It passed the other inputs that its reach speaks of.
    pub spoils_nothing: bool,
}

/// A fix is false if, as real source, it fails its own counterexample or an input that it claims.
impl Claim<Retrial> for Fix {
    fn describe(&self) -> String {
        describe(&self.edits)
    }

    fn test(&self, retrial: &Retrial) -> Result<(), Doubt> {
        require(retrial.cures, "its counterexample still fails")?;
        require(retrial.spoils_nothing, "another input fails")
    }
}

pub(super) fn describe(edits: &[Edit]) -> String {
    let each = edits.iter().map(|edit| format!("{:?} at {:?}", edit.text, edit.span.range()));
    format!("the edit {}", each.format(", "))
}

pub(super) fn counterexample(finding: &Finding) -> Rc<Test> {
    let (input, expected) = (finding.input.clone(), finding.expected.clone());
    Rc::new(Test { input, expected, case: finding.case.clone(), origin: None })
}

pub(super) fn edits(repair: &[Mutant]) -> Vec<Edit> {
    repair.iter().flat_map(|mutant| mutant.edits.clone()).sorted().collect()
}

pub(super) fn fix_of(source: &Source, repair: &[Mutant], reach: Reach) -> Fix {
    Fix {
        edits: edits(repair),
        spans: spans(source, repair),
        traps: repair.iter().filter_map(|mutant| mutant.trap).dedup().collect(),
        reach,
        is_one_edit: repair.len() == 1,
        is_sole: false,
    }
}

/// For each line, what the edits change there: all of it, where they add or remove a statement.
pub(super) fn spans(source: &Source, repair: &[Mutant]) -> Vec<Span> {
    let edits = edits(repair);
    let span = |edits: &[Edit]| {
        let changed = Span::new(edits.first()?.span.start, edits.last()?.span.end);
        let whole = source.whole_line(changed);
        Some(if changed.start < changed.end && whole.contains(changed) { changed } else { whole })
    };
    let lines = edits.chunk_by(|a, b| source.line_of(a.span) == source.line_of(b.span));
    lines.filter_map(span).collect()
}

/// An edited source, as a judge would build it. `None` if it does not build.
pub(super) fn load<'r>(
    runtime: &'r dyn Runtime,
    source: &Source,
) -> Result<Option<Box<dyn Program + 'r>>, Halt> {
    match runtime.load(source, Purpose::Verdict) {
        Ok(program) => Ok(Some(program)),
        Err(BuildError::Halt(Halt::Interrupted)) => Err(Halt::Interrupted),
        Err(_) => Ok(None),
    }
}

/// A new finding, if a plain run on this input ends and does not print just the answer.
pub(super) fn witness(
    program: &mut dyn Program,
    test: &Test,
    verdict: Verdict,
) -> Result<Option<Finding>, Halt> {
    let outcome = program.run(&[&test.input], RunOptions::PLAIN)?.pop();
    let outcome = outcome
        .filter(|it| it.ending == Ending::Finished && !same_tokens(&it.stdout, &test.expected));
    let (input, expected, case) = (test.input.clone(), test.expected.clone(), test.case.clone());
    Ok(outcome.map(|it| Finding {
        verdict,
        input,
        expected,
        case,
        actual: it.stdout,
        ..Finding::without_example()
    }))
}

/// Gives a finding the fix from which the next round starts.
pub(super) fn step(findings: &mut [Finding], finding: usize, fix: Verified<Fix>) -> Remedy {
    let edits = fix.edits.clone();
    findings[finding].located.fix = Some(fix);
    Remedy::Step { finding, edits }
}
