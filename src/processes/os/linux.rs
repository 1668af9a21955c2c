//! What only Linux can do.

use std::fs;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::time::Duration;

use super::{Installs, Usage};

pub(crate) const INSTALLS: Installs = Installs {
    python: ("sudo apt install python3", &[]),
    jdk: (
        "sudo apt install default-jdk",
        &[
            "$JAVA_HOME/bin",
            "$HOME/.jdks/*/bin",
            "$HOME/.p2/pool/plugins/org.eclipse.justj.*/jre/bin",
        ],
    ),
    gcc: ("sudo apt install g++", &[]),
    node: ("sudo apt install nodejs", &[]),
};

/// For GCC and Clang. A static program starts in half the time.
pub(crate) fn link_flags(_stack: u64) -> Vec<String> {
    vec!["-static".into()]
}

/// Runs between fork and exec, so it only makes system calls.
pub(super) fn cap(memory: Option<u64>) {
    if let Some(bytes) = memory {
        // A limit on address space would keep the JVM and Node from starting.
        let limit = libc::rlimit { rlim_cur: bytes as _, rlim_max: bytes as _ };
        // SAFETY: the pointer outlives the call.
        unsafe { libc::setrlimit(libc::RLIMIT_DATA, &raw const limit) };
    }
    // SAFETY: takes no pointer. The child then dies with the thread that started it.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
}

/// C that does what [`cap`] does before `main`, and lets a program be its own host.
pub(crate) const FORK_SERVER: Option<&str> = Some(include_str!("../hosts/fork_server.c"));

/// Becomes readable when a process exits. Kernels before 5.3 have none.
pub(super) struct ExitWatch(Option<OwnedFd>);

impl ExitWatch {
    pub fn new(pid: u32) -> Self {
        // SAFETY: takes no pointer.
        let fd = unsafe { libc::syscall(libc::SYS_pidfd_open, pid, 0) };
        // SAFETY: the descriptor is new, and nothing else owns it.
        Self((fd >= 0).then(|| unsafe { OwnedFd::from_raw_fd(fd as i32) }))
    }

    /// Returns false if it cannot wait.
    pub fn wait(&self, timeout: Duration) -> bool {
        self.0.as_ref().is_some_and(|fd| {
            let mut watched = libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: the pointer is to one entry, which outlives the call.
            unsafe { libc::poll(&raw mut watched, 1, timeout.as_millis() as i32 + 1) >= 0 }
        })
    }
}

pub(super) fn usage(pid: u32) -> Option<Usage> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    // Numbered as in proc(5), where the first two come before the name's end.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // SAFETY: takes no pointer.
    let [ticks, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let cpu = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Usage::new(Duration::from_millis(cpu * 1000 / ticks.max(1)), field(24)? * page))
}

/// A child's peak starts at its parent's, so one that is no higher is only a bound.
pub(super) fn final_usage(cpu: Duration, child: &libc::rusage) -> Usage {
    // SAFETY: `rusage` is plain data, for which all zeros are valid.
    let mut own: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer outlives the call.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut own) };
    let peak = child.ru_maxrss as u64 * 1024;
    match child.ru_maxrss > own.ru_maxrss {
        true => Usage::new(cpu, peak),
        false => Usage { cpu, memory: 0, memory_bound: peak },
    }
}

/// A process that leaves its group then still comes to us, where [`sweep`] finds it.
pub(super) fn adopt_orphans() {
    // SAFETY: takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
}

/// Kills and reaps every child of this process. No tree may be alive.
pub(crate) fn sweep() {
    let own = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid: libc::pid_t = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == own).then_some(pid)
    };
    // Each generation comes to us when the one before it dies.
    for _ in 0..100 {
        // SAFETY: a null status pointer is allowed. -1 means that there is no child at all.
        if unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } == -1 {
            return;
        }
        for pid in fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child) {
            // SAFETY: the id is that of our own unreaped child, and a null status is allowed.
            unsafe {
                [libc::kill(pid, libc::SIGKILL), libc::waitpid(pid, std::ptr::null_mut(), 0)]
            };
        }
    }
}
