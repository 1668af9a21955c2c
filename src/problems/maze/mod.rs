//! The shortest walk through a maze, whose two sources allow different sizes.

use itertools::iproduct;

use super::shared::boards::every_map;
use super::shared::mistakes::searching::{self, FOUR_WAYS, Order};
use super::shared::mistakes::{swapped_sizes, wraps_around};
use super::shared::paths::mistakes::{self as known, Row};
use super::shared::paths::{Behaviour, Count, Paths, World, mazes};
use super::shared::{BITS, COLUMNS, ROWS, digit_lines};
use crate::engine::{
    AnswerShape, Case, Cases, Family, Format, Info, Mistakes, Prediction, Problem, Random,
    Retelling, Situation, Terms, Topic, Vocabulary,
};
use crate::grid::{Bounds, Grid, Pos};
use crate::input::{Guarantee, MAX_SIDE, Reader, Result};
use crate::text::Text;

/// Inputs are made with sides from `LEAST` to `MOST`, since a right program need allow no others.
pub(super) struct Sides<const LEAST: i32, const MOST: i32>;

impl<const LEAST: i32, const MOST: i32> mazes::Maze for Sides<LEAST, MOST> {}

pub(super) type Maze<const LEAST: i32 = 4, const MOST: i32 = 100> = Paths<Sides<LEAST, MOST>>;
pub(super) type AtBaekjoon = Maze<2, 100>;
pub(super) type InTheBook = Maze<4, 200>;

const IN_THE_BOOK: Terms = Terms::Book { seconds: Some(1) };

const fn info(other_names: &'static [&'static str], source: Text, terms: Terms) -> Info {
    Info {
        id: "maze",
        other_names,
        summary: Text::new("The shortest walk through a maze", "미로를 빠져나가는 최단 거리"),
        source,
        terms,
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        example: "4 5\n10111\n11101\n01001\n01111\n",
    }
}

pub(super) static BAEKJOON: Retelling = Retelling {
    name: "2178",
    info: info(
        &["미로 탐색", "2178"],
        Text::new("Baekjoon Online Judge 2178, 미로 탐색", "백준 온라인 저지 2178번 「미로 탐색」"),
        Terms::Baekjoon { seconds: Some(1), mib: 192 },
    ),
    vocabulary: Vocabulary::SAME,
};
pub(super) static BOOK: Retelling = Retelling {
    name: "미로탈출",
    info: info(&["미로 탈출"], super::shared::BOOK_CHAPTER_5, IN_THE_BOOK),
    vocabulary: Vocabulary::SAME,
};

impl<const LEAST: i32, const MOST: i32> Problem for Maze<LEAST, MOST> {
    const INFO: &'static Info = &info(
        &["미로", "미로 탈출", "미로 탐색", "2178"],
        Text::new(
            "Baekjoon Online Judge 2178, and chapter 5 of 이것이 취업을 위한 코딩 테스트다 with 파이썬, by 나동빈",
            "백준 온라인 저지 2178번 「미로 탐색」, 나동빈 『이것이 취업을 위한 코딩 테스트다 with 파이썬』 5장 「미로 탈출」",
        ),
        // The plain name refuses nothing that either source would take.
        IN_THE_BOOK,
    );
    const TOPIC: Topic = Topic::Paths;
}

impl<const LEAST: i32, const MOST: i32> Format for Maze<LEAST, MOST> {
    type Progress = ();
    const ANSWER: AnswerShape = AnswerShape::Numbers(1);

    fn read_world(reader: &mut Reader) -> Result<(World, ())> {
        // The plain name reads what either source allows.
        let is_bound = reader.is_strict() && (LEAST, MOST) != (4, 100);
        let stated = if is_bound { LEAST..=MOST } else { 2..=200 };
        let size = Bounds::sized(
            reader.size(&ROWS, stated.clone(), MAX_SIDE)?,
            reader.size(&COLUMNS, stated, MAX_SIDE)?,
        );
        let ends = [Pos::default(), mazes::corner(size)].map(|end| Guarantee {
            area: Bounds::of(end),
            code: 1,
            promise: mazes::ENDS_ARE_OPEN,
        });
        let field = mazes::field(reader.map(size, &BITS, &ends, |code| code == 1)?);
        let promise = Text::new(
            "there must be a way from the top left cell to this one",
            "왼쪽 위 칸에서 이 칸까지 가는 길이 있어야 합니다",
        );
        reader.require(mazes::has_route(&field), promise)?;
        Ok((Self::world(vec![field]), ()))
    }

    fn write(case: &Case<Self>) -> String {
        let open = mazes::open_cells(&case.world);
        format!("{} {}\n{}", open.rows(), open.cols(), digit_lines(&open, u8::from))
    }

    fn print_end(world: &World, output: &mut String) {
        world.print(output);
    }
}

impl<const LEAST: i32, const MOST: i32> Cases for Maze<LEAST, MOST> {
    const SITUATIONS: &'static [Situation<Self>] = Self::ALL_SITUATIONS.split_at(7).0;

    fn random(random: &mut Random) -> Case<Self> {
        mazes::case(mazes::random(random, LEAST, true))
    }

    fn edge_cases(_: &mut Random) -> Vec<Case<Self>> {
        mazes::edge_cases(LEAST..=MOST).into_iter().map(mazes::case).collect()
    }

    fn large() -> Vec<Family<Case<Self>>> {
        mazes::large(MOST)
    }

    /// Every maze of up to 12 cells, or where sides are at least 4, every 4 x 4 with its other
    /// corners walled.
    fn small() -> Vec<Case<Self>> {
        let framed = |cells: Grid<bool>| {
            let mut inner = cells.cells().iter();
            let is_corner = |pos: Pos| pos.row % 3 == 0 && pos.col % 3 == 0;
            Grid::from_fn(4, 4, |pos| {
                if is_corner(pos) { pos.row == pos.col } else { inner.next() == Some(&true) }
            })
        };
        let maps = every_map(&[false, true], 2..=4, 12)
            .filter(|map| LEAST == 2 || (map.rows(), map.cols()) == (3, 4));
        let maps = maps.map(|map| if LEAST == 2 { map } else { framed(map) });
        maps.map(mazes::field).filter(mazes::has_route).map(Self::case).collect()
    }

    fn is_fair(case: &Case<Self>) -> bool {
        let board = case.world.field().board;
        [board.rows(), board.cols()].iter().all(|side| (LEAST..=MOST).contains(side))
    }

    fn simpler(case: &Case<Self>) -> Vec<Case<Self>> {
        mazes::simpler(&case.world)
    }

    fn complexity(case: &Case<Self>) -> usize {
        mazes::complexity(&case.world)
    }
}

impl<const LEAST: i32, const MOST: i32> Mistakes for Maze<LEAST, MOST> {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        let counts = iproduct!([Count::Handled, Count::Queued], Order::all())
            .chain(iproduct!([Count::Reachable, Count::ReachableAndStart], [Order::USUAL]));
        let own = [
            known::counts_moves(),
            known::only_forward(),
            known::with_wrong_sizes(swapped_sizes(Text::new(
                "N is the number of rows, and M of columns.",
                "N은 행의 수, M은 열의 수입니다.",
            ))),
            wraps_around(FOUR_WAYS).flaw(|b: &mut Behaviour| b.wraps = true),
            known::depth_first(),
            known::counts_cells(
                Text::new(
                    "Count the cells of one shortest route.",
                    "최단 경로 하나에 놓인 칸만 셉니다.",
                ),
                counts,
            ),
            searching::every_route(),
            searching::requeues(),
            searching::too_deep(),
        ];
        own.into_iter().chain(searching::slow_lists()).collect()
    }

    fn imitate(case: &Case<Self>, behaviour: &Behaviour, _: impl FnMut(&World)) -> Prediction {
        behaviour.run::<Sides<LEAST, MOST>>(&case.world, false)
    }

    fn reach(case: &Case<Self>, behaviour: &Behaviour) -> Option<Vec<Pos>> {
        behaviour.reach::<Sides<LEAST, MOST>>(&case.world)
    }
}
