//! `gridstep completions`.

use clap::{ArgMatches, Command, value_parser};
use clap_complete::Shell;
use itertools::Itertools;

use super::arguments::{Help, problem_words};
use super::{Console, Failure, Status};
use crate::text::Lang;

pub(super) fn command(lang: Lang) -> Command {
    let help = Help(lang);
    help.command(
        "completions",
        "Print a shell's completion script",
        "셸 자동 완성 스크립트를 출력합니다",
    )
    .arg(
        help.positional(
            "SHELL",
            "bash, zsh, fish, powershell or elvish",
            "bash, zsh, fish, powershell, elvish 중 하나",
        )
        .required(true)
        .ignore_case(true)
        .hide_possible_values(true)
        .value_parser(value_parser!(Shell)),
    )
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status, Failure> {
    let &shell = matches.get_one::<Shell>("SHELL").ok_or(Failure::Bug)?;
    // Windows PowerShell decodes a command's output in the console's code page: keep it ASCII.
    let lang = if shell == Shell::PowerShell { Lang::En } else { console.lang };
    let mut command = super::command(lang);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridstep", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();

    // The generator offers a positional argument's values only in bash and zsh.
    let takes_problem = |sub: &&Command| sub.get_positionals().any(|arg| arg.get_id() == "PROBLEM");
    for name in command.get_subcommands().filter(takes_problem).map(Command::get_name) {
        match shell {
            Shell::Fish => {
                let words = problem_words().join(" ");
                let when = format!(
                    "__fish_gridstep_using_subcommand {name}; and not __fish_seen_subcommand_from {words}"
                );
                script += &format!("complete -c gridstep -n \"{when}\" -f -a \"{words}\"\n");
            }
            Shell::PowerShell => {
                let case = format!("'gridstep;{name}' {{\n");
                script = script.replace(
                    &case,
                    &(case.clone() + &problem_words().map(powershell_entry).join("")),
                );
            }
            _ => {}
        }
    }
    if shell == Shell::PowerShell {
        // The generator takes a positional argument for a subcommand, and then offers no option.
        for name in command.get_subcommands().map(Command::get_name) {
            let after_argument =
                format!("$_ -like 'gridstep;{name};*' -and $wordToComplete -like '-*'");
            let case = format!("{{ $_ -eq 'gridstep;{name}' -or ({after_argument}) }} {{");
            script = script.replace(&format!("'gridstep;{name}' {{"), &case);
        }
    }
    console.print(&script)?;
    Ok(Status::Done)
}

fn powershell_entry(word: String) -> String {
    let spell =
        |c: char| if c.is_ascii() { c.into() } else { format!("$([char]{:#x})", u32::from(c)) };
    let word: String = word.chars().map(spell).collect();
    format!(
        "            [CompletionResult]::new(\"{word}\", \"{word}\", [CompletionResultType]::ParameterValue, 'problem')\n"
    )
}
