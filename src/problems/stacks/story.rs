//! The pieces' moves in words and pictures.

use itertools::Itertools;
use serde_json::{Value, json};

use super::rules::{AXES, Colour, Event, Piece, Stacks, World};
use crate::engine::{Body, Icon, Narration, PieceKind, Role, Scene, State, Story, Tile, TileKind};
use crate::grid::{Offset, Pos};
use crate::problems::shared::{NumberedHeadings, heading_json, map_json, way};
use crate::text::{Text, text};

const ROUND: Text = Text::new("round", "턴");

static TOKEN: PieceKind =
    PieceKind { name: Text::new("piece", "말"), ascii: None, body: Body::Token, icon: None };
static RED: TileKind = TileKind {
    name: Text::new("red", "빨간 칸"),
    ascii: 'r',
    role: Role::Hazard,
    icon: Icon::lines("M-4 8V-8l-4 4M4 -8V8l4 -4"),
};
static BLUE: TileKind = TileKind {
    name: Text::new("blue", "파란 칸"),
    ascii: 'b',
    role: Role::Blocked,
    icon: Icon::lines("M-17 -3L-3 -17M-17 17L17 -17M3 17L17 3"),
};

impl Story for Stacks {
    fn legend() -> Vec<(&'static str, Offset)> {
        NumberedHeadings::legend()
    }

    fn state(world: &World) -> State {
        let piece = |(number, piece): (usize, &Piece)| {
            TOKEN
                .numbered(number)
                .facing(piece.pos, piece.heading)
                .named(text!("piece {number}", "{number}번 말"))
        };
        let acted = if world.round == 0 { 0 } else { world.acted };
        State { acted, ..State::of((1..).zip(&world.pieces).map(piece)) }
            .counting(ROUND, world.round)
    }

    fn scene(world: &World) -> Scene {
        let from_the_bottom = (1..).zip(&world.pieces).sorted_by_key(|(_, piece)| piece.level);
        let pieces = from_the_bottom
            .map(|(number, piece)| TOKEN.numbered(number).facing(piece.pos, piece.heading));
        Scene::new(world.board.bounds(), AXES, world.pieces[world.acted].pos, pieces.collect())
            .counting(ROUND, world.round)
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        [Tile::FLOOR, RED.tile(), BLUE.tile()][world.board[pos] as usize]
    }

    fn opening(world: &World) -> Text {
        let count = world.pieces.len();
        text!(
            "The {count} pieces start on different cells",
            "말 {count}개가 서로 다른 칸에서 시작합니다"
        )
    }

    fn ending(world: &World) -> Text {
        let (round, pos) = (world.round, world.pieces[world.acted].pos);
        let (cell, height) = (AXES.name(pos), world.height(pos));
        match world.is_won {
            true => text!(
                "The game ends in round {round}, with {height} pieces piled at {cell}",
                "{round}턴에 {cell} 칸에 말이 {height}개 쌓여 게임이 끝났습니다"
            ),
            false => text!(
                "All {round} rounds have run out, and no pile ever held four pieces",
                "{round}턴이 다 지나도록 말이 4개 이상 쌓이지 않았습니다"
            ),
        }
    }

    fn narrate(after: &World, (): (), event: Event) -> Narration {
        let Piece { pos, heading, .. } = after.pieces[after.acted];
        let (by, way, cell) = (heading.offset(), way(AXES, heading), AXES.name(pos));
        let narration = match event {
            Event::BoxedIn => Narration::new(text!(
                "both ways are blocked, so it stays at {cell}, now heading {way}",
                "앞뒤가 모두 막혀 {cell}에 머물고, 방향만 {way} 쪽으로 바뀝니다",
                way = way,
            ))
            .refused(pos, pos - by)
            .refused(pos, pos + by),
            Event::Moved { bounced, is_red, group, height } => {
                let (from, above) = (pos - by, group - 1);
                let blocked = AXES.name(from - by);
                let why = match after.board.get(from - by) {
                    Some(Colour::Blue) => text!(
                        "{blocked} is blue, so it reverses and ",
                        "{blocked} 칸이 파란색이라 반대로 돌아 "
                    ),
                    _ => Text::new(
                        "the edge is ahead, so it reverses and ",
                        "앞이 판 밖이라 반대로 돌아 ",
                    ),
                };
                let parts = [
                    (true, if bounced { why } else { Text::new("it ", "") }),
                    (
                        true,
                        text!("moves {way} to {cell}", "{way}의 {cell} 칸으로 갑니다", way = way),
                    ),
                    (
                        above > 0,
                        text!(", carrying {above} more", ". 위에 있는 말 {above}개도 함께 갑니다"),
                    ),
                    (
                        above > 0 && is_red,
                        Text::new(
                            "; red reverses their order",
                            ". 빨간 칸이라 옮긴 말의 순서가 뒤집힙니다",
                        ),
                    ),
                    (
                        height > group,
                        text!(
                            "; the pile there is now {height} high",
                            ". 그 칸에 말이 {height}개 쌓입니다"
                        ),
                    ),
                    (after.is_won, Text::new(", which ends the game", ". 게임이 끝납니다")),
                ];
                let parts = parts
                    .into_iter()
                    .filter_map(|(applies, part)| applies.then_some(part))
                    .collect_vec();
                let narration = Narration::new(Text::join(&parts, "")).moved(from, pos);
                if bounced { narration.refused(from, from - by) } else { narration }
            }
        };
        let (round, number) = (after.round, after.acted + 1);
        narration.because(text!("Round {round}, piece {number}", "{round}턴, {number}번 말"))
    }

    fn event_id(event: Event) -> &'static str {
        match event {
            Event::Moved { bounced: true, .. } => "bounced",
            Event::Moved { .. } => "moved",
            Event::BoxedIn => "boxed-in",
        }
    }

    fn setting(world: &World) -> Value {
        json!({"map": map_json(&world.board, |colour| colour as u8)})
    }

    fn fields(world: &World) -> Value {
        fields_of(world, 0..world.pieces.len())
    }

    fn touched_fields(after: &World) -> Value {
        let pos = after.pieces[after.acted].pos;
        fields_of(after, after.pile(pos).iter().copied().sorted())
    }
}

/// One field for each of these pieces, so that a step lists only those that change.
fn fields_of(world: &World, pieces: impl Iterator<Item = usize>) -> Value {
    let field = |at: usize| {
        let Piece { pos, heading, level } = world.pieces[at];
        let (position, heading) = (AXES.numbers(pos), heading_json(heading));
        (
            format!("piece{}", at + 1),
            json!({"position": position, "heading": heading, "level": level}),
        )
    };
    pieces.map(field).chain([("round".to_owned(), world.round.into())]).collect()
}
