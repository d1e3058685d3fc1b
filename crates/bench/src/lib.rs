//! One list of workloads, which feeds the criterion benchmarks, the instruction counts and the
//! comparisons with other programs.

pub mod boards;
mod case;
mod workloads;

pub use case::{Case, Job, Run};
pub use workloads::{all, find, instruction_cases, plates};
