//! Colliders for whole projects, and maps written back.

mod common;

use common::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;

const TILESET: &str = r#"<tileset name="t" tilewidth="16" tileheight="8" tilecount="4" columns="2">
 <image source="t.png" width="32" height="16"/>
 <tile id="0" type="Wall"/>
 <tile id="1"><properties><property name="solid" type="bool" value="false"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/>
  <property name="note">a &amp; b</property><property name="grip" type="float" value="0.50"/></properties></tile>
</tileset>"#;

const MAP: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!-- nextobjectid="1" -->
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="8" nextlayerid="7" nextobjectid = '4'>
 <tileset firstgid="1" source="t.tsx"/>
 <layer id="1" name="Ground" width="3" height="2"><data encoding="csv">1,2,3,0,3,3</data></layer>
 <group id="2" name="G" offsetx="16">
  <layer id="3" name="Roof" width="3" height="2" offsety="-8"><data encoding="csv">0,0,1,0,0,0</data></layer>
 </group>
 <layer id="4" name="Off" width="3" height="2" offsetx="3"><data encoding="csv">1,0,0,0,0,0</data></layer>
 <objectgroup id="5" name="Colliders"><object id="3" name="mine" x="1" y="2"/></objectgroup>
</map>
"#;

fn desk() -> Desk {
    Desk::new().with("t.tsx", TILESET).with("map.tmx", MAP)
}

fn colliders(desk: &Desk, args: &str) -> Value {
    let done = desk.run(&format!("rectangles {args} --format colliders"));
    serde_json::from_str(&done.out).unwrap_or_else(|_| panic!("{args}: {}", done.err))
}

/// The tiles under some rectangles, which must not overlap.
fn tiles(
    rectangles: impl IntoIterator<Item = [f64; 4]>,
    (across, down): (f64, f64),
) -> BTreeSet<(i64, i64)> {
    let mut tiles = BTreeSet::new();
    for [x, y, width, height] in rectangles {
        for row in (y / down) as i64..((y + height) / down) as i64 {
            for col in (x / across) as i64..((x + width) / across) as i64 {
                assert!(tiles.insert((row, col)));
            }
        }
    }
    tiles
}

fn listed(colliders: &Value) -> Vec<[f64; 4]> {
    let place = |it: &Value| ["x", "y", "width", "height"].map(|field| it[field].as_f64().unwrap());
    colliders.as_array().unwrap().iter().map(place).collect()
}

#[test]
fn one_command_takes_every_level_of_every_world() {
    let layers = |tiles: &str| {
        json!([{"__identifier": "Collisions", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 8,
                "__pxTotalOffsetX": 4, "intGridCsv": serde_json::from_str::<Value>(tiles).unwrap()},
               {"__identifier": "Trim", "__type": "AutoLayer", "__cWid": 3, "__cHei": 1, "__gridSize": 8,
                "__pxTotalOffsetX": 4, "autoLayerTiles": [{"px": [17, 0], "t": 5}, {"px": [16, 0], "t": 6}, {"px": [-8, 0], "t": 5}]}])
    };
    let values = json!([{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "water"}]);
    let project = json!({"defs": {"layers": [{"identifier": "Collisions", "intGridValues": values}]}, "levels": [],
        "worlds": [{"identifier": "A", "levels": [{"identifier": "Start", "worldX": 512, "layerInstances": layers("[1,1,2]")}]},
                   {"identifier": "B", "levels": [{"identifier": "End", "layerInstances": null, "externalRelPath": "end.ldtkl"}]}]});
    let (desk, all) =
        (Desk::new().with("world.ldtk", &project.to_string()), "world.ldtk --level all");
    let missing = desk.run(&format!("rectangles {all}"));
    assert!(
        missing.code == 2 && missing.err.contains("cannot read the level end.ldtkl"),
        "{}",
        missing.err
    );
    assert_eq!(desk.run("rectangles world.ldtk --level Start").code, 0);

    let desk = desk.with(
        "end.ldtkl",
        &json!({"identifier": "End", "layerInstances": layers("[0,1,0]")}).to_string(),
    );
    let collider = |level, value, x, width| json!({"level": level, "value": value, "x": x, "y": 0, "width": width, "height": 8});
    let walls = colliders(&desk, &format!("{all} --layer Collisions --cells walls"));
    assert_eq!(
        walls,
        json!([collider("A/Start", Value::Null, 4, 16), collider("B/End", Value::Null, 12, 8)])
    );
    let water = desk.run(&format!("rectangles {all} --cells water --by-value --format colliders"));
    assert!(!water.err.contains("warning"), "one level has it: {}", water.err);
    assert_eq!(
        serde_json::from_str::<Value>(&water.out).unwrap(),
        json!([collider("A/Start", json!(2), 20, 8)])
    );
    let under_another = colliders(&desk, "world.ldtk --level End --layer Trim --cells 5");
    assert_eq!(under_another, json!([collider("B/End", Value::Null, 20, 8)]));

    let lines = desk.run(&format!("rectangles {all} --format jsonl")).out;
    assert_eq!(run("verify -", &lines).out, "valid: each of the 2 answers is right\n");
    for args in [format!("rectangles {all} --format json"), format!("domino {all}")] {
        assert_eq!(desk.run(&args).code, 2, "{args}");
    }
}

#[test]
fn tiles_are_chosen_by_layer_property_and_class() {
    let older = json!({"tileproperties": {"2": {"solid": true}}, "tiles": {"0": {"type": "Wall"}}});
    let newer = json!({"tiles": [{"id": 0, "class": "Wall"}, {"id": 2, "properties": [{"name": "solid", "value": true}]}]});
    let desk = desk()
        .with("older.json", &older.to_string())
        .with("older.tmx", &MAP.replace("t.tsx", "older.json"));
    let desk = desk
        .with("newer.tsj", &newer.to_string())
        .with("newer.tmx", &MAP.replace("t.tsx", "newer.tsj"));
    let chosen = |args: &str| Vec::from_iter(tiles(listed(&colliders(&desk, args)), (16.0, 8.0)));
    let solid = [(0, 2), (1, 1), (1, 2)];
    for map in ["map.tmx", "older.tmx", "newer.tmx"] {
        assert_eq!(chosen(&format!("{map} --layer Ground --property solid")), solid);
        assert_eq!(
            chosen(&format!("{map} --layer Ground --layer Roof --property Wall")),
            [(-1, 3), (0, 0)]
        );
    }
    assert_eq!(chosen("map.tmx --layer Ground --property grip=.5"), solid);
    assert_eq!(
        chosen("map.tmx --layer Ground --property solid=false --property class=Wall"),
        [(0, 0), (0, 1)]
    );
    assert!(desk.run("rectangles map.tmx --layer Ground --property x").err.contains("note=a & b"));
    assert!(desk.run("rectangles map.tmx --layer Ground --layer Off").err.contains("no union"));

    let unused = MAP
        .replace("<layer id=\"1\"", "<tileset firstgid=\"3\" source=\"gone.tsx\"/><layer id=\"1\"");
    let desk = desk.with("two.tmx", &unused);
    assert_eq!(desk.run("rectangles two.tmx --layer Ground").code, 0);
    assert_eq!(desk.run("rectangles two.tmx --layer Roof --property Wall").code, 0);
    let needed = desk.run("rectangles two.tmx --layer Ground --property Wall");
    assert!(needed.code == 2 && needed.err.contains("the tileset gone.tsx"), "{}", needed.err);
}

/// The rectangles of the last layer, as an independent reader sees them.
fn objects(path: &Path) -> Vec<[f64; 4]> {
    let map = tiled::Loader::new().load_tmx_map(path).unwrap();
    let place = |object: tiled::Object<'_>| {
        let tiled::ObjectShape::Rect { width, height } = object.shape else { panic!() };
        [object.x, object.y, width, height].map(f64::from)
    };
    map.layers().last().unwrap().as_object_layer().unwrap().objects().map(place).collect()
}

#[test]
fn a_map_gains_one_layer_and_nothing_else_changes() {
    for map in [MAP.to_owned(), format!("\u{feff}{}", MAP.replace('\n', "\r\n"))] {
        let (desk, args) = (desk().with("map.tmx", &map), "map.tmx --layer Ground --layer Roof");
        let expected = listed(&colliders(&desk, args));
        assert_eq!(desk.run(&format!("rectangles {args} -o map.tmx")).code, 0);
        let once = desk.read("map.tmx");
        assert_eq!(objects(&desk.0.path().join("map.tmx")), expected);

        let (before, layer) = once.split_once(" <objectgroup id=\"7\"").unwrap();
        let counters = format!("nextlayerid=\"8\" nextobjectid = '{}'", 4 + expected.len());
        let rest = before.replace(&counters, "nextlayerid=\"7\" nextobjectid = '4'");
        assert_eq!(rest + layer.split_once("</objectgroup>").unwrap().1.trim_start(), map);

        desk.run("rectangles map.tmx --layer Ground --by-value -o map.tmx");
        assert_eq!(desk.read("map.tmx").matches("<objectgroup").count(), 2);
        desk.run(&format!("rectangles {args} -o map.tmx"));
        assert_eq!(desk.read("map.tmx"), once);
    }
    assert!(
        desk().run("rectangles map.tmx --layer Ground -o map.tmj").err.contains("its own format")
    );
}

#[test]
fn a_map_in_json_gains_one_too() {
    let tiles =
        json!({"type": "tilelayer", "id": 1, "name": "a", "width": 2, "height": 1, "data": [0, 1]});
    let map = json!({"tilewidth": 16, "tileheight": 8, "nextlayerid": 2, "nextobjectid": 1, "layers": [tiles]});
    let desk = Desk::new().with("map.tmj", &map.to_string());
    let written = |desk: &Desk| {
        assert_eq!(desk.run("rectangles map.tmj -o map.tmj").code, 0);
        serde_json::from_str::<Value>(&desk.read("map.tmj")).unwrap()
    };
    let mut once = written(&desk);
    assert_eq!(written(&desk), once);
    assert_eq!(
        (&once["layers"][0], &once["nextlayerid"], &once["nextobjectid"]),
        (&tiles, &json!(3), &json!(2))
    );
    assert_eq!(listed(&once["layers"][1]["objects"]), [[16.0, 0.0, 16.0, 8.0]]);

    // Renamed and moved into a group, it is still replaced, and still lies over its tiles.
    once["layers"][1]["name"] = json!("Solid");
    once["layers"][1] =
        json!({"type": "group", "id": 9, "offsetx": 5, "layers": [once["layers"][1]]});
    let again = written(&desk.with("map.tmj", &once.to_string()));
    let layer = &again["layers"][1]["layers"][0];
    assert_eq!(
        (&layer["name"], &layer["offsetx"], &again["layers"][2]),
        (&json!("Solid"), &json!(-5), &Value::Null)
    );
}

#[test]
fn offsets_on_the_screen_are_turned_into_the_maps_own_axes() {
    let first = |map: &str, offset: &str| {
        let layer = format!(
            r#"<layer width="1" height="1" {offset}><data encoding="csv">1</data></layer>"#
        );
        let desk = Desk::new()
            .with("m.tmx", &format!(r#"<map {map} tilewidth="64" tileheight="32">{layer}</map>"#));
        listed(&colliders(&desk, "m.tmx"))[0]
    };
    // Each offset is where the screen has the tile one column on, and two rows down.
    assert_eq!(
        first(r#"orientation="isometric""#, r#"offsetx="-32" offsety="48""#),
        [32.0, 64.0, 32.0, 32.0]
    );
    assert_eq!(
        first(r#"orientation="oblique" skewx="8""#, r#"offsetx="80" offsety="64""#),
        [64.0, 64.0, 64.0, 32.0]
    );
}
