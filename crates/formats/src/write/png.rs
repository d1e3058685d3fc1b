//! Pictures in pixels. Memory depends on the picture's size, never on the board's.

use super::paint::{BARE, Colour, GAP, INK, colour, crowd, is_dark, scale, uncovered};
use crate::{Answer, Problem};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use std::{io, ops::Range};
use tilewright_core::{Cell, Rect};

/// The white frame, in pixels, that sets a picture off from a dark page.
const MARGIN: usize = 8;

/// The digits, three dots wide and five high, as five octal digits each.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

struct Canvas {
    height: usize,
    width: usize,
    origin: Cell,
    scale: (f64, f64),
    /// Each pixel's colour, and what it belongs to: 0 the frame, 1 gaps, 2 bare cells, or a piece.
    pixels: Vec<(Colour, u32)>,
}

impl Canvas {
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

    fn fill(&mut self, (rows, cols): (Range<usize>, Range<usize>), pixel: (Colour, u32)) {
        rows.for_each(|row| self.pixels[row * self.width..][cols.clone()].fill(pixel));
    }

    fn outline(&mut self, thick: bool) {
        for i in self.width..self.pixels.len() {
            for other in [i - 1, i - self.width] {
                if self.pixels[i].1 != self.pixels[other].1 {
                    self.pixels[i].0 = INK;
                    self.pixels[if thick { other } else { i }].0 = INK;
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
                let pixel = &mut self.pixels[row * self.width + col].0;
                *pixel = shade((row as f64 + 0.5 - y) / radius, (col as f64 + 0.5 - x) / radius)
                    .unwrap_or(*pixel);
            }
        }
    }

    fn label(&mut self, square: Rect, ink: Colour) {
        let (text, (rows, cols)) = (square.width.to_string(), self.span(square));
        let across = text.len() * 4 - 1;
        let dot = (cols.len().min(rows.len()) * 2 / 3 / across.max(6)).min(12);
        let (top, left) =
            (rows.start + (rows.len() - 5 * dot) / 2, cols.start + (cols.len() - across * dot) / 2);
        for (i, digit) in text.bytes().enumerate() {
            for bit in
                (0..15).filter(|bit| DIGITS[usize::from(digit - b'0')] >> (14 - bit) & 1 == 1)
            {
                let (y, x) = (top + bit / 3 * dot, left + (i * 4 + bit % 3) * dot);
                self.fill((y..y + dot, x..x + dot), (ink, 0));
            }
        }
    }
}

pub(super) fn encode(answer: &Answer<'_>) -> io::Result<Vec<u8>> {
    let (origin, size) = answer.frame();
    let scale = scale(answer, if size.rows.max(size.cols) > 128 { 2048.0 } else { 1280.0 });
    let [height, width] = [(size.rows, scale.0), (size.cols, scale.1)]
        .map(|(cells, scale)| (cells as f64 * scale).round() as usize + 2 * MARGIN);
    let mut canvas =
        Canvas { height, width, origin, scale, pixels: vec![(BARE, 0); height * width] };
    let one = |cell: Cell| Rect::new(cell.row, cell.col, 1, 1);
    for (y, x) in
        (0..height - 2 * MARGIN).flat_map(|y| (0..width - 2 * MARGIN).map(move |x| (y, x)))
    {
        let along = |origin: u32, pixel: usize, scale: f64| {
            origin.saturating_add(((pixel as f64 + 0.5) / scale) as u32)
        };
        let cell = Cell::new(along(origin.row, y, scale.0), along(origin.col, x, scale.1));
        canvas.pixels[(y + MARGIN) * width + x + MARGIN] =
            if answer.is_cell(cell) { (BARE, 2) } else { (GAP, 1) };
    }
    for (piece, id) in answer.pieces().zip(3..) {
        let pixel = (colour(answer, &piece), id);
        match piece.offsets() {
            None => canvas.fill(canvas.span(piece.bounds()), pixel),
            Some(_) => piece.cells().for_each(|cell| canvas.fill(canvas.span(one(cell)), pixel)),
        }
    }
    // Outlines would swamp pieces that are only a few pixels each.
    let side = scale.0.min(scale.1);
    let pixels_each = answer.cell_count().min(size.area()) as f64 * scale.0 * scale.1
        / answer.count().max(1) as f64;
    if pixels_each >= 60.0 {
        canvas.outline(pixels_each >= 900.0 && !(1.0..8.0).contains(&side));
    }
    if answer.problem == Problem::Squares {
        answer.pieces().for_each(|piece| {
            canvas.label(piece.bounds(), if is_dark(colour(answer, &piece)) { BARE } else { INK })
        });
    }
    for cell in uncovered(answer) {
        let cross = |y: f64, x: f64| {
            if side < 8.0 {
                Some(if x.abs().max(y.abs()) < 0.5 { BARE } else { INK })
            } else {
                ((x.abs() - y.abs()).abs() < 0.25).then_some(INK)
            }
        };
        canvas.mark(one(cell), (side * 0.3).max(2.0), cross);
    }
    for (cell, in_crowd) in crowd(answer) {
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

    let bytes: Vec<u8> = canvas
        .pixels
        .iter()
        .flat_map(|(colour, _)| colour.to_be_bytes().into_iter().skip(1))
        .collect();
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(
        &mut file,
        image::codecs::png::CompressionType::Default,
        image::codecs::png::FilterType::Up,
    );
    encoder
        .write_image(&bytes, width as u32, height as u32, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    Ok(file)
}
