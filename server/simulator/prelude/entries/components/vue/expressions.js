// Evaluates the expressions of a template. They have no guards, so they get a blank in place of each unknown value, and
// a result that a blank went into is unknown.

const host = require("../../../host.js");
const { NativeProxy } = require("../../../language/v8.js");
const { factsOf, isUnknown, unknown } = require("../../../unknown/value.js");
const state = require("../../../unknown/state.js");
const { noteUncaught } = require("../../../unknown/failures.js");
const { attempt, isObject, isPlainData, peek } = require("../../../unknown/objects.js");
const { binary } = require("../../../unknown/operators.js");
const { doubt } = require("../../../unknown/questions.js");
const { earlierValue } = require("../earlier.js");
const opaque = require("../opaque.js");
const { callHandler, mayPrint, props, wordsOf } = require("../outside.js");
const { ownerOf, root } = require("./component.js");
const mounted = require("./mounted.js");
const { getters, seen } = require("./reactions.js");

/** @typedef {Record<string, unknown>} Locals */

const GLOBALS =
  /^(Infinity|undefined|NaN|is(Finite|NaN)|parse(Float|Int)|(de|en)codeURI(Component)?|Math|Number|Date|Array|Object|Boolean|String|RegExp|Map|Set|JSON|Intl|BigInt|console|Error|Symbol)$/;
const BRANCHING = /[?&|]|\b(if|for|while|switch)\b/;

/** Counts the unknown values that expressions have met. */
let blanks = 0;
/** @type {any} */
const BLANK = new NativeProxy(() => {}, {
  get(_, key) {
    // What is read from it may be state that Vue would have tracked.
    seen.openRender ||= typeof key === "string";
    return key === Symbol.toPrimitive ? () => 1 : key === Symbol.iterator ? () => [BLANK].values() : BLANK;
  },
  set: () => (doubt("model", "what the template assigns"), true),
  apply: () => BLANK,
});
/** @type {Map<string, any>} */
const compiled = new Map();
/** For each view that an expression was given, the object behind it. @type {WeakMap<any, unknown>} */
const reals = new WeakMap();

/** Undefined if it is not JavaScript. @param {string} body */
function compile(body) {
  if (!compiled.has(body))
    compiled.set(
      body,
      attempt(() => new Function("$scope", `with($scope){${body}\n}`)),
    );
  return compiled.get(body);
}

/** @param {unknown} value */
const realOf = (value) => (value === BLANK ? unknown("a value of the template") : (reals.get(value) ?? value));

/** @param {string} name @param {Locals} locals */
function read(name, locals) {
  if (name in locals) return locals[name];
  const { bindings, hasSetup, self } = ownerOf(locals);
  return hasSetup && Object.hasOwn(bindings, name) ? mounted.Vue.unref(bindings[name]) : self[name];
}

/** @param {string} name @param {unknown} value @param {Locals} locals */
function write(name, value, locals) {
  const { bindings, hasSetup, self } = ownerOf(locals);
  const binding = hasSetup ? bindings[name] : undefined;
  if (mounted.Vue.isRef(binding)) binding.value = value;
  else Reflect.set(hasSetup && name in bindings ? bindings : self, name, value);
}

/** @param {Locals} locals @param {boolean} isHandler A handler really calls what is out of sight. @param {Set<string>} [named] Gets the names that are read. */
function scopeOf(locals, isHandler, named = new Set()) {
  const before = blanks;
  /** @param {any} value @returns {unknown} */
  function admit(value) {
    // A prop is no state that could change unseen, which any other member of a blank may be.
    if (value === props()) return viewOfProps(value);
    if (value === BLANK || isUnknown(value)) {
      blanks++;
      if (value !== BLANK && isHandler && !factsOf(value).isData) return value;
      return BLANK;
    }
    if (!isObject(value)) return value;
    const raw = mounted.Vue.toRaw(value);
    if (typeof value !== "function" && (!isPlainData(raw) || Object.isFrozen(raw) || reals.has(value))) return value;
    if (!views.has(value)) views.set(value, new NativeProxy(value, traps));
    reals.set(views.get(value), value);
    return views.get(value);
  }
  /** @param {any} all */
  function viewOfProps(all) {
    const view = new NativeProxy({}, { get: (_, key) => admit(all[key]), ownKeys: () => (blanks++, []) });
    reals.set(view, all);
    return view;
  }
  const views = new Map();
  /** What is read from a real object, or returned by a function, may be unknown too. @type {ProxyHandler<any>} */
  const traps = {
    get: (owner, key) => (key === "prototype" ? owner[key] : admit(owner[key])),
    set: (owner, key, value) => Reflect.set(owner, key, blanks === before ? realOf(value) : realOf(BLANK)),
    apply: (callee, self, args) => admit(Reflect.apply(callee, reals.get(self), args.map(realOf))),
  };
  return new NativeProxy(
    {},
    {
      has: (_, name) => !GLOBALS.test(String(name)),
      get: (_, name) => (typeof name === "string" ? (named.add(name), admit(read(name, locals))) : undefined),
      set(_, key, value) {
        const name = String(key);
        write(name, blanks === before ? realOf(value) : earlierValue(name, read(name, locals)), locals);
        return true;
      },
    },
  );
}

/** The project's own functions and objects that some code names. @param {string} code */
function namedIn(code, component = root) {
  const { hasSetup, bindings, options, instance, parent } = component;
  const owners = hasSetup ? [bindings] : [options.methods, options.computed, mounted.Vue.toRaw(instance.setupState)];
  if (component !== root)
    owners.push({ $emit: parent.emit }, mounted.Vue.toRaw(instance.props), mounted.Vue.toRaw(instance.ctx));
  /** @param {any} owner @param {string} name */
  const member = (owner, name) =>
    hasSetup ? Object.hasOwn(owner, name) && attempt(() => owner[name]) : peek(Object(owner), name);
  return wordsOf(code)
    .flatMap((name) => owners.map((owner) => member(owner, name)))
    .filter(isObject)
    .map((value) => getters.get(peek(value, "fn") ?? {}) ?? value);
}

/** The names in an expression that may be the component's. @param {string} code */
const namesIn = (code) => wordsOf(code.replace(/'[^']*'|"[^"]*"|\.[\w$]+/g, "")).filter((name) => !GLOBALS.test(name));

/** @param {string} code */
const compileValue = (code) => compile(`return(${code}\n)`);

/**
 * Returns `BLANK` if the value is unknown.
 * @param {string} code
 * @param {Locals} locals
 * @param {(read: () => void) => void} maybe Runs reads that may not happen.
 */
function evaluate(code, locals, maybe) {
  const count = () => blanks + state.reads + opaque.glances;
  const [before, logs] = [count(), host.countLogs()];
  const body = compileValue(code);
  const named = new Set();
  let value = BLANK;
  try {
    if (body) value = body(scopeOf(locals, false, named));
  } catch (error) {
    noteUncaught(error);
  }
  if (value !== BLANK && count() === before && !isUnknown(value)) return realOf(value);
  if (!body || BRANCHING.test(code)) {
    // Another way through it could have read the rest.
    const rest = namesIn(code).filter((name) => !named.has(name));
    if (rest.length > 0) maybe(() => rest.forEach((name) => attempt(() => read(name, locals))));
    const owner = ownerOf(locals);
    if (mayPrint(namedIn(code, owner), owner.options.methods)) doubt("model", "what the template calls");
    if (host.countLogs() > logs) host.noteGapAfter(logs, "what the template calls", 0);
  }
  return BLANK;
}

/** Runs a handler such as `count++`, so that a counter stays one. Returns whether it is such. @param {string} code @param {Locals} locals */
function takeStep(code, locals) {
  const [, name, sign, size = "1"] = /^\s*([\w$]+)\s*([-+])(?:\2|=\s*(\d+))\s*$/.exec(code) ?? [];
  const old = name && !(name in locals) ? read(name, locals) : undefined;
  if (!isUnknown(old) || !factsOf(old).isInteger) return false;
  write(name, binary[sign](old, Number(size)), locals);
  return true;
}

/** @param {string} code @param {Locals} locals @param {unknown[]} args */
function handle(code, locals, args) {
  const isFunction = /^\s*([\w$.]+\s*$|(async\s*)?(\([^)]*\)|[\w$]+)\s*=>|(async\s+)?function\b)/.test(code);
  const body = isFunction ? compile(`return(${code}\n)(...$args)`) : (compileValue(code) ?? compile(code));
  const before = blanks + state.reads;
  if (takeStep(code, locals)) return undefined;
  if (!body) return doubt("model", "TypeScript in the template");
  const logs = host.countLogs();
  const [only] = /^\s*[\w$]+\s*(\([^()]*\))?\s*$/.test(code) ? namedIn(code.split("(")[0], ownerOf(locals)) : [];
  const result = callHandler(only, () => body(scopeOf({ ...locals, $event: args[0], $args: args }, true)));
  if (BRANCHING.test(code) && blanks + state.reads !== before) host.noteGapAfter(logs, "a branch in the template", 0);
  return result === BLANK ? undefined : realOf(result);
}

module.exports = { BLANK, compileValue, evaluate, handle, namedIn };
