//! What keeps a program out of a reused process: code that reaches past the host's stand-ins for
//! the streams, or outlives a run. Comments, strings and unused imports do not count.

use super::imports::{module_marker, required_modules};
use super::tree::{all, text};
use super::uses::{java_use, python_uses, word_use};
use crate::source::{Language, Node, Source, Span, Syntax};

/// Modules, and members of modules.
#[rustfmt::skip]
const PYTHON: &[&str] = &[
    "threading.Timer", "_thread", "multiprocessing", "concurrent", "subprocess", "asyncio", "signal",
    "atexit", "ctypes", "mmap", "select", "fileinput", "builtins", "logging", "unittest",
    "io.FileIO", "os.readv", "os.writev", "os.lseek", "os.dup", "os.dup2", "os.close",
    "os.abort", "os.kill", "os.fork", "os.system", "os.popen", "os.execv",
    "sys.settrace", "sys.setprofile", "sys.excepthook",
];
const PYTHON_ANYWHERE: &[&str] = &["daemon", "setDaemon", "__del__", "__builtins__"];

/// Classes, and methods of classes.
#[rustfmt::skip]
const JAVA: &[&str] = &[
    "Executors", "ForkJoinPool", "Timer", "CompletableFuture", "Runtime",
    "ProcessBuilder", "FileDescriptor", "Logger", "System.console", "System.inheritedChannel",
    "System.setProperty", "Locale.setDefault",
];

/// The modules that are known to be harmless.
const NODE_MODULES: &[&str] =
    &["fs", "readline", "process", "path", "os", "util", "assert", "events", "perf_hooks"];
const NODE_GLOBALS: &[&str] = &["setTimeout", "setInterval", "setImmediate"];
#[rustfmt::skip]
const NODE_MEMBERS: &[&str] = &[
    "readSync", "writeSync", "openSync", "fstatSync", "readFile", "writeFile",
    "writeFileSync", "appendFileSync", "createReadStream", "createWriteStream", "promises",
];

/// A fork server does not end what a run leaves behind.
const NATIVE: &[&str] = &["fork", "vfork", "daemon", "system", "popen"];

const PYTHON_CHANCE: &[&str] = &["random", "secrets", "uuid", "numpy.random", "os.urandom"];
#[rustfmt::skip]
const JAVA_CHANCE: &[&str] = &[
    "Random", "SecureRandom", "ThreadLocalRandom", "Math.random", "Collections.shuffle",
    "System.identityHashCode",
];

pub(crate) fn reuse_obstacle(source: &Source) -> Option<Span> {
    match source.language {
        Language::Python => python(source),
        Language::Java => java_use(source, JAVA),
        Language::JavaScript => module_marker(source).or_else(|| javascript(source)),
        Language::C | Language::Cpp => word_use(source, NATIVE),
        Language::Rust | Language::Other => None,
    }
}

/// Whether two runs on one input may differ.
pub(crate) fn uses_chance(source: &Source) -> bool {
    match source.language {
        Language::Python => !python_uses(source, PYTHON_CHANCE).is_empty(),
        Language::Java => java_use(source, JAVA_CHANCE).is_some(),
        Language::JavaScript => word_use(source, &["random", "crypto"]).is_some(),
        // Memory without a value is chance too, and does not show in the source.
        Language::C | Language::Cpp | Language::Rust | Language::Other => true,
    }
}

fn python(source: &Source) -> Option<Span> {
    let used = python_uses(source, PYTHON).into_iter().find(|&node| !is_never_called(source, node));
    used.map(Syntax::span).or_else(|| word_use(source, PYTHON_ANYWHERE))
}

/// It is in the body of a plain top-level function whose name stands nowhere else, as a helper for
/// making tests often is. The judge itself calls `solution`.
fn is_never_called(source: &Source, node: Node) -> bool {
    let is_top_level = |outer: &Node| outer.parent().is_some_and(|it| it.kind() == "module");
    let function =
        node.ancestors().find(is_top_level).filter(|it| it.kind() == "function_definition");
    function.and_then(|it| it.field("name").zip(it.field("body"))).is_some_and(|(name, body)| {
        let name = text(source, name);
        body.span().contains(node.span())
            && name != "solution"
            && source.code().matches(name).count() == 1
    })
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
            ("a.py", "import signal as s\ns.alarm(1)", Some("s.alarm")),
            ("a.py", "import os\ndef unused(): os.fork()", None),
            ("a.py", "import os\ndef used(): os.fork()\nused()", Some("os.fork")),
            ("a.py", "import os\ndef solution(): os.fork()", Some("os.fork")),
            ("a.py", "from os import *\nprint(1); fork()", Some("fork")),
            ("a.py", "__import__('os').abort()", Some("__import__('os').abort")),
            ("a.java", "import java.util.Random; class Timer { Timer t; int hashCode() {} }", None),
            ("a.java", "class A { Object c = System.console(); }", Some("System.console")),
            ("a.java", "class A { Object t = new Timer(); }", Some("Timer")),
            ("a.js", "// setTimeout\nconst random = require('node:fs'); async () => await 1", None),
            ("a.js", "const { writeSync } = require('fs')", Some("writeSync")),
            ("a.js", "require('./lib')", Some("'./lib'")),
            ("a.js", "for await (const a of b);", Some("await")),
        ] {
            let source = Source::read(name, code.as_bytes(), None).unwrap();
            assert_eq!(reuse_obstacle(&source).map(|span| source.text(span)), obstacle, "{code}");
        }
    }

    #[test]
    fn random_numbers_count_only_where_they_are_drawn() {
        for (name, code, expected) in [
            ("a.py", "import random", false),
            ("a.py", "import random as r\nr.choice(a)", true),
            ("a.java", "class A { double x = Math.random(); }", true),
            ("a.js", "Math.random()", true),
        ] {
            let source = Source::read(name, code.as_bytes(), None).unwrap();
            assert_eq!((uses_chance(&source), reuse_obstacle(&source)), (expected, None), "{code}");
        }
    }
}
