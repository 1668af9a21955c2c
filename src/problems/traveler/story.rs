//! The traveler's moves in words and pictures.

use serde_json::{Value, json};

use super::format::LETTERS;
use super::rules::{AXES, Event, Traveler, World};
use crate::engine::{Body, Icon, Narration, PieceKind, Scene, State, Story};
use crate::grid::{Heading, Offset};
use crate::problems::shared::{command_with_way, compass_legend, edges_crossed};
use crate::text::{Text, text};

static TRAVELER: PieceKind = PieceKind {
    name: Text::new("here now", "현재 위치"),
    ascii: Some('@'),
    body: Body::Disc,
    icon: Icon::solid("M-4 -5a4 4 0 0 0 8 0a4 4 0 0 0 -8 0M-7 9a7 8 0 0 1 14 0z"),
};

impl Story for Traveler {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend(LETTERS)
    }

    fn state(world: &World) -> State {
        State::of([TRAVELER.figure().at(world.traveler).named(Text::new("the traveler", "여행가"))])
    }

    fn scene(world: &World) -> Scene {
        Scene::new(world.field(), AXES, world.traveler, vec![TRAVELER.figure().at(world.traveler)])
    }

    fn opening(world: &World) -> Text {
        let (side, cell) = (world.side, AXES.name(world.traveler));
        text!(
            "The traveler starts at {cell} on a {side} x {side} field",
            "여행가가 {side} x {side} 공간의 {cell}에서 출발합니다",
        )
    }

    fn ending(world: &World) -> Text {
        let cell = AXES.name(world.traveler);
        text!(
            "No moves are left, and the traveler is at {cell}",
            "계획을 모두 마쳤고, 여행가는 {cell}에 있습니다"
        )
    }

    fn narrate(after: &World, heading: Heading, event: Event) -> Narration {
        let (here, by) = (after.traveler, heading.offset());
        let cell = AXES.name(here);
        let narration = match event {
            Event::Moved => {
                Narration::new(text!("the traveler moves to {cell}", "{cell} 칸으로 갑니다"))
                    .moved(here - by, here)
            }
            Event::Ignored => Narration::new(text!(
                "the move would cross {edge}, so the traveler stays at {cell}",
                "{edge}를 벗어나므로 무시하고 {cell}에 머뭅니다",
                edge = edges_crossed(after.field(), here + by),
            ))
            .refused(here, here + by),
        };
        narration.because(command_with_way(LETTERS[heading as usize], AXES, by))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Moved => "moved",
            Event::Ignored => "ignored",
        }
    }

    fn setting(world: &World) -> Value {
        json!({"side": world.side})
    }

    fn fields(world: &World) -> Value {
        json!({"position": AXES.numbers(world.traveler)})
    }

    fn claimed(truth: &World, answer: &[&str]) -> Option<World> {
        let [row, col] = answer else { return None };
        let number = |word: &str| word.parse::<i16>().ok().map(i32::from);
        Some(World { traveler: AXES.at(number(row)?, number(col)?), ..*truth })
    }
}
