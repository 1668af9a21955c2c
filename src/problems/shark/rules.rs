//! One step is one meal: the nearest smaller fish, and of several the topmost, then the leftmost.

use crate::engine::Rules;
use crate::grid::{Axes, Grid, Notation, Pos};
use crate::problems::shared::waves::{SIDES, Waves};

pub(super) const AXES: Axes = Axes::downwards(Notation::RowCol, 1);

#[derive(Clone)]
pub(crate) struct World {
    /// Each cell's fish by its size, or 0.
    pub fish: Grid<u8>,
    pub pos: Pos,
    pub size: u32,
    /// Those since it last grew.
    pub meals: u32,
    pub time: u32,
    next: Option<Meal>,
}

#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub from: Pos,
    pub to: Pos,
    pub distance: u32,
    /// The sizes of the shark, as it set out, and of the fish.
    pub sizes: (u32, u8),
    /// The other fish that were as near, and the next of them in order.
    pub ties: usize,
    pub runner_up: Option<Pos>,
}

impl World {
    pub fn new(fish: &Grid<u8>, pos: Pos) -> Self {
        let mut world =
            Self { fish: fish.with(pos, 0), pos, size: 2, meals: 0, time: 0, next: None };
        world.next = world.nearest();
        world
    }

    pub fn is_edible(&self, pos: Pos) -> bool {
        (1..self.size).contains(&self.fish[pos].into())
    }

    pub fn has_finished(&self) -> bool {
        self.next.is_none()
    }

    /// The way is blocked by fish that are bigger than `size`.
    pub fn waves(&self, from: Pos, size: u32) -> Waves {
        Waves::new(self.fish.bounds(), |pos| u32::from(self.fish[pos]) > size, &[from], &SIDES)
    }

    fn nearest(&self) -> Option<Meal> {
        let waves = self
            .waves(self.pos, self.size)
            .until(|waves| waves.front.iter().any(|&pos| self.is_edible(pos)));
        let mut nearest: Vec<_> =
            waves.front.iter().copied().filter(|&pos| self.is_edible(pos)).collect();
        nearest.sort_unstable();
        let (&to, others) = nearest.split_first()?;
        let sizes = (self.size, self.fish[to]);
        Some(Meal {
            from: self.pos,
            to,
            distance: waves.wave,
            sizes,
            ties: others.len(),
            runner_up: others.first().copied(),
        })
    }
}

pub(crate) struct Shark;

impl Rules for Shark {
    type World = World;
    type Command = Meal;
    type Event = Meal;

    fn step(world: &mut World, meal: Meal) -> Meal {
        (world.pos, world.fish[meal.to]) = (meal.to, 0);
        (world.time, world.meals) = (world.time + meal.distance, world.meals + 1);
        if world.meals == world.size {
            (world.size, world.meals) = (world.size + 1, 0);
        }
        world.next = world.nearest();
        meal
    }

    fn own_command(world: &World) -> Option<Meal> {
        world.next
    }
}
