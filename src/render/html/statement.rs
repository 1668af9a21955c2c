//! A problem's statement, with its example.

use std::ops::ControlFlow;

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, Parser};

use super::card::panels;
use super::listing::{self, listing};
use super::replay::moves;
use crate::engine::{AnyCase, AnyProblem};
use crate::text::{Lang, Text, text};

pub(crate) fn statement(problem: &dyn AnyProblem, example: &dyn AnyCase, lang: Lang) -> Markup {
    let info = problem.info();
    // `vector<int>` is no tag.
    let as_text =
        |event| if let Event::InlineHtml(words) = event { Event::Text(words) } else { event };
    let mut rules = String::new();
    pulldown_cmark::html::push_html(&mut rules, Parser::new(info.statement.get(lang)).map(as_text));
    let mut start = None;
    example.play(&mut |moment| {
        start = Some(moment.still(Vec::new(), 12, 12));
        ControlFlow::Break(())
    });
    html! {
        (PreEscaped(rules))
        h2 { (Text::new("Example", "예제").get(lang)) }
        div.listings {
            (listing::input(&Text::new("Input", "입력"), &example.input(), lang))
            (listing(&Text::new("Output", "출력"), &example.answer(), lang))
        }
        @if let Some(start) = &start { div.start {
            div { (panels("start", &[(Text::new("The example's start", "예제의 시작 상태"), start)], lang)) }
            (moves(problem, start.scene.axes, lang))
        } }
        p.caption { (text!("Source: {source}", "출처: {source}", source = info.source).get(lang)) }
    }
}
