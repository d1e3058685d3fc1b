use super::Inputs;
use crate::Answer;

/// What the person who made a request should be told beside the answer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// What was read, and what was assumed.
    pub remarks: Vec<String>,
    /// What may not be as they meant it, each with the way out.
    pub warnings: Vec<String>,
    /// What to try if the question turns out to be impossible.
    pub if_impossible: Option<String>,
    /// What to know of a layout, if one is found.
    pub if_laid: Option<String>,
    /// The files that the answer must not be written over.
    pub inputs: Inputs,
}

impl Notes {
    /// The remarks, and then the warnings, each marked as one.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}"));
        self.remarks.iter().cloned().chain(warnings)
    }

    /// Whichever of `if_impossible` and `if_laid` applies to `answer`.
    pub fn after(&self, answer: &Answer) -> Option<&str> {
        match answer {
            _ if answer.is_undecided() => None,
            _ if answer.is_impossible() => self.if_impossible.as_deref(),
            _ => self.if_laid.as_deref(),
        }
    }
}
