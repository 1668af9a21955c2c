//! A bar on stderr, if that is a terminal and the work takes more than a moment.

use std::io::IsTerminal;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use itertools::Itertools;

use crate::judge::{Report, Verdict};
use crate::processes::Progress;
use crate::render::wording;
use crate::text::{Lang, Text, printable, printable_line, text};

const TICKS: &str = "|/-\\ ";
const PREVIEW_LINES: usize = 14;
const LOOKING_CLOSER: Text = Text::new("Looking closer", "자세히 보는 중");
const MOMENT: Duration = Duration::from_millis(500);

pub(super) struct Bar {
    bar: ProgressBar,
    name: String,
    lang: Lang,
}

impl Bar {
    pub fn new(name: &str, lang: Lang) -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {msg} [{bar:24}] {pos}/{len} {prefix:30!}");
        let style = style
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("=> ")
            .tick_chars(TICKS);
        let bar =
            ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden()).with_style(style);
        let bar = bar
            .with_prefix(printable_line(name))
            .with_message(Text::new("Building", "빌드 중").get(lang).to_owned());
        let waiting = bar.downgrade();
        std::thread::spawn(move || {
            std::thread::sleep(MOMENT);
            if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(120));
            }
        });
        Self { bar, name: printable_line(name), lang }
    }

    /// Keeps the verdict and the counterexample on the screen while the line is looked for.
    pub fn preview(&self, file: &str, report: &Report) {
        let Some(finding) = report.findings.first() else { return };
        let headline = wording::headline(file, report);
        let searching = Text::new("Looking for the line", "틀린 줄을 찾는 중");
        self.show(report.verdict(), &headline, &finding.input, &searching);
    }

    fn show(&self, verdict: Verdict, headline: &Text, input: &str, doing: &Text) {
        let input = printable(input).lines().take(PREVIEW_LINES).join("\n");
        self.bar.set_style(
            ProgressStyle::with_template("{prefix}\n{spinner} {msg}")
                .unwrap_or_else(|_| ProgressStyle::default_bar())
                .tick_chars(TICKS),
        );
        self.bar.set_prefix(format!("{verdict}  {}\n\n{input}\n", headline.get(self.lang)));
        self.bar.set_message(doing.get(self.lang).to_owned());
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        self.bar.force_draw();
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

impl Progress for Bar {
    fn is_watched(&self) -> bool {
        std::io::stderr().is_terminal()
    }

    fn found(&self, verdict: Verdict, input: &str) {
        let name = &self.name;
        let headline = text!("{name} fails on this input", "{name}: 이 입력에서 틀립니다");
        self.show(verdict, &headline, input, &LOOKING_CLOSER);
    }

    fn expect(&self, runs: usize) {
        self.bar.set_message(Text::new("Checking", "채점 중").get(self.lang).to_owned());
        self.bar.set_length(runs as u64);
        self.bar.set_position(0);
    }

    fn advance(&self, runs: usize) {
        self.bar.inc(runs as u64);
        // Shrinking and describing make runs that could not be counted beforehand.
        if self.bar.length().is_some_and(|length| self.bar.position() > length) {
            self.bar.set_message(LOOKING_CLOSER.get(self.lang).to_owned());
            self.bar.set_length(self.bar.position());
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.clear();
    }
}
