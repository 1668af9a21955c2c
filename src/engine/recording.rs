//! A recorded run, which pages, figures and the stepper can enter at any step.

use std::ops::ControlFlow;
use std::str::FromStr;

use super::{AnyCase, Ground, Narration, Scene, Stage, Still, Tile};
use crate::grid::Bounds;

/// The steps to show, counted from 1, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepRange {
    pub first: u64,
    pub last: u64,
}

impl StepRange {
    pub const ALL: Self = Self { first: 1, last: u64::MAX };

    pub fn contains(self, step: u64) -> bool {
        (self.first..=self.last).contains(&step)
    }
}

impl FromStr for StepRange {
    type Err = ();

    /// `A..B`, `A..`, `..B` or `A`.
    fn from_str(range: &str) -> Result<Self, ()> {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let end = |number: &str, open| match number {
            "" if !range.is_empty() => Ok(open),
            _ => number.parse::<u64>().map_err(|_| ()),
        };
        let (first, last) = (end(first, 1)?.max(1), end(last, u64::MAX)?);
        if first <= last { Ok(Self { first, last }) } else { Err(()) }
    }
}

pub(crate) struct Frame {
    pub step: u64,
    pub narration: Narration,
    pub scene: Scene,
    /// The tile at the scene's focus: the only one that a step can change.
    pub tile: Tile,
}

pub(crate) struct Recording {
    /// The state before the first step shown, then one frame a step. Never empty.
    pub frames: Vec<Frame>,
    /// The first frame, through a view that holds all the action.
    pub backdrop: Still,
    pub total_steps: u64,
    pub answer: String,
}

/// Why a run was not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooLarge {
    Steps {
        most: usize,
    },
    Area {
        side: i32,
    },
    /// The range begins after the last step.
    Start {
        steps: u64,
    },
}

impl Recording {
    /// The most rows and columns in a view. A grid of points has no tiles to draw.
    const SIDE: i32 = 128;
    const SIDE_OF_POINTS: i32 = 1024;
    /// Boards larger than this are cropped to the action.
    const WHOLE_BOARD_SIDE: i32 = 50;
    /// The most pieces in all frames together, which bounds memory.
    const PIECES: usize = 2_000_000;

    pub fn record(case: &dyn AnyCase, range: StepRange, most: usize) -> Result<Self, TooLarge> {
        let (mut frames, mut pieces, mut ending) = (Vec::new(), 0, None);
        case.play(&mut |moment| {
            let step = moment.stage().step();
            if let Stage::End { answer, .. } = moment.stage() {
                ending = Some((step, answer.to_owned()));
            } else if range.contains(step) || step + 1 == range.first {
                let scene = moment.scene();
                pieces += scene.pieces.len();
                let tile = match scene.bounds.contains(scene.focus) {
                    true => moment.tile(scene.focus),
                    false => Tile::Floor,
                };
                frames.push(Frame { step, narration: moment.narration(), scene, tile });
            }
            let is_full = frames.len() > most + 1 || pieces > Self::PIECES;
            if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let fitting = frames.len().saturating_sub(2).max(1);
        let (total_steps, answer) = ending.ok_or(TooLarge::Steps { most: fitting })?;
        let too_late = TooLarge::Start { steps: total_steps };
        if range.first > total_steps {
            return Err(too_late);
        }
        let view = view_of(&frames).ok_or(too_late)?;
        let side = if frames[0].scene.ground == Ground::Points {
            Self::SIDE_OF_POINTS
        } else {
            Self::SIDE
        };
        if view.rows().max(view.cols()) > side {
            return Err(TooLarge::Area { side });
        }
        // Only now is the view known, so its tiles take a second run.
        let mut backdrop = None;
        case.play(&mut |moment| {
            if moment.stage().step() + 1 < range.first {
                return ControlFlow::Continue(());
            }
            backdrop = Some(Still::new(moment.scene(), Vec::new(), view, |pos| moment.tile(pos)));
            ControlFlow::Break(())
        });
        Ok(Self { frames, backdrop: backdrop.ok_or(too_late)?, total_steps, answer })
    }

    pub fn still(&self, frame: usize) -> Still {
        let mut still = self.backdrop.clone();
        for earlier in &self.frames[..=frame] {
            still.set_tile(earlier.scene.focus, earlier.tile);
        }
        still.scene = self.frames[frame].scene.clone();
        still.marks = self.frames[frame].narration.marks.clone();
        still
    }
}

fn view_of(frames: &[Frame]) -> Option<Bounds> {
    let board = frames.iter().map(|frame| frame.scene.bounds).reduce(Bounds::union)?;
    if board.rows().max(board.cols()) <= Recording::WHOLE_BOARD_SIDE {
        return Some(board);
    }
    let action = frames.iter().map(|frame| Bounds::of(frame.scene.focus)).reduce(Bounds::union)?;
    Some(action.grown(4).within(board))
}
