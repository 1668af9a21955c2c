//! What people get wrong about the self-steering die.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::rules::{Dice2, World, steered};
use crate::engine::{Case, Mistake, Mistakes, Prediction, finish};
use crate::grid::Heading;
use crate::text::{Text, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    BounceForgotten,
    ComparesScore,
    ComparesTop,
    /// Equal counts as this.
    TurnsOnEqual(Ordering),
    TurnsSwapped,
    /// This side starts exchanged with the one opposite.
    MirrorDie(Heading),
    LandingCellOmitted,
    /// A region that is already marked counts as this many cells.
    MarksKept(u32),
}

impl Mistakes for Dice2 {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        use Flaw::*;
        let mut flaws =
            vec![BounceForgotten, ComparesScore, ComparesTop, TurnsSwapped, LandingCellOmitted];
        flaws.extend([TurnsOnEqual(Ordering::Greater), TurnsOnEqual(Ordering::Less)]);
        flaws.extend([
            MirrorDie(Heading::North),
            MirrorDie(Heading::East),
            MarksKept(1),
            MarksKept(0),
        ]);
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        match flaw {
            Flaw::BounceForgotten => (&BOUNCE_FORGOTTEN, None),
            Flaw::ComparesScore => (&COMPARES_SCORE, None),
            Flaw::ComparesTop => (&COMPARES_TOP, None),
            Flaw::TurnsOnEqual(Ordering::Greater) => {
                (&TURNS_ON_EQUAL, Some(text!("It turns clockwise.", "시계 방향으로 돕니다.")))
            }
            Flaw::TurnsOnEqual(_) => {
                (&TURNS_ON_EQUAL, Some(text!("It turns anticlockwise.", "반시계 방향으로 돕니다.")))
            }
            Flaw::TurnsSwapped => (&TURNS_SWAPPED, None),
            Flaw::MirrorDie(Heading::North) => {
                (&MIRROR_DIE, Some(text!("2 and 5 are exchanged.", "2와 5가 바뀌었습니다.")))
            }
            Flaw::MirrorDie(_) => {
                (&MIRROR_DIE, Some(text!("3 and 4 are exchanged.", "3과 4가 바뀌었습니다.")))
            }
            Flaw::LandingCellOmitted => (&LANDING_CELL_OMITTED, None),
            Flaw::MarksKept(_) => (&MARKS_KEPT, None),
        }
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let (mut world, mut marked) = (case.world.clone(), HashSet::new());
        let (mut equal_as, mut size_if_marked) = (Ordering::Equal, None);
        for &flaw in flaws {
            match flaw {
                Flaw::MirrorDie(side) => {
                    world.die.sides.swap(side as usize, side.reversed() as usize)
                }
                Flaw::TurnsOnEqual(order) => equal_as = order,
                Flaw::MarksKept(size) => size_if_marked = Some(size),
                _ => {}
            }
        }
        watch(&world);
        while world.rolls_left > 0 {
            let heading = world.heading;
            world.roll();
            let (digit, mut size) = (world.board[world.pos], world.region_size());
            match size_if_marked {
                Some(_) if marked.insert(world.pos) => drop(
                    world
                        .board
                        .flood(world.pos, |pos, &other| other == digit && marked.insert(pos)),
                ),
                Some(fewer) => size = fewer,
                None => {}
            }
            let score =
                u32::from(digit) * size.saturating_sub(has(Flaw::LandingCellOmitted).into());
            world.total += i64::from(score);
            let face = if has(Flaw::ComparesTop) { world.die.top } else { world.die.bottom };
            let order =
                u32::from(face).cmp(&if has(Flaw::ComparesScore) { score } else { digit.into() });
            let order = if has(Flaw::TurnsSwapped) { order.reverse() } else { order };
            world.heading = steered(
                if has(Flaw::BounceForgotten) { heading } else { world.heading },
                order.then(equal_as),
            );
            watch(&world);
        }
        Prediction::Prints(finish::<Self>(&world, String::new()))
    }
}

const STEERING: Text = Text::new(
    "If the bottom face is larger than the cell's digit, turn clockwise; if smaller, anticlockwise; if equal, do not turn.",
    "아랫면이 칸의 수보다 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 돌지 않습니다.",
);

const SCORING: Text = Text::new(
    "Every landing scores the digit times the size of its whole region, the landing cell included.",
    "도착할 때마다 칸의 수에 영역 전체의 칸 수를 곱한 점수를 얻습니다. 도착한 칸도 영역에 들어갑니다.",
);

static BOUNCE_FORGOTTEN: Mistake = Mistake {
    id: "bounce-forgotten",
    title: Text::new(
        "After a bounce the old heading is kept",
        "튕긴 뒤에도 원래 방향을 그대로 씁니다",
    ),
    rule: Text::new(
        "At an edge the heading reverses, and stays reversed.",
        "경계에서는 이동 방향이 반대로 바뀌고, 바뀐 방향이 유지됩니다.",
    ),
    hint: Text::new(
        "Is the reversed heading stored, or only used for this one move, perhaps in a local variable?",
        "뒤집은 방향을 저장하나요? 지역 변수처럼 이번 이동에만 쓰고 있지 않은지 보세요.",
    ),
};

static COMPARES_SCORE: Mistake = Mistake {
    id: "compares-score",
    title: Text::new(
        "The bottom face is compared with the score",
        "아랫면을 칸의 수가 아니라 점수와 비교합니다",
    ),
    rule: STEERING,
    hint: Text::new(
        "What is on the other side of your comparison? Have the scores overwritten the board?",
        "아랫면과 비교하는 값이 무엇인가요? 판의 수를 점수로 덮어쓰지 않았는지도 보세요.",
    ),
};

static COMPARES_TOP: Mistake = Mistake {
    id: "compares-top",
    title: Text::new("The top face steers the die", "아랫면이 아니라 윗면을 비교합니다"),
    rule: STEERING,
    hint: Text::new(
        "Which of your six places is the bottom? It should hold 6 at the start, and 3 after one roll east.",
        "여섯 자리 중 어디가 아랫면인가요? 처음에는 6, 동쪽으로 한 번 구른 뒤에는 3이어야 합니다.",
    ),
};

static TURNS_ON_EQUAL: Mistake = Mistake {
    id: "turns-on-equal",
    title: Text::new("It turns when the numbers are equal", "두 수가 같을 때도 회전합니다"),
    rule: STEERING,
    hint: Text::new(
        "There are three cases. Look for a plain else, a >= or a <=.",
        "경우는 세 가지입니다. 조건 없는 else나 >=, <=가 있는지 보세요.",
    ),
};

static TURNS_SWAPPED: Mistake = Mistake {
    id: "turns-swapped",
    title: Text::new(
        "Clockwise and anticlockwise are exchanged",
        "시계 방향과 반시계 방향이 바뀌었습니다",
    ),
    rule: STEERING,
    hint: Text::new(
        "Clockwise is east, south, west, north. Is that the order of your direction table?",
        "시계 방향은 동, 남, 서, 북 순서입니다. 방향 배열도 그 순서인가요?",
    ),
};

static MIRROR_DIE: Mistake = Mistake {
    id: "mirror-die",
    title: Text::new("The die starts as its mirror image", "주사위의 처음 배치가 거울상입니다"),
    rule: Text::new(
        "At the start 1 is on top, 2 to the north and 3 to the east. Opposite faces add up to 7.",
        "처음에는 윗면이 1, 북쪽 면이 2, 동쪽 면이 3입니다. 마주 보는 면의 합은 7입니다.",
    ),
    hint: Text::new(
        "From the start, one roll east must bring 3 to the bottom, and one roll south 5. Check the first values and both rolls.",
        "처음 상태에서 동쪽으로 구르면 아랫면이 3, 남쪽으로 구르면 5여야 합니다. 처음 값과 굴리는 코드를 확인해 보세요.",
    ),
};

static LANDING_CELL_OMITTED: Mistake = Mistake {
    id: "landing-cell-omitted",
    title: Text::new("Every region is one cell short", "영역을 한 칸 적게 셉니다"),
    rule: SCORING,
    hint: Text::new(
        "Does your search count the cell that it starts from?",
        "탐색을 시작하는 칸도 세고 있나요?",
    ),
};

static MARKS_KEPT: Mistake = Mistake {
    id: "marks-kept",
    title: Text::new(
        "A region scores in full only once",
        "같은 영역에서 두 번째부터는 점수를 덜 얻습니다",
    ),
    rule: SCORING,
    hint: Text::new(
        "Is your visited array cleared before each search?",
        "탐색할 때마다 방문 배열을 새로 만들고 있나요?",
    ),
};
