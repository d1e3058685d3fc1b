//! The engine's results other than answers.

use crate::errors::of_engine;
use crate::sink::{format_named, write_to};
use pyo3::{exceptions::PyValueError, prelude::*};
use std::path::PathBuf;
use tilewright_engine::{self as engine, Content, Format, Probabilities, SquaresTable, Terminal};

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Steps(pub(crate) engine::Steps);

#[pymethods]
impl Steps {
    /// The steps that led to a stored answer. They are pickled as that.
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        let answer = engine::Answer::from_json(json.as_bytes());
        answer.and_then(engine::Steps::leading_to).map(Self).map_err(of_engine)
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((self.0.answer().to_json().map_err(of_engine)?,))
    }

    #[getter]
    fn sentences(&self) -> Vec<&str> {
        self.0.frames().iter().map(|frame| &*frame.sentence).collect()
    }

    #[getter]
    fn is_whole(&self) -> bool {
        self.0.is_whole()
    }

    #[getter]
    fn extent(&self) -> String {
        self.0.extent()
    }

    fn write(&self, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        let format = format_named(format)?;
        write_to(file, |out| self.0.write(format, Terminal::default(), out))
    }

    fn slide_paths(&self, pattern: PathBuf, format: &str) -> PyResult<Option<Vec<PathBuf>>> {
        Ok(self.0.slide_paths(&pattern, format_named(format)?))
    }

    fn write_slide(&self, number: usize, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        let format = format_named(format)?;
        write_to(file, |out| self.0.write_slide(number, format, out))
    }

    fn write_frame(&self, index: usize, file: Bound<'_, PyAny>) -> PyResult<()> {
        let frame =
            self.0.frames().get(index).ok_or_else(|| PyValueError::new_err("no such step"))?;
        write_to(file, |out| self.0.write_frame(frame, out))
    }
}

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Chances(pub(crate) Probabilities);

#[pymethods]
impl Chances {
    #[getter]
    fn shape(&self) -> (u64, u64) {
        (self.0.size().rows, self.0.size().cols)
    }

    #[getter]
    fn formats(&self) -> Vec<&'static str> {
        formats_for(Content::Chances)
    }

    /// Writes four floats for each cell: its row, its column, and its chances right and down.
    fn write_numbers(&self, file: Bound<'_, PyAny>) -> PyResult<()> {
        write_to(file, |out| {
            self.0.cells().try_for_each(|(cell, right, down)| {
                let numbers = [cell.row.into(), cell.col.into(), right, down];
                out.write_all(numbers.map(f64::to_ne_bytes).as_flattened())
            })
        })
    }

    fn write(&self, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        let format = format_named(format)?;
        write_to(file, |out| engine::write_probabilities(&self.0, format, out))
    }
}

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Table(pub(crate) SquaresTable);

#[pymethods]
impl Table {
    #[getter]
    fn lines(&self) -> Vec<(u64, u64, u64, bool)> {
        let lines = self.0.lines().iter();
        lines
            .map(|&(size, fewest, is_optimal)| (size.rows, size.cols, fewest, is_optimal))
            .collect()
    }

    fn write(&self, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        let format = format_named(format)?;
        write_to(file, |out| self.0.write_as(format, out))
    }

    #[getter]
    fn formats(&self) -> Vec<&'static str> {
        formats_for(Content::Table)
    }
}

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Verdict(pub(crate) engine::Checked);

#[pymethods]
impl Verdict {
    #[getter]
    fn status(&self) -> &'static str {
        self.0.verdict().status()
    }

    #[getter]
    fn faults(&self) -> Vec<String> {
        self.0.faults().to_vec()
    }

    #[getter]
    fn formats(&self) -> Vec<&'static str> {
        formats_for(self.0.content())
    }

    fn write(&self, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        let format = format_named(format)?;
        write_to(file, |out| self.0.write(format, Terminal::default(), out))
    }
}

fn formats_for(content: Content) -> Vec<&'static str> {
    Format::ALL.iter().filter(|format| format.suits(content)).map(|format| format.name()).collect()
}
