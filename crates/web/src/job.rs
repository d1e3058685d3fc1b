//! From the form's values to the engine's request, and from that to an outcome.

use crate::controls::{SEED_OF_A_SAMPLE, STEPS, TILED_WITH, TILING, TIME_LIMIT, spell};
use crate::outcome::{Outcome, Pages};
use crate::{covers::Covers, host, reading::Reading};
use serde::Deserialize;
use std::time::Duration;
use tilewright_engine::request::{
    Command, Form, Levels, Notes, Refusal, Request, Setting, Source, switch, time_limit,
};
use tilewright_engine::{
    Catalogue, Choice, CoreError, Expected, GridProblem, Question, Size, check_file, solve, steps,
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The page holds each answer's picture in memory, so it takes less than the command does.
pub(crate) const MOST_POSITIONS: u32 = 1 << 20;

/// Squares need no board, but a rectangle may take as many squares as its longer side.
const LONGEST_FOR_SQUARES: u32 = 100_000;

/// What the form asks, apart from a board's file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Asked {
    problem: String,
    size: String,
    is_drawn: bool,
    options: Vec<(String, Vec<String>)>,
}

/// What a request comes to, once its files are read.
enum Task {
    Solve(Box<Question>),
    SolveLevels(Levels),
    Mark(Box<Expected>),
}

/// The options that are the page's own.
#[derive(Default)]
struct Wishes {
    time: Option<Duration>,
    has_steps: bool,
    tiling: String,
}

/// A question that has been read, or refused.
#[wasm_bindgen]
pub struct Job {
    request: Request,
    wishes: Wishes,
    notes: Notes,
    task: Result<Task, Refusal>,
}

#[wasm_bindgen]
impl Job {
    /// Reads the question that is `asked` in JSON. Its board is the file, if there is one.
    #[wasm_bindgen(constructor)]
    pub fn new(asked: &str, name: Option<String>, bytes: Option<Vec<u8>>) -> Result<Self, JsError> {
        let asked: Asked = serde_json::from_str(asked)?;
        let (mut request, mut wishes, mut notes) = <(Request, Wishes, Notes)>::default();
        request.read.spelling = Some(spell);
        request.board = name.zip(bytes).map(|(name, bytes)| Source::Contents { name, bytes });
        let task = fill_in(&asked, &mut request, &mut wishes)
            .and_then(|()| Task::new(&asked.problem, &request, &mut notes));
        Ok(Self { request, wishes, notes, task })
    }

    /// What the form shows of the board, as JSON, also if the question is refused.
    /// It has the cells only if no side is above `longest_drawn`.
    pub fn reading(&self, longest_drawn: u32) -> Result<String, JsError> {
        let first_level;
        let question = match &self.task {
            Ok(Task::Solve(question)) => Some(&**question),
            Ok(Task::SolveLevels(levels)) => {
                first_level = levels.questions.first().cloned().map(Question::from);
                first_level.as_ref()
            }
            Ok(Task::Mark(_)) | Err(_) => None,
        };
        Ok(serde_json::to_string(&Reading::new(&self.request, question, longest_drawn))?)
    }

    /// Answers the question, or marks the tiling.
    pub fn solve(self) -> Result<Outcome, JsError> {
        let Self { request, wishes, mut notes, task } = self;
        let (limits, refusal) = (host::limits(wishes.time), |error| request.refusal(error));
        let pages = match task? {
            Task::Solve(question) => {
                ensure_small(question.size(), matches!(*question, Question::Squares(_)), &request)?;
                match wishes.has_steps.then(|| steps((*question).clone(), &limits)) {
                    Some(Ok(steps)) => Pages::Steps(Box::new(steps)),
                    // The answer is of use without its steps.
                    no_steps => {
                        let why = no_steps.and_then(Result::err).map(refusal);
                        notes.warnings.extend(why.map(|why| why.at(spell(STEPS)).to_string()));
                        let answer = solve(*question, &limits).map_err(refusal)?;
                        Pages::Covers(Box::new(Covers::new(answer, wishes.time)))
                    }
                }
            }
            Task::SolveLevels(mut levels) => {
                let mut sizes = levels.questions.iter().map(|level| level.board.size());
                sizes.try_for_each(|size| ensure_small(size, false, &request))?;
                Pages::Levels(levels.solve(&limits).map_err(refusal)?)
            }
            Task::Mark(_) if wishes.tiling.trim().is_empty() => {
                return Err(JsError::new(&format!("paste a tiling into {}", spell(TILING))));
            }
            Task::Mark(expected) => {
                let checked = check_file(wishes.tiling.as_bytes(), &expected, &limits);
                Pages::Marked(Box::new(checked.map_err(|error| refusal(error).at(spell(TILING)))?))
            }
        };
        Ok(Outcome::new(pages, notes))
    }
}

impl Task {
    fn new(problem: &str, request: &Request, notes: &mut Notes) -> Result<Self, Refusal> {
        Ok(match Command::named(problem) {
            Some(Command::Verify) => Self::Mark(Box::new(request.expected(notes)?)),
            Some(Command::Rectangles) => Self::SolveLevels(request.rectangles(notes)?),
            _ => Self::Solve(Box::new(request.question(problem, notes)?)),
        })
    }
}

fn fill_in(asked: &Asked, request: &mut Request, wishes: &mut Wishes) -> Result<(), Refusal> {
    let command = Command::named(&asked.problem);
    match command {
        Some(Command::Sample) => request.set("seed", SEED_OF_A_SAMPLE)?,
        Some(Command::Verify) => request.problem = GridProblem::ALL.first().copied(),
        _ => {}
    }
    // A tiling may bring its own board.
    let has_size = command != Some(Command::Verify) || !asked.size.trim().is_empty();
    if request.board.is_none() && has_size {
        request.board = Some(Source::built_in_board(&asked.size).map_err(Refusal::plain)?);
        request.is_in_cells = asked.is_drawn;
    }
    for (name, values) in &asked.options {
        values.iter().try_for_each(|value| set(name, value, request, wishes))?;
    }
    Ok(())
}

fn set(name: &str, value: &str, request: &mut Request, wishes: &mut Wishes) -> Result<(), Refusal> {
    match (name, Setting::named(name).map(|setting| setting.form)) {
        (TIME_LIMIT, _) => wishes.time = Some(seconds(value).map_err(|it| it.at(spell(name)))?),
        (STEPS, _) => wishes.has_steps = switch(value).map_err(|it| it.at(spell(name)))?,
        (TILING, _) => wishes.tiling = value.into(),
        (TILED_WITH, _) => request.set("problem", value)?,
        (_, Some(Form::File)) if names_a_set(value) => {
            request.set_source(name, Source::named(value.trim()))?;
        }
        // A page has no paths, so this is the file's text.
        (_, Some(Form::File | Form::Grid)) => {
            request
                .set_source(name, Source::Contents { name: spell(name), bytes: value.into() })?;
        }
        _ => request.set(name, value)?,
    }
    Ok(())
}

fn seconds(text: &str) -> Result<Duration, Refusal> {
    let time = text.trim().parse().ok().and_then(time_limit);
    time.ok_or_else(|| Refusal::plain("give a number from 0, such as 2.5"))
}

/// Whether `text` is a built-in set of pieces, or some of one.
fn names_a_set(text: &str) -> bool {
    let set = text.split_once(':').map_or(text, |(set, _)| set);
    Catalogue::built_in(set.trim()).is_some()
}

fn ensure_small(size: Size, is_for_squares: bool, request: &Request) -> Result<(), Refusal> {
    let (longer, advice) =
        (size.rows.max(size.cols), "the tilewright command takes more than this page");
    let fits = match is_for_squares {
        true => CoreError::at_most("the longer side", longer, LONGEST_FOR_SQUARES, advice),
        false => CoreError::at_most(
            "the board's area",
            size.area().max(longer.into()),
            MOST_POSITIONS,
            advice,
        ),
    };
    fits.map_err(|error| match request.survey() {
        Ok(survey) if survey.format.takes("resize") => Refusal::plain(format!(
            "the image has {size} pixels; scale it down with {}",
            spell("resize")
        )),
        _ => Refusal::plain(error),
    })
}
