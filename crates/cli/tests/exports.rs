//! Files as ordinary programs export them, and as people publish them. Most are in `files/exports/`.

mod common;

use common::*;

fn run_there(args: &str) -> Done {
    run_in(&root().join("crates/cli/tests/files/exports"), args, "")
}

#[test]
fn boards() {
    let mask = serde_json::json!(["..#..", ".#...", "#...#"]);
    for args in [
        "pandas-named-index.csv",
        "pandas-named-index.csv --empty 0",
        "pandas-from-one.csv",
        "pandas-from-one.csv --empty 0",
        "savetxt-header.txt",
        "savetxt-header.txt --empty 0",
        "savetxt-labels.txt --empty 0",
        "half.npy",
        "bool-255.npy",
    ] {
        let done = run_there(&format!("rectangles {args} --format json"));
        let answer: serde_json::Value = serde_json::from_str(&done.out).expect(args);
        assert_eq!(answer["board"], mask, "{args}");
    }
    for (args, code, said) in [
        ("savetxt-labels.txt --cells 1-3", 0, "3x5, 6 cells"),
        ("tiled-first-row.csv --empty -1", 2, "--skip-rows 0 for the former"),
        ("tiled-first-row.csv --empty -1 --skip-rows 0", 0, "3x4, 10 cells"),
        ("grey-2-bit.png --cells 1", 0, " 2 cells"),
        ("flags.tmx --property kind=solid", 0, " 2 cells"),
        ("flags.tmx --property wall", 0, " 1 cells"),
    ] {
        let done = run_there(&format!("rectangles {args}"));
        assert!(done.code == code && done.err.contains(said), "{args}: {}", done.err);
    }
}

#[test]
fn pieces() {
    for (args, code, said) in [
        ("4x4 --pieces numbered-shapes.txt --gaps --goal count", 0, "216 tilings"),
        ("4x4 --pieces numbered-shapes.txt --gaps --format parts", 0, "0,,1,1\n1,,1,1\n2,,1,1"),
        ("4x4 --pieces blocks.txt --gaps --goal count", 0, "48 tilings"),
        ("2x4 --pieces hash-shape.toml", 0, "covered: 2 pieces"),
        ("4x4 --pieces tetrominoes:T,T,S,O", 1, "impossible"),
        ("4x4 --pieces tetrominoes:J,Z", 0, "covered"),
        ("4x4 --pieces one-sided-tetrominoes --goal count", 0, "117 tilings"),
        ("2x2 --pieces shop-columns.csv --goal cheapest", 0, "cost 0.4, optimal"),
        ("4x4 --pieces german.tsv --goal cheapest", 2, "could mean 1200"),
        ("1200x900 --pieces units.csv --goal cheapest", 0, "cost 27, optimal"),
    ] {
        let done = run_there(&format!("shapes {args}"));
        let printed = done.out + &done.err;
        assert!(done.code == code && printed.contains(said), "{args}: {printed}");
    }
    let priceless = |goal| run(&format!("shapes 2x2 --pieces - --goal {goal}"), "size,RRP\n1x2,3");
    assert!(priceless("cheapest").err.contains("no cost column; if it is one of [\"RRP\"]"));
    assert_eq!([priceless("cheapest").code, priceless("fewest").code], [2, 0]);
}

#[test]
fn nan_is_no_piece_and_an_array_is_a_grid() {
    assert!(run_there("verify half.npy --problem domino").out.starts_with("invalid: piece 1 at"));
    let done = run_there("verify marked-nan.txt --problem domino");
    assert!(done.out.starts_with("valid: 2 pieces cover the 2x3 board, taking its 2 empty"));
}

#[test]
fn properties_are_found_in_flags_lists_and_classes() {
    let xml = r#"<map><tileset firstgid="1">
      <tile id="0"><properties><property name="tags" type="list"><item value="ice"/>
        <item type="class"><properties><property name="grip" type="int" value="2"/></properties></item>
      </property></properties></tile>
      <tile id="1"><properties><property name="body" type="class" propertytype="Body"><properties>
        <property name="solid" type="bool" value="true"/><property name="grip" type="int" value="0"/>
      </properties></property></properties></tile>
      <tile id="2"><properties><property name="tags" propertytype="Tags" value="hot,ice"/></properties></tile>
      <tile id="3"><properties><property name="tags" propertytype="Tags" value=""/>
        <property name="note" value="hot,ice"/></properties></tile>
      </tileset><layer width="4" height="1"><data encoding="csv">1,2,3,4</data></layer></map>"#;
    let json = r#"{"tilesets": [{"firstgid": 1, "tiles": [
      {"id": 0, "properties": [{"name": "tags", "type": "list", "value": [
        {"type": "string", "value": "ice"}, {"type": "class", "value": {"grip": 2}}]}]},
      {"id": 1, "properties": [{"name": "body", "type": "class", "value": {"solid": true, "grip": 0}}]},
      {"id": 2, "properties": [{"name": "tags", "propertytype": "Tags", "value": "hot,ice"}]},
      {"id": 3, "properties": [{"name": "tags", "propertytype": "Tags", "value": ""},
        {"name": "note", "value": "hot,ice"}]}]}],
      "layers": [{"width": 4, "height": 1, "data": [1, 2, 3, 4]}]}"#;
    for (property, cells) in [
        ("tags", ".#.#"),
        ("tags=ice", ".#.#"),
        ("tags=hot,ice", "##.#"),
        ("note=ice", "####"),
        ("grip", ".###"),
        ("solid", "#.##"),
        ("body", "#.##"),
        ("body.grip=0", "#.##"),
    ] {
        for map in [xml, json] {
            let answer = answer(&format!("rectangles - --property {property}"), map);
            assert_eq!(answer["board"][0], cells, "{property}: {map}");
        }
    }
}

#[test]
fn a_group_in_ldtk_stands_for_its_values() {
    let project = r#"{"defs": {"layers": [{"identifier": "G",
        "intGridValuesGroups": [{"uid": 1, "identifier": "Solid"}, {"uid": 2, "identifier": null}],
        "intGridValues": [{"value": 1, "identifier": "rock", "groupUid": 1},
            {"value": 2, "identifier": "water", "groupUid": 0}, {"value": 3, "groupUid": 1}]}]},
        "levels": [{"layerInstances": [{"__identifier": "G", "__type": "IntGrid",
            "__cWid": 4, "__cHei": 1, "intGridCsv": [1, 2, 3, 0]}]}]}"#;
    assert_eq!(answer("rectangles - --cells Solid", project)["board"][0], ".#.#");
    assert_eq!(answer("rectangles - --empty Solid", project)["board"][0], "#.##");
}

#[test]
fn a_mosaic_starts_from_a_picture_in_other_colours() {
    let noisy =
        "P3 4 2 255  250 9 0  240 0 9  0 9 200  9 0 250\n255 0 0  230 9 9  200 0 0  9 9 255\n";
    let desk = Desk::new().with("a.ppm", noisy).with("a.csv", "size,colour\n1x1,red\n1x1,#00f");
    assert!(desk.run("shapes a.ppm --pieces a.csv").err.contains("add --nearest-colour"));
    for flag in ["--nearest-colour", "--nearest-color"] {
        let done = desk.run(&format!("shapes a.ppm --pieces a.csv {flag}"));
        assert!(
            done.code == 0 && done.err.contains("colour: 5 #ff0000, 3 #0000ff"),
            "{}",
            done.err
        );
    }
    assert_eq!(
        desk.answer("shapes a.ppm --pieces a.csv --nearest-colour --resize 1x2")["count"],
        2
    );
    for args in ["2x2 --nearest-colour", "2x2 --resize 1x1", "room.txt --nearest-colour"] {
        assert_eq!(desk.run(&format!("shapes {args} --pieces a.csv")).code, 2, "{args}");
    }
}
