#![doc = include_str!("../README.md")]

mod bits;
mod count;
mod find;
mod index;
mod list;
mod memo;
mod partial;
pub mod plain;
mod problem;
mod search;

pub use count::{Counted, count, count_so_far};
pub use find::{Finder, find, find_random};
pub use list::{Lister, Solutions, solutions};
pub use problem::Problem;
pub use tilewright_core::prelude::*;
