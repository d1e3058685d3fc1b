use crate::{model::Model, puzzle::Setup};
use rustc_hash::FxHashMap;
use tilewright_core::{Cell, Rect, Symmetry};

/// The puzzle's symmetries, other than the identity.
pub(super) fn of(setup: &Setup<'_>) -> Vec<Symmetry> {
    let frame = setup.board.bounds();
    let holds = |&turn: &Symmetry| {
        let keeps = |cell| {
            turn.apply(cell, frame)
                .is_some_and(|to| setup.board.contains(to) && setup.value(to) == setup.value(cell))
        };
        setup.board.cells().all(keeps)
            && setup
                .forms
                .iter()
                .all(|(kind, shape)| setup.forms.contains(&(*kind, shape.turned(turn))))
    };
    Symmetry::all()[1..].iter().copied().filter(holds).collect()
}

/// The problem whose covers are those of `model` that `turn` leaves unchanged. Each of its
/// placements is a piece together with all its images, where those do not overlap.
pub(super) fn orbits(model: &Model, turn: Symmetry) -> Model {
    let frame = Rect::around(model.cells.iter().copied());
    let index: FxHashMap<Cell, u32> = model.cells.iter().copied().zip(0..).collect();
    let image = |members: &Vec<u32>| {
        let turned = members.iter().filter_map(|&i| turn.apply(model.cells[i as usize], frame));
        let mut image: Vec<u32> = turned.map(|cell| index[&cell]).collect();
        image.sort_unstable();
        Some(image)
    };
    let mut orbits = model.emptied();
    for placement in &model.placements {
        let own = model.members(placement).to_vec();
        let images = std::iter::successors(image(&own), image).take_while(|image| *image != own);
        let mut cells: Vec<u32> = images.flatten().chain(own.iter().copied()).collect();
        cells.sort_unstable();
        if cells[0] == own[0] && cells.is_sorted_by(|a, b| a < b) {
            orbits.push(placement.placed, placement.kind, (cells.len() / own.len()) as u32, cells);
        }
    }
    orbits
}
