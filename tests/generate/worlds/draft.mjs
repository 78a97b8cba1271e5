// A program being written: its names and state, and the knobs that tell one of its worlds from another.
import { block, Chooser } from "../chooser.mjs";

// No sum of a few of these is near another, so the program's own timers never race.
const DELAYS = [40, 100, 320];

/**
 * One thing that differs between worlds. The first option is the ordinary one.
 * @typedef {{ group: "hidden" | "env" | "files" | "args" | "machine", key: string, options: unknown[] }} Knob
 */

/** A body of one simple statement needs no lines of its own. */
const isShort = (statements) => statements.length === 1 && !/^(if|for|const|let|try)\b|\n|;./.test(statements[0]);

export const braces = (statements) => (isShort(statements) ? `{ ${statements[0]} }` : block(statements));
export const body = (statements) => (isShort(statements) ? statements[0] : block(statements));
export const arrow = (parameters, statements) =>
  `(${parameters}) => ${isShort(statements) ? statements[0].slice(0, -1) : block(statements)}`;

export class Draft extends Chooser {
  /** @type {Knob[]} */
  knobs = [];
  /** @type {Map<Knob, unknown>[]} Settings that only matter together, which chance would seldom find. */
  designed = [];
  /** @type {{ names: string[], call: string, exported?: boolean }[]} `names` are those that a label may use. */
  entries = [];
  /** Statements for the top of the file, and ones that test state some time after it may have been written. */
  declarations = [];
  checks = [];
  /** Hidden functions that keep what they are given, for any later hidden call to set off. */
  keepers = [];
  /** @type {string[] | undefined} Of the export being written. */
  parameters;
  inTry = false;
  mayCrash = false;
  usesFiles = false;
  #taken = new Set();

  constructor(seed) {
    super(seed, []);
    this.isModule = this.chance(20);
    this.namespace = this.oneOf("", "", "lib.", "sdk.");
  }

  chance(percent) {
    return this.int(1, 100) <= percent;
  }

  shuffled(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0]);
  }

  /** One of the words that is not in use yet. */
  word(words) {
    const all = words.split(" ");
    const word = this.shuffled(all).find((candidate) => !this.#taken.has(candidate)) ?? this.name(all[0]);
    this.#taken.add(word);
    return word;
  }

  /** Declares a variable at the top of the file, and returns its name. */
  declare(words, value, keyword = "const") {
    const name = this.word(words);
    this.declarations.push(`${keyword} ${name} = ${value};`);
    return name;
  }

  helper(words, statements, parameters = "") {
    const name = this.word(words);
    this.declarations.push(`function ${name}(${parameters}) ${braces(statements)}`);
    return name;
  }

  knob(group, key, options) {
    const knob = { group, key, options };
    this.knobs.push(knob);
    return knob;
  }

  /** Adds a function to the hidden module, with the source of each way it can behave. Returns how to name it. */
  hidden(words, behaviours) {
    const name = this.word(words);
    const [usual] = behaviours;
    this.knob("hidden", name, [
      ...behaviours,
      ...this.keepers.map((keeper) => `((usual) => (...args) => (kept.${keeper}?.(), usual(...args)))(${usual})`),
      ...(this.inTry ? ["fail"] : []),
    ]);
    return this.namespace + name;
  }

  /** Marks are filled in at the end, in the order of the text. */
  log(value) {
    return `console.${this.oneOf("log", "log", "log", "log", "info", "warn")}('@'${value ? `, ${value}` : ""});`;
  }

  complaint() {
    return "console.error('@');";
  }

  delay() {
    return this.oneOf(...DELAYS);
  }

  later(statements) {
    const callback = arrow("", statements);
    return this.choose(
      [4, () => `setTimeout(${callback}, ${this.delay()});`],
      [2, () => `Promise.resolve().then(${callback});`],
      [1, () => `queueMicrotask(${callback});`],
      [1, () => `process.nextTick(${callback});`],
      [1, () => `setImmediate(${callback});`],
    );
  }

  /** New state: a statement that writes it, and a condition that reads it. */
  state() {
    const forms = [
      ["ready dirty done", "false", "let", (x) => [`${x} = true;`, this.oneOf(x, `!${x}`)]],
      ["count retries hits", "0", "let", (x) => [`${x}++;`, `${x} ${this.oneOf("> 0", "> 1", "=== 0", "=== 2")}`]],
      ["pending errors", "[]", "const", (x) => [`${x}.push('job');`, `${x}.length${this.oneOf("", " > 1")}`]],
      ["status view", "{ open: false }", "const", (x) => [`${x}.open = true;`, `${x}.open`]],
      ["prefs theme", "{ tips: true }", "const", (x) => [`Object.assign(${x}, { tips: false });`, `${x}.tips`]],
      ["seen visited", "new Set()", "const", (x) => [`${x}.add('home');`, `${x}.has('home')`]],
      ["cache sessions", "new Map([['a', 1]])", "const", (x) => [`${x}.delete('a');`, `${x}.get('a')`]],
    ];
    const [words, value, keyword, uses] = this.oneOf(...forms);
    const [write, test] = uses(this.declare(words, value, keyword));
    return { write, test };
  }

  /** A write, which is mostly tested somewhere else. */
  write() {
    const { write, test } = this.state();
    this.checks.push(this.chance(75) ? `if (${test}) ${this.log()}` : this.log(test));
    return write;
  }

  /** One statement for an unknown to steer. */
  effect() {
    return this.choose(
      [10, () => this.log()],
      [5, () => this.write()],
      [2, () => this.later([this.log()])],
      [1, () => `clearTimeout(${this.declare("timer watchdog", this.#timer())});`],
    );
  }

  #timer() {
    return `setTimeout(${arrow("", [this.log()])}, ${this.delay()})`;
  }
}
