//! Each second has two steps: all dust spreads at once, and then the wind moves it along two loops.

use itertools::chain;

use crate::engine::Rules;
use crate::grid::{Axes, Grid, Notation, Pos};
use crate::problems::shared::waves::SIDES;

pub(super) const AXES: Axes = Axes::downwards(Notation::RowCol, 1);

#[derive(Clone)]
pub(crate) struct World {
    /// 0 in the purifier's cells.
    pub dust: Grid<i32>,
    /// The row of the purifier's upper cell.
    pub top: i32,
    pub seconds: i32,
    pub steps: i32,
}

impl World {
    pub fn new(mut dust: Grid<i32>, top: i32, seconds: i32) -> Self {
        (dust[Pos::new(top, 0)], dust[Pos::new(top + 1, 0)]) = (0, 0);
        Self { dust, top, seconds, steps: 0 }
    }

    pub fn is_purifier(&self, pos: Pos) -> bool {
        pos.col == 0 && (pos.row == self.top || pos.row == self.top + 1)
    }

    pub fn total(&self) -> i64 {
        self.dust.cells().iter().map(|&amount| i64::from(amount)).sum()
    }

    /// The cells that take dust from this one.
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let takes = |next: Pos| {
            (self.dust.bounds().contains(next) && !self.is_purifier(next)).then_some(next)
        };
        SIDES.map(|way| takes(pos + way)).into_iter().flatten()
    }

    /// The upper loop and the lower one, each in the order of its wind.
    pub fn loops(&self) -> [Vec<Pos>; 2] {
        let (right, bottom) = (self.dust.cols() - 1, self.dust.rows() - 1);
        [(self.top, 0), (self.top + 1, bottom)].map(|(own, far)| {
            let between = (1..(far - own).abs()).map(|by| own + by * (far - own).signum());
            let cells = chain!(
                (1..=right).map(|col| (own, col)),
                between.clone().map(|row| (row, right)),
                (0..=right).rev().map(|col| (far, col)),
                between.rev().map(|row| (row, 0)),
            );
            cells.map(|(row, col)| Pos::new(row, col)).collect()
        })
    }

    fn spread(&mut self) {
        let before = self.dust.clone();
        for pos in before.bounds().cells().filter(|&pos| before[pos] >= 5) {
            for next in self.neighbours(pos) {
                self.dust[next] += before[pos] / 5;
                self.dust[pos] -= before[pos] / 5;
            }
        }
    }

    /// What each loop swallows.
    fn blow(&mut self) -> [i32; 2] {
        self.loops().map(|cells| {
            cells.into_iter().fold(0, |blown, pos| std::mem::replace(&mut self.dust[pos], blown))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Spread,
    Blown { swallowed: [i32; 2] },
}

pub(crate) struct Dust;

impl Rules for Dust {
    type World = World;
    type Command = ();
    type Event = Event;

    fn step(world: &mut World, (): ()) -> Event {
        world.steps += 1;
        if world.steps % 2 == 0 {
            return Event::Blown { swallowed: world.blow() };
        }
        world.spread();
        Event::Spread
    }

    fn own_command(world: &World) -> Option<()> {
        (world.steps < 2 * world.seconds).then_some(())
    }
}
