//! Floors of robots. Random commands crash at once, so most are chosen to be safe.

use itertools::{Itertools, iproduct};

use super::format::{ACTIONS, STATED};
use super::rules::{AXES, Action, Command, Event, Robot, Robots, World, floor};
use crate::engine::{Case, Cases, Random, Rules, Situation, replay};
use crate::grid::{Bounds, Heading, Offset};

type S = Situation<Robots>;

impl Cases for Robots {
    #[rustfmt::skip]
    const SITUATIONS: &'static [S] = &[
        S::after("a robot hits another", "로봇끼리 충돌함", |_, e| matches!(e, Event::HitRobot(_))),
        S::after("a robot hits a wall", "로봇이 벽에 충돌함", |_, e| e == Event::HitWall),
        S::input("nothing crashes", "충돌 없이 끝남", |case| !Robots::is_over(&replay(case, |_, _| {}))),
        S::after("a crash comes before a command's last step", "반복 도중에 충돌함", |w, _| Robots::is_over(w) && w.last.is_some_and(|(c, _)| c.done < c.repeat)),
        S::input("commands are left after the crash", "충돌 뒤에 명령이 남음", |case| Robots::is_over(&replay(&Case::<Robots>::new(case.world.clone(), case.commands.iter().copied().dropping_back(1)), |_, _| {}))),
        S::before("a robot turns left (L)", "왼쪽(L)으로 회전함", |_, c| c.action == Action::Left),
        S::before("a robot turns right (R)", "오른쪽(R)으로 회전함", |_, c| c.action == Action::Right),
        S::before("a turn is repeated", "회전을 여러 번 반복함", |_, c| c.action != Action::Forward && c.done > 0),
        S::before("a robot steps north", "북쪽으로 전진함", |w, c| steps(w, c, Heading::North)),
        S::before("a robot steps east", "동쪽으로 전진함", |w, c| steps(w, c, Heading::East)),
        S::before("a robot steps south", "남쪽으로 전진함", |w, c| steps(w, c, Heading::South)),
        S::before("a robot steps west", "서쪽으로 전진함", |w, c| steps(w, c, Heading::West)),
        S::input("there are several robots", "로봇이 여러 개임", |case| case.world.robots.len() > 1),
        S::input("the floor is not square", "땅이 정사각형이 아님", |case| case.world.floor.rows() != case.world.floor.cols()),
        S::input("a side is 100, the most", "한 변이 최대인 100임", |case| case.world.floor.rows().max(case.world.floor.cols()) == STATED),
        S::input("there are 100 robots, the most", "로봇이 최대인 100개임", |case| case.world.robots.len() == STATED as usize),
        S::input("there are 100 commands, the most", "명령이 최대인 100개임", |case| case.commands.len() == STATED as usize),
        S::before("a command is repeated 100 times, the most", "반복 횟수가 최대인 100임", |_, c| c.repeat == STATED),
    ];

    fn random(random: &mut Random) -> Case<Self> {
        let [width, height, robots] =
            [STATED, STATED, 30].map(|most| random.size(1..=most - 1) + random.between(0..=1));
        let (commands, risk) =
            (random.size(1..=STATED - 4) + random.between(0..=4), random.pick(&[0, 10, 40]));
        drive(random, floor(width, height), robots, commands, risk)
    }

    fn edge_cases(random: &mut Random) -> Vec<Case<Self>> {
        let shapes = [
            (STATED, STATED, STATED, 0),
            (STATED, STATED, STATED, 2),
            (12, 12, STATED, 1),
            (1, STATED, 5, 2),
            (STATED, 1, 5, 2),
            (1, 1, 1, 2),
        ];
        let mut cases = Vec::from(shapes.map(|(width, height, robots, risk)| {
            drive(random, floor(width, height), robots, STATED, risk)
        }));
        let whole = floor(STATED, STATED);
        for (heading, repeat) in iproduct!([Heading::North, Heading::East], [STATED - 1, STATED]) {
            let robot = Robot { pos: AXES.at(1, 1), heading };
            let commands = [(Action::Left, STATED), (Action::Forward, repeat)]
                .map(|(action, repeat)| Command { robot: 0, action, repeat, done: 0 });
            cases.push(Case::new(World::new(whole, vec![robot]), commands));
        }
        cases
    }

    /// Two robots on a 3 x 2 floor. The first turns once or twice, or not at all, and then takes
    /// one to three steps.
    fn small() -> Vec<Case<Self>> {
        let floor = floor(3, 2);
        let command = |action, repeat| Command { robot: 0, action, repeat, done: 0 };
        let turns = iproduct!([Action::Left, Action::Right], 1..=2)
            .map(|(action, repeat)| Some(command(action, repeat)));
        iproduct!(floor.cells().permutations(2), Heading::ALL, turns.chain([None]), 1..=3)
            .map(|(cells, heading, turn, steps)| {
                let robots = cells.into_iter().map(|pos| Robot { pos, heading }).collect();
                Case::new(
                    World::new(floor, robots),
                    turn.into_iter().chain([command(Action::Forward, steps)]),
                )
            })
            .collect()
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        let World { floor, robots, .. } = &case.world;
        let without_robot = |gone: usize| {
            let kept = case.commands.iter().filter(|command| command.robot != gone);
            let renumbered = kept.map(|&command| Command {
                robot: command.robot - usize::from(command.robot > gone),
                ..command
            });
            Case::new(
                World::new(*floor, [&robots[..gone], &robots[gone + 1..]].concat()),
                renumbered,
            )
        };
        let mut cases = (0..robots.len()).rev().map(without_robot).collect_vec();
        // Rows and columns are cut from the far side, or from the near one by moving everyone.
        for (cut, is_near) in iproduct!([32, 8, 2, 1], [false, true]) {
            for (cols, rows) in [(cut, 0), (0, cut)]
                .into_iter()
                .filter(|&(cols, rows)| cols < floor.cols() && rows < floor.rows())
            {
                let shift = if is_near { Offset::new(rows, -cols) } else { Offset::default() };
                let moved =
                    robots.iter().map(|&robot| Robot { pos: robot.pos + shift, ..robot }).collect();
                cases.push(case.with_world(World::new(
                    Bounds { top: floor.top + rows, right: floor.right - cols, ..*floor },
                    moved,
                )));
            }
        }
        for (at, command) in case.commands.iter().enumerate().take(12) {
            for repeat in [1, 2, command.repeat % 4, command.repeat / 2, command.repeat - 1] {
                let mut fewer = case.with_world(case.world.clone());
                fewer.commands[at].repeat = repeat;
                cases.extend((repeat < command.repeat).then_some(fewer));
            }
        }
        cases
    }

    fn restart(world: &World) -> Option<World> {
        Some(World::new(world.floor, world.robots.clone()))
    }

    fn complexity(case: &Case<Self>) -> usize {
        (case.world.floor.rows()
            + case.world.floor.cols()
            + case.commands.iter().map(|command| command.repeat).sum::<i32>()) as usize
    }
}

fn steps(world: &World, command: Command, way: Heading) -> bool {
    command.action == Action::Forward && world.robots[command.robot].heading == way
}

/// `risk` is the percentage of forward commands that may go too far.
fn drive(
    random: &mut Random,
    floor: Bounds,
    robots: i32,
    commands: i32,
    risk: i32,
) -> Case<Robots> {
    let crowd = random.cell(floor);
    let side = if random.chance(50) { robots + 2 } else { STATED };
    let area = floor.window(crowd, side, side);
    let cells = std::iter::repeat_with(|| random.cell(area))
        .take(20 * robots as usize)
        .unique()
        .take(robots as usize)
        .collect_vec();
    let start = World::new(
        floor,
        cells.into_iter().map(|pos| Robot { pos, heading: random.pick(&Heading::ALL) }).collect(),
    );
    let (mut world, mut robot) = (start.clone(), 0);
    let next = |_| {
        robot = if random.chance(50) { robot } else { random.below(world.robots.len()) };
        let Robot { pos, heading } = world.robots[robot];
        let way = std::iter::successors(Some(pos), |&pos| Some(pos + heading.offset())).skip(1);
        let free = way
            .take_while(|&pos| floor.contains(pos) && !world.occupants.contains_key(&pos))
            .count() as i32;
        let (action, repeat) = match random.pick(&[0, 1, 2, 2, 2]) {
            2 if random.chance(risk) => (Action::Forward, STATED.min(free + random.between(1..=3))),
            2 if free > 0 => {
                (Action::Forward, if random.chance(40) { free } else { random.between(1..=free) })
            }
            turn => (ACTIONS[turn % 2], random.size(1..=20)),
        };
        let command = Command { robot, action, repeat, done: 0 };
        (0..repeat).for_each(|_| _ = Robots::step(&mut world, command));
        command
    };
    Case::new(start, (0..commands).map(next))
}
