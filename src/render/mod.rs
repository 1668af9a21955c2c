//! Scenes and reports as text, JSON, SVG and HTML. Nothing here knows any one problem.

pub(crate) mod json;
mod legend;
pub(crate) mod terminal;
