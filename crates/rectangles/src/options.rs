use tilewright_core::{Board, Error, Rect, Values};

/// Conditions on the rectangles.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    pub(crate) values: Option<&'a Values>,
    max_size: Option<Cap>,
}

impl<'a> Options<'a> {
    /// No conditions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps each rectangle on cells of one value. `values` must have the board's size.
    #[must_use]
    pub fn with_values(self, values: &'a Values) -> Self {
        Self { values: Some(values), ..self }
    }

    /// Caps each rectangle's height and width, which must be at least 1. The minimum is then
    /// proven on most regions of up to about a hundred cells, and wherever the cover meets its lower bound.
    #[must_use]
    pub fn with_max_size(self, height: u32, width: u32) -> Self {
        Self { max_size: Some(Cap { height, width }), ..self }
    }

    /// These conditions, with other values or none.
    pub(crate) fn on<'b>(&self, values: Option<&'b Values>) -> Options<'b> {
        Options { values, max_size: self.max_size }
    }

    /// Fails as a method would that was given these for `board`.
    pub(crate) fn ensure_suit(&self, board: &Board) -> Result<(), Error> {
        self.cap()?;
        self.values.map_or(Ok(()), |values| values.ensure_fits(board))
    }

    /// The cap, if there is one. Fails if it allows no rectangle.
    pub(crate) fn cap(&self) -> Result<Option<Cap>, Error> {
        if self.max_size.is_some_and(|cap| cap.height == 0 || cap.width == 0) {
            let problem = "is empty; both sides of the largest size must be at least 1";
            return Err(Error::Shape { problem });
        }
        Ok(self.max_size)
    }
}

/// The largest height and width that a rectangle may have.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cap {
    pub(crate) height: u32,
    pub(crate) width: u32,
}

impl Cap {
    pub(crate) const NONE: Self = Self { height: u32::MAX, width: u32::MAX };

    pub(crate) fn transposed(self) -> Self {
        Self { height: self.width, width: self.height }
    }

    /// As much of `rect`, from its top left, as is allowed.
    pub(crate) fn trim(self, rect: Rect) -> Rect {
        Rect { height: rect.height.min(self.height), width: rect.width.min(self.width), ..rect }
    }
}
