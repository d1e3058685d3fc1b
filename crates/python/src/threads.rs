//! Running the engine beside Python: without the GIL, and open to Ctrl-C.
//!
//! Only Python's main thread can see a signal. So the work goes to a pool of threads, while the
//! caller waits and looks for signals. Each call has a pool to itself. A shared one would let a
//! paused list starve the other calls, and would have no threads in a process that was forked.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use tilewright_engine::{Cancel, Limits};

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The pool of the last call, which spares the next one the start of its threads. This is locked
/// only under the GIL, so no fork finds it locked.
static SPARE: Mutex<Option<Pool>> = Mutex::new(None);

struct Pool {
    threads: ThreadPool,
    /// The number of threads that was asked for, or 0 for the default.
    size: usize,
    process: u32,
}

impl Pool {
    /// Its threads then stayed in the parent process, so they cannot even be told to end.
    fn is_inherited(&self) -> bool {
        self.process != std::process::id()
    }

    fn of(size: usize) -> PyResult<Self> {
        let process = std::process::id();
        match SPARE.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(spare) if spare.is_inherited() => std::mem::forget(spare),
            Some(spare) if spare.size == size => return Ok(spare),
            _ => {}
        }
        // Without a handler, a panic would abort Python. With one, `Running::wait` reports it.
        let builder = ThreadPoolBuilder::new().num_threads(size).stack_size(STACK_BYTES);
        let threads = builder.panic_handler(drop).build().map_err(|error| {
            PyRuntimeError::new_err(format!(
                "cannot start the threads: {error}; try fewer `threads`"
            ))
        })?;
        Ok(Self { threads, size, process })
    }
}

/// Work that sends its results as it gets them. Dropping this cancels it.
pub(crate) struct Running<T> {
    pool: Option<Pool>,
    /// The lock is never taken: it only lets Python share this between threads.
    results: Mutex<Receiver<T>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Running<T> {
    /// Starts `work` on so many `threads`, or for 0 on all cores.
    pub(crate) fn start(
        threads: usize,
        limits: Limits,
        work: impl FnOnce(&Limits, &Sender<T>) + Send + 'static,
    ) -> PyResult<Self> {
        let (pool, cancel, (sender, results)) = (Pool::of(threads)?, Cancel::new(), channel());
        let limits = limits.with_cancel(cancel.clone());
        pool.threads.spawn(move || work(&limits, &sender));
        Ok(Self { pool: Some(pool), results: Mutex::new(results), cancel })
    }

    /// The next result. Fails with what a signal handler raises, such as `KeyboardInterrupt`.
    pub(crate) fn wait(&mut self, py: Python<'_>) -> PyResult<T> {
        loop {
            let results = self.results.get_mut().unwrap_or_else(PoisonError::into_inner);
            match py.detach(move || results.recv_timeout(BETWEEN_LOOKS)) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => {
                    let message = "internal error: the solver failed; please report this board";
                    return Err(PyRuntimeError::new_err(message));
                }
            }
        }
    }

    /// Whether this process was forked from the one that does the work.
    pub(crate) fn is_inherited(&self) -> bool {
        self.pool.as_ref().is_some_and(Pool::is_inherited)
    }

    /// Waits for the only result, and keeps the pool for the next call.
    pub(crate) fn finish(mut self, py: Python<'_>) -> PyResult<T> {
        let result = self.wait(py)?;
        *SPARE.lock().unwrap_or_else(PoisonError::into_inner) = self.pool.take();
        Ok(result)
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
        std::mem::forget(self.pool.take_if(|pool| pool.is_inherited()));
    }
}
