use crate::crowd::smallest_crowd;
use tilewright_core::{Board, Dominoes, Error, Outcome, Reason, Shortage};

/// The outcome for a maximum matching. `colours` are the numbers of black and of white cells, and `proof`
/// is Hall's set.
pub(crate) fn answer(
    board: &Board,
    colours: (u64, u64),
    dominoes: Dominoes,
    proof: Board,
) -> Result<Outcome<Dominoes>, Error> {
    if dominoes.count() * 2 == colours.0 + colours.1 {
        return Ok(Outcome::Covered(dominoes));
    }
    let crowd = smallest_crowd(board, &dominoes, colours)?;
    let reason = Reason::Shortage(Box::new(Shortage::new(proof, crowd, colours)));
    Ok(Outcome::impossible(reason, Some(dominoes)))
}
