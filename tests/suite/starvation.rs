//! The rules, against programs whose labels were verified by running them, and against their own manuals.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Editor, files_in, looplens, project, repository};

#[test]
fn starving_cases_are_caught_and_healthy_ones_left_alone() {
    let mut problems = Vec::new();
    let corpora = files_in(&repository("tests/starvation"), "labels.json");
    assert!(corpora.len() >= 3);
    for labels in corpora {
        let findings = looplens(labels.parent().unwrap(), &["check", "starving", "healthy", "--format", "json"]).json();
        for (name, label) in serde_json::from_slice::<BTreeMap<String, Value>>(&fs::read(&labels).unwrap()).unwrap() {
            // Work that ends is healthy, though it may yield in vain.
            let counts = |finding: &Value| finding["rule"] != "fake-yield" || label["kind"] == "fake-yield";
            let own: Vec<&Value> = findings
                .as_array()
                .unwrap()
                .iter()
                .filter(|finding| finding["file"] == name && counts(finding))
                .collect();
            let catches = |finding: &&Value| {
                (label["lines"][0].as_u64()..=label["lines"][1].as_u64()).contains(&finding["line"].as_u64())
                    && (finding["severity"] == "warning" || label["note_suffices"] == true)
            };
            let is_right =
                if name.starts_with("healthy/") { own.is_empty() } else { own.len() == 1 && own.iter().any(catches) };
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
            let Some(fixed) = editor.apply_action(&uri, &text, title) else {
                let message = editor.diagnostics(&uri)[0]["message"].to_string();
                // Only a proof says where a function's cycle is best cut.
                assert!(
                    title != "Suppress"
                        && message.contains("runs again and again")
                        && message.contains("In the simulation"),
                    "{name} has no `{title}`"
                );
                continue;
            };
            fs::write(editor.folder.path().join(name), &fixed).unwrap();
            let output = looplens(editor.folder.path(), &["check", name]);
            assert!(output.stdout.starts_with("Checked 1 file: 0 warnings, 0 notes."), "{fixed}\n{}", output.stdout);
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
    for rule in ["microtask-starvation", "possible-starvation", "fake-yield", "long-task"] {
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

fn messages(files: &[(&str, &str)]) -> Vec<String> {
    let findings = looplens(project(files).path(), &["check", "--format", "json"]).json();
    let line =
        |finding: &Value| format!("{}: {}", finding["rule"].as_str().unwrap(), finding["message"].as_str().unwrap());
    findings.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_witness_says_what_sets_it_off_and_opens_in_the_timeline() {
    let text = fs::read_to_string(repository("tests/starvation/reported/starving/dock-berths.ts")).unwrap();
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.ts", &text);
    let diagnostic = &editor.diagnostics(&uri)[0];
    assert!(diagnostic["message"].as_str().unwrap().contains("once `claim()` was called after `registerFlyby()`"));
    assert_eq!(diagnostic["relatedInformation"][0]["location"]["range"]["start"]["line"], 19);
    let actions = editor.request("textDocument/codeAction", Editor::whole(&uri));
    let entry = &actions[2]["command"]["arguments"][0]["entry"];
    let page = editor.request("looplens/timeline", json!({ "textDocument": { "uri": uri }, "entry": entry }));
    assert!(page["html"].as_str().unwrap().contains("the cycle kept going round"));
}

#[test]
fn an_object_that_an_importer_passes_in_is_in_sight() {
    let inbox = "export class Inbox {
        #paused = false;
        pause() { this.#paused = true }
        async take() { if (!this.#paused) await new Promise((resume) => setTimeout(resume, 5)) }
    }";
    let notes = |parameter: &str, argument: &str| {
        let worker = format!("export async function work({parameter}) {{ for (;;) await inbox.take() }}");
        let main = format!(
            "import {{ Inbox }} from './inbox.js'; import {{ work }} from './jobs/worker.js';
            export const inbox = new Inbox(); export const start = (other) => work({argument})"
        );
        messages(&[("package.json", "{}"), ("inbox.js", inbox), ("jobs/worker.js", &worker), ("main.js", &main)])
    };
    for found in [notes("inbox", "inbox"), notes("{ inbox }", "{ inbox }")] {
        let cause = "with an object made by `Inbox`, as in `main.js`, where `Inbox.pause()` was called first";
        assert!(matches!(&found[..], [note] if note.contains(cause)), "{found:?}");
    }
    assert_eq!(notes("inbox", "other"), [""; 0]);
}

#[test]
fn a_verdict_does_not_turn_on_how_a_name_or_a_comment_is_spelt() {
    let verdict = |name: &str| {
        let waiting = format!(
            "export async function wait(ui) {{ let done; setTimeout(() => done = 1); while (!done) {{ ui.{name}(); await null }} }}"
        );
        let endless =
            format!("export async function spin(ui) {{ for (;;) {{ /* {name} */ ui.{name}(); await null }} }}");
        let imported = format!("import {{ {name} }} from './soon.js'; export function go() {{ {name}(go) }}");
        let scheduler = format!("export const {name} = (job) => queueMicrotask(job);");
        messages(&[("a.js", &waiting), ("b.js", &endless), ("c.js", &imported), ("soon.js", &scheduler)])
    };
    let plain = verdict("paint");
    assert_eq!(plain.iter().filter(|message| message.starts_with("microtask-starvation")).count(), 2, "{plain:?}");
    for name in ["truncate", "checkAll", "schedule", "advance"] {
        assert_eq!(verdict(name), plain);
    }
}

#[test]
fn a_name_that_looks_like_a_keyword_a_global_an_error_or_a_handler_is_like_any_other() {
    let healthy = [
        "const NAME = { left: 3 }, same = NAME;
         export async function count() { while (NAME.left > 0) { same.left--; await null } }",
        "class NAME { then(resume) { setTimeout(resume) } }
         export async function wait() { for (;;) await new NAME() }",
        "export async function hand() { const job = {}; let done; job.NAME = () => done = true; setTimeout(() => done = true);
         queueMicrotask(() => job.NAME()); while (!done) await null }",
    ];
    let starving = [
        "class NAME extends Error {}
         export async function retry() { for (;;) try { await null; throw new NAME() } catch (e) { if (!(e instanceof NAME)) return } }",
        "function NAME() { this.go = () => queueMicrotask(this.go) }
         export const start = () => new NAME().go();",
    ];
    for name in ["plain", "Plain", "newsFeed", "documents", "processor", "onDone", "LateError"] {
        let found = |program: &str| messages(&[("a.js", &program.replace("NAME", name))]);
        for program in healthy {
            assert_eq!(found(program), [""; 0], "{name}: {program}");
        }
        for program in starving {
            assert!(matches!(&found(program)[..], [it] if it.starts_with("microtask-starvation")), "{name}: {program}");
        }
    }
}

#[test]
fn a_variable_with_the_name_of_a_member_of_the_platform_is_like_any_other() {
    let programs = [
        "export class Lamp { NAME = []; async wait() { let isLit; setTimeout(() => isLit = true); while (!isLit) { this.NAME; await null } } }",
        "export function stamp(list, NAME) { new MutationObserver(() => list.append(NAME)).observe(list, { childList: true }) }",
        "export class Pump { #jobs = [1]; async run() { let NAME; setTimeout(() => NAME = true); while (!NAME) { await this.#jobs.shift() } } }",
    ];
    for program in programs {
        let found = |name: &str| messages(&[("a.js", &program.replace("NAME", name))]);
        let plain = found("plain");
        assert_eq!(plain.len(), 1, "{program}");
        for name in ["timers", "content", "done", "size"] {
            assert_eq!(found(name), plain, "{name}: {program}");
        }
    }
}

#[test]
fn a_file_that_fakes_the_timers_is_named_as_not_followed() {
    let waiting = "export async function wait() {
        let isDone; setTimeout(() => isDone = true); while (!isDone) { mock.timers.tick(1); await null }
    }";
    let output =
        looplens(project(&[("a.js", &format!("import {{ mock }} from 'node:test'; {waiting}"))]).path(), &["check"]);
    assert!(output.stdout.contains("0 warnings, 0 notes") && output.stderr.starts_with("remark: a.js:2:"));
}

#[test]
fn the_editor_never_shows_a_warning_that_a_run_refutes() {
    let text = fs::read_to_string(repository("tests/starvation/lookalikes/healthy/counting-value.mjs")).unwrap();
    let mut editor = Editor::start(&[]);
    editor.open("a.mjs", &text);
    let first = editor.wait_for(|message| message["method"] == "textDocument/publishDiagnostics");
    assert_eq!(first["params"]["diagnostics"], json!([]));
    let without_runs = messages(&[("a.mjs", &text), ("looplens.toml", "[rules]\npossible-starvation = 'off'")]);
    assert!(matches!(&without_runs[..], [it] if it.starts_with("microtask-starvation")), "{without_runs:?}");
}

#[test]
fn no_proof_rests_on_a_result_that_cannot_be() {
    let is_proven = |test: &str, step: &str| {
        let text = format!(
            "export class Job {{ #have = 0; #want = 0; #day = new Date(0); #end = new Date(1e9);
                later() {{ setTimeout(() => {{ this.#want++; this.#have = NaN }}) }}
                async run() {{ while ({test}) {{ await null; {step} }} }} }}"
        );
        !messages(&[("a.js", &text), ("looplens.toml", "[rules]\npossible-starvation = 'off'")]).is_empty()
    };
    for (test, step) in [
        ("this.#have < this.#want", "this.#have = this.#want"),
        ("this.#want - this.#have > 0", "this.#have = this.#want"),
        ("Number.isNaN(this.#have)", "this.#have = 0"),
        ("this.#day < this.#end", "this.#day.setDate(this.#day.getDate() + 1)"),
    ] {
        assert!(is_proven(test, "") && !is_proven(test, step), "{test}");
    }
}

#[test]
fn an_early_return_is_a_period_only_in_a_function_that_is_there_to_pause() {
    let is_noted = |rest: &str, caller: &str| {
        let text = format!(
            "let last = 0; export async function check(send) {{ if (Date.now() - last < 16) return; await null; {rest} }} {caller}"
        );
        !messages(&[("a.js", &text)]).is_empty()
    };
    assert!(is_noted("last = Date.now()", ""));
    assert!(!is_noted("send()", ""));
    assert!(is_noted("send()", "export async function all(rows) { for (const row of rows) await check(row) }"));
}

#[test]
fn a_job_that_queues_itself_tests_a_limit_on_rounds() {
    let is_noted = |count: &str, reset: &str| {
        let text = format!(
            "let rounds = 0; const jobs = [];
             export function add(job) {{ jobs.push(job); queueMicrotask(flush) }}
             function flush() {{ if ({count} > 100) throw new Error(); for (const job of jobs.splice(0)) job(); {reset} }}"
        );
        !messages(&[("a.js", &text)]).is_empty()
    };
    assert!(is_noted("++rounds", "rounds = 0"));
    assert!(!is_noted("++rounds", "if (jobs.length === 0) rounds = 0") && !is_noted("jobs.length", ""));
}

#[test]
fn a_loop_that_may_wait_for_its_framework_gets_no_note() {
    let found = |name: &str, script: &str| messages(&[(name, &format!("<script>{script}</script>"))]);
    let filling = "let n = $state(0); const isFull = $derived(n > 3);
        export async function fill() { while (!isFull) { n++; await null } }";
    assert_eq!(found("a.svelte", filling), [""; 0]);
    assert_eq!(found("a.svelte", "export async function wait(upload) { while (!upload.isDone) await null }").len(), 1);
    let opening = "export function Field({ open, input }) {
        async function edit() { open(); while (!input.current) await null }
        return <button onClick={edit} />;
    }";
    assert_eq!(messages(&[("a.jsx", opening)]), [""; 0]);
    assert_eq!(messages(&[("a.jsx", &opening.replace("<button onClick={edit} />", "edit"))]).len(), 1);
}

#[test]
fn imports_are_followed_through_paths_and_every_star() {
    let through_namespace = messages(&[
        ("a.js", "import { pauses } from './all.js'; export async function go() { for (;;) await pauses.short() }"),
        ("all.js", "export * as pauses from './pauses.js';"),
        ("pauses.js", "export async function short() {}"),
    ]);
    assert!(through_namespace[0].starts_with("microtask-starvation"));
    let found = messages(&[
        ("tsconfig.json", r#"{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }"#),
        ("a.ts", "import { pause } from '@/all'; export async function go() { for (;;) await pause() }"),
        ("all.ts", "export * from './first'; export * from './second';"),
        ("first.ts", "export const other = 1;"),
        ("second.ts", "export async function pause() {}"),
    ]);
    assert!(found.len() == 1 && found[0].starts_with("microtask-starvation"), "{found:?}");
}

#[test]
fn what_is_too_much_for_a_proof_is_witnessed_or_reported() {
    let chain: String = (0..20).map(|n| format!("async function step{n}() {{ await step{}() }}\n", n + 1)).collect();
    let looping = "export async function go() { for (;;) await step0() }";
    let found = messages(&[("a.js", &format!("{chain}async function step20() {{}}\n{looping}"))]);
    assert!(found.len() == 1 && found[0].starts_with("possible-starvation"), "{found:?}");

    let long = format!(
        "export async function go(a) {{ for (;;) {{ {} await null }} }}",
        "a.count = a.step + 1234567890;\n".repeat(20_000)
    );
    let output = looplens(project(&[("a.js", &long)]).path(), &["check"]);
    assert!(output.stdout.contains("1 cycle could not be followed") && output.stderr.starts_with("remark: a.js:1:"));
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", &long);
    editor.wait_for(|message| message["method"] == "textDocument/publishDiagnostics");
    assert!(editor.hover(&uri, &long, "for (;;)").unwrap().contains("a limit kept it from being followed"));

    let pausing =
        "export async function go(all) { let n = 0; for (const one of all) if (++n % 500 === 0) await step0() }";
    let folder = project(&[("a.js", &format!("{pausing}\n{chain}async function step20() {{}}"))]);
    assert!(looplens(folder.path(), &["check"]).stderr.starts_with("remark: a.js:1:"));

    let parts = Vec::from_iter((0..210).map(|n| (format!("{n}.js"), format!("export async function step{n}() {{}}"))));
    let barrel: String = parts.iter().map(|(name, _)| format!("export * from './{name}';")).collect();
    let user = "import { step209 } from './all.js'; export async function go() { for (;;) await step209() }";
    let files = parts.iter().map(|(name, text)| (&**name, &**text)).chain([("all.js", &*barrel), ("a.js", user)]);
    assert!(looplens(project(&Vec::from_iter(files)).path(), &["check"]).stderr.starts_with("remark: a.js:1:"));
}

#[test]
fn an_observer_is_run_if_its_change_is_two_imports_away() {
    let watch = "import { showCount } from './badge.mjs';
        export function watch(inbox) { new MutationObserver(() => showCount(inbox)).observe(inbox, { childList: true, subtree: true }) }";
    let badge = "import { label } from './dom.mjs';
        export function showCount(inbox) { label(inbox.querySelector('.count'), inbox.querySelectorAll('.unread').length) }";
    let dom = "export function label(element, text) { if (element) element.textContent = text }";
    let found = messages(&[("a.mjs", watch), ("badge.mjs", badge), ("dom.mjs", dom)]);
    assert!(found.len() == 1 && found[0].starts_with("possible-starvation"), "{found:?}");
}

#[test]
fn the_comment_never_lands_in_text_or_under_another_tools_comment() {
    let mut editor = Editor::start(&[]);
    for (name, comment) in [
        ("line.js", "// eslint-disable-next-line no-constant-condition"),
        ("block.js", "/* eslint-disable-next-line no-constant-condition --\n     it ends with the process */"),
        ("after.js", "start(); // eslint-disable-next-line no-constant-condition"),
        ("ours.js", "// looplens-disable-next-line fake-yield"),
    ] {
        let text = format!("export async function go() {{\n  {comment}\n  while (true) await null;\n}}");
        let uri = editor.open(name, &text);
        let fixed = editor.apply_action(&uri, &text, "Suppress").unwrap();
        assert!(fixed.contains(&format!("microtask-starvation\n  {comment}\n  while")), "{fixed}");
        assert_eq!(messages(&[("a.js", &fixed)]), [""; 0], "{fixed}");
    }

    let text = "export const page = `a\nb ${async () => { for (;;) await null }}`;";
    let uri = editor.open("b.js", text);
    assert!(
        editor.apply_action(&uri, text, "Yield").is_some() && editor.apply_action(&uri, text, "Suppress").is_none()
    );
}

#[test]
fn the_fix_for_a_fake_yield_clears_it() {
    let mut editor = Editor::start(&[]);
    for pause in ["Promise.resolve()", "rest()"] {
        let text = format!(
            "async function rest() {{}}\nexport async function sum(all) {{ let n = 0; for (const one of all) if (++n % 500 === 0) await {pause}; }}"
        );
        let uri = editor.open("a.js", &text);
        assert!(messages(&[("a.js", &text)])[0].starts_with("fake-yield"));
        assert_eq!(messages(&[("a.js", &editor.apply_action(&uri, &text, "Yield").unwrap())]), [""; 0]);
    }
}

#[test]
fn a_pause_after_each_batch_is_a_yield() {
    let is_noted = |head: &str, body: &str| {
        let text = format!("export async function sum(all, size, add) {{ for ({head}) {{ {body}; await null }} }}");
        messages(&[("a.js", &text)]).iter().any(|it| it.starts_with("fake-yield"))
    };
    assert!(is_noted("let i = 0; i < all.length; i += size", "add(all.slice(i, i + size))"));
    assert!(is_noted("; all.length > 0;", "add(all.splice(0, 200))"));
    assert!(!is_noted("let i = 0; i < all.length; i += 2", "add(all.slice(i, i + 2))"));
    assert!(!is_noted("let i = 0; i < all.length; i += size", "await add(all.slice(i, i + size))"));
    assert!(!is_noted("let i = 0; i < all.length; i += size", "add(all[i])"));
}

#[test]
fn a_chain_of_batches_is_a_fake_yield_unless_a_step_may_wait() {
    let chain = |start: &str, step: &str| {
        format!(
            "function keep(batch) {{ batch.sort() }}
             export const sum = (all, send, ready) => all.reduce(({{ batch, done }}, one, at) => {{
                 if (at % 100 > 0) return {{ batch: [...batch, one], done }};
                 return {{ batch: [one], done: done.then({step}) }};
             }}, {{ batch: [], done: {start} }});"
        )
    };
    let text = chain("Promise.resolve()", "() => keep(batch)");
    assert!(matches!(&messages(&[("a.js", &text)])[..], [it] if it.starts_with("fake-yield")));
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", &text);
    assert_eq!(messages(&[("a.js", &editor.apply_action(&uri, &text, "Yield").unwrap())]), [""; 0]);
    for (start, step) in [
        ("ready", "() => keep(batch)"),
        ("Promise.resolve()", "() => send(batch)"),
        ("Promise.resolve()", "async () => { await send(batch) }"),
    ] {
        assert_eq!(messages(&[("a.js", &chain(start, step))]), [""; 0], "{start}, {step}");
    }
}

#[test]
fn the_steps_of_a_witness_are_those_of_its_later_laps() {
    let text = "const parts = new Map();
    export async function watch(job) {
        while (!job.isDone) {
            if (!parts.has('head')) parts.set('head', await Promise.resolve('only once'));
            await Promise.all(parts.values());
        }
    }";
    let found = looplens(project(&[("a.js", text)]).path(), &["check"]).stdout;
    assert!(found.contains("In the simulation") && found.contains("Promise.all(parts.values())"), "{found}");
    assert_eq!(found.matches("this settles without a task").count(), 1, "{found}");
}

#[test]
fn a_pause_is_a_yield_if_a_count_or_the_clock_decides_on_it() {
    let is_noted = |head: &str, before: &str, test: &str| {
        let text = format!(
            "export async function sum(all) {{ let n = 0, last = Date.now(); const isDue = () => Date.now() - last > 16;
             for ({head}) {{ {before}; if ({test}) await Promise.resolve(); }} }}"
        );
        !messages(&[("a.js", &text)]).is_empty()
    };
    let each = "const one of all";
    assert!(is_noted(each, "const pauses = ++n % 500 === 0", "pauses"));
    assert!(is_noted(each, "const now = Date.now(), elapsed = now - last", "elapsed > 50"));
    assert!(is_noted(each, "", "isDue()") && is_noted(each, "", "new Date() - last > 20"));
    assert!(!is_noted(each, "", "one.id % 2 === 0") && !is_noted(each, "", "one.expires < Date.now()"));
    assert!(is_noted(each, "", "(++n & 1023) === 0") && !is_noted(each, "", "all.flags & 4"));
    assert!(is_noted("let i = 0; i < 4000; i++", "", "i % 2") && !is_noted("let i = 0; i < 4; i++", "", "i % 2"));
}

#[test]
fn a_decorator_may_replace_a_method() {
    let class = |mark| {
        format!(
            "export class Poll {{ {mark} async step() {{ return 1 }} async run() {{ for (;;) await this.step() }} }}"
        )
    };
    assert!(messages(&[("a.ts", &class(""))])[0].starts_with("microtask-starvation"));
    let slow = "const slow = (step) => () => new Promise((resolve) => setTimeout(resolve)).then(step);";
    assert_eq!(messages(&[("a.ts", &format!("{slow} {}", class("@slow")))]), [""; 0]);
}

#[test]
fn what_ends_a_loop_may_lie_behind_an_import_a_namespace_or_another_script() {
    let waiting =
        "let isDone = false; setTimeout(() => isDone = true); (async () => { while (!isDone) await pause() })()";
    let user = format!("const {{ pause }} = require('./b.cjs'); {waiting}");
    let page = format!(
        "<script type=module>const pause = () => Promise.resolve()</script>
         <script>window.pause = () => new Promise((resolve) => setTimeout(resolve))</script><script type=module>{waiting}</script>"
    );
    let projects: [&[(&str, &str)]; 6] = [
        &[("a.mjs", "import { exit } from 'node:process'; for (let n = 0; ; n++) { await null; if (n > 5) exit(0) }")],
        &[
            ("a.cjs", &user),
            ("b.cjs", "exports.pause = () => Promise.resolve(); if (setImmediate) exports.pause = () => new Promise(setImmediate);"),
        ],
        &[
            ("a.mjs", "import { left, finish } from './b.mjs'; while (left > 0) { await null; finish() }"),
            ("b.mjs", "export let left = 3; export function finish() { left-- }"),
        ],
        &[("a.ts", "namespace Jobs { export let left = 3; export async function drain() { while (left > 0) { await null; Jobs.left-- } } }")],
        &[("a.html", &page)],
        &[("a.html", "<button id=stop onclick='isDone = true'></button>
           <script>let isDone; (async () => { while (!isDone) { document.getElementById('stop').click(); await null } })()</script>")],
    ];
    for files in projects {
        assert_eq!(messages(files), [""; 0], "{files:?}");
    }
}
