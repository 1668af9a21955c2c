//! The numbers in a program's variables, and the pieces that some of them stand for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::Place;
use crate::grid::{Heading, Pos};
use crate::source::Outline;
use crate::source::probes::{Key, Probe, Record, numbers};

/// A value with more numbers than this is a map, and holds no piece's place.
const MOST_NUMBERS: usize = 60;

/// A variable, or a number inside one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Slot {
    pub variable: usize,
    pub keys: Vec<Key>,
}

impl Slot {
    pub fn name(&self, outline: &Outline) -> String {
        format!("{}{}", outline.name(self.variable), self.keys.iter().format(""))
    }

    /// Whether the two are declared side by side, or are parts of one value.
    pub fn is_beside(&self, other: &Self) -> bool {
        match self.keys.split_last().zip(other.keys.split_last()) {
            Some(((_, own), (_, theirs))) if self.variable == other.variable => own == theirs,
            _ => self.variable.abs_diff(other.variable) == 1 && self.keys == other.keys,
        }
    }

    /// The same slot for a later piece, if its `at`-th key numbers the pieces.
    pub fn shifted(&self, at: usize, by: usize) -> Option<Self> {
        let mut slot = self.clone();
        let Key::Index(index) = slot.keys.get_mut(at)? else { return None };
        *index += by as i64;
        Some(slot)
    }
}

type Numbers = Rc<[(Vec<Key>, i64)]>;

/// Reads slots from records. Most values come up again and again, and are parsed once.
#[derive(Default)]
pub(super) struct Reader(RefCell<HashMap<Rc<str>, Numbers>>);

impl Reader {
    pub fn numbers(&self, value: &Rc<str>) -> Numbers {
        let parse = || {
            let all = numbers(value);
            // An object may hold the map beside the piece's place.
            let member =
                |keys: &[Key]| keys.first().filter(|key| matches!(key, Key::Name(_))).cloned();
            let sizes = all.iter().counts_by(|(keys, _)| member(keys));
            all.into_iter().filter(|(keys, _)| sizes[&member(keys)] <= MOST_NUMBERS).collect()
        };
        Rc::clone(self.0.borrow_mut().entry(Rc::clone(value)).or_insert_with(parse))
    }

    pub fn get(&self, slot: &Slot, probes: &[Probe], record: &Record) -> Option<i64> {
        let at = probes[record.probe].variables.iter().position(|&each| each == slot.variable)?;
        let numbers = self.numbers(record.values.get(at)?);
        numbers.iter().find(|(keys, _)| *keys == slot.keys).map(|&(_, number)| number)
    }
}

/// A coordinate is `sign` times the slot's value, plus `offset`.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub slot: Slot,
    pub sign: i64,
    pub offset: i64,
}

impl Axis {
    pub fn coordinate(&self, value: i64) -> i32 {
        (self.sign * value + self.offset).clamp(-1 << 20, 1 << 20) as i32
    }
}

/// Where a program keeps one piece.
#[derive(Clone, Debug)]
pub(super) struct Holder {
    pub row: Axis,
    pub col: Axis,
    pub heading: Option<(Slot, HashMap<i64, Heading>)>,
}

impl Holder {
    pub fn place(&self, get: impl Fn(&Slot) -> Option<i64>) -> Option<Place> {
        let [row, col] = [&self.row, &self.col].map(|axis| Some(axis.coordinate(get(&axis.slot)?)));
        let heading =
            self.heading.as_ref().and_then(|(slot, table)| table.get(&get(slot)?).copied());
        Some(Place { pos: Pos::new(row?, col?), heading })
    }

    pub fn shifted(&self, at: usize, by: usize) -> Option<Self> {
        let axis = |axis: &Axis| Some(Axis { slot: axis.slot.shifted(at, by)?, ..*axis });
        let heading = self
            .heading
            .as_ref()
            .and_then(|(slot, table)| Some((slot.shifted(at, by)?, table.clone())));
        Some(Self { row: axis(&self.row)?, col: axis(&self.col)?, heading })
    }
}
