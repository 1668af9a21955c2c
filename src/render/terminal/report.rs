//! One program's report, and a table of many.

use anstyle::Style;
use itertools::Itertools;

use super::board;
use super::layout::{
    BAD, DIM, GOOD, NOTICE, STRONG, beside, indented, pad, paint, width, wrap, wrap_list,
};
use crate::engine::{Still, Tile};
use crate::grid::Bounds;
use crate::judge::{FailureMap, Finding, Note, Picture, Report, Spot, Verdict};
use crate::render::{Judged, legend, wording};
use crate::source::Source;
use crate::text::{Lang, Text, printable, printable_line, text};

const WIDTH: usize = 79;
const INDENT: usize = 3;
const MOST_OUTPUT_LINES: usize = 10;
/// Every input of a built-in problem fits.
const LONGEST_INPUT: usize = 16 * 1024;

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Presentation => NOTICE,
        _ => BAD,
    }
}

pub(crate) fn report(file: &str, report: &Report, lang: Lang) -> String {
    let verdict = paint(style(report.verdict()), report.verdict());
    let mut page =
        format!("{verdict}  {}\n", paint(STRONG, wording::headline(file, report).get(lang)));
    if !report.verdict().is_failure() {
        let lines =
            wording::coverage(report).into_iter().flat_map(|line| wrap(line.get(lang), WIDTH - 4));
        page += &indented(lines.map(|line| paint(DIM, line)), 4);
    }
    for (number, each) in (1..).zip(&report.findings) {
        page += &match each.verdict {
            Verdict::CompileError if each.log.is_empty() => String::new(),
            Verdict::CompileError => {
                format!("\n{}", indented(printable(&each.log).lines(), INDENT))
            }
            _ => format!("\n{}", finding(number, each, report, lang)),
        };
    }
    page + &notes(&report.notes, report.source.as_ref(), lang)
}

pub(crate) fn notes(notes: &[Note], source: Option<&Source>, lang: Lang) -> String {
    let note = |note: &Note| {
        let title = paint(NOTICE, format_args!("{} ({})", wording::NOTE.get(lang), note.kind()));
        let text = printable(wording::note(note, source).get(lang));
        // Lines after the first are code, which must not be broken.
        let (words, code) = text.split_once('\n').unwrap_or((&text, ""));
        format!(
            "\n{title}\n{}{}",
            indented(wrap(words, WIDTH - INDENT), INDENT),
            indented(code.lines(), 2 * INDENT)
        )
    };
    notes.iter().map(note).collect()
}

fn finding(number: usize, finding: &Finding, report: &Report, lang: Lang) -> String {
    let title = printable_line(finding.title().get(lang));
    let tag =
        finding.named.as_ref().map(|named| format!(" [{}]", named.mistake.id)).unwrap_or_default();
    let title = wrap(&title, WIDTH - INDENT).join(&format!("\n{:INDENT$}", ""));
    let mut blocks =
        vec![format!("{}{}\n", paint(STRONG, format_args!("{number}. {title}")), paint(DIM, tag))];
    if let Some(detail) = finding.named.as_ref().and_then(|named| named.detail.as_ref()) {
        blocks[0] += &indented(wrap(detail.get(lang), WIDTH - INDENT), INDENT);
    }
    let origin = finding
        .origin
        .as_ref()
        .map(|origin| format!(" ({})", printable_line(origin)))
        .unwrap_or_default();
    let label = paint(DIM, format_args!("{}{origin}", wording::input_title(finding).get(lang)));
    blocks.push(indented([label], INDENT) + &input(&finding.input, lang));
    blocks.push(indented(outputs(finding, lang), INDENT));
    blocks.extend(
        Some(indented(printable(&wording::log(finding, report, lang)).lines(), INDENT))
            .filter(|log| !log.is_empty()),
    );
    blocks.extend(finding.picture.iter().map(|each| indented(picture(each, lang), INDENT)));

    let rows = wording::explanation(finding, report);
    let margin = rows.iter().map(|(label, _)| width(label.get(lang)) + 2).max().unwrap_or(0);
    let row = |(label, body): &(Text, Text)| {
        let lines = wrap(body.get(lang), WIDTH - INDENT - margin).into_iter().enumerate();
        let label = paint(STRONG, label.get(lang));
        lines.map(move |(at, line)| pad(if at == 0 { &label } else { "" }, margin) + &line)
    };
    blocks
        .extend(Some(indented(rows.iter().flat_map(row), INDENT)).filter(|rows| !rows.is_empty()));
    blocks.extend(finding.map.iter().map(|each| indented(map(each, lang), INDENT)));
    blocks.join("\n")
}

/// Flush left and unpainted, so that one selection copies it exactly.
fn input(input: &str, lang: Lang) -> String {
    let shown = printable(&input[..input.floor_char_boundary(LONGEST_INPUT)]);
    let mut lines = format!("{}\n", shown.trim_end_matches('\n'));
    if input.len() > LONGEST_INPUT {
        let more = Text::new(
            "... (cut; --save writes all of it)",
            "... (생략. 전체는 --save 옵션으로 저장하세요)",
        );
        lines += &indented([paint(DIM, more.get(lang))], INDENT);
    }
    lines
}

fn outputs(finding: &Finding, lang: Lang) -> Vec<String> {
    let (expected, actual) =
        (finding.expected.lines().collect_vec(), finding.actual.lines().collect_vec());
    let same = expected.iter().zip(&actual).take_while(|(a, b)| a.trim() == b.trim()).count();
    let column = |title: Text, lines: &[&str], around: usize, style: Style| {
        let first = around
            .saturating_sub(MOST_OUTPUT_LINES / 2)
            .min(lines.len().saturating_sub(MOST_OUTPUT_LINES));
        let shown =
            lines.iter().enumerate().skip(first).take(MOST_OUTPUT_LINES).map(|(at, line)| {
                let end = line.char_indices().nth(100).map_or(line.len(), |(end, _)| end);
                let line = printable_line(&line[..end]) + if end < line.len() { "..." } else { "" };
                if at == same && finding.read_as.is_none() { paint(style, line) } else { line }
            });
        let cut = |lines: usize| {
            (lines > 0)
                .then(|| paint(DIM, text!("... ({lines} more)", "... ({lines}줄 생략)").get(lang)))
        };
        let nothing = lines.is_empty().then(|| paint(DIM, wording::NOTHING.get(lang)));
        let rest = cut(lines.len().saturating_sub(first + MOST_OUTPUT_LINES));
        itertools::chain!([paint(DIM, title.get(lang))], nothing, cut(first), shown, rest)
            .collect_vec()
    };
    let yours_around = if finding.read_as.is_some() { actual.len() } else { same };
    let columns = [
        column(wording::EXPECTED, &expected, same, GOOD),
        column(wording::YOURS, &actual, yours_around, BAD),
    ];
    let mut lines = beside(&columns, 4);
    lines
        .extend(finding.read_as.iter().map(|answer| wording::read_as(answer).get(lang).to_owned()));
    lines
}

fn picture(picture: &Picture, lang: Lang) -> Vec<String> {
    let stills = picture.panels.iter().map(|(_, still)| still).collect_vec();
    let action = action(&stills);
    let panels = picture.panels.iter().map(|(panel, still)| {
        let title = paint(DIM, wording::panel_title(*panel, picture).get(lang));
        let captions = legend::captions(&still.scene)
            .into_iter()
            .flat_map(|caption| wrap_list(caption.get(lang), 22));
        itertools::chain!(
            [title],
            board::lines(still, action.unwrap_or(still.extent()), None),
            captions
        )
        .collect_vec()
    });
    let panels = panels.collect_vec();
    let mut boards = beside(&panels, 4);
    if boards.iter().any(|line| width(line) > WIDTH - INDENT) {
        boards = panels.join(&String::new());
    }
    let caption = wording::picture_caption(picture);
    let caption = caption.get(lang).lines().flat_map(|line| wrap(line, WIDTH - INDENT));
    itertools::chain!(
        caption,
        [String::new()],
        boards,
        [board::key_line(&board::key(&stills, lang))]
    )
    .collect()
}

/// One frame for all the panels, if they show the same view. A bare board is cut down to its pieces.
fn action(stills: &[&Still]) -> Option<Bounds> {
    let view = stills.iter().map(|still| still.view).all_equal_value().ok()?;
    let extent = stills.iter().map(|still| still.extent()).reduce(Bounds::union)?;
    let is_bare =
        stills.iter().all(|still| view.cells().all(|pos| still.tile(pos) == Some(Tile::Floor)));
    let places =
        stills.iter().flat_map(|still| still.occupied()).filter(|&pos| extent.contains(pos));
    let pieces =
        places.map(Bounds::of).reduce(Bounds::union).filter(|_| is_bare && view.area() > 25);
    Some(pieces.map_or(extent, |pieces| pieces.grown(1).within(view.union(pieces))))
}

fn map(map: &FailureMap, lang: Lang) -> Vec<String> {
    let signs = [paint(BAD, "X"), paint(GOOD, "o"), paint(NOTICE, "%"), ".".to_owned()];
    let kind = |pos| map.spots.get(&pos).map_or(3, Spot::kind);
    let board = board::grid(map.axes, map.board, map.board, None, |pos| signs[kind(pos)].clone());
    let key = map.board.cells().map(kind).unique().sorted();
    let key = key
        .map(|kind| format!("{} {}", signs[kind], wording::MAP_KEY[kind].get(lang)))
        .collect_vec();
    let caption = wrap(&format!("{}:", wording::map_caption(map).get(lang)), WIDTH - INDENT);
    [caption, vec![String::new()], beside(&[board, key], 4)].concat()
}

/// One program's line in a table whose names are `name_width` wide.
pub(crate) fn row(judged: &Judged, name_width: usize, lang: Lang) -> String {
    let (verdict, gist) = match &judged.report {
        Ok(report) => (paint(style(report.verdict()), report.verdict()), wording::gist(report)),
        Err(why) => (paint(NOTICE, "--"), why.clone()),
    };
    let name = pad(&printable_line(&judged.file), name_width);
    format!("{}  {name}  {}\n", pad(&verdict, 3), printable_line(gist.get(lang)))
}

pub(crate) fn summary(programs: &[Judged], lang: Lang) -> String {
    let mut page = format!("\n{}\n", paint(STRONG, wording::tally(programs).get(lang)));
    let groups = wording::by_mistake(programs);
    if !groups.is_empty() {
        page += &format!("\n{}\n", paint(STRONG, wording::BY_MISTAKE.get(lang)));
    }
    for (mistake, members) in groups {
        page += &format!(
            "  {} {} {}\n",
            members.len(),
            mistake.title.get(lang),
            paint(DIM, format_args!("[{}]", mistake.id))
        );
        page += &indented(members.iter().map(|&at| printable_line(&programs[at].file)), 6);
    }
    if programs
        .iter()
        .any(|program| program.report.as_ref().is_ok_and(|report| !report.findings.is_empty()))
    {
        let more = Text::new(
            "For the counterexamples, check one file, or add --html report.html",
            "반례를 보려면 파일을 하나만 지정하거나 --html report.html 옵션을 붙이세요",
        );
        page += &format!("\n{}\n", paint(DIM, more.get(lang)));
    }
    page
}
