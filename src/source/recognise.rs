//! The language of code that was pasted, and so has no file name.

use super::{Language, Node, Syntax};

type Sign = fn(Node, &str) -> bool;

/// By a construct that a whole program in that language is sure to have, so that code with a syntax
/// error is recognised too. Python needs none, and is what is left.
pub(crate) fn recognise(code: &str) -> Language {
    use Language::{C, Cpp, Java, JavaScript, Python, Rust};
    let shows = |language: Language, is_sign: Sign| {
        let tree = language.parse(code);
        tree.is_some_and(|tree| tree.root_node().descendants().any(|node| is_sign(node, code)))
    };
    // Short JavaScript is often valid Python. The comments and strings of Python can be anything.
    if !shows(Python, |node, _| node.has_error()) {
        return if shows(Python, uses_node) { JavaScript } else { Python };
    }
    // To C's grammar, C++ and Rust show enough of themselves.
    if shows(C, includes) {
        return if shows(C, is_beyond_c) { Cpp } else { C };
    }
    let signs: [(_, _, Sign); 3] =
        [(Java, Java, is_java), (Rust, C, is_rust), (JavaScript, JavaScript, uses_node)];
    let found = signs.into_iter().find(|&(_, grammar, sign)| shows(grammar, sign));
    found.map_or(Python, |(language, ..)| language)
}

fn field<'c>(node: Node, name: &str, code: &'c str) -> &'c str {
    node.field(name).and_then(|child| code.get(child.byte_range())).unwrap_or_default()
}

fn uses_node(node: Node, code: &str) -> bool {
    let function = field(node, "function", code);
    ["require", "console.log", "process.stdout.write"].contains(&function)
        || node.is(&["lexical_declaration", "function_declaration"])
}

fn includes(node: Node, _: &str) -> bool {
    node.kind() == "system_lib_string"
}

fn is_beyond_c(node: Node, code: &str) -> bool {
    let header = field(node, "path", code);
    field(node, "type", code) == "using"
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
    node.kind() == "function_definition" && field(node, "type", code) == "fn"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_program_is_recognised() {
        let files =
            glob::glob(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/**/*.*")).unwrap();
        let (mut count, mut missed) = (0, Vec::new());
        // Those hold C without an #include, which nobody pastes.
        let is_golfed = |part: &std::ffi::OsStr| part == "styles" || part == "unusual";
        for path in files.map(Result::unwrap).filter(|path| !path.iter().any(is_golfed)) {
            let Some(language) = Language::named(path.extension().unwrap().to_str().unwrap())
            else {
                continue;
            };
            count += 1;
            let found = recognise(&crate::text::decode(&std::fs::read(&path).unwrap()));
            // Some C++ is C, and the page says the same of both.
            if found != language && (found, language) != (Language::C, Language::Cpp) {
                missed.push((path, found));
            }
        }
        assert!(count > 150 && missed.is_empty(), "{missed:?}");
    }

    #[test]
    fn so_is_code_with_a_syntax_error() {
        assert_eq!(recognise("# include the start\nprint(input()\n"), Language::Python);
        assert_eq!(recognise("const n = (1;\nconsole.log(n);"), Language::JavaScript);
        assert_eq!(recognise("import java.util.*;\nclass A { void f( }"), Language::Java);
    }
}
