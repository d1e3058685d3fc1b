use crate::errors::{for_lack_of_result, of_engine};
use crate::sink::{format_for, format_named, write_to};
use crate::threads::Running;
use pyo3::{exceptions::PyValueError, prelude::*, pybacked::PyBackedBytes};
use std::io::{self, Write};
use std::ops::ControlFlow;
use tilewright_engine::{
    self as engine, BigUint, Board, Finding, Format, Limits, Question, Size, Terminal,
};

/// An answer of the engine.
#[pyclass(frozen, module = "tilewright._native")]
pub(crate) struct Answer {
    inner: engine::Answer,
    /// What the request's notes say of an answer like this one.
    #[pyo3(get)]
    advice: Option<String>,
}

impl Answer {
    pub(crate) fn new(inner: engine::Answer, advice: Option<String>) -> Self {
        Self { inner, advice }
    }

    fn ensure_whole_in(&self, format: Format) -> PyResult<()> {
        let is_whole = self.inner.is_whole_in(format);
        if is_whole { Ok(()) } else { Err(PyValueError::new_err("there is no cover to write")) }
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
    fn from_json(py: Python<'_>, json: PyBackedBytes) -> PyResult<Self> {
        let reading = Running::start(0, Limits::none(), move |_, results| {
            // After Ctrl-C nobody is waiting.
            let _ = results.send(engine::Answer::from_json(&json));
        })?;
        Ok(Self::new(reading.finish(py)?.map_err(of_engine)?, None))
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
        let format = format_for(self.inner.question().content(), format)?;
        self.ensure_whole_in(format)?;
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

/// Writes several answers as one file.
#[pyfunction]
pub(crate) fn write_all(
    answers: Vec<PyRef<'_, Answer>>,
    format: &str,
    file: Bound<'_, PyAny>,
) -> PyResult<()> {
    for answer in &answers {
        answer.ensure_whole_in(format_for(answer.inner.question().content().several(), format)?)?;
    }
    let (answers, format) =
        (Vec::from_iter(answers.iter().map(|it| it.inner.clone())), format_named(format)?);
    write_to(file, |out| engine::Answer::write_all(&answers, format, Terminal::default(), out))
}
