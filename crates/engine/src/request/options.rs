//! The one table of options. The command, Python and the page all read it.
//!
//! Each entry makes a field of [`Request`] and a [`Setting`]. It has a line of help, the field, the
//! option's name, its label in a form, what stands for its value, the form of that value, its
//! heading in the help, and the commands that take it.

use super::setting::{Command::*, Form, Group, Setting, choices_of};
use super::{Command, Source};
use crate::question::{
    CountMethod, DominoMethod, Goal, RectanglesMethod, SquaresMethod, TrominoMethod,
};
use crate::{Choice, GridProblem, LengthUnit, Modulus};
use tilewright_core::{Cell, Rect, Size};
use tilewright_formats::read;

macro_rules! options {
    (
        request { $($(#[doc = $about:literal])+ $field:ident: $type:ty = $entry:tt;)+ }
        reading { $($(#[doc = $read_about:literal])+ $read_field:ident = $read_entry:tt;)+ }
    ) => {
        /// A board and options. Each problem has a method that makes its question.
        ///
        /// An option that the problem does not take is an error, or for the older ones a warning in
        /// the [`Notes`](super::Notes). [`Setting::ALL`] says which problems take which.
        ///
        /// ```
        /// use tilewright_engine::request::{Notes, Request, Source};
        /// use tilewright_engine::{solve, Limits};
        ///
        /// let mut request = Request::default();
        /// request.board = Some(Source::named("4x4"));
        /// request.set("hole", "1,2")?;
        /// let answer = solve(request.tromino(&mut Notes::default())?, &Limits::none())?;
        /// assert_eq!(answer.count(), 5);
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Debug, Clone, Default)]
        #[non_exhaustive]
        pub struct Request {
            /// A size, `aztec:N` or a file.
            pub board: Option<Source>,
            /// How to read that file. Its way to spell options also goes for the messages here.
            pub read: read::Options,
            /// For shapes, whether the question is meant for [`crate::list`].
            pub is_list: bool,
            /// For shapes, whether a size counts cells even if the pieces' sizes are lengths, as
            /// the size of a drawing does.
            pub is_in_cells: bool,
            $($(#[doc = $about])+ pub $field: $type,)+
        }

        impl Setting {
            /// Every option.
            pub const ALL: &'static [Self] = &[
                $(options!(@entry concat!($($about),+), $field, $entry),)+
                $(options!(@entry concat!($($read_about),+), read.$read_field, $read_entry),)+
            ];
        }
    };
    (@entry $about:expr, $($field:ident).+,
        ($name:literal $(| $alias:literal)*, $label:literal, $value_name:literal,
            $form:expr, $group:ident, $commands:expr)
    ) => {
        Setting {
            name: $name,
            aliases: &[$($alias),*],
            label: $label,
            about: $about.trim_ascii(),
            value_name: $value_name,
            form: $form,
            group: Group::$group,
            commands: $commands,
            slot: |request| &request.$($field).+,
            slot_mut: |request| &mut request.$($field).+,
        }
    };
}

/// Those that take any board.
const BOARDS: &[Command] =
    &[Tromino, Domino, Count, Sample, Probabilities, Rectangles, Shapes, Verify];

/// A rule of shapes is also one that a layout can be held to.
const RULES: &[Command] = &[Shapes, Verify];
const RULES_AND_RECTANGLES: &[Command] = &[Rectangles, Shapes, Verify];

const ANY_NUMBER: Form = Form::Number { least: 0, most: u64::MAX };
const COUNT_IN_FILE: Form = Form::Number { least: 0, most: u32::MAX as u64 };

options! {
    request {
        /// How to solve it. The default is auto.
        method: Option<String> = ("method", "Method", "METHOD", Form::Choice(methods), Question,
            &[Tromino, Domino, Count, Squares, Rectangles]);
        /// Show only the piece over this cell.
        at: Option<Cell> = ("at", "Only the piece at", "ROW,COL", Form::Cell, Question, &[Tromino]);
        /// Show only this part of the board.
        window: Option<Rect> =
            ("window", "Only this part", "ROW,COL,HEIGHTxWIDTH", Form::Window, Question, &[Tromino]);
        /// Read a grid of piece numbers or letters, and check it as a cover by these pieces.
        problem: Option<GridProblem> = ("problem", "Tiled with", "PROBLEM",
            Form::Choice(|_| choices_of::<GridProblem>()), Question, &[Verify]);
        /// The shapes: a piece file (TOML, CSV or a drawing); or dominoes, trominoes, tetrominoes,
        /// pentominoes, hexominoes, one-sided-tetrominoes or one-sided-pentominoes; or some of a set:
        /// tetrominoes:T,L without limit, and tetrominoes:T,T,L or tetrominoes:2T,L for just three.
        pieces: Option<Source> = ("pieces", "Pieces", "NAME|FILE", Form::File, Question, RULES);
        /// What to look for. The default is any cover, or with distinct their count.
        goal: Option<Goal> =
            ("goal", "Goal", "GOAL", Form::Choice(|_| choices_of::<Goal>()), Question, &[Shapes]);
        /// Count or list covers as one if turning or mirroring the board makes them alike.
        distinct: bool = ("distinct", "Distinct covers", "", Form::Switch, Question, &[Shapes]);
        /// Give only the count's remainder. A rectangle may then have any length.
        modulo: Option<u64> = ("modulo", "Modulo", "M",
            Form::Number { least: Modulus::MIN, most: Modulus::MAX }, Question, &[Count]);
        /// The same seed gives the same random cover. A sample takes a new one by default, and is
        /// uniform; covers by shapes are not equally likely.
        seed: Option<u64> = ("seed", "Seed", "N", ANY_NUMBER, Question, &[Sample, Shapes]);

        /// No rectangle is higher or wider than this.
        max_size: Option<Size> =
            ("max-size", "Largest rectangle", "HEIGHTxWIDTH", Form::Size, Rules, &[Rectangles]);
        /// Keep each piece on one tile value or colour.
        by_value: bool =
            ("by-value", "Keep each piece on one value", "", Form::Switch, Rules, RULES_AND_RECTANGLES);
        /// No four pieces meet at a point.
        no_crosses: bool = ("no-crosses", "No crosses", "", Form::Switch, Rules, RULES_AND_RECTANGLES);
        /// No straight joint between pieces is longer than this.
        max_joint: Option<u64> = ("max-joint", "Longest joint", "LENGTH", ANY_NUMBER, Rules, RULES);
        /// Let cells stay bare, and use every piece that has a stock in full.
        gaps: bool = ("gaps", "Cells may stay bare", "", Form::Switch, Rules, RULES);
        /// A grid of the board whose letters or numbers are pieces that are already down.
        placed: Option<Source> = ("placed", "Already down", "FILE", Form::Grid, Rules, RULES);
        /// Let pieces overhang the edge and be cut, to no less than a third of a side.
        cut: bool = ("cut", "Cut pieces at the edge", "", Form::Switch, Rules, RULES);
        /// Let them be cut to any size.
        slivers: bool = ("slivers", "Let the cuts leave slivers", "", Form::Switch, Rules, RULES);

        /// Leave out this cell.
        holes: Vec<Cell> = ("hole", "Gaps", "ROW,COL", Form::Cell, Board, BOARDS);
        /// Exchange cells and gaps, before any hole.
        invert: bool = ("invert", "Invert", "", Form::Switch, Board, BOARDS);
        /// How long a cell is, in the unit of the pieces' sizes. The default is 1, or for sizes such
        /// as 900x600 their common divisor.
        cell_size: Option<u32> = ("cell-size", "Cell size", "LENGTH",
            Form::Number { least: 1, most: u32::MAX as u64 }, Board, RULES);
        /// What the sizes are measured in, so that waste is given in square metres or feet.
        length_unit: Option<String> =
            ("length-unit", "Unit of length", "UNIT", Form::Choice(units), Board, &[Shapes]);

        /// Give each pixel of an image the nearest colour that the pieces offer.
        nearest_colour: bool =
            ("nearest-colour" | "nearest-color", "Nearest colours", "", Form::Switch, File, RULES);
    }
    reading {
        /// The characters that are cells; in other formats, values such as 1-3,9 or walls or white.
        cells = ("cells", "Cells", "CHARS", Form::Values, File, BOARDS);
        /// The characters or values that are gaps; everything else is a cell.
        empty = ("empty", "Empty", "CHARS", Form::Values, File, BOARDS);
        /// Only the Tiled tiles that have this property or class are cells.
        properties = ("property", "Tile property", "NAME[=VALUE]", Form::Text, File, BOARDS);
        /// The layer of a Tiled map or LDtk level. Several give their union.
        layers = ("layer", "Layers", "NAME", Form::Text, File, BOARDS);
        /// The level of an LDtk project; for rectangles also all.
        level = ("level", "Level", "NAME", Form::Text, File, BOARDS);
        /// The lines above the grid in a table. The default is any titles and heading.
        skip_rows = ("skip-rows", "Lines to skip", "N", COUNT_IN_FILE, File, BOARDS);
        /// The columns to the left of the grid in a table. The default is any index.
        skip_cols = ("skip-cols", "Fields to skip", "N", COUNT_IN_FILE, File, BOARDS);
        /// Pixels darker than this, from 0 to 256, are cells. The default is 128.
        threshold = ("threshold", "Threshold", "N", Form::Number { least: 0, most: 256 }, File, BOARDS);
        /// Scale an image to this many cells.
        resize = ("resize", "Resize to", "ROWSxCOLS", Form::Size, File, BOARDS);
        /// One of text, csv, tsv, map, tmx, tmj, ldtk, npy, png, jpeg, pbm and pgm. The default goes
        /// by the file's signature, and then by its extension.
        format = ("input-format", "File format", "FORMAT", Form::Text, File, BOARDS);
    }
}

impl Setting {
    /// The values that other options must have for this one to be of any use to `command`, each after
    /// that option's name. A form shows it only then.
    pub fn needs(&self, command: Command) -> Vec<(&'static str, &'static str)> {
        let mut needs = match (self.name, command) {
            ("seed", Shapes) => vec![("goal", Goal::Any.name())],
            ("slivers", _) => vec![("cut", "true")],
            _ => Vec::new(),
        };
        if command == Verify && self.is_of_shapes() {
            needs.push(("problem", GridProblem::Shapes.name()));
        }
        needs
    }

    /// Whether an answer is held to it only if that is a layout by shapes.
    pub(super) fn is_of_shapes(&self) -> bool {
        let takes = |command| self.commands.contains(&command);
        takes(Shapes) && takes(Verify) && !takes(Domino)
    }
}

pub(super) fn units(_: Command) -> Vec<(&'static str, &'static str)> {
    let units = LengthUnit::ALL.iter().map(|unit| (unit.symbol(), unit.name()));
    [("auto", "Any that the pieces' sizes have")].into_iter().chain(units).collect()
}

fn methods(command: Command) -> Vec<(&'static str, &'static str)> {
    match command {
        Tromino => choices_of::<TrominoMethod>(),
        Domino => choices_of::<DominoMethod>(),
        Count => choices_of::<CountMethod>(),
        Squares => choices_of::<SquaresMethod>(),
        Rectangles => choices_of::<RectanglesMethod>(),
        Sample | Probabilities | Shapes | Verify => Vec::new(),
    }
}
