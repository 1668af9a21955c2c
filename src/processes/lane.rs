//! A folder in which runs happen one after another. There is one for each job.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::capture::{Capture, Finished, part};
use super::launch::{CONTROL, Launch, Place};
use super::os::Fence;
use super::worker::{Hosted, Worker, batch_entry};
use crate::runtime::inspect::{INPUT_FILE, OUTPUT_FILE};
use crate::runtime::limits::{Limits, MOST_OUTPUT};
use crate::text::decode;

/// What one run is given.
#[derive(Clone, Copy, Default)]
pub(super) struct Feed<'a> {
    pub stdin: &'a str,
    /// What [`INPUT_FILE`] holds. Without it the folder is empty, as a judge's is.
    pub file: Option<&'a str>,
    pub control: &'a str,
    pub arguments: &'a [String],
}

pub(super) struct Lane {
    folder: PathBuf,
    /// These two are beside the folder, where a program does not come across them.
    stdin: PathBuf,
    batch_file: String,
    capture: Capture,
    worker: Option<Worker>,
    fence: Fence,
}

impl Lane {
    pub fn new(root: &Path, number: usize) -> io::Result<Self> {
        let folder = root.join(format!("job{number}"));
        fs::create_dir(&folder)?;
        let (stdin, batch_file) = (folder.with_extension("in"), format!("../job{number}.batch"));
        // A host also writes to the builds beside the folder.
        let (fence, capture) = (Fence::around(root)?, Capture::new(root)?);
        Ok(Self { folder, stdin, batch_file, capture, worker: None, fence })
    }

    /// Whether the system keeps its runs from changing anything outside the workspace.
    pub fn is_confined(&self) -> bool {
        self.fence.is_enforced()
    }

    fn place(&self) -> Place<'_> {
        Place { folder: &self.folder, fence: Some(&self.fence) }
    }

    /// Stdin is a file: a pipe would block on unread input, and hang a program that wants more.
    pub fn run_fresh(
        &self,
        launch: &Launch,
        feed: Feed,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Finished> {
        self.lay_out(feed)?;
        overwrite(&self.stdin, feed.stdin)?;
        let mut launch = launch.clone().with(feed.arguments);
        if !feed.control.is_empty() {
            launch = launch.setting(CONTROL, feed.control);
        }
        let mut stdin = File::open(&self.stdin)?;
        let shared = stdin.try_clone()?.into();
        let finished = self.capture.run(&launch, self.place(), shared, limits, is_unwanted)?;
        // The position is shared with the program. Buffers make any but 0 say nothing.
        Ok(Finished { read: (stdin.stream_position()? == 0).then_some(0), ..finished })
    }

    /// What the last run wrote to [`OUTPUT_FILE`].
    pub fn written(&self) -> Option<String> {
        let bytes = part(&File::open(self.folder.join(OUTPUT_FILE)).ok()?, 0, MOST_OUTPUT).ok()?;
        (!bytes.is_empty()).then(|| decode(&bytes).into_owned())
    }

    /// Results in order, ending early with a runaway, or before an input that kills the host.
    pub fn run_reused(
        &mut self,
        program: &Hosted,
        feeds: &[Feed],
        limits: Limits,
        is_unwanted: &dyn Fn(usize) -> bool,
    ) -> io::Result<Vec<Finished>> {
        self.lay_out(feeds.first().copied().unwrap_or_default())?;
        let batch: String =
            feeds.iter().map(|feed| batch_entry(feed.stdin, feed.control)).collect();
        overwrite(&self.folder.join(&self.batch_file), &batch)?;
        let mut results = Vec::new();
        let Some(mut worker) = self.ask("run", feeds.len(), program, limits) else {
            return Ok(results);
        };
        for at in 0..feeds.len() {
            let Some(finished) = worker.next(limits, &|| is_unwanted(at)) else {
                return Ok(results);
            };
            let is_spent = !finished.has_exited();
            results.push(finished);
            if is_spent {
                return Ok(results);
            }
        }
        self.worker = Some(worker);
        Ok(results)
    }

    /// Has the host compile a program. `None` if the host does not work.
    pub fn load(&mut self, program: &Hosted, limits: Limits) -> Option<Finished> {
        let mut worker = self.ask("load", 1, program, limits)?;
        let answer = worker.next(Limits::generous(), &|| false).filter(Finished::has_exited)?;
        self.worker = Some(worker);
        Some(answer)
    }

    pub fn has_worker(&self) -> bool {
        self.worker.is_some()
    }

    pub fn drop_worker(&mut self) {
        self.worker = None;
    }

    fn ask(
        &mut self,
        verb: &str,
        answers: usize,
        program: &Hosted,
        limits: Limits,
    ) -> Option<Worker> {
        let running = self.worker.take().filter(|worker| worker.host == program.host);
        let mut worker = running
            .or_else(|| Worker::start(&program.host, self.place(), &self.batch_file, limits))?;
        worker.request(verb, program, answers).ok().map(|()| worker)
    }

    /// Removes what earlier runs have left, as far as that can be done.
    fn lay_out(&self, feed: Feed) -> io::Result<()> {
        for path in fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path()) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
        feed.file.map_or(Ok(()), |text| fs::write(self.folder.join(INPUT_FILE), text))
    }
}

/// Emptying a file before writing it makes some file systems go to the disk at once.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}
