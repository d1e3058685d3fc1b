//! `tilewright rectangles`, for one board or for all the levels of a project.

use crate::args::{Format, OutputArgs, RectanglesArgs};
use crate::deliver::folder_of;
use crate::input::ask_aloud;
use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity};
use anyhow::{Result, bail, ensure};
use std::fs;
use tilewright_engine::{Answer, read, request::Inputs, request::Request};

pub(crate) fn rectangles(args: &RectanglesArgs, control: &Control) -> Result<Exit> {
    let mut request = args.board.request_by(args.method)?;
    request.max_size = args.max_size;
    request.no_crosses = args.no_crosses;
    request.by_value = args.by_value;
    let (mut levels, notes) = ask_aloud(request, Request::rectangles)?;
    let asked = with_own_format(&args.output, &notes.inputs);
    let output = Output::for_rectangles(&asked)?;
    output.ensure_spares(&notes.inputs)?;
    let map = map_to_write(levels.map.take(), args, &output)?;
    ensure!(
        levels.questions.len() == 1
            || matches!(
                output.format,
                Format::Text | Format::Summary | Format::Jsonl | Format::Colliders
            ),
        "this format holds one level; use --format colliders or --format jsonl"
    );

    let activity = Activity::of_rectangles(args.no_crosses);
    let answers = control.search(activity, |limits| levels.solve(limits)).map_err(advised)?;
    let exits = answers.iter().map(Exit::of);
    match (map, output.format) {
        // A map or a list with some rectangles missing would pass for a whole one.
        (Some(_), _) | (_, Format::Colliders) if !answers.iter().all(Answer::is_covered) => {
            note("nothing was written, as there is no cover");
        }
        (Some(map), _) => output.deliver(|out| answers[0].write_into_map(&map, out))?,
        (None, Format::Colliders) => {
            output.deliver(|out| Answer::write_colliders(&answers, out))?
        }
        (None, _) => return output.write_all(&answers),
    }
    answers.iter().try_for_each(|answer| output.pass_on_reason(answer))?;
    Ok(Exit::worst(exits))
}

/// A map that is its own output is written back in its own format, whatever its extension.
fn with_own_format(args: &OutputArgs, inputs: &Inputs) -> OutputArgs {
    let map = args.output.as_deref().and_then(|path| inputs.map_at(path));
    let own = map.map(|format| if format == read::Format::Tmx { Format::Tmx } else { Format::Tmj });
    OutputArgs { output: args.output.clone(), format: args.format.or(own) }
}

/// The map that was read, if the output is that map again.
fn map_to_write(
    map: Option<(read::Format, Vec<u8>)>,
    args: &RectanglesArgs,
    output: &Output<'_>,
) -> Result<Option<Vec<u8>>> {
    let bytes = match (output.format, map) {
        (Format::Tmx, Some((read::Format::Tmx, bytes))) => bytes,
        (Format::Tmj, Some((read::Format::Tmj, bytes))) => bytes,
        (Format::Tmx | Format::Tmj, Some(_)) => {
            bail!("a map is written back in its own format: .tmx for XML, and .tmj for JSON")
        }
        (Format::Tmx | Format::Tmj, None) => {
            bail!("only a Tiled map can be written back; use --format colliders")
        }
        _ => return Ok(None),
    };
    let folder = |path| fs::canonicalize(folder_of(path)).ok();
    let is_moved = output.path.is_some_and(|path| folder(path) != folder(&args.board.board));
    let text = String::from_utf8_lossy(&bytes);
    if is_moved && (text.contains("source") || text.contains("\"image\"")) {
        note(
            "warning: the map names its tilesets and images by relative paths, so keep it in its folder",
        );
    }
    Ok(Some(bytes))
}
