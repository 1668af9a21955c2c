//! The two mistakes that any board invites: a wrong edge and a wrong direction table.

use itertools::{Itertools, iproduct};

use super::Mistake;
use crate::grid::{Axes, Bounds, Heading, Offset, Pos};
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
    pub const fn mistake(rule: Text) -> Mistake {
        Mistake {
            id: "wrong-edge",
            title: Text::new(
                "An edge of the board is in the wrong place",
                "판의 경계를 잘못 검사합니다",
            ),
            rule,
            hint: Text::new(
                "Find your range test. Do your coordinates start at 0 or at 1? Try the first and \
                 the last cell against each < and <=, for rows and for columns.",
                "범위를 검사하는 조건문을 보세요. 좌표가 0부터인지 1부터인지 정한 뒤, 행과 열 모두 \
                 첫 칸과 마지막 칸을 넣어서 부등호(<, <=)가 맞는지 확인해 보세요.",
            ),
        }
    }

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
                Edge::TooNear => Text::new("is one cell too near", "한 칸 안쪽에서 막습니다"),
                Edge::TooFar => Text::new("is one cell too far", "한 칸 바깥까지 허용합니다"),
                _ => Text::new("is not checked", "검사하지 않습니다"),
            };
            text!(
                "The {edge} edge ({line}) {how}.",
                "{edge} 경계({line}): {how}.",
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

/// A slip in a table of moves. Moves are named by their true offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongVector {
    Mistyped { meant: Offset, typed: Offset },
    Exchanged(Offset, Offset),
    UpsideDown,
    Mirrored,
    RowForBoth,
    ColumnForBoth,
}

impl WrongVector {
    pub const fn mistake(rule: Text) -> Mistake {
        Mistake {
            id: "wrong-vector",
            title: Text::new("A move goes the wrong way", "이동 방향이 잘못되었습니다"),
            rule,
            hint: Text::new(
                "Go through your direction table (dx, dy) entry by entry. Check each sign, that \
                 the lists are in the same order, and which one is added to the row.",
                "방향 배열(dx, dy)을 한 칸씩 확인해 보세요. 부호가 맞는지, 배열끼리 순서가 같은지, \
                 어느 배열을 행에 더하고 있는지 보세요.",
            ),
        }
    }

    /// Each move replaced by any other within `reach` rows and columns.
    pub fn typos(moves: &[Offset], reach: i32) -> impl Iterator<Item = Self> {
        iproduct!(moves, -reach..=reach, -reach..=reach)
            .map(|(&meant, row, col)| (meant, Offset::new(row, col)))
            .filter(|(meant, typed)| meant != typed)
            .map(|(meant, typed)| Self::Mistyped { meant, typed })
    }

    pub fn exchanges(moves: &[Offset]) -> impl Iterator<Item = Self> {
        moves.iter().array_combinations().map(|[&a, &b]| Self::Exchanged(a, b))
    }

    pub fn apply(slip: Option<Self>, by: Offset) -> Offset {
        match slip {
            Some(Self::Mistyped { meant, typed }) if by == meant => typed,
            Some(Self::Exchanged(a, b)) if by == a => b,
            Some(Self::Exchanged(a, b)) if by == b => a,
            Some(Self::UpsideDown) => Offset::new(-by.row, by.col),
            Some(Self::Mirrored) => Offset::new(by.row, -by.col),
            Some(Self::RowForBoth) => Offset::new(by.row, by.row),
            Some(Self::ColumnForBoth) => Offset::new(by.col, by.col),
            _ => by,
        }
    }

    /// `legend` gives the names that the input has for the moves, if it has any.
    pub fn describe(self, axes: Axes, legend: &[(&str, Offset)]) -> Text {
        let name = |by| match legend.iter().find(|(name, offset)| *offset == by && !name.is_empty())
        {
            Some((name, _)) => text!("{name} ({way})", "{name}({way})", way = axes.describe(by)),
            None => text!("({way})", "({way})", way = axes.describe(by)),
        };
        match self {
            Self::Mistyped { meant, typed } => text!(
                "The move {meant} goes ({typed}) instead.",
                "{meant} 이동이 ({typed}) 이동으로 바뀌어 있습니다.",
                meant = name(meant),
                typed = axes.describe(typed),
            ),
            Self::Exchanged(a, b) => text!(
                "The moves {a} and {b} are exchanged.",
                "{a} 이동과 {b} 이동이 서로 바뀌었습니다.",
                a = name(a),
                b = name(b),
            ),
            Self::UpsideDown => {
                Text::new("Up and down are exchanged.", "위아래가 서로 바뀌었습니다.")
            }
            Self::Mirrored => {
                Text::new("Left and right are exchanged.", "좌우가 서로 바뀌었습니다.")
            }
            Self::RowForBoth => Text::new(
                "The change in row is added to the column too.",
                "행의 변화량을 열에도 더하고 있습니다.",
            ),
            Self::ColumnForBoth => Text::new(
                "The change in column is added to the row too.",
                "열의 변화량을 행에도 더하고 있습니다.",
            ),
        }
    }
}
