//! Time limits that keep a hanging program cheap.
//!
//! A hang costs one full limit to prove, short runs that add up to one more, and one to confirm
//! the shrunk input. The short limit is learned from the runs that end.

use std::time::{Duration, Instant};

use super::limits::Limits;
use super::os::FIRST_RUN_IS_SCANNED;
use crate::judge::{Ending, Limit};

/// After this, a check of the default size leaves out the runs that it can do without.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Pacing {
    full: Limits,
    started: Instant,
    has_run: bool,
    /// The slowest run that ended, in a process of its own and in a reused one.
    slowest: [Option<Duration>; 2],
    /// The wall time of a proven runaway, and what short ones have taken since.
    proven: Option<Duration>,
    spent: Duration,
    last_cost: Duration,
}

impl Pacing {
    pub fn new(full: Limits) -> Self {
        let (spent, last_cost) = (Duration::ZERO, Duration::ZERO);
        Self {
            full,
            started: Instant::now(),
            has_run: false,
            slowest: [None; 2],
            proven: None,
            spent,
            last_cost,
        }
    }

    pub fn limits(&self, limit: Limit, is_reused: bool) -> Limits {
        let full = self.full.cpu;
        if limit == Limit::Full {
            let is_scanned = FIRST_RUN_IS_SCANNED && !self.has_run;
            return if is_scanned {
                Limits { cpu: self.full.wall, ..self.full }
            } else {
                self.full
            };
        }
        let short = match self.slowest[usize::from(is_reused)] {
            Some(slowest) => 3 * slowest,
            None if is_reused => Duration::ZERO,
            None => full / 8,
        };
        self.full.with_cpu(short.max(full / 25).max(Duration::from_millis(30)).min(full))
    }

    /// Takes in each run of a batch, with its ending and its CPU and wall time.
    pub fn learn<'a>(
        &mut self,
        limit: Limit,
        is_reused: bool,
        runs: impl Iterator<Item = (&'a Ending, Duration, Duration)>,
        batch_start: Instant,
    ) {
        self.has_run = true;
        for (at, (ending, cpu, wall)) in runs.enumerate() {
            if !ending.is_runaway() {
                let took = cpu.max(wall / 2);
                let slowest = &mut self.slowest[usize::from(is_reused)];
                *slowest = Some(took.max(slowest.unwrap_or_default()));
                // A run that needed the full limit was too slow for the reused process too.
                if limit == Limit::Full && took > self.full.cpu / 10 {
                    self.slowest[1] = self.slowest[0];
                }
            } else if limit == Limit::Full {
                self.proven = self.proven.or(Some(wall));
            } else if self.proven.is_some() {
                // Alone in its batch, it also had to start its process.
                self.last_cost = if at == 0 { batch_start.elapsed() } else { wall };
                self.spent += self.last_cost;
            }
        }
    }

    pub fn can_afford_runaway(&self) -> bool {
        self.proven
            .is_none_or(|proven| self.spent + 2 * self.last_cost <= proven.max(self.full.cpu))
    }

    pub fn is_overdue(&self) -> bool {
        self.started.elapsed() > PATIENCE
    }
}
