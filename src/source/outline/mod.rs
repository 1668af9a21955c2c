//! A program's statements and variables, in terms that are the same for every language.

pub(super) mod kinds;
mod variables;

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

pub(crate) use kinds::Role;
use kinds::{BINARY, CLASS_BODIES, COMPARISONS, FUNCTIONS, MEMBERS, SUBSCRIPTS};
pub(super) use variables::{Variable, has_modifier};

use super::{Language, Node, Source, Span, Syntax};

/// Beyond these, a file is no learner's solution, and rewriting it would take long or nest deep.
const LONGEST_CODE: usize = 48 * 1024;
const DEEPEST: usize = 120;

pub(crate) struct Outline<'a> {
    pub source: &'a Source,
    pub(super) root: Node<'a>,
    /// Every named node, in the order of the text.
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) variables: Vec<Variable<'a>>,
    /// The variable that each name stands for, by the name's node.
    references: HashMap<usize, usize>,
}

/// How values pass through a statement, by the names of variables and members.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flow {
    pub reads: Vec<Rc<str>>,
    pub writes: Vec<Rc<str>>,
    /// It chooses what happens next, or returns a comparison for its caller to choose by.
    pub decides: bool,
    /// It only hands values on, and works nothing out.
    pub is_copy: bool,
}

impl<'a> Outline<'a> {
    /// `None` for a language that cannot be probed.
    pub fn of(source: &'a Source) -> Option<Self> {
        let is_known = !matches!(source.language, Language::Rust | Language::Other);
        let root = (is_known && source.code().len() <= LONGEST_CODE).then(|| source.root())??;
        let (mut nodes, mut ends) = (Vec::new(), Vec::new());
        for node in root.descendants().filter(Node::is_named) {
            ends.retain(|&end| end > node.start_byte());
            ends.push(node.end_byte());
            nodes.push(Some(node).filter(|_| ends.len() <= DEEPEST)?);
        }
        let variables = variables::find(source, &nodes);
        let mut outline = Self { source, root, nodes, variables, references: HashMap::new() };
        let names = outline.nodes.iter().filter(|&&node| is_reference(node));
        outline.references = names
            .filter_map(|&name| {
                let mut visible = outline.visible(name).into_iter();
                Some((name.id(), visible.find(|&at| outline.name(at) == outline.text(name))?))
            })
            .collect();
        Some(outline)
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    pub fn name(&self, variable: usize) -> &'a str {
        self.variables.get(variable).map_or("this", |variable| variable.name)
    }

    pub(super) fn text(&self, node: Node) -> &'a str {
        self.source.text(node.span())
    }

    /// Whether types are declared, and checked before the program runs.
    pub(super) fn is_typed(&self) -> bool {
        !matches!(self.source.language, Language::Python | Language::JavaScript)
    }

    pub(super) fn variable(&self, name: Node) -> Option<usize> {
        self.references.get(&name.id()).copied()
    }

    /// The names that stand for a variable, in the order of the text.
    pub(super) fn uses(&self, variable: usize) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(move |&name| self.variable(name) == Some(variable))
    }

    /// The variable that a name stands for, or declares.
    pub(super) fn bound(&self, name: Node) -> Option<usize> {
        self.variable(name).or_else(|| self.variables.iter().position(|each| each.declared == name))
    }

    /// The variables that code just before this node can use, in the order of their declarations.
    pub(super) fn visible(&self, node: Node<'a>) -> Vec<usize> {
        let around = node.ancestors().collect_vec();
        let function = around.iter().copied().find(|outer| outer.is(FUNCTIONS));
        let class = around.iter().copied().find(|outer| outer.is(CLASS_BODIES));
        let has_object = function.is_some_and(|each| !has_modifier(self.source, each, "static"));
        let is_visible = |variable: &Variable| match self.source.language {
            Language::Python | Language::JavaScript => true,
            _ if variable.is_member => has_object && class == Some(variable.scope),
            _ if variable.scope.is(CLASS_BODIES) => true,
            // A lambda may use only some of the variables around it.
            _ => {
                variable.declared.end_byte() <= node.start_byte()
                    && (variable.function.is_none() || variable.function == function)
            }
        };
        let in_scope = |scope: Node<'a>| {
            self.variables.iter().positions(move |each| each.scope == scope && is_visible(each))
        };
        let innermost_first = around.iter().copied().chain([self.root]).flat_map(in_scope);
        innermost_first.unique_by(|&at| self.name(at)).sorted().collect()
    }

    /// The part of a statement or a function that comes before its body.
    pub(super) fn header(&self, node: Node) -> Span {
        let body = node.field("body").or(node.field("consequence"));
        let end = body.map_or(node.end_byte(), |body| body.start_byte());
        let header = self.source.text(Span::new(node.start_byte(), end));
        Span::new(node.start_byte(), node.start_byte() + header.trim_end().len())
    }

    /// The code that runs if an `if` is true, where this span lies in its condition.
    pub fn branch_of(&self, span: Span) -> Option<Span> {
        let inner = self.root.descendant_for_byte_range(span.start, span.end)?;
        let test = inner.ancestors().find(|outer| outer.is(kinds::BRANCHES))?;
        let branch = test.field("consequence")?.span();
        test.field("condition")?.span().contains(span).then_some(branch)
    }

    /// Whether the statement with this header prints, or returns a value.
    pub fn gives_answer(&self, header: Span) -> bool {
        let returns = |node: Node| {
            node.kind() == "return_statement"
                && node.parts().iter().any(|it| !it.is(kinds::NUMBERS))
        };
        self.within(header).any(|node| returns(node) || kinds::is_print(self.source, node))
    }

    /// Whether a piece of code takes something from the input.
    pub fn reads_input(&self, span: Span) -> bool {
        const READERS: [&str; 7] =
            ["input", "readline", "nextInt", "nextToken", "readLine", "scanf", "cin"];
        self.within(span).any(|node| READERS.contains(&self.text(node)))
    }

    /// Whether a piece of code adds to the list or the set of this name.
    pub fn adds_to(&self, span: Span, name: &str) -> bool {
        self.within(span).filter_map(kinds::call).any(|(receiver, method, _)| {
            receiver.is_some_and(|it| self.text(it) == name)
                && kinds::is_addition(self.text(method))
        })
    }

    /// The pairs of variables that index a table together, as in `board[row][col]`.
    pub fn cells(&self) -> Vec<[usize; 2]> {
        let pair = |node: Node| {
            let (row, col) = kinds::access(node).filter(|_| node.is(SUBSCRIPTS))?;
            Some([self.variable(kinds::access(row)?.1)?, self.variable(col)?])
        };
        self.nodes.iter().copied().filter_map(pair).unique().collect()
    }

    /// The nodes that start within a span.
    pub(super) fn within(&self, span: Span) -> impl Iterator<Item = Node<'a>> {
        let first = self.nodes.partition_point(|node| node.start_byte() < span.start);
        self.nodes[first..].iter().copied().take_while(move |node| node.start_byte() < span.end)
    }

    /// Of the statement whose header this is.
    pub(super) fn flow(&self, header: Span) -> Flow {
        let mut flow = Flow { is_copy: true, ..Flow::default() };
        // A Python block starts where its first statement does.
        for node in self.within(header).filter(|node| !node.is(kinds::BLOCKS)) {
            let sign = kinds::operator(node).filter(|_| node.is(BINARY));
            let is_returned = || node.ancestors().any(|outer| outer.kind() == "return_statement");
            flow.decides |= node.is(&["if_statement", "elif_clause", "while_statement"])
                || node.is(&["switch_statement", "switch_expression"])
                || sign.is_some_and(|sign| sign.is(COMPARISONS) && is_returned());
            flow.is_copy &= node.is(&["expression_statement", "identifier", "this"])
                || [MEMBERS, kinds::SEQUENCES, kinds::PATTERNS, kinds::NUMBERS]
                    .iter()
                    .any(|&each| node.is(each))
                || node.is(&["field_identifier", "property_identifier"])
                || kinds::binding(node).is_some();
            let is_member = node.parent().is_some_and(|parent| parent.is(MEMBERS))
                && node.next_named_sibling().is_none();
            let is_declared = self.variables.iter().any(|variable| variable.declared == node);
            if !is_member && !is_declared && self.variable(node).is_none() {
                continue;
            }
            // `cells[row][col] = 1` stores into `cells`, and `me.x = 1` into `x`.
            let is_whole = |outer: &Node| {
                outer.is(SUBSCRIPTS) && outer.start_byte() == node.start_byte()
                    || is_member && outer.end_byte() == node.end_byte() && outer.is(MEMBERS)
            };
            let whole = node.ancestors().take_while(is_whole).last().unwrap_or(node);
            let is_owner = !is_member && whole.parent().is_some_and(|parent| parent.is(MEMBERS));
            let is_written = is_declared || !is_owner && kinds::is_stored(whole);
            flow.writes.extend(is_written.then(|| self.text(node).into()));
            let is_replaced =
                |outer: Node| kinds::binding(outer).is_some() || outer.is(kinds::PATTERNS);
            if !is_written || !is_declared && !whole.parent().is_some_and(is_replaced) {
                flow.reads.push(self.text(node).into());
            }
        }
        Flow { is_copy: flow.is_copy && !flow.reads.is_empty(), ..flow }
    }
}

/// Whether a name is used as a variable, and not as a member, a function or a label.
fn is_reference(node: Node) -> bool {
    node.kind() == "identifier"
        && !["attribute", "field", "name", "declarator", "function", "label"]
            .contains(&node.field_name())
}
