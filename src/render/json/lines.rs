//! A report's lines and paths.

use serde::Serialize;
use serde_json::Value;

use super::trace::duet::position;
use crate::grid::Pos;
use crate::judge::locate::{Claim, Pointer};
use crate::judge::{Finding, Report};

#[derive(Serialize)]
pub(super) struct LineObject {
    line: usize,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct PathObject {
    expected: Vec<Value>,
    actual: Vec<Value>,
}

pub(super) fn lines(report: &Report) -> Vec<LineObject> {
    let line = |&Pointer { span, claim }: &Pointer| {
        let kind = match claim {
            Claim::Fault => "fault",
            Claim::Fixes => "fixes",
            Claim::Crash => "crash",
            Claim::Compile => "compile",
            Claim::Diverges => "diverges",
        };
        let location = report.source.as_ref()?.locate(span);
        Some(LineObject { line: location.line, kind, cell: location.cell })
    };
    report.located.pointers.iter().filter_map(line).collect()
}

pub(super) fn path(finding: &Finding, report: &Report) -> Option<PathObject> {
    let path = report.located.for_input(&finding.input)?.path.as_ref()?;
    let position = |&pos: &Pos| position(path.axes, pos);
    let [expected, actual] =
        [&path.expected, &path.actual].map(|cells| cells.iter().map(position).collect());
    Some(PathObject { expected, actual })
}
