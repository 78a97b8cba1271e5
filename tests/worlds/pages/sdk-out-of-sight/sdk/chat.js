window.ChatWidget = {
  boot(options) {
    this.options = options;
  },
};
