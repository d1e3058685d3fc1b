//! The cases, one file per problem.

mod domino;
mod growth;
mod minimum;
mod shapes;
mod tromino;

pub use shapes::plates;

use crate::Case;
use crate::boards::board;
use tilewright_core::Board;

/// A named way to build a board.
#[derive(Clone)]
struct Source {
    name: String,
    area: u64,
    make: std::sync::Arc<dyn Fn() -> Board + Send + Sync>,
}

impl Source {
    fn family(family: &'static str, side: u32) -> Self {
        Self {
            name: format!("{family} {side}"),
            area: u64::from(side).pow(2),
            make: std::sync::Arc::new(move || board(family, side, 1)),
        }
    }

    /// The boards in the folder that `TILEWRIGHT_MAPS` names, if it is set.
    fn maps() -> Vec<Self> {
        let Some(folder) = std::env::var_os("TILEWRIGHT_MAPS") else { return vec![] };
        // Benchmarks run in their crate's folder, but a user names a path from the workspace's root.
        let entries = std::fs::read_dir(std::path::Path::new("../..").join(folder))
            .expect("TILEWRIGHT_MAPS should name a folder");
        let mut paths: Vec<_> = entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|e| e == "map"))
            .collect();
        paths.sort();
        let load = |path: std::path::PathBuf| {
            let loaded = tilewright_formats::read::board(
                &std::fs::read(&path).unwrap(),
                path.to_str(),
                &Default::default(),
            );
            let board = loaded.unwrap_or_else(|error| panic!("{}: {error}", path.display())).board;
            Self {
                name: path.file_stem().unwrap().to_string_lossy().into(),
                area: board.area(),
                make: std::sync::Arc::new(move || board.clone()),
            }
        };
        paths.into_iter().map(load).collect()
    }

    fn maker(&self) -> impl Fn() -> Board + Send + Sync + use<> {
        let make = self.make.clone();
        move || make()
    }
}

const TIMED_OUT: Option<&str> = Some("timed out");

/// Every case that `cargo bench` times.
pub fn all() -> Vec<Case> {
    [
        tromino::cases(),
        domino::cases(),
        domino::counting(),
        minimum::squares(),
        minimum::rectangles(),
        shapes::cases(),
        growth::cases(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The case with this id.
pub fn find(id: &str) -> Option<Case> {
    all().into_iter().find(|case| case.id() == id)
}

/// One small case for each solver, for counting instructions.
pub fn instruction_cases() -> Vec<Case> {
    let mut cases = tromino::methods(9);
    cases.extend(domino::matchers("domino", &Source::family("holes", 128)));
    cases.extend(domino::quick("domino", &Source::family("full", 256)));
    cases.extend(domino::searches("domino", &Source::family("planted", 16)));
    cases.extend(domino::counters(&Source::family("full", 6)));
    cases.push(domino::kasteleyn("count", &Source::family("planted", 32)));
    cases.push(domino::sample("count", &Source::family("aztec", 32)));
    cases.extend(minimum::square_methods("squares", "31x29", vec![(31, 29)]));
    cases.extend(minimum::rectangle_methods("rectangles", &Source::family("caves", 256)));
    cases.extend([shapes::count(3, 20), shapes::cheapest(16), shapes::any("shapes", 30)]);
    cases.retain(|case| case.strategy != "petgraph");
    cases
}
