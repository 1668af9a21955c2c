//! Games for the snake. Random turns end in the wall at once, so games are played, then written down.

use itertools::{Itertools, iproduct};

use super::format::{LAST_SECOND, STATED};
use super::rules::{Event, START, Snake, Turn, World};
use crate::engine::{Case, Cases, Random, Rules, Situation, replay};
use crate::grid::{Bounds, Heading, Pos};

type S = Situation<Snake>;

impl Cases for Snake {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::after("the head meets the tail", "머리가 꼬리 끝에 부딪힘", |w, e| e == Event::HitBody && w.body.back() == Some(&w.ahead())),
        S::after("the head hits the body", "머리가 몸에 부딪힘", |_, e| e == Event::HitBody),
        S::after("the head hits a wall", "머리가 벽에 부딪힘", |_, e| e == Event::HitWall),
        S::after("it hits the top wall", "위쪽 벽에 부딪힘", |w, e| hits(w, e, Heading::North)),
        S::after("it hits the right wall", "오른쪽 벽에 부딪힘", |w, e| hits(w, e, Heading::East)),
        S::after("it hits the bottom wall", "아래쪽 벽에 부딪힘", |w, e| hits(w, e, Heading::South)),
        S::after("it hits the left wall", "왼쪽 벽에 부딪힘", |w, e| hits(w, e, Heading::West)),
        S::after("an apple is eaten", "사과를 먹음", |_, e| matches!(e, Event::Crawled { ate: true, .. })),
        S::after("it eats and turns in one second", "사과를 먹은 직후에 회전함", |_, e| matches!(e, Event::Crawled { ate: true, turn: Some(_), .. })),
        S::after("it turns left (L)", "왼쪽(L)으로 회전함", |_, e| matches!(e, Event::Crawled { turn: Some(turn), .. } if !turn.is_clockwise)),
        S::after("it turns right (D)", "오른쪽(D)으로 회전함", |_, e| matches!(e, Event::Crawled { turn: Some(turn), .. } if turn.is_clockwise)),
        S::after("it crawls on after its last turn", "마지막 회전 뒤에도 계속 기어감", |w, e| w.turns.is_empty() && matches!(e, Event::Crawled { turn: None, .. })),
        S::after("some turns are never made", "쓰이지 않는 회전이 남음", |w, _| w.crashed && !w.turns.is_empty()),
        S::after("the snake grows to 10 cells or more", "뱀의 길이가 10 이상이 됨", |w, _| w.body.len() >= 9),
        S::after("the game lasts 1000 seconds or more", "게임이 1000초 이상 이어짐", |w, _| w.second >= 1000),
        S::input("there are no apples", "사과가 없음", |case| case.world.apples.is_empty()),
        S::input("the apples are not listed in order", "사과가 좌표 순서대로 주어지지 않음", |case| !case.world.apples_given.is_sorted()),
        S::input("there are 100 apples, the most", "사과가 최대인 100개임", |case| case.world.apples.len() == STATED as usize),
        S::input("there are 100 turns, the most", "회전이 최대인 100번임", |case| case.world.turns.len() == STATED as usize),
        S::input("N is 2, the least", "N이 최소인 2임", |case| case.world.side == 2),
        S::input("N is 100, the most", "N이 최대인 100임", |case| case.world.side == STATED),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let (side, turns) =
            (random.size(3..=STATED), random.size(2..=STATED - 4) + random.between(0..=4));
        play(random, side, turns)
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let lap = |side: i32, turns: i32| {
            (1..=turns).map(move |at| Turn { second: at * (side - 1), is_clockwise: true })
        };
        let top_row = (1..STATED).map(|col| Pos::new(0, col)).chain([Pos::new(1, STATED - 1)]);
        let too_late = Turn { second: LAST_SECOND, is_clockwise: false };
        // Round the whole border: the longest game that there is.
        let mut worlds = vec![
            World::new(STATED, random.shuffled(top_row), lap(STATED, STATED)),
            World::new(STATED, [], [too_late]),
        ];
        for side in 2..=5 {
            // A snake that fills the border meets its tail; one cell shorter, it follows it.
            let border = Bounds::sized(side, side);
            let ring = border
                .cells()
                .filter(|&pos| pos != START && border.sides_touched(pos) > 0)
                .collect_vec();
            worlds.extend(
                [0, 1].map(|fewer| World::new(side, ring[fewer..].iter().copied(), lap(side, 9))),
            );
        }
        // A snake whose directions are mirrored dies at once in any game but one played for it.
        for is_transposed in [false, true] {
            let games = std::iter::repeat_with(|| play(random, 5, 20)).take(200);
            let bites_itself = |case: &Case<Self>| {
                let end = replay(case, |_, _| {});
                end.board().contains(end.ahead())
            };
            worlds.extend(
                games.filter(bites_itself).take(3).map(|case| mirrored(&case.world, is_transposed)),
            );
        }
        worlds
            .into_iter()
            .map(Case::of)
            .chain([play(random, STATED, STATED), play(random, 12, STATED)])
            .collect()
    }

    /// On a 2 x 2 and a 3 x 3 board: any apples among the four top left cells, in any order, and
    /// any turns in the first five seconds.
    fn small() -> Vec<Case<Self>> {
        let cells = Bounds::sized(2, 2).cells().skip(1);
        let apples = (0..=3).flat_map(|count| cells.clone().permutations(count));
        let choices = |second| {
            [None, Some(false), Some(true)]
                .map(|way| way.map(|is_clockwise| Turn { second, is_clockwise }))
        };
        let turns = (1..=5).map(choices).multi_cartesian_product().skip(1);
        iproduct!(turns, apples, [2, 3])
            .map(|(turns, apples, side)| {
                Case::of(World::new(side, apples, turns.into_iter().flatten()))
            })
            .collect()
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        let World { side, apples_given, turns, .. } = &case.world;
        let (apples, turns) = (apples_given.to_vec(), turns.iter().copied().collect_vec());
        let mut worlds = Vec::new();
        worlds.extend(shorter(&turns).map(|turns| World::new(*side, apples.clone(), turns)));
        worlds.extend(shorter(&apples).map(|apples| World::new(*side, apples, turns.clone())));
        for side in [2, 3, side / 2, side - 1] {
            let inside =
                apples.iter().copied().filter(|&apple| Bounds::sized(side, side).contains(apple));
            worlds.push(World::new(side, inside, turns.clone()));
        }
        // Everything from one turn on happens sooner.
        for (first, fewer) in iproduct!(0..turns.len().min(12), [4, 2, 1]) {
            let sooner = |(at, &turn): (usize, &Turn)| Turn {
                second: turn.second - if at < first { 0 } else { fewer },
                ..turn
            };
            worlds.push(World::new(*side, apples.clone(), turns.iter().enumerate().map(sooner)));
        }
        worlds.into_iter().map(Case::of).collect()
    }

    fn complexity(Case { world, .. }: &Case<Self>) -> usize {
        (world.side + world.turns.back().map_or(0, |turn| turn.second)) as usize
    }
}

fn hits(world: &World, event: Event, wall: Heading) -> bool {
    event == Event::HitWall && world.heading == wall
}

/// The game with L and D exchanged, and perhaps each apple's row and column too.
fn mirrored(world: &World, is_transposed: bool) -> World {
    let apples = world
        .apples_given
        .iter()
        .map(|&apple| if is_transposed { apple.transposed() } else { apple });
    let turns = world.turns.iter().map(|&turn| Turn { is_clockwise: !turn.is_clockwise, ..turn });
    World::new(world.side, apples, turns)
}

/// The list without a chunk, largest chunks first.
fn shorter<T: Copy>(list: &[T]) -> impl Iterator<Item = Vec<T>> {
    let widths = std::iter::successors(Some(list.len()), |width| Some(width / 2))
        .take_while(|&width| width > 0);
    widths.flat_map(move |width| {
        (0..=list.len() - width)
            .rev()
            .step_by(width)
            .map(move |start| [&list[..start], &list[start + width..]].concat())
    })
}

/// Steers a snake that mostly avoids crashing, and drops apples in its way.
fn play(random: &mut Random, side: i32, most_turns: i32) -> Case<Snake> {
    let (hunger, restlessness, care) =
        (random.pick(&[0, 25, 60]), random.pick(&[10, 35, 70]), random.pick(&[85, 100]));
    let (mut world, mut turns) = (World::new(side, [], []), Vec::new());
    let strays = random.between(0..=side.min(10));
    let mut apples =
        random.sample(world.board().window(START, 12, 12).cells().skip(1), strays as usize);
    world.apples.extend(&apples);
    let mut passed = vec![START];
    while !world.crashed && (turns.len() as i32) < most_turns {
        let ahead = world.ahead();
        let is_new =
            world.board().contains(ahead) && !apples.contains(&ahead) && !passed.contains(&ahead);
        if is_new && apples.len() < STATED as usize && random.chance(hunger) {
            apples.push(ahead);
            world.apples.insert(ahead);
        }
        passed.push(ahead);
        Snake::step(&mut world, ());
        let is_safe = |heading: Heading| {
            let next = world.head + heading.offset();
            world.board().contains(next) && !world.body_cells.contains(&next)
        };
        if random.chance(if is_safe(world.heading) { restlessness } else { care }) || world.crashed
        {
            let mut turn = Turn { second: world.second, is_clockwise: random.chance(60) };
            turn.is_clockwise ^= !is_safe(turn.from(world.heading)) && random.chance(care);
            world.heading = turn.from(world.heading);
            turns.push(turn);
        }
    }
    Case::of(World::new(side, random.shuffled(apples), turns))
}
