//! Each default method, and the work around it, over a wide range of areas.

use super::{Source, domino, minimum, shapes, tromino};
use crate::Case;
use tilewright_core::{Board, Dominoes, Outcome, check};
use tilewright_formats::{Answer, Problem, read, write};

type Solved = (Board, Outcome<Dominoes>);

fn write_json((board, outcome): &Solved, out: &mut dyn std::io::Write) {
    let mut answer = Answer::new(Problem::Domino, "grid", board.size()).with_outcome(outcome);
    answer.board = Some(board);
    write::answer(&answer, write::Format::Json, Default::default(), out).unwrap();
}

/// Reading, checking and writing, on a board and its dominoes.
fn plumbing(source: &Source) -> [Case; 3] {
    let id = |name| ("growth", name, &*source.name);
    let solved = || {
        let board = source.maker();
        move || -> Solved {
            let board = board();
            let outcome = tilewright_domino_matching::cover(&board).unwrap();
            (board, outcome)
        }
    };
    let board = source.maker();
    let parse =
        |text: &mut String, _: &_| read::board(text.as_bytes(), None, &Default::default()).unwrap();
    let examine = |(board, outcome): &mut Solved, _: &_| {
        check::partial(board, outcome.placed().unwrap().pieces(), check::Rule::Domino).unwrap()
    };
    [
        Case::new(
            id("read text"),
            source.area,
            move || board().to_string(),
            parse,
            |text, loaded| {
                assert!(loaded.board.to_string() == *text);
                None
            },
        ),
        Case::new(id("check"), source.area, solved(), examine, |(board, outcome), bare| {
            assert!(bare.cells().eq(outcome.placed().unwrap().uncovered(board)));
            None
        }),
        Case::new(
            id("write json"),
            source.area,
            solved(),
            |solved, _| write_json(solved, &mut std::io::sink()),
            |solved, ()| {
                // The largest files would take longer to read back than all the timings together.
                if solved.0.area() <= 1 << 20 {
                    let mut file = Vec::new();
                    write_json(solved, &mut file);
                    assert!(
                        read::stored(&file).unwrap().pieces().eq(solved
                            .1
                            .placed()
                            .unwrap()
                            .pieces())
                    );
                }
                None
            },
        ),
    ]
}

pub(super) fn cases() -> Vec<Case> {
    let named = |strategy: &str, case: Case| Case { strategy: strategy.into(), ..case };
    let mut cases = Vec::new();
    for side in [256, 1024, 4096] {
        cases.push(named("domino grid", domino::grid("growth", &Source::family("holes", side))));
        cases.push(named(
            "rectangles exact",
            minimum::rectangle_methods("growth", &Source::family("caves", side)).swap_remove(0),
        ));
        cases.push(tromino::fresh(
            ("growth", "tromino stamped"),
            ("stamped", tilewright_tromino::stamped),
            side.ilog2(),
            |k| vec![0; 1 << (2 * k)],
        ));
        cases.extend(plumbing(&Source::family("holes", side)));
    }
    for side in [12, 40, 128] {
        cases.push(named(
            "count kasteleyn",
            domino::kasteleyn("growth", &Source::family("full", side)),
        ));
        cases.push(domino::sample("growth", &Source::family("aztec", side * 2)));
        cases.push(shapes::any("growth", side * 2));
        let (name, size) =
            (format!("{}x{}", side * 4 + 1, side * 4 - 1), (side * 4 + 1, side * 4 - 1));
        cases.push(named(
            "squares exact",
            minimum::square_methods("growth", &name, vec![size]).swap_remove(0),
        ));
    }
    cases.into_iter().map(|case| Case { isolated: true, ..case }).collect()
}
