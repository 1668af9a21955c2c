//! One process that runs a program on input after input.
//!
//! A batch is a file of inputs, each after a line with its length. A line on the host's stdin says
//! that it is there. The host answers each input with a line of `STATUS STDOUT_LENGTH
//! STDERR_LENGTH` and those bytes, and sends one empty answer first to say that it is ready.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdout, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::interrupt::is_interrupted;
use super::limits::{Limits, MOST_OUTPUT, TICK};
use super::os::{Exit, Tree};
use super::process::{End, Finished, Launch};
use crate::judge::Ending;
use crate::text::decode;

pub(super) const BATCH_FILE: &str = "batch";

pub(super) struct Worker {
    tree: Tree,
    answers: Receiver<Answer>,
}

struct Answer {
    end: End,
    stdout: String,
    stderr: String,
}

impl Worker {
    /// `None` if the host does not come up.
    pub fn start(host: &Launch, folder: &Path, limits: Limits) -> Option<Self> {
        let (host, folder) = (host.clone(), folder.to_owned());
        let ((started, start), (answer, answers)) = (channel(), channel());
        // On Linux the process dies with the thread that starts it, so its listener does that.
        let listen = move || {
            let mut tree = host
                .spawn(&folder, [Stdio::piped(), Stdio::piped(), Stdio::null()], limits)
                .ok()?;
            let mut stdout = BufReader::new(tree.child.stdout.take()?);
            started.send(tree).ok()?;
            std::iter::from_fn(|| read_answer(&mut stdout))
                .try_for_each(|next| answer.send(next))
                .ok()
        };
        std::thread::Builder::new().spawn(listen).ok()?;
        let mut worker = Self { tree: start.recv().ok()?, answers };
        worker.next(limits, &|| false).filter(Finished::succeeded).map(|_| worker)
    }

    pub fn batch(inputs: &[&str]) -> String {
        inputs
            .iter()
            .format_with("", |input, write| write(&format_args!("{}\n{input}", input.len())))
            .to_string()
    }

    pub fn begin_batch(&mut self) -> io::Result<()> {
        self.tree.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(b"\n")
    }

    /// The next input's result, or `None` if the host has died. After anything but an exit, the
    /// worker is of no more use.
    pub fn next(&mut self, limits: Limits, is_unwanted: &dyn Fn() -> bool) -> Option<Finished> {
        let (start, mut cpu_before) = (Instant::now(), None);
        let Answer { end, stdout, stderr } = loop {
            let end = match self.answers.recv_timeout(TICK) {
                _ if is_interrupted() || is_unwanted() => End::Abandoned,
                Ok(answer) => break answer,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {
                    let mut usage = self.tree.usage();
                    usage.cpu = usage.cpu.saturating_sub(*cpu_before.get_or_insert(usage.cpu));
                    let Some(ending) = limits.exceeded(usage, start.elapsed()) else { continue };
                    End::Runaway(ending)
                }
            };
            break Answer { end, stdout: String::new(), stderr: String::new() };
        };
        Some(Finished { end, stdout, stderr, cpu: Duration::ZERO, wall: start.elapsed() })
    }
}

fn read_answer(pipe: &mut BufReader<ChildStdout>) -> Option<Answer> {
    let mut header = String::new();
    pipe.take(64).read_line(&mut header).ok()?;
    let (status, stdout, stderr) = header.split_whitespace().collect_tuple()?;
    let mut text = |length: u64| {
        let mut bytes = Vec::new();
        let read = pipe.take(length).read_to_end(&mut bytes).ok()?;
        (read as u64 == length).then(|| decode(&bytes).into_owned())
    };
    let (stdout, stderr): (u64, u64) = (stdout.parse().ok()?, stderr.parse().ok()?);
    if stdout > MOST_OUTPUT {
        return Some(Answer {
            end: End::Runaway(Ending::TooMuchOutput),
            stdout: String::new(),
            stderr: String::new(),
        });
    }
    let end = End::Exited(Exit::Code(status.parse().ok()?));
    Some(Answer { end, stdout: text(stdout)?, stderr: text(stderr.min(MOST_OUTPUT))? })
}
