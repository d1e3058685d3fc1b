use std::io::{self, Write};
use tilewright_engine::{Answer, Finding, Format, Steps, Terminal, request::Notes};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// All that the page shows or saves of one answer.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Reply {
    /// `covered`, `placed`, `impossible` or `undecided`.
    pub status: String,
    /// The answer in one line.
    pub summary: String,
    /// What was read and assumed, and what to try.
    pub notes: Vec<String>,
    /// The whole answer.
    pub json: String,
    /// Its picture as SVG. A count has none.
    pub picture: Option<String>,
    /// A sentence for each step.
    pub sentences: Vec<String>,
    /// A picture for each step.
    pub frames: Vec<String>,
    /// All the steps in one picture.
    pub sheet: Option<String>,
}

impl Reply {
    pub(crate) fn of_answer(answer: &Answer, notes: &Notes) -> Result<Self, JsError> {
        let advice = notes.after(answer).map(str::to_owned);
        let legend = legend(answer).map(str::to_owned);
        let draw = || text(|out| answer.write(Format::Svg, Terminal::default(), out));
        Ok(Self {
            status: answer.status().into(),
            summary: answer.summary()?,
            notes: notes.lines().chain(advice).chain(legend).collect(),
            json: answer.to_json()?,
            picture: (!answer.question().is_count()).then(draw).transpose()?,
            ..Self::default()
        })
    }

    pub(crate) fn of_steps(steps: &Steps, notes: &Notes) -> Result<Self, JsError> {
        let mut reply = Self::of_answer(steps.answer(), notes)?;
        for frame in steps.frames() {
            reply.sentences.push(frame.sentence.clone());
            reply.frames.push(text(|out| steps.write_frame(frame, out))?);
        }
        reply.sheet = Some(text(|out| steps.write(Format::Svg, Terminal::default(), out))?);
        if !steps.is_whole() {
            reply.notes.push(steps.extent());
        }
        Ok(reply)
    }
}

/// What the marks in the picture of a "no" mean.
fn legend(answer: &Answer) -> Option<&'static str> {
    match answer.finding() {
        Finding::Impossible { colouring: Some(_), .. } => Some("each colour stands for a weight"),
        Finding::Impossible { proof: Some(proof), .. } if proof.crowd.is_some() => Some(
            "the cells with dots have too few neighbours, which have rings; crosses mark other bare cells",
        ),
        Finding::Impossible { partial: Some(_), .. }
        | Finding::Undecided { partial: Some(_), .. } => {
            Some("crosses mark the cells that stay bare")
        }
        _ => None,
    }
}

fn text(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<String, JsError> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}
