//! A runtime that stands in front of another, and builds each source only once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::habit::Habit;
use super::program::{
    BuildError, Crash, Halt, Outcome, Profile, Program, Purpose, RunOptions, Runtime,
};
use super::verdict::Verdict;
use crate::source::Source;

type Shared<'a> = Rc<RefCell<Box<dyn Program + 'a>>>;

/// Gives the same program for the same code, with all that its earlier runs have taught it.
pub(crate) struct Remembering<'a> {
    runtime: &'a dyn Runtime,
    built: RefCell<HashMap<String, Result<Shared<'a>, BuildError>>>,
}

impl<'a> Remembering<'a> {
    pub fn new(runtime: &'a dyn Runtime) -> Self {
        Self { runtime, built: RefCell::default() }
    }
}

impl Runtime for Remembering<'_> {
    fn load(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program + '_>, BuildError> {
        let mut built = self.built.borrow_mut();
        let build = || self.runtime.load(source, purpose).map(|program| Rc::new(program.into()));
        let program = built.entry(source.code().to_owned()).or_insert_with(build).clone()?;
        Ok(Box::new(Relay { program }))
    }
}

struct Relay<'a> {
    program: Shared<'a>,
}

impl Program for Relay<'_> {
    fn run(&mut self, inputs: &[&str], how: RunOptions) -> Result<Vec<Outcome>, Halt> {
        self.program.borrow_mut().run(inputs, how)
    }

    fn profile(&self) -> Profile {
        self.program.borrow().profile()
    }

    fn hidden_error(&mut self, input: &str) -> Result<Option<Crash>, Halt> {
        self.program.borrow_mut().hidden_error(input)
    }

    fn stop_reusing(&mut self) {
        self.program.borrow_mut().stop_reusing();
    }

    fn drop_help(&mut self, blamed: &Outcome) -> bool {
        self.program.borrow_mut().drop_help(blamed)
    }

    fn expect(&mut self, runs: usize) {
        self.program.borrow_mut().expect(runs);
    }

    fn show(&mut self, verdict: Verdict, input: &str) {
        self.program.borrow_mut().show(verdict, input);
    }

    fn habits(&self, has_failed: bool) -> Vec<Habit> {
        self.program.borrow().habits(has_failed)
    }
}
