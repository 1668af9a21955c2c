//! Rust, optimised as a judge builds it, so that overflow wraps.

use super::rewrite::{Code, Opens};
use super::{BuildError, Built, FileInput, Language, Workshop, no_main};
use crate::runner::process::Launch;
use crate::source::Source;

const FILE_CALLS: &[(&str, Opens)] = &[
    (r"\b(?:File::open|fs::read_to_string|fs::read)\s*\(", Opens::ToRead),
    (r"\b(?:File::create|fs::write)\s*\(", Opens::ToWrite),
];

pub(super) fn build(
    workshop: &mut Workshop,
    source: &Source,
    copy: &str,
) -> Result<Built, BuildError> {
    let rustc = Workshop::find(Language::Rust, &["rustc"])?;
    let mut code = Code::new(source.code());
    let reads_file = code.redirect(FILE_CALLS);
    workshop.write(copy, &code.text)?;
    let flags = ["-C", "opt-level=1", "-C", "debug-assertions=off", "-A", "warnings", copy];
    let mut compile = |edition| {
        workshop.compile(&Launch::new(&rustc).with(["--edition", edition]).with(flags), copy)
    };
    compile("2021").or_else(|first| compile("2024").map_err(|_| first)).map_err(
        |error| match error {
            BuildError::Compile(error) if error.log.contains("E0601") => no_main(),
            other => other,
        },
    )?;
    Ok(Built {
        fresh: Launch {
            environment: vec![("RUST_BACKTRACE", None)],
            ..Launch::new(workshop.executable("main"))
        },
        starts_quickly: true,
        file_input: if reads_file { FileInput::InSource } else { FileInput::Never },
        ..Built::default()
    })
}
