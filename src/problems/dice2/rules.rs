//! A die rolls on, bouncing off the edges. Each landing scores its region, and steers the die.

use std::cmp::Ordering;

use crate::engine::Rules;
use crate::grid::{Axes, Die, Grid, Heading, Notation, Pos};

pub(super) const AXES: Axes = Axes::downwards(Notation::RowCol, 1);

#[derive(Clone, Debug)]
pub(crate) struct World {
    /// At least 2 x 2, so that a bounce always has somewhere to go.
    pub board: Grid<u8>,
    /// The size of each cell's region, or 0 until the die has landed in it.
    region_sizes: Grid<u32>,
    pub pos: Pos,
    pub heading: Heading,
    pub die: Die,
    pub rolls_left: i32,
    pub total: i64,
}

impl World {
    pub fn new(board: Grid<u8>, rolls: i32) -> Self {
        let region_sizes = Grid::new(board.rows(), board.cols(), vec![0; board.cells().len()]);
        let (pos, heading, die) = (Pos::new(0, 0), Heading::East, Die::NUMBERED);
        Self { board, region_sizes, pos, heading, die, rolls_left: rolls, total: 0 }
    }

    /// Reverses at an edge, which it reports, and then tips into the cell ahead.
    pub(super) fn roll(&mut self) -> bool {
        let bounces = !self.board.bounds().contains(self.pos + self.heading.offset());
        if bounces {
            self.heading = self.heading.reversed();
        }
        (self.pos, self.die) = (self.pos + self.heading.offset(), self.die.tipped(self.heading));
        self.rolls_left -= 1;
        bounces
    }

    pub(super) fn region_size(&mut self) -> u32 {
        let (digit, sizes) = (self.board[self.pos], &mut self.region_sizes);
        if sizes[self.pos] == 0 {
            // Once to count the cells, and once to tell each of them the count.
            let mut paint = |old, new| {
                sizes[self.pos] = new;
                let enter = |pos, &other: &u8| {
                    other == digit && sizes[pos] == old && {
                        sizes[pos] = new;
                        true
                    }
                };
                1 + self.board.flood(self.pos, enter) as u32
            };
            let size = paint(0, u32::MAX);
            paint(u32::MAX, size);
        }
        sizes[self.pos]
    }
}

/// `bottom` is how the bottom face compares with the cell's digit.
pub(super) fn steered(heading: Heading, bottom: Ordering) -> Heading {
    match bottom {
        Ordering::Greater => heading.right(),
        Ordering::Less => heading.left(),
        Ordering::Equal => heading,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub bounced: bool,
    pub rolled: Heading,
    pub region_size: u32,
    pub bottom: Ordering,
}

pub(crate) struct Dice2;

impl Rules for Dice2 {
    type World = World;
    type Command = ();
    type Event = Event;

    fn step(world: &mut World, (): ()) -> Event {
        let bounced = world.roll();
        let (rolled, digit, region_size) =
            (world.heading, world.board[world.pos], world.region_size());
        world.total += i64::from(digit) * i64::from(region_size);
        let bottom = world.die.bottom.cmp(&digit);
        world.heading = steered(rolled, bottom);
        Event { bounced, rolled, region_size, bottom }
    }

    fn own_command(world: &World) -> Option<()> {
        (world.rolls_left > 0).then_some(())
    }
}
