//! What a program's code shows of why it might be slow. It is asked only once runs have shown that.

use itertools::Itertools;

use super::outline::kinds::{self, FUNCTIONS};
use super::{Node, Source, Span, Syntax};

/// Methods that add to a list or a queue.
const GROWS: [&str; 6] = ["append", "appendleft", "push", "push_back", "offer", "addLast"];
/// The first two are arrays inside.
const JAVA_LISTS: [&str; 7] =
    ["List", "ArrayList", "LinkedList", "Queue", "Deque", "ArrayDeque", "Stack"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Costs {
    /// A call by which a function reaches itself.
    pub recursion: Option<Span>,
    /// A search through a list that the program adds to.
    pub list_search: Option<Span>,
    /// The removal of a list's first item.
    pub list_shift: Option<Span>,
}

impl Costs {
    pub fn of(source: &Source) -> Self {
        let nodes = source.root().into_iter().flat_map(Syntax::descendants).collect_vec();
        let text = |node: Node| source.text(node.span());
        let calls = nodes.iter().filter_map(|&node| Some((node, kinds::call(node)?))).collect_vec();
        let is_declared = |name: &str, kinds: &[&str]| {
            let declarators = nodes.iter().filter(|node| {
                node.kind() == "variable_declarator" && node.field("name").map(text) == Some(name)
            });
            let types = declarators.filter_map(|declarator| declarator.parent()?.field("type"));
            types
                .map(|written| text(written).split('<').next().unwrap_or_default())
                .any(|class| kinds.contains(&class))
        };
        let is_list = |list: Node| {
            let adds = |(_, (owner, method, _)): &(Node, (Option<Node>, Node, Vec<Node>))| {
                owner.map(text) == Some(text(list)) && GROWS.contains(&text(*method))
            };
            calls.iter().any(adds) || is_declared(text(list), &JAVA_LISTS)
        };

        let membership = |node: Node| {
            node.kind() == "comparison_operator"
                && node.children(&mut node.walk()).any(|word| word.is(&["in", "not in"]))
        };
        let searched = nodes
            .iter()
            .copied()
            .filter(|&node| membership(node) && node.parts().pop().is_some_and(is_list));
        let (mut searches, mut shifts, mut recursions) =
            (searched.collect_vec(), Vec::new(), Vec::new());
        for (call, (owner, method, arguments)) in &calls {
            let first = arguments.first().map(|&argument| text(argument));
            match (text(*method), *owner, first) {
                (
                    "contains" | "includes" | "indexOf" | "some" | "find" | "findIndex",
                    Some(list),
                    _,
                ) if is_list(list) => searches.push(*call),
                ("find" | "std::find" | "count", None, Some(range))
                    if range.ends_with(".begin()") =>
                {
                    searches.push(*call)
                }
                ("pop", Some(_), Some("0")) | ("shift", Some(_), None) => shifts.push(*call),
                ("remove", Some(list), Some("0")) if is_declared(text(list), &JAVA_LISTS[..2]) => {
                    shifts.push(*call)
                }
                ("erase", Some(_), Some(place)) if place.ends_with(".begin()") => {
                    shifts.push(*call)
                }
                (name, ..)
                    if call.ancestors().any(|outer| {
                        outer.is(FUNCTIONS) && name_of(outer).map(text) == Some(name)
                    }) =>
                {
                    recursions.push(*call)
                }
                _ => {}
            }
        }
        // Outside any loop or function, it happens once.
        let repeated = |nodes: Vec<Node>| {
            nodes
                .into_iter()
                .find(|node| {
                    node.ancestors().any(|outer| outer.is(kinds::LOOPS) || outer.is(FUNCTIONS))
                })
                .map(Syntax::span)
        };
        Self {
            recursion: repeated(recursions),
            list_search: repeated(searches),
            list_shift: repeated(shifts),
        }
    }
}

fn name_of(function: Node) -> Option<Node> {
    let declared = || function.field("declarator")?.field("declarator");
    function.field("name").or_else(declared).or_else(|| function.parent()?.field("name"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[rustfmt::skip]
    fn only_lists_are_slow_to_search() {
        for (name, code, found) in [
            ("a.py", "def f(p):\n  if p not in seen: seen.append(p); f(q.pop(0))", ["f(q.pop(0))", "p not in seen", "q.pop(0)"]),
            ("a.py", "while q:\n  if p not in seen: seen.add(p); q.append(q.pop())", [""; 3]),
            ("a.java", "class A { List<P> a; Set<P> b; void f() { b.contains(p); a.contains(p); a.remove(0); } }", ["", "a.contains(p)", "a.remove(0)"]),
            ("a.js", "const f = () => { a.push(1); s.includes(1); a.includes(a.shift()); f() }", ["f()", "a.includes(a.shift())", "a.shift()"]),
            ("a.cpp", "void f() { find(v.begin(), v.end(), p); f(); }", ["f()", "find(v.begin(), v.end(), p)", ""]),
        ] {
            let source = Source::read(name, code.as_bytes(), None).unwrap();
            let Costs { recursion, list_search, list_shift } = Costs::of(&source);
            assert_eq!([recursion, list_search, list_shift].map(|span| span.map_or("", |span| source.text(span))), found);
        }
    }
}
