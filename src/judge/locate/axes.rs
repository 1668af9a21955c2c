//! The two slots that hold a piece's place, and the one that holds its heading.
//!
//! A slot that holds a coordinate starts at the piece's on every input, give or take one sign and
//! one offset, and then takes the true values for as long as the program is right.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::budgets::{AXES_PAIRED, FIRST_MOVES, SAME_HEADING, SAME_START, SHORT_MOVES};
use super::slots::{Axis, Holder, Slot};
use super::table::{Sample, Table, common_prefix, path, places};
use crate::grid::{Heading, Pos};
use crate::judge::Rate;

/// An axis, how many true moves it follows, and whether the start alone vouches for it.
type Candidate = (Axis, usize, bool);
type Coordinate = fn(Pos) -> i64;
const ROW: Coordinate = |pos| pos.row.into();
const COL: Coordinate = |pos| pos.col.into();

impl Table<'_> {
    /// With a score that counts the true moves which it follows.
    pub fn holder(&self, piece: usize, taken: Option<&Holder>) -> Option<(usize, Holder)> {
        let straight = self.pair(piece, [ROW, COL], taken);
        // A program that reads the start the other way round still moves as it is told.
        let crossed = self.pair(piece, [COL, ROW], taken).filter(|(score, _)| {
            *score > 2 * straight.as_ref().map_or(0, |(score, _)| *score) + self.runs.len()
        });
        let (score, holder) = crossed.or(straight)?;
        Some((score, Holder { heading: self.heading(piece, &holder), ..holder }))
    }

    /// `starts` are the coordinates of the true start at which the row and the column begin.
    fn pair(
        &self,
        piece: usize,
        starts: [Coordinate; 2],
        taken: Option<&Holder>,
    ) -> Option<(usize, Holder)> {
        let is_free = |axis: &Axis| {
            taken.is_none_or(|main| ![&main.row.slot, &main.col.slot].contains(&&axis.slot))
        };
        let (rows, cols) = (self.axes(piece, ROW, starts[0]), self.axes(piece, COL, starts[1]));
        let best = |all: &[Candidate]| {
            all.iter()
                .filter(|(axis, ..)| self.moves(&axis.slot))
                .take(AXES_PAIRED)
                .cloned()
                .collect_vec()
        };
        // A program that never turns has one coordinate that never changes, beside the other.
        let beside = |all: &[Candidate], other: &Candidate| {
            all.iter()
                .find(|(axis, ..)| {
                    !self.moves(&axis.slot)
                        && axis.slot.is_beside(&other.0.slot)
                        && (other.2 || axis.offset == other.0.offset)
                })
                .cloned()
        };
        let pairs = itertools::chain!(
            iproduct!(best(&rows), best(&cols)),
            best(&rows).into_iter().filter_map(|row| Some((row.clone(), beside(&cols, &row)?))),
            best(&cols).into_iter().filter_map(|col| Some((beside(&rows, &col)?, col))),
        );
        let score = |((row, _, row_is_sure), (col, _, col_is_sure)): (Candidate, Candidate)| {
            let holder = Holder { row, col, heading: None };
            let shape = |path: Vec<Pos>| path.iter().map(|&pos| pos - path[0]).collect_vec();
            let (mut score, mut first_moves, mut short_moves) = (0, Vec::new(), Rate::default());
            let mut longest = 0;
            for (sample, series) in self.with_piece(piece) {
                let (right, own) = (shape(sample.truth.path(piece)), shape(path(series, &holder)));
                let shared = common_prefix(&right, &own);
                score += 2 * shared.saturating_sub(1) + usize::from(right == own);
                first_moves.push(shared > 1);
                longest = longest.max(own.len());
                for (from, to) in own.iter().tuple_windows() {
                    short_moves
                        .count(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) == 1);
                }
            }
            // A function that places each piece sees the right start too, but no walk.
            let walks = short_moves.reaches(SHORT_MOVES) && longest > 2;
            // A trial position can follow a little further than the real one, in one coordinate.
            let is_pair = holder.row.slot.is_beside(&holder.col.slot);
            let is_sure = row_is_sure && col_is_sure && walks
                || Rate::from_iter(first_moves).reaches(FIRST_MOVES)
                    && (is_pair || score > 6 * self.runs.len());
            let is_usable = is_sure
                && holder.row.slot != holder.col.slot
                && is_free(&holder.row)
                && is_free(&holder.col);
            is_usable.then_some((if is_pair { score + score / 4 + 1 } else { score }, holder))
        };
        pairs.filter_map(score).collect_vec().into_iter().rev().max_by_key(|(score, _)| *score)
    }

    fn moves(&self, slot: &Slot) -> bool {
        self.runs.iter().any(|(_, series)| {
            series.get(slot).is_some_and(|values| !values.iter().flatten().all_equal())
        })
    }

    /// The slots that may hold a coordinate, the likeliest first.
    fn axes(&self, piece: usize, coordinate: Coordinate, start: Coordinate) -> Vec<Candidate> {
        let runs = self.with_piece(piece);
        let start = |sample: &Sample| start(sample.truth.pieces[piece].pos);
        let is_anchored = runs.clone().map(|(sample, _)| start(sample)).unique().count() >= 3;
        let is_endless = runs.clone().all(|(sample, _)| sample.truth.is_endless);
        let paths = runs.clone().map(|(sample, _)| {
            sample.truth.path(piece).into_iter().map(coordinate).dedup().collect_vec()
        });
        let paths = paths.collect_vec();
        let candidate = |(slot, sign): (&Slot, i64)| {
            let offsets = runs
                .clone()
                .map(|(sample, series)| Some(start(sample) - sign * series.get(slot)?[0]?));
            let offsets = offsets.collect_vec();
            let offset = offsets.iter().flatten().sorted().dedup_with_count().max()?.1;
            // From a fixed corner, cells are counted from 0 or from 1, and away from it.
            let is_natural = is_anchored || is_endless || sign == 1 && (-1..=0).contains(offset);
            if !is_natural
                || !Rate::from_iter(offsets.iter().map(|each| each.as_ref() == Some(offset)))
                    .reaches(SAME_START)
            {
                return None;
            }
            let followed = runs.clone().zip(&paths).filter_map(|((_, series), right)| {
                let values = series.get(slot)?;
                let own = values
                    .iter()
                    .flatten()
                    .map(|value| right[0] + sign * (value - values[0].unwrap_or(0)));
                Some(common_prefix(right, &own.dedup().collect_vec()))
            });
            Some((Axis { slot: slot.clone(), sign, offset: *offset }, followed.sum(), is_anchored))
        };
        let slots = runs.clone().flat_map(|(_, series)| series.keys()).sorted().dedup();
        let candidates = slots.cartesian_product([1, -1]).filter_map(candidate);
        candidates
            .sorted_by_key(|&(_, followed, _): &Candidate| std::cmp::Reverse(followed))
            .collect()
    }

    /// The slot whose value says which way the program's own piece moves to a new cell.
    fn heading(&self, piece: usize, holder: &Holder) -> Option<(Slot, HashMap<i64, Heading>)> {
        let (sample, first) = self.with_piece(piece).next()?;
        sample.truth.pieces[piece].heading?;
        // A step may turn before it moves, or after.
        let fit = |(slot, lag): (&Slot, usize)| {
            let mut seen = Vec::new();
            for (_, series) in self.with_piece(piece) {
                let cells = places(series, holder);
                for (at, (from, to)) in cells.iter().tuple_windows().enumerate() {
                    let way = from
                        .zip(*to)
                        .filter(|_| !cells[..at].contains(to))
                        .and_then(|(from, to)| Heading::of(to - from));
                    seen.extend(way.and_then(|way| Some((series.get(slot)?[at + lag]?, way))));
                }
            }
            let commonest = seen
                .iter()
                .counts()
                .into_iter()
                .sorted_by_key(|&(&(value, way), count)| (count, value, way as u8));
            let table: HashMap<_, _> = commonest.map(|(&pair, _)| pair).collect();
            let agreeing = seen.iter().filter(|(value, way)| table[value] == *way).count();
            let is_heading = (3..=4).contains(&table.len()) && table.values().all_unique();
            let agrees = Rate::from_iter(seen.iter().map(|(value, way)| table[value] == *way))
                .reaches(SAME_HEADING);
            (is_heading && agrees).then(|| (agreeing, slot.clone(), table))
        };
        let fits = first.keys().cartesian_product([0, 1]).filter_map(fit).collect_vec();
        fits.into_iter()
            .rev()
            .max_by_key(|(agreeing, ..)| *agreeing)
            .map(|(_, slot, table)| (slot, table))
    }
}
