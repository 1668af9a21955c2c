//! The robots' steps in words and pictures.

use itertools::Itertools;
use serde_json::{Value, json};

use super::format::{HEADINGS, letter};
use super::rules::{AXES, Command, Event, Robot, Robots, World};
use crate::engine::{Body, Narration, Piece, PieceKind, Scene, State, Story};
use crate::grid::Offset;
use crate::problems::shared::{compass_legend, edges_crossed, heading_json, way};
use crate::text::{Text, text};

static ROBOT: PieceKind =
    PieceKind { name: Text::new("robot", "로봇"), ascii: None, body: Body::Block, icon: None };

impl Story for Robots {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend(HEADINGS)
    }

    fn state(world: &World) -> State {
        let named = |(number, at): (usize, _)| {
            piece(world, at).named(text!("robot {number}", "{number}번 로봇"))
        };
        State { acted: acted(world), ..State::of((1..).zip(0..world.robots.len()).map(named)) }
    }

    fn scene(world: &World) -> Scene {
        let pieces = (0..world.robots.len()).map(|at| piece(world, at)).collect();
        Scene::new(world.floor, AXES, world.robots[acted(world)].pos, pieces)
    }

    fn scene_within(world: &World, rows: i32, cols: i32) -> Scene {
        let focus = world.robots[acted(world)].pos;
        let cells = world.floor.window(focus, rows, cols).cells();
        let near = cells.filter_map(|pos| world.occupants.get(&pos)).sorted();
        Scene::new(world.floor, AXES, focus, near.map(|&at| piece(world, at)).collect())
    }

    fn opening(world: &World) -> Text {
        let (width, height) = (world.floor.cols(), world.floor.rows());
        text!(
            "The floor is {width} wide and {height} high, with {robots}",
            "가로 {width}, 세로 {height}인 땅에 {robots}가 있습니다",
            robots = Text::count(world.robots.len(), "robot", "로봇"),
        )
    }

    fn ending(world: &World) -> Text {
        let number = acted(world) + 1;
        match world.last {
            Some((_, Event::HitWall)) => text!(
                "Robot {number} crashed into the wall, so any later commands are skipped",
                "{number}번 로봇이 벽에 충돌했으므로 남은 명령은 실행하지 않습니다"
            ),
            Some((_, Event::HitRobot(other))) => {
                let other = other + 1;
                text!(
                    "Robot {number} crashed into robot {other}, so any later commands are skipped",
                    "{number}번 로봇이 {other}번 로봇과 충돌했으므로 남은 명령은 실행하지 않습니다"
                )
            }
            _ => Text::new(
                "No commands are left, and nothing has crashed",
                "충돌 없이 명령을 모두 마쳤습니다",
            ),
        }
    }

    fn narrate(
        after: &World,
        Command { robot, action, repeat, done }: Command,
        event: Event,
    ) -> Narration {
        let Robot { pos, heading } = after.robots[robot];
        let (ahead, way) = (pos + heading.offset(), way(AXES, heading));
        let [cell, target] = [pos, ahead].map(|pos| AXES.name(pos));
        let narration = match event {
            Event::Turned => Narration::new(text!(
                "it turns on the spot, to face {way}",
                "제자리에서 돌아 {way} 방향을 봅니다",
                way = way
            )),
            Event::Moved => Narration::new(text!(
                "it steps {way} to {cell}",
                "{way}의 {cell} 칸으로 갑니다",
                way = way
            ))
            .moved(pos - heading.offset(), pos),
            Event::HitWall => Narration::new(text!(
                "a step {way} crosses {edge}: it crashes into the wall",
                "{way} 이동이 {edge}를 넘어 벽에 충돌합니다",
                way = way,
                edge = edges_crossed(after.floor, ahead),
            ))
            .refused(pos, ahead),
            Event::HitRobot(other) => {
                let other = other + 1;
                Narration::new(text!(
                    "a step {way} meets robot {other} at {target}: they crash",
                    "{way}의 {target}에 있는 {other}번 로봇과 충돌합니다",
                    way = way
                ))
                .refused(pos, ahead)
            }
        };
        let (number, letter, time) = (robot + 1, letter(action), done + 1);
        narration.because(text!(
            "Robot {number}, {letter} ({time} of {repeat})",
            "{number}번 로봇, {letter} ({repeat}번 중 {time}번째)"
        ))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Turned => "turned",
            Event::Moved => "moved",
            Event::HitWall => "hit-wall",
            Event::HitRobot(_) => "hit-robot",
        }
    }

    fn setting(world: &World) -> Value {
        json!({"width": world.floor.cols(), "height": world.floor.rows()})
    }

    fn fields(world: &World) -> Value {
        (0..world.robots.len()).map(|at| field(world, at)).collect()
    }

    fn touched_fields(after: &World) -> Value {
        Value::from_iter([field(after, acted(after))])
    }
}

fn acted(world: &World) -> usize {
    world.last.map_or(0, |(command, _)| command.robot)
}

fn piece(world: &World, at: usize) -> Piece {
    let Robot { pos, heading } = world.robots[at];
    ROBOT.numbered(at + 1).facing(pos, heading)
}

fn field(world: &World, at: usize) -> (String, Value) {
    let Robot { pos, heading } = world.robots[at];
    (
        format!("robot{}", at + 1),
        json!({"position": AXES.numbers(pos), "heading": heading_json(heading)}),
    )
}
