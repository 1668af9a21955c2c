//! What one run may use.

use std::time::Duration;

use crate::judge::{Ending, Usage};

pub(super) const MIB: u64 = 1024 * 1024;
pub(super) const MOST_OUTPUT: u64 = 8 * MIB;
/// Of a longer stderr, this much of the start is kept, and [`STDERR_END`] of the end.
pub(super) const MOST_STDERR: u64 = 4 * MIB;
pub(super) const STDERR_END: u64 = 32 * 1024;
/// The stack of an ordinary run. Endless recursion fills it in a few milliseconds.
pub(super) const SMALL_STACK: u64 = 8 * MIB;
/// How often a running process is looked at.
pub(super) const TICK: Duration = Duration::from_millis(10);
/// A process that gets no CPU time for longer than this is asleep, and not just waiting its turn.
const STALL: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// For a program that sleeps or waits.
    pub idle: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory_mib: u64) -> Self {
        Self { cpu, idle: 3 * cpu, memory: memory_mib * MIB }
    }

    /// For compilers.
    pub(super) fn generous() -> Self {
        Self::new(Duration::from_secs(60), 4096)
    }

    pub(super) fn with_cpu(self, cpu: Duration) -> Self {
        Self { cpu, idle: 3 * cpu, ..self }
    }

    /// Judges allow about as much stack as memory. With half, its end is met before the limit's.
    pub(super) fn judges_stack(self) -> u64 {
        (self.memory / 2).clamp(SMALL_STACK, 256 * MIB)
    }

    /// What the system enforces between looks. It is far above the limit, because it counts
    /// memory that is merely reserved.
    pub(super) fn memory_backstop(self) -> u64 {
        2 * self.memory + 1024 * MIB
    }
}

/// Holds one run to its limits. Time spent waiting for a core on a busy machine does not count.
pub(super) struct Meter {
    limits: Limits,
    /// The CPU time at the last look that found more, and when that was.
    cpu: Duration,
    moved: Duration,
    idle: Duration,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self { limits, cpu: Duration::ZERO, moved: Duration::ZERO, idle: Duration::ZERO }
    }

    pub fn exceeded(&mut self, usage: Usage, elapsed: Duration) -> Option<Ending> {
        let stall = elapsed.saturating_sub(self.moved);
        let idle = self.idle + if stall > STALL { stall } else { Duration::ZERO };
        if usage.cpu > self.cpu {
            (self.cpu, self.moved, self.idle) = (usage.cpu, elapsed, idle);
        }
        let is_late = idle > self.limits.idle || elapsed > 10 * self.limits.idle;
        if usage.memory > self.limits.memory {
            Some(Ending::OutOfMemory)
        } else {
            (usage.cpu > self.limits.cpu || is_late).then_some(Ending::TimedOut)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When a run under a limit of 0.2 s is stopped, if it gets one part in `share` of a core.
    fn stopped_after(share: u64) -> Option<u64> {
        let mut meter = Meter::new(Limits::new(Duration::from_millis(200), 64));
        (0..10_000).step_by(10).find(|&now| {
            let usage = Usage::new(Duration::from_millis(now / share / 10 * 10), 0);
            meter.exceeded(usage, Duration::from_millis(now)).is_some()
        })
    }

    #[test]
    fn sleep_counts_and_waiting_for_a_core_does_not() {
        assert_eq!([1, 12, u64::MAX].map(stopped_after), [Some(210), Some(2520), Some(610)]);
    }
}
