//! The front door: a source goes in, and a report comes out.

use super::{BuildError, CompileError, Halt, Note, Purpose, Report, Runtime, Suite, judge};
use crate::source::Source;

#[derive(Clone, Copy)]
pub(crate) struct CheckOptions<'a> {
    /// Whether to explain the counterexamples.
    pub hints: bool,
    /// Whether to follow the program's run and look for the line. Needs `hints`.
    pub lines: bool,
    /// Sees the verdict and the counterexamples before the search for a line starts.
    pub preview: &'a dyn Fn(&Report),
}

impl Default for CheckOptions<'_> {
    fn default() -> Self {
        Self { hints: true, lines: true, preview: &|_| {} }
    }
}

pub(crate) fn check(
    source: &Source,
    suite: &Suite,
    runtime: &dyn Runtime,
    options: CheckOptions,
) -> Result<Report, Halt> {
    if let Some(wrapper) = source.wrapper.filter(|_| source.lacks_code()) {
        let report = Report::unbuilt(CompileError::default());
        return Ok(Report { notes: vec![Note::NoCode(wrapper)], ..report });
    }
    let mut report = match runtime.load(source, Purpose::Verdict) {
        Ok(mut program) => judge(&mut *program, suite, options.hints)?,
        Err(BuildError::Compile(error)) => Report::unbuilt(error),
        Err(BuildError::Refused(why)) => return Err(Halt::Broken(why)),
        Err(BuildError::Halt(halt)) => return Err(halt),
    };
    report.source = Some(source.clone());
    report.notes.extend(source.wrapper.map(Note::ExtractedCode));
    if options.hints && options.lines && report.verdict().is_failure() {
        (options.preview)(&report);
    }
    Ok(report)
}
