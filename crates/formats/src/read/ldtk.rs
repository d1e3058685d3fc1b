//! IntGrid layers of LDtk projects and level files.

use super::grid::{checked_size, choose};
use super::{Error, Loaded, Options, tiled::load_numbers, tmj::parse_json};
use crate::Origin;
use serde::Deserialize;

/// A project, a world or a level. A level that is saved apart is the root of its file.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Node {
    identifier: String,
    worlds: Vec<Node>,
    levels: Vec<Node>,
    world_x: f64,
    world_y: f64,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cHei")]
    rows: u64,
    #[serde(rename = "__cWid")]
    cols: u64,
    #[serde(rename = "__gridSize")]
    grid_size: u32,
    #[serde(rename = "__pxTotalOffsetX")]
    x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    y: f64,
    #[serde(rename = "intGridCsv")]
    values: Vec<u32>,
}

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let mut root: Node = parse_json(text, "an LDtk project")?;
    let mut levels: Vec<(String, Node)> =
        root.levels.drain(..).map(|level| (level.identifier.clone(), level)).collect();
    for world in root.worlds.drain(..) {
        levels.extend(
            world
                .levels
                .into_iter()
                .map(|level| (format!("{}/{}", world.identifier, level.identifier), level)),
        );
    }
    if root.layer_instances.is_some() {
        levels.push((root.identifier.clone(), root));
    }
    let (level_name, level) = choose(levels, options.level.as_deref(), "level")?;
    if let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) {
        return Err(Error::invalid(format!(
            "level {level_name:?} is saved apart; give its file, {path:?}, as the board"
        )));
    }
    let grids = level.layer_instances.into_iter().flatten().filter(|layer| layer.kind == "IntGrid");
    let (name, layer) = choose(
        grids.map(|layer| (layer.name.clone(), layer)).collect(),
        options.layer.as_deref(),
        "layer",
    )?;
    let size = checked_size(layer.rows, layer.cols)?;
    if layer.values.len() as u64 != layer.rows * layer.cols {
        return Err(Error::invalid(format!(
            "layer {name:?} has {} values in intGridCsv, but is {}x{}",
            layer.values.len(),
            layer.rows,
            layer.cols
        )));
    }
    // In linear layouts, LDtk writes -1 for a level's place.
    let (x, y) = Some((level.world_x, level.world_y))
        .filter(|&place| place != (-1.0, -1.0))
        .unwrap_or_default();
    let origin = Origin {
        tile: (0, 0),
        pixel: (x + layer.x, y + layer.y),
        tile_size: (layer.grid_size, layer.grid_size).into(),
    };
    load_numbers(
        &layer.values,
        size,
        &format!("LDtk level {level_name:?}, layer {name:?}"),
        origin,
        options,
    )
}
