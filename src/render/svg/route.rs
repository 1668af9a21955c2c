//! A walk as arrows, with the step numbers that fix their order. No number covers anything read.

use std::collections::HashSet;

use itertools::Itertools;
use maud::{Markup, html};

use super::canvas::Canvas;
use super::looks::{Look, NUMBER_AT, label, short};
use super::sprites::Sprite;
use crate::engine::{Figure, Tile};
use crate::grid::Pos;

/// On a longer walk, the only numbers beside those that are needed are every tenth move's.
const MOST_ALL_NUMBERED: usize = 200;
const FONT: f32 = 9.5;

/// A move, or a refused one, and the frame that shows it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub frame: usize,
    pub step: u64,
    pub from: Pos,
    pub to: Pos,
}

type Point = (f32, f32);

/// A rectangle, by its centre and half its sides.
#[derive(Clone, Copy)]
struct Area(Point, Point);

impl Area {
    fn overlaps(self, other: Self) -> bool {
        let (Self((x, y), (width, height)), Self((x2, y2), (width2, height2))) = (self, other);
        (x - x2).abs() < width + width2 && (y - y2).abs() < height + height2
    }
}

pub(super) struct Route<'a> {
    canvas: &'a Canvas,
    moves: &'a [Move],
    /// How much larger than usual lines and numbers are.
    size: f32,
    ways: HashSet<(Pos, Pos)>,
    taken: Vec<Area>,
    numbers: Vec<(u64, &'static str, Area)>,
    /// The earliest frame whose move needs a number and has no room for one.
    pub crowded: Option<usize>,
}

impl<'a> Route<'a> {
    /// No two of `moves` may be the same. The numbers keep clear of `sprites`.
    pub fn new(
        canvas: &'a Canvas,
        size: f32,
        [moves, refusals]: [&'a [Move]; 2],
        sprites: &[Sprite],
        piece_size: f32,
    ) -> Self {
        let ways = moves.iter().map(|each| (each.from, each.to)).collect();
        let taken = sprites.iter().filter_map(|&sprite| area(canvas, sprite, piece_size)).collect();
        let mut route =
            Self { canvas, moves, size, ways, taken, numbers: Vec::new(), crowded: None };

        // Arrows alone tell the order, except at a fork and where another piece takes over.
        let exits = moves.iter().counts_by(|each| each.from);
        let is_needed =
            |at: usize| at == 0 || moves[at - 1].to != moves[at].from || exits[&moves[at].from] > 1;
        let (needed, optional): (Vec<_>, Vec<_>) = (0..moves.len()).partition(|&at| is_needed(at));
        for at in needed {
            if !route.number(moves[at]) {
                route.crowded.get_or_insert(moves[at].frame);
            }
        }
        for refusal in refusals {
            let (x, y) = canvas.centre(refusal.to);
            route.put(refusal.step, "bad", [(x, y + 14.0 * size), (x, y - 14.0 * size)]);
        }
        let every =
            if moves.len() <= MOST_ALL_NUMBERED { 1 } else { 10 } * size.round().powi(2) as usize;
        for at in optional.into_iter().filter(|at| (at + 1) % every == 0) {
            route.number(moves[at]);
        }
        route
    }

    fn half_sides(&self, step: u64) -> Point {
        ((step.to_string().len() as f32 * 3.3 + 2.0) * self.size, 6.0 * self.size)
    }

    /// Where a move starts, the unit step along it, its length, and how far its lane lies to the
    /// right, which it does when there is a way back too.
    fn line(&self, each: Move) -> (Point, Point, f32, f32) {
        let ((x0, y0), (x1, y1)) = (self.canvas.centre(each.from), self.canvas.centre(each.to));
        let length = (x1 - x0).hypot(y1 - y0).max(1.0);
        let lane = if self.ways.contains(&(each.to, each.from)) { 5.0 * self.size } else { 0.0 };
        ((x0, y0), ((x1 - x0) / length, (y1 - y0) / length), length, lane)
    }

    /// Puts a number on its own arrow, as near the middle as there is room.
    fn number(&mut self, each: Move) -> bool {
        let ((x, y), (dx, dy), length, lane) = self.line(each);
        let (width, height) = self.half_sides(each.step);
        let clear = width * dy.abs() + height * dx.abs() + 0.25;
        let asides = if lane > 0.0 { [clear, clear + lane] } else { [0.0, clear] };
        let places = asides.into_iter().cartesian_product([0.45, 0.52, 0.35, 0.62, 0.25, 0.75]);
        let place = |(aside, part): (f32, f32)| {
            (x + dx * part * length - dy * aside, y + dy * part * length + dx * aside)
        };
        self.put(each.step, "accent", places.map(place))
    }

    fn put(
        &mut self,
        step: u64,
        colour: &'static str,
        places: impl IntoIterator<Item = Point>,
    ) -> bool {
        let half_sides = self.half_sides(step);
        let mut areas = places.into_iter().map(|centre| Area(centre, half_sides));
        let free = areas.find(|area| !self.taken.iter().any(|taken| taken.overlaps(*area)));
        self.taken.extend(free);
        self.numbers.extend(free.map(|area| (step, colour, area)));
        free.is_some()
    }

    pub fn arrows(&self) -> Markup {
        let (mut lines, mut heads) = (String::new(), String::new());
        // Where cells are tiny, arrows join up and only some have heads.
        let (every, gap) =
            if self.size < 1.5 { (1, 3.0) } else { (self.size.ceil() as usize, 0.0) };
        for (at, &each) in self.moves.iter().enumerate() {
            let ((x, y), (dx, dy), length, lane) = self.line(each);
            let point = |along: f32, aside: f32| {
                let aside = lane + aside * self.size;
                format!(
                    "{} {}",
                    short(x + dx * along - dy * aside),
                    short(y + dy * along + dx * aside)
                )
            };
            let (tip, back) = (length - gap, length - gap - 7.0 * self.size);
            lines += &format!("M{}L{}", point(gap, 0.0), point(tip - gap, 0.0));
            if at % every == 0 {
                heads +=
                    &format!("M{}L{}L{}z", point(tip, 0.0), point(back, 3.8), point(back, -3.8));
            }
        }
        html! { @if !self.moves.is_empty() {
            path.route.stroke.s-path style={ "stroke-width:" (short(1.8 * self.size)) } d=(lines) {}
            path.path d=(heads) {}
        } }
    }

    pub fn numbers(&self) -> Markup {
        html! { @for &(step, colour, Area((x, y), (width, height))) in self.numbers.iter().sorted_by_key(|number| number.0) {
            rect.paper x=(short(x - width)) y=(short(y - height)) width=(short(2.0 * width)) height=(short(2.0 * height)) rx=(short(height)) {}
            (label(step, &format!("step bold {colour}"), FONT * self.size, (x, y)))
        } }
    }
}

/// The part of a sprite that a number must not cover.
fn area(canvas: &Canvas, (look, pos): Sprite, piece_size: f32) -> Option<Area> {
    let (x, y) = canvas.centre(pos);
    let standing =
        |width: f32, height: f32| Area((x, y), (width * piece_size, height * piece_size));
    Some(match look {
        Look::Tile(Tile { number: Some(_), .. }) => {
            Area((x + NUMBER_AT.0, y + NUMBER_AT.1), (4.5, 5.5))
        }
        Look::Refused(by) => Area(canvas.centre(pos + by), (7.0, 7.0)),
        Look::Layer { .. } => standing(15.0, 19.0),
        Look::DieTop(..) => standing(18.0, 18.0),
        Look::Ghost(Figure::Plain(_), _) => return None,
        _ if look.stands() => standing(11.0, 11.0),
        _ => return None,
    })
}
