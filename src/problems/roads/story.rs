//! The walk in words and pictures.

use serde_json::{Value, json};

use super::rules::{AXES, BOARD, Event, LETTERS, Roads, World};
use crate::engine::{
    Body, Ground, Icon, Narration, PieceKind, Role, Scene, State, Story, Tile, TileKind,
};
use crate::grid::{Heading, Offset, Pos};
use crate::problems::shared::{command_with_way, compass_legend};
use crate::text::{Text, text};

static WALKER: PieceKind = PieceKind {
    name: Text::new("walker", "캐릭터"),
    ascii: Some('@'),
    body: Body::Disc,
    icon: Icon::solid("M-4 -5a4 4 0 0 0 8 0a4 4 0 0 0 -8 0M-7 9a7 8 0 0 1 14 0z"),
};

const fn trodden(ascii: char) -> TileKind {
    TileKind {
        name: Text::new("a point on a used road", "지나간 길 위의 점"),
        ascii,
        role: Role::Open,
        icon: None,
    }
}

/// A terminal has no room between points, so each shows which way its used roads run.
static TRODDEN: [TileKind; 3] = [trodden('-'), trodden('|'), trodden('+')];

const ROADS: Text = Text::new("roads", "처음 걸은 길");

impl Story for Roads {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend(LETTERS)
    }

    fn state(world: &World) -> State {
        State::of([WALKER.figure().at(world.pos).named(Text::new("the walker", "캐릭터"))])
            .counting(ROADS, world.count)
    }

    fn scene(world: &World) -> Scene {
        let scene = Scene::new(BOARD, AXES, world.pos, vec![WALKER.figure().at(world.pos)]);
        Scene { ground: Ground::Points, ..scene }.counting(ROADS, world.count)
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        let runs = |way: Heading| {
            [way, way.reversed()].into_iter().any(|way| world.first_use(pos, way).is_some())
        };
        match usize::from(runs(Heading::East)) + 2 * usize::from(runs(Heading::North)) {
            0 => Tile::FLOOR,
            kind => TRODDEN[kind - 1].tile(),
        }
    }

    fn changed(after: &World, _: Event) -> Vec<Pos> {
        Heading::ALL
            .map(|way| after.pos + way.offset())
            .into_iter()
            .chain([after.pos])
            .filter(|&pos| BOARD.contains(pos))
            .collect()
    }

    fn opening(_: &World) -> Text {
        Text::new("The walker starts at the point (0, 0)", "캐릭터가 점 (0, 0)에서 시작합니다")
    }

    fn ending(world: &World) -> Text {
        let count = world.count;
        text!(
            "No letters are left. Different roads used: {count}",
            "명령을 모두 마쳤습니다. 처음 걸어 본 길은 {count}개입니다"
        )
    }

    fn narrate(after: &World, way: Heading, event: Event) -> Narration {
        let (by, count) = (way.offset(), after.count);
        let (from, to) = (AXES.name(after.pos - by), AXES.name(after.pos));
        let narration = match event {
            Event::New { .. } => Narration::new(text!(
                "{from} to {to} is a new road, number {count}",
                "{from}에서 {to}까지는 처음 걷는 길입니다({count}번째)"
            )),
            Event::Old { since, .. } => Narration::new(text!(
                "{from} to {to} was first used at step {since}",
                "{from}에서 {to}까지는 {since}단계에 이미 걸은 길입니다"
            )),
            Event::Blocked => Narration::new(text!(
                "the border is in the way, so it stays at {to}",
                "경계에 막혀 {to}에 그대로 있습니다"
            )),
        };
        let narration = if event == Event::Blocked {
            narration.refused(after.pos, after.pos + by)
        } else {
            narration.moved(after.pos - by, after.pos)
        };
        narration.because(command_with_way(LETTERS[way as usize], AXES, by))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::New { .. } => "new",
            Event::Old { .. } => "old",
            Event::Blocked => "blocked",
        }
    }

    fn fields(world: &World) -> Value {
        json!({ "position": AXES.numbers(world.pos), "roads": world.count })
    }
}
