//! The explorer's turns in words and pictures.

use serde_json::{Value, json};

use super::format::digit;
use super::rules::{AXES, Cell, Event, Explorer, World};
use crate::engine::{Body, Icon, Narration, PieceKind, Role, Scene, State, Story, Tile, TileKind};
use crate::grid::{Offset, Pos};
use crate::problems::shared::{compass_legend, heading_json, map_json, way};
use crate::text::{Text, text};

const VISITED: Text = Text::new("visited", "방문한 칸");

const DOT: Option<Icon> = Icon::solid("M-3 0a3 3 0 0 0 6 0a3 3 0 0 0 -6 0");

static CHARACTER: PieceKind = PieceKind {
    name: Text::new("here now", "현재 위치"),
    ascii: None,
    body: Body::Disc,
    icon: Icon::solid("M0 -10L8 8L0 3L-8 8z"),
};
static SEA: TileKind = TileKind {
    name: Text::new("sea", "바다"),
    ascii: '#',
    role: Role::Blocked,
    icon: Icon::lines("M-10 1q5 -6 10 0t10 0"),
};
static VISITED_LAND: TileKind =
    TileKind {
        name: Text::new("visited", "방문함"), ascii: 'o', role: Role::Visited, icon: DOT
    };
static WALL: TileKind = TileKind {
    name: Text::new("wall", "벽"),
    ascii: '#',
    role: Role::Blocked,
    icon: Icon::lines("M-16 -6H16M-16 6H16M-7 -16v10M7 -6v12M-7 6v10"),
};
static CLEANED: TileKind =
    TileKind {
        name: Text::new("cleaned", "청소함"), ascii: 'o', role: Role::Visited, icon: DOT
    };

impl Story for Explorer {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend(["0", "1", "2", "3"])
    }

    fn state(world: &World) -> State {
        let character = CHARACTER.figure().facing(world.pos, world.heading);
        State::of([character.named(Text::new("the character", "캐릭터"))])
            .counting(VISITED, world.visited)
    }

    fn scene(world: &World) -> Scene {
        let character = CHARACTER.figure().facing(world.pos, world.heading);
        Scene::new(world.map.bounds(), AXES, world.pos, vec![character])
            .counting(VISITED, world.visited)
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        match world.map[pos] {
            Cell::Land => Tile::FLOOR,
            Cell::Sea => SEA.tile(),
            Cell::Visited => VISITED_LAND.tile(),
        }
    }

    fn retold_tile(tile: Tile) -> Tile {
        match tile.kind.role {
            Role::Blocked => WALL.tile(),
            Role::Visited => CLEANED.tile(),
            _ => tile,
        }
    }

    fn changed(after: &World, _: Event) -> Vec<Pos> {
        vec![after.pos]
    }

    fn opening(world: &World) -> Text {
        let cell = AXES.name(world.pos);
        text!(
            "The character starts at {cell}, facing {way}",
            "캐릭터가 {cell}에서 {way}을 보고 시작합니다",
            way = world.heading.name(),
        )
    }

    fn ending(world: &World) -> Text {
        let (cell, visited) = (AXES.name(world.pos), world.visited);
        text!(
            "The walk ends at {cell}, with the sea behind. Cells visited: {visited}",
            "뒤가 바다라서 {cell}에서 멈췄습니다. 방문한 칸은 {visited}개입니다"
        )
    }

    fn narrate(after: &World, (): (), event: Event) -> Narration {
        let (here, by) = (after.pos, after.heading.offset());
        let [cell, ahead, behind] = [here, here + by, here - by].map(|pos| AXES.name(pos));
        let turn =
            text!("Turn left to {way}", "왼쪽으로 돌아 {way}", way = way(AXES, after.heading));
        let dead_end = Text::new("No new land in four turns", "네 방향 모두 갈 곳이 없음");
        match event {
            Event::Advanced => Narration::new(text!(
                "{cell} is new land, so step there",
                "처음 가는 육지인 {cell} 칸으로 전진합니다"
            ))
            .moved(here - by, here)
            .because(turn),
            Event::FacedSea => Narration::new(text!(
                "{ahead} is sea, so stay",
                "{ahead} 칸은 바다라서 가지 않습니다"
            ))
            .refused(here, here + by)
            .because(turn),
            Event::FacedVisited => Narration::new(text!(
                "{ahead} is visited, so stay",
                "{ahead} 칸은 이미 방문해서 가지 않습니다"
            ))
            .refused(here, here + by)
            .because(turn),
            Event::BackedUp => Narration::new(text!(
                "step back {back} to {cell}, still facing {front}",
                "{front}을 본 채로 {back}의 {cell} 칸으로 후진합니다",
                back = way(AXES, after.heading.reversed()),
                front = after.heading.name(),
            ))
            .moved(here + by, here)
            .because(dead_end),
            Event::Stopped => Narration::new(text!(
                "{behind}, behind to the {back}, is sea, so the walk ends",
                "뒤인 {back}의 {behind} 칸이 바다라서 멈춥니다",
                back = way(AXES, after.heading.reversed()),
            ))
            .refused(here, here - by)
            .because(dead_end),
        }
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Advanced => "advanced",
            Event::FacedSea => "faced-sea",
            Event::FacedVisited => "faced-visited",
            Event::BackedUp => "backed-up",
            Event::Stopped => "stopped",
        }
    }

    fn setting(world: &World) -> Value {
        json!({"map": map_json(&world.map, digit)})
    }

    fn fields(world: &World) -> Value {
        let (position, heading) = (AXES.numbers(world.pos), heading_json(world.heading));
        json!({"position": position, "heading": heading, "visited": world.visited})
    }
}
