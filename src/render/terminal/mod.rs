//! Text for a terminal. Boards are ASCII, as box and arrow signs are two cells wide in Korean.
//!
//! Colours are always written; the output stream removes them where they are not wanted.

pub(crate) mod board;
mod layout;
pub(crate) mod statement;
pub(crate) mod trace;

pub(crate) use layout::{BAD, DIM, GOOD, NOTICE, STRONG, paint, table, width, wrap};
