//! Answers in JSON, read back as claims to be checked.

mod schema;

use super::{Error, catalogue::Entry, decode::decode, tmj::parse_json};
use crate::write::JSON_VERSION;
use crate::{Goal, Labels, Origin, Problem, Status};
use rustc_hash::FxHashMap;
use schema::{File, FileKind, FileOrigin, FilePart, FilePiece, FileValues, Header, Proof, Sides};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, value::RawValue};
use std::collections::BTreeMap;
use tilewright_core::{Board, Catalogue, Cell, Colouring, Cost, Piece, Rect, Size, Values};

const WHAT: &str = "a Tilewright answer";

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
    /// The neighbours that the small reason lists.
    pub neighbours: Option<Vec<Cell>>,
    pub colouring: Option<Colouring>,
    pub tilings: Option<String>,
    pub distinct: bool,
    pub catalogue: Option<(Catalogue, Goal)>,
    pub labels: Option<Labels>,
    pub max_size: Option<Size>,
    /// This and the next three only describe the answer, so one of the wrong type reads as `None`.
    pub method: Option<String>,
    pub seed: Option<u64>,
    pub reason: Option<String>,
    pub origin: Option<Origin>,
    /// The name of each field in the file, known to the format or not, except those that are `null`
    /// and a `distinct` that is `false`. `pieces.name` and `pieces.value` are among them if any piece
    /// has that field.
    pub fields: Vec<String>,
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

/// Whether `bytes` look like an answer in JSON, and not like a grid of piece numbers.
/// Fails if they are empty or are not text.
pub fn is_stored(bytes: &[u8]) -> Result<bool, Error> {
    // The first test spares a large file in plain UTF-8 from being decoded twice.
    Ok(bytes.starts_with(b"{") || decode(bytes)?.trim_start().starts_with('{'))
}

/// Reads an answer that [`crate::write`] wrote as JSON, in this or any earlier version.
pub fn stored(bytes: &[u8]) -> Result<Stored, Error> {
    let text = decode(bytes)?;
    let file = parse(&text)?;
    let fields = field_names(&text, &file)?;
    let size = Size::new(file.rows, file.cols);
    let catalogue = file.catalogue.map(catalogue).transpose()?;
    let crowd = file.proof.as_ref().and_then(|proof| proof.crowd.as_ref());
    Ok(Stored {
        problem: file.problem,
        method: if_well_formed(file.method),
        seed: if_well_formed(file.seed),
        reason: if_well_formed(file.reason),
        origin: origin(file.origin, file.tile_size),
        fields,
        size,
        board: file.board.map(|rows| board(&rows, size)).transpose()?,
        hole: file.hole.map(|(row, col)| Cell::new(row, col)),
        window: file.window,
        status: file.status,
        count: file.count,
        optimal: file.optimal,
        lower_bound: file.lower_bound.map(cost).transpose()?,
        cost: file.cost.map(cost).transpose()?,
        parts: file.parts.map(|parts| parts.into_iter().map(part).collect()).transpose()?,
        proof: file.proof.as_ref().and_then(|proof| proof.cells.as_deref()).map(cells),
        crowd: crowd.map(|crowd| cells(&crowd.cells)),
        neighbours: crowd.and_then(|crowd| crowd.neighbours.as_deref()).map(cells),
        colouring: file.proof.map(colouring).transpose()?.flatten(),
        tilings: file.tilings,
        distinct: file.distinct,
        labels: file.values.map(|values| labels(values, size)).transpose()?,
        max_size: file.max_size.map(|sides| Size::new(sides.height, sides.width)),
        pieces: listed(file.pieces, catalogue.as_ref()),
        catalogue: catalogue.map(|catalogue| (catalogue, file.goal.unwrap_or(Goal::Any))),
    })
}

/// Fails unless `text` is an object in a version of the format that can be read.
fn parse(text: &str) -> Result<File<'_>, Error> {
    if !text.trim_start().starts_with('{') {
        return Err(Error::invalid("this is not an answer in JSON"));
    }
    let file = parse_json::<File<'_>>(text, WHAT);
    // A later version need not have today's form, and should be named as the cause.
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => parse_json::<Header>(text, WHAT)?.version,
    };
    if version != JSON_VERSION {
        return Err(Error::invalid(format!(
            "the answer has version {version}, but this program reads version {JSON_VERSION}; use a newer release"
        )));
    }
    file
}

/// See [`Stored::fields`].
fn field_names(text: &str, file: &File<'_>) -> Result<Vec<String>, Error> {
    let mut fields: BTreeMap<String, Option<IgnoredAny>> = parse_json(text, WHAT)?;
    if !file.distinct {
        fields.remove("distinct");
    }
    fields.retain(|_, value| value.is_some());
    let mut names: Vec<String> = fields.into_keys().collect();
    if file.pieces.iter().any(|piece| piece.name.is_some()) {
        names.push("pieces.name".into());
    }
    if file.pieces.iter().any(|piece| piece.value.is_some()) {
        names.push("pieces.value".into());
    }
    Ok(names)
}

/// `None` if the field is missing or is not a `T`.
fn if_well_formed<T: DeserializeOwned>(field: Option<Value>) -> Option<T> {
    serde_json::from_value(field?).ok()
}

fn origin(origin: Option<Value>, tile_size: Option<Value>) -> Option<Origin> {
    let FileOrigin { row, col, x, y } = if_well_formed(origin)?;
    let Sides { height, width } = if_well_formed(tile_size)?;
    Some(Origin::new((row, col), (x, y), Size::new(height, width)))
}

fn cells(pairs: &[(u32, u32)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

/// `None` for a proof about dominoes.
fn colouring(proof: Proof) -> Result<Option<Colouring>, Error> {
    match proof {
        Proof { cells: Some(_), weights: None, modulus: None, kinds: None, .. } => Ok(None),
        Proof {
            cells: None,
            crowd: None,
            weights: Some(weights),
            modulus: Some(modulus),
            kinds: Some(kinds),
        } => Colouring::new(weights, modulus, kinds)
            .map(Some)
            .map_err(|error| Error::invalid(format!("in a row of \"weights\", {error}"))),
        _ => Err(Error::invalid(
            "\"proof\" must have either \"cells\", or else \"weights\", \"modulus\" and \"kinds\"",
        )),
    }
}

fn spelled(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A cost as written, or as a program that passed it through a float writes it, such as `1e-05`.
fn cost(raw: &RawValue) -> Result<Cost, Error> {
    let text = raw.get().trim_matches('"');
    Ok(text.parse().or_else(|error| text.parse::<f64>().map_err(|_| error)?.to_string().parse())?)
}

fn board(rows: &[String], size: Size) -> Result<Board, Error> {
    let board: Board = rows
        .join("\n")
        .parse()
        .map_err(|error| Error::invalid(format!("in \"board\", {error}")))?;
    if board.size() != size {
        let found = board.size();
        return Err(Error::invalid(format!(
            "\"board\" is {found}, but \"rows\" and \"cols\" say {size}"
        )));
    }
    Ok(board)
}

fn labels(FileValues { names, rows }: FileValues, size: Size) -> Result<Labels, Error> {
    let (height, width) = size.sides()?;
    let values = Values::new(height, width, rows.concat())?;
    if let Some(row) = rows.iter().position(|row| row.len() != width as usize) {
        let found = rows[row].len();
        return Err(Error::invalid(format!(
            "row {row} of \"values\" has {found} entries, not {width}"
        )));
    }
    Ok(Labels::new(values, names.iter().map(spelled))?)
}

fn part(part: FilePart<'_>) -> Result<Part, Error> {
    let (value, cost) = (part.value.as_ref().map(spelled), part.cost.map(cost).transpose()?);
    Ok(Part { name: part.name, value, count: part.count, cost })
}

fn catalogue(kinds: Vec<FileKind<'_>>) -> Result<Catalogue, Error> {
    let kinds = kinds.into_iter().map(|FileKind { name, shape, cost: price, stock, turn }| {
        let entry = Entry { name, shape: Some(shape), turn, ..Entry::default() };
        let mut kind = entry.kind().map_err(Error::invalid)?;
        (kind.cost, kind.stock) = (cost(price)?, stock);
        Ok(kind)
    });
    Ok(Catalogue::new(kinds.collect::<Result<Vec<_>, Error>>()?)?)
}

fn listed(pieces: Vec<FilePiece>, catalogue: Option<&Catalogue>) -> Vec<Listed> {
    let kinds = catalogue.map(Catalogue::kinds).unwrap_or_default();
    let index_of: FxHashMap<&str, usize> = kinds.iter().map(|kind| &*kind.name).zip(0..).collect();
    let list = |piece: FilePiece| {
        // A cell above or left of the bounds wraps to a huge offset: a wrong shape, to the checker.
        let offset = |&(row, col): &(u32, u32)| {
            Cell::new(row.wrapping_sub(piece.row), col.wrapping_sub(piece.col))
        };
        let details = Details {
            number: piece.number,
            offsets: piece.cells.as_ref().map(|cells| cells.iter().map(offset).collect()),
            kind: piece.name.and_then(|name| index_of.get(&*name).copied()),
            value: piece.value.as_deref().map(spelled),
        };
        Listed {
            bounds: Rect::new(piece.row, piece.col, piece.height, piece.width),
            details: (details != Details::default()).then(|| Box::new(details)),
        }
    };
    pieces.into_iter().map(list).collect()
}
