use tilewright_core::{Board, Cell, Direction, Dominoes, Error, Outcome};
use tilewright_domino_greedy::greedy;

/// The better of two greedy covers, one that prefers dominoes across and one that prefers them down.
pub(super) fn start(board: &Board) -> Result<Dominoes, Error> {
    let across = match greedy(board)? {
        Outcome::Covered(dominoes) => return Ok(dominoes),
        Outcome::Undecided(stuck) => stuck.partial,
        Outcome::Impossible(why) => why.partial,
    };
    let down = down_first(board);
    Ok(across.filter(|across| across.count() >= down.count()).unwrap_or(down))
}

/// Sends each free cell down if it can go, and pairs up the rest of the row.
fn down_first(board: &Board) -> Dominoes {
    let mut dominoes = Dominoes::new(board);
    for at in board.word_starts() {
        let hanging =
            dominoes.firsts(Direction::Down).word(Cell::new(at.row.wrapping_sub(1), at.col));
        let free = board.word(at) & !hanging;
        let down = free & board.word(Cell::new(at.row + 1, at.col));
        dominoes.insert_word(Direction::Down, at, down);
        let mut rest = free & !down;
        while rest & rest >> 1 != 0 {
            let first = 1 << (rest & rest >> 1).trailing_zeros();
            dominoes.insert_word(Direction::Across, at, first);
            rest &= !(first | first << 1);
        }
    }
    dominoes
}
