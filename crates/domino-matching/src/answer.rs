use crate::crowd::smallest_crowd;
use tilewright_core::{Board, Dominoes, Outcome, Reason, Shortage};

/// The outcome for a maximum matching. `proof` is Hall's set, which is empty if nothing is bare.
pub(crate) fn answer(board: &Board, dominoes: Dominoes, proof: Board) -> Outcome<Dominoes> {
    if dominoes.count() * 2 == board.cell_count() {
        return Outcome::Covered(dominoes);
    }
    let colours = board.colour_counts();
    let crowd = smallest_crowd(board, &dominoes, colours);
    Outcome::impossible(
        Reason::Shortage(Box::new(Shortage::new(proof, crowd, colours))),
        Some(dominoes),
    )
}
