//! Each default method, and the work around it, over a wide range of areas.

use super::{counting, domino, rectangles, shapes, source::Source, squares, tromino};
use crate::shared::Shared;
use crate::{Case, Verdict, jobs::Call};
use std::io::Write;
use tilewright_core::{Board, Dominoes, Outcome, check};
use tilewright_formats::write::{self, Format};
use tilewright_formats::{Answer, Problem, read};

/// Past this area, reading an answer back would take longer than all the timings together.
const READ_BACK: u64 = 1 << 20;

/// A board and its dominoes.
struct Solved {
    board: Board,
    outcome: Outcome<Dominoes>,
}

impl Solved {
    fn new(board: &Board) -> Self {
        Self { board: board.clone(), outcome: tilewright_domino_matching::cover(board).unwrap() }
    }

    fn dominoes(&self) -> &Dominoes {
        self.outcome.placed().unwrap()
    }

    /// Runs the checker, which returns the cells that are left bare.
    fn check(&self) -> Board {
        check::partial(&self.board, self.dominoes().pieces(), check::Rule::Domino).unwrap()
    }

    fn confirm_bare(&self, bare: &Board) -> Verdict {
        assert!(bare.cells().eq(self.dominoes().uncovered(&self.board)));
        Verdict::Right
    }

    fn write(&self, format: Format, out: &mut dyn Write) {
        let answer = Answer::new(Problem::Domino, "grid", self.board.size());
        let mut answer = answer.with_outcome(&self.outcome);
        answer.board = Some(&self.board);
        write::answer(&answer, format, Default::default(), out).unwrap();
    }

    fn confirm_json(&self) -> Verdict {
        if self.board.area() <= READ_BACK {
            let mut file = Vec::new();
            self.write(Format::Json, &mut file);
            assert!(read::stored(&file).unwrap().pieces().eq(self.dominoes().pieces()));
        }
        Verdict::Right
    }
}

fn read_text(source: &Source) -> Case {
    let board = source.board.clone();
    Case::new("read text", &source.name, source.area, move || {
        Call::new(
            board.get().to_string(),
            |text, _| read::board(text.as_bytes(), None, &Default::default()).unwrap(),
            |text, loaded| {
                assert!(loaded.board.to_string() == *text);
                Verdict::Right
            },
        )
    })
}

fn check_and_write(source: &Source) -> [Case; 2] {
    let board = source.board.clone();
    let to_check = Shared::new(move || Solved::new(&board.get()));
    let to_write = to_check.clone();
    [
        Case::new("check", &source.name, source.area, move || {
            Call::new(to_check.get(), |it, _| it.check(), |it, bare| it.confirm_bare(&bare))
        }),
        Case::new("write json", &source.name, source.area, move || {
            let sink = std::io::sink;
            Call::new(
                to_write.get(),
                move |it, _| it.write(Format::Json, &mut sink()),
                |it, ()| it.confirm_json(),
            )
        }),
    ]
}

fn read_json(source: &Source) -> Case {
    let board = source.board.clone();
    let stored = Shared::new(move || {
        let (solved, mut file) = (Solved::new(&board.get()), Vec::new());
        solved.write(Format::Json, &mut file);
        (solved, file)
    });
    Case::new("read json", &source.name, source.area, move || {
        Call::new(
            stored.get(),
            |stored, _| read::stored(&stored.1).unwrap(),
            |stored, read| {
                assert!(read.pieces().eq(stored.0.dominoes().pieces()));
                Verdict::Right
            },
        )
    })
}

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [256, 1024, 4096] {
        let holes = Source::family("holes", side);
        cases.push(read_text(&holes));
        cases.push(domino::grid(&holes).named("domino grid"));
        cases.extend(check_and_write(&holes));
        cases.push(read_json(&Source::family("holes", side / 4)));
        cases.push(rectangles::exact(&Source::family("caves", side)).named("rectangles exact"));
        let (stamped, k) = (tromino::Method::Stamped, side.ilog2());
        cases.push(tromino::fresh("tromino stamped", stamped, k, tromino::zeroed_vec));
    }
    cases.extend([45, 142, 450].map(shapes::patio));
    for side in [12, 40, 128] {
        cases.push(counting::kasteleyn(&Source::family("full", side)).named("count kasteleyn"));
        cases.push(domino::sample(&Source::family("aztec", side * 2)));
        cases.push(shapes::any(side * 2));
        let near_square = squares::Sizes::one(side * 4 + 1, side * 4 - 1);
        cases.push(squares::exact(&near_square).named("squares exact"));
    }
    cases.into_iter().map(|case| Case { counts_memory: true, ..case.on_all_threads() }).collect()
}

/// The families that are hardest for each solver.
pub(super) fn hard() -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [256, 1024, 4096] {
        for family in ["holes", "aztec", "lattice"] {
            let name = format!("rectangles, {family}");
            cases.push(rectangles::exact(&Source::family(family, side)).named(&name));
        }
        cases.push(
            rectangles::capped(&Source::family("caves", side / 4)).named("rectangles, capped"),
        );
    }
    for side in [16, 48, 128] {
        let [small, large] = [side, 2 * side].map(|side| Source::family("planted", side));
        cases.push(counting::kasteleyn(&small).named("count, planted"));
        cases.push(domino::sample(&large).named("sample, planted"));
        cases.push(counting::probabilities(&large).named("probabilities, planted"));
    }
    let on_one_thread = [256, 1024, 4096].map(|side| {
        rectangles::exact(&Source::family("holes", side)).named("rectangles, holes, one thread")
    });
    let cases = cases.into_iter().map(Case::on_all_threads).chain(on_one_thread);
    cases.map(|case| Case { counts_memory: true, ..case }).collect()
}
