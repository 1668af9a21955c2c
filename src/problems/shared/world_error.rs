//! Why a world could not be built from values.

use std::fmt;

use crate::text::{Lang, Text};

/// A world that breaks its problem's promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorldError {
    /// A size is outside the hard limits, or the rows of a map differ in length.
    Size,
    /// A piece starts off the board.
    OffBoard,
    /// Two pieces start on one cell.
    SharedCell,
    /// The border of an island has land in it.
    LandOnBorder,
    /// The explorer starts in the sea.
    StartInSea,
}

impl WorldError {
    /// The reason, for a person.
    pub fn explain(self, lang: Lang) -> String {
        self.text().get(lang).to_owned()
    }

    pub(crate) fn text(self) -> Text {
        let (en, ko) = match self {
            Self::Size => ("the size is not allowed", "허용되지 않는 크기입니다"),
            Self::OffBoard => ("a piece must start on the board", "말은 판 안에서 시작해야 합니다"),
            Self::SharedCell => {
                ("pieces must start on different cells", "말은 서로 다른 칸에서 시작해야 합니다")
            }
            Self::LandOnBorder => {
                ("the border of the map must be sea (1)", "지도의 테두리는 모두 바다(1)여야 합니다")
            }
            Self::StartInSea => ("the start must be land (0)", "시작 칸은 육지(0)여야 합니다"),
        };
        Text::new(en, ko)
    }
}

impl fmt::Display for WorldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().en)
    }
}

impl std::error::Error for WorldError {}
