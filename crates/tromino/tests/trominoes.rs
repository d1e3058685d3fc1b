//! The methods agree with each other, with the checker, and with an exhaustive search.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use tilewright_tromino::{check::Rule, *};

fn board(rows: u32, cols: u32, hole: Option<Cell>) -> Board {
    Board::from_fn(rows, cols, |cell| Some(cell) != hole).unwrap()
}

fn random_cell(rng: &mut impl Rng, rows: u64, cols: u64) -> Cell {
    Cell::new(rng.random_range(0..rows) as u32, rng.random_range(0..cols) as u32)
}

/// Carries every reachable outline across the board, one cell at a time.
fn has_cover(board: &Board) -> bool {
    let width = board.cols() as i32;
    let pieces = [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 0), (1, -1)]];
    let mut outlines = HashSet::from([0u32]);
    for cell in Rect::new(0, 0, board.rows(), board.cols()).cells() {
        let on_board = |&(down, right): &(i32, i32)| {
            board.contains(Cell::new(cell.row + down as u32, cell.col.wrapping_add_signed(right)))
        };
        let fitting = pieces.iter().filter(|piece| piece.iter().all(on_board));
        let masks: Vec<u32> =
            fitting.map(|piece| piece.iter().map(|(d, r)| 1 << (d * width + r)).sum()).collect();
        let mut next = HashSet::new();
        for outline in outlines {
            if outline & 1 == 1 || !board.contains(cell) {
                next.insert(outline >> 1);
            } else {
                next.extend(
                    masks
                        .iter()
                        .filter(|&mask| mask & outline == 0)
                        .map(|mask| (mask | outline) >> 1),
                );
            }
        }
        outlines = next;
    }
    outlines.contains(&0)
}

#[test]
fn all_methods_give_the_same_numbers() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for k in (0..=10).flat_map(|k| [k; 4]) {
        let side = 1u64 << k;
        let hole = random_cell(&mut rng, side, side);
        let mut grid = Grid::new(k).unwrap();
        recursive(k, hole, &mut grid).unwrap();
        check::cover(&board(1 << k, 1 << k, Some(hole)), grid.pieces(), Rule::Tromino).unwrap();
        for method in [recursive, parallel, stamped] {
            let mut used = vec![7; grid.len()];
            method(k, hole, &mut used).unwrap();
            assert!(used == *grid, "k = {k}, hole {hole}");
        }
        for cut_off in [0, k / 2, k, u32::MAX] {
            let mut used = vec![7; grid.len()];
            tilewright_tromino::parallel_with_cut_off(k, hole, &mut used, cut_off).unwrap();
            assert!(used == *grid, "k = {k}, hole {hole}, cut-off {cut_off}");
        }
        let lazy = cover(side, side, Some(hole)).unwrap().covered().unwrap();
        assert!(lazy.rows().flatten().eq(grid.iter().map(|&n| u64::from(n))));
        let mut pieces: Vec<_> = grid.pieces().collect();
        pieces.sort_by_key(Piece::number);
        assert!(lazy.pieces().eq(pieces));
    }
}

#[test]
fn small_rectangles_agree_with_exhaustive_search() {
    let small = Rect::new(0, 0, 13, 13).cells();
    for Cell { row: rows, col: cols } in small.chain(Rect::new(13, 1, 20, 5).cells()) {
        for hole in Rect::new(0, 0, rows, cols).cells().map(Some).chain([None]) {
            let board = board(rows, cols, hole);
            let outcome = cover(rows.into(), cols.into(), hole).unwrap();
            let possible = board.cell_count().is_multiple_of(3) && has_cover(&board);
            assert_eq!(outcome.is_impossible(), !possible, "{rows}x{cols} {hole:?}");
            if let Some(tiling) = outcome.covered() {
                check::cover(&board, tiling.pieces(), Rule::Tromino).unwrap();
            }
        }
    }
}

#[test]
fn random_rectangles_pass_the_checker() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..150 {
        let (rows, cols) = (rng.random_range(6..=500), rng.random_range(6..=500));
        let hole = (rows * cols % 3 != 0).then(|| random_cell(&mut rng, rows, cols));
        let outcome = cover(rows, cols, hole).unwrap();
        assert_eq!(outcome.is_covered(), rows * cols % 3 != 2);
        if let Some(tiling) = outcome.covered() {
            check::cover(&board(rows as u32, cols as u32, hole), tiling.pieces(), Rule::Tromino)
                .unwrap();
            assert!(tiling.trominoes().map(|piece| piece.number).eq(1..=tiling.count()));
        }
    }
}

#[test]
fn windows_agree_with_single_cells() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (rows, cols) in
        [(4, 4), (128, 128), (23, 38), (MAX_SIDE, MAX_SIDE), (MAX_SIDE, MAX_SIDE - 3)]
    {
        for round in 0..40 {
            let corner = match round {
                0 => Cell::new((rows - 3) as u32, (cols - 3) as u32),
                _ => random_cell(&mut rng, rows, cols),
            };
            let mut reach = |room: u64| rng.random_range(1..=room.min(70)) as u32;
            let (height, width) =
                (reach(rows - u64::from(corner.row)), reach(cols - u64::from(corner.col)));
            let area = Rect::new(corner.row, corner.col, height, width);
            let hole = if round % 2 == 0 {
                area.cells().last().unwrap()
            } else {
                random_cell(&mut rng, rows, cols)
            };
            let tiling = cover(rows, cols, Some(hole)).unwrap().covered().unwrap();
            let window = tiling.window(area).unwrap();
            let over: Vec<_> = area.cells().map(|cell| tiling.tromino_at(cell).unwrap()).collect();
            assert!(
                area.cells()
                    .zip(&over)
                    .all(|(cell, piece)| piece.map_or(cell == hole, |p| p.cells().contains(&cell)))
            );
            assert!(
                window.rows().flatten().eq(over.iter().map(|piece| piece.map_or(0, |p| p.number)))
            );
            let distinct: HashSet<_> = over.into_iter().flatten().collect();
            assert_eq!(window.trominoes().collect::<HashSet<_>>(), distinct);
            assert_eq!(window.count(), distinct.len() as u64);
        }
    }
}

#[test]
fn numbers_do_not_wrap_on_the_largest_board() {
    let tiling = cover(MAX_SIDE, MAX_SIDE, Some(Cell::new(0, 0))).unwrap().covered().unwrap();
    let last = tiling.tromino_at(Cell::new(u32::MAX, u32::MAX)).unwrap().unwrap();
    assert_eq!(last.number, u64::MAX / 3);
}

#[test]
fn mistakes_are_errors() {
    for method in [recursive, parallel, stamped] {
        assert!(matches!(method(1, Cell::new(2, 0), &mut [0; 4]), Err(Error::OffBoard { .. })));
        assert!(matches!(method(1, Cell::new(0, 0), &mut [0; 5]), Err(Error::Length { .. })));
        assert!(matches!(method(99, Cell::new(0, 0), &mut []), Err(Error::TooLarge { .. })));
    }
    assert!(cover(MAX_SIDE + 1, 3, None).is_err());
    assert!(cover(6, 6, None).unwrap().covered().unwrap().window(Rect::new(5, 5, 2, 1)).is_err());
}

#[test]
fn aligned_and_unaligned_buffers_get_the_same_numbers() {
    // At this size an aligned buffer takes the non-temporal stores and the other the portable ones.
    let hole = Cell::new(3001, 77);
    let mut expected = vec![0; 1 << 24];
    recursive(12, hole, &mut expected).unwrap();
    let mut buffer = vec![0; (1 << 24) + 3];
    for skip in 0..4 {
        let board = &mut buffer[skip..][..1 << 24];
        stamped(12, hole, board).unwrap();
        assert!(*board == expected);
    }
}
