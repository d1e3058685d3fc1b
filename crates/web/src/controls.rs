//! The form's controls: the engine's table of options, and the three that say what to do with a question.

use serde::Serialize;
use std::collections::BTreeMap;
use tilewright_engine::request::{Command, Form, Group, Setting};
use tilewright_engine::{Catalogue, Choice};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// What the page calls the option `problem` of `verify`, since a link has a `problem` already.
pub(crate) const TILED_WITH: &str = "tiled-with";

/// The default. The engine would take a new seed, which no link could repeat.
pub(crate) const SEED_OF_A_SAMPLE: &str = "0";

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Control {
    name: &'static str,
    label: &'static str,
    about: &'static str,
    placeholder: &'static str,
    input: Input,
    is_repeatable: bool,
    /// Each with a line about it. The first is the default.
    choices: Vec<(&'static str, &'static str)>,
    /// Other controls, each with the value that it must have for this one to apply.
    needs: Vec<(&'static str, &'static str)>,
    /// Whether it applies only to a board from a file.
    needs_file: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Input {
    Switch,
    Number,
    Text,
    Cell,
    Choice,
    /// One of the choices, or the text of a piece file.
    Pieces,
    /// The text of a grid of pieces.
    Grid,
}

pub(crate) const STEPS: &str = "steps";
pub(crate) const TILING: &str = "tiling";
pub(crate) const TIME_LIMIT: &str = "time-limit";

/// The options that are the page's own, each with the commands that take it.
const OWN: [(Control, &[Command]); 3] = [
    (
        Control::new(STEPS, "Show the steps", Input::Switch, ""),
        &[Command::Tromino, Command::Domino],
    ),
    (
        Control::new(
            TILING,
            "Your tiling",
            Input::Grid,
            "A line for each row, with a letter or a number for each piece, and a dot where there is none.",
        ),
        &[Command::Verify],
    ),
    (
        Control::new(
            TIME_LIMIT,
            "Time limit in seconds",
            Input::Number,
            "The search for a best cover takes up to 10 by default. Others go on until you stop them.",
        ),
        Command::ALL,
    ),
];

impl Control {
    const fn new(
        name: &'static str,
        label: &'static str,
        input: Input,
        about: &'static str,
    ) -> Self {
        Self {
            name,
            label,
            about,
            placeholder: "",
            input,
            is_repeatable: false,
            choices: Vec::new(),
            needs: Vec::new(),
            needs_file: false,
        }
    }

    fn of(setting: &Setting, command: Command) -> Self {
        let (input, choices) = match setting.form {
            Form::Switch => (Input::Switch, Vec::new()),
            Form::Number { .. } => (Input::Number, Vec::new()),
            Form::Cell => (Input::Cell, Vec::new()),
            Form::Choice(choices) => (Input::Choice, choices(command)),
            Form::File => (Input::Pieces, Catalogue::SETS.iter().map(|&set| (set, "")).collect()),
            Form::Grid => (Input::Grid, Vec::new()),
            _ => (Input::Text, Vec::new()),
        };
        let on_page = |name| if name == "problem" { TILED_WITH } else { name };
        let needs = setting.needs(command).into_iter().map(|(name, value)| (on_page(name), value));
        Self {
            placeholder: match setting.form {
                Form::Cell | Form::Size | Form::Window => setting.value_name,
                _ if (setting.name, command) == ("seed", Command::Sample) => SEED_OF_A_SAMPLE,
                _ => "",
            },
            is_repeatable: setting.is_repeatable(),
            choices,
            needs: needs.collect(),
            // A size has no values, and nothing is left of one that is inverted.
            needs_file: setting.group == Group::File
                || ["by-value", "invert"].contains(&setting.name),
            ..Self::new(on_page(setting.name), setting.label, input, setting.about)
        }
    }
}

/// The controls of each command, as JSON.
#[wasm_bindgen]
pub fn controls() -> Result<String, JsError> {
    let of_command = |&command: &Command| {
        // The goal `count-distinct` stands for `distinct`.
        let settings = command.settings().filter(|setting| setting.name != "distinct");
        let own = OWN.into_iter().filter(|(_, commands)| commands.contains(&command));
        let all =
            settings.map(|it| Control::of(it, command)).chain(own.map(|(control, _)| control));
        (command.name(), Vec::from_iter(all))
    };
    Ok(serde_json::to_string(&BTreeMap::from_iter(Command::ALL.iter().map(of_command)))?)
}

/// What messages call an option: the label of its control.
pub(crate) fn spell(name: &str) -> String {
    let own = || OWN.into_iter().find(|(own, _)| own.name == name).map(|(own, _)| own.label);
    let label = Setting::named(name).map(|setting| setting.label).or_else(own);
    format!("“{}”", label.unwrap_or(name))
}
