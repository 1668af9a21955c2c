//! What people get wrong about the dust, and seconds in which any of that can happen.

use itertools::{Itertools, iproduct};

use super::rules::{Dust, World};
use crate::engine::{self, Case, Mistakes, Prediction};
use crate::grid::{Heading, Pos};
use crate::text::{Text, text};

/// Which loops a flaw of the wind is in: the upper, and the lower.
type Loops = [bool; 2];

const LOOPS: [Loops; 3] = [[true, true], [true, false], [false, true]];

#[derive(Default)]
pub(crate) struct Behaviour {
    /// Only the cells that had dust before the wind are looked at again.
    has_stale_list: bool,
    /// The stretch along which the wind blows this way, or every stretch, is copied in its order.
    overwrites: Option<(Loops, Option<Heading>)>,
    keeps_last: Loops,
    keeps_first: Loops,
    spreads_in_place: bool,
    feeds_purifier: bool,
    counts_purifier: bool,
}

impl Behaviour {
    /// `listed` are the only cells that spread or keep their dust, if there is such a list.
    fn spread(&self, world: &mut World, listed: Option<&[Pos]>) {
        let board = world.dust.bounds();
        for pos in board.cells().filter(|pos| listed.is_some_and(|listed| !listed.contains(pos))) {
            world.dust[pos] = 0;
        }
        let before = world.dust.clone();
        for pos in board.cells() {
            let share = if self.spreads_in_place { world.dust[pos] } else { before[pos] } / 5;
            if share == 0 {
                continue;
            }
            for next in world.neighbours(pos) {
                world.dust[next] += share;
                world.dust[pos] -= share;
            }
            let is_beside = Heading::ALL.iter().any(|way| world.is_purifier(pos + way.offset()));
            world.dust[pos] -= if self.feeds_purifier && is_beside { share } else { 0 };
        }
    }

    fn blow(&self, world: &mut World, which: usize, cells: &[Pos]) {
        let before = cells.iter().map(|&pos| world.dust[pos]).collect_vec();
        let mut blown = if self.keeps_first[which] { before[0] } else { 0 };
        world.dust[cells[0]] = blown;
        let mut was_overwriting = false;
        for (at, (&from, &to)) in cells.iter().tuple_windows().enumerate() {
            let is_overwriting = self.overwrites.is_some_and(|(loops, way)| {
                loops[which] && way.is_none_or(|way| way.offset() == to - from)
            });
            blown = if is_overwriting && was_overwriting && cells[at - 1] - from == from - to {
                blown
            } else {
                before[at]
            };
            (world.dust[to], was_overwriting) = (blown, is_overwriting);
        }
        if let Some((&last, left)) =
            cells.last().zip(before.last()).filter(|_| self.keeps_last[which])
        {
            world.dust[last] += left;
        }
    }
}

type Row = engine::Row<Behaviour>;

const SPREAD: Text = Text::new(
    "All cells spread at once, from the amounts that they had before, and never into the purifier.",
    "모든 칸이 확산 전의 양을 기준으로 동시에 퍼지며, 공기청정기 쪽으로는 퍼지지 않습니다.",
);
const WIND: Text = Text::new(
    "Dust on a loop moves on one cell. That in its last cell is swallowed, and its first cell becomes 0.",
    "바람길의 먼지는 한 칸씩 밀립니다. 마지막 칸의 먼지는 빨려 들어가고, 첫 칸은 0이 됩니다.",
);

fn only(loops: Loops) -> Option<Text> {
    let which =
        if loops[0] { Text::new("upper", "위쪽") } else { Text::new("lower", "아래쪽") };
    (loops != LOOPS[0]).then(|| {
        text!("Only in the {which} loop.", "{which} 바람길에서만 그렇습니다.", which = which)
    })
}

impl Mistakes for Dust {
    type Behaviour = Behaviour;

    fn mistakes() -> Vec<Row> {
        let stretches = iproduct!(LOOPS, Heading::ALL.map(Some).into_iter().chain([None]));
        let stretch = |(loops, way): (Loops, Option<Heading>)| {
            let way = way.map(|way| {
                text!(
                    "Where the wind blows {way}.",
                    "바람이 {way}으로 부는 구간입니다.",
                    way = way.name()
                )
            });
            let parts = way.into_iter().chain(only(loops)).collect_vec();
            (!parts.is_empty()).then(|| Text::join(&parts, " "))
        };
        vec![
            Row::new("purifier-counted", Text::new("The answer leaves out the two -1.", "답에는 공기청정기의 -1 두 개를 넣지 않습니다."))
                .title("The answer is always 2 too small", "답이 항상 2 작습니다")
                .hint("Are the purifier's cells part of your sum?", "합을 구할 때 공기청정기 칸도 더하고 있지 않나요?")
                .flaw(|b| b.counts_purifier = true),
            Row::new("spreads-in-place", SPREAD)
                .title("Dust that has just arrived spreads on", "방금 받은 먼지까지 또 퍼뜨립니다")
                .hint("Do you change the table that you are still reading from? Collect what is given in a second one.", "읽고 있는 배열을 바로 고치고 있나요? 나눠 주는 양은 다른 배열에 모았다가 한꺼번에 더하세요.")
                .flaw(|b| b.spreads_in_place = true),
            Row::new("spreads-into-purifier", SPREAD)
                .title("Dust spreads into the purifier", "먼지가 공기청정기 쪽으로도 퍼집니다")
                .hint("Is the purifier left out both when you give and when you count the neighbours?", "먼지를 나눠 줄 때와 이웃 칸을 셀 때 모두 공기청정기를 빼고 있나요?")
                .flaw(|b| b.feeds_purifier = true),
            Row::new("stale-dust-list", SPREAD)
                .title("Dust that is blown to a clean cell vanishes", "빈 칸으로 밀려간 먼지가 사라집니다")
                .hint("If you keep a list of the dusty cells, is it made again after the wind?", "먼지가 있는 칸의 목록을 쓴다면, 바람이 분 뒤에 그 목록을 다시 만드나요?")
                .flaw(|b| b.has_stale_list = true),
            Row::new("dust-not-swallowed", WIND)
                .title("Dust that reaches the purifier stays", "공기청정기에 닿은 먼지가 없어지지 않습니다")
                .hint("What becomes of the dust in the cell just before the purifier?", "공기청정기 바로 앞 칸에 있던 먼지는 어떻게 되나요?")
                .flaws(LOOPS, only, |b, loops| b.keeps_last = loops),
            Row::new("outlet-not-cleared", WIND)
                .title("The cell beside the purifier keeps its dust", "공기청정기 옆 칸의 먼지가 그대로 남습니다")
                .hint("The purifier blows out clean air. Is the cell to its right set to 0?", "공기청정기에서는 깨끗한 바람이 나옵니다. 바로 오른쪽 칸을 0으로 만드나요?")
                .flaws(LOOPS, only, |b, loops| b.keeps_first = loops),
            Row::new("shift-overwrites", WIND)
                .title("One amount fills a whole side of a loop", "한 값이 바람길의 한 변을 모두 덮어씁니다")
                .hint("Copying along the wind overwrites a cell before it is read. Copy against the wind, or carry the old value along.", "바람 방향대로 복사하면 읽기 전에 덮어씁니다. 반대 방향부터 복사하거나, 이전 값을 들고 가세요.")
                .flaws(stretches, stretch, |b, stretch| b.overwrites = Some(stretch)),
        ]
    }

    fn imitate(
        case: &Case<Self>,
        behaviour: &Behaviour,
        mut watch: impl FnMut(&World),
    ) -> Prediction {
        let (mut world, mut listed, loops) = (case.world.clone(), None, case.world.loops());
        watch(&world);
        while world.steps < 2 * world.seconds {
            behaviour.spread(&mut world, listed.as_deref());
            listed = behaviour.has_stale_list.then(|| {
                world.dust.bounds().cells().filter(|&pos| world.dust[pos] > 0).collect_vec()
            });
            world.steps += 1;
            watch(&world);
            loops
                .iter()
                .enumerate()
                .for_each(|(which, cells)| behaviour.blow(&mut world, which, cells));
            world.steps += 1;
            watch(&world);
            // Dust that is copied can grow past what a program's numbers hold.
            if world.total() > 1 << 28 {
                return Prediction::Unknown;
            }
        }
        Prediction::Prints(format!(
            "{}\n",
            world.total() - 2 * i64::from(behaviour.counts_purifier)
        ))
    }
}
