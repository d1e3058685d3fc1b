//! Kasteleyn's matrix of a board, split into independent banded blocks.
//!
//! The matrix has a row for each black cell, a column for each white one, and ±1 where they are
//! neighbours. With the right signs all tilings add to its determinant with the same sign.
//!
//! **Signs.** A domino across has +1. A domino down has −1 when an odd number of *cells* lie to its
//! left in its upper row. On a rectangle that is the usual rule, −1 in every other column; each gap
//! then flips the signs to its right, which corrects every cycle that goes around the gap.
//!
//! **Order.** Row `i` and column `i` are the two cells of domino `i` of one known tiling. Every
//! leading minor then counts the tilings of a union of dominoes, so it is not zero, and elimination
//! needs no pivoting.

use std::cmp::min_by_key;
use tilewright_core::{Board, Cell, Dominoes, Error, Meter, ensure_memory};
use tilewright_domino_matching::petgraph::{
    algo::kosaraju_scc,
    graph::{DiGraph, NodeIndex},
};

/// The most cells that a board may have, if it has any tiling, to be counted or sampled.
pub const MAX_CELLS: u64 = 1 << 20;

/// The graph, and three orderings of a block's entries at a time.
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
    /// Sorted by the larger of row and column, which is when elimination first needs them.
    pub(crate) entries: Vec<Entry>,
    /// Eliminating `i` changes only rows and columns up to `reach[i]`.
    pub(crate) reach: Vec<usize>,
}

impl Block {
    /// The number of rows that each step of the elimination changes.
    pub(crate) fn widths(&self) -> impl Iterator<Item = usize> + '_ {
        self.reach.iter().enumerate().map(|(i, reach)| reach - i)
    }

    /// The most rows that any step changes.
    pub(crate) fn widest(&self) -> usize {
        self.widths().max().unwrap_or(0)
    }

    /// The multiplications in one elimination.
    pub(crate) fn steps(&self) -> u128 {
        self.widths().map(|width| (width as u128).pow(2)).sum()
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
    ensure_memory(board.cell_count() * BYTES_PER_CELL + board.area() / 8)?;
    meter.look()?;
    let graph = graph(board, tiling);
    let mut place = vec![UNPLACED; graph.node_count()];
    let mut blocks = Vec::new();
    for nodes in kosaraju_scc(&graph).into_iter().filter(|nodes| nodes.len() > 1) {
        meter.spend(nodes.len())?;
        blocks.push(narrowest_block(&graph, nodes, &mut place));
    }
    Ok(blocks)
}

/// The block of `nodes` in whichever of three orders takes the fewest steps to eliminate.
fn narrowest_block(graph: &Graph, mut nodes: Vec<NodeIndex>, place: &mut [usize]) -> Block {
    // Twice the domino's centre, which is whole.
    let centre = |node: &NodeIndex| {
        let (a, b) = graph[*node];
        Cell::new(a.row + b.row, a.col + b.col)
    };
    nodes.sort_unstable_by_key(|node| centre(node).transposed());
    let by_columns = block(graph, &nodes, place);
    nodes.sort_unstable_by_key(centre);
    let by_rows = block(graph, &nodes, place);
    // Breadth-first order follows corridors, wherever they wind.
    let outwards = block(graph, &breadth_first(graph, &nodes, place), place);
    min_by_key(min_by_key(by_rows, by_columns, Block::steps), outwards, Block::steps)
}

/// An edge's weight says whether its entry in the matrix is negative.
fn graph(board: &Board, tiling: &Dominoes) -> Graph {
    let odd = after_odd_count(board);
    let whites: Vec<Cell> = board.cells().filter(|cell| !cell.is_black()).collect();
    let mut graph = Graph::with_capacity(whites.len(), whites.len() * 4);
    for &white in &whites {
        graph.add_node((tiling.mate(white).expect("the tiling covers the board"), white));
    }
    for node in graph.node_indices() {
        let (black, _) = graph[node];
        for white in black.neighbours() {
            let Ok(other) = whites.binary_search(&white) else { continue };
            let is_negative = white.col == black.col && odd.contains(white.min(black));
            graph.add_edge(node, NodeIndex::new(other), is_negative);
        }
    }
    graph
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

/// The block of `nodes` in that order. `place` is scratch space, left as it was found.
fn block(graph: &Graph, nodes: &[NodeIndex], place: &mut [usize]) -> Block {
    use tilewright_domino_matching::petgraph::visit::EdgeRef;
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
    entries.sort_by_key(|entry| entry.row.max(entry.col));
    // A step reaches as far as the entries in its row and column, and as any earlier step filled in.
    let mut reach: Vec<usize> = (0..nodes.len()).collect();
    entries.iter().for_each(|entry| reach[entry.row.min(entry.col)] = entry.row.max(entry.col));
    (1..reach.len()).for_each(|i| reach[i] = reach[i].max(reach[i - 1]));
    Block { cells: nodes.iter().map(|&node| graph[node]).collect(), entries, reach }
}

/// `nodes` by distance from the first, reversed (Cuthill and McKee). `place` is as for [`block`].
fn breadth_first(graph: &Graph, nodes: &[NodeIndex], place: &mut [usize]) -> Vec<NodeIndex> {
    const UNSEEN: usize = 0;
    nodes[1..].iter().for_each(|node| place[node.index()] = UNSEEN);
    let (mut order, mut done) = (vec![nodes[0]], 0);
    while let Some(&node) = order.get(done) {
        for next in graph.neighbors_undirected(node) {
            if place[next.index()] == UNSEEN {
                place[next.index()] = UNPLACED;
                order.push(next);
            }
        }
        done += 1;
    }
    order.reverse();
    order
}
