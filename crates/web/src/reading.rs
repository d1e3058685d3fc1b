//! What the form shows of a board that it cannot work out by itself: a file, or a diamond.

use serde::Serialize;
use std::borrow::Cow;
use tilewright_engine::request::{Notes, Request, Setting};
use tilewright_engine::{Board, Question, Rect};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    /// Empty if no board could be read.
    size: String,
    gap_count: u64,
    /// Of 1 for a cell and 0 for a gap. Empty if the board is too large to draw.
    rows: Vec<String>,
    /// The value of each position in reading order, if the question has values.
    values: Vec<String>,
    /// Whether the rows are all that the question takes from its file.
    is_whole: bool,
    /// The options that this kind of file does not take, or for which it has nothing to choose.
    unsuited: Vec<&'static str>,
    levels: Vec<String>,
    layers: Vec<String>,
}

impl Reading {
    /// `question` is `None` if the request was refused.
    pub(crate) fn new(request: &Request, question: Option<&Question>, longest_drawn: u32) -> Self {
        let mut reading = Self::default();
        if let Ok(survey) = request.survey() {
            let suits = |name: &str| match name {
                "level" => survey.levels.len() > 1,
                "layer" => survey.layers.len() > 1,
                _ => survey.format.takes(name),
            };
            let names = Setting::ALL.iter().map(|setting| setting.name);
            reading.unsuited = names.filter(|name| !suits(name)).collect();
            // A map also says where its board lies.
            let is_map = survey.format.takes("layer");
            reading.is_whole = !is_map && question.is_some_and(|it| it.labels().is_none());
            (reading.levels, reading.layers) = (survey.levels, survey.layers);
        }
        // Coloured pieces make a cell of every pixel, so the question's own board comes first.
        let board = match question {
            Some(question) => question.board().ok(),
            None => request.board(&mut Notes::default()).ok().map(Cow::Owned),
        };
        if let Some(board) = board {
            reading.size = board.size().to_string();
            reading.gap_count = board.area() - board.cell_count();
            if (1..=longest_drawn).contains(&board.rows().max(board.cols())) {
                reading.draw(&board, question);
            }
        }
        reading
    }

    fn draw(&mut self, board: &Board, question: Option<&Question>) {
        let line = |row| Rect::new(row, 0, 1, board.cols()).cells();
        let digit = |cell| if board.contains(cell) { '1' } else { '0' };
        self.rows = (0..board.rows()).map(|row| line(row).map(digit).collect()).collect();
        if let Some(labels) = question.and_then(Question::labels) {
            let value = |cell| labels.name_at(cell).unwrap_or_default().to_owned();
            self.values = (0..board.rows()).flat_map(line).map(value).collect();
        }
    }
}
