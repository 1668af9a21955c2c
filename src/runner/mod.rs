//! Builds and runs other people's programs, within limits. This contains accidents; it is not a
//! sandbox.

mod crash;
mod interrupt;
mod lane;
mod languages;
mod learner;
mod limits;
mod listing;
mod os;
mod pacing;
mod process;
mod runtime;
mod source;
mod worker;

pub(crate) use interrupt::{catch_interrupts, is_interrupted};
pub(crate) use learner::{Learner, Progress, Settings};
pub(crate) use limits::Limits;
pub(crate) use os::quote;
pub(crate) use runtime::{ProcessRuntime, Target};
pub(crate) use source::is_program;
