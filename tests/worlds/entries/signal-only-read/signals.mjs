export const ref = (current) => ({
  watchers: [],
  get value() {
    return current;
  },
  set value(next) {
    current = next;
    this.watchers.forEach((watcher) => watcher());
  },
});

export const watched = [];

export function watch(source, watcher) {
  source.watchers.push(watcher);
  watched.push(source);
}
