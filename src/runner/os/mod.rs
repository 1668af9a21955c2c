//! The only code that differs between systems: starting, measuring and killing a process tree.

#![allow(unsafe_code)]

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub(crate) use unix::*;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub(crate) use windows::*;

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// In bytes; 0 where it cannot be told.
    pub memory: u64,
}

/// What the system is asked to enforce on a new process.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Confinement {
    /// It dies with gridstep, and has at most this many bytes, if any number is given.
    Imposed(Option<u64>),
    /// The same, but the program was built with [`confining_code`].
    BuiltIn,
}

/// How a process ended by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Code(i32),
    /// An illegal instruction, which is how a sanitizer's check stops a program.
    Trap,
    StackOverflow,
    /// Any other signal or exception, by name.
    Fault(String),
}
