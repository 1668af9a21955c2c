//! The terms on which a problem's own judge takes a solution, and where the problem is learnt.

use std::ops::RangeInclusive;

use crate::source::{Argument, Language};
use crate::text::Text;

/// In the order in which people learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Moves,
    Simulation,
    Regions,
    Paths,
    WholeGrid,
    Functions,
}

impl Topic {
    pub fn title(self) -> Text {
        let (en, ko) = match self {
            Self::Moves => ("Moving on a grid", "격자 위에서 움직이기"),
            Self::Simulation => ("Longer simulations", "조금 긴 시뮬레이션"),
            Self::Regions => ("Regions", "영역 찾기"),
            Self::Paths => ("Shortest paths", "최단 거리"),
            Self::WholeGrid => ("Simulations of a whole grid", "격자 전체를 다루는 시뮬레이션"),
            Self::Functions => ("Written as solution()", "solution() 함수로 푸는 문제"),
        };
        Text::new(en, ko)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terms {
    /// Its inputs are so small that time decides nothing.
    Easy,
    /// Baekjoon's limit in seconds, to which it adds for the slower languages.
    Timed(u32),
    /// Programmers calls `solution` with this argument.
    Function(Argument),
}

impl Terms {
    /// The CPU time that the judge gives a run, if that matters.
    pub fn seconds(self, language: Language) -> Option<u32> {
        match (self, language) {
            (Self::Easy, _) => None,
            // A command may be in any language.
            (Self::Timed(base), Language::Python | Language::JavaScript | Language::Other) => {
                Some(3 * base + 2)
            }
            (Self::Timed(base), Language::Java) => Some(2 * base + 1),
            (Self::Timed(base), _) => Some(base),
            (Self::Function(_), _) => Some(10),
        }
    }
}

/// Inputs of one shape, up to the largest that the statement allows.
pub(crate) struct Family<C> {
    /// Fits a sentence: "an open maze".
    pub shape: Text,
    pub sides: RangeInclusive<i32>,
    pub make: Box<dyn Fn(i32) -> C>,
}

impl<C> Family<C> {
    pub fn new(
        en: &'static str,
        ko: &'static str,
        sides: RangeInclusive<i32>,
        make: impl Fn(i32) -> C + 'static,
    ) -> Self {
        Self { shape: Text::new(en, ko), sides, make: Box::new(make) }
    }

    pub fn largest(&self) -> C {
        (self.make)(*self.sides.end())
    }
}
