//! The files beside a program that go into it: headers, modules and classes.

use std::path::{Path, PathBuf};

use super::target::read_source;
use crate::runtime::inspect::{included_headers, python_imports, required_modules, used_types};
use crate::source::{Language, Source};

/// A folder of generated code could include without end.
const MOST: usize = 200;

/// The program, and each place where a file that it asks for may be, whether or not one is there.
pub(crate) fn with_neighbours(program: &Path) -> Vec<PathBuf> {
    let (mut files, mut done) = (vec![program.to_owned()], 0);
    let first = read_source(program, None).ok();
    while let Some(file) = files.get(done).filter(|_| done < MOST) {
        let folder = file.parent().unwrap_or(file).to_owned();
        // A header's own extension does not tell its language.
        let code = std::fs::read(file).map(|bytes| crate::text::decode(&bytes).into_owned());
        let source = match done {
            0 => first.clone(),
            _ => first.as_ref().zip(code.ok()).map(|(first, code)| first.with_code(code)),
        };
        for wanted in source.iter().flat_map(wanted).map(|name| folder.join(name)) {
            if !files.contains(&wanted) {
                files.push(wanted);
            }
        }
        done += 1;
    }
    files
}

fn wanted(source: &Source) -> Vec<String> {
    match source.language {
        Language::C | Language::Cpp => included_headers(source).map(str::to_owned).collect(),
        Language::Python => {
            let imports = python_imports(source);
            let places = |path: &str| {
                let ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
                let modules = ends.map(|end| path[..end].trim_start_matches('.').replace('.', "/"));
                let modules = modules.filter(|module| !module.is_empty());
                modules.flat_map(|it| [format!("{it}.py"), format!("{it}/__init__.py")]).collect()
            };
            imports.iter().flat_map(|import| -> Vec<_> { places(&import.path) }).collect()
        }
        Language::JavaScript => {
            let own =
                required_modules(source).into_iter().filter(|(_, name)| name.starts_with('.'));
            own.flat_map(|(_, name)| [name.to_owned(), format!("{name}.js")]).collect()
        }
        Language::Java => used_types(source).map(|name| format!("{name}.java")).collect(),
        Language::Rust | Language::Other => Vec::new(),
    }
}
