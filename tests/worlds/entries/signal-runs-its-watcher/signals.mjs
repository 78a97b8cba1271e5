export const ref = (current) => ({
  watchers: [],
  get value() {
    return current;
  },
  set value(next) {
    current = next;
    if (!process.env.PAUSED) this.watchers.forEach((watcher) => watcher());
  },
});

export const watch = (source, watcher) => source.watchers.push(watcher);
