//! The report of one program or of many, as a page.

use itertools::Itertools;

use super::page::{self, listing, say};
use super::replay::replay;
use crate::engine::{AnyProblem, Ground, Recording, StepRange};
use crate::grid::Bounds;
use crate::judge::{FailureMap, Finding, Note, Picture, Report, Verdict};
use crate::render::markup::escape;
use crate::render::svg::canvas::{Canvas, Symbols};
use crate::render::svg::looks::Look;
use crate::render::svg::sprites;
use crate::render::{Judged, legend, wording};
use crate::text::{Lang, Text, text};

const MOST_REPLAY_STEPS: usize = 20_000;

pub(crate) fn report_page(programs: &[Judged], lang: Lang) -> String {
    let problem = programs.first().and_then(|program| program.problem);
    let title = problem.map_or(Text::new("Stress test", "스트레스 테스트"), legend::problem_name);
    let mut body = format!("<header><h1>{}</h1></header>", say(&title, lang));
    if programs.len() > 1 {
        body += &overview(programs, lang);
    }
    for (at, program) in programs.iter().enumerate() {
        body += &format!(
            r#"<section class="program" id="p{at}">{}</section>"#,
            section(at, program, lang)
        );
    }
    page::page(title.get(lang), &body, lang)
}

fn badge(report: &Result<Report, Text>) -> String {
    let (class, verdict) = match report.as_ref().map(Report::verdict) {
        Ok(Verdict::Accepted) => ("passed", Verdict::Accepted.to_string()),
        Ok(verdict) => {
            (if verdict.is_failure() { "failed" } else { "unsure" }, verdict.to_string())
        }
        Err(_) => ("unsure", "--".into()),
    };
    format!(r#"<span class="badge {class}">{verdict}</span>"#)
}

fn overview(programs: &[Judged], lang: Lang) -> String {
    let link = |at: usize| format!(r##"<a href="#p{at}">{}</a>"##, escape(&programs[at].file));
    let row = |(at, program): (usize, &Judged)| {
        let faults = match &program.report {
            Ok(report) if report.findings.is_empty() => say(&wording::gist(report), lang),
            Ok(report) => {
                let fault = |(number, finding): (usize, &Finding)| {
                    format!(r##"<a href="#p{at}f{number}">{}</a>"##, say(&finding.title(), lang))
                };
                report.findings.iter().enumerate().map(fault).join("<br>")
            }
            Err(_) => say(&wording::NOT_JUDGED, lang),
        };
        format!(
            "<tr><td>{}</td><th>{}</th><td>{faults}</td></tr>",
            badge(&program.report),
            link(at)
        )
    };
    let rows: String = programs.iter().enumerate().map(row).collect();
    let mut html = format!(
        r#"<h2>{}</h2><table class="programs">{rows}</table>"#,
        say(&wording::tally(programs), lang)
    );
    let groups = wording::by_mistake(programs).into_iter().map(|(mistake, members)| {
        format!(
            "<li><b>{}</b> ({}): {}</li>",
            say(&mistake.title, lang),
            members.len(),
            members.into_iter().map(link).join(", ")
        )
    });
    let groups: String = groups.collect();
    if !groups.is_empty() {
        html += &format!("<h3>{}</h3><ul>{groups}</ul>", say(&wording::BY_MISTAKE, lang));
    }
    format!(r#"<nav class="card">{html}</nav>"#)
}

fn section(at: usize, program: &Judged, lang: Lang) -> String {
    let report = match &program.report {
        Ok(report) => report,
        Err(why) => {
            return format!(
                "<h2>{} {}</h2><p>{}</p>",
                badge(&program.report),
                escape(&program.file),
                say(why, lang)
            );
        }
    };
    let mut html = format!(
        "<h2>{} {}</h2>",
        badge(&program.report),
        say(&wording::headline(&program.file, report), lang)
    );
    if !report.verdict().is_failure() {
        html += &format!(
            r#"<p class="caption">{}</p>"#,
            say(&Text::join(&wording::coverage(report), " "), lang)
        );
    }
    for (number, each) in report.findings.iter().enumerate() {
        let id = format!("p{at}f{number}");
        let title = format!("<h3>{}. {}</h3>", number + 1, say(&each.title(), lang));
        html += &format!(
            r#"<article class="card" id="{id}">{title}{}</article>"#,
            finding(&id, each, report, program.problem, lang)
        );
    }
    let note = |note: &Note| {
        format!(
            r#"<aside class="note"><b>{} ({})</b><p>{}</p></aside>"#,
            say(&wording::NOTE, lang),
            note.kind(),
            say(&wording::note(note, report.source.as_ref()), lang)
        )
    };
    html + &report.notes.iter().map(note).join("")
}

fn finding(
    id: &str,
    finding: &Finding,
    report: &Report,
    problem: Option<&dyn AnyProblem>,
    lang: Lang,
) -> String {
    let log = wording::log(finding, report, lang);
    let log = if log.is_empty() {
        String::new()
    } else {
        format!("<pre class=\"log\">\n{}</pre>", escape(&log))
    };
    if finding.verdict == Verdict::CompileError {
        return log;
    }
    let mut html = String::new();
    if let Some(named) = &finding.named {
        let detail = named.detail.as_ref().map(|detail| say(detail, lang)).unwrap_or_default();
        html += &format!("<p><code>{}</code> {detail}</p>", named.mistake.id);
    }
    let origin = finding.origin.as_ref().map(|origin| format!(" ({origin})")).unwrap_or_default();
    html += &format!(
        r#"<div class="listings">{}{}{}</div>{log}"#,
        listing(
            &format!("{}{origin}", wording::input_title(finding).get(lang)),
            &finding.input,
            true,
            lang
        ),
        listing(wording::EXPECTED.get(lang), &finding.expected, false, lang),
        listing(wording::YOURS.get(lang), &finding.actual, false, lang),
    );
    html.extend(
        finding
            .read_as
            .iter()
            .map(|answer| format!("<p>{}</p>", say(&wording::read_as(answer), lang))),
    );
    html.extend(finding.picture.iter().map(|each| picture(id, each, lang)));
    let row = |(label, body): (Text, Text)| {
        format!("<dt>{}</dt><dd>{}</dd>", say(&label, lang), say(&body, lang))
    };
    let rows: String = wording::explanation(finding, report).into_iter().map(row).collect();
    let map: String = finding.map.iter().map(|each| map(id, each, lang)).collect();
    html += &format!(r#"<div class="why"><dl>{rows}</dl>{map}</div>"#);

    if let Some((problem, case)) =
        problem.zip(finding.case.as_ref()).filter(|_| report.is_explained)
    {
        html += &match Recording::record(&**case, StepRange::ALL, MOST_REPLAY_STEPS) {
            Ok(recording) => {
                let title = say(&Text::new("Replay the right run", "올바른 진행 다시 보기"), lang);
                format!(
                    "<details><summary>{title}</summary>{}</details>",
                    replay(&format!("{id}r"), problem, &recording, lang)
                )
            }
            Err(why) => format!(
                "<p>{}</p>",
                say(
                    &text!(
                        "gridstep trace: {why}",
                        "gridstep trace: {why}",
                        why = wording::too_large(why)
                    ),
                    lang
                )
            ),
        };
    }
    html
}

fn picture(id: &str, picture: &Picture, lang: Lang) -> String {
    let stills = picture.panels.iter().map(|(_, still)| still);
    let is_one_view = stills.clone().map(|still| still.view).all_equal();
    let shared = stills.map(|still| still.extent()).reduce(Bounds::union).filter(|_| is_one_view);
    let (mut panels, mut looks) = (String::new(), Vec::new());
    for (number, (panel, still)) in picture.panels.iter().enumerate() {
        let (id, extent) = (format!("{id}b{number}-"), shared.unwrap_or(still.extent()));
        let canvas =
            Canvas { axes: still.scene.axes, ground: still.scene.ground, view: still.view, extent };
        let mut symbols = Symbols::new(&id);
        let content = symbols.place(sprites::still(still, extent), canvas.origin());
        let title = wording::panel_title(*panel, picture);
        let board = page::board(
            &canvas.draw(&id, &(symbols.definitions() + &content), lang),
            1.1,
            title.get(lang),
        );
        let captions = say(&Text::join(&legend::captions(&still.scene), " · "), lang);
        panels += &format!(
            r#"<figure><figcaption>{}</figcaption>{board}<p class="caption">{captions}</p></figure>"#,
            say(&title, lang)
        );
        looks.extend(symbols.looks);
    }
    let key =
        page::key(sprites::key(looks).into_iter().map(|(look, name)| (Some(look), name)), lang);
    format!(
        r#"<p class="lines">{}</p><div class="panels">{panels}</div>{key}"#,
        say(&wording::picture_caption(picture), lang)
    )
}

fn map(id: &str, map: &FailureMap, lang: Lang) -> String {
    let (id, caption) = (format!("{id}m"), wording::map_caption(map));
    let canvas =
        Canvas { axes: map.axes, ground: Ground::Cells, view: map.board, extent: map.board };
    let mut symbols = Symbols::new(&id);
    let content = symbols.place(
        map.spots.iter().map(|(&pos, spot)| (Look::Result(spot.kind()), pos)),
        canvas.origin(),
    );
    let kinds = map.board.cells().map(|pos| map.spots.get(&pos).map(|spot| spot.kind())).unique();
    let key = kinds
        .sorted_by_key(|kind| kind.unwrap_or(3))
        .map(|kind| (kind.map(Look::Result), wording::MAP_KEY[kind.unwrap_or(3)].clone()));
    format!(
        r#"<figure class="map"><figcaption>{}</figcaption>{}{}</figure>"#,
        say(&caption, lang),
        page::board(
            &canvas.draw(&id, &(symbols.definitions() + &content), lang),
            1.0,
            caption.get(lang)
        ),
        page::key(key, lang),
    )
}
