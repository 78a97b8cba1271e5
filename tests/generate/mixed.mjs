// Seeded generator of small programs that mix a runtime's task sources, so that many of them race.
//
//   import { program } from './mixed.mjs';     program(42, 'node-esm') -> source text
//   node mixed.mjs 42 browser                  prints that program
//
// Every program
//   - has 5 to 15 console.log calls, one per line and each with its own string literal;
//   - ends by itself, and throws and rejects nothing;
//   - runs each call the same number of times in every order. Work is cancelled only from a place
//     that is certain to come first, so a race moves a log but never removes it.
import { block, Chooser } from './chooser.mjs';

/** @typedef {'browser' | 'node-cjs' | 'node-esm'} Target */

/** @type {Record<Target, string[]>} The features that each target lacks. */
const MISSING = {
  browser: ['node', 'module'],
  'node-cjs': ['browser', 'module'],
  'node-esm': ['browser'],
};

const MIN_LOGS = 5;
const MAX_LOGS = 15;
const MAX_DEPTH = 3;
// Repeats weight the choice: the short delays are the ones that race.
const DELAYS = [0, 0, 0, 0, 1, 1, 2, 5, 5, 10, 10, 20, 30, 30, 50];

/**
 * @param {number} seed Any 32-bit integer. Equal arguments give equal text.
 * @param {Target} target
 * @returns {string} JavaScript source text.
 */
export function program(seed, target) {
  if (!Object.hasOwn(MISSING, target)) throw new RangeError(`unknown target: ${target}`);
  return new Generator(seed, MISSING[target]).program();
}

// Methods return source text. `d` is the nesting depth still available.
class Generator extends Chooser {
  #logs = 0;
  #wanted = 0;

  program() {
    // Drawing again is simpler than making every construct fit a budget.
    for (;;) {
      this.#logs = 0;
      this.#wanted = this.int(MIN_LOGS, MAX_LOGS - 2);
      const statements = [];
      while (this.#logs < this.#wanted) {
        statements.push(this.choose(
          [12, () => this.spawn(MAX_DEPTH)],
          [2, () => this.log()],
          [1, () => this.step(0), 'module'],
        ));
      }
      if (this.#logs <= MAX_LOGS) return `${statements.join('\n')}\n`;
    }
  }

  log() { return `console.log('L${++this.#logs}');`; }

  delay() { return this.oneOf(...DELAYS); }

  /**
   * A log, sometimes with more background work before or after it.
   * @param {number} d
   */
  body(d) {
    const more = (odds) => (d > 0 && this.#logs < this.#wanted && this.int(1, odds) === 1 ? [this.spawn(d - 1)] : []);
    return [...more(8), this.log(), ...more(3), ...more(6)];
  }

  /** @param {number} d */
  callback(d) { return `() => ${block(this.body(d))}`; }

  /**
   * Starts background work.
   * @param {number} d
   * @returns {string}
   */
  spawn(d) {
    return this.choose(
      [10, () => `setTimeout(${this.callback(d)}, ${this.delay()});`],
      [2, () => this.interval(d)],
      [2, () => this.cancelled(d)],
      [2, () => `Promise.resolve().then(${this.callback(d)});`],
      [1, () => `queueMicrotask(${this.callback(d)});`],
      [1, () => `Promise.${this.oneOf('all', 'race')}([${this.wait()}, ${this.wait()}]).then(${this.callback(d)});`],
      [3, () => `(async () => ${block(this.times(1, 3, () => this.step(d)))})();`],
      [2, () => this.portMessages(d)],
      [3, () => `process.nextTick(${this.callback(d)});`, 'node'],
      [5, () => `setImmediate(${this.callback(d)});`, 'node'],
      [4, () => `requestAnimationFrame(${this.callback(d)});`, 'browser'],
      [2, () => this.windowMessage(d), 'browser'],
    );
  }

  /** @param {number} d */
  step(d) { return [`await ${this.wait()};`, ...this.body(d)].join('\n'); }

  /** Something to await. */
  wait() {
    return this.choose(
      [2, () => this.oneOf('null', 'Promise.resolve()')],
      [4, () => `new Promise((resolve) => setTimeout(resolve, ${this.delay()}))`],
      [2, () => 'new Promise((resolve) => setImmediate(resolve))', 'node'],
      [1, () => 'new Promise((resolve) => process.nextTick(resolve))', 'node'],
      [2, () => 'new Promise((resolve) => requestAnimationFrame(resolve))', 'browser'],
    );
  }

  /** @param {number} d */
  interval(d) {
    const [id, count] = [this.name('interval'), this.name('count')];
    const body = block(this.body(Math.min(d, 1)), `if (++${count} === ${this.int(2, 3)}) clearInterval(${id});`);
    return `let ${count} = 0;\nconst ${id} = setInterval(() => ${body}, ${this.delay()});`;
  }

  /**
   * Work that is cancelled at once, from a microtask, or by the entry before it in its own queue.
   * @param {number} d
   */
  cancelled(d) {
    const [start, cancel, rest] = this.choose(
      [3, () => ['setTimeout', 'clearTimeout', `, ${this.delay()}`]],
      [1, () => ['setImmediate', 'clearImmediate', ''], 'node'],
      [1, () => ['requestAnimationFrame', 'cancelAnimationFrame', ''], 'browser'],
    );
    const id = this.name('doomed');
    const doomed = () => `const ${id} = ${start}(${this.callback(0)}${rest});`;
    const stop = `${cancel}(${id});`;
    return this.choose(
      [1, () => [doomed(), stop]],
      [1, () => [doomed(), `queueMicrotask(() => ${block(stop, this.body(d))});`]],
      [3, () => [`${start}(() => ${block(stop, this.body(d))}${rest});`, doomed()]],
    ).join('\n');
  }

  /**
   * The port closes after its last message, since an open one would keep Node alive.
   * @param {number} d
   */
  portMessages(d) {
    const channel = this.name('channel');
    const last = this.oneOf(1, 1, 2);
    const body = block(this.body(d), `if (event.data === ${last}) ${channel}.port1.close();`);
    return [
      `const ${channel} = new MessageChannel();`,
      `${channel}.port1.onmessage = (event) => ${body};`,
      ...Array.from({ length: last }, (_, i) => `${channel}.port2.postMessage(${i + 1});`),
    ].join('\n');
  }

  /**
   * Every listener hears every message, so each waits for a token of its own.
   * @param {number} d
   */
  windowMessage(d) {
    const [token, listener] = [this.name('message'), this.name('listener')];
    const body = block(
      `if (event.data !== '${token}') return;`,
      `window.removeEventListener('message', ${listener});`,
      'event.stopImmediatePropagation();',
      this.body(d),
    );
    return `window.addEventListener('message', function ${listener}(event) ${body});\nwindow.postMessage('${token}', '*');`;
  }
}

if (import.meta.main) {
  process.stdout.write(program(Number(process.argv[2] ?? 1), process.argv[3] ?? 'browser'));
}
