//! The form of each kind of label. That the numbers are right is the job of `recordings`.

use crate::support::{Editor, assert_hints, assert_hints_in, repository};

#[test]
fn repeats_show_three_numbers_and_a_total() {
    assert_hints(
        "a.js",
        "for (let i = 0; i < 100; i++) setTimeout(() => «#3, #4, #5 … ×100 task»console.log(i));
         function twice() { «#1 sync, #2 microtask»console.log('hello'); }
         twice(); queueMicrotask(twice);",
    );
}

#[test]
fn a_run_that_is_cut_short_has_no_total_and_says_why() {
    assert_hints("a.js", "setInterval(() => «#1, #2, #3 … task»console.log('tick'), 1000);«stopped: repeat limit»");
}

#[test]
fn only_methods_that_print_are_counted() {
    assert_hints(
        "a.js",
        "console.time(); console.assert(true); «#1 sync»console.table([]); «#2 sync»console.timeEnd();",
    );
}

#[test]
fn a_method_passed_on_is_numbered_where_it_is_named() {
    assert_hints("a.js", "Promise.resolve(1).then(«#2 microtask»console.log); [1].forEach(«#1 sync»console.warn);");
}

#[test]
fn a_shadowed_console_gets_nothing() {
    assert_hints("a.js", "{ const console = { log() {} }; console.log(1); }\n«#1 sync»console.log(2);");
}

#[test]
fn never_needs_a_callback_that_was_registered() {
    assert_hints(
        "a.js",
        "clearTimeout(setTimeout(() => «never»console.log('cleared')));
         new Promise(() => {}).then(() => «never»console.log('unsettled'));
         (async () => { await new Promise(() => {}); «never»console.log('stuck'); })();
         Promise.resolve().catch(() => console.log('not taken'));
         if (false) console.log('not taken');",
    );
}

#[test]
fn a_promise_that_a_user_could_settle_is_not_never() {
    assert_hints(
        "a.js",
        "new Promise((resolve) => addEventListener('click', resolve)).then(() => console.log('clicked'));",
    );
}

#[test]
fn a_crash_ends_node_but_not_a_page() {
    assert_hints(
        "a.cjs",
        "setTimeout(() => «never»console.log(2));\n«#1 sync»console.log(1);\nnull.x;«uncaught TypeError»",
    );
    assert_hints(
        "a.js",
        "setTimeout(() => «#2 task»console.log(2));\n«#1 sync»console.log(1);\nnull.x;«uncaught TypeError»",
    );
}

#[test]
fn a_race_is_a_range_between_plain_numbers() {
    assert_hints(
        "a.cjs",
        "setTimeout(() => «#2–3 task»console.log('timeout'));
         setImmediate(() => «#2–3 task»console.log('immediate'));
         setTimeout(() => «#4 task»console.log('later'), 100);
         «#1 sync»console.log('first');",
    );
}

#[test]
fn too_many_orders_widen_only_the_race() {
    assert_hints(
        "a.js",
        "for (let i = 0; i < 10; i++) fetch('/' + i).then(() => «#1–10, #1–10, #1–10 … ×10 microtask»console.log(i));",
    );
    assert_hints(
        "a.js",
        "const all = Array.from({ length: 10 }, (_, i) => fetch('/' + i).then(() => «#1–11, #1–11, #1–11 … ×10 microtask»console.log(i)));
         all.push(fetch('/other').then(() => «#1–11 microtask»console.log('other')));
         Promise.all(all).then(() => «#12 microtask»console.log('done'));",
    );
}

#[test]
fn wrappers_and_aliases_get_hints_at_their_own_calls() {
    assert_hints(
        "a.js",
        "const say = (text) => «#1 sync, #3 task»console.log(text);
         const log = «#2 sync»console.log;
         setTimeout(() => «#3 task»say('late'));
         «#1 sync»say('now');
         «#2 sync»log('alias');",
    );
}

#[test]
fn loggers_from_the_settings_count_as_console_calls() {
    assert_hints_in(
        &[("looplens.toml", "loggers = ['logger.info']")],
        "a.js",
        "import logger from 'missing';\nsetTimeout(() => «#2 task»logger.info('b'));\n«#1 sync»logger.info('a'); logger.flush();",
    );
}

#[test]
fn typescript_and_jsx_keep_their_positions() {
    assert_hints(
        "a.tsx",
        "import type { Props } from './missing';
         enum Delay { Short = 10, Long = Short * 10 }
         const view = <p>é😀</p> satisfies unknown; setTimeout(() => «#2 task»console.log(Delay[100]), Delay.Long);
         setTimeout((): void => «#1 task»console.log(view as Props), Delay.Short);",
    );
}

#[test]
fn a_timer_that_is_unreferenced_is_nodes() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "setInterval(() => {}, 1000).unref();\nconsole.log(1);");
    assert_eq!(editor.labels(&uri), ["#1 sync"]);
}

#[test]
fn a_comment_chooses_the_runtime_over_the_settings() {
    let files = [("looplens.toml", "runtime = 'browser'")];
    assert_hints_in(&files, "a.js", "// looplens-runtime: node\nprocess.nextTick(() => «#1 nextTick»console.log(1));");
}

#[test]
fn a_path_aside_and_an_entry_come_before_the_number() {
    assert_hints(
        "a.js",
        "import { useThing } from 'missing';
         export async function once() { try { await fetch('/'); } catch { «once() or #1 microtask»console.log(); } }
         export const Thing = () => useThing(async () => { «useThing() #1»console.log(); await 0; «useThing() #2 microtask»console.log(); });",
    );
}

#[test]
fn every_function_is_an_entry_however_many_there_are() {
    let function = |index| format!("export function f{index}() {{ «f{index}() #1 sync»console.log(); }}\n");
    assert_hints("a.js", &(0..150).map(function).collect::<String>());
}

#[test]
fn work_that_is_stepped_over_keeps_its_note() {
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", "for (let i = 0; i < 1e9; i++) {}\nconsole.log('done');");
    assert_eq!(editor.labels(&uri), ["#1 sync"]);
    assert_eq!(editor.diagnostics(&uri)[0]["code"], "long-task");
}

#[test]
fn tasks_that_only_assign_leave_room_to_try_every_other_order() {
    let silent: String =
        (0..12).map(|index| format!("fetch('/{index}').then((reply) => {{ replies.r{index} = reply; }});\n")).collect();
    let text = format!(
        "const replies = {{}};\n{silent}fetch('/').then(() => console.log('reply'));\nsetTimeout(() => console.log('timer'), 50);"
    );
    let mut editor = Editor::start(&[]);
    let uri = editor.open("a.js", &text);
    assert_eq!(editor.labels(&uri), ["#1–2 microtask", "#1–2 task"]);
    assert!(!editor.hover(&uri, &text, "console").unwrap().contains("too many orders"));
}

#[test]
fn scripts_keep_their_positions_in_markup() {
    let page =
        "<p title=\"é😀\"></p><script>«#1 sync»console.log(1)\r\n</script><!-- <script>console.log(0)</script> -->
<script type=\"application/json\">console.log(0)</script><SCRIPT>const a = 2; «#2 sync»console.log(a)</SCRIPT>";
    assert_hints("a.html", page);
    assert_hints(
        "a.vue",
        "<template>é😀</template><script setup lang=\"ts\">«#1 sync»console.log(1 as number)</script>",
    );
    assert_hints("a.svelte", "<script>let { a } = $props(); «#1 sync»console.log(a)</script><p>{a < 1}</p>");
}

#[test]
fn a_script_is_numbered_in_its_page_only_if_it_has_just_one() {
    let page = "<script>var soon = queueMicrotask.bind(window);</script><script src=\"/lib/a.js?v=2\"></script>";
    assert_hints_in(&[("index.html", page), ("lib/a.js", "")], "lib/a.js", "soon(() => «#1 microtask»console.log(1));");
    let pages = [("index.html", page), ("lib/a.js", ""), ("other.html", "<script src=\"lib/a.js\"></script>")];
    assert_hints_in(&pages, "lib/a.js", "soon(() => «soon() #1»console.log(1));");
}

#[test]
fn the_readme_shows_the_hints_of_its_example() {
    let read = |path| std::fs::read_to_string(repository(path)).unwrap();
    let (mut editor, text) = (Editor::start(&[]), read("examples/checkout.ts"));
    let uri = editor.open("checkout.ts", &text);
    let shown = editor.annotate(&uri, &text);
    assert!(shown.contains('«') && read("README.md").contains(&shown), "{shown}");
}
