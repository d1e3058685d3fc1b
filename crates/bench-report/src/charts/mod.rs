//! The three kinds of chart, as SVG. Text is left to the viewer to set, so no fonts are needed.

mod axis;
mod dots;
mod excess;
mod frame;
mod lines;

pub(crate) use axis::Axis;
pub(crate) use dots::dots;
pub(crate) use excess::excess;
pub(crate) use lines::{Line, LineChart};
