//! What every [`Runtime`](crate::judge::Runtime) needs, whether it is made of processes or lives in
//! a browser: limits and their pacing, reading a crash, and what a source may do. `python/` runs a
//! program many times in one interpreter.

pub(crate) mod crash;
pub(crate) mod inspect;
pub(crate) mod limits;
pub(crate) mod listing;
pub(crate) mod numbering;
pub(crate) mod pacing;
