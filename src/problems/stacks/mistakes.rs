//! What people get wrong about the piles.

use super::imitation::{Behaviour, Passengers};
use super::rules::{Stacks, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::source::Language::Python;
use crate::text::Text;

type Row = engine::Row<Behaviour>;

const ENDING: Text = Text::new(
    "The game ends the moment that a pile holds four or more, even in the middle of a round.",
    "턴 도중이라도 말이 4개 이상 쌓이는 순간 게임이 끝납니다.",
);

const RED: Text = Text::new(
    "On red, only the pieces that arrive are reversed, and that holds after a bounce too.",
    "빨간 칸에서는 옮겨 온 말들의 순서만 뒤집습니다. 튕겨서 도착했을 때도 마찬가지입니다.",
);

const CARRYING: Text = Text::new(
    "A piece moves with all the pieces above it. Those below it stay.",
    "말은 자기 위에 있는 말을 모두 데리고 움직입니다. 아래에 있는 말은 그대로 남습니다.",
);

const LAST_ROUND: Text = Text::new(
    "A game that ends in round 1000 prints 1000. Only a longer one prints -1.",
    "1000턴에 끝나면 1000을 출력합니다. 그보다 길어질 때만 -1입니다.",
);

impl Mistakes for Stacks {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        vec![
            Row::new("checked-at-round-end", ENDING).title("Piles are checked only between rounds", "턴이 끝난 뒤에만 높이를 검사합니다").hint("Is the test of the height inside the loop over the pieces?", "높이를 검사하는 코드가 말을 도는 반복문 안에 있나요?").flaw(|b| b.checks_at_round_end = true),
            Row::new("exactly-four", ENDING).title("Only a pile of exactly four ends the game", "정확히 4개일 때만 끝냅니다")
                .hint(
                    "A pile can jump from three to five. Does your test of the height allow for that?",
                    "3개에서 5개로 한 번에 늘 수도 있습니다. 높이를 검사하는 조건이 그런 경우도 잡나요?",
                )
                .flaw(|b| b.exactly_four = true),
            Row::new("red-reverses-whole-pile", RED).title("Red also reverses the pieces already there", "빨간 칸에 있던 말까지 뒤집습니다").hint("Do you reverse before or after adding the group to the cell?", "말들을 칸에 올리기 전에 뒤집나요, 올린 뒤에 뒤집나요?").flaw(|b| b.red_reverses_whole_pile = true),
            Row::new("red-ignored-after-bounce", RED).title("Red does nothing after a bounce", "튕긴 뒤에는 빨간 칸을 무시합니다").hint("After reversing the heading, do you look at the new cell's colour?", "방향을 뒤집은 다음에 새로 가는 칸의 색을 다시 확인하나요?").flaw(|b| b.red_ignored_after_bounce = true),
            Row::new("red-never-reverses", RED)
                .title("Red never reverses the pieces", "빨간 칸에서도 순서를 뒤집지 않습니다")
                .hint(
                    "Can the test for red ever be true? Is the reversed order what lands on the cell?",
                    "빨간 칸인지 보는 조건이 참이 될 수 있나요? 뒤집은 결과를 칸에 올리고 있나요?",
                )
                .hint_in(
                    &[Python],
                    "Can the test for red ever be true? Is the reversed order what lands? \
                     reversed(a) and a[::-1] leave a as it was.",
                    "빨간 칸인지 보는 조건이 참이 될 수 있나요? 뒤집은 결과를 칸에 올리나요? \
                     reversed(a)와 a[::-1]은 a 자체를 바꾸지 않습니다.",
                )
                .flaw(|b| b.red_never_reverses = true),
            Row::new("no-end-on-red", ENDING)
                .title("A pile on a red cell does not end the game", "빨간 칸에 4개가 쌓여도 끝내지 않습니다")
                .hint(
                    "Is the height tested after every move, whatever the colour of the cell?",
                    "칸의 색과 상관없이 말을 옮길 때마다 높이를 검사하나요?",
                )
                .flaw(|b| b.no_end_on_red = true),
            Row::new("heading-restored", Text::new(
            "A piece blocked on both sides stays, and keeps its reversed heading.",
            "앞뒤가 모두 막힌 말은 움직이지 않지만, 반대로 바뀐 방향은 유지합니다.",
        )).title("A boxed-in piece gets its old heading back", "앞뒤가 막힌 말이 원래 방향으로 돌아갑니다").hint("Is the new heading stored also when the piece cannot move?", "움직이지 못할 때도 바뀐 방향을 저장하나요?").flaw(|b| b.restores_heading = true),
            Row::new("wrong-bounce", Text::new(
                "A blocked piece reverses: 1 (right) and 2 (left) change places, as do 3 (up) and 4 (down).",
                "막힌 말은 반대 방향이 됩니다. 1(오른쪽)과 2(왼쪽), 3(위)과 4(아래)가 서로 반대입니다.",
            ))
                .title("A blocked piece turns a quarter", "막힌 말이 반대가 아니라 옆으로 돕니다")
                .hint(
                    "Work out the opposite of each heading as your code does. The codes do not go \
                     round the compass, so it is not two places on.",
                    "네 방향의 반대를 코드대로 구해 보세요. 방향 번호가 시계 방향 순서가 아니어서 2를 \
                     더해도 반대가 되지 않습니다.",
                )
                .flaw(|b| b.bounces_sideways = true),
            Row::new("only-bottom-acts", Text::new(
            "Every piece acts in its turn, wherever it is in a pile.",
            "모든 말은 어느 높이에 있든 자기 차례에 움직입니다.",
        )).title("Only the bottom piece of a pile acts", "맨 아래 말만 움직입니다").hint("Look for a test that skips a piece because of its place in the pile.", "쌓인 위치 때문에 말의 차례를 건너뛰는 조건이 있는지 보세요.").flaw(|b| b.only_bottom_acts = true),
            Row::new("carries-whole-pile", CARRYING)
                .title("A piece carries those below it too", "아래에 있는 말까지 데리고 움직입니다")
                .hint(
                    "Where is the pile cut? It should be at the piece whose turn it is.",
                    "쌓인 말을 어디서부터 떼어 내나요? 차례가 된 말부터여야 합니다.",
                )
                .flaw(|b| b.carries_whole_pile = true),
            Row::new("carried-not-moved", CARRYING)
                .title("Carried pieces act from the cell that they were on", "업힌 말이 원래 있던 칸에서 움직입니다")
                .hint(
                    "When a group moves, does every piece in it reach the new cell, both in the \
                     piles and in its own recorded position?",
                    "여러 말이 함께 움직일 때 모든 말을 새 칸으로 옮기나요? 칸에 쌓인 목록과 말마다 \
                     기록한 위치를 둘 다 확인하세요.",
                )
                .flaws([Passengers::LeftBehind, Passengers::Lost, Passengers::LostQuietly], |_| None, |b, passengers| b.passengers = passengers),
            Row::new("stops-a-round-early", LAST_ROUND)
                .title("Round 1000 is not played", "1000번째 턴을 진행하지 않습니다")
                .hint(
                    "Which is the last round that your loop plays, and what is printed if the game \
                     ends in it?",
                    "반복문이 마지막으로 진행하는 턴은 몇 번째인가요? 그 턴에 끝나면 무엇을 출력하나요?",
                )
                .flaw(|b| b.extra_rounds = -1),
            Row::new("plays-an-extra-round", LAST_ROUND)
                .title("Round 1001 is played", "1001번째 턴까지 진행합니다")
                .hint(
                    "Which is the last round that your loop plays? Is the limit tested before or \
                     after the round is counted?",
                    "반복문이 마지막으로 진행하는 턴은 몇 번째인가요? 한도를 턴을 세기 전에 검사하나요, \
                     센 뒤에 검사하나요?",
                )
                .flaw(|b| b.extra_rounds = 1),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(&case.world, watch)
    }
}
