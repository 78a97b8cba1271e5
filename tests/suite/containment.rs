//! Nothing in a file may harm the editor or the machine.

use crate::support::{Editor, assert_hints, assert_hints_in, looplens, project, run, timed_command};

#[test]
fn a_runaway_program_keeps_its_earlier_numbers_and_leaves_the_next_edit_right() {
    let mut editor = Editor::start_timed(&[]);
    let uri = editor.open("a.cjs", "");
    for runaway in [
        "while (true) {}",
        "for (;;) try { new Promise(() => { for (;;); }); } catch {}",
        "for (;;) (async function* () { for (;;); })().next();",
        "(function f() { f(); })();",
        "(function f() { try { f(); } finally { f(); } })();",
        "(function f() { queueMicrotask(f); queueMicrotask(f); })();",
        "(function f() { process.nextTick(f); })();",
        "setTimeout(() => console.log(2), 1e9); (function f() { setTimeout(f); setTimeout(f); })();",
        "for (;;) console.log('x'.repeat(1e6));",
        "/(a+)+$/.exec('a'.repeat(60) + 'b');",
        "const all = []; for (;;) try { all.push(new Array(1e6).fill(0)); } catch {}",
        "new Array(2 ** 32 - 1).sort();",
        "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    ] {
        editor.replace(&uri, &format!("console.log('before');\n{runaway}"));
        let labels = editor.labels(&uri);
        assert!(labels[0] == "#1 sync" && labels[labels.len() - 1].starts_with("stopped: "), "{runaway}: {labels:?}");
        editor.replace(&uri, "queueMicrotask(() => console.log(1));");
        assert_eq!(editor.labels(&uri), ["#1 microtask"], "after {runaway}");
    }
}

#[test]
fn work_that_keeps_overflowing_the_stack_is_not_stepped_over() {
    let mut editor = Editor::start(&[]);
    let uri =
        editor.open("a.js", "console.log(1);\n(function f() { try { f(); } finally { f(); } })();\nconsole.log(2);");
    assert_eq!(editor.labels(&uri), ["#1 sync", "stopped: stack overflow"]);
}

#[test]
fn long_but_finite_work_ends_normally() {
    assert_hints(
        "a.js",
        "let left = 200_000; (function f() { if (left--) queueMicrotask(f); else «#1 microtask»console.log(1); })();",
    );
    assert_hints(
        "a.js",
        "setTimeout(() => «#1 task»console.log(1), 3_600_000); for (const end = Date.now() + 5000; Date.now() < end; );",
    );
}

#[test]
fn overwriting_built_ins_or_our_helpers_changes_nothing() {
    let program = "setTimeout(() => «#3 task»console.log(3));\n(async () => { await 0; «#2 microtask»console.log(2); })();\n«#1 sync»console.log(1);";
    for vandalism in [
        "Promise.prototype.then = Promise.resolve = null; globalThis.Promise = null;",
        "Array.prototype.push = Array.prototype[Symbol.iterator] = Function.prototype.call = Function.prototype.apply = null;",
        "Map.prototype.get = Map.prototype.set = WeakMap.prototype.get = Reflect.apply = JSON.parse = String.prototype.indexOf = null;",
        "Object.prototype.delay = 5000; Object.prototype.get = Object.prototype.value = 1;",
        "const $ll = null; try { eval('$ll' + '_').at = null; } catch {}",
    ] {
        assert_hints("a.js", &format!("{vandalism}\n{program}"));
        assert_hints("a.cjs", &format!("{vandalism}\n{program}"));
    }
    assert_hints("a.js", "«#1 sync»console.log(1); console = { log() {} }; console.log(2);");
}

#[test]
fn code_that_only_the_engine_refuses_is_rewritten_or_a_syntax_error() {
    let output = looplens(project(&[("a.js", "\nconsole.log(/(/);")]).path(), &["run", "a.js"]);
    assert!(output.status == 2 && output.stderr.starts_with("error: a.js:2:14: syntax error"), "{}", output.stderr);
    assert_hints("a.ts", "class A { static accessor n: number = 1 }\nif (A.n) «#1 sync»console.log(1);");
    assert_hints("a.js", "if (/^a-[b\\-]$/v.test('a--')) «#1 sync»console.log(1);");
    let vandal = "Error.prepareStackTrace = () => require('./fine.js') + new URL('a:b');";
    let files = [("broken.js", "/(/;"), ("fine.js", "")];
    assert_hints_in(&files, "a.cjs", &format!("{vandal}\nrequire('./broken.js');\n«#1 sync»console.log(1);"));
}

#[test]
fn a_program_cannot_touch_files_or_see_the_environment() {
    let program = "const fs = require('fs'); fs.writeFileSync('made.txt', 'x'); fs.unlinkSync('kept.txt');
        console.log(fs.readFileSync('kept.txt', 'utf8'), process.env.PATH, typeof std, typeof os);";
    let folder = project(&[("a.cjs", program), ("kept.txt", "secret")]);
    let texts = looplens(folder.path(), &["run", "a.cjs", "--format", "json"]).texts();
    assert!(texts[0].ends_with("<process.env.PATH> undefined undefined") && !texts[0].contains("secret"), "{texts:?}");
    assert!(folder.path().join("kept.txt").exists() && !folder.path().join("made.txt").exists());
}

#[test]
fn files_past_a_limit_are_refused_everywhere() {
    let deep = format!("console.log({}1{});", "[".repeat(100_000), "]".repeat(100_000));
    let large = format!("console.log(1); //{}", "x".repeat(11 << 20));
    // The scan for nesting takes the backtick for the start of a template.
    let hidden = format!("<p>`</p>; {}", deep.replace("[[", "[[[[").replace("]]", "]]]]"));
    let exponential = format!("console.log({}1{});", "f<(a=".repeat(40), ")".repeat(40));
    for (name, text, cause) in [
        ("a.js", deep, "nested deeper than the limit"),
        ("a.js", hidden, "nested deeper than the limit"),
        ("a.js", large, "larger than the limit of 10 MiB"),
        ("a.ts", exponential, "takes too long to parse"),
    ] {
        let mut editor = Editor::start_timed(&[(name, &text)]);
        for command in ["run", "check"] {
            let output = run(timed_command(), editor.folder.path(), &[command, name], "");
            assert!(output.status == 2 && output.stderr.contains(cause), "{command}: {}", output.stderr);
        }
        let uri = editor.open(name, &text);
        assert!(editor.labels(&uri).is_empty() && editor.hover(&uri, &text, "console").is_none());
        assert!(editor.diagnostics(&uri)[0]["message"].as_str().unwrap().contains(cause));
        editor.replace(&uri, "console.log(1);");
        assert_eq!(editor.labels(&uri), ["#1 sync"]);
    }
}

#[test]
fn a_file_that_ends_the_parser_hides_no_finding_in_another() {
    let deep = format!("export const tick = () => <p>`</p> + {}", "[".repeat(200_000));
    let spin = "import { tick } from './deep.js';\nfor (;;) { await null; }\nwhile (true) await tick();";
    let mut editor = Editor::start(&[("deep.js", &deep), ("spin.js", spin)]);
    let output = looplens(editor.folder.path(), &["check"]);
    assert_eq!((output.status, output.stdout.matches("warning[").count()), (2, 1), "{}", output.stdout);
    assert!(output.stderr.starts_with("error: deep.js: the code is nested deeper"), "{}", output.stderr);
    let uri = editor.open("spin.js", spin);
    assert_eq!(editor.diagnostics(&uri)[0]["code"], "microtask-starvation");
}

#[test]
fn a_file_too_small_for_a_trial_cannot_overflow_the_stack() {
    let mut editor = Editor::start(&[]);
    for unit in ["[", "(", "{", "!"] {
        let uri = editor.open("a.js", &format!("<p>`</p>; await {}", unit.repeat(8170)));
        assert!(editor.request("looplens/status", serde_json::json!({ "textDocument": { "uri": uri } })).is_object());
    }
}

#[test]
fn files_just_within_the_nesting_limits_abort_nothing() {
    let brackets = format!("async function f() {{ for (;;) await {}1{}; }}", "[(".repeat(490), ")]".repeat(490));
    for text in [
        brackets,
        format!("x = {}1;", "a + ".repeat(45_000)),
        format!("x = {}1;", "a => ".repeat(30_000)),
        format!("x = {}1;", "!".repeat(90_000)),
    ] {
        let folder = project(&[("a.ts", &text)]);
        assert!(looplens(folder.path(), &["check"]).stdout.contains("Checked 1 file"));
    }
}

#[cfg(target_os = "linux")]
mod workers {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::time::Duration;

    use serde_json::json;

    use crate::support::{Editor, command};

    fn wait_until(mut condition: impl FnMut() -> bool) {
        assert!((0..3000).any(|_| condition() || (std::thread::sleep(Duration::from_millis(10)), false).1));
    }

    fn is_gone(worker: i32) -> bool {
        fs::read_to_string(format!("/proc/{worker}/stat")).map_or(true, |stat| stat.contains(") Z "))
    }

    #[test]
    fn a_file_that_prints_nothing_starts_none() {
        let mut editor = Editor::start(&[]);
        let uri = editor.open("a.js", "while (true) {}");
        assert!(editor.labels(&uri).is_empty());
        editor.wait_for(|message| message["method"] == "textDocument/publishDiagnostics");
        assert!(editor.workers().is_empty());
    }

    #[test]
    fn each_thread_is_confined_and_has_no_environment() {
        let mut editor = Editor::start(&[]);
        let uri = editor.open("a.js", "console.log(1);");
        editor.labels(&uri);
        let worker = editor.workers()[0];
        assert_eq!(fs::read(format!("/proc/{worker}/environ")).unwrap(), b"");
        let filters = |status: String| {
            status.lines().find_map(|line| line.strip_prefix("Seccomp_filters:")?.trim().parse::<u32>().ok()).unwrap()
        };
        let inherited = filters(fs::read_to_string("/proc/self/status").unwrap());
        for thread in fs::read_dir(format!("/proc/{worker}/task")).unwrap() {
            assert_eq!(filters(fs::read_to_string(thread.unwrap().path().join("status")).unwrap()), inherited + 1);
        }
    }

    #[test]
    fn a_killed_one_is_replaced() {
        let mut editor = Editor::start_timed(&[]);
        let uri = editor.open("a.js", "console.log(1); new Array(2 ** 32 - 1).sort();");
        wait_until(|| !editor.workers().is_empty());
        // SAFETY: the process is a worker of this test's own server.
        unsafe { libc::kill(editor.workers()[0], libc::SIGKILL) };
        assert_eq!(editor.labels(&uri)[0], "#1 sync");
    }

    /// With a tenth of a core, the time limit may come first. Then it is named, and only adds doubt.
    #[test]
    fn a_throttled_one_gives_the_same_hints_or_says_that_time_ran_out() {
        let race = "const guard = setTimeout(() => console.log('late'), 300);
            fetch('/x').then(() => { clearTimeout(guard); console.log('in time'); });";
        for work in ["let n = 0; for (let i = 0; i < 6e6; i++) n += i;", "(function f() { queueMicrotask(f); })();"] {
            let text = format!("console.log('first');\n{work}\n{race}");
            let mut unhurried = Editor::start(&[]);
            let uri = unhurried.open("a.js", &text);
            let expected = unhurried.labels(&uri);

            let mut server = command();
            server.env_remove("LOOPLENS_TIME_LIMIT");
            let mut editor = Editor::start_with(server, &[], json!({}));
            let uri = editor.open("a.js", "console.log(1);");
            editor.labels(&uri);
            let (worker, is_done) = (editor.workers()[0], AtomicBool::new(false));
            let labels = std::thread::scope(|scope| {
                scope.spawn(|| {
                    for (signal, pause) in [(libc::SIGSTOP, 18), (libc::SIGCONT, 2)].into_iter().cycle() {
                        // SAFETY: the process is a worker of this test's own server.
                        unsafe { libc::kill(worker, signal) };
                        std::thread::sleep(Duration::from_millis(pause));
                        if signal == libc::SIGCONT && is_done.load(Relaxed) {
                            break;
                        }
                    }
                });
                editor.replace(&uri, &text);
                let labels = editor.labels(&uri);
                is_done.store(true, Relaxed);
                labels
            });
            for label in labels.iter().filter(|label| !expected.contains(label)) {
                assert!(label.contains('~') || label == "stopped: time limit", "{labels:?}, not {expected:?}");
            }
            let says_why = labels.iter().any(|label| label == "stopped: time limit")
                || labels.is_empty()
                || editor.hover(&uri, &text, "console.log('in time").is_some_and(|hover| hover.contains("time limit"));
            assert!(labels == expected || says_why, "{labels:?}, not {expected:?}");
        }
    }

    #[test]
    fn none_outlives_a_killed_server() {
        let mut editor = Editor::start(&[]);
        let uri = editor.open("a.js", "console.log(1);");
        editor.labels(&uri);
        editor.replace(&uri, "console.log(1); new Array(2 ** 32 - 1).sort();");
        let worker = editor.workers()[0];
        wait_until(|| {
            fs::read_dir(format!("/proc/{worker}/task"))
                .unwrap()
                .any(|thread| fs::read_to_string(thread.unwrap().path().join("stat")).unwrap().contains(") R "))
        });
        editor.server.kill().unwrap();
        wait_until(|| is_gone(worker));
    }

    #[test]
    fn without_a_sandbox_an_untrusted_workspace_gets_hover_and_the_lint_only() {
        use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
        // Stands in for a system without seccomp.
        let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
        let filter = SeccompFilter::new(
            [(libc::SYS_seccomp, vec![])].into(),
            SeccompAction::Allow,
            refusal,
            std::env::consts::ARCH.try_into().unwrap(),
        );
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let mut without_sandbox = command();
        // SAFETY: applying a compiled filter makes two system calls and allocates nothing.
        unsafe {
            without_sandbox
                .pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| std::io::ErrorKind::Other.into()))
        };

        let text = "console.log(1); export async function f() { for (;;) await null; }";
        for (server, is_simulated) in [(without_sandbox, false), (command(), true)] {
            let mut editor = Editor::start_with(server, &[], json!({ "untrusted": true }));
            let uri = editor.open("a.js", text);
            assert_eq!(!editor.labels(&uri).is_empty(), is_simulated);
            assert_eq!(
                editor.request("looplens/status", json!({ "textDocument": { "uri": uri } }))["simulationOff"].is_null(),
                is_simulated
            );
            assert!(editor.hover(&uri, text, "await").unwrap().starts_with("**microtask**"));
            assert_eq!(editor.diagnostics(&uri)[0]["code"], "microtask-starvation");
        }
    }
}
