//! Hints and hover while a file is half typed.

use std::fs;

use serde_json::json;

use crate::support::{Editor, position_of, repository};

const ABOVE: &str = "setTimeout(() => console.log('timer'));\n";
const BELOW: &str = "\nconsole.log('end');\n";

#[test]
fn hints_stay_in_place_on_every_keystroke_of_a_line() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.cjs", &format!("{ABOVE}{BELOW}"));
    assert_eq!(editor.labels(&uri), ["#2 task", "#1 sync"]);
    let line = "const total = Math.max(process.pid, Number('😀')); queueMicrotask(() => {});";
    let mut doubted = 0;
    for end in line.char_indices().map(|(at, _)| at).skip(1).chain([line.len()]) {
        let text = format!("{ABOVE}{}{BELOW}", &line[..end]);
        editor.replace(&uri, &text);
        let shown = editor.annotate(&uri, &text);
        doubted += usize::from(shown.contains('~'));
        let expected = format!(
            "setTimeout(() => «#2 task»console.log('timer'));\n{}\n«#1 sync»console.log('end');\n",
            &line[..end]
        );
        assert_eq!(shown.replace('~', ""), expected);
    }
    assert!(doubted > 30);
    assert_eq!(editor.labels(&uri), ["#2 task", "#1 sync"]);
}

#[test]
fn a_name_that_stays_wrong_is_shown_after_a_pause() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.cjs", &format!("{ABOVE}{BELOW}"));
    editor.labels(&uri);
    editor.replace(&uri, &format!("{ABOVE}x{BELOW}"));
    assert_eq!(editor.labels(&uri), ["~#2 task", "~#1 sync"]);
    editor.wait_for(|message| message["method"] == "workspace/inlayHint/refresh");
    assert_eq!(editor.labels(&uri), ["never", "uncaught ReferenceError"]);
}

#[test]
fn the_line_being_typed_loses_its_hint_and_a_new_line_moves_the_rest() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "console.log(1);\r\nconsole.log(2);\r\nconsole.log(3);");
    editor.labels(&uri);
    let text = "console.log(1);\r\nconsole.log(2, [\r\n\r\nconsole.log(3);";
    editor.replace(&uri, text);
    assert_eq!(
        editor.annotate(&uri, text),
        "«~#1 sync»console.log(1);\r\nconsole.log(2, [\r\n\r\n«~#3 sync»console.log(3);"
    );
}

#[test]
fn every_prefix_of_a_real_program_gets_an_answer() {
    let mut editor = Editor::start(&[]);
    for (path, step) in [
        ("examples/order.js", 1),
        ("tests/starvation/reported/healthy/quote-feed.ts", 1),
        ("tests/bench/everyday/SearchPanel.vue", 3),
    ] {
        let whole = fs::read_to_string(repository(path)).unwrap();
        let uri = editor.open(path.rsplit('/').next().unwrap(), "");
        for (end, _) in whole.char_indices().step_by(step) {
            let text = &whole[..end];
            editor.replace(&uri, text);
            // A panic would be answered with an error, which `request` refuses.
            editor.hints(&uri);
            for back in [0, 1, 3, 8] {
                let position = position_of(text, text.floor_char_boundary(end.saturating_sub(back)));
                editor.request("textDocument/hover", json!({ "textDocument": { "uri": uri }, "position": position }));
            }
        }
    }
    let text = "queueMicrotask(() =>";
    let uri = editor.open("end.js", text);
    assert!(editor.hover(&uri, text, "queueMicrotask").unwrap().starts_with("**microtask**"));
    editor.hover(&uri, text, "() =>");
}
