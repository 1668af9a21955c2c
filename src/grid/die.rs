//! A cube that tips from cell to cell.

use super::Heading;

/// The digits on a die's faces, by where each faces now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Die {
    pub top: u8,
    pub bottom: u8,
    /// Indexed by [`Heading`].
    pub sides: [u8; 4],
}

impl Die {
    /// 1 on top, 2 to the north, 3 to the east, and opposite faces adding up to 7.
    pub const NUMBERED: Self = Self { top: 1, bottom: 6, sides: [2, 3, 5, 4] };

    pub fn side(self, heading: Heading) -> u8 {
        self.sides[heading as usize]
    }

    pub fn tipped(self, towards: Heading) -> Self {
        let mut sides = self.sides;
        sides[towards as usize] = self.top;
        sides[towards.reversed() as usize] = self.bottom;
        Self { top: self.side(towards.reversed()), bottom: self.side(towards), sides }
    }
}
