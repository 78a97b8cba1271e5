// What the parts of this folder share.

module.exports = {
  /** The exports of the project's own packages. @type {any} */
  Vue: undefined,
  /** @type {any} */
  compiler: undefined,
  /** Vue's record of the component. @type {any} */
  instance: undefined,
  /** Its `this`. @type {any} */
  self: undefined,
  /** The file's default export, or an empty object. @type {Record<string, any>} */
  options: {},
  isForgetting: false,
  hasSetup: false,
  script: "",
  template: "",
};
