//! A run that can be stepped through on a page.

use itertools::Itertools;
use serde_json::json;

use super::page::{self, listing, say};
use super::timeline::{Phrases, Timeline};
use crate::engine::{AnyProblem, Recording};
use crate::grid::{Axes, Pos};
use crate::render::markup::escape;
use crate::render::svg::canvas::{Canvas, Drawing, Symbols};
use crate::render::svg::looks::{CELL, Look};
use crate::render::svg::sprites;
use crate::render::{legend, wording};
use crate::text::{Lang, Text};

pub(crate) fn trace_page(
    problem: &dyn AnyProblem,
    recording: &Recording,
    input: &str,
    lang: Lang,
) -> String {
    let (name, info) = (legend::problem_name(problem), problem.info());
    let body = format!(
        r#"<header><h1>{}</h1><p>{}</p></header>{}<div class="card listings">{}{}</div>"#,
        say(&name, lang),
        say(&info.summary, lang),
        replay("r", problem, recording, lang),
        listing(wording::INPUT.get(lang), input, true, lang),
        listing(Text::new("Answer", "답").get(lang), &recording.answer, false, lang),
    );
    page::page(name.get(lang), &body, lang)
}

/// `id` must be unique on the page.
pub(super) fn replay(
    id: &str,
    problem: &dyn AnyProblem,
    recording: &Recording,
    lang: Lang,
) -> String {
    let scene = &recording.backdrop.scene;
    let canvas = Canvas {
        axes: scene.axes,
        ground: scene.ground,
        view: recording.backdrop.view,
        extent: sprites::extent(recording),
    };
    let (mut symbols, mut phrases) = (Symbols::new(id), Phrases::default());
    let stages = [
        Timeline::of_board(recording, canvas.extent).layers(&mut symbols, canvas.origin()),
        Timeline::of_net(recording).layers(&mut symbols, Pos::default()),
    ];
    let mut pack = |text: &Text| phrases.pack(text.get(lang));
    let steps = recording.frames.iter().map(|frame| pack(&frame.narration.text)).collect_vec();
    let captions = recording
        .frames
        .iter()
        .map(|frame| pack(&Text::join(&legend::captions(&frame.scene), " · ")))
        .collect_vec();
    let refused = recording
        .frames
        .iter()
        .positions(|frame| frame.narration.refusals().next().is_some())
        .collect_vec();
    let data = json!({
        "prefix": id, "cell": CELL, "piecesLayer": Look::PIECES, "stages": stages, "firstStep": recording.frames[0].step,
        "wordings": phrases.wordings, "steps": steps, "captions": captions, "refused": refused,
    });

    let stage = r#"<g class="stage"/>"#;
    let board = canvas.draw(id, &(symbols.definitions() + stage), lang);
    let net = sprites::die_of(scene)
        .map(|_| Drawing::net(stage, lang).svg(r#"class="net" aria-hidden="true""#));
    format!(
        r#"<section class="replay" tabindex="-1">
<div class="card view">{}<p class="now" aria-live="polite"></p><p class="caption"></p>{}</div>
<div class="side"><div class="card legend">{}{}{}</div><div class="card"><ol class="steps" aria-label="{}"></ol></div></div>
<script type="application/json">{}</script>
</section>"#,
        page::board(&board, 1.5, Text::new("The board", "판").get(lang)),
        controls(recording, lang),
        moves(problem, scene.axes, lang),
        net.unwrap_or_default(),
        page::key(
            sprites::key(symbols.looks).into_iter().map(|(look, name)| (Some(look), name)),
            lang
        ),
        say(&Text::new("Steps", "단계"), lang),
        data.to_string().replace('<', "\\u003c"),
    )
}

fn controls(recording: &Recording, lang: Lang) -> String {
    let say = |en, ko| say(&Text::new(en, ko), lang);
    let button = |action: &str, name: String, keys: &str, shape: &str| {
        format!(
            r#"<button type="button" data-action="{action}" aria-label="{name}" title="{name} ({keys})"><svg viewBox="0 0 20 20" aria-hidden="true">{shape}</svg></button>"#
        )
    };
    let buttons = [
        button(
            "first",
            say("To the start", "처음으로"),
            "Home",
            r#"<path d="M4 4h2v12H4zM16 4v12l-9-6z"/>"#,
        ),
        button(
            "back",
            say("Step back", "이전 단계"),
            "←",
            r#"<path d="M13 3l1.5 1.5L9 10l5.5 5.5L13 17l-7-7z"/>"#,
        ),
        button(
            "play",
            say("Play or pause", "재생 / 일시 정지"),
            "Space",
            r#"<path class="play" d="M6 3v14l11-7z"/><path class="pause" d="M5 4h4v12H5zM11 4h4v12h-4z"/>"#,
        ),
        button(
            "forward",
            say("Step forward", "다음 단계"),
            "→",
            r#"<path d="M7 3L5.5 4.5L11 10l-5.5 5.5L7 17l7-7z"/>"#,
        ),
        button(
            "last",
            say("To the end", "끝으로"),
            "End",
            r#"<path d="M14 4h2v12h-2zM4 4v12l9-6z"/>"#,
        ),
    ];
    let speeds = [1, 2, 5, 20, 100].map(|speed| {
        format!(
            r#"<option value="{speed}"{}>{speed} / {}</option>"#,
            if speed == 2 { " selected" } else { "" },
            say("s", "초")
        )
    });
    format!(
        r#"<div class="scrub"><input type="range" min="0" max="{}" value="0" aria-label="{}"><span class="count"><output></output> / {}</span></div>
<div class="controls">{}<button type="button" data-action="refused" title="N">{}</button><select aria-label="{}">{}</select></div>
<p class="keys">{}</p>"#,
        recording.frames.len() - 1,
        say("Step", "단계"),
        recording.total_steps,
        buttons.concat(),
        say("Next refused", "다음 막힌 이동"),
        say("Steps a second", "초당 단계 수"),
        speeds.concat(),
        say(
            "Keys: ← → step, Space plays, Home and End jump, N next refused move",
            "키보드: ← → 한 단계, Space 재생, Home / End 처음과 끝, N 다음 막힌 이동"
        ),
    )
}

/// Each direction, with what it does to the coordinates.
fn moves(problem: &dyn AnyProblem, axes: Axes, lang: Lang) -> String {
    let titles = axes.titles().map(|title| format!("<th>{}</th>", say(&title, lang))).concat();
    let rows = problem.legend().into_iter().map(|(name, by)| {
        let arrow = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"]
            [(3 * by.row.signum() + by.col.signum() + 4) as usize];
        let change = axes
            .change(by)
            .map(|by| if by == 0 { "<td>0</td>".into() } else { format!("<td>{by:+}</td>") })
            .concat();
        // The selector after an arrow keeps phones from drawing it as an emoji.
        format!(
            "<tr><th>{}</th><td class=\"way\">{arrow}\u{fe0e} {}</td>{change}</tr>",
            escape(name),
            say(&by.compass(), lang)
        )
    });
    format!(
        r#"<table class="moves"><tr><td></td><td></td>{titles}</tr>{}</table>"#,
        rows.collect::<String>()
    )
}
