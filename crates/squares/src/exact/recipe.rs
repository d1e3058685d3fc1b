//! Rectangles made of smaller rectangles, and how to draw them.

use super::maps::MAX_EDGES;
use super::network::Transfer;
use num_integer::gcd;
use tilewright_core::Rect;

/// A listed rectangle, lying one way or the other. Its squares' sides have no common divisor.
#[derive(Debug, Clone, Copy)]
pub(super) struct Block {
    pub(super) height: u32,
    pub(super) width: u32,
    /// Its index among the recipes.
    pub(super) recipe: u32,
}

impl Block {
    pub(super) const SQUARE: Self = Self { height: 1, width: 1, recipe: 0 };
}

/// A scaled block inside a larger rectangle. Its top edge is found only when it is drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Part {
    pub(super) block: Block,
    pub(super) scale: u32,
    pub(super) left: u32,
}

/// How to cover `height × width`. A square has no parts.
#[derive(Debug)]
pub(super) struct Recipe {
    pub(super) height: u32,
    pub(super) width: u32,
    pub(super) parts: Box<[Part]>,
}

impl Recipe {
    /// The smallest rectangle with `a` beside `b`, if `wanted` accepts its height and width.
    pub(super) fn beside(a: Block, b: Block, wanted: impl Fn(u64, u64) -> bool) -> Option<Self> {
        let common = gcd(a.height, b.height);
        let scales = [b.height / common, a.height / common];
        let left = u64::from(a.width) * u64::from(scales[0]);
        let height = u64::from(a.height) * u64::from(scales[0]);
        let width = left.checked_add(u64::from(b.width) * u64::from(scales[1]))?;
        let parts = [
            Part { block: a, scale: scales[0], left: 0 },
            Part { block: b, scale: scales[1], left: left as u32 },
        ];
        wanted(height, width).then(|| Self {
            height: height as u32,
            width: width as u32,
            parts: parts.into(),
        })
    }

    /// The smallest rectangle with `blocks` on the `edges` of `network`, if `wanted` accepts it.
    /// `None` also if a part carries no current, since it would then have no size.
    pub(super) fn solved(
        edges: &[(u8, u8)],
        network: &Transfer,
        blocks: &[Block],
        wanted: impl Fn(u64, u64) -> bool,
    ) -> Option<Self> {
        let (mut network, mut scratch) = (network.clone(), Transfer::ZERO);
        for (e, block) in blocks.iter().enumerate().filter(|(_, block)| block.recipe != 0) {
            network.replace(e, (block.height, block.width), 1..edges.len(), &mut scratch);
            std::mem::swap(&mut network, &mut scratch);
        }
        let voltage = &network.voltage[0][..edges.len()];
        // Each forest that a voltage counts leaves that edge out, so it has the width as a factor.
        let scale = |e: usize| voltage[e].abs() / i64::from(blocks[e].width);
        let common = (1..edges.len()).map(scale).fold(0, gcd);
        let (height, width) = (network.current / common, voltage[0] / common);
        if voltage.contains(&0) || !wanted(height as u64, width as u64) {
            return None;
        }
        let x = positions(edges, voltage, common);
        // A list that grows would make threads wait for each other in the allocator.
        let mut parts = Vec::with_capacity(edges.len() - 1);
        for e in 1..edges.len() {
            let left = x[edges[e].0 as usize].min(x[edges[e].1 as usize])? as u32;
            parts.push(Part { block: blocks[e], scale: (scale(e) / common) as u32, left });
        }
        Some(Self { height: height as u32, width: width as u32, parts: parts.into() })
    }
}

/// Each vertex's distance from the left side, in units of `unit` volts.
fn positions(edges: &[(u8, u8)], voltage: &[i64], unit: i64) -> [Option<i64>; MAX_EDGES] {
    let mut x = [None; MAX_EDGES];
    let (left_side, _) = edges[0];
    x[usize::from(left_side)] = Some(0);
    // Each round reaches at least one more vertex, and there are fewer vertices than edges.
    for _ in edges {
        for (&(u, v), drop) in edges.iter().zip(voltage) {
            let (u, v, width) = (usize::from(u), usize::from(v), drop / unit);
            x[v] = x[v].or(x[u].map(|x| x + width));
            x[u] = x[u].or(x[v].map(|x| x - width));
        }
    }
    x
}

/// Adds the squares of recipe `index`, scaled and turned to fill `area`.
pub(super) fn draw(recipes: &[Recipe], index: u32, area: Rect, squares: &mut Vec<Rect>) {
    let recipe = &recipes[index as usize];
    if recipe.parts.is_empty() {
        return squares.push(area);
    }
    let upright = u64::from(area.height) * u64::from(recipe.width)
        == u64::from(area.width) * u64::from(recipe.height);
    let turn = |rect: Rect| if upright { rect } else { rect.transposed() };
    let (area, mut placed) = (turn(area), Vec::with_capacity(recipe.parts.len()));
    let stacked = stack(&mut recipe.parts.to_vec(), recipe.height, &mut placed);
    assert!(stacked, "the currents of a planar network fit together as rectangles");
    let k = area.height / recipe.height;
    for (part, at) in placed {
        let inner =
            Rect::new(area.row + at.row * k, area.col + at.col * k, at.height * k, at.width * k);
        draw(recipes, part.block.recipe, turn(inner), squares);
    }
}

/// Finds a top edge for each of `parts`, by filling the leftmost gap from the top.
pub(super) fn stack(parts: &mut [Part], height: u32, placed: &mut Vec<(Part, Rect)>) -> bool {
    let Some(col) = parts.iter().map(|part| part.left).min() else { return true };
    let mut crossing = Vec::from_iter(placed.iter().map(|&(_, at)| at));
    crossing.retain(|at| at.right() > col.into());
    crossing.sort_unstable();
    let row = crossing.iter().fold(0, |row, at| if at.row == row { row + at.height } else { row });
    let room = crossing.iter().map(|at| at.row).find(|&top| top > row).unwrap_or(height) - row;
    for i in 0..parts.len() {
        let Part { block, scale, left } = parts[i];
        if left == col && block.height * scale <= room {
            placed.push((parts[i], Rect::new(row, col, block.height * scale, block.width * scale)));
            parts.swap(0, i);
            if stack(&mut parts[1..], height, placed) {
                return true;
            }
            parts.swap(0, i);
            placed.pop();
        }
    }
    false
}
