//! The program's own run beside the true one, at the step where they part.

use itertools::{Itertools, chain};

use super::ROOM;
use crate::engine::{Mark, Still, Tile};
use crate::grid::Bounds;
use crate::judge::Finding;
use crate::render::duet::{Duet, TRAIL};
use crate::render::terminal::board;
use crate::render::terminal::layout::{DIM, beside, paint, width, wrap};
use crate::render::terminal::screen::fill;
use crate::render::wording::lines as wording;
use crate::source::Source;
use crate::text::{Lang, Text};

const GAP: usize = 3;
/// The most rows and columns of a board and of a table, so that a finding fits a window.
const BOARD_VIEW: (i32, i32) = (5, 7);
const TABLE_VIEW: (i32, i32) = (6, 6);
/// A sentence narrower than this goes under the boards.
const NARROWEST: usize = 30;

pub(super) struct OwnRun {
    boards: Vec<String>,
    key: Vec<String>,
    below: Vec<String>,
    /// The wrong step in words alone, for where the boards have no room.
    pub step: Vec<String>,
}

impl OwnRun {
    /// `None` where the program's piece or table was not followed.
    pub fn of(finding: &Finding, source: &Source, lang: Lang) -> Option<Self> {
        let duet = Duet::of(finding, source)?;
        let (names, view) = match (&duet.run.path, &duet.run.table) {
            (Some(path), _) => (path.names.iter().dedup().join(", "), BOARD_VIEW),
            (_, table) => (table.as_ref()?.name.to_string(), TABLE_VIEW),
        };
        let mut stills = duet.parting_stills(view)?.map(|(_, still)| still);
        if duet.run.path.is_some() {
            stills = round_the_action(stills.map(with_trail));
        }
        let [right, yours] = &stills;
        let extent = board::with_cut_edges(right).union(board::with_cut_edges(yours));
        let panel = |title: Text, still| {
            [vec![paint(DIM, title.get(lang))], board::lines(still, extent, None)].concat()
        };
        let mut panels =
            vec![panel(Text::new("right", "정답"), right), panel(wording::yours(&names), yours)];
        let used = beside(&panels, GAP).iter().map(|line| width(line)).max().unwrap_or(0);
        let sentences = |room| {
            let sentences = chain!(wording::parting(duet.run), wording::values(duet.run, source));
            sentences.flat_map(|sentence| wrap(sentence.get(lang), room)).collect_vec()
        };
        let below = match ROOM.checked_sub(used + GAP).filter(|&room| room >= NARROWEST) {
            Some(room) => {
                panels.push(sentences(room));
                Vec::new()
            }
            None => sentences(ROOM),
        };
        let key = board::key_with_cuts(&[right, yours], lang).into_iter();
        let key = fill(key.map(|(sign, name)| format!("{sign} {name}")), ROOM);
        let step = wording::parting(duet.run).map(|step| wrap(step.get(lang), ROOM));
        Some(Self { boards: beside(&panels, GAP), key, below, step: step.unwrap_or_default() })
    }

    pub fn lines(&self, has_key: bool) -> Vec<String> {
        chain!(&self.boards, self.key.iter().filter(|_| has_key), &self.below).cloned().collect()
    }
}

/// A terminal has no arrows for the moves so far, and marks their cells.
fn with_trail(mut still: Still) -> Still {
    let cells = still.marks.iter().filter_map(|mark| match *mark {
        Mark::Moved { from, .. } => Some(from),
        _ => None,
    });
    let is_bare =
        |pos: &_| still.tile(*pos) == Some(Tile::FLOOR) && !still.occupied().contains(pos);
    for pos in cells.filter(is_bare).collect_vec() {
        still.set_tile(pos, TRAIL.tile());
    }
    still
}

/// Bare floor far from everything says nothing.
fn round_the_action(stills: [Still; 2]) -> [Still; 2] {
    let view = stills[0].view;
    let things =
        stills.iter().flat_map(|still| still.tiles().map(|(pos, _)| pos).chain(still.occupied()));
    let action = things.filter(|&pos| view.contains(pos)).map(Bounds::of).reduce(Bounds::union);
    let view = action.map_or(view, |action| action.grown(1).within(view));
    stills.map(|still| still.cropped(view))
}
