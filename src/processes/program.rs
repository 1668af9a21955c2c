//! The judge's [`Program`], made of processes.
//!
//! Ordinary runs have checks and a small stack, which make faults quick to find. Neither may cost a
//! right program its verdict, so a plain run has the last word.

use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;

use itertools::Itertools;

use super::denial::{command_denied, denial};
use super::first_run;
use super::lane::Feed;
use super::languages::Style;
use super::session::{Needs, Session};
use super::version::Version;
use crate::judge::{
    BuildError, Cause, Crash, Ending, Form, Habit, Halt, Isolation, Limit, Outcome, Profile,
    Program, RunOptions, SideEffect, Verdict, WhySlow,
};
use crate::runtime::inspect;
use crate::source::{Language, Source, Span};
use crate::text::Text;

const NOT_EDITED: Text = Text::new(
    "this program may remove files or start processes, and this system cannot confine it, so gridstep does not follow its run",
    "파일을 지우거나 다른 프로그램을 실행할 수 있는 코드인데 이 시스템에서는 격리할 수 없어서, 실행을 따라가지 않습니다",
);

pub(crate) struct ProcessProgram<'a> {
    version: Version<'a>,
    /// Whether it is the first version, whose needs experiments share.
    is_original: bool,
    /// Inputs on which a run with checks has run away.
    runaways: HashSet<String>,
    /// Inputs on which a run under the full limit left stderr empty, and so hid no error there.
    quiet: HashSet<String>,
    may_vary: bool,
    numbers_its_cases: bool,
    depends_on_junk: bool,
    /// The last run with junk in variables without a value, and whether a plain one did otherwise.
    junk_run: Option<(String, Outcome)>,
    shows_junk: bool,
    was_denied: bool,
    /// The lines that need a file from beside it, if any do.
    needs_neighbours: Option<Vec<Span>>,
    /// What keeps it from being edited.
    effect: Option<SideEffect>,
}

impl<'a> ProcessProgram<'a> {
    pub(super) fn new(
        session: Rc<Session<'a>>,
        source: &Source,
        style: Style,
    ) -> Result<Self, BuildError> {
        if style == Style::Experiment && session.has_unconfined_effect.get() {
            return Err(BuildError::Refused(NOT_EDITED));
        }
        let effect = (style == Style::Checked).then(|| session.unconfined_effect(source)).flatten();
        session.has_unconfined_effect.update(|has| has || effect.is_some());
        let program = Self {
            effect,
            is_original: session.original.get().is_none() && style != Style::Experiment,
            version: Version::new(session, source, style)?,
            runaways: HashSet::new(),
            quiet: HashSet::new(),
            may_vary: inspect::uses_chance(source),
            numbers_its_cases: false,
            depends_on_junk: false,
            junk_run: None,
            shows_junk: false,
            was_denied: false,
            needs_neighbours: None,
        };
        program.share_needs();
        Ok(program)
    }

    /// Runs it once with each list of arguments and no input, as a generator is run.
    pub fn run_with_arguments(&mut self, arguments: &[Vec<String>]) -> Result<Vec<Outcome>, Halt> {
        let feeds = arguments.iter().map(|arguments| Feed { arguments, ..Feed::default() });
        self.version.run(&feeds.collect_vec(), Isolation::Plain, Limit::Full)
    }

    /// A new folder that its runs may write to, for files that are named in their arguments.
    pub fn writable_folder(&self) -> Result<PathBuf, Halt> {
        Ok(self.version.session.workspace.new_folder()?.path)
    }

    fn share_needs(&self) {
        if self.is_original {
            let needs = Needs { why_slow: self.version.why_not_reused(), ..self.version.needs };
            self.version.session.original.set(Some(needs));
        }
    }

    /// Tries the untouched program. Its outcome is returned, unless it turns out to need help.
    fn try_untouched(&mut self, input: &str, control: &str) -> Result<Option<Outcome>, Halt> {
        self.version.needs.is_untried = false;
        let feed = self.version.feed(input, control);
        let first = self.run_in_full(&[feed], Isolation::Own)?.pop().ok_or(Halt::Interrupted)?;
        let Some(helped) = first_run::with_files(&self.version, feed, &first)? else {
            return Ok(Some(first));
        };
        self.version = helped;
        self.runaways.clear();
        Ok(None)
    }

    /// Checks can make a program several times as slow, so only a plain run is a runaway.
    fn run_in_full(&mut self, feeds: &[Feed], isolation: Isolation) -> Result<Vec<Outcome>, Halt> {
        if isolation == Isolation::Plain || !self.version.is_helped() {
            return self.version.run(feeds, isolation, Limit::Full);
        }
        let full = self.version.session.settings.limits.cpu;
        let mut outcomes = Vec::new();
        if feeds.first().is_some_and(|feed| !self.runaways.contains(feed.stdin)) {
            outcomes = self.version.run_for_at_least(feeds, isolation, Limit::Short, full / 4)?;
            outcomes.pop_if(|last| last.ending.is_runaway());
        }
        if outcomes.len() < feeds.len() {
            let plain =
                self.version.run(&feeds[outcomes.len()..], Isolation::Plain, Limit::Full)?;
            // A program that needs much of its time cannot afford the checks.
            self.version.needs.is_plain = plain.first().is_some_and(|first| {
                !first.ending.is_runaway() && first.usage.unwrap_or_default().cpu > full / 10
            });
            outcomes.extend(plain);
        }
        Ok(outcomes)
    }

    /// A compiler also warns of variables that always have a value. Only runs tell them apart.
    fn look_for_junk(&mut self, input: &str, isolation: Isolation, outcome: &Outcome) {
        if isolation == Isolation::Plain {
            let filled = self.junk_run.take().filter(|(same, _)| same == input);
            self.shows_junk |= filled.is_some_and(|(_, filled)| filled.differs_from(outcome));
        } else if self.version.built.uninitialised.is_some() {
            self.junk_run = Some((input.to_owned(), outcome.clone()));
        }
    }

    /// A compiled program's crash says little, so a build with sanitizers is asked.
    fn explain_crash(&mut self, feed: Feed, outcome: &mut Outcome) -> Result<(), Halt> {
        let Ending::Crashed(crash) = &mut outcome.ending else { return Ok(()) };
        if let Some(explained) = self.version.sanitizer_error(feed)? {
            *crash = Crash { kind: crash.kind.clone(), ..explained };
        }
        if outcome.lines_read.is_none() {
            outcome.lines_read = self.version.lines_read(feed, outcome)?;
        }
        Ok(())
    }
}

impl Program for ProcessProgram<'_> {
    fn run(&mut self, inputs: &[&str], how: RunOptions) -> Result<Vec<Outcome>, Halt> {
        let Some(&input) = inputs.first() else { return Ok(Vec::new()) };
        let control = |at: usize| how.controls.get(at).map_or("", String::as_str);
        let is_first = self.version.needs.is_untried;
        let tried = match is_first && self.version.files.opens_any() {
            true => self.try_untouched(input, control(0))?,
            false => None,
        };
        self.version.needs.is_untried = false;
        let feeds = inputs.iter().enumerate();
        let feeds = feeds.map(|(at, input)| self.version.feed(input, control(at))).collect_vec();
        let mut outcomes = match (tried, how.limit) {
            (Some(first), _) if feeds.len() == 1 && how.isolation == Isolation::Own => vec![first],
            (_, Limit::Full) => self.run_in_full(&feeds, how.isolation)?,
            (_, limit) => self.version.run(&feeds, how.isolation, limit)?,
        };
        if outcomes.last().is_some_and(|last| last.ending.is_runaway()) {
            self.runaways.insert(inputs[outcomes.len() - 1].to_owned());
        }
        if let Some(first) =
            outcomes.first_mut().filter(|_| self.version.style != Style::Experiment)
        {
            if let Some(message) = denial(first).filter(|_| self.version.session.is_confined) {
                if is_first && self.version.source.language == Language::Other {
                    return Err(command_denied(message));
                }
                self.was_denied = true;
            }
            if is_first && self.is_original && self.version.style == Style::Checked {
                self.needs_neighbours =
                    first_run::without_neighbours(&self.version, feeds[0], first)?;
            }
            if is_first && inspect::may_number_cases(&self.version.source) {
                self.numbers_its_cases =
                    first_run::numbers_its_cases(&mut self.version, feeds[0], first)?;
            }
            if how.limit == Limit::Full && how.isolation != Isolation::Shared {
                self.explain_crash(feeds[0], first)?;
                self.look_for_junk(input, how.isolation, first);
                if first.ending == Ending::Finished && first.stderr.is_empty() {
                    self.quiet.insert(input.to_owned());
                }
            }
        }
        self.share_needs();
        Ok(outcomes)
    }

    fn profile(&self) -> Profile {
        let (version, why_slow) = (&self.version, self.version.why_slow());
        Profile {
            is_reused: version.is_reused(),
            may_vary: self.may_vary,
            is_slow_to_start: why_slow.is_some(),
            why_slow,
            is_helped: version.is_helped(),
            is_out_of_runaways: !version.pacing.can_afford_runaway(),
            is_overdue: version.pacing.is_overdue(),
            is_watched: self.is_original && version.session.progress.is_watched(),
        }
    }

    fn hidden_error(&mut self, input: &str) -> Result<Option<Crash>, Halt> {
        let feed = self.version.feed(input, "");
        match self.version.built.has_sanitizers {
            true => self.version.sanitizer_error(feed),
            false if self.quiet.contains(input) => Ok(None),
            false => self.version.error_in(&self.version.built.start, feed),
        }
    }

    fn stop_reusing(&mut self) {
        self.version.needs.why_slow = self.version.why_not_reused().or(Some(WhySlow::Disagreed));
        self.version.session.pool.borrow_mut().drop_workers();
        self.share_needs();
    }

    fn drop_help(&mut self, blamed: &Outcome) -> bool {
        let Version { source, built, .. } = &self.version;
        // Where both runs end well, only the junk in variables without a value can part them.
        let is_junk = blamed.ending == Ending::Finished
            && matches!(source.language, Language::C | Language::Cpp);
        let is_real = match &blamed.ending {
            Ending::Crashed(crash) => {
                crash.cause == Cause::UndefinedBehaviour && inspect::is_real_fault(source, crash)
            }
            _ => is_junk && built.uninitialised.is_some(),
        };
        if is_real || !self.version.is_helped() {
            return false;
        }
        self.depends_on_junk = is_junk;
        self.version.needs.is_plain = true;
        self.share_needs();
        true
    }

    fn expect(&mut self, runs: usize) {
        self.version.session.progress.expect(runs);
    }

    fn show(&mut self, verdict: Verdict, input: &str) {
        self.version.session.progress.found(verdict, input);
    }

    fn habits(&self, has_failed: bool) -> Vec<Habit> {
        let Version { session, source, files, needs, built, seen, .. } = &self.version;
        // Unconfined, or helped with reading, it has its writes redirected whether or not it needs that.
        let writes = seen.answers_in_file()
            || needs.files.writes && !needs.files.reads && session.is_confined;
        let habits = [
            inspect::reading_habit(source).filter(|_| needs.files.reads && files.reads_named_file),
            inspect::writing_habit(source).filter(|_| writes),
            self.needs_neighbours.clone().map(|lines| Habit::Form(Form::Neighbour, lines)),
            built.uninitialised.filter(|_| has_failed && self.shows_junk).map(Habit::Uninitialised),
            self.depends_on_junk.then_some(Habit::DependsOnJunk),
            (self.numbers_its_cases && has_failed).then_some(Habit::NumbersCases),
            (self.was_denied && has_failed).then_some(Habit::Confined),
            self.effect.clone().filter(|_| has_failed).map(Habit::NotEdited),
        ];
        habits.into_iter().flatten().chain(built.habits.iter().cloned()).collect()
    }
}
