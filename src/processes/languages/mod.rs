//! Building a learner's file with their own toolchain, from a copy with a safe name.

mod command;
mod compiler;
mod java;
mod javascript;
mod native;
mod precompiled;
mod python;
mod rust;
mod search;
mod toolchain;

pub(super) use toolchain::{Built, Order, Plain, Start, Style, Toolchain};

use super::workspace::Workspace;
use crate::judge::BuildError;
use crate::source::Language;

pub(super) fn find(
    language: Language,
    workspace: &Workspace,
) -> Result<Box<dyn Toolchain>, BuildError> {
    Ok(match language {
        Language::Python => Box::new(python::Python::find(workspace)?),
        Language::Java => Box::new(java::Java::find(workspace)?),
        Language::C | Language::Cpp => Box::new(native::Native::find(language, workspace)?),
        Language::JavaScript => Box::new(javascript::Node::find(workspace)?),
        Language::Rust => Box::new(rust::Rust::find(workspace)?),
        Language::Other => Box::new(command::Command),
    })
}

pub(super) fn find_pypy(workspace: &Workspace) -> Result<Box<dyn Toolchain>, BuildError> {
    Ok(Box::new(python::Python::find_pypy(workspace)?))
}
