//! Pictures in pixels. Memory depends on the picture's size, never on the board's.

use super::paint::{BARE, Colour, GAP, INK, colour, crowd, dotted, ink_on, one, scale, uncovered};
use super::shading::Shading;
use crate::{Answer, Problem};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use std::{io, ops::Range};
use tilewright_core::{Cell, Rect};

/// The white frame, in pixels, that sets a picture off from a dark page.
const MARGIN: usize = 8;

/// The digits, three dots wide and five high, as five octal digits each.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

const MINUS: u16 = 0o00700;

/// Outlines would swamp pieces of fewer pixels than this.
const OUTLINED_AREA: f64 = 60.0;
const THICKLY_OUTLINED_AREA: f64 = 900.0;

#[derive(Clone, Copy)]
struct Pixel {
    colour: Colour,
    /// What it belongs to. An outline runs between pixels with different owners.
    owner: u32,
}

impl Pixel {
    const FRAME: Self = Self { colour: BARE, owner: 0 };
    const GAP: Self = Self { colour: GAP, owner: 1 };
    const BARE: Self = Self { colour: BARE, owner: 2 };
    const FIRST_PIECE: u32 = 3;
}

struct Canvas {
    height: usize,
    width: usize,
    origin: Cell,
    scale: (f64, f64),
    pixels: Vec<Pixel>,
}

impl Canvas {
    /// The shorter side of a cell, in pixels.
    fn side(&self) -> f64 {
        self.scale.0.min(self.scale.1)
    }

    /// The rows and columns of pixels that `rect` covers, cut to the picture.
    fn span(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        let edge = |at: u64, origin: u32, scale: f64, length: usize| {
            MARGIN
                + (((at as f64 - f64::from(origin)) * scale).round() as usize)
                    .min(length - 2 * MARGIN)
        };
        let [top, bottom] = [rect.row.into(), rect.bottom()]
            .map(|at| edge(at, self.origin.row, self.scale.0, self.height));
        let [left, right] = [rect.col.into(), rect.right()]
            .map(|at| edge(at, self.origin.col, self.scale.1, self.width));
        (top..bottom, left..right)
    }

    fn fill(&mut self, (rows, cols): (Range<usize>, Range<usize>), pixel: Pixel) {
        rows.for_each(|row| self.pixels[row * self.width..][cols.clone()].fill(pixel));
    }

    fn outline(&mut self, thick: bool) {
        for i in self.width..self.pixels.len() {
            for other in [i - 1, i - self.width] {
                if self.pixels[i].owner != self.pixels[other].owner {
                    self.pixels[i].colour = INK;
                    self.pixels[if thick { other } else { i }].colour = INK;
                }
            }
        }
    }

    /// Colours the pixels that `shade` picks, given their offsets from the centre of `area` in radii.
    fn mark(&mut self, area: Rect, radius: f64, shade: impl Fn(f64, f64) -> Option<Colour>) {
        let (rows, cols) = self.span(area);
        let centre = |range: Range<usize>| (range.start + range.end) as f64 / 2.0;
        let (y, x) = (centre(rows), centre(cols));
        let around = |at: f64, length: usize| {
            (at - radius) as usize..((at + radius).ceil() as usize).min(length)
        };
        for row in around(y, self.height) {
            for col in around(x, self.width) {
                let pixel = &mut self.pixels[row * self.width + col].colour;
                *pixel = shade((row as f64 + 0.5 - y) / radius, (col as f64 + 0.5 - x) / radius)
                    .unwrap_or(*pixel);
            }
        }
    }

    /// Writes `number` in the middle of `area`, at a size that leaves room for `longest` characters.
    /// If the area is too small for that, it stays blank.
    fn label(&mut self, area: Rect, number: i64, longest: usize, ink: Colour) {
        let (text, (rows, cols)) = (number.to_string(), self.span(area));
        let dots_across = |characters: usize| characters * 4 - 1;
        let (across, room) = (dots_across(text.len()), dots_across(longest.max(text.len())));
        let dot = (cols.len().min(rows.len()) * 2 / 3 / room.max(6)).min(12);
        let (top, left) =
            (rows.start + (rows.len() - 5 * dot) / 2, cols.start + (cols.len() - across * dot) / 2);
        for (i, character) in text.chars().enumerate() {
            let dots = character.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
            for bit in (0..15).filter(|bit| dots >> (14 - bit) & 1 == 1) {
                let (y, x) = (top + bit / 3 * dot, left + (i * 4 + bit % 3) * dot);
                self.fill((y..y + dot, x..x + dot), Pixel { colour: ink, ..Pixel::FRAME });
            }
        }
    }
}

pub(super) fn encode(answer: &Answer<'_>) -> io::Result<Vec<u8>> {
    let shading = Shading::of(answer);
    let mut canvas = board(answer, shading.as_ref());
    pieces(answer, shading.as_ref(), &mut canvas);
    if let Some(shading) = &shading {
        weights(answer, shading, &mut canvas);
    }
    marks(answer, &mut canvas);
    let rgb = |pixel: &Pixel| pixel.colour.to_be_bytes().into_iter().skip(1);
    let bytes: Vec<u8> = canvas.pixels.iter().flat_map(rgb).collect();
    compress(&bytes, canvas.width as u32, canvas.height as u32)
}

/// The file for pixels of three bytes each.
pub(super) fn compress(pixels: &[u8], width: u32, height: u32) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Up)
        .write_image(pixels, width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    Ok(file)
}

/// The frame, the gaps and the bare cells.
fn board(answer: &Answer<'_>, shading: Option<&Shading<'_>>) -> Canvas {
    let (origin, size) = answer.frame();
    let scale = scale(answer, if size.rows.max(size.cols) > 128 { 2048.0 } else { 1280.0 });
    let [height, width] = [(size.rows, scale.0), (size.cols, scale.1)]
        .map(|(cells, scale)| (cells as f64 * scale).round() as usize + 2 * MARGIN);
    let mut pixels = vec![Pixel::FRAME; height * width];
    let along = |origin: u32, pixel: usize, scale: f64| {
        origin.saturating_add(((pixel as f64 + 0.5) / scale) as u32)
    };
    for y in 0..height - 2 * MARGIN {
        for x in 0..width - 2 * MARGIN {
            let cell = Cell::new(along(origin.row, y, scale.0), along(origin.col, x, scale.1));
            pixels[(y + MARGIN) * width + x + MARGIN] = match shading {
                _ if !answer.is_cell(cell) => Pixel::GAP,
                Some(shading) => Pixel { colour: shading.colour(cell), ..Pixel::BARE },
                None => Pixel::BARE,
            };
        }
    }
    Canvas { height, width, origin, scale, pixels }
}

/// The pieces, their outlines, and the sides of squares. A shading shows through the pieces.
fn pieces(answer: &Answer<'_>, shading: Option<&Shading<'_>>, canvas: &mut Canvas) {
    for (piece, owner) in answer.pieces().zip(Pixel::FIRST_PIECE..) {
        if let Some(shading) = shading {
            for cell in piece.cells() {
                canvas.fill(canvas.span(one(cell)), Pixel { colour: shading.colour(cell), owner });
            }
            continue;
        }
        let pixel = Pixel { colour: colour(answer, &piece), owner };
        match piece.offsets() {
            None => canvas.fill(canvas.span(piece.bounds()), pixel),
            Some(_) => piece.cells().for_each(|cell| canvas.fill(canvas.span(one(cell)), pixel)),
        }
    }
    let (_, size) = answer.frame();
    let cells_each = answer.cell_count().min(size.area()) as f64 / answer.count().max(1) as f64;
    let pixels_each = cells_each * canvas.scale.0 * canvas.scale.1;
    if pixels_each >= OUTLINED_AREA {
        canvas
            .outline(pixels_each >= THICKLY_OUTLINED_AREA && !(1.0..8.0).contains(&canvas.side()));
    }
    if answer.problem == Problem::Squares {
        for piece in answer.pieces() {
            let ink = ink_on(colour(answer, &piece));
            canvas.label(piece.bounds(), piece.bounds().width.into(), 1, ink);
        }
    }
}

/// Writes each cell's weight on it, if cells are large enough for that.
fn weights(answer: &Answer<'_>, shading: &Shading<'_>, canvas: &mut Canvas) {
    let Some(board) = answer.board.filter(|_| canvas.side() >= 9.0) else { return };
    let longest = shading.longest_weight();
    for cell in board.cells() {
        if let Some(weight) = shading.weight(cell) {
            canvas.label(one(cell), weight, longest, INK);
        }
    }
}

/// Crosses on uncovered cells, dots on the crowd, rings on its neighbours, and a circle to find them by.
fn marks(answer: &Answer<'_>, canvas: &mut Canvas) {
    let side = canvas.side();
    let cross = |y: f64, x: f64| {
        if side < 8.0 {
            // Too small for a cross, so a speck with a rim.
            Some(if x.abs().max(y.abs()) < 0.5 { BARE } else { INK })
        } else {
            ((x.abs() - y.abs()).abs() < 0.25).then_some(INK)
        }
    };
    for cell in uncovered(answer) {
        canvas.mark(one(cell), (side * 0.3).max(2.0), cross);
    }
    for (cell, in_crowd) in dotted(answer) {
        let (inner, rim) = if in_crowd { (INK, BARE) } else { (BARE, INK) };
        canvas.mark(one(cell), side * 0.42, |y, x| {
            (x.hypot(y) <= 1.0).then_some(if x.hypot(y) < 0.75 { inner } else { rim })
        });
    }
    let around = Rect::around(crowd(answer).map(|(cell, _)| cell));
    if around.area() > 0 && side < 24.0 {
        let radius = f64::from(around.height.max(around.width)) * side * 0.75 + 40.0;
        canvas.mark(around, radius, |y, x| {
            Some((1.0 - x.hypot(y)) * radius)
                .filter(|depth| (0.0..12.0).contains(depth))
                .map(|depth| if (3.0..9.0).contains(&depth) { INK } else { BARE })
        });
    }
}
