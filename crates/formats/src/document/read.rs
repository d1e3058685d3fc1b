//! From a document to the claims that it makes.

use super::fields::{Ending, Lenient, Pair, Place, Proof, ValueGrid};
use super::packed::{Form, Packed};
use super::subject::{LAYOUTS_OF_SHAPES, RECTANGLES_OR_SHAPES, Subject};
use super::{Document, Stored, kinds::KindEntry, pieces::Resolver};
use crate::{Goal, Labels, Origin, read::Error};
use tilewright_core::{Board, Cell, Colouring, Cut, Rules, Scale, Size, Values};

/// The document as it is read.
pub(super) type File = Document<Vec<String>, Vec<Vec<u32>>, Vec<Pair>, Packed>;

pub(super) fn claims(mut file: File) -> Result<Stored, Error> {
    file.distinct = file.distinct.filter(|&is_set| is_set);
    let goal = file.goal.unwrap_or(Goal::Any);
    let (known, subject) = (known_fields(&file), Subject::of(file.problem, goal));
    let foreign = known.iter().filter(|(_, subjects)| !subjects.contains(&subject));
    let foreign = foreign.map(|&(name, _)| name).min();
    let unknown = file.unknown.iter().filter(|(_, value)| value.is_some());
    let unknown_fields = Vec::from_iter(unknown.map(|(name, _)| name.clone()));

    let (rules, origin) = (rules(&file)?, origin(&mut file));
    let scale = rules.scale.unwrap_or(Scale::of_cells(Size::new(file.rows, file.cols)));
    let size = scale.grid();
    let catalogue = file.catalogue.map(|it| KindEntry::catalogue(&it, scale.unit())).transpose()?;
    let labels = file.values.map(|values| labels(values, size)).transpose()?;
    let mut resolver = Resolver::new(catalogue.as_ref(), labels.as_ref(), rules.scale);
    let pieces = resolver.resolve(file.pieces.unwrap_or_default())?;
    let placed = file.placed.map(|placed| resolver.resolve(placed)).transpose()?;
    let crowd = file.proof.as_ref().and_then(|proof| proof.crowd.as_ref());
    Ok(Stored {
        problem: file.problem,
        method: file.method.and_then(Lenient::well_formed),
        seed: file.seed.and_then(Lenient::well_formed),
        reason: file.reason.and_then(Lenient::well_formed),
        length_unit: file.length_unit.and_then(Lenient::well_formed),
        level: file.level.and_then(Lenient::well_formed),
        origin,
        fields: known.iter().map(|&(name, _)| name.into()).chain(unknown_fields.clone()).collect(),
        foreign_field: foreign.map(|name| (name, subject.in_words())),
        unknown_fields,
        size,
        board: file.board.map(|rows| board(&rows, size)).transpose()?,
        hole: file.hole.map(Cell::from),
        window: file.window,
        status: file.status.status(),
        is_placed: file.status == Ending::Placed,
        bare: file.bare,
        waste: file.waste,
        off_grid: resolver.off_grid,
        rules,
        count: file.count,
        optimal: file.optimal == Some(true),
        lower_bound: file.lower_bound.map(|bound| bound.0),
        cost: file.cost.map(|cost| cost.0),
        parts: file.parts.map(|parts| parts.into_iter().map(Into::into).collect()),
        proof: file.proof.as_ref().and_then(|proof| proof.cells.as_deref()).map(cells),
        crowd: crowd.map(|crowd| cells(&crowd.cells)),
        neighbours: crowd.and_then(|crowd| crowd.neighbours.as_deref()).map(cells),
        colouring: file.proof.map(colouring).transpose()?.flatten(),
        tilings: file.tilings,
        modulo: file.modulo,
        distinct: file.distinct.is_some(),
        labels,
        max_size: file.max_size.map(Size::from),
        pieces,
        placed,
        catalogue: catalogue.map(|catalogue| (catalogue, goal)),
    })
}

/// The fields of the file and of its pieces, each with the answers that may have it.
fn known_fields(file: &File) -> Vec<(&'static str, &'static [Subject])> {
    let has = |test: fn(&Form) -> bool| file.pieces.as_ref().is_some_and(|it| it.has_form(test));
    let mut fields = file.present();
    fields.extend(has(|it| it.name.is_some()).then_some(("pieces.name", LAYOUTS_OF_SHAPES)));
    fields.extend(has(|it| it.value.is_some()).then_some(("pieces.value", RECTANGLES_OR_SHAPES)));
    fields.extend(has(|it| it.cut.is_some()).then_some(("pieces.cut", LAYOUTS_OF_SHAPES)));
    fields
}

fn rules(file: &File) -> Result<Rules, Error> {
    let is_set = |flag: Option<bool>| flag == Some(true);
    let mut rules = Rules::new();
    rules.gaps = is_set(file.gaps);
    rules.no_crosses = is_set(file.no_crosses);
    rules.max_joint = file.max_joint;
    if is_set(file.cut) {
        rules.cut = if is_set(file.slivers) { Cut::Freely } else { Cut::NoSlivers };
    }
    if file.unit.is_some() || file.offset.is_some() {
        let (size, offset) = (Size::new(file.rows, file.cols), file.offset.map(Cell::from));
        let scale = Scale::new(file.unit.unwrap_or(1), size, offset.unwrap_or_default());
        let fault = |error| Error::invalid(format!("in \"unit\" and \"offset\", {error}"));
        rules.scale = Some(scale.map_err(fault)?);
    }
    Ok(rules)
}

fn origin(file: &mut File) -> Option<Origin> {
    let Place { row, col, x, y, level_x, level_y } = file.origin.take()?.well_formed()?;
    let plain = Origin::new((row, col), (x, y), file.tile_size.take()?.well_formed()?.into());
    Some(Origin {
        level: (level_x.unwrap_or(0.0), level_y.unwrap_or(0.0)),
        orientation: file.orientation.unwrap_or_default(),
        ..plain
    })
}

fn cells(pairs: &[Pair]) -> Vec<Cell> {
    pairs.iter().copied().map(Cell::from).collect()
}

/// `None` for a proof about dominoes.
fn colouring(proof: Proof<Vec<Pair>>) -> Result<Option<Colouring>, Error> {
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

fn labels(
    ValueGrid { names, rows }: ValueGrid<Vec<Vec<u32>>>,
    size: Size,
) -> Result<Labels, Error> {
    let (height, width) = size.sides()?;
    let values = Values::new(height, width, rows.concat())?;
    if let Some(row) = rows.iter().position(|row| row.len() != width as usize) {
        let found = rows[row].len();
        return Err(Error::invalid(format!(
            "row {row} of \"values\" has {found} entries, not {width}"
        )));
    }
    Ok(Labels::new(values, names.into_iter().map(|name| name.0))?)
}
