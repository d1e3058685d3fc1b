//! A function in this process.

use crate::{Job, Trial, Verdict};
use std::hint::black_box;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tilewright_core::Limits;

/// Times `solve` on an input, and hands the answer of the trial to `check`.
pub struct Call<I, S, C> {
    input: I,
    solve: S,
    check: C,
    pause: Duration,
}

impl<I, T, S, C> Call<I, S, C>
where
    S: Fn(&I, &Limits) -> T,
    C: Fn(&I, T) -> Verdict,
{
    /// `check` panics on a wrong answer.
    pub fn new(input: I, solve: S, check: C) -> Self {
        Self { input, solve, check, pause: Duration::ZERO }
    }

    /// This job with a sleep before each run, which is not timed.
    pub fn after(self, pause: Duration) -> Self {
        Self { pause, ..self }
    }

    /// Dropping the answer is not timed.
    fn run(&self, limits: &Limits) -> (Duration, T) {
        if !self.pause.is_zero() {
            std::thread::sleep(self.pause);
        }
        let start = Instant::now();
        let answer = black_box((self.solve)(black_box(&self.input), limits));
        (start.elapsed(), answer)
    }
}

impl<I: Send, T, S, C> Job for Call<I, S, C>
where
    S: Fn(&I, &Limits) -> T + Send,
    C: Fn(&I, T) -> Verdict + Send,
{
    fn trial(&mut self, limit: Duration) -> Trial {
        let latest = Arc::new(Mutex::new(None));
        let shared = latest.clone();
        let report = move |method| *shared.lock().unwrap() = Some(method);
        let (time, answer) = self.run(&Limits::none().with_time(limit).with_method_report(report));
        let method = latest.lock().unwrap().map(String::from);
        Trial { method, ..Trial::new(time, (self.check)(&self.input, answer)) }
    }

    fn time(&mut self, runs: u32) -> Duration {
        (0..runs).map(|_| self.run(&Limits::none()).0).sum()
    }
}
