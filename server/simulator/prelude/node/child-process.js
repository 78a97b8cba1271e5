// A child process. It starts or fails to on a tick, keeps Node alive, and ends after an unknown delay.

const host = require("../host.js");
const run = require("../language/run.js");
const { runNow, task, tick } = require("../language/scheduling.js");
const { departs, doubt, handOver, mayReport, nameOf, unknownData, unknownObject } = require("../unknown/index.js");
const { AbortError, signalOf } = require("./errors.js");
const EventEmitter = require("./event-emitter.js");
const { complete, outsideEmitter } = require("./io.js");
const { lazily, unmodelled } = require("./members.js");

const STREAMS = ["stdin", "stdout", "stderr"];

/** Whether each standard stream is a pipe to the parent. @param {string} api @param {any} options */
function pipesOf(api, options) {
  const usual = api.endsWith("fork") && !options.silent ? "inherit" : "pipe";
  const stdio = api.includes("exec") ? usual : (options.stdio ?? usual);
  const kinds = STREAMS.map((_, at) => (Array.isArray(stdio) ? (stdio[at] ?? "pipe") : stdio));
  return kinds.map((kind) => kind === "pipe" || kind === "overlapped" || run.isUnknown(kind));
}

/** Node itself and the shell are surely there. @param {string} api @param {unknown} file @param {any} options */
function mayBeMissing(api, file, options) {
  const isNode = api.endsWith("fork") || (run.isUnknown(file) && nameOf(file) === "process.execPath");
  return options.cwd !== undefined || !(isNode || api.endsWith("exec") || options.shell === true);
}

class Child {
  emitter = new EventEmitter();
  site = run.cursor[0];
  /** The streams that the program has asked for. @type {any[]} */
  outputs = [];
  /** How many of the exit and those streams `close` still waits for. */
  awaited = 1;
  hasEnded = false;
  /** @type {unknown} */
  error = null;

  /** @param {string} api @param {any[]} args @param {Function} [callback] That of `exec`. */
  constructor(api, args, callback) {
    const options = args.slice(1).find((arg) => typeof arg === "object" && arg && !Array.isArray(arg)) ?? {};
    const { emitter } = this;
    this.api = api;
    this.callback = callback;
    this.pipes = pipesOf(api, options);
    /** Whether some pipe's end is not followed by itself. */
    this.hasOtherPipes = () =>
      this.outputs.length < Number(this.pipes[1]) + Number(this.pipes[2]) || api.endsWith("fork");
    this.ticket = complete(api, () => this.exit(), callback);
    tick(api, () => this.start(mayBeMissing(api, args[0], options)), null);
    this.addMembers();
    const abort = () => {
      if (!this.hasEnded && emitter.kill()) this.report(new AbortError(options.signal));
    };
    if (signalOf(options)?.aborted) tick(api, abort, null);
    else signalOf(options)?.addEventListener("abort", abort, require("../common/event-target.js").INTERNAL);
  }

  addMembers() {
    const { api, emitter, pipes } = this;
    emitter.on("newListener", (/** @type {unknown} */ event, /** @type {unknown} */ listener) => {
      // These come any number of times.
      if (event === "message" || event === "disconnect") handOver(`${api}()`, [listener], "listener");
    });
    lazily(emitter, {
      stdin: () => (pipes[0] ? outsideEmitter(`${api}().stdin`) : null),
      stdout: () => (pipes[1] ? this.output("stdout") : null),
      stderr: () => (pipes[2] ? this.output("stderr") : null),
      stdio: () => STREAMS.map((name) => emitter[name]),
    });
    unmodelled(emitter, `${api}()`, "pid connected send disconnect spawnargs spawnfile", { isData: true });
    Object.assign(emitter, {
      exitCode: null,
      signalCode: null,
      killed: false,
      kill: () => !this.hasEnded && (emitter.killed = true),
      ref: () => host.setReferenced(this.ticket, true),
      // An open pipe keeps the parent waiting all the same.
      unref: () => host.setReferenced(this.ticket, pipes[1] || pipes[2]),
    });
  }

  /** @param {boolean} mayFail */
  start(mayFail) {
    const isHeard = this.callback !== undefined || this.emitter.listenerCount("error") > 0;
    this.startError = mayFail && isHeard ? mayReport(this.api, this.site) : undefined;
    if (!this.startError) return void this.emitter.emit("spawn");
    this.hasEnded = true;
    this.report(this.startError);
    if (this.pipes[1] || this.pipes[2]) return;
    require("../language/scheduling.js").cancel(this.ticket);
    this.exit();
  }

  /** @param {unknown} error */
  report(error) {
    const isAnswered = this.api.includes("exec");
    this.answer(error);
    if (!isAnswered || this.emitter.listenerCount("error") > 0) this.emitter.emit("error", error);
  }

  /** @param {unknown} error */
  answer(error) {
    const { callback } = this;
    this.callback = undefined;
    callback?.(error, unknownData("stdout"), unknownData("stderr"));
  }

  exit() {
    const { api, emitter } = this;
    const isLate = this.hasOtherPipes() && emitter.listenerCount("exit") > 0 && !this.startError;
    this.hasEnded = true;
    emitter.exitCode = unknownData("the exit code", { likely: { value: emitter.killed ? null : 0 } });
    emitter.signalCode = unknownData("the signal", { isLikelyTruthy: emitter.killed });
    if (!this.startError) emitter.emit("exit", emitter.exitCode, emitter.signalCode);
    if (this.outputs.length > 0) tick(api, () => this.outputs.forEach((stream) => stream.resume()), null);
    run.cursor[0] = this.site;
    const isHeard = this.callback !== undefined || emitter.listenerCount("close") > 0;
    if (isLate && isHeard && host.takesOtherWay("io")) complete(api, () => this.countClose(), this.callback);
    else this.countClose();
  }

  countClose() {
    const { emitter } = this;
    if (--this.awaited !== 0) return;
    if (this.callback) this.answer(mayReport(this.api, this.site) ?? null);
    emitter.emit("close", emitter.exitCode, emitter.signalCode);
  }

  /** One chunk stands for all that the child writes. In the main run it writes no errors. @param {string} name */
  output(name) {
    const { Readable } = require("./stream/readable.js");
    const label = `${this.api}().${name}`;
    const closed = () => {
      this.countClose();
      stream.emit("close");
    };
    /** @param {unknown} error @param {Function} answer */
    const destroy = (error, answer) => {
      answer(error);
      task(this.api, "close", closed, { handler: null, site: this.site });
    };
    const stream = new Readable({ read() {}, destroy, emitClose: false });
    const arrive = () => {
      const isRead = stream.listenerCount("data") + stream.listenerCount("readable") > 0;
      const isSilent =
        this.startError || (name === "stderr" && isRead && !departs("true", `${label} has output`, this.site));
      if (!isSilent) {
        require("./stream/doubt.js").doubtChunks(stream);
        runNow("task", 0, () => stream.push(unknownObject(label)));
      }
      runNow("task", 0, () => (stream.push(null), stream.read(0)));
    };
    if (this.hasEnded && !this.startError) doubt("model", `${label} after the exit`);
    this.outputs.push(stream);
    this.awaited++;
    complete(this.api, arrive);
    stream.read(0);
    return Object.assign(stream, { ref: () => stream, unref: () => stream });
  }
}

module.exports = {
  /** @param {string} api @param {any[]} args @param {Function} [callback] */
  child: (api, args, callback) => new Child(api, args, callback).emitter,
};
