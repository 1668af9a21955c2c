//! A recording as compact data: when each sprite is on the board, and each step's words.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_json::Value;

use crate::engine::{Mark, Recording, Tile};
use crate::grid::{Bounds, Pos};
use crate::render::svg::canvas::Symbols;
use crate::render::svg::looks::Look;
use crate::render::svg::sprites::{self, Sprite};

/// A sprite, the frame in which it appears, and the one in which it is gone, if any.
type Span = (Sprite, usize, Option<usize>);

#[derive(Default)]
pub(super) struct Timeline {
    spans: Vec<Span>,
    /// The place in `spans` of each sprite that is showing.
    showing: HashMap<Sprite, usize>,
}

impl Timeline {
    pub fn of_board(recording: &Recording, extent: Bounds) -> Self {
        let (mut timeline, mut backdrop) = (Self::default(), recording.backdrop.clone());
        sprites::tiles(&backdrop).for_each(|tile| timeline.show(tile, 0));
        let (mut passing, mut path, mut lap) = (Vec::new(), Vec::new(), backdrop.scene.lap);
        for (at, frame) in recording.frames.iter().enumerate() {
            for &(pos, tile) in &frame.changed {
                let Some(old) = backdrop.tile(pos).filter(|&old| old != tile) else { continue };
                timeline.hide((Look::Tile(old), pos), at);
                backdrop.set_tile(pos, tile);
                if tile != Tile::FLOOR {
                    timeline.show((Look::Tile(tile), pos), at);
                }
            }
            if std::mem::replace(&mut lap, frame.scene.lap) != lap {
                path.drain(..).for_each(|segment| timeline.hide(segment, at));
            }
            let mut now = sprites::pieces(&frame.scene, extent);
            for &mark in &frame.narration.marks {
                let sprite = sprites::mark(mark);
                if matches!(mark, Mark::Moved { .. }) {
                    path.push(sprite);
                    timeline.show(sprite, at);
                } else if extent.contains(sprite.1) {
                    now.push(sprite);
                }
            }
            timeline.replace(&mut passing, now, at);
        }
        timeline
    }

    /// The faces of the unfolded die.
    pub fn of_net(recording: &Recording) -> Self {
        let (mut timeline, mut faces) = (Self::default(), Vec::new());
        for (at, frame) in recording.frames.iter().enumerate() {
            let net = sprites::die_of(&frame.scene).into_iter().flat_map(sprites::net);
            timeline.replace(
                &mut faces,
                net.map(|(pos, digit, _)| (Look::Face(digit), pos)).collect(),
                at,
            );
        }
        timeline
    }

    fn show(&mut self, sprite: Sprite, frame: usize) {
        self.showing.entry(sprite).or_insert_with(|| {
            self.spans.push((sprite, frame, None));
            self.spans.len() - 1
        });
    }

    fn hide(&mut self, sprite: Sprite, frame: usize) {
        if let Some(at) = self.showing.remove(&sprite) {
            self.spans[at].2 = Some(frame);
        }
    }

    fn replace(&mut self, old: &mut Vec<Sprite>, new: Vec<Sprite>, frame: usize) {
        let stays: HashSet<_> = new.iter().collect();
        old.iter()
            .filter(|sprite| !stays.contains(sprite))
            .for_each(|&sprite| self.hide(sprite, frame));
        new.iter().for_each(|&sprite| self.show(sprite, frame));
        *old = new;
    }

    /// For each layer, five numbers a sprite: its symbol, row and column, the frames since the
    /// sprite before it appeared, and the frames that it stays (0 is to the end).
    pub fn layers(&self, symbols: &mut Symbols, origin: Pos) -> Value {
        let mut layers = vec![(Vec::new(), 0); Look::LAYERS];
        for &((look, pos), from, until) in &self.spans {
            let ((numbers, latest), place) = (&mut layers[look.layer()], pos - origin);
            let (delay, life) =
                (from - std::mem::replace(latest, from), until.map_or(0, |until| until - from));
            numbers.extend([
                symbols.number(look) as i64,
                place.row.into(),
                place.col.into(),
                delay as i64,
                life as i64,
            ]);
        }
        layers.into_iter().map(|(numbers, _)| numbers).collect()
    }
}

/// Sentences differ mostly in their numbers, so each wording is stored once.
#[derive(Default)]
pub(super) struct Phrases {
    /// The parts between a sentence's numbers.
    pub wordings: Vec<Vec<String>>,
    known: HashMap<Vec<String>, u64>,
}

impl Phrases {
    /// The wording's place, then the numbers.
    pub fn pack(&mut self, sentence: &str) -> Vec<u64> {
        let (mut parts, mut numbers) = (vec![String::new()], Vec::new());
        for (_, run) in &sentence.chars().chunk_by(char::is_ascii_digit) {
            let run: String = run.collect();
            match run.parse::<u32>().ok().filter(|number| number.to_string() == run) {
                Some(number) => {
                    numbers.push(number.into());
                    parts.push(String::new());
                }
                None => parts.last_mut().into_iter().for_each(|part| *part += &run),
            }
        }
        let wording = *self.known.entry(parts).or_insert_with_key(|parts| {
            self.wordings.push(parts.clone());
            self.wordings.len() as u64 - 1
        });
        [vec![wording], numbers].concat()
    }
}
