//! `tilewright rectangles`, for one board or for all the levels of a project.

use crate::report::{Exit, advised, note};
use crate::{args::value, control::Control, output::Output, progress::Activity};
use crate::{deliver::folder_of, input::ask_aloud};
use anyhow::Result;
use clap::ArgMatches;
use std::{fs, path::PathBuf};
use tilewright_engine::{Content, request::Request};

pub(crate) fn rectangles(request: Request, args: &ArgMatches, control: &Control) -> Result<Exit> {
    let activity = Activity::of_rectangles(request.no_crosses);
    let (mut levels, notes) = ask_aloud(request, Request::rectangles)?;
    let content = if levels.questions.len() == 1 { Content::Rectangles } else { Content::Levels };
    let output = Output::new(args, content, &notes.inputs)?;
    levels.ensure_can_be(output.format)?;
    if let Some((_, map)) = levels.map.as_ref().filter(|_| output.format.is_map()) {
        warn_if_moved(map, value(args, "board"), &output);
    }
    output.write(&control.search(activity, |limits| levels.solve(limits)).map_err(advised)?)
}

fn warn_if_moved(map: &[u8], source: Option<PathBuf>, output: &Output) {
    let folder = |path: &PathBuf| fs::canonicalize(folder_of(path)).ok();
    let is_moved =
        output.path.as_ref().is_some_and(|to| folder(to) != source.as_ref().and_then(folder));
    let text = String::from_utf8_lossy(map);
    if is_moved && (text.contains("source") || text.contains("\"image\"")) {
        note(
            "warning: the map names its tilesets and images by relative paths, so keep it in its folder",
        );
    }
}
