//! numpy's `.npy` files.

use super::table::{EMPTY, Key, Row, Separator, Table};
use super::{Error, Loaded, Options, fields, grid::checked_size, listed::Listed};
use npyz::{DType, Deserialize, NpyFile, NpyHeader, Order, TypeChar, half::f16};
use rustc_hash::FxHashMap;
use std::{fmt::Display, io};
use tilewright_core::ensure_memory;

pub(crate) const SIGNATURE: &[u8] = b"\x93NUMPY";

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Loaded, Error> {
    let table = table(bytes)?;
    if let Some(listed) = Listed::new(options)? {
        let why = "is not a number, and an array has only those";
        listed.ensure_each(|item| item.numbers.is_some(), why)?;
    }
    fields::load(&table, "numpy array", options)
}

/// NaN is an empty field.
pub(super) fn table(bytes: &[u8]) -> Result<Table, Error> {
    let (header, data) = header(bytes)?;
    let &[rows, cols] = header.shape() else {
        let shape = Vec::from_iter(header.shape().iter().map(u64::to_string)).join(", ");
        let message = format!("the array has the shape ({shape}), but a board has two dimensions");
        return Err(Error::invalid(message));
    };
    checked_size(rows, cols)?;
    let DType::Plain(number) = header.dtype() else { return Err(not_numbers()) };
    if rows * cols > data.len() as u64 {
        return Err(damaged("it is cut short"));
    }
    ensure_memory(rows * (4 * cols + size_of::<Row>() as u64))?;

    let array = Array { header, data };
    match (number.type_char(), number.size_field()) {
        // numpy takes any byte but 0 for true, where npyz would refuse it.
        (TypeChar::Bool, 1) => array.fill(data.iter().map(|&it| Ok(u8::from(it != 0))), u64::from),
        (TypeChar::Uint, 1) => array.read::<u8>(u64::from),
        (TypeChar::Uint, 2) => array.read::<u16>(u64::from),
        (TypeChar::Uint, 4) => array.read::<u32>(u64::from),
        (TypeChar::Uint, 8) => array.read::<u64>(u64::from),
        (TypeChar::Int, 1) => array.read(|it: i8| it as u64),
        (TypeChar::Int, 2) => array.read(|it: i16| it as u64),
        (TypeChar::Int, 4) => array.read(|it: i32| it as u64),
        (TypeChar::Int, 8) => array.read(|it: i64| it as u64),
        (TypeChar::Float, 2) => array.read(|it: f16| it.to_bits().into()),
        (TypeChar::Float, 4) => array.read(|it: f32| it.to_bits().into()),
        (TypeChar::Float, 8) => array.read(f64::to_bits),
        _ => Err(not_numbers()),
    }
}

/// The header, which is the first line, and the data after it.
///
/// npyz trusts a header: it sets aside the length that is stated, multiplies the sides unchecked, and
/// takes time that is exponential in the nesting. So only one that could be a board's gets that far.
fn header(bytes: &[u8]) -> Result<(NpyHeader, &[u8]), Error> {
    let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(damaged("it is cut short"))?;
    let (line, data) = bytes.split_at(end + 1);
    let count = |marks: &[u8]| line.iter().filter(|byte| marks.contains(byte)).count();
    if count(b"{([") > 2 {
        return Err(not_numbers());
    }
    let is_short = matches!(line.get(6..12), Some([1, ..] | [.., 0, 0]));
    if !is_short || count(b"0123456789") > 18 || count(b"xX") > 0 {
        return Err(damaged("its header is past the limit of a board's"));
    }
    // Python 2 wrote long integers as `3L`.
    let line = Vec::from_iter(line.iter().map(|&byte| if byte == b'L' { b' ' } else { byte }));
    Ok((NpyHeader::from_reader(&line[..]).map_err(damaged)?, data))
}

fn damaged(cause: impl Display) -> Error {
    Error::invalid(format!("this is not a whole .npy file: {cause}"))
}

fn not_numbers() -> Error {
    Error::invalid(
        "the array holds neither booleans nor plain numbers; convert it with astype(int)",
    )
}

struct Array<'a> {
    header: NpyHeader,
    data: &'a [u8],
}

impl Array<'_> {
    fn read<T: Deserialize + Display + Copy>(&self, bits: fn(T) -> u64) -> Result<Table, Error> {
        let file = NpyFile::with_header(self.header.clone(), self.data);
        self.fill(file.data().map_err(damaged)?, bits)
    }

    /// `bits` tells numbers apart, so that each is spelled out only once.
    fn fill<T: Display + Copy>(
        &self,
        numbers: impl Iterator<Item = io::Result<T>>,
        bits: impl Fn(T) -> u64,
    ) -> Result<Table, Error> {
        let (rows, cols) = (self.header.shape()[0] as usize, self.header.shape()[1] as usize);
        let mut table = Table::empty(Separator::Array);
        table.rows.resize_with(rows, || Row { line: 0, fields: Vec::with_capacity(cols) });
        let mut key_of = FxHashMap::<u64, Key>::default();
        for (index, number) in numbers.take(rows * cols).enumerate() {
            let number = number.map_err(damaged)?;
            let key = *key_of.entry(bits(number)).or_insert_with(|| match &*number.to_string() {
                "NaN" => EMPTY,
                "-0" => table.key("0"),
                name => table.key(name),
            });
            let row = match self.header.order() {
                Order::C => index / cols,
                Order::Fortran => index % rows,
            };
            table.rows[row].fields.push(key);
        }
        Ok(table)
    }
}
