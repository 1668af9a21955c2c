//! What people get wrong about the die.

use super::rules::{AXES, Dice, Event, World};
use crate::engine::{Case, Format, Mistake, Mistakes, Prediction, Rules, Story, WrongVector};
use crate::grid::{Die, Heading};
use crate::text::{Text, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    SwappedStart,
    PrintsWhenRefused,
    RollsWhenRefused,
    CellNotCleared,
    FaceCleared,
    NumberedFaces,
    WrongRoll(Heading),
    WrongVector(WrongVector),
}

impl Mistakes for Dice {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        let mut flaws = vec![Flaw::SwappedStart, Flaw::PrintsWhenRefused, Flaw::RollsWhenRefused];
        flaws.extend([Flaw::CellNotCleared, Flaw::FaceCleared, Flaw::NumberedFaces]);
        flaws.extend(Heading::ALL.map(Flaw::WrongRoll));
        flaws.extend(
            WrongVector::exchanges(&Heading::ALL.map(Heading::offset)).map(Flaw::WrongVector),
        );
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        match flaw {
            Flaw::SwappedStart => (&SWAPPED_START, None),
            Flaw::PrintsWhenRefused => (&PRINTS_WHEN_REFUSED, None),
            Flaw::RollsWhenRefused => (&ROLLS_WHEN_REFUSED, None),
            Flaw::CellNotCleared => (&CELL_NOT_CLEARED, None),
            Flaw::FaceCleared => (&FACE_CLEARED, None),
            Flaw::NumberedFaces => (&NUMBERED_FACES, None),
            Flaw::WrongRoll(way) => (
                &WRONG_ROLL,
                Some(text!(
                    "It is the roll to the {way}.",
                    "{way}으로 구를 때입니다.",
                    way = way.name()
                )),
            ),
            Flaw::WrongVector(slip) => (&WRONG_VECTOR, Some(slip.describe(AXES, &Self::legend()))),
        }
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let vector = flaws
            .iter()
            .find_map(|flaw| if let Flaw::WrongVector(slip) = flaw { Some(*slip) } else { None });
        let (mut world, mut output) = (case.world.clone(), String::new());
        if has(Flaw::SwappedStart) {
            world.pos = world.pos.transposed();
            if !world.board.bounds().contains(world.pos) {
                return Prediction::Unknown;
            }
        }
        if has(Flaw::NumberedFaces) {
            world.die = Die::NUMBERED;
        }
        watch(&world);
        for &command in &case.commands {
            let heading =
                Heading::of(WrongVector::apply(vector, command.offset())).unwrap_or(command);
            let (before, is_reversed) = (world.die, has(Flaw::WrongRoll(heading)));
            // Tipping twice more than the rules do is tipping the opposite way.
            let prepared =
                if is_reversed { before.tipped(heading).tipped(heading) } else { before };
            world.die = prepared;
            match Self::step(&mut world, heading) {
                Event::Refused => {
                    world.die =
                        if has(Flaw::RollsWhenRefused) { prepared.tipped(heading) } else { before };
                    if has(Flaw::PrintsWhenRefused) {
                        Self::print_step(Event::Copied { top: world.die.top }, &mut output);
                    }
                }
                event @ Event::Copied { .. } => {
                    world.die.bottom *= u8::from(!has(Flaw::FaceCleared));
                    Self::print_step(event, &mut output);
                }
                event @ Event::PickedUp { .. } => {
                    world.board[world.pos] =
                        if has(Flaw::CellNotCleared) { world.die.bottom } else { 0 };
                    Self::print_step(event, &mut output);
                }
            }
            watch(&world);
        }
        Prediction::Prints(output)
    }
}

const REFUSED: Text = Text::new(
    "A command that would leave the board changes nothing and prints nothing.",
    "판을 벗어나는 명령은 아무것도 바꾸지 않고 출력도 하지 않습니다.",
);

static SWAPPED_START: Mistake = Mistake {
    id: "swapped-start",
    title: Text::new(
        "The start's row and column are exchanged",
        "시작 위치의 행과 열이 바뀌었습니다",
    ),
    rule: Text::new(
        "Despite the letters, x is the row and y the column.",
        "이름과 달리 x가 행, y가 열입니다.",
    ),
    hint: Text::new(
        "Is x the first index of your board?",
        "x를 판의 첫 번째 인덱스로 쓰고 있나요?",
    ),
};

static PRINTS_WHEN_REFUSED: Mistake = Mistake {
    id: "prints-when-refused",
    title: Text::new(
        "A refused command prints the top face",
        "무시한 명령에서도 윗면을 출력합니다",
    ),
    rule: REFUSED,
    hint: Text::new(
        "Is your print inside the range test, or after it?",
        "출력하는 줄이 범위 검사의 안쪽에 있나요, 바깥에 있나요?",
    ),
};

static ROLLS_WHEN_REFUSED: Mistake = Mistake {
    id: "rolls-when-refused",
    title: Text::new("A refused command still tips the die", "무시한 명령에서도 주사위를 굴립니다"),
    rule: REFUSED,
    hint: Text::new(
        "Do you move the faces before the range test?",
        "범위를 검사하기 전에 면부터 바꾸고 있지 않나요?",
    ),
};

static CELL_NOT_CLEARED: Mistake = Mistake {
    id: "cell-not-cleared",
    title: Text::new(
        "A cell keeps the digit that the die takes",
        "주사위가 가져간 수가 칸에 남습니다",
    ),
    rule: Text::new(
        "A digit other than 0 moves to the bottom face, and its cell becomes 0.",
        "칸의 수가 0이 아니면 그 수를 아랫면으로 옮기고 칸은 0이 됩니다.",
    ),
    hint: Text::new(
        "After the bottom face takes a digit, what happens to the cell?",
        "아랫면에 수를 넣은 다음에 칸도 바꾸고 있나요?",
    ),
};

static FACE_CLEARED: Mistake = Mistake {
    id: "face-cleared",
    title: Text::new(
        "The bottom face is wiped after it is copied",
        "칸에 복사한 뒤 아랫면을 0으로 만듭니다",
    ),
    rule: Text::new(
        "A cell of 0 gets a copy of the bottom face. The face keeps its digit.",
        "칸이 0이면 아랫면의 수를 칸에 복사합니다. 아랫면은 그대로입니다.",
    ),
    hint: Text::new(
        "The two cases are not mirror images. Look for a swap, or a 0 that is put on the die.",
        "두 경우는 대칭이 아닙니다. 두 값을 맞바꾸거나 주사위에 0을 넣는 줄이 있는지 보세요.",
    ),
};

static NUMBERED_FACES: Mistake = Mistake {
    id: "numbered-faces",
    title: Text::new("The faces start as 1 to 6", "주사위의 면이 1~6으로 시작합니다"),
    rule: Text::new("All six faces start at 0.", "처음에는 여섯 면이 모두 0입니다."),
    hint: Text::new(
        "Numbers on a picture of the die name its faces. Look at the values that you start it with.",
        "전개도의 1~6은 면의 이름일 뿐입니다. 주사위의 처음 값을 확인해 보세요.",
    ),
};

static WRONG_ROLL: Mistake = Mistake {
    id: "wrong-roll",
    title: Text::new("One roll turns the faces the opposite way", "한 방향에서 면이 반대로 돕니다"),
    rule: Text::new(
        "The top goes to the side that leads, that side to the bottom, and the bottom to the side that trails.",
        "구르면 윗면이 굴러가는 쪽 면이 되고, 그 면은 아랫면이, 아랫면은 반대쪽 면이 됩니다.",
    ),
    hint: Text::new(
        "A roll and its opposite must undo each other. Try that on paper with your assignments.",
        "한쪽으로 굴렸다가 반대로 굴리면 원래대로 돌아와야 합니다. 코드의 대입문으로 직접 해 보세요.",
    ),
};

static WRONG_VECTOR: Mistake = WrongVector::mistake(Text::new(
    "1 is east, 2 west, 3 north (row -1) and 4 south (row +1).",
    "1은 동쪽, 2는 서쪽, 3은 북쪽(행 -1), 4는 남쪽(행 +1)입니다.",
));
