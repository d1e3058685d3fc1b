//! Where files lie in the workspace.

use std::path::PathBuf;

/// The path that an environment variable holds. Benchmarks run in their crate's folder, but a user
/// names a path from the workspace's root.
pub(crate) fn named_by(variable: &str) -> Option<PathBuf> {
    let path = std::env::var_os(variable).filter(|path| !path.is_empty())?;
    Some(bench_report::root().join(path))
}

/// The folder for files that are handed to other programs.
pub(crate) fn scratch() -> PathBuf {
    let folder = bench_report::target().join("bench-inputs");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
