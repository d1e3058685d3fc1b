//! `--steps`.

use crate::report::{Exit, advised, note};
use crate::{control::Control, deliver::deliver, output::Output, progress::Activity};
use anyhow::Result;
use tilewright_engine::{self as engine, Question, request::Inputs};

pub(crate) fn steps(
    question: Question,
    control: &Control,
    output: &Output,
    inputs: &Inputs,
) -> Result<Exit> {
    let steps = control.search(Activity::of(&question), |limits| engine::steps(question, limits));
    let (steps, format) = (steps.map_err(advised)?, output.format);
    let slides = output.path.as_deref().and_then(|pattern| steps.slide_paths(pattern, format));
    if let Some(paths) = &slides {
        paths.iter().try_for_each(|path| inputs.ensure_spared(path, false))?;
        for (number, path) in (1..).zip(paths) {
            deliver(Some(path), |out| steps.write_slide(number, format, out))?;
        }
    } else {
        output.deliver(|out| steps.write(format, output.terminal(), out))?;
    }
    if slides.is_some() || (!steps.is_whole() && !output.shows_text()) {
        note(steps.extent());
    }
    output.pass_on_reason(steps.answer())?;
    Ok(Exit::of(steps.answer()))
}
