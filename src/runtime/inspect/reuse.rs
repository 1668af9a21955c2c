//! What keeps a program out of a reused process: code that reaches past the host's stand-ins for
//! the streams, outlives a run, or is random. Comments, strings and unused imports do not count.

use std::collections::HashMap;

use super::imports::{module_marker, python_imports, required_modules};
use super::java::declared_types;
use super::tree::{all, arguments, field_text, last_name, string, text};
use crate::source::{Language, Node, Source, Span, Syntax};

/// Modules, and members of modules.
#[rustfmt::skip]
const PYTHON: &[&str] = &[
    "threading.Timer", "_thread", "multiprocessing", "concurrent", "subprocess", "asyncio", "signal",
    "atexit", "ctypes", "mmap", "select", "fileinput", "builtins", "logging", "unittest",
    "random", "secrets", "uuid", "numpy.random", "io.FileIO",
    "os.readv", "os.writev", "os.lseek", "os.dup", "os.dup2", "os.close",
    "os.abort", "os.kill", "os.fork", "os.system", "os.popen", "os.execv", "os.urandom",
    "sys.settrace", "sys.setprofile", "sys.excepthook",
];
const PYTHON_ANYWHERE: &[&str] = &["daemon", "setDaemon", "__del__", "__builtins__"];

/// Classes, and methods of classes.
#[rustfmt::skip]
const JAVA: &[&str] = &[
    "Executors", "ForkJoinPool", "Timer", "CompletableFuture", "Runtime",
    "ProcessBuilder", "FileDescriptor", "Logger",
    "Random", "SecureRandom", "ThreadLocalRandom", "Math.random", "Collections.shuffle",
    "System.console", "System.inheritedChannel", "System.setProperty", "System.identityHashCode",
    "Locale.setDefault",
];

/// The modules that are known to be harmless.
const NODE_MODULES: &[&str] =
    &["fs", "readline", "process", "path", "os", "util", "assert", "events", "perf_hooks"];
const NODE_GLOBALS: &[&str] = &["setTimeout", "setInterval", "setImmediate", "crypto"];
#[rustfmt::skip]
const NODE_MEMBERS: &[&str] = &[
    "random", "readSync", "writeSync", "openSync", "fstatSync", "readFile", "writeFile",
    "writeFileSync", "appendFileSync", "createReadStream", "createWriteStream", "promises",
];

pub(crate) fn reuse_obstacle(source: &Source) -> Option<Span> {
    match source.language {
        Language::Python => python(source),
        Language::Java => java(source),
        Language::JavaScript => module_marker(source).or_else(|| javascript(source)),
        Language::C | Language::Cpp | Language::Rust | Language::Other => None,
    }
}

fn python(source: &Source) -> Option<Span> {
    let imports = python_imports(source);
    let bindings: HashMap<_, _> = imports.iter().map(|import| import.binding.clone()).collect();
    let starred: Vec<_> = imports.iter().filter_map(|i| i.path.strip_suffix(".*")).collect();
    let is_risky = |path: &str| {
        let holds = |rest: &str| rest.is_empty() || rest.starts_with('.');
        PYTHON.iter().any(|risky| path.strip_prefix(risky).is_some_and(holds))
    };
    let path_of = |node: Node| match field_text(source, node, "function") {
        "__import__" => string(source, *arguments(node).first()?),
        _ => bindings.get(text(source, node)).map(String::as_str),
    };
    let is_obstacle = |node: &Node| match (node.kind(), text(source, *node)) {
        ("attribute", _) => node.field("object").and_then(path_of).is_some_and(|module| {
            is_risky(&format!("{module}.{}", field_text(source, *node, "attribute")))
        }),
        ("call", _) => {
            let function = field_text(source, *node, "function");
            starred.iter().any(|module| is_risky(&format!("{module}.{function}")))
        }
        (_, name) => {
            let is_import = || imports.iter().any(|i| i.statement.span().contains(node.span()));
            PYTHON_ANYWHERE.contains(&name) || path_of(*node).is_some_and(is_risky) && !is_import()
        }
    };
    let imported =
        imports.iter().find(|import| import.path.strip_suffix(".*").is_some_and(is_risky));
    let used = || all(source, &["attribute", "call", "identifier"]).find(is_obstacle);
    let node = imported.map(|import| import.statement).or_else(used)?;
    Some(node.field("function").unwrap_or(node).span())
}

fn java(source: &Source) -> Option<Span> {
    let own_types = declared_types(source);
    let name = |node: Node| match node.field("object") {
        Some(object) => {
            let class = last_name(text(source, object));
            let member = node.field("name").or(node.field("field"))?;
            let span = Span::new(object.start_byte(), member.end_byte());
            let method = format!("{class}.{}", text(source, member));
            let is_risky = JAVA.contains(&class) || JAVA.contains(&method.as_str());
            (is_risky && !own_types.contains(&class)).then_some(span)
        }
        None => {
            let class = text(source, node);
            (JAVA.contains(&class) && !own_types.contains(&class)).then(|| node.span())
        }
    };
    all(source, &["type_identifier", "method_invocation", "field_access"]).find_map(name)
}

fn javascript(source: &Source) -> Option<Span> {
    let is_unknown = |name: &str| !NODE_MODULES.contains(&name.trim_start_matches("node:"));
    let module = required_modules(source).into_iter().find(|(_, name)| is_unknown(name));
    let is_obstacle = |node: &Node| match (node.kind(), text(source, *node)) {
        ("identifier", name) => NODE_GLOBALS.contains(&name),
        ("string_fragment", event) => ["beforeExit", "uncaughtException"].contains(&event),
        (_, name) => NODE_MEMBERS.contains(&name),
    };
    let kinds = &[
        "identifier",
        "property_identifier",
        "shorthand_property_identifier_pattern",
        "string_fragment",
    ];
    module.map(|(span, _)| span).or_else(|| all(source, kinds).find(is_obstacle).map(Syntax::span))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[rustfmt::skip]
    fn only_code_that_is_used_turns_reuse_off() {
        for (name, code, obstacle) in [
            ("a.py", "# the coordinate system\nimport random\nsignal = 'os.fork'", None),
            ("a.py", "import os, sys\nimport collections.abc\nos.path.exists('x')\nsys.stdin", None),
            ("a.py", "from os import system as s\ns('cls')", Some("s")),
            ("a.py", "import random as r\nr.choice(a)", Some("r.choice")),
            ("a.py", "from os import *\nprint(1); fork()", Some("fork")),
            ("a.py", "__import__('os').abort()", Some("__import__('os').abort")),
            ("a.java", "import java.util.Random; class Timer { Timer t; int hashCode() {} }", None),
            ("a.java", "class A { double x = Math.random(); }", Some("Math.random")),
            ("a.java", "class A { Object t = new Random(); }", Some("Random")),
            ("a.js", "// setTimeout\nconst random = require('node:fs'); async () => await 1", None),
            ("a.js", "const { writeSync } = require('fs')", Some("writeSync")),
            ("a.js", "require('./lib')", Some("'./lib'")),
            ("a.js", "for await (const a of b);", Some("await")),
        ] {
            let source = Source::read(name, code.as_bytes(), None).unwrap();
            assert_eq!(reuse_obstacle(&source).map(|span| source.text(span)), obstacle, "{code}");
        }
    }
}
