//! The self-steering die's rolls in words and pictures.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::rules::{AXES, Dice2, Event, World};
use crate::engine::{Figure, Mark, Narration, Scene, State, Story, Tile};
use crate::grid::{Offset, Pos};
use crate::problems::shared::{compass_legend, die_json, heading_json, map_json, way};
use crate::text::{Text, text};

/// A larger region is not marked. Every region of a board within the statement's limits is.
const LARGEST_MARKED_REGION: u32 = 400;

const TOTAL: Text = Text::new("total", "점수 합");

impl Story for Dice2 {
    fn legend() -> Vec<(&'static str, Offset)> {
        compass_legend([""; 4])
    }

    fn state(world: &World) -> State {
        let die = Figure::Die(world.die).facing(world.pos, world.heading);
        let die = die.named(Text::new("the die", "주사위"));
        State::of([die]).with_faces(world.die).counting(TOTAL, world.total)
    }

    fn scene(world: &World) -> Scene {
        let die = Figure::Die(world.die).facing(world.pos, world.heading);
        Scene::new(world.board.bounds(), AXES, world.pos, vec![die]).counting(TOTAL, world.total)
    }

    fn tile(world: &World, pos: Pos) -> Tile {
        Tile::FLOOR.numbered(world.board[pos])
    }

    fn opening(_: &World) -> Text {
        Text::new(
            "The die starts at (1, 1), heading east, with 1 on top, 2 to the north and 3 to the east",
            "윗면이 1, 북쪽 면이 2, 동쪽 면이 3인 주사위가 (1, 1)에서 동쪽을 향해 시작합니다",
        )
    }

    fn ending(world: &World) -> Text {
        let total = world.total;
        text!(
            "No rolls are left, and the scores add up to {total}",
            "정해진 횟수를 모두 굴렸고, 점수의 합은 {total}점입니다"
        )
    }

    fn narrate(
        after: &World,
        (): (),
        Event { bounced, rolled, region_size, bottom }: Event,
    ) -> Narration {
        let (here, by, face) = (after.pos, rolled.offset(), after.die.bottom);
        let (cell, digit) = (AXES.name(here), after.board[here]);
        let score = u64::from(digit) * u64::from(region_size);
        let (sign, steering) = match bottom {
            Ordering::Greater => ('>', Text::new("it turns clockwise, to", "시계 방향으로 돌아")),
            Ordering::Less => {
                ('<', Text::new("it turns anticlockwise, to", "반시계 방향으로 돌아"))
            }
            Ordering::Equal => ('=', Text::new("it keeps heading", "그대로")),
        };
        let mut narration = Narration::new(text!(
            "{cell} scores {digit} x {region_size} = {score}; bottom {face} {sign} {digit}, so {steering} {next}",
            "{cell}에서 {digit} x {region_size}칸 = {score}점. 아랫면 {face} {sign} {digit}이므로 {steering} {next}을 향합니다",
            steering = steering,
            next = after.heading.name(),
        ))
        .moved(here - by, here);
        if region_size <= LARGEST_MARKED_REGION {
            let mut region = BTreeSet::from([here]);
            after.board.flood(here, |pos, &other| other == digit && region.insert(pos));
            narration.marks.extend(region.into_iter().map(Mark::Scored));
        }
        match bounced {
            true => narration.refused(here - by, here - by - by).because(text!(
                "Bounce off the edge, and roll {way}",
                "경계에 막혀 반대인 {way} 이동",
                way = way(AXES, rolled)
            )),
            false => narration.because(text!("Roll {way}", "{way} 이동", way = way(AXES, rolled))),
        }
    }

    fn event_id(event: Event) -> &'static str {
        if event.bounced { "bounced" } else { "rolled" }
    }

    fn setting(world: &World) -> Value {
        json!({"map": map_json(&world.board, |digit| digit)})
    }

    fn fields(world: &World) -> Value {
        json!({"position": AXES.numbers(world.pos), "heading": heading_json(world.heading), "faces": die_json(world.die), "total": world.total})
    }
}
