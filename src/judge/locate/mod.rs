//! Finds the line: follows a program's variables beside the true run, and tries small edits.

mod located;

pub(crate) use located::{
    Claim, Comparison, Difference, Fix, Located, Move, Path, Place, Pointer, Stop,
};
