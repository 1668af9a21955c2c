//! Small random changes to the plain solutions: the typos that no list of mistakes holds.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::panic::Location;

use crate::engine::Random;

type Site = (u32, u32);

/// The plain solutions pass their numbers and tests through this, which may bend one of them.
#[derive(Debug, Default)]
pub(super) struct Mutation {
    site: Option<Site>,
    /// Added to a number. A test is forced true by 1, and false by -1.
    change: i64,
    /// Bends it only while this one of the three context values has this value.
    only_when: Option<(usize, i64)>,
    context: Cell<[i64; 3]>,
    /// Where a dry run notes the sites that it passes.
    seen: Option<RefCell<BTreeSet<Site>>>,
}

impl Mutation {
    pub fn sites(dry_run: impl Fn(&Self)) -> Vec<Site> {
        let recorder = Self { seen: Some(RefCell::default()), ..Self::default() };
        dry_run(&recorder);
        recorder.seen.unwrap().into_inner().into_iter().collect()
    }

    pub fn random(sites: &[Site], random: &mut Random) -> Self {
        let only_when = random.chance(50).then(|| (random.below(3), random.between(1..=3).into()));
        Self {
            site: Some(random.pick(sites)),
            change: random.pick(&[-1, 1]),
            only_when,
            ..Self::default()
        }
    }

    /// Says where the piece is, and which way it is going.
    pub fn at(&self, row: i64, col: i64, way: i64) {
        self.context.set([row, col, way]);
    }

    #[track_caller]
    fn change(&self) -> i64 {
        let site = (Location::caller().line(), Location::caller().column());
        if let Some(seen) = &self.seen {
            seen.borrow_mut().insert(site);
        }
        let applies = self.site == Some(site)
            && self.only_when.is_none_or(|(which, value)| self.context.get()[which] == value);
        if applies { self.change } else { 0 }
    }

    #[track_caller]
    pub fn n(&self, number: i64) -> i64 {
        number + self.change()
    }

    #[track_caller]
    pub fn is(&self, test: bool) -> bool {
        match self.change() {
            0 => test,
            forced => forced > 0,
        }
    }
}
