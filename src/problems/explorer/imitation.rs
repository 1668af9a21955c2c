//! A walk in which any clause of the rules can be wrong.

use super::rules::{Cell, Explorer, World};
use crate::engine::{Prediction, WrongVector, finish};
use crate::grid::{Bounds, Grid, Heading, Offset, Pos};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    NeverBacksUp,
    TurnsRight,
    /// The code d is mirrored east for west if so, then turned this many quarters clockwise.
    WrongStartHeading {
        mirrored: bool,
        quarters: usize,
    },
    LooksAheadFirst,
    StartNotMarked {
        count_from: usize,
    },
    CountsBackSteps {
        count_from: usize,
    },
    ExtraTurn,
    BacksForward {
        rows: bool,
        cols: bool,
    },
    TurnsRound(AfterTurning),
    StartBecomesSea,
    NeverMarks,
    BacksThroughSea,
    WrongVector(WrongVector),
    SwappedSizes(Swapped),
    SwappedStart,
    FixedSize {
        side: i32,
        touched: Touched,
    },
    FixedScanOrder,
    FloodFill,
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
    BoundsTest,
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
    flaws: &'a [Flaw],
    world: World,
    start: Pos,
    vector: Option<WrongVector>,
    /// What the program takes the map's bounds to be.
    believed: Bounds,
    arrays: Vec<(Bounds, Touched)>,
}

pub(super) fn imitate(start: &World, flaws: &[Flaw], watch: impl FnMut(&World)) -> Prediction {
    match Walk::start(start, flaws).and_then(|walk| walk.run(watch)) {
        Ok(world) => Prediction::Prints(finish::<Explorer>(&world, String::new())),
        Err(prediction) => prediction,
    }
}

pub(super) fn misread_heading(heading: Heading, mirrored: bool, quarters: usize) -> Heading {
    let is_flipped = mirrored && matches!(heading, Heading::East | Heading::West);
    (if is_flipped { heading.reversed() } else { heading }).turned(quarters)
}

impl<'a> Walk<'a> {
    fn start(truth: &World, flaws: &'a [Flaw]) -> Walked<Self> {
        let (mut world, map) = (truth.clone(), truth.map.bounds());
        let transposed = Bounds::sized(map.cols(), map.rows());
        let (mut vector, mut believed, mut arrays, mut marked) = (None, map, Vec::new(), true);
        for &flaw in flaws {
            match flaw {
                Flaw::WrongStartHeading { mirrored, quarters } => {
                    world.heading = misread_heading(world.heading, mirrored, quarters);
                }
                Flaw::StartNotMarked { count_from } => {
                    (marked, world.visited) = (false, world.visited.min(count_from));
                }
                Flaw::CountsBackSteps { count_from } => {
                    world.visited = world.visited.min(count_from)
                }
                Flaw::WrongVector(slip) => vector = Some(slip),
                Flaw::SwappedStart => world.pos = world.pos.transposed(),
                Flaw::SwappedSizes(Swapped::RowsRead) if map.cols() > map.rows() => {
                    return Err(Prediction::Crashes);
                }
                Flaw::SwappedSizes(Swapped::RowsRead) => {
                    arrays.push((Bounds::sized(map.cols(), map.cols()), Touched::LookedAt));
                }
                Flaw::SwappedSizes(Swapped::BoundsTest) => believed = transposed.within(map),
                Flaw::SwappedSizes(Swapped::Array(touched)) => arrays.push((transposed, touched)),
                Flaw::FixedSize { side, touched } => {
                    arrays.push((Bounds::sized(side, side), touched))
                }
                _ => {}
            }
        }
        world.map[truth.pos] = Cell::Land;
        if flaws.contains(&Flaw::SwappedSizes(Swapped::Reshaped)) {
            world.map = Grid::new(map.cols(), map.rows(), world.map.cells().to_vec());
            believed = transposed;
        }
        let start = world.pos;
        if !world.map.bounds().grown(-1).contains(start) {
            return Err(Prediction::Unknown);
        }
        let mut walk = Self { flaws, world, start, vector, believed, arrays };
        walk.touch(Pos::new(map.bottom, map.right), Touched::Read)?;
        if marked {
            walk.touch(start, Touched::LookedAt)?;
            walk.touch(start, Touched::Entered)?;
        }
        if walk.has(Flaw::StartBecomesSea) {
            walk.world.map[start] = Cell::Sea;
        } else if marked && walk.world.map[start] == Cell::Land {
            walk.world.map[start] = Cell::Visited;
        }
        Ok(walk)
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn touch(&self, pos: Pos, now: Touched) -> Walked<()> {
        let overflows =
            self.arrays.iter().any(|&(array, when)| when == now && !array.contains(pos));
        if overflows { Err(Prediction::Crashes) } else { Ok(()) }
    }

    fn look(&self, pos: Pos) -> Walked<Cell> {
        if !self.believed.contains(pos) {
            let is_tested = !self.has(Flaw::SwappedSizes(Swapped::Reshaped));
            return if is_tested { Ok(Cell::Sea) } else { Err(Prediction::Unknown) };
        }
        self.touch(pos, Touched::LookedAt)?;
        Ok(self.world.map[pos])
    }

    fn offset(&self, heading: Heading) -> Offset {
        WrongVector::apply(self.vector, heading.offset())
    }

    fn run(mut self, mut watch: impl FnMut(&World)) -> Walked<World> {
        if self.has(Flaw::FloodFill) {
            return self.flood();
        }
        watch(&self.world);
        // Brent's cycle search: only marking a cell makes progress.
        let (mut landmark, mut since_progress) = (None, 0u32);
        while !self.world.stopped {
            let marked = self.advance(&mut watch)?;
            if marked.is_none() {
                self.dead_end()?;
                watch(&self.world);
            }
            let state = Some((self.world.pos, self.world.heading));
            since_progress = if marked == Some(true) { 0 } else { since_progress + 1 };
            if since_progress > 0 && state == landmark && !self.world.stopped {
                return Err(Prediction::NeverEnds);
            }
            if since_progress == 0 || since_progress.is_power_of_two() {
                landmark = state;
            }
        }
        Ok(self.world)
    }

    /// Tries the four ways. If it takes one, says whether it marked the cell.
    fn advance(&mut self, watch: &mut impl FnMut(&World)) -> Walked<Option<bool>> {
        let (arrived, marks) = (self.world.heading, !self.has(Flaw::NeverMarks));
        let first_turn = usize::from(!self.has(Flaw::LooksAheadFirst));
        for attempt in 0..4 {
            self.world.heading = match self.has(Flaw::FixedScanOrder) {
                true => Heading::ALL[attempt],
                false => arrived.turned(self.quarter() * (attempt + first_turn)),
            };
            let ahead = self.world.pos + self.offset(self.world.heading);
            let is_new = self.look(ahead)? == Cell::Land;
            if is_new {
                self.touch(ahead, Touched::Entered)?;
                self.world.map[ahead] = if marks { Cell::Visited } else { Cell::Land };
                self.world.pos = ahead;
                self.world.visited += 1;
            }
            watch(&self.world);
            if is_new {
                return Ok(Some(marks));
            }
        }
        self.world.heading = arrived;
        Ok(None)
    }

    /// One turn, in quarters clockwise.
    fn quarter(&self) -> usize {
        if self.has(Flaw::TurnsRight) { 1 } else { 3 }
    }

    fn dead_end(&mut self) -> Walked<()> {
        if self.has(Flaw::ExtraTurn) {
            self.world.heading = self.world.heading.turned(self.quarter());
        }
        if self.has(Flaw::TurnsRound(AfterTurning::BacksUp)) {
            self.world.heading = self.world.heading.reversed();
        }
        let mut back = -self.offset(self.world.heading);
        for &flaw in self.flaws {
            if let Flaw::BacksForward { rows, cols } = flaw {
                back = Offset::new(
                    if rows { -back.row } else { back.row },
                    if cols { -back.col } else { back.col },
                );
            }
        }
        let behind = self.world.pos + back;
        self.world.stopped = self.has(Flaw::NeverBacksUp)
            || self.look(behind)? == Cell::Sea
                && !(self.has(Flaw::BacksThroughSea) && self.believed.contains(behind));
        if self.world.stopped {
            return Ok(());
        }
        let stays = self.has(Flaw::TurnsRound(AfterTurning::Stays));
        if stays || self.has(Flaw::TurnsRound(AfterTurning::Walks)) {
            self.world.heading = self.world.heading.reversed();
        }
        if !stays {
            self.world.pos = behind;
            let counts = self.flaws.iter().any(|flaw| matches!(flaw, Flaw::CountsBackSteps { .. }));
            self.world.visited += usize::from(counts);
        }
        Ok(())
    }

    fn flood(mut self) -> Walked<World> {
        let mut frontier = vec![self.start];
        while let Some(pos) = frontier.pop() {
            for heading in Heading::ALL {
                let next = pos + self.offset(heading);
                if self.look(next)? == Cell::Land {
                    self.touch(next, Touched::Entered)?;
                    self.world.map[next] = Cell::Visited;
                    self.world.visited += 1;
                    frontier.push(next);
                }
            }
        }
        Ok(self.world)
    }
}
