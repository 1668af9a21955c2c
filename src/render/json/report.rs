//! One line for each program.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{SCHEMA, line};
use crate::judge::{Finding, Note, Report};
use crate::render::{Judged, wording};
use crate::text::Lang;

pub(crate) fn report(judged: &Judged, lang: Lang) -> String {
    let (no_report, is_judged) = (Report::default(), judged.report.is_ok());
    let report = judged.report.as_ref().unwrap_or(&no_report);
    let note = |note: &Note| json!({"kind": note.kind(), "message": wording::note(note, report.source.as_ref()).get(lang)});
    let mut value = json!({
        "schema": SCHEMA,
        "problem": judged.problem.map(|problem| problem.info().id),
        "file": judged.file,
        "verdict": is_judged.then(|| report.verdict().to_string()),
        "seed": judged.seed,
        "cases_run": report.cases_run,
        "findings": report.findings.iter().map(|each| finding(each, report, lang)).collect_vec(),
        "notes": report.notes.iter().map(note).collect_vec(),
    });
    if let Err(why) = &judged.report {
        value["message"] = why.get(lang).into();
    }
    line(&value)
}

fn finding(finding: &Finding, report: &Report, lang: Lang) -> Value {
    let mut message = vec![finding.title().get(lang).to_owned()];
    message.extend(
        finding
            .named
            .iter()
            .flat_map(|named| &named.detail)
            .map(|detail| detail.get(lang).to_owned()),
    );
    message.extend(Some(wording::log(finding, report, lang)).filter(|log| !log.is_empty()));
    let first_wrong_step = finding.picture.iter().filter(|picture| picture.step.is_some());
    message.extend(
        first_wrong_step.map(|picture| wording::picture_caption(picture).get(lang).to_owned()),
    );
    let rows = wording::explanation(finding, report);
    message.extend(
        rows.iter().map(|(label, body)| format!("{}: {}", label.get(lang), body.get(lang))),
    );
    json!({
        "verdict": finding.verdict.to_string(),
        "input": finding.input,
        "expected": finding.expected,
        "actual": finding.actual,
        "mistakes": finding.matched().iter().map(|named| named.mistake.id).collect_vec(),
        "message": message.join("\n"),
    })
}
