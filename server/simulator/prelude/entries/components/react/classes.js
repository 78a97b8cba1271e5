// Class components. React reads the props of an element, so a subclass gives the instance unknown ones.

const { handOver } = require("../../../unknown/out-of-sight.js");
const { isUnknown } = require("../../../unknown/value.js");
const { isOwn } = require("../../../unknown/functions.js");
const { lookUp } = require("../../../unknown/objects.js");
const { asPackage, doubtError, props } = require("../outside.js");

/** These are given the earlier or the next props. */
const UPDATING = [
  "componentDidUpdate",
  "componentWillUpdate",
  "getSnapshotBeforeUpdate",
  "shouldComponentUpdate",
  "UNSAFE_componentWillUpdate",
];
const MOUNTING = ["render", "componentDidMount", "componentWillMount", "UNSAFE_componentWillMount"];

/** The methods that a class has, of those named. @param {any} Type @param {string[]} names */
const methodsOf = (Type, names) => names.map((name) => lookUp(Type.prototype, name).found?.value).filter(Boolean);

/** @param {any} value */
const isClass = (value) =>
  typeof value === "function" &&
  !isUnknown(value) &&
  isOwn(value) &&
  !!lookUp(Object(value.prototype), "isReactComponent").found;

/** @param {any} Type @param {(child: unknown) => unknown} asChild */
function withUnknownProps(Type, asChild) {
  class Mounted extends Type {
    /** @param {unknown} _props @param {unknown} context */
    constructor(_props, context) {
      super(props(), context);
      Object.defineProperty(this, "props", { get: asPackage(props), set: asPackage(() => {}) });
    }

    render() {
      return asChild(super.render());
    }
  }
  /** @param {any} owner @param {string} name */
  function giveProps(owner, name) {
    const real = owner[name];
    if (!real) return;
    owner[name] = function (/** @type {unknown} */ _props, /** @type {unknown[]} */ ...rest) {
      return real.call(this, props(), ...rest);
    };
  }
  for (const name of UPDATING) giveProps(Mounted.prototype, name);
  giveProps(Mounted, "getDerivedStateFromProps");
  return Mounted;
}

/** Without one, React 18 would throw what a component does. @param {any} Component */
function createBoundary(Component) {
  return class Boundary extends Component {
    static getDerivedStateFromError = (/** @type {unknown} */ error) => (doubtError(error), { hasFailed: true });

    render() {
      return this.state?.hasFailed ? null : this.props.children;
    }
  };
}

/** In a method that is run by itself, React is out of sight, and may update the instance. @param {any} Component */
function adapt({ prototype }) {
  for (const name of ["setState", "forceUpdate"]) {
    const real = prototype[name];
    /** @this {any} @param {unknown[]} args */
    function update(...args) {
      if (Object.hasOwn(this, "_reactInternals")) return real.apply(this, args);
      return handOver(name, [...args, ...["render", ...UPDATING].map((key) => lookUp(this, key).found?.value)]);
    }
    prototype[name] = asPackage(update);
  }
}

module.exports = {
  adapt,
  createBoundary,
  isClass,
  /** The methods that a mount can call. @param {unknown} Type */
  lifecycleOf: (Type) => methodsOf(Type, [...MOUNTING, ...UPDATING]),
  withUnknownProps,
};
