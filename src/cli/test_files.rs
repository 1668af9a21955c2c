//! Folders of `NAME.in` with `NAME.out`, the layout of online-judge-tools.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;

use super::Failure;
use super::output::stage;
use crate::engine::AnyProblem;
use crate::input::{Options, Reader};
use crate::judge::{Note, Test};
use crate::text::{Text, decode, printable_line, shown, text};

pub(super) struct Pair<'a> {
    pub input: &'a str,
    pub expected: &'a str,
}

impl Pair<'_> {
    fn files(&self, folder: &Path, name: &str) -> [(PathBuf, &str); 2] {
        [
            (folder.join(format!("{name}.in")), self.input),
            (folder.join(format!("{name}.out")), self.expected),
        ]
    }

    /// The file, if any, that writing under this name would change.
    pub fn clash(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let differs = |(path, text): &(PathBuf, &str)| {
            path.symlink_metadata().is_ok()
                && fs::read(path).ok().as_deref() != Some(text.as_bytes())
        };
        self.files(folder, name).into_iter().find(differs).map(|(path, _)| path)
    }

    /// Writes both files whole, or neither. Leaves alone what is there already.
    pub fn write(&self, folder: &Path, name: &str) -> Result<PathBuf, Failure> {
        fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
        let files = self.files(folder, name);
        let mut staged = Vec::new();
        for (path, text) in files.iter().filter(|(path, _)| !path.exists()) {
            let file = stage(path, &mut text.as_bytes());
            staged.push((path, file.map_err(|error| Failure::unwritable(path, &error))?));
        }
        // The answer first, as nothing reads one that has no input.
        for (path, file) in staged.into_iter().rev() {
            file.persist_noclobber(path)
                .map_err(|failed| Failure::unwritable(path, &failed.error))?;
        }
        Ok(files[0].0.clone())
    }

    /// Writes under the first numbered name that is free or holds the same test.
    pub fn add(&self, folder: &Path, stem: &str) -> Result<PathBuf, Failure> {
        let mut names = (1u32..).map(|number| format!("{stem}-counterexample-{number}"));
        self.write(
            folder,
            &names.find(|name| self.clash(folder, name).is_none()).ok_or(Failure::Bug)?,
        )
    }
}

/// Everything in a folder of tests.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| Failure::unreadable(folder, &error))?;
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

/// A folder's valid tests with their right answers, and a note on each that is not as it should be.
pub(super) fn load(
    problem: &dyn AnyProblem,
    folder: &Path,
) -> Result<(Vec<Rc<Test>>, Vec<Note>), Failure> {
    let paths = list(folder)?.into_iter();
    let is_input = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    };
    let inputs = paths.filter(is_input).sorted().collect_vec();
    if inputs.is_empty() {
        let folder = shown(folder);
        return Err(Failure::Refused(text!(
            "{folder} holds no tests. Name them NAME.in, with the answer in NAME.out",
            "테스트가 없습니다: {folder}. 입력은 NAME.in, 답은 NAME.out으로 저장하세요",
        )));
    }
    let (mut tests, mut notes) = (Vec::new(), Vec::new());
    for path in inputs {
        let name = shown(&path);
        match read(problem, &path) {
            Ok(test) => {
                notes.extend(wrong_answer(&path, &test.expected));
                tests.push(Rc::new(test));
            }
            Err(why) => {
                notes.push(Note::InvalidTest { file: name, why });
            }
        }
    }
    Ok((tests, notes))
}

/// Any layout will do, but not a size past the statement's: a right program need not handle that.
fn read(problem: &dyn AnyProblem, path: &Path) -> Result<Test, Text> {
    let file = File::open(path).map_err(|error| Text::of_io(&error))?;
    let case = problem.read(&mut Reader::new(file, Options { strict: true, terminal: false }));
    let case = case.map_err(|error| error.without_strict_advice().explanation())?;
    Ok(Test { origin: Some(shown(path)), ..Test::of(case) })
}

fn wrong_answer(input: &Path, right: &str) -> Option<Note> {
    let read = |extension| {
        Some(input.with_extension(extension)).and_then(|path| Some((fs::read(&path).ok()?, path)))
    };
    let is_wrong = |(bytes, _): &(Vec<u8>, PathBuf)| {
        let given = decode(bytes).to_lowercase();
        let tokens =
            given.split(|c: char| c.is_whitespace() || ['\u{1a}', '\u{200b}'].contains(&c));
        !tokens.filter(|token| !token.is_empty()).eq(right.to_lowercase().split_whitespace())
    };
    let (_, path) = ["out", "ans"].into_iter().filter_map(read).find(is_wrong)?;
    let (name, right) =
        (shown(&path), printable_line(&right.split_whitespace().take(20).join(" ")));
    Some(Note::WrongTest { file: name, right })
}
