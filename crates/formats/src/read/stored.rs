//! Answers in JSON, read back as claims to be checked.

use super::{Error, catalogue::Entry, decode::decode, tmj::parse_json};
use crate::write::JSON_VERSION;
use crate::{Goal, Labels, Problem, Status};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tilewright_core::{Board, Catalogue, Cell, Cost, Piece, Rect, Size, Values};

/// What an answer file claims. Nothing in it has been checked beyond its form.
/// The fields are those of [`crate::Answer`].
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(missing_docs, reason = "documented on `Answer`")]
pub struct Stored {
    pub problem: Problem,
    pub size: Size,
    pub board: Option<Board>,
    pub hole: Option<Cell>,
    pub window: Option<Rect>,
    pub status: Status,
    /// The claimed number of pieces.
    pub count: Option<u64>,
    pub optimal: bool,
    pub lower_bound: Option<Cost>,
    /// The claimed total cost.
    pub cost: Option<Cost>,
    /// The claimed parts list.
    pub parts: Option<Vec<Part>>,
    /// The cells of the full proof.
    pub proof: Option<Vec<Cell>>,
    /// The cells of the small reason.
    pub crowd: Option<Vec<Cell>>,
    pub tilings: Option<String>,
    pub distinct: bool,
    pub catalogue: Option<(Catalogue, Goal)>,
    pub labels: Option<Labels>,
    pub max_size: Option<Size>,
    pieces: Vec<Listed>,
}

/// One line of a stored parts list.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Part {
    /// The catalogue entry.
    pub name: String,
    /// The value that these copies lie on.
    pub value: Option<String>,
    /// The number of copies.
    pub count: u64,
    /// What they cost together.
    pub cost: Option<Cost>,
}

#[derive(Debug, Clone)]
struct Listed {
    bounds: Rect,
    details: Option<Box<Details>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Details {
    number: Option<u64>,
    offsets: Option<Vec<Cell>>,
    kind: Option<usize>,
    value: Option<String>,
}

impl Stored {
    /// The pieces. One that states no number is numbered by its place in the list, from 1.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        self.pieces.iter().zip(1..).map(|(Listed { bounds, details }, place)| {
            let Some(details) = details else { return Piece::rectangle(place, *bounds) };
            let number = details.number.unwrap_or(place);
            let piece =
                details.offsets.as_ref().map_or(Piece::rectangle(number, *bounds), |offsets| {
                    Piece::shaped(number, *bounds, offsets)
                });
            details.kind.map_or(piece, |kind| piece.of_kind(kind))
        })
    }

    /// The value that each of [`Self::pieces`] claims to lie on.
    pub fn values(&self) -> impl Iterator<Item = Option<&str>> {
        self.pieces.iter().map(|piece| piece.details.as_ref()?.value.as_deref())
    }
}

#[derive(Deserialize)]
struct File<'a> {
    problem: Problem,
    rows: u64,
    cols: u64,
    board: Option<Vec<String>>,
    hole: Option<(u32, u32)>,
    window: Option<Rect>,
    status: Status,
    count: Option<u64>,
    #[serde(default)]
    optimal: bool,
    #[serde(borrow)]
    lower_bound: Option<&'a RawValue>,
    cost: Option<&'a RawValue>,
    parts: Option<Vec<FilePart<'a>>>,
    proof: Option<Proof>,
    tilings: Option<String>,
    #[serde(default)]
    distinct: bool,
    goal: Option<Goal>,
    catalogue: Option<Vec<FileKind<'a>>>,
    values: Option<FileValues>,
    max_size: Option<Sides>,
    #[serde(default)]
    pieces: Vec<FilePiece>,
}

#[derive(Deserialize)]
struct FilePiece {
    row: u32,
    col: u32,
    height: u32,
    width: u32,
    number: Option<u64>,
    cells: Option<Box<[(u32, u32)]>>,
    name: Option<Box<str>>,
    value: Option<Box<Value>>,
}

#[derive(Deserialize)]
struct FilePart<'a> {
    name: String,
    value: Option<Value>,
    count: u64,
    #[serde(borrow)]
    cost: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct FileKind<'a> {
    name: String,
    shape: Vec<String>,
    #[serde(borrow)]
    cost: &'a RawValue,
    stock: Option<u64>,
    turn: String,
}

#[derive(Deserialize)]
struct FileValues {
    names: Vec<Value>,
    rows: Vec<Vec<u32>>,
}

#[derive(Deserialize)]
struct Sides {
    height: u64,
    width: u64,
}

#[derive(Deserialize)]
struct Proof {
    cells: Vec<(u32, u32)>,
    crowd: Option<Box<Proof>>,
}

fn spelled(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A cost as written, or as a program that passed it through a float writes it, such as `1e-05`.
fn cost(raw: Option<&RawValue>) -> Result<Option<Cost>, Error> {
    let parse = |text: &str| {
        text.parse().or_else(|error| text.parse::<f64>().map_err(|_| error)?.to_string().parse())
    };
    Ok(raw.map(|raw| parse(raw.get().trim_matches('"'))).transpose()?)
}

/// Reads an answer that [`crate::write`] wrote as JSON, in this or any earlier version.
pub fn stored(bytes: &[u8]) -> Result<Stored, Error> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let text = decode(bytes)?;
    if !text.trim_start().starts_with('{') {
        return Err(Error::invalid(
            "this is not an answer in JSON; for a grid of piece numbers, add --problem",
        ));
    }
    let Header { version } = parse_json(&text, "a Tilewright answer")?;
    if version != JSON_VERSION {
        return Err(Error::invalid(format!(
            "the answer has version {version}, but this program reads version {JSON_VERSION}; use a newer release"
        )));
    }
    let file: File<'_> = parse_json(&text, "a Tilewright answer")?;
    let size = Size::new(file.rows, file.cols);
    let board = file
        .board
        .map(|rows| {
            rows.join("\n")
                .parse::<Board>()
                .map_err(|error| Error::invalid(format!("in \"board\", {error}")))
        })
        .transpose()?;
    if let Some(board) = board.as_ref().filter(|board| board.size() != size) {
        return Err(Error::invalid(format!(
            "\"board\" is {}, but \"rows\" and \"cols\" say {size}",
            board.size()
        )));
    }
    let labels = file.values.map(|FileValues { names, rows }| {
        let (height, width) = size.sides()?;
        Ok::<_, Error>(Labels {
            values: Values::new(height, width, rows.concat())?,
            names: names.iter().map(spelled).collect(),
        })
    });
    let catalogue = file.catalogue.map(catalogue).transpose()?;
    let parts = file.parts.map(|parts| {
        let part = |part: FilePart<'_>| {
            Ok(Part {
                name: part.name,
                value: part.value.as_ref().map(spelled),
                count: part.count,
                cost: cost(part.cost)?,
            })
        };
        parts.into_iter().map(part).collect::<Result<_, Error>>()
    });
    let cells = |proof: &Proof| proof.cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    Ok(Stored {
        problem: file.problem,
        size,
        board,
        hole: file.hole.map(|(row, col)| Cell::new(row, col)),
        window: file.window,
        status: file.status,
        count: file.count,
        optimal: file.optimal,
        lower_bound: cost(file.lower_bound)?,
        cost: cost(file.cost)?,
        parts: parts.transpose()?,
        proof: file.proof.as_ref().map(cells),
        crowd: file.proof.as_ref().and_then(|proof| proof.crowd.as_deref().map(cells)),
        tilings: file.tilings,
        distinct: file.distinct,
        labels: labels.transpose()?,
        max_size: file.max_size.map(|sides| Size::new(sides.height, sides.width)),
        pieces: file.pieces.into_iter().map(|piece| listed(piece, catalogue.as_ref())).collect(),
        catalogue: catalogue.map(|catalogue| (catalogue, file.goal.unwrap_or(Goal::Any))),
    })
}

fn catalogue(kinds: Vec<FileKind<'_>>) -> Result<Catalogue, Error> {
    let kinds = kinds.into_iter().map(|FileKind { name, shape, cost: price, stock, turn }| {
        let mut kind = Entry { name, shape: Some(shape), turn, ..Entry::default() }
            .kind()
            .map_err(Error::invalid)?;
        (kind.cost, kind.stock) = (cost(Some(price))?.unwrap_or_default(), stock);
        Ok(kind)
    });
    Ok(Catalogue::new(kinds.collect::<Result<Vec<_>, Error>>()?)?)
}

/// A cell above or left of the bounds wraps to a huge offset, which the checker calls a wrong shape.
fn listed(piece: FilePiece, catalogue: Option<&Catalogue>) -> Listed {
    let offset = |&(row, col): &(u32, u32)| {
        Cell::new(row.wrapping_sub(piece.row), col.wrapping_sub(piece.col))
    };
    let details = Details {
        number: piece.number,
        offsets: piece.cells.as_ref().map(|cells| cells.iter().map(offset).collect()),
        kind: catalogue.zip(piece.name).and_then(|(catalogue, name)| {
            catalogue.kinds().iter().position(|kind| *kind.name == *name)
        }),
        value: piece.value.as_deref().map(spelled),
    };
    Listed {
        bounds: Rect::new(piece.row, piece.col, piece.height, piece.width),
        details: (details != Details::default()).then(|| Box::new(details)),
    }
}
