//! One screenful of the stepper.

use itertools::Itertools;

use super::board;
use super::layout::{DIM, STRONG, paint, width, wrap};
use crate::engine::Recording;
use crate::render::legend;
use crate::text::{Lang, Text, text};

const KEYS: [Text; 6] = [
    Text::new("Left/Right step", "Left/Right 한 단계"),
    Text::new("Home/End jump", "Home/End 처음/끝"),
    Text::new("n/p refused move", "n/p 막힌 이동"),
    Text::new("Space play/pause", "Space 재생/정지"),
    Text::new("+/- speed", "+/- 속도"),
    Text::new("q quit", "q 끝내기"),
];

/// At most `height` lines of at most `room` cells. `speed` is in steps a second, while playing.
pub(crate) fn screen(
    recording: &Recording,
    frame: usize,
    speed: Option<u32>,
    (room, height): (usize, usize),
    lang: Lang,
) -> Vec<String> {
    let (still, step, total) =
        (recording.still(frame), recording.frames[frame].step, recording.total_steps);
    let mut title = text!("Step {step} of {total}", "{step} / {total}단계").get(lang).to_owned();
    if let Some(speed) = speed {
        title += text!("   playing, {speed} a second", "   재생 중(초당 {speed}단계)").get(lang);
    }
    if step == total {
        title += &format!("   {}", legend::answer(&recording.answer).get(lang));
    }
    let mut top =
        wrap(&title, room).into_iter().take(1).map(|line| paint(STRONG, line)).collect_vec();
    // Always two lines, so that the board does not jump.
    top.extend(
        wrap(recording.frames[frame].narration.text.get(lang), room)
            .into_iter()
            .pad_using(2, |_| String::new()),
    );

    let keys = fill(KEYS.iter().map(|key| key.get(lang).to_owned()), room);
    let captions = legend::captions(&still.scene);
    let mut bottom = fill(captions.iter().map(|caption| caption.get(lang).to_owned()), room);
    bottom.truncate(2);
    bottom.extend(fill(
        board::key(&[&still], lang).iter().map(|(sign, name)| format!("{sign} {name}")),
        room,
    ));
    bottom.extend(keys.iter().map(|line| paint(DIM, line)));

    let board_height = height.saturating_sub(top.len() + bottom.len());
    let whole = still.scene.bounds.within(still.view);
    let view = board::fitting(&still.scene, whole, board_height.saturating_sub(1), room);
    let still = still.cropped(view);
    // Room for a refused move is kept free, so that a board that fits stays in its place.
    let steady = if view == whole { view.grown(1) } else { view };
    let mut board = board::lines(&still, steady.union(still.extent()), Some(lang));
    if board.len() > board_height {
        board = board::lines(&still, view, Some(lang));
    }
    if board.len() > board_height
        || board.iter().chain(&top).chain(&bottom).any(|line| width(line) > room)
    {
        let too_small = Text::new("Too small. q quits.", "창이 작습니다. q 끝내기");
        return wrap(too_small.get(lang), room)
            .into_iter()
            .filter(|line| width(line) <= room)
            .take(height)
            .collect();
    }
    itertools::chain!(top, board.into_iter().pad_using(board_height, |_| String::new()), bottom)
        .collect()
}

/// Puts as many items on each line as fit.
fn fill(items: impl Iterator<Item = String>, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if width(line) + 3 + width(&item) <= room => line.extend(["   ", &item]),
            _ => lines.extend(wrap(&item, room)),
        }
    }
    lines
}
