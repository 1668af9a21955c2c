//! How often something held.

/// So many hits in so many tries. A threshold is a rate too, so nothing is ever rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rate {
    pub hits: usize,
    pub tries: usize,
}

impl Rate {
    pub const fn new(hits: usize, tries: usize) -> Self {
        Self { hits, tries }
    }

    pub const fn percent(hits: usize) -> Self {
        Self::new(hits, 100)
    }

    /// Whether it is at least `threshold`. With no tries, it is not.
    pub fn reaches(self, threshold: Self) -> bool {
        self.tries > 0 && self.hits * threshold.tries >= threshold.hits * self.tries
    }

    /// Whether it is above `threshold`. With no tries, it is not.
    pub fn exceeds(self, threshold: Self) -> bool {
        self.hits * threshold.tries > threshold.hits * self.tries
    }

    pub fn count(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.tries += 1;
    }
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(tries: I) -> Self {
        let mut rate = Self::default();
        tries.into_iter().for_each(|is_hit| rate.count(is_hit));
        rate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_threshold_is_reached_before_it_is_exceeded_and_never_without_tries() {
        let (half, none) = (Rate::from_iter([true, false]), Rate::default());
        assert!(half.reaches(Rate::percent(50)) && !half.exceeds(Rate::percent(50)));
        assert!(half.exceeds(Rate::percent(49)) && !half.reaches(Rate::percent(51)));
        assert!(!none.reaches(Rate::percent(0)) && !none.exceeds(Rate::percent(0)));
    }
}
