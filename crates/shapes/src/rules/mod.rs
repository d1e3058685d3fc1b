//! Puzzles under rules: gaps, pieces that are down, joints, cuts, least numbers and shares.
//!
//! Where the rules can be put into a [`simpler`] puzzle with nothing lost, the tuned solvers take
//! that. Everything else is solved on one model that knows every rule:
//!
//! | part | its job |
//! |---|---|
//! | [`site`] | what may be put down, and where |
//! | [`floor`], [`joints`], [`quota`] | what is down, and whether one more piece may join it |
//! | [`walk`] | the plain search, on some cells of a floor |
//! | [`complete`] | walks line by line, to count, to list and to prove |
//! | [`tightest`] | follows forced moves, to find and to prove |
//! | [`lay`], [`taste`] | short random walks, to fill a large floor |
//! | [`mod@find`], [`mod@best`] | those searches in turn, for any layout or the best |

mod best;
mod complete;
mod cuts;
mod find;
mod floor;
mod grid;
mod joints;
mod lay;
mod list;
mod obstacle;
mod pattern;
mod quota;
mod runs;
mod simpler;
mod site;
mod task;
mod taste;
mod tightest;
mod walk;

pub(crate) use best::best;
pub(crate) use find::{find, obstacle};
pub(crate) use list::{Layouts, count};
pub(crate) use task::Aim;
