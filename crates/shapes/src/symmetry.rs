//! The turns and reflections that map a board to itself, and its set of pieces too.

use crate::model::Model;
use crate::model::form::Placed;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use tilewright_core::{Cell, Meter, Rect, Stop, Symmetry};

/// One of them. It maps layouts to layouts, if each rule [keeps](crate::rules::Rule::keeps) it.
#[derive(Debug)]
pub(crate) struct Mapping {
    turn: Symmetry,
    frame: Rect,
    /// What each kind becomes.
    pub(crate) kinds: Vec<usize>,
    /// What each form becomes, if the model has that form.
    forms: Vec<Option<u32>>,
}

impl Mapping {
    /// All but the identity.
    pub(crate) fn all(model: &Model<'_>, meter: &mut Meter) -> Result<Vec<Self>, Stop> {
        let (board, frame, mut mappings) =
            (model.puzzle.board, model.puzzle.board.bounds(), vec![]);
        let mut alike = None;
        for &turn in &Symmetry::all()[1..] {
            meter.spend(board.cell_count() as usize)?;
            let is_kept = |cell| {
                let is_alike = |to| board.contains(to) && model.value(to) == model.value(cell);
                turn.apply(cell, frame).is_some_and(is_alike)
            };
            if !board.cells().all(is_kept) {
                continue;
            }
            let alike = match &alike {
                Some(alike) => alike,
                None => alike.insert(kinds_by_look(model, Symmetry::all()[0], meter)?),
            };
            if let Some(kinds) = paired(&kinds_by_look(model, turn, meter)?, alike, model) {
                mappings.push(Self { turn, frame, forms: images(model, turn, &kinds), kinds });
            }
        }
        Ok(mappings)
    }

    /// Where `cell` goes.
    pub(crate) fn cell(&self, cell: Cell) -> Cell {
        self.turn.apply(cell, self.frame).unwrap_or(cell)
    }

    /// Where a piece goes, if the model has the form that it then has.
    pub(crate) fn placed(&self, placed: Placed, model: &Model<'_>) -> Option<Placed> {
        let (first, shape) = (placed.corner, &model.form(placed).shape);
        let last = Cell::new(first.row + shape.height() - 1, first.col + shape.width() - 1);
        let corner = Rect::around([first, last].map(|cell| self.cell(cell))).corner();
        Some(Placed { corner, form: self.forms[placed.form as usize]? })
    }

    /// Where `pieces` go, in order.
    pub(crate) fn layout(&self, pieces: &[Placed], model: &Model<'_>) -> Vec<Placed> {
        let mut images = Vec::from_iter(pieces.iter().filter_map(|&it| self.placed(it, model)));
        images.sort_unstable();
        images
    }
}

/// `start`, and what `next` makes of it time after time, until that is `start` again.
pub(crate) fn orbit<T: Copy + PartialEq>(
    start: T,
    next: impl Fn(T) -> T,
) -> impl Iterator<Item = T> {
    std::iter::successors(Some(start), move |&item| Some(next(item)).filter(|&item| item != start))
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
fn kinds_by_look(model: &Model<'_>, turn: Symmetry, meter: &mut Meter) -> Result<Alike, Stop> {
    let mut forms_of = BTreeMap::<usize, Vec<Vec<Cell>>>::new();
    for (_, form) in model.whole_forms().filter(|(_, form)| Some(form.kind) != model.bare) {
        meter.spend(32 * form.cells.len())?;
        forms_of.entry(form.kind).or_default().push(form.shape.turned(turn).cells().to_vec());
    }
    let mut alike = Alike::default();
    for (kind, mut forms) in forms_of {
        forms.sort_unstable();
        let (supply, home) = (&model.supplies[kind], model.homes.of(kind));
        // A stock that could fill the board is as good as none.
        let stock = supply.stock.filter(|&stock| stock < model.most_copies(kind));
        let look = Look { forms, stock, least: supply.least, share: supply.share, home };
        alike.entry(look).or_default().push(kind);
    }
    Ok(alike)
}

/// What each kind becomes, if the `turned` set is the same set. A mirror may swap the two one-sided
/// forms of a piece. Kinds that are alike keep their
/// order, so that doing two symmetries in turn swaps the kinds just as their product does.
fn paired(turned: &Alike, alike: &Alike, model: &Model<'_>) -> Option<Vec<usize>> {
    let mut becomes: Vec<usize> = (0..model.supplies.len()).collect();
    for (look, sources) in turned {
        let targets = alike.get(look).filter(|targets| targets.len() == sources.len())?;
        for (&source, &target) in sources.iter().zip(targets) {
            becomes[source] = target;
        }
    }
    Some(becomes)
}

fn images(model: &Model<'_>, turn: Symmetry, kinds: &[usize]) -> Vec<Option<u32>> {
    let keys = model.forms.iter().map(|form| (form.kind, form.area, &form.shape));
    let numbers: FxHashMap<_, u32> = keys.clone().zip(0..).collect();
    keys.map(|(kind, area, shape)| numbers.get(&(kinds[kind], area, &shape.turned(turn))).copied())
        .collect()
}
