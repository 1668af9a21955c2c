//! A built program, run on all cores: the judge's [`Program`] made of processes.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use itertools::Itertools;
use tempfile::TempDir;

use super::interrupt::is_interrupted;
use super::lane::{FreshRun, Lane};
use super::languages::{Built, Workshop};
use super::limits::Limits;
use super::pacing::Pacing;
use super::process::{End, Finished, Launch, broken};
use super::{crash, os};
use crate::judge::{
    BuildError, Crash, Ending, Habit, Halt, Isolation, Limit, Outcome, Profile, Program, RunOptions,
};
use crate::source::Source;

/// The most inputs that a reused process gets at once, and the fewest worth another process.
const LARGEST_CHUNK: usize = 256;
const SMALLEST_CHUNK: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub limits: Limits,
    pub jobs: usize,
    pub may_reuse: bool,
}

/// Hears how far a check has got.
pub(crate) trait Progress: Sync {
    fn expect(&self, runs: usize);
    fn advance(&self, runs: usize);
}

pub(crate) struct Learner<'a> {
    // Processes must end before their folder is removed, so the order of these fields matters.
    lanes: Vec<Lane>,
    runner: Runner<'a>,
    folder: Folder,
    settings: Settings,
    pacing: Pacing,
}

/// When the last of these goes, any process that escaped from its tree is killed.
struct Folder(TempDir);

static FOLDERS: AtomicUsize = AtomicUsize::new(0);

impl Folder {
    fn new() -> io::Result<Self> {
        os::prepare();
        let folder = tempfile::Builder::new().prefix("gridstep-").tempdir()?;
        FOLDERS.fetch_add(1, Relaxed);
        Ok(Self(folder))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if FOLDERS.fetch_sub(1, Relaxed) == 1 {
            os::sweep();
        }
    }
}

/// What the lanes share.
struct Runner<'a> {
    built: Built,
    progress: &'a dyn Progress,
    host_died: AtomicBool,
    printed: AtomicBool,
    wrote_answer_to_file: AtomicBool,
    left_stdin_unread: AtomicBool,
}

/// One input's outcome, and the CPU and wall time that it took.
struct Timed(Outcome, Duration, Duration);

impl<'a> Learner<'a> {
    pub fn build(
        source: &Source,
        home: &Path,
        settings: Settings,
        progress: &'a dyn Progress,
    ) -> Result<Self, BuildError> {
        let folder = Folder::new().map_err(broken)?;
        let mut workshop = Workshop::new(folder.0.path(), home, settings.limits).map_err(broken)?;
        let mut built = workshop.build(source)?;
        built.host = built.host.filter(|_| settings.may_reuse);
        let [host_died, printed, wrote_answer_to_file, left_stdin_unread] = Default::default();
        let runner =
            Runner { built, progress, host_died, printed, wrote_answer_to_file, left_stdin_unread };
        Ok(Self {
            lanes: Vec::new(),
            runner,
            folder,
            settings,
            pacing: Pacing::new(settings.limits),
        })
    }

    /// Runs it once with each argument and no input, as a generator is run.
    pub fn run_with_arguments(&mut self, arguments: &[String]) -> Result<Vec<Outcome>, Halt> {
        let limits = self.pacing.limits(Limit::Full, false);
        let results = self.spread(arguments.len(), 1, |runner, lane, range, is_unwanted| {
            let launch = runner.built.fresh.clone().with(&arguments[range]);
            runner.fresh(lane, &launch, "", limits, &|| is_unwanted(0)).map(Vec::from_iter)
        })?;
        Ok(results.into_iter().map(|Timed(outcome, ..)| outcome).collect())
    }

    /// Shares `count` runs among the lanes, `chunk` at a time. The results are in order and end
    /// with the first runaway, whichever lane meets one first.
    fn spread(
        &mut self,
        count: usize,
        chunk: usize,
        work: impl Fn(
            &Runner,
            &mut Lane,
            std::ops::Range<usize>,
            &dyn Fn(usize) -> bool,
        ) -> io::Result<Vec<Timed>>
        + Sync,
    ) -> Result<Vec<Timed>, Halt> {
        let lanes = self.settings.jobs.min(count.div_ceil(chunk));
        for number in self.lanes.len()..lanes {
            self.lanes.push(
                Lane::new(self.folder.0.path().join(format!("job{number}"))).map_err(broken)?,
            );
        }
        let (next, wanted, runner) = (AtomicUsize::new(0), AtomicUsize::new(count), &self.runner);
        let drive = |lane: &mut Lane| -> io::Result<Vec<(usize, Timed)>> {
            let mut results = Vec::new();
            loop {
                let start = next.fetch_add(chunk, Relaxed);
                if start >= wanted.load(Relaxed) || is_interrupted() {
                    return Ok(results);
                }
                let done = work(runner, lane, start..count.min(start + chunk), &|at| {
                    start + at >= wanted.load(Relaxed)
                })?;
                runner.progress.advance(done.len());
                if let Some(at) =
                    done.iter().position(|Timed(outcome, ..)| outcome.ending.is_runaway())
                {
                    wanted.fetch_min(start + at + 1, Relaxed);
                }
                results.extend((start..).zip(done));
            }
        };
        let results: io::Result<Vec<_>> = std::thread::scope(|scope| {
            let mut lanes = self.lanes.iter_mut().take(lanes);
            let own = lanes.next();
            let others = lanes.map(|lane| scope.spawn(|| drive(lane))).collect_vec();
            let own = own.map(drive);
            let joined = others
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            own.into_iter().chain(joined).flatten_ok().collect()
        });
        if is_interrupted() {
            return Err(Halt::Interrupted);
        }
        let in_order = results.map_err(broken)?.into_iter().sorted_by_key(|&(at, _)| at);
        Ok(in_order.take(wanted.into_inner()).map(|(_, timed)| timed).collect())
    }

    /// Runs it aside from the judging, for what it says on stderr.
    fn closer_look(&mut self, launch: &Launch, input: &str) -> io::Result<Option<Crash>> {
        let (Some(lane), Some(listing)) = (self.lanes.first_mut(), &self.runner.built.listing)
        else {
            return Ok(None);
        };
        let limits = Limits { memory: Limits::generous().memory, ..self.settings.limits };
        let run = lane.run_fresh(launch, input, limits, &|| false)?;
        Ok(crash::told(&run.finished.stderr, listing))
    }

    /// A compiled program's crash says little, so a second build with sanitizers is asked.
    fn explain_crash(&mut self, input: &str, outcome: &mut Outcome) -> io::Result<()> {
        if let Ending::Crashed(crash) = &mut outcome.ending
            && let Some(launch) = self.runner.built.sanitized(self.folder.0.path())
            && let Some(explained) = self.closer_look(&launch, input)?
        {
            *crash = Crash { kind: crash.kind.clone(), ..explained };
        }
        Ok(())
    }
}

impl Runner<'_> {
    fn fresh(
        &self,
        lane: &mut Lane,
        launch: &Launch,
        input: &str,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Option<Timed>> {
        let FreshRun { mut finished, read_stdin, written } =
            lane.run_fresh(launch, input, limits, is_unwanted)?;
        let has_printed = self.printed.fetch_or(!finished.stdout.is_empty(), Relaxed);
        if let Some(answer) = written.filter(|_| !has_printed) {
            finished.stdout = answer;
            self.wrote_answer_to_file.store(true, Relaxed);
        }
        let is_unread = !read_stdin && !input.is_empty();
        self.left_stdin_unread.fetch_or(is_unread && finished.succeeded(), Relaxed);
        let left_input_unread = is_unread && !self.built.opens_input_file();
        Ok(self.timed(finished).map(|Timed(outcome, cpu, wall)| {
            Timed(Outcome { left_input_unread, ..outcome }, cpu, wall)
        }))
    }

    fn timed(&self, Finished { end, stdout, stderr, cpu, wall }: Finished) -> Option<Timed> {
        let ending = match end {
            End::Exited(exit) => crash::ending(&exit, &stderr, self.built.listing.as_ref()),
            End::Runaway(ending) => ending,
            End::Abandoned => return None,
        };
        Some(Timed(Outcome { stderr, ..Outcome::new(stdout, ending) }, cpu, wall))
    }
}

impl Program for Learner<'_> {
    fn run(&mut self, inputs: &[&str], how: RunOptions) -> Result<Vec<Outcome>, Halt> {
        let reuses = how.isolation == Isolation::Shared
            && self.profile().is_reused
            && !self.runner.host_died.load(Relaxed);
        let per_lane = inputs.len().div_ceil(4 * self.settings.jobs);
        let chunk = if reuses { per_lane.clamp(SMALLEST_CHUNK, LARGEST_CHUNK) } else { 1 };
        let overhead = self.runner.built.memory_overhead;
        let allowed = |limits: Limits| Limits { memory: limits.memory + overhead, ..limits };
        let [full, in_host, fresh] = [
            self.settings.limits,
            self.pacing.limits(how.limit, true),
            self.pacing.limits(how.limit, false),
        ]
        .map(allowed);
        let start = Instant::now();
        let results = self.spread(inputs.len(), chunk, |runner, lane, range, is_unwanted| {
            let (inputs, mut results) = (&inputs[range], Vec::new());
            if let Some(host) =
                runner.built.host.as_ref().filter(|_| reuses && !runner.host_died.load(Relaxed))
            {
                let answers = lane.run_reused(host, inputs, [full, in_host], is_unwanted)?;
                let is_cut_short =
                    answers.last().is_some_and(|last| !matches!(last.end, End::Exited(_)));
                results.extend(answers.into_iter().filter_map(|answer| runner.timed(answer)));
                if is_cut_short || results.len() == inputs.len() {
                    return Ok(results);
                }
                runner.host_died.store(true, Relaxed);
            }
            for (at, input) in inputs.iter().enumerate().skip(results.len()) {
                let Some(timed) =
                    runner.fresh(lane, &runner.built.fresh, input, fresh, &|| is_unwanted(at))?
                else {
                    break;
                };
                let is_runaway = timed.0.ending.is_runaway();
                results.push(timed);
                if is_runaway {
                    break;
                }
            }
            Ok(results)
        })?;
        self.pacing.learn(
            how.limit,
            reuses,
            results.iter().map(|Timed(outcome, cpu, wall)| (&outcome.ending, *cpu, *wall)),
            start,
        );
        let mut outcomes = results.into_iter().map(|Timed(outcome, ..)| outcome).collect_vec();
        if let Some((input, outcome)) =
            inputs.first().zip(outcomes.first_mut()).filter(|_| how.limit == Limit::Full)
        {
            self.explain_crash(input, outcome).map_err(broken)?;
        }
        Ok(outcomes)
    }

    fn hidden_error(&mut self, input: &str) -> Result<Option<Crash>, Halt> {
        let built = &self.runner.built;
        let launch = built.sanitized(self.folder.0.path()).unwrap_or_else(|| built.fresh.clone());
        self.closer_look(&launch, input).map_err(broken)
    }

    fn profile(&self) -> Profile {
        let is_reused = self.runner.built.host.is_some();
        Profile {
            is_reused,
            is_slow_to_start: !is_reused && !self.runner.built.starts_quickly,
            is_out_of_runaways: !self.pacing.can_afford_runaway(),
            is_overdue: self.pacing.is_overdue(),
            ..Profile::default()
        }
    }

    fn stop_reusing(&mut self) {
        self.runner.built.host = None;
        self.lanes.iter_mut().for_each(Lane::drop_worker);
    }

    fn expect(&mut self, runs: usize) {
        self.runner.progress.expect(runs);
    }

    fn habits(&self, has_failed: bool) -> Vec<Habit> {
        let Runner { built, left_stdin_unread, wrote_answer_to_file, .. } = &self.runner;
        let habits = [
            built.reads_file(left_stdin_unread.load(Relaxed)).then_some(Habit::ReadsFile),
            wrote_answer_to_file.load(Relaxed).then_some(Habit::WritesFile),
            built.suspicion.clone().filter(|_| has_failed),
        ];
        habits.into_iter().flatten().collect()
    }
}
