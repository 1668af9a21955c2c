//! How a problem's steps are put into words, pictures and JSON.

use serde_json::Value;

use super::{Narration, Rules, Scene, State, Tile};
use crate::grid::{Offset, Pos};
use crate::text::Text;

pub(crate) trait Story: Rules {
    /// The moves that a legend should show, each under the name that the input gives it.
    fn legend() -> Vec<(&'static str, Offset)>;

    fn state(world: &Self::World) -> State;

    fn scene(world: &Self::World) -> Scene;

    /// A step may change no tile but the one at its scene's focus.
    fn tile(_world: &Self::World, _pos: Pos) -> Tile {
        Tile::Floor
    }

    fn opening(world: &Self::World) -> Text;

    fn narrate(after: &Self::World, command: Self::Command, event: Self::Event) -> Narration;

    /// The event's name in JSON.
    fn event_id(event: Self::Event) -> &'static str;

    /// A JSON object of what is given once, such as the map.
    fn setting(_world: &Self::World) -> Value {
        serde_json::json!({})
    }

    /// A JSON object of what steps change, in the problem's own coordinates.
    fn fields(world: &Self::World) -> Value;

    /// The world that a program claims with these tokens, where the answer is the whole state.
    fn claimed(_truth: &Self::World, _answer: &[&str]) -> Option<Self::World> {
        None
    }
}
