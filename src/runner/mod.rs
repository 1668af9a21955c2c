//! Builds and runs other people's programs, within limits. This contains accidents; it is not a
//! sandbox.

mod crash;
mod interrupt;
mod lane;
mod languages;
mod learner;
mod limits;
mod os;
mod pacing;
mod process;
mod source;
mod worker;

pub(crate) use interrupt::{catch_interrupts, is_interrupted};
pub(crate) use languages::BuildError;
pub(crate) use learner::{Learner, Progress, Settings, Target};
pub(crate) use limits::Limits;
pub(crate) use os::quote;
pub(crate) use source::is_program;
