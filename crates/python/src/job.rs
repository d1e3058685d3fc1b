//! One call from Python: its request, its limits, and the engine's function for it.

use crate::errors::{exception, for_lack_of_result};
use crate::results::{Chances, Steps, Table, Verdict};
use crate::{answer::Answer, inputs::Inputs, stream::Stream, stream::Subject, threads::Running};
use pyo3::{exceptions::PyValueError, prelude::*, pybacked::PyBackedBytes};
use std::path::PathBuf;
use tilewright_engine::request::{self, Notes, Refusal, Request, Source};
use tilewright_engine::{self as engine, Limits};

/// As in the command.
const MOST_THREADS: i64 = 1024;

/// A file's name and contents, or else a size, a set of pieces or a path.
#[derive(FromPyObject)]
enum Given {
    Contents(String, PyBackedBytes),
    Named(PathBuf),
}

impl From<Given> for Source {
    fn from(given: Given) -> Self {
        match given {
            Given::Contents(name, bytes) => Self::Contents { name, bytes: bytes.to_vec() },
            Given::Named(path) => Self::Named(path),
        }
    }
}

/// Python fills it in, and then calls one of the methods that run it.
#[pyclass(module = "tilewright._native")]
pub(crate) struct Job {
    request: Request,
    limits: Limits,
    /// 0 for all cores.
    threads: usize,
    notes: Notes,
}

impl Job {
    /// Runs `work` to its end, and keeps the notes that it takes.
    fn run<T: Send + 'static>(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&Request, &mut Notes, &Limits) -> Result<T, Refusal> + Send + 'static,
    ) -> PyResult<T> {
        let request = std::mem::take(&mut self.request);
        let running = Running::start(self.threads, self.limits.clone(), move |limits, results| {
            let mut notes = Notes::default();
            let result = work(&request, &mut notes, limits);
            // After Ctrl-C nobody is waiting.
            let _ = results.send((result, notes));
        })?;
        let (result, notes) = running.finish(py)?;
        self.notes = notes;
        result.map_err(exception)
    }

    fn wrap(&self, answer: engine::Answer) -> Answer {
        let advice = self.notes.after(&answer).map(str::to_owned);
        Answer::new(answer, advice)
    }
}

#[pymethods]
impl Job {
    #[new]
    fn new(time_limit: Option<f64>, threads: Option<i64>) -> PyResult<Self> {
        let mistake = "`time_limit`: expected a number of seconds from 0, such as 2.5";
        let time =
            |seconds| request::time_limit(seconds).ok_or_else(|| PyValueError::new_err(mistake));
        let time = time_limit.map(time).transpose()?;
        if threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
            let message = format!("`threads`: expected a whole number from 1 to {MOST_THREADS}");
            return Err(PyValueError::new_err(message));
        }
        Ok(Self {
            request: Request::default(),
            limits: time.into_iter().fold(Limits::none(), Limits::with_time),
            threads: threads.unwrap_or(0) as usize,
            notes: Notes::default(),
        })
    }

    fn set(&mut self, name: &str, value: &str) -> PyResult<()> {
        self.request.set(name, value).map_err(exception)
    }

    fn set_board(&mut self, board: Given, every_value: bool) {
        self.request.board = Some(board.into());
        self.request.read.every_value = every_value;
    }

    fn set_source(&mut self, name: &str, source: Given) -> PyResult<()> {
        self.request.set_source(name, source.into()).map_err(exception)
    }

    #[getter]
    fn remarks(&self) -> Vec<String> {
        self.notes.remarks.clone()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.notes.warnings.clone()
    }

    #[getter]
    fn inputs(&self) -> Inputs {
        Inputs(self.notes.inputs.clone())
    }

    fn solve(&mut self, py: Python<'_>, problem: String) -> PyResult<Answer> {
        let answer = self.run(py, move |request, notes, limits| {
            let question = request.question(&problem, notes)?;
            engine::solve(question, limits).map_err(|error| request.refusal(error))
        })?;
        Ok(self.wrap(answer))
    }

    fn steps(&mut self, py: Python<'_>, problem: String) -> PyResult<(Steps, Answer)> {
        let steps = self.run(py, move |request, notes, limits| {
            let question = request.question(&problem, notes)?;
            engine::steps(question, limits).map_err(|error| request.refusal(error))
        })?;
        let answer = self.wrap(steps.answer().clone());
        Ok((Steps(steps), answer))
    }

    fn rectangles(&mut self, py: Python<'_>) -> PyResult<Vec<Answer>> {
        let answers = self.run(py, |request, notes, limits| {
            request.rectangles(notes)?.solve(limits).map_err(|error| request.refusal(error))
        })?;
        Ok(answers.into_iter().map(|answer| self.wrap(answer)).collect())
    }

    fn covers(&mut self, py: Python<'_>) -> PyResult<Stream> {
        self.request.is_list = true;
        let question = self.run(py, |request, notes, _| request.shapes(notes))?;
        Stream::new(py, Subject::Covers(question.into()), self.threads, self.limits.clone())
    }

    fn samples(&mut self, py: Python<'_>, wanted: u64) -> PyResult<Stream> {
        let question = self.run(py, |request, notes, _| request.sample(notes))?;
        Stream::new(
            py,
            Subject::Samples(question.into(), wanted),
            self.threads,
            self.limits.clone(),
        )
    }

    fn probabilities(&mut self, py: Python<'_>) -> PyResult<Chances> {
        let chances = self.run(py, |request, notes, limits| {
            let board = request.board(notes)?;
            engine::probabilities(&board, limits).map_err(|error| request.refusal(error))
        })?;
        match chances {
            engine::Chances::Found(found) => Ok(Chances(found)),
            engine::Chances::Lacking(answer) => Err(for_lack_of_result(&answer)),
        }
    }

    fn table(&mut self, py: Python<'_>, longest: u32) -> PyResult<Table> {
        self.run(py, move |request, _, limits| {
            engine::squares_table(longest, limits)
                .map(Table)
                .map_err(|error| request.refusal(error))
        })
    }

    fn verify(&mut self, py: Python<'_>, answer: Given) -> PyResult<Verdict> {
        let source = Source::from(answer);
        self.run(py, move |request, notes, limits| {
            let (expected, file) = (request.expected(notes)?, source.open()?);
            notes.inputs.add(&source);
            let checked = engine::check_reader(file, &expected, limits);
            checked.map(Verdict).map_err(|error| request.refusal(error).at(source.name()))
        })
    }
}
