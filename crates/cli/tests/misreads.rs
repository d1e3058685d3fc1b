//! Files that are easy to misread. Each is in `files/`.

mod common;

use common::*;
use serde_json::{Value, json};

fn run_there(args: &str) -> Done {
    run_in(&root().join("crates/cli/tests/files"), args, "")
}

fn rectangles(args: &str) -> Value {
    let done = run_there(&format!("rectangles {args} --format json"));
    assert_eq!(run("verify -", &done.out).code, 0, "{args}: {}", done.err);
    serde_json::from_str(&done.out).unwrap()
}

#[test]
fn each_file_gives_its_board_and_warns_only_where_in_doubt() {
    for (args, read, warning) in [
        ("named-values.ldtk --empty ladder", "1x2, 1 cells", ""),
        ("named-values.ldtk --cells walls,2", "1x2, 2 cells", ""),
        (
            "named-values.ldtk --cells 1,7",
            "1 cells",
            "\"7\" does not occur; the file has 1 (walls), 2 (ladder)",
        ),
        ("solid.tmx --cells 1-2", "6 cells", ""),
        ("solid.tmx --property solid", "3 cells", ""),
        ("solid.tmx --property soild", "0 cells", "the file has solid=true"),
        ("six-decimals.csv", "3 cells", ""),
        ("six-decimals.csv --empty 0", "3 cells", ""),
        ("labels.pgm --empty 0", "2 cells", ""),
        ("labels.pgm --cells white", "1 cells", ""),
        ("labels.pgm --empty #FFF,000000", "1 cells", ""),
        ("labels16.pgm --cells 2-3", "2 cells", ""),
        ("tiles-layer.ldtk", "1 cells", ""),
        ("tiles-layer.ldtk --cells 0", "1 cells", ""),
        ("tiles-and-intgrid.ldtk --layer Walls", "1 cells", ""),
        ("tiles-and-intgrid.ldtk", "1 cells (LDtk level \"L\", layer \"Water\"", ""),
        ("tiles-and-intgrid.ldtk", "--layer also takes [\"Walls\"]", ""),
        ("tiles-and-intgrid.ldtk --layer Walls --layer Water", "2 cells", ""),
        ("old.ldtk --cells 1", "1 cells", ""),
        ("empty-infinite.tmx", "0x0, 0 cells", "no cells"),
        ("pandas-index.csv", "2x3, 5 cells", ""),
        ("pandas-index.csv --cells 1", "2x3, 5 cells", ""),
        ("pandas3.csv", "2x3, 5 cells", ""),
        ("pandas3.csv --cells 1", "2x3, 5 cells", ""),
        ("pandas3.csv --cells 1 --skip-rows 0", "3x3, 6 cells", ""),
        ("pandas-named.csv", "2x3, 5 cells", ""),
        ("savetxt.txt", "2x3, 5 cells", ""),
        ("savetxt-header.txt", "2x3, 5 cells", ""),
        ("savetxt-labels.txt --empty 0", "2x3, 5 cells", ""),
        ("bool.npy", "2x3, 5 cells", ""),
        ("labels.npy --cells=-300", "2x3, 5 cells", ""),
        ("lone.csv --empty x", "2x3, 5 cells", "--skip-rows 0 keeps it"),
        ("lone.csv --cells door,wall", "3x3, 6 cells", ""),
        ("lone.csv --empty door --skip-rows 0", "3x3, 5 cells", ""),
        ("ldtk-export-full.csv", "2x2, 4 cells", ""),
        ("swamp.map", "2 cells", "--cells .GS"),
        ("swamp.map --cells .S", "3 cells", ""),
        ("swamp.map --cells .X", "2 cells", "\"X\" does not occur; the file has ., S"),
        ("lower.map", "3 cells", ""),
        ("comment.pbm", "3 cells", ""),
        ("comment.pbm --cells 1", "3 cells", ""),
        ("comment.pgm", "2 cells", ""),
        ("iso.tmx", "1 cells", "isometric"),
    ] {
        let done = run_there(&format!("rectangles {args}"));
        assert!(done.code == 0 && done.err.contains(read), "{args}: {}", done.err);
        assert_eq!(done.err.contains("warning: "), !warning.is_empty(), "{args}: {}", done.err);
        assert!(done.err.contains(warning), "{args}: {}", done.err);
    }
    assert_eq!(rectangles("columns.npy")["board"], json!(["..#", "..."]));
}

#[test]
fn values_that_differ_stay_apart_and_flips_do_not() {
    assert_eq!(rectangles("labels16.pgm --by-value")["values"]["names"], json!([1, 2, 3]));
    assert_eq!(rectangles("labels16.pgm --by-value")["count"], 3);
    assert_eq!(rectangles("tiled-flip.csv --empty -1 --by-value")["count"], 2);
}

#[test]
fn positions_are_the_editors_own() {
    let place = |file: &str| {
        let list: Value =
            serde_json::from_str(&run_there(&format!("rectangles {file} --format colliders")).out)
                .unwrap();
        ["x", "y", "width", "height"].map(|field| list[0][field].as_i64().unwrap())
    };
    assert_eq!(rectangles("world.ldtk")["origin"]["x"], 512.0);
    assert_eq!(place("world.ldtk"), [0, 0, 16, 16]);
    assert_eq!([place("layer-xy.tmx"), place("layer-xy.tmj")], [[32, 16, 16, 16]; 2]);
    assert_eq!(rectangles("layer-xy.tmx")["origin"], rectangles("layer-xy.tmj")["origin"]);
    assert_eq!([place("iso.tmx"), place("oblique.tmx")], [[32, 0, 32, 32], [0, 16, 16, 16]]);
    assert_eq!(rectangles("oblique.tmx")["orientation"], "oblique");
}

#[test]
fn what_cannot_be_meant_is_an_error_that_names_the_cause() {
    for (args, cause) in [
        ("rectangles solid.tmx --cells solid", "use --property"),
        ("rectangles solid.tmx --cells 3-1", "empty range"),
        ("rectangles named-values.ldtk --cells wall", "[\"ladder\", \"walls\"]"),
        ("rectangles named-values.ldtk --property solid", "--property does not apply"),
        ("rectangles labels.pgm --cells 3", "a grey level from 0 to 2"),
        ("rectangles labels.pgm --cells wall", "is not a colour"),
        ("rectangles bool.npy --cells wall", "is not a number"),
        ("rectangles labels.npy", "at (0, 0), the value \"-300\""),
        ("rectangles cube.npy", "two dimensions"),
        ("rectangles corner.map", "octile-corner"),
        ("shapes 2x2 --pieces cost-column.csv", "line 3, column 3"),
    ] {
        let done = run_there(args);
        assert!(done.code == 2 && done.err.contains(cause), "{args}: {}", done.err);
    }
}

#[test]
fn piece_files_may_have_a_total_or_no_names() {
    let done = run_there("shapes 2x2 --pieces total.csv");
    assert!(done.code == 0 && done.err.contains("1 kinds of piece; skipped the row \"Total\""));
    let nameless = answer("shapes 1x2 --pieces -", "[[piece]]\nshape = ['..']");
    assert_eq!(nameless["pieces"][0]["name"], "piece 1");
}

#[test]
fn whole_numbers_in_json_may_have_a_fraction_of_zero() {
    let tiled = r#"{"tilewidth": 16.0, "tileheight": 16.00, "layers": [
        {"name": "1.0\"", "width": 2.0, "height": 1.0, "offsetx": 0.05, "data": [0.0, 10.0]}]}"#;
    let ldtk = r#"{"layerInstances": [{"__type": "IntGrid", "__cWid": 2.0, "__cHei": 1.0,
        "__gridSize": 16.0, "__pxTotalOffsetX": 5.0e-2, "intGridCsv": [0.0, 10.0]}]}"#;
    for (map, layer) in [(tiled, "--layer 1.0\""), (ldtk, "")] {
        let answer = answer(&format!("rectangles - --cells 10 {layer}"), map);
        assert_eq!((&answer["board"], &answer["origin"]["x"]), (&json!(["#."]), &json!(0.05)));
    }
    let stored =
        run("domino 1x2 --format json", "").out.replace(": 1,", ": 1.0,").replace(": 2", ": 2.0");
    assert!(stored.contains("\"version\": 1.0") && run("verify -", &stored).code == 0);
}

#[cfg(unix)]
#[test]
fn being_terminated_leaves_no_partial_file() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    let folder = tempfile::tempdir().unwrap();
    let files = || std::fs::read_dir(folder.path()).unwrap().count();
    let endless =
        "shapes 40x40 --pieces dominoes --list all --format summary --time-limit 60 -o out.txt";
    let mut child =
        Command::new(PROGRAM).args(endless.split(' ')).current_dir(&folder).spawn().unwrap();
    while files() == 0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().signal(), files()), (Some(15), 0));
}

#[test]
fn a_table_from_pandas_reads_the_same_after_a_spreadsheet_has_saved_it() {
    for table in [
        ",0,1,2\n0,1,1,0\n1,1,1,1\n  \n",
        ",0,1,2,\n0,1,1,0,\n1,1,1,1,\n",
        ",,,\n,0,1,2\n0,1,1,0\n1,1,1,1\n,,,\n",
        "The plan,,,\n,,,\n,0,1,2\n0,1,1,0\n1,1,1,1\n",
    ] {
        let done = run("rectangles - --input-format csv", table);
        assert!(done.err.contains("2x3, 5 cells"), "{table:?}: {}", done.err);
    }
}
