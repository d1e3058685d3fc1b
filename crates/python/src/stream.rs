//! Answers one at a time.
//!
//! The engine's iterators borrow their question, which a Python object cannot do. So each lives
//! with its question on a thread, and takes one step whenever it is asked to.

use crate::{answer::Answer, errors::of_engine, threads::Running};
use pyo3::prelude::*;
use std::sync::mpsc::{Sender, channel};
use tilewright_engine::question::{Sample, Shapes};
use tilewright_engine::{self as engine, Ending, Error, Limits};

/// The next answer if there is one, and for covers how their list stands.
type Progress = Result<(Option<engine::Answer>, Option<Ending>), Error>;

#[pyclass(module = "tilewright._native")]
pub(crate) struct Stream {
    /// The work, and the way to ask it for more. `None` once it has ended.
    work: Option<(Running<Progress>, Sender<()>)>,
    ending: Option<Ending>,
}

impl Stream {
    /// Waits until the list is set up, so that a mistake shows at the call.
    pub(crate) fn of_covers(
        py: Python<'_>,
        question: Shapes,
        threads: usize,
        limits: Limits,
    ) -> PyResult<Self> {
        let (ask, asked) = channel();
        // A send fails only if Python has dropped the stream, and then `asked` ends too.
        let mut running = Running::start(threads, limits, move |limits, results| {
            let mut listing = match engine::list(&question, limits) {
                Ok(listing) => listing,
                Err(error) => {
                    let _ = results.send(Err(error));
                    return;
                }
            };
            let _ = results.send(Ok((None, Some(listing.ending().clone()))));
            for () in asked {
                let next = listing.next().transpose();
                let _ = results.send(next.map(|next| (next, Some(listing.ending().clone()))));
            }
        })?;
        let (_, ending) = running.wait(py)?.map_err(of_engine)?;
        Ok(Self { work: Some((running, ask)), ending })
    }

    pub(crate) fn of_samples(question: Sample, threads: usize, limits: Limits) -> PyResult<Self> {
        let (ask, asked) = channel();
        let running = Running::start(threads, limits, move |limits, results| {
            let mut samples = engine::samples(&question, limits);
            for () in asked {
                let _ = results.send(samples.next().transpose().map(|next| (next, None)));
            }
        })?;
        Ok(Self { work: Some((running, ask)), ending: None })
    }
}

#[pymethods]
impl Stream {
    /// The work is put back only after an answer, so an error or Ctrl-C ends it.
    fn advance(&mut self, py: Python<'_>) -> PyResult<Option<Answer>> {
        let Some((mut running, ask)) = self.work.take() else { return Ok(None) };
        // If the thread is gone, `wait` says so.
        let _ = ask.send(());
        let (answer, ending) = running.wait(py)?.map_err(of_engine)?;
        self.ending = ending;
        self.work = answer.is_some().then_some((running, ask));
        Ok(answer.map(|answer| Answer::new(answer, None)))
    }

    fn close(&mut self) {
        self.work = None;
    }

    #[getter]
    fn ending(&self) -> Option<String> {
        self.ending.as_ref().map(ToString::to_string)
    }

    #[getter]
    fn is_complete(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.is_complete)
    }

    #[getter]
    fn is_cut_short(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| !ending.is_complete && ending.why.is_some())
    }
}
