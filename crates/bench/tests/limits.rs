//! Every search reports progress, and stops when that callback cancels it, on one thread.
//!
//! No test here reads a clock. A search is cancelled at a given report, and must then end with no
//! more than a few further ones, though running on would take far more.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use tilewright_bench::{boards::board, workloads::plates};
use tilewright_core::{
    Board, Cancel, Catalogue, Cell, Cut, Error, Kind, Limits, Minimum, Outcome, Rules, Shape, Stop,
    Turn,
};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_matching::{self as matching, graph};
use tilewright_exact_cover as exact_cover;
use tilewright_rectangles::{self as rectangles, Options};
use tilewright_shapes::{self as shapes, Puzzle};

/// Cancels `search` at its first report, and at some later ones. It returns why it stopped.
#[track_caller]
fn stops_when_cancelled(search: impl Fn(&Limits) -> Option<Stop> + Sync) {
    stops_at_reports([1, 7, 40], search);
}

#[track_caller]
fn stops_at_reports(
    budgets: impl IntoIterator<Item = u64>,
    search: impl Fn(&Limits) -> Option<Stop> + Sync,
) {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for budget in budgets {
        let (cancel, reports) = (Cancel::new(), Arc::new(AtomicU64::new(0)));
        let counter = reports.clone();
        let limits =
            Limits::none().with_cancel(cancel.clone()).with_progress(move |done, total| {
                assert!(done <= total && total > 0);
                if counter.fetch_add(1, Relaxed) + 1 == budget {
                    cancel.cancel();
                }
            });
        assert_eq!(
            one_thread.install(|| search(&limits)),
            Some(Stop::Cancelled),
            "at report {budget}"
        );
        assert!(
            reports.load(Relaxed) <= budget + 3,
            "{reports:?} reports for a budget of {budget}"
        );
    }
}

fn undecided<T>(outcome: Result<Outcome<T>, Error>) -> Option<Stop> {
    match outcome.unwrap() {
        Outcome::Undecided(why) => Some(why.stop),
        Outcome::Covered(_) | Outcome::Impossible(_) => None,
    }
}

fn stopped<T>(result: Result<T, Error>) -> Option<Stop> {
    if let Err(Error::Stopped(stop)) = result { Some(stop) } else { None }
}

fn cut_short(found: Result<Minimum, Error>) -> Option<Stop> {
    found.as_ref().ok().and_then(Minimum::stop).or(stopped(found))
}

fn slabs(sizes: &[(u32, u32)]) -> Catalogue {
    let slab =
        |&(h, w): &(u32, u32)| Kind::new(format!("{h}x{w}"), Shape::rectangle(h, w).unwrap());
    Catalogue::new(sizes.iter().map(slab)).unwrap()
}

#[test]
fn domino_searches() {
    let (mutilated, full) = (board("mutilated", 20, 0), board("full", 20, 0));
    stops_when_cancelled(|limits| {
        undecided(backtrack::backtrack(&mutilated, Search::Plain, limits))
    });
    for search in [Search::Plain, Search::Pruned] {
        stops_when_cancelled(|limits| stopped(backtrack::count(&full, search, limits)));
        stops_when_cancelled(|limits| {
            backtrack::tilings_within(&full, search, limits).unwrap().find_map(Result::err)
        });
    }
    stops_when_cancelled(|limits| undecided(tilewright_domino_dp::dp(&full, limits)));
    let narrow = Board::full(14, 40).unwrap();
    stops_when_cancelled(|limits| stopped(tilewright_domino_dp::count(&narrow, limits)));
}

#[test]
fn matchers() {
    let planted = board("planted", 600, 1);
    stops_when_cancelled(|limits| undecided(matching::grid(&planted, limits)));
    stops_when_cancelled(|limits| undecided(matching::hopcroft_karp(&planted, limits)));
    let g = graph::board_graph(&planted).unwrap();
    stops_when_cancelled(|limits| {
        graph::plain_hopcroft_karp(&g, |node| g[node].is_black(), limits).unwrap().stop()
    });
}

#[test]
fn counting_and_sampling() {
    use tilewright_domino_count::{Modulus, count, count_modulo, probabilities, sample};
    let (full, planted) = (board("full", 512, 0), board("planted", 128, 0));
    stops_when_cancelled(|limits| stopped(count(&full, limits)));
    stops_when_cancelled(|limits| stopped(count_modulo(&full, Modulus::new(6).unwrap(), limits)));
    for special in ["full", "aztec"].map(|family| board(family, 1200, 0)) {
        stops_when_cancelled(|limits| undecided(sample(&special, 1, limits)));
    }
    stops_at_reports([1, 7, 40, 400], |limits| stopped(count(&planted, limits)));
    stops_at_reports([1, 7, 40, 400], |limits| undecided(sample(&planted, 1, limits)));
    stops_at_reports([1, 7, 40, 400], |limits| stopped(probabilities(&planted, limits)));
}

#[test]
fn squares_and_rectangles() {
    stops_when_cancelled(|limits| cut_short(tilewright_squares::exact(1_000_003, 999_983, limits)));
    stops_when_cancelled(|limits| cut_short(tilewright_squares::exact(388, 387, limits)));
    stops_when_cancelled(|limits| cut_short(tilewright_squares::skyline(61, 59, limits)));
    stops_when_cancelled(|limits| cut_short(tilewright_squares::dp(900, 901, limits)));
    let holes = board("holes", 1024, 1);
    for method in [rectangles::exact, rectangles::greedy] {
        stops_when_cancelled(|limits| cut_short(method(&holes, &Options::new(), limits)));
    }
}

#[test]
fn shape_searches() {
    let pentominoes = Catalogue::built_in("pentominoes").unwrap();
    let six_by_ten = Board::full(6, 10).unwrap();
    let puzzle = Puzzle::new(&six_by_ten, &pentominoes);
    stops_when_cancelled(|limits| stopped(shapes::count(&puzzle, limits)));
    stops_when_cancelled(|limits| stopped(shapes::count_distinct(&puzzle, limits)));
    stops_when_cancelled(|limits| match shapes::covers_within(&puzzle, limits) {
        Ok(mut covers) => covers.find_map(stopped),
        refused => stopped(refused),
    });

    let (cave, plates) = (board("caves", 96, 1), plates());
    let puzzle = Puzzle::new(&cave, &plates);
    stops_when_cancelled(|limits| match shapes::cheapest(&puzzle, limits) {
        Ok(Outcome::Covered(best)) => best.stop(),
        other => undecided(other),
    });
    stops_when_cancelled(|limits| match shapes::fewest(&puzzle, limits) {
        Ok(Outcome::Covered(best)) => best.stop(),
        other => undecided(other),
    });
}

#[test]
fn each_strategy_for_shapes() {
    let flipped = |drawing: &str| {
        Catalogue::new([Kind::new("piece", drawing.parse().unwrap()).with_turn(Turn::Flip)])
            .unwrap()
    };
    // Blocks, beams, repair and colourings all take turns here, and for seconds.
    let (floor, y) = (Board::full(25, 27).unwrap(), flipped("....\n#.##"));
    let many_points = (1..=20).map(|step| step * step * 5);
    stops_at_reports(many_points, |limits| {
        undecided(shapes::find(&Puzzle::new(&floor, &y), limits))
    });
    stops_when_cancelled(|limits| stopped(shapes::obstacle(&Puzzle::new(&floor, &y), limits)));
    let (floor, tetrominoes) =
        (Board::full(12, 12).unwrap(), Catalogue::built_in("tetrominoes").unwrap());
    stops_at_reports([1, 100, 1000], |limits| {
        stopped(shapes::count(&Puzzle::new(&floor, &tetrominoes), limits))
    });
}

#[test]
fn shapes_under_each_rule() {
    let (floor, tetrominoes) =
        (Board::full(30, 30).unwrap(), Catalogue::built_in("tetrominoes").unwrap());
    let in_shares = tetrominoes.kinds().iter().map(|kind| kind.clone().with_share(1).with_least(3));
    let in_shares = Catalogue::new(in_shares).unwrap();
    let (odd_floor, y) =
        (Board::full(25, 27).unwrap(), Catalogue::built_in("pentominoes:Y").unwrap());
    let (crosses, joints) = (Rules::new().without_crosses(), Rules::new().with_max_joint(6));
    for rules in
        [crosses.clone(), joints.clone(), crosses.with_gaps(), joints.with_cut(Cut::NoSlivers)]
    {
        let (easy, hard) = (Puzzle::new(&floor, &in_shares), Puzzle::new(&odd_floor, &y));
        let (easy, hard) = (easy.with_rules(&rules), hard.with_rules(&rules));
        stops_at_reports([1, 40, 600], |limits| stopped(shapes::count(&easy, limits)));
        stops_at_reports([1, 40, 600], |limits| stopped(shapes::plain::count(&hard, limits)));
        stops_at_reports([1, 40, 600], |limits| match shapes::covers_within(&hard, limits) {
            Ok(mut covers) => covers.find_map(stopped),
            refused => stopped(refused),
        });
        stops_at_reports([1, 40, 600], |limits| match shapes::most(&hard, limits) {
            Ok(Outcome::Covered(best)) => best.stop(),
            other => undecided(other),
        });
        let no_time = Limits::none().with_time(Duration::ZERO);
        assert_eq!(undecided(shapes::find(&easy, &no_time)), Some(Stop::TimeLimit));
        let short = Limits::none().with_time(Duration::from_millis(50));
        assert_eq!(stopped(shapes::count(&easy, &short)), Some(Stop::TimeLimit));
    }
}

#[test]
fn exact_covers() {
    // The ways to pair off 141 things, of which there are none.
    let mut problem = exact_cover::Problem::new();
    for first in problem.add_primary(141) {
        (0..first).for_each(|second| _ = problem.add_option([first, second]).unwrap());
    }
    stops_when_cancelled(|limits| undecided(exact_cover::find(&problem, limits)));
    stops_when_cancelled(|limits| stopped(exact_cover::count(&problem, limits)));
}

/// Trying one of these pieces is one step, but it can be 40,000 cells of work.
#[test]
fn large_pieces_are_charged_by_their_cells() {
    let pieces = slabs(&[(200, 200), (1, 1)]);
    let notched = Board::from_fn(400, 2000, |cell| cell.row % 200 != 199 || cell.col % 150 != 0);
    let notched = notched.unwrap();
    stops_when_cancelled(|limits| undecided(shapes::find(&Puzzle::new(&notched, &pieces), limits)));

    let (pieces, floor) = (slabs(&[(30, 60), (30, 30), (20, 20)]), Board::full(120, 120).unwrap());
    let puzzle = Puzzle::new(&floor, &pieces);
    stops_when_cancelled(|limits| stopped(shapes::count(&puzzle, limits)));
}

/// No region here is enough work for a look at the limits, so the work has to add up across them.
#[test]
fn many_small_regions_add_up() {
    let islands = Board::from_fn(300, 400, |Cell { row, col }| row % 3 < 2 && col % 4 < 3).unwrap();
    let trominoes = Catalogue::built_in("trominoes").unwrap();
    let puzzle = Puzzle::new(&islands, &trominoes);
    stops_when_cancelled(|limits| undecided(shapes::find(&puzzle, limits)));
    stops_when_cancelled(|limits| stopped(shapes::count(&puzzle, limits)));
    stops_when_cancelled(|limits| stopped(tilewright_domino_count::count(&islands, limits)));
}
