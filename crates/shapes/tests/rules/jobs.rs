//! Known answers, and floors of the sizes that people lay.

use tilewright_shapes::*;

fn block(height: u32, width: u32) -> Kind {
    Kind::new(format!("{height}x{width}"), Shape::rectangle(height, width).unwrap())
}

fn built_in(name: &str) -> Catalogue {
    Catalogue::built_in(name).unwrap()
}

fn counted(rows: u32, cols: u32, catalogue: &Catalogue, rules: &Rules) -> String {
    let board = Board::full(rows, cols).unwrap();
    count(&Puzzle::new(&board, catalogue).with_rules(rules), &Limits::none()).unwrap().to_string()
}

/// Eight sizes, on a grid of 150 mm, with equal shares.
fn pavers() -> Catalogue {
    let sizes = [(6, 4), (5, 4), (4, 4), (4, 3), (3, 3), (4, 2), (3, 2), (2, 2)];
    Catalogue::new(sizes.map(|(height, width)| block(height, width).with_share(1))).unwrap()
}

fn laid(board: &Board, catalogue: &Catalogue, rules: &Rules, seed: u64) -> Tiling {
    let puzzle = Puzzle::new(board, catalogue).with_rules(rules);
    let layout = find_random(&puzzle, seed, &Limits::none()).unwrap().covered().unwrap();
    assert_eq!(puzzle.checker().cover(&Vec::from_iter(layout.pieces())), Ok(()));
    layout
}

#[test]
fn tatami_rooms_have_their_published_counts() {
    let (tatami, dominoes) = (Rules::new().without_crosses(), built_in("dominoes"));
    // OEIS A068921: rooms that are 2 wide.
    let narrow = [1, 2, 3, 4, 5, 6, 7, 8].map(|length| counted(2, length, &dominoes, &tatami));
    assert_eq!(narrow, ["1", "2", "3", "4", "6", "9", "13", "19"]);
    assert_eq!(counted(7, 10, &dominoes, &tatami), "0");
    // Erickson, Ruskey, Schurch and Woodcock: with half mats, n × n has 2^(n−1)·(3n − 4) + 2.
    let mats = Catalogue::new([block(1, 1), block(1, 2)]).unwrap();
    assert_eq!(counted(8, 8, &mats, &tatami), (128 * 20 + 2).to_string());
}

#[test]
fn counts_too_large_to_list_are_reached_under_rules() {
    // No joint on 8 × 8 is longer than 8, so this is the plain count by another method.
    let loose = Rules::new().with_max_joint(8);
    assert_eq!(counted(6, 8, &built_in("dominoes"), &loose), "167089");
    let with_least = Catalogue::new([block(1, 2).with_least(1)]).unwrap();
    assert_eq!(counted(10, 10, &with_least, &Rules::new()), "258584046368");
    // OEIS A028420: the matchings of a square grid.
    assert_eq!(counted(6, 6, &built_in("dominoes"), &Rules::new().with_gaps()), "2989126727");
}

#[test]
fn y_pentominoes_leave_four_cells_of_twelve_by_twelve() {
    let (board, y) = (Board::full(12, 12).unwrap(), built_in("pentominoes:Y"));
    let best = most(&Puzzle::new(&board, &y), &Limits::none()).unwrap().covered().unwrap();
    assert_eq!((best.bare(), best.is_optimal()), (4, true));
}

#[test]
fn patios_keep_every_rule_of_the_trade() {
    let trade = Rules::new().without_crosses().with_max_joint(20);
    let with_a_bed =
        |at: Cell| !Rect::new(10, 12, 9, 14).contains(at) && (at.row < 40 || at.col < 30);
    for board in [Board::full(30, 40), Board::from_fn(60, 55, with_a_bed)].map(Result::unwrap) {
        let layouts = [1, 2, 1].map(|seed| laid(&board, &pavers(), &trade, seed));
        assert!(layouts[0] == layouts[2] && layouts[0] != layouts[1]);
    }
}

#[test]
fn a_round_patio_is_cut_with_little_waste() {
    let is_inside = |at: Cell| (at.row as i32 - 25).pow(2) + (at.col as i32 - 25).pow(2) <= 630;
    let (board, pavers) = (Board::from_fn(51, 51, is_inside).unwrap(), pavers());
    let layout = laid(&board, &pavers, &Rules::new().without_crosses().with_cut(Cut::NoSlivers), 1);
    let whole = |(kind, copies): (&Kind, u64)| kind.shape.cells().len() as u64 * copies;
    let bought: u64 = pavers.parts(layout.pieces()).into_iter().map(whole).sum();
    assert!(bought < board.cell_count() * 108 / 100, "{bought}");
}

#[test]
fn a_seed_breaks_up_the_cover_of_a_tuned_solver() {
    let layout = laid(&Board::full(40, 40).unwrap(), &built_in("dominoes"), &Rules::new(), 1);
    let upright = layout.rects().iter().filter(|domino| domino.height == 2).count();
    assert!((300..500).contains(&upright), "{upright}");
}

#[test]
fn each_plain_reason_is_given() {
    let reason = |rows, cols, kinds: &[Kind], rules: &Rules| {
        let (board, catalogue) =
            (Board::full(rows, cols).unwrap(), Catalogue::new(kinds.to_vec()).unwrap());
        obstacle(&Puzzle::new(&board, &catalogue).with_rules(rules), &Limits::none()).unwrap()
    };
    let (none, gaps) = (Rules::new(), Rules::new().with_gaps());
    let overfull = Reason::Overfull { cells: 9, needed: 12 };
    assert_eq!(reason(3, 3, &[block(2, 2).with_stock(3)], &gaps), Some(overfull));
    let unequal = [block(3, 3).with_share(1), block(1, 1).with_share(9)];
    assert_eq!(reason(4, 4, &unequal, &none), Some(Reason::Share { name: "3x3".into() }));
    let size = Size::new(25, 20);
    let uneven = Rules::new().with_scale(Scale::new(10, size, Cell::new(0, 0)).unwrap());
    assert_eq!(reason(3, 2, &[block(1, 1)], &uneven), Some(Reason::Uneven { size, unit: 10 }));
    let corner = Reason::Unreachable(Cell::new(0, 0));
    assert_eq!(reason(1, 4, &[block(4, 4)], &Rules::new().with_cut(Cut::NoSlivers)), Some(corner));
    let crowded = reason(11, 11, &[block(2, 2).with_stock(26)], &gaps).unwrap();
    assert!(
        crowded.to_string().starts_with("with each bare cell counted as a piece, "),
        "{crowded}"
    );
}

#[test]
fn a_corner_that_nothing_fits_is_found_on_a_large_floor() {
    // No piece is under 2 × 2, so steps of one cell cannot be followed.
    let board = Board::from_fn(60, 60, |at| at.row + at.col < 108).unwrap();
    let (pavers, rules) = (pavers(), Rules::new().without_crosses());
    let outcome = find(&Puzzle::new(&board, &pavers).with_rules(&rules), &Limits::none());
    let Ok(Outcome::Impossible(why)) = outcome else { panic!("{outcome:?}") };
    assert!(matches!(why.reason, Reason::Pocket { centre, .. } if centre.row + centre.col > 100));
}

#[test]
fn long_lists_have_each_cover_once() {
    let listed = |rows, cols, catalogue: &Catalogue, rules: &Rules, lister: Lister| {
        let board = Board::full(rows, cols).unwrap();
        let covers = lister(&Puzzle::new(&board, catalogue).with_rules(rules), &Limits::none());
        let covers = Vec::from_iter(covers.unwrap().map(|cover| cover.unwrap().to_string()));
        assert_eq!(std::collections::BTreeSet::from_iter(&covers).len(), covers.len());
        covers.len().to_string()
    };
    type Lister = for<'a> fn(&Puzzle<'a>, &Limits) -> Result<CoversWithin<'a>, Error>;
    let (none, tatami) = (Rules::new(), Rules::new().without_crosses());
    // Several batches of the dense search.
    assert_eq!(listed(4, 15, &built_in("pentominoes"), &none, covers_within), "1472");
    assert_eq!(listed(4, 15, &built_in("pentominoes"), &none, distinct_covers), "368");
    // Boards too large for that, whose first covers come from random laying.
    let (dominoes, bars) = (built_in("dominoes"), Catalogue::new([block(1, 6)]).unwrap());
    assert_eq!(
        listed(6, 30, &dominoes, &tatami, covers_within),
        counted(6, 30, &dominoes, &tatami)
    );
    assert_eq!(listed(6, 24, &bars, &none, covers_within), counted(6, 24, &bars, &none));
    let board = Board::full(6, 24).unwrap();
    let classes = count_distinct(&Puzzle::new(&board, &bars), &Limits::none()).unwrap();
    assert_eq!(listed(6, 24, &bars, &none, distinct_covers), classes.to_string());
}
