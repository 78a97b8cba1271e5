use crate::support::Editor;

fn hovers(name: &str, text: &str, needles: &[&str]) -> String {
    let mut editor = Editor::start(&[]);
    let uri = editor.open(name, text);
    let hover =
        |needle: &&str| format!("=== {needle}\n{}\n", editor.hover(&uri, text, needle).unwrap_or("(none)".to_owned()));
    needles.iter().map(hover).collect()
}

/// The queue in bold that a hover begins with, for each needle.
fn queues(name: &str, text: &str, needles: &[&str]) -> Vec<String> {
    let all = hovers(name, text, needles);
    all.split("=== ")
        .skip(1)
        .map(|hover| hover.lines().nth(1).unwrap().split(" ·").next().unwrap().replace('*', ""))
        .collect()
}

#[test]
fn says_who_queued_it_what_was_ahead_and_where_extra_ticks_came_from() {
    let text = "setTimeout(() => console.log('timer'), 10);
Promise.resolve().then(() => Promise.resolve()).then(function late() { console.log('late'); });
Promise.resolve().finally(() => {}).then(function after() { console.log('after'); });
(async () => { await { then: (resolve) => resolve() }; console.log('resumed'); })();
console.log('end');";
    insta::assert_snapshot!(hovers(
        "a.js",
        text,
        &["setTimeout", "function late", "function after", "await", "console.log('end"]
    ));
}

#[test]
fn names_the_rival_in_a_race_and_the_value_behind_a_doubt() {
    let text = "setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));
setTimeout(() => { if (process.env.DEBUG) console.log('debug'); console.log('late'); }, 100);";
    insta::assert_snapshot!(hovers(
        "a.cjs",
        text,
        &["console.log('timeout", "console.log('debug", "console.log('late"]
    ));
}

#[test]
fn gives_the_reason_for_each_kind_of_doubt_and_for_a_missing_number() {
    for (code, reason) in [
        ("lib.on(() => console.log());", "`missing.on` is out of sight and can reach code that may print on line 2"),
        (
            "const box = {}; lib.fill(box); if (box.n) console.log();",
            "It is number 2 if `(changed by missing.fill).n` is truthy on line 2",
        ),
        ("for (const item of lib.items) console.log();", "It is number 1 if"),
        ("try { await lib.load(); } catch { console.log(); }", "It is number 2 if `missing.load()`"),
        (
            "let n = 27e9; while (n !== 1) n = n > 1 ? n - 1 : 1;",
            "The loop on line 2 is too long to run, and may never end.",
        ),
        ("if (false)", "Every path was tried, and none gets as far as this call"),
        ("null.x;", "It comes after line 2, whose error nothing catches"),
        ("let isOn = true; setTimeout(() => (isOn = false)); while (isOn) {}", "Stopped on line 2 (step limit)"),
    ] {
        let hover = hovers(
            "a.mjs",
            &format!("import lib from 'missing';\n{code}\nconsole.log('last');"),
            &["console.log('last"],
        );
        assert!(hover.contains(reason), "{code}\n{hover}");
    }
}

#[test]
fn says_when_the_other_kind_of_module_would_differ() {
    let text = "process.nextTick(() => console.log('tick'));\nqueueMicrotask(() => console.log('job'));";
    assert!(hovers("a.js", text, &["nextTick"]).contains("The order differs in Node (ES module)"));
    assert!(!hovers("a.cjs", text, &["nextTick"]).contains("The order differs"));
}

#[test]
fn says_what_can_run_during_an_await_reached_or_not() {
    let body = "await null; await new Promise((done) => setTimeout(done));";
    for text in [body.to_owned(), format!("export async function unreached() {{ {body} }}")] {
        assert!(hovers("a.mjs", &text, &["await null"]).contains("only queued microtasks"));
        assert!(hovers("a.mjs", &text, &["await new"]).contains("any task can run"));
    }
}

#[test]
fn unreached_callbacks_follow_their_api() {
    let text = "import { readFile as read } from 'node:fs'; const defer = queueMicrotask;
function unreached(job, p) { setTimeout(job); defer((a) => a); p.catch((b) => b); read('f', (c) => c); new Promise((d) => d); process.nextTick((e) => e); }";
    assert_eq!(
        queues("a.js", text, &["job);", "(a)", "(b)", "(c)", "(d)", "(e)"]),
        ["task", "microtask", "microtask", "task", "sync", "nextTick"]
    );
}

#[test]
fn a_callback_that_its_caller_runs_at_once_is_sync() {
    assert_eq!(queues("a.js", "setTimeout(() => [1, 2].forEach((n) => console.log(n)));", &["(n)"]), ["sync"]);
}

#[test]
fn there_is_none_elsewhere_or_for_a_shadowed_or_unknown_api() {
    let text = "const total = 1; console.log(total);\nfunction f(setTimeout, other) { setTimeout((a) => a, total); other((b) => b); }";
    assert_eq!(
        queues("a.js", text, &["total =", "total);", "function f", "setTimeout((", "(a)", "(b)", "a, total"]),
        ["(none)"; 7]
    );
}

#[test]
fn half_typed_code_still_names_queues_but_no_numbers() {
    let text = "setTimeout(() => console.log(1));\nasync function f() { await (g)(); }\nconst = ;";
    assert_eq!(queues("a.js", text, &["setTimeout", "await"]), ["task", "microtask"]);
    assert!(!hovers("a.js", text, &["setTimeout"]).contains('#'));
}

#[test]
fn log_text_stays_inside_a_code_span() {
    let hover = hovers("a.js", r"console.log('`` [x](y) <b>\n# z');", &["console"]);
    assert!(hover.contains(r"``` `` [x](y) <b>\n# z ```"), "{hover}");
}

#[test]
fn names_the_line_that_stops_a_call() {
    for (text, reason) in [
        ("setTimeout(() => console.log(1));\n(function spin() { queueMicrotask(spin) })();", "The cycle on line 2"),
        ("function later() { console.log(1) }\nnull.x;\nlater();", "It comes after line 2"),
        ("setTimeout(() => console.log(1));\nrequire('fs');\nnull.x;", "on line 3 ends the process"),
        (
            "async function go() {\n  await Promise.reject(new Error());\n  console.log(1);\n}\ngo();",
            "It comes after line 2",
        ),
        ("function deep() { deep() }\ndeep();\nconsole.log(1);", "Stopped on line 1 (stack overflow)"),
    ] {
        let hover = hovers("a.js", text, &["console.log"]);
        assert!(hover.contains(reason) && !hover.contains("not taken"), "{hover}");
    }
}

#[test]
fn a_listener_of_the_process_is_no_part_of_the_code_that_threw() {
    for event in ["exit", "uncaughtException"] {
        for crash in ["null.x", "setTimeout(() => null.x)", "queueMicrotask(() => null.x)", "Promise.reject(1)"] {
            let hover =
                hovers("a.cjs", &format!("process.on('{event}', () => console.log(1));\n{crash};"), &["console.log"]);
            assert!(hover.contains(&format!("It runs in a listener of `{event}`. Node calls it")), "{hover}");
        }
    }
}

#[test]
fn a_function_that_runs_twice_is_explained_by_its_first_run() {
    let text = "function both() { console.log(1) }\nsetTimeout(both, 0);\nqueueMicrotask(both);";
    assert_eq!(queues("a.js", text, &["function both", "both, 0", "console"]), ["microtask", "task", "microtask"]);
}

#[test]
fn a_callback_that_a_package_schedules_is_blamed_on_the_call_of_the_package() {
    let package = "exports.both = (now, later) => { now(); setTimeout(later) };";
    let mut editor = Editor::start(&[("node_modules/twice/index.js", package)]);
    let text = "const { both } = require('twice');\nboth(() => {\n  String(1);\n}, () => console.log(1));";
    let uri = editor.open("a.cjs", text);
    let hover = editor.hover(&uri, text, "console").unwrap();
    assert!(hover.contains("Scheduled within the call of `both` on line 2") && !hover.contains("line 3"), "{hover}");
}

#[test]
fn says_why_a_tick_follows_promises_in_a_module() {
    let text = "process.nextTick(() => console.log(1));\nPromise.resolve().then(() => console.log(2));";
    assert!(hovers("a.mjs", text, &["console"]).contains("In CommonJS the ticks go first."));
    assert!(!hovers("a.cjs", text, &["console"]).contains("An ES module's own code"));
}
