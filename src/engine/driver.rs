//! Feeds commands to a world, from a reader or from memory.

use std::ops::ControlFlow;

use super::{Case, Format, Rules};
use crate::input::{Reader, Result};

/// Runs the world's own moves, then each command with the moves that follow from it. `step` must
/// call [`Rules::step`], and may look at the world before and after.
#[inline(always)]
pub(super) fn drive<P: Rules>(
    world: &mut P::World,
    commands: &[P::Command],
    step: &mut impl FnMut(&mut P::World, P::Command) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut commands = commands.iter().copied();
    // With only one call of `step`, the compiler puts the rule inside the loop.
    while let Some(command) =
        P::own_command(world).or_else(|| commands.next().filter(|_| !P::is_over(world)))
    {
        step(world, command)?;
    }
    ControlFlow::Continue(())
}

/// Hands over the commands a batch at a time, then checks that the input has ended.
pub(super) fn stream<P: Format>(
    reader: &mut Reader,
    mut progress: P::Progress,
    mut take: impl FnMut(&[P::Command]) -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    let mut batch = Vec::new();
    loop {
        batch.clear();
        P::read_commands(reader, &mut progress, &mut batch)?;
        if batch.is_empty() {
            // Only now may a world run by itself: a refusal should not wait for a long run.
            reader.finish()?;
            return Ok(take(&batch));
        }
        if take(&batch).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
}

pub(super) fn solve<P: Format>(reader: &mut Reader) -> Result<String> {
    let (mut world, progress) = P::read_world(reader)?;
    let mut output = String::new();
    let _ = stream::<P>(reader, progress, |batch| run::<P>(&mut world, batch, &mut output))?;
    P::print_end(&world, &mut output);
    Ok(output)
}

// Out of line, the compiler knows that nothing else points at the world, and keeps it in registers.
#[inline(never)]
fn run<P: Format>(
    world: &mut P::World,
    commands: &[P::Command],
    output: &mut String,
) -> ControlFlow<()> {
    drive::<P>(world, commands, &mut |world, command| {
        P::print_step(P::step(world, command), output);
        ControlFlow::Continue(())
    })
}

pub(super) fn answer<P: Format>(case: &Case<P>) -> String {
    let (mut world, mut output) = (case.world.clone(), String::new());
    let _ = run::<P>(&mut world, &case.commands, &mut output);
    finish::<P>(&world, output)
}

/// Completes what the steps have printed with what is printed at the end.
pub(crate) fn finish<P: Format>(world: &P::World, mut output: String) -> String {
    P::print_end(world, &mut output);
    output
}

pub(crate) fn read_case<P: Format>(reader: &mut Reader) -> Result<Case<P>> {
    let (world, progress) = P::read_world(reader)?;
    let mut commands = Vec::new();
    let _ = stream::<P>(reader, progress, |batch| {
        commands.extend_from_slice(batch);
        ControlFlow::Continue(())
    })?;
    Ok(Case { world, commands })
}

/// Runs a case to its end, showing `watch` the world after each step, and returns the last world.
pub(crate) fn replay<P: Rules>(
    case: &Case<P>,
    mut watch: impl FnMut(&P::World, P::Event),
) -> P::World {
    let mut world = case.world.clone();
    let _ = drive::<P>(&mut world, &case.commands, &mut |world, command| {
        let event = P::step(world, command);
        watch(world, event);
        ControlFlow::Continue(())
    });
    world
}
