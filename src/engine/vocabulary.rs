//! The same problem in another source's words: walls for sea, cleaning for visiting.

use crate::text::Text;

type Swaps = &'static [(&'static str, &'static str)];

/// Words to swap in what a problem says. Where several match, the first listed wins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vocabulary {
    pub en: Swaps,
    pub ko: Swaps,
}

/// Korean particles, as they follow a vowel and as they follow a consonant.
const PARTICLES: Swaps = &[
    ("가", "이"),
    ("를", "을"),
    ("는", "은"),
    ("와", "과"),
    ("로", "으로"),
    ("라", "이라"),
    ("나", "이나"),
    ("면", "이면"),
    ("여", "이어"),
];

impl Vocabulary {
    pub const SAME: Self = Self { en: &[], ko: &[] };

    pub fn is_retold(self) -> bool {
        !self.en.is_empty()
    }

    /// For the problem's own sentences only, never for a user's text.
    pub fn apply(self, text: &Text) -> Text {
        if !self.is_retold() {
            return text.clone();
        }
        Text { en: swap(&text.en, self.en).into(), ko: swap(&text.ko, self.ko).into() }
    }
}

fn swap(mut rest: &str, swaps: Swaps) -> String {
    let mut swapped = String::new();
    while let Some(first) = rest.chars().next() {
        let begins_word = !swapped.ends_with(char::is_alphanumeric);
        let found = swaps.iter().find_map(|&(old, new)| {
            let (word, after) = rest.split_at_checked(old.len()).filter(|_| begins_word)?;
            let is_whole = !after.starts_with(|c: char| c.is_ascii_alphabetic());
            (is_whole && word.eq_ignore_ascii_case(old)).then_some((old, new, after))
        });
        let Some((old, new, after)) = found else {
            swapped.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let mut letters = new.chars();
        if first.is_ascii_uppercase() {
            swapped.extend(letters.next().map(|letter| letter.to_ascii_uppercase()));
        }
        swapped.extend(letters);
        rest = after;
        if ends_in_consonant(new)
            && !ends_in_consonant(old)
            && let Some((short, long)) = PARTICLES.iter().find(|(short, _)| rest.starts_with(short))
        {
            swapped += long;
            rest = &rest[short.len()..];
        }
    }
    swapped
}

fn ends_in_consonant(word: &str) -> bool {
    word.chars().next_back().and_then(super::hangul::final_consonant).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_are_swapped_and_particles_follow() {
        let vocabulary = Vocabulary { en: &[("sea", "wall")], ko: &[("바다", "벽")] };
        let said =
            Text::new("Sea, not search or undersea: sea.", "바다가 바다로 바다라서 앞바다 바다인");
        let retold =
            Text::new("Wall, not search or undersea: wall.", "벽이 벽으로 벽이라서 앞바다 벽인");
        assert_eq!(vocabulary.apply(&said), retold);
    }
}
