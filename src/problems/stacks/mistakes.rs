//! What people get wrong about the piles.

use super::rules::{Colour, LAST_ROUND, Stacks, WINNING_HEIGHT, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, finish};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    CheckedAtRoundEnd,
    ExactlyFour,
    RedReversesWholePile,
    RedIgnoredAfterBounce,
    HeadingRestored,
    OnlyBottomActs,
    StopsARoundEarly,
}

impl Mistakes for Stacks {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        use Flaw::*;
        vec![
            CheckedAtRoundEnd,
            ExactlyFour,
            RedReversesWholePile,
            RedIgnoredAfterBounce,
            HeadingRestored,
            OnlyBottomActs,
            StopsARoundEarly,
        ]
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        (&MISTAKES[flaw as usize], None)
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let has = |flaw| flaws.contains(&flaw);
        let wins =
            |height| height == WINNING_HEIGHT || height > WINNING_HEIGHT && !has(Flaw::ExactlyFour);
        let last_round = LAST_ROUND - usize::from(has(Flaw::StopsARoundEarly));
        let mut world = case.world.clone();
        watch(&world);
        while !(world.is_won || world.round == last_round && world.is_round_complete()) {
            let height = act(&mut world, has);
            world.is_won = match has(Flaw::CheckedAtRoundEnd) {
                true => {
                    world.is_round_complete()
                        && world
                            .pieces
                            .iter()
                            .any(|piece| piece.level == 0 && wins(world.height(piece.pos)))
                }
                false => wins(height),
            };
            watch(&world);
        }
        Prediction::Prints(finish::<Self>(&world, String::new()))
    }
}

/// The next piece's turn. Returns the height of the pile that it lands on, or 0.
fn act(world: &mut World, has: impl Fn(Flaw) -> bool) -> usize {
    let piece = world.next_piece();
    if piece.level > 0 && has(Flaw::OnlyBottomActs) {
        return 0;
    }
    let (Some(target), bounced) = world.aim() else {
        if has(Flaw::HeadingRestored) {
            world.pieces[world.acted].heading = piece.heading;
        }
        return 0;
    };
    let reverses =
        world.board[target] == Colour::Red && !(bounced && has(Flaw::RedIgnoredAfterBounce));
    let whole_pile = reverses && has(Flaw::RedReversesWholePile);
    let (_, height) = world.carry(target, reverses && !whole_pile);
    for piece in world.pieces.iter_mut().filter(|piece| whole_pile && piece.pos == target) {
        piece.level = height - 1 - piece.level;
    }
    height
}

const ENDING: Text = Text::new(
    "The game ends the moment that a pile holds four or more, even in the middle of a round.",
    "턴 도중이라도 말이 4개 이상 쌓이는 순간 게임이 끝납니다.",
);

const RED: Text = Text::new(
    "On red, only the pieces that arrive are reversed, and that holds after a bounce too.",
    "빨간 칸에서는 옮겨 온 말들의 순서만 뒤집습니다. 튕겨서 도착했을 때도 마찬가지입니다.",
);

/// In the order of [`Flaw`].
static MISTAKES: [Mistake; 7] = [
    Mistake {
        id: "checked-at-round-end",
        title: Text::new(
            "Piles are checked only between rounds",
            "턴이 끝난 뒤에만 높이를 검사합니다",
        ),
        rule: ENDING,
        hint: Text::new(
            "Is the test of the height inside the loop over the pieces?",
            "높이를 검사하는 코드가 말을 도는 반복문 안에 있나요?",
        ),
    },
    Mistake {
        id: "exactly-four",
        title: Text::new("Only a pile of exactly four ends the game", "정확히 4개일 때만 끝냅니다"),
        rule: ENDING,
        hint: Text::new(
            "A pile can jump from three to five. Look for == 4.",
            "3개에서 5개로 한 번에 늘 수도 있습니다. == 4가 있는지 찾아보세요.",
        ),
    },
    Mistake {
        id: "red-reverses-whole-pile",
        title: Text::new(
            "Red also reverses the pieces already there",
            "빨간 칸에 있던 말까지 뒤집습니다",
        ),
        rule: RED,
        hint: Text::new(
            "Do you reverse before or after adding the group to the cell?",
            "말들을 칸에 올리기 전에 뒤집나요, 올린 뒤에 뒤집나요?",
        ),
    },
    Mistake {
        id: "red-ignored-after-bounce",
        title: Text::new("Red does nothing after a bounce", "튕긴 뒤에는 빨간 칸을 무시합니다"),
        rule: RED,
        hint: Text::new(
            "After reversing the heading, do you look at the new cell's colour?",
            "방향을 뒤집은 다음에 새로 가는 칸의 색을 다시 확인하나요?",
        ),
    },
    Mistake {
        id: "heading-restored",
        title: Text::new(
            "A boxed-in piece gets its old heading back",
            "앞뒤가 막힌 말이 원래 방향으로 돌아갑니다",
        ),
        rule: Text::new(
            "A piece blocked on both sides stays, and keeps its reversed heading.",
            "앞뒤가 모두 막힌 말은 움직이지 않지만, 반대로 바뀐 방향은 유지합니다.",
        ),
        hint: Text::new(
            "Is the new heading stored also when the piece cannot move?",
            "움직이지 못할 때도 바뀐 방향을 저장하나요?",
        ),
    },
    Mistake {
        id: "only-bottom-acts",
        title: Text::new("Only the bottom piece of a pile acts", "맨 아래 말만 움직입니다"),
        rule: Text::new(
            "Every piece acts in its turn, wherever it is in a pile.",
            "모든 말은 어느 높이에 있든 자기 차례에 움직입니다.",
        ),
        hint: Text::new(
            "Look for a test that skips a piece because of its place in the pile.",
            "쌓인 위치 때문에 말의 차례를 건너뛰는 조건이 있는지 보세요.",
        ),
    },
    Mistake {
        id: "stops-a-round-early",
        title: Text::new("Round 1000 is not played", "1000번째 턴을 진행하지 않습니다"),
        rule: Text::new(
            "A game that ends in round 1000 prints 1000. Only a longer one prints -1.",
            "1000턴에 끝나면 1000을 출력합니다. 그보다 길어질 때만 -1입니다.",
        ),
        hint: Text::new(
            "Check the bound of your loop over the rounds: < or <=?",
            "턴을 도는 반복문의 조건이 <인지 <=인지 확인해 보세요.",
        ),
    },
];
