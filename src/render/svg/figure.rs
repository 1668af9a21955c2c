//! A whole run in one figure, with no script and nothing from outside.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Drawing, Symbols};
use super::looks::{Look, label};
use super::sprites::{self, Sprite};
use super::style;
use crate::engine::{AnyProblem, Figure, Frame, Mark, Piece, Recording};
use crate::grid::Pos;
use crate::render::legend;
use crate::render::markup::escape;
use crate::render::terminal::wrap;
use crate::text::{Lang, Text, text};

const MARGIN: f32 = 24.0;
const LINE: f32 = 21.0;
/// The width of one terminal cell's worth of text, generously.
const LETTER: f32 = 7.6;
const LARGEST_BOARD: f32 = 640.0;
/// With more than these, step numbers and refused moves would bury the path.
const MOST_NUMBERED: usize = 40;
const MOST_REFUSALS: usize = 8;

pub(crate) fn figure(problem: &dyn AnyProblem, recording: &Recording, lang: Lang) -> String {
    let last = recording.frames.len() - 1;
    let (first_step, last_step, total) =
        (recording.frames[0].step + 1, recording.frames[last].step, recording.total_steps);
    let scene = &recording.frames[last].scene;
    let (board, looks) = board(recording, lang);
    let scale = (LARGEST_BOARD / board.frame[2].max(board.frame[3])).min(1.3);
    let (board_width, board_height) = (board.frame[2] * scale, board.frame[3] * scale);

    let top = MARGIN + 1.8 * LINE;
    let mut side = Column::new(MARGIN + board_width + MARGIN, top);
    for (look, name) in sprites::key(looks) {
        side.body += &Drawing::sample(Some(look)).svg(&side.place(22.0, 22.0));
        side.text(30.0, "ink", name.get(lang));
        side.y += 5.0;
    }
    side.y += LINE / 2.0;
    for (name, by) in problem.legend() {
        side.body += &label(name, "ink bold", 13.0, (side.x + 11.0, side.y + 11.0));
        side.text(
            if name.is_empty() { 0.0 } else { 30.0 },
            "soft",
            scene.axes.describe(by).get(lang),
        );
    }
    if let Some(die) = sprites::die_of(scene) {
        let mut symbols = Symbols::new("face");
        let faces = symbols.place(
            sprites::net(die).map(|(pos, digit, _)| (Look::Face(digit), pos)),
            Pos::default(),
        );
        side.y += LINE / 2.0;
        side.body +=
            &Drawing::net(&(symbols.definitions() + &faces), lang).svg(&side.place(160.0, 120.0));
        side.y += 120.0;
    }

    let width = side.right + MARGIN;
    let mut foot = Column::new(MARGIN, side.y.max(top + board_height) + LINE / 2.0);
    let mut captions = legend::captions(scene);
    if last_step == total {
        captions.push(legend::answer(&recording.answer));
    }
    for line in captions
        .iter()
        .flat_map(|caption| wrap(caption.get(lang), ((width - 2.0 * MARGIN) / LETTER) as usize))
    {
        foot.text(0.0, "ink", &line);
    }
    let height = foot.y + MARGIN / 2.0;
    let steps = match (first_step, last_step) == (1, total) {
        true => Text::new("the whole run", "전체 진행"),
        false => text!(
            "steps {first_step} to {last_step} of {total}",
            "전체 {total}단계 중 {first_step}~{last_step}단계"
        ),
    };
    let title = Text::join(&[legend::problem_name(problem), steps], ": ");
    let title = escape(title.get(lang));
    let board = board.svg(&format!(
        r#"x="{MARGIN}" y="{top:.0}" width="{board_width:.0}" height="{board_height:.0}""#
    ));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width:.0} {height:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" role=\"img\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n<rect class=\"paper\" width=\"100%\" height=\"100%\" rx=\"10\"/>\n\
         <text class=\"ink bold\" font-size=\"17\" x=\"{MARGIN}\" y=\"{}\">{title}</text>\n{board}\n{}\n{}\n</svg>\n",
        style::light(),
        MARGIN + 14.0,
        side.body,
        foot.body,
    )
}

/// The last frame, with where the pieces began and the path between.
fn board(recording: &Recording, lang: Lang) -> (Drawing, Vec<Look>) {
    let end = recording.still(recording.frames.len() - 1);
    let lap_start =
        recording.frames.iter().position(|frame| frame.scene.lap == end.scene.lap).unwrap_or(0);
    let lap = &recording.frames[lap_start..];
    let marks =
        |frame: &Frame| frame.narration.marks.iter().map(|&mark| (mark, frame.step)).collect_vec();
    let marks = lap[1..].iter().flat_map(marks).collect_vec();
    let (moves, others): (Vec<_>, Vec<_>) =
        marks.into_iter().partition(|(mark, _)| matches!(mark, Mark::Moved { .. }));
    let mut refusals =
        others.into_iter().filter(|(mark, _)| matches!(mark, Mark::Refused { .. })).collect_vec();
    if refusals.iter().map(|(mark, _)| mark).unique().count() > MOST_REFUSALS
        || refusals.iter().any(|(mark, _)| is_onto_path(*mark, &moves))
    {
        refusals
            .retain(|(mark, step)| *step == lap[lap.len() - 1].step && end.marks.contains(mark));
    }

    let canvas = Canvas {
        axes: end.scene.axes,
        ground: end.scene.ground,
        view: end.view,
        extent: sprites::extent(recording),
    };
    let has_left = |piece: &&Piece| end.scene.pieces.iter().all(|now| now.pos != piece.pos);
    let ghosts = lap[0]
        .scene
        .pieces
        .iter()
        .filter(has_left)
        .filter(|piece| piece.figure != Figure::SnakeBody);
    let ghosts = ghosts
        .filter(|piece| end.view.contains(piece.pos))
        .map(|piece| (Look::Ghost(piece.figure, piece.heading), piece.pos));
    let marks = [moves, refusals].concat();
    let path = marks.iter().map(|&(mark, _)| sprites::mark(mark));
    let all: Vec<Sprite> =
        sprites::still(&end, canvas.extent).into_iter().chain(ghosts).chain(path).collect();
    let mut symbols = Symbols::new("s");
    let mut content = symbols.place(all, canvas.origin());
    if marks.len() <= MOST_NUMBERED && canvas.zoom() < 1.3 {
        content += &step_numbers(&canvas, &marks);
    }
    (canvas.draw("s", &(symbols.definitions() + &content), lang), symbols.looks)
}

/// A cross on a cell that the path runs through would say that it was never entered.
fn is_onto_path(refusal: Mark, moves: &[(Mark, u64)]) -> bool {
    let Mark::Refused { to: target, .. } = refusal else { return false };
    moves.iter().any(
        |&(mark, _)| matches!(mark, Mark::Moved { from, to } if from == target || to == target),
    )
}

/// Numbers stand to the right of their move, so that a way back has its own place.
fn step_numbers(canvas: &Canvas, marks: &[(Mark, u64)]) -> String {
    let steps = marks.iter().copied().into_group_map();
    let number = |&mark: &Mark| {
        let (Mark::Moved { from, to } | Mark::Refused { from, to }) = mark else { return None };
        let ((x0, y0), (x1, y1)) = (canvas.centre(from), canvas.centre(to));
        let aside = 10.0 / (x1 - x0).hypot(y1 - y0).max(1.0);
        let (class, at) = match mark {
            Mark::Refused { .. } => ("bad bold halo", (x1, y1 + 13.0)),
            _ => (
                "accent bold halo",
                (x0.midpoint(x1) - (y1 - y0) * aside, y0.midpoint(y1) + (x1 - x0) * aside),
            ),
        };
        let more = if steps[&mark].len() > 2 { "…" } else { "" };
        Some(label(steps[&mark].iter().take(2).join(",") + more, class, 10.0, at))
    };
    marks.iter().map(|(mark, _)| mark).unique().filter_map(number).collect()
}

/// Lines of text, one under another.
struct Column {
    x: f32,
    y: f32,
    right: f32,
    body: String,
}

impl Column {
    fn new(x: f32, y: f32) -> Self {
        Self { x, y, right: x + 160.0, body: String::new() }
    }

    fn place(&self, width: f32, height: f32) -> String {
        format!(r#"x="{:.0}" y="{:.0}" width="{width}" height="{height}""#, self.x, self.y)
    }

    fn text(&mut self, indent: f32, class: &str, words: &str) {
        let (x, y) = (self.x + indent, self.y + 15.5);
        self.body += &format!(
            r#"<text class="{class}" font-size="13" x="{x:.0}" y="{y:.0}">{}</text>"#,
            escape(words)
        );
        self.right = self.right.max(x + words.width() as f32 * LETTER);
        self.y += LINE;
    }
}
