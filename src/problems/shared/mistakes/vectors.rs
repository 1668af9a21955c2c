//! Moves that go somewhere other than they should.

use itertools::{Itertools, iproduct};

use crate::grid::{Axes, Offset};
use crate::text::{Text, text};

/// Moves are named by their true offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongVector {
    Mistyped {
        meant: Offset,
        typed: Offset,
    },
    Exchanged(Offset, Offset),
    UpsideDown,
    Mirrored,
    RowForBoth,
    ColumnForBoth,
    /// The change in row goes to the column, and the other way round.
    Transposed,
    /// Every move is `first`, except `first` itself, which is `second`.
    AllAlike {
        first: Offset,
        second: Offset,
    },
}

impl WrongVector {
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

    pub fn apply(wrong: Option<Self>, by: Offset) -> Offset {
        match wrong {
            Some(Self::Mistyped { meant, typed }) if by == meant => typed,
            Some(Self::Exchanged(a, b)) if by == a => b,
            Some(Self::Exchanged(a, b)) if by == b => a,
            Some(Self::UpsideDown) => Offset::new(-by.row, by.col),
            Some(Self::Mirrored) => Offset::new(by.row, -by.col),
            Some(Self::RowForBoth) => Offset::new(by.row, by.row),
            Some(Self::ColumnForBoth) => Offset::new(by.col, by.col),
            Some(Self::Transposed) => Offset::new(by.col, by.row),
            Some(Self::AllAlike { first, second }) if by == first => second,
            Some(Self::AllAlike { first, .. }) => first,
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
            Self::Transposed => Text::new(
                "The changes in row and in column are exchanged.",
                "행의 변화량과 열의 변화량이 서로 바뀌었습니다.",
            ),
            Self::AllAlike { first, second } => text!(
                "The move {first} goes as {second}, and every other as {first}.",
                "{first} 명령은 {second} 방향으로, 나머지 명령은 모두 {first} 방향으로 움직입니다.",
                first = name(first),
                second = name(second),
            ),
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
