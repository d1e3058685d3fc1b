use super::{Matching, plain_hopcroft_karp_steps};
use crate::answer::answer;
use petgraph::graph::{NodeIndex, UnGraph};
use tilewright_core::{Board, Cell, Dominoes, Error, Limits, Outcome, ensure_memory};

/// A node for each cell, in reading order, and an edge for each place where a domino fits.
pub type BoardGraph = UnGraph<Cell, ()>;

/// The graph of `board`. Fails only for lack of memory: it takes 48 bytes per cell.
pub fn board_graph(board: &Board) -> Result<BoardGraph, Error> {
    let cells = board.cell_count();
    ensure_memory(cells * 48 + u64::from(board.cols()) * 4)?;
    let mut graph = UnGraph::with_capacity(cells as usize, cells as usize * 2);
    let mut last_in_column = vec![NodeIndex::end(); board.cols() as usize];
    for cell in board.cells() {
        let node = graph.add_node(cell);
        for earlier in cell.neighbours().filter(|&other| other < cell && board.contains(other)) {
            graph.add_edge(last_in_column[earlier.col as usize], node, ());
        }
        last_in_column[cell.col as usize] = node;
    }
    Ok(graph)
}

/// Covers `board` by building its graph and running [`super::hopcroft_karp`] on that.
/// The answers are of the same kind as [`crate::grid`]'s. Fails only for lack of memory.
///
/// ```
/// use tilewright_domino_matching::{hopcroft_karp, Board, Limits};
///
/// let board: Board = "...
///                     .##".parse()?;
/// let tiling = hopcroft_karp(&board, &Limits::none())?.covered().unwrap();
/// assert_eq!(tiling.to_string(), concat!("  1  2  2\n",
///                                        "  1  0  0\n"));
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn hopcroft_karp(board: &Board, limits: &Limits) -> Result<Outcome<Dominoes>, Error> {
    let clock = limits.start();
    let graph = board_graph(board)?;
    let matching = super::hopcroft_karp(&graph, left_side(board, &graph), &clock.remaining())?;
    outcome(board, &graph, &matching)
}

/// Covers `board` by [`super::plain_hopcroft_karp_steps`], whose paths it reports as cells.
/// Fails only for lack of memory.
///
/// ```
/// use tilewright_domino_matching::{hopcroft_karp_steps, Board, Limits};
///
/// let board: Board = "...
///                     .##".parse()?;
/// let mut lengths = Vec::new();
/// hopcroft_karp_steps(&board, &Limits::none(), |_, path| lengths.push(path.count()))?;
/// assert_eq!(lengths, [2, 4]);
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn hopcroft_karp_steps(
    board: &Board,
    limits: &Limits,
    mut report: impl FnMut(u32, &mut dyn Iterator<Item = Cell>),
) -> Result<Outcome<Dominoes>, Error> {
    let clock = limits.start();
    let graph = board_graph(board)?;
    let (is_left, limits) = (left_side(board, &graph), clock.remaining());
    let matching = plain_hopcroft_karp_steps(&graph, is_left, &limits, |phase, path| {
        report(phase, &mut path.map(|node| graph[node]));
    })?;
    outcome(board, &graph, &matching)
}

/// The proof is about the left side, and is shortest to state for the colour that has more cells.
fn left_side(board: &Board, graph: &BoardGraph) -> impl Fn(NodeIndex) -> bool {
    let (black, white) = board.colour_counts();
    move |node| graph[node].is_black() == (black >= white)
}

fn outcome(
    board: &Board,
    graph: &BoardGraph,
    matching: &Matching<&BoardGraph>,
) -> Result<Outcome<Dominoes>, Error> {
    ensure_memory(board.area() / 2)?;
    let mut dominoes = Dominoes::new(board);
    matching.pairs().try_for_each(|(a, b)| dominoes.join(graph[a], graph[b]))?;
    if let Some(stop) = matching.stop() {
        return Ok(Outcome::undecided(stop, Some(dominoes)));
    }
    let (mut proof, is_left) = (board.cleared(), left_side(board, graph));
    for node in graph.node_indices().filter(|&node| is_left(node) && matching.is_reachable(node)) {
        proof.set(graph[node], true)?;
    }
    answer(board, board.colour_counts(), dominoes, proof)
}
