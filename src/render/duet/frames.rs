//! The two recordings of a duet.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::Duet;
use crate::engine::{
    AnyCase, Figure, Frame, Ground, Mark, Mover, Narration, Piece, Recording, Scene, Still,
};
use crate::grid::{Bounds, Pos};
use crate::judge::locate::{Stop, TableRun};
use crate::render::tables;

/// How far a learner's piece is followed beyond the true run's part of an endless grid.
const FARTHEST_STRAY: i32 = 100;

impl Duet<'_> {
    /// The learner's table at each stop.
    pub(super) fn fill(&self, table: &TableRun, blank: Still) -> Recording {
        let mut entries = table.entries.iter().peekable();
        let frames = self.right.frames.iter().zip(self.skipped..).map(|(right, stop)| {
            let made = entries.peeking_take_while(|entry| entry.stop <= stop);
            let changed = made
                .map(|entry| (entry.pos, tables::tile(table, &blank, entry.pos, entry.value)))
                .collect_vec();
            let wrong =
                table.wrong.filter(|wrong| wrong.stop <= stop).map(|wrong| Mark::Wrong(wrong.pos));
            let focus = table.wrong.map_or(right.scene.focus, |wrong| wrong.pos);
            let scene = Scene { focus, lap: right.scene.lap, ..blank.scene.clone() };
            Frame {
                step: right.step,
                narration: Narration { marks: wrong.into_iter().collect(), ..Narration::default() },
                scene,
                changed,
            }
        });
        let (frames, answer) = (frames.collect(), self.run.outcome.stdout.clone());
        Recording {
            frames,
            backdrop: blank,
            total_steps: self.right.total_steps,
            ending: self.ending(),
            answer,
        }
    }

    /// The learner's pieces at each stop, on the true board.
    pub(super) fn follow(&self, case: &dyn AnyCase) -> Recording {
        let (movers, fixtures) = cast(case);
        let backdrop = &self.right.backdrop;
        let is_endless = backdrop.scene.ground == Ground::Points;
        let reach = backdrop.view.grown(if is_endless { FARTHEST_STRAY } else { 2 });

        let mut frames: Vec<Frame> = Vec::new();
        let mut known: Vec<Option<Pos>> = vec![None; movers.len()];
        let mut last_moved = vec![0; movers.len()];
        for (at, (stop, right)) in self.stops.iter().zip(&self.right.frames).enumerate() {
            let before = frames
                .last()
                .map(|frame| &frame.scene)
                .filter(|scene| scene.lap == right.scene.lap);
            let (mut focus, mut bounds) = before
                .map_or((right.scene.focus, right.scene.bounds), |scene| {
                    (scene.focus, scene.bounds)
                });
            let (mut pieces, mut narration) = (fixtures.clone(), Narration::default());
            let mut step = right.step;
            // The main piece comes last, so that it lies on top and takes the focus.
            for (number, (mover, place)) in movers.iter().zip(&stop.pieces).enumerate().rev() {
                let Some(place) = place else { continue };
                pieces.push(Piece {
                    figure: bare(mover.figure),
                    pos: place.pos,
                    heading: place.heading,
                });
                let from = known[number].replace(place.pos).filter(|_| before.is_some());
                if !reach.contains(place.pos) || from == Some(place.pos) {
                    continue;
                }
                focus = place.pos;
                if let Some(from) = from.filter(|&from| reach.contains(from)) {
                    narration = narration.moved(from, place.pos);
                    // A piece moves once a step, even where it is ahead of the true run.
                    step = step.max(last_moved[number] + 1);
                    last_moved[number] = step;
                }
                if is_endless {
                    bounds = bounds.union(Bounds::of(place.pos).grown(1));
                }
            }
            let Scene { axes, ground, lap, .. } = right.scene;
            let scene = Scene {
                ground,
                lap,
                ..Scene::new(bounds.union(right.scene.bounds), axes, focus, pieces)
            };
            let agrees = self.parted.is_none_or(|parted| self.skipped + at < parted);
            let changed = if agrees { right.changed.clone() } else { Vec::new() };
            frames.push(Frame { step, narration, scene, changed });
        }
        let strays = frames.iter().map(|frame| frame.scene.bounds).filter(|_| is_endless);
        let mut backdrop = backdrop.clone();
        backdrop.view = strays.fold(backdrop.view, Bounds::union);
        let (total_steps, answer) = (self.right.total_steps, self.run.outcome.stdout.clone());
        Recording { frames, backdrop, total_steps, ending: self.ending(), answer }
    }
}

/// The true run with one frame for each stop. A frame holds all that happened since the one before.
pub(super) fn at_stops(mut truth: Recording, stops: &[Stop]) -> Recording {
    let (mut frames, mut done) = (Vec::new(), 0);
    for stop in stops {
        let at =
            (stop.step.saturating_sub(truth.frames[0].step) as usize).clamp(done, truth.last());
        let (now, since) = (&truth.frames[at], &truth.frames[done + 1..at + 1]);
        let is_move = |mark: &&Mark| matches!(mark, Mark::Moved { .. });
        let in_lap = since.iter().filter(|frame| frame.scene.lap == now.scene.lap);
        let moves = in_lap.flat_map(|frame| &frame.narration.marks).filter(is_move);
        let marks = moves
            .chain(now.narration.marks.iter().filter(|mark| !is_move(mark)))
            .copied()
            .collect();
        frames.push(Frame {
            step: now.step,
            narration: Narration { text: now.narration.text.clone(), marks },
            scene: now.scene.clone(),
            changed: since.iter().flat_map(|frame| frame.changed.iter().copied()).collect(),
        });
        done = at;
    }
    truth.frames = frames;
    truth
}

/// The pieces that a program's variables may follow, and those that only stand there.
fn cast(case: &dyn AnyCase) -> (Vec<Mover>, Vec<Piece>) {
    let mut cast = (Vec::new(), Vec::new());
    case.play(&mut |moment| {
        let movers = moment.state().pieces;
        let kinds = movers.iter().map(|mover| mover.figure.kind()).unique().collect_vec();
        let fixtures =
            moment.scene().pieces.into_iter().filter(|piece| !kinds.contains(&piece.figure.kind()));
        cast = (movers, fixtures.collect());
        ControlFlow::Break(())
    });
    cast
}

/// A die's faces are not followed, so the learner's has none.
fn bare(figure: Figure) -> Figure {
    match figure {
        Figure::Die(_) => figure.kind().figure(),
        _ => figure,
    }
}
