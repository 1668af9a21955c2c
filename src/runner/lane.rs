//! A folder in which runs happen one after another. There is one for each job.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::limits::{Limits, MOST_OUTPUT};
use super::process::{Capture, End, Finished, Launch, part};
use super::worker::{BATCH_FILE, Worker};
use crate::text::decode;

/// Whatever file a program tries to read or write, it is given these.
pub(super) const INPUT_FILE: &str = "input.txt";
pub(super) const OUTPUT_FILE: &str = "output.txt";

pub(super) struct Lane {
    folder: PathBuf,
    capture: Capture,
    worker: Option<Worker>,
}

pub(super) struct FreshRun {
    pub finished: Finished,
    pub read_stdin: bool,
    /// What it wrote to a file, if it printed nothing.
    pub written: Option<String>,
}

impl Lane {
    pub fn new(folder: PathBuf) -> io::Result<Self> {
        fs::create_dir(&folder)?;
        Ok(Self { capture: Capture::new(&folder)?, folder, worker: None })
    }

    /// Stdin is a file: a pipe would block on unread input, and hang a program that wants more.
    pub fn run_fresh(
        &mut self,
        launch: &Launch,
        input: &str,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<FreshRun> {
        let (input_file, output_file) =
            (self.folder.join(INPUT_FILE), self.folder.join(OUTPUT_FILE));
        overwrite(&input_file, input)?;
        let mut stdin = File::open(input_file)?;
        let finished = self.capture.run(
            launch,
            &self.folder,
            stdin.try_clone()?.into(),
            limits,
            is_unwanted,
        )?;
        let mut written = None;
        if let Ok(file) = File::open(&output_file) {
            let text = decode(&part(&file, 0, MOST_OUTPUT)?).into_owned();
            written = (finished.stdout.is_empty() && !text.is_empty()).then_some(text);
            drop(file);
            fs::remove_file(output_file)?;
        }
        // The program's stdin shares its position with ours.
        Ok(FreshRun { read_stdin: stdin.stream_position()? > 0, finished, written })
    }

    /// Results in order, ending early with a runaway, or before an input that kills the host.
    pub fn run_reused(
        &mut self,
        host: &Launch,
        inputs: &[&str],
        [full, short]: [Limits; 2],
        is_unwanted: &dyn Fn(usize) -> bool,
    ) -> io::Result<Vec<Finished>> {
        let mut results = Vec::new();
        let Some(mut worker) =
            self.worker.take().or_else(|| Worker::start(host, &self.folder, full))
        else {
            return Ok(results);
        };
        overwrite(&self.folder.join(BATCH_FILE), &Worker::batch(inputs))?;
        if worker.begin_batch().is_err() {
            return Ok(results);
        }
        for at in 0..inputs.len() {
            let Some(finished) = worker.next(short, &|| is_unwanted(at)) else {
                return Ok(results);
            };
            let is_spent = !matches!(finished.end, End::Exited(_));
            results.push(finished);
            if is_spent {
                return Ok(results);
            }
        }
        self.worker = Some(worker);
        Ok(results)
    }

    pub fn drop_worker(&mut self) {
        self.worker = None;
    }
}

/// Emptying a file before writing it makes some file systems go to the disk at once.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}
