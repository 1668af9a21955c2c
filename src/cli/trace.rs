//! `gridstep trace`.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anstream::StripStream;
use clap::{ArgMatches, Command};

use super::arguments::{self, Help};
use super::console::keep_apart;
use super::{Console, Failure, Status, source, stepper};
use crate::engine::{AnyProblem, Moment, Recording, SharedCase, StepRange};
use crate::input::{Options, Reader};
use crate::render::json::trace::JsonTrace;
use crate::render::terminal::trace::TextTrace;
use crate::render::{html, svg, too_large};
use crate::text::{Lang, shown, text};

const MOST_STEPPER_STEPS: usize = 200_000;
const MOST_PAGE_STEPS: usize = 50_000;
const MOST_FIGURE_STEPS: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Jsonl,
    Html,
    Svg,
}

pub(super) fn command(lang: Lang) -> Command {
    let help = Help(lang);
    let steps = move |range: &str| {
        range.parse::<StepRange>().map_err(|()| {
            help.say(
                "expected a range such as 10..20, 10.., ..20 or 15",
                "10..20, 10.., ..20, 15 같은 범위가 필요합니다",
            )
        })
    };
    help.command(
        "trace",
        "Show every step of a run, with its reason",
        "모든 단계를 이유와 함께 보여 줍니다",
    )
    .args([
        help.problem(),
        help.input(),
        help.switch("example", "Use the built-in example", "내장된 예제를 입력으로 씁니다")
            .conflicts_with("INPUT"),
        help.option(
            "format",
            "FORMAT",
            "text, jsonl, html or svg",
            "text, jsonl, html, svg 중 하나",
        )
        .value_parser(["text", "jsonl", "html", "svg"]),
        help.path(
            "output",
            "FILE",
            "Write to a file, whose extension picks the format",
            "파일에 저장합니다. 형식은 확장자로 정합니다",
        )
        .short('o'),
        help.option("steps", "A..B", "Show only steps A to B", "A단계부터 B단계까지만 봅니다")
            .value_parser(steps),
        help.switch(
            "interactive",
            "Step through it with the keyboard",
            "키보드로 한 단계씩 넘겨 봅니다",
        )
        .short('i')
        .conflicts_with_all(["format", "output"]),
    ])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let problem = arguments::problem(matches)?;
    let output = matches.get_one::<PathBuf>("output");
    let format = format(matches.get_one::<String>("format"), output)?;
    if let Some((output, input)) = output.zip(source::path(matches)) {
        keep_apart(output, input)?;
    }
    let is_interactive = matches.get_flag("interactive");
    if is_interactive {
        stepper::require_terminal()?;
    }
    let (source, options) = match matches.get_flag("example") {
        true => (Box::new(problem.info().example.as_bytes()) as Box<dyn Read>, Options::default()),
        false => source::open(matches, console)?,
    };
    let trace = Trace {
        problem,
        source,
        options,
        steps: matches.get_one("steps").copied(),
        lang: console.lang,
    };
    match output {
        None if is_interactive => stepper::run(&trace.recording(MOST_STEPPER_STEPS)?.1, console)?,
        Some(path) => console.save(path, |out| trace.write(format, &mut StripStream::new(out)))?,
        None if format == Format::Text => trace.write(format, &mut console.stdout())?,
        None => trace.write(format, &mut io::stdout().lock())?,
    }
    Ok(Status::Done)
}

fn format(named: Option<&String>, output: Option<&PathBuf>) -> Result<Format, Failure> {
    let extension = output.map(PathBuf::as_path).and_then(Path::extension);
    let extension = extension.map(|extension| extension.to_string_lossy().to_lowercase());
    match named.or(extension.as_ref()).map(String::as_str) {
        None | Some("text" | "txt" | "log") => Ok(Format::Text),
        Some("jsonl" | "ndjson") => Ok(Format::Jsonl),
        Some("html" | "htm") => Ok(Format::Html),
        Some("svg") => Ok(Format::Svg),
        Some(_) => {
            let path = output.map(|path| shown(path)).unwrap_or_default();
            Err(Failure::Refused(text!(
                "cannot tell the format of {path}: end it in .txt, .jsonl, .html or .svg, or add --format",
                "형식을 알 수 없습니다: {path}. 확장자를 .txt, .jsonl, .html, .svg 중에서 고르거나 --format 옵션을 쓰세요",
            )))
        }
    }
}

struct Trace {
    problem: &'static dyn AnyProblem,
    source: Box<dyn Read>,
    options: Options,
    steps: Option<StepRange>,
    lang: Lang,
}

impl Trace {
    fn write(self, format: Format, out: &mut dyn Write) -> Result<(), Failure> {
        let Self { problem, steps, lang, .. } = self;
        match format {
            Format::Text => {
                let mut trace = TextTrace { problem, steps, lang, known_signs: Vec::new() };
                self.stream(out, |moment, out| trace.write(moment, out))
            }
            Format::Html => {
                let (case, recording) = self.recording(MOST_PAGE_STEPS)?;
                Ok(out.write_all(
                    html::trace_page(problem, &recording, &case.input(), lang).as_bytes(),
                )?)
            }
            Format::Svg => Ok(out.write_all(
                svg::figure(problem, &self.recording(MOST_FIGURE_STEPS)?.1, lang).as_bytes(),
            )?),
            Format::Jsonl => {
                let steps = steps.unwrap_or(StepRange::ALL);
                let mut trace = JsonTrace::new(problem, steps, lang);
                self.stream(out, |moment, out| {
                    out.write_all(trace.line(moment).unwrap_or_default().as_bytes())
                })
            }
        }
    }

    fn recording(self, most_steps: usize) -> Result<(SharedCase, Recording), Failure> {
        let case = self.problem.read(&mut Reader::new(self.source, self.options))?;
        let recording = Recording::record(&*case, self.steps.unwrap_or(StepRange::ALL), most_steps);
        Ok((case, recording.map_err(|why| Failure::Refused(too_large(why)))?))
    }

    fn stream(
        self,
        out: &mut dyn Write,
        mut write: impl FnMut(&dyn Moment, &mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let out = RefCell::new(BufWriter::new(out));
        let mut written = Ok(());
        let mut reader = Reader::new(FlushFirst { source: self.source, out: &out }, self.options);
        let read = self.problem.trace(&mut reader, &mut |moment| {
            written = write(moment, &mut *out.borrow_mut());
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.and_then(|()| out.borrow_mut().flush())?;
        Ok(read?)
    }
}

/// Shows the steps so far before waiting for more input.
struct FlushFirst<'a, W> {
    source: Box<dyn Read>,
    out: &'a RefCell<W>,
}

impl<W: Write> Read for FlushFirst<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure comes back at the next write, as one of the output.
        let _ = self.out.borrow_mut().flush();
        self.source.read(buffer)
    }
}
