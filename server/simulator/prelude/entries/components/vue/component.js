// A component that really runs: the open file's, or a child of it that the project wrote.

const run = require("../../../language/run.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { asPackage, emit, given, props } = require("../outside.js");
const { exposed } = require("../index.js");
const mounted = require("./mounted.js");

/**
 * @typedef {object} Component
 * @property {number} id Its module.
 * @property {boolean} hasSetup
 * @property {string} script
 * @property {string} template
 * @property {Record<string, any>} bindings The names of `<script setup>` that the template mentions.
 * @property {Record<string, any>} options The file's default export, or an empty object.
 * @property {any} instance Vue's record of it.
 * @property {any} self Its `this`.
 * @property {unknown[]} trackers The effects that track what it may not render.
 * @property {Map<string, unknown>} refs The unknown value of each ref that is on a child out of sight, or may not be rendered.
 * @property {Map<string, import("./attributes.js").Place>} places Where each of those on an element was last rendered.
 * @property {Parent} parent
 */
/**
 * @typedef {object} Parent All that a component gets from above.
 * @property {() => any} props
 * @property {Function} emit
 * @property {(name: string) => any} given Such as `$attrs`, which is never real.
 * @property {(members: unknown) => void} expose
 * @property {(declared: unknown, defaults?: unknown) => void} declareProps
 * @property {(declared: unknown) => void} declareEmits
 */

/** @type {Parent} */
const OUT_OF_SIGHT = {
  props,
  emit: asPackage(emit),
  given,
  // The parent can call these once the component is mounted.
  expose: (members) => mounted.Vue.onMounted(() => handOver("the parent", [members], "listener")),
  // Defaults and validators run when the parent's props say so.
  declareProps: (declared, defaults) => handOver("the props", [declared, defaults]),
  declareEmits: (declared) => handOver("the props", [declared]),
};

/** @param {number} id @param {Parent} parent @returns {Component} */
const createComponent = (id, parent) => ({
  id,
  hasSetup: false,
  script: "",
  template: "",
  bindings: {},
  options: {},
  instance: undefined,
  self: undefined,
  trackers: [],
  refs: new Map(),
  places: new Map(),
  parent,
});

const root = Object.defineProperty(createComponent(0, OUT_OF_SIGHT), "bindings", { get: () => exposed.bindings });
/** Every one that was set up, the open file's first. @type {Component[]} */
const components = [];

/** Its `setup` has begun. @param {Component} component */
function begin(component) {
  component.instance = mounted.Vue.getCurrentInstance();
  // Its elements lead to it, and the static analysis must not make it unknown.
  run.selfContained.add(component.instance);
  components.push(component);
}

/** The one whose setup or hook is running. */
function current() {
  const instance = mounted.Vue.getCurrentInstance();
  return components.findLast((component) => component.instance === instance) ?? root;
}

/** Among the locals of a template, the component that it belongs to, if that is a child. */
const OWNER = "#owner";
/** @param {Record<string, unknown>} locals */
const ownerOf = (locals) => /** @type {Component} */ (locals[OWNER] ?? root);

module.exports = { OWNER, begin, components, createComponent, current, ownerOf, root };
