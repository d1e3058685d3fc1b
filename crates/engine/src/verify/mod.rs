//! Whether an answer is right. Pieces and proofs go to the independent checker. Claims that
//! carry no certificate, such as a count or a minimum, are tested by solving again, and the verdict
//! says so.

mod again;
mod claims;
mod expected;
mod faults;
mod file;
mod grid;
mod minimum;
mod plainly;
mod verdict;
mod window;

pub use claims::verify;
pub use expected::{Expected, GridProblem};
pub use file::{Checked, check_file, check_reader, verify_file};
pub use grid::{Marking, mark};
pub use verdict::Verdict;
