//! The engine's results other than answers.

use crate::sink::{format_named, write_to};
use pyo3::{exceptions::PyValueError, prelude::*};
use tilewright_engine::{self as engine, Format, Probabilities, SquaresTable, Terminal};

#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Steps(pub(crate) engine::Steps);

#[pymethods]
impl Steps {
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
        match format_named(format)? {
            Format::Text | Format::Csv => write_to(file, |out| self.0.write(out)),
            Format::Summary => write_to(file, |out| writeln!(out, "{}", self.0)),
            _ => Err(PyValueError::new_err("a table is written as csv, or as a summary")),
        }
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
    fn is_of_grid(&self) -> bool {
        self.0.marking().is_some()
    }

    fn write(&self, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        match (format_named(format)?, self.0.marking()) {
            (format @ (Format::Text | Format::Svg | Format::Png), Some(marking)) => {
                write_to(file, |out| marking.write(format, Terminal::default(), out))
            }
            (Format::Text | Format::Summary, _) => {
                write_to(file, |out| writeln!(out, "{}", self.0.verdict()))
            }
            _ => Err(PyValueError::new_err("a verdict is text; that on a grid is also svg or png")),
        }
    }
}
