//! From the command line's arguments to the engine's request.

use crate::args::value;
use crate::report::{FLAG_PREFIX, note};
use anyhow::Result;
use clap::ArgMatches;
use std::path::{Path, PathBuf};
use tilewright_engine::request::{Command, Form, Notes, Refusal, Request, Source};

pub(crate) const STANDARD_INPUT: &str = "standard input";

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// A size, a set of pieces or a file; or for `-`, standard input.
fn source(path: PathBuf) -> Result<Source> {
    if is_standard_input(&path) {
        return Ok(Source::from_reader(STANDARD_INPUT, std::io::stdin())?);
    }
    Ok(Source::named(path))
}

pub(crate) fn request(command: Command, args: &ArgMatches) -> Result<Request> {
    let mut request = Request::default();
    request.read.flag_prefix = FLAG_PREFIX;
    request.is_list = value::<u64>(args, "list").is_some();
    request.board = value(args, "board").map(source).transpose()?;
    for setting in command.settings() {
        let name = setting.name;
        match setting.form {
            Form::Switch => request.set(name, &args.get_flag(name).to_string())?,
            Form::File | Form::Grid => {
                let Some(path) = value(args, name) else { continue };
                request.set_source(name, source(path)?)?;
            }
            _ => {
                let mut texts = args.get_many::<String>(name).unwrap_or_default();
                texts.try_for_each(|text| request.set(name, text))?;
            }
        }
    }
    Ok(request)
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
