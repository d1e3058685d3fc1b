//! Named boards, which are built only when a case needs them.

use crate::files::{self, Named};
use crate::paths::{named_by, scratch};
use crate::shared::Shared;
use crate::{Case, Verdict, boards, jobs::Call};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;
use tilewright_core::{Board, Cell, Limits};

/// The boards at the path that `variable` holds, if it is set, from the files whose names are wanted.
/// One that cannot be read ends the program, before anything has been measured.
pub(super) fn read_from(variable: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<Named> {
    let Some(path) = named_by(variable) else { return vec![] };
    let boards = files::listed(&path).and_then(|mut listed| {
        listed.retain(|file| is_wanted(&files::name_of(file)));
        files::boards(&listed)
    });
    boards.unwrap_or_else(|error| {
        eprintln!("error: {variable}: {error:#}");
        std::process::exit(2)
    })
}

#[derive(Clone)]
pub(super) struct Source {
    pub(super) name: String,
    pub(super) area: u64,
    pub(super) board: Shared<Board>,
}

impl Source {
    pub(super) fn family(family: &'static str, side: u32) -> Self {
        Self {
            name: format!("{family} {side}"),
            area: u64::from(side).pow(2),
            board: Shared::new(move || boards::board(family, side, 1)),
        }
    }

    pub(super) fn full(rows: u32, cols: u32) -> Self {
        Self {
            name: format!("{rows}x{cols}"),
            area: u64::from(rows) * u64::from(cols),
            board: Shared::new(move || Board::full(rows, cols).unwrap()),
        }
    }

    pub(super) fn of(name: &str, board: Board) -> Self {
        Self { name: name.into(), area: board.area(), board: Shared::new(move || board.clone()) }
    }

    /// The `.map` files in the folder that `TILEWRIGHT_MAPS` names, if it is set.
    pub(super) fn maps() -> Vec<Self> {
        let maps = read_from("TILEWRIGHT_MAPS", |name| name.ends_with(".map")).into_iter();
        maps.map(|map| Self::of(map.name.trim_end_matches(".map"), map.loaded.board)).collect()
    }

    pub(super) fn transposed(&self) -> Self {
        self.changed("transposed", Board::transposed)
    }

    pub(super) fn mirrored(&self) -> Self {
        self.changed("mirrored", |board| {
            let opposite = |cell: Cell| Cell::new(cell.row, board.cols() - 1 - cell.col);
            let is_cell = |cell| board.contains(opposite(cell));
            Board::from_fn(board.rows(), board.cols(), is_cell).unwrap()
        })
    }

    fn changed(&self, how: &str, change: fn(&Board) -> Board) -> Self {
        let original = self.board.clone();
        Self {
            name: format!("{} {how}", self.name),
            area: self.area,
            board: Shared::new(move || change(&original.get())),
        }
    }

    /// A case that times `solve` on this board. `check` panics on a wrong answer.
    pub(super) fn case<T: 'static>(
        &self,
        strategy: &str,
        solve: impl Fn(&Board, &Limits) -> T + Copy + Send + Sync + 'static,
        check: fn(&Board, T) -> Verdict,
    ) -> Case {
        let board = self.board.clone();
        Case::new(strategy, &self.name, self.area, move || {
            Call::new(
                board.get(),
                move |board, limits| solve(board, limits),
                move |board, answer| check(board, answer),
            )
        })
    }

    /// The board as text in the build folder, for other programs to read. A run writes it once.
    pub(super) fn file(&self) -> PathBuf {
        static WRITTEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
        let path = scratch().join(format!("{}.txt", self.name));
        if WRITTEN.lock().unwrap().insert(path.clone()) {
            std::fs::write(&path, self.board.get().to_string()).unwrap();
        }
        path
    }
}
