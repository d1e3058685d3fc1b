//! Any one cover, or the reason why there is none.
//!
//! Plain obstacles, a matching for dominoes and a [`greedy`] pass come first. What they leave open
//! goes to strategies that take [`turns`]. Each of them obeys every rule, through the model.
//!
//! | strategy | it suits | it can say no |
//! |---|---|---|
//! | [`search`] | sets of up to about twenty pieces, and rules that force each move | yes |
//! | [`beam`] | large sets of pieces, and narrow boards | on narrow boards |
//! | [`laying`] | large boards with pieces that fit in many ways | if one spot cannot be filled |
//! | [`blocks`] | a large rectangle, with pieces that fit in few ways | no |
//! | [`crate::colouring`] | boards that have no cover | only that |

mod beam;
mod blocks;
mod greedy;
mod laying;
mod search;
mod turns;

use crate::colouring::Colourings;
use crate::found::{Found, outcome};
use crate::model::form::Placed;
use crate::{dominoes, floor::Floor, method, obstacle, part::Part, puzzle::Puzzle, rules::Bare};
use laying::{Layer, Laying};
use tilewright_core::{
    Board, Catalogue, Error, Limits, Meter, Outcome, Reason, Tiling, ensure_room,
};
use turns::{Attempt, Strategy, Turns};
use {beam::Beams, blocks::Blocks, search::Search};

/// The handicap of a strategy that suits the puzzle, and of one that seldom wins on such puzzles.
const LIKELY: u64 = 1;
const UNLIKELY: u64 = 16;

/// On a set of single pieces with more cells than this, a beam does better than a search.
const MOST_CELLS_TO_SEARCH: usize = 128;

/// [`find`] with no limit.
///
/// ```
/// use tilewright_shapes::{cover, Board, Catalogue};
///
/// let board: Board = "..##
///                     ....".parse()?;
/// assert!(cover(&board, &Catalogue::built_in("dominoes").unwrap())?.is_covered());
/// assert!(cover(&board, &Catalogue::built_in("trominoes").unwrap())?.is_impossible());
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn cover(board: &Board, catalogue: &Catalogue) -> Result<Outcome<Tiling>, Error> {
    find(&Puzzle::new(board, catalogue), &Limits::none())
}

/// Finds a cover, or proves that there is none. Several searches take turns with one for a proof by
/// colouring. That can take exponential time, but the answer is the same in every run.
///
/// ```
/// use tilewright_shapes::{find, Board, Catalogue, Limits, Puzzle};
///
/// let board: Board = "....
///                     .##.".parse()?;
/// let trominoes = Catalogue::built_in("trominoes").unwrap();
/// let tiling = find(&Puzzle::new(&board, &trominoes), &Limits::none())?.covered().unwrap();
/// assert_eq!(tiling.to_string(), concat!("  1  1  2  2\n",
///                                        "  1  0  0  2\n"));
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn find(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Outcome<Tiling>, Error> {
    outcome(tiling(puzzle, None, &mut limits.meter()))
}

/// Finds a cover that looks random, as [`find`] finds any. The same `seed` gives the same cover.
///
/// The covers are not equally likely. Kinds are used about equally often, unless shares or the stock
/// say otherwise. Pieces that fit together in few ways may keep some order.
///
/// ```
/// use tilewright_shapes::{find_random, Board, Catalogue, Limits, Puzzle};
///
/// let (board, tetrominoes) = (Board::full(8, 8)?, Catalogue::built_in("tetrominoes").unwrap());
/// let with_seed = |seed| find_random(&Puzzle::new(&board, &tetrominoes), seed, &Limits::none());
/// assert_eq!(with_seed(1)?, with_seed(1)?);
/// assert_ne!(with_seed(1)?, with_seed(2)?);
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn find_random(
    puzzle: &Puzzle<'_>,
    seed: u64,
    limits: &Limits,
) -> Result<Outcome<Tiling>, Error> {
    outcome(tiling(puzzle, Some(seed), &mut limits.meter()))
}

fn tiling(puzzle: &Puzzle<'_>, seed: Option<u64>, meter: &mut Meter) -> Found<Tiling> {
    let mut floor = obstacle::starting_floor(puzzle, Bare::IfRulesAllow, meter)?;
    let covers = covers(&mut floor, |_| 1, seed, meter)?;
    Ok(floor.model.tiling(covers.iter().flatten())?)
}

/// A cover of each part of `floor` that is independent of the others. With a `seed` they look random,
/// and without one, forms whose numbers have a low `price` are preferred.
pub(crate) fn covers(
    floor: &mut Floor<'_>,
    price: impl Fn(usize) -> u64,
    seed: Option<u64>,
    meter: &mut Meter,
) -> Found<Vec<Vec<Placed>>> {
    let model = floor.model.clone();
    let mut layer = Layer::new(&model, seed.unwrap_or(0), meter)?;
    if let Some(matched) = dominoes::cover(&model, meter)? {
        let Some(_) = seed else { return Ok(vec![matched]) };
        meter.report_method(method::LAYING);
        return Ok(vec![layer.lay_or_stir(floor, &Part::whole(floor)?, matched, meter)?]);
    }
    let (forms, mut colourings) =
        (greedy::by_price_per_cell(&model, price), Colourings::new(&model));
    let mut covers = Vec::new();
    for part in Part::independent(floor, meter)? {
        ensure_room(&mut covers, 1)?;
        if seed.is_none()
            && let Some(cover) = greedy::cover(floor, &part, &forms, meter)?
        {
            meter.report_method(method::GREEDY);
            covers.push(cover);
            continue;
        }
        let turns = strategies(floor, &part, &mut layer, &mut colourings, seed);
        covers.push(match play(turns, floor, &part, meter)? {
            (Ok(cover), method::LAYING) => cover,
            (Ok(cover), _) if seed.is_some() || !model.is_all_whole() => {
                layer.stirred(floor, &part, cover, meter)?
            }
            (Ok(cover), _) => cover,
            (Err(Reason::Exhausted), _) => return Err(colourings.better_reason(meter).into()),
            (Err(reason), _) => return Err(reason.into()),
        });
    }
    Ok(covers)
}

/// All strategies that apply take part. Which are likely to win depends on the pieces.
fn strategies<'a>(
    floor: &Floor<'_>,
    part: &Part,
    layer: &'a mut Layer,
    colourings: &'a mut Colourings<'_>,
    seed: Option<u64>,
) -> Turns<'a> {
    let (size, is_set) = (part.table_size(&floor.model), part.has_scarce_pieces(&floor.model));
    let is_small = part.cells.len() <= MOST_CELLS_TO_SEARCH;
    let handicap = |is_likely| if is_likely { LIKELY } else { UNLIKELY };
    // Only laying tries to cut little off, so where pieces may be cut, the others stand back.
    let of_others = if floor.model.is_all_whole() { 1 } else { 4 * UNLIKELY };
    let mut turns = Turns::new(size);
    // A unit of laying's work takes the longest, and most boards have a cover and so no colouring.
    turns.add(Laying::new(layer), handicap(!is_set) * 4);
    turns.add(Search::new(seed), of_others * if is_small { LIKELY } else { handicap(!is_set) * 4 });
    if let Some(beams) = Beams::new(part, size, seed.unwrap_or(0)) {
        turns.add(beams, of_others * handicap(!is_small) * 2);
    }
    if let Some(blocks) = Blocks::new(floor, part).filter(|_| !is_set) {
        turns.add(blocks, of_others * handicap(!is_small));
    }
    turns.add(colourings, handicap(!is_small) * 16);
    turns
}

/// Plays until there is a cover or a reason why there is none, and names the strategy that found it.
fn play(
    mut turns: Turns<'_>,
    floor: &mut Floor<'_>,
    part: &Part,
    meter: &mut Meter,
) -> Result<(Result<Vec<Placed>, Reason>, &'static str), Error> {
    let result = loop {
        match turns.play_one(floor, part, meter)? {
            Attempt::Covered(cover) => break Ok(cover),
            Attempt::Impossible(reason) => break Err(reason),
            Attempt::Again => {}
            Attempt::GiveUp => return Err(turns.failure),
        }
    };
    meter.report_method(turns.latest);
    Ok((result, turns.latest))
}

/// A colouring is one of the whole board, so its search goes on from part to part.
impl Strategy for &mut Colourings<'_> {
    fn name(&self) -> &'static str {
        method::EXACT_COVER
    }

    fn forecast(&self, _: u64) -> u64 {
        self.next_work().unwrap_or(0)
    }

    fn attempt(
        &mut self,
        _: &mut Floor<'_>,
        _: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        if self.next_work().is_none() {
            return Ok(Attempt::GiveUp);
        }
        Ok(self.try_next(meter)?.map_or(Attempt::Again, Attempt::Impossible))
    }
}
