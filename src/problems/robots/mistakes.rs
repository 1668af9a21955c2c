//! What people get wrong about the robots.

use super::imitation::Behaviour;
use super::rules::{Robots, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::problems::shared::mistakes::{swapped_sizes, swapped_start};
use crate::source::Language::{C, Cpp};
use crate::text::Text;

type Row = engine::Row<Behaviour>;

impl Mistakes for Robots {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        vec![
            Row::new("north-is-down", Text::new(
            "(1, 1) is the bottom left. North adds 1 to y.",
            "(1, 1)은 왼쪽 아래이고, 북쪽으로 가면 y가 1 커집니다.",
        )).title("North goes down", "북쪽으로 가면 y가 줄어듭니다").hint("y is not an array's row, which grows downwards. Check the signs for N and S.", "y는 아래로 커지는 배열의 행과 다릅니다. N과 S의 부호를 확인해 보세요.").flaw(|b| b.north_is_down = true),
            Row::new("turns-swapped", Text::new(
            "L turns north to west, and R turns north to east.",
            "L은 북쪽에서 서쪽으로, R은 북쪽에서 동쪽으로 돕니다.",
        )).title("L and R are exchanged", "L과 R이 서로 바뀌었습니다")
                .hint(
                    "Follow one L from north through your code. Does the next step go west?",
                    "북쪽에서 L을 한 번 하는 과정을 코드로 따라가 보세요. 그다음 전진이 서쪽인가요?",
                )
                .flaw(|b| b.swaps_turns = true),
            swapped_start::<Behaviour>(Text::new(
            "A robot is given as x, along the width, and then y.",
            "로봇의 위치는 가로 방향인 x가 먼저, y가 나중입니다.",
        )).flaw(|b| b.swaps_start = true),
            swapped_sizes::<Behaviour>(Text::new(
            "A is the width, the limit of x. B is the height, the limit of y.",
            "A는 가로(x의 최댓값), B는 세로(y의 최댓값)입니다.",
        )).flaw(|b| b.swaps_sizes = true),
            Row::new("turn-repeat-ignored", Text::new(
            "Every action, a turn too, is repeated as often as its command says.",
            "회전을 포함한 모든 명령을 반복 횟수만큼 실행합니다.",
        )).title("A turn is made only once", "회전은 반복하지 않습니다").hint("Does your code for L and R use the repeat count?", "L과 R을 처리하는 코드에서도 반복 횟수를 쓰나요?").flaw(|b| b.turns_once = true),
            Row::new("only-landing-checked", Text::new(
            "Every single step is checked for a crash.",
            "한 칸 움직일 때마다 충돌을 검사합니다.",
        )).title("A robot jumps over others", "로봇이 다른 로봇을 뛰어넘습니다").hint("Is the test for other robots inside the loop over the repeats?", "다른 로봇을 검사하는 코드가 반복 횟수만큼 도는 반복문 안에 있나요?").flaw(|b| b.checks_only_landing = true),
            Row::new("old-cell-occupied", Text::new(
            "A step frees the cell behind.",
            "로봇이 움직이면 원래 있던 칸은 빈칸이 됩니다.",
        )).title("A cell stays occupied after its robot has left", "로봇이 떠난 칸을 비우지 않습니다").hint("Where you mark the new cell, is the old one cleared?", "새 칸에 로봇을 표시할 때 원래 칸을 지우고 있나요?").flaw(|b| b.keeps_old_cell = true),
            Row::new("command-forgotten", Text::new(
                "A robot's next command starts from where, and as, its last one left it.",
                "로봇의 다음 명령은 앞 명령이 끝난 위치와 방향에서 시작합니다.",
            ))
                .title("A robot forgets what its last command did", "앞 명령의 결과가 로봇에 남지 않습니다")
                .hint(
                    "Does a command work on a copy of the robot? Is the copy stored back afterwards?",
                    "명령을 실행할 때 로봇의 값을 복사해서 쓰나요? 바뀐 값을 다시 저장하는지 보세요.",
                )
                .hint_in(
                    &[C, Cpp],
                    "Does a command work on a copy of the robot? Assigning or passing a struct \
                     copies it. Is the copy stored back afterwards?",
                    "구조체는 대입하거나 인자로 넘기면 복사됩니다. 복사본을 바꾼 뒤 다시 저장하는지 보세요.",
                )
                .flaw(|b| (b.forgets_heading, b.forgets_position) = (true, true))
                .flaw_where("Only its turns are lost.", "회전한 결과만 사라집니다.", |b| b.forgets_heading = true)
                .flaw_where("Only its steps are lost.", "전진한 결과만 사라집니다.", |b| b.forgets_position = true),
            Row::new("reports-later-crashes", Text::new(
            "The first crash ends the run, and exactly one line is printed.",
            "처음 충돌하면 거기서 끝나고, 출력은 한 줄뿐입니다.",
        )).title("It goes on after the first crash", "첫 충돌 뒤에도 계속 실행하고 출력합니다")
                .hint(
                    "After a crash, what stops the later commands? A break leaves only the innermost loop.",
                    "충돌한 뒤에 남은 명령은 무엇이 멈추나요? break는 가장 안쪽 반복문만 빠져나옵니다.",
                )
                .flaw(|b| b.goes_on = true),
            Row::new("ok-after-crash", Text::new(
                "Exactly one line is printed: the first crash, or OK if there is none.",
                "출력은 한 줄뿐입니다. 첫 충돌을 출력하고, 충돌이 없을 때만 OK를 출력합니다.",
            ))
                .title("OK is printed after a crash too", "충돌한 뒤에도 OK를 출력합니다")
                .hint(
                    "What keeps the line that prints OK from running once a crash has been printed?",
                    "충돌을 출력한 뒤에는 OK를 출력하는 줄이 실행되지 않도록 막고 있나요?",
                )
                .flaw(|b| b.always_says_ok = true),
        ]
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, watch: impl FnMut(&World)) -> Prediction {
        behaviour.run(case, watch)
    }
}
