exports.save = () => 'real';
exports.Store = class {
  get() {
    return 'real';
  }
};
