//! The checker accepts right covers and names each kind of wrong one.

use tilewright_core::check::{self, Fault, Rule};
use tilewright_core::{
    Board, Catalogue, Cell, Crowd, Kind, Piece, Rect, Shortage, Size, Symmetry, Turn, Values,
};

fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

fn rects(list: &[[u32; 4]]) -> Vec<Piece<'static>> {
    (1..).zip(list).map(|(n, &[r, c, h, w])| Piece::rectangle(n, Rect::new(r, c, h, w))).collect()
}

fn cells(list: &[(u32, u32)]) -> Vec<Cell> {
    list.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

fn admits(rule: Rule<'_>, piece: Piece<'_>) -> bool {
    match check::partial(&Board::full(9, 9).unwrap(), [piece], rule) {
        Ok(_) => true,
        Err(Fault::WrongShape { .. }) => false,
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn both_checkers_name_the_same_fault() {
    let at = Cell::new;
    let cases: [(&[[u32; 4]], _); 9] = [
        (&[[0, 0, 1, 2], [1, 0, 2, 1], [1, 1, 2, 1], [0, 2, 3, 1]], Ok(())),
        (&[[0, 0, 1, 1], [0, 1, 1, 2], [1, 0, 2, 3]], Ok(())),
        (&[], Err(Fault::Gap { cell: at(0, 0) })),
        (&[[0, 0, 2, 3]], Err(Fault::Gap { cell: at(2, 0) })),
        (&[[0, 0, 3, 1], [0, 2, 3, 1]], Err(Fault::Gap { cell: at(0, 1) })),
        (
            &[[0, 0, 1, 2], [0, 2, 3, 1], [1, 0, 2, 3]],
            Err(Fault::Overlap { piece: 3, cell: at(1, 2) }),
        ),
        (&[[0, 0, 3, 3], [1, 1, 1, 1]], Err(Fault::Overlap { piece: 2, cell: at(1, 1) })),
        (&[[0, 1, 1, 3]], Err(Fault::Stray { piece: 1, cell: at(0, 3) })),
        (&[[2, 1, u32::MAX, 1]], Err(Fault::Stray { piece: 1, cell: at(3, 1) })),
    ];
    for (list, expected) in cases {
        assert_eq!(check::cover(&board(".../.../..."), rects(list), Rule::Rectangle), expected);
        assert_eq!(check::full_rectangle(3, 3, rects(list), Rule::Rectangle), expected);
    }
    assert_eq!(check::full_rectangle(3, 0, [], Rule::Square), Ok(()));
    assert_eq!(check::full_rectangle(0, 3, [], Rule::Square), Ok(()));
}

#[test]
fn both_checkers_agree_on_every_three_rectangles() {
    let full = Board::full(2, 3).unwrap();
    let all: Vec<[u32; 4]> =
        (0..36).map(|n| [n % 2, n / 2 % 3, n / 6 % 2 + 1, n / 12 + 1]).collect();
    let mut covers = 0;
    for n in 0..36usize.pow(3) {
        let pieces = rects(&[all[n % 36], all[n / 36 % 36], all[n / 1296]]);
        let by_cells = check::cover(&full, pieces.clone(), Rule::Rectangle).is_ok();
        assert_eq!(by_cells, check::full_rectangle(2, 3, pieces, Rule::Rectangle).is_ok());
        covers += usize::from(by_cells);
    }
    assert_eq!(covers, 9 * 6, "nine covers, each in six orders");
}

#[test]
fn dominoes_are_checked_on_both_cells() {
    let check = |list| check::cover(&board("..#/..."), rects(list), Rule::Domino);
    assert_eq!(check(&[[0, 1, 1, 2]]), Err(Fault::Stray { piece: 1, cell: Cell::new(0, 2) }));
    assert_eq!(check(&[[0, 2, 2, 1]]), Err(Fault::Stray { piece: 1, cell: Cell::new(0, 2) }));
    assert_eq!(
        check(&[[1, 1, 1, 2], [0, 1, 2, 1]]),
        Err(Fault::Overlap { piece: 2, cell: Cell::new(1, 1) })
    );
    assert_eq!(check(&[[1, 1, 1, 2], [0, 0, 2, 1]]), Err(Fault::Gap { cell: Cell::new(0, 1) }));
}

#[test]
fn each_rule_admits_only_its_shapes() {
    let allowed = |rule| -> Vec<(u32, u32)> {
        let sizes = Rect::new(0, 0, 4, 4).cells().map(|cell| (cell.row, cell.col));
        sizes.filter(|&(h, w)| admits(rule, Piece::rectangle(1, Rect::new(1, 1, h, w)))).collect()
    };
    assert_eq!(allowed(Rule::Domino), [(1, 2), (2, 1)]);
    assert_eq!(allowed(Rule::Tromino), []);
    assert_eq!(allowed(Rule::Square), [(1, 1), (2, 2), (3, 3)]);
    assert_eq!(allowed(Rule::RectangleUpTo(Size::new(1, 2))), [(1, 1), (1, 2)]);
    assert_eq!(allowed(Rule::Rectangle).len(), 9);

    let shaped =
        |rule, list: &[_]| admits(rule, Piece::shaped(1, Rect::new(1, 1, 2, 2), &cells(list)));
    assert!(shaped(Rule::Tromino, &[(1, 1), (0, 0), (0, 1)]));
    assert!(!shaped(Rule::Tromino, &[(0, 0), (0, 0), (1, 1)]));
    assert!(!shaped(Rule::Tromino, &[(0, 0), (0, 1), (0, 2)]));
    assert!(!shaped(Rule::Domino, &[(0, 0), (1, 1)]));
    for rule in [Rule::Square, Rule::Rectangle, Rule::RectangleUpTo(Size::new(5, 5))] {
        assert!(!shaped(rule, &[(0, 0), (0, 1), (1, 1)]));
    }
    assert!(!admits(Rule::Rectangle, Piece::shaped(1, Rect::default(), &[])));
    let bent = cells(&[(0, 0), (0, 1), (1, 1)]);
    let swept = check::full_rectangle(
        2,
        2,
        [Piece::shaped(1, Rect::new(0, 0, 2, 2), &bent)],
        Rule::Tromino,
    );
    assert!(matches!(swept, Err(Fault::WrongShape { .. })));
}

#[test]
fn catalogue_pieces_turn_only_as_allowed() {
    let shape: tilewright_core::Shape = "...\n.##".parse().unwrap();
    for (turn, allowed) in [(Turn::None, 1), (Turn::Rotate, 4), (Turn::Flip, 8)] {
        let catalogue = Catalogue::new([Kind::new("L", shape.clone()).with_turn(turn)]).unwrap();
        let rule = Rule::Catalogue(&catalogue);
        for (i, turned) in Symmetry::all().map(|s| shape.turned(s)).iter().enumerate() {
            let piece =
                Piece::shaped(1, Rect::new(1, 2, turned.height(), turned.width()), turned.cells());
            assert_eq!(admits(rule, piece.of_kind(0)), i < allowed);
            assert!(!admits(rule, piece) && !admits(rule, piece.of_kind(1)));
        }
        assert!(!admits(rule, Piece::rectangle(1, Rect::new(0, 0, 2, 2)).of_kind(0)));
    }
}

#[test]
fn stock_and_values_are_enforced() {
    let pieces = || rects(&[[0, 0, 1, 2], [1, 0, 1, 2]]).into_iter().map(|piece| piece.of_kind(0));
    let with_stock = |stock| {
        let catalogue =
            Catalogue::new([Kind::new("bar", "..".parse().unwrap()).with_stock(stock)]).unwrap();
        check::cover(&board("../.."), pieces(), Rule::Catalogue(&catalogue))
    };
    assert_eq!(with_stock(2), Ok(()));
    assert_eq!(with_stock(1), Err(Fault::OverStock { piece: 2, name: "bar".into(), stock: 1 }));

    let with_values =
        |list: [u32; 4]| check::values(&Values::new(2, 2, list.into()).unwrap(), pieces());
    assert_eq!(with_values([1, 1, 2, 2]), Ok(()));
    assert_eq!(
        with_values([1, 1, 2, 3]),
        Err(Fault::MixedValues { piece: 2, cell: Cell::new(1, 1) })
    );
}

#[test]
fn proofs_must_show_a_real_shortage() {
    let tee = board("#.#/...");
    let proof = cells(&[(0, 1), (1, 0), (1, 2)]);
    assert_eq!(check::shortage(&tee, proof.clone()), Ok(1));
    assert_eq!(check::shortage(&board(".#./..."), cells(&[(0, 0), (0, 2), (1, 1)])), Ok(2));
    assert_eq!(check::shortage(&board(".../#.#"), cells(&[(0, 0), (0, 2)])), Ok(2));
    assert_eq!(check::largest(&tee, 1, proof.clone()), Ok(()));
    assert_eq!(check::largest(&tee, 0, proof), Err(Fault::NotLargest { placed: 0, most: 1 }));
    assert_eq!(
        check::shortage(&tee, cells(&[(0, 1)])),
        Err(Fault::NoShortage { cells: 1, neighbours: 1 })
    );
    assert_eq!(check::shortage(&tee, []), Err(Fault::NoShortage { cells: 0, neighbours: 0 }));
    for second in [(0, 1), (1, 1), (2, 1)] {
        let fault = check::shortage(&tee, cells(&[(0, 1), second]));
        assert!(
            matches!(fault, Err(Fault::ProofCell { cell, .. }) if (cell.row, cell.col) == second)
        );
    }
}

#[test]
fn every_part_of_a_proof_is_checked() {
    let tee = board("#.#/...");
    let verdict = |full: &str, crowd: &[(u32, u32)], neighbours: &[(u32, u32)], colours| {
        let crowd = Crowd { cells: cells(crowd), neighbours: cells(neighbours) };
        check::proof(&tee, &Shortage::new(board(full), Some(crowd), colours))
            .map_err(|fault| fault.to_string())
    };
    let (full, pair, centre) = ("#.#/.#.", [(0, 1), (1, 0)], [(1, 1)]);
    assert_eq!(verdict(full, &pair, &centre, (1, 3)), Ok(1));
    for (fault, expected) in [
        (verdict(full, &pair, &centre, (3, 1)), "1 black cells and 3 white"),
        (verdict(full, &pair, &[], (1, 3)), "(1, 1) is a neighbour but is not listed"),
        (verdict(full, &pair, &[(1, 1), (1, 2)], (1, 3)), "(1, 2) is wrongly listed"),
        (verdict(full, &pair[..1], &centre, (1, 3)), "which is enough"),
        (verdict("#.#/...", &pair, &centre, (1, 3)), "(1, 1) differs in colour"),
        (verdict("#.##/.#.#/###.", &pair, &centre, (1, 3)), "(2, 3) is not a cell"),
    ] {
        assert!(fault.as_ref().unwrap_err().contains(expected), "{fault:?}");
    }
}

#[test]
fn neighbours_are_counted_across_words() {
    let row = Board::full(1, 200).unwrap();
    for col in [62, 63, 64, 65, 127, 128] {
        let fault = check::shortage(&row, [Cell::new(0, col)]);
        assert_eq!(fault, Err(Fault::NoShortage { cells: 1, neighbours: 2 }));
    }
}

#[test]
fn dominoes_by_the_word_get_the_verdict_that_they_get_one_by_one() {
    use tilewright_core::Dominoes;
    // Rows of three words. Each extra domino falls on a gap, on another domino, or on free cells.
    let board = Board::from_fn(4, 150, |cell| (cell.row, cell.col % 64) != (3, 0)).unwrap();
    let mut laid = Dominoes::new(&board);
    for col in (1..149).step_by(2) {
        laid.join(Cell::new(1, col), Cell::new(1, col + 1)).unwrap();
    }
    let mut faults = 0;
    for cell in Rect::new(0, 0, 4, 150).cells() {
        for mate in cell.neighbours() {
            let mut dominoes = laid.clone();
            let _ = dominoes.join(cell, mate);
            let verdict = check::dominoes(&board, &dominoes);
            assert_eq!(verdict, check::partial(&board, dominoes.pieces(), Rule::Domino));
            faults += usize::from(verdict.is_err());
        }
    }
    assert!((500..1500).contains(&faults), "{faults}");
}

#[test]
fn chances_must_add_up_on_every_cell() {
    let (row, at) = (board("..."), |col| Cell::new(0, col));
    let mut found = tilewright_core::Probabilities::new(&row).unwrap();
    found.set(at(1), at(0), 1.0).unwrap();
    assert_eq!(check::probabilities(&row, &found), Err(Fault::Chances { cell: at(2) }));
    assert_eq!(check::probabilities(&board("..#"), &found), Ok(()));
    assert!(found.set(at(2), at(3), 1.0).is_err() && found.set(at(0), at(2), 1.0).is_err());
}

#[test]
fn a_wide_rectangle_is_faulted_at_its_first_wrong_cell() {
    let board = Board::from_fn(3, 200, |cell| cell != Cell::new(2, 150)).unwrap();
    let verdict =
        |list| check::partial(&board, rects(list), Rule::Rectangle).map(|it| it.cell_count());
    let at = Cell::new;
    assert_eq!(verdict(&[[0, 3, 2, 190], [2, 0, 1, 150]]), Ok(599 - 380 - 150));
    assert_eq!(verdict(&[[0, 3, 3, 190]]), Err(Fault::Stray { piece: 1, cell: at(2, 150) }));
    assert_eq!(verdict(&[[0, 190, 1, 11]]), Err(Fault::Stray { piece: 1, cell: at(0, 200) }));
    assert_eq!(
        verdict(&[[1, 0, 1, 70], [0, 69, 2, 9]]),
        Err(Fault::Overlap { piece: 2, cell: at(1, 69) })
    );
}
