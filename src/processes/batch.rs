//! One program on many inputs: in a reused process while that works, and else in fresh ones.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::capture::{End, Finished};
use super::lane::{Feed, Lane};
use super::launch::Launch;
use super::pool::Pool;
use super::worker::Hosted;
use crate::judge::{Halt, Outcome, Verdict};
use crate::runtime::crash;
use crate::runtime::limits::Limits;
use crate::runtime::listing::Listing;
use crate::runtime::pacing::Timed;

/// The most inputs that a reused process gets at once, and the fewest worth another process.
const LARGEST_CHUNK: usize = 256;
const SMALLEST_CHUNK: usize = 32;
/// A host that dies more often than this is not started again.
const MOST_DEATHS: usize = 3;

/// Hears how far a check has got.
pub(crate) trait Progress: Sync {
    fn expect(&self, runs: usize);
    fn advance(&self, runs: usize);

    fn is_watched(&self) -> bool {
        false
    }

    /// The first counterexample, which a smaller one may replace.
    fn found(&self, _verdict: Verdict, _input: &str) {}
}

/// What a program's runs have shown so far, in whichever lane.
#[derive(Default)]
pub(super) struct Seen {
    host_deaths: AtomicUsize,
    printed: AtomicBool,
    answered_in_file: AtomicBool,
}

impl Seen {
    pub fn host_keeps_dying(&self) -> bool {
        self.host_deaths.load(Relaxed) > MOST_DEATHS
    }

    pub fn answers_in_file(&self) -> bool {
        self.answered_in_file.load(Relaxed)
    }
}

pub(super) struct Batch<'a> {
    pub fresh: (&'a Launch, Limits),
    pub reused: Option<(&'a Hosted, Limits)>,
    pub listing: &'a Listing,
    /// Whether the program may read its input without moving the position of stdin.
    pub reads_unseen: bool,
    /// How many bytes of each end of stderr are kept, if not all of it.
    pub stderr_end: Option<usize>,
    pub seen: &'a Seen,
    pub progress: &'a dyn Progress,
}

impl Batch<'_> {
    /// The outcomes in order, ending early with the first that is a runaway.
    pub fn run(&self, pool: &mut Pool, feeds: &[Feed]) -> Result<Vec<Timed>, Halt> {
        let chunk = match self.reused {
            Some(_) => feeds.len().div_ceil(4 * pool.jobs).clamp(SMALLEST_CHUNK, LARGEST_CHUNK),
            None => 1,
        };
        let is_runaway = |timed: &Timed| timed.outcome.ending.is_runaway();
        pool.spread(feeds.len(), chunk, is_runaway, |lane, range, is_unwanted| {
            let results = self.run_chunk(lane, &feeds[range], is_unwanted)?;
            self.progress.advance(results.len());
            Ok(results)
        })
    }

    fn run_chunk(
        &self,
        lane: &mut Lane,
        feeds: &[Feed],
        is_unwanted: &dyn Fn(usize) -> bool,
    ) -> io::Result<Vec<Timed>> {
        let mut results = Vec::new();
        while results.len() < feeds.len() {
            let start = results.len();
            let mut runs = Vec::new();
            let reused = self.reused.filter(|_| !self.seen.host_keeps_dying());
            if let Some((hosted, limits)) = reused {
                let is_unwanted = |at| is_unwanted(start + at);
                runs = lane.run_reused(hosted, &feeds[start..], limits, &is_unwanted)?;
            }
            let next = start + runs.len();
            if next < feeds.len() && runs.last().is_none_or(Finished::has_exited) {
                self.seen.host_deaths.fetch_add(usize::from(reused.is_some()), Relaxed);
                runs.push(self.run_fresh(lane, feeds[next], &|| is_unwanted(next))?);
            }
            for (run, feed) in runs.into_iter().zip(&feeds[start..]) {
                let Some(timed) = self.timed(run, feed.stdin) else { return Ok(results) };
                let is_runaway = timed.outcome.ending.is_runaway();
                results.push(timed);
                if is_runaway {
                    return Ok(results);
                }
            }
        }
        Ok(results)
    }

    /// A program that never prints has its output file taken for its answer.
    fn run_fresh(
        &self,
        lane: &Lane,
        feed: Feed,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Finished> {
        let (launch, limits) = self.fresh;
        let mut run = lane.run_fresh(launch, feed, limits, is_unwanted)?;
        let has_printed = self.seen.printed.fetch_or(!run.stdout.is_empty(), Relaxed);
        if !has_printed
            && run.stdout.is_empty()
            && let Some(answer) = lane.written()
        {
            run.stdout = answer;
            self.seen.answered_in_file.store(true, Relaxed);
        }
        Ok(run)
    }

    /// `None` if the run was abandoned.
    fn timed(&self, run: Finished, input: &str) -> Option<Timed> {
        let Finished { end, stdout, stderr, usage, wall, read } = run;
        let ending = match end {
            End::Exited(exit) => crash::ending(&exit, &stderr, self.listing),
            End::Runaway(ending) => ending,
            End::Abandoned => return None,
        };
        let stderr = crash::own_stderr(stderr, &ending, self.stderr_end, self.listing);
        let outcome = Outcome { stderr, usage, ..Outcome::new(stdout, ending) };
        Some(Timed {
            outcome: outcome.having_read(input, read.filter(|_| !self.reads_unseen)),
            wall,
        })
    }
}
