//! The rates and budgets of following a program and of editing it, each with its reason.
//!
//! A *step* here is an entry into a loop's body or a function. Nothing counts seconds, so that a
//! report repeats. `benches/lines.py` measures what a change does.

use crate::judge::Rate;

// Following

/// Inputs on which variables are matched to pieces. More hardly ever change the match.
pub const SURVEY_INPUTS: usize = 16;
/// Random inputs among which those are looked for,
pub const SURVEY_POOL: usize = 400;
/// as small as this in true steps and in bytes, so that all of each run can be recorded.
pub const SMALL_INPUT: (usize, usize) = (70, 300);
/// Setting up this many cells of a board is about as much work as one true step.
pub const CELLS_A_STEP: usize = 4;
/// A true step takes a program about this many of its own.
pub const OWN_STEPS_A_STEP: usize = 4;
/// Visits recorded at each head in a survey: a small input's steps, with a loop inside each.
pub const SURVEY_VISITS: usize = 160;
/// Visits recorded at each probe in a run that is shown line by line.
pub const REPLAY_VISITS: usize = 6000;
/// Steps allowed a survey's run. The second is for programs that first fill large arrays.
pub const SURVEY_STEPS: [usize; 2] = [3000, 60_000];
/// Steps allowed a run that is shown line by line, if the program ends on that input.
pub const REPLAY_STEPS: usize = 200_000;
/// Steps allowed beyond those of the survey's runs, where a run may never end.
pub const SPARE_STEPS: usize = 400;
/// True steps that are kept to compare with.
pub const TRUE_STEPS: usize = 6000;
/// A variable holds a coordinate only if it starts at the piece's on this share of the inputs.
pub const SAME_START: Rate = Rate::percent(90);
/// Where the start never varies, only moves tell: this share of the first ones must be right.
pub const FIRST_MOVES: Rate = Rate::percent(30);
/// Where the start vouches for a variable and its moves do not, this share of them must be short.
pub const SHORT_MOVES: Rate = Rate::percent(80);
/// A variable holds a count if it makes this share of the count's first changes with it.
pub const FIRST_CHANGES: Rate = Rate::percent(40);
/// A variable holds the heading if its value tells the direction of this share of the moves.
pub const SAME_HEADING: Rate = Rate::percent(90);
/// A place is passed once a step if that is so on this share of the inputs.
pub const ONCE_A_STEP: Rate = Rate::percent(80);
/// A program that moves into the last wall on this share of the inputs does so by design.
pub const OVERSHOOTS: Rate = Rate::percent(90);
/// Variables tried for each coordinate when they are paired.
pub const AXES_PAIRED: usize = 6;

// Tables

/// Cells that must bear out what a variable is taken for,
pub const TABLE_CELLS: usize = 6;
/// and their share of those that could. A fault may spoil the rest.
pub const TABLE_FIT: Rate = Rate::percent(45);
/// A loop scans for regions only if it has a round for each of their cells on this share of inputs.
pub const TRIES_EACH_CELL: Rate = Rate::percent(90);

// Naming

/// Small inputs on which a mistake is held against the program's paths.
pub const NAMING_INPUTS: usize = 80;
/// Runs that must leave the true path just as the mistake does,
pub const PATH_EVIDENCE: usize = 10;
/// and their share of all that leave it. With less, a wider fault may only include the mistake.
pub const NAMED_PARTINGS: Rate = Rate::percent(60);
/// How much further than any other mistake it must go on to foretell the paths.
pub const NAMING_LEAD: Rate = Rate::percent(125);
/// The share of those runs that must go on to follow the mistake for a second move, or to its end.
pub const FOLLOWED_ON: Rate = Rate::percent(50);
/// A name is taken back if the program acts so in less than this share of the runs where it could,
pub const ACTS_SO: Rate = Rate::percent(25);
/// and does otherwise in at least this many.
pub const CONTRARY_RUNS: usize = 3;

// Editing

/// Builds of a rewritten program. After each that fails, what the compiler refused is left out.
pub const BUILDS: usize = 4;
/// Edits behind switches, the likeliest first. With more, a Java method would pass its 64 KiB.
pub const MUTANTS: usize = 1100;
/// For each further edit, how many of the best partial repairs are carried on with.
pub const BEAMS: [usize; 3] = [3, 2, 1];
/// Runs in all. Each counts once, and once more for so many steps and so many bytes that it prints.
pub const RUNS: usize = 22_000;
pub const STEPS_A_RUN: usize = 512;
pub const BYTES_A_RUN: usize = 256;
/// Each repaired copy gets half the runs of the one before it, down to this.
pub const FEWEST_RUNS: usize = RUNS / 4;
/// A run that has to start Python or Java afresh costs about as much as this many in a reused process.
pub const RUNS_A_START: usize = 120;
/// The progress that an edit must add for each point of its cost, since a likely one is worth more.
pub const PROGRESS_A_COST: i64 = 4;
/// Failing inputs and passing ones, by which partial repairs are compared.
pub const PANEL: (usize, usize) = (9, 4);
/// Passing inputs on which every edit is tried, to spare it the deeper rounds if it fails one.
pub const SIEVES: usize = 3;
/// Partial repairs that go on to the whole panel, after its first few inputs.
pub const FINALISTS: usize = 24;
/// Further inputs that a repair must pass behind its switch, before it is built.
pub const REHEARSAL: usize = 120;
/// Repairs that are rehearsed, the cheapest first.
pub const REHEARSED: usize = 8;
/// Repairs that are built as real source and run on the whole suite.
pub const CONFIRMATIONS: usize = 3;
/// Another line's repair is listed too, if it costs at most this much more than the best.
pub const AS_LIKELY: u32 = 1;
/// Runs that reach the time limit in spite of the step counter, before the search is given up.
pub const RUNAWAYS: usize = 6;
/// The same while no run has ended. The program then hangs where no step is counted.
pub const FIRST_RUNAWAYS: usize = 2;
/// An edited test counts as constant only if it used to go the other way on so many inputs.
pub const TAKEN_BEFORE: usize = 3;
/// Times that a test is seen in one run, to tell which ways it goes.
pub const TEST_VISITS: usize = 500;

// Edits that cure one fault of several

/// Findings for which such an edit is looked for, or a line blamed. Each costs a run of every edit.
pub const BLAMED_FINDINGS: usize = 3;
/// The costliest edit that is taken without passing everything. Others can make up for a fault elsewhere.
pub const LIKELY_COST: u32 = 6;
/// After so many inputs, so many of the best edits go on.
pub const HEATS: [(usize, usize); 3] = [(0, 200), (3, 48), (13, 6)];
/// Inputs in all on which the last of them are tried.
pub const CURE_INPUTS: usize = 100;
/// An edit cures a fault if it takes so many of them further,
pub const CURED_RUNS: usize = 8;
/// and this share of those that it changes. At 75%, nearly half of the lines were innocent.
pub const FURTHER_SHARE: Rate = Rate::percent(90);
/// It must end the failure in this share of the runs that fail as the counterexample does.
pub const CURED_SHARE: Rate = Rate::percent(70);
/// Where no path is followed, it must give so many different right answers.
pub const CURED_ANSWERS: usize = 4;

/// The simplest failing inputs that are sorted by their first wrong step.
pub const SORTED_INPUTS: usize = 60;
/// The share of them that makes another kind of wrong step worth a look.
pub const OTHER_SLIP: Rate = Rate::percent(10);

// Traps, prints and endings

/// Repairs of traps that are built in one round.
pub const TRAP_BUILDS: usize = 8;
/// Inputs that the program passes, on which such a repair is tried.
pub const TRAP_INPUTS: usize = 24;
/// Further failing inputs on which a doubtful repair must end a crash.
pub const CRASH_INPUTS: usize = 3;
/// With more prints than this, they are the program's way of answering.
pub const MOST_PRINTS: usize = 48;
/// With no more than this, every pair of them is tried too.
pub const PAIRED_PRINTS: usize = 8;
/// Inputs on which each choice of prints is tried.
pub const PRINT_INPUTS: usize = 8;
/// Tests of a wrong step that are each forced the other way.
pub const FORCED_TESTS: usize = 24;
/// The rounds that a loop must have made before it is called endless.
pub const HANG_ROUNDS: usize = 12;
/// The sides on which a slow program's work is counted, until it takes more steps than can be recorded.
pub const COUNTED_SIDES: [i32; 8] = [3, 4, 6, 8, 12, 16, 24, 32];
pub const COUNTED_STEPS: usize = 120_000;
/// Work outgrows the cells if it goes by a higher power of their number than this.
pub const OUTGROWS: f64 = 1.3;

// Any program's boards

/// The loops that are recorded, of which one is taken for the turns.
pub const TURN_LOOPS: usize = 5;
/// The turns that are recorded, the rows and columns of a table, and the steps of the whole run.
pub const BOARD_VISITS: usize = 300;
pub const BOARD_ITEMS: usize = 32;
pub const BOARD_STEPS: usize = 30_000_000;
/// Tables that are drawn unless some are named.
pub const DRAWN_TABLES: usize = 3;
/// The most bytes of the input on which two programs' tables are matched, so that all is recorded.
pub const TELLING_INPUT: usize = 70;
/// Passing inputs on which two programs' boards are compared too, and the share that must agree.
pub const VETTING_INPUTS: usize = 8;
pub const BOARDS_AGREE: Rate = Rate::percent(30);
/// The same share where the right board is the built-in rules', and only boards that change count.
pub const TURNS_AGREE: Rate = Rate::percent(50);
