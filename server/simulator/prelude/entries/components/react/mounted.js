// What the parts of this folder share.

const mounted = {
  /** The exports of the project's own React, as it made them. @type {any} */
  React: undefined,
  /** The object through which React serves its hooks at present. @type {() => any} */
  dispatcher: () => undefined,
  /** Told when one of the project's effects is about to run, other than a layout effect. */
  onEffect() {},
  /** Whether other props, another context or an unmount would make something print. */
  isRenderLoud: false,
  /** Whether other state would have put other components that print in the tree. */
  isTreeUnsure: false,
  /** Whether no log can depend on another render. */
  skipsUpdates: () => false,
  /** The effects that no change of state runs again, and whether any other can matter. @type {unknown[]} */
  mountEffects: [],
  hasRepeatingEffects: false,
  /** Whether the entry's component calls a hook that is out of sight. */
  hasUnseenHooks: false,
  /** Whether such a hook is given arguments, which may come from the state. */
  hasHookOfState: false,
  /** The components that were not run, since they could not print. @type {unknown[]} */
  skipped: [],
  /** Whether the state is unknown, and stays so until the entry begins. */
  isForgotten: false,
  /** Between renders, each of the dispatcher's hooks is one function that throws. */
  isRendering: () => !!mounted.dispatcher() && mounted.dispatcher().useState !== mounted.dispatcher().useEffect,
};

module.exports = mounted;
