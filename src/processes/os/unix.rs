//! Linux and macOS: a tree is a process group.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::{Caps, Exit, Installs, Usage};

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod system;

pub(crate) use system::{FORK_SERVER, INSTALLS, link_flags, sweep};

pub(crate) const PYTHON_NAMES: [&str; 2] = ["python3", "python"];

/// Where to make the temporary folder, best first. Tools name files without links, so we do too.
pub(crate) fn temporary_places() -> Vec<PathBuf> {
    let usual = std::env::temp_dir();
    vec![usual.canonicalize().unwrap_or(usual)]
}

/// Visual Studio's compiler, and the environment that it needs.
pub(crate) fn visual_studio() -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    None
}

pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}

/// A word as this system's shells need it.
pub(crate) fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

/// A process and all that it starts. Dropping it kills them.
pub(crate) struct Tree {
    pub child: Child,
    exit: system::ExitWatch,
    is_reaped: bool,
}

impl Tree {
    /// `None` is for a program that was built with [`FORK_SERVER`].
    pub fn spawn(mut command: Command, caps: Option<Caps>) -> io::Result<Self> {
        if let Some(Caps { memory, stack }) = caps {
            let cap = move || {
                system::cap(memory);
                stack.into_iter().for_each(set_stack);
                Ok(())
            };
            // SAFETY: the closure only makes system calls: it takes no lock and allocates nothing.
            unsafe { command.pre_exec(cap) };
        }
        let child = command.process_group(0).spawn()?;
        Ok(Self { exit: system::ExitWatch::new(child.id()), child, is_reaped: false })
    }

    pub fn usage(&self) -> Usage {
        system::usage(self.child.id()).unwrap_or_default()
    }

    /// Waits for the first process itself, never for its pipes, and then kills what it leaves.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<(Exit, Usage)>> {
        let (start, mut pause) = (Instant::now(), Duration::from_micros(100));
        while !self.has_exited()? {
            let Some(left) = timeout.checked_sub(start.elapsed()) else { return Ok(None) };
            if !self.exit.wait(left) {
                std::thread::sleep(pause.min(left));
                pause = pause * 5 / 4;
            }
        }
        self.reap().map(Some)
    }

    /// Leaves the process unreaped, so that its group's id cannot pass to a stranger.
    fn has_exited(&self) -> io::Result<bool> {
        // SAFETY: `siginfo_t` is plain data, for which all zeros are valid.
        let mut info: libc::siginfo_t = unsafe { std::mem::zeroed() };
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: `info` outlives the call, and the id is that of our own child.
        retry(|| unsafe { libc::waitid(libc::P_PID, self.child.id(), &raw mut info, flags) })?;
        Ok(info.si_signo != 0)
    }

    fn reap(&mut self) -> io::Result<(Exit, Usage)> {
        let (pid, mut status) = (self.child.id() as libc::pid_t, 0);
        // SAFETY: the group's leader is our own unreaped child, so the id is still its own. The
        // second call reaches it even if it has left the group.
        unsafe { [libc::kill(-pid, libc::SIGKILL), libc::kill(pid, libc::SIGKILL)] };
        // SAFETY: `rusage` is plain data, for which all zeros are valid.
        let mut used: libc::rusage = unsafe { std::mem::zeroed() };
        self.is_reaped = true;
        // SAFETY: both pointers outlive the call.
        retry(|| unsafe { libc::wait4(pid, &raw mut status, 0, &raw mut used) })?;
        let time = |t: libc::timeval| {
            Duration::from_secs(t.tv_sec as u64) + Duration::from_micros(t.tv_usec as u64)
        };
        let usage = system::final_usage(time(used.ru_utime) + time(used.ru_stime), &used);
        Ok((exit(ExitStatus::from_raw(status)), usage))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.reap();
        }
    }
}

/// As much of it as the system allows.
fn set_stack(bytes: u64) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer outlives the call.
    if unsafe { libc::getrlimit(libc::RLIMIT_STACK, &raw mut limit) } == 0 {
        limit.rlim_cur = limit.rlim_max.min(bytes as _);
        // SAFETY: the pointer outlives the call.
        unsafe { libc::setrlimit(libc::RLIMIT_STACK, &raw const limit) };
    }
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

fn exit(status: ExitStatus) -> Exit {
    let name = match status.signal() {
        None => return Exit::Code(status.code().unwrap_or(1)),
        Some(libc::SIGILL | libc::SIGTRAP) => return Exit::Trap,
        Some(libc::SIGSEGV) => "SIGSEGV",
        Some(libc::SIGBUS) => "SIGBUS",
        Some(libc::SIGABRT) => "SIGABRT",
        Some(libc::SIGFPE) => "SIGFPE",
        Some(other) => return Exit::Fault(format!("signal {other}")),
    };
    Exit::Fault(name.into())
}

/// Settings of this process that its children inherit.
pub(crate) fn prepare() {
    let none = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer outlives the call. Without this, every crash would leave a core file.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &raw const none) };
    system::adopt_orphans();
}
