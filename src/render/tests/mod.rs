//! What every picture must hold, whatever the problem.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::svg;
use super::terminal::screen;
use super::terminal::trace::TextTrace;
use crate::engine::{AnyProblem, Mark, Recording, SharedCase, Stage, StepRange};
use crate::input::{Options, Reader};
use crate::judge::generate;
use crate::problems;
use crate::text::Lang;

fn plain(painted: &str) -> String {
    let mut parts = painted.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    first + &parts.map(|part| part.split_once('m').unwrap().1).join("")
}

fn read(problem: &str, input: &str) -> (&'static dyn AnyProblem, SharedCase) {
    let problem = problems::find(problem).unwrap();
    (problem, problem.read(&mut Reader::new(input.as_bytes(), Options::default())).unwrap())
}

/// Some twenty inputs of each problem, without the largest.
fn cases() -> Vec<(&'static dyn AnyProblem, SharedCase)> {
    let of = |problem| {
        let tests = generate(problem, 3, 20).into_iter().filter(|test| test.input.len() < 20_000);
        tests.map(move |test| (problem, test.case.clone().unwrap()))
    };
    problems::all().flat_map(of).collect()
}

fn text_trace(problem: &str, input: &str, steps: &str) -> String {
    let (problem, case) = read(problem, input);
    let mut trace =
        TextTrace { problem, steps: steps.parse().ok(), lang: Lang::En, known_signs: Vec::new() };
    let mut out = Vec::new();
    case.play(&mut |moment| {
        trace.write(moment, &mut out).unwrap();
        ControlFlow::Continue(())
    });
    plain(&String::from_utf8(out).unwrap())
}

#[test]
fn the_short_ways_to_a_steps_fields_and_pieces_miss_nothing() {
    for (_, case) in cases() {
        let (mut known, mut shape) = (Map::new(), None);
        case.play(&mut |moment| {
            let is_start = moment.stage() == Stage::Start;
            let Value::Object(fields) =
                (if is_start { moment.fields() } else { moment.touched_fields() })
            else {
                panic!()
            };
            known.extend(fields);
            assert_eq!(moment.fields().as_object(), Some(&known), "{}", case.input());

            let (whole, near) = (moment.scene(), moment.scene_within(5, 5));
            let window = whole.bounds.window(whole.focus, 5, 5);
            let [whole, near] = [whole, near].map(|scene| {
                let inside = scene.pieces.into_iter().filter(|piece| window.contains(piece.pos));
                inside
                    .map(|piece| (piece.pos, piece.figure))
                    .sorted_by_key(|&(pos, _)| pos)
                    .collect_vec()
            });
            assert_eq!(whole, near, "{}", case.input());

            let state = moment.state();
            let lengths = (state.pieces.len(), state.counts.len());
            assert!(*shape.get_or_insert(lengths) == lengths && state.acted < lengths.0.max(1));
            if moment.stage().step() < 100 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
}

#[test]
fn a_step_among_many_pieces_looks_at_few() {
    let robots = (1..=500).map(|x| format!("{x} 1 N\n")).join("");
    let tokens = (1..=500).map(|at| format!("{} {} 3\n", at / 25 + 2, at % 25 + 1)).join("");
    let floor = format!("{}\n", "0 ".repeat(30)).repeat(30);
    for (problem, input) in [
        ("robots", format!("500 9\n500 1\n{robots}7 F 3\n")),
        ("stacks", format!("30 500\n{floor}{tokens}")),
    ] {
        let mut touched = 0;
        read(problem, &input).1.play(&mut |moment| {
            touched = moment.touched_fields().as_object().unwrap().len();
            if moment.stage().step() < 3 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        assert!((1..=4).contains(&touched), "{problem}: {touched}");
    }
}

#[test]
fn a_figure_has_an_arrow_for_every_move_that_its_title_claims() {
    let mut whole = 0;
    for (problem, case) in cases() {
        let Ok(recording) = Recording::record(&*case, "..120".parse().unwrap(), 120) else {
            continue;
        };
        let figure = svg::figure(problem, &recording, Lang::En);
        if figure.contains(", and step ") {
            continue;
        }
        let marks = recording.frames.iter().flat_map(|frame| &frame.narration.marks);
        let moves = marks.filter(|mark| matches!(mark, Mark::Moved { .. })).count();
        let routes =
            figure.split("class=\"route").skip(1).map(|rest| rest.split_once('>').unwrap().0);
        assert_eq!(
            routes.map(|route| route.matches('M').count()).sum::<usize>(),
            moves,
            "{}",
            case.input()
        );
        assert_eq!(figure.contains("the whole run"), recording.total_steps <= 120);
        assert_eq!(figure.contains("Answer"), recording.total_steps <= 120);
        whole += 1;
    }
    assert!(whole >= 320, "{whole}");
}

#[test]
fn a_figure_of_a_run_without_end_says_what_it_leaves_out() {
    let (problem, case) =
        read("stacks", "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n2 1 1\n3 1 1\n4 1 1\n");
    let figure =
        svg::figure(problem, &Recording::record(&*case, StepRange::ALL, 5000).unwrap(), Lang::En);
    for wanted in
        [" of 4000, and step 4000</title>", "add --steps ", "All 1000 rounds have run out"]
    {
        assert!(figure.contains(wanted), "{wanted}");
    }
}

#[test]
fn the_last_board_in_a_terminal_shows_the_collision() {
    let snake = text_trace("snake", "5\n4\n1 2\n1 3\n2 3\n2 2\n3\n2 D\n3 D\n4 D\n", "1");
    let (_, end) = snake.split_once("After the last step, 5").unwrap();
    assert!(
        end.contains("1  o x o . .") && end.contains("the head hits the body at (1, 2)"),
        "{end}"
    );
    let robots = text_trace("robots", "3 1\n2 1\n1 1 E\n3 1 N\n1 F 5\n", "1");
    assert!(
        robots.contains("1> x2^") && robots.contains("Robot 1 crashed into robot 2"),
        "{robots}"
    );
}

#[test]
fn a_cropped_board_says_so_and_marks_its_cut_edges() {
    let input = "60\n1\n30 30\n1\n5 L\n";
    let (problem, case) = read("snake", input);
    let recording = Recording::record(&*case, StepRange::ALL, 100).unwrap();
    let stepper = plain(&screen(&recording, 6, None, (79, 24), Lang::En).join("\n"));
    for picture in [&text_trace("snake", input, "6"), &stepper] {
        assert!(
            picture.contains("part of the 60 x 60 board") && picture.contains(".  ~\n"),
            "{picture}"
        );
        assert!(picture.contains("hits the wall"), "{picture}");
    }
    let figure = svg::figure(problem, &recording, Lang::En);
    assert!(figure.contains("part of the 60 x 60 board"));
    assert_eq!(["class=\"cut ", "class=\"wall "].map(|edge| figure.matches(edge).count()), [2, 2]);
}
