//! A game in which any clause of the rules can be wrong.

use super::rules::{Colour, LAST_ROUND, Piece, Stacks, WINNING_HEIGHT, World};
use crate::engine::{Prediction, finish};
use crate::grid::{Heading, Pos};

#[derive(Default)]
pub(crate) struct Behaviour {
    pub only_bottom_acts: bool,
    /// A bounce adds 2 to the heading's code, as if the codes went round the compass.
    pub bounces_sideways: bool,
    pub restores_heading: bool,
    pub carries_whole_pile: bool,
    pub passengers: Passengers,
    pub red_never_reverses: bool,
    pub red_ignored_after_bounce: bool,
    pub red_reverses_whole_pile: bool,
    pub no_end_on_red: bool,
    pub checks_at_round_end: bool,
    pub exactly_four: bool,
    pub extra_rounds: isize,
}

/// What becomes of the pieces above the one that moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Passengers {
    #[default]
    Carried,
    LeftBehind,
    /// They move, but are later looked for where they were, and not finding one is an error.
    Lost,
    /// The same, but a piece that is not found moves nothing.
    LostQuietly,
}

impl Behaviour {
    pub(super) fn run(&self, start: &World, mut watch: impl FnMut(&World)) -> Prediction {
        let last_round = LAST_ROUND.saturating_add_signed(self.extra_rounds);
        let mut world = start.clone();
        let mut recorded: Vec<Pos> = world.pieces.iter().map(|piece| piece.pos).collect();
        watch(&world);
        while !(world.is_won || world.round == last_round && world.is_round_complete()) {
            let height = match self.act(&mut world, &mut recorded) {
                Ok(height) => height,
                Err(ending) => return ending,
            };
            world.is_won = match self.checks_at_round_end {
                true => {
                    let wins =
                        |piece: &Piece| piece.level == 0 && self.wins(world.height(piece.pos));
                    world.is_round_complete() && world.pieces.iter().any(wins)
                }
                false => self.wins(height),
            };
            watch(&world);
        }
        Prediction::Prints(finish::<Stacks>(&world, String::new()))
    }

    fn wins(&self, height: usize) -> bool {
        height == WINNING_HEIGHT || height > WINNING_HEIGHT && !self.exactly_four
    }

    /// The next piece's turn. `recorded` is where each piece last moved by itself. Returns the
    /// height that the program then tests, or how it ends instead.
    fn act(&self, world: &mut World, recorded: &mut [Pos]) -> Result<usize, Prediction> {
        let piece = world.next_piece();
        if piece.level > 0 && self.only_bottom_acts {
            return Ok(0);
        }
        let loses_track = matches!(self.passengers, Passengers::Lost | Passengers::LostQuietly);
        let from = if loses_track { recorded[world.acted] } else { piece.pos };
        let bounced = world.ahead(from, piece.heading).is_none();
        let heading = if bounced { self.bounce(piece.heading) } else { piece.heading };
        let target = world.ahead(from, heading);
        if target.is_some() || !self.restores_heading {
            world.pieces[world.acted].heading = heading;
        }
        let is_missed = from != piece.pos && self.passengers == Passengers::Lost;
        let Some(target) = target else {
            // Some programs look for the piece before they know that it can move.
            return if is_missed { Err(Prediction::Unknown) } else { Ok(0) };
        };
        recorded[world.acted] = target;
        if from != piece.pos {
            return if is_missed { Err(Prediction::Crashes) } else { Ok(0) };
        }

        let mut group = world.lift(from, if self.carries_whole_pile { 0 } else { piece.level });
        if self.passengers == Passengers::LeftBehind && group.len() > 1 {
            group.retain(|&at| at != world.acted);
            world.land(from, std::mem::replace(&mut group, vec![world.acted]));
        }
        let is_red = world.board[target] == Colour::Red;
        if is_red && !self.red_never_reverses && !(bounced && self.red_ignored_after_bounce) {
            if self.red_reverses_whole_pile {
                group.splice(..0, world.lift(target, 0));
            }
            group.reverse();
        }
        let height = world.land(target, group);
        Ok(if is_red && self.no_end_on_red { 0 } else { height })
    }

    fn bounce(&self, heading: Heading) -> Heading {
        match heading {
            _ if !self.bounces_sideways => heading.reversed(),
            Heading::East | Heading::West => heading.left(),
            Heading::North | Heading::South => heading.right(),
        }
    }
}
