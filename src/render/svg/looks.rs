//! How each thing is drawn, in a cell 40 units wide whose centre is the origin.

use crate::engine::{Figure, Tile};
use crate::grid::{Heading, Offset};

pub(crate) const CELL: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    Tile(Tile),
    Scored,
    /// A rectangle from this point, this far down and right.
    Outline(Offset),
    /// A move from this cell.
    Trail(Offset),
    Refused(Offset),
    /// Where a piece began.
    Ghost(Figure, Option<Heading>),
    Piece(Figure, Option<Heading>),
    /// A stone with another piece on top of it.
    Covered,
    /// A piece in a pile, counted from the bottom.
    Layer {
        number: usize,
        heading: Option<Heading>,
        level: usize,
        height: usize,
    },
    /// A die's body with its top face, one of its sides, and a face of the unfolded die.
    DieTop(u8, Option<Heading>),
    DieSide(Heading, u8),
    Face(u8),
    /// Makes the moving piece easy to find on a large board. The radius is in cells.
    Beacon(i32),
    /// A cell of a failure map: failed, passed, or both.
    Result(usize),
}

impl Look {
    pub const LAYERS: usize = 6;
    /// The layer whose sprites glide from cell to cell.
    pub const PIECES: usize = 4;

    /// Higher layers are drawn over lower ones.
    pub fn layer(self) -> usize {
        match self {
            Self::Tile(_) | Self::Result(_) | Self::Face(_) => 0,
            Self::Scored | Self::Outline(_) => 1,
            Self::Trail(_) => 2,
            Self::Ghost(..)
            | Self::Beacon(_)
            | Self::Piece(Figure::SnakeBody | Figure::Stone | Figure::Landing, _) => 3,
            Self::Piece(..) | Self::Layer { .. } | Self::DieTop(..) => Self::PIECES,
            Self::DieSide(..) | Self::Refused(_) | Self::Covered => 5,
        }
    }

    pub fn draw(self) -> String {
        match self {
            Self::Tile(tile) => self::tile(tile),
            Self::Scored => r#"<rect class="stroke thick s-warn" x="-17.5" y="-17.5" width="35" height="35" rx="4"/>"#.into(),
            Self::Outline(Offset { row, col }) => {
                let shape = format!(r#"d="M0 0h{}v{}H0z""#, col * CELL, row * CELL);
                format!(r#"<path class="warn-wash" opacity=".7" {shape}/><path class="stroke dashed s-warn" {shape}/>"#)
            }
            Self::Trail(by) => along(by, |length| {
                format!(r#"<path class="stroke s-path" d="M0 0H{length}M{:.0} -4l5 4l-5 4"/>"#, length / 2.0)
            }),
            Self::Refused(by) => refused(by),
            Self::Ghost(figure, heading) => format!(r#"<g class="ghost">{}</g>"#, piece(figure, heading)),
            Self::Piece(figure, heading) => piece(figure, heading),
            Self::Covered => format!(r#"<g transform="translate(10 10) scale(.7)">{}</g>"#, piece(Figure::Stone, None)),
            Self::Layer { number, heading, level, height } => layer(number, heading, level, height),
            Self::DieTop(top, heading) => format!(
                r#"{}<rect class="accent" x="-18" y="-18" width="36" height="36" rx="7"/><rect class="paper" x="-8" y="-8" width="16" height="16" rx="3"/>{}"#,
                heading.map_or(String::new(), |heading| turned(heading, r#"<path class="accent" d="M-7 -17L0 -26L7 -17z"/>"#)),
                label(top, "ink bold", 14.0, (0.0, 0.0)),
            ),
            Self::DieSide(side, digit) => {
                let Offset { row, col } = side.offset();
                label(digit, "on-accent", 9.0, (13.0 * col as f32, 13.0 * row as f32))
            }
            Self::Face(digit) => square("floor") + &label(digit, "ink bold", 20.0, (0.0, -4.0)),
            Self::Beacon(radius) => format!(r#"<circle class="stroke s-accent" style="stroke-width:{}" r="{}"/>"#, 4 * radius, radius * CELL),
            Self::Result(0) => square("bad") + r#"<path class="stroke thick s-paper" d="M-8 -8L8 8M8 -8L-8 8"/>"#,
            Self::Result(1) => square("good-wash") + r#"<path class="stroke thick s-good" d="M-8 1L-2 7L9 -7"/>"#,
            Self::Result(_) => square("warn-wash") + r#"<circle class="stroke s-warn" r="9"/><path class="warn" d="M0 -9a9 9 0 0 0 0 18z"/>"#,
        }
    }
}

fn square(class: &str) -> String {
    format!(r#"<rect class="{class}" x="-19" y="-19" width="38" height="38" rx="3"/>"#)
}

/// Text centred on a point. Not every viewer knows `dominant-baseline`.
pub(super) fn label(
    text: impl std::fmt::Display,
    class: &str,
    size: f32,
    (x, y): (f32, f32),
) -> String {
    format!(
        r#"<text class="mid {class}" font-size="{size:.0}" x="{x:.0}" y="{:.1}">{text}</text>"#,
        y + 0.36 * size
    )
}

/// Turns a drawing that points north.
fn turned(heading: Heading, drawing: &str) -> String {
    format!(r#"<g transform="rotate({})">{drawing}</g>"#, 90 * heading as i32)
}

/// Turns a drawing that runs east, and is given its length, to run along a move.
fn along(by: Offset, drawing: impl Fn(f32) -> String) -> String {
    let (x, y) = ((by.col * CELL) as f32, (by.row * CELL) as f32);
    format!(
        r#"<g transform="rotate({:.1})">{}</g>"#,
        y.atan2(x).to_degrees(),
        drawing(x.hypot(y).round())
    )
}

fn refused(by: Offset) -> String {
    let arrow = along(by, |length| {
        format!(
            r#"<path class="stroke s-bad" stroke-dasharray="2 4" d="M17 0H{:.0}"/>"#,
            length - 11.0
        )
    });
    format!(
        r#"{arrow}<g transform="translate({} {})"><rect class="stroke dashed s-bad" x="-17" y="-17" width="34" height="34" rx="5"/><path class="stroke s-paper" style="stroke-width:6" d="M-6 -6L6 6M6 -6L-6 6"/><path class="stroke thick s-bad" d="M-6 -6L6 6M6 -6L-6 6"/></g>"#,
        by.col * CELL,
        by.row * CELL,
    )
}

fn tile(tile: Tile) -> String {
    match tile {
        Tile::Floor => String::new(),
        Tile::Sea => square("sea") + r#"<path class="stroke s-wave" d="M-10 1q5 -6 10 0t10 0"/>"#,
        Tile::Visited => square("good-wash") + r#"<circle class="good" r="4"/>"#,
        Tile::Apple => r#"<path class="bad" d="M0 -6c9 -6 15 3 10 12q-4 8 -10 5q-6 3 -10 -5c-5 -9 1 -18 10 -12z"/><path class="stroke s-good" d="M0 -6q0 -6 5 -8"/>"#.into(),
        Tile::Red => square("bad-wash") + r#"<path class="stroke s-bad" d="M-4 8V-8l-4 4M4 -8V8l4 -4"/>"#,
        Tile::Blue => square("sea") + r#"<path class="stroke s-wave" d="M-17 -3L-3 -17M-17 17L17 -17M3 17L17 3"/>"#,
        // In a corner, where the path does not cross it.
        Tile::Digit(0) => label(0, "soft", 13.0, (-10.0, -9.0)),
        Tile::Digit(digit) => label(digit, "ink bold", 15.0, (-10.0, -9.0)),
    }
}

const DISC: &str = r#"<circle class="accent s-paper" stroke-width="1.5" r="15"/>"#;

fn piece(figure: Figure, heading: Option<Heading>) -> String {
    let facing = |drawing: &str| turned(heading.unwrap_or(Heading::North), drawing);
    let nose = || facing(r#"<path class="accent" d="M-8 -9L0 -20L8 -9z"/>"#);
    match figure {
        Figure::King => format!(r#"{DISC}<path class="on-accent" d="M-8 7L-10 -5L-4 -1L0 -9L4 -1L10 -5L8 7z"/>"#),
        Figure::Knight => format!(r#"{DISC}<path class="on-accent" d="M-6 9q0 -6 5 -9l-6 2l-3 -3l8 -7l1 -3l3 3q7 3 6 17z"/>"#),
        Figure::Stone => r#"<path class="stone s-paper" stroke-width="1.5" d="M-13 5L-10 -7L-1 -12L10 -8L13 4L7 11L-7 11z"/>"#.into(),
        Figure::Landing => r#"<circle class="good-wash s-good" stroke-width="2" r="12"/><path class="stroke s-good" d="M-5 1L-1 5L6 -4"/>"#.into(),
        Figure::Walker if heading.is_none() => format!(r#"{DISC}<circle class="on-accent" cy="-5" r="4"/><path class="on-accent" d="M-7 9a7 8 0 0 1 14 0z"/>"#),
        Figure::Walker => DISC.to_owned() + &facing(r#"<path class="on-accent" d="M0 -10L8 8L0 3L-8 8z"/>"#),
        Figure::Turtle => facing(
            r#"<path class="stroke s-good" style="stroke-width:5" d="M-10 -7L10 10M10 -7L-10 10"/><circle class="good" cy="-14" r="5"/><ellipse class="good-wash s-good" stroke-width="2" cy="1" rx="9" ry="11"/><path class="good" d="M0 -5L4 4H-4z"/>"#,
        ),
        Figure::SnakeHead => facing(
            r#"<path class="good" d="M-13 4q0 -22 13 -22t13 22q0 10 -13 10t-13 -10z"/><circle class="paper" cx="-5" cy="-6" r="2.5"/><circle class="paper" cx="5" cy="-6" r="2.5"/>"#,
        ),
        Figure::SnakeBody => facing(r#"<path class="stroke s-good" style="stroke-width:19" d="M0 0V-40"/><circle class="good-wash" r="3"/><circle class="good-wash" cy="-40" r="3"/>"#),
        Figure::Die(die) => Look::DieTop(die.top, heading).draw(),
        Figure::Robot(number) => nose() + r#"<rect class="accent" x="-12" y="-12" width="24" height="24" rx="5"/>"# + &number_on(number),
        Figure::Token(number) => nose() + r#"<circle class="accent" r="13"/>"# + &number_on(number),
    }
}

fn number_on(number: usize) -> String {
    label(number, "on-accent bold", if number < 100 { 15.0 } else { 11.0 }, (0.0, 0.0))
}

/// A pile is seen from the side, as a stack of slabs.
fn layer(number: usize, heading: Option<Heading>, level: usize, height: usize) -> String {
    let thickness = (36.0 / height as f32).min(15.0);
    let middle = thickness * ((height as f32 - 1.0) / 2.0 - level as f32);
    let arrow = heading.map_or(String::new(), |heading| {
        turned(heading, r#"<path class="on-accent" d="M0 -4L4 3H-4z"/>"#)
    });
    format!(
        r#"<rect class="accent s-paper" stroke-width="1" x="-15" y="{:.1}" width="30" height="{thickness:.1}" rx="3"/>{}<g transform="translate(7 {middle:.1}) scale({:.2})">{arrow}</g>"#,
        middle - thickness / 2.0,
        label(number, "on-accent bold", thickness * 0.85, (-5.0, middle)),
        thickness / 13.0,
    )
}
