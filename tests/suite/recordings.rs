//! The hints for each program in `tests/order` against the orders that real runtimes printed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Editor, command, files_in, looplens, repository};

/// The start line and column of a call, then its end's.
type Call = [u64; 4];

/// For each time that a call ran: the places it was seen at, and its queue if that was recorded.
type Sighting = (Vec<usize>, Option<String>);
type Sightings = Vec<Sighting>;

fn sightings(orders: &[Value]) -> BTreeMap<Call, Sightings> {
    let mut calls: BTreeMap<Call, Sightings> = BTreeMap::new();
    for order in orders {
        let mut runs: BTreeMap<Call, usize> = BTreeMap::new();
        for (place, log) in (1..).zip(order["logs"].as_array().unwrap()) {
            let call: Call = serde_json::from_value(log["call"].clone()).unwrap();
            let (seen, run) = (calls.entry(call).or_default(), runs.entry(call).or_default());
            seen.resize(seen.len().max(*run + 1), (Vec::new(), log["queue"].as_str().map(str::to_owned)));
            seen[*run].0.push(place);
            *run += 1;
        }
    }
    calls
}

/// A range or a `~` is right only in a race, and never for the script's own run.
fn agrees(label: &str, seen: &Sightings, is_racy: bool) -> bool {
    let words: Vec<&str> = label.split([' ', ',']).collect();
    let numbers: Vec<(usize, &str)> =
        words.iter().copied().enumerate().filter(|(_, word)| word.contains('#')).collect();
    let count =
        words.iter().find_map(|word| word.strip_prefix('×')).map_or(numbers.len(), |count| count.parse().unwrap());
    let fits = |(&(index, number), (places, queue)): (&(usize, &str), &Sighting)| {
        let bounds: Vec<usize> =
            number.trim_start_matches(['~', '#']).split('–').map(|bound| bound.parse().unwrap()).collect();
        let named = words[index..].iter().find(|word| word.starts_with(char::is_alphabetic)).copied();
        let may_vary = is_racy && queue.as_deref() != Some("sync");
        let holds = places.iter().all(|place| (bounds[0]..=bounds[bounds.len() - 1]).contains(place));
        if number.starts_with('~') {
            may_vary
        } else {
            holds && (bounds.len() == 1 || may_vary) && queue.as_deref().is_none_or(|queue| named == Some(queue))
        }
    };
    !numbers.is_empty() && (is_racy || count == seen.len()) && numbers.iter().zip(seen).all(fits)
}

fn disagreements(editor: &mut Editor, case: &Path, runtime: &str, orders: &[Value]) -> Vec<String> {
    let extension = match runtime {
        "node-cjs" => "cjs",
        "node-esm" => "mjs",
        _ => case.extension().unwrap().to_str().unwrap(),
    };
    let (name, text) = (format!("case.{extension}"), fs::read_to_string(case).unwrap());
    fs::write(editor.folder.path().join(&name), &text).unwrap();
    let uri = editor.open(&name, &text);
    let (mut calls, is_racy) = (sightings(orders), orders.len() > 1 || case.parent().unwrap().ends_with("races"));
    let is_open = text.contains("// open: ");
    let mut problems = Vec::new();
    for hint in editor.hints(&uri) {
        let (label, [line, column]) =
            (hint["label"].as_str().unwrap(), ["line", "character"].map(|key| hint["position"][key].as_u64().unwrap()));
        let call = calls.keys().find(|call| call[..2] == [line, column]).copied();
        let is_on_console = text
            .lines()
            .nth(line as usize)
            .unwrap()
            .chars()
            .skip(column as usize)
            .collect::<String>()
            .starts_with("console.");
        match call.and_then(|call| calls.remove(&call)) {
            Some(seen)
                if !(agrees(label, &seen, is_racy) || (is_open && agrees(&label.replace('~', ""), &seen, true))) =>
            {
                problems.push(format!("line {}: `{label}`, recorded {seen:?}", line + 1))
            }
            None if is_on_console && !is_racy && label.starts_with('#') => {
                problems.push(format!("line {}: `{label}` never ran", line + 1))
            }
            _ => {}
        }
    }
    problems.extend(calls.keys().map(|call| format!("line {}: no hint", call[0] + 1)));
    problems.iter().map(|problem| format!("{} ({runtime}) {problem}", case.display())).collect()
}

#[test]
fn hints_match_every_recording() {
    let mut editors =
        ["browser", "node"].map(|runtime| Editor::start_with(command(), &[], json!({ "runtime": runtime })));
    let (recordings, mut problems) = (files_in(&repository("tests/order"), ".expected.json"), Vec::new());
    assert!(recordings.len() > 100);
    for path in recordings {
        let stem = path.to_str().unwrap().trim_end_matches("expected.json");
        let case = ["js", "mjs", "cjs"]
            .map(|extension| format!("{stem}{extension}"))
            .into_iter()
            .find(|case| Path::new(case).exists())
            .unwrap();
        for (runtime, recording) in
            serde_json::from_slice::<BTreeMap<String, Value>>(&fs::read(&path).unwrap()).unwrap()
        {
            let editor = &mut editors[usize::from(runtime != "browser")];
            problems.extend(disagreements(editor, Path::new(&case), &runtime, recording["orders"].as_array().unwrap()));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn a_wrong_or_vague_label_is_noticed() {
    let seen = vec![(vec![2], Some("task".to_owned()))];
    assert!(agrees("#2 task", &seen, false));
    for label in ["#3 task", "#2 microtask", "#2–3 task", "~#2 task", "#2, #4 task", "never"] {
        assert!(!agrees(label, &seen, false), "{label}");
    }
}

/// The projects named `package-*` need `npm ci`, so `tests/node` has them.
#[test]
fn projects_print_what_node_printed() {
    let mut projects = files_in(&repository("tests/projects"), "expected.txt");
    projects.retain(|expected| !expected.to_str().unwrap().contains("package-"));
    assert!(projects.len() >= 20);
    for expected in projects {
        let folder = expected.parent().unwrap();
        let entry =
            files_in(folder, "").into_iter().find(|file| file.with_extension("") == folder.join("main")).unwrap();
        let output = looplens(folder, &["run", entry.to_str().unwrap(), "--runtime", "node", "--format", "json"]);
        assert_eq!(
            output.texts(),
            fs::read_to_string(&expected).unwrap().lines().collect::<Vec<_>>(),
            "{}",
            folder.display()
        );
        assert!(!output.stdout.contains("\"range\"") && !output.stdout.contains("\"assumed\""), "{}", folder.display());
    }
}
