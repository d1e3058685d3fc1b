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
/// The mirror images that have letters of their own.
const MIRRORED_TETROMINOES: &str = "J=.../##. Z=..#/#..";

pub(crate) const NAMES: &[&str] = &[
    "dominoes",
    "trominoes",
    "tetrominoes",
    "pentominoes",
    "hexominoes",
    "one-sided-tetrominoes",
    "one-sided-pentominoes",
];

/// The pieces of `SET`, or of `SET:A,B`.
pub(crate) fn kinds(name: &str) -> Option<Vec<Kind>> {
    let Some((set, list)) = name.split_once(':') else { return whole_set(name) };
    let mut on_offer = whole_set(set)?;
    if set.eq_ignore_ascii_case("tetrominoes") {
        on_offer.extend(drawn(MIRRORED_TETROMINOES)?);
    }

    let (mut kinds, mut is_stock) = (Vec::<Kind>::new(), false);
    for item in list.split(',') {
        let (number, kind) = counted(item.trim(), &on_offer)?;
        let copies = number.unwrap_or(1);
        is_stock |= number.is_some();
        match kinds.iter_mut().find(|known| known.name == kind.name) {
            Some(known) => {
                (known.stock, is_stock) = (Some(known.stock?.checked_add(copies)?), true)
            }
            None => kinds.push(kind.clone().with_stock(copies)),
        }
    }
    Some(if is_stock { kinds } else { unlimited(&kinds) })
}

/// Reads `T`, `2T` or `2xT`. Hexominoes are named by numbers, so for them only the last form counts.
fn counted<'a>(item: &str, on_offer: &'a [Kind]) -> Option<(Option<u64>, &'a Kind)> {
    let named = |name: &str| on_offer.iter().find(|it| it.name.eq_ignore_ascii_case(name.trim()));
    if let Some(kind) = named(item) {
        return Some((None, kind));
    }
    let (number, name) = item.split_at(item.find(|c: char| !c.is_ascii_digit())?);
    let kind = named(name).or_else(|| named(name.trim().strip_prefix(['x', 'X', '×', '*'])?))?;
    Some((Some(number.parse().ok()?), kind))
}

/// Where `L` and `J` are both there without limit, flipping one would only give the other under the
/// wrong name, and count each cover many times. So such pieces are not flipped.
fn unlimited(kinds: &[Kind]) -> Vec<Kind> {
    let without_limit = |kind: &Kind| {
        let forms = kind.shape.orientations(kind.turn);
        let has_twin = kinds.iter().any(|it| it.name != kind.name && forms.contains(&it.shape));
        let turn = if has_twin { Turn::Rotate } else { kind.turn };
        Kind { stock: None, turn, ..kind.clone() }
    };
    kinds.iter().map(without_limit).collect()
}

fn whole_set(name: &str) -> Option<Vec<Kind>> {
    let one_each = |kinds: Vec<Kind>| kinds.into_iter().map(|kind| kind.with_stock(1)).collect();
    match &*name.to_ascii_lowercase() {
        "dominoes" => drawn(DOMINOES),
        "trominoes" => drawn(TROMINOES),
        "tetrominoes" => drawn(TETROMINOES),
        "one-sided-tetrominoes" => {
            let all = [drawn(TETROMINOES)?, drawn(MIRRORED_TETROMINOES)?].concat();
            Some(all.into_iter().map(|kind| kind.with_turn(Turn::Rotate)).collect())
        }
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
