//! What the table of options says of each.

use super::{Request, slot::Slot};
use crate::choice::{Choice, choices};

choices! {
    /// What a request can be made for.
    Command {
        /// Cover a rectangle, whole or with one hole, with L-trominoes.
        Tromino = "tromino",
        /// Cover a board with dominoes, or show why it cannot be done.
        Domino = "domino",
        /// Count a board's domino tilings, exactly or modulo a number.
        Count = "count",
        /// Draw a domino tiling uniformly at random.
        Sample = "sample",
        /// Work out the chance of each domino in a random tiling, as CSV or a heat map.
        Probabilities = "probabilities",
        /// Cut a rectangle into the fewest squares.
        Squares = "squares",
        /// Split a board into the fewest rectangles.
        Rectangles = "rectangles",
        /// Cover a board from a set of pieces: any cover, the best, how many, or all of them.
        Shapes = "shapes",
        /// Check an answer in JSON, or mark grids of pieces.
        Verify = "verify",
    }
}

impl Command {
    /// The options that it takes.
    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        Setting::ALL.iter().filter(move |setting| setting.commands.contains(&self))
    }
}

/// One option of a [`Request`].
#[derive(Debug, Clone, Copy)]
pub struct Setting {
    /// As the command has it after `--`.
    pub name: &'static str,
    /// Other spellings.
    pub aliases: &'static [&'static str],
    /// What a form calls it.
    pub label: &'static str,
    /// What it means, in a sentence or two.
    pub about: &'static str,
    /// What stands for its value in a help text.
    pub value_name: &'static str,
    /// What that value is.
    pub form: Form,
    /// What it is about.
    pub group: Group,
    /// Those that take it.
    pub commands: &'static [Command],
    pub(super) slot: fn(&Request) -> &dyn Slot,
    pub(super) slot_mut: fn(&mut Request) -> &mut dyn Slot,
}

impl Setting {
    /// The option that has this name or alias.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|setting| setting.name == name || setting.aliases.contains(&name))
    }

    /// Whether giving it again adds to a list.
    pub fn is_repeatable(&self) -> bool {
        (self.slot)(&Request::default()).is_list()
    }

    pub(super) fn is_in(&self, request: &Request) -> bool {
        (self.slot)(request).is_given()
    }
}

/// The form of an option's value.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Form {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Number {
        /// The lowest that is allowed.
        least: u64,
        /// The highest.
        most: u64,
    },
    /// A name.
    Text,
    /// Characters, or values with commas between them.
    Values,
    /// `ROW,COL`.
    Cell,
    /// `ROWSxCOLS`.
    Size,
    /// `ROW,COL,HEIGHTxWIDTH`.
    Window,
    /// One of the names that this gives for a command. Each comes with a line about it.
    Choice(fn(Command) -> Vec<(&'static str, &'static str)>),
    /// A file, for [`Request::set_source`].
    File,
    /// A file that is a grid of piece numbers or letters.
    Grid,
}

pub(super) fn choices_of<C: Choice>() -> Vec<(&'static str, &'static str)> {
    C::ALL.iter().map(|choice| (choice.name(), choice.about())).collect()
}

choices! {
    /// What an option is about. Its name is a heading for a help text.
    Group {
        /// What is wanted.
        Question = "Question",
        /// What a layout must obey.
        Rules = "Rules",
        /// The board, wherever it comes from.
        Board = "Board",
        /// How the board's file is read.
        File = "Reading a file",
    }
}
