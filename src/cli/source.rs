//! Where a problem's input comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::{Console, Failure};
use crate::input::Options;
use crate::text::Text;

pub(super) fn path(matches: &ArgMatches) -> Option<&Path> {
    matches.get_one::<PathBuf>("INPUT").map(PathBuf::as_path).filter(|&path| path != "-")
}

pub(super) fn open(
    matches: &ArgMatches,
    console: &Console,
) -> Result<(Box<dyn Read>, Options), Failure> {
    let Some(path) = path(matches) else {
        let terminal = io::stdin().is_terminal();
        if terminal {
            console.remark(&Text::new("Type or paste the input:", "입력을 적거나 붙여 넣으세요:"));
        }
        return Ok((Box::new(io::stdin().lock()), Options { terminal, strict: false }));
    };
    let opened =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok((Box::new(opened.map_err(|error| Failure::unreadable(path, &error))?), Options::default()))
}
