//! A map as an electrical network, solved in whole numbers.
//!
//! Current flows from left to right. An edge that holds a rectangle of height h and width w has
//! conductance h / w. Edge 0 is the battery, which holds nothing.

use super::maps::{MAX_EDGES, maps};
use std::sync::OnceLock;

/// The voltage across each edge when a current of `current` is sent between the ends of another.
///
/// `current` is the weighted count of spanning trees, which makes all the voltages whole. For a
/// cover by k squares none of these numbers passes 2^k.
#[derive(Clone)]
pub(super) struct Transfer {
    pub(super) current: i64,
    /// Symmetric; only entries with row ≤ column are kept up to date.
    pub(super) voltage: [[i64; MAX_EDGES]; MAX_EDGES],
}

/// The most squares for which a [`Transfer`] is sure not to overflow.
pub(super) const MAX_ORDER: usize = 60;

/// `(a · b − c · d) / divisor`, for a division that is known to be exact.
#[inline]
pub(super) fn exact_quotient(a: i64, b: i64, c: i64, d: i64, divisor: i64) -> i64 {
    let wide = i128::from(a) * i128::from(b) - i128::from(c) * i128::from(d);
    i64::try_from(wide)
        .map_or_else(|_| (wide / i128::from(divisor)) as i64, |narrow| narrow / divisor)
}

impl Transfer {
    pub(super) const ZERO: Self = Self { current: 0, voltage: [[0; MAX_EDGES]; MAX_EDGES] };

    #[inline]
    fn at(&self, a: usize, b: usize) -> i64 {
        self.voltage[a.min(b)][a.max(b)]
    }

    /// Writes into `out` the network in which edge `e` holds `height × width` in place of a square.
    /// This is a change of rank one. Only the battery and the edges in `kept` are worked out.
    pub(super) fn replace(
        &self,
        e: usize,
        (height, width): (u32, u32),
        kept: std::ops::Range<usize>,
        out: &mut Self,
    ) {
        let (width, change) = (i64::from(width), i64::from(height) - i64::from(width));
        out.current = width * self.current + change * self.at(e, e);
        for a in std::iter::once(0).chain(kept.clone()) {
            let coupling = change * self.at(a, e);
            for b in (a..1).chain(a.max(kept.start)..kept.end) {
                out.voltage[a][b] = exact_quotient(
                    out.current,
                    self.voltage[a][b],
                    coupling,
                    self.at(e, b),
                    self.current,
                );
            }
        }
    }
}

/// A map with a square on every edge, before a battery is chosen.
pub(super) struct Skeleton {
    edges: Vec<(u8, u8)>,
    /// The edges worth trying as the battery.
    pub(super) batteries: Vec<usize>,
    trees: i64,
    /// The adjugate of the Laplacian, with vertex 0 earthed.
    adjugate: Vec<Vec<i64>>,
}

/// The skeletons with `edges` edges. A map's dual gives the same rectangles turned on their side, so
/// maps with more vertices than faces are left out.
pub(super) fn skeletons(edges: usize) -> &'static [Skeleton] {
    static LISTS: [OnceLock<Vec<Skeleton>>; MAX_EDGES + 1] =
        [const { OnceLock::new() }; MAX_EDGES + 1];
    LISTS[edges].get_or_init(|| {
        let kept = maps(edges).iter().filter(|map| 2 * map.vertices() <= edges + 2);
        kept.map(|map| Skeleton::new(map.vertices(), map.edges().collect(), map.distinct_edges()))
            .collect()
    })
}

impl Skeleton {
    fn new(n: usize, edges: Vec<(u8, u8)>, batteries: Vec<usize>) -> Self {
        // Bareiss's elimination turns [Laplacian | identity] into [determinant | adjugate].
        let mut rows = vec![vec![0; 2 * n]; n];
        for (u, v) in
            edges.iter().flat_map(|&(u, v)| [(u as usize, v as usize), (v as usize, u as usize)])
        {
            (rows[u][u], rows[u][v], rows[u][n + u]) = (rows[u][u] + 1, -1, 1);
        }
        rows[0].fill(0);
        let mut trees = 1;
        for k in 1..n {
            let pivot = rows[k].clone();
            for (_, row) in rows.iter_mut().enumerate().filter(|&(i, _)| i != k) {
                let factor = row[k];
                row.iter_mut()
                    .zip(&pivot)
                    .for_each(|(x, &p)| *x = exact_quotient(pivot[k], *x, factor, p, trees));
            }
            trees = pivot[k];
        }
        Self {
            edges,
            batteries,
            trees,
            adjugate: rows.iter().map(|row| row[n..].to_vec()).collect(),
        }
    }

    /// The edges with `battery` moved to the front, and the network in which it conducts nothing.
    pub(super) fn powered(&self, battery: usize) -> (Vec<(u8, u8)>, Transfer) {
        let mut edges = self.edges.clone();
        edges.swap(0, battery);
        let mut whole = Transfer { current: self.trees, ..Transfer::ZERO };
        let at = |u: u8, v: u8| self.adjugate[u as usize][v as usize];
        for (a, &(u, v)) in edges.iter().enumerate() {
            for (b, &(x, y)) in edges.iter().enumerate().skip(a) {
                whole.voltage[a][b] = at(u, x) - at(u, y) - at(v, x) + at(v, y);
            }
        }
        let mut network = Transfer::ZERO;
        whole.replace(0, (0, 1), 1..edges.len(), &mut network);
        (edges, network)
    }
}
