//! The first wrong step: before it, what should follow, and what the program made of it.

use std::ops::ControlFlow;

use super::Verdict;
use super::lab::{Lab, Result, Run};
use super::shrink::prefix;
use crate::engine::{Flaw, Moment, Scene, SharedCase, Stage, Still, Tile};
use crate::text::Text;

/// The most rows and columns in a panel.
const SIDE: i32 = 12;
/// Prefixes are tried one by one only up to this many commands.
const MOST_COMMANDS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Start,
    Before,
    Expected,
    Yours,
    End,
}

/// How a step is known to be the first wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The program's answers show its whole state, and they are right until this step.
    Seen,
    /// Its answers are right until this step, but they may hide an earlier fault.
    FirstWrongOutput,
    /// The matched mistake first goes wrong here.
    Inferred,
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    /// The step, where 0 is the start, with what should happen in it. Without one, the panels
    /// are the start and the end of the true run.
    pub step: Option<(Basis, u64, Text)>,
    pub panels: Vec<(Panel, Still)>,
}

/// `flaw` is the one known to bring this failure, if any is.
pub(super) fn picture(lab: &mut Lab, run: &Run, flaw: Option<Flaw>) -> Result<Option<Picture>> {
    let Some(case) = &run.test.case else { return Ok(None) };
    // A crash or a hang leaves no output from which to infer a step.
    let flaws = if run.has_finished() { flaw.as_slice() } else { &[] };
    let last = steps(case);
    let is_last_wrong =
        run.verdict == Verdict::WrongAnswer && earlier_outputs_are_right(lab, case)?;
    let claimed =
        at(case, last, |moment| moment.claimed(&run.answer.split(' ').collect::<Vec<_>>()))
            .flatten();
    let picture = match (claimed, divergence(case, flaws)) {
        (Some(scene), _) if is_last_wrong => step_picture(case, Basis::Seen, last, |expected| {
            Some(Still::new(scene, Vec::new(), expected.view, |pos| {
                expected.tile(pos).unwrap_or(Tile::Floor)
            }))
        }),
        (_, Some(step)) => step_picture(case, Basis::Inferred, step, |expected| {
            imitated(case, flaws, step).filter(|yours| yours.scene != expected.scene)
        }),
        _ if is_last_wrong => step_picture(case, Basis::FirstWrongOutput, last, |_| None),
        _ => {
            let panel =
                |(panel, step)| Some((panel, at(case, step, |m| m.still(Vec::new(), SIDE, SIDE))?));
            let panels =
                [(Panel::Start, 0), (Panel::End, last)].into_iter().filter_map(panel).collect();
            Some(Picture { step: None, panels })
        }
    };
    Ok(picture)
}

fn earlier_outputs_are_right(lab: &mut Lab, case: &SharedCase) -> Result<bool> {
    if !(1..=MOST_COMMANDS).contains(&case.commands()) {
        return Ok(false);
    }
    let prefixes: Vec<_> =
        (1..case.commands()).map(|n| prefix(case, n)).filter(|p| p.is_valid()).collect();
    let count = prefixes.len();
    Ok(lab.try_all(prefixes)?.iter().filter(|run| !run.fails()).count() == count)
}

fn step_picture(
    case: &SharedCase,
    basis: Basis,
    step: u64,
    yours: impl FnOnce(&Still) -> Option<Still>,
) -> Option<Picture> {
    let (expected, narration) = at(case, step, |moment| {
        let narration = moment.narration();
        (moment.still(narration.marks, SIDE, SIDE), narration.text)
    })?;
    let before =
        step.checked_sub(1).and_then(|step| at(case, step, |m| m.still(Vec::new(), SIDE, SIDE)));
    let yours = yours(&expected);
    let panels =
        [(Panel::Before, before), (Panel::Expected, Some(expected)), (Panel::Yours, yours)];
    let panels = panels.into_iter().filter_map(|(panel, still)| Some((panel, still?))).collect();
    Some(Picture { step: Some((basis, step, narration)), panels })
}

fn steps(case: &SharedCase) -> u64 {
    let mut total = 0;
    case.play(&mut |moment| {
        total = moment.stage().step();
        ControlFlow::Continue(())
    });
    total
}

/// Looks at the true run after this step.
fn at<T>(case: &SharedCase, step: u64, look: impl FnOnce(&dyn Moment) -> T) -> Option<T> {
    let (mut look, mut seen) = (Some(look), None);
    case.play(&mut |moment| {
        if moment.stage().step() < step {
            return ControlFlow::Continue(());
        }
        seen = look.take().map(|look| look(moment));
        ControlFlow::Break(())
    });
    seen
}

/// The flawed run after this step, or at its end if that comes sooner.
fn imitated(case: &SharedCase, flaws: &[Flaw], step: u64) -> Option<Still> {
    let mut last = 0;
    case.watch_imitation(flaws, &mut |moment| last = moment.stage().step());
    let mut still = None;
    case.watch_imitation(flaws, &mut |moment| {
        if moment.stage().step() == step.min(last) {
            still = Some(moment.still(Vec::new(), SIDE, SIDE));
        }
    });
    still
}

/// The first step of the true run after which the flawed run looks different.
fn divergence(case: &SharedCase, flaws: &[Flaw]) -> Option<u64> {
    let look = |moment: &dyn Moment| -> (Scene, Option<Tile>) {
        let scene = moment.scene();
        let tile = scene.bounds.contains(scene.focus).then(|| moment.tile(scene.focus));
        (scene, tile)
    };
    let mut flawed = Vec::new();
    if !flaws.is_empty() {
        case.watch_imitation(flaws, &mut |moment| flawed.push(look(moment)));
    }
    let last = flawed.last()?;
    let mut first = None;
    case.play(&mut |moment| {
        let step = moment.stage().step();
        if matches!(moment.stage(), Stage::End { .. })
            || look(moment) == *flawed.get(step as usize).unwrap_or(last)
        {
            return ControlFlow::Continue(());
        }
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}
