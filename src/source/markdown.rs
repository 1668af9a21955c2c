//! The program in a blog post or a README.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::Language;

pub(super) struct Block {
    pub language: Language,
    pub code: String,
    /// The file's line on which the code starts.
    pub first_line: usize,
}

/// The longest fenced block that names a language.
pub(super) fn longest_block(text: &str) -> Option<Block> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))) => {
                let first_line = text[..range.start].matches('\n').count() + 2;
                let language = tag.split_whitespace().next().and_then(Language::named);
                open = language.map(|language| Block { language, code: String::new(), first_line });
            }
            Event::Text(code) => open.iter_mut().for_each(|block| block.code += &code),
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks.into_iter().max_by_key(|block| block.code.lines().count())
}
