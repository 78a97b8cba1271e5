use serde_json::json;

use crate::support::{looplens, looplens_with_input, project, repository};

#[test]
fn the_readme_shows_what_the_example_prints() {
    let output = looplens(&repository(""), &["run", "examples/order.js"]);
    assert!(output.stdout.contains("#7"));
    assert!(std::fs::read_to_string(repository("README.md")).unwrap().contains(&output.stdout), "{}", output.stdout);
}

#[test]
fn the_table_marks_races_and_doubts_and_escapes_control_characters() {
    let program = "console.log('\\x1b[2J\\nx');
setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));
setTimeout(() => { if (process.env.LOUD) console.log(); console.log('%d%% done', 100); }, 1000);";
    insta::assert_snapshot!(looplens(project(&[("a.js", program)]).path(), &["run", "a.js"]).stdout);
}

#[test]
fn json_names_each_outcome() {
    let folder = project(&[]);
    for (program, outcome) in [
        ("", "idle"),
        ("process.exit(3)", "exited"),
        ("Promise.reject(1)", "uncaught"),
        ("setInterval(() => {}, 9)", "limit"),
    ] {
        let output = looplens_with_input(
            folder.path(),
            &["run", "-", "--runtime", "node", "--format", "json"],
            &format!("console.log('a', 1); {program}"),
        );
        assert_eq!(
            (output.status, &output.json()["outcome"], &output.json()["runtime"]),
            (0, &json!(outcome), &json!("node"))
        );
        assert_eq!(
            output.json()["logs"],
            json!([{ "text": "a 1", "queue": "sync", "file": "<stdin>", "line": 1, "number": 1, "time": 0 }])
        );
    }
}

#[test]
fn no_prediction_is_status_2_with_the_cause() {
    let folder = project(&[
        ("bad.js", "console.log(1);\n'😀'; let = = 1;"),
        ("odd/a.js", ""),
        ("odd/looplens.toml", "runtime = 'deno'"),
    ]);
    for (file, cause) in [
        ("missing.js", "cannot read missing.js"),
        ("bad.js", "bad.js:2:13: syntax error"),
        ("odd/a.js", "unknown variant `deno`"),
    ] {
        let output = looplens(folder.path(), &["run", file]);
        assert!(output.status == 2 && output.stdout.is_empty() && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn help_and_version() {
    assert!(looplens(&repository(""), &["--help"]).stdout.contains("check"));
    assert_eq!(
        looplens(&repository(""), &["--version"]).stdout.trim(),
        concat!("looplens ", env!("CARGO_PKG_VERSION"))
    );
}
