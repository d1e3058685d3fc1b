//! All that the answer's card shows of one page.

use crate::tables::{self, Table};
use serde::Serialize;
use std::io::{self, Write};
use tilewright_engine::request::Notes;
use tilewright_engine::{Answer, BigUint, Checked, Content, Finding, Format, Terminal};
use wasm_bindgen::JsError;

/// A number with more digits is shown rounded. A remainder never has more.
const MOST_DIGITS: usize = 19;

#[derive(Default, Serialize)]
pub(crate) struct View {
    /// That of an answer, or of a verdict.
    status: &'static str,
    summary: String,
    /// All of a count, if the summary has it rounded.
    digits: Option<String>,
    /// What is wrong with a tiling.
    faults: Vec<String>,
    /// What was read and assumed, and what to try.
    pub(crate) notes: Vec<String>,
    /// As SVG. A count has none.
    picture: Option<String>,
    tables: Vec<Table>,
    pub(crate) pager: Option<Pager>,
    pub(crate) savings: Vec<Saving>,
}

/// Where a page stands among several.
#[derive(Serialize)]
pub(crate) struct Pager {
    /// What each page is.
    pub(crate) noun: &'static str,
    pub(crate) index: usize,
    /// The highest index that is worth asking for.
    pub(crate) last: usize,
    pub(crate) caption: String,
}

/// A way to save it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Saving {
    format: &'static str,
    title: &'static str,
    about: &'static str,
    ending: &'static str,
    /// Whether it is a picture, or is made for just this kind of answer.
    is_main: bool,
}

impl Saving {
    /// The formats that `suit`, with the main ones first.
    pub(crate) fn list(suit: impl Fn(Format) -> bool) -> Vec<Self> {
        let saving = |format: Format| Self {
            format: format.name(),
            title: format.title(),
            about: format.about(),
            ending: format.file_ending(),
            is_main: format.is_picture() || !format.suits(Content::Pieces),
        };
        let mut all =
            Vec::from_iter(Format::ALL.iter().copied().filter(|&it| suit(it)).map(saving));
        all.sort_by_key(|saving| !saving.is_main);
        all
    }
}

impl View {
    pub(crate) fn of_answer(answer: &Answer, notes: &Notes) -> Result<Self, JsError> {
        let mut view = Self::without_picture(answer, notes)?;
        if answer.can_be(Format::Svg) {
            view.draw(|out| answer.write(Format::Svg, Terminal::default(), out))?;
        }
        Ok(view)
    }

    pub(crate) fn without_picture(answer: &Answer, notes: &Notes) -> Result<Self, JsError> {
        let advice = notes.after(answer).into_iter().chain(legend(answer)).map(str::to_owned);
        let mut view = Self {
            status: answer.status(),
            summary: answer.summary()?,
            notes: notes.lines().chain(advice).collect(),
            tables: tables::of(answer),
            ..Self::default()
        };
        if let Some(digits) = answer.tilings().map(BigUint::to_string) {
            let short = rounded(&digits);
            view.summary = view.summary.replacen(&digits, &short, 1);
            view.digits = (digits != short).then_some(digits);
        }
        Ok(view)
    }

    pub(crate) fn of_marking(checked: &Checked, notes: &Notes) -> Result<Self, JsError> {
        let (verdict, notes) = (checked.verdict(), notes.lines().collect());
        let mut view = Self {
            status: verdict.status(),
            summary: verdict.to_string(),
            notes,
            ..Self::default()
        };
        if let faults @ [_, _, ..] = checked.faults() {
            view.summary = format!("{}: {} faults", view.status, faults.len());
            view.faults = faults.to_vec();
        }
        if let Some(marking) = checked.marking() {
            view.draw(|out| marking.write(Format::Svg, Terminal::default(), out))?;
            let legend = "dots mark the wrong pieces, and crosses the cells that have none";
            view.notes.extend((!marking.faults().is_empty()).then(|| legend.to_owned()));
        }
        Ok(view)
    }

    /// Takes the SVG that `write` writes as the picture.
    pub(crate) fn draw(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), JsError> {
        let mut file = Vec::new();
        write(&mut file)?;
        self.picture = Some(String::from_utf8(file)?);
        Ok(())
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

/// The number with these `digits`, in full if it is short, and otherwise as `about 2.89 × 10¹⁹⁷`.
pub(crate) fn rounded(digits: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if digits.len() <= MOST_DIGITS {
        return digits.to_owned();
    }
    let first_four =
        digits.bytes().take(4).fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
    let (hundredths, power) = match (first_four + 5) / 10 {
        1000 => (100, digits.len()),
        hundredths => (hundredths, digits.len() - 1),
    };
    let power =
        String::from_iter(power.to_string().bytes().map(|it| RAISED[usize::from(it - b'0')]));
    format!("about {}.{:02} × 10{power}", hundredths / 100, hundredths % 100)
}
