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
    fs::write(folder.path().join("binary.js"), [0xff, 0xd8, 0]).unwrap();
    let output = looplens(folder.path(), &["check"]);
    assert_eq!(output.status, 2);
    assert!(
        output.stdout.contains("Checked 1 file: 1 warning, 0 notes. 3 files could not be checked. To leave one out")
    );
    for cause in ["binary.js:1:1: syntax error", "broken.js:1:", "deep.js: the code is nested deeper"] {
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    fs::write(folder.path().join("looplens.toml"), "exclude = ['*.js']").unwrap();
    assert_eq!(looplens(folder.path(), &["check"]).status, 1);
}

#[test]
fn a_job_that_cannot_be_done_is_status_2_with_the_cause() {
    let folder =
        project(&[("empty/notes.txt", ""), ("odd/a.js", ""), ("odd/looplens.toml", "[rules]\nstarvation = 'off'")]);
    for (path, cause) in
        [("missing", "cannot read missing"), ("empty", "found no code"), ("odd", "unknown variant `starvation`")]
    {
        let output = looplens(folder.path(), &["check", path]);
        assert!(output.status == 2 && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn pages_components_and_utf_16_are_checked_and_declarations_are_not_counted() {
    let script = format!("<p>é</p>\n<script type=\"module\">\n{WARNED}</script>");
    let folder =
        project(&[("a.html", &script), ("b.svelte", &script), ("c.vue", &script), ("d.d.ts", "declare let (")]);
    let wide: Vec<u8> = format!("\u{feff}{WARNED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("e.mjs"), wide).unwrap();
    assert_eq!(files_reported(folder.path(), &[]), ["a.html", "b.svelte", "c.vue", "e.mjs"]);
    let output = looplens(folder.path(), &["check"]).stdout;
    assert!(
        output.contains("--> c.vue:5:1") && output.ends_with("Checked 4 files: 4 warnings, 0 notes.\n"),
        "{output}"
    );
}

#[test]
fn the_markup_around_a_script_does_not_hide_it() {
    let script = format!("<script type=\"module\">\n{WARNED}</script>");
    for (name, before) in [
        ("a.vue", "<template><Textarea v-model=\"text\" /></template>"),
        ("a.vue", "<template><pre>{{ \"<script>\" }}</pre></template>"),
        ("a.svelte", "<svelte:head>{@html `<script>${code}</script>`}</svelte:head><iframe />"),
        ("a.html", "<svg><title/></svg>"),
        ("a.html", "<script type=\"module\">let reply</script><script type=\"module\">let reply</script>"),
    ] {
        let output = looplens(project(&[(name, &format!("{before}\n{script}"))]).path(), &["check"]);
        assert!(output.stdout.ends_with("Checked 1 file: 1 warning, 0 notes.\n"), "{before}: {}", output.stdout);
    }
}

#[test]
fn a_minified_line_is_not_quoted() {
    let folder =
        project(&[("a.js", &format!("{} async function go() {{ for (;;) await null }}", "x++;".repeat(1000)))]);
    let output = looplens(folder.path(), &["check"]).stdout;
    assert!(output.contains("a.js:1:4024") && !output.contains("x++"), "{output}");
}

#[test]
fn paths_for_ci_start_at_the_repository() {
    let folder = project(&[(".git/HEAD", ""), ("app/src/a.mjs", WARNED), ("app/b.js", "(")]);
    let check = |format| looplens(&folder.path().join("app"), &["check", "--format", format]);
    assert!(check("github").stdout.starts_with("::warning file=app/src/a.mjs,"));
    let run = &check("sarif").json()["runs"][0];
    let failure = &run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"];
    assert!(failure.as_str().unwrap().starts_with("app/b.js:1:"));
    let lap = &run["results"][0]["codeFlows"][0]["threadFlows"][0]["locations"];
    assert_eq!(lap[0]["location"]["physicalLocation"]["artifactLocation"]["uri"], "app/src/a.mjs");
    assert!(run["tool"]["driver"]["rules"][2]["help"]["markdown"].as_str().unwrap().starts_with("# `fake-yield`"));
}

#[test]
fn a_cycle_through_an_imported_scheduler_has_a_code_flow() {
    let folder = project(&[
        ("defer.mjs", "export const defer = (job) => queueMicrotask(job);\nexport function note() {}\n"),
        (
            "a.mjs",
            "import { defer, note } from './defer.mjs';\nfunction go() {\n  note();\n  defer(go);\n  note();\n}\ngo();\n",
        ),
    ]);
    let report = looplens(folder.path(), &["check", "--format", "sarif"]).json();
    let lap = &report["runs"][0]["results"][0]["codeFlows"][0]["threadFlows"][0]["locations"];
    assert_eq!(lap[0]["location"]["physicalLocation"]["region"]["startLine"], 4);
}

#[cfg(unix)]
#[test]
fn no_name_or_error_can_start_a_workflow_command() {
    let folder = project(&[
        ("a\n::stop.mjs", WARNED),
        ("b\n::stop.js", "let ("),
        ("c/a.js", ""),
        ("c/looplens.toml", "\"x\\n::stop\" = 1"),
    ]);
    for path in ["a\n::stop.mjs", "b\n::stop.js", "c", "d\n::stop"] {
        let output = looplens(folder.path(), &["check", "--format", "github", path]);
        let all = output.stdout + &output.stderr;
        assert!(all.contains("stop") && all.lines().all(|line| !line.trim_start().starts_with("::stop")), "{all}");
    }
}

#[test]
fn a_comment_that_names_no_rule_is_an_error() {
    let folder =
        project(&[("a.js", "// looplens-disable-next-line starvation\nlet a = '// looplens-disable-next-line x';")]);
    let output = looplens(folder.path(), &["check"]);
    assert_eq!((output.status, output.stderr.lines().count()), (2, 1));
    assert!(output.stderr.starts_with("error: a.js:1:1: there is no rule called `starvation`"), "{}", output.stderr);
}
