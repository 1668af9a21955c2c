//! Code that has the form of a language's trap, and what was probably meant. A trap is an edit like
//! any other: it is spoken of only once the edited program has passed.

use itertools::Itertools;

use super::mutant::{Editor, Mutant, Trap, cost};
use super::statements::{always_jumps, statements_of, text};
use crate::source::outline::Variable;
use crate::source::outline::kinds::*;
use crate::source::probes::{How, Shape};
use crate::source::{Edit, Language, Node, Span, Syntax};

/// Gives the texts that may be meant for a node.
type Reading = for<'a> fn(&Editor<'a>, Node<'a>) -> Option<Vec<String>>;

const READINGS: &[(Trap, Reading)] = &[
    (Trap::SharedRows, shared_rows),
    (Trap::Alias, alias),
    (Trap::ShallowCopy, shallow_copy),
    (Trap::TextForNumber, text_for_number),
    (Trap::LineEnd, line_end),
    (Trap::BareOperand, bare_operand),
    (Trap::Identity, identity),
    (Trap::ContainsByIdentity, contains),
    (Trap::ChainedComparison, chained_comparison),
    (Trap::Strcmp, strcmp),
    (Trap::AssignmentAsTest, assignment_as_test),
    (Trap::NegativeRemainder, negative_remainder),
];

pub(super) fn at<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    for &(trap, reading) in READINGS {
        for meant in reading(editor, node).unwrap_or_default() {
            editor.trap(trap, vec![Edit::new(node.span(), meant)]);
        }
    }
    missing_break(editor, node);
    copied_struct(editor, node);
    missing_global(editor, node);
}

fn sides<'a>(node: Node<'a>, signs: &[&str]) -> Option<(Node<'a>, Node<'a>)> {
    let sign = operator(node).filter(|_| node.is(BINARY))?;
    node.parts().into_iter().collect_tuple().filter(|_| sign.is(signs))
}

/// A method's receiver and arguments.
fn method<'a>(
    editor: &Editor,
    node: Node<'a>,
    names: &[&str],
) -> Option<(Option<Node<'a>>, Vec<Node<'a>>)> {
    let (receiver, name, arguments) = call(node)?;
    names.contains(&editor.text(name)).then_some((receiver, arguments))
}

fn declaration<'a>(editor: &Editor<'a>, name: Node) -> Option<&'a Variable<'a>> {
    editor.outline.variable(name).map(|at| &editor.outline.variables[at])
}

fn is_native(editor: &Editor) -> bool {
    matches!(editor.language, Language::C | Language::Cpp)
}

fn shared_rows(editor: &Editor, node: Node) -> Option<Vec<String>> {
    if let Some((Some(rows), arguments)) = method(editor, node, &["fill"]) {
        let row = *arguments
            .first()
            .filter(|row| row.is(&["array", "new_expression", "call_expression"]))?;
        return Some(vec![format!("{}.fill().map(() => {})", editor.text(rows), editor.text(row))]);
    }
    let (rows, count) = sides(node, &["*"]).filter(|(rows, _)| rows.kind() == "list")?;
    let [row] = rows.parts()[..] else { return None };
    let is_list = row.descendants().any(|inner| inner.is(&["list", "list_comprehension"]))
        || editor.shape_of(row) == Shape::List;
    let copy = if row.kind() == "identifier" { "[:]" } else { "" };
    is_list.then(|| {
        vec![format!("[{}{copy} for _ in range({})]", editor.text(row), editor.text(bare(count)))]
    })
}

/// The right side of `copy = original`.
fn is_assigned(node: Node) -> bool {
    let is_right =
        |node: Node| node.parent().and_then(binding).is_some_and(|(_, value)| value == node);
    is_right(node)
        || node.parent().is_some_and(|list| list.kind() == "expression_list" && is_right(list))
}

fn alias(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (name, shape) = (editor.text(node), editor.shape_of(node));
    let copy = match (editor.language, shape) {
        (Language::Python, Shape::List) => format!("{name}[:]"),
        (Language::Python, Shape::Grid) => format!("[row[:] for row in {name}]"),
        (Language::JavaScript, Shape::List) => format!("[...{name}]"),
        (Language::JavaScript, Shape::Grid) => format!("{name}.map((row) => [...row])"),
        (Language::JavaScript, Shape::Object) => format!("{{ ...{name} }}"),
        (Language::Java, _) if declaration(editor, node)?.dimensions == 1 => {
            format!("{name}.clone()")
        }
        _ => return None,
    };
    let is_kept = node.parent().is_some_and(|list| {
        list.is(ARGUMENTS)
            && list.parent().and_then(call).is_some_and(|(receiver, ..)| {
                receiver.is_some_and(|each| editor.shape_of(each) == Shape::Grid)
            })
    });
    (is_assigned(node) || is_kept).then(|| vec![copy])
}

fn shallow_copy(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let is_sliced = |(_, key): &(Node, Node)| editor.text(*key) == ":";
    let spread = || {
        Some(node).filter(|node| node.kind() == "array")?.parts().first()?.parts().first().copied()
    };
    let grid = match method(editor, node, &["copy", "slice", "list"]) {
        Some((receiver, arguments)) => receiver
            .filter(|&each| editor.shape_of(each) == Shape::Grid)
            .or(arguments.first().copied()),
        None => access(node).filter(is_sliced).map(|(grid, _)| grid).or_else(spread),
    };
    let name = editor
        .text(grid.filter(|&grid| editor.shape_of(grid) == Shape::Grid && is_assigned(node))?);
    match editor.language {
        Language::Python => Some(vec![format!("[row[:] for row in {name}]")]),
        Language::JavaScript => Some(vec![format!("{name}.map((row) => [...row])")]),
        _ => None,
    }
}

fn text_for_number(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (own, outline) = (editor.text(node), editor.outline);
    let (one, each) = match editor.language {
        Language::Python => (format!("int({own})"), format!("list(map(int, {own}))")),
        Language::JavaScript => (format!("Number({own})"), format!("{own}.map(Number)")),
        _ => return None,
    };
    let parent = node.parent()?;
    if let Some((left, _)) = binding(parent).filter(|&(_, value)| value == node) {
        let shape = |name| outline.bound(name).map(|at| editor.shape(at));
        let are_digits = left.is(PATTERNS)
            && left.parts().into_iter().all(|name| shape(name) == Some(Shape::Digits));
        return match shape(left) {
            Some(Shape::Digits) => Some(vec![one]),
            Some(Shape::DigitsList) => Some(vec![each]),
            _ => are_digits.then(|| vec![each]),
        };
    }
    // Rows of a map, and numbers that are kept as they were read.
    if method(editor, node, &["split"]).is_some()
        && (parent.kind() == "list_comprehension"
            || parent.is(ARGUMENTS)
            || parent.kind() == "arrow_function")
    {
        let is_converted =
            parent.parent().is_some_and(|outer| method(editor, outer, &["map"]).is_some())
                && editor.is_python();
        return (!is_converted).then(|| vec![each]);
    }
    let is_converted = parent
        .parent()
        .is_some_and(|outer| method(editor, outer, &["int", "Number", "parseInt"]).is_some());
    (editor.shape_of(node) == Shape::Digits
        && !is_stored(node)
        && !is_converted
        && !parent.is(MEMBERS))
    .then(|| vec![one])
}

fn line_end(editor: &Editor, node: Node) -> Option<Vec<String>> {
    method(editor, node, &["readline", "input"])
        .filter(|_| editor.is_python() && editor.outline.source.code().contains("readline"))?;
    let parent = node.parent()?;
    let is_converted =
        parent.parent().is_some_and(|outer| method(editor, outer, &["int"]).is_some());
    (!parent.is(MEMBERS) && !is_converted).then(|| vec![format!("{}.strip()", editor.text(node))])
}

/// `a == b or c`, which does not compare `c`; and `a and b == c`, which does not compare `a`.
fn bare_operand(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let logical = ["and", "or", "&&", "||"];
    sides(node, &logical).filter(|_| {
        editor.language != Language::Java
            && node.parent().and_then(|outer| sides(outer, &logical)).is_none()
    })?;
    let mut operands = vec![node];
    while let Some(at) = operands.iter().position(|&each| sides(each, &logical).is_some()) {
        operands.splice(at..=at, operands[at].parts());
    }
    let is_bare = |each: Node| {
        each.is(NUMBERS)
            || each.is(TEXTS)
            || [Shape::Number, Shape::Text].contains(&editor.shape_of(each))
    };
    let test = *operands.iter().find(|&&each| sides(each, COMPARISONS).is_some())?;
    let ((subject, other), sign) = (sides(test, COMPARISONS)?, operator(test)?.kind());
    let reading = |write: &dyn Fn(&str) -> String| {
        let edits = operands
            .iter()
            .filter(|&&each| is_bare(each))
            .map(|&each| Edit::new(each.span(), write(editor.text(each))));
        Edit::apply(&edits.collect_vec(), editor.outline.source.code(), node.span())
    };
    let (subject, other) = (editor.text(subject), editor.text(other));
    let mut readings = vec![
        reading(&|own| format!("{subject} {sign} {own}")),
        reading(&|own| format!("{own} {sign} {other}")),
    ];
    // `a == b and c and d`, for `a == b and c == d`.
    if let [.., c, d] = operands[..]
        && is_bare(c)
        && is_bare(d)
    {
        let edit = Edit::new(Span::new(c.end_byte(), d.start_byte()), format!(" {sign} "));
        readings.push(Edit::apply(&[edit], editor.outline.source.code(), node.span()));
    }
    Some(readings)
}

/// The fields of the program's own class or struct with this name.
fn fields<'a>(editor: &Editor<'a>, class: &str) -> Vec<&'a str> {
    let is_in_class = |each: &&Variable| {
        let owner =
            if each.scope.is(CLASS_BODIES) { each.scope.parent() } else { Some(each.scope) };
        each.is_member
            && owner
                .and_then(|owner| owner.field("name"))
                .is_some_and(|name| editor.text(name) == class)
    };
    editor.outline.variables.iter().filter(is_in_class).map(|each| each.name).collect()
}

/// The test that two Java values of this type hold the same.
fn equality(
    editor: &Editor,
    (base, dimensions): (&str, usize),
    a: &str,
    b: &str,
) -> Option<String> {
    let fields = fields(editor, base);
    match base {
        _ if dimensions == 1 => Some(format!("java.util.Arrays.equals({a}, {b})")),
        "String" | "Integer" | "Character" | "Point" if fields.is_empty() => {
            Some(format!("{a}.equals({b})"))
        }
        _ if fields.is_empty() => None,
        _ => Some(
            fields.iter().take(2).map(|field| format!("{a}.{field} == {b}.{field}")).join(" && "),
        ),
    }
}

/// The Java type of a literal, a variable or a `new`.
fn java_type<'a>(editor: &Editor<'a>, node: Node) -> Option<(&'a str, usize)> {
    match node.kind() {
        "string_literal" => Some(("String", 0)),
        "object_creation_expression" => Some((editor.text(node.field("type")?), 0)),
        "array_creation_expression" => Some(("", 1)),
        _ => declaration(editor, node).map(|each| (each.base_type, each.dimensions)),
    }
}

fn identity(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (left, right) = sides(node, &["==", "!=", "===", "!==", "is"])?;
    let (a, b) = (editor.text(left), editor.text(right));
    let is_list = |node: Node| node.kind() == "array" || editor.shape_of(node) == Shape::List;
    let same = match editor.language {
        _ if [left, right].iter().any(|side| side.is(&["null_literal", "none", "null"])) => {
            return None;
        }
        Language::Python => {
            return operator(node)?.is(&["is"]).then(|| vec![format!("{a} == {b}")]);
        }
        Language::Java => {
            let types = [left, right].map(|side| java_type(editor, side));
            let is_primitive = |(base, dimensions): &(&str, usize)| {
                *dimensions == 0 && base.starts_with(char::is_lowercase)
            };
            if types.iter().flatten().any(is_primitive) {
                return None;
            }
            equality(editor, types[1].or(types[0])?, a, b)?
        }
        Language::JavaScript if is_list(left) || is_list(right) => {
            format!("String({a}) === String({b})")
        }
        Language::C | Language::Cpp
            if right.kind() == "string_literal"
                && declaration(editor, left)?.base_type == "char" =>
        {
            format!("strcmp({a}, {b}) == 0")
        }
        _ => return None,
    };
    let is_negated = operator(node)?.is(&["!=", "!=="]);
    Some(vec![match same.contains(" == ") || same.contains(" === ") {
        true if is_negated => format!("!({same})"),
        _ if is_negated => format!("!{same}"),
        _ => same,
    }])
}

fn contains(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (receiver, arguments) = method(editor, node, &["contains", "includes", "has"])?;
    let (list, &[wanted]) = (editor.text(receiver?), &arguments[..]) else { return None };
    let item = editor.text(wanted);
    if editor.language == Language::JavaScript {
        let is_list = wanted.kind() == "array" || editor.shape_of(wanted) == Shape::List;
        return is_list
            .then(|| vec![format!("[...{list}].some((each) => String(each) === String({item}))")]);
    }
    let (base, dimensions) =
        java_type(editor, wanted).filter(|_| editor.language == Language::Java)?;
    let fields = fields(editor, base);
    // A lambda cannot use a variable that changes, so the last reading has none use the item.
    let key = |of: &str| match dimensions {
        0 => format!(
            "({})",
            fields.iter().take(2).map(|field| format!("{of}.{field}")).join(" + \",\" + ")
        ),
        _ => format!("java.util.Arrays.toString({of})"),
    };
    let same = equality(editor, (base, dimensions), "each", item)
        .filter(|_| dimensions == 1 || fields.len() > 1)?;
    let is_fixed = editor.outline.variable(wanted).is_some_and(|at| {
        !editor.outline.nodes.iter().any(|&name| {
            editor.outline.variable(name) == Some(at)
                && name.parent().and_then(binding).is_some_and(|(left, _)| left == name)
        })
    });
    Some(vec![match is_fixed {
        true => format!("{list}.stream().anyMatch(each -> {same})"),
        false => {
            format!("{list}.stream().map(each -> {}).anyMatch({}::equals)", key("each"), key(item))
        }
    }])
}

fn chained_comparison(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let order = ["<", "<=", ">", ">="];
    let (first, last) = sides(node, &order).filter(|_| !editor.is_python())?;
    let (_, middle) = sides(first, &order)?;
    let [first, middle, last] = [first, middle, last].map(|part| editor.text(part));
    let both = format!("{first} && {middle} {} {last}", operator(node)?.kind());
    Some(vec![both])
}

fn is_test(node: Node) -> bool {
    let mut around = node.ancestors().skip_while(|outer| {
        outer.kind() == "parenthesized_expression" && outer.field_name() != "condition"
    });
    around.next().is_some_and(|outer| {
        outer.field_name() == "condition" || sides(outer, &["&&", "||"]).is_some()
    })
}

fn strcmp(editor: &Editor, node: Node) -> Option<Vec<String>> {
    method(editor, node, &["strcmp", "strncmp", "compare"])
        .filter(|_| is_native(editor) && is_test(node))?;
    Some(vec![format!("{} == 0", editor.text(node))])
}

fn assignment_as_test(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (left, right) = binding(node).filter(|_| !editor.is_python() && is_test(node))?;
    Some(vec![format!("{} == {}", editor.text(left), editor.text(right))])
}

fn negative_remainder(editor: &Editor, node: Node) -> Option<Vec<String>> {
    let (dividend, divisor) = sides(node, &["%"]).filter(|_| !editor.is_python())?;
    let inner =
        method(editor, dividend, &["abs"]).and_then(|(_, arguments)| arguments.first().copied());
    let (dividend, divisor) = (inner.unwrap_or(bare(dividend)), editor.text(divisor));
    let may_be_negative = dividend.descendants().any(|inner| inner.is(&["-", "--"]));
    may_be_negative
        .then(|| vec![format!("(({}) % {divisor} + {divisor}) % {divisor}", editor.text(dividend))])
}

fn missing_break<'a>(editor: &mut Editor<'a>, node: Node<'a>) {
    let has_next = node.is(CASES)
        && std::iter::successors(node.next_named_sibling(), Node::next_named_sibling)
            .any(|next| next.is(CASES));
    let last =
        has_next.then(|| node.parts().into_iter().flat_map(statements_of).next_back()).flatten();
    if let Some(last) = last.filter(|&last| role(last).is_some() && !always_jumps(last)) {
        let (edits, changes) =
            (editor.after(last, "break;"), vec![text(last, How::After, "break;")]);
        editor.push(Mutant { edits, cost: cost::TRAP, trap: Some(Trap::MissingBreak), changes });
    }
}

/// A copy that is changed, where the original was meant.
fn copied_struct<'a>(editor: &mut Editor<'a>, name: Node<'a>) {
    let outline = editor.outline;
    let Some(at) = outline
        .variables
        .iter()
        .position(|each| each.declared == name)
        .filter(|_| is_native(editor))
    else {
        return;
    };
    let (variable, Some(parent)) = (&outline.variables[at], name.parent()) else { return };
    let changes_it = |&each: &Node| {
        let whole =
            each.ancestors().take_while(|outer| outer.is(MEMBERS) || outer.is(SUBSCRIPTS)).last();
        outline.variable(each) == Some(at)
            && whole.map_or(variable.is_parameter && is_stored(each), |whole| {
                is_stored(whole) || whole.field_name() == "function" && variable.is_parameter
            })
    };
    let is_plain =
        variable.pointers + variable.dimensions == 0 && parent.kind() != "reference_declarator";
    if !is_plain || !outline.nodes.iter().any(changes_it) {
        return;
    }
    let original = binding(parent)
        .map(|(_, value)| value)
        .filter(|value| value.is(SUBSCRIPTS) || value.kind() == "identifier");
    if editor.language == Language::Cpp
        && (original.is_some() || parent.is(&["parameter_declaration", "for_range_loop"]))
    {
        let edits = vec![Edit::new(name.span(), format!("&{}", variable.name))];
        editor.push(Mutant {
            edits,
            cost: cost::TRAP,
            trap: Some(Trap::CopiedStruct),
            changes: Vec::new(),
        });
    }
    let last = statements_of(variable.scope).pop().filter(|&last| role(last).is_some());
    if let Some((original, last)) = original.zip(last) {
        let store = format!("{} = {};", editor.text(original), variable.name);
        let (edits, how) = match always_jumps(last) {
            true => (editor.before(last, &store), How::Before),
            false => (editor.after(last, &store), How::After),
        };
        let changes = vec![text(last, how, &store)];
        editor.push(Mutant { edits, cost: cost::SLIP, trap: Some(Trap::CopiedStruct), changes });
    }
}

/// A Python function that stores into a global's name makes a variable of its own.
fn missing_global<'a>(editor: &mut Editor<'a>, function: Node<'a>) {
    let variables = &editor.outline.variables;
    let Some(first) = function
        .field("body")
        .filter(|_| editor.is_python() && function.is(FUNCTIONS))
        .and_then(|body| body.parts().first().copied())
    else {
        return;
    };
    let is_hiding = |own: &&Variable| {
        let is_assigned = own.declared.ancestors().take(2).any(|outer| outer.is(ASSIGNMENTS));
        own.scope == function
            && is_assigned
            && variables.iter().any(|other| {
                other.function.is_none() && other.scope.parent().is_none() && other.name == own.name
            })
    };
    let names = variables.iter().filter(is_hiding).map(|own| own.name).join(", ");
    if !names.is_empty() && editor.indent(first).is_some() {
        let edits = editor.before(first, &format!("global {names}"));
        editor.push(Mutant {
            edits,
            cost: cost::TRAP,
            trap: Some(Trap::MissingGlobal),
            changes: Vec::new(),
        });
    }
}
