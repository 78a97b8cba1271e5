//! `looplens check` as a CI tool. What it finds is the job of `starvation`.

use std::fs;
use std::path::Path;

use crate::support::{looplens, project};

const WARNED: &str = "let ready = false;\nsetTimeout(() => { ready = true; });\nwhile (!ready) await null;\n";
const NOTED: &str = "export async function wait(job) {\n  while (!job.done) await null;\n}\n";

fn files_reported(folder: &Path, paths: &[&str]) -> Vec<String> {
    let findings = looplens(folder, &[&["check", "--format", "json"], paths].concat()).json();
    findings.as_array().unwrap().iter().map(|finding| finding["file"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_format() {
    let folder = project(&[("a, b%.mjs", WARNED), ("note.js", NOTED)]);
    for format in ["text", "json", "github"] {
        let output = looplens(folder.path(), &["check", "--format", format]);
        assert_eq!(output.status, 1);
        insta::assert_snapshot!(format, output.stdout);
    }
}

#[test]
fn rule_levels_and_comments_decide_the_status() {
    let suppressed = WARNED.replace("while", "// looplens-disable-next-line microtask-starvation -- on purpose\nwhile");
    let other_rule = WARNED.replace("while", "// looplens-disable-next-line long-task\nwhile");
    for (text, rules, status) in [
        (NOTED, "", 0),
        (NOTED, "possible-starvation = 'warning'", 1),
        (WARNED, "microtask-starvation = 'note'", 0),
        (WARNED, "microtask-starvation = 'off'", 0),
        (&suppressed, "", 0),
        (&other_rule, "", 1),
    ] {
        let folder = project(&[("src/a.mjs", text), ("looplens.toml", &format!("[rules]\n{rules}"))]);
        assert_eq!(looplens(folder.path(), &["check"]).status, status, "{text} {rules}");
    }
}

#[test]
fn ignored_and_excluded_files_are_skipped_unless_named() {
    let folder = project(&[
        (".gitignore", "dist\nnode_modules"),
        ("looplens.toml", "exclude = ['src/generated/**']"),
        ("dist/a.mjs", WARNED),
        ("node_modules/x/dist/a.mjs", WARNED),
        ("src/generated/a.mjs", WARNED),
        ("src/z.mjs", WARNED),
        ("src/.hidden/a.mts", WARNED),
    ]);
    assert_eq!(files_reported(folder.path(), &[]), ["src/.hidden/a.mts", "src/z.mjs"]);
    assert_eq!(
        files_reported(folder.path(), &["node_modules", "dist/a.mjs"]),
        ["dist/a.mjs", "node_modules/x/dist/a.mjs"]
    );
}

#[test]
fn a_bad_file_is_named_and_stops_nothing() {
    let folder = project(&[("good.mjs", WARNED), ("broken.js", "let ("), ("deep.js", &"(".repeat(100_000))]);
    fs::write(folder.path().join("binary.js"), [0xff, 0xfe, 0]).unwrap();
    let output = looplens(folder.path(), &["check"]);
    assert_eq!(output.status, 1);
    assert!(output.stdout.ends_with("Checked 1 file: 1 warning, 0 notes. 3 files could not be checked.\n"));
    for cause in ["binary.js:1:1: syntax error", "broken.js:1:", "deep.js: the code is nested deeper"] {
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    assert_eq!(looplens(folder.path(), &["check", "good.mjs", "broken.js"]).status, 2);
}

#[test]
fn a_job_that_cannot_be_done_is_status_2_with_the_cause() {
    let folder =
        project(&[("empty/notes.txt", ""), ("odd/a.js", ""), ("odd/looplens.toml", "[rules]\nstarvation = 'off'")]);
    for (path, cause) in
        [("missing", "cannot read missing"), ("empty", "found no JavaScript"), ("odd", "unknown variant `starvation`")]
    {
        let output = looplens(folder.path(), &["check", path]);
        assert!(output.status == 2 && output.stderr.contains(cause), "{}", output.stderr);
    }
}
