use serde_json::{Value, json};

use crate::support::{Editor, assert_hints, command, repository, run};

#[test]
fn files_as_people_save_them() {
    let plain = "setTimeout(() => «#2 task»console.log(2));\n«#1 sync»console.log(1);\n";
    for variant in [
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        format!("\u{feff}{plain}"),
        format!("#!/usr/bin/env node\n{plain}"),
        format!("\u{feff}#!/usr/bin/env node\r\n{plain}"),
        format!("'é😀'; {plain}"),
        format!("'\u{2028}';\u{2028}{plain}"),
    ] {
        assert_hints("a.js", &variant);
        assert_hints("a.mts", &variant);
    }
}

#[test]
fn untitled_buffers_and_awkward_paths() {
    assert_hints("untitled:Untitled-1", "«#1 sync»console.log(1);");
    assert_hints("[id]/é x.js", "«#1 sync»console.log(1);");
}

#[test]
fn hints_are_numbered_over_the_file_but_sent_for_the_range() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "console.log(1);\nconsole.log(2);\nconsole.log(3);");
    let range = json!({ "start": { "line": 1, "character": 0 }, "end": { "line": 1, "character": 99 } });
    let hints = editor.request("textDocument/inlayHint", json!({ "textDocument": { "uri": uri }, "range": range }));
    assert_eq!((hints.as_array().unwrap().len(), &hints[0]["label"]), (1, &json!("#2 sync")));
}

#[test]
fn a_syntax_error_gives_no_numbers_and_no_diagnostic() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "console.log(1); let (");
    assert!(editor.labels(&uri).is_empty());
    let published = editor.wait_for(|message| message["method"] == "textDocument/publishDiagnostics");
    assert_eq!(published["params"]["diagnostics"], json!([]));
}

#[test]
fn an_edit_abandons_the_run_of_the_old_text() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "console.log(1); new Array(2 ** 32 - 1).sort();");
    let stale = editor.ask("textDocument/inlayHint", Editor::whole(&uri));
    editor.replace(&uri, "queueMicrotask(() => console.log(1));");
    assert_eq!(editor.labels(&uri), ["#1 microtask"]);
    assert_eq!(editor.answer(stale)["error"]["code"], -32801);
}

#[test]
fn a_cancelled_request_is_answered() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "console.log(1); new Array(2 ** 32 - 1).sort();");
    let id = editor.ask("textDocument/inlayHint", Editor::whole(&uri));
    editor.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(editor.answer(id)["error"]["code"], -32800);
}

#[test]
fn a_malformed_message_costs_one_request() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "");
    editor.send_raw("{ not json");
    assert_eq!(editor.wait_for(|message| message["error"].is_object())["error"]["code"], -32700);
    let id = editor.ask("textDocument/hover", json!({ "position": "here" }));
    assert_eq!(editor.answer(id)["error"]["code"], -32602);

    let change = json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": { "textDocument": { "uri": uri, "version": 9 }, "contentChanges": [{ "text": "'HALF'; console.log(1)" }] } });
    editor.send_raw(&change.to_string().replace("HALF", r"\ud83d"));
    assert_eq!(editor.hints(&uri)[0]["position"]["character"], 5);
}

#[test]
fn a_change_of_settings_refreshes_the_hints() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "setTimeout(() => console.log(2));\nthrow 1;");
    assert_eq!(editor.labels(&uri)[0], "#1 task");
    editor.notify("workspace/didChangeConfiguration", json!({ "settings": { "looplens": { "runtime": "node" } } }));
    editor.wait_for(|message| message["method"] == "workspace/inlayHint/refresh");
    assert_eq!(editor.labels(&uri)[0], "never");
}

#[test]
fn a_bad_settings_file_is_marked_until_it_is_mended() {
    let mut editor = Editor::start(&[("looplens.toml", "runtime = 'node'\nloggers = ['a b']")]);
    let (uri, settings) = (editor.open("a.js", "console.log(1);"), editor.uri("looplens.toml"));
    let mark = &editor.diagnostics(&settings)[0];
    assert!(mark["range"]["start"]["line"] == 1 && mark["message"].as_str().unwrap().starts_with("`a b` in `loggers`"));
    assert_eq!(editor.labels(&uri), ["#1 sync"]);
    std::fs::write(editor.folder.path().join("looplens.toml"), "runtime = 'node'").unwrap();
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": settings, "type": 2 }] }));
    editor.wait_for(|message| message["params"] == json!({ "uri": settings, "diagnostics": [] }));
}

#[test]
fn neither_a_bad_setting_nor_an_empty_push_drops_the_others() {
    let mut editor = Editor::start_with(command(), &[], json!({ "runtime": "node", "loggers": ["a b"] }));
    let complaint = editor.wait_for(|message| message["method"] == "window/showMessage");
    assert!(complaint["params"]["message"].as_str().unwrap().contains("setting `looplens.loggers`"));
    let uri = editor.open("a.js", "console.log(1);");
    for (settings, runtime) in [
        (json!({}), "node"),
        (json!(null), "node"),
        (json!({ "looplens": { "loggers": ["log"] } }), "node"),
        (json!({ "looplens": { "runtime": null } }), "browser"),
    ] {
        editor.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
        assert_eq!(editor.request("looplens/status", json!({ "textDocument": { "uri": uri } }))["runtime"], runtime);
    }
}

#[test]
fn the_clients_wishes_are_respected() {
    let capabilities = json!({ "textDocument": { "hover": { "contentFormat": ["plaintext"] } } });
    let mut editor = Editor::start_as(command(), &[], json!({}), capabilities);
    let text = "console.log('**a**');\nfor (;;) await null;";
    let uri = editor.open("a.mjs", text);
    let hover = editor.hover(&uri, text, "console").unwrap();
    assert!(
        hover.starts_with("sync · console call") && hover.contains("- Prints #1 **a**.") && !hover.contains('`'),
        "{hover}"
    );
    for (only, count) in [("quickfix", 2), ("refactor", 0), ("source.fixAll", 0)] {
        let mut params = Editor::whole(&uri);
        params["context"]["only"] = json!([only]);
        assert_eq!(editor.request("textDocument/codeAction", params).as_array().unwrap().len(), count);
    }
    let unknown = editor.ask("$/unknown", json!({}));
    assert_eq!(editor.answer(unknown)["error"]["code"], -32601);
}

#[test]
fn the_log_tells_what_was_asked_and_holds_no_source() {
    let messages = [
        json!({ "id": 1, "method": "initialize", "params": { "capabilities": {} } }),
        json!({ "method": "initialized", "params": {} }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": { "uri": "untitled:a", "languageId": "javascript", "version": 0, "text": "console.log('secret')" } } }),
        json!({ "id": 2, "method": "shutdown" }),
    ];
    let frame = |mut message: Value| {
        message["jsonrpc"] = json!("2.0");
        format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len())
    };
    let mut logging = command();
    logging.env("LOOPLENS_LOG", "trace");
    let output =
        run(logging, &repository(""), &["lsp", "--stdio", "--clientProcessId=1"], &messages.map(frame).concat());
    assert!(output.stderr.contains("started") && output.stderr.contains("method=\"initialize\""), "{}", output.stderr);
    assert!(!output.stderr.contains("secret"));
}

#[test]
fn exit_ends_the_process_with_its_input_still_open() {
    for (shuts_down, status) in [(true, 0), (false, 1)] {
        let mut editor = Editor::start(&[]);
        if shuts_down {
            editor.request("shutdown", Value::Null);
        }
        editor.notify("exit", Value::Null);
        let _input = editor.server.stdin.take();
        assert_eq!(editor.server.wait().unwrap().code(), Some(status));
    }
}
