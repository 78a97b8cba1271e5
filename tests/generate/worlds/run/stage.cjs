// Makes this process look like one world, and records what the program prints in it.
const fs = require("node:fs");
const { join } = require("node:path");

const RealDate = Date;
const { readFile } = fs;
const { readFile: readFilePromise } = fs.promises;

function setMachine({ date = "2025-03-03T09:00Z", zone = "UTC", rolls = [0.5] }) {
  // Setting the zone is slow.
  if (process.env.TZ !== zone) process.env.TZ = zone;
  let rolled = 0;
  Math.random = () => rolls[rolled++ % rolls.length];
  globalThis.Date = class extends RealDate {
    static now = () => RealDate.parse(date);
    constructor(time = date) {
      super(time);
    }
  };
}

/** A slow disk is a real read that starts late. `begin` is told of each read, and returns what to call at its end. */
function slowReads(files, begin) {
  const start = (path, read) => {
    if (files[path].delay) setTimeout(() => read(begin()), files[path].delay);
    else read(begin());
  };
  fs.readFile = (path, encoding, callback) =>
    start(path, (end) => readFile(path, encoding, (...result) => (end(), callback(...result))));
  fs.promises.readFile = (path, encoding) =>
    new Promise((resolve, reject) => {
      start(path, (end) => readFilePromise(path, encoding).then(resolve, reject).finally(end));
    });
}

const isOutside = (error) => error.message === "outside" || error.code === "ENOENT" || /JSON/.test(error.message);

/**
 * @typedef {object} Run
 * @property {string[]} main The marks of the main run.
 * @property {string[]} [entry] Those of the entry, which come after `@@`.
 * @property {"exit" | "crash" | "outside"} [ending] `outside` is a failure out of sight that nothing handled.
 * @property {string} [error]
 */

exports.Stage = class {
  /** @type {Run} */
  run = { main: [] };
  #marks = this.run.main;
  #calls;

  constructor(folder, world, beginRead = () => () => {}) {
    this.folder = folder;
    this.world = world;
    this.#calls = [...world.calls];
    process.chdir(folder);
    for (const [name, value] of Object.entries(world.env)) {
      if (value === null) delete process.env[name];
      else process.env[name] = value;
    }
    setMachine(world.machine);
    slowReads(world.files, beginRead);
    for (const method of ["log", "info", "warn", "error"]) console[method] = (mark) => void this.#marks.push(mark);
  }

  get hasCalls() {
    return this.#calls.length > 0 && !this.run.ending;
  }

  /** Makes the next call that follows the main run. Only the last one's marks are kept. */
  call(program) {
    const call = this.#calls.shift();
    this.#marks = this.#calls.length ? [] : (this.run.entry = []);
    const args = Object.entries(this.world.args).map(([name, code]) => `const ${name} = ${code};`);
    new Function("program", "hidden", args.join("") + call)(program, require(join(this.folder, "hidden.cjs")));
  }

  /** A real process would be gone, so nothing that prints from now on counts. */
  end(ending, error) {
    this.#marks = [];
    if (!this.run.ending) Object.assign(this.run, { ending, error });
  }

  fail(error) {
    this.end(isOutside(error) ? "outside" : "crash", String(error));
  }
};
