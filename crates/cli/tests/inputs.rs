//! No output replaces an input.

mod common;

use common::*;
use serde_json::{Value, json};
use std::fs;

const LEVEL: &str = include_str!("files/exports/level.json");

const MAP: &str = r#"<map tilewidth="8" tileheight="8" nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" source="tiles.json"/>
 <layer id="1" width="3" height="1"><data encoding="csv">1,1,0</data></layer>
</map>"#;

const PROJECT: &str = r#"{"levels": [
    {"identifier": "A", "layerInstances": [{"__type": "IntGrid", "__cWid": 1, "__cHei": 1, "intGridCsv": [1]}]},
    {"identifier": "B", "externalRelPath": "b.json"}]}"#;

fn desk() -> Desk {
    Desk::new()
        .with("board.txt", "..\n..")
        .with("parts.csv", "size\n1x2")
        .with("down.txt", "AA\n..")
        .with("grid.txt", "1 1")
        .with("level.json", LEVEL)
        .with("map.xml", MAP)
        .with("tiles.json", "{}")
        .with("project.ldtk", PROJECT)
        .with("b.json", "{}")
}

fn assert_spares(desk: &Desk, args: &str, file: &str) {
    let before = desk.read(file);
    let done = desk.run(args);
    assert!(done.code == 2 && done.err.contains("it is an input"), "{args}: {}", done.err);
    assert_eq!(desk.read(file), before, "{args}");
}

#[test]
fn every_kind_of_input_is_spared_by_every_command() {
    let desk = desk();
    for (args, file) in [
        ("tromino board.txt --hole 0,0", "board.txt"),
        ("domino board.txt", "board.txt"),
        ("domino board.txt --steps", "board.txt"),
        ("count board.txt", "board.txt"),
        ("sample board.txt --samples 2", "board.txt"),
        ("probabilities board.txt", "board.txt"),
        ("rectangles board.txt", "board.txt"),
        ("shapes board.txt --pieces dominoes --list 1", "board.txt"),
        ("shapes 2x2 --pieces parts.csv", "parts.csv"),
        ("shapes 2x2 --pieces dominoes --placed down.txt", "down.txt"),
        ("verify grid.txt --problem domino", "grid.txt"),
        ("verify grid.txt --problem domino --board board.txt", "board.txt"),
        ("domino level.json", "level.json"),
        ("rectangles level.json --format json", "level.json"),
        ("rectangles level.json --format colliders", "level.json"),
        ("rectangles map.xml", "tiles.json"),
        ("rectangles map.xml --format tmx", "tiles.json"),
        ("rectangles project.ldtk --level A", "b.json"),
    ] {
        assert_spares(&desk, &format!("{args} -o {file}"), file);
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_known_by_any_path_or_link() {
    let desk = desk();
    let at = |name: &str| desk.0.path().join(name);
    fs::create_dir(at("below")).unwrap();
    fs::hard_link(at("board.txt"), at("hard.txt")).unwrap();
    std::os::unix::fs::symlink("../board.txt", at("below/soft.txt")).unwrap();
    for other in ["./below/../board.txt", "hard.txt", "below/soft.txt"] {
        assert_spares(&desk, &format!("domino board.txt -o {other}"), "board.txt");
        assert_spares(&desk, &format!("domino {other} -o board.txt"), "board.txt");
    }
    let mut piped = std::process::Command::new(PROGRAM);
    piped.args(["domino", "-", "-o"]).arg(at("board.txt"));
    let done = piped.stdin(fs::File::open(at("board.txt")).unwrap()).output().unwrap();
    assert_eq!((done.status.code(), &*desk.read("board.txt")), (Some(2), "..\n.."));
}

#[test]
fn a_map_in_json_takes_its_colliders_and_keeps_what_is_set_on_their_layer() {
    let written = |desk: &Desk, options: &str| -> Value {
        assert_eq!(desk.run(&format!("rectangles level.json -o level.json {options}")).code, 0);
        serde_json::from_str(&desk.read("level.json")).unwrap()
    };
    let mut map = written(&desk(), "");
    assert_eq!(map["layers"][0], serde_json::from_str::<Value>(LEVEL).unwrap()["layers"][0]);
    assert_eq!(map["layers"][1]["objects"].as_array().unwrap().len(), 2);

    let layer = &mut map["layers"][1];
    (layer["color"], layer["visible"], layer["offsetx"]) = (json!("#f00"), json!(false), json!(3));
    layer["properties"].as_array_mut().unwrap().push(json!({"name": "mask", "value": 4}));
    let mut again = written(&desk().with("level.json", &map.to_string()), "--max-size 1x1");
    assert_eq!(again["layers"][1]["objects"].take().as_array().unwrap().len(), 5);
    map["layers"][1]["objects"].take();
    assert_eq!(again["layers"], map["layers"]);
}

#[test]
fn a_map_in_xml_does_too() {
    let desk = desk();
    assert_eq!(desk.run("rectangles map.xml -o map.xml").code, 0);
    let edited = desk
        .read("map.xml")
        .replace("<objectgroup ", "<objectgroup color='#f00' visible='0' ")
        .replace("</properties>", "<property name='mask' value='4'/></properties><!-- mine -->");
    let desk = desk.with("map.xml", &edited);
    assert_eq!(desk.run("rectangles map.xml -o map.xml --hole 0,0").code, 0);
    let (old, new) = (r#"x="0" y="0" width="16""#, r#"x="8" y="0" width="8""#);
    assert!(edited.contains(old));
    assert_eq!(desk.read("map.xml"), edited.replace(old, new));
}
