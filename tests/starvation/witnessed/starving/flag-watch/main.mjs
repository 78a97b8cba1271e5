import { cached } from './cache.mjs';
import { defer, repeat } from './observable.mjs';

export function watchFlag(service, name, onChange) {
  const flags = repeat(defer(cached(() => service.fetchFlags(), 30_000)));
  let previous;
  return flags({
    next(all) {
      const enabled = Boolean(all[name]);
      if (enabled !== previous) onChange(enabled);
      previous = enabled;
    },
  });
}
