//! Where a program believes a board's edges to be, and what it does there.

use itertools::{Itertools, iproduct};

use crate::grid::{Bounds, Heading, Pos};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Edge {
    #[default]
    Right,
    TooNear,
    TooFar,
    Unchecked,
}

/// Where a program believes the four edges are. The default is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrongEdges([Edge; 4]);

impl WrongEdges {
    /// Every way to get them wrong, those with the fewest wrong edges first.
    pub fn all() -> impl Iterator<Item = Self> {
        let edges = [Edge::Right, Edge::TooNear, Edge::TooFar, Edge::Unchecked];
        iproduct!(edges, edges, edges, edges)
            .map(|edges| Self(edges.into()))
            .sorted_by_key(|edges| edges.wrong().count())
            .skip(1)
    }

    /// Whether one typo would do it: one edge, an opposite or neighbouring pair, or all alike.
    pub fn is_uniform(self) -> bool {
        self.wrong().count() != 3 && self.wrong().map(|(_, edge)| edge).all_equal()
    }

    /// Whether only the edges at N, and both of them, are unchecked, as when N is not a number.
    pub fn ignores_n(self) -> bool {
        self.0 == [Edge::Right, Edge::Unchecked, Edge::Unchecked, Edge::Right]
    }

    pub fn checks_every_edge(self) -> bool {
        !self.0.contains(&Edge::Unchecked)
    }

    pub fn contains(self, board: Bounds, pos: Pos) -> bool {
        Heading::ALL.into_iter().all(|side| match self.0[side as usize] {
            Edge::Right => board.overshoot(side, pos) <= 0,
            Edge::TooNear => board.overshoot(side, pos) < 0,
            Edge::TooFar => board.overshoot(side, pos) <= 1,
            Edge::Unchecked => true,
        })
    }

    /// Names each wrong edge. `lines` says which row or column lies along each, from north.
    pub fn describe(self, lines: &[Text; 4]) -> Text {
        let parts = self.wrong().map(|(side, edge)| {
            let how = match edge {
                Edge::TooNear => Text::new("is one cell too near", "한 칸 일찍 막습니다"),
                Edge::TooFar => Text::new("is one cell too far", "한 칸 바깥까지 허용합니다"),
                _ => Text::new("stops nothing", "막지 않습니다"),
            };
            text!(
                "The {edge} edge ({line}) {how}.",
                "{edge} 경계({line})에서 {how}.",
                edge = side.side(),
                line = lines[side as usize],
                how = how,
            )
        });
        Text::join(&parts.collect_vec(), " ")
    }

    /// The `lines` of an N by N board numbered from 1.
    pub const SQUARE_FROM_ONE: [Text; 4] = [
        Text::new("row 1", "1행"),
        Text::new("column N", "N열"),
        Text::new("row N", "N행"),
        Text::new("column 1", "1열"),
    ];

    fn wrong(self) -> impl Iterator<Item = (Heading, Edge)> {
        Heading::ALL.into_iter().zip(self.0).filter(|&(_, edge)| edge != Edge::Right)
    }
}

/// The edges that lead to the opposite side. The default is none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wraps(pub &'static [Heading]);

impl Wraps {
    pub const EVERYWHERE: Self = Self(&Heading::ALL);

    pub fn apply(self, board: Bounds, pos: Pos) -> Pos {
        let crossed = self.0.iter().filter(|&&side| board.is_past(side, pos));
        crossed.fold(pos, |pos, side| match side {
            Heading::North | Heading::South => Pos::new(pos.row.rem_euclid(board.rows()), pos.col),
            Heading::East | Heading::West => Pos::new(pos.row, pos.col.rem_euclid(board.cols())),
        })
    }

    pub fn describe(self) -> Option<Text> {
        let sides = self.0.iter().map(|side| side.side()).collect_vec();
        let sides = Text { en: Text::join(&sides, " and ").en, ko: Text::join(&sides, "과 ").ko };
        (self.0.len() < 4)
            .then(|| text!("Only at the {sides}.", "{sides} 경계에서만 그렇습니다.", sides = sides))
    }
}
