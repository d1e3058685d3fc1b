//! The compiled part of the Python package, which only hands requests to the engine.
//! `python/tilewright/` has what users call, and the stub of this module.

mod answer;
mod errors;
mod inputs;
mod job;
mod options;
mod results;
mod sink;
mod stream;
mod threads;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::answer::{Answer, write_all};
    #[pymodule_export]
    use crate::inputs::Inputs;
    #[pymodule_export]
    use crate::job::Job;
    #[pymodule_export]
    use crate::options::{Keyword, keywords};
    #[pymodule_export]
    use crate::results::{Chances, Steps, Table, Verdict};
    #[pymodule_export]
    use crate::stream::Stream;
    #[pymodule_export]
    const MAX_AREA: u64 = tilewright_engine::read::MAX_AREA;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
