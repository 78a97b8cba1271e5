window.Stations = {
  async all() {
    return ['Leeds', 'York', 'Hull'];
  },
};
