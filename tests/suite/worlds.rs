//! The hints for each case in `tests/worlds` against what it printed in each of its worlds.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::json;

use crate::support::{Editor, command, files_in, repository};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    open: String,
    worlds: Vec<World>,
    hidden: Vec<String>,
    never: Vec<String>,
    doubt: bool,
    runtime: Option<String>,
}

#[derive(Deserialize)]
struct World {
    printed: Vec<String>,
    entry: bool,
    fails: bool,
}

struct Number {
    is_plain: bool,
    lowest: usize,
    highest: usize,
}

fn numbers_in(label: &str) -> Vec<Number> {
    let number = |word: &str| {
        let (doubt, range) = word.split_once('#')?;
        let (lowest, highest) = range.split_once('–').unwrap_or((range, range));
        Some(Number { is_plain: doubt.is_empty(), lowest: lowest.parse().ok()?, highest: highest.parse().ok()? })
    };
    label.split([' ', ',']).filter_map(number).collect()
}

/// What is wrong with the label of the call that prints `mark`. Only the file's own `marks` are counted.
fn fault(case: &Case, marks: &[&str], mark: &str, label: &str) -> Option<&'static str> {
    let (numbers, is_aside) = (numbers_in(label), label.split(' ').any(|word| word == "or"));
    let is_entry = !numbers.is_empty() && !label.trim_start_matches("or ").starts_with(['#', '~']);
    let places_in = |order: &String| -> Vec<usize> {
        let own = order.split(' ').filter(|printed| marks.contains(printed));
        (1..).zip(own).filter(|(_, printed)| *printed == mark).map(|(place, _)| place).collect()
    };
    if case.worlds.iter().flat_map(|world| &world.printed).all(|order| places_in(order).is_empty()) {
        return match numbers.first() {
            Some(first) if first.is_plain && !is_entry && !is_aside => Some("it printed in no world"),
            _ => (case.never.iter().any(|never| never == mark) && label != "never").then_some("it should be `never`"),
        };
    }
    let alike = case.worlds.iter().filter(|world| world.entry == is_entry);
    let orders: Vec<Vec<usize>> = alike.flat_map(|world| &world.printed).map(places_in).collect();
    let fewest = orders.iter().map(Vec::len).min().unwrap_or(0);
    if numbers.len() < fewest.clamp(1, 3) || orders.iter().all(Vec::is_empty) || (is_aside && fewest > 0) {
        return Some("it printed more often than that");
    }
    numbers.iter().enumerate().find_map(|(run, number)| {
        let seen = || orders.iter().filter_map(|places| places.get(run).copied());
        let (lowest, highest) = (seen().min()?, seen().max()?);
        if number.is_plain && (lowest < number.lowest || highest > number.highest) {
            return Some("it printed at another place");
        }
        let is_needless = lowest == highest && (!number.is_plain || number.lowest != number.highest);
        let is_loose =
            number.highest - number.lowest > highest - lowest + 1 || number.highest < lowest || number.lowest > highest;
        ((is_needless || is_loose) && !case.doubt).then_some("it is vaguer than the worlds are")
    })
}

/// The mark that each console call of a line prints first, and the column of the call.
fn marked_calls(line: &str) -> impl Iterator<Item = (&str, usize)> {
    line.match_indices("console.").filter_map(|(column, _)| {
        let text = line[column..].split_once('(')?.1.trim_start().strip_prefix(['\'', '"', '`'])?;
        let end = text.find(|c: char| !(c.is_alphanumeric() || "@-_".contains(c)))?;
        text.starts_with('@').then(|| (&text[..end], line[..column].encode_utf16().count()))
    })
}

fn needs_packages(case: &Path) -> bool {
    case.starts_with(repository("tests/worlds/installed"))
}

fn link_packages(project: &Path, hidden: &[String]) {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_dir as symlink;

    fs::create_dir_all(project.join("node_modules")).unwrap();
    for package in fs::read_dir(repository("tests/node_modules")).expect("run `npm ci --prefix tests`").flatten() {
        let link = project.join("node_modules").join(package.file_name());
        if !link.exists() && !hidden.iter().any(|name| package.file_name() == name.as_str()) {
            symlink(package.path(), link).unwrap();
        }
    }
}

fn faults(folder: &Path) -> Vec<String> {
    let case: Case = serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
    let mut files = BTreeMap::new();
    for path in files_in(folder, "") {
        let name = path.strip_prefix(folder).unwrap();
        if !name.iter().any(|part| case.hidden.iter().any(|hidden| part == hidden.as_str())) {
            let name =
                name.strip_prefix("packages").map_or(name.to_owned(), |rest| Path::new("node_modules").join(rest));
            files.insert(name.to_str().unwrap().to_owned(), fs::read_to_string(&path).unwrap());
        }
    }
    let listed: Vec<(&str, &str)> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let options = case.runtime.as_ref().map_or(json!({}), |runtime| json!({ "runtime": runtime }));
    let (mut editor, text) = (Editor::start_with(command(), &listed, options), &files[&case.open]);
    if needs_packages(folder) {
        link_packages(editor.folder.path(), &case.hidden);
    }
    let uri = editor.open(&case.open, text);
    let hints = editor.hints(&uri);

    let calls: Vec<_> =
        text.lines().enumerate().flat_map(|(row, line)| marked_calls(line).map(move |call| (row, call))).collect();
    let marks: Vec<&str> = calls.iter().map(|(_, (mark, _))| *mark).collect();
    assert!(!marks.is_empty(), "{} has no marked call", folder.display());
    let mut faults = Vec::new();
    for (row, (mark, column)) in calls {
        let hint = hints.iter().find(|hint| hint["position"] == json!({ "line": row, "character": column }));
        let label = hint.map_or("", |hint| hint["label"].as_str().unwrap());
        faults.extend(fault(&case, &marks, mark, label).map(|fault| format!("{mark} is `{label}`, but {fault}")));
    }
    let labels = hints.iter().map(|hint| hint["label"].as_str().unwrap());
    let crashes = labels
        .filter(|label| ["uncaught", "unhandled", "exits", "test fails"].iter().any(|word| label.starts_with(word)));
    if !case.worlds.iter().any(|world| world.fails) {
        faults.extend(crashes.map(|label| format!("`{label}`, but no world failed")));
    }
    faults.iter().map(|fault| format!("{}: {fault}", folder.display())).collect()
}

fn assert_no_faults(with_packages: bool) {
    let mut cases = files_in(&repository("tests/worlds"), "case.json");
    cases.retain(|case| needs_packages(case) == with_packages);
    assert!(cases.len() > 10);
    let faults: Vec<String> = cases.iter().flat_map(|case| faults(case.parent().unwrap())).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn hints_hold_in_every_recorded_world() {
    assert_no_faults(false);
}

#[test]
#[ignore = "needs `npm ci --prefix tests`"]
fn hints_hold_beside_real_packages() {
    assert_no_faults(true);
}

#[test]
fn a_wrong_missing_or_vague_label_is_noticed() {
    let world = |printed: &str| World { printed: vec![printed.to_owned()], entry: false, fails: false };
    let case = Case { worlds: vec![world("@a @b @c"), world("@a @c")], ..Case::default() };
    let is_fine = |mark, label| fault(&case, &["@a", "@b", "@c", "@d"], mark, label).is_none();
    assert!(is_fine("@a", "#1 sync") && is_fine("@b", "or #2 sync") && is_fine("@c", "~#2 sync") && is_fine("@d", ""));
    for (mark, label) in
        [("@c", "#2 sync"), ("@a", "~#1 sync"), ("@a", "or #1 sync"), ("@b", "never"), ("@b", "f() #2"), ("@d", "#4")]
    {
        assert!(!is_fine(mark, label), "{mark} {label}");
    }
}
