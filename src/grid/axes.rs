//! How a problem numbers its cells.

use std::fmt::Write;

use super::{Offset, Pos};
use crate::text::{Text, text};

/// How a cell's two numbers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `B7`: a column letter, counted from this one, then the row.
    Letters(char),
    /// `(row, column)`.
    RowCol,
    /// `(x, y)`, where x is the column.
    XY,
}

/// A problem's own names for cells.
///
/// ```
/// use gridstep::{Pos, king, knight, traveler};
///
/// let top_left = Pos::new(0, 0);
/// assert_eq!(king::AXES.name(top_left), "A8");
/// assert_eq!(knight::AXES.name(top_left), "a1");
/// assert_eq!(traveler::AXES.name(top_left), "(1, 1)");
/// assert_eq!(king::AXES.square("a8"), Some(top_left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    pub(crate) notation: Notation,
    /// The number of the first row and column: 0 or 1.
    first: i32,
    /// Where row numbers grow upwards: the row that has the first number.
    bottom_row: Option<i32>,
}

impl Axes {
    pub(crate) const fn downwards(notation: Notation, first: i32) -> Self {
        Self { notation, first, bottom_row: None }
    }

    pub(crate) const fn upwards(notation: Notation, first: i32, bottom_row: i32) -> Self {
        Self { notation, first, bottom_row: Some(bottom_row) }
    }

    /// The cell as the problem's statement writes it.
    pub fn name(self, pos: Pos) -> String {
        let mut name = String::new();
        self.write_name(pos, &mut name);
        name
    }

    pub(crate) fn write_name(self, pos: Pos, name: &mut String) {
        let [first, second] = self.numbers(pos);
        // Writing to a string cannot fail.
        let _ = match self.letter(pos.col) {
            Some(letter) => write!(name, "{letter}{first}"),
            None => write!(name, "({first}, {second})"),
        };
    }

    /// The cell that a name such as `B7` stands for, in either letter case, on the board or off it.
    /// `None` where the problem does not use such names.
    pub fn square(self, name: &str) -> Option<Pos> {
        let Notation::Letters(first_letter) = self.notation else { return None };
        let letter = name.chars().next().filter(char::is_ascii)?.to_ascii_uppercase();
        let row: i8 = name[1..].parse().ok()?;
        let col = letter as i32 - first_letter.to_ascii_uppercase() as i32;
        Some(self.at(row.into(), col + self.first))
    }

    /// The cell with these numbers.
    pub(crate) fn at(self, row: i32, col: i32) -> Pos {
        let (row, col) = (row - self.first, col - self.first);
        Pos::new(self.bottom_row.map_or(row, |bottom| bottom - row), col)
    }

    pub(crate) fn row_number(self, row: i32) -> i64 {
        let row = i64::from(row);
        self.bottom_row.map_or(row, |bottom| i64::from(bottom) - row) + i64::from(self.first)
    }

    pub(crate) fn col_number(self, col: i32) -> i64 {
        i64::from(col) + i64::from(self.first)
    }

    pub(crate) fn col_label(self, col: i32) -> String {
        self.letter(col).map_or_else(|| self.col_number(col).to_string(), String::from)
    }

    fn letter(self, col: i32) -> Option<char> {
        let Notation::Letters(first) = self.notation else { return None };
        let letter = u8::try_from((first as i32).saturating_add(col)).ok();
        Some(letter.filter(u8::is_ascii_graphic).map_or('?', char::from))
    }

    /// The cell's two numbers, in the order that the statement gives them.
    pub(crate) fn numbers(self, pos: Pos) -> [i64; 2] {
        self.in_order(self.row_number(pos.row), self.col_number(pos.col))
    }

    /// What a move does to those two numbers.
    pub(crate) fn change(self, by: Offset) -> [i32; 2] {
        self.in_order(if self.rows_grow_upwards() { -by.row } else { by.row }, by.col)
    }

    /// What those two numbers are called.
    pub(crate) fn titles(self) -> [Text; 2] {
        let [row, col] = self.row_and_column_titles();
        self.in_order(row, col)
    }

    pub(crate) fn row_and_column_titles(self) -> [Text; 2] {
        match self.notation {
            Notation::XY => [Text::same("y"), Text::same("x")],
            _ => [Text::new("row", "행"), Text::new("column", "열")],
        }
    }

    pub(crate) fn rows_grow_upwards(self) -> bool {
        self.bottom_row.is_some()
    }

    /// A move by compass and by coordinates: "west: row +0, column -1".
    pub(crate) fn describe(self, by: Offset) -> Text {
        let ([a, b], [first, second]) = (self.change(by), self.titles());
        text!(
            "{way}: {first} {a:+}, {second} {b:+}",
            "{way}: {first} {a:+}, {second} {b:+}",
            way = by.compass(),
            first = first,
            second = second,
        )
    }

    fn in_order<T>(self, row: T, col: T) -> [T; 2] {
        if self.notation == Notation::XY { [col, row] } else { [row, col] }
    }
}
