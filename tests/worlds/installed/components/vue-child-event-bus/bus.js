const all = {};
export const bus = {
  on(name, fn) { (all[name] ??= []).push(fn); },
  emit(name) { all[name]?.forEach((fn) => fn()); },
};
