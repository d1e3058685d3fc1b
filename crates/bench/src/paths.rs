//! Where files lie in the workspace.

use std::path::{Path, PathBuf};

/// Benchmarks run in their crate's folder, but a user names a path from the workspace's root.
pub(crate) fn from_root(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A path within Cargo's build folder.
pub(crate) fn in_target(path: &str) -> PathBuf {
    from_root(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join(path)
}

/// The folder for files that are handed to other programs.
pub(crate) fn scratch() -> PathBuf {
    let folder = in_target("bench-inputs");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
