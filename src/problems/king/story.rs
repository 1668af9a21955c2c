//! The king's steps in words and pictures.

use serde_json::{Value, json};

use super::format::name;
use super::rules::{AXES, BOARD, Command, Event, King, World};
use crate::engine::{Body, Ground, Icon, Narration, PieceKind, Scene, State, Story};
use crate::grid::Offset;
use crate::problems::shared::command_with_way;
use crate::text::{Text, text};

static KING: PieceKind = PieceKind {
    name: Text::new("king", "킹"),
    ascii: Some('K'),
    body: Body::Disc,
    icon: Icon::solid("M-8 7L-10 -5L-4 -1L0 -9L4 -1L10 -5L8 7z"),
};
static STONE: PieceKind = PieceKind {
    name: Text::new("stone", "돌"),
    ascii: Some('o'),
    body: Body::Object,
    icon: Icon::solid("M-13 5L-10 -7L-1 -12L10 -8L13 4L7 11L-7 11z"),
};

impl Story for King {
    fn legend() -> Vec<(&'static str, Offset)> {
        Command::ALL.map(|command| (name(command), command.offset())).into()
    }

    fn state(world: &World) -> State {
        State::of([
            KING.figure().at(world.king).named(Text::new("the king", "킹")),
            STONE.figure().at(world.stone).named(Text::new("the stone", "돌")),
        ])
    }

    fn scene(world: &World) -> Scene {
        let pieces = vec![STONE.figure().at(world.stone), KING.figure().at(world.king)];
        Scene { ground: Ground::Chessboard, ..Scene::new(BOARD, AXES, world.king, pieces) }
    }

    fn opening(world: &World) -> Text {
        let (king, stone) = (AXES.name(world.king), AXES.name(world.stone));
        text!(
            "The king starts at {king} and the stone at {stone}",
            "킹은 {king}, 돌은 {stone}에서 시작합니다",
        )
    }

    fn ending(world: &World) -> Text {
        let (king, stone) = (AXES.name(world.king), AXES.name(world.stone));
        text!(
            "No moves are left: the king is at {king} and the stone at {stone}",
            "이동을 모두 마쳤습니다. 킹은 {king}, 돌은 {stone}에 있습니다"
        )
    }

    fn narrate(after: &World, command: Command, event: Event) -> Narration {
        let by = command.offset();
        let (king, stone) = (AXES.name(after.king), AXES.name(after.stone));
        let narration = match event {
            Event::Walked => {
                Narration::new(text!("the king walks to {king}", "킹이 {king} 칸으로 갑니다"))
                    .moved(after.king - by, after.king)
            }
            Event::Pushed => Narration::new(text!(
                "the king steps to {king} and pushes the stone to {stone}",
                "킹이 {king} 칸으로 가면서 돌을 {stone} 칸으로 밉니다",
            ))
            .moved(after.king - by, after.king),
            Event::KingAtEdge => Narration::new(text!(
                "the king at {king} would leave the board, so neither piece moves",
                "{king}의 킹이 판 밖으로 나가게 되므로 둘 다 움직이지 않습니다",
            ))
            .refused(after.king, after.king + by),
            Event::StoneAtEdge => Narration::new(text!(
                "the stone at {stone} would leave the board, so neither piece moves",
                "{stone}의 돌이 판 밖으로 나가게 되므로 둘 다 움직이지 않습니다",
            ))
            .refused(after.stone, after.stone + by),
        };
        narration.because(command_with_way(name(command), AXES, by))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Walked => "walked",
            Event::Pushed => "pushed",
            Event::KingAtEdge => "king-at-edge",
            Event::StoneAtEdge => "stone-at-edge",
        }
    }

    fn fields(world: &World) -> Value {
        json!({"king": AXES.name(world.king), "stone": AXES.name(world.stone)})
    }

    fn claimed(_truth: &World, answer: &[&str]) -> Option<World> {
        let [king, stone] = answer else { return None };
        let square = |name: &str| AXES.square(name).filter(|&pos| AXES.name(pos) == name);
        Some(World { king: square(king)?, stone: square(stone)? })
    }
}
