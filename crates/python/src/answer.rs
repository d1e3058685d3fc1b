use crate::errors::{for_lack_of_result, of_engine};
use crate::sink::{format_named, write_to};
use pyo3::{exceptions::PyValueError, prelude::*};
use std::io::{self, Write};
use std::ops::ControlFlow;
use tilewright_engine::{
    self as engine, BigUint, Board, Finding, Format, Problem, Question, Size, Terminal, read,
};

/// An answer of the engine.
#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Answer {
    inner: engine::Answer,
    /// The Tiled map that its board was read from.
    map: Option<(read::Format, Vec<u8>)>,
    /// What the request's notes say of an answer like this one.
    #[pyo3(get)]
    advice: Option<String>,
}

impl Answer {
    pub(crate) fn new(inner: engine::Answer, advice: Option<String>) -> Self {
        Self { inner, map: None, advice }
    }

    pub(crate) fn on_map(self, map: Option<(read::Format, Vec<u8>)>) -> Self {
        Self { map, ..self }
    }

    fn ensure_suits(&self, format: Format) -> PyResult<()> {
        let problem = self.inner.question().problem();
        let mistake = match format {
            Format::Text | Format::Summary | Format::Json | Format::Jsonl => return Ok(()),
            _ if self.is_count() => "a count has no pieces to show; use text, summary or json",
            Format::Parts if problem != Problem::Shapes => "only shapes have a parts list",
            Format::Colliders if problem != Problem::Rectangles => {
                "only rectangles are written as colliders or into a map"
            }
            // A list with some rectangles missing would pass for a whole one.
            Format::Colliders if !self.inner.is_covered() => "there is no cover to write",
            _ => return Ok(()),
        };
        Err(PyValueError::new_err(mistake))
    }

    fn write_into_map(&self, format: read::Format, file: Bound<'_, PyAny>) -> PyResult<()> {
        self.ensure_suits(Format::Colliders)?;
        let Some((_, map)) = self.map.as_ref().filter(|(own, _)| *own == format) else {
            let mistake = "only a Tiled map can be written back, and only in its own format";
            return Err(PyValueError::new_err(mistake));
        };
        write_to(file, |out| self.inner.write_into_map(map, out))
    }

    /// The size of the part that is shown.
    fn frame(&self) -> Size {
        match self.inner.question() {
            Question::Tromino(asked) => asked.window.map_or(asked.size, |window| window.size()),
            question => question.size(),
        }
    }
}

#[pymethods]
impl Answer {
    #[staticmethod]
    fn from_json(py: Python<'_>, json: &[u8]) -> PyResult<Self> {
        let inner = py.detach(|| engine::Answer::from_json(json)).map_err(of_engine)?;
        Ok(Self::new(inner, None))
    }

    #[getter]
    fn status(&self) -> &'static str {
        self.inner.status()
    }

    #[getter]
    fn count(&self) -> u64 {
        self.inner.count()
    }

    #[getter]
    fn optimal(&self) -> bool {
        self.inner.is_optimal()
    }

    #[getter]
    fn method(&self) -> &str {
        self.inner.method()
    }

    #[getter]
    fn reason(&self) -> Option<String> {
        self.inner.finding().why().map(ToString::to_string)
    }

    #[getter]
    fn lower_bound(&self) -> Option<String> {
        match self.inner.finding() {
            Finding::Covered { quality, .. } | Finding::Placed { quality, .. } => {
                quality.lower_bound.map(|bound| bound.to_string())
            }
            _ => None,
        }
    }

    #[getter]
    fn cost(&self) -> Option<String> {
        self.inner.cost().map(|cost| cost.to_string())
    }

    #[getter]
    fn seed(&self) -> Option<u64> {
        match self.inner.question() {
            Question::Sample(asked) => Some(asked.seed),
            Question::Shapes(asked) => asked.seed,
            _ => None,
        }
    }

    #[getter]
    fn tilings(&self) -> Option<BigUint> {
        self.inner.tilings().cloned()
    }

    #[getter]
    fn is_count(&self) -> bool {
        self.inner.question().is_count()
    }

    #[getter]
    fn shape(&self) -> (u64, u64) {
        (self.frame().rows, self.frame().cols)
    }

    fn number(&self) -> PyResult<BigUint> {
        self.tilings().ok_or_else(|| for_lack_of_result(&self.inner))
    }

    fn write(&self, format: &str, file: Bound<'_, PyAny>) -> PyResult<()> {
        let format = match format {
            "tmx" => return self.write_into_map(read::Format::Tmx, file),
            "tmj" => return self.write_into_map(read::Format::Tmj, file),
            name => format_named(name)?,
        };
        self.ensure_suits(format)?;
        write_to(file, |out| self.inner.write(format, Terminal::default(), out))
    }

    /// Writes the number over each position in 8 bytes, or nothing if no piece lies there at all.
    fn write_labels(&self, file: Bound<'_, PyAny>) -> PyResult<()> {
        Board::ensure_size(self.frame()).map_err(of_engine)?;
        let Some(pieces) = self.inner.finding().pieces() else { return Ok(()) };
        write_to(file, |out| {
            let mut written = Ok(());
            let _ = pieces.numbers(&mut |part| {
                written = write_numbers(part.numbers, out);
                if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            written
        })
    }
}

fn write_numbers(numbers: &[u64], out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&Vec::from_iter(numbers.iter().flat_map(|number| number.to_ne_bytes())))
}

fn unwrapped(answers: &[PyRef<'_, Answer>]) -> Vec<engine::Answer> {
    answers.iter().map(|answer| answer.inner.clone()).collect()
}

#[pyfunction]
pub(crate) fn write_colliders(
    answers: Vec<PyRef<'_, Answer>>,
    file: Bound<'_, PyAny>,
) -> PyResult<()> {
    answers.iter().try_for_each(|answer| answer.ensure_suits(Format::Colliders))?;
    let answers = unwrapped(&answers);
    write_to(file, |out| engine::Answer::write_colliders(&answers, out))
}

#[pyfunction]
pub(crate) fn write_sheet(
    answers: Vec<PyRef<'_, Answer>>,
    heading: &str,
    format: &str,
    file: Bound<'_, PyAny>,
) -> PyResult<()> {
    let (answers, format) = (unwrapped(&answers), format_named(format)?);
    write_to(file, |out| engine::Answer::write_sheet(&answers, heading, format, out))
}
