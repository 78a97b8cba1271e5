//! What unknown code could do with the objects and callbacks that it is given.

use crate::support::{Editor, assert_hints, looplens, project};

/// Checks that `code`, between two logs, costs the second its certainty or not.
#[track_caller]
fn check(code: &str, is_doubted: bool) {
    let doubt = if is_doubted { "~" } else { "" };
    let head = "import lib from 'missing';\n«#1 sync»console.log(1);";
    assert_hints("a.mjs", &format!("{head}\n{code}\n«{doubt}#2 sync»console.log(2);"));
}

#[test]
fn an_object_that_it_could_have_changed_costs_certainty_once_it_steers() {
    for code in [
        "const box = { n: 0 }; lib.fill(box); if (box.n) console.log();",
        "const box = {}; lib.fill(box); const { n } = box; if (n) console.log();",
        "const inner = { n: 0 }; new lib.Store({ all: [inner] }); if (inner.n > 0) console.log();",
        "const list = []; lib.fill(list); if (list.length) console.log();",
        "const list = []; lib.fill(list); for (let i = 0; i < list?.length; i++) console.log();",
        "const list = []; lib.fill(list); for (const item of list) console.log();",
        "const list = []; lib.fill(list); list.forEach(() => console.log());",
        "const box = {}; lib.fill(box); for (const key of Object.keys(box)) console.log();",
        "const seen = new Set(); lib.fill(seen); if (seen.has(1)) console.log();",
        "const box = Object.seal({ n: 0 }); lib.fill(box); if (box.n) console.log();",
        "const box = {}; lib.watch(box); box.n = 0; lib.run(); if (box.n) console.log();",
        "const count = new (class { #n = 0; up() { this.#n++; } get n() { return this.#n; } })();
         lib.use(count); if (count.n) console.log();",
    ] {
        check(code, true);
    }
}

#[test]
fn an_object_that_steers_nothing_or_is_out_of_reach_costs_none() {
    for code in [
        "const user = { id: 1, tags: ['a'] }; lib.save(user); const key = `${user.id}:${user.tags.length}`; lib.use(key);",
        "const box = { n: 0 }; lib.fill({ ...box }, box.n); if (box.n) console.log();",
        "const box = Object.freeze({ n: 0 }); lib.fill(box); if (box.n) console.log();",
        "const box = { n: 0 }; if (box.n) console.log(); lib.fill(box);",
        "const box = { n: 0 }; localStorage.setItem('box', box); if (box.n) console.log();",
        "const { signal } = new AbortController(); signal.onabort = () => console.log(); lib.get({ signal });",
    ] {
        check(code, false);
    }
}

#[test]
fn a_callback_that_changes_state_costs_certainty_once_that_state_steers() {
    for code in [
        "const all = []; lib.each((item) => all.push(item)); if (all.length > 5) console.log();",
        "const state = { ready: false }; lib.on(() => { state.ready = true; }); if (state.ready) console.log();",
        "const by = {}; lib.rows.forEach(({ id }) => { by[id] = 1; }); if (by.a) console.log();",
        "const all = []; function add(item) { all.push(item); } lib.each(async (item) => add(item)); if (all[0]) console.log();",
        "class A { n = 0; go() { lib.on(() => this.up()); if (this.n) console.log(); } up() { this.n++; } } new A().go();",
        "const all = new AbortController(); all.signal.onabort = () => console.log(); lib.on(() => all.abort());",
    ] {
        check(code, true);
    }
    for code in [
        "const all = []; lib.each((item) => all.push(item)); lib.send(all.length);",
        "const state = { n: 0, loud: false }; lib.on(() => state.n++); if (state.loud) console.log();",
        "const all = []; lib.each((item) => { const all = []; all.push(item); }); if (all.length) console.log();",
        "lib.on(() => lib.socket.emit('x'));",
    ] {
        check(code, false);
    }
}

#[test]
fn it_can_reach_printing_code_in_other_ways_than_as_an_argument() {
    for code in [
        "lib.drain((function* () { console.log(); })());",
        "lib.use(new Map([['go', () => console.log()]]));",
        "const bus = new EventTarget(); bus.addEventListener('go', () => console.log()); lib.use(bus);",
        "const bus = new EventTarget(); lib.use(bus); bus.addEventListener('go', () => console.log());",
        "const all = new AbortController(); all.signal.onabort = () => console.log(); lib.use(all);",
        "lib.hooks.after = () => console.log(); lib.run();",
        "globalThis.ready = () => console.log(); lib.run();",
        "lib.use(new Proxy({}, { get: () => console.log(), ownKeys: () => console.log() }));",
    ] {
        check(code, true);
    }
    check("lib.run(); lib.hooks.after = globalThis.ready = () => console.log();", false);
}

#[test]
fn a_crash_or_an_endless_wait_that_it_could_have_averted_is_not_shown() {
    let head = "import lib from 'missing';\nconst box = {};\nlib.fill(box);";
    assert_hints("a.mjs", &format!("{head}\nbox.user.name;\n«#1 sync»console.log(1);"));
    assert_hints(
        "a.mjs",
        &format!(
            "{head}\nwhile (!box.done) await new Promise((go) => setTimeout(go));\n«~#1 microtask»console.log(1);"
        ),
    );
    assert_hints("a.mjs", &format!("{head}\nwhile (!box.done) lib.step(box);\n«~#1 sync»console.log(1);"));
    assert_hints("a.mjs", &format!("{head}\nnull.name;«uncaught TypeError»\nconsole.log(1);"));
}

#[test]
fn long_work_after_a_handover_still_runs_to_its_end() {
    assert_hints(
        "a.mjs",
        "import lib from 'missing';
        lib.fill({});
        «#1 sync»console.log(1);
        for (let i = 0; i < 250000; i++);
        «#2 sync»console.log(2);",
    );
}

#[test]
fn the_likeliest_values_are_printed_and_hover_names_the_code() {
    let text = "import lib from 'missing';\nconst box = { n: 2 };\nlib.fill(box);\nif (box.n) console.log(box.n);";
    assert_eq!(looplens(project(&[("a.js", text)]).path(), &["run", "a.js", "--format", "json"]).texts(), ["2"]);
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", text);
    let hover = editor.hover(&uri, text, "console").unwrap();
    assert!(
        hover.contains("`missing.fill` is unknown and may change what it was given, which matters on line 4"),
        "{hover}"
    );
}

#[test]
fn a_copy_of_an_unknown_value_costs_certainty_only_once_it_steers() {
    for (copy, steering) in [
        ("const { id, ...copy } = lib.props;", "if (copy.on) lib();"),
        ("const copy = (({ id, ...rest }) => rest)(lib.props);", "for (const key of Object.keys(copy)) lib();"),
        ("const [, first, ...copy] = lib.items;", "if (copy.length) lib();"),
        ("const copy = Object.assign({ on: false }, lib.props);", "if (copy.on) lib();"),
        ("const copy = new Set(lib.items);", "if (copy.size) lib();"),
        ("const copy = new Set([lib.a, lib.b]);", "for (const item of copy) lib();"),
        ("const copy = ['a'].concat(lib.items);", "for (const item of copy) lib();"),
        ("const copy = [lib.items].flat();", "for (const item of copy) lib();"),
        ("const copy = [1, 2].flatMap(() => lib.items);", "for (const item of copy) lib();"),
    ] {
        check(copy, false);
        check(&format!("{copy} {steering}"), true);
    }
}

#[test]
fn an_unknown_key_may_pick_a_function_that_prints() {
    check("new Map([['a', () => console.log()]]).get(lib.key)();", true);
    check("new Map([['a', () => 1]]).get(lib.key)();", false);
}

#[test]
fn an_unknown_base_class_may_call_methods_but_not_the_constructor() {
    check("new (class extends lib.Base { start() { console.log(); } })();", true);
    check("new (class extends lib.Base { constructor(quiet) { super(); quiet || console.log(); } })(true);", false);
}
