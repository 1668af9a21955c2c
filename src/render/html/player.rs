//! What a replay and a debugger share: boards that step together, their controls, and the data
//! that player.js reads.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use serde_json::{Map, Value, json};

use super::timeline::{Phrases, Timeline};
use super::viewport::Viewport;
use crate::engine::{Recording, Scene};
use crate::grid::Bounds;
use crate::render::legend;
use crate::render::markup::say;
use crate::render::svg::canvas::Symbols;
use crate::render::svg::looks::{CELL, Look};
use crate::render::svg::sprites;
use crate::text::{Lang, Text};

/// The action, its name, its key and its icon.
const BUTTONS: [(&str, Text, &str, &str); 5] = [
    ("first", Text::new("To the start", "처음으로"), "Home", "M4 4h2v12H4zM16 4v12l-9-6z"),
    ("back", Text::new("Step back", "이전 단계"), "←", "M13 3l1.5 1.5L9 10l5.5 5.5L13 17l-7-7z"),
    ("play", Text::new("Play or pause", "재생 / 일시 정지"), "Space", "M6 3v14l11-7z"),
    (
        "forward",
        Text::new("Step forward", "다음 단계"),
        "→",
        "M7 3L5.5 4.5L11 10l-5.5 5.5L7 17l7-7z",
    ),
    ("last", Text::new("To the end", "끝으로"), "End", "M14 4h2v12h-2zM4 4v12l9-6z"),
];
const ZOOMS: [(&str, Text, &str, &str); 3] = [
    (
        "closer",
        Text::new("Zoom in, and follow the piece", "확대해서 말 따라가기"),
        "+",
        "M9 3h2v6h6v2h-6v6H9v-6H3V9h6z",
    ),
    ("farther", Text::new("Zoom out", "축소"), "-", "M3 9h14v2H3z"),
    (
        "whole",
        Text::new("Show everything", "전체 보기"),
        "0",
        "M3 3h5v2H5v3H3zM17 3v5h-2V5h-3V3zM3 17v-5h2v3h3v2zM17 17h-5v-2h3v-3h2z",
    ),
];

/// A button and a key that go round some frames.
pub(super) struct Jump {
    pub action: &'static str,
    pub key: &'static str,
    pub name: Text,
    pub frames: Vec<usize>,
}

pub(super) struct Player<'a> {
    /// Unique on the page.
    pub id: &'a str,
    /// Each has a frame for every sentence, and a title if it is one of several.
    pub boards: Vec<(Option<Text>, &'a Recording)>,
    pub sentences: Vec<Text>,
    /// What the counter shows at the first frame, and out of how many.
    pub count: (u64, u64),
    pub jumps: Vec<Jump>,
    /// Said from a frame on, in a paragraph of this class.
    pub events: Vec<(usize, &'static str, Text)>,
    /// What inspector.js calls a run, in a debugger.
    pub run: Option<Value>,
}

impl Player<'_> {
    /// `side` is given the key's entries, and fills the column beside the boards.
    pub fn draw(&self, side: impl FnOnce(Vec<(Look, Text)>) -> Markup, lang: Lang) -> Markup {
        let extent =
            self.boards.iter().map(|(_, board)| sprites::extent(board)).reduce(Bounds::union);
        let viewports = self
            .boards
            .iter()
            .filter_map(|(_, board)| Some(Viewport::new(board, extent?)))
            .collect_vec();
        let mut symbols = Symbols::new(self.id);
        let data = self.data(&viewports, &mut symbols, lang);
        let cut = viewports.iter().any(|viewport| viewport.canvas.is_cut()).then_some(Look::Cut);
        let key = sprites::key(symbols.looks.iter().copied().chain(cut));
        let is_large = viewports.iter().any(Viewport::is_large);
        html! { section.replay.debugger[self.run.is_some()] tabindex="-1" {
            div.card.view {
                @if !viewports.is_empty() {
                    div.boards { @for (at, ((title, _), viewport)) in self.boards.iter().zip(&viewports).enumerate() {
                        figure {
                            @if let Some(title) = title { figcaption { (say(title, lang)) } }
                            (viewport.draw(&format!("{}b{at}", self.id), lang))
                        }
                    } }
                }
                (self.controls(is_large, lang))
                div.said {
                    p.now aria-live="polite" {}
                    div.statuses { @for _ in &viewports { p.caption.status {} } }
                    @for (from, class, words) in &self.events {
                        p class={ "event " (class) } data-from=(from) hidden { (say(words, lang)) }
                    }
                    (self.keys(is_large, lang))
                }
            }
            div.side { (side(key)) }
            svg.symbols aria-hidden="true" { (symbols.definitions(1.0)) }
            // Without a "<", no text in the data can end its element.
            script type="application/json" { (PreEscaped(data.to_string().replace('<', "\\u003c"))) }
        } }
    }

    fn data(&self, viewports: &[Viewport], symbols: &mut Symbols, lang: Lang) -> Value {
        let boards = || self.boards.iter().map(|&(_, board)| board);
        let mut stages = Vec::new();
        for (board, Viewport { canvas, .. }) in boards().zip(viewports) {
            stages.push(Timeline::of_board(board, canvas.extent).layers(symbols, canvas.origin()));
        }
        stages.extend(
            boards()
                .take(1)
                .map(|board| Timeline::of_net(board).layers(symbols, Default::default())),
        );

        let mut phrases = Phrases::default();
        let mut pack = |text: &Text| phrases.pack(&say(text, lang));
        let sentences = self.sentences.iter().map(&mut pack).collect_vec();
        let mut caption = |scene: &Scene| {
            let strays = viewports
                .iter()
                .take(1)
                .flat_map(|viewport| legend::strays(scene, viewport.canvas.extent));
            pack(&Text::join(
                &legend::captions(scene).into_iter().chain(strays).collect_vec(),
                " · ",
            ))
        };
        let captions = boards()
            .map(|board| board.frames.iter().map(|frame| caption(&frame.scene)).collect_vec())
            .collect_vec();
        let jumps: Map<_, _> =
            self.jumps.iter().map(|jump| (jump.action.into(), json!(jump.frames))).collect();
        json!({
            "prefix": self.id, "cell": CELL, "piecesLayer": Look::PIECES, "stages": stages,
            "cameras": viewports.iter().map(Viewport::plan).collect_vec(), "first": self.count.0,
            "wordings": phrases.wordings, "sentences": sentences, "captions": captions,
            "jumps": jumps, "run": self.run,
        })
    }

    fn controls(&self, is_large: bool, lang: Lang) -> Markup {
        let say = |en, ko| say(&Text::new(en, ko), lang);
        let total = self.count.1.to_string();
        let button = |(action, name, key, icon): (&str, Text, &str, &str)| {
            html! {
                button type="button" data-action=(action) aria-label=(name.get(lang)) title={ (name.get(lang)) " (" (key) ")" } {
                    svg viewBox="0 0 20 20" aria-hidden="true" {
                        path class=(action) d=(icon) {}
                        @if action == "play" { path.pause d="M5 4h4v12H5zM11 4h4v12h-4z" {} }
                    }
                }
            }
        };
        html! {
            div.scrub {
                input type="range" min="0" max=(self.sentences.len() - 1) value="0" aria-label=(say("Step", "단계"));
                span.count { output style={ "min-width:" (total.len()) "ch" } {} " / " (total) }
                select aria-label=(say("Steps a second", "초당 단계 수")) { @for speed in [1, 2, 5, 20, 100] {
                    option value=(speed) selected[speed == 2] { (speed) " / " (say("s", "초")) }
                } }
            }
            div.controls {
                @for each in BUTTONS { (button(each)) }
                @for Jump { action, key, name, frames } in &self.jumps {
                    button type="button" data-action=(action) title=(key) disabled[frames.is_empty()] { (name.get(lang)) }
                }
                @if is_large { @for each in ZOOMS { (button(each)) } }
            }
        }
    }

    fn keys(&self, is_large: bool, lang: Lang) -> Markup {
        let always = Text::new(
            "Keys: ← → step, Space plays, Home and End jump",
            "키보드: ← → 한 단계, Space 재생, Home / End 처음과 끝",
        );
        html! { p.keys {
            (always.get(lang))
            @for jump in &self.jumps { ", " (jump.key) " " (jump.name.get(lang).to_lowercase()) }
            @if is_large { (Text::new(", + and - zoom", ", + / - 확대와 축소").get(lang)) }
        } }
    }
}
