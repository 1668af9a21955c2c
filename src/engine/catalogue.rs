//! Known mistakes, and what a program that has them would do.

use crate::text::Text;

/// A mistake that people make on a problem.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub id: &'static str,
    pub title: Text,
    /// The rule of the statement that it breaks.
    pub rule: Text,
    /// What to look for in the code. Never a solution.
    pub hint: Text,
}

/// A mistake with its parameters: a place in one problem's list of flaws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Flaw(pub usize);

/// What a flawed program does on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prediction {
    Prints(String),
    /// Prints this, or something else wrong: a column past the alphabet depends on the code.
    Garbles(String),
    /// Prints this, unless an index that is out of range in some ways of writing it crashes it.
    PrintsOrCrashes(String),
    Crashes,
    NeverEnds,
    /// Anything at all, as when an index is out of range in only some ways of writing it.
    Unknown,
}

impl Prediction {
    /// Whether this is certain to be a failure.
    pub fn fails(&self, expected: &str) -> bool {
        match self {
            Self::Prints(output) | Self::PrintsOrCrashes(output) => output != expected,
            Self::Garbles(_) | Self::Crashes | Self::NeverEnds => true,
            Self::Unknown => false,
        }
    }

    pub fn passes(&self, expected: &str) -> bool {
        matches!(self, Self::Prints(output) | Self::PrintsOrCrashes(output) if output == expected)
    }
}
