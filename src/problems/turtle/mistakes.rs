//! What people get wrong about the turtle.

use itertools::{Itertools, iproduct};

use super::rules::{Command, Event, ORIGIN, Turtle, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, Rules};
use crate::grid::Bounds;
use crate::problems::shared::print_line;
use crate::text::{Text, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    CountsPoints,
    /// Where the turtle stands is noted after a move, and perhaps after a turn.
    StartLeftOut {
        notes_turns: bool,
    },
    BackTurnsRound,
    OneSidedExtent,
    StateCarriedOver(Carried),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Carried {
    position: bool,
    heading: bool,
    extremes: bool,
}

impl Mistakes for Turtle {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        let mut flaws = vec![Flaw::CountsPoints, Flaw::BackTurnsRound, Flaw::OneSidedExtent];
        flaws.extend([false, true].map(|notes_turns| Flaw::StartLeftOut { notes_turns }));
        let carried = iproduct!([false, true], [false, true], [false, true]);
        // A heading alone only turns the whole path, which no area shows.
        let carried = carried.filter(|&(_, extremes, position)| extremes || position);
        flaws.extend(carried.map(|(heading, extremes, position)| {
            Flaw::StateCarriedOver(Carried { position, heading, extremes })
        }));
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        match flaw {
            Flaw::CountsPoints => (&COUNTS_POINTS, None),
            Flaw::StartLeftOut { .. } => (&START_LEFT_OUT, None),
            Flaw::BackTurnsRound => (&BACK_TURNS_ROUND, None),
            Flaw::OneSidedExtent => (&ONE_SIDED_EXTENT, None),
            Flaw::StateCarriedOver(Carried { position, heading, extremes }) => {
                let parts = [
                    (position, Text::new("the position", "위치")),
                    (heading, Text::new("the heading", "방향")),
                    (
                        extremes,
                        Text::new("the smallest and largest coordinates", "좌표의 최솟값과 최댓값"),
                    ),
                ];
                let parts = parts
                    .into_iter()
                    .filter_map(|(is_carried, part)| is_carried.then_some(part))
                    .collect_vec();
                (
                    &STATE_CARRIED_OVER,
                    Some(text!(
                        "What survives: {parts}.",
                        "남아 있는 것: {parts}.",
                        parts = Text::join(&parts, ", ")
                    )),
                )
            }
        }
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let (mut carried, mut first_extent, mut notes_turns) =
            (Carried::default(), Some(Bounds::of(ORIGIN)), true);
        for &flaw in flaws {
            match flaw {
                Flaw::StateCarriedOver(state) => carried = state,
                Flaw::StartLeftOut { notes_turns: notes } => {
                    (first_extent, notes_turns) = (None, notes)
                }
                _ => {}
            }
        }
        let (mut world, mut extent, mut output) = (case.world, first_extent, String::new());
        watch(&world);
        for (at, program) in
            case.commands.split(|&command| command == Command::NextProgram).enumerate()
        {
            if at > 0 {
                let before = world;
                Self::step(&mut world, Command::NextProgram);
                world.pos = if carried.position { before.pos } else { world.pos };
                world.heading = if carried.heading { before.heading } else { world.heading };
                extent = if carried.extremes { extent } else { first_extent };
                world.extent = extent.unwrap_or(Bounds::of(world.pos));
                watch(&world);
            }
            for &command in program {
                if Self::step(&mut world, command) != Event::Turned || notes_turns {
                    extent = Some(extent.unwrap_or(Bounds::of(world.pos)).including(world.pos));
                }
                if command == Command::Back && has(Flaw::BackTurnsRound) {
                    world.heading = world.heading.reversed();
                }
                world.extent = extent.unwrap_or(Bounds::of(world.pos));
                watch(&world);
            }
            // With no point at all, the answer is whatever the program's first extremes were.
            let Some(Bounds { top, left, bottom, right }) = extent else {
                return Prediction::Unknown;
            };
            let side = |low: i32, high: i32| {
                if has(Flaw::OneSidedExtent) { low.abs().max(high.abs()) } else { high - low }
            };
            let sides = [side(left, right), side(top, bottom)]
                .map(|side| i64::from(side) + i64::from(has(Flaw::CountsPoints)));
            print_line(sides[0] * sides[1], &mut output);
        }
        Prediction::Prints(output)
    }
}

const SIDES: Text = Text::new(
    "The width is the largest x minus the smallest x over all points visited, the start included. The height is the same for y.",
    "가로는 시작점을 포함해 지나간 모든 점의 x 최댓값에서 최솟값을 뺀 것입니다. 세로는 y로 똑같이 구합니다.",
);

static COUNTS_POINTS: Mistake = Mistake {
    id: "counts-points",
    title: Text::new("Each side is one too long", "가로와 세로가 1씩 깁니다"),
    rule: SIDES,
    hint: Text::new(
        "The turtle stands on points, not in cells. Look for a + 1.",
        "거북이는 칸이 아니라 점 위에 있습니다. + 1이 있는지 찾아보세요.",
    ),
};

static START_LEFT_OUT: Mistake = Mistake {
    id: "start-left-out",
    title: Text::new("The start is left out of the rectangle", "시작점을 직사각형에 넣지 않습니다"),
    rule: SIDES,
    hint: Text::new(
        "What do your smallest and largest coordinates hold before the first move?",
        "처음 움직이기 전에 좌표의 최솟값과 최댓값에 무엇이 들어 있나요?",
    ),
};

static BACK_TURNS_ROUND: Mistake = Mistake {
    id: "back-turns-round",
    title: Text::new("B turns the turtle round", "B에서 거북이가 뒤로 돌아섭니다"),
    rule: Text::new(
        "B moves one unit backwards. The heading does not change.",
        "B는 방향을 그대로 둔 채 한 눈금 뒤로 갑니다.",
    ),
    hint: Text::new(
        "Does your code for B assign to the heading?",
        "B를 처리하는 코드에서 방향 변수를 바꾸고 있지 않나요?",
    ),
};

static ONE_SIDED_EXTENT: Mistake = Mistake {
    id: "one-sided-extent",
    title: Text::new(
        "Each side is measured from the start only",
        "시작점에서 가장 먼 거리만 잽니다",
    ),
    rule: SIDES,
    hint: Text::new(
        "A path can extend both ways. Do you keep the smallest coordinate, or only an absolute value?",
        "길은 양쪽으로 뻗을 수 있습니다. 최솟값도 기록하나요, 절댓값만 보고 있나요?",
    ),
};

static STATE_CARRIED_OVER: Mistake = Mistake {
    id: "state-carried-over",
    title: Text::new("One case affects the next", "앞 케이스의 상태가 다음 케이스에 남습니다"),
    rule: Text::new(
        "Every case starts afresh at (0, 0), heading north.",
        "케이스마다 (0, 0)에서 북쪽을 보고 새로 시작합니다.",
    ),
    hint: Text::new(
        "Which variables get their first value outside the loop over the cases?",
        "케이스를 도는 반복문 바깥에서 초기화하는 변수가 있는지 보세요.",
    ),
};
