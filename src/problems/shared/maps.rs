//! Writing and shrinking maps.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::Value;

use crate::grid::{Grid, Pos};

/// The rows in the judge's layout.
pub(crate) fn map_lines<T: Copy>(map: &Grid<T>, digit: impl Fn(T) -> u8) -> String {
    let mut lines = String::with_capacity(2 * map.cells().len());
    for row in map.lines() {
        row.iter().for_each(|&cell| lines.extend([char::from(b'0' + digit(cell)), ' ']));
        lines.pop();
        lines.push('\n');
    }
    lines
}

/// The same with no spaces.
pub(crate) fn digit_lines<T: Copy>(map: &Grid<T>, digit: impl Fn(T) -> u8) -> String {
    map_lines(map, digit).replace(' ', "")
}

pub(crate) fn number_lines(map: &Grid<impl Display>) -> String {
    map.lines().map(|row| row.iter().join(" ") + "\n").collect()
}

/// One string of digits a row.
pub(crate) fn map_json<T: Copy>(map: &Grid<T>, digit: impl Fn(T) -> u8) -> Value {
    let line = |row: &[T]| row.iter().map(|&cell| char::from(b'0' + digit(cell))).collect();
    map.lines().map(line).map(Value::String).collect()
}

/// The map with a band of rows or columns cut out, widest bands first, each with where `keep`
/// ends up. The cell `keep` and the outer `margin` cells are never cut, nor is the last line.
pub(crate) fn smaller_maps<T: Copy>(map: &Grid<T>, keep: Pos, margin: i32) -> Vec<(Grid<T>, Pos)> {
    let mut maps = Vec::new();
    let mut width = (map.rows().max(map.cols()) as u32).next_power_of_two() as i32 / 2;
    while width > 0 {
        for (is_rows, length, kept) in [(true, map.rows(), keep.row), (false, map.cols(), keep.col)]
        {
            let starts = (margin..=length - margin - width).rev().step_by(width as usize);
            let may_cut = |&start: &i32| width < length && !(start..start + width).contains(&kept);
            for start in starts.filter(may_cut) {
                let shift = |pos: Pos, by: i32| match is_rows {
                    true if pos.row >= start => Pos::new(pos.row + by, pos.col),
                    false if pos.col >= start => Pos::new(pos.row, pos.col + by),
                    _ => pos,
                };
                let (rows, cols) = if is_rows { (width, 0) } else { (0, width) };
                let cut =
                    Grid::from_fn(map.rows() - rows, map.cols() - cols, |p| map[shift(p, width)]);
                maps.push((cut, shift(keep, -width)));
            }
        }
        width /= 2;
    }
    maps
}
