//! For each kind of unknown value: doubt where it steers the run, and none where it does not.

use crate::support::{Editor, assert_hints, assert_hints_in};

#[test]
fn the_environment() {
    assert_hints("a.cjs", "const port = process.env.PORT || 3000;\n«#1 sync»console.log(`on ${port}`, port + 1);");
    assert_hints(
        "a.cjs",
        "«#1 sync»console.log(1);\nif (process.env.DEBUG) console.log(2);\n«~#2 sync»console.log(3);",
    );
    assert_hints("a.cjs", "«#1 sync»console.log(1);\nsetTimeout(() => «~#2 task»console.log(2), process.env.DELAY);");
}

#[test]
fn a_missing_module() {
    assert_hints("a.js", "import { db } from './db.js';\nconst user = db.find(1).name;\n«#1 sync»console.log(user);");
    assert_hints("a.js", "import { db } from './db.js';\nif (db.mode === 'test') «~#1 sync»console.log(1);");
}

#[test]
fn a_module_that_is_not_code_or_does_not_load() {
    let files = [
        ("a.css", "p {}"),
        ("node_modules/odd/index.js", "if (process.binding('x').y) throw 1;"),
        ("broken.js", "let ("),
    ];
    assert_hints_in(
        &files,
        "a.mjs",
        "import './a.css'; import odd from 'odd'; import './broken.js';\n«#1 sync»console.log(odd.x);",
    );
}

#[test]
fn a_global_from_another_script() {
    assert_hints("a.js", "analytics.track('open');\n«#1 sync»console.log(1);");
    assert_hints("a.js", "if (typeof jQuery !== 'undefined') console.log(1);\n«~#1 sync»console.log(2);");
    assert_hints("a.js", "try { maybeDefined(); } catch { console.log(1); }\n«~#1 sync»console.log(2);");
    assert_hints(
        "a.js",
        "'use strict'; try { maybeDefined = 1; } catch { console.log(1); }\n«~#1 sync»console.log(2);",
    );
}

#[test]
fn under_node_an_undefined_name_is_a_real_error_unless_a_framework_defines_it() {
    assert_hints("a.cjs", "«#1 sync»console.log(1);\nmisspelt();«uncaught ReferenceError»\nconsole.log(2);");
    assert_hints("a.cjs", "expect(1).toBe(1);\n«#1 sync»console.log(1);");
}

#[test]
fn a_response_body() {
    let load = "const data = await (await fetch('/')).json();\n";
    assert_hints("a.mjs", &format!("{load}«#1 microtask»console.log(data.items.length);"));
    assert_hints("a.mjs", &format!("{load}if (data.ok) «~#1 microtask»console.log(1);"));
}

#[test]
fn an_element_of_the_page() {
    assert_hints("a.js", "document.querySelector('p').innerHTML += 'x';\n«#1 sync»console.log(1);");
    assert_hints("a.js", "if (document.querySelector('input').checked) «~#1 sync»console.log(1);");
}

#[test]
fn awaiting_an_unknown_value_is_a_race_of_any_length() {
    assert_hints(
        "a.js",
        "import { load } from 'missing';
         (async () => { await load(); «#2–3 microtask»console.log('loaded'); })();
         setTimeout(() => «#2–3 task»console.log('timer'), 500);
         «#1 sync»console.log('first');",
    );
}

#[test]
fn a_callback_handed_over_matters_only_if_it_can_print() {
    assert_hints("a.js", "import { sortBy } from 'missing';\nsortBy([], (item) => item.id);\n«#1 sync»console.log(1);");
    assert_hints(
        "a.js",
        "import { on } from 'missing';\n«#1 sync»console.log(1);\non(() => console.log(2));\n«~#2 sync»console.log(3);",
    );
    assert_hints(
        "a.js",
        "import { on } from 'missing';\nnew Promise(on).then(() => console.log(1));\n«~#1 sync»console.log(2);",
    );
}

#[test]
fn no_order_is_invented_between_a_render_and_its_effect() {
    assert_hints(
        "a.jsx",
        "import { useEffect, useState } from 'react';
         export function Clock({ zone }) {
           const [now, setNow] = useState(0);
           «Clock() #1 sync»console.log('render', now, zone);
           useEffect(() => { console.log('effect'); });
           «Clock() ~#2 sync»console.log('rendered');
           return <p onClick={() => setNow(now + 1)}>{now}</p>;
         }",
    );
}

#[test]
fn a_function_that_prints_only_before_early_exits_is_shown_on_that_path() {
    assert_hints(
        "a.js",
        "export function check(user) {
           if (user.isAdmin) return;
           if (!user.name) { «check() ~#1 sync»console.warn('no name'); «check() ~#2 sync»console.warn(user); return; }
         }",
    );
}

#[test]
fn a_loop_steered_by_an_unknown_value_ends() {
    for head in ["while (queue.length > 0)", "for (const item of queue)", "for (let i = 0; i < queue.size; i++)"] {
        assert_hints(
            "a.js",
            &format!("import {{ queue }} from 'missing';\n{head} «~#1 sync»console.log(1);\n«~#2 sync»console.log(2);"),
        );
    }
}

#[test]
fn an_error_that_may_be_our_own_is_not_shown_as_a_crash() {
    assert_hints(
        "a.cjs",
        "let config; if (process.env.SET) config = {};\nsetTimeout(() => «~#1 task»console.log(1));\nconfig.port;",
    );
}

#[test]
fn chance_and_the_date_matter_only_where_they_move_something() {
    assert_hints(
        "a.js",
        "«#1 sync»console.log(Math.random(), Date.now());\nsetTimeout(() => «#2 task»console.log(2), Math.random() * 100);",
    );
    assert_hints(
        "a.js",
        "«#1 sync»console.log(1);\nif (Math.random() < 0.001) «~#2 sync»console.log(2);\n«~#2 sync»console.log(3);",
    );
    for test in ["roll() === 4242", "roll() !== 4242) {} else if (true"] {
        let roll = "const roll = () => Math.floor(Math.random() * 1e6);";
        assert_hints("a.js", &format!("{roll}\nif ({test}) «~#1 sync»console.log(1);\n«~#1 sync»console.log(2);"));
    }
    assert_hints(
        "a.js",
        "const id = Math.random(), debug = false;\nif (debug) console.log(id);\n«#1 sync»console.log(2);",
    );
    assert_hints("a.js", "if (new Date().getHours() < 12) «~#1 sync»console.log('morning');");
}

#[test]
fn code_that_an_absent_value_would_run_or_skip() {
    let head = "import { options } from 'missing';\nconst say = () => console.log('said');";
    for code in [
        "const { port = say() } = options.server;",
        "const { done = say } = options.server; done();",
        "(({ port = say() }) => {})(options.server);",
        "(function (port = say()) {})(options.port);",
    ] {
        assert_hints("a.js", &format!("{head}\n{code}\n«~#1 sync»console.log(1);"));
    }
    for call in ["options.sink?.write", "options.sink.write?."] {
        assert_hints("a.js", &format!("import {{ options }} from 'missing';\n{call}(«~#1 sync»console.log(1));"));
    }
    let harmless =
        "const { port = Number('80'), done = () => {} } = options.server; options.sink?.write(String(port));";
    assert_hints("a.js", &format!("{head}\n{harmless}\n«#1 sync»console.log(1);"));
}

#[test]
fn an_unknown_option_of_an_event_or_a_listener() {
    let (bus, fire) = ("const bus = new EventTarget();", "bus.dispatchEvent(new Event('go'));");
    let listen = "bus.addEventListener('go', () => «~#1 sync»console.log(1), { once: settings.once });";
    assert_hints("a.js", &format!("{bus}\n{listen}\n{fire}"));
}

#[test]
fn a_dialog_lasts_any_time() {
    let timers =
        |between| format!("setTimeout(() => console.log(1), 100); {between} setTimeout(() => console.log(2), 50);");
    let mut editor = Editor::start(&[]);
    for (between, labels) in [("", ["#2 task", "#1 task"]), ("alert();", ["#1–2 task", "#1–2 task"])] {
        let uri = editor.open("a.js", &timers(between));
        assert_eq!(editor.labels(&uri), labels);
    }
}

#[test]
fn a_variable_named_h_does_not_make_elements() {
    assert_hints("a.jsx", "const h = 100, box = <p height={h} />;\n«#1 sync»console.log(1);");
}

#[test]
fn an_unknown_id_may_clear_a_waiting_timer() {
    for name in ["a.js", "a.cjs"] {
        let id = "process.env.ID";
        assert_hints(name, &format!("setTimeout(() => «~#1 task»console.log(1)); clearTimeout({id});"));
        assert_hints(name, &format!("clearTimeout({id}); setTimeout(() => «#1 task»console.log(1));"));
    }
}

#[test]
fn an_inline_listener_is_run_alone() {
    let listener =
        "async () => { «handler() #1 sync»console.log(1); await fetch('/'); «handler() #2 microtask»console.log(2); }";
    assert_hints("a.js", &format!("document.querySelector('p').addEventListener('click', {listener});"));
}

#[test]
fn parsing_unknown_text_matters_only_if_its_failure_is_caught_and_printed() {
    let parse = "JSON.parse(process.env.CONFIG + '');";
    assert_hints("a.cjs", &format!("try {{ {parse} }} catch {{ console.log(1); }}\n«~#1 sync»console.log(2);"));
    assert_hints("a.cjs", &format!("{parse} try {{ {parse} }} catch {{}}\n«#1 sync»console.log(2);"));
}

#[test]
fn fake_timers() {
    assert_hints(
        "a.cjs",
        "jest.useFakeTimers(); setTimeout(() => «~#2 task»console.log(1)); «~#1 sync»console.log(2);",
    );
}

#[test]
fn an_unknown_decorator_may_wrap_a_method() {
    let head = "import { Retry } from 'missing';\nclass A { @Retry(3) go() {";
    assert_hints("a.ts", &format!("{head} «~#1 sync»console.log(1); }} }}\nnew A().go();"));
    assert_hints("a.ts", &format!("{head} «go() #1 sync»console.log(1); «go() #2 sync»console.log(2); }} }}"));
}

#[test]
fn unknown_code_may_keep_the_process_alive() {
    let timer = |hint| format!("setTimeout(() => {hint}console.log(1), 50).unref();");
    assert_hints("a.cjs", &format!("require('missing');\n{}", timer("«never»")));
    assert_hints("a.cjs", &format!("require('missing').start();\n{}", timer("")));
}

#[test]
fn polling_for_an_unknown_answer_has_no_last_place() {
    let mut editor = Editor::start(&[]);
    let poll =
        "async () => { console.log('poll'); await require('missing').get(); clearInterval(id); console.log('done'); }";
    let uri = editor.open("a.cjs", &format!("const id = setInterval({poll}, 50);"));
    assert!(editor.labels(&uri)[1].starts_with("~#2–"), "{:?}", editor.labels(&uri));
}

#[test]
fn whether_a_file_exists() {
    let probe = "try { await fs.access('local.json'); } catch { console.log(); }";
    let head = "import fs from 'node:fs/promises';";
    assert_hints("a.mjs", &format!("{head} «#1 sync»console.log(1); {probe} «~#2 microtask»console.log(2);"));
}
