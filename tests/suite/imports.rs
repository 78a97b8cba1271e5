//! Which files a run may read, and when it reads them again.

use std::fs;

use serde_json::json;

use crate::support::{Editor, assert_hints, looplens, project};

const MAIN: &str = "import { defer } from './defer.js';\ndefer(() => console.log(1));";
const AS_TASK: &str = "export const defer = (f) => setTimeout(f);";
const AS_MICROTASK: &str = "export const defer = (f) => queueMicrotask(f);";

#[test]
fn an_unsaved_buffer_wins_until_it_is_closed() {
    let mut editor = Editor::start(&[("defer.js", AS_TASK), ("main.js", MAIN)]);
    let main = editor.open("main.js", MAIN);
    assert_eq!(editor.labels(&main), ["#1 task"]);

    let helper = editor.open("defer.js", AS_MICROTASK);
    editor.wait_for(|message| message["method"] == "workspace/inlayHint/refresh");
    assert_eq!(editor.labels(&main), ["#1 microtask"]);

    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": helper } }));
    assert_eq!(editor.labels(&main), ["#1 task"]);
}

#[test]
fn a_file_that_appears_or_changes_on_disk_refreshes_its_importers() {
    let mut editor = Editor::start(&[]);
    let main = editor.open("main.js", MAIN);
    assert_eq!(editor.labels(&main), ["defer() #1"]);
    for (text, label) in [(AS_TASK, "#1 task"), (AS_MICROTASK, "#1 microtask")] {
        fs::write(editor.folder.path().join("defer.js"), text).unwrap();
        editor.notify(
            "workspace/didChangeWatchedFiles",
            json!({ "changes": [{ "uri": editor.uri("defer.js"), "type": 2 }] }),
        );
        assert_eq!(editor.labels(&main), [label]);
    }
}

#[test]
fn only_source_and_json_inside_the_project_are_read() {
    let main = "for (const name of ['./data.json', './notes.txt', '../secret.json', 'hoisted', 'hoisted/../../secret.json', './link.json'])
        console.log(require(name).value);";
    let folder = project(&[
        ("secret.json", r#"{"value": "secret"}"#),
        ("node_modules/hoisted/index.js", "exports.value = 'hoisted';"),
        ("app/package.json", "{}"),
        ("app/data.json", r#"{"value": "own"}"#),
        ("app/notes.txt", "exports.value = 'secret';"),
        ("app/main.cjs", main),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("secret.json"), folder.path().join("app/link.json")).unwrap();
    let texts = looplens(&folder.path().join("app"), &["run", "main.cjs", "--format", "json"]).texts();
    let known: Vec<&String> = texts.iter().filter(|text| !text.starts_with('<')).collect();
    assert_eq!((texts.len(), known), (6, vec![&"own".to_owned(), &"hoisted".to_owned()]));
}

#[test]
fn logs_of_imported_files_are_listed_but_not_numbered() {
    let folder = project(&[
        ("main.mjs", "import './noisy.mjs';\nconsole.log('own');"),
        ("noisy.mjs", "\nconsole.log('imported');"),
    ]);
    let logs = looplens(folder.path(), &["run", "main.mjs", "--format", "json"]).json()["logs"].clone();
    let summary = [0, 1].map(|index| json!([logs[index]["file"], logs[index]["line"], logs[index]["number"]]));
    assert_eq!(summary, [json!(["noisy.mjs", 2, null]), json!(["main.mjs", 2, 1])]);
}

#[test]
fn an_optional_call_by_name_in_a_module_with_imports() {
    let text = "import { x } from 'missing';\nfunction run(done) { if (x) done?.(); return 1; }";
    assert_hints("a.mjs", &format!("{text}\n«#1 sync»console.log(1);"));
}

#[test]
fn an_enum_or_an_abstract_class_as_the_only_export() {
    for export in ["export enum Kind { A }", "export abstract class A {}", "export default abstract class A {}"] {
        assert_hints("a.ts", &format!("import type {{ T }} from 't';\n{export}\n«#1 sync»console.log(1);"));
    }
}
