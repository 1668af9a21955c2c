//! One process, a host, that runs programs on input after input.
//!
//! A request is a line on the host's stdin, with tabs between `VERB FOLDER ENTRY FLAGS`. `load`
//! compiles a program. `run` runs it on each entry of the batch file: a line of `INPUT_LENGTH
//! CONTROL_LENGTH`, and those bytes. An answer is a line of `STATUS STDOUT_LENGTH STDERR_LENGTH
//! BYTES_READ`, and the bytes of both streams. The status is an exit code, a signal's name or `trap`.
//! A first, empty answer says that the host is ready.
//!
//! The flags are `r` and `w` for help with files, `e` for an experiment, and `m` to measure
//! `BYTES_READ`, which is otherwise -1.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::capture::{End, Finished};
use super::interrupt::is_interrupted;
use super::launch::{Launch, Place};
use super::meter::{Meter, TICK};
use super::os::Tree;
use crate::judge::Ending;
use crate::runtime::crash::Exit;
use crate::runtime::limits::{Limits, MOST_OUTPUT};
use crate::text::decode;

/// The variable in which a host finds the path of the batch file.
const BATCH_FILE: &str = "GRIDSTEP_BATCH";

/// Waking for each answer costs as much as a small run. While many are to come, they are left to gather.
const GATHERING: Duration = Duration::from_micros(400);
const MANY_ANSWERS: usize = 12;

/// A program as a host knows it.
#[derive(Clone)]
pub(super) struct Hosted {
    pub host: Launch,
    pub folder: String,
    /// The file or class to start with.
    pub entry: String,
    pub flags: String,
}

pub(super) struct Worker {
    pub host: Launch,
    tree: Tree,
    answers: Receiver<Finished>,
    /// How many answers are still to come.
    awaited: Arc<AtomicUsize>,
}

impl Worker {
    /// `None` if the host does not come up.
    pub fn start(host: &Launch, place: Place, batch_file: &str, limits: Limits) -> Option<Self> {
        let streams = [Stdio::piped(), Stdio::piped(), Stdio::null()];
        let mut tree =
            host.clone().setting(BATCH_FILE, batch_file).spawn(place, streams, limits).ok()?;
        let mut stdout = BufReader::with_capacity(1 << 16, tree.child.stdout.take()?);
        let (answer, answers) = channel();
        let awaited = Arc::new(AtomicUsize::new(1));
        let left = Arc::clone(&awaited);
        let listen = move || {
            while read_answer(&mut stdout).is_some_and(|next| answer.send(next).is_ok()) {
                if left.fetch_sub(1, Relaxed) > MANY_ANSWERS && stdout.buffer().is_empty() {
                    std::thread::sleep(GATHERING);
                }
            }
        };
        std::thread::Builder::new().spawn(listen).ok()?;
        let mut worker = Self { host: host.clone(), tree, answers, awaited };
        worker.next(Limits::generous(), &|| false).filter(Finished::succeeded).map(|_| worker)
    }

    pub fn request(&mut self, verb: &str, program: &Hosted, answers: usize) -> io::Result<()> {
        self.awaited.fetch_add(answers, Relaxed);
        let Hosted { folder, entry, flags, .. } = program;
        let stdin = self.tree.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        stdin.write_all(format!("{verb}\t{folder}\t{entry}\t{flags}\n").as_bytes())
    }

    /// The next answer, or `None` if the host has died. After anything but an exit, the worker is
    /// of no more use.
    pub fn next(&mut self, limits: Limits, is_unwanted: &dyn Fn() -> bool) -> Option<Finished> {
        let (start, mut meter, mut cpu_before) = (Instant::now(), Meter::new(limits), None);
        let answer = loop {
            match self.answers.recv_timeout(TICK) {
                _ if is_interrupted() || is_unwanted() => break Finished::new(End::Abandoned),
                Ok(answer) => break answer,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {
                    let mut usage = self.tree.usage();
                    usage.cpu = usage.cpu.saturating_sub(*cpu_before.get_or_insert(usage.cpu));
                    if let Some(ending) = meter.exceeded(usage, start.elapsed()) {
                        break Finished::new(End::Runaway(ending));
                    }
                }
            }
        };
        Some(Finished { wall: start.elapsed(), ..answer })
    }
}

pub(super) fn batch_entry(input: &str, control: &str) -> String {
    format!("{} {}\n{input}{control}", input.len(), control.len())
}

fn read_answer(pipe: &mut BufReader<ChildStdout>) -> Option<Finished> {
    let mut header = String::new();
    pipe.take(96).read_line(&mut header).ok()?;
    let (status, stdout, stderr, read) = header.split_whitespace().collect_tuple()?;
    let (stdout, stderr): (u64, u64) = (stdout.parse().ok()?, stderr.parse().ok()?);
    if stdout > MOST_OUTPUT {
        return Some(Finished::new(End::Runaway(Ending::TooMuchOutput)));
    }
    let exit = match status {
        "trap" => Exit::Trap,
        signal if signal.starts_with("SIG") => Exit::Fault(signal.into()),
        code => Exit::Code(code.parse().ok()?),
    };
    let mut text = |length: u64| {
        let mut bytes = Vec::new();
        let read = pipe.take(length).read_to_end(&mut bytes).ok()?;
        (read as u64 == length).then(|| decode(&bytes).into_owned())
    };
    Some(Finished {
        stdout: text(stdout)?,
        stderr: text(stderr)?,
        read: read.parse().ok(),
        ..Finished::new(End::Exited(exit))
    })
}
