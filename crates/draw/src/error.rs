use std::{io, path::PathBuf};

/// Why nothing was drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Parts that do not suit each other, a picture past a limit, or a lack of memory.
    #[error(transparent)]
    Core(#[from] tilewright_core::Error),
    /// The name of a file does not say which format is wanted.
    #[error("cannot tell the format of {0:?}; end the name in .svg or .png")]
    Extension(PathBuf),
    /// The picture needs pixels, and this build cannot make them.
    #[error("a PNG, and the SVG of a very large board, need the `png` feature of tilewright-draw")]
    NeedsPng,
    /// The picture could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// For callers that only write. A refusal has the kind [`io::ErrorKind::InvalidInput`].
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Write(error) => error,
            Error::Core(error @ tilewright_core::Error::OutOfMemory { .. }) => Self::other(error),
            Error::Core(error) => Self::new(io::ErrorKind::InvalidInput, error),
            Error::Extension(_) | Error::NeedsPng => Self::new(io::ErrorKind::InvalidInput, error),
        }
    }
}

/// Fails with `sentence` unless the parts of a picture suit each other.
pub(crate) fn require(holds: bool, sentence: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(tilewright_core::Error::Conflict(sentence).into()) }
}
