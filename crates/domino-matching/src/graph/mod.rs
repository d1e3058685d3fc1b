//! Bipartite matching on `petgraph` graphs, and boards as such graphs.

pub(crate) mod board;
mod hopcroft_karp;

pub use board::{BoardGraph, board_graph};
pub use hopcroft_karp::{Matching, hopcroft_karp};
