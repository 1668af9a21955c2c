//! Upright rectangles of cells.

use super::{Heading, Pos};

/// A rectangle of cells. All four sides are inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Bounds {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

impl Bounds {
    pub const fn sized(rows: i32, cols: i32) -> Self {
        Self { top: 0, left: 0, bottom: rows - 1, right: cols - 1 }
    }

    pub const fn of(pos: Pos) -> Self {
        Self { top: pos.row, left: pos.col, bottom: pos.row, right: pos.col }
    }

    pub const fn rows(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub const fn cols(self) -> i32 {
        self.right - self.left + 1
    }

    pub const fn area(self) -> i64 {
        self.rows() as i64 * self.cols() as i64
    }

    pub const fn contains(self, pos: Pos) -> bool {
        // Left of or above the rectangle wraps to a huge number, so one test serves both sides.
        ((pos.row.wrapping_sub(self.top) as u32) < self.rows() as u32)
            & ((pos.col.wrapping_sub(self.left) as u32) < self.cols() as u32)
    }

    /// How many cells `pos` lies past the given side: 0 on the last cell, negative before it.
    pub const fn overshoot(self, side: Heading, pos: Pos) -> i32 {
        match side {
            Heading::North => self.top - pos.row,
            Heading::East => pos.col - self.right,
            Heading::South => pos.row - self.bottom,
            Heading::West => self.left - pos.col,
        }
    }

    pub const fn is_past(self, side: Heading, pos: Pos) -> bool {
        self.overshoot(side, pos) > 0
    }

    /// How many sides `pos` touches: 0 inside, 1 on an edge, 2 or more in a corner.
    pub fn sides_touched(self, pos: Pos) -> usize {
        Heading::ALL.into_iter().filter(|&side| self.overshoot(side, pos) == 0).count()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub fn including(self, pos: Pos) -> Self {
        self.union(Self::of(pos))
    }

    /// The part inside `other`, which must overlap this.
    pub fn within(self, other: Self) -> Self {
        Self {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    pub const fn grown(self, by: i32) -> Self {
        Self {
            top: self.top - by,
            left: self.left - by,
            bottom: self.bottom + by,
            right: self.right + by,
        }
    }

    /// A part of at most `rows` by `cols`, as nearly centred on `focus` as the sides allow.
    pub fn window(self, focus: Pos, rows: i32, cols: i32) -> Self {
        let span = |first: i32, last: i32, centre: i32, most: i32| {
            let length = most.clamp(1, last - first + 1);
            let start = (centre - length / 2).clamp(first, last - length + 1);
            (start, start + length - 1)
        };
        let (top, bottom) = span(self.top, self.bottom, focus.row, rows);
        let (left, right) = span(self.left, self.right, focus.col, cols);
        Self { top, left, bottom, right }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (self.top..=self.bottom)
            .flat_map(move |row| (self.left..=self.right).map(move |col| Pos::new(row, col)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contains_exactly_its_cells() {
        let bounds = Bounds { top: -2, left: 1, bottom: 0, right: 2 };
        let inside = bounds.grown(3).cells().filter(|&pos| bounds.contains(pos));
        assert!(inside.eq(bounds.cells()));
        assert!(!bounds.contains(Pos::new(i32::MIN, i32::MAX)));
    }

    #[test]
    fn a_window_slides_to_stay_inside() {
        let field = Bounds::sized(1_000_000_000, 3);
        let window = field.window(Pos::new(999_999_999, 1), 5, 5);
        assert_eq!(window, Bounds { top: 999_999_995, left: 0, bottom: 999_999_999, right: 2 });
    }
}
