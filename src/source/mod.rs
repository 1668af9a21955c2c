//! A learner's text: its language, its cells, its syntax tree, and where each line is in the real
//! file. Knows no file system.

mod document;
mod language;
mod markdown;
mod notebook;
mod span;
mod syntax;

pub(crate) use document::{Source, Unusable};
pub(crate) use language::Language;
pub(crate) use span::{Edit, Location, Span, Wrapper};
pub(crate) use syntax::{Node, Syntax};
