//! Every output of a program, one entry, and an entry that is started twice.

use serde_json::{Value, json};

use crate::support::{Editor, assert_hints, looplens, position_of, project};

const THUMBNAILS: &str = "async function thumb(name) { await fetch('/' + name); console.log(name) }
thumb('cat'); thumb('dog');";

const SEARCH: &str = "let latest = 0;
export async function early(query) {
  const id = ++latest;
  const response = await fetch('/search?' + query);
  if (id !== latest) return;
  await response.json();
  console.log('shown', id);
}
export async function late(query) {
  const id = ++latest;
  const response = await fetch('/search?' + query);
  await response.json();
  if (id !== latest) return;
  console.log('shown', id);
}";

fn run(text: &str, flags: &[&str]) -> Value {
    looplens(project(&[("a.mjs", text)]).path(), &[&["run", "a.mjs", "--format", "json"], flags].concat()).json()
}

fn printed(result: &Value) -> Value {
    result["outputs"].as_array().unwrap().iter().map(|output| output["logs"].clone()).collect()
}

#[test]
fn two_runs_of_a_call_are_a_range_only_if_they_print_different_things() {
    for (label, printed) in
        [("#1–2, #1–2", "name"), ("#1–2, #1–2", "await reply.text()"), ("#1, #2", "++count"), ("#1, #2", "'done'")]
    {
        let log = format!("const text = {printed}; «{label} microtask»console.log(text)");
        assert_hints(
            "a.js",
            &format!(
                "let count = 0; async function get(name) {{ const reply = await fetch(name); {log} }} get('a'); get('b');"
            ),
        );
    }
}

#[test]
fn each_output_has_its_cause() {
    let result = run(THUMBNAILS, &[]);
    assert_eq!((printed(&result), &result["complete"]), (json!([["cat", "dog"], ["dog", "cat"]]), &json!(true)));
    assert_eq!(result["outputs"][0]["when"], "");
    assert_eq!(result["outputs"][1]["when"], "the 2nd `fetch` on line 1 answers before the 1st");

    let result = run("if (process.env.LOUD) console.log('loud');\nconsole.log('done');", &[]);
    assert_eq!(printed(&result), json!([["done"], ["loud", "done"]]));
    assert_eq!(result["outputs"][1]["when"], "`process.env.LOUD` is truthy on line 1");
}

#[test]
fn a_file_that_cannot_be_opened_fails_without_waiting_to_be_closed() {
    let text = "const stream = require('fs').createReadStream('missing.txt');
stream.on('error', () => console.log('error')).on('close', () => console.log('close'));
setImmediate(() => console.log('later'));";
    let result = looplens(project(&[("a.cjs", text)]).path(), &["run", "a.cjs", "--format", "json"]).json();
    // Node 26 prints each of these.
    for order in [json!(["error", "close", "later"]), json!(["later", "error", "close"])] {
        assert!(printed(&result).as_array().unwrap().contains(&order), "{order} is not in {}", printed(&result));
    }
}

#[test]
fn runs_that_swap_are_a_range_even_if_the_order_changes_their_text() {
    let text = "async function job(name) { console.group(name); await fetch('/' + name); console.log('checked', name); console.groupEnd() }
job('a'); job('b');";
    let folder = project(&[("a.js", text)]);
    let table = looplens(folder.path(), &["run", "a.js"]).stdout;
    assert_eq!(table.lines().filter(|row| row.starts_with("#3–4")).count(), 2, "{table}");
}

#[test]
fn a_reply_that_only_assigns_can_change_the_text() {
    let text = "let last; fetch('/a').then(() => { last = 'a' }); fetch('/b').then(() => { last = 'b' });
setTimeout(() => console.log(last), 1000);";
    assert_eq!(printed(&run(text, &[])).as_array().unwrap().len(), 3);
}

#[test]
fn a_long_list_shows_the_nearest_and_says_whether_it_is_whole() {
    let text = |count: u8| format!("for (let n = 0; n < {count}; n++) fetch('/' + n).then(() => console.log(n));");
    let table = looplens(project(&[("a.js", &text(4))]).path(), &["run", "a.js"]).stdout;
    assert_eq!(table.matches("\nIf ").count(), 5);
    assert!(table.contains("18 more outputs are not shown. Every path and order was tried."), "{table}");
    assert_eq!(run(&text(9), &[])["complete"], false);
}

#[test]
fn a_guard_before_the_last_await_lets_a_stale_reply_through() {
    let stale = json!(["shown 2", "shown 1"]);
    let early = run(SEARCH, &["--entry", "early", "--twice"]);
    let found = early["outputs"].as_array().unwrap().iter().find(|output| output["logs"] == stale).unwrap();
    assert_eq!(found["starts"], json!([2, 1]));
    assert!(found["when"].as_str().unwrap().starts_with("it starts again while the first start waits on line 6"));

    assert_eq!((&early["logs"][0]["text"], &early["logs"][0]["assumed"]), (&json!("shown 2"), &json!(true)));

    let late = run(SEARCH, &["--entry", "late()", "--twice"]);
    assert_eq!((printed(&late), &late["complete"]), (json!([["shown 2"]]), &json!(true)));
}

#[test]
fn a_stale_reply_passes_a_guard_on_the_argument_only_if_both_starts_are_given_the_same() {
    let text = "let current;
        export async function show(id) { current = id; await fetch('/' + id); if (current === id) console.log(id) }";
    let result = run(text, &["--entry", "show", "--twice"]);
    assert_eq!(printed(&result), json!([["<second id>"], ["<id>", "<second id>"], ["<second id>", "<id>"]]));
    for output in &result["outputs"].as_array().unwrap()[1..] {
        assert!(output["when"].as_str().unwrap().starts_with("`second id === id` is true"), "{output}");
    }
}

#[test]
fn events_and_requests_start_twice_too() {
    let page = "let clicks = 0;
document.querySelector('button').addEventListener('click', async () => { const own = ++clicks; await fetch('/a'); console.log(own) });";
    assert_eq!(printed(&run(page, &["--entry", "click", "--twice"])), json!([["1", "2"], ["2", "1"]]));
    let server = "import http from 'node:http'; let served = 0;
http.createServer(async (req, res) => { const own = ++served; await fetch('http://example.com'); console.log(own); res.end() }).listen(0);";
    let result = run(server, &["--entry", "GET /", "--twice"]);
    let swapped = result["outputs"].as_array().unwrap().iter().find(|output| output["logs"] == json!(["2", "1"]));
    assert_eq!(swapped.unwrap()["starts"], json!([2, 1]), "{result}");
}

#[test]
fn entries_are_named_and_a_wrong_name_lists_them() {
    assert_eq!(run(SEARCH, &[])["entries"], json!(["early", "late"]));
    let folder = project(&[("a.mjs", SEARCH)]);
    assert!(looplens(folder.path(), &["run", "a.mjs"]).stdout.contains("Entries, for --entry: early, late."));
    assert!(looplens(folder.path(), &["run", "a.mjs", "--entry", "late"]).stdout.starts_with("#1  microtask"));
    assert!(
        looplens(folder.path(), &["run", "a.mjs", "--entry", "late", "--format", "html"])
            .stdout
            .contains("\"entry\":\"late()\"")
    );
    let wrong = looplens(folder.path(), &["run", "a.mjs", "--entry", "soon"]);
    assert_eq!(
        (wrong.status, &wrong.stderr[..]),
        (2, "error: a.mjs: the file has no entry called soon; it has early, late\n")
    );
    assert_eq!(looplens(folder.path(), &["run", "a.mjs", "--twice"]).status, 2);
}

#[test]
fn the_editor_gets_the_outputs_of_the_entry_at_the_cursor() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.mjs", SEARCH);
    let position = position_of(SEARCH, SEARCH.find("await fetch").unwrap());
    let list = editor
        .request("looplens/outputs", json!({ "textDocument": { "uri": uri }, "position": position, "twice": true }));
    assert_eq!(
        (&list["entry"], &list["outputs"][2]["logs"]),
        (&json!("early"), &json!(["2nd: shown 2", "1st: shown 1"]))
    );
    let page = editor.request(
        "looplens/timeline",
        json!({ "textDocument": { "uri": uri }, "entry": "early", "twice": true, "output": 2 }),
    );
    assert!(page["html"].as_str().unwrap().contains("\"selected\":2"));
}
