//! The bar of the search, which gives way to that of the last check.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::cli::progress::Bar;
use crate::runner::Progress;
use crate::text::Lang;

pub(super) struct RoundBar {
    name: String,
    lang: Lang,
    bar: Mutex<Option<Bar>>,
}

impl RoundBar {
    pub fn new(name: String, lang: Lang) -> Self {
        Self { bar: Mutex::new(Some(Bar::new(&name, lang))), name, lang }
    }

    /// Until more runs are expected.
    pub fn clear(&self) {
        self.bar().take();
    }

    fn bar(&self) -> MutexGuard<'_, Option<Bar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for RoundBar {
    fn expect(&self, runs: usize) {
        self.bar().get_or_insert_with(|| Bar::new(&self.name, self.lang)).expect(runs);
    }

    fn advance(&self, runs: usize) {
        self.bar().iter().for_each(|bar| bar.advance(runs));
    }
}
