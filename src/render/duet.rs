//! A learner's run beside the true one, as two recordings with a frame for each of its stops.

use std::rc::Rc;

use itertools::Itertools;

use super::difference::{first_difference, visible};
use super::{legend, wording};
use crate::engine::{
    AnyCase, Figure, Frame, Ground, Mark, Mover, Narration, Piece, Recording, Scene, StepRange,
    Still, TooLarge,
};
use crate::grid::{Bounds, Pos};
use crate::judge::Ending;
use crate::judge::locate::{Comparison, Difference, Move, Stop};
use crate::source::{Location, Source, Span};
use crate::text::{Text, text};

const MOST_STEPS: usize = 50_000;
/// The most pieces in all frames together, which bounds memory.
const MOST_PIECES: usize = 2_000_000;
/// How far a learner's piece is followed beyond the true run's part of an endless grid.
const FARTHEST_STRAY: i32 = 100;

pub(super) const RIGHT: Text = Text::new("right", "올바른 진행");
pub(super) const YOURS: Text = Text::new("yours", "내 코드");
pub(super) const DIFFERENCE: Text = Text::new("First difference", "처음 달라지는 곳");
pub(super) const VARIABLES: Text = Text::new("Variables", "변수");
pub(super) const NOT_FOLLOWED: Text = Text::new(
    "No variables could be matched to a piece, so your run has no board.",
    "말의 위치를 담은 변수를 찾지 못해서 내 코드의 판은 그리지 않습니다.",
);

pub(crate) struct Duet<'a> {
    pub source: &'a Source,
    pub run: &'a Comparison,
    /// The stops that are shown, and how many come before them.
    pub stops: &'a [Stop],
    pub skipped: usize,
    pub right: Recording,
    /// Only its pieces are the learner's. Its cells are the true ones until the runs part.
    pub yours: Option<Recording>,
    /// The stop at which the first difference can be seen.
    pub parted: Option<usize>,
}

impl<'a> Duet<'a> {
    pub fn new(
        source: &'a Source,
        run: &'a Comparison,
        case: &dyn AnyCase,
        steps: StepRange,
    ) -> Result<Self, TooLarge> {
        let reached = run.stops.iter().map(|stop| stop.step).max().unwrap_or(0);
        let too_late = TooLarge::Start { steps: reached };
        let is_shown = |stop: &Stop| steps.contains(stop.step.max(1));
        let skipped = run.stops.iter().position(is_shown).ok_or(too_late)?;
        let stops = &run.stops[skipped..=run.stops.iter().rposition(is_shown).ok_or(too_late)?];

        let range = StepRange { last: steps.last.min(reached.max(1)), ..steps };
        let truth = Recording::record(case, range, MOST_STEPS)?;
        let pieces = truth.frames.iter().map(|frame| frame.scene.pieces.len()).fold(1, usize::max);
        if let Some(beyond) = stops.get(MOST_PIECES / pieces) {
            return Err(TooLarge::Steps {
                most: beyond.step.saturating_sub(steps.first).max(1) as usize,
            });
        }
        let mut duet = Self {
            source,
            run,
            stops,
            skipped,
            right: at_stops(truth, stops),
            yours: None,
            parted: parted(run),
        };
        if run.path.is_some() {
            let yours = duet.follow(case);
            duet.right.backdrop.view = yours.backdrop.view;
            duet.yours = Some(yours);
        }
        Ok(duet)
    }

    fn follow(&self, case: &dyn AnyCase) -> Recording {
        let (movers, fixtures) = cast(case);
        let backdrop = &self.right.backdrop;
        let is_endless = backdrop.scene.ground == Ground::Points;
        let reach = backdrop.view.grown(if is_endless { FARTHEST_STRAY } else { 2 });
        let parted = self
            .run
            .path
            .iter()
            .flat_map(|path| &path.difference)
            .map(|difference| difference.stop)
            .next();

        let mut frames: Vec<Frame> = Vec::new();
        let mut known: Vec<Option<Pos>> = vec![None; movers.len()];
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
            // The main piece comes last, so that it lies on top and takes the focus.
            for ((mover, place), known) in movers.iter().zip(&stop.pieces).zip(&mut known).rev() {
                let Some(place) = place else { continue };
                pieces.push(Piece {
                    figure: bare(mover.figure),
                    pos: place.pos,
                    heading: place.heading,
                });
                let from = known.replace(place.pos).filter(|_| before.is_some());
                if !reach.contains(place.pos) || from == Some(place.pos) {
                    continue;
                }
                focus = place.pos;
                if let Some(from) = from.filter(|&from| reach.contains(from)) {
                    narration = narration.moved(from, place.pos);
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
            frames.push(Frame { step: right.step, narration, scene, changed });
        }
        let strays = frames.iter().map(|frame| frame.scene.bounds).filter(|_| is_endless);
        let mut backdrop: Still = backdrop.clone();
        backdrop.view = strays.fold(backdrop.view, Bounds::union);
        let (total_steps, answer) = (self.right.total_steps, self.run.outcome.stdout.clone());
        Recording { frames, backdrop, total_steps, ending: self.ending(), answer }
    }

    pub fn last(&self) -> usize {
        self.stops.len() - 1
    }

    /// Whether the last frame is the last that was recorded of the learner's run.
    pub fn shows_end(&self) -> bool {
        self.skipped + self.stops.len() == self.run.stops.len()
    }

    /// The frame at which the runs part, if it is shown.
    pub fn difference(&self) -> Option<(usize, &'a Difference)> {
        let difference = self.run.path.as_ref()?.difference.as_ref()?;
        let frame = self.parted?.checked_sub(self.skipped).filter(|&frame| frame <= self.last())?;
        Some((frame, difference))
    }

    /// What there is to say of the two paths, and the frame from which it holds.
    pub fn parting(&self) -> Option<(usize, Text)> {
        let has_parted = self.run.path.as_ref()?.difference.is_some();
        let frame = match has_parted {
            true => self.difference()?.0,
            false => self.shows_end().then_some(self.last())?,
        };
        let outcome = &self.run.outcome;
        let is_right = outcome.ending == Ending::Finished
            && first_difference(&self.right.answer, &outcome.stdout).is_none();
        let words = wording::lines::parting(self.run)?;
        // Another path to the right answer is not by itself a fault.
        Some((
            frame,
            match (is_right, has_parted) {
                (false, _) => words,
                (true, false) => Text::new(
                    "On this input, your path and your answer are both right.",
                    "이 입력에서는 경로도 답도 맞습니다.",
                ),
                (true, true) => text!(
                    "{words} Your answer to this input is right all the same.",
                    "{words} 그래도 이 입력의 답은 맞습니다.",
                    words = words
                ),
            },
        ))
    }

    /// The frames at which either run has made a step.
    pub fn moves(&self) -> Vec<usize> {
        let places = |stop: &'a Stop| stop.pieces.iter().map(|place| place.map(|place| place.pos));
        let has_moved = |(before, after): (&'a Stop, &'a Stop)| {
            before.step != after.step || !places(before).eq(places(after))
        };
        self.stops.iter().tuple_windows().positions(has_moved).map(|at| at + 1).collect()
    }

    /// The true step that stands beside a frame, in words.
    pub fn sentence(&self, frame: usize) -> Text {
        match &self.right.frames[frame] {
            _ if self.yours.is_none() => NOT_FOLLOWED,
            Frame { step: 0, narration, .. } => narration.text.clone(),
            Frame { step, narration, .. } => {
                text!(
                    "Step {step} of the right run. {words}",
                    "올바른 진행의 {step}단계. {words}",
                    words = narration.text
                )
            }
        }
    }

    /// The variables that are new at a frame, or have other values than at an earlier one.
    pub fn changed(
        &self,
        earlier: Option<usize>,
        frame: usize,
    ) -> impl Iterator<Item = &'a (Rc<str>, Rc<str>)> {
        let before = earlier.map_or(&[][..], |earlier| &self.stops[earlier].variables);
        self.stops[frame].variables.iter().filter(|variable| !before.contains(variable))
    }

    pub fn right_ending(&self) -> Text {
        text!(
            "The right run: {ending}",
            "올바른 진행: {ending}",
            ending = legend::ending(&self.right)
        )
    }

    /// How the learner's run ended, and what it printed.
    pub fn ending(&self) -> Text {
        let ended = match &self.run.outcome.ending {
            Ending::Finished => {
                let printed = legend::one_line(&self.run.outcome.stdout);
                match printed.is_empty() {
                    true => Text::new(
                        "Your program ends with no output",
                        "내 코드는 아무것도 출력하지 않고 끝납니다",
                    ),
                    false => text!("Your program prints: {printed}", "내 코드의 출력: {printed}"),
                }
            }
            Ending::Crashed(crash) => {
                let said = Some(crash.message.trim())
                    .filter(|said| !said.is_empty())
                    .unwrap_or(&crash.kind);
                let said = legend::one_line(said);
                text!("Your program crashes: {said}", "내 코드는 런타임 에러로 끝납니다: {said}")
            }
            Ending::TimedOut => {
                Text::new("Your program runs out of time", "내 코드는 시간 초과가 납니다")
            }
            Ending::OutOfMemory => {
                Text::new("Your program runs out of memory", "내 코드는 메모리 초과가 납니다")
            }
            Ending::TooMuchOutput => {
                Text::new("Your program prints too much", "내 코드는 출력 초과가 납니다")
            }
        };
        let stops = self.run.stops.len();
        match self.run.is_cut {
            true => text!(
                "Only the first {stops} lines that ran were recorded. {ended}",
                "실행한 줄을 처음 {stops}개까지만 기록했습니다. {ended}",
                ended = ended,
            ),
            false => ended,
        }
    }
}

/// As the learner's editor numbers it. In a notebook, the cell comes first.
pub(super) fn line_number(source: &Source, span: Span) -> String {
    match source.locate(span) {
        Location { cell: None, line } => line.to_string(),
        Location { cell: Some(cell), line } => format!("{cell}:{line}"),
    }
}

/// A variable as `name = value`, on one line.
pub(super) fn assignment((name, value): &(Rc<str>, Rc<str>)) -> String {
    visible(&format!("{name} = {value}")).replace('\n', "\\n").replace('\t', " ")
}

/// A piece is held in its place through a half-made move, so a wrong move may show some stops after
/// the line that made it.
fn parted(run: &Comparison) -> Option<usize> {
    let &Difference { stop, piece, actual, .. } = run.path.as_ref()?.difference.as_ref()?;
    let shows = |stop: &Stop| {
        stop.pieces.get(piece).copied().flatten().map(|place| Move::To(place.pos)) == Some(actual)
    };
    Some(stop + run.stops.iter().skip(stop).position(shows).unwrap_or(0))
}

/// The true run with one frame for each stop. A frame holds all that happened since the one before.
fn at_stops(mut truth: Recording, stops: &[Stop]) -> Recording {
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
        std::ops::ControlFlow::Break(())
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
