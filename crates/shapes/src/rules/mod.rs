//! The rules, one to a module. Each is a [`Rule`], which writes itself into the model.

mod crosses;
mod cuts;
mod edges;
mod gaps;
mod joints;
mod placed;
mod rule;
mod shares;
mod stock;

pub(crate) use rule::Rule;

use crate::{found::Found, model::Model, puzzle::Puzzle, symmetry::Mapping};
use tilewright_core::{Error, Meter, Stated};

/// Whether the goal lets cells stay bare, whatever the rules say.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Bare {
    IfRulesAllow,
    Allowed,
}

/// The rules of `puzzle`, in the order in which they must be written into its model: first those that
/// add forms, and then those that forbid.
fn all<'a>(puzzle: &Puzzle<'a>, bare: Bare) -> Vec<Box<dyn Rule + 'a>> {
    let (mut adding, mut forbidding) = (Vec::<Box<dyn Rule>>::new(), Vec::<Box<dyn Rule>>::new());
    for rule in puzzle.rules.stated() {
        match rule {
            Stated::Cut(cut) => adding.push(Box::new(cuts::Cuts(cut))),
            Stated::Placed(pieces) => adding.push(Box::new(placed::AlreadyDown(pieces))),
            Stated::Gaps => adding.push(Box::new(gaps::Gaps { uses_whole_stock: true })),
            Stated::NoCrosses => forbidding.push(Box::new(crosses::NoCrosses)),
            Stated::MaxJoint(limit) => forbidding.push(Box::new(joints::MaxJoint(limit))),
        }
    }
    if bare == Bare::Allowed && !puzzle.rules.gaps {
        adding.push(Box::new(gaps::Gaps { uses_whole_stock: false }));
    }
    // These come with the scale and the catalogue.
    let always: [Box<dyn Rule>; 3] =
        [Box::new(edges::ThinEdges), Box::new(stock::Stock), Box::new(shares::Shares)];
    adding.into_iter().chain(always).chain(forbidding).collect()
}

/// The model of `puzzle` under all its rules.
pub(crate) fn model<'a>(puzzle: &Puzzle<'a>, bare: Bare, meter: &mut Meter) -> Found<Model<'a>> {
    let mut model = Model::draft(puzzle, meter)?;
    if bare == Bare::IfRulesAllow && !puzzle.rules.gaps {
        model.homes.ensure_offered(puzzle)?;
    }
    for rule in all(puzzle, bare) {
        rule.constrain(&mut model, meter)?;
    }
    model.link(meter)?;
    Ok(model)
}

/// The mappings that take layouts to layouts, other than the identity.
pub(crate) fn symmetries(model: &Model<'_>, meter: &mut Meter) -> Result<Vec<Mapping>, Error> {
    let (rules, mut mappings) =
        (all(&model.puzzle, Bare::IfRulesAllow), Mapping::all(model, meter)?);
    mappings.retain(|mapping| rules.iter().all(|rule| rule.keeps(mapping, model)));
    Ok(mappings)
}

/// Fails if it is not clear which layouts of `puzzle` are alike.
pub(crate) fn ensure_distinguishable(puzzle: &Puzzle<'_>) -> Result<(), Error> {
    if puzzle.scale().has_thin_cells() {
        return Err(Error::Conflict(
            "distinct layouts cannot be told apart unless the job is a whole number of cells; \
             ask for all of them",
        ));
    }
    Ok(())
}
