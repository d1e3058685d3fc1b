use crate::{Board, Scale, Tiling};

/// What a layout must obey, beside lying on its board and keeping to its catalogue.
/// The default asks for a plain cover. Any of the rules may be combined.
///
/// ```
/// use tilewright_core::{Cut, Rules};
///
/// let patio = Rules::new().without_crosses().with_max_joint(20).with_cut(Cut::NoSlivers);
/// assert!(patio.no_crosses && !patio.gaps);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Cells may stay bare, and every kind that has a stock is used in full.
    pub gaps: bool,
    /// There is no point where four pieces meet.
    pub no_crosses: bool,
    /// No straight line runs between pieces for longer than this, measured on the scale. The edge
    /// of the board, of a gap or of a bare cell is no joint, and so ends one.
    pub max_joint: Option<u64>,
    /// Whether pieces may overhang the board.
    pub cut: Cut,
    /// What the cells measure. Without it, each is 1 by 1.
    pub scale: Option<Scale>,
    /// Pieces that are already down. They are part of every layout, and come out of the stock.
    pub placed: Option<Tiling>,
}

/// Whether a piece may overhang the board's edge or a gap. The overhang is cut off and thrown away,
/// and the rest must be in one part. A layout lists only that rest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// Every piece is whole.
    #[default]
    Never,
    /// A piece keeps at least a third of its height and of its width, and a quarter of its area.
    NoSlivers,
    /// A piece may be cut to any size.
    Freely,
}

/// One of the [`Rules`] that is in force. The checker and the solver each match on this, so a new rule
/// does not compile until both know it. It is for this workspace alone, and may change.
#[doc(hidden)]
#[derive(Debug, Clone, Copy)]
pub enum Stated<'a> {
    Cut(Cut),
    Placed(&'a Tiling),
    Gaps,
    NoCrosses,
    MaxJoint(u64),
}

impl Rules {
    /// The default, as a constant.
    pub const NONE: Self = Self {
        gaps: false,
        no_crosses: false,
        max_joint: None,
        cut: Cut::Never,
        scale: None,
        placed: None,
    };

    /// No rules.
    pub fn new() -> Self {
        Self::NONE
    }

    /// These rules, with [`Self::gaps`].
    #[must_use]
    pub fn with_gaps(self) -> Self {
        Self { gaps: true, ..self }
    }

    /// These rules, with [`Self::no_crosses`].
    #[must_use]
    pub fn without_crosses(self) -> Self {
        Self { no_crosses: true, ..self }
    }

    /// These rules, with [`Self::max_joint`].
    #[must_use]
    pub fn with_max_joint(self, length: u64) -> Self {
        Self { max_joint: Some(length), ..self }
    }

    /// These rules, with [`Self::cut`].
    #[must_use]
    pub fn with_cut(self, cut: Cut) -> Self {
        Self { cut, ..self }
    }

    /// These rules, with [`Self::scale`]. Its grid must have the board's size.
    #[must_use]
    pub fn with_scale(self, scale: Scale) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// These rules, with [`Self::placed`]. Each piece must name its kind.
    #[must_use]
    pub fn with_placed(self, placed: Tiling) -> Self {
        Self { placed: Some(placed), ..self }
    }

    /// The scale on which `board` is measured.
    pub fn scale_of(&self, board: &Board) -> Scale {
        self.scale.unwrap_or(Scale::of_cells(board.size()))
    }

    /// Those that are in force: first the ones that say what may be laid, and then those that forbid.
    #[doc(hidden)]
    pub fn stated(&self) -> impl Iterator<Item = Stated<'_>> {
        // Every field is named, so that a new one is not forgotten. The scale only measures.
        let Self { gaps, no_crosses, max_joint, cut, scale: _, placed } = self;
        let all = [
            (*cut != Cut::Never).then_some(Stated::Cut(*cut)),
            placed.as_ref().map(Stated::Placed),
            gaps.then_some(Stated::Gaps),
            no_crosses.then_some(Stated::NoCrosses),
            max_joint.map(Stated::MaxJoint),
        ];
        all.into_iter().flatten()
    }

    /// Whether it matters where pieces meet.
    pub fn limit_joints(&self) -> bool {
        self.no_crosses || self.max_joint.is_some()
    }
}
