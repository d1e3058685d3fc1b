//! What the benchmarks and the report share: the stored measurements, and how ratios come from them.

mod measurements;
pub mod numbers;
pub mod paired;
pub mod store;

pub use measurements::{Machine, Measurements, Record, Section, VERSION};

use std::path::{Path, PathBuf};

/// The workspace's root folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate lies in crates/")
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}
