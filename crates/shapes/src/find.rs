//! Any one cover, or all of them.

use crate::puzzle::{Placed, Puzzle, Setup};
use crate::{model::Model, obstacle::obstacle, repair::search, search::Search};
use tilewright_core::{
    Board, Catalogue, Cell, Clock, Error, Limits, Outcome, Reason, Stop, Tiling,
};

/// [`find`] with no limit.
pub fn cover(board: &Board, catalogue: &Catalogue) -> Result<Outcome<Tiling>, Error> {
    find(&Puzzle::new(board, catalogue), &Limits::none())
}

/// Finds a cover, or proves that there is none. It looks for a plain obstacle, tries the largest
/// pieces first, and then searches completely, which can take exponential time.
pub fn find(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Outcome<Tiling>, Error> {
    let setup = Setup::new(puzzle)?;
    let prices = vec![1; setup.stock.len()];
    first_cover(&setup, &prices, &limits.start(), |groups| setup.tiling(groups.concat()))
}

/// Covers each of the puzzle's groups, preferring low `prices`, and hands the covers to `finish`.
pub(crate) fn first_cover<T>(
    setup: &Setup<'_>,
    prices: &[u64],
    clock: &Clock<'_>,
    finish: impl FnOnce(Vec<Vec<Placed>>) -> Result<T, Error>,
) -> Result<Outcome<T>, Error> {
    match obstacle(setup, clock) {
        Ok(None) => {}
        Ok(Some(reason)) => return Ok(Outcome::impossible(reason, None)),
        Err(stop) => return Ok(Outcome::undecided(stop, None)),
    }
    if let Some(forms) = domino_forms(setup) {
        return Ok(match tilewright_domino_matching::grid(setup.board, &clock.remaining())? {
            Outcome::Covered(dominoes) => {
                let placed = dominoes
                    .pieces()
                    .map(|p| (p.bounds().corner(), forms[p.bounds().height as usize - 1]));
                Outcome::Covered(finish(vec![placed.collect()])?)
            }
            Outcome::Impossible(why) => Outcome::impossible(why.reason, None),
            Outcome::Undecided(why) => Outcome::undecided(why.stop, None),
        });
    }
    let (mut free, mut covers) = (setup.board.clone(), Vec::new());
    for mut cells in setup.groups() {
        cells.sort_unstable();
        let quick = greedy(setup, &cells, prices, &mut free, clock);
        match quick.and_then(|quick| {
            quick.map_or_else(|| search(setup, &cells, clock), |cover| Ok(Some(cover)))
        }) {
            Ok(Some(cover)) => covers.push(cover),
            Ok(None) => return Ok(Outcome::impossible(Reason::Exhausted, None)),
            Err(stop) => return Ok(Outcome::undecided(stop, None)),
        }
    }
    finish(covers).map(Outcome::Covered)
}

/// The forms across and down, if the puzzle is plain dominoes, which a matching settles at once.
fn domino_forms(setup: &Setup<'_>) -> Option<[u32; 2]> {
    let [(kind, first), (other, _)] = &setup.forms[..] else { return None };
    let plain = kind == other
        && first.cells().len() == 2
        && setup.stock[*kind].is_none()
        && setup.values.is_none();
    plain.then_some(if first.height() == 1 { [0, 1] } else { [1, 0] })
}

/// Lays the form with the best price per cell wherever it fits, then the next best, and so on.
fn greedy(
    setup: &Setup<'_>,
    cells: &[Cell],
    prices: &[u64],
    free: &mut Board,
    clock: &Clock<'_>,
) -> Result<Option<Vec<Placed>>, Stop> {
    let per_cell =
        |form: u32| prices[setup.kind(form)] as f64 / setup.shape(form).cells().len() as f64;
    let mut forms: Vec<u32> = (0..setup.forms.len() as u32).collect();
    forms.sort_by(|&a, &b| per_cell(a).total_cmp(&per_cell(b)));
    let (mut stock, mut cover, mut bare) = (setup.stock.clone(), Vec::new(), cells.to_vec());
    for form in forms {
        clock.check()?;
        let (left, first) = (&mut stock[setup.kind(form)], setup.shape(form).cells()[0]);
        for &cell in &bare {
            if *left != Some(0)
                && let Some(placed) = setup.fit(form, first, cell, |other| free.contains(other))
            {
                setup
                    .cells_of(placed)
                    .for_each(|other| free.set(other, false).expect("it fits on the board"));
                *left = left.map(|left| left - 1);
                cover.push(placed);
            }
        }
        bare.retain(|&cell| free.contains(cell));
    }
    Ok(bare.is_empty().then_some(cover))
}

/// Lists every cover, lazily. Fails with [`Stop::SizeLimit`] past [`crate::MAX_PLACEMENT_CELLS`].
pub fn covers<'a>(puzzle: &Puzzle<'a>) -> Result<Covers<'a>, Error> {
    let (setup, none) = (Setup::new(puzzle)?, Limits::none());
    let model =
        || Model::new(&setup, setup.board.cells().collect(), setup.stock.clone(), &none.start());
    let search =
        obstacle(&setup, &none.start())?.is_none().then(model).transpose()?.map(Search::new);
    Ok(Covers { setup, search })
}

/// The iterator that [`covers`] returns.
#[derive(Debug)]
pub struct Covers<'a> {
    setup: Setup<'a>,
    search: Option<Search>,
}

impl Iterator for Covers<'_> {
    type Item = Tiling;

    fn next(&mut self) -> Option<Tiling> {
        let search = self.search.as_mut()?;
        let found = search.advance(u64::MAX, &Limits::none().start()) == Ok(true);
        found.then(|| self.setup.tiling(search.placed()).expect("placements lie on the board"))
    }
}
