//! The robots' steps in words and pictures.

use serde_json::{Value, json};

use super::format::{HEADINGS, letter};
use super::rules::{AXES, Command, Event, Robot, Robots, World};
use crate::engine::{Figure, Narration, Scene, State, Story};
use crate::grid::Offset;
use crate::problems::shared::{compass_legend, edges_crossed, numbered_json, way};
use crate::text::{Text, text};

impl Story for Robots {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend(HEADINGS)
    }

    fn state(world: &World) -> State {
        let robot = |(number, robot): (usize, &Robot)| {
            Figure::Robot(number)
                .facing(robot.pos, robot.heading)
                .named(text!("robot {number}", "{number}번 로봇"))
        };
        let acted = world.last.map_or(0, |(command, _)| command.robot);
        State { acted, ..State::of((1..).zip(&world.robots).map(robot)) }
    }

    fn scene(world: &World) -> Scene {
        let pieces = (1..)
            .zip(&world.robots)
            .map(|(number, robot)| Figure::Robot(number).facing(robot.pos, robot.heading));
        let acting = world.last.map_or(0, |(command, _)| command.robot);
        Scene::new(world.floor, AXES, world.robots[acting].pos, pieces.collect())
    }

    fn opening(world: &World) -> Text {
        let (width, height) = (world.floor.cols(), world.floor.rows());
        text!(
            "The floor is {width} wide and {height} high, with {robots}",
            "가로 {width}, 세로 {height}인 땅에 {robots}가 있습니다",
            robots = Text::count(world.robots.len(), "robot", "로봇"),
        )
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
        numbered_json("robot", AXES, world.robots.iter().map(|robot| (robot.pos, robot.heading)))
    }
}
