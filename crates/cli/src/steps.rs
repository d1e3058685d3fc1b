//! `--steps`.

use crate::args::Format;
use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity};
use anyhow::{Result, ensure};
use tilewright_engine::{self as engine, Question};

pub(crate) fn steps(question: Question, control: &Control, output: &Output<'_>) -> Result<Exit> {
    ensure!(
        matches!(output.format, Format::Text | Format::Svg | Format::Png),
        "steps are written as text, or on one sheet in svg or png"
    );
    let steps = control.search(Activity::of(&question), |limits| engine::steps(question, limits));
    let steps = steps.map_err(advised)?;
    output.deliver(|out| steps.write(output.format.into(), output.terminal(), out))?;
    if !steps.is_whole() && !output.shows_text() {
        note(steps.extent());
    }
    output.pass_on_reason(steps.answer())?;
    Ok(Exit::of(steps.answer()))
}
