//! Functions that nothing calls, and what they may assume about the state around them.

use crate::support::assert_hints;

/// Checks that `step`, between the two logs of a function `f` at `BODY`, costs the second its certainty or not.
#[track_caller]
fn check(file: &str, step: &str, is_doubted: bool) {
    let doubt = if is_doubted { "~" } else { "" };
    let body = format!("«f() #1 sync»console.log(1); {step}; «f() {doubt}#2 sync»console.log(2);");
    assert_hints("a.ts", &format!("import lib from 'missing';\n{}", file.replace("BODY", &body)));
}

#[test]
fn functions_that_nothing_calls_are_numbered_within_themselves() {
    assert_hints(
        "a.ts",
        "export async function save(user: User) {
           setTimeout(() => «save() #3 task»console.log('later'));
           «save() #1 sync»console.log('saving', user.name);
           await null;
           «save() #2 microtask»console.log('saved');
         }
         export function once() { console.log('alone'); }
         export class Store {
           constructor(private readonly db: Db) {}
           async load() { «load() #1 sync»console.log('a'); await this.db.get(); «load() #2 microtask»console.log('b'); }
         }",
    );
}

#[test]
fn state_that_other_calls_change_is_not_taken_at_its_first_value() {
    assert_hints(
        "a.js",
        "let started = false;
         export function start() {
           «start() #1 sync»console.log('asked');
           if (!started) «start() ~#2 sync»console.log('starting');
           started = true;
         }",
    );
}

#[test]
fn unknown_code_still_holds_the_callbacks_that_it_was_given_before() {
    let wrapped = "const save = lib.useCallback(() => console.log()); export function f() { BODY }";
    check(wrapped, "save()", true);
    check(wrapped, "save.flush()", true);
    check(wrapped, "lib.useState()", false);
    check("const save = lib.useCallback(() => 1); export function f() { BODY }", "save()", false);
    let listening = "lib.on('saved', () => console.log()); export function f() { BODY }";
    check(listening, "lib.emit('saved')", true);
    check(listening, "lib.save()", true);
    check("lib.on('message', function f() { BODY });", "lib.send()", false);
    check("lib.on('error', () => console.log()); export function f() { BODY }", "lib.save()", false);
    check("lib.useEffect(() => console.log()); export function f() { BODY }", "lib.useState()[1](2)", false);
}

#[test]
fn a_signal_may_run_its_watchers_and_its_computation() {
    let signals = "const count = lib.ref(0); lib.watch(count, () => console.log());
                   const double = lib.computed(() => console.log()); export function f(other) { BODY }";
    check(signals, "count.value++", true);
    check(signals, "double.value", true);
    check(signals, "other.value = count.value", false);
}

#[test]
fn another_function_may_have_subscribed() {
    let bus = "import { EventEmitter } from 'node:events'; const bus = new EventEmitter();
               export function watch() { bus.on('saved', () => LISTENER); } export function f() { BODY }";
    check(&bus.replace("LISTENER", "console.log()"), "bus.emit('saved')", true);
    check(&bus.replace("LISTENER", "1"), "bus.emit('saved')", false);
    let list = "export class A { #all = new Set(); start() { this.#all.add(() => console.log()); } f() { BODY } }";
    check(list, "this.#all.forEach((each) => each())", true);
    let page = "const button = document.createElement('button');
                export function start() { button.addEventListener('click', () => console.log()); }
                export function f() { BODY }";
    check(page, "button.click()", true);
    check(page, "button.classList.add('on')", false);
}

#[test]
fn an_unknown_element_may_be_one_that_has_a_listener() {
    let page = "document.querySelector('form').addEventListener('submit', () => console.log());
                export function f(event) { BODY }";
    check(page, "event.target.form.requestSubmit()", true);
    check(page, "event.preventDefault()", false);
}

#[test]
fn a_default_of_the_constructor_is_not_taken_as_fact() {
    for class in [
        "constructor(private options = { on: 0 }) {}",
        "constructor(options = {}) { this.options = { on: 0, ...options }; }",
        "options = { on: 0 }; constructor(options = {}) { Object.assign(this.options, options); }",
    ] {
        check(&format!("export class Job {{ {class} f() {{ BODY }} }}"), "if (this.options.on) lib()", true);
    }
    check("export class Job { tries = 3; f() { BODY } }", "if (this.tries) lib()", false);
}

#[test]
fn a_member_that_this_lacks_is_unknown() {
    let repository = "export abstract class Repository { abstract name: string; abstract load(): void; f() { BODY } }";
    check(repository, "this.load()", false);
    check(repository, "if (this.name) lib()", true);
    let component = "export default { methods: { load() { console.log(); } }, f() { BODY } };";
    check(component, "this.$emit('change')", false);
    check(component, "this.load()", true);
}

#[test]
fn what_importers_and_base_classes_can_change_is_unknown() {
    check("export const config = { debug: false }; export function f() { BODY }", "if (config.debug) lib()", true);
    check("const config = { debug: false }; export function f() { BODY }", "if (config.debug) lib()", false);
    check("export const plugins = []; export function f() { BODY }", "for (const each of plugins) lib()", true);
    check("export class A extends lib.Component { state = { n: 1 }; f() { BODY } }", "if (this.state.n) lib()", true);
    check("export class A { state = { n: 1 }; f() { BODY } }", "if (this.state.n) lib()", false);
}

#[test]
fn a_switch_whose_default_only_fails_is_shown_on_its_first_case() {
    assert_hints(
        "a.js",
        "export function reduce(action) {
           switch (action.type) {
             case 'add': «reduce() ~#1 sync»console.log('add'); break;
             default: throw new Error('unknown action');
           }
           «reduce() ~#2 sync»console.log('done');
         }",
    );
}
