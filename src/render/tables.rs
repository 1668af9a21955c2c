//! A learner's table and the true one, as pictures.

use std::ops::ControlFlow;

use crate::engine::{AnyCase, Mark, Role, Still, Table, Tile, TileKind};
use crate::grid::Pos;
use crate::judge::locate::{TableKind, TableRun};
use crate::text::Text;

const fn entry(name: Text) -> TileKind {
    TileKind { name, ascii: 'o', role: Role::Visited, icon: None }
}

static DISTANCE: TileKind = entry(Text::new("distance", "거리"));
static MARK: TileKind = entry(Text::new("marked", "방문 표시"));
static REGION: TileKind = entry(Text::new("its region's number", "영역 번호"));
static AMOUNT: TileKind = entry(Text::new("amount", "양"));

/// The board before anything is entered in it.
pub(super) fn blank(case: &dyn AnyCase) -> Option<Still> {
    let mut still = None;
    case.play(&mut |moment| {
        let bare = |pos| {
            Some(moment.tile(pos)).filter(|tile| tile.number.is_none()).unwrap_or(Tile::FLOOR)
        };
        let mut scene = moment.scene();
        scene.pieces.clear();
        scene.counters.clear();
        let view = scene.bounds.window(Pos::default(), Table::LONGEST_SIDE, Table::LONGEST_SIDE);
        still = Some(Still::new(scene, Vec::new(), view, bare));
        ControlFlow::Break(())
    });
    still
}

pub(super) fn tile(table: &TableRun, blank: &Still, pos: Pos, value: Option<u32>) -> Tile {
    match (table.kind, value) {
        (_, None) | (TableKind::Amounts, Some(0)) => blank.tile(pos).unwrap_or(Tile::FLOOR),
        (TableKind::Marks, Some(_)) => MARK.tile(),
        (TableKind::Distances, Some(value)) => DISTANCE.tile().numbered(value),
        (TableKind::Regions, Some(value)) => REGION.tile().numbered(value),
        (TableKind::Amounts, Some(value)) => AMOUNT.tile().numbered(value),
    }
}

/// The true table and the learner's, with the first wrong cell marked in both.
pub(super) fn stills(table: &TableRun, blank: &Still) -> [Still; 2] {
    let [mut right, mut yours] = [blank.clone(), blank.clone()];
    for pos in table.right.bounds().cells() {
        right.set_tile(pos, tile(table, blank, pos, table.right[pos]));
    }
    // Amounts go on changing after the turn that is compared.
    let until =
        table.wrong.filter(|wrong| wrong.turn.is_some()).map_or(usize::MAX, |wrong| wrong.stop);
    for entry in table.entries.iter().take_while(|entry| entry.stop <= until) {
        yours.set_tile(entry.pos, tile(table, blank, entry.pos, entry.value));
    }
    [right, yours].map(|mut still| {
        still.marks.extend(table.wrong.map(|wrong| Mark::Wrong(wrong.pos)));
        still
    })
}
