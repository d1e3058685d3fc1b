//! The symmetries of a puzzle, and the covers that each leaves unchanged.

use crate::model::{Model, index_of};
use crate::setup::Setup;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use tilewright_core::{Cell, Error, Kind, Meter, Rect, Stop, Symmetry, ensure_memory};

/// A turn or reflection that maps some cells to themselves, and the set of pieces to itself. It maps
/// covers to covers.
#[derive(Debug)]
pub(crate) struct Mapping {
    turn: Symmetry,
    frame: Rect,
    /// What each kind becomes. A mirror swaps the two one-sided forms of a piece.
    pub(crate) kinds: Vec<usize>,
}

impl Mapping {
    /// All the symmetries of the puzzle on `cells` with `stock`, other than the identity.
    pub(crate) fn all(
        setup: &Setup<'_>,
        cells: &[Cell],
        stock: &[Option<u64>],
        meter: &mut Meter,
    ) -> Result<Vec<Self>, Error> {
        let (frame, index) = (Rect::around(cells.iter().copied()), index_of(cells, meter)?);
        let alike = kinds_by_forms(setup, stock, Symmetry::all()[0], meter)?;
        let mut mappings = Vec::new();
        for &turn in &Symmetry::all()[1..] {
            meter.spend(cells.len())?;
            let is_kept = |&cell: &Cell| {
                let is_alike = |to| index.contains_key(&to) && setup.value(to) == setup.value(cell);
                turn.apply(cell, frame).is_some_and(is_alike)
            };
            if cells.iter().all(is_kept) {
                let turned = kinds_by_forms(setup, stock, turn, meter)?;
                let kinds = paired(&turned, &alike, stock.len());
                mappings.extend(kinds.map(|kinds| Self { turn, frame, kinds }));
            }
        }
        Ok(mappings)
    }

    /// Where `cell` goes.
    pub(crate) fn cell(&self, cell: Cell) -> Cell {
        self.turn.apply(cell, self.frame).unwrap_or(cell)
    }

    /// For each of the cells of `model`, which it must map to themselves, the index of its image.
    pub(crate) fn on_cells(&self, model: &Model, meter: &mut Meter) -> Result<Vec<u32>, Error> {
        let index = index_of(&model.cells, meter)?;
        ensure_memory(4 * model.cells.len() as u64)?;
        Ok(model.cells.iter().map(|&cell| index[&self.cell(cell)]).collect())
    }

    /// The problem whose covers are those of `model` that this mapping leaves unchanged.
    ///
    /// Such a cover has, with each piece, its whole *orbit*: all that the mapping makes of it when
    /// it is applied again and again. So orbits that do not overlap themselves are the placements.
    /// They cover whole orbits of cells, and use the kinds of an orbit equally, so the first cell
    /// and the first kind of each can stand for the rest. That folds the board to half its size.
    pub(crate) fn fold(&self, model: &Model, meter: &mut Meter) -> Result<Model, Error> {
        let image = self.on_cells(model, meter)?;
        ensure_memory(16 * image.len() as u64)?;
        let is_first =
            |&cell: &u32| orbit(cell, |&cell| image[cell as usize]).all(|other| other >= cell);
        let kept: Vec<u32> = (0..image.len() as u32).filter(is_first).collect();
        let first_kind = |kind| orbit(kind, |&kind| self.kinds[kind]).min().unwrap_or(kind);

        let mut folded =
            model.folded_onto(kept.iter().map(|&cell| model.cells[cell as usize]).collect());
        for (kind, stock) in folded.stock.iter_mut().enumerate() {
            *stock = if first_kind(kind) == kind { *stock } else { Some(0) };
        }
        let turned = |(cells, kind): &(Vec<u32>, usize)| {
            let mut cells: Vec<u32> = cells.iter().map(|&cell| image[cell as usize]).collect();
            cells.sort_unstable();
            (cells, self.kinds[*kind])
        };
        for placement in &model.placements {
            let own = model.members(placement);
            meter.spend(32 * own.len())?;
            if !is_first(&own[0]) {
                continue;
            }
            let pieces: Vec<_> = orbit((own.to_vec(), placement.kind as usize), turned).collect();
            let mut cells: Vec<u32> = pieces.iter().flat_map(|(cells, _)| cells).copied().collect();
            cells.sort_unstable();
            let kind = first_kind(placement.kind as usize);
            let copies = pieces.iter().filter(|piece| piece.1 == kind).count() as u32;
            // The piece that holds the orbit's first cell stands for it, so that it is listed once.
            let (stands_for_it, overlaps) = (cells[0] == own[0], !cells.is_sorted_by(|a, b| a < b));
            let is_in_stock = model.stock[kind].is_none_or(|stock| stock >= copies.into());
            if stands_for_it && !overlaps && is_in_stock {
                let members = cells.iter().filter_map(|cell| kept.binary_search(cell).ok());
                let members: Vec<u32> = members.map(|member| member as u32).collect();
                if !members.iter().map(|&member| &kept[member as usize]).eq(own) {
                    members.iter().for_each(|&member| folded.seams[member as usize] = true);
                }
                folded.push(placement.placed, kind as u32, copies, members.into_iter())?;
            }
        }
        Ok(folded)
    }
}

/// `start`, and what `next` makes of it time after time, until that is `start` again.
pub(crate) fn orbit<T: Clone + PartialEq>(
    start: T,
    next: impl Fn(&T) -> T,
) -> impl Iterator<Item = T> {
    let first = start.clone();
    std::iter::successors(Some(first), move |item| Some(next(item)).filter(|item| *item != start))
}

/// All that sets a kind apart, other than its name and its price.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    /// The cells of each, sorted.
    forms: Vec<Vec<Cell>>,
    stock: Option<u64>,
    least: u64,
    share: Option<u32>,
    home: Option<u32>,
}

type Alike = FxHashMap<Look, Vec<usize>>;

/// The kinds that are in stock, as they look after `turn`.
fn kinds_by_forms(
    setup: &Setup<'_>,
    stock: &[Option<u64>],
    turn: Symmetry,
    meter: &mut Meter,
) -> Result<Alike, Stop> {
    let mut forms_of = BTreeMap::<usize, Vec<Vec<Cell>>>::new();
    for form in setup.forms.iter().filter(|form| stock[form.kind] != Some(0)) {
        meter.spend(16 * form.shape.cells().len())?;
        forms_of.entry(form.kind).or_default().push(form.shape.turned(turn).cells().to_vec());
    }
    let mut alike = Alike::default();
    for (kind, mut forms) in forms_of {
        forms.sort_unstable();
        let Kind { least, share, .. } = setup.catalogue.kinds()[kind];
        let look = Look { forms, stock: stock[kind], least, share, home: setup.homes.of(kind) };
        alike.entry(look).or_default().push(kind);
    }
    Ok(alike)
}

/// What each kind becomes, if the `turned` set is the same set. Kinds that are alike keep their
/// order, so that doing two symmetries in turn swaps the kinds just as their product does.
fn paired(turned: &Alike, alike: &Alike, kinds: usize) -> Option<Vec<usize>> {
    let mut becomes: Vec<usize> = (0..kinds).collect();
    for (look, sources) in turned {
        let targets = alike.get(look).filter(|targets| targets.len() == sources.len())?;
        for (&source, &target) in sources.iter().zip(targets) {
            becomes[source] = target;
        }
    }
    Some(becomes)
}
