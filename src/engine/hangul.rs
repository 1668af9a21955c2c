//! The little of Korean grammar that joining clauses needs.

const FIRST_SYLLABLE: u32 = '가' as u32;
/// Syllables come in runs that differ only in their final consonant. The first of a run has none.
const FINALS: u32 = 28;
const RIEUL: u32 = 8;
const MIEUM: u32 = 16;

/// The number of the consonant that closes a syllable.
pub(super) fn final_consonant(syllable: char) -> Option<u32> {
    let is_hangul = ('가'..='힣').contains(&syllable);
    is_hangul.then(|| (u32::from(syllable) - FIRST_SYLLABLE) % FINALS).filter(|&number| number > 0)
}

/// A clause that is written as a noun, "돌이 있음" or "벽에 막힘", without that ending.
pub(super) struct Stem(String);

impl Stem {
    pub fn of(clause: &str) -> Self {
        let mut stem = clause.to_owned();
        match stem.pop() {
            Some('음') | None => {}
            Some(last) if final_consonant(last) == Some(MIEUM) => stem.push(closed_by(last, 0)),
            Some(last) => stem.extend([last, '이']),
        }
        Self(stem)
    }

    /// "돌이 있고"
    pub fn and(self) -> String {
        self.0 + "고"
    }

    /// "돌이 있을 때"
    pub fn when(mut self) -> String {
        match self.0.pop() {
            Some(last) if final_consonant(last).is_some() => self.0.extend([last, '을']),
            last => self.0.extend(last.map(|last| closed_by(last, RIEUL))),
        }
        self.0 + " 때"
    }
}

fn closed_by(syllable: char, consonant: u32) -> char {
    let open = u32::from(syllable) - final_consonant(syllable).unwrap_or(0);
    char::from_u32(open + consonant).unwrap_or(syllable)
}
