//! From one layer of an LDtk level to its tiles.

use super::schema::{Definitions, Instance};
use crate::read::maps::layers::{Frame, Layer};
use crate::read::{Error, grid::checked_size};
use tilewright_core::ensure_memory;

impl Instance {
    pub(super) fn is_int_grid(&self) -> bool {
        self.kind == "IntGrid"
    }

    pub(super) fn has_tiles(&self) -> bool {
        matches!(&*self.kind, "Tiles" | "AutoLayer")
    }

    pub(super) fn layer(&self, definitions: Option<&Definitions>) -> Result<Layer, Error> {
        let (rows, cols) = checked_size(self.rows, self.cols)?;
        let mut layer = Layer {
            name: self.name.clone(),
            frame: Frame { top: 0, left: 0, rows, cols },
            offset: (self.x, self.y),
            tile_size: (self.grid_size, self.grid_size).into(),
            ..Layer::default()
        };
        ensure_memory(layer.frame.area() as u64 * 4)?;
        layer.tiles = vec![0; layer.frame.area()];
        let filled = if self.is_int_grid() {
            self.fill_values(&mut layer)
        } else {
            self.fill_tiles(&mut layer)
        };
        filled.map_err(|why| Error::invalid(format!("layer {:?} {why}", self.name)))?;

        let mut all = definitions.iter().flat_map(|definitions| &definitions.layers);
        let own = all.find(|definition| definition.identifier == self.name && self.is_int_grid());
        if let Some(own) = own {
            for (named, place) in own.int_grid_values.iter().zip(1..) {
                let group =
                    own.int_grid_values_groups.iter().find(|it| Some(it.uid) == named.group_uid);
                let names =
                    named.identifier.iter().chain(group.and_then(|it| it.identifier.as_ref()));
                layer.names.insert(named.value.unwrap_or(place), names.cloned().collect());
            }
        }
        Ok(layer)
    }

    fn fill_values(&self, layer: &mut Layer) -> Result<(), String> {
        if let (None, Some(old)) = (&self.int_grid_csv, &self.int_grid) {
            for value in old {
                let tile =
                    layer.tiles.get_mut(value.coord_id).ok_or("has a value outside its grid")?;
                *tile = u32::try_from(value.v.saturating_add(1)).unwrap_or(0);
            }
            return Ok(());
        }
        let values = self.int_grid_csv.as_deref().unwrap_or_default();
        if values.len() != layer.tiles.len() {
            let (found, rows, cols) = (values.len(), self.rows, self.cols);
            return Err(format!("has {found} values in intGridCsv, but is {rows}x{cols}"));
        }
        layer.tiles.copy_from_slice(values);
        Ok(())
    }

    /// Later tiles lie over earlier ones. A rule may nudge a tile by some pixels, or stamp it past the
    /// level's edge, so each counts for the position under its middle, if there is one.
    fn fill_tiles(&self, layer: &mut Layer) -> Result<(), String> {
        layer.counts_from_zero = true;
        for tile in self.grid_tiles.iter().chain(&self.auto_layer_tiles) {
            let ((x, y), number) =
                tile.px.zip(tile.t).ok_or("is in an old format; save it again in LDtk")?;
            let [row, col] = [y, x].map(|at| (at / f64::from(self.grid_size)).round());
            if (0.0..self.rows as f64).contains(&row) && (0.0..self.cols as f64).contains(&col) {
                let index = layer.frame.index((row as i64, col as i64));
                let under = std::mem::replace(&mut layer.tiles[index], number.saturating_add(1));
                layer.hidden.extend((under != 0).then_some((index, under)));
            }
        }
        Ok(())
    }
}
