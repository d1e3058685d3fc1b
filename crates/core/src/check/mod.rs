//! The checker. It shares no logic with any solver, and names the first fault it finds.

mod cells;
mod colouring;
mod cut;
mod dominoes;
mod fault;
mod job;
mod joints;
mod proof;
mod quota;
mod rule;
mod sweep;

pub use cells::{cover, every_fault, partial, values};
pub use colouring::colouring;
pub use dominoes::{dominoes, probabilities};
pub use fault::Fault;
pub use job::Job;
pub use joints::{BYTES_FOR_CROSSES, no_crosses};
pub use proof::{largest, proof, proof_cells, shortage};
pub use rule::Rule;
pub use sweep::full_rectangle;
