//! The lines that a finding points at, in the order of the source, each with its reason.

use itertools::{Itertools, chain};

use super::layout::{BAD, DIM, GOOD, STRONG, first_lines, paint, width, wrap};
use crate::judge::Finding;
use crate::judge::located::{Pointer, Reason};
use crate::render::wording::lines as wording;
use crate::source::{Edit, Source, Span};
use crate::text::{Lang, printable_line};

const ROOM: usize = 76;
const MOST_ROWS: usize = 8;
/// One edit may delete a whole second solution.
const MOST_DELETED: usize = 3;

/// A crash's lines are left to its log. With `shows_fix`, the edit stands in place of its lines.
pub(super) fn excerpts(
    finding: &Finding,
    source: &Source,
    shows_fix: bool,
    lang: Lang,
) -> Vec<String> {
    let mut pointers = finding.pointers(source);
    pointers.retain(|each| !each.reason.is_logged());
    // A fix's lines stay together, and an alternative is worded as one that comes after it.
    let first_edit =
        pointers.iter().filter(|each| each.reason.is_edit()).map(|each| each.span).min();
    let place = |each: &Pointer| first_edit.filter(|_| each.reason.is_edit()).unwrap_or(each.span);
    pointers.sort_by_key(|each| (each.reason == Reason::OtherEdit, place(each), each.span));
    let margin = pointers.iter().map(|each| number(source, each.span).len()).max().unwrap_or(0);
    let excerpt = |pointers: &[Pointer]| {
        let Pointer { span, reason } = pointers[0];
        let place = paint(STRONG, format_args!("{}:", wording::place(source, span).get(lang)));
        // An editor reads one line as one message, so this one is never broken.
        let heading = format!("{place} {}", wording::reason(reason).get(lang));
        let fix = finding.located.fix.as_ref().filter(|_| reason.is_edit());
        let rows = match fix.filter(|_| shows_fix) {
            Some(fix) => {
                let is_deletion = matches!(&fix.edits[..], [edit] if edit.text.is_empty());
                let most = if is_deletion { MOST_DELETED } else { MOST_ROWS };
                first_lines(hunks(source, &fix.edits).into_iter(), most, lang)
            }
            None => first_lines(
                pointers.iter().flat_map(|each| code(each, source, margin)),
                MOST_ROWS,
                lang,
            ),
        };
        let lessons = wording::lessons(&finding.located, pointers[0]).into_iter();
        chain!([heading], rows, lessons.flat_map(|lesson| wrap(lesson.get(lang), ROOM)))
            .collect_vec()
    };
    let located = &finding.located;
    let is_lacking =
        (shows_fix || located.edits_left_out > 0) && located.is_searched && located.fix.is_none();
    let is_one = |a: &Pointer, b: &Pointer| {
        a.reason.is_edit() && b.reason.is_edit()
            || a.reason == b.reason && matches!(a.reason, Reason::Chooses | Reason::Unguarded)
    };
    let excerpts = pointers.chunk_by(is_one).flat_map(excerpt);
    excerpts.chain(is_lacking.then(|| paint(DIM, wording::no_fix(located).get(lang)))).collect()
}

/// A line with its indentation, and carets under the part that an edit changes.
fn code(pointer: &Pointer, source: &Source, margin: usize) -> Vec<String> {
    let (source, span) = source.as_written(pointer.span);
    let (pointer, line) = (Pointer { span, ..*pointer }, source.line_of(span));
    let (whole, trimmed) = source.line(line).zip(source.trimmed_line(line)).unwrap_or_default();
    let marked = Span::new(pointer.span.start, pointer.span.end.min(trimmed.end));
    let [before, inside, after] =
        [(whole.start, marked.start), (marked.start, marked.end), (marked.end, trimmed.end)]
            .map(|(start, end)| shown(source.text(Span::new(start, end))));
    let room = ROOM - margin - 3;
    let before =
        if width(&before) + width(&inside) > room { last(&before, room / 2) } else { before };
    let gutter = |number: &str| paint(DIM, format_args!("{number:>margin$} |"));
    let text = first(&format!("{before}{inside}{after}"), room);
    let row = format!("{} {text}", gutter(&number(source, pointer.span)));
    let is_edited = pointer.reason.is_edit() || pointer.reason == Reason::OtherEdit;
    let carets = (is_edited && marked != trimmed).then(|| {
        let carets = "^".repeat(width(&inside).min(room - width(&before)));
        format!("{} {}{}", gutter(""), " ".repeat(width(&before)), paint(BAD, carets))
    });
    [row].into_iter().chain(carets).collect()
}

fn shown(code: &str) -> String {
    printable_line(&code.replace('\t', "    "))
}

fn number(source: &Source, span: Span) -> String {
    let location = source.locate(span);
    location.cell.into_iter().chain([location.line]).join(":")
}

fn hunks(source: &Source, edits: &[Edit]) -> Vec<String> {
    let hunks = source.hunks(edits);
    let mut rows = Vec::new();
    for hunk in &hunks {
        let numbers = (hunk.line..)
            .map(|line| source.line(line).map(|span| number(source, span)).unwrap_or_default());
        let old = numbers.zip(&hunk.removed).map(|(number, line)| (number, BAD, '-', line));
        // An added line alone says which line it goes before.
        let place = source
            .line(hunk.line)
            .filter(|_| hunk.removed.is_empty())
            .map(|span| number(source, span));
        let new = place.into_iter().pad_using(hunk.added.len(), |_| String::new()).zip(&hunk.added);
        rows.extend(old.chain(new.map(|(number, line)| (number, GOOD, '+', line))));
    }
    let margin = rows.iter().map(|(number, ..)| number.len()).max().unwrap_or(0);
    let row = |(number, style, sign, line): &(String, _, char, &String)| {
        format!(
            "{} {} {}",
            paint(DIM, format_args!("{number:>margin$}")),
            paint(*style, sign),
            shown(line)
        )
    };
    rows.iter().map(row).collect()
}

/// The start of a text, in at most this many cells.
fn first(text: &str, room: usize) -> String {
    if width(text) <= room {
        text.into()
    } else {
        fitting(text.chars(), room - 3).collect::<String>() + "..."
    }
}

fn last(text: &str, room: usize) -> String {
    let kept = fitting(text.chars().rev(), room - 3).collect_vec();
    if width(text) <= room {
        text.into()
    } else {
        "...".chars().chain(kept.into_iter().rev()).collect()
    }
}

fn fitting(letters: impl Iterator<Item = char>, mut room: usize) -> impl Iterator<Item = char> {
    letters.take_while(move |letter| {
        room.checked_sub(width(letter.encode_utf8(&mut [0; 4]))).map(|left| room = left).is_some()
    })
}
