//! The traveler's moves in words and pictures.

use serde_json::{Value, json};

use super::format::LETTERS;
use super::rules::{AXES, Event, Traveler, World};
use crate::engine::{Figure, Narration, Scene, State, Story};
use crate::grid::{Heading, Offset};
use crate::problems::shared::{command_with_way, compass_legend, edges_crossed};
use crate::text::{Text, text};

impl Story for Traveler {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend(LETTERS)
    }

    fn state(world: &World) -> State {
        State::of([Figure::Walker.at(world.traveler).named(Text::new("the traveler", "여행가"))])
    }

    fn scene(world: &World) -> Scene {
        Scene::new(world.field(), AXES, world.traveler, vec![Figure::Walker.at(world.traveler)])
    }

    fn opening(world: &World) -> Text {
        let (side, cell) = (world.side, AXES.name(world.traveler));
        text!(
            "The traveler starts at {cell} on a {side} x {side} field",
            "여행가가 {side} x {side} 공간의 {cell}에서 출발합니다",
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
