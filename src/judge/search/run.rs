//! One graded run of the program.

use std::cell::OnceCell;
use std::rc::Rc;

use super::compare::same_tokens;
use super::grader::Grader;
use super::suite::{InputSize, Test};
use crate::engine::Facts;
use crate::judge::program::{Cause, Crash, Ending, Limit, Outcome, RunOptions};
use crate::judge::tuning::OUTPUT_END_BYTES;
use crate::judge::verdict::Verdict;

pub(crate) struct Run {
    pub test: Rc<Test>,
    pub outcome: Outcome,
    /// What the program's reading finds in the output.
    pub answer: String,
    pub verdict: Verdict,
    pub(super) how: RunOptions<'static>,
    /// The middle of the output was dropped, after it had been graded.
    pub(super) is_clipped: bool,
    facts: OnceCell<Facts>,
    size: OnceCell<InputSize>,
}

impl Run {
    pub(super) fn new(
        test: &Rc<Test>,
        outcome: Outcome,
        how: RunOptions<'static>,
        grader: &Grader,
    ) -> Self {
        let (verdict, answer) = grader.grade(test, &outcome);
        let (facts, size) = Default::default();
        let mut run = Self {
            test: Rc::clone(test),
            outcome,
            answer,
            verdict,
            how,
            is_clipped: false,
            facts,
            size,
        };
        // An answer that long is wrong whatever follows.
        if let Some(clipped) = run.clipped(&run.answer) {
            run.answer = clipped;
        }
        run
    }

    pub fn fails(&self) -> bool {
        self.verdict.is_failure()
    }

    /// Whether it is judged by its answer, and not by how it ended.
    pub fn has_finished(&self) -> bool {
        self.verdict <= Verdict::WrongAnswer
    }

    pub fn is_runaway(&self) -> bool {
        self.outcome.ending.is_runaway()
    }

    /// Whether it had a process of its own and the full limits.
    pub fn is_proven(&self) -> bool {
        self.how.limit == Limit::Full
    }

    pub fn crash(&self) -> Option<&Crash> {
        match &self.outcome.ending {
            Ending::Crashed(crash) if !self.has_finished() => Some(crash),
            _ => None,
        }
    }

    pub fn crashed_by(&self, cause: Cause) -> bool {
        self.crash().is_some_and(|crash| crash.cause == cause)
    }

    /// The verdict and the exception. Failures of different kinds are reported apart. All exit
    /// statuses count as one kind, as `void main` returns whatever is at hand.
    pub fn kind(&self) -> (Verdict, Option<&str>) {
        let crash = self.crash().filter(|crash| crash.cause != Cause::ExitStatus);
        (self.verdict, crash.map(|crash| crash.kind.as_str()))
    }

    /// It has no answer, and should have none. As a counterexample it would show nothing beside nothing.
    pub fn is_blank(&self) -> bool {
        self.answer.is_empty() && self.test.expected.trim().is_empty()
    }

    pub fn commands(&self) -> usize {
        self.test.case.as_ref().map_or(0, |case| case.commands())
    }

    pub fn is_of_one_case(&self) -> bool {
        self.test.case.as_ref().is_some_and(|case| case.parts() == 1)
    }

    pub fn facts(&self) -> Facts {
        *self.facts.get_or_init(|| self.test.case.as_ref().map_or(Facts::NONE, |case| case.facts()))
    }

    pub fn size(&self) -> InputSize {
        *self.size.get_or_init(|| self.test.size())
    }

    /// The answer, if it had to be picked out of other text.
    pub fn extracted_answer(&self) -> Option<&str> {
        let is_extracted = self.has_finished() && !same_tokens(&self.answer, &self.outcome.stdout);
        (is_extracted && !self.answer.is_empty() && !self.is_long(&self.answer))
            .then_some(&self.answer)
    }

    /// The output, or both its ends.
    pub fn shown_output(&self) -> String {
        let clipped = self.clipped(&self.outcome.stdout).filter(|_| !self.is_clipped);
        clipped.unwrap_or_else(|| self.outcome.stdout.clone())
    }

    pub(super) fn repeats(&self, other: &Self) -> bool {
        let answers_count = self.verdict == Verdict::WrongAnswer;
        self.verdict == other.verdict && (!answers_count || self.answer == other.answer)
    }

    pub fn has_long_output(&self) -> bool {
        self.is_long(&self.outcome.stdout)
    }

    pub(super) fn clip(&mut self) {
        if let Some(clipped) = self.clipped(&self.outcome.stdout) {
            (self.outcome.stdout, self.is_clipped) = (clipped, true);
        }
    }

    fn end_bytes(&self) -> usize {
        OUTPUT_END_BYTES + 4 * self.test.expected.len()
    }

    fn is_long(&self, text: &str) -> bool {
        text.len() > self.end_bytes()
    }

    /// Both ends of a long text, cut at line ends where it has them.
    fn clipped(&self, text: &str) -> Option<String> {
        let each_end = self.end_bytes();
        (text.len() > 2 * each_end).then(|| {
            let head = text.floor_char_boundary(each_end);
            let tail = text.ceil_char_boundary(text.len() - each_end);
            let head = text[..head].rfind('\n').unwrap_or(head);
            let tail = text[tail..].trim_end().find('\n').map_or(tail, |at| tail + at + 1);
            format!("{}\n...\n{}", &text[..head], &text[tail..])
        })
    }
}
