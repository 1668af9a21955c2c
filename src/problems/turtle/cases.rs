//! Programs for the turtle.

use itertools::{Itertools, iproduct, repeat_n};

use super::format::{LETTERS, LONGEST_PROGRAM};
use super::rules::Command::{self, Back, Forward, Left, NextProgram, Right};
use super::rules::{Event, ORIGIN, Turtle, World};
use crate::engine::{Case, Cases, Random, Situation};
use crate::problems::shared::sequences;

type S = Situation<Turtle>;

impl Cases for Turtle {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::before("there are several cases", "테스트 케이스가 여러 개임", |_, c| c == NextProgram),
        S::before("the turtle backs (B)", "후진(B)함", |_, c| c == Back),
        S::before("it turns left (L)", "왼쪽(L)으로 회전함", |_, c| c == Left),
        S::before("it turns right (R)", "오른쪽(R)으로 회전함", |_, c| c == Right),
        S::after("an area is more than 0", "넓이가 0보다 큼", |w, _| w.area() > 0),
        S::before("a path stays on one line", "한 직선 위에서만 움직임", |w, c| c == NextProgram && w.area() == 0 && w.sides() != [0, 0]),
        S::before("a program only turns", "회전만 하는 프로그램이 있음", |w, c| c == NextProgram && w.sides() == [0, 0]),
        S::after("a coordinate is negative", "좌표가 음수가 됨", |w, _| w.pos.col < 0 || w.pos.row > 0),
        S::after("a path extends to both sides of the start", "시작점의 양쪽으로 뻗음", |w, _| w.extent.left * w.extent.right < 0 || w.extent.top * w.extent.bottom < 0),
        S::after("a path returns to the start", "시작점으로 돌아옴", |w, e| matches!(e, Event::Moved { .. }) && w.pos == ORIGIN),
        S::after("the turtle gets 100 or more away", "100 이상 멀어짐", |w, _| w.pos.row.abs().max(w.pos.col.abs()) >= 100),
        S::after("the area is 62250, the most", "넓이가 최대인 62250임", |w, _| w.area() == 62_250),
        S::input("a program has 500 letters, the most", "프로그램이 최대인 500글자임", |case| case.commands.split(|&c| c == NextProgram).any(|p| p.len() == LONGEST_PROGRAM as usize)),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let count = random.size(1..=8);
        let program = |_| {
            let length = random.size(1..=LONGEST_PROGRAM / 4) + random.between(0..=4);
            random.streaks(&[Forward, Forward, Back, Left, Right], length)
        };
        programs((0..count).map(program))
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let longest = LONGEST_PROGRAM as usize;
        let corner = |step, turn| {
            repeat_n(step, longest / 2)
                .chain([turn])
                .chain(repeat_n(step, longest / 2 - 1))
                .collect_vec()
        };
        let straight = |(step, turns): (Command, usize)| {
            repeat_n(Right, turns).chain(repeat_n(step, longest - turns)).collect_vec()
        };
        vec![
            programs([
                corner(Forward, Right),
                corner(Back, Right),
                corner(Forward, Left),
                corner(Back, Left),
            ]),
            programs(
                iproduct!([Forward, Back], [0, 1])
                    .map(straight)
                    .chain([vec![Left; longest], vec![Forward]]),
            ),
            programs((0..20).map(|_| random.streaks(&LETTERS, LONGEST_PROGRAM))),
        ]
    }

    /// Every program of up to six letters, and every two programs of up to three.
    fn small() -> Vec<Case<Self>> {
        let pairs = iproduct!(sequences(&LETTERS, 3), sequences(&LETTERS, 3).collect_vec())
            .map(|(a, b)| programs([a, b]));
        sequences(&LETTERS, 6).map(|program| programs([program])).chain(pairs).collect()
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        let alone = case.commands.split(|&command| command == NextProgram);
        alone.map(|program| programs([program.to_vec()])).collect()
    }
}

fn programs(programs: impl IntoIterator<Item = Vec<Command>>) -> Case<Turtle> {
    Case::new(World::START, programs.into_iter().collect_vec().join(&NextProgram))
}
