//! Answers one at a time.
//!
//! The engine's iterators borrow their question, which a Python object cannot do. So each lives
//! with its question on a thread, and takes one step whenever it is asked to.

use crate::{answer::Answer, errors::of_engine, threads::Running};
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use tilewright_engine::question::{Sample, Shapes};
use tilewright_engine::{self as engine, Ending, Error, Limits};

/// The next answer if there is one, and for covers how their list stands.
type Progress = Result<(Option<engine::Answer>, Option<Ending>), Error>;

/// What a stream goes through.
#[derive(Clone)]
pub(crate) enum Subject {
    Covers(Arc<Shapes>),
    /// With the number that is wanted.
    Samples(Arc<Sample>, u64),
}

impl Subject {
    /// Says first whether it could start, and then sends one result for each request.
    /// A send fails only if Python has dropped the stream, and then `requests` end too.
    fn serve(&self, limits: &Limits, requests: Receiver<()>, results: &Sender<Progress>) {
        match self {
            Self::Covers(question) => {
                let mut listing = match engine::list(question, limits) {
                    Ok(listing) => listing,
                    Err(error) => return drop(results.send(Err(error))),
                };
                let _ = results.send(Ok((None, Some(listing.ending().clone()))));
                for () in requests {
                    let next = listing.next().transpose();
                    let _ = results.send(next.map(|next| (next, Some(listing.ending().clone()))));
                }
            }
            Self::Samples(question, wanted) => {
                let batches = engine::samples(question, limits).batches(*wanted);
                let mut samples = batches.flat_map(|batch| match batch {
                    Ok(answers) => answers.into_iter().map(Ok).collect(),
                    Err(error) => vec![Err(error)],
                });
                let _ = results.send(Ok((None, None)));
                for () in requests {
                    let _ = results.send(samples.next().transpose().map(|next| (next, None)));
                }
            }
        }
    }
}

#[pyclass(module = "tilewright._native")]
pub(crate) struct Stream {
    subject: Subject,
    threads: usize,
    limits: Limits,
    /// The work, and the way to ask it for more. `None` once it has ended.
    work: Option<(Running<Progress>, Sender<()>)>,
    /// The number of answers that it has given.
    given: u64,
    ending: Option<Ending>,
}

impl Stream {
    /// Waits until the work is set up, so that a mistake shows at the call.
    pub(crate) fn new(
        py: Python<'_>,
        subject: Subject,
        threads: usize,
        limits: Limits,
    ) -> PyResult<Self> {
        let mut stream = Self { subject, threads, limits, work: None, given: 0, ending: None };
        stream.start(py)?;
        Ok(stream)
    }

    fn start(&mut self, py: Python<'_>) -> PyResult<()> {
        let ((ask, requests), subject) = (channel(), self.subject.clone());
        let mut running =
            Running::start(self.threads, self.limits.clone(), move |limits, results| {
                subject.serve(limits, requests, results);
            })?;
        (_, self.ending) = running.wait(py)?.map_err(of_engine)?;
        self.work = Some((running, ask));
        Ok(())
    }

    /// The work is put back only after an answer, so an error or Ctrl-C ends it.
    fn step(&mut self, py: Python<'_>) -> PyResult<Option<engine::Answer>> {
        let Some((mut running, ask)) = self.work.take() else { return Ok(None) };
        // If the thread is gone, `wait` says so.
        let _ = ask.send(());
        let (answer, ending) = running.wait(py)?.map_err(of_engine)?;
        self.ending = ending;
        self.work = answer.is_some().then_some((running, ask));
        Ok(answer)
    }
}

#[pymethods]
impl Stream {
    fn advance(&mut self, py: Python<'_>) -> PyResult<Option<Answer>> {
        // A fork copies no threads. But the answers always come in one order, so the new process can
        // start again, and pass over those that were given.
        if self.work.take_if(|(running, _)| running.is_inherited()).is_some() {
            self.start(py)?;
            (0..self.given).try_for_each(|_| self.step(py).map(drop))?;
        }
        self.given += 1;
        Ok(self.step(py)?.map(|answer| Answer::new(answer, None)))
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
