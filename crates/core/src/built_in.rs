//! The sets of pieces that have names.

use crate::{Cell, Kind, Shape, Turn};
use std::collections::BTreeSet;

/// Pieces as `name=row/row`.
const DOMINOES: &str = "domino=..";
const TROMINOES: &str = "L=../.#";
const TETROMINOES: &str = "I=.... L=.../.## O=../.. S=#../..# T=.../#.#";
const PENTOMINOES: &str = "F=#../..#/#.# I=..... L=..../.### N=..##/#... P=.../..# T=.../#.#/#.# \
                           U=.#./... V=.##/.##/... W=.##/..#/#.. X=#.#/.../#.# Y=..../#.## \
                           Z=..#/#.#/#..";

pub(crate) const NAMES: [&str; 6] =
    ["dominoes", "trominoes", "tetrominoes", "pentominoes", "hexominoes", "one-sided-pentominoes"];

/// The pieces of `SET`, or of `SET:A,B`.
pub(crate) fn kinds(name: &str) -> Option<Vec<Kind>> {
    let Some((set, chosen)) = name.split_once(':') else { return whole_set(name) };
    let set = whole_set(set)?;
    let mut kinds = Vec::new();
    for name in chosen.split(',') {
        let kind = set.iter().find(|kind| kind.name.eq_ignore_ascii_case(name.trim()))?;
        let unlimited = Kind { stock: None, ..kind.clone() };
        if !kinds.contains(&unlimited) {
            kinds.push(unlimited);
        }
    }
    Some(kinds)
}

fn whole_set(name: &str) -> Option<Vec<Kind>> {
    let one_each = |kinds: Vec<Kind>| kinds.into_iter().map(|kind| kind.with_stock(1)).collect();
    match &*name.to_ascii_lowercase() {
        "dominoes" => drawn(DOMINOES),
        "trominoes" => drawn(TROMINOES),
        "tetrominoes" => drawn(TETROMINOES),
        "pentominoes" => drawn(PENTOMINOES).map(one_each),
        "one-sided-pentominoes" => drawn(PENTOMINOES).map(one_sided).map(one_each),
        "hexominoes" => drawn(PENTOMINOES).map(one_cell_larger).map(one_each),
        _ => None,
    }
}

fn drawn(pieces: &str) -> Option<Vec<Kind>> {
    let kind = |piece: &str| {
        let (name, rows) = piece.split_once('=')?;
        Some(Kind::new(name, rows.replace('/', "\n").parse().ok()?).with_turn(Turn::Flip))
    };
    pieces.split(' ').map(kind).collect()
}

/// Each piece, and with a `'` after its name its mirror image, if no turn gives that.
fn one_sided(two_sided: Vec<Kind>) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for Kind { name, shape, .. } in two_sided {
        let turned = shape.orientations(Turn::Rotate);
        let mirrored = shape.orientations(Turn::Flip).into_iter().find(|it| !turned.contains(it));
        kinds.push(Kind::new(&name, shape));
        kinds.extend(mirrored.map(|shape| Kind::new(name + "'", shape)));
    }
    kinds
}

/// All that one more cell makes of `smaller`, numbered from 1. Every polyomino has a cell that it
/// can lose without falling apart, so a complete set gives the next complete set.
fn one_cell_larger(smaller: Vec<Kind>) -> Vec<Kind> {
    let mut grown = BTreeSet::new();
    for kind in smaller {
        // Moved off the edges, so that it can grow up and left too.
        let moved = kind.shape.cells().iter().map(|at| Cell::new(at.row + 1, at.col + 1));
        let cells: Vec<Cell> = moved.collect();
        let around = cells.iter().flat_map(|cell| cell.neighbours());
        for added in around.filter(|cell| !cells.contains(cell)) {
            let forms = Shape::normalised([&cells[..], &[added]].concat()).orientations(Turn::Flip);
            // The least form stands for all eight.
            grown.extend(forms.iter().map(|form| form.cells().to_vec()).min());
        }
    }
    let kind = |(cells, number): (Vec<Cell>, u32)| {
        Kind::new(number.to_string(), Shape::normalised(cells)).with_turn(Turn::Flip)
    };
    grown.into_iter().zip(1..).map(kind).collect()
}
