//! Ctrl-C, `kill`, and the abort that follows a lack of memory.

use crate::{deliver, report::Exit};
use signal_hook::consts::{SIGABRT, SIGINT, SIGTERM};
use signal_hook::{flag, low_level::emulate_default_handler};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{io, process, thread};
use tilewright_engine::Cancel;

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// A handler may only set a flag, so a thread looks at the flags this often.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// Signals closer than this are one press. `timeout`, for one, signals a program and then its group.
const ONE_PRESS: Duration = Duration::from_millis(50);

/// How long work that has no result to save gets to notice Ctrl-C.
const GRACE: Duration = Duration::from_secs(1);

/// Whether a search is running, which Ctrl-C ends with its best answer. At any other time, or if it is
/// pressed twice, it quits.
pub(crate) static IS_SEARCHING: AtomicBool = AtomicBool::new(false);

/// Whether it also quits when the [`GRACE`] is over.
pub(crate) static IS_IMPATIENT: AtomicBool = AtomicBool::new(false);

/// Returns the switch that Ctrl-C throws.
pub(crate) fn watch() -> io::Result<Cancel> {
    // The solvers ask before they take large blocks of memory, but a small block can be refused too,
    // and so can a parser's. Rust then prints "memory allocation of N bytes failed" and aborts. This
    // gives that ending the exit code of every other failure.
    flag::register_conditional_shutdown(SIGABRT, Exit::Failed as i32, Arc::new(true.into()))?;
    let (pressed, killed, cancel) = (raised_by(SIGINT)?, raised_by(SIGTERM)?, Cancel::new());
    let switch = cancel.clone();
    thread::Builder::new()
        .stack_size(1 << 16)
        .spawn(move || respond(&pressed, &killed, &switch))?;
    Ok(cancel)
}

fn raised_by(signal: i32) -> io::Result<Arc<AtomicBool>> {
    let raised = Arc::default();
    flag::register(signal, Arc::clone(&raised))?;
    Ok(raised)
}

/// However the program is ended, it leaves no file half written.
fn respond(pressed: &AtomicBool, killed: &AtomicBool, cancel: &Cancel) {
    let mut first_press: Option<Instant> = None;
    loop {
        thread::sleep(BETWEEN_LOOKS);
        if killed.load(SeqCst) {
            deliver::discard_unfinished();
            let _ = emulate_default_handler(SIGTERM);
        }
        let quits = match (pressed.swap(false, SeqCst), first_press.map(|first| first.elapsed())) {
            (true, None) => {
                first_press = Some(Instant::now());
                let is_searching = IS_SEARCHING.load(SeqCst);
                cancel.cancel();
                !is_searching
            }
            (true, Some(since)) => since >= ONE_PRESS,
            (false, Some(since)) => since >= GRACE && IS_IMPATIENT.load(SeqCst),
            (false, None) => false,
        };
        if quits {
            deliver::discard_unfinished();
            process::exit(INTERRUPTED);
        }
    }
}
