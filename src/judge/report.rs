//! What the judge found.

use std::collections::HashMap;
use std::fmt;

use super::locate::Located;
use super::{Cause, CompileError, Crash, Ending, FailureMap, Note, Picture, Scope, Symptom};
use crate::engine::{Mistake, SharedCase};
use crate::source::{Source, Span};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    Presentation,
    WrongAnswer,
    RuntimeError,
    CompileError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// The verdict that an ending brings whatever was printed.
    pub fn of_ending(ending: &Ending) -> Option<Self> {
        match ending {
            Ending::Finished => None,
            Ending::Crashed(_) => Some(Self::RuntimeError),
            Ending::TimedOut => Some(Self::TimeLimit),
            Ending::OutOfMemory => Some(Self::MemoryLimit),
            Ending::TooMuchOutput => Some(Self::OutputLimit),
        }
    }

    /// Whether the logic is at fault, and not just what surrounds the answer.
    pub fn is_failure(self) -> bool {
        self > Self::Presentation
    }

    pub fn meaning(self) -> Text {
        let (en, ko) = match self {
            Self::Accepted => ("Accepted", "통과"),
            Self::Presentation => (
                "A right answer, with other text around it",
                "답은 맞지만 다른 내용도 함께 출력합니다",
            ),
            Self::WrongAnswer => ("A wrong answer", "답이 틀립니다"),
            Self::RuntimeError => ("It crashes", "런타임 에러가 납니다"),
            Self::CompileError => ("It cannot be built", "컴파일 에러가 납니다"),
            Self::TimeLimit => ("It runs out of time", "시간 초과가 납니다"),
            Self::MemoryLimit => ("It runs out of memory", "메모리 초과가 납니다"),
            Self::OutputLimit => ("It prints too much", "출력 초과가 납니다"),
        };
        Text::new(en, ko)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "AC",
            Self::Presentation => "PE",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RTE",
            Self::CompileError => "CE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        })
    }
}

#[derive(Clone, Default)]
pub(crate) struct Report {
    /// What its spans point into.
    pub source: Option<Source>,
    pub located: Located,
    /// The inputs of the search, without those run to shrink and describe.
    pub cases_run: usize,
    /// One for each separate fault. None means accepted.
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    pub coverage: Option<Coverage>,
    /// The verdict on each of the suite's given inputs.
    pub given_verdicts: HashMap<String, Verdict>,
    /// Whether names and descriptions were looked for, so that their absence means something.
    pub is_explained: bool,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.findings.first().map_or(Verdict::Accepted, |finding| finding.verdict)
    }

    pub fn unbuilt(CompileError { log, lines, habits }: CompileError) -> Self {
        let notes = habits.into_iter().map(Note::Habit).collect();
        let finding = Finding { log, lines, ..Finding::new(Verdict::CompileError) };
        Self { findings: vec![finding], notes, ..Self::default() }
    }

    pub fn drop_hints(&mut self) {
        self.is_explained = false;
        self.findings.iter_mut().for_each(Finding::drop_hints);
    }
}

/// What a search went through.
#[derive(Clone)]
pub(crate) struct Coverage {
    pub covered: Vec<Text>,
    pub missed: Vec<Text>,
    /// The problem has no other inputs.
    pub is_every_input: bool,
    /// How many inputs the problem's small family has, if all of them were run.
    pub small_family: Option<usize>,
}

/// One fault, with the smallest input found that shows it.
#[derive(Clone)]
pub(crate) struct Finding {
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// What was taken for the answer, where the output holds more than that.
    pub read_as: Option<String>,
    /// The exception or signal of a crash.
    pub crash: Option<String>,
    /// The compiler's messages, or a crash's.
    pub log: String,
    /// The learner's lines that those point to.
    pub lines: Vec<Span>,
    /// Where an input came from that was not made by the judge.
    pub origin: Option<String>,
    pub case: Option<SharedCase>,
    pub named: Option<Named>,
    pub symptom: Option<Symptom>,
    /// A known mistake that gives this symptom, as many other faults do.
    pub guess: Option<Named>,
    pub scope: Option<Scope>,
    pub picture: Option<Picture>,
    pub map: Option<FailureMap>,
}

impl Finding {
    pub(super) fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            input: String::new(),
            expected: String::new(),
            actual: String::new(),
            read_as: None,
            crash: None,
            log: String::new(),
            lines: Vec::new(),
            origin: None,
            case: None,
            named: None,
            symptom: None,
            guess: None,
            scope: None,
            picture: None,
            map: None,
        }
    }

    pub(super) fn crashed(self, crash: &Crash) -> Self {
        // The signal with which a check stops a program would only puzzle.
        let kind = (crash.cause != Cause::UndefinedBehaviour).then(|| crash.kind.clone());
        Self { crash: kind, log: crash.message.clone(), lines: crash.lines.clone(), ..self }
    }

    pub(super) fn drop_hints(&mut self) {
        (self.named, self.symptom, self.guess) = (None, None, None);
        (self.scope, self.picture, self.map) = (None, None, None);
    }

    /// The known mistake that predicts the outputs, whether or not that says much.
    pub fn matched(&self) -> Option<&Named> {
        self.named.as_ref().or(self.guess.as_ref())
    }

    pub fn title(&self) -> Text {
        if let Some(named) = &self.named {
            return named.mistake.title.clone();
        } else if let Some(symptom) = self.symptom {
            return symptom.title();
        }
        let mut title = self.verdict.meaning();
        if let Some(kind) = &self.crash {
            title = text!("{title} ({kind})", "{title}({kind})", title = title);
        }
        match self
            .scope
            .as_ref()
            .filter(|scope| scope.is_sharp())
            .map(|scope| Text::all_of(&scope.when))
        {
            Some(fact) => {
                text!("{title} when {fact}", "{title} (상황: {fact})", title = title, fact = fact)
            }
            None => title,
        }
    }
}

/// A known mistake that predicts the program's outputs.
#[derive(Clone)]
pub(crate) struct Named {
    pub mistake: &'static Mistake,
    #[cfg(test)]
    pub flaw: crate::engine::Flaw,
    /// Which edge, which direction.
    pub detail: Option<Text>,
    /// The failures that it predicted exactly.
    pub evidence: usize,
    /// Other explanations that no input told apart from this one.
    pub lookalikes: Vec<Text>,
    /// One slip in the code that would bring this mistake and another of the report.
    pub common_cause: Option<Text>,
}
