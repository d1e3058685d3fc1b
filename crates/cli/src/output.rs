//! Where an answer goes, and in which format.

use crate::args::value;
use crate::deliver::{deliver, folder_of};
use crate::report::{Exit, FLAG_PREFIX, note};
use anyhow::{Result, anyhow, ensure};
use clap::ArgMatches;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use tilewright_engine::{Answer, Content, CoreError, Format, Terminal, request::Inputs};

pub(crate) struct Output {
    pub(crate) path: Option<PathBuf>,
    pub(crate) format: Format,
}

impl Output {
    /// Finds mistakes in `-o` and `--format` before any time goes into solving.
    pub(crate) fn new(args: &ArgMatches, content: Content, inputs: &Inputs) -> Result<Self> {
        let output = Self::chosen(args, Some(content), inputs)?;
        output.ensure_suits(content)?;
        Ok(output)
    }

    /// As [`Self::new`], where the format decides what is written.
    pub(crate) fn for_anything(args: &ArgMatches, inputs: &Inputs) -> Result<Self> {
        Self::chosen(args, None, inputs)
    }

    fn chosen(args: &ArgMatches, content: Option<Content>, inputs: &Inputs) -> Result<Self> {
        let path = value::<PathBuf>(args, "output").filter(|path| path != Path::new("-"));
        let format = match (value(args, "format"), &path) {
            (Some(format), _) => format,
            (None, None) => Format::Text,
            (None, Some(path)) => {
                inputs.format_for(path).map_err(|error| anyhow!("{error}; choose with --format"))?
            }
        };
        let Some(file) = &path else {
            let is_unreadable = format == Format::Png && io::stdout().is_terminal();
            ensure!(!is_unreadable, "a PNG is not for the terminal; add -o FILE.png");
            return Ok(Self { path, format });
        };
        let name = file.display();
        ensure!(!file.is_dir(), "cannot write {name}: it is a folder; name a file in it");
        ensure!(folder_of(file).is_dir(), "cannot write {name}: its folder does not exist");
        let is_written_back = format.is_map() && content.is_some_and(|it| format.suits(it));
        inputs.ensure_spared(file, is_written_back)?;
        Ok(Self { path, format })
    }

    pub(crate) fn ensure_suits(&self, content: Content) -> Result<()> {
        Ok(self.format.ensure_suits(content, FLAG_PREFIX)?)
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// Whether the summary goes to standard output.
    pub(crate) fn shows_text(&self) -> bool {
        self.path.is_none() && matches!(self.format, Format::Text | Format::Summary)
    }

    pub(crate) fn terminal(&self) -> Terminal {
        let mut terminal = Terminal::default();
        if self.is_terminal() {
            let variable = |name| std::env::var_os(name).unwrap_or_default();
            terminal.colour = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
            terminal.columns =
                terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
        }
        terminal
    }

    pub(crate) fn deliver(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        deliver(self.path.as_deref(), write)
    }

    /// Writes one answer, or those of several levels.
    pub(crate) fn write(&self, answers: &[Answer]) -> Result<Exit> {
        let (format, terminal) = (self.format, self.terminal());
        if answers.iter().all(|answer| answer.is_whole_in(format)) {
            self.deliver(|out| match answers {
                [only] => only.write(format, terminal, out).map_err(with_window_advice),
                _ => Answer::write_all(answers, format, terminal, out),
            })?;
        } else {
            note("nothing was written, as there is no cover");
        }
        answers.iter().try_for_each(|answer| self.pass_on_reason(answer))?;
        Ok(Exit::worst(answers.iter().map(Exit::of)))
    }

    /// A reason must reach the user even when the output has no place for it or goes to a file.
    pub(crate) fn pass_on_reason(&self, answer: &Answer) -> Result<()> {
        if !self.shows_text() && answer.finding().why().is_some() {
            note(answer.summary()?);
        }
        Ok(())
    }
}

/// The one limit that a writer has is on the pieces in a picture.
fn with_window_advice(error: io::Error) -> io::Error {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(CoreError::TooLarge { .. }) => io::Error::other(format!("{error} with --window")),
        _ => error,
    }
}
