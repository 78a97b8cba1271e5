//! The rules, against programs whose labels were verified by running them, and against their own manuals.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Editor, files_in, looplens, repository};

#[test]
fn starving_cases_are_caught_and_healthy_ones_left_alone() {
    let mut problems = Vec::new();
    let corpora = files_in(&repository("tests/starvation"), "labels.json");
    assert!(corpora.len() >= 3);
    for labels in corpora {
        let findings = looplens(labels.parent().unwrap(), &["check", "starving", "healthy", "--format", "json"]).json();
        for (name, label) in serde_json::from_slice::<BTreeMap<String, Value>>(&fs::read(&labels).unwrap()).unwrap() {
            let own: Vec<&Value> =
                findings.as_array().unwrap().iter().filter(|finding| finding["file"] == name).collect();
            let catches = |finding: &&Value| {
                (label["lines"][0].as_u64()..=label["lines"][1].as_u64()).contains(&finding["line"].as_u64())
                    && (finding["severity"] == "warning" || label["note_suffices"] == true)
            };
            let is_right = if name.starts_with("healthy/") {
                // A known gap stays pinned until it is closed.
                own.iter()
                    .map(|finding| &finding["severity"])
                    .eq((label["wrongly_noted"] == true).then_some(&json!("note")))
            } else {
                own.len() == 1 && own.iter().any(catches)
            };
            problems.extend((!is_right).then(|| format!("{name}: {}", json!(own))));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn both_quick_fixes_clear_each_finding() {
    let mut editor = Editor::start(&[]);
    for case in files_in(&repository("tests/starvation"), "s")
        .into_iter()
        .filter(|case| case.parent().unwrap().ends_with("starving"))
    {
        let (name, text) = (case.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&case).unwrap());
        for title in ["Yield to a task", "Suppress"] {
            let uri = editor.open(name, &text);
            let fixed = editor.apply_action(&uri, &text, title).unwrap_or_else(|| panic!("{name} has no `{title}`"));
            fs::write(editor.folder.path().join(name), &fixed).unwrap();
            let output = looplens(editor.folder.path(), &["check", name]);
            assert_eq!(output.stdout, "Checked 1 file: 0 warnings, 0 notes.\n", "{fixed}\n{}", output.stderr);
        }
    }
}

#[test]
fn the_editor_shows_the_cycle_and_marks_what_it_starves() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open(
        "a.js",
        "setTimeout(() => console.log('starved'));\nfunction spin() {\n  queueMicrotask(spin);\n}\nspin();",
    );
    let diagnostic = &editor.diagnostics(&uri)[0];
    assert_eq!((&diagnostic["code"], &diagnostic["severity"]), (&json!("microtask-starvation"), &json!(2)));
    assert_eq!(diagnostic["relatedInformation"][0]["message"], "1. this queues a microtask, and `spin` starts again");
    assert_eq!(editor.labels(&uri), ["never", "stopped: job limit"]);
}

#[test]
fn a_storm_that_the_lint_cannot_prove_is_only_a_note() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open(
        "a.js",
        "setTimeout(() => console.log('late'));\nlet n = 1;\n(function f() { if (n++ > 0) queueMicrotask(f); })();",
    );
    let diagnostic = &editor.diagnostics(&uri)[0];
    assert_eq!((&diagnostic["code"], &diagnostic["severity"]), (&json!("possible-starvation"), &json!(3)));
    assert_eq!(editor.labels(&uri), ["stopped: job limit"]);
}

/// An example under "Reported" must raise the page's rule and no other; one under any other heading must be clean.
#[test]
fn the_examples_in_each_manual_are_true() {
    let mut editor = Editor::start(&[]);
    for rule in ["microtask-starvation", "possible-starvation", "long-task"] {
        let page = fs::read_to_string(repository(&format!("docs/rules/{rule}.md"))).unwrap();
        let mut kinds_seen = [false; 2];
        for section in page.split("\n## ") {
            let is_reported = section.starts_with("Reported");
            for (index, example) in
                section.split("```js\n").skip(1).map(|block| block.split("```").next().unwrap()).enumerate()
            {
                kinds_seen[usize::from(is_reported)] = true;
                let uri = editor.open(&format!("{rule}-{is_reported}-{index}.js"), &format!("{example}console.log();"));
                assert!(!editor.labels(&uri).is_empty(), "{example}");
                let actions = editor.request("textDocument/codeAction", Editor::whole(&uri));
                let mut rules: Vec<&str> = actions
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|action| action["diagnostics"][0]["code"].as_str().unwrap())
                    .collect();
                rules.dedup();
                assert_eq!(rules, Vec::from_iter(is_reported.then_some(rule)), "{example}");
            }
        }
        assert_eq!(kinds_seen, [true; 2], "{rule}");
    }
}
