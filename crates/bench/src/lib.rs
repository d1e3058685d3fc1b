//! One list of workloads, which feeds the benchmarks, the instruction counts and the comparisons
//! with other programs, and the paired rounds in which they are timed.

pub mod boards;
mod case;
pub mod files;
pub mod jobs;
mod machine;
mod paths;
pub mod rounds;
mod shared;
pub mod workloads;

pub use case::{Case, Job, Place, Trial, Verdict};
pub use machine::cores;
