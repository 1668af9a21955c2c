//! What the five grammars call the same things. No name means something else in another of them.

use crate::source::{Node, Source, Syntax};

pub(crate) const FUNCTIONS: &[&str] = &[
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "method_definition",
    "arrow_function",
    "lambda",
    "lambda_expression",
];
pub(crate) const CLASS_BODIES: &[&str] =
    &["class_body", "enum_body_declarations", "field_declaration_list"];
pub(crate) const BLOCKS: &[&str] =
    &["module", "program", "block", "compound_statement", "statement_block", "constructor_body"];
pub(crate) const CASES: &[&str] =
    &["case_statement", "switch_block_statement_group", "switch_case", "switch_default"];
pub(crate) const LOOPS: &[&str] = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "for_in_statement",
];
pub(crate) const BRANCHES: &[&str] = &["if_statement", "elif_clause"];
pub(crate) const NUMBERS: &[&str] =
    &["integer", "decimal_integer_literal", "number_literal", "number"];
pub(crate) const TEXTS: &[&str] =
    &["string", "string_literal", "character_literal", "char_literal"];
pub(crate) const TRUTHS: &[&str] = &["true", "false"];
pub(crate) const NEGATIONS: &[&str] = &["unary_operator", "unary_expression"];
pub(crate) const BINARY: &[&str] =
    &["binary_operator", "boolean_operator", "comparison_operator", "binary_expression"];
pub(crate) const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "augmented_assignment",
    "assignment_expression",
    "augmented_assignment_expression",
];
pub(crate) const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub(crate) const ARGUMENTS: &[&str] = &["argument_list", "arguments"];
pub(crate) const SUBSCRIPTS: &[&str] = &["subscript", "subscript_expression", "array_access"];
pub(crate) const MEMBERS: &[&str] =
    &["attribute", "field_access", "field_expression", "member_expression"];
pub(crate) const SEQUENCES: &[&str] =
    &["list", "tuple", "expression_list", "array", "array_initializer", "initializer_list"];
pub(crate) const PATTERNS: &[&str] =
    &["pattern_list", "tuple_pattern", "list_pattern", "array_pattern"];
pub(crate) const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
pub(crate) const ORDERS: &[&str] = &["<", "<=", ">", ">="];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Simple,
    Declaration,
    Jump,
    Branch,
    Loop,
    Other,
}

/// What a statement does. `None` for any other node, and where nothing can be put beside it.
pub(crate) fn role(node: Node) -> Option<Role> {
    let role = match node.kind() {
        "expression_statement" | "delete_statement" | "pass_statement" => Role::Simple,
        "declaration"
        | "local_variable_declaration"
        | "lexical_declaration"
        | "variable_declaration" => Role::Declaration,
        "return_statement" | "break_statement" | "continue_statement" | "goto_statement" => {
            Role::Jump
        }
        "if_statement" | "switch_statement" | "switch_expression" | "match_statement" => {
            Role::Branch
        }
        "try_statement" | "with_statement" | "labeled_statement" | "throw_statement"
        | "raise_statement" | "assert_statement" => Role::Other,
        kind if LOOPS.contains(&kind) => Role::Loop,
        _ => return None,
    };
    let is_placed = is_in_block(node)
        || node.parent()?.kind() == "else_clause"
        || ["body", "consequence", "alternative"].contains(&node.field_name())
            && node.parent()?.kind() != "labeled_statement";
    // A macro that stands for a loop's head parses as a broken statement, and its body as the next.
    let is_broken = |node: Node| node.has_error() && node.is(&["expression_statement", "ERROR"]);
    let is_sound = !is_broken(node) && !node.prev_named_sibling().is_some_and(is_broken);
    (is_placed && is_sound).then_some(role)
}

/// Whether a statement has room for others beside it, without new braces.
pub(crate) fn is_in_block(node: Node) -> bool {
    node.parent().is_some_and(|parent| parent.is(BLOCKS) || parent.is(CASES))
}

pub(crate) fn function_of(node: Node) -> Option<Node> {
    node.ancestors().find(|outer| outer.is(FUNCTIONS))
}

pub(crate) fn name_of(function: Node) -> Option<Node> {
    let declared = || function.field("declarator")?.field("declarator");
    function.field("name").or_else(declared).or_else(|| function.parent()?.field("name"))
}

/// The innermost loop around a node, within its function.
pub(crate) fn loop_of(node: Node) -> Option<Node> {
    node.ancestors().take_while(|outer| !outer.is(FUNCTIONS)).find(|outer| outer.is(LOOPS))
}

/// The first operator of an expression or an assignment.
pub(crate) fn operator(node: Node) -> Option<Node> {
    node.children(&mut node.walk()).find(|child| !child.is_named())
}

/// What is indexed or has the member, and the index or the member's name.
pub(crate) fn access(node: Node) -> Option<(Node, Node)> {
    let parts = Some(node).filter(|node| node.is(SUBSCRIPTS) || node.is(MEMBERS))?.parts();
    let last = *parts.last()?;
    let key = if last.kind() == "subscript_argument_list" { *last.parts().first()? } else { last };
    Some((*parts.first()?, key))
}

/// The expression itself, without any brackets round it.
pub(crate) fn bare(mut node: Node) -> Node {
    while node.is(&["parenthesized_expression", "condition_clause"])
        && let [inner] = node.parts()[..]
    {
        node = inner;
    }
    node
}

/// A call's receiver, its function's name, and its arguments.
pub(crate) fn call(node: Node) -> Option<(Option<Node>, Node, Vec<Node>)> {
    let arguments = Some(node).filter(|node| node.is(CALLS))?.field("arguments")?.parts();
    let Some(function) = node.field("function") else {
        return Some((node.field("object"), node.field("name")?, arguments));
    };
    Some(match access(function).filter(|_| function.is(MEMBERS)) {
        Some((receiver, name)) => (Some(receiver), name, arguments),
        None => (None, function, arguments),
    })
}

/// Whether an expression is stored into, or has its address taken.
pub(crate) fn is_stored(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_left = || node.field_name() == "left";
    match parent.kind() {
        "update_expression" | "delete_statement" | "as_pattern_target" => true,
        "pointer_expression" => operator(parent).is_some_and(|sign| sign.kind() == "&"),
        "for_statement" | "for_in_statement" | "for_in_clause" => is_left(),
        "parenthesized_expression" | "list_splat_pattern" | "expression_list" => is_stored(parent),
        _ if parent.is(MEMBERS) => is_stored(parent),
        _ => parent.is(PATTERNS) || parent.is(ASSIGNMENTS) && is_left(),
    }
}

/// The left and the right side of a plain assignment, or of a declaration with a value.
pub(crate) fn binding(node: Node) -> Option<(Node, Node)> {
    let (left, right) = match node.kind() {
        "variable_declarator" => ("name", "value"),
        "init_declarator" => ("declarator", "value"),
        "assignment" => ("left", "right"),
        "assignment_expression" if operator(node)?.kind() == "=" => ("left", "right"),
        _ => return None,
    };
    node.field(left).zip(node.field(right))
}

/// A body's statements, with or without braces.
pub(crate) fn statements_of(body: Node) -> Vec<Node> {
    match body.kind() {
        "else_clause" => body.parts().into_iter().flat_map(statements_of).collect(),
        _ if body.is(BLOCKS) => body.parts(),
        _ => vec![body],
    }
}

/// Whether no statement after this one can be reached, which Java refuses.
pub(crate) fn always_jumps(node: Node) -> bool {
    let ends_so = |field| {
        node.field(field)
            .is_some_and(|body| statements_of(body).last().copied().is_some_and(always_jumps))
    };
    node.is(&["return_statement", "break_statement", "continue_statement", "throw_statement"])
        || node.kind() == "if_statement" && ends_so("consequence") && ends_so("alternative")
        || node.is(LOOPS)
            && node.field("condition").is_some_and(|test| bare(test).is(TRUTHS))
            && !node.descendants().any(|inner| inner.kind() == "break_statement")
}

pub(crate) fn next_statement(node: Node) -> Option<Node> {
    let mut later = std::iter::successors(node.next_named_sibling(), Node::next_named_sibling);
    later.find(|next| !next.is_extra()).filter(|&next| role(next).is_some())
}

/// Whether a node is a call that prints, or a statement that writes to `cout`.
pub(crate) fn is_print(source: &Source, node: Node) -> bool {
    const PRINTS: [&str; 8] =
        ["print", "pprint", "putchar", "println", "printf", "puts", "write", "log"];
    let is_stream = node.kind() == "expression_statement"
        && source.text(node.span()).trim_start_matches("std::").starts_with("cout");
    is_stream || call(node).is_some_and(|(_, name, _)| PRINTS.contains(&source.text(name.span())))
}

/// Methods that add to a list or a queue.
pub(crate) const GROWS: [&str; 6] =
    ["append", "appendleft", "push", "push_back", "offer", "addLast"];
/// These add to a queue too, but also to a set or a map.
const ADDS: [&str; 5] = ["add", "put", "emplace", "emplace_back", "heappush"];

pub(crate) fn is_addition(method: &str) -> bool {
    GROWS.contains(&method) || ADDS.contains(&method)
}
