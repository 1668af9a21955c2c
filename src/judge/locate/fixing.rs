//! From edits that pass behind their switches to a fix that has passed as real source.

use std::rc::Rc;

use itertools::Itertools;

use super::Fix;
use super::budgets::{AS_LIKELY, BUILT_TRAPS, CONFIRMATIONS};
use super::follow::Follower;
use super::mutants::Mutants;
use super::repair::Search;
use crate::judge::{BuildError, Halt, Purpose, Runtime, Suite, Test, Tested, passes_all};
use crate::source::edits::{Mutant, mutants};
use crate::source::{Edit, Source, Span};

pub(super) struct Fixes {
    pub best: Fix,
    /// The best is one edit, so whatever it cures is one fault.
    pub is_one_edit: bool,
    /// Other lines, a change to any one of which passes too.
    pub others: Vec<Span>,
    /// No edit of another line was seen to do as well.
    pub is_sole: bool,
}

pub(super) struct Fixer<'a> {
    pub follower: &'a Follower<'a>,
    pub runtime: &'a dyn Runtime,
    pub suite: &'a Suite,
    pub tested: &'a Tested,
    /// Whether a fix must pass the largest inputs too.
    pub with_large: bool,
}

impl Fixer<'_> {
    /// Of repairs that cost alike, one on a line among `suspects` is taken.
    pub fn fixes(
        &self,
        counterexamples: &[Rc<Test>],
        small: &[Rc<Test>],
        suspects: &[Span],
    ) -> Result<Option<Fixes>, Halt> {
        let (outline, source) = (self.follower.outline, self.follower.outline.source);
        let (unswitched, switched): (Vec<_>, Vec<_>) =
            mutants(outline, &self.follower.survey.shapes)
                .into_iter()
                .partition(|mutant| mutant.changes.is_empty());
        let mut repairs =
            unswitched.into_iter().take(BUILT_TRAPS).map(|trap| vec![trap]).collect_vec();
        let unrehearsed = repairs.len();
        if let Some(mut mutants) =
            Mutants::build(self.follower, switched, self.runtime, self.tested)?
            && let Some(search) = Search::new(&mut mutants, self.tested, counterexamples, small)?
        {
            let stacks = search.repairs()?;
            let found = stacks
                .iter()
                .map(|stack| stack.iter().map(|&at| mutants.all[at].0.clone()).collect_vec());
            repairs.splice(0..0, found);
        }
        let lines = |repair: &[Mutant]| {
            spans(source, &edits(repair)).iter().map(|&span| source.line_of(span)).collect_vec()
        };
        let cost = |repair: &[Mutant]| repair.iter().map(|mutant| mutant.cost).sum::<u32>();
        let is_suspect = |repair: &[Mutant]| {
            suspects.iter().any(|&span| lines(repair).contains(&source.line_of(span)))
        };
        let rehearsed =
            repairs[..repairs.len() - unrehearsed].iter().map(|repair| lines(repair)).collect_vec();
        // An edit that has never run is worth a build only where no one edit has passed.
        let has_single =
            !rehearsed.is_empty() && repairs[0].len() == 1 && repairs[0][0].trap.is_none();
        repairs.truncate(if has_single { rehearsed.len() } else { repairs.len() });
        repairs.sort_by_cached_key(|repair| (repair.len(), cost(repair), !is_suspect(repair)));
        let (mut fixes, mut builds) = (None::<(u32, Fixes)>, 0);
        for repair in &repairs {
            let is_wanted = fixes.as_ref().is_none_or(|(least, Fixes { best, others, .. })| {
                let is_new = |line: &usize| {
                    best.spans.iter().chain(others).all(|&span| source.line_of(span) != *line)
                };
                matches!(&lines(repair)[..], [line] if is_new(line))
                    && repair.len() == 1
                    && cost(repair) <= least + AS_LIKELY
            });
            if !is_wanted || builds == CONFIRMATIONS + unrehearsed {
                continue;
            }
            builds += 1;
            match (self.confirm(repair)?, &mut fixes) {
                (None, _) => {}
                (Some(fix), Some((_, fixes))) => fixes.others.extend(fix.spans),
                (Some(best), None) => {
                    let is_sole = rehearsed.iter().all(|other| *other == lines(repair));
                    let is_one_edit = repair.len() == 1;
                    fixes = Some((
                        cost(repair),
                        Fixes { best, is_one_edit, others: Vec::new(), is_sole },
                    ));
                }
            }
        }
        Ok(fixes.map(|(_, fixes)| fixes))
    }

    /// The edited source is built and run as any program is.
    fn confirm(&self, repair: &[Mutant]) -> Result<Option<Fix>, Halt> {
        let (source, edits) = (self.follower.outline.source, edits(repair));
        let inputs = match self.runtime.load(&source.edited(&edits), Purpose::Verdict) {
            Ok(mut program) => passes_all(&mut *program, self.suite, self.with_large)?,
            Err(BuildError::Halt(Halt::Interrupted)) => return Err(Halt::Interrupted),
            Err(_) => None,
        };
        let traps = repair.iter().filter_map(|mutant| mutant.trap).unique().collect();
        Ok(inputs.map(|inputs| Fix { spans: spans(source, &edits), edits, inputs, traps }))
    }
}

fn edits(repair: &[Mutant]) -> Vec<Edit> {
    repair.iter().flat_map(|mutant| mutant.edits.clone()).sorted().collect()
}

/// For each line, what the edits change there: all of it, where they add or remove a statement.
fn spans(source: &Source, edits: &[Edit]) -> Vec<Span> {
    let lines = edits.iter().chunk_by(|edit| source.line_of(edit.span));
    let span = |(line, edits): (usize, Vec<&Edit>)| {
        let (whole, changed) = (
            source.trimmed_line(line)?,
            Span::new(edits.first()?.span.start, edits.last()?.span.end),
        );
        Some(if changed.start < changed.end && whole.contains(changed) { changed } else { whole })
    };
    lines.into_iter().map(|(line, edits)| (line, edits.collect())).filter_map(span).collect()
}
