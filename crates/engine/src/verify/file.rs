//! Verifying a file, which holds an answer in JSON or a grid of piece numbers.

use super::expected::{Expected, ensure_asked};
use super::grid::{Marking, mark};
use super::{claims::verify, verdict::Verdict};
use crate::error::{Error, require};
use crate::{answer::Answer, request::read_all};
use std::io::{self, Read, Write};
use tilewright_core::{Clock, Error::Stopped, Limits};
use tilewright_formats::read::{self, Answers, Contents, Stored};
use tilewright_formats::write::{Content, Format, Mark, Terminal, printable};

/// The verdict on a file, with the marking if the file is a grid.
#[derive(Debug, Clone)]
pub struct Checked {
    verdict: Verdict,
    marking: Option<Marking>,
}

impl Checked {
    /// All of it on one line.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// `None` for an answer in JSON.
    pub fn marking(&self) -> Option<&Marking> {
        self.marking.as_ref()
    }

    /// Every fault of a grid, or the first of an answer in JSON.
    pub fn faults(&self) -> &[String] {
        match (&self.marking, &self.verdict) {
            (Some(marking), _) => marking.faults(),
            (None, Verdict::Invalid(fault)) => std::slice::from_ref(fault),
            (None, Verdict::Valid(_) | Verdict::Undecided(_)) => &[],
        }
    }

    /// What it is, for choosing a format.
    pub fn content(&self) -> Content {
        if self.marking.is_some() { Content::Faults } else { Content::Verdict }
    }

    /// Writes the verdict, and unless that is a summary, draws a grid with its faults.
    /// Fails on a format that does not suit its [content](Self::content).
    pub fn write(&self, format: Format, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
        format.ensure_suits(self.content(), None)?;
        match self.marking.as_ref().filter(|_| format != Format::Summary) {
            Some(marking) => marking.write(format, terminal, out),
            None => writeln!(out, "{}", printable(&self.verdict.to_string())),
        }
    }

    /// The line for `file` on a [sheet of marks](crate::write_mark_sheet).
    pub fn mark(&self, file: String) -> Mark {
        let (status, words) = (self.verdict.status(), self.verdict.words().clone());
        Mark::new(file, status, Some(self.faults().len()), words)
    }
}

/// Reads an answer in JSON, or one on each line, and [verifies](verify) it, or marks a grid of piece numbers.
///
/// What [`Answer::from_json`] rejects as [`Error::Invalid`] is a verdict here. Fails if the file is
/// in neither format, or has a field that is foreign to its problem.
///
/// ```
/// use tilewright_engine::{verify_file, Expected, GridProblem, Limits};
///
/// let mut expected = Expected::default();
/// expected.problem = Some(GridProblem::Squares);
/// let verdict = verify_file(b"1 2
///                             3 4", &expected, &Limits::none())?;
/// assert_eq!(verdict.to_string(), "valid: 4 pieces cover the 2x2 board; it can be done with 1");
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn verify_file(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Verdict, Error> {
    Ok(check_file(bytes, expected, limits)?.verdict)
}

/// As [`verify_file`], but a grid's faults are kept apart, and can be drawn.
pub fn check_file(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Checked, Error> {
    check_reader(bytes, expected, limits)
}

/// As [`check_file`]. JSON is checked as it is read, and takes about a byte of memory for each piece.
pub fn check_reader(
    file: impl Read,
    expected: &Expected,
    limits: &Limits,
) -> Result<Checked, Error> {
    let clock = limits.start();
    let (verdict, marking) = match read::contents(file, &clock.remaining())? {
        Contents::Answers(answers) => (each_answer(answers, expected, &clock), None),
        Contents::Other(grid) => {
            match mark(&read_all(grid, 0).map_err(Error::Open)?, expected, &clock.remaining()) {
                Ok(marking) => (Ok(marking.verdict()), Some(marking)),
                Err(error) => (Err(error), None),
            }
        }
    };
    Ok(Checked { verdict: Verdict::catching_faults(verdict)?, marking })
}

/// Of several answers, the verdict is that of the first that is not valid.
fn each_answer(
    mut answers: Answers<'_>,
    expected: &Expected,
    clock: &Clock<'_>,
) -> Result<Verdict, Error> {
    let (mut count, mut next) = (0, answers.next_line()?);
    while let Some(line) = next {
        // A fault of syntax has its own line, and leaves no way to the next answer.
        let stored = match answers.read() {
            Err(error @ (read::Error::At { .. } | read::Error::Core(Stopped(_)))) => {
                return Err(error.into());
            }
            stored => stored.map_err(Error::from),
        };
        next = answers.next_line()?;
        let verdict =
            Verdict::catching_faults(stored.and_then(|it| one_answer(it, expected, clock)));
        if count == 0 && next.is_none() {
            return verdict;
        }
        let on_line = |what: String| format!("line {line}: {what}");
        match (verdict, next.map_or(Ok(()), |_| clock.check())) {
            (Ok(Verdict::Valid(_)), Ok(())) => count += 1,
            (Ok(Verdict::Valid(_)), Err(stop)) => {
                return Ok(Verdict::Undecided(format!("{stop} after line {line}")));
            }
            (Ok(Verdict::Invalid(fault)), _) => return Ok(Verdict::Invalid(on_line(fault))),
            (Ok(Verdict::Undecided(why)), _) => return Ok(Verdict::Undecided(on_line(why))),
            (Err(error), _) => {
                let message = format!("in the answer on line {line}: {error}");
                return Err(read::Error::Invalid(message).into());
            }
        }
    }
    Ok(Verdict::Valid(format!("each of the {count} answers is right")))
}

fn one_answer(stored: Stored, expected: &Expected, clock: &Clock<'_>) -> Result<Verdict, Error> {
    let is_asked = expected.problem.is_none_or(|asked| asked.problem() == stored.problem);
    require(is_asked, || "this is an answer to another problem".into())?;
    let unknown = stored.unknown_fields.clone();
    let answer = Answer::from_stored(stored, &clock.remaining())?;
    ensure_asked(answer.question(), expected)?;
    Ok(match verify(&answer, &clock.remaining())? {
        Verdict::Valid(findings) if !unknown.is_empty() => Verdict::Valid(format!(
            "{findings}; not checked, as the format has no such field: {unknown:?}"
        )),
        verdict @ (Verdict::Valid(_) | Verdict::Invalid(_) | Verdict::Undecided(_)) => verdict,
    })
}
