//! Walking a syntax tree.

use super::Span;

pub(crate) use tree_sitter::Node;

pub(crate) trait Syntax<'a>: Copy {
    fn span(self) -> Span;
    fn field(self, name: &str) -> Option<Node<'a>>;
    fn is(self, kinds: &[&str]) -> bool;
    /// Which field of its parent it fills, or "".
    fn field_name(self) -> &'a str;
    /// The named children, without comments.
    fn parts(self) -> Vec<Node<'a>>;
    /// Itself and all within it, in the order of the text.
    fn descendants(self) -> impl Iterator<Item = Node<'a>>;
    /// What holds it, innermost first.
    fn ancestors(self) -> impl Iterator<Item = Node<'a>>;
}

impl<'a> Syntax<'a> for Node<'a> {
    fn span(self) -> Span {
        Span::new(self.start_byte(), self.end_byte())
    }

    fn field(self, name: &str) -> Option<Node<'a>> {
        self.child_by_field_name(name)
    }

    fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    fn field_name(self) -> &'a str {
        let name = self.parent().and_then(|parent| {
            let at = parent.children(&mut parent.walk()).position(|child| child == self)?;
            parent.field_name_for_child(at as u32)
        });
        name.unwrap_or_default()
    }

    fn parts(self) -> Vec<Node<'a>> {
        self.named_children(&mut self.walk()).filter(|child| !child.is_extra()).collect()
    }

    // By a cursor, since nesting can be deeper than the stack.
    fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        let mut cursor = self.walk();
        std::iter::successors(Some(self), move |_| {
            if cursor.goto_first_child() {
                return Some(cursor.node());
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return None;
                }
            }
            Some(cursor.node())
        })
    }

    fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), Node::parent)
    }
}
