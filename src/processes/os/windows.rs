//! Windows: a tree is a job object, which also dies when this process does.

use std::ffi::OsString;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{
    HANDLE, NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_STACK_OVERFLOW, WAIT_TIMEOUT,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::{Caps, Exit, Installs, Usage};

/// `python3` is usually the Store's stand-in, which runs nothing.
pub(crate) const PYTHON_NAMES: [&str; 3] = ["python", "py", "python3"];
pub(crate) const INSTALLS: Installs = Installs {
    python: (
        "winget install Python.Python.3.13",
        &[
            "$LOCALAPPDATA/Programs/Python/Python*",
            "$ProgramFiles/Python*",
            "$USERPROFILE/*conda3",
            "$ProgramData/*conda3",
        ],
    ),
    jdk: (
        "winget install Microsoft.OpenJDK.21",
        &[
            "$JAVA_HOME/bin",
            "$USERPROFILE/.jdks/*/bin",
            "$ProgramFiles/*/*jdk*/bin",
            "$ProgramFiles/Zulu/*/bin",
            "$USERPROFILE/.p2/pool/plugins/org.eclipse.justj.*/jre/bin",
            "$USERPROFILE/*/eclipse/plugins/org.eclipse.justj.*/jre/bin",
            "$SystemDrive/eclipse*/plugins/org.eclipse.justj.*/jre/bin",
            "$ProgramFiles/JetBrains/*/jbr/bin",
            "$LOCALAPPDATA/Programs/IntelliJ*/jbr/bin",
        ],
    ),
    gcc: (
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        &[
            "$SystemDrive/msys64/*64/bin",
            "$SystemDrive/mingw*/bin",
            "$SystemDrive/TDM-GCC*/bin",
            "$ProgramFiles/JetBrains/CLion*/bin/mingw/bin",
            "$ProgramFiles/CodeBlocks/MinGW/bin",
            "$ProgramFiles(x86)/Dev-Cpp/MinGW64/bin",
            "$ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
        ],
    ),
    node: ("winget install OpenJS.NodeJS.LTS", &["$ProgramFiles/nodejs"]),
};

/// For MinGW. No compiler DLL then need be found.
pub(crate) fn link_flags(stack: u64) -> Vec<String> {
    vec!["-static".into(), format!("-Wl,--stack,{stack}")]
}

/// Where to make the temporary folder, best first. The usual place is under the user's name, and
/// GCC cannot work in a folder whose path is not ASCII.
pub(crate) fn temporary_places() -> Vec<PathBuf> {
    let shared = ["ProgramData", "PUBLIC"].into_iter().filter_map(std::env::var_os);
    let mut places: Vec<_> =
        [std::env::temp_dir()].into_iter().chain(shared.map(PathBuf::from)).collect();
    places.sort_by_key(|place| !place.as_os_str().is_ascii());
    places
}

/// Visual Studio's compiler, and the environment that it needs.
pub(crate) fn visual_studio() -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
    Some((tool.path().to_owned(), tool.env().into_iter().cloned().collect()))
}

// SAFETY: ntdll has had this signature since Windows XP. The documented way to resume a process
// needs its thread's handle, which the standard library does not give out.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Backslashes are parts of paths here, and escape nothing.
pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// A word as this system's shells need it. PowerShell expands `$` and a backtick in double quotes.
pub(crate) fn quote(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "._-\\/:".contains(c)) {
        word.to_owned()
    } else if word.contains(['$', '`']) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}

/// A process and all that it starts. Dropping it kills them.
pub(crate) struct Tree {
    pub child: Child,
    job: OwnedHandle,
}

impl Tree {
    pub fn spawn(command: Command, caps: Option<Caps>) -> io::Result<Self> {
        Self::spawn_prepared(command, caps, |_| Ok(()))
    }

    /// `prepare` gets the process before it has run at all.
    pub(super) fn spawn_prepared(
        mut command: Command,
        caps: Option<Caps>,
        prepare: fn(&Child) -> io::Result<()>,
    ) -> io::Result<Self> {
        let job = new_job(caps.and_then(|caps| caps.memory))?;
        // Suspended, it can start nothing before it is in the job. In its own group, Ctrl-C does
        // not look like its crash.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { child, job };
        prepare(&tree.child)?;
        let (job, process) = (tree.job.as_raw_handle(), tree.child.as_raw_handle());
        // SAFETY: both handles are open for as long as `tree` lives.
        check(unsafe {
            AssignProcessToJobObject(job, process) != 0 && NtResumeProcess(process) >= 0
        })?;
        Ok(tree)
    }

    pub fn usage(&self) -> Usage {
        let (times, mut memory) = (self.accounts(), PROCESS_MEMORY_COUNTERS::default());
        // SAFETY: the handle is open, and the buffer is as large as stated.
        unsafe {
            K32GetProcessMemoryInfo(
                self.child.as_raw_handle(),
                &raw mut memory,
                size_of_val(&memory) as u32,
            )
        };
        let cpu = Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64);
        Usage::new(cpu, memory.PeakWorkingSetSize as u64)
    }

    /// Waits for the first process itself, never for its pipes.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<(Exit, Usage)>> {
        // SAFETY: the handle is open.
        if unsafe { WaitForSingleObject(self.child.as_raw_handle(), timeout.as_millis() as u32) }
            == WAIT_TIMEOUT
        {
            return Ok(None);
        }
        let exit = match self.child.wait()?.code().unwrap_or(1) {
            STATUS_ILLEGAL_INSTRUCTION | STATUS_BREAKPOINT => Exit::Trap,
            STATUS_STACK_OVERFLOW => Exit::StackOverflow,
            STATUS_ACCESS_VIOLATION => Exit::Fault("access violation".into()),
            code if code as u32 >> 28 == 0xc => Exit::Fault(format!("exception {code:#x}")),
            code => Exit::Code(code),
        };
        Ok(Some((exit, self.usage())))
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&accounts) as u32);
        // SAFETY: the handle is open, and the buffer is of the class and size stated.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut accounts).cast(),
                size,
                null_mut(),
            )
        };
        accounts
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let _ = self.child.wait();
        // Their folder cannot be removed until all of them are gone.
        let start = Instant::now();
        while self.accounts().ActiveProcesses > 0 && start.elapsed() < Duration::from_secs(2) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn new_job(memory: Option<u64>) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let handle = unsafe { CreateJobObjectW(null(), null()) };
    check(!handle.is_null())?;
    // SAFETY: the handle is new, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(bytes) = memory {
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit = usize::try_from(bytes).unwrap_or(usize::MAX);
    }
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is open, and the buffer is of the class and size stated.
    let is_set =
        unsafe { SetInformationJobObject(handle, class, (&raw const limits).cast(), size) };
    check(is_set != 0)?;
    Ok(job)
}

pub(super) fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Settings of this process that its children inherit.
pub(crate) fn prepare() {
    // SAFETY: takes no pointer. Without this, every crash would open a dialog box.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Windows cannot fork.
pub(crate) const FORK_SERVER: Option<&str> = None;

/// Nothing escapes a job, so there is nothing to sweep.
pub(crate) fn sweep() {}
