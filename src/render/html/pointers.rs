//! The lines that a report points at, and the fix, which stays folded until it is asked for.

use maud::{Markup, html};

use super::listing::spelled;
use crate::judge::Report;
use crate::render::markup::say;
use crate::render::wording::lines;
use crate::source::{Source, Span};
use crate::text::{Lang, Text};

pub(super) fn pointers(report: &Report, whose: &Markup, shows_fix: bool, lang: Lang) -> Markup {
    let located = &report.located;
    let Some(source) = report.source.as_ref().filter(|_| !located.pointers.is_empty()) else {
        return html! {};
    };
    html! { section.card.pointers {
        (whose)
        @for pointer in &located.pointers { div.pointer {
            p { b { (say(&lines::place(source, pointer.span), lang)) } " " (say(&lines::claim(pointer, located), lang)) }
            (line(source, pointer.span))
        } }
        @for lesson in lines::lessons(located) { p { (say(&lesson, lang)) } }
        @if let Some(fix) = &located.fix {
            details.fix open[shows_fix] {
                summary { (Text::new("Show one change that passes", "통과하는 수정 방법 보기").get(lang)) }
                pre { @for hunk in source.hunks(&fix.edits) {
                    @let place = lines::place(source, source.line(hunk.line).unwrap_or(Span::at(source.code().len())));
                    span.skipped { (say(&place, lang)) } "\n"
                    @for line in &hunk.removed { span.removed { "- " (spelled(line)) } "\n" }
                    @for line in &hunk.added { span.added { "+ " (spelled(line)) } "\n" }
                } }
            }
        }
    } }
}

/// The line on which a span starts, with the span marked.
fn line(source: &Source, span: Span) -> Markup {
    let whole = source.trimmed_line(source.line_of(span)).unwrap_or(span);
    let [start, end] = [span.start, span.end].map(|at| at.clamp(whole.start, whole.end));
    let part = |start, end| spelled(source.text(Span::new(start, end)));
    html! { pre { (part(whole.start, start)) mark { (part(start, end)) } (part(end, whole.end)) } }
}
