//! What a program's code shows of why it might be slow. It is asked only once runs have shown that.

use itertools::Itertools;

use super::outline::kinds::{self, FUNCTIONS, GROWS, is_addition, name_of};
use super::{Node, Source, Span, Syntax};

/// The first two are arrays inside.
const JAVA_LISTS: [&str; 7] =
    ["List", "ArrayList", "LinkedList", "Queue", "Deque", "ArrayDeque", "Stack"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Costs {
    /// A call by which a function reaches itself.
    pub recursion: Option<Span>,
    /// A search through a list that the program adds to.
    pub list_search: Option<Span>,
    /// The removal of the first item of a list that the program adds to.
    pub list_shift: Option<Span>,
    /// Whether it adds to something that could be a queue, again and again.
    pub has_queue: bool,
    /// Where Python's limit on nested calls is set.
    pub depth_limit: Option<Span>,
}

impl Costs {
    pub fn of<'s>(source: &'s Source) -> Self {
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

        // A list that is complete before the loop starts may well be short, as the lines of the input are.
        let grows_meanwhile = |list: &str, used: Node| {
            let outermost = used.ancestors().filter(|outer| outer.is(kinds::LOOPS)).last();
            calls.iter().any(|(call, (owner, method, _))| {
                owner.map(text) == Some(list)
                    && is_addition(text(*method))
                    && outermost.is_none_or(|around| around.span().contains(call.span()))
            })
        };

        let membership = |node: Node<'s>| {
            let is_test = node.kind() == "comparison_operator"
                && node.children(&mut node.walk()).any(|word| word.is(&["in", "not in"]));
            let list = is_test.then(|| node.parts().pop())?.filter(|&list| is_list(list))?;
            Some((node, text(list)))
        };
        let mut searches = nodes.iter().copied().filter_map(membership).collect_vec();
        let (mut shifts, mut recursions) = (Vec::new(), Vec::new());
        for &(call, (owner, method, ref arguments)) in &calls {
            let first = arguments.first().map(|&argument| text(argument));
            let begun = first.and_then(|first| first.strip_suffix(".begin()"));
            match (text(method), owner, first) {
                (
                    "contains" | "includes" | "indexOf" | "some" | "find" | "findIndex",
                    Some(list),
                    _,
                ) if is_list(list) => searches.push((call, text(list))),
                ("find" | "std::find" | "count", None, _) if begun.is_some() => {
                    searches.extend(begun.map(|list| (call, list)))
                }
                ("pop", Some(list), Some("0")) | ("shift", Some(list), None) => {
                    shifts.push((call, text(list)))
                }
                ("remove", Some(list), Some("0")) if is_declared(text(list), &JAVA_LISTS[..2]) => {
                    shifts.push((call, text(list)))
                }
                ("erase", Some(list), _) if begun.is_some() => shifts.push((call, text(list))),
                (name, ..)
                    if call.ancestors().any(|outer| {
                        outer.is(FUNCTIONS) && name_of(outer).map(text) == Some(name)
                    }) =>
                {
                    recursions.push(call.span())
                }
                _ => {}
            }
        }
        let costly = |uses: Vec<(Node, &str)>| {
            let is_costly =
                |&(used, list): &(Node, &str)| is_repeated(used) && grows_meanwhile(list, used);
            uses.into_iter().find(is_costly).map(|(used, _)| used.span())
        };
        let calling = |is_named: fn(&str) -> bool| {
            calls.iter().filter(move |(_, (_, method, _))| is_named(text(*method))).map(|it| it.0)
        };
        // An array is a queue by its index, as in `queue[tail++] = cell`.
        let is_array_queue = |node: &Node| {
            kinds::access(*node).is_some_and(|(_, index)| {
                index.kind() == "update_expression" || ["tail", "rear"].contains(&text(index))
            })
        };
        Self {
            recursion: recursions.first().copied(),
            list_search: costly(searches),
            list_shift: costly(shifts),
            has_queue: calling(is_addition).any(is_repeated) || nodes.iter().any(is_array_queue),
            depth_limit: calling(|name| name == "setrecursionlimit").next_back().map(Syntax::span),
        }
    }
}

/// Outside any loop or function, it happens once.
fn is_repeated(node: Node) -> bool {
    node.ancestors().any(|outer| outer.is(kinds::LOOPS) || outer.is(FUNCTIONS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[rustfmt::skip]
    fn only_lists_are_slow_to_search() {
        for (name, code, found) in [
            ("a.py", "def f(p):\n  if p not in seen: seen.append(p); f(q.pop(0)); q.append(p)", ["f(q.pop(0))", "p not in seen", "q.pop(0)"]),
            ("a.py", "while q:\n  if p not in seen: seen.add(p); q.append(q.pop())", [""; 3]),
            ("a.py", "for r in a: ends.append(r)\nwhile t: t -= p in ends", [""; 3]),
            ("a.js", "for (;;) rows.push(lines.shift())", [""; 3]),
            ("a.java", "class A { List<P> a; Set<P> b; void f() { b.contains(p); a.contains(p); a.add(a.remove(0)); } }", ["", "a.contains(p)", "a.remove(0)"]),
            ("a.js", "const f = () => { a.push(1); s.includes(1); a.includes(a.shift()); f() }", ["f()", "a.includes(a.shift())", "a.shift()"]),
            ("a.cpp", "void f() { find(v.begin(), v.end(), p); f(); v.push_back(p); }", ["f()", "find(v.begin(), v.end(), p)", ""]),
        ] {
            let source = Source::read(name, code.as_bytes(), None).unwrap();
            let Costs { recursion, list_search, list_shift, .. } = Costs::of(&source);
            assert_eq!([recursion, list_search, list_shift].map(|span| span.map_or("", |span| source.text(span))), found);
        }
    }

    #[test]
    fn a_queue_is_something_that_is_added_to_again_and_again() {
        for (name, code, has_queue) in [
            ("a.py", "while q: q.append(1)", true),
            ("a.c", "void f() { q[end++] = 1; }", true),
            ("a.cpp", "void f() { for (;;) p[i] = i; }", false),
        ] {
            let source = Source::read(name, code.as_bytes(), None).unwrap();
            assert_eq!(Costs::of(&source).has_queue, has_queue, "{code}");
        }
    }
}
