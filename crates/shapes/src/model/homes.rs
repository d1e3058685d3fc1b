//! Which kinds may lie on which values.

use crate::puzzle::Puzzle;
use rustc_hash::FxHashMap;
use tilewright_core::Error;

/// Names are compared by number: the first place that each has in the puzzle's list.
#[derive(Debug, Clone)]
pub(crate) struct Homes {
    of_value: Vec<u32>,
    /// `None` for a kind that lies anywhere.
    of_kind: Vec<Option<u32>>,
}

/// The number of a name that no value has.
const ABSENT: u32 = u32::MAX;

impl Homes {
    pub(crate) fn new(puzzle: &Puzzle<'_>) -> Result<Self, Error> {
        let kinds = puzzle.catalogue.kinds();
        if !puzzle.catalogue.has_values() {
            return Ok(Self { of_value: Vec::new(), of_kind: vec![None; kinds.len()] });
        }
        if puzzle.values.is_none() || puzzle.names.is_empty() {
            return Err(Error::Conflict(
                "some pieces lie only on one value, but the board has no values; give a picture or \
                 a grid that has them",
            ));
        }
        let mut numbers = FxHashMap::<&str, u32>::default();
        let names = puzzle.names.iter().zip(0..);
        let of_value = names.map(|(name, place)| *numbers.entry(name).or_insert(place)).collect();
        let number = |name: &str| numbers.get(name).copied().unwrap_or(ABSENT);
        let of_kind = kinds.iter().map(|kind| kind.value.as_deref().map(number)).collect();
        Ok(Self { of_value, of_kind })
    }

    /// Fails if the board has a value for which there is no kind at all.
    pub(crate) fn ensure_offered(&self, puzzle: &Puzzle<'_>) -> Result<(), Error> {
        let Some(values) = puzzle.values.filter(|_| self.of_kind.iter().all(Option::is_some))
        else {
            return Ok(());
        };
        let mut offered: Vec<u32> = self.of_kind.iter().flatten().copied().collect();
        offered.sort_unstable();
        for cell in puzzle.board.cells() {
            let value = values.get(cell);
            if self.name(value).is_some_and(|name| offered.binary_search(&name).is_err()) {
                let value = puzzle.names[value.unwrap_or(0) as usize].clone();
                return Err(Error::Unoffered { value, cell });
            }
        }
        Ok(())
    }

    /// The number of the name of `value`, if any kind cares.
    #[inline]
    pub(crate) fn name(&self, value: Option<u32>) -> Option<u32> {
        self.of_value.get(value? as usize).copied()
    }

    /// The number of the name that `kind` keeps to. Bare cells have none.
    #[inline]
    pub(crate) fn of(&self, kind: usize) -> Option<u32> {
        self.of_kind.get(kind).copied().flatten()
    }

    #[inline]
    pub(crate) fn allow(&self, kind: usize, value: Option<u32>) -> bool {
        self.of(kind).is_none_or(|home| self.name(value) == Some(home))
    }
}
