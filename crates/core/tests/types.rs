//! Boards, sizes, costs and catalogues behave as documented.

use tilewright_core::*;

#[test]
fn words_agree_with_cells_at_every_alignment() {
    for cols in [0, 1, 7, 63, 64, 65, 130] {
        let rule = |cell: Cell| (cell.row * 7 + cell.col * cell.col) % 5 < 2;
        let mut board = Board::from_fn(5, cols, rule).unwrap();
        let expected: Vec<Cell> =
            Rect::new(0, 0, 5, cols).cells().filter(|&cell| rule(cell)).collect();
        assert_eq!(board.cells().collect::<Vec<_>>(), expected);
        assert_eq!(board.bounds(), Rect::around(expected.iter().copied()));
        assert_eq!(
            board.colour_counts().0,
            expected.iter().filter(|cell| cell.is_black()).count() as u64
        );
        for at in Rect::new(0, 0, 6, cols + 1).cells() {
            let bit = |i| u64::from(board.contains(Cell::new(at.row, at.col + i))) << i;
            assert_eq!(board.word(at), (0..64).map(bit).sum());
        }
        assert_eq!(
            board.transposed(),
            Board::from_fn(cols, 5, |cell| rule(cell.transposed())).unwrap()
        );
        assert_eq!(board.transposed().transposed(), board);
        board.invert();
        assert_eq!(board.cell_count(), board.area() - expected.len() as u64);
    }
}

#[test]
fn bad_input_is_an_error() {
    assert!(matches!("\n..\n.x".parse::<Board>(), Err(Error::Text { line: 3, column: 2, .. })));
    assert!(matches!("..\n.".parse::<Board>(), Err(Error::Text { line: 2, column: 2, .. })));
    assert!(matches!(Board::full(u32::MAX, u32::MAX), Err(Error::TooLarge { .. })));
    assert!(matches!(
        Tiling::from_rects(2, 2, vec![Rect::new(1, 1, 2, 1)]),
        Err(Error::OffBoard { .. })
    ));
    assert!(matches!(ensure_memory(u64::MAX), Err(Error::OutOfMemory { .. })));
    for size in ["8", "-1x2", "1.5x2", "1x2x3", "99999999999999999999x1"] {
        assert!(size.parse::<Size>().is_err(), "{size}");
    }
    for size in ["2x4", "2X4", "2×4", " 2 x 4 "] {
        assert_eq!(size.parse(), Ok(Size::new(2, 4)));
    }
    for shape in ["##", ".#\n#."] {
        assert!(matches!(shape.parse::<Shape>(), Err(Error::Shape { .. })));
    }
    let kind = Kind::new("a", Shape::rectangle(1, 1).unwrap());
    assert!(
        matches!(Catalogue::new([kind.clone(), kind]), Err(Error::Piece { name, .. }) if name == "a")
    );
}

#[test]
fn costs_are_exact() {
    for (text, shown) in [("0", "0"), ("100", "100"), (".5", "0.5"), ("0.16000000", "0.16")] {
        assert_eq!(text.parse::<Cost>().unwrap().to_string(), shown);
    }
    for text in ["", ".", "-1", "1e3", "0.0000001", "1.2.3"] {
        assert!(text.parse::<Cost>().is_err(), "{text}");
    }
}

#[test]
fn built_in_sets_hold_every_fixed_polyomino() {
    for (name, fixed) in [
        ("dominoes", 2),
        ("trominoes", 4),
        ("tetrominoes", 19),
        ("pentominoes", 63),
        ("one-sided-pentominoes", 63),
        ("hexominoes", 216),
        ("Tetrominoes:t, L", 12),
    ] {
        let catalogue = Catalogue::built_in(name).unwrap();
        let shapes = catalogue.kinds().iter().flat_map(|kind| kind.shape.orientations(kind.turn));
        assert_eq!(shapes.collect::<std::collections::HashSet<_>>().len(), fixed);
    }
}

#[test]
fn a_repeat_or_a_number_makes_a_list_a_stock() {
    let stock = |name: &str| {
        let catalogue = Catalogue::built_in(name)?;
        let shown = |kind: &Kind| format!("{}={:?}", kind.name, kind.stock);
        Some(Vec::from_iter(catalogue.kinds().iter().map(shown)).join(" "))
    };
    assert_eq!(stock("tetrominoes:T,j").unwrap(), "T=None J=None");
    for list in ["T,T,Z,O", "2T,Z,O", "t, z, o, t", "2 x T,1Z,O"] {
        assert_eq!(stock(&format!("tetrominoes:{list}")).unwrap(), "T=Some(2) Z=Some(1) O=Some(1)");
    }
    assert_eq!(stock("pentominoes:2X,2xY").unwrap(), "X=Some(2) Y=Some(2)");
    assert_eq!(stock("hexominoes:12").unwrap(), "12=None");
    assert_eq!(stock("hexominoes:3x12").unwrap(), "12=Some(3)");
    assert_eq!([stock("tetrominoes:2"), stock("pentominoes:J")], [None, None]);
}

#[test]
fn the_seven_tetrominoes_have_each_of_the_19_forms_once() {
    for name in ["one-sided-tetrominoes", "tetrominoes:I,J,L,O,S,T,Z"] {
        let catalogue = Catalogue::built_in(name).unwrap();
        let forms = catalogue.kinds().iter().flat_map(|kind| kind.shape.orientations(kind.turn));
        let forms = Vec::from_iter(forms);
        assert_eq!(
            (forms.len(), std::collections::HashSet::<_>::from_iter(&forms).len()),
            (19, 19)
        );
    }
    let jay = Catalogue::built_in("one-sided-tetrominoes:J").unwrap().kinds()[0].clone();
    assert!(jay.shape.orientations(jay.turn).contains(&"#.\n#.\n..".parse().unwrap()));
}

#[test]
fn built_in_sets_have_no_piece_twice() {
    for (name, pieces) in
        [("one-sided-pentominoes", 18), ("hexominoes", 35), ("pentominoes:Y,y", 1)]
    {
        assert_eq!(Catalogue::built_in(name).unwrap().kinds().len(), pieces);
    }
    assert_eq!(Catalogue::built_in("pentominoes:Y").unwrap().kinds()[0].stock, None);
    assert_eq!(Catalogue::built_in("pentominoes:"), None);
}

#[test]
fn a_scale_measures_blocks_and_finds_them_again() {
    let scale = Scale::new(10, Size::new(32, 20), Cell::new(4, 0)).unwrap();
    assert_eq!(scale.grid(), Size::new(4, 2));
    let heights = [0, 1, 2, 3].map(|row| scale.measure_cell(Cell::new(row, 0)).height);
    assert_eq!(heights, [6, 10, 10, 6]);
    for block in [Rect::new(0, 0, 1, 1), Rect::new(1, 1, 3, 1), Rect::new(0, 0, 4, 2)] {
        assert_eq!(scale.cells_of(scale.measure(block)), Some(block));
    }
    assert_eq!(scale.cells_of(Rect::new(5, 0, 10, 10)), None);
    assert!(Scale::new(0, Size::new(1, 1), Cell::new(0, 0)).is_err());
}

#[test]
fn covers_display_as_numbers() {
    let board: Board = "...\n..#".parse().unwrap();
    let mut dominoes = Dominoes::new(&board);
    dominoes.join(Cell::new(1, 0), Cell::new(0, 0)).unwrap();
    dominoes.join(Cell::new(0, 1), Cell::new(0, 2)).unwrap();
    assert!(dominoes.join(Cell::new(0, 2), Cell::new(0, 3)).is_err());
    assert_eq!(dominoes.to_string(), "  1  2  2\n  1  0  0\n");
    assert_eq!(dominoes.uncovered(&board).collect::<Vec<_>>(), [Cell::new(1, 1)]);
}
