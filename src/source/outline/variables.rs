//! A program's variables, with their scopes and declared types.

use itertools::Itertools;

use super::kinds::{CLASS_BODIES, FUNCTIONS, LOOPS, function_of};
use crate::source::{Language, Node, Source, Syntax};

#[derive(Clone, Debug)]
pub(crate) struct Variable<'a> {
    pub name: &'a str,
    /// Its name where it is declared, or first given a value.
    pub declared: Node<'a>,
    pub scope: Node<'a>,
    /// The function that it belongs to.
    pub function: Option<Node<'a>>,
    /// As written, without brackets and stars. Empty where the language declares none.
    pub base_type: &'a str,
    pub dimensions: usize,
    pub pointers: usize,
    pub is_parameter: bool,
    /// A field that each object has.
    pub is_member: bool,
}

pub(super) fn find<'a>(source: &'a Source, nodes: &[Node<'a>]) -> Vec<Variable<'a>> {
    let names = ["identifier", "field_identifier", "shorthand_property_identifier_pattern"];
    let named = nodes.iter().filter(|node| node.is(&names));
    let variables = named.filter_map(|&name| declared(source, name));
    variables.unique_by(|variable| (variable.scope.id(), variable.name)).collect()
}

/// The variable that this name declares, if it does.
fn declared<'a>(source: &'a Source, name: Node<'a>) -> Option<Variable<'a>> {
    let (mut node, mut dimensions, mut pointers) = (name, 0, 0);
    let holder = loop {
        let (parent, field) = (node.parent()?, node.field_name());
        match (parent.kind(), field) {
            ("array_declarator", "declarator") => dimensions += 1,
            ("pointer_declarator", "declarator") => pointers += 1,
            // Within a function, `vector<int> cells(n)` parses as a function's declaration.
            ("function_declarator", "declarator")
                if parent.parent()?.kind() == "declaration" && function_of(parent).is_some() => {}
            ("init_declarator", "declarator")
            | ("variable_declarator" | "default_parameter" | "typed_default_parameter", "name")
            | ("pair_pattern", "value")
            | ("assignment_pattern", "left")
            | ("reference_declarator" | "structured_binding_declarator" | "typed_parameter", "")
            | ("pattern_list" | "tuple_pattern" | "list_pattern" | "list_splat_pattern", _)
            | ("array_pattern" | "object_pattern" | "rest_pattern", _) => {}
            ("assignment" | "augmented_assignment" | "for_in_clause", "left")
            | ("for_statement" | "for_in_statement", "left")
            | ("declaration" | "local_variable_declaration" | "field_declaration", "declarator")
            | ("parameter_declaration" | "optional_parameter_declaration", "declarator")
            | ("for_range_loop", "declarator")
            | ("formal_parameter" | "enhanced_for_statement" | "named_expression", "name")
            | ("arrow_function", "parameter")
            | ("lexical_declaration" | "variable_declaration", _)
            | ("parameters" | "lambda_parameters" | "formal_parameters", _) => break parent,
            _ => return None,
        }
        node = parent;
    };
    let is_parameter = holder.kind().contains("parameter") || holder.kind() == "arrow_function";
    let scope = scope(source, name, holder, is_parameter)?;
    let written = holder.field("type").map_or("", |written| source.text(written.span()));
    let brackets = name.parent()?.field("dimensions").map_or("", |each| source.text(each.span()));
    let is_field = scope.is(CLASS_BODIES) || scope.kind() == "record_declaration";
    Some(Variable {
        name: source.text(name.span()),
        declared: name,
        scope,
        function: Some(scope).filter(|scope| scope.is(FUNCTIONS)).or_else(|| function_of(scope)),
        base_type: written.trim_end_matches(['[', ']', ' ']),
        dimensions: dimensions + [written, brackets].concat().matches('[').count()
            - written.trim_end_matches(['[', ']', ' ']).matches('[').count(),
        pointers,
        is_parameter,
        is_member: is_field && !has_modifier(source, holder, "static"),
    })
}

fn scope<'a>(
    source: &Source,
    name: Node<'a>,
    holder: Node<'a>,
    is_parameter: bool,
) -> Option<Node<'a>> {
    let root = holder.ancestors().last()?;
    match holder.kind() {
        "for_in_clause" => holder.parent(),
        _ if source.language == Language::Python => {
            let owner = |outer: &Node| outer.is(FUNCTIONS) || outer.kind() == "class_definition";
            let Some(owner) = holder.ancestors().find(owner) else { return Some(root) };
            let lists = |kind| {
                let statements = owner.descendants().filter(|node| node.kind() == kind);
                let mut names = statements.flat_map(Syntax::parts);
                names.any(|other| source.text(other.span()) == source.text(name.span()))
            };
            if lists("global_statement") {
                return Some(root);
            }
            (owner.is(FUNCTIONS) && !lists("nonlocal_statement")).then_some(owner)
        }
        "arrow_function" => Some(holder),
        // A prototype's parameters are no variables.
        _ if is_parameter => {
            let is_passed = |outer: &Node| {
                !outer.kind().contains("parameter") && !outer.kind().ends_with("declarator")
            };
            let owner = holder.ancestors().find(is_passed)?;
            (owner.is(FUNCTIONS) || owner.kind() == "record_declaration").then_some(owner)
        }
        "variable_declaration" => function_of(holder).or(Some(root)),
        _ if holder.is(LOOPS) => Some(holder),
        _ => holder.parent(),
    }
}

/// Whether a declaration has a word such as `static` or `const`.
pub(crate) fn has_modifier(source: &Source, declaration: Node, word: &str) -> bool {
    let kinds = ["modifiers", "storage_class_specifier", "type_qualifier"];
    let modifiers = declaration.parts().into_iter().filter(|part| part.is(&kinds));
    modifiers.flat_map(Syntax::descendants).any(|each| source.text(each.span()) == word)
}
