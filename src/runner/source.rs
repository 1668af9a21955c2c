//! A learner's file as code in one language, whatever it is wrapped or encoded in.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;

use super::languages::Language;
use super::limits::MIB;
use super::process::part;
use crate::judge::Note;
use crate::text::{Text, decode, text};

/// Notebooks hold pictures, so this is far more than any solution needs.
const LARGEST: u64 = 64 * MIB;

pub(super) struct Source {
    pub language: Language,
    /// With LF line ends. A line of a Markdown file keeps its number.
    pub code: String,
    /// The file's own name, without its folder.
    pub name: String,
    /// Where headers and modules beside it are found.
    pub folder: PathBuf,
    pub notes: Vec<Note>,
}

pub(super) enum Unusable {
    Unreadable(io::Error),
    UnknownLanguage,
    NoCode(Text),
}

/// Whether a file in a folder is worth judging. A README's snippets are nobody's solution.
pub(crate) fn is_program(path: &Path) -> bool {
    let is_readme = path
        .file_stem()
        .is_some_and(|stem| stem.to_string_lossy().to_lowercase().starts_with("readme"));
    match extension(path).as_str() {
        "md" | "markdown" => !is_readme && Source::load(path).is_ok(),
        other => other == "ipynb" || Language::named(other).is_some(),
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Source {
    pub fn load(path: &Path) -> Result<Self, Unusable> {
        let bytes = File::open(path)
            .and_then(|file| part(&file, 0, LARGEST))
            .map_err(Unusable::Unreadable)?;
        let text =
            decode(&bytes).trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
        let (language, code, taken) = match extension(path).as_str() {
            "ipynb" => notebook(&text)?,
            "md" | "markdown" => markdown(&text)?,
            other => (Language::named(other).ok_or(Unusable::UnknownLanguage)?, text, None),
        };
        let folder =
            std::path::absolute(path).map_err(Unusable::Unreadable)?.parent().map(Path::to_owned);
        Ok(Self {
            language,
            code,
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            folder: folder.unwrap_or_default(),
            notes: taken.map(|text| Note { kind: "extracted-code", text }).into_iter().collect(),
        })
    }
}

type Extracted = Result<(Language, String, Option<Text>), Unusable>;

fn notebook(text: &str) -> Extracted {
    let notebook: Value = serde_json::from_str(text).unwrap_or_default();
    let cells = notebook["cells"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|cell| cell["cell_type"] == "code");
    let source = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    let code = cells.map(source).join("\n");
    if code.trim().is_empty() {
        return Err(Unusable::NoCode(Text::new(
            "The notebook has no code cell to run.",
            "노트북에 실행할 코드 셀이 없습니다.",
        )));
    }
    let is_magic = |line: &str| line.starts_with(['%', '!']);
    let taken = Text::new(
        "The notebook's code cells were run in order, as one program. A judge takes a .py file.",
        "노트북의 코드 셀을 순서대로 이어서 실행했습니다. 채점기에는 .py 파일로 내야 합니다.",
    );
    Ok((
        Language::Python,
        code.lines().map(|line| if is_magic(line) { "" } else { line }).join("\n"),
        Some(taken),
    ))
}

/// The longest fenced block that names a language.
fn markdown(text: &str) -> Extracted {
    let lines = text.lines().collect_vec();
    let fences = lines
        .iter()
        .positions(|line| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence)));
    let blocks = fences.tuples().filter_map(|(open, close)| {
        let tag = lines[open].trim_matches(['`', '~', ' ', '\t']).split(' ').next()?.to_lowercase();
        Some((Language::named(&tag)?, open, close))
    });
    let (language, open, close) =
        blocks.max_by_key(|(_, open, close)| close - open).ok_or(Unusable::NoCode(Text::new(
            "There is no code block that names its language, such as ```python.",
            "```python처럼 언어를 적은 코드 블록이 없습니다.",
        )))?;
    let indent = &lines[open][..lines[open].len() - lines[open].trim_start().len()];
    let code = lines[open + 1..close]
        .iter()
        .map(|line| line.strip_prefix(indent).unwrap_or(line))
        .join("\n");
    let first = open + 2;
    let taken = text!(
        "The longest code block was judged: lines {first} to {close}.",
        "가장 긴 코드 블록({first}~{close}번째 줄)을 채점했습니다.",
    );
    Ok((language, "\n".repeat(open + 1) + &code + "\n", Some(taken)))
}

/// Turns what tools say about the safely named copy back into the learner's file and lines.
pub(super) struct Listing {
    copy: &'static str,
    name: String,
    code: String,
}

impl Listing {
    pub fn new(source: &Source, copy: &'static str) -> Self {
        Self { copy, name: source.name.clone(), code: source.code.clone() }
    }

    pub fn rename(&self, log: &str) -> String {
        log.replace(self.copy, &self.name)
    }

    /// The learner's lines that a trace mentions, ready to print.
    pub fn quote(&self, trace: &str) -> impl Iterator<Item = String> {
        self.mentioned(trace)
            .map(|(number, line)| format!("  {}:{number}: {}", self.name, line.trim()))
    }

    /// Code copied from a web page fails on characters that no one can see.
    pub fn invisible_space(&self, log: &str) -> Option<Note> {
        let (number, _) = self
            .mentioned(log)
            .find(|(_, line)| line.contains(['\u{a0}', '\u{200b}', '\u{3000}']))?;
        let text = text!(
            "Line {number} has an invisible character that is no ordinary space, as code copied from a web page often does. Delete its spaces and type them again.",
            "{number}번째 줄에 보통 공백이 아닌, 눈에 보이지 않는 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 그 줄의 공백을 지우고 다시 입력하세요.",
        );
        Some(Note { kind: "invisible-space", text })
    }

    /// Each once, with its number.
    fn mentioned(&self, trace: &str) -> impl Iterator<Item = (usize, &str)> {
        let number = |after: &str| {
            let digits = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
            digits.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()
        };
        trace
            .split(self.copy)
            .skip(1)
            .filter_map(number)
            .unique()
            .filter_map(|number| Some((number, self.code.lines().nth(number.checked_sub(1)?)?)))
    }
}
