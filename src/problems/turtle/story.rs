//! The turtle's walk in words and pictures.

use serde_json::{Value, json};

use super::format::letter;
use super::rules::{AXES, Command, Event, ORIGIN, Turtle, World};
use crate::engine::{Body, Ground, Icon, Narration, PieceKind, Scene, State, Story};
use crate::grid::Offset;
use crate::problems::shared::CASE;
use crate::problems::shared::{command_with_way, compass_legend, heading_json, way};
use crate::text::{Text, text};

const AREA: Text = Text::new("area", "넓이");

static TURTLE: PieceKind = PieceKind {
    name: Text::new("turtle", "거북이"),
    ascii: None,
    body: Body::Creature,
    icon: Some(Icon {
        solid: "M-4 -15a4 5 0 0 0 8 0a4 5 0 0 0 -8 0M-9 1a9 11 0 0 0 18 0a9 11 0 0 0 -18 0M0 -5L5 5H-5z",
        lines: "M-7 -4l-5 -5M7 -4l5 -5M-7 7l-5 5M7 7l5 5M0 12v4",
    }),
};

impl Story for Turtle {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend([""; 4])
    }

    fn state(world: &World) -> State {
        let turtle = TURTLE.figure().facing(world.pos, world.heading);
        State::of([turtle.named(Text::new("the turtle", "거북이"))])
            .counting(CASE, world.program)
            .counting(AREA, world.area())
    }

    fn scene(world: &World) -> Scene {
        let bounds = world.extent.including(ORIGIN).including(world.pos).grown(1);
        let scene = Scene::new(
            bounds,
            AXES,
            world.pos,
            vec![TURTLE.figure().facing(world.pos, world.heading)],
        );
        Scene { ground: Ground::Points, outline: Some(world.extent), lap: world.program, ..scene }
            .counting(CASE, world.program)
            .counting(AREA, world.area())
    }

    fn opening(_: &World) -> Text {
        Text::new(
            "The turtle starts at the point (0, 0), heading north",
            "거북이가 점 (0, 0)에서 북쪽을 보고 시작합니다",
        )
    }

    fn ending(world: &World) -> Text {
        let ([width, height], area, case) = (world.sides(), world.area(), world.program);
        text!(
            "The last case, case {case}, ends with a rectangle of {width} x {height} = {area}",
            "마지막인 {case}번 케이스의 직사각형은 넓이가 {width} x {height} = {area}입니다"
        )
    }

    fn narrate(after: &World, command: Command, event: Event) -> Narration {
        let (point, [width, height], name) = (AXES.name(after.pos), after.sides(), letter(command));
        match event {
            Event::Moved { from } => {
                let moves = match command {
                    Command::Back => text!(
                        "back to {point}, still heading {way}",
                        "{way}을 본 채 {point}까지 후진합니다",
                        way = after.heading.name()
                    ),
                    _ => text!("forward to {point}", "{point}까지 전진합니다"),
                };
                Narration::new(text!(
                    "{moves}; the rectangle is {width} x {height}",
                    "{moves}. 직사각형은 {width} x {height}입니다",
                    moves = moves
                ))
                .moved(from, after.pos)
                .because(command_with_way(name, AXES, after.pos - from))
            }
            Event::Turned => {
                let words = text!(
                    "turn on the spot, to head {way}",
                    "제자리에서 돌아 {way} 방향을 봅니다",
                    way = way(AXES, after.heading)
                );
                Narration::new(words).because(Text::same(name))
            }
            Event::Restarted { area } => {
                let (done, next) = (after.program - 1, after.program);
                Narration::new(text!(
                    "Case {done} prints its area, {area}. Case {next} starts afresh at (0, 0), heading north",
                    "{done}번 케이스의 넓이({area})를 출력합니다. {next}번 케이스는 다시 (0, 0)에서 북쪽을 보고 시작합니다",
                ))
            }
        }
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Moved { .. } => "moved",
            Event::Turned => "turned",
            Event::Restarted { .. } => "next-case",
        }
    }

    fn fields(world: &World) -> Value {
        let [width, height] = world.sides();
        let (position, heading) = (AXES.numbers(world.pos), heading_json(world.heading));
        json!({"case": world.program, "position": position, "heading": heading, "width": width, "height": height, "area": world.area()})
    }
}
