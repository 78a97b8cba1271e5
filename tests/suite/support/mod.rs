mod editor;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub use editor::{Editor, position_of};

/// The binary, with so much time that only its counted budgets can end a run.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_looplens"));
    command.env("LOOPLENS_TIME_LIMIT", "240000").env_remove("LOOPLENS_EFFORT").env_remove("CLICOLOR_FORCE");
    command.env("LOOPLENS_LOG", "error");
    command
}

pub fn timed_command() -> Command {
    let mut command = command();
    command.env("LOOPLENS_TIME_LIMIT", "4000");
    command
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file below `folder` whose name ends in `suffix`, in order.
pub fn files_in(folder: &Path, suffix: &str) -> Vec<PathBuf> {
    let walk = ignore::WalkBuilder::new(folder).hidden(false).build();
    let mut files: Vec<PathBuf> = walk.map(|entry| entry.unwrap().into_path()).collect();
    files.retain(|file| file.is_file() && file.to_str().unwrap().ends_with(suffix));
    files.sort();
    files
}

pub fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("looplens").tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {}", self.stderr))
    }

    /// The text of each log of `run --format json`.
    pub fn texts(&self) -> Vec<String> {
        self.json()["logs"].as_array().unwrap().iter().map(|log| log["text"].as_str().unwrap().to_owned()).collect()
    }
}

pub fn looplens(folder: &Path, arguments: &[&str]) -> Output {
    looplens_with_input(folder, arguments, "")
}

pub fn looplens_with_input(folder: &Path, arguments: &[&str], input: &str) -> Output {
    run(command(), folder, arguments, input)
}

pub fn run(mut command: Command, folder: &Path, arguments: &[&str], input: &str) -> Output {
    command.args(arguments).current_dir(folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Checks all the hints of a file in which each is written where it belongs, as `«#1 sync»`.
#[track_caller]
pub fn assert_hints(name: &str, annotated: &str) {
    assert_hints_in(&[], name, annotated);
}

#[track_caller]
pub fn assert_hints_in(files: &[(&str, &str)], name: &str, annotated: &str) {
    let text: String =
        annotated.split('«').map(|piece| piece.split_once('»').map_or(piece, |(_, code)| code)).collect();
    let mut editor = Editor::start(files);
    let uri = editor.open(name, &text);
    let actual = editor.annotate(&uri, &text);
    assert!(actual == annotated, "expected:\n{annotated}\n\nfound:\n{actual}");
}
