//! `gridstep list` and `gridstep show`.

use clap::{ArgMatches, Command};

use super::arguments::{self, Help};
use super::{Console, Failure, Status};
use crate::problems;
use crate::render::terminal::statement;
use crate::text::Lang;

pub(super) fn list_command(lang: Lang) -> Command {
    Help(lang).command("list", "List the problems", "문제 목록을 봅니다")
}

pub(super) fn list(_: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    console.print(&statement::list(problems::all(), console.lang))?;
    Ok(Status::Done)
}

pub(super) fn show_command(lang: Lang) -> Command {
    let help = Help(lang);
    help.command(
        "show",
        "Show a problem's rules, axes and example",
        "문제의 규칙, 좌표, 예제를 봅니다",
    )
    .arg(help.problem())
}

pub(super) fn show(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let problem = arguments::problem(matches)?;
    console.print(&statement::statement(problem, &*problem.example()?, console.lang))?;
    Ok(Status::Done)
}
