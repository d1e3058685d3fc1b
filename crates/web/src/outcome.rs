//! What a question came to, as pages that can be shown and saved.

use crate::view::{Pager, Saving, View, rounded};
use crate::{covers::Covers, job::MOST_POSITIONS};
use std::io::{self, Write};
use tilewright_engine::request::Notes;
use tilewright_engine::{Answer, Checked, Content, Format, Steps, Terminal};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

pub(crate) enum Pages {
    /// Most answers are a single page of this kind.
    Covers(Box<Covers>),
    /// The rectangles of one board, or of each level.
    Levels(Vec<Answer>),
    /// Each step, and then the result.
    Steps(Box<Steps>),
    Marked(Box<Checked>),
}

/// It stays in the worker, and draws or writes only what is asked for.
#[wasm_bindgen]
pub struct Outcome {
    pages: Pages,
    notes: Notes,
    /// The page that is shown.
    index: usize,
}

#[wasm_bindgen]
impl Outcome {
    /// Turns to the page at `index`, or to the last, and returns its view as JSON. A puzzle's next
    /// cover is searched for now.
    pub fn turn(&mut self, index: usize) -> Result<String, JsError> {
        if let Pages::Covers(covers) = &mut self.pages {
            while index >= covers.answers().len() && covers.may_go_on() {
                covers.find_next()?;
            }
        }
        self.index = index.min(self.last_index());
        let mut view = match &self.pages {
            Pages::Covers(covers) => self.view_of_cover(covers)?,
            Pages::Levels(levels) => self.view_of_level(levels)?,
            Pages::Steps(steps) => self.view_of_step(steps)?,
            Pages::Marked(checked) => View::of_marking(checked, &self.notes)?,
        };
        view.savings = Saving::list(|format| self.can_be(format));
        Ok(serde_json::to_string(&view)?)
    }

    /// A file in `format`: of all the steps or levels if it can hold them, and otherwise of this page.
    pub fn save(&self, format: &str) -> Result<Vec<u8>, JsError> {
        let mut file = Vec::new();
        self.write(format.parse()?, &mut file)?;
        Ok(file)
    }
}

impl Outcome {
    pub(crate) fn new(pages: Pages, notes: Notes) -> Self {
        Self { pages, notes, index: 0 }
    }

    fn last_index(&self) -> usize {
        match &self.pages {
            Pages::Covers(covers) => covers.answers().len() - 1,
            Pages::Levels(levels) => levels.len() - 1,
            Pages::Steps(steps) => steps.frames().len(),
            Pages::Marked(_) => 0,
        }
    }

    fn pager(&self, noun: &'static str, caption: String) -> Pager {
        Pager { noun, index: self.index, last: self.last_index(), caption }
    }

    fn view_of_cover(&self, covers: &Covers) -> Result<View, JsError> {
        // What is said of a random layout does not hold for those of the list.
        let mut notes = self.notes.clone();
        notes.if_laid.take_if(|_| self.index > 0);
        let mut view = View::of_answer(&covers.answers()[self.index], &notes)?;
        if covers.puzzle().is_none() {
            return Ok(view);
        }
        let mut caption = match (covers.number(self.index), covers.total()) {
            (0, _) => String::new(),
            (number, None) => format!("Solution {number}."),
            (number, Some(total)) => {
                format!("Solution {number} of {}.", rounded(&total.to_string()))
            }
        };
        if let Some(why) = covers.cut_short().filter(|_| self.index == self.last_index()) {
            caption += &format!(" No other was found: {why}.");
        }
        let last = self.last_index() + usize::from(covers.may_go_on());
        view.pager = Some(Pager { last, ..self.pager("solution", caption) });
        Ok(view)
    }

    fn view_of_level(&self, levels: &[Answer]) -> Result<View, JsError> {
        let mut view = View::of_answer(&levels[self.index], &self.notes)?;
        if levels.len() > 1 {
            let (number, count) = (self.index + 1, levels.len());
            let caption = format!("Level {number} of {count}. Saved colliders have them all.");
            view.pager = Some(self.pager("level", caption));
        }
        Ok(view)
    }

    fn view_of_step(&self, steps: &Steps) -> Result<View, JsError> {
        let (number, count) = (self.index + 1, steps.frames().len());
        let (mut view, caption) = match steps.frames().get(self.index) {
            Some(frame) => {
                let mut view = View::without_picture(steps.answer(), &self.notes)?;
                view.draw(|out| steps.write_frame(frame, out))?;
                (view, format!("Step {number} of {count}. {}", frame.sentence))
            }
            None => (View::of_answer(steps.answer(), &self.notes)?, "The result.".to_owned()),
        };
        view.notes.extend((!steps.is_whole()).then(|| steps.extent()));
        view.pager = (count > 0).then(|| self.pager("step", caption));
        Ok(view)
    }

    fn can_be(&self, format: Format) -> bool {
        match &self.pages {
            Pages::Covers(covers) => is_offered(&covers.answers()[self.index], format),
            Pages::Levels(levels) => levels.iter().all(|level| is_offered(level, format)),
            Pages::Steps(steps) => is_offered(steps.answer(), format),
            Pages::Marked(checked) => format.suits(checked.content()),
        }
    }

    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let terminal = Terminal::default();
        match &self.pages {
            Pages::Covers(covers) => covers.answers()[self.index].write(format, terminal, out),
            Pages::Levels(levels) if format.suits(Content::Levels) => {
                Answer::write_all(levels, format, terminal, out)
            }
            Pages::Levels(levels) => levels[self.index].write(format, terminal, out),
            Pages::Steps(steps) if format.suits(Content::Steps) => {
                steps.write(format, terminal, out)
            }
            Pages::Steps(steps) => steps.answer().write(format, terminal, out),
            Pages::Marked(checked) => checked.write(format, terminal, out),
        }
    }
}

/// A grid of numbers has one for each unit of length, so that of a patio would take over 100 MB.
fn is_offered(answer: &Answer, format: Format) -> bool {
    let question = answer.question();
    let grid = if format == Format::Letters { question.size() } else { question.true_size() };
    answer.can_be(format) && (!format.is_grid() || grid.area() <= MOST_POSITIONS.into())
}
