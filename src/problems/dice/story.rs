//! The die's rolls in words and pictures.

use serde_json::{Value, json};

use super::rules::{AXES, Dice, Event, World};
use crate::engine::{Figure, Narration, Scene, State, Story, Tile};
use crate::grid::{Heading, Offset, Pos};
use crate::problems::shared::{
    NumberedHeadings, command_with_way, die_json, edges_crossed, map_json,
};
use crate::text::{Text, text};

impl Story for Dice {
    fn legend() -> Vec<(&'static str, Offset)> {
        NumberedHeadings::legend()
    }

    fn state(world: &World) -> State {
        let die = Figure::Die(world.die).at(world.pos).named(Text::new("the die", "주사위"));
        State::of([die]).with_faces(world.die)
    }

    fn scene(world: &World) -> Scene {
        Scene::new(
            world.board.bounds(),
            AXES,
            world.pos,
            vec![Figure::Die(world.die).at(world.pos)],
        )
        .counting(Text::new("the cell beneath", "주사위가 놓인 칸"), world.board[world.pos])
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        Tile::FLOOR.numbered(world.board[pos])
    }

    fn changed(after: &World, _: Event) -> Vec<Pos> {
        vec![after.pos]
    }

    fn opening(world: &World) -> Text {
        let cell = AXES.name(world.pos);
        text!(
            "The die starts at {cell} with 0 on every face",
            "모든 면이 0인 주사위가 {cell}에서 시작합니다"
        )
    }

    fn ending(world: &World) -> Text {
        let cell = AXES.name(world.pos);
        text!(
            "No commands are left, and the die rests at {cell}",
            "명령을 모두 마쳤고, 주사위는 {cell}에 있습니다"
        )
    }

    fn narrate(after: &World, heading: Heading, event: Event) -> Narration {
        let (here, by, digit) = (after.pos, heading.offset(), after.die.bottom);
        let cell = AXES.name(here);
        let narration = match event {
            Event::Refused => Narration::new(text!(
                "the die would cross {edge}, so nothing changes and nothing is printed",
                "{edge}를 벗어나므로 굴리지 않고 출력도 하지 않습니다",
                edge = edges_crossed(after.board.bounds(), here + by),
            ))
            .refused(here, here + by),
            Event::Copied { top } => Narration::new(text!(
                "{cell} holds 0, so it copies the bottom face, {digit}; the top face, {top}, is printed",
                "{cell} 칸이 0이라서 아랫면의 수({digit})를 칸에 복사하고, 윗면의 수({top})를 출력합니다",
            ))
            .moved(here - by, here),
            Event::PickedUp { top, .. } => Narration::new(text!(
                "the bottom face takes the {digit} from {cell}, which becomes 0; the top face, {top}, is printed",
                "{cell} 칸의 수({digit})를 아랫면으로 옮겨 칸이 0이 되고, 윗면의 수({top})를 출력합니다",
            ))
            .moved(here - by, here),
        };
        narration.because(command_with_way(NumberedHeadings::code(heading), AXES, by))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Refused => "refused",
            Event::Copied { .. } => "copied",
            Event::PickedUp { .. } => "picked-up",
        }
    }

    fn setting(world: &World) -> Value {
        json!({"map": map_json(&world.board, |digit| digit)})
    }

    fn fields(world: &World) -> Value {
        json!({"position": AXES.numbers(world.pos), "faces": die_json(world.die), "cell": world.board[world.pos]})
    }
}
