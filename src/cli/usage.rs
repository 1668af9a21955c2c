//! The argument parser's errors, in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};

use super::{Console, Failure, Status};
use crate::text::{Text, printable_line, text};

pub(super) fn report(error: &clap::Error, console: &Console) -> Result<Status, Failure> {
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console.print(&error.render().ansi().to_string())?;
            Ok(Status::Done)
        }
        ErrorKind::MissingSubcommand => {
            let help = super::command(console.lang).render_help().ansi().to_string();
            console.remark(&Text::same(help.trim_end()));
            Ok(Status::Refused)
        }
        _ => Err(Failure::Refused(explain(error))),
    }
}

fn explain(error: &clap::Error) -> Text {
    let context = |kind| error.get(kind).map(|value| printable_line(&value.to_string()));
    let [arg, value, valid, subcommand, other] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::ValidValue,
        ContextKind::InvalidSubcommand,
        ContextKind::PriorArg,
    ]
    .map(|kind| context(kind).unwrap_or_default());
    let why = error.source().map(ToString::to_string).unwrap_or_default();
    let mut lines = vec![match error.kind() {
        ErrorKind::InvalidSubcommand => {
            text!("there is no command `{subcommand}`", "없는 명령입니다: `{subcommand}`")
        }
        ErrorKind::UnknownArgument => {
            text!("unexpected argument `{arg}`", "알 수 없는 인자입니다: `{arg}`")
        }
        // With one of two left out, the parser cannot know which, so both are shown.
        ErrorKind::MissingRequiredArgument => {
            let usage = error.get(ContextKind::Usage).map(ToString::to_string).unwrap_or_default();
            let usage = usage.trim_start_matches("Usage: ");
            text!("an argument is missing: {usage}", "빠진 인자가 있습니다: {usage}")
        }
        ErrorKind::ArgumentConflict => {
            text!("{arg} cannot be used with {other}", "함께 쓸 수 없습니다: {arg}, {other}")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            text!("{arg} needs a value", "값이 필요합니다: {arg}")
        }
        ErrorKind::InvalidValue => text!(
            "`{value}` is no value for {arg}: expected one of {valid}",
            "{arg} 자리에 쓸 수 없는 값입니다: `{value}`. 쓸 수 있는 값: {valid}",
        ),
        ErrorKind::ValueValidation => text!(
            "`{value}` is no value for {arg}: {why}",
            "{arg} 자리에 쓸 수 없는 값입니다: `{value}`. {why}",
        ),
        ErrorKind::InvalidUtf8 => {
            Text::new("an argument is not valid text", "인자에 읽을 수 없는 문자가 있습니다")
        }
        _ => text!("{arg} is not used this way", "사용법이 맞지 않습니다: {arg}"),
    }];
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let likely = suggestions.into_iter().find_map(context).filter(|likely| !likely.is_empty());
    lines.extend(
        likely.map(|likely| text!("Did you mean `{likely}`?", "혹시 이것인가요? `{likely}`")),
    );
    lines.push(Text::new(
        "Add --help to see the usage.",
        "--help 옵션을 붙이면 사용법을 볼 수 있습니다.",
    ));
    Text::join(&lines, "\n  ")
}
