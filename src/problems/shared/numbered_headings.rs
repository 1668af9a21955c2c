//! Headings written as 1 east, 2 west, 3 north and 4 south.

use crate::grid::{Heading, Offset};

pub(crate) struct NumberedHeadings;

impl NumberedHeadings {
    pub const CODES: [&str; 4] = ["1", "2", "3", "4"];
    const HEADINGS: [Heading; 4] = [Heading::East, Heading::West, Heading::North, Heading::South];

    /// From its place among the codes.
    pub fn heading(place: usize) -> Heading {
        Self::HEADINGS[place % 4]
    }

    pub fn code(heading: Heading) -> &'static str {
        Self::CODES[Self::HEADINGS.iter().position(|&other| other == heading).unwrap_or_default()]
    }

    pub fn legend() -> Vec<(&'static str, Offset)> {
        Self::CODES.into_iter().zip(Self::HEADINGS.map(Heading::offset)).collect()
    }
}
