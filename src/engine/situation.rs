//! Plain facts about a step or an input, by which inputs are chosen and faults described.

use std::ops::{BitAnd, BitOr, ControlFlow};

use itertools::Itertools;

use super::driver::drive;
use super::hangul::Stem;
use super::{Case, Cases, Rules};
use crate::text::Text;

pub(crate) struct Situation<P: Rules> {
    /// A clause. The Korean ends as an item of a list does, in -ㅁ, from which [`when`] inflects it.
    pub text: Text,
    test: Test<P>,
}

enum Test<P: Rules> {
    Input(fn(&Case<P>) -> bool),
    Before(fn(&P::World, P::Command) -> bool),
    After(fn(&P::World, P::Event) -> bool),
}

impl<P: Rules> Situation<P> {
    pub const fn input(en: &'static str, ko: &'static str, holds: fn(&Case<P>) -> bool) -> Self {
        Self { text: Text::new(en, ko), test: Test::Input(holds) }
    }

    /// A fact about the world just before a step, and the step's command.
    pub const fn before(
        en: &'static str,
        ko: &'static str,
        holds: fn(&P::World, P::Command) -> bool,
    ) -> Self {
        Self { text: Text::new(en, ko), test: Test::Before(holds) }
    }

    /// A fact about the world just after a step, and the step's event.
    pub const fn after(
        en: &'static str,
        ko: &'static str,
        holds: fn(&P::World, P::Event) -> bool,
    ) -> Self {
        Self { text: Text::new(en, ko), test: Test::After(holds) }
    }
}

/// Situations as one clause: "when A and B", "A고 B일 때".
pub(crate) fn when(situations: &[Text]) -> Text {
    let Some((last, others)) = situations.split_last() else { return Text::default() };
    let en = match others {
        [] => format!("when {}", last.en),
        [first] => format!("when {} and {}", first.en, last.en),
        _ => format!("when {}, and {}", Text::join(others, ", ").en, last.en),
    };
    let joined = others.iter().map(|other| Stem::of(&other.ko).and());
    let ko =
        joined.chain([Stem::of(&last.ko).when()]).join(if others.len() > 1 { ", " } else { " " });
    Text { en: en.into(), ko: ko.into() }
}

/// A set of one problem's situations, by their places in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Facts(u64);

impl Facts {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn only(situation: usize) -> Self {
        Self(1 << situation)
    }

    pub fn has(self, situation: usize) -> bool {
        self.includes(Self::only(situation))
    }

    pub fn includes(self, other: Self) -> bool {
        self & other == other
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..64).filter(move |&situation| self.has(situation))
    }

    /// What all of these share.
    pub fn common(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().reduce(Self::bitand).unwrap_or(Self::NONE)
    }
}

impl FromIterator<usize> for Facts {
    fn from_iter<I: IntoIterator<Item = usize>>(situations: I) -> Self {
        situations.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The situations that are facts of the input itself, whatever happens in the run.
pub(super) fn of_inputs<P: Cases>() -> Facts {
    P::SITUATIONS.iter().positions(|situation| matches!(situation.test, Test::Input(_))).collect()
}

/// Those of them that hold for this input, whose run may have no step at all.
pub(super) fn of_input<P: Cases>(case: &Case<P>) -> Facts {
    let holds = |situation: &Situation<P>| matches!(situation.test, Test::Input(f) if f(case));
    P::SITUATIONS.iter().positions(holds).collect()
}

/// Shows `each` the facts of every step, the input's included, with the step's event. It returns
/// the facts that it no longer needs, which are then not tested.
pub(super) fn survey<P: Cases>(case: &Case<P>, mut each: impl FnMut(Facts, P::Event) -> Facts) {
    let find = |known: Facts, holds: &dyn Fn(&Test<P>) -> bool| {
        let situations = P::SITUATIONS.iter().enumerate();
        let found = situations.filter(|&(at, s)| !known.has(at) && holds(&s.test));
        found.map(|(at, _)| at).collect::<Facts>()
    };
    let input = of_input(case);
    let mut known = Facts::NONE;
    let _ = drive::<P>(&mut case.world.clone(), &case.commands, &mut |world, command| {
        let before = find(known, &|test| matches!(test, Test::Before(f) if f(world, command)));
        let event = P::step(world, command);
        let after = find(known, &|test| matches!(test, Test::After(f) if f(world, event)));
        known = each(input | before | after, event);
        ControlFlow::Continue(())
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn situations_join_into_a_sentence() {
        let [a, b, c] = [("A", "돌이 구석에 있음"), ("B", "킹이 막힘"), ("C", "명령이 R임")]
            .map(|(en, ko)| Text::new(en, ko));
        assert_eq!(when(std::slice::from_ref(&a)), Text::new("when A", "돌이 구석에 있을 때"));
        assert_eq!(
            when(&[a.clone(), b.clone()]),
            Text::new("when A and B", "돌이 구석에 있고 킹이 막힐 때")
        );
        assert_eq!(
            when(&[b, a, c]),
            Text::new("when B, A, and C", "킹이 막히고, 돌이 구석에 있고, 명령이 R일 때")
        );
    }
}
