//! One version of a program with its builds, each made when it is first needed.

use std::rc::Rc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::batch::{Batch, Seen};
use super::lane::Feed;
use super::languages::{Built, Plain, Start, Style};
use super::launch::broken;
use super::session::{Needs, Session};
use super::worker::Hosted;
use crate::judge::{BuildError, Crash, Halt, Isolation, Limit, Outcome, WhySlow};
use crate::runtime::inspect::{FileHelp, Files, reuse_obstacle};
use crate::runtime::limits::{Limits, stderr_end};
use crate::runtime::pacing::Pacing;
use crate::runtime::{crash, inspect};
use crate::source::{Language, Source};

pub(super) struct Version<'a> {
    pub session: Rc<Session<'a>>,
    pub source: Source,
    pub style: Style,
    pub files: Files,
    pub needs: Needs,
    pub built: Built,
    pub seen: Seen,
    pub pacing: Pacing,
    /// Once it has been asked for: the build with sanitizers, if there can be one.
    sanitized: Option<Option<Start>>,
}

impl<'a> Version<'a> {
    pub fn new(
        session: Rc<Session<'a>>,
        source: &Source,
        style: Style,
    ) -> Result<Self, BuildError> {
        let files = Files::of(source);
        let own_needs = || Needs {
            // Without confinement, no run can be trusted to write where its source says.
            files: FileHelp { reads: false, writes: files.may_write && !session.is_confined },
            is_untried: true,
            why_slow: match source.language {
                Language::Other => Some(WhySlow::Command),
                _ if !session.settings.may_reuse => Some(WhySlow::Asked),
                _ => reuse_obstacle(source).map(WhySlow::Uses),
            },
            is_plain: style == Style::Plain,
            is_alone: false,
            hides_paths: false,
        };
        let inherited = session.original.get().filter(|_| style == Style::Experiment);
        Self::with_needs(Rc::clone(&session), source, style, inherited.unwrap_or_else(own_needs))
    }

    pub fn with_needs(
        session: Rc<Session<'a>>,
        source: &Source,
        style: Style,
        needs: Needs,
    ) -> Result<Self, BuildError> {
        Ok(Self {
            built: session.build(source, style, needs)?,
            pacing: Pacing::new(session.settings.limits),
            session,
            source: source.clone(),
            style,
            files: Files::of(source),
            needs,
            seen: Seen::default(),
            sanitized: None,
        })
    }

    /// Whether its ordinary runs differ from plain ones.
    pub fn is_helped(&self) -> bool {
        self.style == Style::Checked
            && !self.needs.is_plain
            && !matches!(self.built.plain, Plain::Same)
    }

    pub fn why_slow(&self) -> Option<WhySlow> {
        self.why_not_reused().filter(|_| !self.built.starts_quickly)
    }

    pub fn why_not_reused(&self) -> Option<WhySlow> {
        let found = [
            self.needs.why_slow,
            self.seen.answers_in_file().then_some(WhySlow::WritesFile),
            self.seen.host_keeps_dying().then_some(WhySlow::HostDied),
        ];
        found.into_iter().flatten().next()
    }

    pub fn is_reused(&self) -> bool {
        self.built.start.hosted.is_some() && self.why_not_reused().is_none()
    }

    pub fn feed<'i>(&self, input: &'i str, control: &'i str) -> Feed<'i> {
        let file = self.needs.files.reads.then_some(input);
        Feed { stdin: input, file, control, arguments: &[] }
    }

    /// The outcomes in order, ending early with the first that is a runaway.
    pub fn run(
        &mut self,
        feeds: &[Feed],
        isolation: Isolation,
        limit: Limit,
    ) -> Result<Vec<Outcome>, Halt> {
        let full = self.session.settings.limits.cpu;
        // An experiment ends by its own count of steps, and its probes take time.
        let least = if self.style == Style::Experiment { full / 2 } else { Duration::ZERO };
        self.run_for_at_least(feeds, isolation, limit, least)
    }

    /// With `least` as the lowest limit on CPU time.
    pub fn run_for_at_least(
        &mut self,
        feeds: &[Feed],
        isolation: Isolation,
        limit: Limit,
        least: Duration,
    ) -> Result<Vec<Outcome>, Halt> {
        let start = self.start(isolation)?;
        let limits = |is_reused| {
            let limits = self.pacing.limits(limit, is_reused);
            self.allowing_overhead(if limits.cpu < least { limits.with_cpu(least) } else { limits })
        };
        let hosted =
            start.hosted.as_ref().filter(|_| isolation == Isolation::Shared && self.is_reused());
        let batch = Batch {
            reused: hosted.map(|hosted| (hosted, limits(true))),
            ..self.batch(&start, limits(false), limit)
        };
        let began = Instant::now();
        let runs = batch.run(&mut self.session.pool.borrow_mut(), feeds)?;
        self.pacing.learn(limit, hosted.is_some(), &runs, began.elapsed());
        Ok(runs.into_iter().map(|timed| timed.outcome).collect_vec())
    }

    /// Repeats a crash in a reused process, which can see how much of the input is taken.
    pub fn lines_read(&mut self, feed: Feed, crashed: &Outcome) -> Result<Option<usize>, Halt> {
        let start = self.start(Isolation::Shared)?;
        let Some(hosted) = start.hosted.as_ref().filter(|_| self.is_reused()) else {
            return Ok(None);
        };
        let measuring = Hosted { flags: hosted.flags.clone() + "m", ..hosted.clone() };
        let limits = self.allowing_overhead(self.session.settings.limits);
        let batch = Batch {
            reused: Some((&measuring, limits)),
            ..self.batch(&start, limits, Limit::Short)
        };
        let again = batch.run(&mut self.session.pool.borrow_mut(), &[feed])?.pop();
        let is_same = |again: &Outcome| again.ending == crashed.ending;
        Ok(again.map(|timed| timed.outcome).filter(is_same).and_then(|again| again.lines_read))
    }

    /// The error that a build with sanitizers tells of, if there can be such a build.
    pub fn sanitizer_error(&mut self, feed: Feed) -> Result<Option<Crash>, Halt> {
        if self.sanitized.is_none() && self.built.has_sanitizers {
            self.sanitized = Some(self.rebuild(Style::Sanitized)?);
        }
        let Some(Some(start)) = &self.sanitized else { return Ok(None) };
        let error = self.error_in(start, feed)?;
        Ok(error.filter(|error| !inspect::may_be_harmless_address(&self.source, error)))
    }

    /// The error that a run tells of on stderr, whether or not it survives.
    pub fn error_in(&self, start: &Start, feed: Feed) -> Result<Option<Crash>, Halt> {
        let limits = Limits { memory: Limits::generous().memory, ..self.session.settings.limits };
        let mut pool = self.session.pool.borrow_mut();
        let run = pool.first_lane().run_fresh(&start.fresh, feed, limits, &|| false);
        Ok(crash::told(&run.map_err(broken)?.stderr, &self.built.listing))
    }

    fn start(&mut self, isolation: Isolation) -> Result<Start, Halt> {
        if isolation != Isolation::Plain && !self.needs.is_plain {
            return Ok(self.built.start.clone());
        }
        if matches!(self.built.plain, Plain::Unbuilt) {
            self.built.plain = self.rebuild(Style::Plain)?.map_or(Plain::Same, Plain::built);
        }
        Ok(match &self.built.plain {
            Plain::Built(start) => Start::clone(start),
            Plain::Same | Plain::Unbuilt => self.built.start.clone(),
        })
    }

    /// `None` if the toolchain cannot build in that style.
    fn rebuild(&self, style: Style) -> Result<Option<Start>, Halt> {
        match self.session.build(&self.source, style, self.needs) {
            Err(BuildError::Halt(halt)) => Err(halt),
            other => Ok(other.ok().map(|built| built.start)),
        }
    }

    fn batch<'b>(&'b self, start: &'b Start, limits: Limits, limit: Limit) -> Batch<'b> {
        Batch {
            fresh: (&start.fresh, limits),
            reused: None,
            listing: &self.built.listing,
            reads_unseen: self.needs.files.reads || self.files.names_stdin,
            stderr_end: (self.style != Style::Experiment).then(|| stderr_end(limit)),
            seen: &self.seen,
            progress: self.session.progress,
        }
    }

    fn allowing_overhead(&self, limits: Limits) -> Limits {
        Limits { memory: limits.memory + self.built.memory_overhead, ..limits }
    }
}
