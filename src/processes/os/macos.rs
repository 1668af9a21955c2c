//! macOS, which enforces no memory limit and cannot tie a child's life to its parent's.

use std::time::Duration;

use super::{Installs, Usage};

pub(crate) const INSTALLS: Installs = Installs {
    python: ("brew install python", &[]),
    jdk: (
        "brew install --cask temurin",
        &[
            "$JAVA_HOME/bin",
            "$HOME/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
            "$HOME/.p2/pool/plugins/org.eclipse.justj.*/jre/bin",
            "/Applications/Eclipse*.app/Contents/Eclipse/plugins/org.eclipse.justj.*/jre/bin",
            "/Applications/IntelliJ*.app/Contents/jbr/Contents/Home/bin",
        ],
    ),
    gcc: ("xcode-select --install", &[]),
    node: ("brew install node", &[]),
};

/// For GCC and Clang. The size must be a number of whole pages.
pub(crate) fn link_flags(stack: u64) -> Vec<String> {
    vec![format!("-Wl,-stack_size,{:#x}", stack.next_multiple_of(1 << 16))]
}

pub(super) fn cap(_memory: Option<u64>) {}

pub(crate) const FORK_SERVER: Option<&str> = None;

pub(super) struct ExitWatch;

impl ExitWatch {
    pub fn new(_pid: u32) -> Self {
        Self
    }

    /// Cannot wait, so the caller polls.
    pub fn wait(&self, _timeout: Duration) -> bool {
        false
    }
}

#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

// SAFETY: this is the declaration in <mach/mach_time.h>.
unsafe extern "C" {
    fn mach_timebase_info(info: *mut Timebase) -> libc::c_int;
}

pub(super) fn usage(pid: u32) -> Option<Usage> {
    // SAFETY: the struct is plain data, for which all zeros are valid.
    let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
    // SAFETY: the buffer is of the version asked for, and outlives the call.
    let result =
        unsafe { libc::proc_pid_rusage(pid as i32, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) };
    // The times are in clock ticks, which are nanoseconds only on Intel.
    let mut tick = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: the pointer outlives the call.
    unsafe { mach_timebase_info(&raw mut tick) };
    let nanoseconds = (info.ri_user_time + info.ri_system_time) * u64::from(tick.numerator)
        / u64::from(tick.denominator.max(1));
    (result == 0).then(|| Usage::new(Duration::from_nanos(nanoseconds), info.ri_phys_footprint))
}

pub(super) fn final_usage(cpu: Duration, child: &libc::rusage) -> Usage {
    Usage::new(cpu, child.ru_maxrss as u64)
}

pub(super) fn adopt_orphans() {}

pub(crate) fn sweep() {}
