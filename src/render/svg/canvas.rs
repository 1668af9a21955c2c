//! A board with its edges and axes, on which sprites are placed.

use std::collections::HashMap;

use itertools::Itertools;
use maud::{Markup, html};

use super::looks::{CELL, Look, label, path, short, square};
use super::sprites::{self, Sprite};
use crate::engine::{Body, Ground, Still};
use crate::grid::{Axes, Bounds, Die, Heading, Pos};
use crate::text::Lang;

const HALF: f32 = CELL as f32 / 2.0;

/// Each look is drawn once, and used by reference.
pub(crate) struct Symbols {
    /// Sets these ids apart from those of other pictures on the page.
    prefix: String,
    pub looks: Vec<Look>,
    numbers: HashMap<Look, usize>,
}

impl Symbols {
    pub fn new(prefix: impl Into<String>) -> Self {
        Self { prefix: prefix.into(), looks: Vec::new(), numbers: HashMap::new() }
    }

    pub fn number(&mut self, look: Look) -> usize {
        *self.numbers.entry(look).or_insert_with(|| {
            self.looks.push(look);
            self.looks.len() - 1
        })
    }

    /// Places sprites in their layers. `origin` is the cell at (0, 0).
    pub fn place(&mut self, sprites: impl IntoIterator<Item = Sprite>, origin: Pos) -> Markup {
        html! { @for (look, pos) in sprites.into_iter().unique().sorted_by_key(|(look, _)| look.layer()) {
            @let (number, by) = (self.number(look), pos - origin);
            use href={ "#" (self.prefix) (number) } x=(by.col * CELL) y=(by.row * CELL) {}
        } }
    }

    /// Whatever stands on a cell is drawn at `piece_size` times its usual size.
    pub fn definitions(&self, piece_size: f32) -> Markup {
        let scale = |look: &Look| {
            (look.stands() && piece_size != 1.0).then(|| format!("scale({piece_size:.2})"))
        };
        html! { defs { @for (number, look) in self.looks.iter().enumerate() {
            g id={ (self.prefix) (number) } transform=[scale(look)] { (look.draw()) }
        } } }
    }
}

/// Part of an SVG, with the rectangle that it covers: x, y, width and height.
pub(crate) struct Drawing {
    pub frame: [f32; 4],
    pub body: Markup,
}

impl Drawing {
    pub fn view_box(&self) -> String {
        self.frame.map(short).iter().join(" ")
    }

    /// Fitted into a rectangle of another drawing.
    pub fn at(&self, place: [f32; 4]) -> Markup {
        let [x, y, width, height] = place.map(short);
        html! { svg viewBox=(self.view_box()) x=(x) y=(y) width=(width) height=(height) { (self.body) } }
    }

    /// One sample for a key, in the middle of a cell. `None` stands for a bare cell.
    pub fn sample(look: Option<Look>) -> Self {
        let (look, frame) = match look {
            Some(Look::Refused(_)) => (look, [20.0, -20.0, 40.0, 40.0]),
            Some(Look::Trail(_)) => (look, [0.0, -20.0, 40.0, 40.0]),
            Some(Look::Outline(_)) => (look, [-6.0, -6.0, 52.0, 52.0]),
            Some(Look::Piece(figure, _)) if figure.kind().body == Body::Link => {
                (Some(Look::Piece(figure, Some(Heading::East))), [-20.0, -20.0, 40.0, 40.0])
            }
            _ => (look, [-20.0, -20.0, 40.0, 40.0]),
        };
        Self { frame, body: look.map_or_else(|| square("floor"), Look::draw) }
    }

    /// The unfolded die, with `faces` placed on it.
    pub fn net(faces: Markup, lang: Lang) -> Self {
        let body = html! {
            (faces)
            @for (pos, _, name) in sprites::net(Die::NUMBERED) {
                (label(name.get(lang), "soft", 9.0, ((pos.col * CELL) as f32, (pos.row * CELL + 12) as f32)))
            }
        };
        Self { frame: [-20.0, -20.0, 160.0, 120.0], body }
    }
}

pub(crate) struct Canvas {
    pub axes: Axes,
    pub ground: Ground,
    pub board: Bounds,
    /// The cells of the board that are shown, and the area around them that pieces may use.
    pub view: Bounds,
    pub extent: Bounds,
    /// How much larger than usual text must be, for the board is shrunk to fit.
    pub zoom: f32,
}

impl Canvas {
    pub fn of(still: &Still, extent: Bounds) -> Self {
        let (scene, view) = (&still.scene, still.view);
        let zoom = (extent.rows().max(extent.cols()) as f32 / 13.0).max(1.0);
        Self { axes: scene.axes, ground: scene.ground, board: scene.bounds, view, extent, zoom }
    }

    pub fn origin(&self) -> Pos {
        Pos::new(self.view.top, self.view.left)
    }

    pub fn centre(&self, pos: Pos) -> (f32, f32) {
        let by = pos - self.origin();
        (by.col as f32 * CELL as f32, by.row as f32 * CELL as f32)
    }

    /// The left, top, right and bottom of these cells.
    pub fn sides(&self, cells: Bounds) -> [f32; 4] {
        let (left, top) = self.centre(Pos::new(cells.top, cells.left));
        let (right, bottom) = self.centre(Pos::new(cells.bottom, cells.right));
        [left - HALF, top - HALF, right + HALF, bottom + HALF]
    }

    pub fn is_cut(&self) -> bool {
        self.ground != Ground::Points && self.view.union(self.board) != self.view
    }

    /// The ground and the axes, with `content` over them. `id` must be unique on the page.
    pub fn draw(&self, id: &str, content: Markup, lang: Lang) -> Drawing {
        let [left, top, right, bottom] = self.sides(self.extent);
        let (zoom, font, upwards) = (self.zoom, 14.0 * self.zoom, self.axes.rows_grow_upwards());

        let rows = (self.view.top..=self.view.bottom).map(|row| (row, self.axes.row_number(row)));
        let cols = (self.view.left..=self.view.right).map(|col| (col, self.axes.col_number(col)));
        let digits = |numbers: &mut dyn Iterator<Item = (i32, i64)>| {
            numbers.map(|(_, n)| n.to_string().len()).max().unwrap_or(1) as f32
        };
        let every = |cells: f32| {
            [1, 2, 5, 10, 20, 50, 100].into_iter().find(|&n| n as f32 >= cells).unwrap_or(200)
        };
        let (row_digits, col_digits) = (digits(&mut rows.clone()), digits(&mut cols.clone()));
        let (row_gap, col_gap) = (every(zoom * 0.6), every(zoom * (0.25 * col_digits + 0.25)));

        let numbers_x = left - font * (0.3 * row_digits + 0.7);
        let [numbers_y, title_y] = [1.0, 2.2]
            .map(|lines| if upwards { bottom + lines * font } else { top - lines * font });
        let title_x = numbers_x - font * (0.3 * row_digits + 1.2);
        let [row_title, col_title] = self.axes.row_and_column_titles();
        let middle = |cells: i32| (cells - 1) as f32 * HALF;
        let (middle_x, middle_y) = (middle(self.view.cols()), middle(self.view.rows()));
        let body = html! {
            (self.ground(id))
            @for (row, number) in rows.filter(|(_, number)| number % row_gap == 0) {
                (label(number, "soft", font, (numbers_x, self.centre(Pos::new(row, self.view.left)).1)))
            }
            @for (col, _) in cols.filter(|(_, number)| number % col_gap == 0) {
                (label(self.axes.col_label(col), "soft", font, (self.centre(Pos::new(self.view.top, col)).0, numbers_y)))
            }
            (label(format!("{} →", col_title.get(lang)), "soft", font * 0.9, (middle_x, title_y)))
            (label(row_title.get(lang), "soft", font * 0.9, (title_x, middle_y - 0.6 * font)))
            (label(if upwards { "↑" } else { "↓" }, "soft", font * 0.9, (title_x, middle_y + 0.6 * font)))
            (content)
        };
        let (x, margin) = (title_x - 1.1 * font, 12.0 * zoom);
        let y = if upwards { top - margin } else { title_y - 0.8 * font };
        Drawing { frame: [x, y, right + margin - x, bottom - top + margin + 3.0 * font], body }
    }

    /// The cells, and their edges: a wall where the board ends, a tear where only the view does.
    pub fn ground(&self, id: &str) -> Markup {
        let cell = |class, x: i32, y: i32| html! { rect class=(class) x=(x) y=(y) width="38" height="38" rx="3" {} };
        let side = if self.ground == Ground::Chessboard { 2 * CELL } else { CELL };
        html! {
            pattern id={ (id) "ground" } x="-20" y="-20" width=(side) height=(side) patternUnits="userSpaceOnUse" {
                @match self.ground {
                    Ground::Cells => (cell("floor", 1, 1)),
                    Ground::Points => (path("stroke thin s-line", "M20 0V40M0 20H40")),
                    Ground::Chessboard => {
                        (cell("floor", 1, 1)) (cell("shade", 41, 1)) (cell("shade", 1, 41)) (cell("floor", 41, 41))
                    },
                }
            }
            rect x="-20" y="-20" width=(self.view.cols() * CELL) height=(self.view.rows() * CELL) fill={ "url(#" (id) "ground)" } {}
            @if self.ground != Ground::Points {
                @for side in Heading::ALL { (self.edge(side)) }
            }
        }
    }

    fn edge(&self, side: Heading) -> Markup {
        let [left, top, right, bottom] = self.sides(self.view);
        let (corner, (x, y), cells) = match side {
            Heading::North => (self.origin(), (left, top), self.view.cols()),
            Heading::East => {
                (Pos::new(self.view.top, self.view.right), (right, top), self.view.rows())
            }
            Heading::South => {
                (Pos::new(self.view.bottom, self.view.right), (right, bottom), self.view.cols())
            }
            Heading::West => (self.origin(), (left, bottom), self.view.rows()),
        };
        // Drawn as the top edge, and turned clockwise into place.
        html! { g transform={ "translate(" (x) " " (y) ") rotate(" (90 * side as i32) ")" } {
            @if self.board.overshoot(side, corner) < 0 {
                (path("cut stroke thin s-soft", &format!("M0 0{}", "l5 -6l5 6".repeat(4 * cells as usize))))
            } @else {
                (path("wall stroke s-soft", &format!("M-1 -1H{}", cells * CELL + 1)))
            }
        } }
    }
}
