//! The places at which a program's variables are looked at.

use std::rc::Rc;

use itertools::Itertools;

use crate::source::outline::kinds::{self, BLOCKS, FUNCTIONS, LOOPS, TRUTHS};
use crate::source::outline::{Flow, Outline, Role, has_modifier};
use crate::source::{Language, Node, Span, Syntax};

/// The preludes have room for this many probes, and as many sites.
pub(super) const MOST: usize = 4096;
const MOST_VARIABLES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ProbeKind {
    Statement(Role),
    /// The start of a loop's body. Half-made moves, and moves that are undone, do not show here.
    LoopHead,
    /// Just after that loop, or after another statement.
    LoopExit,
    FunctionHead,
}

#[derive(Clone, Debug)]
pub(crate) struct Probe {
    pub kind: ProbeKind,
    /// Of its statement, loop or function: the part before the body, and the whole.
    pub header: Span,
    pub whole: Span,
    /// The function that it is in, or the whole program.
    pub frame: Span,
    /// Their places in the outline, and their names. A place past the outline's variables is the
    /// object whose method this is.
    pub variables: Vec<(usize, Rc<str>)>,
    pub flow: Flow,
    /// The line of the code on which it starts.
    pub line: usize,
    /// It is a test whose branch does nothing but leave.
    pub guards_jump: bool,
    /// It picks the best of several things.
    pub chooses: bool,
    /// It records only where this expression is true.
    pub(super) condition: Option<String>,
    pub(super) node: usize,
}

impl Probe {
    pub fn is_head(&self) -> bool {
        !matches!(self.kind, ProbeKind::Statement(_))
    }

    /// Whether both look at one loop or function.
    pub fn is_with(&self, head: &Self) -> bool {
        self.is_head() && self.node == head.node
    }

    /// The same probe, for only these of its variables.
    pub fn watching(&self, wanted: &[usize]) -> Rc<Self> {
        let mut probe = self.clone();
        probe.variables.retain(|(variable, _)| wanted.contains(variable));
        Rc::new(probe)
    }

    /// Just after a statement such as `best = max(best, area)`, at the times when the variable holds
    /// this value. `None` unless the answer is kept so.
    pub fn on_best(outline: &Outline, value: i64) -> Option<Rc<Self>> {
        let is_answer = |name: &Rc<str>| {
            let statements = outline.nodes.iter().filter(|&&node| kinds::role(node).is_some());
            let mut answers =
                statements.map(|&node| outline.header(node)).filter(|&it| outline.gives_answer(it));
            answers.any(|header| outline.flow(header).reads.contains(name))
        };
        let keeps_best = |&node: &Node<'_>| {
            let flow = outline
                .flow(Some(node).filter(|&it| kinds::role(it) == Some(Role::Simple))?.span());
            // A comprehension writes its own variables too.
            let (target, _) = node.descendants().find_map(kinds::binding)?;
            let name = flow.writes.iter().find(|it| ***it == *outline.text(target))?.clone();
            let picks = node
                .descendants()
                .filter_map(kinds::call)
                .any(|(_, it, _)| ["min", "max"].iter().any(|end| outline.text(it).ends_with(end)));
            let is_guarded = node.ancestors().take(2).any(|outer| {
                outer.is(kinds::BRANCHES)
                    && chooses(outline, outer)
                    && outline.flow(outline.header(outer)).reads.contains(&name)
            });
            ((picks && flow.reads.contains(&name) || is_guarded && flow.is_copy)
                && is_answer(&name))
            .then_some(name)
        };
        let (&node, name) =
            outline.nodes.iter().rev().find_map(|node| Some((node, keeps_best(node)?)))?;
        let condition = Some(format!("{name} == {value}"));
        Some(Rc::new(Self { condition, ..Self::new(outline, ProbeKind::LoopExit, node, node) }))
    }

    pub fn all(outline: &Outline) -> Vec<Rc<Self>> {
        let at_node = |&node: &Node| {
            let role = kinds::role(node).or((node.kind() == "elif_clause").then_some(Role::Branch));
            let body = counted_body(outline, node);
            let head = if node.is(LOOPS) { ProbeKind::LoopHead } else { ProbeKind::FunctionHead };
            let has_exit = role == Some(Role::Loop) && can_end(outline, node);
            let places = [
                role.map(|role| (ProbeKind::Statement(role), node)),
                body.map(|body| (head, body)),
                has_exit.then_some((ProbeKind::LoopExit, node)),
            ];
            places.map(|place| place.map(|(kind, before)| Self::new(outline, kind, node, before)))
        };
        let nodes = outline.nodes.iter().filter(|&&node| !is_constant_code(outline, node));
        nodes.flat_map(at_node).flatten().take(MOST).map(Rc::new).collect()
    }

    fn new<'a>(outline: &Outline<'a>, kind: ProbeKind, node: Node, before: Node<'a>) -> Self {
        let function = kinds::function_of(before);
        let (members, mut variables): (Vec<_>, Vec<_>) =
            outline.visible(before).into_iter().partition(|&at| outline.variables[at].is_member);
        let is_method = function.is_some_and(|function| function.kind() == "method_definition");
        // Each class's object is a variable of its own.
        let class = before.ancestors().find(|outer| outer.is(kinds::CLASS_BODIES));
        let object = class.map(|class| outline.variables.len() + class.start_byte());
        variables.retain(|&at| outline.name(at) != "_");
        variables.extend(object.filter(|_| is_method || !members.is_empty()));
        let guarded = node.field("consequence").map(kinds::statements_of).unwrap_or_default();
        let first_guarded = guarded.first().copied();
        let named = variables.into_iter().map(|at| (at, outline.name(at).into()));
        Self {
            kind,
            header: outline.header(node),
            whole: node.span(),
            frame: function.unwrap_or(outline.root).span(),
            variables: named.tail(MOST_VARIABLES).collect(),
            line: outline.source.line_of(node.span()),
            guards_jump: first_guarded.is_some_and(|first| kinds::role(first) == Some(Role::Jump)),
            chooses: chooses(outline, node),
            flow: outline.flow(outline.header(node)),
            condition: None,
            node: node.id(),
        }
    }
}

/// Whether a statement sorts or takes a least value, or is a test such as `if gap < best: best = gap`.
/// A function that a library sorts by counts too.
fn chooses(outline: &Outline, statement: Node) -> bool {
    const PICKERS: [&str; 4] = ["sort", "sorted", "min", "heappop"];
    const COMPARATORS: [&str; 4] = ["compareTo", "compare", "operator()", "operator<"];
    if statement.is(FUNCTIONS) {
        return kinds::name_of(statement)
            .is_some_and(|name| COMPARATORS.contains(&outline.text(name)));
    }
    let header = outline.header(statement);
    let parts = || statement.descendants().take_while(|part| part.start_byte() < header.end);
    let keeps_best = |body: Node| {
        let names = body.descendants().filter(|&name| kinds::is_stored(name));
        let stored = names.filter_map(|name| outline.variable(name)).collect_vec();
        parts().any(|sign| sign.is(kinds::ORDERS))
            && parts().any(|name| outline.variable(name).is_some_and(|at| stored.contains(&at)))
    };
    parts().filter_map(kinds::call).any(|(_, name, _)| PICKERS.contains(&outline.text(name)))
        || statement.field("consequence").is_some_and(keeps_best)
}

/// The body of a loop or a function, each entry into which counts as a step.
pub(super) fn counted_body<'a>(outline: &Outline, node: Node<'a>) -> Option<Node<'a>> {
    let body = Some(node).filter(|node| node.is(LOOPS) || node.is(FUNCTIONS))?.field("body")?;
    // Nothing may come before a constructor's call of another.
    let is_open = node.is(LOOPS) || body.is(BLOCKS) && body.kind() != "constructor_body";
    (is_open && !is_constant_code(outline, body)).then_some(body)
}

/// Java refuses any statement after a loop that has no condition.
fn can_end(outline: &Outline, node: Node) -> bool {
    let condition = node.field("condition").map(kinds::bare);
    outline.source.language != Language::Java
        || node.kind() == "enhanced_for_statement"
        || condition.is_some_and(|condition| !condition.is(TRUTHS))
}

fn is_constant_code(outline: &Outline, node: Node) -> bool {
    outline.source.language == Language::Cpp
        && kinds::function_of(node).is_some_and(|f| has_modifier(outline.source, f, "constexpr"))
}
