//! The files that a result was made from, for `save` to spare.

use crate::errors::exception;
use pyo3::prelude::*;
use std::path::PathBuf;
use tilewright_engine::{read, request};

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Inputs(pub(crate) request::Inputs);

#[pymethods]
impl Inputs {
    /// The format to write `output` in, if it is the board's own Tiled map.
    fn map_format(&self, output: PathBuf) -> Option<&'static str> {
        self.0.map_at(&output).map(|format| if format == read::Format::Tmx { "tmx" } else { "tmj" })
    }

    fn ensure_spared(&self, output: PathBuf, format: &str) -> PyResult<()> {
        self.0.ensure_spared(&output, matches!(format, "tmx" | "tmj")).map_err(exception)
    }
}
