//! Boards in numpy's `.npy` files: a short header in Python's syntax, and then the bare numbers.

use super::fields::Fields;
use super::{Error, Loaded, Options, grid::checked_size, listed::Listed};
use rustc_hash::FxHashMap;
use tilewright_core::{Cell, ensure_memory};

pub(super) const SIGNATURE: &[u8] = b"\x93NUMPY";

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Loaded, Error> {
    let damaged = || Error::invalid("this is not a whole .npy file");
    let (header, data) = split(bytes).ok_or_else(damaged)?;
    let (rows, cols) = size(between(header, "'shape'", '(', ')').ok_or_else(damaged)?)?;
    let description = between(header, "'descr'", '\'', '\'').unwrap_or_default();
    let number = Number::described_as(description).ok_or_else(|| {
        Error::invalid(
            "the array holds neither booleans nor plain numbers; convert it with astype(int)",
        )
    })?;
    let is_by_columns =
        between(header, "'fortran_order'", ':', ',').is_some_and(|it| it.trim() == "True");
    let area = rows as usize * cols as usize;
    let data =
        area.checked_mul(number.width).and_then(|length| data.get(..length)).ok_or_else(damaged)?;
    if let Some(listed) = Listed::new(options)? {
        listed.ensure_each(
            |item| item.numbers.is_some(),
            "is not a number, and an array has only those",
        )?;
    }

    ensure_memory(area as u64 * 4)?;
    let (mut names, mut key_of) = (vec![String::new()], FxHashMap::default());
    let key = |bytes| {
        *key_of.entry(bytes).or_insert_with(|| {
            names.push(number.name(bytes));
            names.len() as u32 - 1
        })
    };
    let keys: Vec<u32> = data.chunks_exact(number.width).map(key).collect();
    let (down, across) = if is_by_columns { (1, rows as usize) } else { (cols as usize, 1) };
    let key = |cell: Cell| keys[cell.row as usize * down + cell.col as usize * across];
    let fault = |cell, message| Error::invalid(format!("at {cell}, {message}"));
    Fields { rows, cols, key, names: &names }.load("numpy array", fault, options)
}

/// The header and the data. The header's length takes two bytes in version 1, and four later.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(SIGNATURE)? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, data))
}

/// What stands between the first `open` after `key` and the next `close`.
fn between<'a>(header: &'a str, key: &str, open: char, close: char) -> Option<&'a str> {
    header.split_once(key)?.1.split_once(open)?.1.split(close).next()
}

fn size(shape: &str) -> Result<(u32, u32), Error> {
    let sides = shape.split(',').map(str::trim).filter(|side| !side.is_empty());
    match sides.map(|side| side.trim_end_matches('L').parse().ok()).collect::<Vec<_>>()[..] {
        [Some(rows), Some(cols)] => checked_size(rows, cols),
        _ => Err(Error::invalid(format!(
            "the array has the shape ({shape:.60}), but a board has two dimensions"
        ))),
    }
}

/// How one number is stored.
struct Number {
    is_big_endian: bool,
    /// numpy's letter: `b`oolean, `i`nteger, `u`nsigned or `f`loat.
    kind: u8,
    width: usize,
}

impl Number {
    /// From a description such as `<i8`.
    fn described_as(description: &str) -> Option<Self> {
        let &[order, kind, width] = description.as_bytes() else { return None };
        let is_known = matches!(
            (kind, width),
            (b'b', b'1') | (b'i' | b'u', b'1' | b'2' | b'4' | b'8') | (b'f', b'4' | b'8')
        );
        is_known.then(|| Self {
            is_big_endian: order == b'>',
            kind,
            width: usize::from(width - b'0'),
        })
    }

    /// Empty for "not a number".
    fn name(&self, bytes: &[u8]) -> String {
        let push = |bits: u64, &byte: &u8| (bits << 8) | u64::from(byte);
        let bits = if self.is_big_endian {
            bytes.iter().fold(0, push)
        } else {
            bytes.iter().rfold(0, push)
        };
        let unused = 64 - 8 * self.width as u32;
        let name = match (self.kind, self.width) {
            (b'i', _) => ((bits << unused).cast_signed() >> unused).to_string(),
            // Adding 0 turns −0 into 0.
            (b'f', 4) => (f32::from_bits(bits as u32) + 0.0).to_string(),
            (b'f', _) => (f64::from_bits(bits) + 0.0).to_string(),
            _ => bits.to_string(),
        };
        if name == "NaN" { String::new() } else { name }
    }
}
