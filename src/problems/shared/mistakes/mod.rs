//! Mistakes that several problems share. Each problem adds its own rule and its flaws.

mod edges;
pub(crate) mod searching;
mod vectors;

pub(crate) use edges::{Wraps, WrongEdges};
pub(crate) use vectors::WrongVector;

use crate::engine::Row;
use crate::grid::Pos;
use crate::source::Language::{C, Cpp, Python};
use crate::text::Text;

pub(crate) fn wrong_edge<B>(rule: Text) -> Row<B> {
    Row::new("wrong-edge", rule)
        .title("An edge of the board is in the wrong place", "판의 경계를 잘못 검사합니다")
        .hint(
            "What keeps a move on the board? Try it on the first and the last cell, and one beyond, \
             for rows and for columns. Do you count from 0 or from 1?",
            "판을 벗어나는 이동을 어디서 막나요? 행과 열 모두 첫 칸, 마지막 칸, 그 바깥 칸을 넣어 \
             보세요. 좌표를 0부터 세는지 1부터 세는지도 확인하세요.",
        )
        .hint_in(
            &[C, Cpp],
            "Try your range test on the first and the last cell, and one beyond, for rows and for \
             columns. Do you count from 0 or from 1? Note that 0 <= x < n is no range test here.",
            "범위 검사에 행과 열 모두 첫 칸, 마지막 칸, 그 바깥 칸을 넣어 보세요. 좌표를 0부터 세나요, \
             1부터 세나요? 0 <= x < n처럼 이어 쓰면 범위 검사가 되지 않습니다.",
        )
}

pub(crate) fn wrong_vector<B>(rule: Text) -> Row<B> {
    Row::new("wrong-vector", rule).title("A move goes the wrong way", "엉뚱한 방향으로 움직입니다").hint(
        "Follow each move to what it adds to the row and to the column. Check the signs, and the \
         order of any lists.",
        "이동마다 행과 열에 각각 얼마를 더하는지 따라가 보세요. 부호가 맞는지, 배열을 쓴다면 순서가 \
         맞는지 확인하세요.",
    )
}

pub(crate) fn wraps_around<B>(rule: Text) -> Row<B> {
    Row::new("wraps-around", rule)
        .title("Leaving one side enters the other", "한쪽으로 나가면 반대쪽으로 들어옵니다")
        .hint(
            "What becomes of a coordinate that leaves the board? Is it set to the other end, or \
             reduced with %?",
            "판을 벗어난 좌표는 어떻게 되나요? 반대쪽 끝 값으로 바꾸거나 나머지 연산(%)을 하지 않나요?",
        )
        .hint_in(
            &[Python],
            "Is a coordinate that leaves the board set to the other end, reduced with %, or used as \
             an index? The index -1 is no error: it means the last.",
            "판을 벗어난 좌표를 반대쪽 끝 값으로 바꾸거나, %로 줄이거나, 인덱스로 쓰지 않나요? 인덱스 \
             -1은 에러가 아니라 마지막 칸입니다.",
        )
}

pub(crate) fn stops_when_blocked<B>(rule: Text) -> Row<B> {
    Row::new("stops-when-blocked", rule)
        .title("After one blocked move, the rest are dropped", "한 번 막히면 남은 이동을 하지 않습니다")
        .hint(
            "Where a move is refused, does the loop go on? Look for a break, a return, or a flag \
             that is never reset.",
            "이동이 막혔을 때도 반복문이 계속 도나요? break나 return, 되돌리지 않은 플래그가 있는지 보세요.",
        )
}

pub(crate) fn moves_when_refused<B>(rule: Text) -> Row<B> {
    Row::new("moves-when-refused", rule)
        .title("A refused move shifts the later ones", "무시한 이동이 다음 이동에 영향을 줍니다")
        .hint(
            "After a refused move, where does the next one start? Is a position changed before the \
             range test, and not put back?",
            "이동을 무시한 뒤, 다음 이동은 어느 위치에서 출발하나요? 범위를 검사하기 전에 바꾼 좌표를 \
             그대로 두지 않았는지 보세요.",
        )
}

pub(crate) fn swapped_start<B>(rule: Text) -> Row<B> {
    Row::new("swapped-start", rule)
        .title(
            "The start's two coordinates are exchanged",
            "시작 위치의 두 좌표가 서로 바뀌었습니다",
        )
        .hint(
            "Follow the first of the two numbers from where it is read. Which moves change it?",
            "시작 위치의 첫 번째 수를 읽는 곳부터 따라가 보세요. 어느 방향으로 움직일 때 바뀌나요?",
        )
}

pub(crate) fn swapped_sizes<B>(rule: Text) -> Row<B> {
    Row::new("swapped-sizes", rule)
        .title("The width and the height are confused", "가로와 세로의 크기를 바꿔 씁니다")
        .hint(
            "Find each use of the two sizes: in reading, in making an array, in a range test. Does \
             each go with its own coordinate?",
            "두 크기를 쓰는 곳(입력, 배열 만들기, 범위 검사)을 모두 찾아보세요. 각각 맞는 좌표와 짝을 \
             이루고 있나요?",
        )
}

pub(crate) fn same_coordinate_twice<B>(rule: Text) -> Row<B> {
    Row::new("same-coordinate-twice", rule)
        .title("One coordinate is used for both", "한 좌표를 행과 열에 모두 씁니다")
        .hint(
            "Wherever a row and a column stand side by side, check that they are two different \
             variables.",
            "행과 열을 나란히 쓰는 곳마다 서로 다른 변수를 쓰고 있는지 확인해 보세요.",
        )
}

/// Which coordinate stands in for the other.
#[derive(Clone, Copy)]
pub(crate) enum Twice {
    Row,
    Column,
}

impl Twice {
    pub const BOTH: [Self; 2] = [Self::Column, Self::Row];

    pub fn apply(twice: Option<Self>, pos: Pos) -> Pos {
        match twice {
            Some(Self::Row) => Pos::new(pos.row, pos.row),
            Some(Self::Column) => Pos::new(pos.col, pos.col),
            None => pos,
        }
    }

    pub fn describe(self) -> Text {
        match self {
            Self::Row => Text::new("The row stands in for the column.", "열 자리에도 행을 씁니다."),
            Self::Column => {
                Text::new("The column stands in for the row.", "행 자리에도 열을 씁니다.")
            }
        }
    }
}
