//! Every accepted form gives the clean result, and no bytes panic the reader.

use std::io::{self, Read};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{problem, solve};
use crate::engine::{AnyProblem, Random};
use crate::input::{Options, Reader};
use crate::problems;

/// A source whose reads end wherever `lengths` says, over and over.
struct Dribble<'a, L> {
    bytes: &'a [u8],
    lengths: L,
}

impl<L: Iterator<Item = usize>> Read for Dribble<'_, L> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.lengths.next().unwrap().min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn any_input() -> impl Strategy<Value = (&'static str, String)> {
    (0..problems::all().count(), any::<u64>(), 0..=100).prop_map(|(at, seed, scale)| {
        let (problem, mut random) = (problems::all().nth(at).unwrap(), Random::new(seed));
        random.scale = scale;
        (problem.info().id, problem.random(&mut random).input())
    })
}

fn pick(choices: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    proptest::sample::select(choices)
}

prop_compose! {
    /// A clean input, and the same input as someone might have pasted or saved it.
    fn any_form()(
        (name, clean) in any_input(),
        space in pick(&[" ", "\t", ", ", "\u{a0}", "\u{3000}", " \u{200b}", "   "]),
        line_end in pick(&["\n", "\r\n", "\r", "\n\n", " \n", "  # 주석 1 R\n", " "]),
        heading in pick(&["", "예제 입력 1\n", "입력 예시\n", "Sample Input\n", "\n**예제 입력 2 복사**\n", "Input:\n"]),
        fence in pick(&["", "", "```", "```text", "~~~"]),
        ending in pick(&["", "\n", "\u{1a}", "\r\n\u{1a}"]),
        (case, glued, encoding) in (0..3usize, any::<bool>(), 0..5),
    ) -> (&'static str, String, Vec<u8>) {
        let is_glueable = |(at, line): (usize, &str)| match name {
            "traveler" | "dice" | "dice2" => at >= 1,
            "explorer" => at >= 2,
            "stacks" => at >= 1 && line.len() > 6 && at <= line.len().div_ceil(2),
            _ => false,
        };
        let line = |(at, line): (usize, &str)| line.replace(' ', if glued && is_glueable((at, line)) { "" } else { space });
        let body = clean.lines().enumerate().map(line).join(line_end);
        let body = [body.clone(), body.to_lowercase(), body.to_uppercase()][case].clone();
        let fenced = if fence.is_empty() { body } else { format!("{fence}\n{body}\n{}", &fence[..3]) };
        let text = format!("{heading}{fenced}{ending}");
        let utf16 = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let bytes = match encoding {
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => utf16().flat_map(u16::to_le_bytes).collect(),
            3 => utf16().flat_map(u16::to_be_bytes).collect(),
            4 if space.is_ascii() => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
            _ => text.clone().into_bytes(),
        };
        (name, clean, bytes)
    }
}

prop_compose! {
    /// A form with a few bytes changed, and perhaps a comment longer than the reader's window.
    fn any_damage()(
        (name, _, mut bytes) in any_form(),
        edits in proptest::collection::vec((any::<usize>(), any::<Option<u8>>()), 0..3),
        comment in proptest::option::weighted(0.2, any::<usize>()),
    ) -> (&'static str, Vec<u8>) {
        for (at, byte) in edits {
            let at = at % bytes.len();
            bytes.splice(at..(at + 1).min(bytes.len() - 1), byte);
        }
        if let Some(at) = comment.map(|at| at % bytes.len()) {
            bytes.splice(at..at, format!(" #{}\n", "가".repeat(30_000)).into_bytes());
        }
        (name, bytes)
    }
}

/// Reading alone: a damaged number could ask for a very long run.
fn read(problem: &dyn AnyProblem, source: impl Read) -> Result<String, crate::InputError> {
    problem.read(&mut Reader::new(source, Options::default())).map(|case| case.input())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_accepted_form_gives_the_clean_result((name, clean, bytes) in any_form()) {
        prop_assert_eq!(read(problem(name), &bytes[..]), Ok(clean));
    }

    #[test]
    fn where_reads_end_changes_nothing((name, bytes) in any_damage(), lengths in proptest::collection::vec(1..40usize, 1..5)) {
        let dribble = Dribble { bytes: &bytes, lengths: lengths.into_iter().cycle() };
        prop_assert_eq!(read(problem(name), dribble), read(problem(name), &bytes[..]));
    }

    #[test]
    fn arbitrary_bytes_get_an_answer_or_a_printable_refusal(bytes in proptest::collection::vec(any::<u8>(), 0..200)) {
        for problem in problems::all() {
            if let Err(error) = solve(problem, &bytes[..]) {
                prop_assert!(!error.explain(crate::Lang::Ko).contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
}

#[test]
fn an_error_far_into_a_long_input_has_the_right_place() {
    let king = format!("A1 B2 300001\r\n{}X\r\n", "RT\r\nL\r\nB\r\n".repeat(100_000));
    let error = solve(problem("king"), king.as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (300_002, 1));
    let traveler = format!("5\n{}?", "R\u{3000}".repeat(100_000));
    let error = solve(problem("traveler"), traveler.as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 200_001));
}

#[test]
fn at_a_terminal_nothing_waits_for_more_than_the_input() {
    /// Hands over a line at a time, as a terminal does.
    struct Typist<'a>(&'a [u8]);
    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let line_end = self.0.iter().position(|&byte| byte == b'\n');
            let length = buffer.len().min(1 + line_end.expect("a read after the last line"));
            self.0.read(&mut buffer[..length])
        }
    }
    for problem in problems::all() {
        let example = problem.info().example;
        let mut reader =
            Reader::new(Typist(example.as_bytes()), Options { terminal: true, strict: false });
        assert_eq!(problem.solve(&mut reader), solve(problem, example.as_bytes()));
    }
}
