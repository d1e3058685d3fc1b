use crate::{host, reply::Reply};
use std::{borrow::Cow, time::Duration};
use tilewright_engine::request::{Notes, Refusal, Request, Source, switch, time_limit};
use tilewright_engine::{Catalogue, CoreError, Question, solve, steps};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The page holds each answer's JSON and picture in memory, so it takes less than the command does.
const MOST_POSITIONS: u32 = 1 << 20;

/// Squares need no board, but a rectangle may take as many squares as its longer side.
const LONGEST_FOR_SQUARES: u32 = 100_000;

/// A question that is being put together. Its errors are the engine's messages.
#[wasm_bindgen]
#[derive(Default)]
pub struct Job {
    request: Request,
    time: Option<Duration>,
    with_steps: bool,
    drawing: Option<String>,
}

#[wasm_bindgen]
impl Job {
    /// A job with no board yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the option that the command knows as `--name`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        match name {
            "time-limit" => self.time = Some(seconds(value)?),
            "steps" => self.with_steps = switch(value).map_err(|refusal| refusal.at("`steps`"))?,
            "pieces" => self.request.pieces = Some(pieces(value)),
            _ => self.request.set(name, value)?,
        }
        Ok(())
    }

    /// Takes a size or `aztec:N` as the board.
    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(&mut self, size: &str) -> Result<(), JsError> {
        self.request.board = Some(Source::built_in_board(size)?);
        Ok(())
    }

    /// Takes a file as the board.
    #[wasm_bindgen(js_name = setFile)]
    pub fn set_file(&mut self, name: String, bytes: Vec<u8>) {
        self.request.board = Some(Source::Contents { name, bytes });
    }

    /// The board that [`Self::solve`] read, in `.` and `#`, also if it then refused the question.
    #[wasm_bindgen(getter)]
    pub fn drawing(&self) -> Option<String> {
        self.drawing.clone()
    }

    /// Answers the question of the command that is called `problem`. With `longest_drawn`, it keeps a
    /// drawing of the board, if that can be read and has no longer side.
    pub fn solve(&mut self, problem: &str, longest_drawn: Option<u32>) -> Result<Reply, JsError> {
        let mut notes = Notes::default();
        let question = self.request.question(problem, &mut notes);
        self.drawing = longest_drawn.and_then(|longest| self.draw(question.as_ref().ok(), longest));
        let question = question?;
        ensure_small(&question)?;
        let (limits, refusal) = (host::limits(self.time), |error| self.request.refusal(error));
        if self.with_steps {
            Reply::of_steps(&steps(question, &limits).map_err(refusal)?, &notes)
        } else {
            Reply::of_answer(&solve(question, &limits).map_err(refusal)?, &notes)
        }
    }
}

impl Job {
    /// Coloured pieces make a cell of every pixel, so the question's own board comes first.
    fn draw(&self, question: Option<&Question>, longest: u32) -> Option<String> {
        let board = match question {
            Some(question) => question.board().ok()?,
            None => Cow::Owned(self.request.board(&mut Notes::default()).ok()?),
        };
        (board.rows().max(board.cols()) <= longest).then(|| board.to_string())
    }
}

fn seconds(text: &str) -> Result<Duration, Refusal> {
    let time = text.trim().parse().ok().and_then(time_limit);
    time.ok_or_else(|| Refusal::plain("the time limit is a number of seconds from 0, such as 2.5"))
}

/// A page has no paths, so what names no set is the text of a piece file.
fn pieces(text: &str) -> Source {
    let name = text.trim();
    let set = name.split_once(':').map_or(name, |(set, _)| set);
    match Catalogue::built_in(set) {
        Some(_) => Source::named(name),
        None => Source::Contents { name: "the pieces".into(), bytes: text.into() },
    }
}

fn ensure_small(question: &Question) -> Result<(), CoreError> {
    let (size, advice) = (question.size(), "the tilewright command takes more than this page");
    if matches!(question, Question::Squares(_)) {
        CoreError::at_most("the longer side", size.rows.max(size.cols), LONGEST_FOR_SQUARES, advice)
    } else {
        let area = size.area().max(size.rows.max(size.cols).into());
        CoreError::at_most("the board's area", area, MOST_POSITIONS, advice)
    }
}
