//! One finding, with more or less left out to fit a window.

use itertools::Itertools;

use super::own_run::OwnRun;
use super::{INDENT, ROOM, WIDTH, boards, listings};
use crate::judge::{Finding, Report};
use crate::render::Judged;
use crate::render::spread::Drawing;
use crate::render::terminal::layout::{
    DIM, STRONG, first_lines, indented, pad, paint, width, wrap,
};
use crate::render::terminal::{lines, spreads};
use crate::render::wording::{self, Card, Row};
use crate::render::wrapping::unpainted;
use crate::text::{Lang, printable, printable_line};

/// Where a finding has blank lines.
#[derive(Clone, Copy)]
enum Spacing {
    EveryPart,
    /// Between the counterexample, the boards and the advice.
    Groups,
    None,
}

/// What a finding shows.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    has_evidence: bool,
    spacing: Spacing,
    has_rule: bool,
    /// The judge's own picture, which may rest on inference.
    has_picture: bool,
    /// The program's own run on boards. Without them the wrong step is still told, since the reason
    /// for a line may speak of it.
    has_run: bool,
    /// What the signs on its boards stand for.
    has_key: bool,
    has_advice: bool,
    /// The most lines of the input, or none for the title alone.
    input: usize,
    /// The most lines of each output, of stderr and of a crash's trace.
    output: usize,
}

impl Layout {
    pub const VERBOSE: Self =
        Self { has_evidence: true, input: usize::MAX, output: 40, ..Self::FULL };
    const FULL: Self = Self {
        has_evidence: false,
        spacing: Spacing::EveryPart,
        has_rule: true,
        has_picture: true,
        has_run: true,
        has_key: true,
        has_advice: true,
        input: 24,
        output: 8,
    };
    const GROUPED: Self = Self { spacing: Spacing::Groups, output: 4, ..Self::FULL };
    const TIGHT: Self = Self { spacing: Spacing::None, has_rule: false, ..Self::GROUPED };
    const BARE: Self = Self { has_picture: false, output: 3, ..Self::TIGHT };
    const PLAIN: Self = Self { has_key: false, input: 12, output: 2, ..Self::BARE };
    /// From the fullest to the shortest. The pictures go before any of a short input does.
    pub const BRIEF: [Self; 13] = [
        Self::FULL,
        Self::GROUPED,
        Self { has_rule: false, ..Self::GROUPED },
        Self::TIGHT,
        Self { has_picture: false, ..Self::FULL },
        Self { has_picture: false, ..Self::GROUPED },
        Self::BARE,
        Self::PLAIN,
        Self { has_advice: false, ..Self::PLAIN },
        Self { has_run: false, ..Self::PLAIN },
        Self { has_run: false, has_advice: false, ..Self::PLAIN },
        Self { input: 4, has_run: false, has_advice: false, ..Self::PLAIN },
        Self { input: 0, ..Self::BARE },
    ];
}

impl Layout {
    /// A long input that must be cut anyway leaves its room to the explanation.
    fn lines_of(self, input: &str) -> usize {
        let is_cut = input.lines().count() > self.input.max(Self::PLAIN.input);
        if is_cut { self.input.min(5) } else { self.input }
    }
}

pub(super) struct Parts<'a> {
    number: usize,
    finding: &'a Finding,
    card: Card<'a>,
    log: String,
    /// The width of the program's path, which the log's lines of code begin with.
    path_width: usize,
    own_run: Option<OwnRun>,
    /// Its board beside the right one, where no piece or search was followed.
    own_board: Option<Vec<String>>,
    /// The lines of the source that it points at.
    excerpts: Vec<String>,
    lang: Lang,
}

impl<'a> Parts<'a> {
    pub fn new(judged: &Judged, report: &'a Report, at: usize, lang: Lang) -> Self {
        let finding = &report.findings[at];
        let source = report.source_of(finding);
        let excerpts =
            source.map(|source| lines::excerpts(finding, source, judged.shows_fix, lang));
        Self {
            number: at + 1,
            finding,
            card: wording::card(finding, report),
            log: printable(&wording::log(finding, report, lang)),
            path_width: source.map_or(0, |source| width(&source.path)),
            own_run: source.and_then(|source| OwnRun::of(finding, source, lang)),
            own_board: source
                .and_then(|it| Drawing::parting(finding, it))
                .map(|it| spreads::lines(&it, ROOM, lang)),
            excerpts: excerpts.unwrap_or_default(),
            lang,
        }
    }

    pub fn lay_out(&self, layout: Layout) -> String {
        let Self { finding, card, lang, .. } = self;
        if layout.input == 0 {
            return self.title();
        }
        let log = self.log.lines().flat_map(|line| fitted(line, self.path_width));

        let rows = itertools::chain!(
            card.rule.iter().filter(|_| layout.has_rule),
            card.advice.iter().filter(|_| layout.has_advice),
            card.evidence.iter().filter(|_| layout.has_evidence),
        );
        let map = card.map.iter().filter(|_| layout.has_evidence);
        let indent = |lines: Vec<String>| indented(lines, INDENT);
        let example = finding.has_example().then(|| {
            [
                listings::input(finding, layout.lines_of(&finding.input), *lang),
                indent(listings::outputs(finding, layout.output, *lang)),
            ]
        });
        let [input, outputs] = example.unwrap_or_default();
        let groups = [
            vec![
                self.title(),
                input,
                outputs,
                indent(first_lines(log, layout.output + 2, *lang)),
                indent(card.ending.iter().flat_map(|it| wrap(it.get(*lang), ROOM)).collect()),
                indent(listings::stderr(finding, layout.output, *lang)),
            ],
            vec![indent(self.boards(layout)), indent(self.excerpts.clone())],
            vec![
                indent(self.rows(&rows.collect_vec())),
                indent(map.flat_map(|(caption, map)| boards::map(caption, map, *lang)).collect()),
            ],
        ];
        let (within, between) = match layout.spacing {
            Spacing::EveryPart => ("\n", "\n"),
            Spacing::Groups => ("", "\n"),
            Spacing::None => ("", ""),
        };
        let groups = groups.map(|parts| parts.iter().filter(|part| !part.is_empty()).join(within));
        groups.iter().filter(|group| !group.is_empty()).join(between)
    }

    fn boards(&self, layout: Layout) -> Vec<String> {
        match (&self.own_run, &self.own_board, self.card.picture) {
            (Some(run), ..) if layout.has_run => run.lines(layout.has_key),
            (Some(run), ..) => run.step.clone(),
            (None, Some(board), _) if layout.has_run => board.clone(),
            (None, None, Some(picture)) if layout.has_picture => {
                boards::picture(picture, self.lang)
            }
            _ => Vec::new(),
        }
    }

    fn title(&self) -> String {
        let Card { title, ids, detail, .. } = &self.card;
        let title = wrap(&printable_line(title.get(self.lang)), ROOM);
        let mut lines = title.iter().map(|line| paint(STRONG, line)).collect_vec();
        if let Some(last) = lines.last_mut().filter(|_| !ids.is_empty()) {
            let tag = paint(DIM, format_args!("[{}]", ids.join(", ")));
            match width(last) + 1 + width(&tag) <= ROOM {
                true => last.extend([" ", &tag]),
                false => lines.push(tag),
            }
        }
        lines.extend(detail.iter().flat_map(|detail| wrap(detail.get(self.lang), ROOM)));
        let number = paint(STRONG, format_args!("{}.", self.number));
        pad(&number, INDENT) + &indented(lines, INDENT)[INDENT..]
    }

    fn rows(&self, rows: &[&Row]) -> Vec<String> {
        let lang = self.lang;
        let margin = rows.iter().map(|(label, _)| width(label.get(lang)) + 2).max().unwrap_or(0);
        let row = |(label, body): &&Row| {
            let lines = wrap(body.get(lang), WIDTH - INDENT - margin).into_iter().enumerate();
            let label = paint(STRONG, label.get(lang));
            lines.map(move |(at, line)| pad(if at == 0 { &label } else { "" }, margin) + &line)
        };
        rows.iter().flat_map(row).collect()
    }
}

/// A finding's boards, and the lines that it points at, as plain text for a fixed-width font.
pub(crate) fn drawings(judged: &Judged, report: &Report, at: usize, lang: Lang) -> [String; 2] {
    let parts = Parts::new(judged, report, at, lang);
    [parts.boards(Layout::FULL), parts.excerpts].map(|lines| unpainted(&lines.join("\n")).collect())
}

/// A line of a crash's log. Code is indented, and is cut where a message would be wrapped,
/// but never within its place.
fn fitted(line: &str, path_width: usize) -> Vec<String> {
    let room = ROOM.max(path_width + ROOM / 2);
    if line.starts_with(' ') { vec![listings::shortened(line, room)] } else { wrap(line, ROOM) }
}
