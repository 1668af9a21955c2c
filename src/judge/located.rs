//! Where a fault is in the source: its own run, its lines and its fix.

use std::rc::Rc;

use itertools::{Itertools, chain};

use super::boards::{Alignment, Boards};
use super::claim::Verified;
use super::comparison::Comparison;
use crate::source::edits::Trap;
use crate::source::probes::Overrun;
use crate::source::{Edit, Source, Span};

/// What following a program and editing it have shown of one finding.
#[derive(Clone, Default)]
pub(crate) struct Located {
    /// The program's own run on the counterexample.
    pub run: Option<Verified<Rc<Comparison>>>,
    pub fix: Option<Verified<Fix>>,
    /// Edits of other lines, any one of which passes every input too.
    pub other_fixes: Vec<Verified<Fix>>,
    /// Lines that rest on other evidence than an edit. They are shown only where there is no fix.
    pub blamed: Vec<Verified<Pointer>>,
    /// Its own boards beside a reference's, which stand for `run` where the problem is not built in.
    pub boards: Option<Verified<(Boards, Alignment)>>,
    pub operands: Option<Operands>,
    pub hang: Option<Verified<Hang>>,
    /// An edit was looked for.
    pub is_searched: bool,
    /// The edits that the budget had no room for.
    pub edits_left_out: usize,
}

/// What the line of a crash saw.
#[derive(Clone, Debug)]
pub(crate) struct Operands {
    pub overrun: Option<Overrun>,
    pub values: Vec<Operand>,
}

#[derive(Clone, Debug)]
pub(crate) struct Operand {
    pub name: Rc<str>,
    pub value: Rc<str>,
    pub set_at: Option<Span>,
}

/// A loop that is never left, or a call that keeps calling itself.
#[derive(Clone, Debug)]
pub(crate) struct Hang {
    pub span: Span,
    pub is_recursion: bool,
    /// Everything that its tests depend on comes round again. If not, the values grow.
    pub repeats: bool,
    /// Each variable with its values, in the order in which they come.
    pub values: Vec<(Rc<str>, Vec<Rc<str>>)>,
    /// A list that its tests depend on, and that has outgrown what can be shown.
    pub growing: Option<Rc<str>>,
}

/// Edits that were made to the real source, and what the edited program then did.
#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub edits: Vec<Edit>,
    /// What the edits change, a span for each line.
    pub spans: Vec<Span>,
    /// The traps of the language that the edits get round.
    pub traps: Vec<&'static Trap>,
    pub reach: Reach,
    /// Whatever one edit cures is one fault.
    pub is_one_edit: bool,
    /// It is one edit, and no edit of another line was seen to do as well.
    pub is_sole: bool,
}

/// How much a fix was seen to cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// It passes all of so many inputs.
    All(usize),
    /// It passes its counterexample, and with the other findings' edits every input.
    Share,
    /// It passes its counterexample, and other faults remain.
    Fault,
    /// The compiler gets past this error.
    Build,
    /// The run gets past this crash.
    Crash,
    /// The run gets past its first wrong step.
    Step,
    /// It avoids a trap, and the run is another.
    Trap,
}

/// A line that a report points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub span: Span,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The only edit that passes so many inputs is here, and so is the crash or the wrong step.
    Fault(usize),
    /// One of the `lines` that a fix changes.
    Edit {
        reach: Reach,
        lines: usize,
        only_adds: bool,
        /// It was tried in a copy with earlier faults repaired.
        is_in_copy: bool,
    },
    /// Another fix, which changes this line alone.
    OtherEdit,
    Crash,
    /// The call that led to a crash.
    Caller,
    Compile,
    /// A judge would refuse the file for what is here.
    Form,
    /// The runs part after this line.
    Diverges,
    /// The piece was on the right cell, until this line moved it again.
    Overwrites,
    /// The path or the table is right, and this line is the last to change the answer.
    Answer,
    /// It picks what the piece goes to, or works out what that is picked by.
    Chooses,
    /// Had this test gone the other way at the wrong step, the step would have been right.
    Decides,
    /// It moves a piece that should stay, and no test of the step could have held it back.
    Unguarded,
    /// A trap for which there is no small repair.
    Suspect(&'static Trap),
    /// What an unfinished program lacks.
    Absent(&'static Trap),
    /// It makes the list that is too short for the line of the crash.
    Origin,
    Hang,
    /// How often it runs on boards of two sides.
    Slow {
        sides: [i32; 2],
        visits: [usize; 2],
    },
}

impl Reason {
    /// Its name in JSON.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Fault(_) => "fault",
            Self::Edit { reach: Reach::All(_) | Reach::Share, .. } | Self::OtherEdit => "fixes",
            Self::Edit { reach: Reach::Trap, .. } | Self::Suspect(_) => "suspect",
            Self::Edit { .. } => "cures",
            Self::Crash | Self::Caller => "crash",
            Self::Compile => "compile",
            Self::Form => "form",
            Self::Diverges | Self::Overwrites | Self::Answer | Self::Chooses => "diverges",
            Self::Decides | Self::Unguarded | Self::Absent(_) => "missing",
            Self::Origin => "origin",
            Self::Hang => "hang",
            Self::Slow { .. } => "slow",
        }
    }

    /// Whether the line comes from a crash, a compiler or the file's form, whose log shows it.
    pub fn is_logged(self) -> bool {
        matches!(self, Self::Crash | Self::Caller | Self::Compile | Self::Form)
    }

    pub fn trap(self) -> Option<&'static Trap> {
        match self {
            Self::Suspect(trap) | Self::Absent(trap) => Some(trap),
            _ => None,
        }
    }

    /// Whether the line is a part of the finding's own fix.
    pub fn is_edit(self) -> bool {
        matches!(self, Self::Fault(_) | Self::Edit { .. })
    }
}

impl Located {
    /// Those that its fix gets round, and those that it only points at.
    pub fn traps(&self) -> Vec<&'static Trap> {
        let mended = self.fix.iter().flat_map(|fix| fix.traps.clone());
        mended.chain(self.blamed.iter().filter_map(|it| it.reason.trap())).dedup().collect()
    }

    /// Each line once, the most telling first. `stops` are a crash's or a compiler's lines.
    pub(super) fn pointers(&self, source: &Source, stops: &[Pointer]) -> Vec<Pointer> {
        let (innermost, callers) = stops.split_at(stops.len().min(1));
        let parting = self.run.iter().flat_map(|run| run.parting_lines().into_iter().take(1));
        let seen = innermost.iter().map(|stop| stop.span).chain(parting);
        let seen = seen.map(|span| source.line_of(span)).collect_vec();
        let edited = self.fix.iter().flat_map(|fix| {
            let adds = |edit: &Edit| edit.span.start == edit.span.end && edit.text.contains('\n');
            // The edit is one kind of evidence, and what the run did is another.
            let reason = match (fix.reach, &fix.spans[..]) {
                (Reach::All(inputs), &[span])
                    if fix.is_sole && !source.is_copy() && seen.contains(&source.line_of(span)) =>
                {
                    Reason::Fault(inputs)
                }
                (reach, spans) => Reason::Edit {
                    reach,
                    lines: spans.len(),
                    only_adds: fix.edits.iter().all(adds),
                    is_in_copy: source.is_copy(),
                },
            };
            fix.spans.iter().map(move |&span| Pointer { span, reason })
        });
        let others = self.other_fixes.iter().flat_map(|fix| &fix.spans);
        let others = others.map(|&span| Pointer { span, reason: Reason::OtherEdit });
        let blamed = self.blamed.iter().filter(|_| self.fix.is_none()).map(|blamed| **blamed);
        let hang = self.hang.iter().map(|it| Pointer { span: it.span, reason: Reason::Hang });
        chain!(edited, others, hang, innermost.iter().copied(), blamed, callers.iter().copied())
            .unique_by(|pointer| source.line_of(pointer.span))
            .collect()
    }
}
