//! The parts of an LDtk file that matter here.

use serde::Deserialize;

/// A project, a world or a level. A level that is saved apart is the root of its file.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Node {
    pub(super) identifier: String,
    pub(super) defs: Option<Definitions>,
    pub(super) worlds: Vec<Node>,
    pub(super) levels: Vec<Node>,
    pub(super) world_x: f64,
    pub(super) world_y: f64,
    pub(super) external_rel_path: Option<String>,
    pub(super) layer_instances: Option<Vec<Instance>>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Definitions {
    pub(super) layers: Vec<Definition>,
    pub(super) tilesets: Vec<Tileset>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Tileset {
    /// Its image.
    pub(super) rel_path: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Definition {
    pub(super) identifier: String,
    pub(super) int_grid_values: Vec<NamedValue>,
    pub(super) int_grid_values_groups: Vec<ValueGroup>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct ValueGroup {
    pub(super) uid: i64,
    pub(super) identifier: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct NamedValue {
    /// Before LDtk 0.8, its place in the list gave this.
    pub(super) value: Option<u32>,
    pub(super) group_uid: Option<i64>,
    pub(super) identifier: Option<String>,
}

/// One layer of one level.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Instance {
    #[serde(rename = "__identifier")]
    pub(super) name: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__cHei")]
    pub(super) rows: u64,
    #[serde(rename = "__cWid")]
    pub(super) cols: u64,
    #[serde(rename = "__gridSize")]
    pub(super) grid_size: u32,
    #[serde(rename = "__pxTotalOffsetX")]
    pub(super) x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    pub(super) y: f64,
    pub(super) int_grid_csv: Option<Vec<u32>>,
    /// What LDtk wrote before 0.8.
    pub(super) int_grid: Option<Vec<OldValue>>,
    pub(super) grid_tiles: Vec<Tile>,
    pub(super) auto_layer_tiles: Vec<Tile>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct OldValue {
    pub(super) coord_id: usize,
    /// One less than today's value.
    pub(super) v: i64,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Tile {
    /// The x and y in its layer.
    pub(super) px: Option<(f64, f64)>,
    /// Its number in the tileset.
    pub(super) t: Option<u32>,
}
