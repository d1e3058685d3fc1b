//! A child process that holds an input, and runs when it is told to. Other programs take their
//! turns in this way, whatever their language. Each message is one line:
//!
//! | order | reply |
//! |---|---|
//! | | `ready`, once the input is built |
//! | `trial SECONDS` | a [`Trial`] as JSON, such as `{"seconds": 0.1, "verdict": {"answer": "8"}}` |
//! | `time RUNS` | the seconds that so many runs took |

use crate::{Job, Trial, Verdict};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// The parent's end.
pub struct Worker {
    name: String,
    child: Child,
    replies: Receiver<String>,
    is_killed_at_limit: bool,
}

impl Worker {
    /// Starts `command`, and waits until it is ready. It must keep to a trial's limit by itself.
    pub fn start(mut command: Command) -> Self {
        let name = format!("{command:?}");
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.unwrap_or_else(|error| panic!("cannot start {name}: {error}"));
        let output = BufReader::new(child.stdout.take().unwrap());
        let (send, replies) = channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| send.send(line.unwrap())));
        let worker = Self { name, child, replies, is_killed_at_limit: false };
        assert_eq!(worker.reply(Duration::MAX).unwrap(), "ready", "from {}", worker.name);
        worker
    }

    /// This worker, for a program that takes no limit.
    pub fn killed_at_limit(mut self) -> Self {
        self.is_killed_at_limit = true;
        self
    }

    fn order(&mut self, line: String) {
        self.child.stdin.as_mut().unwrap().write_all((line + "\n").as_bytes()).unwrap();
    }

    /// The next line, unless `patience` runs out first.
    fn reply(&self, patience: Duration) -> Option<String> {
        match self.replies.recv_timeout(patience) {
            Ok(line) => Some(line),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => panic!("{} failed", self.name),
        }
    }
}

impl Job for Worker {
    fn trial(&mut self, limit: Duration) -> Trial {
        self.order(format!("trial {}", limit.as_secs_f64()));
        match self.reply(if self.is_killed_at_limit { limit } else { Duration::MAX }) {
            Some(line) => serde_json::from_str(&line).expect(&line),
            None => Trial::new(limit, Verdict::TimedOut),
        }
    }

    fn time(&mut self, runs: u32) -> Duration {
        self.order(format!("time {runs}"));
        let line = self.reply(Duration::MAX).unwrap();
        Duration::from_secs_f64(line.parse().expect(&line))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Either fails only if the child has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The child's end: obeys the orders on standard input until there are no more.
pub fn serve(job: &mut dyn Job) {
    println!("ready");
    for order in std::io::stdin().lines().map(Result::unwrap) {
        match order.split_once(' ') {
            Some(("trial", seconds)) => {
                let trial = job.trial(Duration::from_secs_f64(seconds.parse().unwrap()));
                println!("{}", serde_json::to_string(&trial).unwrap());
            }
            Some(("time", runs)) => println!("{}", job.time(runs.parse().unwrap()).as_secs_f64()),
            _ => panic!("{order:?} is not an order"),
        }
    }
}
