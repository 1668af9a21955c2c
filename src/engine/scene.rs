//! What a world looks like, in meanings. Renderers choose the looks.

use crate::grid::{Axes, Bounds, Die, Grid, Heading, Pos};
use crate::text::Text;

/// Everything in a picture but the tiles, which are asked for a window at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub bounds: Bounds,
    pub axes: Axes,
    pub ground: Ground,
    /// Where the action is.
    pub focus: Pos,
    /// Pieces on one cell are listed from the bottom up.
    pub pieces: Vec<Piece>,
    pub counters: Vec<(Text, i64)>,
    /// A rectangle that is being measured.
    pub outline: Option<Bounds>,
    /// Changes when the world starts afresh, which wipes the path.
    pub lap: u64,
}

impl Scene {
    pub fn new(bounds: Bounds, axes: Axes, focus: Pos, pieces: Vec<Piece>) -> Self {
        let (ground, counters) = (Ground::Cells, Vec::new());
        Self { bounds, axes, ground, focus, pieces, counters, outline: None, lap: 0 }
    }

    pub fn counting(mut self, what: Text, count: impl TryInto<i64>) -> Self {
        self.counters.push((what, count.try_into().unwrap_or(i64::MAX)));
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Cells,
    Chessboard,
    /// Pieces stand on the crossings of an endless grid.
    Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    Floor,
    Sea,
    Visited,
    Apple,
    Red,
    Blue,
    Digit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    King,
    Stone,
    Knight,
    /// A square that has been reached.
    Landing,
    Walker,
    Turtle,
    Die(Die),
    SnakeHead,
    /// Its heading points to the next part towards the head.
    SnakeBody,
    Robot(usize),
    /// A numbered piece that can be part of a pile.
    Token(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub figure: Figure,
    pub pos: Pos,
    pub heading: Option<Heading>,
}

impl Figure {
    pub fn at(self, pos: Pos) -> Piece {
        Piece { figure: self, pos, heading: None }
    }

    pub fn facing(self, pos: Pos, heading: Heading) -> Piece {
        Piece { figure: self, pos, heading: Some(heading) }
    }
}

/// What one step adds to its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Moved { from: Pos, to: Pos },
    Refused { from: Pos, to: Pos },
    Scored(Pos),
}

/// A step in words and marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Narration {
    pub text: Text,
    pub marks: Vec<Mark>,
}

impl Narration {
    pub fn new(text: Text) -> Self {
        Self { text, marks: Vec::new() }
    }

    /// Puts the command, or whatever else sets the step off, before the sentence.
    pub fn because(mut self, cause: Text) -> Self {
        self.text = Text::join(&[cause, self.text], ": ");
        self
    }

    pub fn moved(mut self, from: Pos, to: Pos) -> Self {
        self.marks.push(Mark::Moved { from, to });
        self
    }

    pub fn refused(mut self, from: Pos, to: Pos) -> Self {
        self.marks.push(Mark::Refused { from, to });
        self
    }

    pub fn refusals(&self) -> impl Iterator<Item = Pos> {
        refusals(&self.marks)
    }
}

fn refusals(marks: &[Mark]) -> impl Iterator<Item = Pos> {
    marks.iter().filter_map(|mark| match *mark {
        Mark::Refused { to, .. } => Some(to),
        _ => None,
    })
}

/// A complete picture of part of a world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Still {
    pub scene: Scene,
    pub marks: Vec<Mark>,
    /// The part of the board that is shown.
    pub view: Bounds,
    tiles: Grid<Tile>,
}

impl Still {
    pub fn new(scene: Scene, marks: Vec<Mark>, view: Bounds, tile: impl Fn(Pos) -> Tile) -> Self {
        let corner = Pos::new(view.top, view.left) - Pos::default();
        let tiles = Grid::from_fn(view.rows(), view.cols(), |pos| tile(pos + corner));
        Self { scene, marks, view, tiles }
    }

    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        self.tiles.get(self.inner(pos)).copied()
    }

    pub fn set_tile(&mut self, pos: Pos, tile: Tile) {
        if self.view.contains(pos) {
            let inner = self.inner(pos);
            self.tiles[inner] = tile;
        }
    }

    /// The same picture through a view that lies inside this one's.
    pub fn cropped(&self, view: Bounds) -> Self {
        let tile = |pos| self.tile(pos).unwrap_or(Tile::Floor);
        Self::new(self.scene.clone(), self.marks.clone(), view, tile)
    }

    /// Where pieces stand, and where a refused move would have gone.
    pub fn occupied(&self) -> impl Iterator<Item = Pos> {
        self.scene.pieces.iter().map(|piece| piece.pos).chain(refusals(&self.marks))
    }

    /// The view, with any piece or refused target that lies just off the board.
    pub fn extent(&self) -> Bounds {
        let near = self.view.grown(2);
        let is_just_off = |&pos: &Pos| near.contains(pos) && !self.scene.bounds.contains(pos);
        self.occupied().filter(is_just_off).fold(self.view, Bounds::including)
    }

    fn inner(&self, pos: Pos) -> Pos {
        pos - (Pos::new(self.view.top, self.view.left) - Pos::default())
    }
}
