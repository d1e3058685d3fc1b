//! From two halves of a network to its squares.

use super::list::Move;
use crate::exact::recipe::{Block, Part, stack};
use tilewright_core::Rect;

/// The squares, if their sides are whole and they fill `height × width`.
pub(super) fn of(halves: &[Vec<Move>; 2], height: u32, width: u32) -> Option<Vec<Rect>> {
    let Network { vertices, edges, battery } = Network::joined(halves);
    let x = positions(vertices, &edges, battery, width)?;
    let part = |&(u, v): &(usize, usize)| Part {
        block: Block::SQUARE,
        scale: x[u].abs_diff(x[v]),
        left: x[u].min(x[v]),
    };
    let mut parts = Vec::from_iter(edges.iter().map(part).filter(|part| part.scale > 0));
    let area: u128 = parts.iter().map(|part| u128::from(part.scale).pow(2)).sum();
    // Squares that lie inside the rectangle, and apart, fill it if they have its area.
    let mut placed = Vec::new();
    let fills =
        area == u128::from(height) * u128::from(width) && stack(&mut parts, height, &mut placed);
    let squares = Vec::from_iter(placed.into_iter().map(|(_, square)| square));
    fills.then_some(squares)
}

struct Network {
    vertices: usize,
    edges: Vec<(usize, usize)>,
    battery: (usize, usize),
}

impl Network {
    /// Each half's moves come last first, so it is built inwards from the three shared vertices.
    fn joined(halves: &[Vec<Move>; 2]) -> Self {
        let mut network = Self { vertices: 3, edges: Vec::new(), battery: (0, 0) };
        for moves in halves {
            let mut terminals = [0, 1, 2];
            for step in moves {
                let own = usize::from(step.terminal);
                let mut edge = (terminals[(own + 1) % 3], terminals[(own + 2) % 3]);
                if step.is_outwards {
                    edge = (terminals[own], network.vertices);
                    terminals[own] = network.vertices;
                    network.vertices += 1;
                }
                if step.is_battery {
                    network.battery = edge;
                } else {
                    network.edges.push(edge);
                }
            }
        }
        network
    }
}

/// Each vertex's voltage, if all are whole, when the battery's ends have 0 and `width`.
fn positions(
    vertices: usize,
    edges: &[(usize, usize)],
    battery: (usize, usize),
    width: u32,
) -> Option<Vec<u32>> {
    // Kirchhoff's law: each inner vertex is at the mean of its neighbours. The last column is the right side.
    let mut rows = vec![vec![0.0; vertices + 1]; vertices];
    for (u, v) in edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
        rows[u][u] += 1.0;
        rows[u][v] -= 1.0;
    }
    for (end, voltage) in [(battery.0, 0), (battery.1, width)] {
        rows[end].fill(0.0);
        (rows[end][end], rows[end][vertices]) = (1.0, voltage.into());
    }
    for k in 0..vertices {
        let pivot = rows[k].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(i, _)| i != k) {
            let factor = row[k] / pivot[k];
            row.iter_mut().zip(&pivot).for_each(|(x, above)| *x -= factor * above);
        }
    }
    let whole = |x: f64| ((x - x.round()).abs() < 1e-4).then_some((x.round() as u32).min(width));
    (0..vertices).map(|k| whole(rows[k][vertices] / rows[k][k])).collect()
}
