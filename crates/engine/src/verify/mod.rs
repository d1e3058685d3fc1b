//! Whether an answer is right. Pieces and proofs go to the independent checker. Claims that
//! carry no certificate, such as a count or a minimum, are tested by solving again, and the verdict
//! says so.

mod again;
mod claims;
mod faults;
mod file;
mod grid;
mod minimum;
mod plainly;
mod verdict;
mod window;

pub use claims::verify;
pub use file::{Checked, Expected, check_file, verify_file};
pub use grid::{GridProblem, Marking, mark};
pub use verdict::Verdict;
