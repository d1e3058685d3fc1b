//! Where files lie in the workspace.

use std::path::{Path, PathBuf};

/// Benchmarks run in their crate's folder, but a user names a path from the workspace's root.
pub(crate) fn from_root(path: impl AsRef<Path>) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("the crate lies in crates/").join(path)
}

/// The path that an environment variable holds.
pub(crate) fn named_by(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(from_root)
}

/// A path within Cargo's build folder.
pub(crate) fn in_target(path: &str) -> PathBuf {
    named_by("CARGO_TARGET_DIR").unwrap_or_else(|| from_root("target")).join(path)
}

/// The folder for files that are handed to other programs.
pub(crate) fn scratch() -> PathBuf {
    let folder = in_target("bench-inputs");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
