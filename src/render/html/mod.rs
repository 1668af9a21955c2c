//! Pages that are one offline file each. No rule lives in their script: it only shows and hides
//! what was drawn here.

mod page;
mod replay;
mod report;
mod timeline;

pub(crate) use replay::trace_page;
pub(crate) use report::report_page;
