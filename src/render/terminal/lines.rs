//! The learner's own run beside the true one, and the lines that a report points at.

use std::ops::ControlFlow;

use itertools::{Itertools, chain};

use super::board;
use super::layout::{BAD, DIM, GOOD, STRONG, beside, paint, width, wrap};
use super::screen::fill;
use crate::engine::{AnyCase, Body, Piece, Role, Still, Tile, TileKind};
use crate::grid::{Bounds, Pos};
use crate::judge::locate::{Claim, Comparison, Located, Path, Pointer, TableRun};
use crate::render::tables;
use crate::render::wording::lines as wording;
use crate::source::{Edit, Source, Span};
use crate::text::{Lang, Text, printable_line};

const ROOM: usize = 76;
const GAP: usize = 3;
/// The most rows and columns of a board, so that a finding fits a window.
const VIEW: (i32, i32) = (5, 7);
const TABLE_VIEW: i32 = 6;
/// A sentence narrower than this goes under the boards.
const NARROWEST: usize = 30;

static TRAIL: TileKind = TileKind {
    name: Text::new("path so far", "지나온 길"),
    ascii: '+',
    role: Role::Visited,
    icon: None,
};

/// Two boards at the step where the runs part, and the lines that had just run. Empty where the
/// program's piece or table was not followed.
pub(super) fn own_run(
    case: &dyn AnyCase,
    run: &Comparison,
    located: &Located,
    source: &Source,
    lang: Lang,
) -> Vec<String> {
    let drawn = match (&run.path, &run.table) {
        (Some(path), _) => stills(case, run, path).zip(Some(path.names.join(", "))),
        (_, Some(table)) => table_stills(case, table).zip(Some(table.name.to_string())),
        _ => None,
    };
    let Some((([right, yours], names), parting)) = drawn.zip(wording::parting(run)) else {
        return Vec::new();
    };
    let extent = board::with_cut_edges(&right).union(board::with_cut_edges(&yours));
    let panel = |title: Text, still| {
        [vec![paint(DIM, title.get(lang))], board::lines(still, extent, None)].concat()
    };
    let mut panels =
        vec![panel(Text::new("right", "정답"), &right), panel(wording::yours(&names), &yours)];
    let used = beside(&panels, GAP).iter().map(|line| width(line)).max().unwrap_or(0);
    let sentences = |room| {
        let sentences = [parting.clone()].into_iter().chain(wording::values(run, source));
        sentences.flat_map(|sentence| wrap(sentence.get(lang), room)).collect_vec()
    };
    let below = match ROOM.checked_sub(used + GAP).filter(|&room| room >= NARROWEST) {
        Some(room) => {
            panels.push(sentences(room));
            Vec::new()
        }
        None => sentences(ROOM),
    };
    let key = board::key_with_cuts(&[&right, &yours], lang).into_iter();
    let key = fill(key.map(|(sign, name)| format!("{sign} {name}")), ROOM);
    let is_pointed_at = |span: &&Span| {
        let line = |span| source.line_of(span);
        located
            .pointers
            .iter()
            .any(|each| each.claim == Claim::Diverges && line(each.span) == line(**span))
    };
    let lines = run.parting_lines();
    let lines = lines.iter().take(3).filter(is_pointed_at);
    let lines = lines.map(|&span| Pointer { span, claim: Claim::Diverges }).collect_vec();
    chain!(beside(&panels, GAP), key, below, excerpt(&lines, located, source, lang)).collect()
}

fn table_stills(case: &dyn AnyCase, table: &TableRun) -> Option<[Still; 2]> {
    let around = table.wrong.map(|wrong| wrong.pos).unwrap_or_default();
    let view = table.right.bounds().window(around, TABLE_VIEW, TABLE_VIEW);
    Some(tables::stills(table, &tables::blank(case)?).map(|still| still.cropped(view)))
}

/// The true board after the step, and the board before it with the program's pieces after it.
fn stills(case: &dyn AnyCase, run: &Comparison, path: &Path) -> Option<[Still; 2]> {
    let (piece, stop) =
        path.difference.as_ref().map_or((0, run.stops.len() - 1), |each| (each.piece, each.stop));
    let step = path.difference.as_ref().map_or(run.stops[stop].step, |each| each.step);
    let own = &run.stops[stop].pieces;
    let around =
        path.difference.as_ref().map(|each| each.from.pos).or(path.expected.last().copied())?;
    let (mut before, mut after, mut trail) = (None, None, Vec::new());
    case.play(&mut |moment| {
        let (now, state) = (moment.stage().step(), moment.state());
        trail.extend(state.pieces.get(piece).map(|mover| mover.pos));
        if now + 1 >= step {
            let scene = moment.scene();
            let view = scene.bounds.window(around, VIEW.0, VIEW.1);
            let marks = if now == step { moment.narration().marks } else { Vec::new() };
            let still = Still::new(scene, marks, view, |pos| moment.tile(pos));
            if before.is_none() || path.difference.is_none() {
                before = Some((still.clone(), state.pieces));
            }
            after = Some(still);
        }
        if now < step { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let (mut right, (mut yours, movers)) = after.zip(before)?;
    let placed = movers.iter().zip(own).filter_map(|(mover, place)| {
        place.map(|place| Piece { figure: mover.figure, pos: place.pos, heading: place.heading })
    });
    // Only what was followed is drawn as the program's own.
    yours.scene.pieces = placed.rev().filter(|piece| piece.body() != Body::Link).collect();
    yours.marks.clear();
    let mut action = Bounds::of(around);
    for (still, trail) in [(&mut right, trail), (&mut yours, run.trail(piece, stop))] {
        let is_bare =
            |pos: &Pos| still.tile(*pos) == Some(Tile::FLOOR) && !still.occupied().contains(pos);
        trail
            .iter()
            .copied()
            .filter(is_bare)
            .collect_vec()
            .into_iter()
            .for_each(|pos| still.set_tile(pos, TRAIL.tile()));
        let things = still.tiles().map(|(pos, _)| pos).chain(still.occupied());
        action = things.filter(|&pos| still.view.contains(pos)).fold(action, Bounds::including);
    }
    // Bare floor far from everything says nothing.
    let view = action.grown(1).within(right.view);
    Some([right, yours].map(|still| still.cropped(view)))
}

/// The lines whose change makes every input pass, and the traps that they hold.
pub(super) fn fix(located: &Located, source: &Source, shows_fix: bool, lang: Lang) -> Vec<String> {
    let Some(fix) = &located.fix else { return Vec::new() };
    let fixing = located.pointers.iter().copied().filter(|pointer| pointer.claim <= Claim::Fixes);
    let (best, others): (Vec<_>, Vec<_>) =
        fixing.partition(|pointer| fix.spans.contains(&pointer.span));
    let mut lines = excerpt(&best, located, source, lang);
    if shows_fix {
        lines.truncate(lines.len() - code(&best, source).len());
        lines.extend(hunks(source, &fix.edits));
    }
    let lessons =
        wording::lessons(located).into_iter().flat_map(|lesson| wrap(lesson.get(lang), ROOM));
    chain!(lines, lessons, excerpt(&others, located, source, lang)).collect()
}

/// Lines of which one thing is said, under the place of the first.
fn excerpt(pointers: &[Pointer], located: &Located, source: &Source, lang: Lang) -> Vec<String> {
    let Some(first) = pointers.first() else { return Vec::new() };
    let place = paint(STRONG, format_args!("{}:", wording::place(source, first.span).get(lang)));
    let claim = wording::claim(first, located);
    // An editor reads one line as one message, so this one is never broken.
    [vec![format!("{place} {}", claim.get(lang))], code(pointers, source)].concat()
}

fn code(pointers: &[Pointer], source: &Source) -> Vec<String> {
    let numbers = pointers.iter().map(|pointer| number(source, pointer.span)).collect_vec();
    let margin = numbers.iter().map(String::len).max().unwrap_or(0);
    let rows = |(pointer, number): (&Pointer, &String)| {
        let whole = source.trimmed_line(source.line_of(pointer.span)).unwrap_or(pointer.span);
        let marked = Span::new(pointer.span.start, pointer.span.end.min(whole.end));
        let [before, inside, after] =
            [(whole.start, marked.start), (marked.start, marked.end), (marked.end, whole.end)]
                .map(|(start, end)| printable_line(source.text(Span::new(start, end))));
        let room = ROOM - margin - 3;
        let before =
            if width(&before) + width(&inside) > room { last(&before, room / 2) } else { before };
        let row = format!(
            "{} {}",
            paint(DIM, format_args!("{number:>margin$} |")),
            first(&format!("{before}{inside}{after}"), room)
        );
        // Only an edit points at a part of its line.
        let carets = (pointer.claim <= Claim::Fixes && marked != whole).then(|| {
            let carets = "^".repeat(width(&inside).min(room - width(&before)));
            format!(
                "{} {:2$}{3}",
                paint(DIM, format_args!("{:margin$} |", "")),
                "",
                width(&before),
                paint(BAD, carets)
            )
        });
        [row].into_iter().chain(carets)
    };
    pointers.iter().zip(&numbers).flat_map(rows).collect()
}

fn number(source: &Source, span: Span) -> String {
    let location = source.locate(span);
    location.cell.into_iter().chain([location.line]).join(":")
}

/// The edit, without the indent that all its lines share.
fn hunks(source: &Source, edits: &[Edit]) -> Vec<String> {
    let hunks = source.hunks(edits);
    let all = hunks.iter().flat_map(|hunk| hunk.removed.iter().chain(&hunk.added));
    let indent =
        all.map(|line| line.bytes().take_while(u8::is_ascii_whitespace).count()).min().unwrap_or(0);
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
            printable_line(&line[indent..])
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
