//! The two kinds of chart, as SVG. Text is left to the viewer to set, so no fonts are needed.

mod axis;
mod frame;
mod lines;
mod rows;

pub(crate) use axis::Axis;
pub(crate) use lines::{Line, lines};
pub(crate) use rows::{Row, rows};

/// A picture with its title.
pub(crate) struct Chart {
    pub(crate) title: String,
    pub(crate) svg: String,
}
