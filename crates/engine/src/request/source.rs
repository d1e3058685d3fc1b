use super::{Refusal, diamond};
use crate::{CoreError, Error, Size};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{borrow::Cow, fs::File};

/// The largest file that is read: 2 GiB.
const MAX_FILE: u64 = 1 << 31;

/// Where a board, a list of pieces or an answer comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A size, `aztec:N` or a built-in set, where one of those may stand, and otherwise the path of a file.
    /// Write `./8x8` for a file of that name.
    Named(PathBuf),
    /// A file that is already in memory.
    Contents {
        /// What messages call it. An extension helps to tell its format.
        name: String,
        /// All of it.
        bytes: Vec<u8>,
    },
}

impl Source {
    /// A [`Self::Named`].
    pub fn named(name: impl Into<PathBuf>) -> Self {
        Self::Named(name.into())
    }

    /// A board that needs no file: a size such as `8x8`, or `aztec:N`. Fails on any other name.
    pub fn built_in_board(name: &str) -> Result<Self, CoreError> {
        match diamond::order(name) {
            Some(order) => order.map(|_| Self::named(name)),
            None => Ok(Self::named(name.parse::<Size>()?.to_string())),
        }
    }

    /// All that `reader` has. Fails past 2 GiB.
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, Refusal> {
        let bytes = read_all(reader, 0).map_err(|error| unreadable(name, error))?;
        Ok(Self::Contents { name: name.to_owned(), bytes })
    }

    /// What messages call it.
    pub fn name(&self) -> Cow<'_, str> {
        match self {
            Self::Named(path) => path.to_string_lossy(),
            Self::Contents { name, .. } => name.into(),
        }
    }

    /// Its contents as a file. Fails if that cannot be read, or is larger than 2 GiB.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Refusal> {
        let read = |path| {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            read_all(file, length)
        };
        match self {
            Self::Named(path) => {
                read(path).map(Cow::Owned).map_err(|e| unreadable(&self.name(), e))
            }
            Self::Contents { bytes, .. } => Ok(bytes.into()),
        }
    }

    /// Its contents as they are needed, however long they are. Fails if the file cannot be opened.
    pub fn open(&self) -> Result<Box<dyn Read + '_>, Refusal> {
        Ok(match self {
            Self::Named(path) => {
                Box::new(File::open(path).map_err(|e| unreadable(&self.name(), e))?)
            }
            Self::Contents { bytes, .. } => Box::new(&bytes[..]),
        })
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::Named(path) => Some(path),
            Self::Contents { .. } => None,
        }
    }
}

/// `expected` is the length as far as it is known beforehand.
pub(crate) fn read_all(reader: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let within_limit = |length: u64| match length {
        0..=MAX_FILE => Ok(()),
        _ => Err(io::Error::other("it is larger than the limit of 2 GiB")),
    };
    within_limit(expected)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize)?;
    reader.take(MAX_FILE + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

fn unreadable(name: &str, error: io::Error) -> Refusal {
    Refusal::new(Error::Open(error), None).at(format_args!("cannot read {name}"))
}
