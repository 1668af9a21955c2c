//! Many programs, one row each.

use super::style;
use crate::render::terminal::layout::{DIM, NOTICE, STRONG, indented, pad, paint};
use crate::render::{Judged, wording};
use crate::text::{Lang, Text, printable_line};

/// One program's line in a table whose names are `name_width` wide.
pub(crate) fn row(judged: &Judged, name_width: usize, lang: Lang) -> String {
    let (verdict, gist) = match &judged.report {
        Ok(report) => (paint(style(report.verdict()), report.verdict()), wording::gist(report)),
        Err(why) => (paint(NOTICE, "--"), why.clone()),
    };
    let name = pad(&printable_line(&judged.file), name_width);
    format!("{}  {name}  {}\n", pad(&verdict, 3), printable_line(gist.get(lang)))
}

pub(crate) fn summary(programs: &[Judged], lang: Lang) -> String {
    let mut page = format!("\n{}\n", paint(STRONG, wording::tally(programs).get(lang)));
    let groups = wording::by_mistake(programs);
    if !groups.is_empty() {
        page += &format!("\n{}\n", paint(STRONG, wording::BY_MISTAKE.get(lang)));
    }
    for (mistake, members) in groups {
        page += &format!(
            "  {} {} {}\n",
            members.len(),
            mistake.title.get(lang),
            paint(DIM, format_args!("[{}]", mistake.id))
        );
        page += &indented(members.iter().map(|&at| printable_line(&programs[at].file)), 6);
    }
    if programs
        .iter()
        .any(|program| program.report.as_ref().is_ok_and(|report| !report.findings.is_empty()))
    {
        let more = Text::new(
            "For the counterexamples, check one file, or add --html report.html",
            "반례를 보려면 파일을 하나만 지정하거나 --html report.html 옵션을 붙이세요",
        );
        page += &format!("\n{}\n", paint(DIM, more.get(lang)));
    }
    page
}
