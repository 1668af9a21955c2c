//! Judging a file that defines `solution`, by the value that it returns.

use super::program::{
    BuildError, Crash, Ending, Halt, Outcome, Profile, Program, Purpose, RunOptions, Runtime,
};
use super::{CompileError, Habit, Verdict};
use crate::engine::Terms;
use crate::source::harness::{RETURNED, Signature, Tests, harnessed};
use crate::source::{Language, Source, Span};

/// A runtime that calls the function, where the problem wants one and the file has it.
#[derive(Clone, Copy)]
pub(crate) struct Calling<'a> {
    signature: Option<&'static Signature>,
    tests: Tests,
    runtime: &'a dyn Runtime,
}

pub(crate) fn calling(terms: Terms, runtime: &dyn Runtime) -> Calling<'_> {
    let signature = if let Terms::Function(signature) = terms { Some(signature) } else { None };
    Calling { signature, tests: Tests::Removed, runtime }
}

impl Calling<'_> {
    /// What the function should take, if the file ought to define it and does not.
    pub fn missing(&self, source: &Source) -> Option<&'static Signature> {
        self.signature.filter(|&signature| harnessed(source, signature, self.tests).is_none())
    }

    pub fn calls(&self, source: &Source) -> bool {
        self.signature.is_some() && self.missing(source).is_none()
    }

    /// The same, but the file's own tests run too. `None` if they do already, or no function is called.
    pub fn keeping_tests(&self) -> Option<Self> {
        let removes_tests = self.signature.is_some() && self.tests == Tests::Removed;
        removes_tests.then_some(Self { tests: Tests::Kept, ..*self })
    }
}

impl Runtime for Calling<'_> {
    fn load(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program + '_>, BuildError> {
        let Some(whole) =
            self.signature.and_then(|signature| harnessed(source, signature, self.tests))
        else {
            return self.runtime.load(source, purpose);
        };
        let own = Span::new(0, source.code().len());
        match self.runtime.load(&whole, purpose) {
            Ok(program) => Ok(Box::new(Called { program, own })),
            Err(BuildError::Compile(error)) => {
                // An open bracket swallows the caller, and the error is then reported in there.
                if matches!(source.language, Language::Python | Language::JavaScript)
                    && let Err(own_error @ BuildError::Compile(_)) =
                        self.runtime.load(source, purpose)
                {
                    return Err(own_error);
                }
                let lines = error.lines.into_iter().filter(|&line| own.contains(line)).collect();
                Err(BuildError::Compile(CompileError { lines, ..error }))
            }
            Err(other) => Err(other),
        }
    }
}

struct Called<'a> {
    program: Box<dyn Program + 'a>,
    /// The learner's part of the code.
    own: Span,
}

impl Called<'_> {
    fn own_lines(&self, mut crash: Crash) -> Crash {
        crash.lines.retain(|&line| self.own.contains(line));
        crash
    }
}

impl Program for Called<'_> {
    fn run(&mut self, inputs: &[&str], how: RunOptions) -> Result<Vec<Outcome>, Halt> {
        let outcomes = self.program.run(inputs, how)?;
        let returned = |outcome: Outcome| Outcome {
            stdout: outcome.stdout.rsplit_once(RETURNED).map_or("", |(_, value)| value).to_owned(),
            ending: match outcome.ending {
                Ending::Crashed(crash) => Ending::Crashed(self.own_lines(crash)),
                other => other,
            },
            // The reading is the caller's.
            left_input_unread: false,
            lines_read: None,
            ..outcome
        };
        Ok(outcomes.into_iter().map(returned).collect())
    }

    fn profile(&self) -> Profile {
        self.program.profile()
    }

    fn hidden_error(&mut self, input: &str) -> Result<Option<Crash>, Halt> {
        Ok(self.program.hidden_error(input)?.map(|crash| self.own_lines(crash)))
    }

    fn stop_reusing(&mut self) {
        self.program.stop_reusing();
    }

    fn drop_help(&mut self, blamed: &Outcome) -> bool {
        self.program.drop_help(blamed)
    }

    fn expect(&mut self, runs: usize) {
        self.program.expect(runs);
    }

    fn show(&mut self, verdict: Verdict, input: &str) {
        self.program.show(verdict, input);
    }

    fn habits(&self, has_failed: bool) -> Vec<Habit> {
        self.program.habits(has_failed)
    }
}
