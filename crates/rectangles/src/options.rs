use tilewright_core::Values;

/// Conditions on the rectangles.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    pub(crate) values: Option<&'a Values>,
    pub(crate) max_size: Option<(u32, u32)>,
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

    /// Caps each rectangle's height and width, which must be at least 1. The minimum is then not
    /// guaranteed, and is claimed only when the cover meets its lower bound.
    #[must_use]
    pub fn with_max_size(self, height: u32, width: u32) -> Self {
        Self { max_size: Some((height, width)), ..self }
    }
}
