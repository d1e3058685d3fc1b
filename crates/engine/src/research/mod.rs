//! Questions whose result is more than one answer: many draws, probabilities, and a table.

mod probabilities;
mod samples;
mod table;

pub use probabilities::{Chances, probabilities};
pub use samples::{Samples, samples};
pub use table::{SquaresTable, squares_table};
