//! What people get wrong about the die.

use super::imitation::{Behaviour, When};
use super::rules::{AXES, Dice, World};
use crate::engine::{self, Case, Mistakes, Prediction, Story};
use crate::grid::Heading;
use crate::problems::shared::mistakes::{
    WrongVector, moves_when_refused, swapped_start, wrong_vector,
};
use crate::source::Language::{C, Cpp, Java, JavaScript};
use crate::text::{Text, text};

type Row = engine::Row<Behaviour>;

const REFUSED: Text = Text::new(
    "A command that would leave the board changes nothing and prints nothing.",
    "판을 벗어나는 명령은 아무것도 바꾸지 않고 출력도 하지 않습니다.",
);

const COPYING: Text = Text::new(
    "A cell of 0 gets a copy of the bottom face. The face keeps its digit.",
    "칸이 0이면 아랫면의 수를 칸에 복사합니다. 아랫면은 그대로입니다.",
);

impl Mistakes for Dice {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        let wrong_roll = || {
            Row::new("wrong-roll", Text::new(
        "The top goes to the side that leads, that side to the bottom, and the bottom to the side that trails.",
        "구르면 윗면이 굴러가는 쪽 면이 되고, 그 면은 아랫면이, 아랫면은 반대쪽 면이 됩니다.",
    )).title("One roll turns the faces wrongly", "한 방향으로 구를 때 면이 잘못 바뀝니다")
        };
        vec![
            swapped_start::<Behaviour>(Text::new(
        "Despite the letters, x is the row and y the column.",
        "이름과 달리 x가 행, y가 열입니다.",
    )).flaw(|b| b.swaps_start = true),
            Row::new("prints-when-refused", REFUSED).title("A refused command prints the top face", "무시한 명령에서도 윗면을 출력합니다").hint("Is your print inside the range test, or after it?", "출력하는 줄이 범위 검사의 안쪽에 있나요, 바깥에 있나요?").flaw(|b| b.prints_when_refused = true),
            Row::new("rolls-when-refused", REFUSED).title("A refused command still tips the die", "무시한 명령에서도 주사위를 굴립니다").hint("Do you move the faces before the range test?", "범위를 검사하기 전에 면부터 바꾸고 있지 않나요?").flaw(|b| b.rolls_when_refused = true),
            moves_when_refused::<Behaviour>(REFUSED).flaw(|b| b.moves_when_refused = true),
            Row::new("cell-not-cleared", Text::new(
        "A digit other than 0 moves to the bottom face, and its cell becomes 0.",
        "칸의 수가 0이 아니면 그 수를 아랫면으로 옮기고 칸은 0이 됩니다.",
    )).title("A cell keeps the digit that the die takes", "주사위가 가져간 수가 칸에 남습니다")
                .hint(
                    "After the bottom face takes a digit, is the cell set to 0? Does a second test \
                     then copy the digit back?",
                    "아랫면에 수를 넣은 다음에 칸을 0으로 만드나요? 그 뒤에 다른 조건문이 수를 다시 \
                     복사하지는 않나요?",
                )
                .flaw(|b| b.keeps_cell = true),
            Row::new("face-cleared", COPYING)
                .title("The bottom face is wiped after it is copied", "칸에 복사한 뒤 아랫면을 0으로 만듭니다")
                .hint(
                    "The two cases are not mirror images. Look for a swap, or a 0 that is put on the die.",
                    "두 경우는 대칭이 아닙니다. 두 값을 맞바꾸거나 주사위에 0을 넣는 줄이 있는지 보세요.",
                )
                .flaw(|b| b.clears_face = true),
            Row::new("never-copies", COPYING)
                .title("A cell of 0 stays 0", "0인 칸이 계속 0으로 남습니다")
                .hint(
                    "Is the bottom face copied to the cell? Does a second test, with no else, then \
                     take the copy off again?",
                    "아랫면의 수를 칸에 복사하나요? else 없이 이어지는 조건문이 복사한 수를 다시 \
                     가져가지는 않나요?",
                )
                .flaw(|b| b.never_copies = true),
            Row::new("trades-before-roll", Text::new(
                "The die moves and tips first. Then its new bottom face trades with the new cell.",
                "주사위를 먼저 옮기고 굴린 다음, 새 아랫면과 새 칸이 수를 주고받습니다.",
            ))
                .title("Digits are traded before the die rolls", "주사위를 굴리기 전에 수를 주고받습니다")
                .hint(
                    "Check the order of four things: the range test, the move, turning the faces, \
                     and the trade.",
                    "범위 검사, 이동, 면 바꾸기, 수 주고받기의 순서를 확인해 보세요.",
                )
                .flaw_where("It uses the old bottom face.", "구르기 전의 아랫면을 씁니다.", |b| b.trades = When::BeforeTipping)
                .flaw_where("It trades before a refused command too.", "무시할 명령 앞에서도 주고받습니다.", |b| b.trades = When::BeforeEachCommand),
            Row::new("numbered-faces", Text::new("All six faces start at 0.", "처음에는 여섯 면이 모두 0입니다.")).title("The faces start as 1 to 6", "주사위의 면이 1~6으로 시작합니다").hint("Numbers on a picture of the die name its faces. Look at the values that you start it with.", "전개도의 1~6은 면의 이름일 뿐입니다. 주사위의 처음 값을 확인해 보세요.").flaw(|b| b.numbered_faces = true),
            wrong_roll()
                .hint(
                    "A roll and its opposite must undo each other. Try that on paper with your code.",
                    "한쪽으로 굴렸다가 반대로 굴리면 원래대로 돌아와야 합니다. 코드대로 직접 해 보세요.",
                )
                .flaws(
                    Heading::ALL,
                    |way| text!("The roll to the {way} turns them the opposite way.", "{way}으로 구를 때 면이 반대로 돕니다.", way = way.name()),
                    |b, way| b.wrong_roll = Some((way, 3)),
                ),
            wrong_roll()
                .hint(
                    "Is the code for that roll reached? Is it undone by the code for another?",
                    "그 방향의 코드가 실행되나요? 다른 방향의 코드가 이어서 실행되어 되돌리지는 않나요?",
                )
                .hint_in(
                    &[C, Cpp, Java, JavaScript],
                    "Is the code for that roll reached? Is it undone by the code for another, as \
                     when a case of a switch has no break?",
                    "그 방향의 코드가 실행되나요? switch에 break가 빠지면 다음 case까지 실행되어 원래대로 \
                     돌아갈 수 있습니다.",
                )
                .flaws(
                    Heading::ALL,
                    |way| text!("The roll to the {way} leaves them as they were.", "{way}으로 구를 때 면이 그대로입니다.", way = way.name()),
                    |b, way| b.wrong_roll = Some((way, 0)),
                ),
            wrong_vector::<Behaviour>(Text::new(
    "1 is east, 2 west, 3 north (row -1) and 4 south (row +1).",
    "1은 동쪽, 2는 서쪽, 3은 북쪽(행 -1), 4는 남쪽(행 +1)입니다.",
)).flaws(
                WrongVector::exchanges(&Heading::ALL.map(Heading::offset)),
                |wrong| wrong.describe(AXES, &Self::legend()),
                |b, wrong| b.vector = Some(wrong),
            ),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(case, watch)
    }
}
