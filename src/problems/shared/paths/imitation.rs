//! A search with a queue, as people write it, in which any clause can be wrong.

use std::collections::VecDeque;

use itertools::Itertools;

use super::mazes::corner;
use super::rules::{Field, Search, World};
use crate::engine::Prediction;
use crate::grid::{Grid, Offset, Pos};
use crate::problems::shared::mistakes::searching::{Order, Sizes, settled, wrapped};
use crate::problems::shared::mistakes::{WrongEdges, WrongVector};

/// How far past the board a search with a wrong edge is followed.
const MARGIN: i32 = 4;
/// For how many cells a search is followed on a board that is given by its side alone. Naming tries
/// thousands of behaviours on the shortest inputs first, and a short input must not cost more.
const PATIENCE: i64 = 500;

/// What a counter counts, where it should count waves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Count {
    /// The cells that leave the queue, up to the goal.
    Handled,
    /// The cells that enter it, up to the goal, and the starts.
    Queued,
    /// The same without the starts.
    Gained,
    Reachable,
    /// The same, and the start again, as it was not marked.
    ReachableAndStart,
}

/// For what `-1` is printed again.
#[derive(Clone, Copy)]
pub(crate) enum Repeat {
    Row,
    Cell,
}

#[derive(Clone, Default)]
pub(crate) struct Behaviour {
    /// The newest cell is taken first. If true, by recursion, which marks a cell only on entering.
    pub depth_first: Option<(bool, Order)>,
    pub counts: Option<(Count, Order)>,
    pub sizes: Option<Sizes>,
    /// The goal is the corner of the board that those sizes give.
    pub misplaces_goal: bool,
    pub only_forward: bool,
    pub wraps: bool,
    pub edges: WrongEdges,
    pub vector: Option<WrongVector>,
    pub one_start_at_a_time: bool,
    pub start_unmarked: bool,
    /// Added to the answer. If true, an answer of 0 stays.
    pub off: (i64, bool),
    /// What is printed for a goal that is not reached.
    pub unreached: Option<&'static str>,
    /// Cells that are left over do not count. This is the answer if there is no start.
    pub ignores_leftovers: Option<i64>,
    /// A route this long counts as none.
    pub ceiling: Option<i64>,
    pub one_as_zero: bool,
    pub repeats: Option<Repeat>,
    pub stops_after_zero: bool,
}

/// How one search came out.
struct Searched {
    /// Its answer, if the goal was reached; without a goal, that of the last cell.
    answer: Option<i64>,
    leftovers: Vec<Pos>,
    /// It has used an index that some programs have no room for.
    may_crash: bool,
    /// Each cell's distance, at its place plus the offset.
    marks: (Grid<Option<i64>>, Offset),
}

impl Behaviour {
    /// `may_be_cut_off` says whether the statement has an answer for a goal that is not reached.
    pub fn run<S: Search>(&self, world: &World, may_be_cut_off: bool) -> Prediction {
        if let Some(prediction) = self.sizes.and_then(|sizes| sizes.prediction(world.field().board))
        {
            return prediction;
        }
        let chosen = self.depth_first.map(|each| each.1).or(self.counts.map(|each| each.1));
        settled(chosen, self.wraps, |order| {
            let ways = self.ways(order.of(S::WAYS));
            self.print(world, |field| self.search(field, &ways, S::FIRST.into()), may_be_cut_off)
        })
    }

    /// The cells that its search comes to, in whatever order.
    pub fn reach<S: Search>(&self, world: &World) -> Option<Vec<Pos>> {
        let field = world.field();
        let ways = self.ways(S::WAYS.iter().copied());
        // With the wrong sizes, a program's table need not have the board's shape.
        let (marks, shift) = self.sizes.is_none().then(|| self.search(field, &ways, 0))??.marks;
        Some(field.board.cells().filter(|&pos| marks[pos + shift].is_some()).collect())
    }

    fn ways(&self, right: impl Iterator<Item = Offset>) -> Vec<Offset> {
        let ways = right.filter(|way| !self.only_forward || way.row + way.col > 0);
        ways.map(|way| WrongVector::apply(self.vector, way)).collect()
    }

    fn print(
        &self,
        world: &World,
        search: impl Fn(&Field) -> Option<Searched>,
        may_be_cut_off: bool,
    ) -> Prediction {
        let (mut output, mut may_crash, mut is_garbled) = (String::new(), false, false);
        for field in world.fields.iter() {
            let reshaped =
                self.sizes.filter(|&sizes| sizes == Sizes::Reshaped).map(|_| reshaped(field));
            let Some(Searched { answer, leftovers, may_crash: has_strayed, .. }) =
                search(reshaped.as_ref().unwrap_or(field))
            else {
                return Prediction::Unknown;
            };
            may_crash |= has_strayed;
            let answer = match self.ignores_leftovers {
                Some(without_start) => answer.or(Some(without_start)),
                None => answer.filter(|_| leftovers.is_empty()),
            };
            let line = match answer
                .filter(|&answer| self.ceiling.is_none_or(|ceiling| answer < ceiling))
            {
                Some(0) if self.off.1 => "0".to_owned(),
                Some(1) if self.one_as_zero => "0".to_owned(),
                Some(answer) => (answer + self.off.0).to_string(),
                None => {
                    is_garbled |= !may_be_cut_off && self.unreached.is_none();
                    let times = match self.repeats {
                        Some(Repeat::Row) => leftovers.iter().map(|pos| pos.row).dedup().count(),
                        Some(Repeat::Cell) => leftovers.len(),
                        None => 1,
                    };
                    vec![self.unreached.unwrap_or("-1"); times].join("\n")
                }
            };
            output.extend([&line, "\n"]);
            if self.stops_after_zero && field.goal == field.starts.first().copied() {
                break;
            }
        }
        match (is_garbled, may_crash) {
            (true, _) => Prediction::Garbles(output),
            (_, true) => Prediction::PrintsOrCrashes(output),
            _ => Prediction::Prints(output),
        }
    }

    /// `None` if it has not met the goal within [`PATIENCE`].
    fn search(&self, field: &Field, ways: &[Offset], first: i64) -> Option<Searched> {
        let (board, is_recursive) = (field.board, self.depth_first.is_some_and(|each| each.0));
        let believed = self.sizes.map_or(board, |sizes| sizes.believed(board));
        let goal = field.goal.map(|goal| if self.misplaces_goal { corner(believed) } else { goal });
        let margin = if self.edges == WrongEdges::default() { 0 } else { MARGIN };
        let shift = Offset::new(margin, margin);
        let mut marks =
            Grid::from_fn(board.rows() + 2 * margin, board.cols() + 2 * margin, |_| None::<i64>);
        if !self.start_unmarked && !is_recursive {
            field.starts.iter().for_each(|&start| marks[start + shift] = Some(first));
        }
        let (mut may_crash, mut counted, mut at_goal) =
            (false, [0, field.starts.len() as i64], None);
        let at_once = if self.one_start_at_a_time { 1 } else { field.starts.len().max(1) };
        for starts in field.starts.chunks(at_once) {
            let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, first)).collect();
            while let Some((pos, distance)) =
                if self.depth_first.is_some() { queue.pop_back() } else { queue.pop_front() }
            {
                let here = wrapped(board, pos).filter(|_| self.wraps).unwrap_or(pos);
                if is_recursive && *marks[here + shift].get_or_insert(distance) != distance {
                    continue;
                }
                counted[0] += 1;
                if field.walls.is_none() && counted[0] > PATIENCE {
                    let answer = Some(marks[goal? + shift]?);
                    return Some(Searched {
                        answer,
                        leftovers: Vec::new(),
                        may_crash: margin > 0,
                        marks: (marks, shift),
                    });
                }
                if Some(here) == field.goal {
                    at_goal.get_or_insert([counted[0], counted[1]]);
                }
                let before = queue.len();
                for &way in ways {
                    let next = pos + way;
                    let is_admitted = match self.wraps {
                        true => next.row <= believed.bottom && next.col <= believed.right,
                        false => self.edges.contains(believed, next),
                    };
                    let cell = if self.wraps { wrapped(board, next) } else { Some(next) };
                    may_crash |= is_admitted && !cell.is_some_and(|cell| board.contains(cell));
                    let Some(cell) =
                        cell.filter(|&cell| is_admitted && marks.get(cell + shift) == Some(&None))
                    else {
                        continue;
                    };
                    if !board.contains(cell) || !field.is_wall(cell) {
                        marks[cell + shift] = (!is_recursive).then_some(distance + 1);
                        counted[1] += i64::from(
                            at_goal.is_none()
                                && field.goal.is_none_or(|goal| {
                                    cell == goal || marks[goal + shift].is_none()
                                }),
                        );
                        queue.push_back((next, distance + 1));
                    }
                }
                if is_recursive {
                    queue.make_contiguous()[before..].reverse();
                }
            }
        }
        let mark = |pos: Pos| marks[pos + shift];
        let [handled, queued] = at_goal.unwrap_or(counted);
        let distance = match goal {
            Some(goal) => marks.get(goal + shift).copied().flatten(),
            None => board.cells().filter_map(mark).max(),
        };
        let answer = distance.map(|distance| match self.counts.map(|each| each.0) {
            Some(Count::Handled) => handled,
            Some(Count::Queued) => queued,
            Some(Count::Gained) => queued - field.starts.len() as i64,
            Some(Count::Reachable) => counted[0],
            Some(Count::ReachableAndStart) => counted[0] + 1,
            None => distance,
        });
        let is_left =
            |&pos: &Pos| field.goal.is_none() && mark(pos).is_none() && !field.is_wall(pos);
        let leftovers = board.cells().filter(is_left).collect();
        Some(Searched { answer, leftovers, may_crash, marks: (marks, shift) })
    }
}

/// The same numbers, read into rows of the other length.
fn reshaped(field: &Field) -> Field {
    let (rows, cols) = (field.board.cols(), field.board.rows());
    let moved = |pos: &Pos| {
        let at = pos.row * rows + pos.col;
        Pos::new(at / cols, at % cols)
    };
    let walls = Grid::new(rows, cols, field.board.cells().map(|pos| field.is_wall(pos)).collect());
    Field {
        board: walls.bounds(),
        walls: Some(walls),
        starts: field.starts.iter().map(moved).collect(),
        goal: field.goal.as_ref().map(moved),
    }
}
