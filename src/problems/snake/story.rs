//! The snake's seconds in words and pictures.

use itertools::Itertools;
use serde_json::{Value, json};

use super::format::letter;
use super::rules::{AXES, Event, Snake, World};
use crate::engine::{
    Body, Icon, Narration, Piece, PieceKind, Role, Scene, State, Story, Tile, TileKind,
};
use crate::grid::{Heading, Offset, Pos};
use crate::problems::shared::{command_with_way, compass_legend, edges_crossed, heading_json};
use crate::text::{Text, text};

const SECOND: Text = Text::new("second", "시간(초)");
const LENGTH: Text = Text::new("length", "길이");

static HEAD: PieceKind = PieceKind {
    name: Text::new("head", "머리"),
    ascii: None,
    body: Body::Creature,
    icon: Icon::solid(
        "M-13 4q0 -22 13 -22t13 22q0 10 -13 10t-13 -10zM-8 -6a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0 -5 0M3 -6a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0 -5 0",
    ),
};
static BODY: PieceKind =
    PieceKind { name: Text::new("body", "몸"), ascii: Some('o'), body: Body::Link, icon: None };
static APPLE: TileKind = TileKind {
    name: Text::new("apple", "사과"),
    ascii: 'a',
    role: Role::Goal,
    icon: Some(Icon {
        solid: "M0 -6c9 -6 15 3 10 12q-4 8 -10 5q-6 3 -10 -5c-5 -9 1 -18 10 -12z",
        lines: "M0 -6q0 -6 5 -8",
    }),
};

impl Story for Snake {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend([""; 4])
    }

    fn state(world: &World) -> State {
        let head = HEAD.figure().facing(world.head, world.heading);
        State::of([head.named(Text::new("the head", "머리"))])
            .counting(SECOND, world.second)
            .counting(LENGTH, world.body.len() + 1)
    }

    fn scene(world: &World) -> Scene {
        let cells = [&world.head].into_iter().chain(&world.body);
        let part = |(&nearer, &pos): (&Pos, &Pos)| Piece {
            figure: BODY.figure(),
            pos,
            heading: Heading::of(nearer - pos),
        };
        scene_with(world, cells.tuple_windows().map(part))
    }

    fn scene_within(world: &World, rows: i32, cols: i32) -> Scene {
        let cells = world.board().window(world.head, rows, cols).cells();
        let body = cells.filter(|pos| world.body_cells.contains(pos));
        scene_with(world, body.map(|pos| BODY.figure().at(pos)))
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        if world.apples.contains(&pos) { APPLE.tile() } else { Tile::FLOOR }
    }

    fn changed(after: &World, _: Event) -> Vec<Pos> {
        vec![after.head]
    }

    fn opening(_: &World) -> Text {
        Text::new(
            "The snake starts at (1, 1), one cell long, heading east",
            "길이 1인 뱀이 (1, 1)에서 동쪽을 보고 시작합니다",
        )
    }

    fn ending(world: &World) -> Text {
        let (second, target) = (world.second, AXES.name(world.ahead()));
        match world.board().contains(world.ahead()) {
            true => text!(
                "The game ends in second {second}, when the head hits the body at {target}",
                "{second}초에 머리가 {target}의 몸에 부딪혀 게임이 끝났습니다"
            ),
            false => text!(
                "The game ends in second {second}, when the head hits the wall",
                "{second}초에 머리가 벽에 부딪혀 게임이 끝났습니다"
            ),
        }
    }

    fn narrate(after: &World, (): (), event: Event) -> Narration {
        let (head, ahead) = (after.head, after.ahead());
        let [cell, target] = [head, ahead].map(|pos| AXES.name(pos));
        let crash = |words| (Narration::new(words).refused(head, ahead), ahead - head);
        let (narration, by) = match event {
            Event::Crawled { from, ate, turn } => {
                let mut words = match ate {
                    true => text!(
                        "the head eats the apple at {cell}, so the tail stays",
                        "{cell}의 사과를 먹어서 꼬리가 그대로 남습니다"
                    ),
                    false => text!(
                        "the head moves to {cell}, and the tail follows",
                        "머리가 {cell} 칸으로 가고 꼬리가 따라옵니다"
                    ),
                };
                if let Some(letter) = turn.map(letter) {
                    let way = after.heading.name();
                    words = text!(
                        "{words}; then {letter} turns it {way}",
                        "{words}. 그 뒤 {letter} 회전으로 {way}을 봅니다",
                        words = words,
                        way = way
                    );
                }
                (Narration::new(words).moved(from, head), head - from)
            }
            Event::HitWall => crash(text!(
                "the head crosses {edge}, so the game ends",
                "머리가 {edge}의 벽에 부딪혀 게임이 끝납니다",
                edge = edges_crossed(after.board(), ahead),
            )),
            Event::HitBody if after.body.back() == Some(&ahead) => crash(text!(
                "the tail has not yet left {target}, so the head hits it and the game ends",
                "꼬리가 아직 {target}에 있어서 머리가 부딪히고 게임이 끝납니다",
            )),
            Event::HitBody => crash(text!(
                "the head hits the body at {target}, so the game ends",
                "머리가 {target}의 몸에 부딪혀 게임이 끝납니다"
            )),
        };
        let second = after.second;
        narration.because(text!(
            "Second {second}{way}",
            "{second}초{way}",
            way = command_with_way("", AXES, by)
        ))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Crawled { ate: true, .. } => "ate",
            Event::Crawled { .. } => "moved",
            Event::HitWall => "hit-wall",
            Event::HitBody => "hit-body",
        }
    }

    fn setting(world: &World) -> Value {
        json!({"side": world.side, "apples": world.apples.iter().map(|&apple| AXES.numbers(apple)).collect_vec()})
    }

    fn fields(world: &World) -> Value {
        let [head, tail] =
            [world.head, *world.body.back().unwrap_or(&world.head)].map(|pos| AXES.numbers(pos));
        json!({"second": world.second, "head": head, "tail": tail, "length": world.body.len() + 1, "heading": heading_json(world.heading)})
    }
}

fn scene_with(world: &World, body: impl Iterator<Item = Piece>) -> Scene {
    let pieces = body.chain([HEAD.figure().facing(world.head, world.heading)]).collect();
    Scene::new(world.board(), AXES, world.head, pieces)
        .counting(SECOND, world.second)
        .counting(LENGTH, world.body.len() + 1)
}
