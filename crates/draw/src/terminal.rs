//! A cover in box characters. A position is two characters wide, with a border on each side.

use crate::picture::{Shading, shelf};
use crate::{Colour, Emphasis, Error, Family, Naming, Picture};
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use tilewright_core::{Cell, Piece};

/// A drawing holds all its positions in memory, and no screen shows more.
const MOST_POSITIONS: u64 = 1 << 22;

/// Indexed by which arms a junction has: up 1, down 2, left 4, right 8.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Two characters for each cell that is marked.
pub(crate) type Marks = HashMap<Cell, String>;

impl Picture<'_> {
    /// Draws it in box characters, with a line that says what the marks mean, and in ANSI colours if
    /// `coloured`. Returns what the pieces are labelled with. Fails past 2²² positions.
    pub fn write_text(&self, coloured: bool, out: &mut dyn Write) -> Result<Naming, Error> {
        let (what, advice) = ("the area of a drawing in text", "draw it as SVG or PNG");
        let area = u128::from(self.size.rows.max(1)) * u128::from(self.size.cols.max(1));
        tilewright_core::Error::at_most(what, area, MOST_POSITIONS, advice)?;
        self.ensure_drawable()?;
        let room = |piece: &Piece<'_>| (3 * shelf(piece).width as usize).saturating_sub(1);
        let naming = Naming::choose(std::slice::from_ref(self), room);
        let dots = self.dotted().into_iter().map(|cell| (cell, "**".into()));
        let rings = self.ringed().iter().map(|&cell| (cell, "()".into()));
        let drawing = Drawing::new(self, naming, dots.chain(rings).collect(), coloured);
        drawing.write(out)?;
        drawing.legend().map_or(Ok(()), |legend| writeln!(out, "{legend}"))?;
        Ok(naming)
    }

    /// Draws it with these `marks` in place of its own, and with no legend.
    pub(crate) fn write_marked(
        &self,
        marks: Marks,
        coloured: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        Drawing::new(self, Naming::Nothing, marks, coloured).write(out)
    }
}

/// The characters of the pieces' labels, each under its row and its place in the line.
fn lettering(picture: &Picture<'_>, naming: Naming) -> HashMap<(i64, i64), char> {
    let mut letters = HashMap::default();
    for piece in picture.pieces() {
        let (text, shelf) = (naming.text(picture, &piece), shelf(&piece));
        let spare = 3 * i64::from(shelf.width) - text.chars().count() as i64;
        let places = (3 * i64::from(shelf.col) + 1 + spare / 2..).map(|at| (shelf.row.into(), at));
        if spare > 0 {
            letters.extend(places.zip(text.chars()));
        }
    }
    letters
}

/// What lies on a position. A border runs between any two that differ.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Outside,
    Gap,
    Bare,
    Piece(u64),
}

/// Rows and columns count from the top left of the part that is shown, and may lie outside it.
struct Drawing<'a> {
    picture: &'a Picture<'a>,
    coloured: bool,
    rows: i64,
    cols: i64,
    numbers: Vec<u64>,
    pieces: HashMap<u64, Piece<'a>>,
    letters: HashMap<(i64, i64), char>,
    marks: Marks,
    shading: Option<Shading<'a>>,
    /// Whether the shading's weights, if it has any, fit on a position.
    weights_fit: bool,
}

impl<'a> Drawing<'a> {
    fn new(picture: &'a Picture<'a>, naming: Naming, marks: Marks, coloured: bool) -> Self {
        let (size, mut numbers) = (picture.size, Vec::new());
        if let Some(layout) = picture.layout {
            let _ = layout.numbers(&mut |part| {
                numbers.extend_from_slice(part.numbers);
                ControlFlow::Continue(())
            });
        }
        numbers.resize(size.area() as usize, 0);
        let shading = Shading::of(picture);
        Self {
            picture,
            coloured,
            rows: size.rows as i64,
            cols: size.cols as i64,
            numbers,
            pieces: picture.pieces().map(|piece| (piece.number(), piece)).collect(),
            letters: lettering(picture, naming),
            marks,
            weights_fit: shading.as_ref().is_none_or(|shading| shading.longest_weight() <= 2),
            shading,
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for row in 0..self.rows {
            writeln!(out, "{}\n{}", self.border_above(row), self.inside(row))?;
        }
        writeln!(out, "{}", self.border_above(self.rows))
    }

    fn legend(&self) -> Option<&'static str> {
        Some(match self.shading {
            Some(Shading::Chessboard { .. }) => {
                "▒▒ black   ·· uncovered and white   :: uncovered and black"
            }
            Some(Shading::Weights(..)) if self.weights_fit => "each cell shows its weight",
            Some(Shading::Weights(..)) => "each cell shows the sign of its weight; JSON lists them",
            None if matches!(self.picture.emphasis, Some(Emphasis::Wrong(_))) => {
                "** a wrong piece   ·· uncovered"
            }
            None if !self.marks.is_empty() => {
                "** the cells that are short of neighbours   () their neighbours   ·· uncovered"
            }
            None if !self.picture.is_cover => "·· uncovered",
            None => return None,
        })
    }

    fn cell(&self, row: i64, col: i64) -> Cell {
        let origin = self.picture.origin;
        Cell::new(origin.row.saturating_add(row as u32), origin.col.saturating_add(col as u32))
    }

    fn spot(&self, row: i64, col: i64) -> Spot {
        if !(0..self.rows).contains(&row) || !(0..self.cols).contains(&col) {
            return Spot::Outside;
        }
        match self.numbers[(row * self.cols + col) as usize] {
            0 if self.picture.is_cell(self.cell(row, col)) => Spot::Bare,
            0 => Spot::Gap,
            number => Spot::Piece(number),
        }
    }

    fn border_above(&self, row: i64) -> String {
        let mut line = String::new();
        for col in 0..=self.cols {
            let (nw, ne) = (self.spot(row - 1, col - 1), self.spot(row - 1, col));
            let (sw, se) = (self.spot(row, col - 1), self.spot(row, col));
            let [up, down, left, right] = [nw != ne, sw != se, nw != sw, ne != se].map(usize::from);
            match up + 2 * down + 4 * left + 8 * right {
                0 => line += &self.filled(se, " "),
                arms => line.push(JUNCTIONS[arms]),
            }
            if col < self.cols {
                line += &if ne == se { self.filled(se, "  ") } else { "──".into() };
            }
        }
        line
    }

    fn inside(&self, row: i64) -> String {
        let mut line = String::new();
        for col in 0..=self.cols {
            let (left, here) = (self.spot(row, col - 1), self.spot(row, col));
            let between = self.letters_at(row, 3 * col..3 * col + 1);
            line += &if left == here { self.filled(here, &between) } else { "│".into() };
            if col < self.cols {
                let cell = self.cell(row, col);
                line += &match &self.shading {
                    Some(shading) if here != Spot::Gap => self.shaded(shading, cell, here),
                    _ => self.filled(here, &self.label(cell, here)),
                };
            }
        }
        line
    }

    fn letters_at(&self, row: i64, places: std::ops::Range<i64>) -> String {
        places.map(|at| self.letters.get(&(row, at)).unwrap_or(&' ')).collect()
    }

    /// The two characters on a position: a mark, a square's side at its corner, or part of a label.
    fn label(&self, cell: Cell, spot: Spot) -> String {
        match (self.marks.get(&cell), spot) {
            (Some(mark), _) => mark.clone(),
            (None, Spot::Bare) => "··".into(),
            (None, Spot::Piece(number)) if self.picture.family == Family::Squares => {
                let square = self.pieces.get(&number).map(Piece::bounds);
                let starts_here = square.filter(|square| square.corner() == cell);
                starts_here.map_or("  ".into(), |square| format!("{:2}", square.width))
            }
            (None, _) => {
                let border = 3 * i64::from(cell.col);
                self.letters_at(cell.row.into(), border + 1..border + 3)
            }
        }
    }

    /// The two characters on a cell that shows its colour or its weight.
    fn shaded(&self, shading: &Shading<'_>, cell: Cell, spot: Spot) -> String {
        let Some(weight) = shading.weight(cell) else {
            let [white, black] = if spot == Spot::Bare { ["··", "::"] } else { ["  ", "▒▒"] };
            return if cell.is_black() { black } else { white }.into();
        };
        let text = match weight {
            1.. if !self.weights_fit => " +".into(),
            ..=-1 if !self.weights_fit => " -".into(),
            _ => format!("{weight:2}"),
        };
        if self.coloured { on_background(shading.colour(cell), &text) } else { text }
    }

    /// `text` as it shows inside one piece or one run of gaps. Pieces on a shading have no colour.
    fn filled(&self, spot: Spot, text: &str) -> String {
        match spot {
            Spot::Gap => "░".repeat(text.chars().count()),
            Spot::Piece(number) if self.coloured && self.shading.is_none() => {
                let colour = self.pieces.get(&number).map(|piece| self.picture.colour_of(piece));
                colour.map_or(text.to_owned(), |colour| on_background(colour, text))
            }
            Spot::Piece(_) | Spot::Bare | Spot::Outside => text.to_owned(),
        }
    }
}

fn on_background(colour: Colour, text: &str) -> String {
    // The nearest of a terminal's 6 × 6 × 6 colours, which are numbered from 16.
    let [r, g, b] = colour.rgb().map(|part| (part.saturating_sub(35) / 40).min(5));
    let (white, black) = (97, 30);
    let ink = if colour.for_text() == Colour::PAPER { white } else { black };
    format!("\x1b[48;5;{};{ink}m{text}\x1b[0m", 16 + 36 * r + 6 * g + b)
}
