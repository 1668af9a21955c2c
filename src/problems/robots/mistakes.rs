//! What people get wrong about the robots.

use super::format::print_crash;
use super::rules::{AXES, Action, Command, Event, Robot, Robots, World, floor};
use crate::engine::{Case, Mistake, Mistakes, Prediction, Rules};
use crate::grid::Offset;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    NorthIsDown,
    TurnsSwapped,
    SwappedStart,
    SwappedSizes,
    TurnRepeatIgnored,
    OnlyLandingChecked,
    OldCellOccupied,
    ReportsLaterCrashes,
}

impl Mistakes for Robots {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        use Flaw::*;
        vec![
            NorthIsDown,
            TurnsSwapped,
            SwappedStart,
            SwappedSizes,
            TurnRepeatIgnored,
            OnlyLandingChecked,
            OldCellOccupied,
            ReportsLaterCrashes,
        ]
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        (&MISTAKES[flaw as usize], None)
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let (mut world, mut output) = (misread(&case.world, has), String::new());
        // Off the floor is off the program's array too, or nowhere special if it has none.
        if world.robots.iter().any(|robot| !world.floor.contains(robot.pos)) {
            return Prediction::Unknown;
        }
        watch(&world);
        for &command in &case.commands {
            for done in 0..command.repeat {
                let event = step(&mut world, Command { done, ..command }, has);
                world.last = Some((command, event));
                watch(&world);
                print_crash(command.robot, event, &mut output);
                if Self::is_over(&world) {
                    break;
                }
            }
            if Self::is_over(&world) && !has(Flaw::ReportsLaterCrashes) {
                break;
            }
        }
        Prediction::Prints(if output.is_empty() { "OK\n".into() } else { output })
    }
}

/// The world as a program reads it.
fn misread(truth: &World, has: impl Fn(Flaw) -> bool) -> World {
    let floor = if has(Flaw::SwappedSizes) {
        floor(truth.floor.rows(), truth.floor.cols())
    } else {
        truth.floor
    };
    let place = |robot: &Robot| {
        let [x, y] = AXES.numbers(robot.pos).map(|number| number as i32);
        Robot { pos: if has(Flaw::SwappedStart) { AXES.at(x, y) } else { robot.pos }, ..*robot }
    };
    World::new(floor, truth.robots.iter().map(place).collect())
}

fn step(world: &mut World, command: Command, has: impl Fn(Flaw) -> bool) -> Event {
    let Robot { pos, heading } = world.robots[command.robot];
    if command.action != Action::Forward {
        let is_left = (command.action == Action::Left) != has(Flaw::TurnsSwapped);
        if command.done == 0 || !has(Flaw::TurnRepeatIgnored) {
            world.robots[command.robot].heading =
                if is_left { heading.left() } else { heading.right() };
        }
        return Event::Turned;
    }
    let Offset { row, col } = heading.offset();
    let ahead = pos + Offset::new(if has(Flaw::NorthIsDown) { -row } else { row }, col);
    if !world.floor.contains(ahead) {
        return Event::HitWall;
    }
    let looks = !has(Flaw::OnlyLandingChecked) || command.done + 1 == command.repeat;
    if let Some(&other) = world.occupants.get(&ahead).filter(|_| looks) {
        return Event::HitRobot(other);
    }
    // A robot that passes through another must not wipe it from the floor.
    if world.occupants.get(&pos) == Some(&command.robot) && !has(Flaw::OldCellOccupied) {
        world.occupants.remove(&pos);
    }
    world.occupants.entry(ahead).or_insert(command.robot);
    world.robots[command.robot].pos = ahead;
    Event::Moved
}

/// In the order of [`Flaw`].
static MISTAKES: [Mistake; 8] = [
    Mistake {
        id: "north-is-down",
        title: Text::new("North goes down", "북쪽으로 가면 y가 줄어듭니다"),
        rule: Text::new(
            "(1, 1) is the bottom left. North adds 1 to y.",
            "(1, 1)은 왼쪽 아래이고, 북쪽으로 가면 y가 1 커집니다.",
        ),
        hint: Text::new(
            "y is not an array's row, which grows downwards. Check the signs for N and S.",
            "y는 아래로 커지는 배열의 행과 다릅니다. N과 S의 부호를 확인해 보세요.",
        ),
    },
    Mistake {
        id: "turns-swapped",
        title: Text::new("L and R are exchanged", "L과 R이 서로 바뀌었습니다"),
        rule: Text::new(
            "L turns north to west, and R turns north to east.",
            "L은 북쪽에서 서쪽으로, R은 북쪽에서 동쪽으로 돕니다.",
        ),
        hint: Text::new(
            "Follow one L from north through your direction table.",
            "북쪽에서 L을 한 번 하는 과정을 방향 배열로 따라가 보세요.",
        ),
    },
    Mistake {
        id: "swapped-start",
        title: Text::new("A robot's x and y are exchanged", "로봇의 x와 y가 바뀌었습니다"),
        rule: Text::new(
            "A robot is given as x, along the width, and then y.",
            "로봇의 위치는 가로 방향인 x가 먼저, y가 나중입니다.",
        ),
        hint: Text::new(
            "Is the first number of a robot's line the one that E changes?",
            "로봇의 첫 번째 수가 E로 움직일 때 바뀌는 좌표인가요?",
        ),
    },
    Mistake {
        id: "swapped-sizes",
        title: Text::new("The width and the height are exchanged", "가로와 세로가 바뀌었습니다"),
        rule: Text::new(
            "A is the width, the limit of x. B is the height, the limit of y.",
            "A는 가로(x의 최댓값), B는 세로(y의 최댓값)입니다.",
        ),
        hint: Text::new(
            "Which of A and B does your range test compare with x?",
            "범위 검사에서 x를 A와 B 중 어느 쪽과 비교하나요?",
        ),
    },
    Mistake {
        id: "turn-repeat-ignored",
        title: Text::new("A turn is made only once", "회전은 반복하지 않습니다"),
        rule: Text::new(
            "Every action, a turn too, is repeated as often as its command says.",
            "회전을 포함한 모든 명령을 반복 횟수만큼 실행합니다.",
        ),
        hint: Text::new(
            "Does your code for L and R use the repeat count?",
            "L과 R을 처리하는 코드에서도 반복 횟수를 쓰나요?",
        ),
    },
    Mistake {
        id: "only-landing-checked",
        title: Text::new("A robot jumps over others", "로봇이 다른 로봇을 뛰어넘습니다"),
        rule: Text::new(
            "Every single step is checked for a crash.",
            "한 칸 움직일 때마다 충돌을 검사합니다.",
        ),
        hint: Text::new(
            "Is the test for other robots inside the loop over the repeats?",
            "다른 로봇을 검사하는 코드가 반복 횟수만큼 도는 반복문 안에 있나요?",
        ),
    },
    Mistake {
        id: "old-cell-occupied",
        title: Text::new(
            "A cell stays occupied after its robot has left",
            "로봇이 떠난 칸을 비우지 않습니다",
        ),
        rule: Text::new(
            "A step frees the cell behind.",
            "로봇이 움직이면 원래 있던 칸은 빈칸이 됩니다.",
        ),
        hint: Text::new(
            "Where you mark the new cell, is the old one cleared?",
            "새 칸에 로봇을 표시할 때 원래 칸을 지우고 있나요?",
        ),
    },
    Mistake {
        id: "reports-later-crashes",
        title: Text::new(
            "It goes on after the first crash",
            "첫 충돌 뒤에도 계속 실행하고 출력합니다",
        ),
        rule: Text::new(
            "The first crash ends the run, and exactly one line is printed.",
            "처음 충돌하면 거기서 끝나고, 출력은 한 줄뿐입니다.",
        ),
        hint: Text::new(
            "A break leaves only the innermost loop. What stops the later commands?",
            "break는 가장 안쪽 반복문만 빠져나옵니다. 남은 명령은 무엇이 멈추나요?",
        ),
    },
];
