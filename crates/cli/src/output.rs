//! Where an answer goes, and in which format.

use crate::args::{Format, OutputArgs};
use crate::deliver::{deliver, folder_of};
use crate::report::{Exit, note};
use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use tilewright_engine::{self as engine, Answer, CoreError, MAX_SHEET, Terminal, request::Inputs};

pub(crate) struct Output<'a> {
    pub(crate) path: Option<&'a Path>,
    pub(crate) format: Format,
}

impl From<Format> for engine::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Summary => Self::Summary,
            Format::Grid => Self::Grid,
            Format::Csv => Self::Csv,
            Format::Letters => Self::Letters,
            Format::Json => Self::Json,
            Format::Jsonl => Self::Jsonl,
            Format::Parts => Self::Parts,
            // Without their map, that is what the rectangles in one are.
            Format::Colliders | Format::Tmx | Format::Tmj => Self::Colliders,
            Format::Svg => Self::Svg,
            Format::Png => Self::Png,
        }
    }
}

impl<'a> Output<'a> {
    /// Finds mistakes in `-o` and `--format` before any time goes into solving.
    pub(crate) fn new(args: &'a OutputArgs) -> Result<Self> {
        Self::in_any_format(args)?.unless_parts()?.unless_colliders()
    }

    /// As [`Self::new`], for pieces from a catalogue.
    pub(crate) fn for_shapes(args: &'a OutputArgs) -> Result<Self> {
        Self::in_any_format(args)?.unless_colliders()
    }

    /// As [`Self::new`], for rectangles.
    pub(crate) fn for_rectangles(args: &'a OutputArgs) -> Result<Self> {
        Self::in_any_format(args)?.unless_parts()
    }

    fn unless_parts(self) -> Result<Self> {
        ensure!(self.format != Format::Parts, "only shapes have a parts list; use another format");
        Ok(self)
    }

    fn unless_colliders(self) -> Result<Self> {
        let is_for_a_game = matches!(self.format, Format::Colliders | Format::Tmx | Format::Tmj);
        ensure!(!is_for_a_game, "only rectangles are written as colliders or into a map");
        Ok(self)
    }

    fn in_any_format(args: &'a OutputArgs) -> Result<Self> {
        let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let extension = path
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let format = match (args.format, extension.as_deref()) {
            (Some(format), _) => format,
            (None, None | Some("txt")) => Format::Text,
            (None, Some(other)) => match Format::from_str(other, true) {
                Ok(format) => format,
                Err(_) => bail!(
                    "the extension .{other} names no format; use .txt, .csv, .json, .jsonl, .svg or .png, or add --format"
                ),
            },
        };
        match path {
            None => ensure!(
                format != Format::Png || !io::stdout().is_terminal(),
                "a PNG is not for the terminal; add -o FILE.png"
            ),
            Some(path) => {
                ensure!(
                    !path.is_dir(),
                    "cannot write {}: it is a folder; name a file in it",
                    path.display()
                );
                ensure!(
                    folder_of(path).is_dir(),
                    "cannot write {}: its folder does not exist",
                    path.display()
                );
            }
        }
        Ok(Self { path, format })
    }

    /// As [`Self::new`], for an answer that is a number and has no pieces to show.
    pub(crate) fn for_count(args: &'a OutputArgs) -> Result<Self> {
        let output = Self::for_shapes(args)?;
        ensure!(
            matches!(output.format, Format::Text | Format::Summary | Format::Json | Format::Jsonl),
            "a count has no pieces to show; use the format text, summary or json"
        );
        Ok(output)
    }

    /// As [`Self::new`], for up to `most` covers.
    pub(crate) fn for_list(args: &'a OutputArgs, most: u64) -> Result<Self> {
        let output = Self::for_shapes(args)?;
        match output.format {
            Format::Json | Format::Parts => {
                bail!("this format holds one answer; for a list, use --format jsonl")
            }
            Format::Svg | Format::Png if (MAX_SHEET + 1..u64::MAX).contains(&most) => {
                bail!("a sheet holds at most {MAX_SHEET} covers; list fewer, or use --format jsonl")
            }
            _ => Ok(output),
        }
    }

    /// Fails if writing would replace one of `inputs`, other than a map with itself.
    pub(crate) fn ensure_spares(&self, inputs: &Inputs) -> Result<()> {
        let is_written_back = matches!(self.format, Format::Tmx | Format::Tmj);
        Ok(self.path.map_or(Ok(()), |path| inputs.ensure_spared(path, is_written_back))?)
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
        deliver(self.path, write)
    }

    pub(crate) fn write(&self, answer: &Answer) -> Result<Exit> {
        self.write_all(std::slice::from_ref(answer))
    }

    /// Writes `answers` one after another.
    pub(crate) fn write_all(&self, answers: &[Answer]) -> Result<Exit> {
        let (format, terminal) = (self.format.into(), self.terminal());
        self.deliver(|out| {
            answers
                .iter()
                .try_for_each(|it| it.write(format, terminal, out).map_err(with_window_advice))
        })?;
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
