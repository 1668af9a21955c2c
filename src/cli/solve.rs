//! `gridstep solve`.

use std::io::{self, Write};

use clap::{ArgMatches, Command};

use super::arguments::{self, Help};
use super::{Console, Failure, Status, source};
use crate::input::{Copying, Options, Reader, require_layout};
use crate::text::Lang;

pub(super) fn command(lang: Lang) -> Command {
    let help = Help(lang);
    help.command("solve", "Print the right answer for an input", "입력의 정답을 출력합니다").args([
        help.problem(),
        help.input(),
        help.switch(
            "strict",
            "Also refuse input outside the statement's limits or exact layout",
            "문제의 제한이나 정확한 입력 형식에서 벗어난 입력도 거부합니다",
        ),
    ])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let problem = arguments::problem(matches)?;
    let (source, options) = source::open(matches, console)?;
    let answer = if matches.get_flag("strict") {
        let mut copying = Copying { source, bytes: Vec::new() };
        let case =
            problem.read(&mut Reader::new(&mut copying, Options { strict: true, ..options }))?;
        // A console ends its lines as it likes; nobody typed that.
        copying.bytes.retain(|&byte| !(options.terminal && byte == b'\r'));
        require_layout(&copying.bytes, &case.input())?;
        case.answer()
    } else {
        problem.solve(&mut Reader::new(source, options))?
    };
    io::stdout().write_all(answer.as_bytes())?;
    Ok(Status::Done)
}
