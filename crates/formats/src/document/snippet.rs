//! Short texts that are copied very often.
//!
//! Copying a slice of unknown length is a call to `memcpy`, which takes longer than the copy itself.
//! Copying a fixed length is two instructions. So a short text is padded, copied whole, and the
//! padding is then cut off again.

const PADDED: usize = 32;

pub(super) enum Snippet {
    Short { padded: [u8; PADDED], length: u8 },
    Long(Box<[u8]>),
}

impl Snippet {
    pub(super) fn new(text: &[u8]) -> Self {
        let mut padded = [0; PADDED];
        let Some(start) = padded.get_mut(..text.len()) else { return Self::Long(text.into()) };
        start.copy_from_slice(text);
        Self::Short { padded, length: text.len() as u8 }
    }

    #[inline(always)]
    pub(super) fn append_to(&self, out: &mut Vec<u8>) {
        match self {
            Self::Short { padded, length } => {
                let end = out.len() + usize::from(*length);
                out.extend_from_slice(padded);
                out.truncate(end);
            }
            Self::Long(text) => out.extend_from_slice(text),
        }
    }
}

/// The digits of the numbers from 0 up, as far as they have been needed.
#[derive(Default)]
pub(super) struct Numerals(Vec<Snippet>);

impl Numerals {
    /// Higher numbers are not kept.
    const MOST: u64 = 1 << 14;

    #[inline(always)]
    pub(super) fn append(&mut self, number: u64, out: &mut Vec<u8>) {
        match usize::try_from(number).ok().and_then(|index| self.0.get(index)) {
            Some(digits) => digits.append_to(out),
            None => self.append_new(number, out),
        }
    }

    fn append_new(&mut self, number: u64, out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        out.extend_from_slice(digits.format(number).as_bytes());
        if number < Self::MOST {
            let missing = self.0.len() as u64..=number;
            self.0.extend(missing.map(|number| Snippet::new(digits.format(number).as_bytes())));
        }
    }
}
