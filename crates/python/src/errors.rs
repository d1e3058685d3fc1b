//! The engine's errors as ordinary exceptions, with the same messages.

use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use std::io::{self, ErrorKind};
use tilewright_engine::request::Refusal;
use tilewright_engine::{Answer, CoreError, Error, FormatError, Stop, read};

pub(crate) fn exception(refusal: Refusal) -> PyErr {
    let message = refusal.to_string();
    match refusal.error() {
        // PyO3 picks the class by the kind, such as `FileNotFoundError`.
        Some(Error::Open(cause) | Error::Write(cause)) => {
            io::Error::new(cause.kind(), message).into()
        }
        Some(Error::Core(cause) | Error::Read(read::Error::Core(cause))) => of_core(cause, message),
        Some(Error::Bug(_)) => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub(crate) fn of_engine(error: impl Into<Error>) -> PyErr {
    exception(Refusal::new(error, None))
}

pub(crate) fn of_format(error: FormatError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// A writer either refuses, or passes on what Python's own file raised.
pub(crate) fn of_writer(error: io::Error) -> PyErr {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(cause) => of_core(cause, error.to_string()),
        None if error.kind() == ErrorKind::InvalidInput => PyValueError::new_err(error.to_string()),
        None => error.into(),
    }
}

/// For a function whose result is a number or an array, and cannot say that it is missing.
pub(crate) fn for_lack_of_result(answer: &Answer) -> PyErr {
    let stop = answer.finding().why().and_then(|why| why.stop());
    match (answer.summary(), stop) {
        (Ok(summary), Some(stop)) => of_stop(stop, summary),
        (Ok(summary), None) => PyValueError::new_err(summary),
        (Err(error), _) => of_engine(error),
    }
}

fn of_core(error: &CoreError, message: String) -> PyErr {
    match error {
        CoreError::OutOfMemory { .. } => PyMemoryError::new_err(message),
        CoreError::Stopped(stop) => of_stop(*stop, message),
        _ => PyValueError::new_err(message),
    }
}

fn of_stop(stop: Stop, message: String) -> PyErr {
    match stop {
        Stop::TimeLimit => PyTimeoutError::new_err(message),
        Stop::Memory => PyMemoryError::new_err(message),
        _ => PyRuntimeError::new_err(message),
    }
}
