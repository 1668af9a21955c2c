//! What every page shares.

use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::render::markup::say;
use crate::render::svg::canvas::Drawing;
use crate::render::svg::looks::Look;
use crate::render::svg::style;
use crate::text::{Lang, Text};

/// Each module comes after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("script/dom.js"),
    include_str!("script/stage.js"),
    include_str!("script/camera.js"),
    include_str!("script/steps.js"),
    include_str!("script/inspector.js"),
    include_str!("script/player.js"),
    include_str!("script/enliven.js"),
    include_str!("script/main.js"),
];
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub(crate) fn styles() -> String {
    [&style::themed(), include_str!("page.css"), include_str!("replay.css")].concat()
}

pub(super) fn page(title: &Text, subtitle: Option<&Text>, body: Markup, lang: Lang) -> String {
    // The modules become one, which has nothing left to import.
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let script = lines.filter(|line| !line.starts_with("import ")).join("\n");
    let page = html! {
        (DOCTYPE) "\n"
        html lang=(Text::new("en", "ko").get(lang)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (say(title, lang)) " · gridstep" }
                style { "\n" (PreEscaped(styles())) }
            }
            body {
                main {
                    header {
                        h1 { (say(title, lang)) }
                        @if let Some(subtitle) = subtitle { p { (say(subtitle, lang)) } }
                    }
                    (body)
                }
                script type="module" { "\n" (PreEscaped(script)) "\n" }
            }
        }
        "\n"
    };
    page.into_string()
}

/// `None` stands for a bare cell.
pub(super) fn key<L: Into<Option<Look>>>(entries: Vec<(L, Text)>, lang: Lang) -> Markup {
    html! { ul.key { @for (look, name) in entries {
        @let sample = Drawing::sample(look.into());
        li { svg viewBox=(sample.view_box()) aria-hidden="true" { (sample.body) } (say(&name, lang)) }
    } } }
}

/// A drawing that shrinks with the page, but grows only so far.
pub(super) fn board(drawing: &Drawing, most_zoom: f32, description: &str) -> Markup {
    let width = (drawing.frame[2] * most_zoom).round();
    html! {
        svg.board viewBox=(drawing.view_box()) style={ "max-width:" (width) "px" } role="img" aria-label=(description) {
            (drawing.body)
        }
    }
}
