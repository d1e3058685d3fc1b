//! Answers in JSON, read back as claims to be checked.

mod kinds;
mod pieces;
mod schema;

use super::{Error, decode::decode, json, npy};
use crate::write::JSON_VERSION;
use crate::{Goal, Labels, Orientation, Origin, Problem, Status};
use pieces::{Listed, Lister};
use schema::{File, FileOrigin, FilePart, FileStatus, FileValues, Header, Proof, Sides};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, value::RawValue};
use std::collections::BTreeMap;
use tilewright_core::{
    Board, Catalogue, Cell, Colouring, Cost, Cut, Piece, Rect, Rules, Scale, Size, Values,
};

const WHAT: &str = "a Tilewright answer";

/// What an answer file claims. Nothing in it has been checked beyond its form.
/// The fields are those of [`crate::Answer`], so places and sizes are in cells.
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
    /// Whether the file says `placed`, which `status` gives as covered.
    pub is_placed: bool,
    pub bare: Option<u64>,
    /// The claimed area of all offcuts.
    pub waste: Option<u64>,
    /// The rules, except for the pieces that are [`Self::placed`].
    pub rules: Rules,
    /// The first place of a piece, as the file gives it, that does not lie on the scale's grid.
    pub off_grid: Option<Rect>,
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
    /// This and the next four only describe the answer, so one of the wrong type reads as `None`.
    pub method: Option<String>,
    pub seed: Option<u64>,
    pub reason: Option<String>,
    pub origin: Option<Origin>,
    pub level: Option<String>,
    /// The name of each field in the file, known to the format or not, except those that are `null`
    /// and a `distinct` that is `false`. `pieces.name`, `pieces.value` and `pieces.cut` are among them
    /// if any piece has that field.
    pub fields: Vec<String>,
    pieces: Vec<Listed>,
    placed: Option<Vec<Listed>>,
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

impl Stored {
    /// The pieces. One that states no number is numbered by its place in the list, from 1.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        self.pieces.iter().zip(1..).map(|(listed, place)| listed.piece(place))
    }

    /// The value that each of [`Self::pieces`] claims to lie on.
    pub fn values(&self) -> impl Iterator<Item = Option<&str>> {
        self.pieces.iter().map(Listed::value)
    }

    /// Whether each of [`Self::pieces`] is marked as cut.
    pub fn cut_marks(&self) -> impl Iterator<Item = bool> {
        self.pieces.iter().map(Listed::is_cut)
    }

    /// The pieces that the question has down already.
    pub fn placed(&self) -> Option<impl Iterator<Item = Piece<'_>>> {
        Some(self.placed.as_ref()?.iter().zip(1..).map(|(listed, place)| listed.piece(place)))
    }
}

/// Whether `bytes` look like an answer in JSON, and not like a grid of piece numbers.
/// Fails if they are empty, or are neither text nor an array.
pub fn is_stored(bytes: &[u8]) -> Result<bool, Error> {
    if bytes.starts_with(npy::SIGNATURE) {
        return Ok(false);
    }
    // The first test spares a large file in plain UTF-8 from being decoded twice.
    Ok(bytes.starts_with(b"{") || decode(bytes)?.trim_start().starts_with('{'))
}

/// Reads an answer that [`crate::write`] wrote as JSON, in this or any earlier version.
pub fn stored(bytes: &[u8]) -> Result<Stored, Error> {
    let text = decode(bytes)?;
    let text = json::with_whole_numbers(&text);
    let file = parse(&text)?;
    let fields = field_names(&text, &file)?;
    let rules = rules(&file)?;
    let scale = rules.scale.unwrap_or(Scale::of_cells(Size::new(file.rows, file.cols)));
    let size = scale.grid();
    let catalogue = file.catalogue.map(|it| kinds::catalogue(it, scale.unit())).transpose()?;
    let labels = file.values.map(|values| labels(values, size)).transpose()?;
    let mut lister = Lister::new(catalogue.as_ref(), labels.as_ref(), rules.scale);
    let (pieces, placed) = (lister.list(file.pieces), file.placed.map(|it| lister.list(it)));
    let crowd = file.proof.as_ref().and_then(|proof| proof.crowd.as_ref());
    Ok(Stored {
        problem: file.problem,
        method: if_well_formed(file.method),
        seed: if_well_formed(file.seed),
        reason: if_well_formed(file.reason),
        origin: origin(file.origin, file.tile_size, file.orientation),
        level: if_well_formed(file.level),
        fields,
        size,
        board: file.board.map(|rows| board(&rows, size)).transpose()?,
        hole: file.hole.map(|(row, col)| Cell::new(row, col)),
        window: file.window,
        status: match file.status {
            FileStatus::Covered | FileStatus::Placed => Status::Covered,
            FileStatus::Impossible => Status::Impossible,
            FileStatus::Undecided => Status::Undecided,
        },
        is_placed: file.status == FileStatus::Placed,
        bare: file.bare,
        waste: file.waste,
        off_grid: lister.off_grid,
        rules,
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
        labels,
        max_size: file.max_size.map(|sides| Size::new(sides.height, sides.width)),
        pieces,
        placed,
        catalogue: catalogue.map(|catalogue| (catalogue, file.goal.unwrap_or(Goal::Any))),
    })
}

/// Fails unless `text` is an object in a version of the format that can be read.
fn parse(text: &str) -> Result<File<'_>, Error> {
    if !text.trim_start().starts_with('{') {
        return Err(Error::invalid("this is not an answer in JSON"));
    }
    let file = json::parse::<File<'_>>(text, WHAT);
    // A later version need not have today's form, and should be named as the cause.
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => json::parse::<Header>(text, WHAT)?.version,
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
    let mut fields: BTreeMap<String, Option<IgnoredAny>> = json::parse(text, WHAT)?;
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
    if file.pieces.iter().any(|piece| piece.cut.is_some()) {
        names.push("pieces.cut".into());
    }
    Ok(names)
}

fn rules(file: &File<'_>) -> Result<Rules, Error> {
    let is_set = |flag: Option<bool>| flag == Some(true);
    let mut rules = Rules::new();
    rules.gaps = is_set(file.gaps);
    rules.no_crosses = is_set(file.no_crosses);
    rules.max_joint = file.max_joint;
    if is_set(file.cut) {
        rules.cut = if is_set(file.slivers) { Cut::Freely } else { Cut::NoSlivers };
    }
    if file.unit.is_some() || file.offset.is_some() {
        let (size, (row, col)) = (Size::new(file.rows, file.cols), file.offset.unwrap_or_default());
        let scale = Scale::new(file.unit.unwrap_or(1), size, Cell::new(row, col));
        let fault = |error| Error::invalid(format!("in \"unit\" and \"offset\", {error}"));
        rules.scale = Some(scale.map_err(fault)?);
    }
    Ok(rules)
}

/// `None` if the field is missing or is not a `T`.
fn if_well_formed<T: DeserializeOwned>(field: Option<Value>) -> Option<T> {
    serde_json::from_value(field?).ok()
}

fn origin(
    origin: Option<Value>,
    tile_size: Option<Value>,
    orientation: Option<Orientation>,
) -> Option<Origin> {
    let FileOrigin { row, col, x, y, level_x, level_y } = if_well_formed(origin)?;
    let Sides { height, width } = if_well_formed(tile_size)?;
    let plain = Origin::new((row, col), (x, y), Size::new(height, width));
    Some(Origin {
        level: (level_x, level_y),
        orientation: orientation.unwrap_or_default(),
        ..plain
    })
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
