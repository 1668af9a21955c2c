//! A game in which any clause of the rules can be wrong.

use super::rules::{AXES, BOARD, Event, King, World};
use crate::engine::{Case, Prediction, finish};
use crate::grid::{Offset, Pos};
use crate::problems::shared::mistakes::{Wraps, WrongEdges, WrongVector};

#[derive(Default)]
pub(crate) struct Behaviour {
    pub king_edges: WrongEdges,
    pub stone_edges: WrongEdges,
    pub wraps: Wraps,
    pub vector: Option<WrongVector>,
    pub splits_diagonals: bool,
    pub never_moves: bool,
    pub never_pushes: bool,
    pub steps_onto_stone: bool,
    pub steps_onto_edge_stone: bool,
    pub stone_unchecked: bool,
    pub stone_always_checked: bool,
    pub follower: Option<Follower>,
    pub stops_for_king: bool,
    pub stops_for_stone: bool,
    pub swap: Option<Swap>,
}

/// What happens at an edge when the stone obeys every command.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Follower {
    BothStop,
    StoneWaits,
    EachAlone,
}

#[derive(Clone, Copy)]
pub(crate) enum Swap {
    StoneFirst,
    /// Rows counted from the bottom become columns.
    AboutA1,
    /// Rows counted from the top become columns.
    AboutA8,
}

impl Behaviour {
    pub(super) fn run(&self, case: &Case<King>, mut watch: impl FnMut(&World)) -> Prediction {
        let mut world = case.world;
        watch(&world);
        for command in &case.commands {
            let mut by = WrongVector::apply(self.vector, command.offset());
            if self.splits_diagonals && by.row * by.col != 0 {
                self.step(&mut world, Offset::new(0, by.col));
                by.col = 0;
            }
            let event = self.step(&mut world, by);
            watch(&world);
            if event == Event::KingAtEdge && self.stops_for_king
                || event == Event::StoneAtEdge && self.stops_for_stone
            {
                break;
            }
        }
        self.print(world)
    }

    fn step(&self, world: &mut World, by: Offset) -> Event {
        let [king, stone] = [world.king, world.stone].map(|pos| self.wraps.apply(BOARD, pos + by));
        let stone_fits = self.stone_unchecked || self.stone_edges.contains(BOARD, stone);
        if self.never_moves || !self.king_edges.contains(BOARD, king) {
            if stone_fits && self.follower == Some(Follower::EachAlone) {
                world.stone = stone;
            }
            return Event::KingAtEdge;
        }
        let touches = king == world.stone && !self.never_pushes;
        if stone_fits && (touches || self.follower.is_some()) {
            *world = World { king, stone };
            return Event::Pushed;
        }
        let minds_stone = self.stone_always_checked || self.follower == Some(Follower::BothStop);
        if !touches && (stone_fits || !minds_stone) {
            world.king = king;
            return Event::Walked;
        }
        let in_corner = BOARD.sides_touched(world.stone) == 2;
        let moves_anyway = self.steps_onto_stone || self.follower == Some(Follower::EachAlone);
        if touches && (moves_anyway || self.steps_onto_edge_stone && !in_corner) {
            world.king = king;
        }
        Event::StoneAtEdge
    }

    fn print(&self, World { king, stone }: World) -> Prediction {
        let about_a1 = |pos: Pos| Pos::new(BOARD.bottom - pos.col, BOARD.bottom - pos.row);
        let [king, stone] = match self.swap {
            None => [king, stone],
            Some(Swap::StoneFirst) => [stone, king],
            Some(Swap::AboutA1) => [king, stone].map(about_a1),
            Some(Swap::AboutA8) => [king, stone].map(Pos::transposed),
        };
        let output = finish::<King>(&World { king, stone }, String::new());
        // Past the letters or the digits, what is printed depends on how the program spells it.
        let spelled = BOARD.including(AXES.at(0, 1)).including(AXES.at(9, 1));
        match spelled.contains(king) && spelled.contains(stone) {
            true => Prediction::Prints(output),
            false => Prediction::Garbles(output),
        }
    }
}
