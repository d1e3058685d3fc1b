//! From the command line's arguments to the engine's request.

use crate::args::{BoardArgs, ReadArgs, RuleArgs, ShapesArgs, VerifyArgs};
use crate::output::Output;
use crate::report::{FLAG_PREFIX, note};
use anyhow::Result;
use std::path::Path;
use tilewright_engine::Choice;
use tilewright_engine::request::{Notes, Refusal, Request, Source};

/// A size, a set of pieces or a file; or for `-`, standard input.
pub(crate) fn source(path: &Path) -> Result<Source> {
    if path == Path::new("-") {
        return Ok(Source::from_reader("standard input", std::io::stdin())?);
    }
    Ok(Source::named(path))
}

fn request(board: Option<&Path>, args: &ReadArgs) -> Result<Request> {
    let mut request = Request::default();
    request.board = board.map(source).transpose()?;
    request.invert = args.invert;
    request.holes.clone_from(&args.hole);
    let read = &mut request.read;
    read.format = args.input_format;
    read.cells.clone_from(&args.cells);
    read.empty.clone_from(&args.empty);
    read.layers.clone_from(&args.layer);
    read.properties.clone_from(&args.property);
    read.skip_rows = args.skip_rows;
    read.skip_cols = args.skip_cols;
    read.level.clone_from(&args.level);
    read.threshold = args.threshold;
    read.resize = args.resize;
    read.flag_prefix = FLAG_PREFIX;
    Ok(request)
}

impl BoardArgs {
    pub(crate) fn request(&self) -> Result<Request> {
        request(Some(&self.board), &self.read)
    }

    pub(crate) fn request_by(&self, method: impl Choice) -> Result<Request> {
        let mut request = self.request()?;
        request.method = Some(method.name().into());
        Ok(request)
    }
}

impl ShapesArgs {
    pub(crate) fn request(&self) -> Result<Request> {
        let mut request = self.board.request()?;
        request.pieces = Some(source(&self.pieces)?);
        request.goal = self.goal;
        request.distinct = self.distinct;
        request.is_list = self.list.is_some();
        request.seed = self.seed;
        self.rules.add_to(request)
    }
}

impl VerifyArgs {
    pub(crate) fn request(&self) -> Result<Request> {
        let mut request = request(self.board.as_deref(), &self.read)?;
        request.problem = self.problem;
        request.pieces = self.pieces.as_deref().map(source).transpose()?;
        self.rules.add_to(request)
    }
}

impl RuleArgs {
    fn add_to(&self, mut request: Request) -> Result<Request> {
        request.cell_size = self.cell_size;
        request.by_value = self.by_value;
        request.nearest_colour = self.nearest_colour;
        request.gaps = self.gaps;
        request.placed = self.placed.as_deref().map(source).transpose()?;
        request.no_crosses = self.no_crosses;
        request.max_joint = self.max_joint;
        request.cut = self.cut;
        request.slivers = self.slivers;
        Ok(request)
    }
}

/// Makes the question. Fails if `output` would replace a file that went into it.
pub(crate) fn load<T>(
    request: Request,
    output: &Output<'_>,
    ask: impl FnOnce(&Request, &mut Notes) -> Result<T, Refusal>,
) -> Result<(T, Notes)> {
    let (question, notes) = ask_aloud(request, ask)?;
    output.ensure_spares(&notes.inputs)?;
    Ok((question, notes))
}

/// Makes the question, and says on standard error what was read, also if that ends in a refusal.
/// The request is dropped here, since it may hold all of standard input.
pub(crate) fn ask_aloud<T>(
    request: Request,
    ask: impl FnOnce(&Request, &mut Notes) -> Result<T, Refusal>,
) -> Result<(T, Notes)> {
    let mut notes = Notes::default();
    // The shell may have opened a file as that.
    notes.inputs.add(&Source::named("/dev/stdin"));
    let question = ask(&request, &mut notes);
    notes.lines().for_each(note);
    Ok((question?, notes))
}
