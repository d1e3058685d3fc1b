//! What the engine adds to the solvers: the choice of method, one limit for all, and streaming.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_engine::question::*;
use tilewright_engine::*;

/// Limits that cancel at report number `last`, and the number of reports so far.
fn cancelled_at(last: u64) -> (Limits, Arc<AtomicU64>) {
    let (cancel, reports) = (Cancel::new(), Arc::new(AtomicU64::new(0)));
    let counter = reports.clone();
    let limits = Limits::none().with_cancel(cancel.clone()).with_progress(move |_, _| {
        if counter.fetch_add(1, Relaxed) + 1 >= last {
            cancel.cancel();
        }
    });
    (limits, reports)
}

#[test]
fn the_answer_names_the_method_that_was_chosen() {
    let full = |rows, cols| Board::full(rows, cols).unwrap();
    let notched = |cols| Board::from_fn(4, cols, |cell| cell.row > 1 || cell.col > 0).unwrap();
    let classic = Tromino::new(Size::new(4, 4)).with_hole(Cell::new(0, 0));
    let recursive = classic.clone().with_method(TrominoMethod::Recursive);
    let cases: [(Question, &str); 8] = [
        (classic.into(), "stamped"),
        (recursive.clone().into(), "recursive"),
        (recursive.with_window(Rect::new(0, 0, 2, 2)).into(), "stamped"),
        (Tromino::new(Size::new(2, 3)).into(), "strips"),
        (Domino::new(full(2, 2)).into(), "grid"),
        (Count::new(full(4, 201)).into(), "kasteleyn"),
        (Count::new(notched(200)).into(), "kasteleyn"),
        (Count::new(notched(201)).into(), "dp"),
    ];
    for (question, method) in cases {
        assert_eq!(solve(question, &Limits::none()).unwrap().method(), method);
    }
}

#[test]
fn a_search_that_finds_nothing_gets_the_matchers_proof() {
    let board: Board = ".##.\n....\n.##.".parse().unwrap();
    for method in [DominoMethod::Backtrack, DominoMethod::Dp] {
        let answer =
            solve(Domino::new(board.clone()).with_method(method), &Limits::none()).unwrap();
        assert!(matches!(answer.finding(), Finding::Impossible { proof: Some(_), .. }));
        assert_eq!((answer.count(), answer.is_optimal()), (3, true));
    }
}

#[test]
fn a_cancelled_question_says_so_and_is_no_error() {
    let board = Board::from_fn(20, 20, |cell| (cell.row * 7 + cell.col * 3) % 23 != 0).unwrap();
    let shapes = Shapes::new(board.clone(), Catalogue::built_in("tetrominoes").unwrap());
    let mut questions: Vec<Question> = vec![
        Domino::new(board.clone()).with_method(DominoMethod::Backtrack).into(),
        Sample::new(Board::full(20, 20).unwrap(), 1).into(),
        Count::new(Board::full(20, 20).unwrap()).into(),
        Squares::new(Size::new(173, 150)).into(),
        Squares::new(Size::new(173, 150)).with_method(SquaresMethod::Dp).into(),
        Rectangles::new(board).into(),
    ];
    let goals = [Goal::Any, Goal::Fewest, Goal::Cheapest, Goal::Count, Goal::CountDistinct];
    questions.extend(goals.map(|goal| shapes.clone().with_goal(goal).into()));
    for question in questions {
        let answer = solve(question, &cancelled_at(1).0).unwrap();
        assert_eq!(answer.finding().why().and_then(Why::stop), Some(Stop::Cancelled), "{answer:?}");
        assert!(!answer.is_optimal() && !answer.is_impossible());
    }
}

#[test]
fn a_count_of_0_does_not_search_again() {
    let y = Catalogue::new([Kind::new("Y", "....\n#.##".parse().unwrap()).with_turn(Turn::Flip)])
        .unwrap();
    let question = Shapes::new(Board::full(10, 13).unwrap(), y.clone());
    let reports_of = |work: &dyn Fn(&Limits)| {
        let (limits, reports) = cancelled_at(u64::MAX);
        work(&limits);
        reports.load(Relaxed)
    };
    let puzzle = tilewright_shapes::Puzzle::new(&question.board, &y);
    let counting = reports_of(&|limits| assert!(tilewright_shapes::count(&puzzle, limits).is_ok()));
    let searching = reports_of(&|limits| assert!(tilewright_shapes::find(&puzzle, limits).is_ok()));
    let explaining =
        reports_of(&|limits| assert!(tilewright_shapes::obstacle(&puzzle, limits).is_ok()));
    let whole = reports_of(&|limits| {
        let answer = solve(question.clone().with_goal(Goal::Count), limits).unwrap();
        let summary = answer.summary().unwrap();
        assert!(summary.starts_with("0 tilings: a complete search found no cover"), "{summary}");
    });
    assert!(
        searching > 10 && whole <= counting + explaining + 2,
        "{counting}, {searching}, {whole}"
    );
}

#[test]
fn a_huge_tromino_cover_is_streamed() {
    let question = Tromino::new(Size::new(1 << 32, 1 << 32)).with_hole(Cell::new(0, 0));
    let answer = solve(question, &Limits::none()).unwrap();
    assert_eq!(answer.count(), u64::MAX / 3);
    assert_eq!(
        answer.pieces().next().unwrap().bounds(),
        Rect::new(u32::MAX / 2, u32::MAX / 2, 2, 2)
    );
    let mut start = [0; 1000];
    assert!(answer.write(Format::Csv, Terminal::default(), &mut &mut start[..]).is_err());
    assert!(start.starts_with(b"0,32,33,33,"));
    // It was never checked, so it must not be called valid.
    assert!(matches!(
        verify(&answer, &Limits::none()),
        Err(Error::Core(CoreError::TooLarge { .. }))
    ));
}

#[test]
fn two_missing_cells_of_one_colour_are_explained_by_the_colour_count() {
    let cells = Vec::from_iter(Rect::new(0, 0, 6, 6).cells());
    let pairs = cells.iter().flat_map(|&one| cells.iter().map(move |&other| [one, other]));
    let alike = pairs.filter(|[one, other]| one < other && one.is_black() == other.is_black());
    let mut additions = Vec::new();
    for holes in alike {
        let board = Board::from_fn(6, 6, |cell| !holes.contains(&cell)).unwrap();
        let why = |question: Question| {
            solve(question, &Limits::none()).unwrap().finding().why().unwrap().to_string()
        };
        let reason = why(Domino::new(board.clone()).into());
        for method in [DominoMethod::Backtrack, DominoMethod::Dp, DominoMethod::HopcroftKarp] {
            assert_eq!(why(Domino::new(board.clone()).with_method(method).into()), reason);
        }
        assert_eq!(why(Count::new(board.clone()).into()), reason);
        assert_eq!(why(Sample::new(board, 1).into()), reason);

        let count =
            "the board has 18 of one colour, 16 of the other, and a domino covers one cell of each";
        additions.push(reason.strip_prefix(count).expect(&reason).to_owned());
    }
    assert_eq!(additions.len(), 306);
    additions.retain(|addition| !addition.is_empty());
    let corners = ["(0, 0)", "(0, 5)", "(5, 0)", "(5, 5)"];
    assert_eq!(
        additions,
        corners.map(|at| format!("; besides, the cell at {at} has no neighbour"))
    );
}
