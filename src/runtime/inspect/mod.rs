//! What a runtime reads from a program's syntax tree. Nothing here touches a file or a process.

#[cfg(feature = "cli")]
mod effects;
mod file_use;
mod files;
mod imports;
#[cfg(feature = "cli")]
mod input;
mod java;
#[cfg(feature = "cli")]
mod native;
mod reuse;
mod tree;
mod uses;

#[cfg(feature = "cli")]
pub(crate) use effects::{Reach, side_effect};
pub(crate) use file_use::{reading_habit, writing_habit};
pub(crate) use files::{FileHelp, Files, INPUT_FILE, OUTPUT_FILE, redirections};
pub(crate) use imports::{included_headers, module_marker, python_imports, required_modules};
#[cfg(feature = "cli")]
pub(crate) use input::{has_solution, reads_input};
pub(crate) use java::JavaFile;
#[cfg(feature = "cli")]
pub(crate) use native::{
    begins_with_everything, defines_main, is_real_fault, may_be_harmless_address, unportable,
};
pub(crate) use reuse::{reuse_obstacle, uses_chance};
pub(crate) use tree::{encoding_declarations, may_number_cases, string_contents};
