//! Colours. No meaning rests on one alone: each also has a shape.

use itertools::Itertools;

/// A name, its colour on a light page, and on a dark one.
const PALETTE: [(&str, &str, &str); 21] = [
    ("page", "#f6f7f9", "#14171c"),
    ("card", "#ffffff", "#1d2229"),
    ("ink", "#1c2430", "#e8ecf2"),
    ("soft", "#566273", "#a3aebd"),
    ("line", "#d3d9e2", "#38414e"),
    ("floor", "#f3efe6", "#2c333d"),
    ("shade", "#e0d7c3", "#3b4452"),
    ("accent", "#1f5fc4", "#7db0ff"),
    ("on-accent", "#ffffff", "#10151c"),
    ("wash", "#e4edfc", "#22334d"),
    ("sea", "#bcd9ee", "#17334b"),
    ("wave", "#5b93bd", "#4a83b0"),
    ("good", "#17703f", "#6fd69a"),
    ("good-wash", "#d5efdc", "#1c4030"),
    ("bad", "#c0281f", "#ff8d84"),
    ("bad-wash", "#fbdcd8", "#522624"),
    ("warn", "#8a5a00", "#f3c262"),
    ("warn-wash", "#fdeab8", "#4a3a14"),
    ("body", "#a5dbb4", "#2f6b4a"),
    ("stone", "#66707e", "#aab3c0"),
    ("path", "#4d82d6", "#5f93e0"),
];

const BOARD: &str = include_str!("board.css");

/// For a page, which is light or dark as the reader's system is, unless it says `data-theme`.
pub(crate) fn themed() -> String {
    let light = PALETTE.iter().map(|(name, light, _)| format!("--{name}:{light}")).join(";");
    let dark = PALETTE.iter().map(|(name, _, dark)| format!("--{name}:{dark}")).join(";");
    format!(
        ":root{{{light}}}\n:root[data-theme=dark]{{{dark}}}\n\
         @media (prefers-color-scheme: dark){{:root:not([data-theme]){{{dark}}}}}\n{BOARD}"
    )
}

/// For a figure. Many editors and converters know no CSS variables.
pub(super) fn light() -> String {
    PALETTE.iter().fold(BOARD.to_owned(), |css, (name, light, _)| {
        css.replace(&format!("var(--{name})"), light)
    })
}
