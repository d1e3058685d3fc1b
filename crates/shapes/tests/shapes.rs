//! Every goal agrees with brute force on small puzzles, and with known answers.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;
use tilewright_core::Symmetry;
use tilewright_shapes::{check::Rule, *};

type Cover = BTreeSet<(usize, BTreeSet<Cell>)>;

fn brute_force(
    bare: &BTreeSet<Cell>,
    catalogue: &Catalogue,
    values: &Values,
    laid: &mut Cover,
    found: &mut Vec<Cover>,
) {
    let Some(&first) = bare.first() else { return found.push(laid.clone()) };
    for (i, kind) in catalogue.kinds().iter().enumerate() {
        if kind.stock == Some(laid.iter().filter(|piece| piece.0 == i).count() as u64) {
            continue;
        }
        for shape in kind.shape.orientations(kind.turn) {
            let moved = |at: &Cell| {
                Cell::new(
                    first.row + at.row,
                    (first.col + at.col).wrapping_sub(shape.cells()[0].col),
                )
            };
            let cells: BTreeSet<Cell> = shape.cells().iter().map(moved).collect();
            if cells.is_subset(bare)
                && cells.iter().all(|&cell| values.get(cell) == values.get(first))
            {
                laid.insert((i, cells.clone()));
                brute_force(&(bare - &cells), catalogue, values, laid, found);
                laid.remove(&(i, cells));
            }
        }
    }
}

fn random_catalogue(rng: &mut impl Rng, turns: &[Turn]) -> Catalogue {
    let shapes = [".", "..", "...", "..\n.#", "..\n..", "...\n#.#", "...\n.##", "#..\n..#"];
    let kinds = (0..rng.random_range(1..=4)).map(|i| {
        let kind = Kind::new(format!("{i}"), shapes.choose(rng).unwrap().parse().unwrap());
        let kind = kind
            .with_cost(Cost::from_millionths(rng.random_range(0..30) * 50_000))
            .with_turn(*turns.choose(rng).unwrap());
        if kind.shape.cells().len() == 1 || rng.random_bool(0.3) {
            kind.with_stock(rng.random_range(0..4))
        } else {
            kind
        }
    });
    Catalogue::new(kinds.collect::<Vec<_>>()).unwrap()
}

#[test]
fn small_puzzles_agree_with_brute_force() {
    let (mut rng, none, mut solvable) = (ChaCha8Rng::seed_from_u64(1), Limits::none(), 0);
    for round in 0..800 {
        let (rows, cols) = (rng.random_range(1..=4), rng.random_range(1..=4));
        let board = Board::from_fn(rows, cols, |_| rng.random_bool(0.9)).unwrap();
        let values = Values::new(
            rows,
            cols,
            (0..rows * cols).map(|i| u32::from(round % 4 == 0 && i % 7 < 2)).collect(),
        )
        .unwrap();
        let catalogue = random_catalogue(&mut rng, &[Turn::None, Turn::Rotate, Turn::Flip]);
        let puzzle = Puzzle::new(&board, &catalogue).with_values(&values);
        let mut all = Vec::new();
        brute_force(&board.cells().collect(), &catalogue, &values, &mut Cover::new(), &mut all);

        assert_eq!(count(&puzzle, &none).unwrap(), all.len().into(), "{puzzle:?}");
        let as_cover = |tiling: Tiling| {
            tiling.pieces().map(|p| (p.kind().unwrap(), p.cells().collect())).collect::<Cover>()
        };
        let mut listed: Vec<Cover> = covers(&puzzle).unwrap().map(as_cover).collect();
        listed.sort();
        all.sort();
        assert!(listed == all);
        let any = find(&puzzle, &none).unwrap();
        assert_eq!(any.is_impossible(), all.is_empty());
        let Some(any) = any.covered() else { continue };
        solvable += 1;

        let few = fewest(&puzzle, &none).unwrap().covered().unwrap();
        let cheap = cheapest(&puzzle, &none).unwrap().covered().unwrap();
        let cost =
            |cover: &Cover| cover.iter().map(|piece| catalogue.kinds()[piece.0].cost).sum::<Cost>();
        assert_eq!(Some(few.count()), all.iter().map(|cover| cover.len() as u64).min());
        assert_eq!(Some(cheap.cost()), all.iter().map(cost).min());
        assert!(few.is_optimal() && cheap.is_optimal());
        for tiling in [any, few.into_tiling(), cheap.into_tiling()] {
            check::cover(&board, tiling.pieces(), Rule::Catalogue(&catalogue)).unwrap();
            check::values(&values, tiling.pieces()).unwrap();
        }
    }
    assert!(solvable > 200);
}

#[test]
fn distinct_covers_agree_with_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..150 {
        let frame = Rect::new(0, 0, rng.random_range(2..=4), rng.random_range(3..=4));
        let board = Board::full(frame.height, frame.width).unwrap();
        let (catalogue, mut all) = (random_catalogue(&mut rng, &[Turn::Flip]), Vec::new());
        let values =
            Values::new(frame.height, frame.width, vec![0; frame.area() as usize]).unwrap();
        brute_force(&board.cells().collect(), &catalogue, &values, &mut Cover::new(), &mut all);
        let turned = |cover: &Cover, turn: Symmetry| -> Cover {
            cover
                .iter()
                .map(|(kind, cells)| {
                    (*kind, cells.iter().filter_map(|&cell| turn.apply(cell, frame)).collect())
                })
                .collect()
        };
        let classes: BTreeSet<_> = all
            .iter()
            .map(|cover| Symmetry::all().map(|turn| turned(cover, turn)).into_iter().min())
            .collect();
        assert_eq!(
            count_distinct(&Puzzle::new(&board, &catalogue), &Limits::none()).unwrap(),
            classes.len().into()
        );
    }
}

#[test]
fn known_counts() {
    let counts = |rows, cols, name| {
        let (board, catalogue) =
            (Board::full(rows, cols).unwrap(), Catalogue::built_in(name).unwrap());
        [count, count_distinct].map(|method| {
            method(&Puzzle::new(&board, &catalogue), &Limits::none()).unwrap().to_string()
        })
    };
    assert_eq!(counts(6, 10, "pentominoes"), ["9356", "2339"]);
    assert_eq!(counts(8, 8, "dominoes")[0], "12988816");
}

#[test]
fn a_no_says_why() {
    let why = |board: &str, name| match cover(
        &board.parse().unwrap(),
        &Catalogue::built_in(name).unwrap(),
    )
    .unwrap()
    {
        Outcome::Impossible(why) => why.to_string(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        why("..\n..", "trominoes"),
        "the board has an area of 4, which is not a multiple of 3"
    );
    assert_eq!(why("....\n..##", "trominoes"), "no piece fits over the cell at (0, 3)");
    assert_eq!(
        why("..#...\n..#..#", "trominoes"),
        "the region at (0, 0) has an area of 4, which is not a multiple of 3"
    );
    assert!(why(&".....\n".repeat(13), "pentominoes").contains("at most 60 of the 65 cells"));
    assert_eq!(why("...\n...\n...", "trominoes"), "a complete search found no cover");
}

#[test]
fn scarce_bargains_are_all_used_and_no_more() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let board = Board::from_fn(40, 70, |_| rng.random_bool(0.9)).unwrap();
    let plate = |(h, w, cost): (u32, u32, u64)| {
        Kind::new(format!("{h}x{w}"), Shape::rectangle(h, w).unwrap()).with_cost(cost)
    };
    let catalogue = Catalogue::new([
        plate((1, 1, 6)),
        plate((1, 3, 9)).with_stock(90),
        plate((2, 3, 14)).with_stock(120),
    ])
    .unwrap();
    let best =
        cheapest(&Puzzle::new(&board, &catalogue), &Limits::none()).unwrap().covered().unwrap();
    check::cover(&board, best.tiling().pieces(), Rule::Catalogue(&catalogue)).unwrap();
    assert_eq!(best.cost(), (120 * 14 + 90 * 9 + (board.cell_count() - 990) * 6).into());
    assert!(best.is_optimal());
}

#[test]
fn large_boards_get_covered_by_repair() {
    let (board, catalogue) = (
        Board::from_fn(200, 200, |cell| cell != Cell::new(7, 9)).unwrap(),
        Catalogue::built_in("trominoes").unwrap(),
    );
    let tiling = cover(&board, &catalogue).unwrap().covered().unwrap();
    check::cover(&board, tiling.pieces(), Rule::Catalogue(&catalogue)).unwrap();
}
