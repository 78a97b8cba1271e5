//! Seeded property tests. Set `LOOPLENS_SEEDS` to a larger count to use them as a fuzzer.

mod programs;

use std::fs;

use fastrand::Rng;
use serde_json::json;

use crate::support::{Editor, files_in, looplens, position_of, project, repository};

fn seeds(default: u64) -> std::ops::Range<u64> {
    0..std::env::var("LOOPLENS_SEEDS").map_or(default, |count| count.parse().unwrap())
}

/// What a program prints in the bare engine, with nothing rewritten.
fn print_unchanged(program: &str) -> Option<Vec<String>> {
    let engine = rquickjs::Runtime::new().unwrap();
    let context = rquickjs::Context::full(&engine).unwrap();
    let script =
        format!("'use strict'; var logs = [], console = {{ log: (text) => void logs.push(text) }};\n{program}");
    context.with(|ctx| ctx.eval::<(), _>(script).ok())?;
    context.with(|ctx| ctx.drain_jobs().is_ok()).then_some(())?;
    Some(context.with(|ctx| ctx.globals().get("logs").unwrap()))
}

#[test]
fn rewriting_never_changes_what_a_program_prints() {
    let (folder, mut compared) = (project(&[]), 0);
    for seed in seeds(60) {
        let program = programs::generate(seed);
        // Leaving out semicolons makes some programs invalid.
        let Some(expected) = print_unchanged(&program) else { continue };
        compared += 1;
        // An unknown value turns the guards on; the other two add the remaining passes, and a replay.
        for (name, prefix) in [
            ("plain.js", "'use strict';"),
            ("guarded.js", "'use strict'; elsewhere;"),
            ("module.mjs", "import { use } from 'missing'; use({});"),
            ("typed.ts", "export {};"),
        ] {
            fs::write(folder.path().join(name), format!("{prefix}\n{program}")).unwrap();
            let output = looplens(folder.path(), &["run", name, "--format", "json"]);
            assert!(
                output.status == 0 && output.texts() == expected,
                "seed {seed}, {name}:\n{program}\n{expected:?}\n{}{}",
                output.stdout,
                output.stderr
            );
        }
    }
    assert!(compared >= 40, "only {compared} programs were valid");
}

fn random_boundary(text: &str, random: &mut Rng) -> usize {
    let at = text.floor_char_boundary(random.usize(..=text.len()));
    // No position lies between the two halves of a line break.
    at - usize::from(text[..at].ends_with('\r') && text[at..].starts_with('\n'))
}

#[test]
fn any_series_of_edits_gives_the_hints_of_the_final_text() {
    let pieces =
        ["\n", "\r\n", "\r", " ", "/* é😀 */", "\nconsole.log('😀');\n", "\nsetTimeout(() => console.log(1));\n"];
    let (mut editor, mut with_hints) = (Editor::start(&[]), 0);
    for seed in seeds(30) {
        let (mut random, mut text) =
            (Rng::with_seed(seed), fs::read_to_string(repository("examples/order.js")).unwrap());
        let uri = editor.open("edited.js", &text);
        for _ in 0..12 {
            let [start, end] = [(); 2].map(|()| random_boundary(&text, &mut random));
            let (start, end, piece) = (start.min(end), start.max(end), pieces[random.usize(..pieces.len())]);
            let mut changes = Vec::new();
            // Cut a stretch and put it back, so that the text stays mostly valid; then add to a line's end.
            let line_end = text[end..].find(";\n").map_or(text.len(), |at| end + at + 1);
            let stretch = text[start..end].to_owned();
            changes.push(json!({ "range": { "start": position_of(&text, start), "end": position_of(&text, end) }, "text": stretch }));
            changes.push(json!({ "range": { "start": position_of(&text, line_end), "end": position_of(&text, line_end) }, "text": piece }));
            text.insert_str(line_end, piece);
            editor.change(&uri, json!(changes));
            editor.ask("textDocument/inlayHint", Editor::whole(&uri));
        }
        let fresh = editor.open("fresh.js", &text);
        let hints = editor.hints(&fresh);
        with_hints += usize::from(!hints.is_empty());
        assert_eq!(editor.hints(&uri), hints, "seed {seed}");
    }
    assert!(with_hints >= 20);
}

#[test]
fn the_lint_survives_spliced_programs() {
    let cases: Vec<String> =
        files_in(&repository("tests/starvation"), "js").iter().map(|case| fs::read_to_string(case).unwrap()).collect();
    let folder = project(&[]);
    for seed in seeds(600) {
        let mut random = Rng::with_seed(seed);
        let mut lines: Vec<&str> = cases[random.usize(..cases.len())].lines().collect();
        let donor: Vec<&str> = [lines.clone(), cases[random.usize(..cases.len())].lines().collect()].concat();
        let statements: Vec<&str> = donor
            .into_iter()
            .filter(|line| line.starts_with(' ') && line.ends_with(';') && !line.contains(['{', '}']))
            .collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..lines.len());
            lines.splice(at..at, random.choice(&statements).copied());
        }
        fs::write(folder.path().join(format!("{seed}.js")), lines.join("\n")).unwrap();
    }
    let output = looplens(folder.path(), &["check"]);
    assert!(output.stdout.contains("warning["), "{}", output.stderr);
    let is_expected = |line: &str| line.contains("syntax error") || line.starts_with("remark:");
    assert!(output.stderr.lines().all(is_expected), "{}", output.stderr);
}
