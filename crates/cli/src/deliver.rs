//! Writing to standard output, a device or a file, without ever leaving a file half written.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The temporary file that is being written, for Ctrl-C and SIGTERM to remove.
static UNFINISHED: Mutex<Option<PathBuf>> = Mutex::new(None);

pub(crate) fn discard_unfinished() {
    if let Some(path) = UNFINISHED.lock().ok().and_then(|mut path| path.take()) {
        let _ = fs::remove_file(path);
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Runs `write` on standard output or on `path`. A reader that closes its pipe is not an error.
pub(crate) fn deliver(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let buffered = |sink: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, sink);
        write(&mut out).and_then(|()| out.flush())
    };
    let result = match path {
        None => buffered(&mut io::stdout().lock()),
        Some(path) if is_stream(path) => {
            File::options().append(true).open(path).and_then(|mut file| buffered(&mut file))
        }
        Some(path) => replace(path, buffered),
    };
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| {
            format!(
                "cannot write {}",
                path.map_or("the answer".into(), |path| path.display().to_string())
            )
        }),
    }
}

/// Whether `path` is a device, a pipe, or a name for an open descriptor, which must not be replaced.
fn is_stream(path: &Path) -> bool {
    let descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|name| path.starts_with(name));
    descriptor || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

/// Writes a temporary file and renames it, so that a failure leaves the old file whole.
/// Links are followed, and the old file's permissions are kept.
fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let follow = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    let path =
        std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default();
    let old = fs::metadata(&path).ok().map(|metadata| metadata.permissions());
    if old.is_some() {
        // Renaming would get around a file that is protected against writing.
        File::options().write(true).open(&path)?;
    }
    let mut file = tempfile::Builder::new()
        .prefix(".tilewright-")
        .make_in(folder_of(&path), |path| File::create_new(path))?;
    if let Ok(mut unfinished) = UNFINISHED.lock() {
        *unfinished = Some(file.path().to_owned());
    }
    old.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    write(file.as_file_mut())?;
    file.as_file().sync_data()?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}
