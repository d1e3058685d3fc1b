//! Grids of pieces, to be marked or put down. The last byte picks the board and the rules.
#![no_main]

use tilewright_core::{Board, Catalogue, Cut, Scale, Size, check::Job};
use tilewright_engine::question::Shapes;
use tilewright_engine::{Expected, Format, GridProblem, Limits, Terminal, mark};
use tilewright_formats::read;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let is_set = |bit: u8| choice >> bit & 1 == 1;
    let board = Board::full(1 + u32::from(choice % 4), 4).unwrap();
    let pieces = if is_set(2) { "tetrominoes:2L,J,T,O" } else { "dominoes" };
    let mut shapes = Shapes::new(board.clone(), Catalogue::built_in(pieces).unwrap());
    shapes.rules.gaps = is_set(3);
    shapes.rules.cut = if is_set(4) { Cut::NoSlivers } else { Cut::Never };
    if is_set(5) && is_set(6) {
        let lengths = Size::new(2 * u64::from(board.rows()), 7);
        shapes.rules.scale = Scale::new(2, lengths, Default::default()).ok();
    }
    let _ = read::placed_in(bytes, &Job::new(&board, &shapes.catalogue, &shapes.rules));

    let mut expected = Expected::default();
    expected.problem = Some(if is_set(7) { GridProblem::Shapes } else { GridProblem::Tromino });
    (expected.board, expected.shapes) = (is_set(6).then_some(board), Some(shapes));
    if let Ok(marking) = mark(bytes, &expected, &Limits::none()) {
        let _ = marking.write(Format::Text, Terminal::default(), &mut std::io::sink());
        let _ = marking.write(Format::Letters, Terminal::default(), &mut std::io::sink());
    }
});
