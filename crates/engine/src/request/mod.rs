//! From what a person gives to a question: sizes, files and options, under the command's names.
//!
//! The command, the Python package and the page all fill in a [`Request`], so that the same words
//! ask the same question in each, and get the same messages.

mod board;
mod diamond;
mod inputs;
mod notes;
mod options;
mod problems;
mod refusal;
mod setting;
mod shapes;
mod slot;
mod source;

pub use inputs::Inputs;
pub use notes::Notes;
pub use options::Request;
pub use problems::Levels;
pub use refusal::Refusal;
pub use setting::{Command, Form, Group, Setting};
pub(crate) use slot::quoted;
pub use slot::switch;
pub use source::Source;
pub(crate) use source::read_all;

use crate::{Choice, compat::ONCE_IGNORED};
use std::time::Duration;

impl Request {
    /// Sets the option that the command knows as `--name`, from the text that it would take.
    /// A switch takes `true` or `false`. A [repeatable](Setting::is_repeatable) one adds to its list.
    ///
    /// Fails on any other name, and on those whose value is a [`Source`].
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        self.change(name, |request, setting| {
            let Form::Number { least, most } = setting.form else {
                return (setting.slot_mut)(request).take_text(value);
            };
            if !value.trim().parse().is_ok_and(|number| (least..=most).contains(&number)) {
                let mistake =
                    format!("{} is not a whole number from {least} to {most}", quoted(value));
                return Err(Refusal::plain(mistake));
            }
            (setting.slot_mut)(request).take_text(value.trim())
        })
    }

    /// Sets an option whose value is a file, or a set of pieces.
    pub fn set_source(&mut self, name: &str, source: Source) -> Result<(), Refusal> {
        self.change(name, |request, setting| (setting.slot_mut)(request).take_source(source))
    }

    /// Adds the way out to an error from solving, in the words of this request's user.
    pub fn refusal(&self, error: impl Into<crate::Error>) -> Refusal {
        Refusal::worded(error.into(), |option| self.spell(option), self.read.flag_prefix.is_some())
    }

    fn change(
        &mut self,
        name: &str,
        store: impl FnOnce(&mut Self, &Setting) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let setting = Setting::named(name).ok_or_else(|| Refusal::plain("there is no such option"));
        let stored = setting.and_then(|setting| store(self, setting));
        stored.map_err(|refusal| refusal.at(self.spell(&format!("{name:.40}"))))
    }

    fn given(&self) -> impl Iterator<Item = &'static Setting> {
        Setting::ALL.iter().filter(|setting| setting.is_in(self))
    }

    /// Reports each option that `command` does not take.
    fn ensure_taken_by(&self, command: Command, notes: &mut Notes) -> Result<(), Refusal> {
        for setting in self.given().filter(|setting| !setting.commands.contains(&command)) {
            let takers =
                Vec::from_iter(setting.commands.iter().map(|taker| taker.name())).join(", ");
            let mistake =
                format!("{} is for {takers}, not {}", self.spell(setting.name), command.name());
            if !ONCE_IGNORED.contains(&setting.name) {
                return Err(Refusal::plain(format!("{mistake}; leave it out")));
            }
            notes.warnings.push(format!("{mistake}, so it has no effect"));
        }
        Ok(())
    }

    fn spell(&self, option: &str) -> String {
        self.read.spell(option)
    }
}

/// A time limit of so many seconds, where infinity is for ever. `None` if that is negative or NaN.
pub fn time_limit(seconds: f64) -> Option<Duration> {
    (seconds >= 0.0).then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
