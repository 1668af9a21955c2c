//! Boards as SVG. Pages and figures are made of the same sprites.

pub(super) mod canvas;
mod figure;
pub(super) mod looks;
mod panel;
mod route;
mod sheet;
pub(super) mod sprites;
pub(super) mod style;

pub(crate) use figure::figure;
