//! Which programs the arguments mean.

use std::fs;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use itertools::Itertools;

use crate::cli::Failure;
use crate::cli::console::keep_apart;
use crate::runner::{Target, is_program};
use crate::text::{shown, text};

/// Folders that hold other people's code, or what was built.
const NOT_SOLUTIONS: [&str; 5] = ["node_modules", "__pycache__", "target", "venv", "site-packages"];

/// The programs, and whether they make a table: a folder does, even with one program in it.
pub(super) fn find(matches: &ArgMatches) -> Result<(Vec<Target>, bool), Failure> {
    if let Some(command) = matches.get_one::<String>("command") {
        return Ok((vec![Target::Command(command.clone())], false));
    }
    let paths = matches.get_many::<PathBuf>("PATH").into_iter().flatten().collect_vec();
    let mut files = Vec::new();
    for &path in &paths {
        let before = files.len();
        if path.is_dir() {
            collect(path, &mut files)?
        } else {
            files.push(path.clone())
        }
        if files.len() == before {
            let path = shown(path);
            return Err(Failure::Refused(text!(
                "{path} holds no program (.py, .java, .c, .cpp, .js, .rs, .ipynb)",
                "폴더에 코드 파일(.py, .java, .c, .cpp, .js, .rs, .ipynb)이 없습니다: {path}",
            )));
        }
    }
    if let Some(page) = matches.get_one::<PathBuf>("html") {
        files.iter().try_for_each(|file| keep_apart(page, file))?;
    }
    let is_many = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
    Ok((files.into_iter().unique().map(Target::File).collect(), is_many))
}

/// Links to folders are not followed, as they can form a loop.
fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), Failure> {
    let entries = fs::read_dir(folder).map_err(|error| Failure::unreadable(folder, &error))?;
    for entry in entries.flatten().sorted_by_key(fs::DirEntry::file_name) {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') || NOT_SOLUTIONS.contains(&name.as_str()) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            // A folder that cannot be read gets a row of its own that says so.
            collect(&path, files).unwrap_or_else(|_| files.push(path));
        } else if (path.is_file() || !path.exists()) && is_program(&path) {
            files.push(path);
        }
    }
    Ok(())
}
