//! Running the command as a user does.
#![allow(dead_code, reason = "each test file uses some of these")]

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tilewright");

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub(crate) struct Done {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

pub(crate) fn run_in(folder: &Path, args: &str, input: &str) -> Done {
    let mut command = Command::new(PROGRAM);
    command
        .args(args.split_whitespace())
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that fails early does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Done { code: output.status.code().unwrap(), out, err }
}

pub(crate) fn run(args: &str, input: &str) -> Done {
    run_in(root(), args, input)
}

pub(crate) fn answer(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --format json"), input).out).unwrap()
}

pub(crate) fn copy_examples(to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(root().join("docs/examples")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

/// Runs each `$ tilewright` line of `page`, and compares what it prints with the lines below it.
pub(crate) fn assert_shows_what_is_printed(page: &str, folder: &Path) {
    let examples: Vec<&str> = page.split("$ tilewright ").skip(1).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let (args, shown) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let done = run_in(folder, args, "");
        assert_ne!(done.code, 2, "{args}: {}", done.err);
        assert_eq!(done.out.trim_end(), shown.trim_end(), "{args}");
    }
}

/// A folder with the manual's examples.
pub(crate) struct Desk(pub(crate) TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_examples(folder.path());
        Self(folder)
    }

    pub(crate) fn with(self, name: &str, text: &str) -> Self {
        fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub(crate) fn run(&self, args: &str) -> Done {
        run_in(self.0.path(), args, "")
    }

    /// An answer that `verify` accepts.
    pub(crate) fn answer(&self, args: &str) -> Value {
        let done = self.run(&format!("{args} --format json"));
        let verdict = run("verify -", &done.out);
        assert_eq!(verdict.code, 0, "{args}: {}{}{}", done.err, verdict.out, verdict.err);
        serde_json::from_str(&done.out).unwrap()
    }
}
