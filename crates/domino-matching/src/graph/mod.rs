//! Bipartite matching on `petgraph` graphs, and boards as such graphs.
//!
//! [`plain_hopcroft_karp`] is the algorithm as it is taught, and the one to read.
//! [`hopcroft_karp`] is tuned, and is tested against it. Both must be told the graph's two sides;
//! [`maximum_matching`] finds those itself.

mod bipartite;
pub(crate) mod board;
mod hopcroft_karp;
mod layers;
mod matching;
mod sides;
mod tuned;

pub use board::{BoardGraph, board_graph};
pub use hopcroft_karp::{plain_hopcroft_karp, plain_hopcroft_karp_steps};
pub use matching::Matching;
pub use sides::{MatchingError, maximum_matching};
pub use tuned::hopcroft_karp;
