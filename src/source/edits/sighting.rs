//! A place where code has the form of a trap, and what the runs must show before that is said.

use super::mutant::{Editor, Mutant};
use crate::source::probes::Shape;
use crate::source::{Edit, Node, Span, Syntax};

pub(crate) struct Sighting<'a> {
    pub span: Span,
    pub proof: Proof,
    /// What may have been meant, the likeliest first. There may be nothing small.
    pub repairs: Vec<Mutant<'a>>,
    /// The known mistake that means this very code.
    pub mistake: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// Its repair lets the program build, or takes the compiler further.
    Build,
    /// Its repair ends a crash. That proves the next two as well.
    Stop,
    /// No right program means this. Its repair changes a failing run, or it has none and is reached.
    Change,
    /// Right programs have this form too. Its repair makes inputs pass, and none fail.
    Cure,
    /// Something is not there, and the program fails in just the way that follows from that.
    Absence,
}

/// What the runs have shown, by which edits and traps are chosen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clues<'a> {
    /// The kind of value that each variable was seen to hold.
    pub shapes: &'a [Shape],
    pub failing: Failing,
    /// The lines of the compiler's errors, or of a crash from the innermost.
    pub stops: &'a [Span],
    /// What the compiler or the crash said.
    pub message: &'a str,
    /// One of the problem's inputs.
    pub input: &'a str,
    /// For each number on an input's first line, whether the right answer depends on it alone.
    pub matters: &'a [bool],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Failing {
    Build,
    /// It answers, and then reads past the end of the input.
    ReadsOn,
    Unread,
    Silent,
    Constant,
    #[default]
    Otherwise,
}

impl<'a> Editor<'a> {
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'a>> + use<'a> {
        self.outline.nodes.iter().copied()
    }

    pub fn each(&self, at: impl Fn(Node<'a>) -> Option<Sighting<'a>>) -> Vec<Sighting<'a>> {
        self.nodes().filter_map(at).collect()
    }

    pub fn sighting(
        &self,
        node: Node,
        proof: Proof,
        repairs: impl IntoIterator<Item = Vec<Edit>>,
    ) -> Sighting<'a> {
        let repairs = repairs.into_iter().map(|edits| self.repair(edits)).collect();
        Sighting { span: node.span(), proof, repairs, mistake: None }
    }

    /// A node in whose place one of these texts may be meant.
    pub fn misread(&self, node: Node, proof: Proof, meant: Vec<String>) -> Sighting<'a> {
        self.sighting(node, proof, meant.into_iter().map(|text| vec![Edit::new(node.span(), text)]))
    }

    /// The line of the compiler's first error.
    pub fn unbuilt_line(&self) -> Option<usize> {
        let first = self.clues.stops.first().filter(|_| self.clues.failing == Failing::Build)?;
        Some(self.outline.source.line_of(*first))
    }

    /// Whether the compiler or a crash speaks of a name, other than in the code that it quotes.
    pub fn is_complained_of(&self, name: &str) -> bool {
        let is_said = |line: &&str| ["rror", "symbol:"].iter().any(|sign| line.contains(sign));
        let said = self.clues.message.lines().filter(is_said);
        said.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .any(|word| word == name)
    }

    /// Whether the compiler or a crash points at the line of a node.
    pub fn stops_at(&self, node: Node) -> bool {
        let line = |span| self.outline.source.line_of(span);
        self.clues.stops.iter().any(|&stop| line(stop) == line(node.span()))
    }
}
