//! The checker. It shares no logic with any solver, and names the first fault it finds.

mod cells;
mod colouring;
mod fault;
mod proof;
mod rule;
mod sweep;

pub use cells::{cover, partial, values};
pub use colouring::colouring;
pub use fault::Fault;
pub use proof::{largest, proof, proof_cells, shortage};
pub use rule::Rule;
pub use sweep::full_rectangle;
