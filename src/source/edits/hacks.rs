//! Edits that can make a program pass, and that no teacher would call its correction.

use itertools::Itertools;

use super::mutant::Editor;
use super::sighting::Clues;
use super::tables::whole_directions;
use crate::source::outline::Outline;
use crate::source::outline::kinds::*;
use crate::source::{Edit, Node, Span, Syntax};

/// Looks at one edit, at the smallest node round it, and at all the edits that are made with it.
type Form = fn(&Outline, &Edit, Node, &[Edit]) -> Option<bool>;

const FORMS: [(Form, &str); 8] = [
    (adds_nothing, "it leaves a statement standing that does nothing"),
    (subtracts_from_a_number, "it turns an index round, to reach another cell"),
    (keeps_a_stray_minus, "it makes up for a minus sign, and leaves that standing"),
    (repeats_a_comparison, "it makes a comparison a duplicate, or compares a thing with itself"),
    (turns_a_bound_round, "it bounds a value twice on one side, and no longer on the other"),
    (starts_off_the_board, "it starts off the board"),
    (guesses_a_larger_bound, "a larger factor only makes the failing inputs rarer"),
    (winds_back_a_loop, "it stores into the counter of the loop that it is in"),
];

/// Tells a program's hacks from its corrections.
pub(crate) struct Hacks<'a> {
    outline: &'a Outline<'a>,
    /// Where the numbers stand, in each table that has every direction once.
    directions: Vec<Vec<[Span; 2]>>,
}

impl<'a> Hacks<'a> {
    pub fn of(outline: &'a Outline<'a>) -> Self {
        Self { outline, directions: whole_directions(&Editor::new(outline, Clues::default())) }
    }

    /// Why these edits are a hack, if they are.
    pub fn find(&self, edits: &[Edit]) -> Option<&'static str> {
        if self.directions.iter().any(|table| self.spoils(table, edits)) {
            return Some("the table had each direction once, and no longer has");
        }
        edits.iter().find_map(|edit| {
            let node = self
                .outline
                .root
                .named_descendant_for_byte_range(edit.span.start, edit.span.end)?;
            let has = |(form, _): &&(Form, _)| form(self.outline, edit, node, edits) == Some(true);
            FORMS.iter().find(has).map(|&(_, why)| why)
        })
    }

    /// `dx = [-1, 1, 0, 0]` to `[0, 1, -1, 0]`, which has a search step in place.
    fn spoils(&self, table: &[[Span; 2]], edits: &[Edit]) -> bool {
        let steps = |edits: &[Edit]| {
            let number =
                |span| Edit::apply(edits, self.outline.source.code(), span).replace(['(', ')'], "");
            table.iter().map(|step| step.map(number)).sorted().collect_vec()
        };
        let touches = |edit: &Edit| table.iter().flatten().any(|number| number.contains(edit.span));
        edits.iter().any(touches) && steps(edits) != steps(&[])
    }
}

/// `x < 0 or y < 0` to `x < 0 or x < 0`, which only leaves a test out.
fn repeats_a_comparison(outline: &Outline, _: &Edit, node: Node, edits: &[Edit]) -> Option<bool> {
    let edited =
        |node: Node| Edit::apply(edits, outline.source.code(), node.span()).replace(' ', "");
    let (comparison, others) = comparisons_round(node)?;
    Some(
        others.into_iter().any(|other| edited(other) == edited(comparison))
            || comparison.parts().into_iter().map(edited).map(without_offset).all_equal(),
    )
}

/// `x < 0 or x >= n` to `x > 0 or x >= n`, which holds nearly everywhere.
fn turns_a_bound_round(outline: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let (comparison, others) = comparisons_round(node)?;
    let sign = operator(comparison).filter(|sign| sign.span() == edit.span)?;
    // The sides as the smaller and the larger.
    let ordered = |comparison: Node, sign: &str| {
        let (left, right) =
            comparison.parts().into_iter().map(|it| outline.text(it)).collect_tuple()?;
        match sign {
            "<" | "<=" => Some((left, right)),
            ">" | ">=" => Some((right, left)),
            _ => None,
        }
    };
    let (old, new) = (ordered(comparison, sign.kind())?, ordered(comparison, &edit.text)?);
    let is_name = |side: &str| side.parse::<i64>().is_err();
    let mut others = others.into_iter().filter_map(|it| ordered(it, operator(it)?.kind()));
    let is_alike = |(low, high)| low == new.0 && is_name(low) || high == new.1 && is_name(high);
    // Between two names, nothing says which is the value and which the bound.
    let has_number = !is_name(old.0) || !is_name(old.1);
    Some(old != new && has_number && others.any(is_alike))
}

/// The comparison that holds a node, and those that `and` or `or` joins it to.
fn comparisons_round(node: Node) -> Option<(Node, Vec<Node>)> {
    let has_sign =
        |node: &Node, signs| node.is(BINARY) && operator(*node).is_some_and(|it| it.is(signs));
    let is_joint = |node: &Node| has_sign(node, &["and", "or", "&&", "||"]);
    let comparison =
        [node].into_iter().chain(node.ancestors()).find(|it| has_sign(it, COMPARISONS))?;
    let whole = comparison.ancestors().take_while(is_joint).last().unwrap_or(comparison);
    let is_beside = |other: &Node| {
        *other != comparison && other.ancestors().take_while(is_joint).contains(&whole)
    };
    Some((comparison, whole.descendants().filter(is_beside).collect()))
}

/// `a` of `a+1`.
fn without_offset(mut side: String) -> String {
    let bare = side.trim_end_matches(|c: char| c.is_ascii_digit());
    side.truncate(bare.strip_suffix(['+', '-']).map_or(side.len(), str::len));
    side
}

/// `count += 1` to `count += 0`.
fn adds_nothing(_: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let step = node.parent().filter(|it| it.is(ASSIGNMENTS) && edit.span == node.span())?;
    Some(operator(step)?.is(&["+=", "-="]) && edit.text == "0")
}

/// `dist[n - 1]` to `dist[1 - n]`.
fn subtracts_from_a_number(_: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let is_index = node.parent()?.is(SUBSCRIPTS) && node.is(BINARY) && operator(node)?.is(&["-"]);
    Some(is_index && edit.span == node.span() && edit.text.starts_with(['0', '1']))
}

/// `x -= -step` to `x += -step`.
fn keeps_a_stray_minus(outline: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let (sign, right) = (operator(node)?, node.field("right")?);
    let is_negated = right.is(NEGATIONS) && outline.text(right).parse::<i64>().is_err();
    Some(
        sign.span() == edit.span
            && sign.is(&["-", "-="])
            && is_negated
            && outline.text(right).starts_with('-'),
    )
}

/// `(0, 0)` to `(-1, 0)`, to make up for a start that is not counted.
fn starts_off_the_board(outline: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let pair = node.parent().filter(|pair| pair.is(SEQUENCES) || pair.is(ARGUMENTS))?;
    let corner = pair.parts().into_iter().take(2).collect_vec();
    let is_corner = corner.len() == 2
        && corner.contains(&node)
        && corner.iter().all(|part| part.is(NUMBERS))
        && corner.iter().map(|&part| outline.text(part)).all_equal();
    // A table of directions has many numbers, or many pairs.
    let is_table = pair.parts().len() > 3
        || pair.ancestors().take(2).any(|outer| outer.parts().len() > 3 && !outer.is(BLOCKS));
    Some(is_corner && !is_table && edit.text.starts_with('-'))
}

/// `2 * n` to `3 * n`, where it stands for infinity.
fn guesses_a_larger_bound(outline: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let product = node
        .parent()
        .filter(|it| it.is(BINARY) && operator(*it).is_some_and(|it| it.is(&["*"])))?;
    let [old, new] = [outline.text(node), &edit.text].map(|number| number.parse::<i64>().ok());
    let scales_a_name = product.parts().iter().any(|&part| outline.variable(part).is_some());
    Some(scales_a_name && old? > 1 && new? > old?)
}

/// A new `i = 0` in the body of `for (i = 0; ...)`.
fn winds_back_a_loop(outline: &Outline, edit: &Edit, node: Node, _: &[Edit]) -> Option<bool> {
    let (target, _) = edit.text.split_once('=').filter(|_| edit.span.start == edit.span.end)?;
    let mut loops =
        [node].into_iter().chain(node.ancestors()).filter(|it| it.kind() == "for_statement");
    Some(loops.any(|each| {
        each.field("body").is_some_and(|body| body.span().contains(edit.span))
            && outline.flow(outline.header(each)).writes.iter().any(|name| **name == *target.trim())
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    /// `old` is the first such text after the mark `@`.
    fn is_hack(name: &str, code: &str, old: &str, new: &str) -> bool {
        let source = Source::read(name, code.replace('@', "").as_bytes(), None).unwrap();
        let start = code.find('@').unwrap();
        assert!(source.code()[start..].starts_with(old));
        let edit = Edit::new(Span::new(start, start + old.len()), new);
        Hacks::of(&Outline::of(&source).unwrap()).find(&[edit]).is_some()
    }

    #[test]
    fn a_hack_is_told_from_the_correction_that_looks_like_it() {
        for (code, old, new, expected) in [
            ("x = y = 0\nif x < 0 or @y < 0: pass", "y", "x", true),
            ("x = y = 0\nif x < 0 or @x < 0: pass", "x", "y", false),
            ("x = y = 0\nif x == @y: pass", "y", "x", true),
            ("x = n = 1\nif 0 @> x or x >= n: pass", ">", "<", true),
            ("x = n = 1\nif 0 @< x or x >= n: pass", "<", ">", false),
            ("x = n = 1\nif 0 @> x or x >= n: pass", ">", ">=", false),
            ("n = 0\nn += @1", "1", "0", true),
            ("n = @1", "1", "0", false),
            ("q = [(@0, 0)]", "0", "-1", true),
            ("search(0, @0)", "0", "-1", true),
            ("dx = [@-1, 1, 0, 0]\ndy = [0, 0, -1, 1]", "-1", "0", true),
            ("dx = [@1, 1, 0, 0]\ndy = [0, 0, -1, 1]", "1", "-1", false),
            ("a = b = 0\nif @b > a + 1: pass", "b", "a", true),
            ("n = 5\nd[@n - 1] = 0", "n - 1", "1 - n", true),
            ("x = d = 1\nx @-= -d", "-=", "+=", true),
            ("ways = [(@1, 1), (1, 1), (1, -1), (-1, -1)]", "1", "-1", false),
            ("n = 5\nbest = @2 * n", "2", "3", true),
            ("n = 5\nhalf = @3 * n", "3", "2", false),
        ] {
            assert_eq!(is_hack("a.py", code, old, new), expected, "{code}");
        }
        let code = "int i, k; void f() { for (i = 0; i < 4; i++) { f();@ } }";
        assert!(is_hack("a.c", code, "", " i = 0;") && !is_hack("a.c", code, "", " k = 0;"));
    }
}
