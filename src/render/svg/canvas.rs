//! A board with its axes, on which sprites are placed.

use std::collections::HashMap;

use itertools::Itertools;

use super::looks::{CELL, Look, label};
use super::sprites::{self, Sprite};
use crate::engine::{Figure, Ground};
use crate::grid::{Axes, Bounds, Die, Pos};
use crate::text::{Lang, Text};

/// Each look is drawn once, and used by reference.
pub(crate) struct Symbols {
    /// Sets these ids apart from those of other pictures on the page.
    pub prefix: String,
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
    pub fn place(&mut self, sprites: impl IntoIterator<Item = Sprite>, origin: Pos) -> String {
        let place = |(look, pos): Sprite| {
            let (number, from_origin) = (self.number(look), pos - origin);
            format!(
                r##"<use href="#{}{number}" x="{}" y="{}"/>"##,
                self.prefix,
                from_origin.col * CELL,
                from_origin.row * CELL
            )
        };
        sprites.into_iter().unique().sorted_by_key(|(look, _)| look.layer()).map(place).collect()
    }

    pub fn definitions(&self) -> String {
        let define = |(number, look): (usize, &Look)| {
            format!(r#"<g id="{}{number}">{}</g>"#, self.prefix, look.draw())
        };
        format!("<defs>{}</defs>", self.looks.iter().enumerate().map(define).join(""))
    }
}

pub(crate) struct Canvas {
    pub axes: Axes,
    pub ground: Ground,
    /// The cells of the board that are shown, and the area around them that pieces may use.
    pub view: Bounds,
    pub extent: Bounds,
}

/// Part of an SVG, with the rectangle that it covers: x, y, width and height.
pub(crate) struct Drawing {
    pub frame: [f32; 4],
    pub body: String,
}

impl Drawing {
    pub fn svg(&self, attributes: &str) -> String {
        let [x, y, width, height] = self.frame;
        format!(
            r#"<svg viewBox="{x:.0} {y:.0} {width:.0} {height:.0}" {attributes}>{}</svg>"#,
            self.body
        )
    }

    /// One sample for a key, in the middle of a cell.
    pub fn sample(look: Option<Look>) -> Self {
        let (x, y) = match look {
            Some(Look::Refused(_)) => (20.0, -20.0),
            Some(Look::Trail(_)) => (0.0, -20.0),
            Some(Look::Outline(_)) => {
                return Self {
                    frame: [-6.0, -6.0, 52.0, 52.0],
                    body: look.map(Look::draw).unwrap_or_default(),
                };
            }
            _ => (-20.0, -20.0),
        };
        let body = match look {
            Some(Look::Piece(Figure::SnakeBody, _)) => Look::Piece(Figure::SnakeBody, None).draw(),
            Some(look) => look.draw(),
            None => r#"<rect class="floor" x="-19" y="-19" width="38" height="38" rx="3"/>"#.into(),
        };
        Self { frame: [x, y, 40.0, 40.0], body }
    }

    /// The unfolded die, with `faces` placed on it.
    pub fn net(faces: &str, lang: Lang) -> Self {
        let name = |(pos, _, name): (Pos, u8, Text)| {
            label(
                name.get(lang),
                "soft",
                9.0,
                ((pos.col * CELL) as f32, (pos.row * CELL + 12) as f32),
            )
        };
        Self {
            frame: [-20.0, -20.0, 160.0, 120.0],
            body: faces.to_owned() + &sprites::net(Die::NUMBERED).map(name).concat(),
        }
    }
}

impl Canvas {
    pub fn origin(&self) -> Pos {
        Pos::new(self.view.top, self.view.left)
    }

    /// How much larger than usual text must be, for the board is shrunk to fit.
    pub fn zoom(&self) -> f32 {
        (self.extent.rows().max(self.extent.cols()) as f32 / 13.0).max(1.0)
    }

    pub fn centre(&self, pos: Pos) -> (f32, f32) {
        let from_origin = pos - self.origin();
        ((from_origin.col * CELL) as f32, (from_origin.row * CELL) as f32)
    }

    /// The ground and the axes, with `content` over them. `id` must be unique on the page.
    pub fn draw(&self, id: &str, content: &str, lang: Lang) -> Drawing {
        let (zoom, half) = (self.zoom(), CELL as f32 / 2.0);
        let (left, top) = self.centre(Pos::new(self.extent.top, self.extent.left));
        let (right, bottom) = self.centre(Pos::new(self.extent.bottom, self.extent.right));
        let (left, top, right, bottom) = (left - half, top - half, right + half, bottom + half);
        let (font, upwards) = (14.0 * zoom, self.axes.rows_grow_upwards());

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

        let numbers_x = left - font * (0.3 * row_digits + 0.4);
        let [numbers_y, title_y] = [0.8, 2.1]
            .map(|lines| if upwards { bottom + lines * font } else { top - lines * font });
        let mut body = self.ground(id);
        for (row, number) in rows.filter(|(_, number)| number % row_gap == 0) {
            body += &label(
                number,
                "soft",
                font,
                (numbers_x, self.centre(Pos::new(row, self.view.left)).1),
            );
        }
        for (col, _) in cols.filter(|(_, number)| number % col_gap == 0) {
            body += &label(
                self.axes.col_label(col),
                "soft",
                font,
                (self.centre(Pos::new(self.view.top, col)).0, numbers_y),
            );
        }
        let [row_title, col_title] = self.axes.row_and_column_titles();
        let (middle_x, middle_y) =
            ((self.view.cols() - 1) as f32 * half, (self.view.rows() - 1) as f32 * half);
        let title_x = numbers_x - font * (0.3 * row_digits + 1.2);
        body += &label(
            format_args!("{} →", col_title.get(lang)),
            "soft",
            font * 0.9,
            (middle_x, title_y),
        );
        body += &label(row_title.get(lang), "soft", font * 0.9, (title_x, middle_y - 0.6 * font));
        body += &label(
            if upwards { "↑" } else { "↓" },
            "soft",
            font * 0.9,
            (title_x, middle_y + 0.6 * font),
        );

        let (x, y) = (title_x - 1.1 * font, if upwards { top - 8.0 } else { title_y - 0.8 * font });
        let height = bottom - top + 8.0 + 2.9 * font;
        Drawing { frame: [x, y, right + 8.0 * zoom - x, height], body: body + content }
    }

    fn ground(&self, id: &str) -> String {
        let square = |class, x, y| {
            format!(r#"<rect class="{class}" x="{x}" y="{y}" width="38" height="38" rx="3"/>"#)
        };
        let (side, pattern) = match self.ground {
            Ground::Cells => (CELL, square("floor", 1, 1)),
            Ground::Points => {
                (CELL, r#"<path class="stroke thin s-line" d="M20 0V40M0 20H40"/>"#.into())
            }
            Ground::Chessboard => (
                2 * CELL,
                [("floor", 1, 1), ("shade", 41, 1), ("shade", 1, 41), ("floor", 41, 41)]
                    .map(|(c, x, y)| square(c, x, y))
                    .concat(),
            ),
        };
        let (width, height) = (self.view.cols() * CELL, self.view.rows() * CELL);
        format!(
            r##"<pattern id="{id}ground" x="-20" y="-20" width="{side}" height="{side}" patternUnits="userSpaceOnUse">{pattern}</pattern><rect x="-20" y="-20" width="{width}" height="{height}" fill="url(#{id}ground)"/>"##
        )
    }
}
