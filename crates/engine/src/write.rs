//! From an answer to the view that the writers take.

use crate::answer::{Answer, Map};
use crate::question::{Goal, Question, Shapes};
use crate::{error::Error, finding::Finding};
use std::io::{self, Write};
use std::sync::LazyLock;
use tilewright_core::{Part, Rules};
use tilewright_formats::write::{self, Content, Format, Terminal};
use tilewright_formats::{self as formats, Answer as View, CutPiece, Status};

static NO_CROSSES: LazyLock<Rules> = LazyLock::new(|| Rules::new().without_crosses());

impl Answer {
    /// Writes the answer to `out`, which should be buffered. Grids, CSV and JSON are streamed.
    /// Fails as [`tilewright_formats::write::answer`] does, and on a map that it was not read from.
    pub fn write(&self, format: Format, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
        if let Some(map) = map_for(format, self.map())? {
            return self.write_into_map(map, out);
        }
        let question = self.question();
        // The view has room for one hole. More take a board.
        let has_holes = matches!(question, Question::Tromino(asked) if asked.holes.len() > 1);
        let board = has_holes.then(|| question.board()).transpose().map_err(io::Error::other)?;
        let mut view = self.view();
        view.board = view.board.or(board.as_deref());
        write::answer(&view, format, terminal, out)
    }

    /// Writes `answers` as one file: as one list of colliders, on one sheet, or one after another.
    pub fn write_all(
        answers: &[Self],
        format: Format,
        terminal: Terminal,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if format == Format::Colliders {
            return Self::write_colliders(answers, out);
        }
        if format.is_picture() {
            return Self::write_sheet(answers, "", format, out);
        }
        for (place, answer) in answers.iter().enumerate() {
            if place > 0 && format.is_grid() {
                writeln!(out)?;
            }
            answer.write(format, terminal, out)?;
        }
        Ok(())
    }

    /// Whether `format` has room for all that this answer must say. A map or a list of colliders with
    /// some rectangles missing would pass for a whole one.
    pub fn is_whole_in(&self, format: Format) -> bool {
        self.is_covered() || !format.needs_cover()
    }

    /// Whether it is worth saving in `format`. One that holds only pieces needs a layout, and a map
    /// must be the one that the board was read from.
    pub fn can_be(&self, format: Format) -> bool {
        let holds_only_pieces = !format.is_picture() && !format.suits(Content::Count);
        format.suits(self.question().content())
            && (self.has_layout() || !holds_only_pieces)
            && map_for(format, self.map()).is_ok()
    }

    /// Draws `answers` side by side under `heading`. Fails as [`tilewright_formats::write::sheet`] does.
    pub fn write_sheet(
        answers: &[Self],
        heading: &str,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        write::sheet(&Vec::from_iter(answers.iter().map(Self::view)), heading, format, out)
    }

    /// Writes the rectangles of `answers` as one list: see [`tilewright_formats::write::colliders`].
    pub fn write_colliders(answers: &[Self], out: &mut dyn Write) -> io::Result<()> {
        write::colliders(&Vec::from_iter(answers.iter().map(Self::view)), out)
    }

    /// Writes the Tiled `map` with these rectangles in it: see [`tilewright_formats::write::map`].
    pub fn write_into_map(&self, map: &[u8], out: &mut dyn Write) -> io::Result<()> {
        write::map(map, &self.view(), out)
    }

    pub(crate) fn view(&self) -> View<'_> {
        let question = self.question();
        let mut view = View::new(question.problem(), self.method(), question.size());
        state_question(question, &mut view);
        state_finding(self.finding(), &mut view);
        (view.optimal, view.bare) = (self.is_optimal(), self.bare());
        view
    }

    /// The whole answer as JSON, which [`Answer::from_json`] reads. For a huge tromino cover, stream
    /// it with [`Self::write`] instead: this fails when memory runs out.
    pub fn to_json(&self) -> Result<String, Error> {
        self.to_text(Format::Json)
    }

    /// `covered`, `placed`, `impossible` or `undecided`, as in its JSON.
    pub fn status(&self) -> &'static str {
        self.view().status_name()
    }

    /// What has to be bought, if its pieces come from a catalogue.
    pub fn parts(&self) -> Vec<Part<'_>> {
        self.view().parts()
    }

    /// Those of its pieces that have to be cut.
    pub fn cuts(&self) -> Vec<CutPiece<'_>> {
        self.view().cuts()
    }

    /// One line: the result, the board and the method.
    pub fn summary(&self) -> Result<String, Error> {
        Ok(self.to_text(Format::Summary)?.trim_end().to_owned())
    }

    /// What [`Self::write`] would write. Fails as that does, and when memory runs out.
    pub fn to_bytes(&self, format: Format, terminal: Terminal) -> io::Result<Vec<u8>> {
        let mut buffer = Buffer(Vec::new());
        self.write(format, terminal, &mut buffer)?;
        Ok(buffer.0)
    }

    fn to_text(&self, format: Format) -> Result<String, Error> {
        let bytes = self.to_bytes(format, Terminal::default())?;
        Ok(String::from_utf8(bytes).map_err(io::Error::other)?)
    }
}

/// The contents of `map`, if `format` is a map. Fails if there is none in that format.
pub(crate) fn map_for(format: Format, map: Option<&Map>) -> io::Result<Option<&[u8]>> {
    let mistake = match map {
        _ if !format.is_map() => return Ok(None),
        Some((own, bytes)) if Format::of_map(*own) == Some(format) => return Ok(Some(bytes)),
        Some(_) => "a map is written back in its own format: tmx for XML, and tmj for JSON",
        None => "only a Tiled map can be written back; use the format colliders",
    };
    Err(io::Error::new(io::ErrorKind::InvalidInput, mistake))
}

/// Bytes in memory. Unlike a plain `Vec`, it fails instead of aborting when it cannot grow.
struct Buffer(Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn state_question<'a>(question: &'a Question, view: &mut View<'a>) {
    view.labels = question.labels();
    match question {
        Question::Tromino(asked) => {
            view.hole = if let [hole] = asked.holes[..] { Some(hole) } else { None };
            view.window = asked.window;
            view.origin = asked.origin;
        }
        Question::Domino(asked) => (view.board, view.origin) = (Some(&asked.board), asked.origin),
        Question::Count(asked) => (view.board, view.origin) = (Some(&asked.board), asked.origin),
        Question::CountModulo(asked) => {
            (view.board, view.origin) = (asked.cells.built(), asked.origin);
            view.modulo = Some(asked.modulus.get());
        }
        Question::Sample(asked) => {
            (view.board, view.origin) = (Some(&asked.board), asked.origin);
            view.seed = Some(asked.seed);
        }
        Question::Squares(_) => {}
        Question::Rectangles(asked) => {
            (view.board, view.origin) = (Some(&asked.board), asked.origin);
            (view.max_size, view.level) = (asked.max_size, asked.level.as_deref());
            view.rules = asked.no_crosses.then(|| &*NO_CROSSES);
        }
        Question::Shapes(Shapes {
            board,
            catalogue,
            goal,
            rules,
            seed,
            origin,
            length_unit,
            ..
        }) => {
            (view.board, view.origin) = (Some(board), *origin);
            (view.rules, view.seed, view.length_unit) = (Some(rules), *seed, *length_unit);
            let stored_goal = match goal {
                Goal::Any => formats::Goal::Any,
                Goal::Fewest => formats::Goal::Fewest,
                Goal::Cheapest => formats::Goal::Cheapest,
                Goal::Most => formats::Goal::Most,
                Goal::Count | Goal::CountDistinct => formats::Goal::Count,
            };
            view.catalogue = Some((catalogue, stored_goal));
            view.distinct = *goal == Goal::CountDistinct;
        }
    }
}

fn state_finding<'a>(finding: &'a Finding, view: &mut View<'a>) {
    view.layout = finding.pieces().map(|pieces| &**pieces as _);
    view.reason = finding.why().map(ToString::to_string);
    match finding {
        Finding::Covered { quality, .. } | Finding::Placed { quality, .. } => {
            view.status = Status::Covered;
            view.lower_bound = quality.lower_bound;
        }
        Finding::Impossible { proof, colouring, .. } => {
            view.status = Status::Impossible;
            view.proof = proof.as_deref();
            view.colouring = colouring.as_deref();
        }
        Finding::Undecided { .. } => view.status = Status::Undecided,
        Finding::Counted { tilings, has_cover, .. } => {
            view.status = if *has_cover { Status::Covered } else { Status::Impossible };
            view.tilings = Some(tilings.to_string());
        }
    }
}
