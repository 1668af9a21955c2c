//! Which programs the arguments mean.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Arguments;
use crate::cli::Failure;
use crate::engine::AnyProblem;
use crate::problems;
use crate::runner::{Target, is_program};
use crate::text::{Text, shown, text};

/// Folders that hold other people's code, or what was built.
const NOT_SOLUTIONS: [&str; 5] = ["node_modules", "__pycache__", "target", "venv", "site-packages"];

#[derive(Default)]
pub(super) struct Targets {
    pub programs: Vec<Target>,
    /// A folder does, even with one program in it.
    pub make_a_table: bool,
    /// About files that are named after other problems.
    pub remarks: Vec<Text>,
}

impl Targets {
    pub fn find(Arguments { problem, paths, command, .. }: &Arguments) -> Result<Self, Failure> {
        if let Some(command) = command {
            return Ok(Self {
                programs: vec![Target::Command(command.clone())],
                ..Self::default()
            });
        }
        let (mut files, mut remarks) = (Vec::new(), Vec::new());
        for path in paths {
            if path.is_dir() {
                files.extend(search(path, *problem, &mut remarks)?);
                continue;
            }
            if let Some(other) =
                path.file_name().and_then(|name| other_problem(Path::new(name), *problem))
            {
                let (path, asked) = (shown(path), problem.name());
                remarks.push(text!(
                    "{path} is named after {other}, but is judged as {asked}",
                    "{path}: 이름은 {other} 문제 같지만 {asked} 문제로 채점합니다",
                ));
            }
            files.push(path.clone());
        }
        Ok(Self {
            programs: files.into_iter().unique().map(Target::File).collect(),
            make_a_table: paths.len() > 1 || paths.iter().any(|path| path.is_dir()),
            remarks,
        })
    }

    /// The files that judging them reads. Of a command, any word may be one.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = |target: &Target| match target {
            Target::File(path) => vec![path.clone()],
            Target::Command(line) => {
                // Backslashes are escapes to one shell, and separators to another.
                let bare = line.split_whitespace().map(|word| word.trim_matches('"').to_owned());
                shlex::split(line).into_iter().flatten().chain(bare).map(PathBuf::from).collect()
            }
        };
        self.programs.iter().flat_map(files).collect()
    }
}

/// A folder's programs, without those that are named after another problem.
fn search(
    folder: &Path,
    problem: &dyn AnyProblem,
    remarks: &mut Vec<Text>,
) -> Result<Vec<PathBuf>, Failure> {
    let (mut files, name) = (Vec::new(), shown(folder));
    collect(folder, &mut files)?;
    if files.is_empty() {
        return Err(Failure::Refused(text!(
            "{name} holds no program (.py, .java, .c, .cpp, .js, .rs, .ipynb)",
            "폴더에 코드 파일(.py, .java, .c, .cpp, .js, .rs, .ipynb)이 없습니다: {name}",
        )));
    }
    let other = |file: &PathBuf| other_problem(file.strip_prefix(folder).ok()?, problem);
    let others = files.iter().filter_map(other).collect_vec();
    let (count, list) =
        (Text::count(others.len(), "file", "파일"), others.iter().unique().join(", "));
    files.retain(|file| other(file).is_none());
    if files.is_empty() {
        return Err(Failure::Refused(text!(
            "every program in {name} is named after another problem ({list}). To judge one anyway, give its own path",
            "{name} 폴더의 코드는 모두 이름이 다른 문제({list})입니다. 그래도 채점하려면 파일 경로를 직접 적으세요",
        )));
    }
    remarks.extend((!others.is_empty()).then(|| {
        text!(
            "Skipped {count} in {name}, named after other problems: {list}",
            "{name} 폴더에서 이름이 다른 문제({list})인 {count}는 건너뜁니다",
            count = count,
        )
    }));
    Ok(files)
}

/// The problem that a file, or else its nearest folder, is named after, unless it is `asked`.
fn other_problem(path: &Path, asked: &dyn AnyProblem) -> Option<&'static str> {
    let path = path.with_extension("");
    let named = path.iter().rev().find_map(|name| problems::named_in(&name.to_string_lossy()))?;
    (named.info().id != asked.info().id).then(|| named.name())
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
