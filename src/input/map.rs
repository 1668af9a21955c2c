//! Maps of one digit a cell.
//!
//! A map stands on one line, or has exactly one row on each. Anything between would let
//! exchanged sizes pass as a different map.

use super::window::is_line_break;
use super::{Alphabet, InputError, InputErrorKind as Kind, Reader, Result};
use crate::grid::{Bounds, Grid, Pos};
use crate::text::{Text, text};

/// A promise of the statement: every cell of `area` holds `code`.
pub(crate) struct Guarantee {
    pub area: Bounds,
    pub code: u8,
    pub promise: Text,
}

struct Map<'a, T, F> {
    rows: usize,
    cols: usize,
    alphabet: &'a Alphabet,
    guarantees: &'a [Guarantee],
    /// Grows with the data: a header's claim reserves nothing.
    cells: Vec<T>,
    meaning: F,
    /// Known once the second row starts.
    row_per_line: bool,
}

impl Reader<'_> {
    /// Reads a map. The alphabet must be consecutive digits.
    pub fn map<T>(
        &mut self,
        size: Bounds,
        alphabet: &Alphabet,
        guarantees: &[Guarantee],
        meaning: impl Fn(u8) -> T,
    ) -> Result<Grid<T>> {
        let (rows, cols) = (size.rows() as usize, size.cols() as usize);
        let mut map =
            Map { rows, cols, alphabet, guarantees, cells: vec![], meaning, row_per_line: false };
        for row in 0..rows {
            if row > 0 && self.has_more_on_line() && map.row_per_line {
                return Err(self.long_row(cols));
            }
            if row == 1 {
                map.row_per_line = self.has_more() && self.on_new_line;
            }
            if !(map.row_per_line && self.has_more() && self.plain_row(&mut map, row)) {
                (0..cols).try_for_each(|col| self.cell(&mut map, row, col))?;
            }
        }
        if map.row_per_line && self.has_more_on_line() {
            return Err(self.long_row(cols));
        }
        Ok(Grid::new(size.rows(), size.cols(), map.cells))
    }

    fn cell<T>(
        &mut self,
        map: &mut Map<T, impl Fn(u8) -> T>,
        row: usize,
        col: usize,
    ) -> Result<()> {
        if !self.has_more() {
            let (rows, cols, read) = (map.rows, map.cols, map.cells.len());
            return Err(self.ended_early(&map.alphabet.what).fix(text!(
                "the sizes say {rows} rows of {cols} cells, but only {read} cells are here",
                "크기는 {rows}행 {cols}열인데 칸이 {read}개뿐입니다. 크기와 지도를 확인하세요",
            )));
        }
        let may_start_line = col == 0 && (row == 0 || map.row_per_line);
        if self.on_new_line && !may_start_line {
            return Err(self.uneven_line(map, if map.row_per_line { col } else { map.cells.len() }));
        }
        let code = self.symbol(map.alphabet)? as u8;
        map.cells.push((map.meaning)(code));
        let pos = Pos::new(row as i32, col as i32);
        match map.guarantees.iter().find(|g| g.code != code && g.area.contains(pos)) {
            Some(broken) => Err(self.broken(broken.promise.clone())),
            None => Ok(()),
        }
    }

    /// Takes a whole row of singly spaced digits at once, or leaves it to [`Self::cell`].
    fn plain_row<T>(&mut self, map: &mut Map<T, impl Fn(u8) -> T>, row: usize) -> bool {
        let length = 2 * map.cols;
        // At a terminal, waiting for more of a short row would hold back its error.
        if self.options.terminal || !self.window.peek(length - 1).is_some_and(is_line_break) {
            return false;
        }
        let (pairs, _) = self.window.at_hand()[..length].as_chunks::<2>();
        let lowest = map.alphabet.word(0).as_bytes()[0];
        let code = |pair: &[u8; 2]| (u16::from_le_bytes(*pair) as u8).wrapping_sub(lowest);
        let not_space = |pair: &[u8; 2]| (u16::from_le_bytes(*pair) >> 8) as u8 ^ b' ';
        let spaced = pairs[..map.cols - 1].iter().map(not_space).fold(0, u8::max) == 0;
        let highest = pairs.iter().map(code).fold(0, u8::max);
        let keeps = |g: &Guarantee| {
            !(g.area.top..=g.area.bottom).contains(&(row as i32))
                || pairs[g.area.left as usize..=g.area.right as usize]
                    .iter()
                    .all(|p| code(p) == g.code)
        };
        let plain = spaced
            && map.alphabet.code_of_byte(highest.wrapping_add(lowest)) == Some(highest)
            && map.guarantees.iter().all(keeps);
        if plain {
            map.cells.extend(pairs.iter().map(code).map(&map.meaning));
            self.window.advance(length - 2);
            self.take(1);
        }
        plain
    }

    fn long_row(&mut self, cols: usize) -> InputError {
        self.mark_word();
        let message = text!(
            "expected the end of the line: a row of this map has {cols} cells",
            "줄이 이 앞에서 끝나야 합니다. 지도의 한 행은 {cols}칸입니다",
        );
        self.refuse(Kind::Layout, message).fix(ROW_PER_LINE)
    }

    fn uneven_line<T, F>(&mut self, map: &Map<T, F>, found: usize) -> InputError {
        let cols = map.cols;
        let message = text!(
            "expected a row of {cols} cells on this line, but found {found}",
            "지도의 한 행은 {cols}칸이어야 하는데 이 줄에는 {found}칸이 있습니다",
        );
        let exchanged = Text::new(
            "the sizes look exchanged: the number of rows comes first, then the number of columns",
            "크기의 순서가 바뀐 것 같습니다. 행의 수(세로)가 먼저, 열의 수(가로)가 나중입니다",
        );
        let fix = if found == map.rows { exchanged } else { ROW_PER_LINE };
        self.refuse(Kind::Layout, message).fix(fix)
    }
}

const ROW_PER_LINE: Text = Text::new(
    "write one whole row on each line, one digit a cell",
    "한 줄에 한 행씩, 한 칸에 숫자 한 자리씩 적으세요",
);
