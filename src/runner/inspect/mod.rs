//! What the runner reads from a program's syntax tree. Nothing here touches a file or a process.

mod files;
mod imports;
mod java;
mod native;
mod reuse;
mod tree;

pub(super) use files::{FileHelp, Files, redirections};
pub(super) use imports::{module_marker, python_imports, required_modules};
pub(super) use java::JavaFile;
pub(super) use native::{defines_main, is_real_fault, may_be_harmless_address, unportable};
pub(super) use reuse::reuse_obstacle;
pub(super) use tree::{encoding_declarations, may_number_cases};
