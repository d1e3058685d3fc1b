//! The user's own boards.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tilewright_bench::files::{boards, listed};

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("own").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

/// Each board's name and drawing, or the error.
fn read(path: &Path) -> Result<Vec<String>, String> {
    let found =
        listed(path).and_then(|files| boards(&files)).map_err(|error| format!("{error:#}"))?;
    Ok(found.iter().map(|it| format!("{}: {}", it.name, it.loaded.board)).collect())
}

/// Its layers have these names and tiles, and its tileset is `tiles.png`.
fn tiled_map(layers: &[(&str, &str)]) -> String {
    let layer = |(name, tiles): &(&str, &str)| {
        format!(
            r#"<layer name="{name}" width="2" height="1"><data encoding="csv">{tiles}</data></layer>"#
        )
    };
    format!(
        r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t"><image source="tiles.png"/></tileset>{}</map>"#,
        String::from_iter(layers.iter().map(layer))
    )
}

#[test]
fn a_folder_gives_each_layer_of_each_board_and_nothing_else() {
    let map = tiled_map(&[("Floor", "1,1"), ("Walls", "0,1"), ("Walls", "1,0")]);
    let files = [
        ("level.tmx", &*map),
        ("tiles.png", "not read"),
        ("A.CSV", "1,0,1\n"),
        ("README.md", "Levels"),
        ("._level.tmx", "\0"),
    ];
    let expected = ["A.CSV: .#.", "level.tmx, Floor: ..", "level.tmx, #2: #.", "level.tmx, #3: .#"];
    assert_eq!(read(&folder("game", &files)).unwrap(), expected);
}

#[test]
fn a_project_gives_each_level() {
    let found = read(&bench_report::root().join("docs/examples/world.ldtk")).unwrap();
    assert!(found.len() > 1 && found.iter().all(|it| it.starts_with("world.ldtk, ")), "{found:?}");
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let broken = folder("broken", &[("good.txt", "..\n"), ("bad.tmx", "<map"), ("plan", "#.\n")]);
    assert!(read(&broken).unwrap_err().contains("bad.tmx: "));
    assert!(read(&broken.join("absent.txt")).unwrap_err().contains("absent.txt: "));
    assert!(read(&folder("empty", &[])).unwrap_err().contains("no file in"));
    assert_eq!(read(&broken.join("plan")).unwrap(), ["plan: #."]);
}

/// The probe says `ready` only if there is a case with this id.
fn serve(boards: &Path, id: &str) -> Output {
    let mut probe = Command::new(env!("CARGO_BIN_EXE_probe"));
    probe.args(["serve", id]).env("TILEWRIGHT_BOARDS", boards).stdin(Stdio::null());
    probe.output().unwrap()
}

#[test]
fn a_board_gets_the_problems_that_apply_to_it() {
    let files = [("full.txt", "...\n...\n"), ("hole.txt", ".#\n..\n"), ("bad.tmx", "<map")];
    let boards = folder("problems", &files);
    let methods =
        ["tromino/parallel", "domino/petgraph", "count/dp", "squares/exact", "rectangles/rows"];
    let has =
        |file| methods.map(|it| serve(&boards, &format!("own/{it}/{file}")).stdout == b"ready\n");
    assert_eq!(has("full.txt"), [false, true, true, true, true]);
    assert_eq!(has("hole.txt"), [true, true, true, false, true]);

    let failed = serve(&boards, "own/domino/grid/bad.tmx");
    assert_eq!(failed.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("bad.tmx"));
}
