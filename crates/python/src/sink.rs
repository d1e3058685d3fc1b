//! Writing to a Python file.

use crate::errors::{of_format, of_writer};
use pyo3::{prelude::*, types::PyBytes};
use std::io::{self, BufWriter, Write};
use tilewright_engine::{Content, Format};

/// The GIL is taken once for so many bytes.
const CHUNK: usize = 1 << 18;

pub(crate) fn format_named(name: &str) -> PyResult<Format> {
    name.parse().map_err(of_format)
}

/// The format of this name, if that can hold `content`.
pub(crate) fn format_for(content: Content, name: &str) -> PyResult<Format> {
    let format = format_named(name)?;
    format.ensure_suits(content, None).map(|()| format).map_err(of_format)
}

/// Runs `write` without the GIL. Ctrl-C ends it at the next chunk.
pub(crate) fn write_to(
    file: Bound<'_, PyAny>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
) -> PyResult<()> {
    let py = file.py();
    let mut out = BufWriter::with_capacity(CHUNK, File(file.unbind()));
    let written = py.detach(|| write(&mut out).and_then(|()| out.flush()));
    // After a failure, dropping it whole would try to write the rest.
    drop(out.into_parts());
    written.map_err(of_writer)
}

/// A buffered binary file, whose `write` takes all that it is given.
struct File(Py<PyAny>);

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = &bytes[..bytes.len().min(CHUNK)];
        let written = Python::attach(|py| {
            py.check_signals()?;
            self.0.call_method1(py, "write", (PyBytes::new(py, chunk),)).map(drop)
        });
        written.map(|()| chunk.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
