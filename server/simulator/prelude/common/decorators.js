// Standard decorators, for one evaluation of one class (`syntax/rewrite/decorators.rs`).

const run = require("../language/run.js");
const { applyUnknown } = require("./legacy-decorators.js");

/** @typedef {[get: (owner: any) => unknown, set: (owner: any, value: unknown) => void, has: (owner: any) => boolean]} Access */
/**
 * @typedef {object} Member
 * @property {"method" | "getter" | "setter" | "field" | "accessor"} kind
 * @property {boolean} isStatic
 * @property {PropertyKey} name
 * @property {Access | null} privateAccess
 * @property {Function[]} decorators
 * @property {Function[]} initializers They transform a field's first value.
 * @property {Function[]} added What `addInitializer` was given.
 */

const { apply, defineProperty, getOwnPropertyDescriptor } = Reflect;
/** The name of the methods that only serve to evaluate the decorators. */
const PLACEHOLDER = Symbol();
/** The part of a descriptor that each kind of decorator is given. */
const SLOTS = /** @type {const} */ ({ method: "value", getter: "get", setter: "set" });

/** @param {Member} member */
const isField = ({ kind }) => kind === "field" || kind === "accessor";
/** @param {Function[]} initializers @param {unknown} owner */
const callAll = (initializers, owner) => initializers.forEach((initializer) => apply(initializer, owner, []));

module.exports = class Decorators {
  /** @type {Member[]} */
  #members = [];
  /** By whether they are static: what the decorators of methods have added. @type {Function[][]} */
  #ofMethods = [[], []];
  /** @type {Function[]} */
  #ofClass = [];
  #metadata = Object.create(null);
  #class;
  /** @type {unknown} */
  #result;

  /**
   * @param {boolean} isAssumed Whether no setting says that the decorators are of this kind.
   * @param {string} name
   * @param {Function[]} decorators
   */
  constructor(isAssumed, name, decorators) {
    this.#class = { isAssumed, name, decorators };
  }

  /** @param {Member["kind"]} kind @param {boolean} isStatic @param {PropertyKey} name @param {Access | null} privateAccess @param {Function[]} decorators */
  add(kind, isStatic, name, privateAccess, decorators) {
    const added = kind in SLOTS ? this.#ofMethods[Number(isStatic)] : [];
    this.#members.push({ kind, isStatic, name, privateAccess, decorators, initializers: [], added });
    return PLACEHOLDER;
  }

  /** The computed name of the last member. @param {unknown} key */
  name(key) {
    return (this.#members[this.#members.length - 1].name = typeof key === "symbol" ? key : `${key}`);
  }

  /** @param {number} index */
  nameOf(index) {
    return this.#members[index].name;
  }

  /**
   * Runs once the methods exist, before any static field.
   * @param {any} Type
   * @param {(Type: unknown) => void} bind Sets the name that the class has inside itself.
   */
  decorate(Type, bind) {
    const { name, decorators } = this.#class;
    delete Type[PLACEHOLDER];
    if (getOwnPropertyDescriptor(Type, "name")?.value === "") defineProperty(Type, "name", { value: name });
    const rank = (/** @type {Member} */ member) => (member.kind === "field" ? 2 : 0) + (member.isStatic ? 0 : 1);
    for (const member of this.#members.toSorted((a, b) => rank(a) - rank(b))) {
      this.#decorateMember(member, member.isStatic ? Type : Type.prototype);
    }
    this.#result = Type;
    for (const decorator of decorators.toReversed()) {
      this.#result = run.isUnknown(decorator)
        ? applyUnknown(decorator, undefined, this.#result)
        : (this.#call(decorator, this.#result, { kind: "class", name }, this.#ofClass) ?? this.#result);
    }
    bind(this.#result);
    const key = Reflect.get(Symbol, "metadata");
    if (key) defineProperty(Object(this.#result), key, { value: this.#metadata, configurable: true });
    callAll(this.#ofMethods[1], this.#result);
  }

  /** @param {Function} decorator @param {unknown} value @param {object} context @param {Function[]} added */
  #call(decorator, value, context, added) {
    if (this.#class.isAssumed) run.unknowns.doubt("model", "a decorator whose kind no tsconfig.json gives");
    const addInitializer = (/** @type {Function} */ initializer) => void added.push(initializer);
    return decorator(value, { ...context, addInitializer, metadata: this.#metadata });
  }

  /** @param {Member} member @param {object} holder */
  #decorateMember(member, holder) {
    const { kind, name, privateAccess, isStatic } = member;
    /** @type {Access} */
    const [get, set, has] = privateAccess ?? [(o) => o[name], (o, value) => (o[name] = value), (o) => name in o];
    const context = { kind, name, static: isStatic, private: !!privateAccess, access: { get, set, has } };
    let descriptor = { ...getOwnPropertyDescriptor(holder, name) };
    // A private method can be neither read nor replaced from here.
    if (privateAccess && kind !== "field" && member.decorators.length > 0) {
      return run.unknowns.doubt("model", "a decorator of a private method");
    }
    for (const decorator of member.decorators.toReversed()) {
      if (run.isUnknown(decorator)) {
        descriptor = applyUnknown(decorator, name, descriptor);
      } else if (isField(member)) {
        const value = kind === "field" ? undefined : { get: descriptor.get, set: descriptor.set };
        const result = this.#call(decorator, value, context, member.added);
        const { get = value?.get, set = value?.set, init } = (kind === "field" ? { init: result } : result) ?? {};
        descriptor = { ...descriptor, get, set };
        if (init) member.initializers.unshift(init);
      } else {
        const slot = SLOTS[/** @type {keyof typeof SLOTS} */ (kind)];
        descriptor[slot] = this.#call(decorator, descriptor[slot], context, member.added) ?? descriptor[slot];
      }
    }
    if (kind !== "field" && !privateAccess) defineProperty(holder, name, descriptor);
  }

  /** @param {unknown} instance */
  begin(instance) {
    callAll(this.#ofMethods[0], instance);
  }

  /** @param {number} index @param {unknown} owner @param {unknown} [first] */
  initialize(index, owner, first) {
    return this.#members[index].initializers.reduce((value, initializer) => apply(initializer, owner, [value]), first);
  }

  /** @param {number} index @param {unknown} owner */
  added(index, owner) {
    callAll(this.#members[index].added, owner);
  }

  end() {
    callAll(this.#ofClass, this.#result);
    return this.#result;
  }
};
