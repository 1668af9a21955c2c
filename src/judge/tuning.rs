//! The rates and budgets of the search and the explanation, each with its reason.
//!
//! Budgets count runs and not seconds, so that a report repeats. `src/tests/naming.rs` measures
//! what a change here does to the names.

use std::time::Duration;

use super::rate::Rate;

// The suite

/// Inputs by default: a reused process runs these in well under a second.
pub const USUAL_INPUTS: usize = 2000;
/// Inputs by default where each needs a slow start. All the essential ones fit.
pub const SLOW_INPUTS: usize = 400;
/// Optional runs are divided by this where each needs a slow start, as the inputs are.
pub const SLOW_DIVISOR: usize = USUAL_INPUTS / SLOW_INPUTS;
/// Inputs held in memory. A diagnosis gains nothing from more, so the rest are made as they run.
pub const HELD_INPUTS: usize = 4000;
/// The text of those, as a generator's inputs may be of any length.
pub const HELD_BYTES: usize = 32 << 20;
/// Runs of each failing verdict kept from those later inputs: enough to name a rare fault.
pub const LATER_FAILURES: usize = 200;
/// Random inputs, and small ones, among which the essential ones are looked for.
pub const CANDIDATES: usize = 700;
/// Repairs that are made one after another. Each costs another check, and a report must be read.
pub const REPAIRS: usize = 5;
/// The simplest failures of a repaired copy, none of which the program itself may pass.
pub const SPOILING_INPUTS: usize = 60;
/// Failing inputs, and passing ones, handed on to the search for a line.
pub const HANDED_ON: usize = 200;

// Running

/// Inputs handed to a program at once: enough to keep every core busy.
pub const BATCH: usize = 4096;
/// The first batch that may be left out. Batches then double, so a slow check can stop in time.
pub const FIRST_BATCH: usize = 64;
/// Bytes of output that one batch may bring, going by the longest so far.
pub const BATCH_BYTES: usize = 32 << 20;
/// Bytes of long outputs kept whole, from which to learn where the answers stand in them.
pub const WHOLE_OUTPUT_BYTES: usize = 4 << 20;
/// Bytes kept at each end of any other long output: more than a report shows.
pub const OUTPUT_END_BYTES: usize = 8 << 10;
/// Runs that may reach the short limit. Each costs as much as hundreds that end.
pub const RUNAWAYS: usize = 24;
/// The search's share of those, which leaves most for shrinking.
pub const SEARCH_RUNAWAYS: usize = 5;
/// Runaways allowed when their time is used up, on inputs that a theory expects to end.
pub const OVERDRAFT: usize = 2;
/// If this share of the essential inputs overflow the stack, the rest are left out: each overflow
/// can cost as much as a runaway.
pub const MOSTLY_OVERFLOWS: Rate = Rate::percent(50);

// Trusting a run

/// Passes of a reused process that are repeated in fresh ones before a program is accepted.
pub const VERIFIED_PASSES: usize = 24;
/// Passes, and wrong answers, repeated for a program that fails anyway. Only its explanation is at
/// stake, and each counterexample is confirmed by itself.
pub const VERIFIED_WHEN_FAILING: usize = 2;
/// Repeats of a counterexample, where chance could fail it twice.
pub const REPEATS: usize = 6;

// Shrinking

/// Runs in shrinking one failure. A plan needs about ten, and the largest map a few hundred.
pub const SHRINK_RUNS: usize = 600;
/// Tries in shrinking against a mistake's imitation, which cost no run of the program.
pub const SHRINK_IMITATIONS: usize = 4000;
/// Failures shrunk in looking for separate faults. Later ones hardly ever show a new one.
pub const SHRUNK_FAILURES: usize = 12;

// Naming

/// Every stack of up to this many mistakes is tried. One more would take seconds.
pub const EXHAUSTIVE_DEPTH: usize = 3;
/// Stacks that fit equally well and are kept to be told apart.
pub const RIVALS: usize = 12;
/// Times that a refuted theory is replaced before naming is given up.
pub const THEORY_ROUNDS: usize = 12;
/// Times that naming starts again because describing the faults refuted the theory.
pub const NAMING_ATTEMPTS: usize = 3;
/// Failures that each mistake must have predicted exactly, where the theory explains every run.
pub const EVIDENCE: usize = 3;
/// The same where it leaves some unexplained, and so could be right by chance more easily.
pub const PARTIAL_EVIDENCE: usize = 10;
/// New inputs on which a mistake should show: a lookalike that differs on 2% is then seen.
pub const CHALLENGES: usize = 150;
/// New inputs on which a theory differs from each rival. One would do, but for other faults.
pub const RIVAL_CHALLENGES: usize = 3;
/// New inputs on which a theory predicts a runaway. Each costs a short time limit.
pub const ENDLESS_CHALLENGES: usize = 8;
/// Runaways that a partial theory need not foresee in a challenge: the other fault may bring them.
pub const UNFORESEEN_RUNAWAYS: usize = 4;
/// Random inputs among which challenges are looked for.
pub const CHALLENGE_POOL: usize = 600;
/// The share of a challenge that must have been run for it to count.
pub const CHALLENGE_RUN: Rate = Rate::percent(50);
/// Predicted failures that may pass. Another fault undoes one now and then, but not as a rule.
pub const UNDONE: Rate = Rate::percent(9);
/// A mistake is not worth stacking if the program passes this often where it alone would fail,
pub const IMPLAUSIBLE: Rate = Rate::percent(60);
/// going by this many such runs, found among this many.
pub const PLAUSIBILITY_RUNS: (usize, usize) = (12, 300);
/// The share of the runs where a mistake would show that must go just as it predicts.
pub const FORESEEN: Rate = Rate::percent(33);
/// A situation bounds an unknown fault only if it leaves most runs outside.
pub const RARE_SITUATION: Rate = Rate::percent(50);

// Naming beside an unknown fault. These drop many true flaws in order to keep false ones out.
// They were set by hiding a mistake from the judge, as a test in `naming.rs` does.

/// The most flaws in a climb. Real programs with more are right on almost nothing.
pub const CLIMB_DEPTH: usize = 5;
/// Stacks kept at each depth, as the best first flaw is not always part of the best stack.
pub const BEAM_WIDTH: usize = 8;
/// Failures by which stacks are compared, beside half as many passes.
pub const CLIMB_RUNS: usize = 100;
/// Runs of those that one more flaw must win. Some flaw always wins one by chance.
pub const CLIMB_GAIN: usize = 2;
/// Answers that must be predicted exactly, and only thanks to the flaw,
pub const CLOSEST_EVIDENCE: usize = 30;
/// with this many different ones among them: any fault can stop at the first cell.
pub const CLOSEST_ANSWERS: usize = 5;
/// How often the program may act as if it had not the flaw. A neighbouring fault does so more.
pub const CLOSEST_ABSENT: Rate = Rate::percent(1);
/// Where the flaw matters, the unknown fault must leave at least this share of answers exact.
pub const CLOSEST_EXACT: Rate = Rate::percent(40);
/// No other mistake in its place may predict more than this share of the same answers.
pub const CLOSEST_RIVAL: Rate = Rate::percent(70);

// Telling faults apart

/// Failures in this share of a situation's runs mean that the situation all but decides them.
pub const SHARP: Rate = Rate::percent(90);
/// If this share of the steps in a situation common to two faults fail, they are one fault.
pub const ONE_FAULT: Rate = Rate::percent(50);
/// A kind of step does not cause a crash if runs survive it this often, counted per failure.
pub const SURVIVED: Rate = Rate::percent(10);
/// Single steps tried to measure a failure rate, to about five points.
pub const STEP_SAMPLE: usize = 100;
/// Single steps tried just outside a condition, for each of its situations.
pub const NEIGHBOUR_STEPS: usize = 30;
/// Single steps tried for each pair of a failing step's situations, to shed the accidental ones.
pub const PAIR_STEPS: usize = 3;
/// Times that a condition is revised and probed again. It usually settles in two.
pub const PROBE_ROUNDS: usize = 5;

// Describing

/// The most situations in one condition: a reader cannot hold more.
pub const CONDITION_LENGTH: usize = 3;
/// With fewer failures than this, what they share may be chance, so one situation is given at most.
pub const FEW_FAILURES: usize = 8;
/// With fewer failures than this, no condition is given at all.
pub const CONDITION_FAILURES: usize = 4;
/// One more situation is worth reading if it leaves less than this of the passes that were left.
pub const WORTH_A_SITUATION: Rate = Rate::percent(80);
/// A condition points at the cause only if at least this share of its runs fail,
pub const TELLING: Rate = Rate::percent(25);
/// and if it does not hold in nearly all runs anyway.
pub const COMMONPLACE: Rate = Rate::percent(75);
/// A map needs this many cells tried,
pub const MAP_CELLS: usize = 9;
/// and at most this many cells with mixed results for each that always fails.
pub const MAP_MIXED: Rate = Rate::percent(25);
/// Wrong answers that a relation to the right ones must cover. It must hold on every one.
pub const RELATION_EVIDENCE: usize = 10;
/// Inputs of one case that must have passed, before a fault is put down to the case before.
pub const LONE_CASES: usize = 100;

// Large inputs

/// An input of no more bytes is too small for any method to be slow or deep on: about 5 x 5.
pub const TINY_INPUT: usize = 36;
/// Only work that multiplies with each row runs out of time by this side, in any language.
pub const EXPLOSIVE_SIDE: i32 = 25;
/// A pass that takes this long is looked into. Shorter times are mostly start-up and noise.
pub const LONG_RUN: Duration = Duration::from_secs(1);
/// Time that grows with the cells to at most this power is linear, but for caches and noise.
pub const LINEAR_GROWTH: f64 = 1.3;
