//! The temporary folder in which programs are built and run, and the tools that are run there.
//!
//! Each build and each lane has a folder directly inside it, so all reach each other through `..`.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io, thread};

use itertools::Itertools;
use tempfile::TempDir;

use super::capture::{Capture, End, Finished};
use super::launch::{Launch, Place, broken};
use super::os;
use crate::judge::Halt;
use crate::runtime::limits::Limits;

/// When the last workspace goes, any process that escaped from its tree is killed.
static ALIVE: AtomicUsize = AtomicUsize::new(0);

pub(super) struct Workspace {
    capture: Capture,
    root: TempDir,
    folders: Cell<usize>,
}

#[derive(Clone)]
pub(super) struct Folder {
    pub path: PathBuf,
    /// The way to it from any other folder. Unlike the path, it is always ASCII.
    pub relative: String,
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        os::prepare();
        let create = |place| tempfile::Builder::new().prefix("gridstep-").tempdir_in(place);
        let nowhere = Err(io::ErrorKind::NotFound.into());
        let root = os::temporary_places()
            .into_iter()
            .fold(nowhere, |made: io::Result<_>, place| made.or_else(|_| create(place)))?;
        let capture = Capture::new(root.path())?;
        ALIVE.fetch_add(1, Relaxed);
        Ok(Self { capture, root, folders: Cell::new(0) })
    }

    pub fn root(&self) -> &Path {
        self.root.path()
    }

    pub fn new_folder(&self) -> Result<Folder, Halt> {
        let name = format!("build{}", self.folders.replace(self.folders.get() + 1));
        let path = self.root().join(&name);
        fs::create_dir(&path).map_err(broken)?;
        Ok(Folder { path, relative: format!("../{name}") })
    }

    /// A new folder with these files in it.
    pub fn folder_of(&self, files: &[(&str, &str)]) -> Result<Folder, Halt> {
        let folder = self.new_folder()?;
        files.iter().try_for_each(|(name, text)| folder.write(name, text))?;
        Ok(folder)
    }

    pub fn run(&self, tool: &Launch, folder: &Path) -> Result<Finished, Halt> {
        run_tool(&self.capture, tool, folder)
    }

    /// Runs several tools at once, each in its folder, and says which of them succeeded.
    pub fn run_together(&self, tools: &[(Launch, &Path)]) -> Result<Vec<bool>, Halt> {
        let root = self.root();
        let run = |(tool, folder): &(Launch, &Path)| {
            Ok(run_tool(&Capture::new(root).map_err(broken)?, tool, folder)?.succeeded())
        };
        thread::scope(|scope| {
            let runs = tools.iter().map(|tool| scope.spawn(move || run(tool))).collect_vec();
            runs.into_iter().map(|run| run.join().unwrap_or_else(|it| resume_unwind(it))).collect()
        })
    }

    /// What a tool prints, if it works. It runs where gridstep was started, since a version
    /// manager's shim chooses by the folder.
    pub fn ask(&self, tool: Launch) -> Result<Option<Finished>, Halt> {
        match self.run(&Launch { stays_here: true, ..tool }, self.root()) {
            Err(Halt::Interrupted) => Err(Halt::Interrupted),
            other => Ok(other.ok().filter(Finished::succeeded)),
        }
    }
}

fn run_tool(capture: &Capture, tool: &Launch, folder: &Path) -> Result<Finished, Halt> {
    let place = Place { folder, fence: None };
    let run = capture.run(tool, place, Stdio::null(), Limits::generous(), &|| false);
    let run = run.map_err(broken)?;
    if matches!(run.end, End::Abandoned) { Err(Halt::Interrupted) } else { Ok(run) }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        if ALIVE.fetch_sub(1, Relaxed) == 1 {
            os::sweep();
        }
    }
}

impl Folder {
    pub fn write(&self, name: &str, text: &str) -> Result<(), Halt> {
        let path = self.path.join(name);
        let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
        parent.and_then(|()| fs::write(&path, text)).map_err(broken)
    }

    pub fn executable(&self) -> PathBuf {
        self.path.join(format!("main{}", std::env::consts::EXE_SUFFIX))
    }
}
