//! What people get wrong about the king.

use super::rules::{AXES, BOARD, Command, Event, King, World};
use crate::engine::{Case, Mistake, Mistakes, Prediction, Story, WrongEdges, WrongVector, finish};
use crate::grid::{Offset, Pos};
use crate::text::{Text, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    StepsOntoStone,
    CornersOnly,
    StoneFallsOff,
    StoneFollows(Follower),
    StoneAlwaysChecked,
    StopsWhenBlocked(Whose),
    WrongEdge(WrongEdges, Whose),
    WrongVector(WrongVector),
    SwappedOutput(Swap),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Whose {
    Either,
    King,
    Stone,
}

/// What happens at an edge when the stone obeys every command.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Follower {
    BothStop,
    StoneWaits,
    EachAlone,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Swap {
    StoneFirst,
    /// Rows counted from the bottom become columns.
    AboutA1,
    /// Rows counted from the top become columns.
    AboutA8,
}

impl Mistakes for King {
    type Flaw = Flaw;

    fn flaws() -> Vec<Flaw> {
        let moves = Command::ALL.map(Command::offset);
        let mut flaws = vec![Flaw::StepsOntoStone, Flaw::CornersOnly, Flaw::StoneFallsOff];
        flaws.push(Flaw::StoneAlwaysChecked);
        let followers = [Follower::BothStop, Follower::StoneWaits, Follower::EachAlone];
        flaws.extend(followers.map(Flaw::StoneFollows));
        flaws.extend([Whose::Either, Whose::King, Whose::Stone].map(Flaw::StopsWhenBlocked));
        flaws.extend([Swap::StoneFirst, Swap::AboutA1, Swap::AboutA8].map(Flaw::SwappedOutput));
        flaws.extend(WrongEdges::all().map(|edges| Flaw::WrongEdge(edges, Whose::Either)));
        for whose in [Whose::King, Whose::Stone] {
            let edges = WrongEdges::all().filter(|edges| edges.is_uniform());
            flaws.extend(edges.map(|edges| Flaw::WrongEdge(edges, whose)));
        }
        let flips = [WrongVector::UpsideDown, WrongVector::Mirrored].into_iter();
        let slips =
            flips.chain(WrongVector::typos(&moves, 1)).chain(WrongVector::exchanges(&moves));
        flaws.extend(slips.map(Flaw::WrongVector));
        flaws
    }

    fn explain(flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        match flaw {
            Flaw::StepsOntoStone => (&STEPS_ONTO_STONE, None),
            Flaw::CornersOnly => (&CORNERS_ONLY, None),
            Flaw::StoneFallsOff => (&STONE_FALLS_OFF, None),
            Flaw::StoneFollows(_) => (&STONE_FOLLOWS, None),
            Flaw::StoneAlwaysChecked => (&STONE_ALWAYS_CHECKED, None),
            Flaw::StopsWhenBlocked(whose) => (&STOPS_WHEN_BLOCKED, whose.only()),
            Flaw::WrongEdge(edges, whose) => {
                let parts: Vec<_> =
                    [edges.describe(&EDGES)].into_iter().chain(whose.only()).collect();
                (&WRONG_EDGE, Some(Text::join(&parts, " ")))
            }
            Flaw::WrongVector(slip) => (&WRONG_VECTOR, Some(slip.describe(AXES, &Self::legend()))),
            Flaw::SwappedOutput(Swap::StoneFirst) => {
                (&SWAPPED_OUTPUT, Some(text!("The stone comes first.", "돌을 먼저 출력합니다.")))
            }
            Flaw::SwappedOutput(_) => {
                let how = text!("Rows and columns change places.", "행과 열을 바꿔 출력합니다.");
                (&SWAPPED_OUTPUT, Some(how))
            }
        }
    }

    fn imitate(case: &Case<Self>, flaws: &[Flaw], mut watch: impl FnMut(&World)) -> Prediction {
        let (habits, mut world) = (Habits::of(flaws), case.world);
        watch(&world);
        for command in &case.commands {
            let event =
                habits.step(&mut world, WrongVector::apply(habits.vector, command.offset()));
            watch(&world);
            match (event, habits.stops) {
                (Event::KingAtEdge, Some(Whose::Either | Whose::King))
                | (Event::StoneAtEdge, Some(Whose::Either | Whose::Stone)) => break,
                _ => {}
            }
        }
        let World { king, stone } = world;
        let about_a1 = |pos: Pos| Pos::new(BOARD.bottom - pos.col, BOARD.bottom - pos.row);
        let shown = match habits.swap {
            None => world,
            Some(Swap::StoneFirst) => World { king: stone, stone: king },
            Some(Swap::AboutA1) => World { king: about_a1(king), stone: about_a1(stone) },
            Some(Swap::AboutA8) => World { king: king.transposed(), stone: stone.transposed() },
        };
        let output = finish::<Self>(&shown, String::new());
        let has_letter = |pos: Pos| BOARD.contains(Pos::new(0, pos.col));
        match has_letter(shown.king) && has_letter(shown.stone) {
            true => Prediction::Prints(output),
            false => Prediction::Garbles(output),
        }
    }
}

impl Whose {
    fn only(self) -> Option<Text> {
        match self {
            Self::Either => None,
            Self::King => {
                Some(text!("Only the king's test does this.", "킹을 검사할 때만 그렇습니다."))
            }
            Self::Stone => {
                Some(text!("Only the stone's test does this.", "돌을 검사할 때만 그렇습니다."))
            }
        }
    }
}

/// One field for each clause of the rules that can be got wrong. The default is right.
#[derive(Default)]
struct Habits {
    king_edges: WrongEdges,
    stone_edges: WrongEdges,
    vector: Option<WrongVector>,
    steps_onto_stone: bool,
    steps_onto_edge_stone: bool,
    stone_unchecked: bool,
    stone_always_checked: bool,
    follower: Option<Follower>,
    stops: Option<Whose>,
    swap: Option<Swap>,
}

impl Habits {
    fn of(flaws: &[Flaw]) -> Self {
        let mut habits = Self::default();
        for &flaw in flaws {
            match flaw {
                Flaw::StepsOntoStone => habits.steps_onto_stone = true,
                Flaw::CornersOnly => habits.steps_onto_edge_stone = true,
                Flaw::StoneFallsOff => habits.stone_unchecked = true,
                Flaw::StoneFollows(follower) => habits.follower = Some(follower),
                Flaw::StoneAlwaysChecked => habits.stone_always_checked = true,
                Flaw::StopsWhenBlocked(whose) => habits.stops = Some(whose),
                Flaw::WrongEdge(edges, Whose::King) => habits.king_edges = edges,
                Flaw::WrongEdge(edges, Whose::Stone) => habits.stone_edges = edges,
                Flaw::WrongEdge(edges, _) => {
                    (habits.king_edges, habits.stone_edges) = (edges, edges)
                }
                Flaw::WrongVector(slip) => habits.vector = Some(slip),
                Flaw::SwappedOutput(swap) => habits.swap = Some(swap),
            }
        }
        habits
    }

    fn step(&self, world: &mut World, by: Offset) -> Event {
        let (king, stone) = (world.king + by, world.stone + by);
        let stone_fits = self.stone_unchecked || self.stone_edges.contains(BOARD, stone);
        if !self.king_edges.contains(BOARD, king) {
            if stone_fits && self.follower == Some(Follower::EachAlone) {
                world.stone = stone;
            }
            return Event::KingAtEdge;
        }
        let touches = king == world.stone;
        if stone_fits && (touches || self.follower.is_some()) {
            *world = World { king, stone };
            return Event::Pushed;
        }
        let minds_stone = self.stone_always_checked || self.follower == Some(Follower::BothStop);
        if !touches && (stone_fits || !minds_stone) {
            world.king = king;
            return Event::Walked;
        }
        let in_corner = BOARD.sides_touched(world.stone) == 2;
        let moves_anyway = self.steps_onto_stone || self.follower == Some(Follower::EachAlone);
        if touches && (moves_anyway || self.steps_onto_edge_stone && !in_corner) {
            world.king = king;
        }
        Event::StoneAtEdge
    }
}

const EDGES: [Text; 4] = [
    Text::new("row 8", "8행"),
    Text::new("column H", "H열"),
    Text::new("row 1", "1행"),
    Text::new("column A", "A열"),
];

const NEITHER_MOVES: Text = Text::new(
    "If the stone would leave the board, neither piece moves.",
    "돌이 판 밖으로 나가게 되면 킹과 돌 모두 움직이지 않습니다.",
);

static STEPS_ONTO_STONE: Mistake = Mistake {
    id: "steps-onto-stone",
    title: Text::new(
        "The king steps onto a stone that cannot move",
        "밀 수 없는 돌 위로 킹이 올라갑니다",
    ),
    rule: NEITHER_MOVES,
    hint: Text::new(
        "Find where you store the king's new square. Does that happen before you know that the \
         stone can move?",
        "킹의 새 위치를 저장하는 곳을 찾아보세요. 돌이 움직일 수 있는지 확인하기 전에 킹부터 옮기고 \
         있지 않나요?",
    ),
};

static CORNERS_ONLY: Mistake = Mistake {
    id: "corners-only",
    title: Text::new(
        "The king steps onto a stone that cannot move, except in a corner",
        "구석이 아니면, 밀 수 없는 돌 위로 킹이 올라갑니다",
    ),
    rule: NEITHER_MOVES,
    hint: Text::new(
        "Corners are no special case: every edge stops the stone. Look for code that singles out \
         corners, and for a king that moves before the stone is checked.",
        "구석은 특별한 경우가 아닙니다. 돌은 어느 가장자리에서나 막힙니다. 구석만 따로 처리하는 코드가 \
         있는지, 돌을 검사하기 전에 킹부터 옮기는지 살펴보세요.",
    ),
};

static STONE_FALLS_OFF: Mistake = Mistake {
    id: "stone-falls-off",
    title: Text::new("The stone is pushed off the board", "돌이 판 밖으로 밀려납니다"),
    rule: NEITHER_MOVES,
    hint: Text::new(
        "You test the king's new square against the edges. Is the stone's new square tested too?",
        "킹의 새 위치는 범위를 검사하고 있습니다. 돌의 새 위치도 검사하나요?",
    ),
};

const ONLY_WHEN_PUSHED: Text = Text::new(
    "The stone matters only when the king lands on it.",
    "돌은 킹이 돌이 있는 칸으로 갈 때만 움직이고, 그때만 검사합니다.",
);

static STONE_FOLLOWS: Mistake = Mistake {
    id: "stone-follows",
    title: Text::new("The stone moves without being pushed", "밀지 않았는데 돌이 움직입니다"),
    rule: ONLY_WHEN_PUSHED,
    hint: Text::new(
        "Look at the condition around the line that moves the stone. Does it compare the king's \
         new square with the stone's?",
        "돌을 옮기는 줄을 감싼 조건문을 보세요. 킹의 새 위치와 돌의 위치를 비교하고 있나요?",
    ),
};

static STONE_ALWAYS_CHECKED: Mistake = Mistake {
    id: "stone-always-checked",
    title: Text::new(
        "A stone that is not pushed stops the king",
        "밀지도 않는 돌 때문에 킹이 멈춥니다",
    ),
    rule: ONLY_WHEN_PUSHED,
    hint: Text::new(
        "Find the range test for the stone. Does it also run when the king does not touch the stone?",
        "돌의 범위를 검사하는 곳을 찾아보세요. 킹이 돌에 닿지 않을 때도 그 검사를 하고 있지 않나요?",
    ),
};

static STOPS_WHEN_BLOCKED: Mistake = Mistake {
    id: "stops-when-blocked",
    title: Text::new("A skipped command ends the run", "명령을 하나 건너뛰면 거기서 끝납니다"),
    rule: Text::new(
        "Only the blocked command is skipped. The next command follows.",
        "막힌 명령 하나만 건너뛰고, 다음 명령은 계속 실행합니다.",
    ),
    hint: Text::new(
        "Look for a break or a return where a move is refused.",
        "이동을 건너뛰는 곳에 break나 return이 있는지 찾아보세요.",
    ),
};

static WRONG_EDGE: Mistake = WrongEdges::mistake(Text::new(
    "Both pieces may use every square from A1 to H8, and no other.",
    "킹과 돌은 A1부터 H8까지 모든 칸에 갈 수 있고, 그 밖으로는 나갈 수 없습니다.",
));

static WRONG_VECTOR: Mistake = WrongVector::mistake(Text::new(
    "R goes towards column H, L towards A, T towards row 8 and B towards row 1.",
    "R은 H열 쪽, L은 A열 쪽, T는 8행 쪽, B는 1행 쪽으로 한 칸 움직입니다.",
));

static SWAPPED_OUTPUT: Mistake = Mistake {
    id: "swapped-output",
    title: Text::new("The answer is printed in the wrong order", "출력 순서가 바뀌었습니다"),
    rule: Text::new(
        "Print the king's square, then the stone's, each as a column letter and a row digit.",
        "킹의 위치, 돌의 위치 순서로 출력합니다. 위치는 열(알파벳) 다음에 행(숫자)을 씁니다.",
    ),
    hint: Text::new(
        "Compare the lines that read the squares with the lines that print them.",
        "위치를 입력받는 줄과 출력하는 줄에서 변수의 순서가 같은지 비교해 보세요.",
    ),
};
