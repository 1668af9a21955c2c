//! The snake's seconds in words and pictures.

use itertools::Itertools;
use serde_json::{Value, json};

use super::format::letter;
use super::rules::{AXES, Event, Snake, World};
use crate::engine::{Figure, Narration, Piece, Scene, State, Story, Tile};
use crate::grid::{Heading, Offset, Pos};
use crate::problems::shared::{command_with_way, compass_legend, edges_crossed, heading_json};
use crate::text::{Text, text};

const SECOND: Text = Text::new("second", "시간(초)");
const LENGTH: Text = Text::new("length", "길이");

impl Story for Snake {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend([""; 4])
    }

    fn state(world: &World) -> State {
        let head = Figure::SnakeHead.facing(world.head, world.heading);
        State::of([head.named(Text::new("the head", "머리"))])
            .counting(SECOND, world.second)
            .counting(LENGTH, world.body.len() + 1)
    }

    fn scene(world: &World) -> Scene {
        let cells = [&world.head].into_iter().chain(&world.body);
        let part = |(&nearer, &pos): (&Pos, &Pos)| Piece {
            figure: Figure::SnakeBody,
            pos,
            heading: Heading::of(nearer - pos),
        };
        let mut pieces = cells.tuple_windows().map(part).collect_vec();
        pieces.push(Figure::SnakeHead.facing(world.head, world.heading));
        Scene::new(world.board(), AXES, world.head, pieces)
            .counting(SECOND, world.second)
            .counting(LENGTH, world.body.len() + 1)
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        if world.apples.contains(&pos) { Tile::Apple } else { Tile::Floor }
    }

    fn opening(_: &World) -> Text {
        Text::new(
            "The snake starts at (1, 1), one cell long, heading east",
            "길이 1인 뱀이 (1, 1)에서 동쪽을 보고 시작합니다",
        )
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
