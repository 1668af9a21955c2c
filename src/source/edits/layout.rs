//! Adding and removing whole statements, laid out as the learner would.

use itertools::Itertools;

use super::mutant::Editor;
use crate::source::outline::kinds::{is_in_block, role};
use crate::source::{Edit, Node, Span, Syntax};

impl<'a> Editor<'a> {
    /// What is on a node's first line before it, and on its last line after it.
    fn margins(&self, node: Node) -> (&'a str, &'a str) {
        let code = self.outline.source.code();
        let before = code[..node.start_byte()].rsplit('\n').next().unwrap_or_default();
        (before, code[node.end_byte()..].split('\n').next().unwrap_or_default())
    }

    /// The blanks before a statement that starts its line.
    pub fn indent(&self, node: Node) -> Option<&'a str> {
        Some(self.margins(node).0).filter(|before| before.trim().is_empty())
    }

    /// What ends a statement's line, if that is at most a comment.
    fn tail(&self, node: Node) -> Option<&'a str> {
        let after = self.margins(node).1;
        let comment = if self.is_python() { "#" } else { "//" };
        (after.trim().is_empty() || after.trim_start().starts_with(comment)).then_some(after)
    }

    /// A statement of these words.
    pub fn sentence(&self, words: &str) -> String {
        if self.is_python() { words.into() } else { format!("{};", words.trim_end_matches(';')) }
    }

    /// A statement's text, as it reads with this indent.
    pub fn moved(&self, node: Node, indent: &str) -> String {
        let old = self.indent(node).unwrap_or_default();
        self.text(node)
            .split('\n')
            .map(|line| line.strip_prefix(old).unwrap_or(line))
            .join(&format!("\n{indent}"))
    }

    pub fn before(&self, node: Node, text: &str) -> Vec<Edit> {
        // A missing line is looked for below the line that it belongs with.
        let mut earlier =
            std::iter::successors(node.prev_named_sibling(), Node::prev_named_sibling);
        if let Some(previous) = earlier.find(|each| !each.is_extra())
            && role(previous).is_some()
            && self.indent(previous).zip(self.tail(previous)).is_some()
            && is_in_block(node)
        {
            return self.after(previous, text);
        }
        let gap = match self.indent(node) {
            _ if !is_in_block(node) => return self.braced(node, &format!("{text} "), ""),
            Some(indent) => format!("\n{indent}"),
            None => if self.is_python() { "; " } else { " " }.into(),
        };
        vec![Edit::new(Span::at(node.start_byte()), format!("{text}{gap}"))]
    }

    pub fn after(&self, node: Node, text: &str) -> Vec<Edit> {
        let (place, gap) = match self.indent(node).zip(self.tail(node)) {
            _ if !is_in_block(node) => return self.braced(node, "", &format!(" {text}")),
            Some((indent, tail)) => (node.end_byte() + tail.len(), format!("\n{indent}")),
            None => (node.end_byte(), if self.is_python() { "; " } else { " " }.into()),
        };
        vec![Edit::new(Span::at(place), format!("{gap}{text}"))]
    }

    fn braced(&self, node: Node, before: &str, after: &str) -> Vec<Edit> {
        vec![
            Edit::new(Span::at(node.start_byte()), format!("{{ {before}")),
            Edit::new(Span::at(node.end_byte()), format!("{after} }}")),
        ]
    }

    pub fn remove(&self, node: Node) -> Edit {
        let has_company = node.parent().is_some_and(|block| block.parts().len() > 1);
        match self.indent(node).zip(self.tail(node)) {
            Some((indent, tail)) if is_in_block(node) && (has_company || !self.is_python()) => {
                let end = (node.end_byte() + tail.len() + 1).min(self.outline.source.code().len());
                Edit::new(Span::new(node.start_byte() - indent.len(), end), "")
            }
            _ if self.is_python() => Edit::new(node.span(), "pass"),
            _ => Edit::new(node.span(), if is_in_block(node) { "" } else { "{}" }),
        }
    }
}
