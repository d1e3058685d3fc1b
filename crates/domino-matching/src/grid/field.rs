//! A board and its dominoes as [`Block`]s, and the way back.

use super::block::{Block, PAIRS, Plane, Way, word_of};
use super::labels::Labels;
use tilewright_core::Direction::{Across, Down};
use tilewright_core::parallel::try_map_if;
use tilewright_core::{Board, Cell, Dominoes, Error, Meter, Stop, ensure_memory};

const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;

/// With fewer blocks than this, a field is filled before another thread could start.
const MANY_BLOCKS: usize = 256;

/// A bare seeker, as it stands in the lists that are made in one round of pushes.
const BYTES_PER_SEEKER: u64 = 96;

/// Blocks, row after row, in a frame of empty ones. So no step needs a test for the edge.
pub(super) struct Field {
    pub(super) blocks: Vec<Block>,
    /// From one row of blocks to the next. Each starts with an empty block, which also ends the last.
    pub(super) stride: usize,
    /// The columns in which the target is in the upper row of its pair.
    pub(super) upper: u64,
}

/// One column of one pair of rows, counted from the corner of the frame: its seeker, or its target.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pair: u32,
    col: u32,
}

impl Spot {
    /// The place of its block in the field.
    #[inline(always)]
    pub(super) fn block(self, stride: usize) -> usize {
        self.pair as usize / PAIRS * stride + self.col as usize / 64
    }

    /// Its word in that block's planes.
    #[inline(always)]
    pub(super) fn word(self) -> usize {
        word_of(self.pair as usize % PAIRS)
    }

    /// Its bit in that word.
    #[inline(always)]
    pub(super) fn bit(self) -> usize {
        self.col as usize % 64
    }

    /// Where `way` leads from the cell here, whose colour is in the upper row in the columns `upper`.
    #[inline(always)]
    pub(super) fn step(self, way: Way, upper: u64) -> Self {
        let beyond = if upper >> self.bit() & 1 == 1 { -1 } else { 1 };
        let (down, right) = ([0, 0, 0, 1][way as usize] * beyond, [0, -1, 1, 0][way as usize]);
        Self { pair: self.pair.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}

impl Field {
    /// The rows and the columns of blocks that a board of this size takes.
    pub(super) fn size_for(rows: u32, cols: u32) -> (usize, usize) {
        ((rows as usize).div_ceil(2 * PAIRS), (cols as usize).div_ceil(64))
    }

    /// Also returns the bare seekers, which are so `many`. Fails if they do not fit in memory.
    pub(super) fn new(
        board: &Board,
        dominoes: &Dominoes,
        (black_seeks, many): (bool, u64),
        meter: &mut Meter,
    ) -> Result<(Self, Vec<Spot>), Error> {
        let (rows, cols) = Self::size_for(board.rows(), board.cols());
        let (stride, length) = (cols + 1, (rows + 2) * (cols + 1));
        let for_blocks = length as u64 * size_of::<Block>() as u64;
        let for_labels = (rows * cols) as u64 * Labels::BYTES as u64;
        ensure_memory(for_blocks + for_labels + many * BYTES_PER_SEEKER + board.area() / 2)?;

        let mut blocks = Vec::new();
        blocks.resize_with(length, Block::default);
        let upper = if black_seeks { !EVEN_COLUMNS } else { EVEN_COLUMNS };
        let (reader, inside) = (Reader { board, dominoes, upper }, &mut blocks[stride..]);
        let inside = inside.chunks_mut(stride).take(rows).enumerate();
        let seekers = try_map_if(length >= MANY_BLOCKS, inside, meter, |(row, blocks), meter| {
            reader.fill_row(row, &mut blocks[1..], meter)
        })?;
        Ok((Self { blocks, stride, upper }, seekers.concat()))
    }

    pub(super) fn dominoes(&self, board: &Board) -> Dominoes {
        let mates = |way: Way, at: Cell| self.in_row(at, |block| &block.mates[way as usize]);
        // The first cell of a domino is a target with its mate after it, or else the mate before a target.
        let across = |at: Cell| {
            let in_next_word = mates(Way::Left, Cell::new(at.row, at.col + 64)) << 63;
            mates(Way::Right, at) | mates(Way::Left, at) >> 1 | in_next_word
        };
        let down = |at: Cell| {
            let way = if at.row.is_multiple_of(2) { Way::Same } else { Way::Beyond };
            mates(way, at) | mates(way, Cell::new(at.row + 1, at.col))
        };
        Dominoes::from_words(board, across, down)
    }

    /// The targets that the last search reached.
    pub(super) fn reached(&self, board: &Board) -> Board {
        board.map_words(|at| self.in_row(at, |block| &block.targets))
    }

    /// What a `plane` of targets has for the board's word at `at`, which may be in the frame after it.
    #[inline]
    fn in_row(&self, at: Cell, plane: impl Fn(&Block) -> &Plane) -> u64 {
        let spot = Spot { pair: PAIRS as u32 + at.row / 2, col: 64 + at.col };
        let targets = if at.row.is_multiple_of(2) { self.upper } else { !self.upper };
        plane(&self.blocks[spot.block(self.stride)])[spot.word()] & targets
    }
}

struct Reader<'a> {
    board: &'a Board,
    dominoes: &'a Dominoes,
    upper: u64,
}

impl Reader<'_> {
    /// Fills the blocks of one row of the board's, and returns their bare seekers.
    fn fill_row(
        &self,
        row: usize,
        blocks: &mut [Block],
        meter: &mut Meter,
    ) -> Result<Vec<Spot>, Stop> {
        let mut seekers = Vec::new();
        for (col, block) in (0..).step_by(64).zip(blocks) {
            meter.spend(8 * PAIRS)?;
            for pair in row * PAIRS..(row + 1) * PAIRS {
                let at = Cell::new(2 * pair as u32, col);
                let mut bare = self.fill_word(block, word_of(pair % PAIRS), at);
                while bare != 0 {
                    let col = 64 + col + bare.trailing_zeros();
                    seekers.push(Spot { pair: (PAIRS + pair) as u32, col });
                    bare &= bare - 1;
                }
            }
        }
        Ok(seekers)
    }

    /// Fills one word of each plane from the two rows at `at`, and returns their bare seekers.
    fn fill_word(&self, block: &mut Block, word: usize, Cell { row, col }: Cell) -> u64 {
        let (across, down) = (self.dominoes.firsts(Across), self.dominoes.firsts(Down));
        let [above, same, below] =
            [row.wrapping_sub(1), row, row + 1].map(|row| down.word(Cell::new(row, col)));
        // For one row, the cells whose mates lie each way, and then the bare ones.
        let mut planes = |row: u32, beyond: u64| {
            let (cells, right) =
                (self.board.word(Cell::new(row, col)), across.word(Cell::new(row, col)));
            let left = right << 1 | u64::from(across.contains(Cell::new(row, col.wrapping_sub(1))));
            block.has_cells |= cells != 0;
            [same, left, right, beyond, cells & !(same | left | right | beyond)]
        };
        let (top, bottom) = (planes(row, above), planes(row + 1, below));
        let of_colour = |i: usize, upper: u64| top[i] & upper | bottom[i] & !upper;
        for (i, plane) in block.mates.iter_mut().chain([&mut block.bare]).enumerate() {
            plane[word] = of_colour(i, self.upper);
        }
        of_colour(4, !self.upper)
    }
}
