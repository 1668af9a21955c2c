//! The code cells of a Jupyter notebook.

use serde::Deserialize;

use super::Language;

/// Cell magics that run the rest of their cell as ordinary Python.
const TRANSPARENT_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Notebook {
    cells: Vec<StoredCell>,
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    kernelspec: Kernel,
    language_info: Kernel,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Kernel {
    language: String,
    name: String,
}

#[derive(Deserialize)]
struct StoredCell {
    cell_type: String,
    source: Option<Lines>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Split(Vec<String>),
    Joined(String),
}

pub(super) struct Cell {
    /// Among the code cells, from 1.
    pub number: usize,
    pub language: Language,
    /// What is for the notebook and not for the language is blank, so lines keep their numbers.
    pub lines: Vec<String>,
    /// It is saved by `%%writefile`, and not run.
    pub is_file: bool,
}

impl Cell {
    pub fn has_code(&self) -> bool {
        self.lines.iter().any(|line| !line.trim().is_empty())
    }
}

/// None if the text is no notebook.
pub(super) fn cells(text: &str) -> Vec<Cell> {
    let Notebook { cells, metadata } = serde_json::from_str(text).unwrap_or_default();
    let names = [metadata.kernelspec.language, metadata.language_info.name];
    let kernel = names.iter().find_map(|name| Language::named(name)).unwrap_or(Language::Python);
    let code =
        cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| match cell.source {
            Some(Lines::Split(lines)) => lines.concat(),
            Some(Lines::Joined(code)) => code,
            None => String::new(),
        });
    (1..).zip(code).map(|(number, code)| cell(number, kernel, &code)).collect()
}

fn cell(number: usize, kernel: Language, code: &str) -> Cell {
    let mut cell = Cell { number, language: kernel, lines: Vec::new(), is_file: false };
    if let Some(magic) = code.trim_start().strip_prefix("%%").and_then(|rest| rest.lines().next()) {
        let name = magic.split_whitespace().next().unwrap_or_default();
        let saved_as = magic.trim_end().rsplit('.').next().and_then(Language::named);
        match saved_as.filter(|_| ["writefile", "file"].contains(&name)) {
            Some(language) => (cell.language, cell.is_file) = (language, true),
            None if TRANSPARENT_MAGICS.contains(&name) => {}
            None => return cell,
        }
    }
    for line in code.lines() {
        let is_magic = line.starts_with(['%', '!']) && is_complete(cell.language, &cell.lines);
        cell.lines.push(if is_magic { String::new() } else { line.to_owned() });
    }
    cell
}

/// Whether a statement may start after these lines. Within one, `%` and `!` are operators.
fn is_complete(language: Language, lines: &[String]) -> bool {
    let code = lines.join("\n");
    !code.ends_with('\\') && language.parse(&code).is_some_and(|tree| !tree.root_node().has_error())
}
