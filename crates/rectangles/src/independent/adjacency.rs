//! The neighbours of each node on one side of a bipartite graph, end to end in one list.

use tilewright_core::{Meter, Stop};

/// The edges that are handled between two calls to the meter.
const BATCH: usize = 4096;

/// Up to so many neighbours are copied as one block, whatever their number.
const BLOCK: usize = 16;

pub(super) struct Adjacency {
    /// Where each node's neighbours start, and after them all, the end of the list.
    starts: Vec<u32>,
    /// With a spare block at the end.
    neighbours: Vec<u32>,
}

impl Adjacency {
    /// Sorts `edges` by counting. `orient` turns an edge into a node and its neighbour.
    /// Each node's neighbours keep the order of `edges`.
    pub(super) fn new(
        nodes: u32,
        edges: &[(u32, u32)],
        orient: impl Fn((u32, u32)) -> (u32, u32),
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let mut starts = vec![0; nodes as usize + 1];
        for batch in edges.chunks(BATCH) {
            meter.spend(batch.len())?;
            for &edge in batch {
                starts[orient(edge).0 as usize] += 1;
            }
        }
        // Running totals give the end of each node's part. Filling it backwards leaves the start.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbours = vec![0; edges.len() + BLOCK];
        for batch in edges.rchunks(BATCH) {
            meter.spend(batch.len())?;
            for &edge in batch.iter().rev() {
                let (node, neighbour) = orient(edge);
                starts[node as usize] -= 1;
                neighbours[starts[node as usize] as usize] = neighbour;
            }
        }
        Ok(Self { starts, neighbours })
    }

    pub(super) fn nodes(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    pub(super) fn edges(&self) -> usize {
        self.neighbours.len() - BLOCK
    }

    /// The neighbours of all `nodes`, one after another in `buffer`.
    pub(super) fn of_all<'a>(&self, nodes: &[u32], buffer: &'a mut Vec<u32>) -> &'a mut [u32] {
        let total: usize = nodes.iter().map(|&node| self.of(node).len()).sum();
        buffer.resize(buffer.len().max(total + BLOCK), 0);
        let mut end = 0;
        for &node in nodes {
            let (start, length) = (self.starts[node as usize] as usize, self.of(node).len());
            // What a block brings too many is overwritten next. Copies of one length are far quicker.
            if length <= BLOCK {
                buffer[end..][..BLOCK].copy_from_slice(&self.neighbours[start..][..BLOCK]);
            } else {
                buffer[end..][..length].copy_from_slice(self.of(node));
            }
            end += length;
        }
        &mut buffer[..total]
    }

    pub(super) fn of(&self, node: u32) -> &[u32] {
        let (start, end) = (self.starts[node as usize], self.starts[node as usize + 1]);
        &self.neighbours[start as usize..end as usize]
    }
}
