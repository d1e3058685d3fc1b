use tilewright_core::{Rect, Stop};

/// A method's rectangles, before they are cut down to the cap.
pub(crate) struct Found {
    pub(crate) rects: Vec<Rect>,
    /// What the method itself has proven, or 0.
    pub(crate) lower_bound: u64,
    pub(crate) stop: Option<Stop>,
}

impl Found {
    /// Rectangles from a method that proves nothing.
    pub(crate) fn unproven(rects: Vec<Rect>, stop: Option<Stop>) -> Self {
        Self { rects, lower_bound: 0, stop }
    }
}
