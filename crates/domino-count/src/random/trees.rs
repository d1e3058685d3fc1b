//! A random tiling of a rectangle, from a random spanning tree (Temperley, 1974; for sides of either
//! parity, Kenyon, Propp and Wilson's "Trees and matchings", 2000).
//!
//! ```text
//! E · E · E ·      O  odd row, odd column
//! · O · O · O      E  even row, even column
//! E · E · E ·      ·  a link: it lies between two O's, and also between two E's
//! · O · O · O
//! ```
//!
//! Every domino has one link, and points from its O or E across that link to the next of the same kind.
//! Follow the arrows: they never go round, since a ring of them would enclose an odd number of cells. So
//! they end at a *root*, a position that is not a cell. Thus the O's of a tiling form a forest. The links
//! that a forest leaves join each E to just one root, in just one way. So tilings and forests correspond
//! one to one, and a uniform forest gives a uniform tiling.
//!
//! The forest is drawn by Wilson's algorithm (1996). O's have roots all along the top and the left, so no
//! walk has far to go even on a long strip: it takes O(n log n) steps for n cells.

use rand::RngCore;
use tilewright_core::{Board, Cell, Dominoes, Error, Meter, Rect, ensure_memory, ensure_room};

/// Up, left, right and down, in rows and columns.
const ARROWS: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// Adds to `tiling` a random one of `board`. Its cells fill `bounds`, but for any `gap`: an E on the
/// edge, which is the only root of the E's if both sides are odd.
pub(super) fn draw(
    tiling: &mut Dominoes,
    board: &Board,
    bounds: Rect,
    gap: Option<Cell>,
    coins: &mut impl RngCore,
    meter: &mut Meter,
) -> Result<(), Error> {
    let mut forest = Forest::new(bounds)?;
    forest.grow(coins, meter)?;

    ensure_memory(board.area() / 8)?;
    let mut laying = Laying { tiling, free: board.clone(), corner: bounds.corner() };
    for (cell, arrow) in forest.arrows() {
        meter.spend(1)?;
        laying.lay(cell, step(cell, arrow))?;
    }
    // A side of even length has its last E's one short of the edge, and their roots just beyond it.
    let Rect { height, width, .. } = bounds;
    let below = (0..width).step_by(2).filter(|_| height % 2 == 0).map(|col| Cell::new(height, col));
    let beside = (0..height).step_by(2).filter(|_| width % 2 == 0).map(|row| Cell::new(row, width));
    below.chain(beside).chain(gap).try_for_each(|root| laying.spread_from(root, meter))
}

/// A step off the top or the left wraps round, to a position that no board has.
fn step(cell: Cell, arrow: usize) -> Cell {
    let (down, right) = ARROWS[arrow];
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}

/// The O's, row after row, in a frame of roots and walls.
struct Forest {
    nodes: Vec<Node>,
    /// With the frame.
    rows: usize,
    cols: usize,
}

/// The flags below, and in the lowest two bits a place in [`ARROWS`].
type Node = u8;
const ARROW: Node = 3;
/// A root, or an O whose arrow is final.
const IN_FOREST: Node = 4;
/// No link leads here.
const WALL: Node = 8;

impl Forest {
    fn new(bounds: Rect) -> Result<Self, Error> {
        let (rows, cols) = (bounds.height as usize / 2 + 2, bounds.width as usize / 2 + 2);
        ensure_memory(rows as u64 * cols as u64)?;
        // A side of even length ends with O's, and one of odd length with links that lead outside.
        let beyond = |side: u32| if side.is_multiple_of(2) { WALL } else { IN_FOREST };
        let mut nodes = vec![0; rows * cols];
        for row in nodes.chunks_mut(cols) {
            (row[0], row[cols - 1]) = (IN_FOREST, beyond(bounds.width));
        }
        nodes[..cols].fill(IN_FOREST);
        nodes[(rows - 1) * cols..].fill(beyond(bounds.height));
        Ok(Self { nodes, rows, cols })
    }

    /// From each O in turn, walks at random until it meets the forest. Each O remembers only how it was
    /// last left, which erases the loops of the walk. What remains joins the forest.
    fn grow(&mut self, coins: &mut impl RngCore, meter: &mut Meter) -> Result<(), Error> {
        let Self { nodes, cols, .. } = self;
        let offsets = ARROWS.map(|(down, right)| down as isize * *cols as isize + right as isize);
        let next =
            |at: usize, node: Node| at.wrapping_add_signed(offsets[usize::from(node & ARROW)]);
        let (mut bits, mut arrows_left) = (0, 0);
        for start in 0..nodes.len() {
            meter.set_fraction(start as u64, nodes.len() as u64);
            let mut at = start;
            while nodes[at] & (IN_FOREST | WALL) == 0 {
                if arrows_left == 0 {
                    (bits, arrows_left) = (coins.next_u64(), 32);
                    meter.spend(arrows_left)?;
                }
                let arrow = bits as Node & ARROW;
                (bits, arrows_left) = (bits >> 2, arrows_left - 1);
                // A step into a wall is tried again, so each link has the same chance.
                if nodes[next(at, arrow)] != WALL {
                    nodes[at] = arrow;
                    at = next(at, arrow);
                }
            }
            at = start;
            while nodes[at] & (IN_FOREST | WALL) == 0 {
                nodes[at] |= IN_FOREST;
                at = next(at, nodes[at]);
            }
        }
        Ok(())
    }

    /// Each O's cell, with its arrow.
    fn arrows(&self) -> impl Iterator<Item = (Cell, usize)> {
        let inside = Rect::new(1, 1, self.rows as u32 - 2, self.cols as u32 - 2);
        inside.cells().map(|Cell { row, col }| {
            let node = self.nodes[row as usize * self.cols + col as usize];
            (Cell::new(2 * row - 1, 2 * col - 1), usize::from(node & ARROW))
        })
    }
}

/// A tiling as it is laid. Its methods count rows and columns from `corner`.
struct Laying<'a> {
    tiling: &'a mut Dominoes,
    /// Among the links, those that no domino has yet.
    free: Board,
    corner: Cell,
}

impl Laying<'_> {
    fn on_board(&self, Cell { row, col }: Cell) -> Cell {
        Cell::new(row.wrapping_add(self.corner.row), col.wrapping_add(self.corner.col))
    }

    fn lay(&mut self, cell: Cell, link: Cell) -> Result<(), Error> {
        let (cell, link) = (self.on_board(cell), self.on_board(link));
        self.free.set(link, false)?;
        self.tiling.join(cell, link)
    }

    /// Lays the tree of E's that hangs from `root`. A free link at an E that is already covered can only
    /// go to the E beyond it.
    fn spread_from(&mut self, root: Cell, meter: &mut Meter) -> Result<(), Error> {
        let mut reached = vec![root];
        while let Some(cell) = reached.pop() {
            meter.spend(ARROWS.len())?;
            ensure_room(&mut reached, ARROWS.len())?;
            for arrow in 0..ARROWS.len() {
                let link = step(cell, arrow);
                if self.free.contains(self.on_board(link)) {
                    self.lay(step(link, arrow), link)?;
                    reached.push(step(link, arrow));
                }
            }
        }
        Ok(())
    }
}
