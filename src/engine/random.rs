//! Seeded choices that mean the same on every system.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::grid::{Bounds, Pos};

pub(crate) struct Random {
    source: Pcg32,
    /// How large inputs should be, from 0 (the smallest) to 100 (up to the limits).
    pub scale: i32,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { source: Pcg32::new(seed, 0), scale: 100 }
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.source.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    /// A size within the limits. The scale is cubed, to favour small sizes, where most faults show.
    pub fn size(&mut self, limits: RangeInclusive<i32>) -> i32 {
        let (least, most) = limits.into_inner();
        let spread = i64::from(most - least) * i64::from(self.scale).pow(3) / 1_000_000;
        self.between(least..=most.min(least + 3 + spread as i32))
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.between(0..=99) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn cell(&mut self, bounds: Bounds) -> Pos {
        Pos::new(self.between(bounds.top..=bounds.bottom), self.between(bounds.left..=bounds.right))
    }

    /// Up to `count` different items, in random order.
    pub fn sample<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        let count = count.min(items.len());
        for at in 0..count {
            let other = at + self.below(items.len() - at);
            items.swap(at, other);
        }
        items.truncate(count);
        items
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        self.sample(items, usize::MAX)
    }

    /// A list in which choices tend to repeat, so that pieces travel and meet edges.
    pub fn streaks<T: Copy>(&mut self, choices: &[T], length: i32) -> Vec<T> {
        let repeat = self.pick(&[0, 40, 70]);
        let mut last = self.pick(choices);
        let next = |_| {
            if !self.chance(repeat) {
                last = self.pick(choices);
            }
            last
        };
        (0..length).map(next).collect()
    }
}
