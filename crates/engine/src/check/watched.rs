//! The checker knows nothing of limits. So it is given pieces that end when the limits do.

use std::cell::{Cell as Shared, RefCell};
use tilewright_core::{Cell, Layout, Limits, Meter, Piece, Size, Stop};

/// So many pieces are checked whatever the limits are, which takes a few milliseconds.
const ALWAYS_CHECKED: usize = 1 << 16;

pub(super) struct Watched<'a> {
    layout: &'a dyn Layout,
    meter: RefCell<Meter>,
    stop: Shared<Option<Stop>>,
}

impl<'a> Watched<'a> {
    pub(super) fn new(layout: &'a dyn Layout, limits: &Limits) -> Self {
        Self { layout, meter: RefCell::new(limits.meter()), stop: Shared::new(None) }
    }

    /// If there is one, the checker saw only some of the pieces, and what it said is void.
    pub(super) fn stop(&self) -> Option<Stop> {
        self.stop.get()
    }
}

impl Layout for Watched<'_> {
    fn size(&self) -> Size {
        self.layout.size()
    }

    fn origin(&self) -> Cell {
        self.layout.origin()
    }

    fn count(&self) -> u64 {
        self.layout.count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        let may_go_on = |&(place, _): &(usize, Piece<'_>)| {
            if place > 0 && place.is_multiple_of(ALWAYS_CHECKED) {
                self.stop.set(self.meter.borrow_mut().look().err());
            }
            self.stop().is_none()
        };
        Box::new(self.layout.pieces().enumerate().take_while(may_go_on).map(|(_, piece)| piece))
    }
}
