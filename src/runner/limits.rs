//! What one run may use.

use std::time::Duration;

use super::os::Usage;
use crate::judge::Ending;

pub(super) const MIB: u64 = 1024 * 1024;
pub(super) const MOST_OUTPUT: u64 = 8 * MIB;
/// How often a running process is looked at.
pub(super) const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// For a program that sleeps or waits. On a busy machine the clock outruns CPU time.
    pub wall: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory_mib: u64) -> Self {
        Self { cpu, wall: 3 * cpu, memory: memory_mib * MIB }
    }

    /// For compilers.
    pub(super) fn generous() -> Self {
        Self::new(Duration::from_secs(60), 4096)
    }

    pub(super) fn with_cpu(self, cpu: Duration) -> Self {
        Self { cpu, wall: 3 * cpu, ..self }
    }

    /// What the system enforces between looks. It is far above the limit, because it counts
    /// memory that is merely reserved.
    pub(super) fn memory_backstop(self) -> u64 {
        2 * self.memory + 1024 * MIB
    }

    pub(super) fn exceeded(self, usage: Usage, wall: Duration) -> Option<Ending> {
        if usage.memory > self.memory {
            Some(Ending::OutOfMemory)
        } else {
            (usage.cpu > self.cpu || wall > self.wall).then_some(Ending::TimedOut)
        }
    }
}
