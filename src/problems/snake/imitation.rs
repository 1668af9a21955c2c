//! A game in which any clause of the rules can be wrong.

use super::rules::{START, Snake, Turn, World};
use crate::engine::{Prediction, finish};
use crate::grid::{Heading, Offset};
use crate::problems::shared::mistakes::{WrongEdges, WrongVector};

#[derive(Default)]
pub(crate) struct Behaviour {
    pub swaps_apples: bool,
    pub zero_based_apples: bool,
    pub time_as_duration: bool,
    /// How many turns it makes at most.
    pub most_turns: Option<usize>,
    /// Every turn is clockwise, or none is.
    pub always_clockwise: Option<bool>,
    pub d_means_down: bool,
    pub turns_early: bool,
    pub vector: Option<WrongVector>,
    pub edges: WrongEdges,

    pub starts_south: bool,
    pub starts_two_long: bool,
    pub start_unmarked: bool,
    /// A head that enters the tail's cell loses its mark when the tail's is wiped.
    pub wipes_tail_last: bool,
    pub never_hits_body: bool,
    pub tail_leaves_first: bool,
    pub always_grows: bool,
    pub apple_stays: bool,

    pub stops_after_last_turn: bool,
    /// The last second that it plays, from the side of the board.
    pub last_second: Option<fn(i32) -> i32>,
    pub last_second_uncounted: bool,
}

impl Behaviour {
    pub(super) fn run(&self, truth: &World, mut watch: impl FnMut(&World)) -> Prediction {
        let mut world = self.read(truth);
        let last_second = self.last_second.map_or(i32::MAX, |last| last(world.side));
        watch(&world);
        while !(world.crashed
            || world.second >= last_second
            || self.stops_after_last_turn && world.turns.is_empty())
        {
            self.step(&mut world);
            watch(&world);
        }
        world.second -= i32::from(self.last_second_uncounted);
        let output = finish::<Snake>(&world, String::new());
        // An apple that is shifted off the board is outside an N x N array, but not outside a set.
        match world.apples_given.iter().all(|&apple| world.board().contains(apple)) {
            true => Prediction::Prints(output),
            false => Prediction::PrintsOrCrashes(output),
        }
    }

    /// The world as the program sets it up. Its `body_cells` are the program's marks, which
    /// include the head.
    fn read(&self, truth: &World) -> World {
        let shift = i32::from(self.zero_based_apples);
        let apples = truth.apples_given.iter().map(|&apple| {
            (if self.swaps_apples { apple.transposed() } else { apple }) + Offset::new(shift, shift)
        });
        let turns = truth.turns.iter().scan(0, |elapsed, turn| {
            *elapsed = turn.second + if self.time_as_duration { *elapsed } else { 0 };
            Some(Turn {
                second: *elapsed,
                is_clockwise: self.always_clockwise.unwrap_or(turn.is_clockwise),
            })
        });
        let mut world =
            World::new(truth.side, apples, turns.take(self.most_turns.unwrap_or(usize::MAX)));
        if self.starts_south {
            world.heading = Heading::South;
        }
        if self.starts_two_long {
            world.crawl(true);
        }
        world.body_cells.insert(world.head);
        if self.start_unmarked {
            world.body_cells.remove(&START);
        }
        world
    }

    fn step(&self, world: &mut World) {
        world.second += 1;
        if self.turns_early {
            self.turn_if_due(world);
        }
        let ahead = world.head + WrongVector::apply(self.vector, world.heading.offset());
        let grows = self.always_grows || world.apples.contains(&ahead);
        let tail_has_left = self.tail_leaves_first && !grows && world.body.back() == Some(&ahead);
        let hits_body =
            world.body_cells.contains(&ahead) && !tail_has_left && !self.never_hits_body;
        world.crashed = hits_body || !self.edges.contains(world.board(), ahead);
        if world.crashed {
            return;
        }
        if !self.apple_stays {
            world.apples.remove(&ahead);
        }
        world.body.push_front(std::mem::replace(&mut world.head, ahead));
        world.body_cells.insert(ahead);
        if !grows
            && let Some(tail) = world.body.pop_back()
            && (tail != ahead || self.wipes_tail_last)
        {
            world.body_cells.remove(&tail);
        }
        self.turn_if_due(world);
    }

    fn turn_if_due(&self, world: &mut World) {
        world.heading = match world.turns.pop_front_if(|turn| turn.second == world.second) {
            Some(Turn { is_clockwise: true, .. }) if self.d_means_down => Heading::South,
            Some(_) if self.d_means_down => Heading::West,
            Some(turn) => turn.from(world.heading),
            None => world.heading,
        };
    }
}
