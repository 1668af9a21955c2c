//! A walk in which any clause of the rules can be wrong.

use super::rules::{Cell, Explorer, World};
use crate::engine::{Prediction, finish};
use crate::grid::{Bounds, Grid, Heading, Offset, Pos};
use crate::problems::shared::mistakes::{Twice, WrongVector};

#[derive(Default)]
pub(crate) struct Behaviour {
    pub swapped_sizes: Option<Swapped>,
    pub fixed_size: Option<(i32, Touched)>,
    pub swaps_start: bool,
    pub start_heading: Misreading,
    pub start_unmarked: bool,
    pub start_uncounted: bool,
    pub start_becomes_sea: bool,

    pub turns_right: bool,
    pub looks_ahead_first: bool,
    pub fixed_scan_order: bool,
    pub flood_fill: bool,
    /// How many of the four looks are left out, and whether the turns made are then undone.
    pub skipped_looks: usize,
    pub undoes_turns: bool,
    /// Looks that found nothing still count after a step forward.
    pub keeps_turn_count: bool,
    pub forward_vector: Option<WrongVector>,
    pub never_marks: bool,
    pub marks_column: bool,

    pub never_backs_up: bool,
    pub extra_turn: bool,
    pub turns_round: Option<AfterTurning>,
    pub back_vector: Option<WrongVector>,
    /// Signs that are wrong in the cell tested for the step back, and in the step itself.
    pub tested_signs: Signs,
    pub stepped_signs: Signs,
    pub tests_twice: Option<Twice>,
    pub backs_through_sea: bool,
    pub counts_back_steps: bool,
}

/// The code d is mirrored east for west if so, then turned this many quarters clockwise.
#[derive(Clone, Copy, Default)]
pub(crate) struct Misreading {
    pub mirrored: bool,
    pub quarters: usize,
}

impl Misreading {
    pub fn apply(self, heading: Heading) -> Heading {
        let is_flipped = self.mirrored && matches!(heading, Heading::East | Heading::West);
        (if is_flipped { heading.reversed() } else { heading }).turned(self.quarters)
    }
}

/// Which coordinates have the wrong sign.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Signs {
    pub row: bool,
    pub col: bool,
}

impl Signs {
    fn apply(self, by: Offset) -> Offset {
        Offset::new(
            if self.row { -by.row } else { by.row },
            if self.col { -by.col } else { by.col },
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AfterTurning {
    Stays,
    BacksUp,
    Walks,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Swapped {
    /// M lines are read for N.
    RowsRead,
    /// The cells are read one by one into M rows of N.
    Reshaped,
    /// The range test takes the other size for the rows, the columns or both. The step back may
    /// have no such test.
    BoundsTest { rows: bool, cols: bool, backwards: bool },
    /// An array is M by N.
    Array(Touched),
}

/// The first use of a cell, at which an array that is too small fails.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Touched {
    Read,
    LookedAt,
    Entered,
}

/// A run that ends other than by printing the count.
type Walked<T> = Result<T, Prediction>;

struct Walk<'a> {
    how: &'a Behaviour,
    world: World,
    /// What the program takes the map's bounds to be.
    believed: Bounds,
    arrays: Vec<(Bounds, Touched)>,
    /// Looks that count against the next four.
    misses: usize,
    /// It has looked off the map, where a program with no range test crashes.
    may_have_crashed: bool,
}

impl Behaviour {
    pub(super) fn run(&self, start: &World, watch: impl FnMut(&World)) -> Prediction {
        Walk::start(start, self).and_then(|walk| walk.run(watch)).unwrap_or_else(|ending| ending)
    }

    /// Whether it can step back onto a cell that it has not tested, and so into the sea.
    fn backs_blindly(&self) -> bool {
        self.tests_twice.is_some() || self.tested_signs != self.stepped_signs
    }

    /// One turn, in quarters clockwise.
    fn quarter(&self) -> usize {
        if self.turns_right { 1 } else { 3 }
    }
}

impl<'a> Walk<'a> {
    fn start(truth: &World, how: &'a Behaviour) -> Walked<Self> {
        let (mut world, map) = (truth.clone(), truth.map.bounds());
        world.map[truth.pos] = Cell::Land;
        world.heading = how.start_heading.apply(world.heading);
        world.visited -= usize::from(how.start_uncounted);
        let start = if how.swaps_start { truth.pos.transposed() } else { truth.pos };
        world.pos = start;

        let (transposed, mut believed) = (Bounds::sized(map.cols(), map.rows()), map);
        let mut arrays =
            Vec::from_iter(how.fixed_size.map(|(side, when)| (Bounds::sized(side, side), when)));
        match how.swapped_sizes {
            Some(Swapped::RowsRead) if map.cols() > map.rows() => return Err(Prediction::Crashes),
            Some(Swapped::RowsRead) => {
                arrays.push((Bounds::sized(map.cols(), map.cols()), Touched::LookedAt))
            }
            Some(Swapped::Reshaped) => {
                world.map = Grid::new(map.cols(), map.rows(), world.map.cells().to_vec());
                believed = transposed;
            }
            Some(Swapped::BoundsTest { rows, cols, .. }) => {
                let size = |is_swapped| if is_swapped { transposed } else { map };
                believed = Bounds::sized(size(rows).rows(), size(cols).cols()).within(map);
            }
            Some(Swapped::Array(when)) => arrays.push((transposed, when)),
            None => {}
        }
        // Whether a start in the sea becomes land depends on how the program marks it.
        let is_in_sea = how.swaps_start && world.map.get(start) == Some(&Cell::Sea);
        if is_in_sea || !world.map.bounds().grown(-1).contains(start) {
            return Err(Prediction::Unknown);
        }

        let mut walk = Self { how, world, believed, arrays, misses: 0, may_have_crashed: false };
        walk.touch(Pos::new(map.bottom, map.right), Touched::Read)?;
        if !how.start_unmarked {
            walk.touch(start, Touched::LookedAt)?;
            walk.touch(start, Touched::Entered)?;
            walk.mark(start);
        }
        if how.start_becomes_sea {
            walk.world.map[start] = Cell::Sea;
        }
        Ok(walk)
    }

    fn touch(&self, pos: Pos, now: Touched) -> Walked<()> {
        let overflows =
            self.arrays.iter().any(|&(array, when)| when == now && !array.contains(pos));
        if overflows { Err(Prediction::Crashes) } else { Ok(()) }
    }

    fn look(&mut self, pos: Pos) -> Walked<Cell> {
        if !self.believed.contains(pos) {
            self.may_have_crashed |= self.how.backs_blindly();
            let is_tested = self.how.swapped_sizes != Some(Swapped::Reshaped);
            return if is_tested { Ok(Cell::Sea) } else { Err(Prediction::Unknown) };
        }
        self.touch(pos, Touched::LookedAt)?;
        Ok(self.world.map[pos])
    }

    fn mark(&mut self, pos: Pos) {
        let rows =
            if self.how.marks_column { 0..self.world.map.rows() } else { pos.row..pos.row + 1 };
        for cell in rows.map(|row| Pos::new(row, pos.col)) {
            if self.world.map[cell] == Cell::Land {
                self.world.map[cell] = Cell::Visited;
            }
        }
    }

    fn run(mut self, watch: impl FnMut(&World)) -> Walked<Prediction> {
        if self.how.flood_fill {
            self.flood()?
        } else {
            self.walk(watch)?
        }
        let output = finish::<Explorer>(&self.world, String::new());
        Ok(match self.may_have_crashed {
            true => Prediction::PrintsOrCrashes(output),
            false => Prediction::Prints(output),
        })
    }

    fn walk(&mut self, mut watch: impl FnMut(&World)) -> Walked<()> {
        watch(&self.world);
        // Brent's cycle search: only marking a cell makes progress.
        let (mut remembered, mut since_progress) = (None, 0u32);
        while !self.world.stopped {
            let advanced = self.advance(&mut watch)?;
            if !advanced {
                self.dead_end()?;
                watch(&self.world);
            }
            let state = Some((self.world.pos, self.world.heading, self.misses));
            since_progress = if advanced && !self.how.never_marks { 0 } else { since_progress + 1 };
            if since_progress > 0 && state == remembered && !self.world.stopped {
                return Err(if self.may_have_crashed {
                    Prediction::Unknown
                } else {
                    Prediction::NeverEnds
                });
            }
            if since_progress == 0 || since_progress.is_power_of_two() {
                remembered = state;
            }
        }
        Ok(())
    }

    /// Tries the ways in turn, and says whether it took one.
    fn advance(&mut self, watch: &mut impl FnMut(&World)) -> Walked<bool> {
        let (how, arrived) = (self.how, self.world.heading);
        let looks = 4 - how.skipped_looks - self.misses;
        for attempt in 0..looks {
            self.world.heading = match how.fixed_scan_order {
                true => Heading::ALL[attempt],
                false => {
                    arrived.turned(how.quarter() * (attempt + usize::from(!how.looks_ahead_first)))
                }
            };
            let ahead = self.world.pos
                + WrongVector::apply(how.forward_vector, self.world.heading.offset());
            let is_new = self.look(ahead)? == Cell::Land;
            if is_new {
                self.touch(ahead, Touched::Entered)?;
                if !how.never_marks {
                    self.mark(ahead);
                }
                self.world.pos = ahead;
                self.world.visited += 1;
                self.misses += if how.keeps_turn_count { attempt } else { 0 };
            }
            watch(&self.world);
            if is_new {
                return Ok(true);
            }
        }
        self.misses = 0;
        self.world.heading =
            if how.undoes_turns { arrived } else { arrived.turned(how.quarter() * looks) };
        Ok(false)
    }

    fn dead_end(&mut self) -> Walked<()> {
        let (how, here) = (self.how, self.world.pos);
        if how.extra_turn {
            self.world.heading = self.world.heading.turned(how.quarter());
        }
        if how.turns_round == Some(AfterTurning::BacksUp) {
            self.world.heading = self.world.heading.reversed();
        }
        let back = -WrongVector::apply(how.back_vector, self.world.heading.offset());
        let tested = Twice::apply(how.tests_twice, here) + how.tested_signs.apply(back);
        self.world.stopped = how.never_backs_up || self.stops_at(tested)?;
        if self.world.stopped {
            return Ok(());
        }
        if matches!(how.turns_round, Some(AfterTurning::Stays | AfterTurning::Walks)) {
            self.world.heading = self.world.heading.reversed();
        }
        if how.turns_round != Some(AfterTurning::Stays) {
            self.world.pos = here + how.stepped_signs.apply(back);
            self.world.visited += usize::from(how.counts_back_steps);
        }
        self.world.map.get(self.world.pos).map(drop).ok_or(Prediction::Unknown)
    }

    /// Whether the cell that is tested for a step back ends the walk.
    fn stops_at(&mut self, pos: Pos) -> Walked<bool> {
        let (cell, bounds) = match self.how.swapped_sizes {
            Some(Swapped::BoundsTest { backwards: false, .. }) => {
                (*self.world.map.get(pos).ok_or(Prediction::Unknown)?, self.world.map.bounds())
            }
            _ => (self.look(pos)?, self.believed),
        };
        Ok(cell == Cell::Sea && !(self.how.backs_through_sea && bounds.contains(pos)))
    }

    fn flood(&mut self) -> Walked<()> {
        let mut frontier = vec![self.world.pos];
        while let Some(pos) = frontier.pop() {
            for heading in Heading::ALL {
                let next = pos + WrongVector::apply(self.how.forward_vector, heading.offset());
                if self.look(next)? == Cell::Land {
                    self.touch(next, Touched::Entered)?;
                    self.mark(next);
                    self.world.visited += 1;
                    frontier.push(next);
                }
            }
        }
        Ok(())
    }
}
