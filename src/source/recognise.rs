//! The language of code that was pasted, and so has no file name.

use super::{Language, Node, Syntax};

/// By a construct that a whole program in that language is sure to have, so that code with a syntax
/// error is recognised too. Python needs none, and is what is left.
pub(crate) fn recognise(code: &str) -> Language {
    use Language::{C, Cpp, Java, JavaScript, Python, Rust};
    let shows = |language: Language, is_sign: fn(Node, &str) -> bool| {
        let tree = language.parse(code);
        tree.is_some_and(|tree| tree.root_node().descendants().any(|node| is_sign(node, code)))
    };
    // Short JavaScript is often valid Python. The comments and strings of Python can be anything.
    if !shows(Python, |node, _| node.has_error()) {
        return if shows(Python, uses_node) { JavaScript } else { Python };
    }
    if shows(Cpp, includes) {
        return if shows(Cpp, is_beyond_c) { Cpp } else { C };
    }
    let signs: [(_, fn(Node, &str) -> bool); 3] =
        [(Java, is_java), (Rust, is_rust), (JavaScript, uses_node)];
    signs
        .into_iter()
        .find(|&(language, sign)| shows(language, sign))
        .map_or(Python, |found| found.0)
}

fn field<'c>(node: Node, name: &str, code: &'c str) -> &'c str {
    node.field(name).and_then(|child| code.get(child.byte_range())).unwrap_or_default()
}

fn uses_node(node: Node, code: &str) -> bool {
    let function = field(node, "function", code);
    ["require", "console.log", "process.stdout.write"].contains(&function)
        || node.kind() == "lexical_declaration"
}

fn includes(node: Node, _: &str) -> bool {
    node.kind() == "system_lib_string"
}

fn is_beyond_c(node: Node, code: &str) -> bool {
    let header = field(node, "path", code);
    node.is(&["using_declaration", "qualified_identifier"])
        || header.starts_with('<') && (!header.ends_with(".h>") || header.contains("++"))
}

fn is_java(node: Node, code: &str) -> bool {
    node.kind() == "method_declaration"
        && field(node, "type", code) != "function"
        && node.child(0).is_some_and(|first| first.kind() == "modifiers")
        && !node.has_error()
        || node.kind() == "scoped_identifier" && field(node, "scope", code) == "java"
        || field(node, "object", code) == "System"
}

fn is_rust(node: Node, code: &str) -> bool {
    node.kind() == "function_item" && field(node, "name", code) == "main"
}
