//! How a command ends.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::Console;
use crate::input::InputError;
use crate::judge::Halt;
use crate::render::terminal::{BAD, paint};
use crate::text::{Text, shown, text};

/// The exit status, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    NotAccepted = 1,
    Refused = 2,
    Bug = 3,
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

#[derive(Debug)]
pub(super) enum Failure {
    /// Bad arguments, bad input, or something missing from the machine.
    Refused(Text),
    /// A problem's input was refused.
    Input(InputError),
    /// Whoever reads the output has seen enough.
    ClosedPipe,
    Interrupted,
    Bug,
}

impl Failure {
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Refused(Text::unreadable(path, error))
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        let path = shown(path);
        Self::Refused(text!(
            "cannot write {path}: {why}",
            "쓸 수 없습니다: {path} ({why})",
            why = Text::of_io(error)
        ))
    }

    pub fn report(self, console: &Console) -> Status {
        let (message, status) = match self {
            Self::ClosedPipe => return Status::Done,
            Self::Interrupted => return Status::Interrupted,
            Self::Refused(message) => (message, Status::Refused),
            Self::Input(error) => (error.explanation(), Status::Refused),
            Self::Bug => (
                Text::new(
                    "this is a fault in gridstep, not in your program or input; please report it",
                    "여러분의 코드나 입력이 아니라 gridstep의 버그입니다. 제보해 주세요",
                ),
                Status::Bug,
            ),
        };
        let label = paint(BAD, Text::new("error:", "오류:").get(console.lang));
        console.remark(&text!("{label} {message}", "{label} {message}", message = message));
        status
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

/// Errors in writing the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Refused(text!(
                "cannot write the output: {why}",
                "출력할 수 없습니다: {why}",
                why = Text::of_io(&error)
            )),
        }
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Interrupted => Self::Interrupted,
            Halt::Broken(why) => Self::Refused(why),
        }
    }
}
