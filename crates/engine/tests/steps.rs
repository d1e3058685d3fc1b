//! The frames must tell what the algorithms really did.

use rand::{Rng, SeedableRng};
use std::collections::BTreeSet;
use tilewright_engine::question::{Domino, DominoMethod, Squares, Tromino, TrominoMethod};
use tilewright_engine::{
    Board, Cell, Change, Format, Frame, Limits, MAX_STEPS, Piece, Rect, Size, Steps, Terminal,
    solve, steps,
};

type Laid = BTreeSet<Vec<Cell>>;

fn laid<'a>(pieces: impl IntoIterator<Item = Piece<'a>>) -> Laid {
    pieces.into_iter().map(|piece| piece.cells().collect()).collect()
}

fn pairs(path: &[Cell]) -> Laid {
    path.chunks_exact(2).map(|pair| vec![pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
}

/// Follows the changes alone, and holds each frame to them. Returns what lies there in the end.
fn replay(board: &Board, steps: &Steps) -> Laid {
    let mut down = Laid::new();
    for frame in steps.frames() {
        let is_bare =
            |cell: &Cell| board.contains(*cell) && !down.iter().flatten().any(|c| c == cell);
        match &frame.change {
            Change::Laid { piece, .. } => {
                assert!(piece.cells().all(|cell| is_bare(&cell)));
                down.insert(piece.cells().collect());
            }
            Change::TakenBack(piece) => assert!(down.remove(&Vec::from_iter(piece.cells()))),
            Change::Stuck(cell) => assert_eq!(board.cells().find(is_bare), Some(*cell)),
            Change::Found(path) => {
                assert!(is_bare(&path[0]) && is_bare(path.last().unwrap()));
                assert!(path.windows(2).all(|pair| pair[0].neighbours().any(|it| it == pair[1])));
                assert!(pairs(&path[1..]).is_subset(&down));
            }
            Change::Flipped(path) => down = &(&down - &pairs(&path[1..])) | &pairs(path),
            other => panic!("{other:?}"),
        }
        assert_eq!(laid(frame.pieces.iter().copied()), down);
    }
    down
}

#[test]
fn the_recursion_lays_the_pieces_of_its_answer_in_order() {
    for hole in Rect::new(0, 0, 8, 8).cells() {
        let board = Board::from_fn(8, 8, |cell| cell != hole).unwrap();
        let steps = steps(Tromino::on(&board).unwrap(), &Limits::none()).unwrap();
        assert_eq!(replay(&board, &steps), laid(steps.answer().pieces()));
        let mut by_number = Vec::from_iter(steps.answer().pieces());
        by_number.sort_by_key(Piece::number);
        assert_eq!(steps.frames()[20].pieces, by_number);
    }
}

#[test]
fn domino_steps_lead_to_their_answers() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(17);
    let (mut flips, mut undone, mut covers) = (0, 0, 0);
    for _ in 0..300 {
        let board = Board::from_fn(4, 4, |_| rng.random_bool(0.85)).unwrap();
        let expected = solve(Domino::new(board.clone()), &Limits::none()).unwrap();
        covers += u32::from(expected.is_covered());
        for method in [DominoMethod::Backtrack, DominoMethod::HopcroftKarp] {
            let question = Domino::new(board.clone()).with_method(method);
            let steps = steps(question, &Limits::none()).unwrap();
            assert!(steps.is_whole());
            assert_eq!(steps.answer().count(), expected.count());
            // A search that fails takes everything back.
            let has_failed = method == DominoMethod::Backtrack && !expected.is_covered();
            let end = if has_failed { Laid::new() } else { laid(steps.answer().pieces()) };
            assert_eq!(replay(&board, &steps), end, "{board}");
            for frame in steps.frames() {
                flips += u32::from(matches!(frame.change, Change::Flipped(_)));
                undone += u32::from(matches!(frame.change, Change::TakenBack(_)));
            }
        }
    }
    assert!(flips > 10 && undone > 10 && covers > 10, "{flips}, {undone}, {covers}");
}

#[test]
fn an_endless_search_ends_at_the_cap_with_its_answer() {
    let board =
        Board::from_fn(32, 32, |cell| cell.row + cell.col != 0 && cell.row + cell.col != 62);
    let question = Domino::new(board.unwrap()).with_method(DominoMethod::Backtrack);
    let steps = steps(question, &Limits::none()).unwrap();
    assert_eq!((steps.frames().len(), steps.is_whole()), (MAX_STEPS, false));
    assert!(steps.answer().is_impossible());
}

#[test]
fn exactly_as_many_steps_as_the_cap_are_whole() {
    // 31 rows of 16 dominoes, and 4 more.
    let board = Board::from_fn(32, 32, |cell| cell.row < 31 || cell.col < 8).unwrap();
    let question = Domino::new(board).with_method(DominoMethod::Backtrack);
    assert_eq!(steps(question, &Limits::none()).unwrap().extent(), "500 steps");
}

#[test]
fn what_has_no_steps_is_refused() {
    let none = &Limits::none();
    let tromino = |rows, cols| Tromino::new(Size::new(rows, cols)).with_hole(Cell::new(0, 0));
    let refusals = [
        (steps(tromino(1 << 32, 1 << 32), none), "past the limit of 32"),
        (steps(tromino(7, 7), none), "power of 2"),
        (steps(tromino(4, 4).with_window(Rect::new(0, 0, 2, 2)), none), "no window"),
        (steps(tromino(4, 4).with_method(TrominoMethod::Stamped), none), "only three"),
        (
            steps(Domino::new("..".parse().unwrap()).with_method(DominoMethod::Dp), none),
            "only three",
        ),
        (steps(Squares::new(Size::new(3, 2)), none), "only three"),
    ];
    for (result, words) in refusals {
        assert!(result.unwrap_err().to_string().contains(words), "{words}");
    }
}

#[test]
fn the_writers_refuse_other_formats_and_foreign_frames() {
    let steps = steps(Domino::new(Board::full(2, 2).unwrap()), &Limits::none()).unwrap();
    assert!(steps.write(Format::Csv, Terminal::default(), &mut Vec::new()).is_err());
    let foreign = Frame::new(String::new(), vec![], Change::Stuck(Cell::new(u32::MAX, 0)));
    assert!(steps.write_frame(&foreign, &mut Vec::new()).is_err());
}
