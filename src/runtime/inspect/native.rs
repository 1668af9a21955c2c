//! Questions about C and C++.

use super::tree::{all, field_text, last_name, text};
use crate::judge::{Crash, Form, Habit, Unportable};
use crate::source::{Language, Node, Source, Syntax};

const WINDOWS_HEADERS: [&str; 4] = ["windows.h", "conio.h", "stdafx.h", "pch.h"];

pub(crate) fn defines_main(source: &Source) -> bool {
    all(source, &["identifier"]).any(|name| text(source, name) == "main")
}

/// Whether `bits/stdc++.h` comes first, which is where a compiler can use a precompiled header.
pub(crate) fn begins_with_everything(source: &Source) -> bool {
    let first = source.root().and_then(|root| root.parts().first().copied());
    source.language == Language::Cpp
        && first.is_some_and(|node| field_text(source, node, "path") == "<bits/stdc++.h>")
}

/// What builds on Windows and not at a judge. Code under an `#if` may be left out there.
pub(crate) fn unportable(source: &Source) -> Option<Habit> {
    if ![Language::C, Language::Cpp].contains(&source.language) {
        return None;
    }
    let definitions = &["preproc_def", "preproc_function_def", "function_declarator"];
    let is_own_scanf = all(source, definitions)
        .filter_map(|definition| definition.field("name").or(definition.field("declarator")))
        .any(|name| text(source, name) == "scanf_s");
    all(source, &["preproc_include", "call_expression"]).find_map(|node| {
        let path = field_text(source, node, "path");
        let header = path.trim_matches(['<', '>', '"']).to_lowercase();
        let found = match WINDOWS_HEADERS.into_iter().find(|known| *known == header) {
            Some(header) => Unportable::Header(header),
            None if field_text(source, node, "function") == "scanf_s" && !is_own_scanf => {
                Unportable::ScanfS
            }
            None => return None,
        };
        let line = source.whole_line(node.span());
        let is_conditional = node.ancestors().any(|outer| outer.kind().starts_with("preproc_if"));
        (!is_conditional).then(|| Habit::Form(Form::NotPortable(found), vec![line]))
    })
}

/// Whether a check stopped the program for a fault that no lucky run excuses: it used memory
/// outside an array, or left a function without its value.
pub(crate) fn is_real_fault(source: &Source, crash: &Crash) -> bool {
    let is_arithmetic = crash.message.contains("overflow:");
    !is_arithmetic && !may_be_harmless_address(source, crash)
}

/// Whether a check of an index may have stopped at something like `&v[n]`, which touches no memory.
/// Where the line is not known, any line may be it.
pub(crate) fn may_be_harmless_address(source: &Source, crash: &Crash) -> bool {
    let is_about_index = crash.lines.is_empty()
        || ["out of bounds", "Assertion"].iter().any(|sign| crash.message.contains(sign));
    let is_on_line = |node: Node| {
        crash.lines.first().is_none_or(|&line| source.line_of(line) == source.line_of(node.span()))
    };
    is_about_index
        && all(source, &["subscript_expression"])
            .any(|element| is_on_line(element) && is_only_addressed(source, element))
}

fn is_only_addressed(source: &Source, element: Node) -> bool {
    let mut outer = element.ancestors().filter(|node| node.kind() != "parenthesized_expression");
    let Some(parent) = outer.next() else { return false };
    let callee = |list: Node| list.parent().map_or("", |call| field_text(source, call, "function"));
    match parent.kind() {
        // What is given to `scanf` is written to.
        "pointer_expression" => {
            field_text(source, parent, "operator") == "&"
                && !outer.next().is_some_and(|list| callee(list).contains("scanf"))
        }
        "init_declarator" => {
            parent.field("declarator").is_some_and(|name| name.kind() == "reference_declarator")
        }
        // The row after the last, as the end of a range.
        "argument_list" => ["fill", "copy"].contains(&last_name(callee(parent))),
        _ => false,
    }
}
