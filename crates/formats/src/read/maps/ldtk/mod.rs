//! LDtk projects and level files.

mod instance;
mod schema;

use super::layers::{Layer, Union};
use super::named;
use crate::read::listed::{Item, Listed};
use crate::read::{Error, Loaded, Options, grid::choose, json};
use schema::{Definitions, Instance, Node};

/// One board for each level that the options choose. Warnings about them all go with the first, and so
/// do the files that the project names.
pub(crate) fn read(text: &str, options: &Options) -> Result<Vec<Loaded>, Error> {
    let mut root = parse(text)?;
    let definitions = root.defs.take();
    let mut levels = levels(root);
    let images = definitions.iter().flat_map(|it| &it.tilesets).map(|tileset| &tileset.rel_path);
    let files = levels.iter().map(|level| &level.external_rel_path).chain(images).flatten();
    let files = Vec::from_iter(files.filter_map(|file| named::path(file, options)));
    let names = Vec::from_iter(levels.iter().map(|level| &*level.identifier));
    if options.level.as_deref() != Some("all") || names.contains(&"all") || names.is_empty() {
        let chosen = choose(&names, options.level.as_deref(), "level")?;
        levels = vec![levels.swap_remove(chosen)];
    }
    let mut listed = Listed::new(options)?;
    let mut boards = Vec::new();
    for mut level in levels {
        if let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) {
            level.layer_instances = named::read("level", path, options, parse)?.layer_instances;
        }
        boards.push(load(&level, definitions.as_ref(), listed.as_mut(), options)?);
    }
    boards[0].warnings.extend(listed.and_then(|listed| listed.warning()));
    boards[0].files = files;
    Ok(boards)
}

/// Their names. Every level has the same layers.
pub(crate) fn levels_and_layers(text: &str) -> Result<(Vec<String>, Vec<String>), Error> {
    let levels = levels(parse(text)?);
    let layers = levels.first().into_iter().flat_map(grids).map(|layer| layer.name.clone());
    Ok((levels.iter().map(|level| level.identifier.clone()).collect(), layers.collect()))
}

fn parse(text: &str) -> Result<Node, Error> {
    json::parse(&json::with_whole_numbers(text), "an LDtk project")
}

/// The levels of a world are called `World/Level`.
fn levels(mut root: Node) -> Vec<Node> {
    let mut levels = std::mem::take(&mut root.levels);
    for world in std::mem::take(&mut root.worlds) {
        for level in world.levels {
            levels.push(Node {
                identifier: format!("{}/{}", world.identifier, level.identifier),
                ..level
            });
        }
    }
    levels.extend(root.layer_instances.is_some().then_some(root));
    levels
}

/// The layers that a board can be read from. IntGrid layers come first.
fn grids(level: &Node) -> Vec<&Instance> {
    let instances = || level.layer_instances.iter().flatten();
    let of_values = instances().filter(|it| it.is_int_grid());
    of_values.chain(instances().filter(|it| it.has_tiles())).collect()
}

fn load(
    level: &Node,
    definitions: Option<&Definitions>,
    mut listed: Option<&mut Listed>,
    options: &Options,
) -> Result<Loaded, Error> {
    let all = grids(level);
    let has_default = all.iter().filter(|it| it.is_int_grid()).count() == 1;
    let names = Vec::from_iter(all.iter().map(|instance| &*instance.name));
    let (mut layers, mut others) = (Vec::new(), String::new());
    for wanted in options.wanted_layers() {
        let is_default = wanted.is_none() && has_default;
        if is_default && names.len() > 1 {
            others = format!("; {} also takes {:?}", options.spell("layer"), &names[1..]);
        }
        let chosen = if is_default { 0 } else { choose(&names, wanted, "layer")? };
        layers.push(all[chosen].layer(definitions)?);
    }
    if let Some(listed) = &mut listed {
        ensure_named(listed, &layers, definitions.is_some())?;
    }

    let rule = listed.as_ref().map_or("any tile is a cell".into(), |listed| listed.rule());
    let with_cells = |layer: Layer| {
        let cells = layer.cells(listed.as_deref_mut());
        (layer, cells)
    };
    let union =
        Union { layers: layers.into_iter().map(with_cells).collect(), shares_numbers: false };
    let rule = format!("LDtk level {:?}, {}, {rule}{others}", level.identifier, union.title());
    let mut loaded = union.load(rule, options)?;
    loaded.level = Some(level.identifier.clone());
    // In linear layouts, LDtk writes -1 for a level's place.
    if let Some(origin) = &mut loaded.origin
        && (level.world_x, level.world_y) != (-1.0, -1.0)
    {
        origin.level = (level.world_x, level.world_y);
        origin.pixel = (origin.pixel.0 + level.world_x, origin.pixel.1 + level.world_y);
    }
    Ok(loaded)
}

/// Fails on an item that is neither a number nor the name of a value in one of `layers`.
fn ensure_named(listed: &Listed, layers: &[Layer], has_definitions: bool) -> Result<(), Error> {
    let mut names = Vec::from_iter(layers.iter().flat_map(|layer| layer.names.values().flatten()));
    names.sort_unstable();
    names.dedup();
    let why = match (has_definitions, names.is_empty()) {
        (false, _) => {
            "is not a number from 0, and only the project's own file has the names of values".into()
        }
        (true, true) => "is not a number from 0, and the layer has no named values".into(),
        (true, false) => format!("is neither a number from 0 nor one of the names {names:?}"),
    };
    listed.ensure_each(
        |item: &Item| item.is_number_up_to(u32::MAX) || names.contains(&&item.typed),
        &why,
    )
}
