//! A character turns left until it faces new land, and steps there.
//!
//! After four turns without a step it backs up without turning, and stops when the sea is behind.

use crate::engine::Rules;
use crate::grid::{Axes, Bounds, Grid, Heading, Notation, Pos};
use crate::input::MAX_SIDE;
use crate::problems::WorldError;

pub(super) const SMALLEST_SIDE: i32 = 3;
/// (0, 0) is the north-west corner, and the row comes first.
pub const AXES: Axes = Axes::downwards(Notation::RowCol, 0);

/// What a cell of the map holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Land that has not been visited.
    Land,
    /// Sea.
    Sea,
    /// Land that has been visited.
    Visited,
}

/// The island and the character on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    /// The border is sea, so every neighbour of the character is on the map.
    pub(super) map: Grid<Cell>,
    pub(super) pos: Pos,
    pub(super) heading: Heading,
    /// Turns since the last step.
    pub(super) turns: u8,
    pub(super) visited: usize,
    pub(super) stopped: bool,
}

impl World {
    /// Builds a world from rows in which `true` is sea, northern row first. Each side is 3 to
    /// 10,000 cells, the border is sea and the start is land.
    pub fn new(
        sea: &[impl AsRef<[bool]>],
        start: Pos,
        heading: Heading,
    ) -> Result<Self, WorldError> {
        let cols = sea.first().map_or(0, |row| row.as_ref().len());
        let fits = |side: usize| (SMALLEST_SIDE as usize..=MAX_SIDE as usize).contains(&side);
        if !fits(sea.len()) || !fits(cols) || sea.iter().any(|row| row.as_ref().len() != cols) {
            return Err(WorldError::Size);
        }
        let cells = sea.iter().flat_map(AsRef::as_ref).map(|&sea| Cell::of(sea)).collect();
        let map = Grid::new(sea.len() as i32, cols as i32, cells);
        if border(map.bounds()).into_iter().flat_map(Bounds::cells).any(|p| map[p] != Cell::Sea) {
            return Err(WorldError::LandOnBorder);
        }
        match map.get(start) {
            None => Err(WorldError::OffBoard),
            Some(Cell::Sea) => Err(WorldError::StartInSea),
            Some(_) => Ok(Self::on(map, start, heading)),
        }
    }

    pub(super) fn on(mut map: Grid<Cell>, pos: Pos, heading: Heading) -> Self {
        map[pos] = Cell::Visited;
        Self { map, pos, heading, turns: 0, visited: 1, stopped: false }
    }

    /// The character's cell.
    pub fn position(&self) -> Pos {
        self.pos
    }

    /// The way that the character faces.
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// How many cells have been visited. At the end, this is the answer.
    pub fn visited(&self) -> usize {
        self.visited
    }

    /// What is at `pos`, or `None` off the map.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.map.get(pos).copied()
    }
}

impl Cell {
    pub(super) fn of(is_sea: bool) -> Self {
        if is_sea { Self::Sea } else { Self::Land }
    }
}

/// The four strips that must be sea.
pub(super) fn border(map: Bounds) -> [Bounds; 4] {
    [
        Bounds { bottom: map.top, ..map },
        Bounds { left: map.right, ..map },
        Bounds { top: map.bottom, ..map },
        Bounds { right: map.left, ..map },
    ]
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// Turned left, and stepped onto new land.
    Advanced,
    /// Turned left, and faced the sea.
    FacedSea,
    /// Turned left, and faced visited land.
    FacedVisited,
    /// Stepped back after four turns.
    BackedUp,
    /// Found the sea behind after four turns. The walk is over.
    Stopped,
}

/// Makes one turn or one step back, or returns `None` when the walk is over.
pub fn step(world: &mut World) -> Option<Event> {
    Explorer::own_command(world).map(|()| Explorer::step(world, ()))
}

pub(crate) struct Explorer;

impl Rules for Explorer {
    type World = World;
    type Command = ();
    type Event = Event;

    #[inline]
    fn step(world: &mut World, (): ()) -> Event {
        if world.turns == 4 {
            return back_up(world);
        }
        world.heading = world.heading.left();
        world.turns += 1;
        let ahead = world.pos + world.heading.offset();
        match world.map[ahead] {
            Cell::Sea => Event::FacedSea,
            Cell::Visited => Event::FacedVisited,
            Cell::Land => {
                world.map[ahead] = Cell::Visited;
                (world.pos, world.turns) = (ahead, 0);
                world.visited += 1;
                Event::Advanced
            }
        }
    }

    fn own_command(world: &World) -> Option<()> {
        (!world.stopped).then_some(())
    }
}

#[inline]
fn back_up(world: &mut World) -> Event {
    let behind = world.pos - world.heading.offset();
    if world.map[behind] == Cell::Sea {
        world.stopped = true;
        return Event::Stopped;
    }
    (world.pos, world.turns) = (behind, 0);
    Event::BackedUp
}
