//! The engine's table of options, as Python spells them.

use crate::errors::exception;
use pyo3::prelude::*;
use tilewright_engine::request::{Command, Form, Setting};

#[pyclass(frozen, get_all, module = "tilewright._native")]
pub(crate) struct Keyword {
    name: String,
    /// It decides which of Python's values are taken, and how they are written as text.
    form: &'static str,
    is_repeatable: bool,
    about: &'static str,
    /// All of its values, if it has a list of them.
    choices: Vec<&'static str>,
}

impl Keyword {
    fn new(setting: &Setting, spelling: &str, command: Command) -> Self {
        let form = match setting.form {
            Form::Switch => "switch",
            Form::Number { .. } => "number",
            Form::Values => "values",
            Form::Cell => "cell",
            Form::Size => "size",
            Form::Window => "window",
            Form::File => "file",
            Form::Grid => "grid",
            _ => "text",
        };
        let choices = match setting.form {
            Form::Choice(choices) => choices(command).into_iter().map(|(name, _)| name).collect(),
            _ => Vec::new(),
        };
        let name = spelling.replace('-', "_");
        Self { name, form, is_repeatable: setting.is_repeatable(), about: setting.about, choices }
    }
}

/// Each spelling of each option that `command` takes.
#[pyfunction]
pub(crate) fn keywords(command: &str) -> PyResult<Vec<Keyword>> {
    let command = command.parse::<Command>().map_err(exception)?;
    let spellings = |setting: &'static Setting| {
        let names = [&setting.name].into_iter().chain(setting.aliases);
        names.map(move |name| Keyword::new(setting, name, command))
    };
    Ok(command.settings().flat_map(spellings).collect())
}
