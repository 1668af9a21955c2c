//! How a problem's steps are put into words, pictures and JSON.

use serde_json::Value;

use super::{Narration, Rules, Scene, State, Table, Tile};
use crate::grid::{Offset, Pos};
use crate::text::Text;

pub(crate) trait Story: Rules {
    /// The moves that a legend should show, each under the name that the input gives it.
    fn legend() -> Vec<(&'static str, Offset)>;

    fn state(world: &Self::World) -> State;

    fn scene(world: &Self::World) -> Scene;

    /// The scene, less any pieces outside a window of this size round its focus. A problem with
    /// many pieces overrides this, so that one board costs no more than its cells.
    fn scene_within(world: &Self::World, _rows: i32, _cols: i32) -> Scene {
        Self::scene(world)
    }

    fn tile(_world: &Self::World, _pos: Pos) -> Tile {
        Tile::FLOOR
    }

    /// What stands for a tile where the problem is told in another source's words.
    fn retold_tile(tile: Tile) -> Tile {
        tile
    }

    /// Every cell whose tile the step may have changed.
    fn changed(_after: &Self::World, _event: Self::Event) -> Vec<Pos> {
        Vec::new()
    }

    fn opening(world: &Self::World) -> Text;

    /// Why the run is over, and where its answer comes from.
    fn ending(world: &Self::World) -> Text;

    fn narrate(after: &Self::World, command: Self::Command, event: Self::Event) -> Narration;

    /// The event's name in JSON.
    fn event_id(event: Self::Event) -> &'static str;

    /// A JSON object of what is given once, such as the map.
    fn setting(_world: &Self::World) -> Value {
        serde_json::json!({})
    }

    /// A JSON object of what steps change, in the problem's own coordinates.
    fn fields(world: &Self::World) -> Value;

    /// Those of the fields that the last step may have changed, in their order. A problem with
    /// many pieces overrides this, so that a step costs no more than what it moves.
    fn touched_fields(after: &Self::World) -> Value {
        Self::fields(after)
    }

    /// What a program's table should come to, where that table is its run.
    fn table(_start: &Self::World) -> Option<Table> {
        None
    }

    /// The world that a program claims with these tokens, where the answer is the whole state.
    fn claimed(_truth: &Self::World, _answer: &[&str]) -> Option<Self::World> {
        None
    }
}
