use crate::{CoreError, Error};
use std::fmt;
use tilewright_formats::read;

/// An error in words for the person who made a request: the place, the cause and the way out.
/// It has no source, since the message already holds the cause.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    error: Option<Box<Error>>,
}

impl Refusal {
    /// `flag_prefix` is as in [`read::Options`]. The solvers know nothing of options, so those that
    /// lead out of their errors are added here.
    pub fn new(error: impl Into<Error>, flag_prefix: Option<&str>) -> Self {
        let spell = |option: &str| match flag_prefix {
            Some(prefix) => format!("{prefix}{option}"),
            None => read::Options::default().spell(option),
        };
        Self::worded(error.into(), spell, flag_prefix.is_some())
    }

    pub(super) fn worded(error: Error, spell: impl Fn(&str) -> String, is_command: bool) -> Self {
        #[expect(clippy::wildcard_enum_match_arm, reason = "most errors are whole as they are")]
        let message = match &error {
            Error::TooManyHoles if is_command => format!(
                "{error}; for any other board, use `tilewright shapes BOARD --pieces trominoes`"
            ),
            Error::TooManyHoles => {
                format!("{error}; for any other board, use shapes with trominoes as the pieces")
            }
            Error::GridWithoutProblem => format!("{error}; add {}", spell("problem")),
            Error::GridWithoutPieces => format!("{error}; add {}", spell("pieces")),
            Error::Core(CoreError::Unoffered { value, .. }) if value.starts_with('#') => {
                format!("{error}, or add {}", spell("nearest-colour"))
            }
            Error::UnknownCellSize => format!("{error}; add {}", spell("cell-size")),
            Error::NotPowerOfTwo(_) => format!("{}: {error}", spell("method")),
            Error::EmptyWindow => format!("{}: {error}", spell("window")),
            Error::EmptyMaxSize(_) => format!("{}: {error}", spell("max-size")),
            Error::Read(read::Error::Choose { message, option, choices }) => {
                let choices = Vec::from_iter(choices.iter().map(|name| format!("{name:?}")));
                format!("{message}; choose with {}: {}", spell(option), choices.join(", "))
            }
            _ => error.to_string(),
        };
        Self { message, error: Some(Box::new(error)) }
    }

    /// A mistake in the request itself.
    pub fn plain(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), error: None }
    }

    /// This refusal, with `place` before its message: a file or an option.
    #[must_use]
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// This refusal, with a further way out.
    pub(super) fn or_else(self, advice: impl fmt::Display) -> Self {
        Self { message: format!("{}, or {advice}", self.message), ..self }
    }

    /// The error that it words, unless it is a [plain](Self::plain) one.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_deref()
    }
}
