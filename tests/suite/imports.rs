//! Which files a run may read, and when it reads them again.

use std::fs;

use serde_json::json;

use crate::support::{Editor, assert_hints, command, looplens, project, run};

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

fn change_on_disk(editor: &mut Editor, name: &str, text: &str, reported: &str) {
    fs::write(editor.folder.path().join(name), text).unwrap();
    editor
        .notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": editor.uri(reported), "type": 2 }] }));
}

#[test]
fn a_change_inside_a_package_shows_when_it_or_a_lockfile_is_reported() {
    let (main, inner) = (MAIN.replace("./defer.js", "defer"), "node_modules/defer/inner.js");
    let mut editor = Editor::start(&[("node_modules/defer/index.js", "export * from './inner.js';"), (inner, AS_TASK)]);
    let main = editor.open("main.js", &main);
    assert_eq!(editor.labels(&main), ["#1 task"]);
    for reported in [inner, "package-lock.json", "pnpm-lock.yaml", "yarn.lock"] {
        for (text, label) in [(AS_MICROTASK, "#1 microtask"), (AS_TASK, "#1 task")] {
            change_on_disk(&mut editor, inner, text, reported);
            assert_eq!(editor.labels(&main), [label], "{reported}");
        }
    }
}

#[test]
fn a_renamed_folder_refreshes_the_importers_of_its_files() {
    let mut editor = Editor::start(&[("lib/defer.js", AS_TASK)]);
    let main = editor.open("main.js", &MAIN.replace("./", "./lib/"));
    assert_eq!(editor.labels(&main), ["#1 task"]);
    for (from, to, label) in [("lib", "old", "defer() #1"), ("old", "lib", "#1 task")] {
        fs::rename(editor.folder.path().join(from), editor.folder.path().join(to)).unwrap();
        let changes = json!([{ "uri": editor.uri(from), "type": 3 }, { "uri": editor.uri(to), "type": 1 }]);
        editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
        assert_eq!(editor.labels(&main), [label]);
    }
}

const TICK_AND_JOB: &str = "process.nextTick(() => console.log('tick'));\nqueueMicrotask(() => console.log('job'));";

#[test]
fn a_change_to_the_base_of_a_tsconfig_refreshes_the_hints() {
    let base = |module: &str| json!({ "compilerOptions": { "module": module } }).to_string();
    let mut editor =
        Editor::start(&[("tsconfig.json", r#"{"extends": "./base.json"}"#), ("base.json", &base("esnext"))]);
    let main = editor.open("main.ts", &format!("export const a = 1;\n{TICK_AND_JOB}"));
    assert_eq!(editor.labels(&main), ["#2 nextTick", "#1 microtask"]);
    change_on_disk(&mut editor, "base.json", &base("commonjs"), "base.json");
    assert_eq!(editor.labels(&main), ["#1 nextTick", "#2 microtask"]);
}

#[test]
#[cfg(unix)]
fn the_kind_of_module_follows_the_real_path() {
    let folder = project(&[
        ("modern/package.json", r#"{"type": "module"}"#),
        ("modern/main.js", TICK_AND_JOB),
        ("plain/main.js", TICK_AND_JOB),
    ]);
    std::os::unix::fs::symlink(folder.path().join("modern/main.js"), folder.path().join("plain/link.js")).unwrap();
    for (place, file, first) in [("plain", "link.js", "job"), ("modern", "../plain/main.js", "tick")] {
        assert_eq!(
            looplens(&folder.path().join(place), &["run", file, "--format", "json"]).texts()[0],
            first,
            "{file}"
        );
    }
}

#[test]
fn an_edit_sees_a_change_to_the_project_that_no_watcher_reported() {
    let mut editor = Editor::start(&[("package.json", "{}")]);
    let uri = editor.open("main.js", TICK_AND_JOB);
    let as_commonjs = editor.labels(&uri);
    std::fs::write(editor.folder.path().join("package.json"), r#"{"type": "module"}"#).unwrap();
    editor.replace(&uri, &format!("{TICK_AND_JOB} "));
    let fresh = editor.open("other.js", TICK_AND_JOB);
    assert_eq!(editor.labels(&uri), editor.labels(&fresh));
    assert_ne!(editor.labels(&uri), as_commonjs);
}

#[test]
fn hover_names_a_package_that_came_out_unknown_and_says_why() {
    let main =
        "const it = require('odd');\nit.use(process.argv);\nqueueMicrotask(() => console.log(1));\nconsole.log(2);";
    for (source, reason) in [
        ("throw new Error('no binary');", "it throws `no binary`"),
        ("exports.use = (", "does not compile"),
        ("if (require('fs').existsSync('a')) exports.use = () => {};", "depends on the unknown `fs.existsSync()`"),
        ("exports.use = (list) => { for (const _ of list); };", "could not be followed through"),
    ] {
        let mut editor = Editor::start(&[("node_modules/odd/index.js", source)]);
        let uri = editor.open("main.cjs", main);
        let hover = editor.hover(&uri, main, "console.log(2)").unwrap();
        assert!(hover.contains("The package `odd`") && hover.contains(reason), "{hover}");
        assert_eq!(editor.labels(&uri), ["#2 microtask", "#1 sync"]);
    }
}

#[test]
fn the_home_folder_is_never_a_project() {
    let script = "import keys from '../.config/keys.json' with { type: 'json' }; console.log(keys.secret);";
    let files = [
        (".git/HEAD", ""),
        ("package.json", "{}"),
        (".config/keys.json", r#"{ "secret": "1234" }"#),
        ("Downloads/a.mjs", script),
    ];
    let folder = project(&files);
    let shows_secret = |home: &std::path::Path| {
        let mut command = command();
        command.env("HOME", home).env("USERPROFILE", home);
        run(command, folder.path(), &["run", "Downloads/a.mjs"], "").stdout.contains("1234")
    };
    assert!(!shows_secret(folder.path()) && shows_secret(&folder.path().join("Downloads/elsewhere")));
}

#[cfg(unix)]
#[test]
fn a_named_pipe_hangs_nothing() {
    let folder = project(&[("a.js", "import './b.js'; import './c.js'; console.log(1);"), ("c.js", "")]);
    let made = std::process::Command::new("mkfifo")
        .args(["package.json", "tsconfig.json", "b.js"])
        .current_dir(&folder)
        .status();
    assert!(made.unwrap().success());
    let run = |arguments: &[&str]| looplens(folder.path(), arguments);
    assert!(run(&["run", "a.js"]).stdout.starts_with("#1"));
    assert!(run(&["run", "b.js"]).stderr.contains("not a regular file"));
    assert!(run(&["check"]).stderr.contains("b.js: not a regular file"));
}
