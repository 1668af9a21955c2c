//! The knight's leaps in words and pictures.

use serde_json::{Value, json};

use super::rules::{AXES, BOARD, Event, Knight, LEAPS, World};
use crate::engine::{Body, Ground, Icon, Narration, PieceKind, Scene, State, Story};
use crate::grid::Offset;
use crate::problems::shared::{command_with_way, compass_legend, edges_crossed};
use crate::text::{Text, text};

const REACHED: Text = Text::new("reached", "갈 수 있는 칸");

static KNIGHT: PieceKind = PieceKind {
    name: Text::new("knight", "나이트"),
    ascii: Some('N'),
    body: Body::Disc,
    icon: Icon::solid("M-6 9q0 -6 5 -9l-6 2l-3 -3l8 -7l1 -3l3 3q7 3 6 17z"),
};
static LANDING: PieceKind = PieceKind {
    name: Text::new("reachable", "갈 수 있는 칸"),
    ascii: Some('o'),
    body: Body::Marker,
    icon: Icon::lines("M-5 1L-1 5L6 -4"),
};

impl Story for Knight {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend([""; 4])
    }

    fn state(world: &World) -> State {
        // The knight itself never moves. What a program's variables follow is the square tried.
        let tried = LEAPS[..world.tried].last().map_or(world.knight, |&leap| world.knight + leap);
        State::of([LANDING.figure().at(tried).named(Text::new("the square tried", "살펴보는 칸"))])
            .counting(REACHED, world.reached())
    }

    fn scene(world: &World) -> Scene {
        let landings = world.landings.iter().map(|&pos| LANDING.figure().at(pos));
        let pieces = landings.chain([KNIGHT.figure().at(world.knight)]).collect();
        let scene = Scene::new(BOARD, AXES, world.knight, pieces);
        Scene { ground: Ground::Chessboard, ..scene }.counting(REACHED, world.reached())
    }

    fn opening(world: &World) -> Text {
        let knight = AXES.name(world.knight);
        text!("The knight stands at {knight}", "나이트가 {knight}에 있습니다")
    }

    fn ending(world: &World) -> Text {
        let reached = world.reached();
        text!(
            "Of the eight leaps, {reached} stay on the board",
            "여덟 방향 중 {reached}곳이 판 안에 있습니다"
        )
    }

    fn narrate(after: &World, leap: Offset, event: Event) -> Narration {
        let narration = match event {
            Event::Landed(target) => {
                let square = AXES.name(target);
                Narration::new(text!(
                    "it lands on {square}, which counts",
                    "{square}에 도착하므로 셉니다"
                ))
                .moved(after.knight, target)
            }
            Event::OffBoard(target) => Narration::new(text!(
                "it crosses {edges}, so it does not count",
                "{edges}를 벗어나므로 세지 않습니다",
                edges = edges_crossed(BOARD, target),
            ))
            .refused(after.knight, target),
        };
        let way = command_with_way("", AXES, leap);
        narration.because(text!("Leap{way}", "뛰기{way}", way = way))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Landed(_) => "landed",
            Event::OffBoard(_) => "off-board",
        }
    }

    fn fields(world: &World) -> Value {
        let landings: Value = world.landings.iter().map(|&pos| AXES.name(pos)).collect();
        json!({"knight": AXES.name(world.knight), "count": world.reached(), "landings": landings})
    }
}
