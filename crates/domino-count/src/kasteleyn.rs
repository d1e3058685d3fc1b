//! Kasteleyn's matrix of a board, split into independent blocks.
//!
//! The matrix has a row for each black cell, a column for each white one, and ±1 where they are
//! neighbours. With the right signs all tilings add to its determinant with the same sign.
//!
//! **Signs.** A domino across has +1. A domino down has −1 when an odd number of *cells* lie to its
//! left in its upper row. On a rectangle that is the usual rule, −1 in every other column; each gap
//! then flips the signs to its right, which corrects every cycle that goes around the gap.
//!
//! **Order.** Row `i` and column `i` are the two cells of domino `i` of one known tiling. Every
//! principal minor then counts the tilings of a union of dominoes, so it is not zero, and the dominoes
//! can be eliminated in any order with no pivoting. Each row is negated if that makes its diagonal +1,
//! so that those minors are the counts themselves.

use tilewright_core::{Board, Cell, Dominoes, Error, Meter, Places, ensure_memory};
use tilewright_domino_matching::petgraph::{
    algo::kosaraju_scc,
    graph::{DiGraph, NodeIndex},
    visit::EdgeRef,
};

/// The most cells that a board may have, if it has any tiling, to be worked on through its matrix.
/// Rectangles and Aztec diamonds are counted and sampled without that.
pub const MAX_CELLS: u64 = 1 << 20;

/// The graph, the blocks, and their dissections.
const BYTES_PER_CELL: u64 = 400;

/// In the scratch list of each node's place in a block: the node is not in the block at hand.
const UNPLACED: usize = usize::MAX;

/// A place where a domino fits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) row: usize,
    pub(crate) col: usize,
    pub(crate) negative: bool,
}

/// A part of the board that is tiled independently of the rest.
pub(crate) struct Block {
    /// The black cell of each row and the white cell of each column.
    pub(crate) cells: Vec<(Cell, Cell)>,
    pub(crate) entries: Vec<Entry>,
}

impl Block {
    /// `entries` are in order of row.
    fn new(cells: Vec<(Cell, Cell)>, mut entries: Vec<Entry>) -> Self {
        for row in entries.chunk_by_mut(|a, b| a.row == b.row) {
            if row.iter().any(|entry| entry.row == entry.col && entry.negative) {
                row.iter_mut().for_each(|entry| entry.negative = !entry.negative);
            }
        }
        Self { cells, entries }
    }

    /// The black and the white cell of `entry`.
    pub(crate) fn ends(&self, entry: Entry) -> [Cell; 2] {
        [self.cells[entry.row].0, self.cells[entry.col].1]
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().flat_map(|&(black, white)| [black, white])
    }

    /// This block with another tiling on the diagonal, in which column `col` is paired with `row_of[col]`.
    pub(crate) fn rematched(self, row_of: &[u32]) -> Self {
        let Self { cells: old, mut entries } = self;
        let mut cells = old.clone();
        old.iter().zip(row_of).for_each(|(&(_, white), &row)| cells[row as usize].1 = white);
        entries.iter_mut().for_each(|entry| entry.col = row_of[entry.col] as usize);
        Self::new(cells, entries)
    }

    /// This block of a cropped board, on the board in which `corner` was cropped to the top left.
    pub(crate) fn moved_by(mut self, corner: Cell) -> Self {
        let moved = |cell: Cell| Cell::new(cell.row + corner.row, cell.col + corner.col);
        self.cells.iter_mut().for_each(|pair| *pair = (moved(pair.0), moved(pair.1)));
        self
    }
}

/// The dominoes that point at each other: `a → b` if `a`'s black cell touches `b`'s white cell.
type Graph = DiGraph<(Cell, Cell), bool>;

/// The blocks of a board that `tiling` covers. Dominoes that every tiling has are in no block.
///
/// Any other tiling differs from `tiling` along cycles of the graph, so each strongly connected
/// component is a block.
pub(crate) fn blocks(
    board: &Board,
    tiling: &Dominoes,
    meter: &mut Meter,
) -> Result<Vec<Block>, Error> {
    Error::at_most("the number of cells", board.cell_count(), MAX_CELLS, "use a smaller board")?;
    ensure_memory(board.cell_count() * BYTES_PER_CELL + board.area() / 4)?;
    meter.look()?;
    let graph = graph(board, tiling)?;
    let mut place = vec![UNPLACED; graph.node_count()];
    let mut blocks = Vec::new();
    for nodes in kosaraju_scc(&graph).into_iter().filter(|nodes| nodes.len() > 1) {
        meter.spend(nodes.len())?;
        blocks.push(block(&graph, &nodes, &mut place));
    }
    Ok(blocks)
}

/// An edge's weight says whether its entry in the matrix is negative.
fn graph(board: &Board, tiling: &Dominoes) -> Result<Graph, Error> {
    let odd = after_odd_count(board);
    let whites = board.of_colour(false);
    let nodes = whites.cell_count() as usize;
    let mut graph = Graph::with_capacity(nodes, nodes * 4);
    for white in whites.cells() {
        graph.add_node((tiling.mate(white).expect("the tiling covers the board"), white));
    }
    let places = Places::new(whites)?;
    for node in graph.node_indices() {
        let (black, _) = graph[node];
        for white in black.neighbours() {
            let Some(other) = places.of(white) else { continue };
            let is_negative = white.col == black.col && odd.contains(white.min(black));
            graph.add_edge(node, NodeIndex::new(other), is_negative);
        }
    }
    Ok(graph)
}

/// The cells that have an odd number of cells to their left in their row.
fn after_odd_count(board: &Board) -> Board {
    let mut odd = board.cleared();
    let (mut row, mut count) = (0, 0);
    for cell in board.cells() {
        if cell.row != row {
            (row, count) = (cell.row, 0);
        }
        odd.insert_word(cell, count % 2);
        count += 1;
    }
    odd
}

/// The block of `nodes`. `place` is scratch space, left as it was found.
fn block(graph: &Graph, nodes: &[NodeIndex], place: &mut [usize]) -> Block {
    nodes.iter().enumerate().for_each(|(i, node)| place[node.index()] = i);
    let mut entries = Vec::with_capacity(4 * nodes.len());
    for (row, &node) in nodes.iter().enumerate() {
        for edge in graph.edges(node) {
            let col = place[edge.target().index()];
            if col != UNPLACED {
                entries.push(Entry { row, col, negative: *edge.weight() });
            }
        }
    }
    nodes.iter().for_each(|node| place[node.index()] = UNPLACED);
    Block::new(nodes.iter().map(|&node| graph[node]).collect(), entries)
}
