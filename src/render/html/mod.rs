//! Pages that are one offline file each. No rule lives in their script: it only shows and hides
//! what was drawn here.

mod card;
mod debugger;
mod listing;
mod page;
mod player;
mod pointers;
mod replay;
mod report;
mod timeline;
mod viewport;

pub(crate) use debugger::debugger_page;
pub(crate) use replay::trace_page;
pub(crate) use report::report_page;
