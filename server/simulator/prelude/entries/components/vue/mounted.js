// What the parts of this folder share.

module.exports = {
  /** The exports of the project's own packages. @type {any} */
  Vue: undefined,
  /** @type {any} */
  compiler: undefined,
  isForgetting: false,
  /** Whether a child component may be run in this run. */
  followsChildren: false,
  hasChildThatReachesOut: () => false,
  /** What components provide, and their error hooks. Any child that is out of sight can reach them. @type {unknown[]} */
  provided: [],
};
