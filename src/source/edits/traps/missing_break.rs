//! A case that runs on into the next.
//!
//! ```js
//! switch (d) { case 0: row--; case 1: col++; }
//! ```

use super::prelude::*;
use crate::source::edits::statements::text;
use crate::source::probes::How;

pub(super) static TRAP: Trap = Trap {
    title: Text::new("A case has no break", "case에 break가 없습니다"),
    lesson: Text::new(
        "Without a break, a case runs on into the next one.",
        "break가 없으면 다음 case까지 이어서 실행됩니다.",
    ),
    find,
};

fn find<'a>(editor: &Editor<'a>) -> Vec<Sighting<'a>> {
    editor.each(|node| at(editor, node))
}

fn at<'a>(editor: &Editor<'a>, node: Node<'a>) -> Option<Sighting<'a>> {
    let mut later = std::iter::successors(node.next_named_sibling(), Node::next_named_sibling);
    later.find(|next| node.is(CASES) && next.is(CASES))?;
    let last = node.parts().into_iter().flat_map(statements_of).next_back()?;
    role(last).filter(|_| !always_jumps(last))?;
    let changes = vec![text(last, How::After, "break;")];
    let repair = Mutant { changes, ..editor.repair(editor.after(last, "break;")) };
    Some(Sighting { span: last.span(), proof: Proof::Cure, repairs: vec![repair], mistake: None })
}
