//! What every problem in the list must do.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde_json::Value;

use super::mutation::Mutation;
use super::{for_each_problem, plain, problem, read, sample, solve};
use crate::engine::{Facts, Prediction, Recording, Stage, StepRange};
use crate::input::{Options, Reader};
use crate::judge::generate;
use crate::problems;
use crate::render::terminal::statement::statement;
use crate::render::terminal::{screen, width};
use crate::render::{html, svg};
use crate::text::{Lang, Text};

#[test]
fn stored_cases_pass_and_are_in_the_exact_layout() {
    for_each_problem(|problem| {
        let path =
            format!("{}/tests/cases/{}.jsonl", env!("CARGO_MANIFEST_DIR"), problem.info().id);
        let cases = std::fs::read_to_string(path).unwrap();
        assert!(cases.lines().count() >= 64);
        for line in cases.lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let input = case["input"].as_str().unwrap();
            assert_eq!(solve(problem, input.as_bytes()).unwrap(), case["output"], "{input}");
            assert!(read(problem, input).is_valid(), "{input}");
        }
    });
}

#[test]
fn a_plain_solution_agrees_on_every_small_input_and_on_random_ones() {
    for_each_problem(|problem| {
        for case in problem.small().into_iter().chain(sample(problem, 1, 300)) {
            let input = case.input();
            let second = plain::solve(problem.info().id, &input, &Mutation::default()).ok();
            assert_eq!(Some(case.answer()), second, "{input}");
        }
    });
}

#[test]
fn the_small_families_are_whole() {
    let different = |name| problem(name).small().iter().map(|case| case.input()).unique().count();
    assert_eq!(different("knight"), 64);
    assert_eq!(different("king"), 32_256);
    // A map with n inland cells has n starts, 2^(n-1) ways to fill the rest, and four headings.
    let inland_cells = [1, 2, 2, 3, 3, 4, 4, 4, 6, 6];
    assert_eq!(
        different("explorer"),
        inland_cells.map(|n: usize| n * (1 << (n - 1)) * 4).iter().sum::<usize>()
    );
}

#[test]
fn generated_inputs_are_valid_and_round_trip() {
    for_each_problem(|problem| {
        for case in sample(problem, 2, 400)
            .into_iter()
            .chain(problem.example())
            .chain(problem.probes().into_iter().take(500))
        {
            let input = case.input();
            assert!(case.is_valid(), "{input}");
            assert_eq!(solve(problem, input.as_bytes()).unwrap(), case.answer(), "{input}");
        }
        assert_eq!(problem.example().unwrap().input(), problem.info().example);
    });
}

#[test]
fn trace_ends_with_the_answer_of_solve() {
    for_each_problem(|problem| {
        for case in sample(problem, 3, 60) {
            let (input, mut traced) = (case.input(), None);
            let watched = problem.trace(
                &mut Reader::new(input.as_bytes(), Options::default()),
                &mut |moment| {
                    if let Stage::End { answer, .. } = moment.stage() {
                        traced = Some(answer.to_owned());
                    }
                    ControlFlow::Continue(())
                },
            );
            assert_eq!(
                (watched, traced),
                (Ok(()), solve(problem, input.as_bytes()).ok()),
                "{input}"
            );
        }
    });
}

#[test]
fn a_few_generated_tests_reach_every_situation() {
    for_each_problem(|problem| {
        let situations = problem.situations();
        assert!(situations.len() <= 64 && situations.iter().all_unique());
        for seed in 1..=3 {
            let tests = generate(problem, seed, 20);
            let reached = tests
                .iter()
                .flat_map(|test| &test.case)
                .fold(Facts::NONE, |all, case| all | case.facts());
            let missed =
                situations.iter().enumerate().filter(|&(at, _)| !reached.has(at)).collect_vec();
            assert!(missed.is_empty(), "{missed:?}");
            assert_eq!(tests.iter().map(|test| &test.input).unique().count(), 20);
        }
    });
}

#[test]
fn an_imitation_without_flaws_is_the_rules_step_for_step() {
    for_each_problem(|problem| {
        for case in sample(problem, 4, 40) {
            assert_eq!(case.imitate(&[]), Prediction::Prints(case.answer()), "{}", case.input());
            let (mut imitated, mut true_scenes) = (Vec::new(), Vec::new());
            case.watch_imitation(&[], &mut |moment| imitated.push(moment.scene()));
            case.play(&mut |moment| {
                true_scenes.push(moment.scene());
                ControlFlow::Continue(())
            });
            assert!(imitated == true_scenes[..true_scenes.len() - 1], "{}", case.input());
        }
    });
}

#[test]
fn a_film_shows_what_the_run_shows() {
    for_each_problem(|problem| {
        for case in sample(problem, 5, 12).into_iter().filter(|case| case.input().len() < 400) {
            let Ok(recording) = Recording::record(&*case, StepRange::ALL, 300) else { continue };
            case.play(&mut |moment| {
                let still = recording.still(moment.stage().step() as usize);
                let mut cells = still.view.within(moment.scene().bounds).cells();
                assert!(
                    cells.all(|pos| still.tile(pos) == Some(moment.tile(pos))),
                    "{}",
                    case.input()
                );
                ControlFlow::Continue(())
            });
        }
    });
}

fn is_bilingual(text: &Text) -> bool {
    let has_hangul = |words: &str| words.chars().any(|c| ('가'..='힣').contains(&c));
    !text.en.is_empty() && !has_hangul(&text.en) && has_hangul(&text.ko)
}

#[test]
fn everything_is_said_in_both_languages() {
    for_each_problem(|problem| {
        let mut texts = problem.situations();
        texts.push(problem.info().summary.clone());
        for (mistake, detail) in problem.flaws().into_iter().map(|flaw| problem.explain(flaw)) {
            texts.extend(
                [&mistake.title, &mistake.rule, &mistake.hint].into_iter().cloned().chain(detail),
            );
        }
        for case in sample(problem, 6, 10) {
            case.play(&mut |moment| {
                texts.push(moment.narration().text);
                if moment.stage().step() < 50 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
        assert_eq!(texts.iter().find(|text| !is_bilingual(text)), None);
    });
}

#[test]
fn every_renderer_takes_the_largest_inputs_in_both_languages() {
    for_each_problem(|problem| {
        let example = problem.example().unwrap();
        for (case, lang) in
            sample(problem, 7, 1).into_iter().take(2).cartesian_product([Lang::En, Lang::Ko])
        {
            assert!(statement(problem, &*example, lang).lines().all(|line| width(line) <= 80));
            let recording = Recording::record(&*case, StepRange::ALL, 20_000).unwrap();
            assert!(svg::figure(problem, &recording, lang).ends_with("</svg>\n"));
            assert!(html::trace_page(problem, &recording, &case.input(), lang).len() < 2_000_000);
            for frame in [0, recording.frames.len() / 2, recording.frames.len() - 1] {
                let lines = screen(&recording, frame, None, (79, 24), lang);
                assert!(
                    lines.len() == 24 && lines.iter().all(|line| width(line) < 80),
                    "{}",
                    lines.join("\n")
                );
                assert!(screen(&recording, frame, Some(5), (3, 2), lang).len() <= 2);
            }
        }
    });
}

#[test]
fn names_are_unique_and_forgiving() {
    assert!(problems::all().flat_map(problems::names).all_unique());
    for (name, id) in [
        ("게임개발", "explorer"),
        ("로봇 청소기", "explorer"),
        (" K ing", "king"),
        ("주사위 굴리기 2", "dice2"),
        ("17837", "stacks"),
    ] {
        assert_eq!(problem(name).info().id, id);
    }
    assert_eq!(problems::suggest("traveller"), Some("traveler"));
    assert_eq!(problems::suggest("zzz"), None);
}

/// Scripts rely on these.
#[test]
fn the_mistake_ids_are_those_documented() {
    let manual = include_str!("../../docs/problems.md");
    for problem in problems::all() {
        let id = problem.info().id;
        let row = manual.lines().rfind(|line| line.starts_with(&format!("| {id} |"))).unwrap();
        let documented = row.split('`').skip(1).step_by(2).sorted().collect_vec();
        let ids =
            problem.flaws().into_iter().map(|flaw| problem.explain(flaw).0.id).unique().sorted();
        assert_eq!(ids.collect_vec(), documented);
    }
}
