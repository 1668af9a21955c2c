//! What the things in a picture are called, in every kind of picture.

use itertools::Itertools;

use crate::engine::{AnyProblem, Figure, Piece, Scene, Tile};
use crate::grid::{Die, Heading};
use crate::text::{Text, text};

pub(super) const REFUSED: Text = Text::new("refused move", "막힌 이동");
pub(super) const SCORED: Text = Text::new("scoring region", "점수를 얻는 영역");
pub(super) const OUTLINE: Text = Text::new("rectangle so far", "지금까지의 직사각형");

pub(super) fn figure_name(figure: Figure) -> Text {
    let (en, ko) = match figure {
        Figure::King => ("king", "킹"),
        Figure::Stone => ("stone", "돌"),
        Figure::Knight => ("knight", "나이트"),
        Figure::Landing => ("reachable", "갈 수 있는 칸"),
        Figure::Walker => ("here now", "현재 위치"),
        Figure::Turtle => ("turtle", "거북이"),
        Figure::Die(_) => ("die", "주사위"),
        Figure::SnakeHead => ("head", "머리"),
        Figure::SnakeBody => ("body", "몸"),
        Figure::Robot(_) => ("robot", "로봇"),
        Figure::Token(_) => ("piece", "말"),
    };
    Text::new(en, ko)
}

/// `None` for tiles that explain themselves.
pub(super) fn tile_name(tile: Tile) -> Option<Text> {
    match tile {
        Tile::Floor | Tile::Digit(_) => None,
        Tile::Sea => Some(Text::new("sea", "바다")),
        Tile::Visited => Some(Text::new("visited", "방문함")),
        Tile::Apple => Some(Text::new("apple", "사과")),
        Tile::Red => Some(Text::new("red", "빨간 칸")),
        Tile::Blue => Some(Text::new("blue", "파란 칸")),
    }
}

fn faces(die: Die) -> Text {
    let Die { top, bottom, .. } = die;
    let [north, east, south, west] = Heading::ALL.map(|heading| die.side(heading));
    text!(
        "top {top}, bottom {bottom}, north {north}, east {east}, south {south}, west {west}",
        "윗면 {top}, 아랫면 {bottom}, 북 {north}, 동 {east}, 남 {south}, 서 {west}",
    )
}

/// "visited: 3", or nothing where a scene counts nothing.
fn counters(counters: &[(Text, i64)]) -> Text {
    let each =
        |(what, count): &(Text, i64)| text!("{what}: {count}", "{what}: {count}", what = what);
    Text::join(&counters.iter().map(each).collect::<Vec<_>>(), ", ")
}

pub(super) fn arrow(heading: Option<Heading>) -> &'static str {
    heading.map_or("@", |heading| ["^", ">", "v", "<"][heading as usize])
}

/// What a board cannot show: counters, a die's faces, and the order of each pile.
pub(super) fn captions(scene: &Scene) -> Vec<Text> {
    let mut captions = Vec::new();
    if !scene.counters.is_empty() {
        captions.push(counters(&scene.counters));
    }
    let numbered = |piece: &Piece| match piece.figure {
        Figure::Token(number) => format!("{number}{}", arrow(piece.heading)),
        _ => String::new(),
    };
    let piles = scene.pieces.iter().into_group_map_by(|piece| piece.pos);
    for (&pos, pile) in piles.iter().sorted_by_key(|(pos, _)| **pos) {
        match (pile[0].figure, pile[0].heading) {
            (Figure::Die(die), None) => captions.push(faces(die)),
            (Figure::Die(die), Some(heading)) => captions.push(text!(
                "{faces}; heading {way}",
                "{faces}; 진행 방향 {way}",
                faces = faces(die),
                way = heading.name(),
            )),
            (Figure::Token(_), _) if pile.len() > 1 => {
                let (cell, order) =
                    (scene.axes.name(pos), pile.iter().map(|p| numbered(p)).join(" "));
                captions
                    .push(text!("{cell}, from the bottom: {order}", "{cell} 아래부터: {order}"));
            }
            _ => {}
        }
    }
    captions
}

pub(super) fn problem_name(problem: &dyn AnyProblem) -> Text {
    let info = problem.info();
    Text::new(info.id, info.other_names.first().copied().unwrap_or(info.id))
}

/// The answer on one line, cut short if it is long.
pub(super) fn answer(answer: &str) -> Text {
    const MOST_TOKENS: usize = 20;
    let mut tokens = answer.split_whitespace();
    let shown = tokens.by_ref().take(MOST_TOKENS).join(" ")
        + if tokens.next().is_some() { " ..." } else { "" };
    match shown.as_str() {
        "" => Text::new("Answer: nothing is printed", "답: 아무것도 출력하지 않습니다"),
        _ => text!("Answer: {shown}", "답: {shown}"),
    }
}
