//! What the pure layers offer to a front such as the command line.
//!
//! Nothing calls these in a build without `cli`. Naming them here keeps that build checked for dead
//! code, and proves that all of them compile for a target without processes or clocks.

use crate::engine::AnyProblem;
use crate::input::{self, Copying, InputError};
use crate::judge::{self, CheckOptions, Finding, Size, Suite};
use crate::problems;
use crate::render::json::trace::JsonTrace;
use crate::render::terminal::trace::TextTrace;
use crate::render::terminal::{self, Detail, duet, statement};
use crate::render::{self, html, json, svg, wording};
use crate::source::{Source, Unusable};

const _: () = {
    let _ = (problems::all, problems::names, problems::suggest, problems::is_site);
    let _ = (problems::named_by, problems::without_problem);
    let _ = (<dyn AnyProblem>::trace, input::require_layout, InputError::without_strict_advice);
    let _ = |source: &'static [u8]| Copying { source, bytes: Vec::new() }.bytes;
    let _ = (Source::read, Source::command, Unusable::UnknownLanguage);

    let _ = (Suite::new, Size::default, CheckOptions::default, Finding::is_like);
    let _ = (judge::check, judge::generate, judge::locate::compare, judge::rounding);

    let _ = (render::too_large, render::duet::Duet::new, wording::title);
    let _ = (json::report, JsonTrace::new, JsonTrace::line, JsonTrace::with_stops);
    let _ = (html::report_page, html::trace_page, html::debugger_page);
    let _ = (svg::figure, svg::duet_figure);
    let _ = (terminal::report, Detail::Brief, terminal::row, terminal::summary, terminal::notes);
    let _ = (terminal::screen, TextTrace::write, duet::text, duet::screen, duet::output_screen);
    let _ = (|lang| statement::list(problems::all(), lang), statement::statement);
    let _ = (|| terminal::paint(terminal::BAD, ""), terminal::width, terminal::DIM, terminal::GOOD);
};
