//! The files that a result was made from, for `save` to spare.

use crate::errors::{exception, of_format};
use crate::sink::format_named;
use pyo3::prelude::*;
use std::path::PathBuf;
use tilewright_engine::{Format, request};

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Inputs(pub(crate) request::Inputs);

#[pymethods]
impl Inputs {
    /// No files.
    #[new]
    fn new() -> Self {
        Self(request::Inputs::default())
    }

    fn format_for(&self, output: PathBuf) -> PyResult<&'static str> {
        self.0.format_for(&output).map(Format::name).map_err(of_format)
    }

    fn ensure_spared(&self, output: PathBuf, format: &str) -> PyResult<()> {
        self.0.ensure_spared(&output, format_named(format)?.is_map()).map_err(exception)
    }
}
