//! The judge's [`Runtime`], made of processes.

use std::path::{Path, PathBuf};

use super::learner::{Learner, Progress, Settings};
use super::source::read_source;
use crate::judge::{BuildError, Program, Purpose, Runtime};
use crate::source::Source;
use crate::text::Text;

#[derive(Clone, Debug)]
pub(crate) enum Target {
    File(PathBuf),
    Command(String),
}

impl Target {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::Command(line) => line.clone(),
        }
    }

    /// `cell` picks one code cell of a notebook.
    pub fn source(&self, cell: Option<usize>) -> Result<Source, Text> {
        match self {
            Self::File(path) => read_source(path, cell),
            Self::Command(line) => Ok(Source::command(line)),
        }
    }
}

/// Runs one target, and other versions of it.
pub(crate) struct ProcessRuntime<'a> {
    /// Where headers and modules beside the program are found.
    home: PathBuf,
    settings: Settings,
    progress: &'a dyn Progress,
}

impl<'a> ProcessRuntime<'a> {
    pub fn new(target: &Target, settings: Settings, progress: &'a dyn Progress) -> Self {
        let file = match target {
            Target::File(path) => std::path::absolute(path).ok(),
            Target::Command(_) => None,
        };
        let home = file.as_deref().and_then(Path::parent).map(Path::to_owned).unwrap_or_default();
        Self { home, settings, progress }
    }

    pub fn build(&self, source: &Source) -> Result<Learner<'a>, BuildError> {
        Learner::build(source, &self.home, self.settings, self.progress)
    }
}

impl Runtime for ProcessRuntime<'_> {
    fn load(&self, source: &Source, _: Purpose) -> Result<Box<dyn Program + '_>, BuildError> {
        Ok(Box::new(self.build(source)?))
    }
}
