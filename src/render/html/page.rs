//! What every page shares.

use crate::render::markup::escape;
use crate::render::svg::canvas::Drawing;
use crate::render::svg::looks::Look;
use crate::render::svg::style;
use crate::render::wording;
use crate::text::{Lang, Text};

/// The most of an input or output that a page holds.
const LONGEST_TEXT: usize = 256 * 1024;

pub(super) fn page(title: &str, body: &str, lang: Lang) -> String {
    let (code, title) = (Text::new("en", "ko"), escape(title));
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; \
         style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{title} · gridstep</title>\n<style>\n{}{}</style>\n</head>\n\
         <body>\n<main>\n{body}\n</main>\n<script type=\"module\">\n{}</script>\n</body>\n</html>\n",
        code.get(lang),
        style::themed(),
        include_str!("page.css"),
        include_str!("page.js"),
    )
}

pub(super) fn say(text: &Text, lang: Lang) -> String {
    escape(text.get(lang))
}

/// A titled block of someone's text, with a button that copies it if it is whole.
pub(super) fn listing(title: &str, text: &str, can_copy: bool, lang: Lang) -> String {
    let shown = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    let is_whole = shown.len() == text.len();
    let button = match can_copy && is_whole {
        true => format!(
            r#"<button type="button" class="copy" data-done="{}">{}</button>"#,
            say(&Text::new("Copied", "복사됨"), lang),
            say(&Text::new("Copy", "복사"), lang),
        ),
        false => String::new(),
    };
    let nothing = say(&wording::NOTHING, lang);
    // A parser drops the first line break of a `pre`, so that one is ours.
    format!(
        "<div class=\"listing\"><div class=\"label\"><span>{}</span>{button}</div><pre tabindex=\"0\" data-empty=\"{nothing}\">\n{}{}</pre></div>",
        escape(title),
        escape(shown),
        if is_whole { "" } else { "…" },
    )
}

/// `None` stands for a bare cell.
pub(super) fn key(entries: impl IntoIterator<Item = (Option<Look>, Text)>, lang: Lang) -> String {
    let entry = |(look, name)| {
        format!(
            "<li>{}{}</li>",
            Drawing::sample(look).svg(r#"aria-hidden="true""#),
            say(&name, lang)
        )
    };
    format!(r#"<ul class="key">{}</ul>"#, entries.into_iter().map(entry).collect::<String>())
}

/// A drawing that shrinks with the page, but grows only so far.
pub(super) fn board(drawing: &Drawing, most_zoom: f32, description: &str) -> String {
    let width = drawing.frame[2] * most_zoom;
    drawing.svg(&format!(
        r#"class="board" style="max-width:{width:.0}px" role="img" aria-label="{}""#,
        escape(description)
    ))
}
