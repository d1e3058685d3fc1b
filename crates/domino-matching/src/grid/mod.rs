//! The tuned matcher. It works on the board's own bits and builds no graph.
//!
//! [`start`] lays most dominoes greedily, a word or a run at a time, and regular boards end there. For the
//! rest, the cells of one colour are *seekers* and the others *targets*. Two steps take turns:
//!
//! 1. [`search`] labels each target by how far it is from a bare one, hundreds of cells at once.
//! 2. [`push`] sends each bare seeker down those labels.
//!
//! When the search reaches no bare seeker the matching is maximum (Berge), and what it has reached is the
//! proof. Both steps work on [`block`]s, and share those among threads in [`bands`].

mod bands;
mod block;
mod field;
mod labels;
mod push;
mod search;
mod start;

use crate::answer::answer;
use field::{Field, Spot};
use tilewright_core::{Board, Dominoes, Error, Limits, Meter, Outcome, Stop, ensure_memory};

/// [`grid`] with no limit.
///
/// ```
/// use tilewright_domino_matching::{cover, Board};
///
/// let board: Board = "#..
///                     ...
///                     ...".parse()?;
/// assert_eq!(cover(&board)?.covered().unwrap().count(), 4);
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn cover(board: &Board) -> Result<Outcome<Dominoes>, Error> {
    grid(board, &Limits::none())
}

/// Covers `board`, or returns a largest partial cover and a [`crate::Shortage`] that proves it so.
///
/// Close to linear time in practice, in about 4 bytes per position. A board that is under 16 wide takes
/// what one of 16 would. Fails only for lack of memory.
///
/// ```
/// use tilewright_domino_matching::{grid, Board, Limits, Outcome};
///
/// let board: Board = ".##.
///                     ....
///                     .##.".parse()?;
/// let Outcome::Impossible(why) = grid(&board, &Limits::none())? else { panic!() };
/// assert_eq!(why.to_string(), "2 cells of one colour share 1 neighbour");
/// assert_eq!(why.partial.unwrap().count(), 3);
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn grid(board: &Board, limits: &Limits) -> Result<Outcome<Dominoes>, Error> {
    let (mut meter, colours) = (limits.meter(), board.colour_counts());
    let (black, white) = colours;
    let (dominoes, placed) = start::start(board, black.min(white))?;
    if placed * 2 == black + white {
        return Ok(Outcome::Covered(dominoes));
    }
    let Matched { dominoes, proof } = if placed == black.min(white) {
        Matched { dominoes, proof: Ok(one_colour(board, black > white)?) }
    } else if is_too_narrow(board) {
        ensure_memory(board.area())?;
        let turned = finish(&board.transposed(), dominoes.transposed(), colours, &mut meter)?;
        let proof = turned.proof.map(|cells| cells.transposed());
        Matched { dominoes: turned.dominoes.transposed(), proof }
    } else {
        finish(board, dominoes, colours, &mut meter)?
    };
    match proof {
        Ok(proof) => answer(board, colours, dominoes, proof),
        Err(stop) => Ok(Outcome::undecided(stop, Some(dominoes))),
    }
}

/// Whether the board leaves its blocks so empty that, on its side, it would take under half as many.
fn is_too_narrow(board: &Board) -> bool {
    let blocks = |(rows, cols): (usize, usize)| rows * cols;
    let (rows, cols) = (board.rows(), board.cols());
    2 * blocks(Field::size_for(cols, rows)) < blocks(Field::size_for(rows, cols))
}

struct Matched {
    dominoes: Dominoes,
    /// Hall's set, which shows that no more dominoes fit; or else why there may be room for more.
    proof: Result<Board, Stop>,
}

/// Makes the most of `dominoes`.
fn finish(
    board: &Board,
    dominoes: Dominoes,
    (black, white): (u64, u64),
    meter: &mut Meter,
) -> Result<Matched, Error> {
    // The scarcer colour seeks. Then few seekers are doomed, and the proof is about the other.
    let (black_seeks, bare_seekers) = (black < white, black.min(white) - dominoes.count());
    let (mut field, seekers) =
        match Field::new(board, &dominoes, (black_seeks, bare_seekers), meter) {
            Err(Error::Stopped(stop)) => return Ok(Matched { dominoes, proof: Err(stop) }),
            made => made?,
        };
    let proof = match match_all(&mut field, seekers, meter) {
        Ok(Ending::AllMatched) => Ok(one_colour(board, !black_seeks)?),
        Ok(Ending::NoneReached) => Ok(field.reached(board)),
        Err(stop) => Err(stop),
    };
    Ok(Matched { dominoes: field.dominoes(board), proof })
}

enum Ending {
    AllMatched,
    /// The last search ran to its end, and reached none of the bare seekers.
    NoneReached,
}

fn match_all(field: &mut Field, mut seekers: Vec<Spot>, meter: &mut Meter) -> Result<Ending, Stop> {
    let mut are_some_doomed = false;
    while !seekers.is_empty() || are_some_doomed {
        let before = seekers.len();
        search::search(field, &mut seekers, meter)?;
        if seekers.is_empty() {
            return Ok(Ending::NoneReached);
        }
        are_some_doomed |= seekers.len() < before;
        seekers = push::push_all(field, &seekers, meter)?;
    }
    Ok(Ending::AllMatched)
}

/// All cells of one colour: the proof when every cell of the other colour is covered.
fn one_colour(board: &Board, black: bool) -> Result<Board, Error> {
    ensure_memory(board.area() / 8)?;
    Ok(board.of_colour(black))
}
