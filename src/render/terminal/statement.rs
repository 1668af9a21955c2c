//! The list of problems, and one problem's statement.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::board;
use super::layout::{DIM, STRONG, beside, indented, paint, table, wrap};
use crate::engine::{AnyCase, AnyProblem};
use crate::text::{Lang, Text, text};

const WIDTH: usize = 78;

pub(crate) fn list<'a>(problems: impl Iterator<Item = &'a dyn AnyProblem>, lang: Lang) -> String {
    let titles = [
        Text::new("Problem", "문제"),
        Text::new("Other names", "다른 이름"),
        Text::new("About", "내용"),
    ];
    let problems = problems.collect_vec();
    let mut rows = vec![titles.iter().map(|title| paint(DIM, title.get(lang))).collect_vec()];
    rows.extend(problems.iter().map(|problem| problem.info()).map(|info| {
        // The title, and the number or the other title that people know it by.
        let names = info.other_names.iter().take(1).chain(info.other_names.iter().skip(1).last());
        vec![
            paint(STRONG, info.id),
            names.format(", ").to_string(),
            info.summary.get(lang).to_owned(),
        ]
    }));
    let mut lines = table(&rows, 2).into_iter();
    let mut page = indented(lines.next(), 2);
    for group in problems.chunk_by(|one, other| one.topic() == other.topic()) {
        page += &format!("\n{}\n", group[0].topic().title().get(lang));
        page += &indented(lines.by_ref().take(group.len()), 2);
    }
    page
}

pub(crate) fn statement(problem: &dyn AnyProblem, example: &dyn AnyCase, lang: Lang) -> String {
    let info = problem.info();
    let heading = |en, ko| format!("\n{}\n", paint(STRONG, Text::new(en, ko).get(lang)));
    let source = text!("Source: {source}", "출처: {source}", source = info.source);
    let mut page = format!("{} ({})\n", paint(STRONG, info.id), info.other_names.join(", "));
    page += &indented(wrap(source.get(lang), WIDTH).iter().map(|line| paint(DIM, line)), 0);
    page += &format!("\n{}", markdown(info.statement.get(lang)));

    page += &heading("Example", "예제");
    let sides = [
        (Text::new("Input", "입력"), example.input()),
        (Text::new("Output", "출력"), example.answer()),
    ];
    for (title, lines) in sides {
        page += &format!("  {}\n{}", paint(DIM, title.get(lang)), indented(lines.lines(), 4));
    }

    page += &heading("The example's start, and the moves", "예제의 시작 상태와 이동 방향");
    example.play(&mut |moment| {
        let still = moment.still(Vec::new(), 12, 12);
        let moves = board::moves(still.scene.axes, &problem.legend(), lang);
        page += &indented(beside(&[board::lines(&still, still.view, Some(lang)), moves], 5), 2);
        page += &indented([board::key_line(&board::key(&[&still], lang))], 2);
        ControlFlow::Break(())
    });
    let id = problem.name();
    let next = text!(
        "See every step:     gridstep trace {id} --example\nCheck your program: gridstep check {id} my.py",
        "한 단계씩 보기:   gridstep trace {id} --example\n내 코드 채점하기: gridstep check {id} my.py",
    );
    format!("{page}\n{}\n", next.get(lang))
}

/// The little of Markdown that statements use: headings, paragraphs and lists.
fn markdown(source: &str) -> String {
    let (mut page, mut indent) = (String::new(), 0);
    let mut after_heading = true;
    for block in source.trim().split("\n\n") {
        if let Some(heading) = block.strip_prefix("## ") {
            page += &format!("\n{}\n", paint(STRONG, heading));
            (indent, after_heading) = (2, true);
            continue;
        }
        if !std::mem::take(&mut after_heading) {
            page.push('\n');
        }
        let mut items: Vec<(&str, String)> = Vec::new();
        for line in block.lines() {
            let is_marker =
                |word: &str| word == "-" || word.trim_start_matches(char::is_numeric) == ".";
            match (line.split_once(' ').filter(|(word, _)| is_marker(word)), items.last_mut()) {
                (Some((marker, rest)), _) => items.push((&line[..=marker.len()], rest.into())),
                (None, Some((_, words))) => words.extend([" ", line.trim_start()]),
                (None, None) => items.push(("", line.into())),
            }
        }
        for (marker, words) in items {
            let lines = wrap(&words, WIDTH - indent - marker.len());
            let hanging = format!("\n{:1$}", "", indent + marker.len());
            page += &format!("{:indent$}{marker}{}\n", "", lines.join(&hanging));
        }
    }
    page
}
